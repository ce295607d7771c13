//! The grammar of each format that can be read. None of these files knows what markup or prose means.
//!
//! Life's own formats are read a line at a time. Each has a `Detector`, which says which lines look like the format,
//! and a `Reader`, which is strict about the lines that it is then given. The grid formats, such as CSV and JSON, are
//! not Life's own. Their files are small and are read in one slice, and `grid` has the code that they share.

pub mod apgcode;
pub mod bracketed_lists;
pub mod csv;
mod detector;
pub(crate) mod grid;
pub mod json;
pub mod life105;
pub mod macrocell;
pub mod mcell;
pub mod pbm;
pub mod plaintext;
mod reader;
pub mod rle;
pub mod rule_file;
pub mod two_symbols;

pub(crate) use detector::{Candidate, Confidence, Detector, LineFormat, Recognition, Segment, TextStats};
pub(crate) use reader::{CellsInLine, LineKind, Reader};
