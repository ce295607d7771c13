//! What a press, a drag and a release do.

use super::Board;
use crate::cells::{Bitmap, Cell, line};
use crate::error::Result;
use crate::rule::Grid;
use crate::view::Pixel;

/// A pointer that moves fewer CSS pixels than this has clicked, and not dragged.
const CLICK_DISTANCE: f64 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Draw,
    /// Draws a horizontal, vertical or diagonal line from where the pointer was pressed.
    Line,
    Erase,
    Pan,
    /// Selects, in the editor. A board without an editor pans instead.
    Select,
}

#[derive(Clone, Copy, Debug)]
pub struct Press {
    pub at: Pixel,
    pub tool: Tool,
    /// Whether the press has already closed a menu or given the focus. It then changes no cell unless it becomes a
    /// drag.
    pub ignores_click: bool,
}

pub(super) enum Gesture {
    /// A press that draws only if it becomes a drag.
    Undecided(Press),
    Stroke {
        last: Cell,
        /// The cell where the stroke started, if it draws a straight line.
        anchor: Option<Cell>,
        state: u8,
        has_moved: bool,
        /// The cells that the stroke has changed, with their states before it.
        covered: Vec<(Cell, u8)>,
    },
    Pan {
        last: Pixel,
    },
}

/// The nearest cell to `to` that is level with `from`, above or below it, or on a diagonal.
fn straightened(from: Cell, to: Cell) -> Cell {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let length = dx.abs().max(dy.abs());
    let [dx, dy] = [dx, dy].map(|by| if 2 * by.abs() < length { 0 } else { by.signum() * length });
    from.moved(dx, dy)
}

impl Board {
    /// Whether a stroke is under way. The board does not step during one.
    pub(super) fn is_drawing(&self) -> bool {
        matches!(self.gesture, Some(Gesture::Stroke { .. }))
    }

    pub fn drawn_state(&self) -> u8 {
        self.universe.check_state(self.brush.into()).unwrap_or(1).max(1)
    }

    /// Whether two pixels are so close that a pointer which went from one to the other has only clicked.
    pub fn is_near(&self, from: Pixel, to: Pixel) -> bool {
        (to.x - from.x).hypot(to.y - from.y) < CLICK_DISTANCE * self.camera.ratio()
    }

    pub(super) fn start_gesture(&mut self, press: Press) -> Result<()> {
        let layout = self.camera.layout();
        self.gesture = Some(match press.tool {
            Tool::Pan | Tool::Select => Gesture::Pan { last: press.at },
            _ if press.ignores_click => Gesture::Undecided(press),
            // A cell that is smaller than a pixel cannot be aimed at, nor seen afterwards.
            _ if layout.shrink > 0 => {
                self.notify("Zoom in to draw. From this far out, a drag moves the view.");
                Gesture::Pan { last: press.at }
            }
            tool => Gesture::Stroke {
                last: layout.cell_at(press.at),
                anchor: (tool == Tool::Line).then(|| layout.cell_at(press.at)),
                state: if tool == Tool::Erase { 0 } else { self.drawn_state() },
                has_moved: false,
                covered: Vec::new(),
            },
        });
        self.continue_gesture(press.at)
    }

    pub(super) fn continue_gesture(&mut self, at: Pixel) -> Result<()> {
        let layout = self.camera.layout();
        match self.gesture {
            Some(Gesture::Undecided(press)) if !self.is_near(press.at, at) => {
                self.start_gesture(Press { ignores_click: false, ..press })?;
                self.continue_gesture(at)?;
            }
            Some(Gesture::Stroke { .. }) if layout.shrink == 0 => self.stroke_to(layout.cell_at(at))?,
            Some(Gesture::Stroke { .. }) => self.gesture = None,
            Some(Gesture::Pan { last }) if at != last => {
                self.gesture = Some(Gesture::Pan { last: at });
                self.pan(at.x - last.x, at.y - last.y);
            }
            _ => {}
        }
        Ok(())
    }

    /// Clears a cell that was tapped while it was already in the brush's state, since a finger has no right button.
    pub fn clear_if_tapped(&mut self) -> Result<()> {
        match self.gesture {
            Some(Gesture::Stroke {
                last: Cell { x, y }, state: state @ 1.., has_moved: false, ref covered, ..
            }) if covered.is_empty() && self.universe.get(x, y) == state => self.edit(|universe| universe.set(x, y, 0)),
            _ => Ok(()),
        }
    }

    pub fn end_gesture(&mut self) {
        self.gesture = None;
    }

    pub(super) fn abandon_gesture(&mut self) {
        if let Err(error) = self.take_stroke_back() {
            self.notice = Some(Err(error));
        }
        self.gesture = None;
    }

    fn take_stroke_back(&mut self) -> Result<()> {
        let Some(Gesture::Stroke { covered, .. }) = &mut self.gesture else { return Ok(()) };
        let covered = std::mem::take(covered);
        if covered.is_empty() {
            return Ok(());
        }
        self.edit(|universe| covered.iter().try_for_each(|&(cell, state)| universe.set(cell.x, cell.y, state)))
    }

    fn stroke_to(&mut self, mut to: Cell) -> Result<()> {
        if let Some(Gesture::Stroke { last, anchor: Some(from), has_moved, .. }) = &mut self.gesture {
            to = straightened(*from, to);
            if std::mem::replace(last, *from) == to && *has_moved {
                *last = to;
                return Ok(());
            }
            self.take_stroke_back()?;
        }
        let Some(Gesture::Stroke { last, state, has_moved, covered, .. }) = &mut self.gesture else { return Ok(()) };
        *has_moved |= *last != to;
        let (universe, state, known) = (&self.universe, *state, covered.len());
        let board = universe.rule().topology.rect();
        let is_hexagonal = universe.rule().grid() == Grid::Hexagonal;
        let cells = line(std::mem::replace(last, to), to, is_hexagonal)?.filter(|&cell| board.contains(cell));
        covered.extend(cells.map(|cell| (cell, universe.get(cell.x, cell.y))).filter(|&(_, was)| was != state));
        if covered.len() == known {
            return Ok(());
        }
        let cells =
            Bitmap::from_cells(universe.rule().depth(), covered[known..].iter().map(|&(cell, _)| (cell, state.max(1))));
        // A view that has been drawn in stays put when the window is resized.
        self.fitted = self.fitted.filter(|fitted| fitted.fills_canvas);
        self.edit(|universe| if state > 0 { universe.overlay(&cells) } else { universe.erase(&cells) })
    }
}
