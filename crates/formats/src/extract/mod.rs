//! Finding a pattern in a post, a fence, a quotation or a string. Nothing here knows a format's grammar.
//!
//! `markup` cuts lines into segments. For Life's own formats, `line_formats` runs two passes: `detect` shows the
//! segments to each format's detector and picks a reader, and `extractor` gives that reader the pattern's segments and
//! leaves the others to `prose`. For the grid formats, `grids` does all of that in one slice.

mod detect;
mod extractor;
mod grids;
mod line_formats;
mod markup;
mod prose;

pub use grids::GridFormats;
pub use line_formats::LineFormats;
pub(crate) use prose::declared_rule;
