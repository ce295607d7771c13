//! A pattern that floats over the board until it is placed. It is always placed where and as it is shown.

use super::Piece;
use crate::Outcome;
use crate::command::{Blend, Turn};
use crate::facts::Notice;
use lifeboard_core::cells::{Cell, Coord};
use lifeboard_core::error::Result;
use lifeboard_core::playback::Run;
use lifeboard_core::rule::Grid;
use lifeboard_core::universe::Universe;
use lifeboard_core::view::{Camera, Pixel};
use lifeboard_formats::image::photograph::Photograph;
use std::rc::Rc;

/// The milliseconds for which the mouse must stop, for the stamp to count as left there.
const DWELL: f64 = 300.0;
/// How many later phases of a stamp that never repeats can be taken back.
const MOST_EARLIER_PHASES: usize = 1000;

/// A pinned stamp stays where it is while the mouse moves.
#[derive(Clone, Copy)]
struct Pin {
    /// Where the mouse was when a key moved the stamp. A click there is still aimed at the stamp.
    mouse: Option<Pixel>,
}

#[derive(Clone)]
pub struct Stamp {
    piece: Piece,
    /// The name of its pattern, or an empty text.
    pub name: String,
    pub blend: Blend,
    /// What it was before each step to a later phase, with its corner counted from the next one's.
    earlier_phases: Vec<Piece>,
    /// Where it goes back to when the mouse leaves the board, since the way to a button is not meant as a move.
    resting_place: Cell,
    moved_at: f64,
    pin: Option<Pin>,
    /// The photograph that it was dithered from, and the piece that this made.
    source: Option<(Rc<Photograph>, Box<Piece>)>,
}

impl Stamp {
    pub fn new(piece: Piece, now: f64) -> Self {
        let resting_place = piece.rect.centre();
        Self {
            piece,
            name: String::new(),
            blend: Blend::Or,
            earlier_phases: Vec::new(),
            resting_place,
            moved_at: now,
            pin: None,
            source: None,
        }
    }

    pub fn piece(&self) -> &Piece {
        &self.piece
    }

    pub fn is_pinned(&self) -> bool {
        self.pin.is_some()
    }

    pub fn pin(&mut self, mouse: Option<Pixel>) {
        self.pin = Some(Pin { mouse });
    }

    pub fn toggle_pin(&mut self) {
        self.pin = self.pin.xor(Some(Pin { mouse: None }));
        self.rest();
    }

    /// Follows the mouse to another cell, or goes back to its resting place if the mouse has left the board.
    pub fn follow(&mut self, cell: Option<Cell>, now: f64) {
        if self.pin.is_none() {
            if now - std::mem::replace(&mut self.moved_at, now) >= DWELL {
                self.rest();
            }
            self.piece.centre_on(cell.unwrap_or(self.resting_place));
        }
    }

    /// Makes its present place its resting place.
    pub fn rest(&mut self) {
        self.resting_place = self.piece.rect.centre();
    }

    /// Takes hold of the stamp, and returns whether a click is to place it. A press that is aimed away from a pinned
    /// stamp only fetches it.
    pub fn grab(&mut self, at: Pixel, camera: &Camera) -> bool {
        let cell = camera.layout().cell_at(at);
        let is_at_mouse = |pin: Pin| pin.mouse.is_some_and(|mouse| camera.is_click(mouse, at));
        let is_aimed = self.pin.map(|pin| self.piece.rect.contains(cell) || is_at_mouse(pin));
        if is_aimed != Some(true) {
            self.piece.centre_on(cell);
        }
        is_aimed != Some(false)
    }

    pub fn shift(&mut self, dx: Coord, dy: Coord) {
        self.piece.shift(dx, dy);
    }

    pub fn turn(&mut self, turn: Turn, grid: Grid) {
        self.earlier_phases.clear();
        self.piece.turn(turn, grid);
    }

    /// Becomes another piece, in that piece's place, and is pinned there.
    pub fn become_piece(&mut self, piece: Piece) {
        (self.piece, self.earlier_phases) = (piece, Vec::new());
        self.pin(None);
    }

    pub fn become_photograph(&mut self, piece: Piece, photograph: Rc<Photograph>) {
        self.source = Some((photograph, Box::new(piece.clone())));
        self.become_piece(piece);
    }

    /// The photograph that the stamp shows, unless it has been turned or stepped since.
    pub fn photograph(&self) -> Option<&Rc<Photograph>> {
        self.source.as_ref().filter(|(_, piece)| piece.shares_cells_with(&self.piece)).map(|(photograph, _)| photograph)
    }

    pub fn later_phase(&mut self, run: &Run) -> Outcome {
        let Some(later) = self.piece.evolved(run, 1)? else { return Ok(Some(Notice::StampWouldDie)) };
        let mut earlier = std::mem::replace(&mut self.piece, later);
        earlier.shift(-self.piece.rect.left, -self.piece.rect.top);
        self.earlier_phases.drain(..self.earlier_phases.len().saturating_sub(MOST_EARLIER_PHASES));
        self.earlier_phases.push(earlier);
        Ok(None)
    }

    /// Goes back through the phases that it has been taken forward by, and beyond those if its objects repeat.
    pub fn rewind(&mut self, generations: u32, run: &Run) -> Outcome {
        let (mut piece, undone) = (self.piece.clone(), self.earlier_phases.len().min(generations as usize));
        for earlier in self.earlier_phases.iter().rev().take(undone) {
            let corner = std::mem::replace(&mut piece, earlier.clone()).rect.origin();
            piece.shift(corner.x, corner.y);
        }
        let left = generations - undone as u32;
        let Some(piece) = (if left > 0 { piece.rewound(run, left)? } else { Some(piece) }) else {
            return Ok(Some(Notice::NoEarlierPhase));
        };
        self.earlier_phases.truncate(self.earlier_phases.len() - undone);
        self.piece = piece;
        Ok(None)
    }

    /// Lays its cells on a universe, in that universe's states. The rule may have changed since it was picked up.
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
