//! A press of the pointer that draws, erases or pans, from when it comes down until it is lifted.

use super::{Run, Viewport};
use crate::cells::{Bitmap, Cell, line};
use crate::error::Result;
use crate::rule::Grid;
use crate::view::{Layout, Pixel};

/// What a pointer's button and modifier keys ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stylus {
    Draw,
    /// Draws a horizontal, vertical or diagonal line from where the pointer was pressed.
    Line,
    Erase,
    Pan,
}

#[derive(Clone, Copy, Debug)]
pub struct Press {
    pub at: Pixel,
    pub stylus: Stylus,
    /// Whether the press has done something else, such as closing a menu. If so, it draws only when it is dragged.
    pub ignores_click: bool,
}

pub struct Gesture(Phase);

enum Phase {
    /// A press that draws in this state only if it becomes a drag.
    Undecided(Press, u8),
    Stroke(Stroke),
    Pan {
        last: Pixel,
    },
}

struct Stroke {
    last: Cell,
    /// The cell where the stroke started, if it draws a straight line.
    anchor: Option<Cell>,
    state: u8,
    has_moved: bool,
    /// The cells that the stroke has changed, with their states before it.
    covered: Vec<(Cell, u8)>,
}

impl Gesture {
    /// A press that draws in `state`. Call [`Gesture::drag`] with the same pixel to draw the first cell.
    pub fn new(press: Press, state: u8, layout: &Layout) -> Self {
        let cell = layout.cell_at(press.at);
        Self(match press.stylus {
            Stylus::Pan => Phase::Pan { last: press.at },
            _ if !layout.can_aim() => Phase::Pan { last: press.at },
            _ if press.ignores_click => Phase::Undecided(press, state),
            stylus => Phase::Stroke(Stroke {
                last: cell,
                anchor: (stylus == Stylus::Line).then_some(cell),
                state: if stylus == Stylus::Erase { 0 } else { state },
                has_moved: false,
                covered: Vec::new(),
            }),
        })
    }

    /// Whether it is drawing or erasing. The board does not step meanwhile.
    pub fn is_stroke(&self) -> bool {
        matches!(self.0, Phase::Stroke(_))
    }

    pub fn is_pan(&self) -> bool {
        matches!(self.0, Phase::Pan { .. })
    }

    /// Follows the pointer to a pixel, if the gesture pans.
    pub fn pan(&mut self, at: Pixel, viewport: &mut Viewport) {
        if let Phase::Pan { last } = &mut self.0
            && *last != at
        {
            viewport.move_camera().pan(at.x - last.x, at.y - last.y);
            *last = at;
        }
    }

    /// Follows the pointer to a pixel.
    pub fn drag(&mut self, at: Pixel, run: &mut Run, viewport: &mut Viewport) -> Result<()> {
        let layout = viewport.layout();
        match &mut self.0 {
            &mut Phase::Undecided(press, state) if !viewport.camera().is_click(press.at, at) => {
                *self = Self::new(Press { ignores_click: false, ..press }, state, &layout);
                self.drag(press.at, run, viewport)?;
                self.drag(at, run, viewport)?;
            }
            Phase::Stroke(stroke) if layout.can_aim() => {
                viewport.stop_fitting_pattern();
                stroke.extend(layout.cell_at(at), run)?;
            }
            _ => self.pan(at, viewport),
        }
        Ok(())
    }

    /// For a finger that is lifted: clears a cell that was tapped while it was already in the state that is drawn,
    /// since a finger has no right button.
    pub fn clear_if_tapped(&self, run: &mut Run) -> Result<()> {
        match &self.0 {
            Phase::Stroke(Stroke { last, state: state @ 1.., has_moved: false, covered, .. })
                if covered.is_empty() && run.universe().get(last.x, last.y) == *state =>
            {
                run.edit(|universe| universe.set(last.x, last.y, 0))
            }
            _ => Ok(()),
        }
    }

    /// Takes back what the gesture has drawn.
    pub fn take_back(&mut self, run: &mut Run) -> Result<()> {
        if let Phase::Stroke(stroke) = &mut self.0 { stroke.take_back(run) } else { Ok(()) }
    }
}

impl Stroke {
    fn take_back(&mut self, run: &mut Run) -> Result<()> {
        if self.covered.is_empty() {
            return Ok(());
        }
        run.edit(|universe| self.covered.drain(..).try_for_each(|(cell, state)| universe.set(cell.x, cell.y, state)))
    }

    fn extend(&mut self, to: Cell, run: &mut Run) -> Result<()> {
        let (from, to) = self.anchor.map_or((self.last, to), |anchor| (anchor, straightened(anchor, to)));
        if self.anchor.is_some() {
            if self.has_moved && to == self.last {
                return Ok(());
            }
            self.take_back(run)?;
        }
        (self.last, self.has_moved) = (to, self.has_moved || from != to);

        let (universe, state, known) = (run.universe(), self.state, self.covered.len());
        let (board, is_hexagonal) = (run.rule().topology.rect(), run.rule().grid() == Grid::Hexagonal);
        let cells = line(from, to, is_hexagonal)?.filter(|&cell| board.contains(cell));
        self.covered.extend(cells.map(|cell| (cell, universe.get(cell.x, cell.y))).filter(|&(_, was)| was != state));
        if self.covered.len() == known {
            return Ok(());
        }
        let changed = self.covered[known..].iter().map(|&(cell, _)| (cell, state.max(1)));
        let cells = Bitmap::from_cells(run.rule().depth(), changed);
        run.edit(|universe| if state > 0 { universe.overlay(&cells) } else { universe.erase(&cells) })
    }
}

/// The nearest cell to `to` that is level with `from`, above or below it, or on a diagonal.
fn straightened(from: Cell, to: Cell) -> Cell {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let length = dx.abs().max(dy.abs());
    let [dx, dy] = [dx, dy].map(|by| if 2 * by.abs() < length { 0 } else { by.signum() * length });
    from.moved(dx, dy)
}
