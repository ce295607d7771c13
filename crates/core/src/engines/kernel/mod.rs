//! One generation of a piece of space. The engines stand on these.
//!
//! With two states, a vector holds one bit of each of 128 cells. [`Life`] is a circuit of bitwise operations on
//! them, and [`General`] takes any other table.

mod circuit;
mod general;
mod life;
mod lookup;
mod rows;

pub use circuit::{Linker, Run, use_linker};
pub use general::General;
pub use life::Life;
pub use rows::{Around, Changes};

use crate::cells::Plane;
use crate::rule::TruthTable;

/// Repeats `$body` with `$i` from 0 to 7. A kernel's index chooses between pieces of code, and its arrays stay in
/// registers only if that is a constant, but its body is larger than the compiler will unroll.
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
    /// Writes the next generation of the middle plane over `target`, and notes where that differs.
    fn step(&mut self, around: &Around, target: &mut Plane, changes: &mut Changes);

    /// Writes the next generation of a plane whose neighbours are unknown. Its outermost cells are spoilt.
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

    /// The work in one step. Work is counted in rough nanoseconds, so that engines can be compared.
    pub fn work(&self) -> u64 {
        match self {
            Self::Life => 24,
            Self::General(general) => general.work(),
        }
    }
}

/// For code that is not hot enough to choose its kernel beforehand.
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
