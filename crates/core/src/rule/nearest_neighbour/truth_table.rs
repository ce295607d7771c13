//! A Boolean function of the 3x3 square, as a table of 512 bits.

use crate::cells::bitwise;

/// The bit of a table's index that is the cell itself.
pub const CENTRE: usize = 16;

/// One bit for each 3x3 square of cells. A square's index is the sum over its live cells of:
///
/// ```text
/// 256 128  64
///  32  16   8
///   4   2   1
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TruthTable([u64; 8]);

impl TruthTable {
    /// The table that is false for every square.
    pub const NONE: Self = Self([0; 8]);

    pub const LIFE: Self = {
        let mut words = [0; 8];
        let mut square = 0_usize;
        while square < 512 {
            let count = (square & !CENTRE).count_ones();
            if count == 3 || count == 2 && square & CENTRE != 0 {
                words[square / 64] |= 1 << (square % 64);
            }
            square += 1;
        }
        Self(words)
    };

    pub fn from_fn(entry: impl Fn(usize) -> bool) -> Self {
        let mut table = Self::NONE;
        (0..512).filter(|&square| entry(square)).for_each(|square| table.set(square));
        table
    }

    pub fn get(&self, square: usize) -> bool {
        self.0[square / 64] >> (square % 64) & 1 == 1
    }

    pub fn set(&mut self, square: usize) {
        self.0[square / 64] |= 1 << (square % 64);
    }

    /// The number of squares for which the table is true.
    pub fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }
}

bitwise!(TruthTable);
