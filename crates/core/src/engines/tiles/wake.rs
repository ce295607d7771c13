//! Tracking which tiles the next step must compute. Whether a border has changed is unpredictable, so the hot code here
//! does not branch on it.

use super::{MISSING, Tiles};
use crate::cells::Plane;
use crate::engines::kernel::Changes;
use wide::bytemuck::{cast, cast_slice, cast_slice_mut};
use wide::{u8x16, u32x4};

/// A flag for each tile, set if it is awake. Flags are bytes, so that waking a tile is a store with no read before it,
/// and they are scanned in groups of 64.
#[derive(Clone, Default)]
pub struct Awake(Vec<[u8x16; 4]>);

impl Awake {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn grow_to_include(&mut self, tile: usize) {
        self.0.resize(tile / 64 + 1, Default::default());
    }

    pub fn groups(&self) -> usize {
        self.0.len()
    }

    #[inline(always)]
    pub fn flags(&mut self) -> &mut [u8] {
        cast_slice_mut(&mut self.0)
    }

    #[inline(always)]
    pub fn wake(&mut self, tile: usize) {
        self.flags()[tile] = u8::MAX;
    }

    /// Whether the placeholder for missing neighbours has been woken, which means that a tile must be created.
    #[inline(always)]
    pub fn has_woken_missing_tile(&mut self) -> bool {
        self.flags()[MISSING as usize] != 0
    }

    pub fn is_awake(&self, tile: usize) -> bool {
        cast_slice::<_, u8>(&self.0)[tile] != 0
    }

    /// One bit for each tile of a group that is awake. Tile 0 is left out, since its flag means nothing.
    #[inline(always)]
    fn bits(&self, group: usize) -> u64 {
        let [a, b, c, d] = self.0[group];
        let bits =
            u64::from(a.to_bitmask() | b.to_bitmask() << 16) | u64::from(c.to_bitmask() | d.to_bitmask() << 16) << 32;
        if group == 0 { bits & !1 } else { bits }
    }

    pub fn is_empty(&self) -> bool {
        (0..self.groups()).all(|group| self.bits(group) == 0)
    }

    /// Clears a group's flags, and returns a bit for each of its tiles that was awake.
    #[inline(always)]
    pub fn take(&mut self, group: usize) -> u64 {
        let bits = self.bits(group);
        if bits != 0 {
            self.0[group] = Default::default();
        }
        bits
    }
}

const WEST: u32 = 1;
const EAST: u32 = 1 << 31;

/// For each direction, in the order of `Key::neighbour`, the columns that touch the neighbour there.
pub type Borders = [u32x4; 2];
/// The masks of the eight borders. Browsers rebuild a vector constant at each use, so hot code reads this through a
/// pointer that the compiler cannot see into.
pub static BORDERS: Borders = [u32x4::from_array([WEST, !0, EAST, WEST]), u32x4::from_array([EAST, WEST, !0, EAST])];

/// Returns a lane for each direction, all ones if no cell on that border has changed, and whether any cell of the tile
/// has changed.
#[inline(always)]
fn unchanged_borders(changes: &Changes, borders: &Borders) -> ([u32x4; 2], bool) {
    let [a, b, c, d] = changes.all.to_array();
    let halves = changes.all | u32x4::from_array([c, d, a, b]);
    let [a, b, c, d] = halves.to_array();
    let columns = (halves | u32x4::from_array([b, a, d, c])).to_array();
    let (top, bottom) = (changes.first.to_array()[0], changes.last.to_array()[3]);
    let upper = u32x4::from_array([top, top, top, columns[3]]) & borders[0];
    let lower = u32x4::from_array([columns[0], bottom, bottom, bottom]) & borders[1];
    ([upper.simd_eq(u32x4::ZERO), lower.simd_eq(u32x4::ZERO)], columns[0] != 0)
}

/// Wakes `tile` if it has changed, and each neighbour that touches a changed cell. Returns whether any of those
/// neighbours is missing.
///
/// To avoid branches, a neighbour on an unchanged border is replaced by tile 0, whose flag means nothing, and then all
/// nine flags are set. The flag of the placeholder [`MISSING`] then tells whether it was among those woken.
///
/// # Safety
///
/// There must be a flag for `tile` and for each of `neighbours`.
#[inline(always)]
pub unsafe fn wake_around(
    flags: &mut [u8],
    tile: usize,
    neighbours: &[u32; 8],
    changes: &Changes,
    borders: &Borders,
) -> bool {
    let ((unchanged, has_changed), neighbours) =
        (unchanged_borders(changes, borders), cast::<_, [u32x4; 2]>(*neighbours));
    let [[a, b, c, d], [e, f, g, h]] =
        [(neighbours[0] & !unchanged[0]).to_array(), (neighbours[1] & !unchanged[1]).to_array()];
    let own = if has_changed { tile as u32 } else { 0 };
    // SAFETY: each index is 0, `tile` or a neighbour, and `MISSING` is lower than `tile`.
    unsafe {
        macro_rules! wake {
            ($($tile:ident)*) => { $(*flags.get_unchecked_mut($tile as usize) = u8::MAX;)* };
        }
        wake!(own a b c d e f g h);
        *flags.get_unchecked(MISSING as usize) != 0
    }
}

impl Tiles {
    /// Wakes or creates the tiles that the `changed` cells of `tile` affect, and updates those cells' ghosts.
    pub(super) fn propagate_changes(&mut self, tile: usize, changed: &Plane, parity: usize) {
        let (changes, neighbours) = (Changes::of(changed), &self.links[tile].neighbours);
        // SAFETY: `link` gives every tile a flag.
        if unsafe { wake_around(self.awake[parity].flags(), tile, neighbours, &changes, &BORDERS) } {
            self.create_neighbours(tile, &changes, parity);
        }
        self.refresh_ghosts(tile, changed, parity);
    }

    /// Creates and wakes the missing neighbours that touch a changed cell of `tile`.
    #[cold]
    #[inline(never)]
    pub(super) fn create_neighbours(&mut self, tile: usize, changes: &Changes, parity: usize) {
        self.awake[parity].flags()[MISSING as usize] = 0;
        for (direction, unchanged) in
            cast::<_, [u32; 8]>(unchanged_borders(changes, &BORDERS).0).into_iter().enumerate()
        {
            if unchanged == 0 && self.links[tile].neighbours[direction] == MISSING {
                let neighbour = self.tile_at(self.store.keys()[tile].neighbour(direction));
                self.awake[parity].wake(neighbour);
            }
        }
    }
}
