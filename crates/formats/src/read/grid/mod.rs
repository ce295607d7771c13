//! What the grid formats share: rows of symbols, lists of points, and the result of looking for either.
//!
//! These formats come from outside the hobby. None has a mark of its own, so each looks at all the lines of a text at
//! once and says how many it can account for.

pub mod block;
pub mod points;
pub mod symbols;

use crate::{Draft, Fault};
use lifeboard_core::cells::{Bitmap, Cell};
use std::ops::Range;

/// Stands for something that is no line at all, and parts the lines around it.
pub const GAP: &str = "\u{1e}";

/// The entry in a build's list for a grid format.
pub struct GridFormat {
    pub(crate) find: fn(&[&str]) -> Option<Finding>,
    /// Whether quotation marks are part of its grammar, and not markup around it.
    pub(crate) has_strings: bool,
}

/// What is wrong, and the index of its line.
pub type Flaw = (usize, Fault);

pub struct Finding {
    pub lines: Range<usize>,
    /// How many of them are as the format wants.
    pub sound: usize,
    pub content: Result<Content, Flaw>,
}

pub enum Live {
    Grid(Bitmap),
    Points(Vec<Cell>),
}

pub struct Content {
    pub live: Live,
    pub rule: Option<String>,
    pub name: Option<String>,
    pub author: Option<String>,
    pub notice: Option<&'static str>,
}

impl From<Live> for Content {
    fn from(live: Live) -> Self {
        Self { live, rule: None, name: None, author: None, notice: None }
    }
}

impl Content {
    pub fn put(self, draft: &mut Draft) -> Result<(), Fault> {
        self.rule.map_or(Ok(()), |rule| draft.set_rule(&rule))?;
        self.name.into_iter().for_each(|name| draft.about.name = name);
        self.author.into_iter().for_each(|author| draft.about.author = author);
        draft.notice = self.notice;
        match self.live {
            Live::Grid(cells) => cells.try_runs(|run| draft.fill(run.start, run.length as u64, 1)),
            Live::Points(cells) => cells.into_iter().try_for_each(|cell| draft.fill(cell, 1, 1)),
        }
    }
}

/// The cells of a row, as they are written. A blank or an empty field is `""`.
pub struct Row<'a> {
    pub line: usize,
    pub cells: Vec<&'a str>,
}

impl<'a> Row<'a> {
    pub fn marks(&self) -> impl DoubleEndedIterator<Item = &'a str> {
        self.cells.iter().copied().filter(|cell| !cell.is_empty())
    }
}
