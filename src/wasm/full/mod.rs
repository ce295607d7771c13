//! What only the full engine exports: `Universe`, soup search, rule files and the editor's commands.

mod analysis;
mod editor;
mod rules;
mod search;
mod universe;
