//! A kernel whose cost is the same for every rule: a table from each 4x4 square of cells to its middle 2x2.
//!
//! The squares' indices are built with vector operations. A pair of cells in `west` and the same pair in `east` are
//! four cells side by side, so four rows give eight vectors of pairs. Transposing those, within each 16-bit lane, puts
//! the eight pairs of one square together:
//!
//! ```text
//! vector 0   a7 .. a1 a0        vector 0   h0 .. b0 a0     the square at columns 0 and 1
//! vector 1   b7 .. b1 b0   ->   vector 1   h1 .. b1 a1     the square at columns 2 and 3
//!   ...                           ...
//! ```

use super::rows::Rows;
use super::{Around, Changes, unrolled};
use crate::cells::Plane;
use crate::rule::TruthTable;
use wide::bytemuck::{cast, cast_ref};
use wide::{u8x16, u32x4};

/// The table. An index has the square's top row in its lowest four bits. An entry has the two rows of the result in
/// bits 0-1 and 4-5.
pub struct Lookup(Box<[u8; 1 << 16]>);

/// Working space for [`Lookup::step`].
#[derive(Clone, Default)]
pub struct Scratch {
    /// A plane's eight vectors of rows, with one more above and below. The result for vector `i` is left in
    /// `window[i].west`, which is no longer needed by then.
    window: [Rows; 10],
    /// The indices of the squares, for each of the four pairs of vectors.
    squares: [[u32x4; 8]; 4],
}

static MASKS: [u32x4; 3] =
    [u32x4::from_array([0x3333_3333; 4]), u32x4::from_array([0x0f0f_0f0f; 4]), u32x4::from_array([0x00ff_00ff; 4])];

/// Exchanges the bits of `low` that are in `mask` with the bits of `high` that are in `mask << shift`. It is one step
/// of a bit transposition.
#[inline(always)]
fn swap(high: u32x4, low: u32x4, shift: u32, mask: u32x4) -> (u32x4, u32x4) {
    let differences = (high >> shift ^ low) & mask;
    (high ^ differences << shift, low ^ differences)
}

impl Lookup {
    /// The cost of stepping one plane, in estimated nanoseconds.
    pub const WORK: u64 = 150;

    pub fn new(rule: &TruthTable) -> Self {
        // In a rule's table the top left cell is the highest bit, and here it is the lowest.
        let next_state = |rows: usize| {
            u8::from(
                rule.get(usize::from(((rows & 7 | rows >> 1 & 0o70 | rows >> 2 & 0o700) as u16).reverse_bits() >> 7)),
            )
        };
        let pairs: Vec<u8> = (0..1 << 12).map(|rows| next_state(rows) | next_state(rows >> 1) << 1).collect();
        let mut results = Box::new([0; 1 << 16]);
        for (square, result) in results.iter_mut().enumerate() {
            *result = pairs[square & 0xfff] | pairs[square >> 4] << 4;
        }
        Self(results)
    }

    #[inline(never)]
    pub fn step(&self, around: &Around, target: &mut Plane, changes: &mut Changes, scratch: &mut Scratch) {
        unrolled!(i => { scratch.window[i] = Rows::among(around, i) }; 0 1 2 3 4 5 6 7 8 9);
        self.look_up(scratch);
        unrolled!(i => { changes.overwrite(target, i, scratch.window[i].west) });
    }

    #[inline(never)]
    fn look_up(&self, Scratch { window, squares }: &mut Scratch) {
        // Browsers rebuild a vector constant at each use, so `black_box` hides that these are constants.
        let [pairs, nibbles, bytes] = *std::hint::black_box(&MASKS);
        let half_squares = |upper: &Rows, lower: &Rows| {
            let ((a, b), (c, d)) = (swap(upper.west, upper.east, 2, pairs), swap(lower.west, lower.east, 2, pairs));
            let ((a, c), (b, d)) = (swap(a, c, 4, nibbles), swap(b, d, 4, nibbles));
            [a, b, c, d]
        };
        // The first pair of rows has no pair above it. It writes garbage to `squares[0]`, which the second pair
        // overwrites.
        let mut upper = [u32x4::ZERO; 4];
        for (pair, [first, second]) in window.as_chunks().0.iter().enumerate() {
            let (lower, squares) = (half_squares(first, second), &mut squares[pair.saturating_sub(1) % 4]);
            unrolled!(i => { (squares[i], squares[i + 4]) = swap(upper[i], lower[i], 8, bytes) }; 0 1 2 3);
            upper = lower;
        }
        let results = &*self.0;
        for (squares, rows) in squares.iter().zip(window.as_chunks_mut::<2>().0) {
            let squares: &[[u16; 8]; 8] = cast_ref(squares);
            let mut found = [u32x4::ZERO; 4];
            unrolled!(i => {
                let mut bytes = [0; 16];
                unrolled!(lane => {
                    bytes[2 * lane] = results[usize::from(squares[i][lane])];
                    bytes[2 * lane + 1] = results[usize::from(squares[i + 4][lane])];
                });
                found[i] = cast(u8x16::from(bytes));
            }; 0 1 2 3);
            let [a, b, c, d] = found;
            (rows[0].west, rows[1].west) = swap(a | b << 2, c | d << 2, 4, nibbles);
        }
    }
}
