//! Stopping a pattern at the limit on coordinates.
//!
//! Tiles are created past the limit as they are anywhere else, and a step that puts a cell in one is undone. Such tiles
//! exist only beside cells that are at the limit, so the check costs other patterns nothing.

use super::{FIRST_TILE, Tiles};
use crate::cells::block;

impl Tiles {
    /// Like [`Tiles::step_awake`], but returns `None` and stays at this generation if a cell would pass the limit.
    pub(super) fn step_within_limit(&mut self) -> Option<u64> {
        let work = self.step_awake();
        if self.past_limit.iter().all(|&tile| (block::occupied(self.block(tile)) & *self.inside(tile)).is_empty()) {
            return Some(work);
        }
        // The step left the current generation intact, but overwrote the one before it. Sleeping relies on that one, so
        // every tile must wake.
        (self.parity, self.generations_since_edit) = (self.parity ^ 1, 0);
        for tile in FIRST_TILE..self.count() {
            self.awake.iter_mut().for_each(|awake| awake.wake(tile));
        }
        None
    }
}
