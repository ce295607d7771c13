//! Taking a stamp or the selected cells through time by themselves, while the board stands still.

use super::Workbench;
use super::piece::Piece;
use lifeboard_analysis::cycle_of;
use lifeboard_core::cells::{Cell, Cells, Rect};
use lifeboard_core::error::{Error, Result};
use lifeboard_core::universe::Snapshot;

/// How many advances of a stamp that never repeats can be taken back.
const MOST_REWINDS: usize = 1000;

impl Workbench {
    /// What a piece becomes on the open plane, if anything is left of it.
    pub(super) fn evolved(&self, piece: &Piece, generations: u32) -> Result<Option<Piece>> {
        let (rule, generation) = (self.board.universe.rule().unbounded(), self.board.universe.generation().clone());
        let cells = Cells::Blocks(piece.under(&rule).cells());
        let mut alone = self.revive(&Snapshot { rule: rule.clone(), generation, cells })?;
        alone.step(generations)?;
        let cells = alone.copy(&Rect::WORLD)?;
        Ok(cells.bounds().map(|bounds| Piece::new(bounds, &cells, &rule)))
    }

    /// The period of a piece, and how far it moves in one.
    pub(super) fn cycle_of(&self, piece: &Piece) -> Result<Option<(u32, Cell)>> {
        let (universe, rule) = (&self.board.universe, self.board.universe.rule().unbounded());
        cycle_of(&rule, piece.under(&rule).cells(), universe.generation().bit(0), universe.memory_limit())
    }

    /// Moves the stamp, or else the selected cells, on by a generation.
    pub fn advance(&mut self) -> Result<()> {
        self.check_steady()?;
        let Some(mut before) = self.stamp.as_ref().map(|stamp| stamp.piece.clone()) else {
            return self.advance_selection();
        };
        let after =
            self.evolved(&before, 1)?.ok_or(Error::Limit("The stamp dies out in the next generation".to_owned()))?;
        before.shift(-after.rect.left, -after.rect.top);
        if let Some(stamp) = &mut self.stamp {
            stamp.past.drain(..stamp.past.len().saturating_sub(MOST_REWINDS));
            stamp.past.push(before);
        }
        self.rearrange(|piece| *piece = after)
    }

    /// Takes the stamp back by a generation, as far as it has been advanced or, if it is periodic, without end.
    pub fn rewind_stamp(&mut self) -> Result<()> {
        self.check_steady()?;
        let Some(stamp) = &mut self.stamp else { return Ok(()) };
        let now = stamp.piece.clone();
        let (mut before, by) = match stamp.past.pop() {
            Some(before) => (before, now.rect.origin()),
            None => {
                let no_past = || Error::Limit("This stamp does not repeat, so it has no earlier phase".to_owned());
                let (period, by) = self.cycle_of(&now)?.ok_or_else(no_past)?;
                (self.evolved(&now, period - 1)?.ok_or_else(no_past)?, Cell::new(-by.x, -by.y))
            }
        };
        before.shift(by.x, by.y);
        self.rearrange(|piece| *piece = before)
    }

    fn check_steady(&self) -> Result<()> {
        let why = "Under this rule odd and even generations differ, so a part cannot be out of step with the rest";
        if self.board.universe.rule().alternates() { Err(Error::Limit(why.to_owned())) } else { Ok(()) }
    }

    fn advance_selection(&mut self) -> Result<()> {
        let Some(rect) = self.selected_area() else { return Ok(()) };
        let (rule, before) = (self.board.universe.rule().clone(), self.board.universe.copy(&rect)?);
        let after = self.evolved(&Piece::new(rect, &before, &rule), 1)?;
        self.change(|board| {
            board.edit(|universe| {
                universe.erase(&before)?;
                after.as_ref().map_or(Ok(()), |after| universe.overlay(&after.cells()))
            })
        })?;
        let grown = after.map_or(rect, |after| rect.union(after.rect));
        self.select(grown.origin(), grown.end());
        Ok(())
    }
}
