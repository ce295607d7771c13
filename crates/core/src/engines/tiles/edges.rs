//! The edges of bounded boards.
//!
//! The ring of cells just outside the board holds *ghosts*: copies of the cells on the board that the topology puts
//! there. The kernel reads them like any other cells, and so knows nothing of topologies. A step never writes off the
//! board. When a cell on the *rim*, the board's outermost ring, changes, a table tells which ghosts to copy it to. Each
//! tile has its own table, made when first needed, since a board may be billions of cells round.

use super::Tiles;
use crate::cells::{Bitmap, Cell, Coord, Key, Plane};
use crate::rule::Topology;
use std::num::NonZeroU32;

/// The extra data of a tile that touches the board's rim or lies beyond it.
#[derive(Clone)]
pub(super) struct Edge {
    /// The tile's cells that are on the board.
    pub inside: Plane,
    /// The tile's cells that are on the board's rim.
    rim: Plane,
    /// The ghosts of the rim's cells, or `None` until one of those cells changes.
    ghosts: Option<Ghosts>,
}

/// The ghosts of one tile's cells.
#[derive(Clone, Default)]
struct Ghosts {
    same_row: Vec<SameRowGhosts>,
    runs: Vec<GhostRun>,
    /// The tiles that have a cell beside one of these ghosts, and so must wake when the ghosts change.
    readers: Vec<usize>,
}

/// Ghosts that are in the same rows as their sources: the `cells` of `tile`, whose sources are `shift` columns further
/// left in the source tile. They are copied a whole plane at a time, which covers the left and right sides of a torus.
#[derive(Clone)]
struct SameRowGhosts {
    tile: u32,
    shift: i32,
    cells: Plane,
}

/// A run of `width` ghosts along a row, copied from `source` in the source tile to `target` in `tile`. Both positions
/// are (column, row).
#[derive(Clone)]
struct GhostRun {
    source: (u8, u8),
    target: (u8, u8),
    tile: u32,
    width: u8,
}

impl Ghosts {
    fn add(&mut self, source: (u8, u8), target: (u8, u8), tile: u32) {
        if source.1 == target.1 {
            let shift = i32::from(target.0) - i32::from(source.0);
            let group = self
                .same_row
                .iter()
                .position(|group| (group.tile, group.shift) == (tile, shift))
                .unwrap_or(self.same_row.len());
            if group == self.same_row.len() {
                self.same_row.push(SameRowGhosts { tile, shift, cells: Plane::EMPTY });
            }
            *self.same_row[group].cells.row_mut(target.1.into()) |= 1 << target.0;
            return;
        }
        let continued = |run: &&mut GhostRun| {
            let end = |(x, y): (u8, u8)| (x + run.width, y);
            (run.tile, end(run.source), end(run.target)) == (tile, source, target)
        };
        match self.runs.iter_mut().find(continued) {
            Some(run) => run.width += 1,
            None => self.runs.push(GhostRun { source, target, tile, width: 1 }),
        }
    }
}

/// These cells and their neighbours.
fn with_neighbours(cells: &[Cell]) -> Bitmap {
    let mut near = Bitmap::new(1);
    for cell in cells {
        for dy in -1..2 {
            near.add_row(cell.moved(-1, dy), 0, 0b111);
        }
    }
    near
}

/// The neighbours of these cells that are off the board, as pairs of a ghost and the cell that it copies.
fn ghosts_beside(cells: &[Cell], topology: &Topology) -> Vec<(Cell, Cell)> {
    let mut ghosts = Vec::new();
    for (key, block) in with_neighbours(cells).blocks() {
        for (x, y) in (block[0] & !Plane::covering(key, &topology.extent())).ones() {
            let ghost = key.origin().moved(x as Coord, y as Coord);
            ghosts.extend(topology.stands_for(ghost).map(|cell| (ghost, cell)));
        }
    }
    ghosts
}

impl Tiles {
    #[inline(always)]
    pub(super) fn edge(&self, tile: usize) -> Option<&Edge> {
        self.links[tile].edge.map(|number| &self.edges[number.get() as usize - 1])
    }

    /// Adds an [`Edge`] for the tile at `key` if it needs one, and returns the value for `Links::edge`.
    pub(super) fn add_edge(&mut self, key: Key) -> Option<NonZeroU32> {
        let board = self.rule.topology.extent();
        if self.rule.topology == Topology::UNBOUNDED || board.grown(-1).encloses(&key.rect()) {
            return None;
        }
        let inside = Plane::covering(key, &board);
        self.edges.push(Edge { inside, rim: inside & !Plane::covering(key, &board.grown(-1)), ghosts: None });
        NonZeroU32::new(self.edges.len() as u32)
    }

    /// If any of a tile's `changed` cells is on the rim, copies its rim to the ghosts and wakes the tiles that read
    /// them.
    pub(super) fn refresh_ghosts(&mut self, tile: usize, changed: &Plane, parity: usize) {
        let Some(edge) = self.links[tile].edge.map(|number| number.get() as usize - 1) else { return };
        if (*changed & self.edges[edge].rim).is_empty() {
            return;
        }
        let ghosts = self.edges[edge].ghosts.take().unwrap_or_else(|| self.find_ghosts(tile, self.edges[edge].rim));
        let depth = self.depth();
        let live = |tile: usize| (2 * tile + parity) * depth;
        let cells = self.store.planes[live(tile)].copied();
        for ghosts in &ghosts.same_row {
            let target = &mut self.store.planes[live(ghosts.tile as usize)];
            *target = *target ^ (*target ^ cells.shifted(ghosts.shift)) & ghosts.cells;
        }
        for ghost in &ghosts.runs {
            let mask = u32::MAX >> (32 - ghost.width);
            let bits = cells.row(ghost.source.1.into()) >> ghost.source.0 & mask;
            let row = self.store.planes[live(ghost.tile as usize)].row_mut(ghost.target.1.into());
            *row = *row & !(mask << ghost.target.0) | bits << ghost.target.0;
        }
        ghosts.readers.iter().for_each(|&reader| self.awake[parity].wake(reader));
        self.edges[edge].ghosts = Some(ghosts);
    }

    /// Builds the table of ghosts for a tile's rim. Being neighbours is mutual, so a cell's ghosts lie beside the cells
    /// that are its own neighbours across the edge.
    #[cold]
    fn find_ghosts(&mut self, tile: usize, rim: Plane) -> Ghosts {
        let (topology, own) = (self.rule.topology, self.store.keys()[tile]);
        let rim: Vec<Cell> = rim.ones().map(|(x, y)| own.origin().moved(x as Coord, y as Coord)).collect();
        let seen: Vec<Cell> = ghosts_beside(&rim, &topology).into_iter().map(|(_, cell)| cell).collect();
        let (mut ghosts, mut places) = (Ghosts::default(), Vec::new());
        for (ghost, cell) in ghosts_beside(&seen, &topology) {
            let ((source, x, y), (target, column, row)) = (cell.split(), ghost.split());
            if source == own {
                ghosts.add((x as u8, y as u8), (column as u8, row as u8), self.tile_at(target) as u32);
                places.push(ghost);
            }
        }
        for (key, block) in with_neighbours(&places).blocks() {
            if !(block[0] & Plane::covering(key, &topology.extent())).is_empty() {
                ghosts.readers.push(self.tile_at(key));
            }
        }
        ghosts
    }
}
