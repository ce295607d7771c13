//! LifeViewer's scripts: the commands between `[[` and `]]` in a pattern's comments.
//!
//! The comments are the only copy, so whatever keeps them keeps the script. Its coordinates count from the
//! *anchor*, the rectangle that the pattern had in its file: annotations from its corner, and the camera from its
//! middle. When a pattern is written with another rectangle, they are shifted to suit.

mod colours;
mod edit;
mod read;
#[cfg(test)]
mod tests;
mod words;

pub use edit::{add, move_point, remove, reword};
pub use words::prose;

use lifeboard_core::ScriptLanguage;

/// The language's entry in a registry.
pub const LIFEVIEWER: ScriptLanguage =
    ScriptLanguage { read: |comments, corner| read::read(comments, corner).script, reanchor: edit::reanchor };
