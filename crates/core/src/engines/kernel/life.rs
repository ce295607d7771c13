//! B3/S23 as a circuit, in under 18 operations a vector.
//!
//! A cell lives if its 3x3 square holds three live cells, or four with itself among them. Each row of three cells is
//! counted once, as a two-bit number: a *ones* bit and a *twos* bit. For each number of ones bits that the three rows
//! have set, exactly one number of twos bits lets the cell live:
//!
//! ```text
//! ones    0  1  2  3
//! twos    2  1  1  0
//! total   4  3  4  3     a total of 4 also needs the cell itself to be live
//! ```
//!
//! Two cells, one above the other, have two rows in common. They are decided together, and compare those rows once.
//!
//! ```text
//! a a a
//! b B b     B is decided by a, and by b and c
//! c C c     C is decided by d, and by b and c
//! d d d
//! ```

use super::rows::Rows;
use super::{Around, Changes, Kernel, unrolled};
use crate::cells::Plane;
use wide::u32x4;

pub struct Life;

/// How many of a cell and its left and right neighbours are live, as `ones + 2 * twos`.
#[derive(Clone, Copy)]
struct Count {
    cell: u32x4,
    ones: u32x4,
    twos: u32x4,
    /// Set where one or two of the three are live, so it equals `ones ^ twos`.
    mixed: u32x4,
}

impl Count {
    #[inline(always)]
    fn of(Rows { west, centre, east }: Rows) -> Self {
        let (ones, mixed) = (west ^ centre ^ east, (west ^ centre) | (centre ^ east));
        Self { cell: centre, ones, twos: ones ^ mixed, mixed }
    }
}

/// The next state of a `cell` in one of the shared rows `b` and `c`, where `outer` is its third row. After inlining,
/// the terms that depend only on `b` and `c` are computed once for both cells.
#[inline(always)]
fn decide(cell: u32x4, outer: Count, b: Count, c: Count) -> u32x4 {
    let (ones_differ, twos_differ, both_twos) = (b.ones ^ c.ones, b.twos ^ c.twos, b.twos & c.twos);
    // The table at the top of the file needs an odd number of twos exactly where there are one or two ones.
    let some_ones = ones_differ | (outer.ones ^ c.ones);
    let wrong_parity = twos_differ ^ outer.twos ^ some_ones;
    // That leaves two numbers of twos to choose from. With some ones, `both_twos` tells 3 from 1. With none or all,
    // `both_twos ^ outer.twos` tells 2 from 0, and must differ from the ones.
    let right_number = both_twos ^ (some_ones | outer.mixed);
    right_number & ((ones_differ ^ outer.ones) | cell) & !wrong_parity
}

/// Steps a plane. `rows` gives its vectors as [`Rows::among`] numbers them, and `emit` receives the eight results.
#[inline(always)]
fn run(rows: impl Fn(usize) -> Rows, mut emit: impl FnMut(usize, u32x4)) {
    let (mut c, mut d) = (Count::of(rows(0)), Count::of(rows(1)));
    unrolled!(i => {
        let (a, b) = (c, d);
        c = Count::of(rows(i + 2));
        emit(i, decide(b.cell, a, b, c));
        d = Count::of(rows(i + 3));
        emit(i + 1, decide(c.cell, d, b, c));
    }; 0 2 4 6);
}

impl Kernel for Life {
    #[inline(always)]
    fn step(&mut self, around: &Around, target: &mut Plane, changes: &mut Changes) {
        run(
            #[inline(always)]
            |i| Rows::among(around, i),
            #[inline(always)]
            |i, cells| changes.overwrite(target, i, cells),
        );
    }

    #[inline(always)]
    fn step_alone(&mut self, plane: &Plane, target: &mut Plane) {
        run(
            #[inline(always)]
            |i| Rows::alone(plane, i),
            #[inline(always)]
            |i, cells| target.0[i] = cells,
        );
    }
}
