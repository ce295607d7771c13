//! Reading a text in one of Life's own formats, a slice of lines at a time.

use super::detect::detect;
use super::passage::Passage;
use crate::lines::Cursor;
use crate::loader::{Attempt, Dispute, InputFormat, UnfinishedReading};
use crate::read::LineFormat;
use crate::unpack::Text;
use crate::{Draft, Fault};
use lifeboard_core::error::{Error, Result};

/// The bytes of text in one slice, which takes a few milliseconds.
const SLICE: usize = 1 << 18;

/// The formats of a build that are read a line at a time. A line belongs to the first that recognises it, and of
/// equal claims to the text the first wins.
pub struct LineFormats(pub &'static [LineFormat]);

impl InputFormat for LineFormats {
    fn start(&self, text: &Text, draft: Draft, _: &[usize]) -> Result<Attempt> {
        Ok(match detect(self.0, draft.registry(), &text.bytes) {
            Some(passage) => Attempt::Unfinished(Box::new(LineReading { passage, cursor: Cursor::default(), draft })),
            None => Attempt::Declined,
        })
    }
}

struct LineReading {
    passage: Passage,
    cursor: Cursor,
    draft: Draft,
}

impl LineReading {
    /// Returns whether the text has ended.
    fn read_slice(&mut self, text: &[u8]) -> Result<bool, Fault> {
        let Self { passage, cursor, draft } = self;
        let end = cursor.offset + SLICE;
        while cursor.offset < end {
            let Some(line) = cursor.next(text, passage.takes_pieces()) else {
                draft.line = cursor.line;
                return passage.finish(draft).map(|()| true);
            };
            draft.reach(cursor);
            passage.line(&line, draft)?;
        }
        Ok(false)
    }
}

impl UnfinishedReading for LineReading {
    fn resume(mut self: Box<Self>, text: &Text) -> Result<Attempt> {
        match self.read_slice(&text.bytes) {
            Ok(true) => Attempt::finished(self.draft),
            Ok(false) => Ok(Attempt::Unfinished(self)),
            Err(fault) if self.passage.is_named() => Err(self.draft.blame(fault)),
            Err(fault) => {
                let error = self.draft.blame(fault);
                let faulty_line = if let Error::Line { line, .. } = error { Some(line) } else { None };
                let lines = self.passage.start().into_iter().chain(faulty_line).collect();
                Ok(Attempt::Disputed(Dispute { error, lines }))
            }
        }
    }

    fn offset(&self) -> usize {
        self.cursor.offset
    }
}
