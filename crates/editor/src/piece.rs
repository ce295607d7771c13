use lifeboard_core::cells::{Bitmap, Cell, Coord, Rect};
use lifeboard_core::rule::{self, Grid, Rule};
use std::rc::Rc;

/// A way to turn a piece over or round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Clockwise,
    Anticlockwise,
    LeftToRight,
    TopToBottom,
}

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

impl Piece {
    pub fn new(rect: Rect, cells: &Bitmap, rule: &Rule) -> Self {
        Self {
            rect,
            rule: rule.clone(),
            pivot: Cell::new(rect.width() / 2, rect.height() / 2),
            cells: Rc::new(cells.moved(Cell::new(-rect.left, -rect.top))),
        }
    }

    /// Whether it is the very same piece, in the same place.
    pub fn is(&self, other: &Self) -> bool {
        self.rect == other.rect && Rc::ptr_eq(&self.cells, &other.cells)
    }

    /// Whether it has the same cells, wherever it is.
    pub fn looks_like(&self, other: &Self) -> bool {
        self.cells == other.cells
    }

    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    pub fn depth(&self) -> usize {
        self.cells.depth()
    }

    pub fn under(&self, rule: &Rule) -> Self {
        Self::new(self.rect, &self.cells().translated(rule.depth(), &self.rule.translation(rule)), rule)
    }

    /// The cells, where the piece now is.
    pub fn cells(&self) -> Bitmap {
        self.cells.moved(self.rect.origin())
    }

    /// The same, but only the blocks that touch `view`.
    pub fn cells_in(&self, view: &Rect) -> Bitmap {
        let mut near = Bitmap::new(self.cells.depth());
        for (key, block) in self.cells.blocks() {
            if Rect::sized(key.origin().moved(self.rect.left, self.rect.top), 32, 32).intersection(view).is_some() {
                near.block_mut(key).copy_from_slice(block);
            }
        }
        near.moved(self.rect.origin())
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
}
