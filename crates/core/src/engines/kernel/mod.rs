//! Kernels, which compute the next generation of one 32x32 plane. The tiles and HashLife both use them.
//!
//! A vector holds one bit for each of 128 cells. [`Life`] is a fixed circuit of bitwise operations on such vectors, and
//! [`General`] runs any other two-state rule.

mod circuit;
mod general;
mod life;
mod lookup;
mod rows;

pub use circuit::{Linker, StepFunction, use_linker};
pub use general::General;
pub use life::Life;
pub use rows::{Around, Changes};

use crate::cells::Plane;
use crate::rule::TruthTable;

/// Repeats `$body` with `$i` from 0 to 7, or with each listed value. A kernel's index chooses between pieces of code,
/// and its arrays stay in registers only if that index is a constant. The compiler will not unroll so large a body
/// itself.
macro_rules! unrolled {
    ($i:ident => $body:block) => {
        unrolled!($i => $body; 0 1 2 3 4 5 6 7)
    };
    ($i:ident => $body:block; $($value:literal)*) => {
        $({ let $i: usize = $value; $body })*
    };
}
use unrolled;

pub trait Kernel {
    /// Writes the next generation of the middle plane over `target`, and records in `changes` where `target` changed.
    fn step(&mut self, around: &Around, target: &mut Plane, changes: &mut Changes);

    /// Writes the next generation of a plane whose neighbours are unknown. The outermost cells of the result are
    /// garbage.
    fn step_alone(&mut self, plane: &Plane, target: &mut Plane);
}

/// The fastest kernel for a rule.
#[derive(Clone)]
pub enum Compiled {
    Life,
    General(Box<General>),
}

impl Compiled {
    pub fn new(table: &TruthTable) -> Self {
        if *table == TruthTable::LIFE { Self::Life } else { Self::General(Box::new(General::new(table))) }
    }

    /// The cost of stepping one plane, in estimated nanoseconds.
    pub fn work(&self) -> u64 {
        match self {
            Self::Life => 24,
            Self::General(general) => general.work(),
        }
    }
}

/// Chooses the kernel at each call. Hot loops match on the variant once instead.
impl Kernel for Compiled {
    #[inline(never)]
    fn step(&mut self, around: &Around, target: &mut Plane, changes: &mut Changes) {
        match self {
            Self::Life => Life.step(around, target, changes),
            Self::General(general) => general.step(around, target, changes),
        }
    }

    #[inline(never)]
    fn step_alone(&mut self, plane: &Plane, target: &mut Plane) {
        match self {
            Self::Life => Life.step_alone(plane, target),
            Self::General(general) => general.step_alone(plane, target),
        }
    }
}
