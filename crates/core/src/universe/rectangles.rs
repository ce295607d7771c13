//! Reading and writing a rectangle of cells as one byte for each state.

use super::Universe;
use crate::cells::{Coord, Key, Plane, Rect, block, states};
use crate::error::{Error, Result};

/// The most cells in one rectangle.
const MOST_CELLS: Coord = 1 << 28;

/// The number of cells in a rectangle, or an error if it is too large. It is 0 if the rectangle's edges have crossed.
fn area(rect: &Rect) -> Result<usize> {
    if rect.left > rect.right || rect.top > rect.bottom {
        return Ok(0);
    }
    if !Rect::SPACE.encloses(rect) {
        return Err(Error::Coordinates);
    }
    let area = rect.width().checked_mul(rect.height()).filter(|&area| area <= MOST_CELLS);
    area.map(|area| area as usize).ok_or(Error::Limit("A rectangle can have at most 2^28 cells".to_owned()))
}

/// For each row that the block at `key` shares with `rect`, gives the row within the block, the shared columns within
/// the block, and the index in `rect`'s row-by-row states at which they start.
fn shared_rows(key: Key, rect: &Rect) -> impl Iterator<Item = (usize, std::ops::Range<usize>, usize)> {
    let stride = rect.width() as usize;
    key.rect().intersection(rect).into_iter().flat_map(move |part| {
        let ((_, x, y), width) = (part.origin().split(), part.width() as usize);
        let first = (part.top - rect.top) as usize * stride + (part.left - rect.left) as usize;
        (0..part.height() as usize).map(move |row| (y + row, x..x + width, first + row * stride))
    })
}

impl Universe {
    /// The states of a rectangle, row by row. Cells off the board are 0.
    pub fn read(&self, rect: &Rect) -> Result<Vec<u8>> {
        let mut cells = vec![0; area(rect)?];
        if let Some(within) = rect.intersection(&Rect::WORLD) {
            self.for_each_block(&within, &mut |key, block| {
                let states = states::of_block(block);
                for (y, columns, at) in shared_rows(key, rect) {
                    match cells[at..].first_chunk_mut().filter(|_| columns.len() == 32) {
                        Some(row) => *row = states[y],
                        None => cells[at..at + columns.len()].copy_from_slice(&states[y][columns]),
                    }
                }
            });
        }
        Ok(cells)
    }

    /// Sets the states of a rectangle, row by row. On an error no cell is changed.
    pub fn write(&mut self, rect: &Rect, cells: &[u8]) -> Result<()> {
        let area = area(rect)?;
        if cells.len() != area {
            return Err(Error::Limit(format!("The rectangle has {area} cells, but {} states were given", cells.len())));
        }
        if area == 0 {
            return Ok(());
        }
        self.check_state(cells.iter().copied().fold(0, u8::max).into())?;
        self.check_on_board(rect)?;
        let keys: Vec<Key> = rect.keys().collect();
        self.check_memory_for(&keys)?;
        let (mut states, mut new) = ([[0; 32]; 32], [Plane::EMPTY; block::MAX_DEPTH]);
        for key in keys {
            for (y, columns, at) in shared_rows(key, rect) {
                match cells[at..].first_chunk().filter(|_| columns.len() == 32) {
                    Some(row) => states[y] = *row,
                    None => states[y][columns.clone()].copy_from_slice(&cells[at..at + columns.len()]),
                }
            }
            let mask = Plane::covering(key, rect);
            self.engine.edit(key, &mut |block| {
                states::to_block(&states, &mut new[..block.len()]);
                block.iter_mut().zip(new).for_each(|(plane, new)| *plane = *plane & !mask | new & mask);
            });
        }
        Ok(())
    }
}
