//! Reading and changing many cells at once.

use super::Universe;
use super::active_engine::ActiveEngine;
use crate::cells::{Bitmap, Cell, Key, Plane, Rect, block, check_density, soup};
use crate::engines::{copy, stepper_capacity};
use crate::error::{Error, Result};

impl Universe {
    /// Visits each block that has cells in `rect`, with its other cells cleared.
    pub fn for_each_block(&self, rect: &Rect, visit: &mut dyn FnMut(Key, &[Plane])) {
        self.engine.for_each_block(rect, visit);
    }

    /// See [`Engine::for_each_square`](crate::engines::Engine::for_each_square).
    pub fn for_each_square(&self, level: u32, rect: &Rect, visit: &mut dyn FnMut(Cell, u64)) {
        self.engine.for_each_square(level, rect, visit);
    }

    /// How many blocks the stepper has allocated, which may include empty ones, or `None` if the pattern is on
    /// HashLife.
    pub fn stepper_blocks(&self) -> Option<usize> {
        if let ActiveEngine::Stepping(stepper) = &self.engine {
            stepper.count_blocks(&Rect::WORLD, usize::MAX)
        } else {
            None
        }
    }

    /// Whether every cell is in state 0.
    pub fn is_empty(&self) -> bool {
        self.bounds().is_none()
    }

    /// Copies the cells in `rect`. It fails if a tree would unfold into more blocks than the memory limit allows.
    pub fn copy(&self, rect: &Rect) -> Result<Bitmap> {
        let most = stepper_capacity(&self.rule, self.memory_limit);
        copy(&*self.engine, rect, self.rule.depth(), most).ok_or(self.out_of_memory())
    }

    /// Writes the cells of `cells` that are not in state 0 over the pattern. Those off the board are left out.
    pub fn overlay(&mut self, cells: &Bitmap) -> Result<()> {
        self.change_blocks(cells, |target, block| {
            block::retain(target, !block::occupied(block));
            target.iter_mut().zip(block).for_each(|(target, &plane)| *target = *target | plane);
        })
    }

    /// Clears every cell that is not in state 0 in `cells`.
    pub fn erase(&mut self, cells: &Bitmap) -> Result<()> {
        self.change_blocks(cells, |target, block| block::retain(target, !block::occupied(block)))
    }

    /// Replaces the cells of `rect` with a random soup. It fails, and changes nothing, if `rect` is partly off the board.
    pub fn fill(&mut self, rect: &Rect, density: f64, seed: u64) -> Result<()> {
        if rect.width() <= 0 || rect.height() <= 0 {
            return check_density(density);
        }
        self.check_on_board(rect)?;
        let cells = soup(rect, density, seed, self.rule.depth())?;
        self.check_memory_for(cells.keys())?;
        for (key, block) in cells.blocks() {
            self.engine.edit(key, &mut |target| {
                block::retain(target, !Plane::covering(key, rect));
                target[0] = target[0] | block[0];
            });
        }
        Ok(())
    }

    /// Fails unless all of `rect` is on the board.
    pub fn check_on_board(&self, rect: &Rect) -> Result<()> {
        [rect.origin(), rect.end()].into_iter().try_for_each(|cell| self.check_place(cell))
    }

    fn change_blocks(&mut self, cells: &Bitmap, change: fn(&mut [Plane], &[Plane])) -> Result<()> {
        let board = self.rule.topology.rect();
        self.check_memory_for(cells.keys())?;
        for (key, block) in cells.blocks().filter(|(key, _)| key.rect().intersection(&board).is_some()) {
            self.engine.edit(key, &mut |target| change(target, block));
        }
        Ok(())
    }

    /// Fails unless these blocks can be edited within the memory limit.
    pub(super) fn check_memory_for(&mut self, keys: &[Key]) -> Result<()> {
        if self.engine.can_edit(keys, self.memory_limit) { Ok(()) } else { Err(self.out_of_memory()) }
    }

    pub(super) fn out_of_memory(&self) -> Error {
        Error::Memory { limit: self.memory_limit }
    }
}
