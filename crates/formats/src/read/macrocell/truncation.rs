//! Telling a whole Macrocell file from one that was cut short.
//!
//! The format has no terminator, and any node can be a root. But children come before their parents, so a cut nearly
//! always leaves nodes that nothing refers to. If it leaves exactly one whole branch, only the file's first line or its
//! timeline can show that something is missing.

use super::nodes::Nodes;
use crate::{Draft, ParseError};

/// How each known program starts its first line after `[M2]`, and the lowest level of a root that it writes. Neither
/// writes a picture as the root.
const WRITERS: [(&str, u32); 2] = [("(golly", 2), ("(lifeboard", 6)];

/// What a file's first line and timeline say that it should contain.
#[derive(Default)]
pub(crate) struct TruncationCheck {
    /// The number of nodes that Lifeboard's first line gives, or 0 if it is not known.
    nodes: usize,
    /// The lowest level that the root can have, or `None` if the program that wrote the file is not known.
    lowest_root: Option<u32>,
    /// The number of frames of Golly's timeline that have not been read yet.
    frames: usize,
}

/// Parses the word at index `place` as a number.
fn number(text: &str, place: usize) -> Option<u32> {
    text.split(' ').filter(|word| !word.is_empty()).nth(place)?.parse().ok()
}

impl TruncationCheck {
    /// Reads what follows `[M2]`, such as `(golly 2.0)` or `(lifeboard) 12 nodes`.
    pub(crate) fn note_first_line(&mut self, text: &str) {
        self.lowest_root = WRITERS.iter().find(|(name, _)| text.starts_with(name)).map(|&(_, level)| level);
        self.nodes = text.strip_prefix("(lifeboard)").and_then(|rest| number(rest, 0)).unwrap_or(0) as usize;
    }

    pub(crate) fn is_from_a_program(&self) -> bool {
        self.lowest_root.is_some()
    }

    /// Reads what follows `#FRAME`: either `S` and the number of frames, or the numbers of one frame and of its root.
    pub(crate) fn note_timeline(&mut self, text: &str, nodes: &mut Nodes) {
        match text.strip_prefix('S') {
            Some(rest) => self.frames = number(rest, 0).unwrap_or(0) as usize,
            None => {
                self.frames = self.frames.saturating_sub(1);
                nodes.set_used(number(text, 1).unwrap_or(0));
            }
        }
    }

    /// Fails if the nodes that were read show that the file is cut short.
    pub(crate) fn check(&self, nodes: &Nodes, draft: &Draft) -> Result<(), ParseError> {
        let evidence = match (nodes.count(), nodes.first_unused()) {
            (count, _) if count < self.nodes => format!("it has {count} of its {} nodes", self.nodes),
            (_, Some(number)) => {
                format!("node {number} is not part of the last node, which should be the whole pattern")
            }
            _ if self.frames > 0 => "frames of its timeline are missing".to_owned(),
            (0, _) if draft.is_line_unterminated => "it stops in this line, before any cells".to_owned(),
            (1.., _) if nodes.root_level() < self.lowest_root => {
                "its last node is too small to be the whole pattern".to_owned()
            }
            _ => return Ok(()),
        };
        Err(format!("the file is cut short: {evidence}").into())
    }
}
