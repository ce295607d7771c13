//! The one error type of all the crates.

use crate::cells::Coord;

/// Everything that can go wrong. The message names the cause in words fit to show to a person.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A rule string is malformed, or belongs to a family that Lifeboard does not run.
    #[error("Cannot use the rule \"{rule}\": {reason}")]
    Rule {
        /// The rule as it was written.
        rule: String,
        /// What is wrong with it.
        reason: String,
    },
    /// A fault on one line of a pattern.
    #[error("On line {line}: {reason}")]
    Line {
        /// Counted from 1.
        line: usize,
        /// What is wrong there.
        reason: String,
    },
    /// Input that is no pattern at all, or is damaged as a whole.
    #[error("{0}")]
    Unreadable(String),
    /// A format cannot hold the pattern.
    #[error("{0}")]
    Unwritable(String),
    /// A cell lies outside a bounded board.
    #[error("The cell ({x}, {y}) is off the board")]
    OffBoard {
        /// Its column.
        x: Coord,
        /// Its row.
        y: Coord,
    },
    /// The rule has no such state.
    #[error("State {state} is out of range: this rule has states 0 to {highest}")]
    State {
        /// The state asked for.
        state: u32,
        /// The rule's last state.
        highest: u8,
    },
    /// A cell would lie beyond the limit on coordinates.
    #[error("The pattern would pass the limit on coordinates, 2^120 cells from the origin")]
    Coordinates,
    /// The work does not fit under the memory limit. The last whole generation is intact.
    #[error("The pattern is too large for the memory limit of {} MB", limit >> 20)]
    Memory {
        /// The limit in bytes.
        limit: usize,
    },
    /// A zip file has several patterns, and none was chosen.
    #[error("The zip file has {} patterns, such as \"{}\". Unpack it, and open one", entries.len(), entries.first().map_or_else(String::new, |first| excerpt(first)))]
    Choice {
        /// Their paths.
        entries: Vec<String>,
    },
    /// A request is past one of the stated limits, other than those on coordinates and memory.
    #[error("{0}")]
    Limit(String),
    /// A build without the default features could not read a rule or a pattern, which the full build may.
    #[error("{0}")]
    NeedsFullBuild(String),
}

impl Error {
    /// The name of the variant, as JavaScript sees it in an error's `kind`.
    #[doc(hidden)]
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Rule { .. } => "rule",
            Self::Line { .. } => "line",
            Self::Unreadable(_) => "unreadable",
            Self::Unwritable(_) => "unwritable",
            Self::OffBoard { .. } => "off-board",
            Self::State { .. } => "state",
            Self::Coordinates => "coordinates",
            Self::Memory { .. } => "memory",
            Self::Choice { .. } => "choice",
            Self::Limit(_) => "limit",
            Self::NeedsFullBuild(_) => "needs-full-build",
        }
    }
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The start of a piece of the user's text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(120) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
