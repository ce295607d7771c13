//! Reading the rows of a picture, for plaintext and for Life 1.05.

use crate::lines::trim;
use crate::{Draft, ParseError};
use lifeboard_core::cells::Cell;
use lifeboard_core::rule::is_blank;

pub(crate) const LIVE: [char; 3] = ['O', 'o', '*'];
/// The symbols of dead cells: a dot, and the ellipsis that a word processor makes of three dots.
const DOTS: [char; 2] = ['.', '…'];

/// Whether a line is meant as a row. A few stray symbols are allowed, so that the reader can report them.
pub(crate) fn looks_like_row(line: &str) -> bool {
    let count = |test: fn(&char) -> bool| line.chars().filter(test).count();
    let (cells, digits) = (count(|c| LIVE.contains(c) || DOTS.contains(c)), count(char::is_ascii_digit));
    let others = count(|&c| !is_blank(c)) - cells - digits;
    let is_numbering = digits > 0 && !line.contains(LIVE) && cells > 1 || line.ends_with(|c: char| c.is_ascii_digit());
    cells > 0
        && if others == 0 {
            !is_numbering
        } else {
            cells >= 2 * others && line.contains(DOTS) && cells > digits && !line.contains(' ')
        }
}

/// The way in which a picture is drawn, as inferred from its rows.
#[derive(Clone, Copy, Default)]
pub(crate) struct PictureStyle {
    has_dots: bool,
    /// Whether any two cells have no blank between them, unlike those of `. O .`.
    has_adjacent_cells: bool,
    /// The earliest symbol of [`LIVE`] that the picture uses, or `None` if it has no live cells.
    live: Option<char>,
}

impl PictureStyle {
    pub(crate) fn observe(&mut self, row: &str) {
        self.has_dots |= row.contains(DOTS);
        self.has_adjacent_cells |= row.split(is_blank).any(|word| word.chars().nth(1).is_some());
        self.live = LIVE.into_iter().find(|&live| self.live == Some(live) || row.contains(live));
    }

    pub(crate) fn live(&self) -> Option<char> {
        self.live
    }

    /// Whether the rows could not be punctuation, as `...` and `***` could.
    pub(crate) fn is_unmistakable(&self) -> bool {
        self.has_dots && self.live.is_some() || self.live == Some('O') && self.has_adjacent_cells
    }

    /// Reads a row. In a picture without dots, blanks are the dead cells. In one with dots, leading blanks are
    /// indentation, and the others are dead cells unless they come between all cells, as in `. O .`.
    pub(super) fn read(&self, row: &str, y: i128, draft: &mut Draft) -> Result<(), ParseError> {
        if self.live != Some('*') && row.contains('*') && row.chars().all(|c| c == '*' || is_blank(c)) {
            return Err("these stars may be cells or only a decoration, since the other cells are letters".into());
        }
        let blank_width = u64::from(!self.has_dots || self.has_adjacent_cells);
        read_row(if self.has_dots { trim(row) } else { row }, Cell::new(0, y), blank_width, draft)
    }

    /// Fails if the picture has no dots and this line is the live symbol and one other, as `_O_` is. The picture then
    /// has a dead symbol of its own, and is left to the grid formats.
    pub(super) fn check_symbols(&self, line: &str) -> Result<(), ParseError> {
        let Some(live) = self.live.filter(|&live| !self.has_dots && line.contains(live)) else { return Ok(()) };
        let mut others = line.chars().filter(|&c| c != live && !is_blank(c) && c != '\u{fe0f}');
        let could_be_cell = |&c: &char| {
            "_-0,;".contains(c)
                || !c.is_ascii() && !c.is_alphabetic()
                || "#xXb".contains(c) && line.len() > 2 && !line.contains(' ')
        };
        match others.next().filter(could_be_cell) {
            Some(other) if others.all(|c| c == other) => Err(not_a_cell(other)),
            _ => Ok(()),
        }
    }

    /// Whether a line is a single word of live cells and punctuation, such as `O-O`.
    pub(super) fn resembles_row(&self, line: &str) -> bool {
        let is_symbol = |c: char| Some(c) == self.live || !c.is_ascii_alphanumeric() && !is_blank(c);
        self.live.is_some_and(|live| line.contains(live)) && line.chars().all(is_symbol)
    }
}

fn not_a_cell(symbol: char) -> ParseError {
    format!("\"{}\" is not a cell: use . for dead and O for live", symbol.escape_debug()).into()
}

/// Reads one row of a picture, which starts at `start`. Each blank counts as `blank_width` dead cells.
pub(crate) fn read_row(row: &str, start: Cell, blank_width: u64, draft: &mut Draft) -> Result<(), ParseError> {
    let (mut x, mut count, mut after_cell) = (0_u64, None::<u32>, false);
    for symbol in row.chars() {
        // In a row from a spreadsheet, a tab after a cell only ends that cell.
        if std::mem::replace(&mut after_cell, !is_blank(symbol)) && symbol == '\t' {
            continue;
        }
        if let Some(digit) = symbol.to_digit(10) {
            count = Some(
                count
                    .unwrap_or(0)
                    .checked_mul(10)
                    .and_then(|count| count.checked_add(digit))
                    .ok_or("a count is too large")?,
            );
        } else if is_blank(symbol) {
            x += if count.is_none() { blank_width } else { 0 };
        } else {
            let length = u64::from(count.take().unwrap_or(1));
            match symbol {
                _ if length == 0 => return Err("a count cannot be zero; live cells are the letter O".into()),
                '.' => {}
                '…' => x += 2,
                _ if LIVE.contains(&symbol) => draft.fill(start.moved(x.into(), 0), length, 1)?,
                _ => return Err(not_a_cell(symbol)),
            }
            x += length;
        }
    }
    if count.is_some() { Err("the row ends in a digit; live cells are the letter O".into()) } else { Ok(()) }
}
