//! Reading and changing many cells at once.

use super::Universe;
use super::engine::{Engine, most_tiles};
use crate::cells::{Bitmap, Cell, Key, Plane, Rect, block};
use crate::error::{Error, Result};

impl Universe {
    /// Visits each block that has cells in `rect`, with its other cells cleared.
    pub(crate) fn for_each_block(&self, rect: &Rect, visit: &mut dyn FnMut(Key, &[Plane])) {
        self.engine.for_each_block(rect, visit);
    }

    /// Visits a corner and the population of squares in `rect`, each within one aligned square of
    /// side 2^`level`, which is at least a block.
    pub(crate) fn for_each_square(&self, level: u32, rect: &Rect, visit: &mut dyn FnMut(Cell, u64)) {
        match &self.engine {
            Engine::Tree(tree) => tree.for_each_square(level, rect, visit),
            Engine::Tiles(tiles) => {
                tiles.for_each_block(rect, &mut |key, block| {
                    visit(key.origin(), block::occupied(block).population().into())
                });
            }
        }
    }

    /// How many tiles there are, if the pattern is on tiles.
    pub(crate) fn tile_count(&self) -> Option<usize> {
        if let Engine::Tiles(tiles) = &self.engine { Some(tiles.count()) } else { None }
    }

    pub(crate) fn copy(&self, rect: &Rect) -> Result<Bitmap> {
        let most = most_tiles(&self.rule, self.memory_limit);
        self.engine.copy(rect, self.rule.depth(), most).ok_or(self.out_of_memory())
    }

    /// Puts `cells` on top of what is there. Those off the board are left out.
    pub(crate) fn overlay(&mut self, cells: &Bitmap) -> Result<()> {
        self.change_blocks(cells, |target, block| {
            block::retain(target, !block::occupied(block));
            target.iter_mut().zip(block).for_each(|(target, &plane)| *target = *target | plane);
        })
    }

    /// Clears every cell that is not in state 0 in `cells`.
    pub(crate) fn erase(&mut self, cells: &Bitmap) -> Result<()> {
        self.change_blocks(cells, |target, block| block::retain(target, !block::occupied(block)))
    }

    fn change_blocks(&mut self, cells: &Bitmap, change: fn(&mut [Plane], &[Plane])) -> Result<()> {
        let board = self.rule.topology.rect();
        self.make_room(cells.block_count())?;
        for (key, block) in cells.blocks().filter(|(key, _)| key.rect().intersection(&board).is_some()) {
            self.engine.edit(key, &mut |target| change(target, block));
        }
        Ok(())
    }

    /// Fails unless this many more blocks can be edited within the memory limit.
    pub(super) fn make_room(&mut self, blocks: usize) -> Result<()> {
        let (memory, most) = (self.memory_limit, most_tiles(&self.rule, self.memory_limit));
        // An eighth over the limit is allowed, so that a pattern stopped by it can still be cut back.
        let fits = match &mut self.engine {
            Engine::Tiles(tiles) => tiles.count() + blocks <= most + most / 8,
            Engine::Tree(tree) => {
                if tree.bytes() > memory + memory / 8 {
                    tree.abandon_jump();
                    tree.collect(memory / 2);
                }
                tree.bytes() <= memory + memory / 8 && blocks <= most
            }
        };
        if fits { Ok(()) } else { Err(self.out_of_memory()) }
    }

    pub(super) fn out_of_memory(&self) -> Error {
        Error::Memory { limit: self.memory_limit }
    }
}
