//! What only the full engine exports: `Universe`, soup search, experiments, rule files and the editor's commands.

mod analysis;
mod editor;
mod experiment;
mod rules;
mod search;
mod typed;
mod universe;
