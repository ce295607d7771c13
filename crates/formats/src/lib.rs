//! Reading and writing pattern files.
//!
//! The [`Loader`] takes a file through three stages. `unpack` turns its bytes into text. `extract` finds where the
//! pattern is among words and markup, and `read` has the grammar of each format. The cells go into a `draft`, which
//! checks the limits and becomes the pattern. `write` has the formats that can be saved, `script` has LifeViewer's
//! commands in a pattern's comments, and `image` finds a pattern in pixels.

mod draft;
mod extract;
pub mod image;
mod limits;
mod lines;
mod loader;
pub mod read;
pub mod script;
pub mod unpack;
pub mod write;

pub use extract::{GridFormats, LineFormats};
pub use loader::{Loader, Readers};

use draft::Draft;
use lifeboard_core::error::excerpt;

/// The quadtree level of the 8x8 nodes that Macrocell writes as pictures in `.`, `*` and `$`.
const PICTURE_LEVEL: u32 = 3;
/// Macrocell has no place for a rule file, so its lines are written as comments that start with this tag.
const RULE_FILE_TAG: &str = "#@ ";

/// The reason that a line cannot be read. [`Draft::locate_error`] adds the line's number.
pub(crate) struct ParseError(String);

impl ParseError {
    /// The error for prose, or the end of a code block, that comes between two groups of cells.
    fn interruption() -> Self {
        "the pattern stops here and then goes on. If these are two patterns, open one at a time".into()
    }

    /// The error for a row of a picture that has prose on the same line.
    fn shared_line(cells: &str) -> Self {
        format!("the cells \"{}\" share this line with other text", excerpt(cells)).into()
    }
}

impl<T: ToString> From<T> for ParseError {
    fn from(reason: T) -> Self {
        Self(reason.to_string())
    }
}
