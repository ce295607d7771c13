//! A rule as a circuit of bitwise operations, searched for and then compiled to WebAssembly. As a
//! function of its own its wires are registers; interpreted, each gate would take two loads and a store.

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

pub type Run = extern "C" fn(&Around, &mut Plane, &mut Changes);

/// Turns a WebAssembly module into the function that it exports, and frees one that is done with.
#[derive(Clone, Copy)]
pub struct Linker {
    pub link: fn(&[u8]) -> Option<Run>,
    pub unlink: fn(Run),
}

thread_local! {
    static LINKER: Cell<Option<Linker>> = const { Cell::new(None) };
}

pub fn use_linker(linker: Linker) {
    LINKER.set(Some(linker));
}

pub struct Circuit {
    run: Run,
    unlink: fn(Run),
    gates: usize,
}

impl Circuit {
    /// `None` where nothing can be linked, or if no circuit is small enough to be worth it.
    pub fn new(rule: &TruthTable) -> Option<Self> {
        let Linker { link, unlink } = LINKER.get()?;
        let gates = Some(search::find_circuit(rule)).filter(|gates| gates.len() <= search::MOST_GATES)?;
        Some(Self { run: link(&assemble::assemble(&gates))?, unlink, gates: gates.len() })
    }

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
