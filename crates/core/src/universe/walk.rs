//! Iterating over every cell of a universe, a block at a time.

use super::Universe;
use crate::cells::{Bitmap, Cell, Coord, Rect, block};
use crate::engines::copy;

/// The most blocks that are copied out of a tree at once.
const BLOCKS_AT_ONCE: usize = 1024;

impl Universe {
    /// The column, row and state of every cell that is not in state 0, in no particular order.
    /// However many there are, they are found as they are asked for.
    pub fn cells(&self) -> impl Iterator<Item = (Coord, Coord, u8)> {
        let mut walk = Walk::default();
        std::iter::from_fn(move || walk.next_block(self)).flatten().map(|(Cell { x, y }, state)| (x, y, state))
    }
}

/// A cursor over all the cells of a universe. It does not borrow the universe, so it can be kept between calls.
#[derive(Default)]
pub struct Walk {
    /// The rectangles that are still to be visited, or `None` before the first call.
    pending: Option<Vec<Rect>>,
    /// The cells of the current rectangle, and how many of their blocks have been returned.
    part: Option<(Bitmap, usize)>,
}

impl Walk {
    /// The positions and states of the cells in the next block, or `None` after the last.
    pub fn next_block(&mut self, universe: &Universe) -> Option<Vec<(Cell, u8)>> {
        loop {
            if let Some((cells, given)) = &mut self.part
                && let Some(&key) = cells.keys().get(*given)
            {
                *given += 1;
                return cells.block(key).map(|block| block::cells(key, block).collect());
            }
            let pending = self.pending.get_or_insert_with(|| universe.bounds().into_iter().collect());
            let rect = pending.pop()?;
            self.part = copy(&*universe.engine, &rect, universe.rule.depth(), BLOCKS_AT_ONCE).map(|cells| (cells, 0));
            let Cell { x, y } = rect.centre();
            match self.part {
                Some(_) => {}
                None if rect.width() > rect.height() => {
                    pending.extend([Rect { left: x, ..rect }, Rect { right: x - 1, ..rect }])
                }
                None => pending.extend([Rect { top: y, ..rect }, Rect { bottom: y - 1, ..rect }]),
            }
        }
    }
}
