//! A selected rectangle, and the edits that can be made to its cells.

use super::Piece;
use crate::Outcome;
use crate::document::Document;
use crate::facts::Notice;
use lifeboard_core::cells::{Bitmap, Cell, Cells, Rect};
use lifeboard_core::error::Result;
use lifeboard_core::playback::{Instant, Run};
use lifeboard_core::universe::Snapshot;
use num_bigint::BigUint;
use std::rc::Rc;

/// The cells of a selection with more blocks than this are not counted.
const MOST_COUNTED_BLOCKS: usize = 1 << 16;

/// Selected cells that have been moved or turned. They are on the board all the while, and what they cover comes back
/// when they move on, so that passing over other cells harms nothing.
#[derive(Clone)]
struct Carried {
    piece: Piece,
    covered: Rc<Bitmap>,
    /// The board's instant after the move. At any other, the cells have been put down.
    at: Instant,
}

#[derive(Clone)]
pub struct Selection {
    anchor: Cell,
    /// The corner that stretching moves.
    end: Cell,
    carried: Option<Carried>,
}

/// The nearest cell that is on the board.
pub fn on_board(cell: Cell, run: &Run) -> Cell {
    let board = run.rule().topology.rect();
    Cell::new(cell.x.clamp(board.left, board.right), cell.y.clamp(board.top, board.bottom))
}

impl Selection {
    pub fn new(anchor: Cell, end: Cell, run: &Run) -> Self {
        Self { anchor: on_board(anchor, run), end: on_board(end, run), carried: None }
    }

    pub fn around(rect: Rect, run: &Run) -> Self {
        Self::new(rect.origin(), rect.end(), run)
    }

    pub fn rect(&self) -> Rect {
        Rect::spanning(self.anchor, self.end)
    }

    pub fn end(&self) -> Cell {
        self.end
    }

    pub fn stretch_to(&mut self, end: Cell, run: &Run) {
        *self = Self::new(self.anchor, end, run);
    }

    /// The selected cells, if they have been moved or turned. Other cells in the rectangle are then not selected.
    pub fn carried(&self, run: &Run) -> Option<&Piece> {
        self.carried.as_ref().filter(|carried| carried.at == run.instant()).map(|carried| &carried.piece)
    }

    /// A copy that stands for the run as it is now, and can be [`Self::resumed`] when undo has put the run back so.
    pub fn suspended(&self, run: &Run) -> Self {
        Self { carried: self.carried(run).and(self.carried.clone()), ..*self }
    }

    pub fn resumed(&self, run: &Run) -> Self {
        Self { carried: self.carried.clone().map(|carried| Carried { at: run.instant(), ..carried }), ..*self }
    }

    /// The selected cells.
    pub fn piece(&self, run: &Run) -> Result<Piece> {
        match self.carried(run) {
            Some(piece) => Ok(piece.clone()),
            None => Ok(Piece::new(self.rect(), &run.universe().copy(&self.rect())?, run.rule())),
        }
    }

    /// The number of live cells that are selected, unless they are a vast part of a larger pattern.
    pub fn population(&self, run: &Run) -> Option<BigUint> {
        let (rect, universe, mut count) = (self.rect(), run.universe(), 0_u64);
        let mut add = |_, block: &_| count += u64::from(run.rule().counted(block).population());
        match self.carried(run) {
            Some(piece) => piece.cells().blocks().for_each(|(key, block)| add(key, block)),
            None if rect.key_count() <= MOST_COUNTED_BLOCKS => universe.for_each_block(&rect, &mut add),
            None => {
                return universe.bounds().is_none_or(|bounds| rect.encloses(&bounds)).then(|| universe.population());
            }
        }
        Some(count.into())
    }

    pub fn shrink(&mut self, run: &Run) -> Result<()> {
        let piece = self.piece(run)?;
        if let Some(bounds) = piece.cells().bounds() {
            let shrunk = Piece::new(bounds, &piece.cells(), piece.rule());
            let carried = self.suspended(run).carried.map(|carried| Carried { piece: shrunk, ..carried });
            *self = Self { anchor: bounds.origin(), end: bounds.end(), carried };
        }
        Ok(())
    }

    /// Takes the selected cells off the board, and puts down what `change` makes of them.
    pub fn change(&mut self, document: &mut Document, change: impl FnOnce(&mut Piece)) -> Outcome {
        let mut piece = self.piece(document.run())?;
        let (lifted, uncovered) =
            (piece.cells(), self.suspended(document.run()).carried.map(|carried| carried.covered));
        change(&mut piece);
        let mut covered = Bitmap::new(lifted.depth());
        document.edit_cells(|universe| {
            universe.erase(&lifted)?;
            uncovered.map_or(Ok(()), |uncovered| universe.overlay(&uncovered))?;
            covered = universe.copy(&piece.rect)?;
            universe.overlay(&piece.cells())
        })?;
        let (notice, rect) = (piece.edge_notice(document.run()), piece.rect);
        let carried = Carried { piece, covered: Rc::new(covered), at: document.run().instant() };
        *self = Self { anchor: rect.origin(), end: rect.end(), carried: Some(carried) };
        Ok(notice)
    }

    /// Replaces the selected cells. The rectangle grows to hold the new ones.
    pub fn replace(&mut self, document: &mut Document, cells: &Bitmap) -> Outcome {
        let rect = cells.bounds().map_or(self.rect(), |bounds| bounds.union(self.rect()));
        let new = Piece::new(rect, cells, document.run().rule());
        self.change(document, |piece| *piece = new)
    }

    pub fn clear(&mut self, document: &mut Document) -> Outcome {
        if self.piece(document.run())?.cells().bounds().is_none() {
            return Ok(None);
        }
        self.replace(document, &Bitmap::new(document.run().rule().depth()))
    }

    /// Clears every cell of the board that is not selected.
    pub fn clear_outside(&mut self, document: &mut Document) -> Outcome {
        let (run, kept) = (document.run(), self.piece(document.run())?.cells());
        if run.universe().bounds().is_some_and(|bounds| !self.rect().encloses(&bounds)) || self.carried(run).is_some() {
            let empty = Snapshot {
                rule: run.rule().clone(),
                generation: run.generation().clone(),
                cells: Cells::Blocks(Bitmap::new(kept.depth())),
            };
            document.edit_cells(|universe| universe.restore(&empty).and_then(|()| universe.overlay(&kept)))?;
        }
        Ok(None)
    }

    pub fn later_phase(&mut self, document: &mut Document) -> Outcome {
        match self.piece(document.run())?.evolved(document.run(), 1)? {
            Some(later) => self.replace(document, &later.cells()),
            None => self.clear(document),
        }
    }

    pub fn rewind(&mut self, generations: u32, document: &mut Document) -> Outcome {
        match self.piece(document.run())?.rewound(document.run(), generations)? {
            Some(earlier) => self.replace(document, &earlier.cells()),
            None => Ok(Some(Notice::NoEarlierPhase)),
        }
    }
}
