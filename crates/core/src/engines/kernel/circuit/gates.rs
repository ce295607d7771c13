//! Circuits of two-input gates, built together with the truth table of every wire.

use crate::rule::TruthTable;
use std::ops::Not;

/// The number of input wires. Wires 0 to 8 are the cells, numbered as the bits of a [`TruthTable`] index, and each gate
/// drives one more wire.
pub const CELLS: usize = 9;

/// A gate's operation, which is one vector instruction. Each gives 0 for two 0s, so every wire is off in empty space.
#[derive(Clone, Copy)]
pub enum Operation {
    And,
    AndNot,
    Or,
    Xor,
}

#[derive(Clone, Copy)]
pub struct Gate {
    pub operation: Operation,
    pub inputs: [usize; 2],
}

/// A wire or its negation. Negation is free: it only decides which operation the next gate has.
#[derive(Clone, Copy)]
pub struct Signal {
    pub wire: usize,
    pub negated: bool,
}

impl From<usize> for Signal {
    fn from(wire: usize) -> Self {
        Self { wire, negated: false }
    }
}

impl Not for Signal {
    type Output = Self;

    fn not(self) -> Self {
        Self { negated: !self.negated, ..self }
    }
}

#[derive(Clone)]
pub struct Builder {
    /// The truth table of each wire.
    pub tables: Vec<TruthTable>,
    gates: Vec<Gate>,
}

impl Builder {
    pub fn new() -> Self {
        let tables = (0..CELLS).map(|cell| TruthTable::from_fn(|square| square >> cell & 1 == 1)).collect();
        Self { tables, gates: Vec::new() }
    }

    pub fn table(&self, signal: Signal) -> TruthTable {
        if signal.negated { !self.tables[signal.wire] } else { self.tables[signal.wire] }
    }

    /// Adds a gate and returns its wire, or returns an existing wire that has the same truth table.
    fn gate(&mut self, operation: Operation, first: Signal, second: Signal) -> Signal {
        let table = operation.apply(self.tables[first.wire], self.tables[second.wire]);
        let wire = self.tables.iter().position(|known| *known == table).unwrap_or_else(|| {
            self.tables.push(table);
            self.gates.push(Gate { operation, inputs: [first.wire, second.wire] });
            self.tables.len() - 1
        });
        wire.into()
    }

    pub fn and(&mut self, a: Signal, b: Signal) -> Signal {
        match (a.negated, b.negated) {
            (false, false) => self.gate(Operation::And, a, b),
            (false, true) => self.gate(Operation::AndNot, a, b),
            (true, false) => self.gate(Operation::AndNot, b, a),
            (true, true) => !self.gate(Operation::Or, a, b),
        }
    }

    pub fn or(&mut self, a: Signal, b: Signal) -> Signal {
        !self.and(!a, !b)
    }

    pub fn xor(&mut self, a: Signal, b: Signal) -> Signal {
        Signal { negated: a.negated != b.negated, ..self.gate(Operation::Xor, a, b) }
    }

    /// Marks a wire and all that it depends on. Returns how many of those gates were not yet marked.
    pub fn mark(&self, wire: usize, marks: &mut [bool]) -> usize {
        if wire < CELLS || std::mem::replace(&mut marks[wire], true) {
            return 0;
        }
        1 + self.gates[wire - CELLS].inputs.iter().map(|&input| self.mark(input, marks)).sum::<usize>()
    }

    /// The gates that a wire depends on, with their wires renumbered. The last gate gives the wire's value.
    pub fn extract(&self, wire: usize) -> Vec<Gate> {
        let (mut numbers, mut gates) = (vec![None; self.tables.len()], Vec::new());
        if self.copy(wire, &mut numbers, &mut gates) < CELLS {
            gates.push(Gate { operation: Operation::Or, inputs: [wire; 2] });
        }
        gates
    }

    fn copy(&self, wire: usize, numbers: &mut [Option<usize>], gates: &mut Vec<Gate>) -> usize {
        if wire < CELLS {
            return wire;
        }
        numbers[wire].unwrap_or_else(|| {
            let Gate { operation, inputs } = self.gates[wire - CELLS];
            let inputs = inputs.map(|input| self.copy(input, numbers, gates));
            gates.push(Gate { operation, inputs });
            *numbers[wire].insert(CELLS + gates.len() - 1)
        })
    }
}

impl Operation {
    pub fn apply(self, a: TruthTable, b: TruthTable) -> TruthTable {
        match self {
            Self::And => a & b,
            Self::AndNot => a & !b,
            Self::Or => a | b,
            Self::Xor => a ^ b,
        }
    }
}
