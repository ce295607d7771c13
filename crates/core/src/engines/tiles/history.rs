//! What History adds to a two-state step.
//!
//! A tile keeps its states in plain binary, so that the first plane is the live cells, which is all that the
//! kernel reads. Boundary cells never change, so the cells beside them are worked out once, in a fourth plane.
//!
//! ```text
//! state      0  1  2  3  4  5  6
//! live       .  #  .  #  .  #  .
//! twos       .  .  #  #  .  .  #
//! fours      .  .  .  .  #  #  #
//! ```

use super::{FIRST, Tiles};
use crate::cells::{Bitmap, Plane, Rect};

const SHADED: usize = 3;

/// As a block has them: state 1, and then the state less one.
pub fn to_block(tile: &[Plane]) -> [Plane; 4] {
    let (live, twos, fours) = (tile[0], tile[1], tile[2]);
    [live & !(twos | fours), !live & (twos | fours), live & twos | !live & fours & !twos, fours & (live | twos)]
}

fn walls(tile: &[Plane]) -> Plane {
    tile[1] & tile[2]
}

/// Returns whether the boundary has changed.
pub fn edit(tile: &mut [Plane], change: &mut dyn FnMut(&mut [Plane])) -> bool {
    let (mut block, before) = (to_block(tile), walls(tile));
    change(&mut block);
    let [one, a, b, c] = block;
    tile[..3].copy_from_slice(&[one | !a & (b | c), a ^ b, a & b | c]);
    walls(tile) != before
}

/// Corrects the live cells of the `next` block and writes its marks. Returns whether that changed them.
pub fn mark(current: &[Plane], next: &mut [Plane], inside: &Plane) -> bool {
    let ([was, twos, fours, shaded], [live, next_twos, next_fours, _]) = (current, next) else { return false };
    let mut changed = wide::u32x4::ZERO;
    for i in 0..8 {
        let (was, twos, fours) = (was.0[i], twos.0[i], fours.0[i]);
        live.0[i] &= !(twos & fours | was & shaded.0[i]);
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
    /// Works out afresh which cells have a boundary cell for a neighbour.
    #[cold]
    pub(super) fn shade_walls(&mut self) {
        let (topology, mut shade) = (self.rule.topology, Bitmap::new(1));
        let mask = self.rule.nearest_neighbour().map_or(0, |nearest| nearest.neighbourhood.mask());
        for (tile, &key) in self.store.keys().iter().enumerate().skip(FIRST) {
            for (x, y) in walls(self.block(tile)).ones() {
                let around = key.origin().moved(x as i128, y as i128).neighbours().zip([8, 7, 6, 5, 3, 2, 1, 0]);
                let seen =
                    around.filter(|(_, bit)| mask >> bit & 1 == 1).filter_map(|(cell, _)| topology.stands_for(cell));
                seen.filter(|&cell| Rect::WORLD.contains(cell)).for_each(|cell| shade.set(cell, 1));
            }
        }
        shade.keys().iter().for_each(|&key| _ = self.tile_at(key));
        for tile in FIRST..self.count() {
            let shaded = shade.block(self.store.keys()[tile]).map_or(Plane::EMPTY, |block| block[0]);
            if self.block(tile)[SHADED] != shaded {
                self.store.at_mut(tile).chunks_mut(4).for_each(|block| block[SHADED] = shaded);
                self.awake.iter_mut().for_each(|awake| awake.wake(tile));
            }
        }
    }
}
