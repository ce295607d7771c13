//! Telling a whole Macrocell file from one that was cut short.
//!
//! The format has no end mark, and any node will do for a root. But children come before their
//! parents, so a cut nearly always leaves nodes that nothing uses. Where it leaves one whole branch,
//! only what the file has said of itself can show it.

use super::nodes::Nodes;
use crate::{Draft, Fault};

/// The lowest level of a root that each program writes. Neither ends in a picture.
const WRITERS: [(&str, u32); 2] = [("(golly", 2), ("(lifeboard", 6)];

/// What a file has said is to come.
#[derive(Default)]
pub struct Promise {
    nodes: usize,
    lowest_root: Option<u32>,
    /// The frames of Golly's timeline that have not come yet.
    frames: usize,
}

fn number(text: &str, place: usize) -> Option<u32> {
    text.split(' ').filter(|word| !word.is_empty()).nth(place)?.parse().ok()
}

impl Promise {
    /// What follows `[M2]`, as `(golly 2.0)` or `(lifeboard) 12 nodes`.
    pub fn note_first_line(&mut self, text: &str) {
        self.lowest_root = WRITERS.iter().find(|(name, _)| text.starts_with(name)).map(|&(_, level)| level);
        self.nodes = text.strip_prefix("(lifeboard)").and_then(|rest| number(rest, 0)).unwrap_or(0) as usize;
    }

    pub fn is_from_a_program(&self) -> bool {
        self.lowest_root.is_some()
    }

    /// What follows `#FRAME`: `S` and how many frames there are, or the numbers of a frame and of its root.
    pub fn note_timeline(&mut self, text: &str, nodes: &mut Nodes) {
        match text.strip_prefix('S') {
            Some(rest) => self.frames = number(rest, 0).unwrap_or(0) as usize,
            None => {
                self.frames = self.frames.saturating_sub(1);
                nodes.mark(number(text, 1).unwrap_or(0));
            }
        }
    }

    pub fn check(&self, nodes: &Nodes, draft: &Draft) -> Result<(), Fault> {
        let sign = match (nodes.count(), nodes.first_unused()) {
            (count, _) if count < self.nodes => format!("it has {count} of its {} nodes", self.nodes),
            (_, Some(number)) => {
                format!("node {number} is not part of the last node, which should be the whole pattern")
            }
            _ if self.frames > 0 => "frames of its timeline are missing".to_owned(),
            (0, _) if draft.is_line_unended => "it stops in this line, before any cells".to_owned(),
            (1.., _) if nodes.root_level() < self.lowest_root => {
                "its last node is too small to be the whole pattern".to_owned()
            }
            _ => return Ok(()),
        };
        Err(format!("the file is cut short: {sign}").into())
    }
}
