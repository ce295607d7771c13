//! The commands of the page's board, which has an editor around it.

mod building;
mod documents;
mod labels;
mod rules;
mod workbench;
