//! Decoding the runs of RLE and MCell, each of which is an optional count and a symbol.

use crate::limits::LONGEST_RLE_SIDE;
use crate::{Draft, ParseError};
use lifeboard_core::cells::{Cell, Coord};
use lifeboard_core::rule::is_blank;

/// Whether a line is two-state RLE that was typed in capitals, such as `BO$2BO$3O!`.
#[inline(never)]
fn is_in_capitals(line: &str) -> bool {
    let data = line.split('!').next().unwrap_or(line);
    data.contains('O') && !data.contains(['b', 'o', '.', 'A'])
}

/// The cells of one block's row while they are being read. The bits from 32 up belong to the next block.
#[derive(Clone, Copy)]
struct RowBits {
    bits: u64,
    /// How many cells, live or dead, have been read into `bits`.
    width: u32,
}

impl RowBits {
    /// Adds runs of up to 31 cells until the row has 32 cells or another symbol comes, and returns the number of bytes
    /// read. The processor cannot predict whether a byte is a digit or a letter, so masks are used instead of branches.
    #[inline(never)]
    fn fill(&mut self, bytes: &[u8], [dead, live]: [u8; 2]) -> usize {
        let (Self { mut bits, mut width }, mut count, mut taken) = (*self, 0_u32, 0);
        let mask = |condition: bool| u32::from(condition).wrapping_neg();
        while taken < bytes.len() && width < 32 {
            let byte = bytes[taken];
            let (digit, is_live) = (u32::from(byte).wrapping_sub(48), mask(byte == live));
            let length = count.max(1) & (is_live | mask(byte == dead));
            count = (count * 10).wrapping_add(digit) & mask(digit < 10);
            // At most one of the two is not zero. Both are zero after any other symbol, and the subtraction then wraps.
            if (count | length).wrapping_sub(1) > 30 {
                break;
            }
            bits |= ((1 << (length & is_live)) - 1) << width;
            (width, taken) = (width + length, taken + 1);
        }
        *self = Self { bits, width };
        taken
    }
}

pub(crate) struct Runs {
    origin: Cell,
    x: u64,
    y: u64,
    /// The count that has been read and is waiting for its symbol.
    count: Option<u64>,
    /// A pending letter from `p` to `y`. Before a capital it selects a higher state, and otherwise it is a live cell.
    prefix: Option<u8>,
    /// Whether `B` and `O` stand for `b` and `o`. This is `None` until the first line has been seen.
    in_capitals: Option<bool>,
    /// The letters for states 0 and 1 that `short_runs` reads, chosen from the first line. Others take the slow path.
    fast_letters: [u8; 2],
    /// Whether the `!` has been read.
    closed: bool,
    /// Converts the state that a letter stands for to the rule's number for that state.
    renumber: fn(u32, &Draft) -> u32,
}

impl Runs {
    pub(crate) fn new(origin: Cell) -> Self {
        Self {
            origin,
            x: 0,
            y: 0,
            count: None,
            prefix: None,
            in_capitals: None,
            fast_letters: *b"bo",
            closed: false,
            renumber: |state, _| state,
        }
    }

    pub(crate) fn renumbering(self, renumber: fn(u32, &Draft) -> u32) -> Self {
        Self { renumber, ..self }
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.closed
    }

    /// The number of rows that have been started.
    pub(crate) fn rows(&self) -> u64 {
        self.y + u64::from(self.x > 0)
    }

