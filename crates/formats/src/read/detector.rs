//! What a format has to say of a text, before any of it is read.

use super::Reader;
use lifeboard_core::Registry;

/// The entry in a build's list for a format that is read a line at a time.
pub struct LineFormat {
    pub(crate) new_detector: fn() -> Box<dyn Detector>,
}

impl LineFormat {
    pub(crate) const fn of<D: Detector + Default + 'static>() -> Self {
        Self { new_detector: || Box::new(D::default()) }
    }
}

/// A line, or what markup leaves of one, with no blanks at its ends.
pub struct Part<'a> {
    pub text: &'a str,
    /// Counted from 0.
    pub number: usize,
    /// Whether another part came before it in its line.
    pub is_inline: bool,
    pub is_comment: bool,
    /// The registry that tells which words are rules.
    pub registry: &'static Registry,
}

/// What has been seen so far.
#[derive(Default)]
pub struct Tally {
    pub parts: usize,
    /// The parts that no format knows.
    pub prose: usize,
    pub is_after_prose: bool,
    /// The parts that look like rows of a picture.
    pub rows: usize,
    /// Whether any part has looked like cells.
    pub has_cells: bool,
}

pub enum Recognition {
    Nothing,
    /// A sentence with a pattern in it.
    Mention,
    Own,
    /// The part gives the format away.
    Certain(Claim),
}

/// The best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    /// A line names the format.
    Named,
    /// There are cells that could be in no other format.
    Sure,
    Likely,
    /// A pattern within a sentence, which counts only if there is no other.
    Mentioned,
    /// The same, for a code that may be there only as a name.
    Cited,
    /// There are only comments.
    Bare,
}

pub struct Claim {
    pub reader: Box<dyn Reader>,
    /// The number of the pattern's first part.
    pub start: usize,
}

impl Claim {
    pub fn new(reader: impl Reader + 'static, start: usize) -> Self {
        Self { reader: Box::new(reader), start }
    }
}

/// Knows a format by its look. What it takes for its own need not be free of faults: the reader names those.
pub trait Detector {
    fn look(&mut self, part: &Part, tally: &mut Tally) -> Recognition;

    /// Asked at the end of the text, if no scout has been certain.
    fn claim(&self, _tally: &Tally, _: &'static Registry) -> Option<(Strength, Claim)> {
        None
    }
}
