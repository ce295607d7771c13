//! Plaintext (`.cells`): `!` comments and a picture, perhaps with counts as in `23.O15.3O`.

mod detect;
mod rows;

pub(crate) use rows::{looks_like_row, read_row};

use super::{LineFormat, LineKind, Reader};
use crate::lines::{split_once_ignore_case, trim, value_of};
use crate::{Draft, ParseError};
use lifeboard_core::cells::Cell;
use rows::{LIVE, PictureStyle};

pub const FORMAT: LineFormat = LineFormat::of::<detect::PlaintextDetector>();

/// Returns the error in a row, or `None` if it is valid. Its cells are not added to the draft.
fn error_in_row(row: &str, draft: &Draft) -> Option<ParseError> {
    read_row(row, Cell::default(), 0, &mut Draft::new(draft.registry(), &Default::default(), Default::default())).err()
}

/// Whether a line is one of dblife's commands, such as `57k86h@!`. Golly ignores it, but counts it as a row.
fn is_dblife_command(line: &str) -> bool {
    line.strip_suffix("@!").is_some_and(|moves| moves.chars().all(|c| c.is_ascii_digit() || c.is_ascii_lowercase()))
}

struct Plaintext {
    style: PictureStyle,
    /// The y coordinate of the next row. It is `None` until the first `!` comment or row, so that empty lines above
    /// them do not count as rows.
    row: Option<i128>,
    /// Whether the previous line was a row.
    after_row: bool,
    has_rows: bool,
}

impl Plaintext {
    fn new(style: PictureStyle) -> Self {
        Self { style, row: None, after_row: false, has_rows: false }
    }

    /// Reads a line if it is a comment or an empty row, and returns whether it was.
    fn try_non_row(&mut self, line: &str, draft: &mut Draft) -> Result<bool, ParseError> {
        self.style.check_symbols(line)?;
        if line.is_empty() || is_dblife_command(line) {
            self.row = self.row.map(|row| row + 1);
            return Ok(true);
        }
        if line.starts_with('!') {
            self.row.get_or_insert(0);
        }
        draft.try_comment(line)
    }
}

impl Reader for Plaintext {
    fn line_above(&mut self, line: &str, draft: &mut Draft) -> Result<LineKind<'static>, ParseError> {
        if self.try_non_row(line, draft)? {
            return Ok(LineKind::Metadata);
        }
        let is_malformed_row = line.starts_with('.') && !line.contains(' ') || self.style.resembles_row(line);
        Ok(LineKind::Unrecognised(is_malformed_row.then(|| error_in_row(line, draft)).flatten()))
    }

    fn line<'a>(&mut self, line: &'a str, draft: &mut Draft) -> Result<LineKind<'a>, ParseError> {
        let (trimmed, after_row) = (trim(line), std::mem::take(&mut self.after_row));
        if self.try_non_row(trimmed, draft)? {
            let is_next_pattern =
                self.has_rows && trimmed.strip_prefix('!').and_then(|comment| value_of(comment, "name")).is_some();
            return Ok(if is_next_pattern { LineKind::Unrecognised(None) } else { LineKind::Metadata });
        }
        if !(looks_like_row(trimmed)
            || trimmed.starts_with('.')
            || trimmed.chars().all(|c| c == '0' || LIVE.contains(&c)))
        {
            let is_nearly_row =
                trimmed.contains(['.', 'O', '*']) && !trimmed.contains(' ') || self.style.resembles_row(trimmed);
            return match is_nearly_row.then(|| error_in_row(trimmed, draft)).flatten() {
                Some(error) if after_row && self.style.resembles_row(trimmed) => Err(error),
                error => Ok(LineKind::Unrecognised(error)),
            };
        }
        if split_once_ignore_case(trimmed, ". ").is_some_and(|(number, _)| number.parse::<u32>().is_ok()) {
            return Err("the rows are numbered, and a number is read as a count of cells".into());
        }
        let row = self.row.unwrap_or(0);
        (self.row, self.after_row, self.has_rows) = (Some(row + 1), true, true);
        self.style.read(line, row, draft).map(|()| LineKind::Cells)
    }

    fn live_symbol(&self) -> Option<char> {
        self.style.live()
    }
}
