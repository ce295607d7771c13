//! A press of the pointer, from when it comes down until it is lifted. The mode decides what it does.

use super::handles::Handle;
use super::{Mode, Selection};
use crate::Outcome;
use crate::document::{Document, labels};
use lifeboard_core::cells::Cell;
use lifeboard_core::playback::Gesture;
use lifeboard_core::view::Pixel;

pub enum DragKind {
    /// Draws, erases or pans.
    Gesture(Gesture),
    /// Selects the rectangle from the cell that was pressed.
    Select,
    MoveSelection,
    /// `places` tells whether a mouse's click puts the stamp down.
    MoveStamp {
        places: bool,
    },
    MoveLabel(Handle),
}

pub struct Drag {
    pub kind: DragKind,
    from: Pixel,
    /// The cell that was pressed or, for a drag that moves something, the cell that it has last been moved to.
    cell: Cell,
    /// Whether the pointer has gone too far for a click.
    has_strayed: bool,
}

impl Drag {
    pub fn new(kind: DragKind, from: Pixel, cell: Cell) -> Self {
        Self { kind, from, cell, has_strayed: false }
    }

    pub fn has_strayed(&self) -> bool {
        self.has_strayed
    }

    /// Whether the board waits until the pointer is lifted.
    pub fn holds_clock(&self) -> bool {
        if let DragKind::Gesture(gesture) = &self.kind { gesture.is_stroke() } else { true }
    }

    /// Follows the pointer to a pixel. A hand that shakes during a click moves nothing.
    pub fn follow(&mut self, at: Pixel, mode: &mut Mode, document: &mut Document) -> Outcome {
        let camera = document.board().viewport().camera();
        let cell = camera.layout().cell_at(at);
        self.has_strayed |= !camera.is_click(self.from, at);
        let (dx, dy) = (cell.x - self.cell.x, cell.y - self.cell.y);
        let mut notice = None;
        match (&mut self.kind, &mut *mode) {
            (DragKind::Gesture(gesture), _) if gesture.is_pan() => gesture.pan(at, document.viewport_mut()),
            (DragKind::Gesture(gesture), _) if gesture.is_stroke() || self.has_strayed => {
                document.edit(|board| board.change(|run, viewport| gesture.drag(at, run, viewport)))?;
            }
            _ if !self.has_strayed => return Ok(None),
            (DragKind::Select, _) => {
                *mode = Mode::Selection(Selection::new(self.cell, cell, document.run()));
                return Ok(None);
            }
            _ if (dx, dy) == (0, 0) => {}
            (DragKind::MoveSelection, Mode::Selection(selection)) => {
                notice = selection.change(document, |piece| piece.shift(dx, dy))?;
            }
            (DragKind::MoveStamp { .. }, Mode::Stamp(stamp)) => stamp.shift(dx, dy),
            (DragKind::MoveLabel(handle), _) => {
                labels::shift(document, handle.index, handle.point, [dx as f64, dy as f64])
            }
            _ => {}
        }
        self.cell = cell;
        Ok(notice)
    }
}
