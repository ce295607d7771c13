//! One generation of every tile that is awake.

use super::{Tiles, dying};
use crate::cells::Plane;
use crate::kernel::{Compiled, Kernel, Life, Rows, rows_above, rows_below};
use wide::u32x4;

/// The work on a tile besides its kernel.
const BOOKKEEPING: u64 = 20;

/// The directions, as bits in the order of `Key::neighbour`, in which a plane has set bits on its
/// border. The plane is given by its first vector, the union of all eight, and its last.
#[inline(always)]
fn borders(first: u32x4, all: u32x4, last: u32x4) -> u32 {
    let (top, bottom) = (first.to_array()[0], last.to_array()[3]);
    let across = |row: u32| row & 1 | u32::from(row != 0) << 1 | row >> 31 << 2;
    let (west, east) = ((all << 31u32).to_bitmask() != 0, all.to_bitmask() != 0);
    across(top) | u32::from(west) << 3 | u32::from(east) << 4 | across(bottom) << 5
}

/// Runs the kernel on `centre`, among the eight planes `around` it.
#[inline(always)]
fn compute(kernel: &mut impl Kernel, centre: &Plane, around: [&Plane; 8], emit: impl FnMut(usize, u32x4)) {
    let [nw, n, ne, w, e, sw, s, se] = around;
    let above = Rows::between(rows_above(nw, w), rows_above(n, centre), rows_above(ne, e));
    let below = Rows::between(rows_below(w, sw), rows_below(centre, s), rows_below(e, se));
    kernel.run(above, |i| Rows::between(w.0[i], centre.0[i], e.0[i]), below, emit);
}

impl Tiles {
    /// Advances one generation, and returns the work that it took.
    pub fn step(&mut self) -> u64 {
        if self.count() > self.sweep_at {
            self.sweep();
        }
        let mut kernels = std::mem::take(&mut self.kernels);
        if kernels.is_empty() {
            let parities = 1 + usize::from(self.rule.alternates());
            kernels = (0..parities).map(|parity| Compiled::new(&self.rule.table(parity == 1))).collect();
        }
        let last = kernels.len() - 1;
        let kernel = &mut kernels[self.parity.min(last)];
        let stepped = match kernel {
            Compiled::Life => self.step_awake(&mut Life),
            Compiled::Diagram(diagram) => self.step_awake(diagram),
        };
        let work =
            stepped * (kernel.work() + BOOKKEEPING * self.depth() as u64) + self.count() as u64 / 64 + BOOKKEEPING;
        self.kernels = kernels;
        self.parity ^= 1;
        self.age += 1;
        work
    }

    /// Passes an odd or even number of generations while asleep.
    pub fn skip(&mut self, odd: bool) {
        self.parity ^= usize::from(odd);
    }

    fn step_awake(&mut self, kernel: &mut impl Kernel) -> u64 {
        let mut stepped = 0;
        for word in 0..self.awake[self.parity].len() {
            let tiles = std::mem::take(&mut self.awake[self.parity][word]);
            if tiles != 0 {
                stepped += u64::from(tiles.count_ones());
                self.step_some(kernel, 64 * word, tiles);
            }
        }
        stepped
    }

    /// Kept out of line so that a browser can swap in optimised code in the middle of a generation.
    #[inline(never)]
    fn step_some(&mut self, kernel: &mut impl Kernel, first: usize, mut tiles: u64) {
        let two_states = self.depth() == 1;
        while tiles != 0 {
            let tile = first + tiles.trailing_zeros() as usize;
            tiles &= tiles - 1;
            if two_states && self.links[tile].edge.is_none() {
                self.step_plain(kernel, tile);
            } else {
                self.step_any(kernel, tile);
            }
        }
    }

    /// A two-state tile away from any edge, which is nearly every tile.
    #[inline(always)]
    fn step_plain(&mut self, kernel: &mut impl Kernel, tile: usize) {
        let (now, next) = (self.parity & 1, !self.parity & 1);
        let planes = self.store.planes.as_mut_ptr();
        let neighbours = &self.links[tile].neighbours;
        // SAFETY: `tile` and its neighbours are all in `links`, and the store has two planes for each
        // tile there. The plane written is of the other parity from those read, so it is none of them.
        let (centre, around, target) = unsafe {
            let plane = |tile: usize| &*planes.add(2 * tile + now);
            (plane(tile), std::array::from_fn(|i| plane(neighbours[i] as usize)), &mut *planes.add(2 * tile + next))
        };
        let (mut first, mut all, mut last) = (u32x4::ZERO, u32x4::ZERO, u32x4::ZERO);
        compute(kernel, centre, around, |i, cells| {
            last = cells ^ std::mem::replace(&mut target.0[i], cells);
            all |= last;
            if i == 0 {
                first = last;
            }
        });
        if all != u32x4::ZERO {
            self.wake(tile, next);
            self.wake_neighbours(tile, borders(first, all, last), next);
        }
    }

    #[inline(never)]
    fn step_any(&mut self, kernel: &mut impl Kernel, tile: usize) {
        let inside = self.inside(tile);
        if inside.is_empty() {
            return;
        }
        let (depth, now, next) = (self.depth(), self.parity, self.parity ^ 1);
        let plane = |tile: usize| &self.store.planes[(2 * tile + now) * depth];
        let neighbours = &self.links[tile].neighbours;
        let mut live = Plane::EMPTY;
        compute(kernel, plane(tile), std::array::from_fn(|i| plane(neighbours[i] as usize)), |i, cells| {
            live.0[i] = cells
        });

        let (even, odd) = self.store.at_mut(tile).split_at_mut(depth);
        let (current, target) = if now == 0 { (even, odd) } else { (odd, even) };
        let aged = depth > 1 && dying::age(current, &mut live, &inside, &mut target[1..], self.rule.states());
        let changed = (target[0] ^ live) & inside;
        target[0] = target[0] ^ changed;
        if aged || !changed.is_empty() {
            self.wake(tile, next);
            self.announce(tile, &changed, next);
        }
    }

    /// Tells the tiles that can see them that these cells of `tile` have changed.
    #[inline]
    pub(super) fn announce(&mut self, tile: usize, changed: &Plane, parity: usize) {
        self.wake_neighbours(tile, borders(changed.0[0], changed.folded(), changed.0[7]), parity);
        self.refresh_ghosts(tile, changed, parity);
    }

    #[inline(always)]
    fn wake_neighbours(&mut self, tile: usize, mut directions: u32, parity: usize) {
        if directions & u32::from(self.links[tile].missing) != 0 {
            self.create_neighbours(tile, directions);
        }
        let (neighbours, awake) = (&self.links[tile].neighbours, &mut self.awake[parity][..]);
        while directions != 0 {
            let neighbour = neighbours[directions.trailing_zeros() as usize % 8] as usize;
            awake[neighbour / 64] |= 1 << (neighbour % 64);
            directions &= directions - 1;
        }
    }

    #[cold]
    fn create_neighbours(&mut self, tile: usize, directions: u32) {
        let (key, wanted) = (self.store.keys()[tile], directions & u32::from(self.links[tile].missing));
        for direction in (0..8).filter(|direction| wanted >> direction & 1 == 1) {
            self.tile_at(key.neighbour(direction));
        }
    }
}
