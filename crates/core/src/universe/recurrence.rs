//! Finding the period of a board that HashLife cannot run, so that a long step can skip whole cycles.
//!
//! Taking a fingerprint of every generation would slow stepping down, so the board is sampled at random intervals. As
//! in the birthday problem, two samples fall on the same phase of a cycle of p generations after about √p samples.

use crate::cells::Rect;
use crate::engines::{Stepper, copy};
use crate::periodicity::{RecurrenceFinder, SuspectedRecurrence};

/// A run of fewer generations than this is stepped without sampling.
const SHORTEST_SAMPLED_RUN: u64 = 1 << 14;
/// The work of taking the fingerprint of one plane of one block, in rough nanoseconds.
const FINGERPRINT_WORK: u64 = 40;
/// Between two samples, stepping does at least this many times the work of a sample.
const WORK_RATIO: u64 = 128;
/// When there are this many samples they are all forgotten, to bound their memory.
const MOST_SAMPLES: usize = 1 << 14;

/// The search for a universe's period. An edit makes it start again.
#[derive(Clone, Default)]
pub struct Recurrence {
    /// The generations stepped since the last edit.
    age: u64,
    work_until_sample: u64,
    finder: RecurrenceFinder,
    suspected: Option<SuspectedRecurrence>,
    /// An even multiple of the board's period, or `None` until one is confirmed.
    pub period: Option<u64>,
}

impl Recurrence {
    /// The most generations, and the most work, that may be stepped before the next call to [`Self::note`].
    /// `run_length` is the number of generations that the caller wants in all.
    pub fn allowance(&self, run_length: u64) -> (u64, u64) {
        match &self.suspected {
            Some(suspected) => (suspected.due() - self.age, u64::MAX),
            None if self.period.is_some() || run_length < SHORTEST_SAMPLED_RUN => (u64::MAX, u64::MAX),
            None => (u64::MAX, self.work_until_sample.max(1)),
        }
    }

    /// Counts the generations and work that were just stepped. If it is time, it checks a suspected recurrence or
    /// takes a sample. `depth` is the number of planes in a block.
    pub fn note(&mut self, stepper: &dyn Stepper, depth: usize, (generations, work): (u64, u64), run_length: u64) {
        self.age += generations;
        let cells = || copy(stepper, &Rect::SPACE, depth, usize::MAX);
        if let Some(suspected) = self.suspected.take_if(|suspected| suspected.due() == self.age) {
            let is_confirmed = cells().is_some_and(|cells| suspected.is_confirmed_by(&cells));
            self.period = (is_confirmed && suspected.span.is_multiple_of(2)).then_some(suspected.span);
        }
        self.work_until_sample = self.work_until_sample.saturating_sub(work);
        let is_searching = self.suspected.is_none() && self.period.is_none() && run_length >= SHORTEST_SAMPLED_RUN;
        if self.work_until_sample > 0 || !is_searching {
            return;
        }
        if self.finder.sample_count() >= MOST_SAMPLES {
            self.finder = RecurrenceFinder::default();
        }
        self.suspected = self.finder.sample(self.age, stepper.fingerprint(), true, cells);
        let blocks = stepper.count_blocks(&Rect::SPACE, usize::MAX).unwrap_or(0) as u64;
        let least = WORK_RATIO * FINGERPRINT_WORK * depth as u64 * (blocks + 1);
        self.work_until_sample = fastrand::Rng::with_seed(self.age).u64(least..2 * least);
    }
}
