//! Finding a small circuit for a rule's table.
//!
//! The search starts with wires for some features of a neighbourhood, and splits the 512 possible 3x3 squares on one
//! wire after another, as a decision tree would. Each split leaves fewer squares to tell apart and more whose value
//! does not matter, until an existing wire tells the rest apart.

use super::features::{Features, PREDICATES};
use super::gates::{Builder, Gate, Signal};
use crate::rule::TruthTable;
use fastrand::Rng;

/// A circuit with more gates than this is slower than a lookup table.
pub const MOST_GATES: usize = 110;

/// Finds a circuit whose last gate gives the rule's next state. Empty space must stay empty under the rule.
pub fn find_circuit(rule: &TruthTable) -> Vec<Gate> {
    let counts = Features::counts(rule);
    if let Some(wire) = counts.builder.tables.iter().position(|table| table == rule) {
        return counts.builder.extract(wire);
    }
    let (mut random, mut predicates) = (Rng::with_seed(0), 0);
    let mut search = |predicates: u32| {
        let mut features = counts.clone();
        PREDICATES
            .iter()
            .enumerate()
            .filter(|(bit, _)| predicates >> bit & 1 == 1)
            .for_each(|(_, predicate)| features.add(predicate));
        let needed = vec![false; features.builder.tables.len()];
        let mut search = Search { builder: features.builder, needed, random: random.fork() };
        let answer = search.separate(*rule, !*rule);
        search.builder.extract(answer.wire)
    };
    // The search is greedy, so it is repeated with each predicate switched on or off in turn. A larger circuit has more
    // to gain, and gets more attempts, unless it is hopelessly large.
    let mut best = search(predicates);
    let attempts = if best.len() > MOST_GATES * 4 / 3 { 0 } else { best.len() / 6 };
    for attempt in 0..attempts {
        let other = predicates ^ 1 << (attempt % PREDICATES.len());
        let gates = search(other);
        if gates.len() < best.len() {
            (best, predicates) = (gates, other);
        }
    }
    best
}

struct Search {
    builder: Builder,
    /// For each wire, whether the circuit is known to need it. Using any other wire costs the gates that make it.
    needed: Vec<bool>,
    random: Rng,
}

/// A measure of how hard it is to tell `on` squares from `off` squares, given their numbers. Splitting a set never
/// increases the total.
fn impurity(on: u32, off: u32) -> f32 {
    ((on * off) as f32).sqrt()
}

impl Search {
    fn need(&mut self, signal: Signal) -> Signal {
        self.needed.resize(self.builder.tables.len(), false);
        self.builder.mark(signal.wire, &mut self.needed);
        signal
    }

    /// Chooses the wire that best separates `on` from `off` for the gates that it costs. Scores have some random noise,
    /// so that attempts differ.
    fn best_split(&mut self, on: TruthTable, off: TruthTable) -> Signal {
        let (all_on, all_off) = (on.count(), off.count());
        let (mut best, mut best_score) = (0, 0.0);
        for (wire, &table) in self.builder.tables.iter().enumerate() {
            let (set_on, set_off) = ((table & on).count(), (table & off).count());
            if set_on + set_off == 0 || set_on + set_off == all_on + all_off {
                continue;
            }
            let (set, clear) = (impurity(set_on, set_off), impurity(all_on - set_on, all_off - set_off));
            // Even a split that gains nothing now is progress.
            let gain = (1.001 - (set + clear) / impurity(all_on, all_off)) * (1.0 + self.random.f32());
            let gates = f32::from(1 + u8::from(set > 0.0) + u8::from(clear > 0.0));
            if gain / gates > best_score {
                // A new feature is likely to be used again, so this split is charged for only half of its gates.
                let score = gain / (gates + self.builder.mark(wire, &mut self.needed.clone()) as f32 / 2.0);
                if score > best_score {
                    (best, best_score) = (wire, score);
                }
            }
        }
        self.need(best.into())
    }

    /// Builds a signal that is set for the squares in `on` and clear for those in `off`. Neither set may be empty.
    fn separate(&mut self, on: TruthTable, off: TruthTable) -> Signal {
        let wire = self.best_split(on, off);
        let mut sides = [wire, !wire].map(|signal| (signal, self.builder.table(signal)));
        for (signal, among) in sides {
            if on & among == on {
                return self.separate_within(signal, on, off);
            }
            if off & among == off {
                return !self.separate_within(signal, off, on);
            }
        }
        // Solve one side of the split, and then correct that solution where it is wrong on the other side.
        self.random.shuffle(&mut sides);
        let [(_, first), (signal, second)] = sides;
        let guess = self.separate(on & first, off & first);
        let (table, care) = (self.builder.table(guess), (on | off) & second);
        let wrong = (table ^ on) & care;
        if wrong == TruthTable::NONE {
            return guess;
        }
        let correction = self.separate_within(signal, wrong, care ^ wrong);
        let answer = self.builder.xor(guess, correction);
        self.need(answer)
    }

    /// Like [`Search::separate`], but the result is also clear wherever `signal` is. `signal` must be set for all of
    /// `on`.
    fn separate_within(&mut self, signal: Signal, on: TruthTable, off: TruthTable) -> Signal {
        let off = off & self.builder.table(signal);
        if off == TruthTable::NONE {
            return signal;
        }
        let rest = self.separate(on, off);
        let answer = self.builder.and(signal, rest);
        self.need(answer)
    }
}
