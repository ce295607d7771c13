//! Plaintext (`.cells`): `!` comments and a picture, perhaps with counts as in `23.O15.3O`.

mod detect;
mod rows;

pub(crate) use rows::{looks_like_row, read_row};

use super::{Line, LineFormat, Reader};
use crate::lines::{around, trim, value_of};
use crate::{Draft, Fault};
use lifeboard_core::cells::Cell;
use rows::{LIVE, Look};

pub const FORMAT: LineFormat = LineFormat::of::<detect::PlaintextDetector>();

/// What is wrong with a row, found without adding its cells to the draft.
fn fault_in(row: &str, draft: &Draft) -> Option<Fault> {
    read_row(row, Cell::default(), 0, &mut Draft::new(draft.registry(), &Default::default(), Default::default())).err()
}

/// One of dblife's commands, such as `57k86h@!`. Golly passes over it, but counts it as a row.
fn is_command(line: &str) -> bool {
    line.strip_suffix("@!").is_some_and(|moves| moves.chars().all(|c| c.is_ascii_digit() || c.is_ascii_lowercase()))
}

struct Plaintext {
    look: Look,
    /// Empty rows count from the first comment or row.
    row: Option<i128>,
    /// Whether the line before was a row.
    after_row: bool,
    has_rows: bool,
}

impl Plaintext {
    fn new(look: Look) -> Self {
        Self { look, row: None, after_row: false, has_rows: false }
    }

    /// Takes a comment or an empty row, and tells whether the line was one.
    fn take_aside(&mut self, line: &str, draft: &mut Draft) -> Result<bool, Fault> {
        self.look.check_symbols(line)?;
        if line.is_empty() || is_command(line) {
            self.row = self.row.map(|row| row + 1);
            return Ok(true);
        }
        if line.starts_with('!') {
            self.row.get_or_insert(0);
        }
        draft.any_comment(line)
    }
}

impl Reader for Plaintext {
    fn line_above(&mut self, line: &str, draft: &mut Draft) -> Result<Line<'static>, Fault> {
        if self.take_aside(line, draft)? {
            return Ok(Line::Aside);
        }
        let is_faulty_row = line.starts_with('.') && !line.contains(' ') || self.look.resembles(line);
        Ok(Line::Foreign(is_faulty_row.then(|| fault_in(line, draft)).flatten()))
    }

    fn line<'a>(&mut self, line: &'a str, draft: &mut Draft) -> Result<Line<'a>, Fault> {
        let (bare, after_row) = (trim(line), std::mem::take(&mut self.after_row));
        if self.take_aside(bare, draft)? {
            let is_next_pattern =
                self.has_rows && bare.strip_prefix('!').and_then(|comment| value_of(comment, "name")).is_some();
            return Ok(if is_next_pattern { Line::Foreign(None) } else { Line::Aside });
        }
        if !(looks_like_row(bare) || bare.starts_with('.') || bare.chars().all(|c| c == '0' || LIVE.contains(&c))) {
            let comes_near = bare.contains(['.', 'O', '*']) && !bare.contains(' ') || self.look.resembles(bare);
            return match comes_near.then(|| fault_in(bare, draft)).flatten() {
                Some(fault) if after_row && self.look.resembles(bare) => Err(fault),
                fault => Ok(Line::Foreign(fault)),
            };
        }
        if around(bare, ". ").is_some_and(|(number, _)| number.parse::<u32>().is_ok()) {
            return Err("the rows are numbered, and a number is read as a count of cells".into());
        }
        let row = self.row.unwrap_or(0);
        (self.row, self.after_row, self.has_rows) = (Some(row + 1), true, true);
        self.look.read(line, row, draft).map(|()| Line::Cells)
    }

    fn live_symbol(&self) -> Option<char> {
        self.look.live()
    }
}
