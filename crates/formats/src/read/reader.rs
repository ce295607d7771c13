//! Reading a format a line at a time, so that a long load can be interrupted.

use crate::{Draft, Fault};

/// What a line turned out to be.
pub enum Line<'a> {
    Cells,
    /// A header, a comment or nothing.
    Aside,
    /// A header, and then this, which is to be taken as a line of its own.
    Before(&'a str),
    /// Not of this format. If it comes near, the fault is what is wrong with it.
    Foreign(Option<Fault>),
}

/// A line that has cells among other text.
pub struct Within<'a> {
    pub own: &'a str,
    pub words: [&'a str; 2],
}

pub trait Reader {
    /// Takes a line above the pattern if it is a comment.
    fn line_above(&mut self, line: &str, draft: &mut Draft) -> Result<Line<'static>, Fault> {
        draft.any_comment(line).map(|_| Line::Aside)
    }

    fn line<'a>(&mut self, line: &'a str, draft: &mut Draft) -> Result<Line<'a>, Fault>;

    /// Something that is no line at all has come between two lines.
    fn gap(&mut self) -> Line<'static> {
        Line::Foreign(None)
    }

    fn finish(&mut self, _draft: &mut Draft) -> Result<(), Fault> {
        Ok(())
    }

    /// Whether this line may give a rule in a way that is not the format's own.
    fn takes_rule(&self, _line: &str, _draft: &Draft) -> bool {
        true
    }

    /// Where the first cells are, in a format whose cells can share a line with other text.
    fn locate<'a>(&self, _line: &'a str) -> Option<Within<'a>> {
        None
    }

    /// The symbol of a live cell, in a picture.
    fn live_symbol(&self) -> Option<char> {
        None
    }

    /// Whether the format's end mark has come.
    fn is_closed(&self) -> bool {
        false
    }

    /// Whether a very long line may now be given in pieces.
    fn takes_pieces(&self) -> bool {
        false
    }
}
