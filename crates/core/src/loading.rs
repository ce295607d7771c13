//! What goes into the reading of a pattern, and what comes out. The readers themselves are in `lifeboard-formats`.

use crate::cells::Rect;
use crate::error::Result;
use crate::rule::Rule;
use crate::universe::{About, Snapshot, Universe};
use serde::Serialize;
use ts_rs::TS;

/// The bytes of a pattern, and how they are to be read.
pub struct Source {
    pub bytes: Vec<u8>,
    pub options: LoadOptions,
}

pub struct LoadOptions {
    pub given_rule: Option<GivenRule>,
    /// The memory limit of the universe that will hold the pattern. Reading gives up early on one that cannot fit.
    pub memory_limit: usize,
    /// If this is false, a History pattern that evolves the same without its marks opens under its base rule.
    pub keeps_marks: bool,
    /// Which pattern to open where there are several: its path in a zip, or its apgcode in a list.
    pub entry: Option<String>,
    /// Whether the text is known to have been written by Lifeboard, as that of a stored board or a link is.
    pub is_own: bool,
}

impl Default for LoadOptions {
    fn default() -> Self {
        Self { given_rule: None, memory_limit: Universe::DEFAULT_MEMORY, keeps_marks: true, entry: None, is_own: false }
    }
}

/// A rule that comes from whoever opens a pattern, and not from its file.
pub struct GivenRule {
    pub rule: Rule,
    /// Whether it replaces a rule that the file names. Otherwise it is only for a file that names none.
    pub overrides: bool,
}

impl Source {
    pub fn new(bytes: Vec<u8>) -> Self {
        Self { bytes, options: LoadOptions::default() }
    }

    pub fn with_rule(mut self, rule: Rule, overrides: bool) -> Self {
        self.options.given_rule = Some(GivenRule { rule, overrides });
        self
    }

    pub fn with_memory_limit(mut self, bytes: usize) -> Self {
        self.options.memory_limit = bytes;
        self
    }

    pub fn without_marks(mut self) -> Self {
        self.options.keeps_marks = false;
        self
    }

    pub fn with_entry(mut self, entry: Option<String>) -> Self {
        self.options.entry = entry;
        self
    }

    /// A text that Lifeboard has stored.
    pub fn own(bytes: Vec<u8>) -> Self {
        Self { bytes, options: LoadOptions { is_own: true, ..LoadOptions::default() } }
    }
}

/// A pattern that is being read. The work is cut into slices so that it can show progress and be cancelled.
pub trait Loading {
    /// Reads for a few milliseconds, and returns the pattern if that was the last slice.
    fn work(&mut self) -> Result<Option<Pattern>>;

    /// The share of the work that is done, from 0 to 1.
    fn progress(&self) -> f64;
}

/// A pattern that has been read.
pub struct Pattern {
    pub snapshot: Snapshot,
    pub about: About,
    pub warning: Option<LoadWarning>,
    /// The file's rules, if it held only rules and no cells. The first is the snapshot's.
    pub rules_alone: Vec<Rule>,
    /// The apgcodes, if the text is a list of them.
    pub entries: Vec<String>,
    /// The rectangle from which a script's coordinates count, unless that is the pattern's bounds.
    pub anchor: Option<Rect>,
}

/// Something that the user should know about a pattern that opens all the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum LoadWarning {
    /// The cells beyond the edge of the board were left out.
    CellsOffBoard,
    /// The pattern has marks, such as LifeHistory's, which were left out.
    MarksLeftOut,
    /// Both the marks and the cells beyond the edge of the board were left out.
    MarksAndCellsLeftOut,
    /// The text has more than one pattern, and only the first was opened.
    OnlyFirstPattern,
    /// The RLE may be cut short: it has no `!`, and fewer rows than its header says.
    CutShort,
    /// Pairs of 0 and 1 were read as the rows of a grid, not as points.
    PairsAsRows,
}
