//! The kernel for any two-state rule: a compiled circuit if a small one can be found and linked, or else a lookup
//! table.

use super::circuit::Circuit;
use super::lookup::{Lookup, Scratch};
use super::{Around, Changes, Kernel};
use crate::cells::Plane;
use crate::rule::TruthTable;
use std::cell::RefCell;
use std::sync::Arc;

/// How many rules' circuits or lookup tables are cached. A census starts thousands of engines under one rule.
const CACHE_SIZE: usize = 8;

enum Method {
    Circuit(Circuit),
    Lookup(Lookup),
}

thread_local! {
    static CACHE: RefCell<Vec<(TruthTable, Arc<Method>)>> = const { RefCell::new(Vec::new()) };
}

#[derive(Clone)]
pub struct General {
    method: Arc<Method>,
    scratch: Scratch,
}

impl General {
    pub fn new(rule: &TruthTable) -> Self {
        let mut cache = CACHE.take();
        let known = cache.iter().position(|(table, _)| table == rule).unwrap_or_else(|| {
            let method = Circuit::new(rule).map_or_else(|| Method::Lookup(Lookup::new(rule)), Method::Circuit);
            cache.truncate(CACHE_SIZE - 1);
            cache.insert(0, (*rule, Arc::new(method)));
            0
        });
        let method = cache[known].1.clone();
        CACHE.set(cache);
        Self { method, scratch: Scratch::default() }
    }

    /// The cost of stepping one plane, in estimated nanoseconds.
    pub fn work(&self) -> u64 {
        match &*self.method {
            Method::Circuit(circuit) => circuit.work(),
            Method::Lookup(_) => Lookup::WORK,
        }
    }
}

impl Kernel for General {
    #[inline(always)]
    fn step(&mut self, around: &Around, target: &mut Plane, changes: &mut Changes) {
        match &*self.method {
            Method::Circuit(circuit) => circuit.step(around, target, changes),
            Method::Lookup(lookup) => lookup.step(around, target, changes, &mut self.scratch),
        }
    }

    #[inline(always)]
    fn step_alone(&mut self, plane: &Plane, target: &mut Plane) {
        self.step(&[plane; 9], target, &mut Changes::default());
    }
}
