//! What the pointer does with a selection or a stamp. The rest is the board's.

use super::Workbench;
use super::select::Selection;
use lifeboard_core::cells::Cell;
use lifeboard_core::error::Result;
use lifeboard_core::playback::{Play, Press, Tool};
use lifeboard_core::view::Pixel;

/// The most milliseconds between the halves of a double click.
const DOUBLE_CLICK: f64 = 500.0;

#[derive(Clone, Copy)]
enum Drag {
    Select,
    Label(super::labels::Handle),
    Move { last: Cell },
    Stamp { last: Cell, places: bool },
}

#[derive(Default)]
pub(super) struct Pointer {
    /// Where it is, while it is over the board.
    pub at: Option<Pixel>,
    drag: Option<Drag>,
    /// Where and when a click last placed a stamp.
    placed: Option<(Pixel, f64)>,
}

impl Pointer {
    pub fn is_handling_cells(&self) -> bool {
        self.drag.is_some()
    }
}

impl Workbench {
    pub(super) fn start_gesture(&mut self, mut press: Press) -> Result<()> {
        self.end_gesture(true);
        let cell = self.board.camera.layout().cell_at(press.at);
        let handle = self.handle_at(press.at).filter(|_| !self.has_stamp());
        if press.tool != Tool::Pan || handle.is_some() {
            self.before_gesture = Some(self.moment());
        }
        self.pointer.drag = match press.tool {
            _ if handle.is_some() => handle.map(Drag::Label),
            Tool::Pan => None,
            _ if self.has_stamp() => {
                Some(Drag::Stamp { last: cell, places: self.grab_stamp(press.at, cell) && !press.ignores_click })
            }
            Tool::Select if self.selected_area().is_some_and(|rect| rect.contains(cell)) => {
                Some(Drag::Move { last: cell })
            }
            Tool::Select => {
                self.selection = Some(Selection::new(cell, cell));
                Some(Drag::Select)
            }
            Tool::Draw | Tool::Line | Tool::Erase => {
                let is_second_half = |(at, time): (Pixel, f64)| {
                    self.board.is_near(at, press.at) && (self.board.clock)() - time < DOUBLE_CLICK
                };
                press.ignores_click |=
                    self.selected_area().is_some() || self.pointer.placed.is_some_and(is_second_half);
                self.deselect();
                None
            }
        };
        match press.tool {
            _ if self.pointer.drag.is_some() => self.board.changed = true,
            Tool::Pan => self.board.press(press)?,
            _ => self.change(|board| board.press(press))?,
        }
        self.continue_gesture(press.at)
    }

    pub(super) fn continue_gesture(&mut self, at: Pixel) -> Result<()> {
        let cell = self.board.camera.layout().cell_at(at);
        match &mut self.pointer.drag {
            Some(Drag::Select) => self.stretch_to(cell),
            &mut Some(Drag::Label(handle)) => self.drag_handle(handle, at)?,
            Some(Drag::Move { last } | Drag::Stamp { last, .. }) => {
                let from = std::mem::replace(last, cell);
                if from != cell {
                    self.rearrange(|piece| piece.shift(cell.x - from.x, cell.y - from.y))?;
                }
            }
            None if self.before_gesture.is_some() => self.change(|board| board.drag(at))?,
            None => self.board.drag(at)?,
        }
        self.point_at(Some(at));
        Ok(())
    }

    /// The pointer is over the board, or has left.
    pub fn point_at(&mut self, at: Option<Pixel>) {
        let layout = self.board.camera.layout();
        let [before, cell] =
            [std::mem::replace(&mut self.pointer.at, at), at].map(|at| at.map(|at| layout.cell_at(at)));
        if let Some(stamp) = self.stamp.as_mut().filter(|_| cell != before && self.pointer.drag.is_none()) {
            stamp.follow(cell, (self.board.clock)());
            self.board.changed = true;
        }
        self.ask_about(cell);
    }

    /// A click with the select tool selects nothing, and a mouse's click puts down the stamp.
    pub(super) fn finish_drag(&mut self, by_touch: bool) -> Result<()> {
        match self.pointer.drag {
            Some(Drag::Stamp { places: true, .. }) if !by_touch => {
                self.pointer.placed = self.pointer.at.map(|at| (at, (self.board.clock)()));
                self.place_stamp()?;
            }
            Some(Drag::Stamp { .. }) => self.stamp.iter_mut().for_each(|stamp| stamp.settle()),
            Some(Drag::Select) if self.selected_area().is_none() => self.deselect(),
            None if by_touch && self.before_gesture.is_some() => self.change(|board| board.clear_if_tapped())?,
            _ => {}
        }
        Ok(())
    }

    /// Lets go, and keeps what the gesture has changed or else takes it back.
    pub(super) fn end_gesture(&mut self, keep: bool) {
        self.pointer.drag = None;
        self.board.end_gesture();
        self.end_change(keep);
    }
}
