//! Cells as a list.

use lifeboard_core::cells::{Bitmap, Cell, Rect};

/// Cells and their states.
pub type CellList = Vec<(Cell, u8)>;

pub const CELL_BYTES: usize = size_of::<(Cell, u8)>();

/// The cells of a bitmap that has `population` of them, in reading order.
pub fn sorted_cells(cells: &Bitmap, population: usize) -> CellList {
    let mut list = Vec::with_capacity(population);
    list.extend(cells.cells());
    list.sort_unstable();
    list
}

/// Sorts cells into reading order and moves their bounds to the origin. Returns where the bounds started.
pub fn normalise(list: &mut CellList) -> Cell {
    list.sort_unstable();
    let corner = bounds(list.iter().map(|&(cell, _)| cell)).map_or(Cell::default(), |bounds| bounds.origin());
    list.iter_mut().for_each(|(cell, _)| *cell = cell.moved(-corner.x, -corner.y));
    corner
}

pub fn bounds(cells: impl Iterator<Item = Cell>) -> Option<Rect> {
    cells.map(|cell| Rect::spanning(cell, cell)).reduce(Rect::union)
}
