//! The trait for reading a format a line at a time, so that a long load can be interrupted.

use crate::{Draft, ParseError};

/// What a reader found a line to be.
pub(crate) enum LineKind<'a> {
    Cells,
    /// A header, a comment or an empty line.
    Metadata,
    /// A header followed by this text, which is to be read as a line of its own.
    HeaderThen(&'a str),
    /// A line that is not in this format. If it nearly is, the error says what is wrong with it.
    Unrecognised(Option<ParseError>),
}

/// A line that has cells within a sentence, such as `Try bo$2bo$3o! in HighLife`.
pub(crate) struct CellsInLine<'a> {
    pub cells: &'a str,
    /// The text before and after the cells, which is searched for a rule.
    pub prose: [&'a str; 2],
}

/// Reads one format's lines into a draft. Markup has already been removed from them.
pub(crate) trait Reader {
    /// Reads a line that comes before the pattern. By default it keeps a comment and ignores anything else.
    fn line_above(&mut self, line: &str, draft: &mut Draft) -> Result<LineKind<'static>, ParseError> {
        draft.try_comment(line).map(|_| LineKind::Metadata)
    }

    /// Reads a line at or after the start of the pattern.
    fn line<'a>(&mut self, line: &'a str, draft: &mut Draft) -> Result<LineKind<'a>, ParseError>;

    /// Notes that a code block has ended or begun. By default that interrupts the pattern, as a line of prose does.
    fn code_block_boundary(&mut self) -> LineKind<'static> {
        LineKind::Unrecognised(None)
    }

    /// Completes the draft at the end of the text.
    fn finish(&mut self, _draft: &mut Draft) -> Result<(), ParseError> {
        Ok(())
    }

    /// Whether this line may be taken as a free-standing rule, such as `Rule: HighLife`, and so be kept from the
    /// reader.
    fn allows_rule_line(&self, _line: &str, _draft: &Draft) -> bool {
        true
    }

    /// Finds the pattern's first cells within a line. It returns `None` if the line is to be read whole.
    fn locate_cells<'a>(&self, _line: &'a str) -> Option<CellsInLine<'a>> {
        None
    }

    /// The symbol of a live cell if the format is a picture, so that prose beside it can be checked for lost rows.
    fn live_symbol(&self) -> Option<char> {
        None
    }

    /// Whether the pattern has ended with a terminator, such as RLE's `!`.
    fn is_closed(&self) -> bool {
        false
    }

    /// Whether a very long line may now be given in chunks.
    fn accepts_chunks(&self) -> bool {
        false
    }
}