    pub(crate) fn read(&mut self, line: &str, draft: &mut Draft) -> Result<(), ParseError> {
        if self.in_capitals.is_none() && !line.is_empty() {
            self.in_capitals = Some(draft.is_two_state() && is_in_capitals(line));
            if line.contains(['.', 'A']) && (self.renumber)(1, draft) == 1 {
                self.fast_letters = *b".A";
            }
        }
        let mut symbols = line.chars();
        while !self.closed {
            symbols = symbols.as_str()[self.short_runs(symbols.as_str().as_bytes(), draft)?..].chars();
            let Some(symbol) = symbols.next() else { break };
            self.symbol(symbol, draft)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn symbol(&mut self, symbol: char, draft: &mut Draft) -> Result<(), ParseError> {
        if let Some(prefix) = self.prefix.take_if(|_| !is_blank(symbol)) {
            if let 'A'..='X' = symbol {
                return self.cells(24 * u32::from(prefix - b'o') + symbol as u32 - 64, draft);
            }
            self.cells(1, draft)?;
        }
        match symbol {
            'b' | '.' => self.x = self.moved(self.x)?,
            'o' => self.cells(1, draft)?,
            '0'..='9' => {
                let count = self.count.unwrap_or(0) * 10 + (symbol as u64 - 48);
                self.count = Some(count.min(LONGEST_RLE_SIDE + 1));
            }
            '$' => (self.x, self.y) = (0, self.moved(self.y)?),
            'B' | 'O' if self.in_capitals == Some(true) => self.cells((symbol == 'O').into(), draft)?,
            'A'..='X' => self.cells(symbol as u32 - 64, draft)?,
            'p'..='y' => self.prefix = Some(symbol as u8),
            'z' if draft.rule().states() == 2 => self.cells(1, draft)?,
            '!' => self.closed = true,
            // Forums break long lines with soft hyphens.
            '\u{ad}' => {}
            _ if is_blank(symbol) => {}
            _ => return Err(format!("\"{}\" is not an RLE symbol", symbol.escape_debug()).into()),
        }
        Ok(())
    }

    /// The fast path: reads short runs of `fast_letters`, which are nearly all of a large file. It returns the number
    /// of bytes read.
    #[inline(never)]
    fn short_runs(&mut self, bytes: &[u8], draft: &mut Draft) -> Result<usize, ParseError> {
        if self.count.is_some() || self.prefix.is_some() || self.x > LONGEST_RLE_SIDE / 2 {
            return Ok(0);
        }
        // The bits are aligned with the blocks, so that every 32 cells take one write.
        let (key, column, row) = self.origin.moved(self.x.into(), self.y.into()).split();
        let mut start = key.origin().moved(0, row as Coord);
        let (mut row_bits, mut taken) = (RowBits { bits: 0, width: column as u32 }, 0);
        loop {
            taken += row_bits.fill(&bytes[taken..], self.fast_letters);
            draft.fill_bits(start, row_bits.bits as u32)?;
            if row_bits.width < 32 {
                break;
            }
            (start.x, row_bits) = (start.x + 32, RowBits { bits: row_bits.bits >> 32, width: row_bits.width - 32 });
        }
        self.x = (start.x + Coord::from(row_bits.width) - self.origin.x) as u64;
        // Trailing digits are left unread, since their symbol has not been reached.
        Ok(bytes[..taken].iter().rposition(|byte| !byte.is_ascii_digit()).map_or(0, |last| last + 1))
    }

    pub(crate) fn finish(&mut self, draft: &mut Draft) -> Result<(), ParseError> {
        if self.prefix.take().is_some() {
            self.cells(1, draft)?;
        }
        if self.count.is_some() && !self.closed {
            Err("the pattern is cut short: it ends in a count".into())
        } else {
            Ok(())
        }
    }

    /// Takes the pending count, or 1 if there is none, and returns it added to `from`.
    #[inline]
    fn moved(&mut self, from: u64) -> Result<u64, ParseError> {
        match self.count.take().unwrap_or(1) {
            0 => Err("a count cannot be zero".into()),
            count if from + count > LONGEST_RLE_SIDE => {
                Err("a count is too large: RLE can be at most 10^18 cells wide and high".into())
            }
            count => Ok(from + count),
        }
    }

    #[inline]
    fn cells(&mut self, state: u32, draft: &mut Draft) -> Result<(), ParseError> {
        let start = self.x;
        self.x = self.moved(start)?;
        draft.fill(self.origin.moved(start.into(), self.y.into()), self.x - start, (self.renumber)(state, draft))
    }
}
