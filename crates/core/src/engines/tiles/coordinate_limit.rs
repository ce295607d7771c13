//! The limit on coordinates.
//!
//! The limit is no wall: tiles are made past it like anywhere else, and a step that puts a cell in
//! one is taken back. There are such tiles only beside cells at the limit, so elsewhere it costs nothing.

use super::{FIRST_TILE, Tiles};
use crate::cells::block;

impl Tiles {
    /// As [`Tiles::step_awake`], but stays where it is and returns nothing if a cell would pass the limit.
    pub(super) fn step_within_limit(&mut self) -> Option<u64> {
        let work = self.step_awake();
        if self.past_limit.iter().all(|&tile| (block::occupied(self.block(tile)) & *self.inside(tile)).is_empty()) {
            return Some(work);
        }
        // The step left the last generation whole, but overwrote the one before, on which sleep relies.
        (self.parity, self.generations_since_edit) = (self.parity ^ 1, 0);
        for tile in FIRST_TILE..self.count() {
            self.awake.iter_mut().for_each(|awake| awake.wake(tile));
        }
        None
    }
}
