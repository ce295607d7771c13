//! Reading a text in one of Life's own formats, a slice of lines at a time.

use super::detect::{NotDetected, detect};
use super::extractor::Extractor;
use crate::lines::Cursor;
use crate::loader::{Attempt, Dispute, InputFormat, UnfinishedReading};
use crate::read::LineFormat;
use crate::unpack::Text;
use crate::{Draft, ParseError};
use lifeboard_core::error::{Error, Result};

/// The number of bytes that are read in one slice, which takes a few milliseconds.
const SLICE: usize = 1 << 18;

/// The formats of a build that are read a line at a time. A segment belongs to the first that recognises it, and of
/// equally confident candidates the first wins.
pub struct LineFormats(pub &'static [LineFormat]);

impl InputFormat for LineFormats {
    fn start(&self, text: &Text, draft: Draft, _: Option<&Dispute>) -> Result<Attempt> {
        Ok(match detect(self.0, draft.registry(), &text.bytes) {
            Ok(extractor) => Attempt::Unfinished(Box::new(LineReading { extractor, cursor: Cursor::default(), draft })),
            Err(NotDetected { reached_limit: true }) => Attempt::SearchLimitReached,
            Err(NotDetected { reached_limit: false }) => Attempt::Declined,
        })
    }
}

struct LineReading {
    extractor: Extractor,
    cursor: Cursor,
    draft: Draft,
}

impl LineReading {
    /// Reads the next slice of lines, and returns whether the text has ended.
    fn read_slice(&mut self, text: &[u8]) -> Result<bool, ParseError> {
        let Self { extractor, cursor, draft } = self;
        let end = cursor.offset + SLICE;
        while cursor.offset < end {
            let Some(line) = cursor.next(text, extractor.accepts_chunks()) else {
                draft.line = cursor.line;
                return extractor.finish(draft).map(|()| true);
            };
            draft.set_line(cursor);
            extractor.line(&line, draft)?;
        }
        Ok(false)
    }
}

impl UnfinishedReading for LineReading {
    fn resume(mut self: Box<Self>, text: &Text) -> Result<Attempt> {
        match self.read_slice(&text.bytes) {
            Ok(true) => Attempt::finished(self.draft),
            Ok(false) => Ok(Attempt::Unfinished(self)),
            Err(error) if self.extractor.is_named() => Err(self.draft.locate_error(error)),
            Err(error) => {
                let error = self.draft.locate_error(error);
                let faulty_line = if let Error::Line { line, .. } = error { Some(line) } else { None };
                let lines = self.extractor.start().into_iter().chain(faulty_line).collect();
                Ok(Attempt::Disputed(Dispute { error, lines }))
            }
        }
    }

    fn offset(&self) -> usize {
        self.cursor.offset
    }
}
