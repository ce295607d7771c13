//! Cells that have been picked up, and can be moved, turned and taken through time by themselves.

use crate::command::Turn;
use crate::facts::Notice;
use lifeboard_analysis::{cycle_of, rewind};
use lifeboard_core::cells::{Bitmap, Cell, Cells, Coord, Rect};
use lifeboard_core::error::{Error, Result};
use lifeboard_core::playback::Run;
use lifeboard_core::rule::{self, Grid, Rule};
use lifeboard_core::universe::{Snapshot, Universe};
use std::rc::Rc;

/// A rectangle of cells that has been picked up: a stamp, or a selection on the move.
#[derive(Clone)]
pub struct Piece {
    pub rect: Rect,
    /// Counted from the rectangle's corner, so that moving the piece touches no cell.
    cells: Rc<Bitmap>,
    /// The rule whose states they are in.
    rule: Rule,
    /// The cell that hexagons turn about, counted in the same way.
    pivot: Cell,
}

/// Pieces are equal only if they are the very same cells in the same place, which is quick to tell.
impl PartialEq for Piece {
    fn eq(&self, other: &Self) -> bool {
        self.rect == other.rect && self.shares_cells_with(other)
    }
}

impl Piece {
    pub fn new(rect: Rect, cells: &Bitmap, rule: &Rule) -> Self {
        Self {
            rect,
            rule: rule.clone(),
            pivot: Cell::new(rect.width() / 2, rect.height() / 2),
            cells: Rc::new(cells.moved(Cell::new(-rect.left, -rect.top))),
        }
    }

    /// Whether one is the other, or the other moved.
    pub fn shares_cells_with(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.cells, &other.cells)
    }

    /// Whether it has the same cells, wherever it is.
    pub fn looks_like(&self, other: &Self) -> bool {
        self.cells == other.cells
    }

    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    fn depth(&self) -> usize {
        self.cells.depth()
    }

    /// The piece in the states of another rule.
    pub fn under(&self, rule: &Rule) -> Self {
        if self.rule.unbounded() == rule.unbounded() {
            return self.clone();
        }
        Self::new(self.rect, &self.cells().translated(rule.depth(), &self.rule.translation(rule)), rule)
    }

    /// The cells, where the piece now is.
    pub fn cells(&self) -> Bitmap {
        self.cells.moved(self.rect.origin())
    }

    /// The cells where the piece now is, as they would be under `rule`, but only the blocks that touch `view`.
    pub fn cells_in(&self, view: &Rect, rule: &Rule) -> Bitmap {
        let mut near = Bitmap::new(self.cells.depth());
        for (key, block) in self.cells.blocks() {
            if Rect::sized(key.origin().moved(self.rect.left, self.rect.top), 32, 32).intersection(view).is_some() {
                near.block_mut(key).copy_from_slice(block);
            }
        }
        near.translated(rule.depth(), &self.rule.translation(rule)).moved(self.rect.origin())
    }

    /// Moves as far as it can without leaving the world.
    pub fn shift(&mut self, dx: Coord, dy: Coord) {
        let (rect, world) = (self.rect, Rect::WORLD);
        let dx = dx.min(world.right - rect.right).max(world.left - rect.left);
        let dy = dy.min(world.bottom - rect.bottom).max(world.top - rect.top);
        self.rect = Rect::sized(rect.origin().moved(dx, dy), rect.width(), rect.height());
    }

    pub fn centre_on(&mut self, cell: Cell) {
        self.shift(cell.x - self.rect.centre().x, cell.y - self.rect.centre().y);
    }

    /// Turns about the centre cell, so that turns that go all the way round come back to the same place.
    pub fn turn(&mut self, turn: Turn, grid: Grid) {
        let ((step, steps), mirror) = (rule::Turn::clockwise(grid), rule::Turn::mirror(grid));
        let turn = match turn {
            Turn::Clockwise => step,
            Turn::Anticlockwise => step.repeated(steps - 1),
            Turn::LeftToRight => mirror,
            Turn::TopToBottom => step.repeated(steps / 2).after(mirror),
        };
        let (centre, pivot) = (self.rect.centre(), self.rect.origin().moved(self.pivot.x, self.pivot.y));
        let about_pivot = |cell: Cell| turn.apply(cell.moved(-self.pivot.x, -self.pivot.y));
        let turned =
            Bitmap::from_cells(self.depth(), self.cells.cells().map(|(cell, state)| (about_pivot(cell), state)));
        let corners = [Cell::default(), Cell::new(self.rect.width() - 1, self.rect.height() - 1)].map(about_pivot);
        // A rectangle of hexagons is no rectangle once it is turned, so it shrinks to its cells.
        let rect =
            turned.bounds().filter(|_| grid == Grid::Hexagonal).unwrap_or(Rect::spanning(corners[0], corners[1]));
        *self = Self::new(rect, &turned, &self.rule);
        if grid == Grid::Hexagonal {
            self.pivot = Cell::new(-rect.left, -rect.top);
            self.shift(pivot.x, pivot.y);
        } else {
            self.centre_on(centre);
        }
    }

    /// The notice to give if some of the piece is beyond the edge of the board.
    pub fn edge_notice(&self, run: &Run) -> Option<Notice> {
        let board = run.rule().topology.rect();
        self.cells().bounds().filter(|bounds| !board.encloses(bounds)).map(|_| Notice::CellsOffBoard)
    }

    /// A universe with only these cells, at the run's generation and under `rule`.
    pub fn alone(&self, run: &Run, rule: Rule) -> Result<Universe> {
        let mut universe = run.universe_of(&Snapshot {
            generation: run.generation().clone(),
            cells: Cells::Blocks(Bitmap::new(rule.depth())),
            rule,
        })?;
        universe.overlay(&self.under(universe.rule()).cells())?;
        Ok(universe)
    }

    /// What the piece becomes by itself on the unbounded plane, if anything is left of it.
    pub fn evolved(&self, run: &Run, generations: u32) -> Result<Option<Self>> {
        let mut alone = self.alone(run, run.rule().unbounded())?;
        alone.step(generations)?;
        let cells = alone.copy(&Rect::WORLD)?;
        Ok(cells.bounds().map(|bounds| Self::new(bounds, &cells, alone.rule())))
    }

    /// The period of the piece and how far it moves in one, if it is seen to repeat.
    pub fn cycle(&self, run: &Run) -> Result<Option<(u32, Cell)>> {
        let rule = run.rule().unbounded();
        cycle_of(&rule, self.under(&rule).cells(), run.generation().bit(0), run.universe().memory_limit())
    }

    /// What the piece was so many generations ago, if it is periodic objects that would not have met since.
    pub fn rewound(&self, run: &Run, generations: u32) -> Result<Option<Self>> {
        let mut alone = self.alone(run, run.rule().unbounded())?;
        match rewind(&mut alone, &generations.into()) {
            Err(Error::Limit(_)) => return Ok(None),
            outcome => outcome?,
        }
        let cells = alone.copy(&Rect::WORLD)?;
        Ok(cells.bounds().map(|bounds| Self::new(bounds, &cells, alone.rule())))
    }
}
