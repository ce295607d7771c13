//! Cells as a list.

use lifeboard_core::cells::{Bitmap, Cell, Rect};

/// Cells and their states.
pub type Shape = Vec<(Cell, u8)>;

pub const CELL_BYTES: usize = size_of::<(Cell, u8)>();

/// The cells of a bitmap that has `population` of them, in reading order.
pub fn listed(cells: &Bitmap, population: usize) -> Shape {
    let mut shape = Vec::with_capacity(population);
    shape.extend(cells.cells());
    shape.sort_unstable();
    shape
}

/// Sorts cells into reading order and moves their bounds to the origin. Returns where the bounds started.
pub fn normalise(shape: &mut Shape) -> Cell {
    shape.sort_unstable();
    let corner = bounds(shape.iter().map(|&(cell, _)| cell)).map_or(Cell::default(), |bounds| bounds.origin());
    shape.iter_mut().for_each(|(cell, _)| *cell = cell.moved(-corner.x, -corner.y));
    corner
}

pub fn bounds(cells: impl Iterator<Item = Cell>) -> Option<Rect> {
    cells.map(|cell| Rect::spanning(cell, cell)).reduce(Rect::union)
}
