//! Finding a small circuit for a rule's table.
//!
//! The search starts with wires for some features of a neighbourhood, and asks about one wire after
//! another, as a decision tree would. Each answer leaves fewer squares to tell apart and more that do
//! not matter, until some wire that exists already does the job.

use super::features::{Features, PREDICATES};
use super::gates::{Builder, Gate, Signal};
use crate::rule::TruthTable;
use fastrand::Rng;

/// With more than this, a lookup table is quicker.
pub const MOST_GATES: usize = 110;

/// Empty space must stay empty under the rule. The last gate gives the answer.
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
    // The search is greedy, so it is tried with each shape and without, for longer if there is more to gain.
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
    /// The wires that the circuit is known to need. Any other costs the gates that make it.
    needed: Vec<bool>,
    random: Rng,
}

/// How hard it is to tell this many squares from that many. No split makes it greater.
fn impurity(on: u32, off: u32) -> f32 {
    ((on * off) as f32).sqrt()
}

impl Search {
    fn need(&mut self, signal: Signal) -> Signal {
        self.needed.resize(self.builder.tables.len(), false);
        self.builder.mark(signal.wire, &mut self.needed);
        signal
    }

    /// The wire that does most to part `on` from `off` for the gates that it takes, give or take some luck.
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
                // A new feature is likely to serve again, so this question pays for only a part of it.
                let score = gain / (gates + self.builder.mark(wire, &mut self.needed.clone()) as f32 / 2.0);
                if score > best_score {
                    (best, best_score) = (wire, score);
                }
            }
        }
        self.need(best.into())
    }

    /// A signal that is set for the squares in `on` and clear for those in `off`. Neither is empty.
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
        // Answer for one side, and then correct that answer on the other.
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

    /// As `separate`, but clear wherever `signal` is clear, which is nowhere in `on`.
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
