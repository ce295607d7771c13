//! Noticing that a board has entered a cycle, where HashLife cannot.
//!
//! Now and then, at uneven gaps, the cells' fingerprint is noted. Two samples fall on the same phase of a cycle of p
//! generations after about the square root of p of them, as two birthdays do, and their distance is a multiple of p.
//! That is only a hint, until the very cells are seen to come back after as long again.

use crate::cells::{Bitmap, Rect};
use crate::engines::{Stepper, copy};
use rustc_hash::FxHashMap;

/// A shorter run is simply stepped.
const LEAST_OUTLOOK: u64 = 1 << 14;
/// The work of one block's fingerprint, and how many times all of that must be done in steps before the next.
const PRINT_WORK: u64 = 40;
const PATIENCE: u64 = 128;
const MOST_SAMPLES: usize = 1 << 14;

#[derive(Clone, Default)]
pub struct Recurrence {
    /// The generations stepped since the last edit.
    age: u64,
    /// The work that is still to be done before the next sample.
    wait: u64,
    samples: FxHashMap<u64, u64>,
    /// The cells at one age, and how much later they are thought to come back.
    guess: Option<(Bitmap, u64, u64)>,
    /// An even multiple of the period.
    pub period: Option<u64>,
}

impl Recurrence {
    /// The most generations and work before it wants to be told of them.
    pub fn allowance(&self, outlook: u64) -> (u64, u64) {
        match &self.guess {
            Some((_, since, span)) => (since + span - self.age, u64::MAX),
            None if self.period.is_some() || outlook < LEAST_OUTLOOK => (u64::MAX, u64::MAX),
            None => (u64::MAX, self.wait.max(1)),
        }
    }

    pub fn note(&mut self, stepper: &dyn Stepper, depth: usize, (generations, work): (u64, u64), outlook: u64) {
        self.age += generations;
        let cells = || copy(stepper, &Rect::SPACE, depth, usize::MAX);
        if let Some((then, _, span)) = self.guess.take_if(|(_, since, span)| *since + *span == self.age) {
            self.period = cells().is_some_and(|now| now == then).then_some(span).filter(|span| span.is_multiple_of(2));
        }
        self.wait = self.wait.saturating_sub(work);
        if self.wait > 0 || self.guess.is_some() || self.period.is_some() || outlook < LEAST_OUTLOOK {
            return;
        }
        if self.samples.len() >= MOST_SAMPLES {
            self.samples.clear();
        }
        // Odd generations may be stepped otherwise than even ones.
        if let Some(before) = self.samples.insert(stepper.fingerprint() ^ (self.age % 2), self.age) {
            self.guess = cells().map(|cells| (cells, self.age, self.age - before));
        }
        let blocks = stepper.count_blocks(&Rect::SPACE, usize::MAX).unwrap_or(0) as u64;
        let least = PATIENCE * PRINT_WORK * depth as u64 * (blocks + 1);
        self.wait = fastrand::Rng::with_seed(self.age).u64(least..2 * least);
    }
}
