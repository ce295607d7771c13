//! LifeViewer's scripts: the commands between `[[` and `]]` in a pattern's comments.
//!
//! The script is stored only in the comments, so whatever saves them saves it. Its coordinates count from the *anchor*,
//! which is the rectangle that the pattern had in its file. Annotations count from the anchor's corner, and the camera
//! from its middle. When a pattern is written with another rectangle, the coordinates are shifted to match.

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
