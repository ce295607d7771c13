//! The packed engine: every generation is computed, but only where something is happening.
//!
//! **Storage.** Space is cut into tiles of 32x32 cells, one bit a cell, all in one vector. A tile
//! has a plane for even generations and one for odd; a step reads one and overwrites the other.
//! Beside it are the numbers of its eight neighbours, so stepping never hashes. The first two tiles are
//! always empty and nowhere; one of them stands in for every neighbour that does not exist.
//!
//! | Bytes | For |
//! |---|---|
//! | 256 | two planes, and two more for each bit of a Generations rule's counter |
//! | 38 | neighbours, whether it is awake, and its edge if it has one |
//! | 38 | its key, and a slot in the table of keys |
//!
//! That is a third of a byte a cell.
//!
//! **Sleep.** If a tile and the cells that touch it are as they were two generations ago, its next
//! generation is the one about to be overwritten, and there is nothing to do. So a step compares
//! what it writes with what was there. A difference wakes the tile for the next generation, and a
//! difference on a border wakes the neighbour there, creating it if need be. Ash, being still or of
//! period 2, costs nothing. The invariant: *stepping a tile that sleeps would not change it*.
//!
//! **Freeing.** Whenever their number has doubled, tiles that are empty and asleep are swept out.

mod coordinate_limit;
mod dying;
mod edges;
mod engine;
mod history;
mod step;
mod wake;

use crate::cells::{BlockMap, Key, Plane, Rect, block};
use crate::engines::kernel::Compiled;
use crate::rule::Rule;
use edges::Edge;
pub use engine::TILES;
use wake::Awake;

/// The tile that stands in for missing neighbours.
const MISSING: u32 = 1;
/// The first tile that holds cells.
const FIRST_TILE: usize = 2;

#[derive(Clone, Copy, Default)]
struct Links {
    /// In the order of [`Key::neighbour`].
    neighbours: [u32; 8],
    /// Where the tile is in `edges`, if it is not well inside the board.
    edge: Option<std::num::NonZeroU32>,
}

#[derive(Clone)]
pub struct Tiles {
    rule: Rule,
    states: u16,
    has_history: bool,
    /// Whether a boundary cell of History has come or gone since the last step.
    has_boundary_changed: bool,
    /// For each tile, the block for even generations and then the block for odd ones.
    store: BlockMap,
    links: Vec<Links>,
    edges: Vec<Edge>,
    /// The tiles that lie past the limit on coordinates.
    past_limit: Vec<usize>,
    /// For each parity, the tiles that the next step from that parity must compute.
    awake: [Awake; 2],
    /// 0 at an even generation and 1 at an odd one.
    parity: usize,
    /// Generations since the last edit.
    generations_since_edit: u64,
    sweep_at: usize,
    /// Compiled at the first step: one, or one for each parity.
    kernels: Vec<Compiled>,
}

impl Tiles {
    /// The rule must have a table.
    pub fn new(rule: &Rule, odd: bool) -> Self {
        let mut tiles = Self {
            rule: rule.clone(),
            states: rule.states(),
            has_history: rule.has_history(),
            has_boundary_changed: false,
            store: BlockMap::new(2 * rule.depth()),
            links: vec![Links::default(); FIRST_TILE],
            edges: Vec::new(),
            past_limit: Vec::new(),
            awake: Default::default(),
            parity: odd.into(),
            generations_since_edit: 0,
            sweep_at: 0,
            kernels: Vec::new(),
        };
        for x in 0..FIRST_TILE as i128 {
            tiles.store.push(Key { x, y: i128::MAX });
        }
        tiles.schedule_sweep();
        tiles
    }

    /// The memory that a tile takes besides its planes.
    const OVERHEAD_BYTES: usize = size_of::<Links>() + size_of::<Key>() + 8;

    /// The memory that one tile takes.
    fn tile_bytes(rule: &Rule) -> usize {
        2 * rule.depth() * size_of::<Plane>() + Self::OVERHEAD_BYTES
    }

    pub fn count(&self) -> usize {
        self.links.len()
    }

