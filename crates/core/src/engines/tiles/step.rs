//! Stepping every tile that is awake by one generation.

use super::wake::{BORDERS, wake_around};
use super::{Links, Tiles, dying, history};
use crate::cells::Plane;
use crate::engines::kernel::{Changes, Compiled, Kernel, Life};
use std::marker::PhantomData;

/// The work of stepping one plane of a tile, not counting its kernel.
const OVERHEAD_WORK: u64 = 16;

impl Tiles {
    /// Advances one generation, and returns the work that it took.
    pub(super) fn step_awake(&mut self) -> u64 {
        if self.count() > self.sweep_at {
            self.free_empty();
        }
        if self.has_history && std::mem::take(&mut self.has_boundary_changed) {
            self.find_cells_beside_boundary();
        }
        let mut kernels = std::mem::take(&mut self.kernels);
        if kernels.is_empty() {
            let parities = 1 + usize::from(self.rule.alternates());
            let compile = |parity| Some(Compiled::new(&self.rule.nearest_neighbour()?.table(parity == 1)));
            kernels = (0..parities).filter_map(compile).collect();
        }
        let last = kernels.len() - 1;
        let kernel = &mut kernels[self.parity.min(last)];
        let (mut stepped, mut changes) = (0, Changes::default());
        for group in 0..self.awake[self.parity].groups() {
            let tiles = self.awake[self.parity].take(group);
            if tiles != 0 {
                stepped += u64::from(tiles.count_ones());
                self.step_group(kernel, 64 * group, tiles, &mut changes);
            }
        }
        let work =
            stepped * (kernel.work() + OVERHEAD_WORK * self.depth() as u64) + self.count() as u64 / 32 + OVERHEAD_WORK;
        self.kernels = kernels;
        self.parity ^= 1;
        self.generations_since_edit += 1;
        work
    }

    /// Steps some of the 64 tiles from number `first` on. Bit `i` of `tiles` selects tile `first + i`.
    #[inline(always)]
    fn step_group(&mut self, kernel: &mut Compiled, first: usize, mut tiles: u64, changes: &mut Changes) {
        let next = self.parity ^ 1;
        while tiles != 0 {
            tiles = match kernel {
                _ if self.depth() > 1 => tiles,
                Compiled::Life => self.step_interior(&mut Life, first, tiles, changes),
                Compiled::General(general) => self.step_interior(&mut **general, first, tiles, changes),
            };
            if tiles == 0 {
                break;
            }
            let tile = first + tiles.trailing_zeros() as usize;
            if self.awake[next].has_woken_missing_tile() {
                self.create_neighbours(tile, changes, next);
            } else {
                self.step_and_correct(kernel, tile);
            }
            tiles &= tiles - 1;
        }
    }

    /// The fast path, for two-state tiles clear of the board's edge. It returns the bits of the tiles that remain. The
    /// lowest of them is either a tile on the edge, not yet stepped, or a tile just stepped whose `changes` need a new
    /// neighbour. Leaving those to the caller means that this loop calls nothing, and keeps its values in registers.
    ///
    /// It is out of line so that a browser can swap in optimised code in the middle of a generation.
    #[inline(never)]
    fn step_interior(&mut self, kernel: &mut impl Kernel, first: usize, mut tiles: u64, changes: &mut Changes) -> u64 {
        let (planes, links) = (Planes::new(&mut self.store.planes, 1, self.parity), &self.links[..]);
        let (flags, borders) = (self.awake[!self.parity & 1].flags(), std::hint::black_box(&BORDERS));
        while tiles != 0 {
            let tile = first + tiles.trailing_zeros() as usize;
            let Links { neighbours, edge: None } = &links[tile] else { break };
            // SAFETY: these are a tile and its neighbours, and with two states a block is one plane.
            let has_woken_missing_tile = unsafe {
                planes.overwrite(kernel, tile, neighbours, changes);
                wake_around(flags, tile, neighbours, changes, borders)
            };
            if has_woken_missing_tile {
                break;
            }
            tiles &= tiles - 1;
        }
        tiles
    }

    /// Steps a tile that is on the board's edge or has more than two states, where the kernel's result needs
    /// correcting.
    #[inline(never)]
    fn step_and_correct(&mut self, kernel: &mut Compiled, tile: usize) {
        let inside = self.inside(tile).copied();
        if inside.is_empty() {
            return;
        }
        let (depth, next, has_history) = (self.depth(), self.parity ^ 1, self.has_history);
        let before = self.store.at(tile)[next * depth].copied();
        let planes = Planes::new(&mut self.store.planes, depth, self.parity);
        // SAFETY: these are a tile and its neighbours.
        unsafe { planes.overwrite(kernel, tile, &self.links[tile].neighbours, &mut Changes::default()) };

        let (even, odd) = self.store.at_mut(tile).split_at_mut(depth);
        let (current, target) = if next == 1 { (even, odd) } else { (odd, even) };
        let have_other_planes_changed = if has_history {
            history::mark(current, target, &inside)
        } else {
            depth > 1 && dying::age(current, target, &inside, self.states)
        };
        let changed = (target[0] ^ before) & inside;
        target[0] = before ^ changed;
        self.propagate_changes(tile, &changed, next);
        if have_other_planes_changed {
            self.awake[next].wake(tile);
        }
    }
}

/// Pointers to the live-cell planes of all tiles: those that a step reads, and those that it writes.
#[derive(Clone, Copy)]
struct Planes<'a> {
    now: *const Plane,
    next: *mut Plane,
    stride: usize,
    store: PhantomData<&'a mut [Plane]>,
}

impl<'a> Planes<'a> {
    #[inline(always)]
    fn new(store: &'a mut [Plane], depth: usize, parity: usize) -> Self {
        let first = store.as_mut_ptr();
        let (now, next) = (first.wrapping_add((parity & 1) * depth), first.wrapping_add((!parity & 1) * depth));
        Self { now, next, stride: 2 * depth, store: PhantomData }
    }

    /// Writes the live cells of a tile's next generation over those of its previous one, and records the differences.
    ///
    /// # Safety
    ///
    /// The store must have two blocks of `depth` planes for `tile` and for each of `neighbours`.
    #[inline(always)]
    unsafe fn overwrite(self, kernel: &mut impl Kernel, tile: usize, neighbours: &[u32; 8], changes: &mut Changes) {
        let &[nw, n, ne, w, e, sw, s, se] = neighbours;
        // SAFETY: the plane written is of the other parity from those read, so it is none of them.
        unsafe {
            let at = |tile: u32| &*self.now.add(tile as usize * self.stride);
            let around = [at(nw), at(n), at(ne), at(w), at(tile as u32), at(e), at(sw), at(s), at(se)];
            kernel.step(&around, &mut *self.next.add(tile * self.stride), changes);
        }
    }
}
