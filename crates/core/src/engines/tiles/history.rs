//! The part of a step that keeps the marks of a History rule, such as LifeHistory.
//!
//! Under History a tile keeps its states in plain binary, unlike a block. The first plane is then all the live cells,
//! which is all that the kernel reads. Boundary cells (state 6) never change, so the cells beside them are worked out
//! once and kept in a fourth plane.
//!
//! ```text
//! state      0  1  2  3  4  5  6
//! live       .  #  .  #  .  #  .
//! twos       .  .  #  #  .  .  #
//! fours      .  .  .  .  #  #  #
//! ```

use super::{FIRST_TILE, Tiles};
use crate::cells::{Bitmap, Plane, Rect};

/// The plane of the cells that have a boundary cell for a neighbour.
const BESIDE_BOUNDARY: usize = 3;

/// Converts a tile's binary states to the encoding of a block, which [`crate::cells::block`] describes.
pub fn to_block(tile: &[Plane]) -> [Plane; 4] {
    let (live, twos, fours) = (tile[0], tile[1], tile[2]);
    [live & !(twos | fours), !live & (twos | fours), live & twos | !live & fours & !twos, fours & (live | twos)]
}

fn boundary_cells(tile: &[Plane]) -> Plane {
    tile[1] & tile[2]
}

/// Lets `change` edit a tile in the encoding of a block. Returns whether a boundary cell was added or removed.
pub fn edit(tile: &mut [Plane], change: &mut dyn FnMut(&mut [Plane])) -> bool {
    let (mut block, before) = (to_block(tile), boundary_cells(tile));
    change(&mut block);
    let [one, a, b, c] = block;
    tile[..3].copy_from_slice(&[one | !a & (b | c), a ^ b, a & b | c]);
    boundary_cells(tile) != before
}

/// Completes the `next` block, whose first plane the kernel has written. It cancels births on boundary cells, kills the
/// live cells beside them, and writes the marks. Returns whether the marks in `next` changed.
pub fn mark(current: &[Plane], next: &mut [Plane], inside: &Plane) -> bool {
    let ([was, twos, fours, beside_boundary], [live, next_twos, next_fours, _]) = (current, next) else { return false };
    let mut changed = wide::u32x4::ZERO;
    for i in 0..8 {
        let (was, twos, fours) = (was.0[i], twos.0[i], fours.0[i]);
        live.0[i] &= !(twos & fours | was & beside_boundary.0[i]);
        let (flipped, marked) = ((was ^ live.0[i]) & inside.0[i], twos | fours);
        // A birth takes 2 to 1 and 4 to 3. A death takes 1 to 2, and 3 and 5 to 4.
        let twos = twos & !flipped | flipped & (was & !marked | !was & fours);
        let fours = fours & !flipped | flipped & was & marked;
        changed |= std::mem::replace(&mut next_twos.0[i], twos) ^ twos
            | std::mem::replace(&mut next_fours.0[i], fours) ^ fours;
    }
    changed != wide::u32x4::ZERO
}

impl Tiles {
    /// Recomputes the [`BESIDE_BOUNDARY`] plane of every tile, and wakes the tiles where it has changed.
    #[cold]
    pub(super) fn find_cells_beside_boundary(&mut self) {
        let (topology, mut near_boundary) = (self.rule.topology, Bitmap::new(1));
        let mask = self.rule.nearest_neighbour().map_or(0, |rule| rule.neighbourhood.mask());
        for (tile, &key) in self.store.keys().iter().enumerate().skip(FIRST_TILE) {
            for (x, y) in boundary_cells(self.block(tile)).ones() {
                let around = key.origin().moved(x as i128, y as i128).neighbours().zip([8, 7, 6, 5, 3, 2, 1, 0]);
                let seen =
                    around.filter(|(_, bit)| mask >> bit & 1 == 1).filter_map(|(cell, _)| topology.stands_for(cell));
                seen.filter(|&cell| Rect::WORLD.contains(cell)).for_each(|cell| near_boundary.set(cell, 1));
            }
        }
        near_boundary.keys().iter().for_each(|&key| _ = self.tile_at(key));
        for tile in FIRST_TILE..self.count() {
            let beside_boundary = near_boundary.block(self.store.keys()[tile]).map_or(Plane::EMPTY, |block| block[0]);
            if self.block(tile)[BESIDE_BOUNDARY] != beside_boundary {
                self.store.at_mut(tile).chunks_mut(4).for_each(|block| block[BESIDE_BOUNDARY] = beside_boundary);
                self.awake.iter_mut().for_each(|awake| awake.wake(tile));
            }
        }
    }
}