    /// Whether every later generation is this one or the last.
    fn is_asleep(&self) -> bool {
        self.awake.iter().all(Awake::is_empty)
    }

    #[inline(always)]
    fn depth(&self) -> usize {
        self.store.stride() / 2
    }

    fn block(&self, tile: usize) -> &[Plane] {
        &self.store.at(tile)[self.parity * self.depth()..][..self.depth()]
    }

    /// The cells of a tile that are on the board.
    #[inline(always)]
    fn inside(&self, tile: usize) -> &Plane {
        self.edge(tile).map_or(&Plane::FULL, |edge| &edge.inside)
    }

    /// Shows `visit` a tile's cells on the board and in `mask`, unless there are none.
    fn visit_tile(&self, tile: usize, mask: Plane, visit: impl FnOnce(&[Plane])) {
        let mask = *self.inside(tile) & mask;
        if self.has_history {
            block::visit_masked(&history::to_block(self.block(tile)), mask, visit);
        } else {
            block::visit_masked(self.block(tile), mask, visit);
        }
    }

    fn rewrite(&mut self, key: Key, change: &mut dyn FnMut(&mut [Plane])) {
        let (tile, depth, parity) = (self.tile_at(key), self.depth(), self.parity);
        let (inside, has_history) = (*self.inside(tile), self.has_history);
        let block = &mut self.store.at_mut(tile)[parity * depth..][..depth];
        let mut before = [Plane::EMPTY; block::MAX_DEPTH];
        before[..depth].copy_from_slice(block);
        if has_history {
            self.has_boundary_changed |= history::edit(block, change);
        } else {
            change(block);
        }
        for (plane, &old) in block.iter_mut().zip(&before) {
            *plane = *plane & inside | old & !inside;
        }
        if *block != before[..depth] {
            let changed = block[0] ^ before[0];
            // The edited block does not follow from the one before it, so the tile wakes for both steps.
            self.generations_since_edit = 0;
            self.awake.iter_mut().for_each(|awake| awake.wake(tile));
            self.propagate_changes(tile, &changed, parity);
        }
    }

    fn tile_at(&mut self, key: Key) -> usize {
        self.store.find(key).unwrap_or_else(|| {
            let tile = self.store.push(key);
            self.link(tile);
            tile
        })
    }

    /// Joins the next tile of the store to the neighbours that were joined before it.
    fn link(&mut self, tile: usize) {
        let key = self.store.keys()[tile];
        let mut links = Links { neighbours: [MISSING; 8], edge: self.add_edge(key) };
        for direction in 0..8 {
            if let Some(neighbour) = self.store.find(key.neighbour(direction)).filter(|&neighbour| neighbour < tile) {
                links.neighbours[direction] = neighbour as u32;
                self.links[neighbour].neighbours[7 - direction] = tile as u32;
            }
        }
        self.links.push(links);
        if !Rect::WORLD.contains(key.origin()) {
            self.past_limit.push(tile);
        }
        self.awake.iter_mut().for_each(|awake| awake.grow_to_include(tile));
    }

    /// Frees the tiles that are empty and asleep. The others get new numbers.
    fn free_empty(&mut self) {
        let awake = std::mem::take(&mut self.awake);
        let needed = |&tile: &usize| {
            tile < FIRST_TILE
                || awake.iter().any(|awake| awake.is_awake(tile))
                || !block::occupied(self.store.at(tile)).is_empty()
        };
        let kept: Vec<usize> = (0..self.count()).filter(needed).collect();
        self.store.keep(&kept);
        self.links.truncate(FIRST_TILE);
        self.edges.clear();
        self.past_limit.clear();
        for (tile, &old) in kept.iter().enumerate().skip(FIRST_TILE) {
            self.link(tile);
            (0..2).filter(|&parity| awake[parity].is_awake(old)).for_each(|parity| self.awake[parity].wake(tile));
        }
        self.schedule_sweep();
    }

    fn schedule_sweep(&mut self) {
        self.sweep_at = 2 * self.count() + 64;
    }
}
