//! What the grid formats share: rows of symbols, lists of points, and the result of looking for either.
//!
//! These formats are not Life's own, and most have no signature. So each looks at all the lines of a text at once, and
//! says how many of them it can account for.

pub(super) mod points;
pub(super) mod row_range;
pub(super) mod symbols;

use crate::{Draft, ParseError};
use lifeboard_core::cells::{Bitmap, Cell};
use lifeboard_core::loading::LoadWarning;
use std::ops::Range;

/// The line that stands for the start or end of a code block. No format accepts it, so a grid cannot continue across
/// it.
pub(crate) const CODE_BLOCK_BOUNDARY: &str = "\u{1e}";

/// The entry in a build's list for a grid format.
pub struct GridFormat {
    /// Looks for a grid among the lines of a text, and returns `None` if there is none in this format.
    pub(crate) find: fn(&[&str]) -> Option<GridMatch>,
    /// Whether quotation marks are part of the format's grammar. If not, they are removed as markup.
    pub(crate) parses_quotes: bool,
}

/// The index of a line among those that the format was given, and the error on that line.
pub(crate) type ErrorAtLine = (usize, ParseError);

/// The lines that a format takes for its own, and the result of reading them.
pub(crate) struct GridMatch {
    pub lines: Range<usize>,
    /// How many of the lines are well formed. The format with the most is chosen.
    pub valid_lines: usize,
    pub pattern: Result<GridPattern, ErrorAtLine>,
}

pub(crate) enum LiveCells {
    Bitmap(Bitmap),
    Points(Vec<Cell>),
}

/// A pattern as a grid format has read it.
pub(crate) struct GridPattern {
    pub live: LiveCells,
    pub rule: Option<String>,
    pub name: Option<String>,
    pub author: Option<String>,
    pub warning: Option<LoadWarning>,
}

impl From<LiveCells> for GridPattern {
    fn from(live: LiveCells) -> Self {
        Self { live, rule: None, name: None, author: None, warning: None }
    }
}

impl GridPattern {
    pub(crate) fn write_to(self, draft: &mut Draft) -> Result<(), ParseError> {
        self.rule.map_or(Ok(()), |rule| draft.set_rule(&rule))?;
        self.name.into_iter().for_each(|name| draft.about.name = name);
        self.author.into_iter().for_each(|author| draft.about.author = author);
        draft.warning = self.warning;
        match self.live {
            LiveCells::Bitmap(cells) => cells.try_runs(|run| draft.fill(run.start, run.length as u64, 1)),
            LiveCells::Points(cells) => cells.into_iter().try_for_each(|cell| draft.fill(cell, 1, 1)),
        }
    }
}

/// The cells of a row, as they are written. A blank or an empty field is `""`.
pub(crate) struct Row<'a> {
    /// The index of the row's line.
    pub line: usize,
    pub cells: Vec<&'a str>,
}

impl<'a> Row<'a> {
    /// The cells that are not blank.
    pub(crate) fn symbols(&self) -> impl DoubleEndedIterator<Item = &'a str> {
        self.cells.iter().copied().filter(|cell| !cell.is_empty())
    }
}
