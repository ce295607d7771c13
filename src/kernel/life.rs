use super::rows::Rows;
use super::{Around, Changes, Kernel, unrolled};
use crate::cells::Plane;
use wide::u32x4;

/// B3/S23 in 19 operations a vector: 5 to sum a row, which then serves the rows above and below it
/// too, and 14 to decide.
pub struct Life;

/// A count from 0 to 3 for each cell.
#[derive(Clone, Copy)]
struct Sum {
    ones: u32x4,
    twos: u32x4,
}

impl Sum {
    #[inline(always)]
    fn of(a: u32x4, b: u32x4) -> Self {
        Self { ones: a ^ b, twos: a & b }
    }

    #[inline(always)]
    fn plus(self, bit: u32x4) -> Self {
        Self { ones: self.ones ^ bit, twos: self.twos | self.ones & bit }
    }
}

impl Rows {
    /// How many of the west and east cells are live.
    #[inline(always)]
    fn sides(&self) -> Sum {
        Sum::of(self.west, self.east)
    }

    /// How many of all three are live.
    #[inline(always)]
    fn total(&self) -> Sum {
        self.sides().plus(self.centre)
    }
}

/// Write the count of neighbours as `ones + 2 * pairs`, where `pairs` is how many of four bits are
/// set. The count is 2 or 3 when `pairs` is 1, and the cell then lives if `ones` is set or it is live.
///
/// Exactly one of `a b c d` is set when an odd number are, and they are not on both sides of `a b | c d`.
#[inline(always)]
fn decide(above: Sum, sides: Sum, below: Sum, cell: u32x4) -> u32x4 {
    let Sum { ones, twos: carry } = Sum::of(above.ones, below.ones).plus(sides.ones);
    let (a, b, c, d) = (above.twos, below.twos, sides.twos, carry);
    (a ^ b ^ c ^ d) & ((a | b) ^ (c | d)) & (ones | cell)
}

#[inline(always)]
fn run(rows: impl Fn(usize) -> Rows, mut emit: impl FnMut(usize, u32x4)) {
    let mut window = [rows(0), rows(0), rows(1)];
    unrolled!(i => {
        window = [window[1], window[2], rows(i + 2)];
        let [previous, current, next] = window;
        emit(i, decide(previous.total(), current.sides(), next.total(), current.centre));
    });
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
