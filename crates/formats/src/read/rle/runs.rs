//! The cells of RLE and MCell: a count and a symbol at a time.

use crate::limits::LONGEST;
use crate::{Draft, Fault};
use lifeboard_core::cells::{Cell, Coord};
use lifeboard_core::rule::is_blank;

#[inline(never)]
fn is_in_capitals(line: &str) -> bool {
    let data = line.split('!').next().unwrap_or(line);
    data.contains('O') && !data.contains(['b', 'o', '.', 'A'])
}

/// The cells of one block's row as they are read, and those of a run that goes past its end.
#[derive(Clone, Copy)]
struct Word {
    bits: u64,
    width: u32,
}

impl Word {
    /// Adds runs of up to 31 cells until it has 32 or something else comes, and returns how many bytes that took.
    /// Whether the next byte is a digit or a letter cannot be foreseen, so nothing branches on it.
    #[inline(never)]
    fn fill(&mut self, bytes: &[u8], [dead, live]: [u8; 2]) -> usize {
        let (Self { mut bits, mut width }, mut count, mut taken) = (*self, 0_u32, 0);
        let mask = |condition: bool| u32::from(condition).wrapping_neg();
        while taken < bytes.len() && width < 32 {
            let byte = bytes[taken];
            let (digit, is_live) = (u32::from(byte).wrapping_sub(48), mask(byte == live));
            let length = count.max(1) & (is_live | mask(byte == dead));
            count = (count * 10).wrapping_add(digit) & mask(digit < 10);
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

pub struct Runs {
    origin: Cell,
    x: u64,
    y: u64,
    count: Option<u64>,
    /// A letter from `p` to `y`, which adds to the state if a capital follows and is a live cell if not.
    prefix: Option<u8>,
    /// Whether the runs are two-state ones in capitals, once the first symbols have shown it.
    in_capitals: Option<bool>,
    /// The letters for states 0 and 1 that the first line has. Others are only read more slowly.
    usual: [u8; 2],
    closed: bool,
    /// From the state that a letter stands for to the rule's.
    renumber: fn(u32, &Draft) -> u32,
}

impl Runs {
    pub fn new(origin: Cell) -> Self {
        Self {
            origin,
            x: 0,
            y: 0,
            count: None,
            prefix: None,
            in_capitals: None,
            usual: *b"bo",
            closed: false,
            renumber: |state, _| state,
        }
    }

    pub fn renumbering(self, renumber: fn(u32, &Draft) -> u32) -> Self {
        Self { renumber, ..self }
    }

    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// How many rows have been begun.
    pub fn rows(&self) -> u64 {
        self.y + u64::from(self.x > 0)
    }

    pub fn read(&mut self, line: &str, draft: &mut Draft) -> Result<(), Fault> {
        if self.in_capitals.is_none() && !line.is_empty() {
            self.in_capitals = Some(draft.is_two_state() && is_in_capitals(line));
            if line.contains(['.', 'A']) && (self.renumber)(1, draft) == 1 {
                self.usual = *b".A";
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
    fn symbol(&mut self, symbol: char, draft: &mut Draft) -> Result<(), Fault> {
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
                self.count = Some(count.min(LONGEST + 1));
            }
            '$' => (self.x, self.y) = (0, self.moved(self.y)?),
            'B' | 'O' if self.in_capitals == Some(true) => self.cells((symbol == 'O').into(), draft)?,
            'A'..='X' => self.cells(symbol as u32 - 64, draft)?,
            'p'..='y' => self.prefix = Some(symbol as u8),
            'z' if draft.rule().states() == 2 => self.cells(1, draft)?,
            '!' => self.closed = true,
            // Forums break long lines with invisible characters.
            '\u{ad}' => {}
            _ if is_blank(symbol) => {}
            _ => return Err(format!("\"{}\" is not an RLE symbol", symbol.escape_debug()).into()),
        }
        Ok(())
    }

    /// Reads short runs of the usual letters, which is nearly all of a large file, and returns how many bytes that took.
    #[inline(never)]
    fn short_runs(&mut self, bytes: &[u8], draft: &mut Draft) -> Result<usize, Fault> {
        if self.count.is_some() || self.prefix.is_some() || self.x > LONGEST / 2 {
            return Ok(0);
        }
        // Words start where blocks do, so that each is one write.
        let (key, column, row) = self.origin.moved(self.x.into(), self.y.into()).split();
        let mut start = key.origin().moved(0, row as Coord);
        let (mut word, mut taken) = (Word { bits: 0, width: column as u32 }, 0);
        loop {
            taken += word.fill(&bytes[taken..], self.usual);
            draft.fill_word(start, word.bits as u32)?;
            if word.width < 32 {
                break;
            }
            (start.x, word) = (start.x + 32, Word { bits: word.bits >> 32, width: word.width - 32 });
        }
        self.x = (start.x + Coord::from(word.width) - self.origin.x) as u64;
        // A count that is still open is left to be read again.
        Ok(bytes[..taken].iter().rposition(|byte| !byte.is_ascii_digit()).map_or(0, |last| last + 1))
    }

    pub fn finish(&mut self, draft: &mut Draft) -> Result<(), Fault> {
        if self.prefix.take().is_some() {
            self.cells(1, draft)?;
        }
        if self.count.is_some() && !self.closed {
            Err("the pattern is cut short: it ends in a count".into())
        } else {
            Ok(())
        }
    }

    /// `from` plus the pending count.
    #[inline]
    fn moved(&mut self, from: u64) -> Result<u64, Fault> {
        match self.count.take().unwrap_or(1) {
            0 => Err("a count cannot be zero".into()),
            count if from + count > LONGEST => {
                Err("a count is too large: RLE can be at most 10^18 cells wide and high".into())
            }
            count => Ok(from + count),
        }
    }

    #[inline]
    fn cells(&mut self, state: u32, draft: &mut Draft) -> Result<(), Fault> {
        let start = self.x;
        self.x = self.moved(start)?;
        draft.fill(self.origin.moved(start.into(), self.y.into()), self.x - start, (self.renumber)(state, draft))
    }
}
