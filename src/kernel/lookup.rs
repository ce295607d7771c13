//! Any rule at one price: a table from each 4x4 square of cells to its middle 2x2.
//!
//! The squares' indices are made with vectors. A pair of cells in `west` and the same pair in `east`
//! are four cells side by side, so four rows give eight vectors of pairs. Transposing those, in each
//! 16-bit lane, puts the eight pairs of one square together:
//!
//! ```text
//! vector 0   a7 .. a1 a0        vector 0   h0 .. b0 a0     the square at columns 0 and 1
//! vector 1   b7 .. b1 b0   ->   vector 1   h1 .. b1 a1     the square at columns 2 and 3
//!   ...                           ...
//! ```

use super::{Kernel, Rows};
use crate::cells::unrolled;
use crate::rule::Table;
use wide::bytemuck::cast_slice_mut;
use wide::u32x4;

pub struct Lookup {
    /// A square has its top row in the lowest bits. The result's two rows are in bits 0-1 and 4-5.
    results: Box<[u8; 1 << 16]>,
    /// Indices, then results, for the four pairs of vectors.
    squares: [[u32x4; 8]; 4],
}

/// Exchanges the `high` bits that are not in `mask` with the `low` bits that are, `shift` places down.
#[inline(always)]
fn swap(high: u32x4, low: u32x4, shift: u32, mask: u32) -> (u32x4, u32x4) {
    let differences = (high >> shift ^ low) & u32x4::splat(mask);
    (high ^ differences << shift, low ^ differences)
}

impl Lookup {
    pub fn new(rule: &Table) -> Self {
        // In a rule's table the top left cell is the highest bit, and here it is the lowest.
        let fate = |rows: usize| {
            u8::from(
                rule.get(usize::from(((rows & 7 | rows >> 1 & 0o70 | rows >> 2 & 0o700) as u16).reverse_bits() >> 7)),
            )
        };
        let pairs: Vec<u8> = (0..1 << 12).map(|rows| fate(rows) | fate(rows >> 1) << 1).collect();
        let mut results = Box::new([0; 1 << 16]);
        for (square, result) in results.iter_mut().enumerate() {
            *result = pairs[square & 0xfff] | pairs[square >> 4] << 4;
        }
        Self { results, squares: Default::default() }
    }

    #[inline(never)]
    fn look_up(&mut self) {
        let results = &*self.results;
        for indices in cast_slice_mut::<_, [u16; 16]>(&mut self.squares) {
            unrolled!(i => {
                indices[2 * i] = results[usize::from(indices[2 * i])].into();
                indices[2 * i + 1] = results[usize::from(indices[2 * i + 1])].into();
            });
        }
    }
}

impl Kernel for Lookup {
    #[inline(always)]
    fn run(&mut self, rows: impl Fn(usize) -> Rows, mut emit: impl FnMut(usize, u32x4)) {
        #[inline(always)]
        fn half_squares(upper: Rows, lower: Rows) -> [u32x4; 4] {
            let ((a, b), (c, d)) =
                (swap(upper.west, upper.east, 2, 0x3333_3333), swap(lower.west, lower.east, 2, 0x3333_3333));
            let ((a, c), (b, d)) = (swap(a, c, 4, 0x0f0f_0f0f), swap(b, d, 4, 0x0f0f_0f0f));
            [a, b, c, d]
        }
        let mut halves = [half_squares(rows(0), rows(1)); 2];
        unrolled!(pair => {
            halves = [halves[1], half_squares(rows(2 * pair + 2), rows(2 * pair + 3))];
            let squares = &mut self.squares[pair];
            unrolled!(i => { (squares[i], squares[i + 4]) = swap(halves[0][i], halves[1][i], 8, 0x00ff_00ff) }; 0 1 2 3);
        }; 0 1 2 3);
        self.look_up();
        unrolled!(pair => {
            let [a, b, c, d, e, f, g, h] = self.squares[pair];
            let (upper, lower) = swap(a | b << 2 | e << 8 | f << 10, c | d << 2 | g << 8 | h << 10, 4, 0x0f0f_0f0f);
            emit(2 * pair, upper);
            emit(2 * pair + 1, lower);
        }; 0 1 2 3);
    }
}
