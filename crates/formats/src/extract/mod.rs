//! Finding a pattern in a post, a fence, a quotation or a string. Nothing here knows a format's grammar.
//!
//! `markup` cuts lines into parts. For Life's own formats, `detect` shows the parts to each format's detector and
//! picks a reader, and `passage` gives that reader its own parts and leaves the others to `prose`. For the grid
//! formats, `grids` does all of that at once.

mod detect;
mod grids;
mod line_formats;
mod markup;
mod passage;
mod prose;

pub use detect::no_pattern_found;
pub use grids::GridFormats;
pub use line_formats::LineFormats;
pub use prose::declared_rule;
