//! A pattern that floats over the board until it is placed. It is always placed where it is shown.

use super::Workbench;
use super::piece::Piece;
use lifeboard_core::cells::Cell;
use lifeboard_core::error::Result;
use lifeboard_core::universe::Universe;
use lifeboard_core::view::Pixel;
use lifeboard_formats::write::rle;

/// The milliseconds for which the pointer must stop, for the stamp to have been left there.
const DWELL: f64 = 300.0;

const MOST_RECENT: usize = 6;
/// A stamp of more cells than this is not kept at hand.
const LARGEST_RECENT: u64 = 10_000;

/// How a stamp's cells are laid over the board's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Blend {
    #[default]
    Or,
    /// Where both have a cell, neither is left.
    Xor,
    /// Its empty cells are put down too.
    Copy,
}

#[derive(Clone)]
pub(super) struct Stamp {
    pub piece: Piece,
    pub blend: Blend,
    /// What it was before each advance, with its corner counted from the next one's.
    pub past: Vec<Piece>,
    /// Where it has been found to do what was asked, and which of those was last shown.
    pub finds: (Vec<Piece>, usize),
    /// Where it goes back to when the pointer leaves the board, since the way to a button is no move.
    rest: Cell,
    moved_at: f64,
    /// Once a key has moved it, it follows the pointer no more. This is where the pointer then was, if anywhere.
    pinned: Option<Option<Pixel>>,
}

impl Stamp {
    pub fn new(piece: Piece, now: f64) -> Self {
        Self {
            rest: piece.rect.centre(),
            piece,
            blend: Blend::Or,
            past: Vec::new(),
            finds: (Vec::new(), 0),
            moved_at: now,
            pinned: None,
        }
    }

    /// The pointer is over another cell, or has left.
    pub fn follow(&mut self, cell: Option<Cell>, now: f64) {
        if self.pinned.is_none() {
            if now - std::mem::replace(&mut self.moved_at, now) >= DWELL {
                self.settle();
            }
            self.piece.centre_on(cell.unwrap_or(self.rest));
        }
    }

    pub fn settle(&mut self) {
        self.rest = self.piece.rect.centre();
    }

    pub fn pin(&mut self, pointer: Option<Pixel>) {
        self.pinned = Some(pointer);
    }

    /// The rule may have changed, by hand or along the timeline, since it was picked up.
    pub fn lay_on(&self, universe: &mut Universe) -> Result<()> {
        let cells = self.piece.under(universe.rule()).cells();
        let under = universe.copy(&self.piece.rect)?;
        match self.blend {
            Blend::Or => universe.overlay(&cells),
            Blend::Xor => universe.erase(&cells).and_then(|()| universe.overlay(&cells.without(&under))),
            Blend::Copy => universe.erase(&under).and_then(|()| universe.overlay(&cells)),
        }
    }
}

impl Workbench {
    pub fn has_stamp(&self) -> bool {
        self.stamp.is_some()
    }

    /// Takes hold of the stamp, and tells whether a click is to place it. One that is aimed away from a pinned
    /// stamp only fetches it.
    pub(super) fn grab_stamp(&mut self, at: Pixel, cell: Cell) -> bool {
        let Some(stamp) = &mut self.stamp else { return false };
        let is_aimed = stamp
            .pinned
            .map(|then| stamp.piece.rect.contains(cell) || then.is_some_and(|then| self.board.is_near(then, at)));
        if is_aimed != Some(true) {
            stamp.piece.centre_on(cell);
        }
        is_aimed != Some(false)
    }

    pub(super) fn place_stamp(&mut self) -> Result<()> {
        let Some(stamp) = &self.stamp else { return Ok(()) };
        let (placed, piece) = (stamp.clone(), stamp.piece.clone());
        self.change(|board| board.edit(|universe| placed.lay_on(universe)))?;
        self.warn_of_edge(&piece);
        if piece.cells().population() <= LARGEST_RECENT {
            self.recent_stamps.retain(|known| !known.looks_like(&piece));
            self.recent_stamps.insert(0, piece);
            self.recent_stamps.truncate(MOST_RECENT);
        }
        self.deselect();
        Ok(())
    }

    pub fn blend(&self) -> Option<Blend> {
        self.stamp.as_ref().map(|stamp| stamp.blend)
    }

    pub fn set_blend(&mut self, blend: Blend) {
        self.stamp.iter_mut().for_each(|stamp| stamp.blend = blend);
        self.board.changed = true;
    }

    /// As RLE.
    pub fn recent_stamps(&self) -> Result<Vec<String>> {
        self.recent_stamps.iter().map(|piece| rle::encode(&piece.cells(), &piece.rule().unbounded())).collect()
    }
}
