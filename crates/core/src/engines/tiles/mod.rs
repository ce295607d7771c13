//! The bit-packed stepper. It computes every generation, but only in the tiles where something is changing.
//!
//! **Storage.** Space is cut into tiles of 32x32 cells, at one bit a cell, all in one vector. A tile has a plane for
//! even generations and one for odd, and a step reads one and overwrites the other. Each tile also has the numbers of
//! its eight neighbours, so stepping needs no hash lookups. Tiles 0 and 1 are always empty and are not on the board.
//! Tile 1 stands in for every neighbour that does not exist.
//!
//! | Bytes | For |
//! |---|---|
//! | 256 | two planes, and two more for each bit of a Generations rule's counter |
//! | 38 | neighbours, whether it is awake, and its edge if it has one |
//! | 38 | its key, and a slot in the table of keys |
//!
//! That is a third of a byte a cell.
//!
//! **Sleep.** If a tile and the cells that touch it are as they were two generations ago, its next generation is
//! already in the plane that would be overwritten, and the tile can *sleep*. So a step compares what it writes with
//! what was there. A difference wakes the tile for the next generation, and a difference on a border also wakes the
//! neighbour there, creating it if need be. Ash that is still or has period 2 costs nothing. The invariant is that
//! *stepping a sleeping tile would not change it*.
//!
//! **Freeing.** Whenever the number of tiles has doubled, a *sweep* frees those that are empty and asleep.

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
pub use wake::Awake;

/// The tile that stands in for missing neighbours.
const MISSING: u32 = 1;
/// The first tile that holds cells.
const FIRST_TILE: usize = 2;

#[derive(Clone, Copy, Default)]
struct Links {
    /// The numbers of the adjacent tiles, in the order of [`Key::neighbour`].
    neighbours: [u32; 8],
    /// One more than the tile's index in `Tiles::edges`, or `None` if the tile is clear of the board's edge.
    edge: Option<std::num::NonZeroU32>,
}

#[derive(Clone)]
pub struct Tiles {
    rule: Rule,
    states: u16,
    has_history: bool,
    /// Whether an edit since the last step has added or removed a boundary cell, which is state 6 of a History rule.
    /// If so, the next step must first work out again which cells are beside one.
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
    generations_since_edit: u64,
    /// The next sweep is due when there are more tiles than this.
    sweep_at: usize,
    /// The rule's kernel, or one for each parity if the rule alternates. It is empty until the first step.
    kernels: Vec<Compiled>,
}

impl Tiles {
    /// An empty engine at an odd or an even generation. The rule must have a [`Rule::nearest_neighbour`].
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

    /// The bytes that a tile takes besides its planes.
    const OVERHEAD_BYTES: usize = size_of::<Links>() + size_of::<Key>() + 8;

    /// The bytes that one tile takes.
    fn tile_bytes(rule: &Rule) -> usize {
        2 * rule.depth() * size_of::<Plane>() + Self::OVERHEAD_BYTES
    }

    /// The number of tiles, including empty ones and the two placeholders.
    pub fn count(&self) -> usize {
        self.links.len()
    }

    /// Whether no tile is awake, which means that the pattern is still or has period 2.
    fn is_asleep(&self) -> bool {
        self.awake.iter().all(Awake::is_empty)
    }

    #[inline(always)]
    fn depth(&self) -> usize {
        self.store.stride() / 2
    }

    /// A tile's planes at the current generation.
    fn block(&self, tile: usize) -> &[Plane] {
        &self.store.at(tile)[self.parity * self.depth()..][..self.depth()]
    }

    /// The cells of a tile that are on the board.
    #[inline(always)]
    fn inside(&self, tile: usize) -> &Plane {
        self.edge(tile).map_or(&Plane::FULL, |edge| &edge.inside)
    }

    /// Calls `visit` with a tile's cells that are on the board and in `mask`, unless there are none.
    fn visit_tile(&self, tile: usize, mask: Plane, visit: impl FnOnce(&[Plane])) {
        let mask = *self.inside(tile) & mask;
        if self.has_history {
            block::visit_masked(&history::to_block(self.block(tile)), mask, visit);
        } else {
            block::visit_masked(self.block(tile), mask, visit);
        }
    }

    /// Lets `change` edit the block at `key`, and wakes the tiles that the edit can affect.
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

    /// The number of the tile at `key`, which is created if it does not exist.
    fn tile_at(&mut self, key: Key) -> usize {
        self.store.find(key).unwrap_or_else(|| {
            let tile = self.store.push(key);
            self.link(tile);
            tile
        })
    }

    /// Links `tile`, which must be the first without links, to those of its neighbours that already have them.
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
