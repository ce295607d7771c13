//! Patterns as lists of cells, which suit small or scattered patterns better than bitmaps do.

use lifeboard_core::cells::{Bitmap, Cell, Rect};

/// Cells, each with its state.
pub type CellList = Vec<(Cell, u8)>;

pub const CELL_BYTES: usize = size_of::<(Cell, u8)>();

/// The cells of a bitmap, in reading order. `population` is their number, so that the list is allocated only once.
pub fn sorted_cells(cells: &Bitmap, population: usize) -> CellList {
    let mut list = Vec::with_capacity(population);
    list.extend(cells.cells());
    list.sort_unstable();
    list
}

/// Sorts cells into reading order and moves the top left corner of their bounds to the origin. Returns where that
/// corner was.
pub fn normalise(list: &mut CellList) -> Cell {
    list.sort_unstable();
    let corner = bounds(list.iter().map(|&(cell, _)| cell)).map_or(Cell::default(), |bounds| bounds.origin());
    list.iter_mut().for_each(|(cell, _)| *cell = cell.moved(-corner.x, -corner.y));
    corner
}

pub fn bounds(cells: impl Iterator<Item = Cell>) -> Option<Rect> {
    cells.map(|cell| Rect::spanning(cell, cell)).reduce(Rect::union)
}
