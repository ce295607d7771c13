//! Finds a circuit of bitwise operations for a rule, and compiles it to WebAssembly at run time. Compiled, the circuit
//! keeps its wires in registers. Interpreted, each gate would take two loads and a store.

mod assemble;
mod features;
mod gates;
mod search;
#[cfg(test)]
mod tests;

use super::{Around, Changes};
use crate::cells::Plane;
use crate::rule::TruthTable;
use std::cell::Cell;

/// A compiled circuit, which takes the arguments of [`Kernel::step`](super::Kernel::step).
pub type StepFunction = extern "C" fn(&Around, &mut Plane, &mut Changes);

/// The host's way to load code at run time.
#[derive(Clone, Copy)]
pub struct Linker {
    /// Instantiates a WebAssembly module and returns the function that it exports, or `None` if the host refuses.
    pub link: fn(&[u8]) -> Option<StepFunction>,
    /// Frees a function that `link` returned.
    pub unlink: fn(StepFunction),
}

thread_local! {
    static LINKER: Cell<Option<Linker>> = const { Cell::new(None) };
}

/// Lets this thread compile circuits. Without a linker, rules other than Life run on a lookup table.
pub fn use_linker(linker: Linker) {
    LINKER.set(Some(linker));
}

pub struct Circuit {
    run: StepFunction,
    unlink: fn(StepFunction),
    gates: usize,
}

impl Circuit {
    /// Compiles a rule. Returns `None` if it cannot be linked, or if its circuit would be slower than a lookup table.
    pub fn new(rule: &TruthTable) -> Option<Self> {
        let Linker { link, unlink } = LINKER.get()?;
        let gates = Some(search::find_circuit(rule)).filter(|gates| gates.len() <= search::MOST_GATES)?;
        Some(Self { run: link(&assemble::assemble(&gates))?, unlink, gates: gates.len() })
    }

    /// The cost of stepping one plane, in estimated nanoseconds.
    pub fn work(&self) -> u64 {
        10 + self.gates as u64 * 5 / 4
    }

    #[inline(always)]
    pub fn step(&self, around: &Around, target: &mut Plane, changes: &mut Changes) {
        (self.run)(around, target, changes);
    }
}

impl Drop for Circuit {
    fn drop(&mut self) {
        (self.unlink)(self.run);
    }
}
