//! Rotations and reflections of the grid, and which of them a rule is symmetric under.

use super::{Grid, Rule};
use crate::cells::{Cell, Coord};

/// A rotation or reflection of a grid about the origin, given by where it takes a step right and a step down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub right: [i8; 2],
    pub down: [i8; 2],
}

impl Turn {
    pub const NONE: Self = Self { right: [1, 0], down: [0, 1] };
    const TRANSPOSE: Self = Self { right: [0, 1], down: [1, 0] };
    const QUARTER: Self = Self { right: [0, 1], down: [-1, 0] };
    /// Hexagons are stored sheared, so that a cell's neighbours go round as E, SE, S, W, NW, N.
    const SIXTH: Self = Self { right: [1, 1], down: [-1, 0] };

    pub fn apply(self, cell: Cell) -> Cell {
        let times = |factor: i8, length: Coord| match factor {
            0 => 0,
            1 => length,
            _ => -length,
        };
        let [x, y] = [0, 1].map(|axis| times(self.right[axis], cell.x) + times(self.down[axis], cell.y));
        Cell::new(x, y)
    }

    /// Applies the turn to an offset, right and down.
    pub fn offset(self, [x, y]: [i32; 2]) -> [i32; 2] {
        [0, 1].map(|axis| i32::from(self.right[axis]) * x + i32::from(self.down[axis]) * y)
    }

    /// The smallest clockwise rotation of a grid, and how many of them make a full circle.
    pub fn clockwise(grid: Grid) -> (Self, usize) {
        if grid == Grid::Hexagonal { (Self::SIXTH, 6) } else { (Self::QUARTER, 4) }
    }

    /// The reflection that exchanges left and right on the screen.
    pub fn mirror(grid: Grid) -> Self {
        Self { right: [-1, 0], down: [(grid == Grid::Hexagonal).into(), 1] }
    }

    pub fn repeated(self, times: usize) -> Self {
        (0..times).fold(Self::NONE, |turn, _| self.after(turn))
    }

    /// The turn that applies `first` and then this one.
    pub fn after(self, first: Self) -> Self {
        let turned = |[x, y]: [i8; 2]| [0, 1].map(|axis| self.right[axis] * x + self.down[axis] * y);
        Self { right: turned(first.right), down: turned(first.down) }
    }
}

impl Rule {
    /// Those of the square's 8 symmetries, or of the hexagon's 12, that the rule has on the unbounded plane.
    pub fn symmetries(&self) -> Vec<Turn> {
        let (step, steps) = Turn::clockwise(self.grid());
        let all = (0..steps).map(|times| step.repeated(times)).flat_map(|turn| [turn, turn.after(Turn::TRANSPOSE)]);
        all.filter(|&turn| self.family.is_symmetric_under(turn)).collect()
    }
}
