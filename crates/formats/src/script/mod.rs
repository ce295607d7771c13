//! LifeViewer's scripts: the commands between `[[` and `]]` in a pattern's comments.
//!
//! The script is stored only in the comments, so whatever saves them saves it. Its coordinates count from a rectangle,
//! the *anchor*: annotations from its corner, and the camera from its middle. When a pattern is written with another
//! anchor, the coordinates are shifted to match.

mod earlier_form;
mod edit;
mod read;
#[cfg(test)]
mod tests;
mod words;

pub use edit::{add, move_point, remove, reword};
pub use words::prose;

use lifeboard_core::ScriptLanguage;
use lifeboard_core::cells::{Cell, Rect};
use lifeboard_core::rule::Topology;

/// LifeViewer's anchor for RLE whose cells would fill `rect` if `#CXRLE` did not move them. On a bounded board it is the
/// board's middle cell.
pub(crate) fn anchor_of(rect: &Rect, topology: Topology) -> Rect {
    if topology == Topology::UNBOUNDED { *rect } else { Rect::of(Cell::default()) }
}

/// The language's entry in a registry.
pub const LIFEVIEWER: ScriptLanguage = ScriptLanguage {
    read: |comments, corner| read::read(comments, corner).script,
    reanchor: edit::reanchor,
    adopt: earlier_form::adopt,
};
