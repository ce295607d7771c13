//! Moving and turning cells: those of the selection, or those of the floating stamp.

use super::piece::{Piece, Turn};
use super::select::Selection;
use super::{Instant, Workbench};
use lifeboard_core::cells::Bitmap;
use lifeboard_core::error::Result;
use lifeboard_core::universe::Universe;
use std::rc::Rc;

/// Selected cells that have been moved. They are on the board all the while, and what they cover
/// comes back when they move on, so that passing over other cells harms nothing.
#[derive(Clone)]
pub(super) struct Carried {
    piece: Piece,
    covered: Rc<Bitmap>,
    /// The board's instant after the move. At any other, the cells have been put down.
    pub at: Instant,
}

impl Workbench {
    /// The selection, which carries nothing if the board has changed since it was moved.
    pub(super) fn current_selection(&self) -> Option<Selection> {
        let mut selection = self.selection.clone()?;
        selection.carried.take_if(|carried| carried.at != self.instant());
        Some(selection)
    }

    pub fn turn(&mut self, turn: Turn) -> Result<()> {
        let grid = self.board.universe.rule().grid();
        self.stamp.iter_mut().for_each(|stamp| stamp.past.clear());
        self.rearrange(|piece| piece.turn(turn, grid))
    }

    /// Moves or turns the stamp, or else the selected cells.
    pub(super) fn rearrange(&mut self, alter: impl FnOnce(&mut Piece)) -> Result<()> {
        self.board.changed = true;
        if let Some(stamp) = &mut self.stamp {
            alter(&mut stamp.piece);
            return Ok(());
        }
        let Some(selection) = self.current_selection() else { return Ok(()) };
        let rect = selection.rect();
        let (mut piece, covered) = match selection.carried {
            Some(carried) => (carried.piece, Some(carried.covered)),
            None => (Piece::new(rect, &self.board.universe.copy(&rect)?, self.board.universe.rule()), None),
        };
        let lifted = piece.cells();
        alter(&mut piece);
        let covered = self.put_down(&piece, |universe| {
            universe.erase(&lifted)?;
            covered.map_or(Ok(()), |covered| universe.overlay(&covered))
        })?;
        let mut selection = Selection::new(piece.rect.origin(), piece.rect.end());
        selection.carried = Some(Carried { piece, covered: Rc::new(covered), at: self.instant() });
        self.selection = Some(selection);
        Ok(())
    }

    /// As one change: does `first`, then lays a piece on the board. Returns what was under it.
    fn put_down(&mut self, piece: &Piece, first: impl FnOnce(&mut Universe) -> Result<()>) -> Result<Bitmap> {
        let (cells, mut covered) = (piece.cells(), Bitmap::new(piece.depth()));
        self.change(|board| {
            board.edit(|universe| {
                first(universe)?;
                covered = universe.copy(&piece.rect)?;
                universe.overlay(&cells)
            })
        })?;
        self.warn_of_edge(piece);
        Ok(covered)
    }

    pub(super) fn warn_of_edge(&mut self, piece: &Piece) {
        if piece.cells().bounds().is_some_and(|bounds| !self.board.universe.rule().topology.rect().encloses(&bounds)) {
            self.board.notify("The cells beyond the edge of the board were left out.");
        }
    }
}
