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

/// The level of Macrocell's 8x8 pictures.
const PICTURE_LEVEL: u32 = 3;
/// Macrocell has no place for a rule's file, so its lines go in comments that start with this.
const RULE_FILE_TAG: &str = "#@ ";

/// Why a line cannot be read. The loader adds the line's number.
pub struct Fault(String);

impl Fault {
    /// For words, or a gap, that come between two lots of cells.
    fn interruption() -> Self {
        "the pattern stops here and then goes on. If these are two patterns, open one at a time".into()
    }

    fn shared_line(cells: &str) -> Self {
        format!("the cells \"{}\" share this line with other text", excerpt(cells)).into()
    }
}

impl<T: ToString> From<T> for Fault {
    fn from(reason: T) -> Self {
        Self(reason.to_string())
    }
}
