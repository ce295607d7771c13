//! Noticing that a board has the same cells, in the same place, as at an earlier generation.
//!
//! Only a fingerprint (a 64-bit hash) of each sampled generation is kept. Different cells can have the same
//! fingerprint, so a match is only a suspicion. It is confirmed by running the board for as many generations again,
//! and comparing the cells themselves.

use crate::cells::Bitmap;
use rustc_hash::FxHashMap;

/// Remembers the fingerprints of some or all generations of one run.
#[derive(Clone, Default)]
pub struct RecurrenceFinder {
    /// The latest generation at which each fingerprint was sampled.
    last_seen: FxHashMap<u64, u64>,
}

impl RecurrenceFinder {
    /// Records one generation. Returns a suspected recurrence if an earlier sample had the same fingerprint, and only
    /// then calls `cells` for a copy of the board.
    ///
    /// With `parity_matters`, an odd generation never matches an even one. Set it if the rule may alternate.
    pub fn sample(
        &mut self,
        generation: u64,
        fingerprint: u64,
        parity_matters: bool,
        cells: impl FnOnce() -> Option<Bitmap>,
    ) -> Option<SuspectedRecurrence> {
        let key = fingerprint ^ (generation & u64::from(parity_matters));
        let since = self.last_seen.insert(key, generation)?;
        Some(SuspectedRecurrence { since, span: generation - since, cells: cells()? })
    }

    /// Forgets the samples from before a generation.
    pub fn forget_before(&mut self, generation: u64) {
        self.last_seen.retain(|_, seen| *seen >= generation);
    }

    /// How many fingerprints are remembered.
    pub fn sample_count(&self) -> usize {
        self.last_seen.len()
    }
}

/// Two generations that had the same fingerprint.
#[derive(Clone)]
pub struct SuspectedRecurrence {
    /// The earlier of the two generations.
    pub since: u64,
    /// The number of generations between the two. If the recurrence is real, this is a multiple of the period.
    pub span: u64,
    /// The cells at the later of the two generations.
    cells: Bitmap,
}

impl SuspectedRecurrence {
    /// The generation at which the cells should be the same for a third time.
    pub fn due(&self) -> u64 {
        self.since + 2 * self.span
    }

    /// Whether the recurrence is real, given the board's cells at generation [`Self::due`].
    pub fn is_confirmed_by(&self, cells: &Bitmap) -> bool {
        *cells == self.cells
    }
}
