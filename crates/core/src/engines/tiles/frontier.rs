//! The limit on coordinates.
//!
//! The limit is no wall: tiles are made past it like anywhere else, and a step that puts a cell in
//! one is taken back. There are such tiles only beside cells at the limit, so elsewhere it costs nothing.

use super::{FIRST, Tiles};
use crate::cells::block;

impl Tiles {
    /// As [`Tiles::step_awake`], but stays where it is and returns nothing if a cell would pass the limit.
    pub(super) fn step_or_stay(&mut self) -> Option<u64> {
        let work = self.step_awake();
        if self.beyond.iter().all(|&tile| (block::occupied(self.block(tile)) & *self.inside(tile)).is_empty()) {
            return Some(work);
        }
        // The step left the last generation whole, but overwrote the one before, on which sleep relies.
        (self.parity, self.age) = (self.parity ^ 1, 0);
        for tile in FIRST..self.count() {
            self.awake.iter_mut().for_each(|awake| awake.wake(tile));
        }
        None
    }
}
