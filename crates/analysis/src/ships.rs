//! Taking the small spaceships out of a pattern, which is far quicker than a census.

use crate::cell_list::{CellList, bounds, normalise};
use lifeboard_core::cells::{Bitmap, Coord, Rect};
use lifeboard_core::periodicity::{Cycle, ShipFinder, ShipLimits, Trajectory};
use lifeboard_core::rule::Rule;
use rustc_hash::FxHashMap;

/// The short cluster distance tells apart the gliders of a dense stream.
pub const SHIP_LIMITS: ShipLimits = ShipLimits { cluster_distance: 2, most_cells: 40, longest_period: 16 };
/// A small ship's other phases reach at most this many cells beyond one of them, besides its movement.
const SPARK_REACH: Coord = 1;

pub struct Ship {
    pub cells: CellList,
    pub bounds: Rect,
    pub cycle: Cycle,
}

impl Ship {
    pub fn trajectory(&self) -> Trajectory {
        let jump = self.cycle.dx.abs().max(self.cycle.dy.abs());
        Trajectory { bounds: self.bounds.grown(SPARK_REACH + Coord::from(jump)), velocity: self.cycle.velocity() }
    }
}

/// Tells ships from other clusters of cells, and remembers the answer for each shape.
pub struct ShipSorter {
    finder: ShipFinder,
    known: FxHashMap<(CellList, bool), Option<Cycle>>,
}

impl ShipSorter {
    /// Returns `None` if ships cannot be recognised in the rule.
    pub fn new(rule: &Rule) -> Option<Self> {
        Some(Self { finder: ShipFinder::new(rule, SHIP_LIMITS)?, known: FxHashMap::default() })
    }

    /// The clusters of cells that are spaceships by themselves, and the other cells.
    pub fn split(&mut self, cells: &Bitmap, odd: bool) -> (Vec<Ship>, Bitmap) {
        let (mut remaining, mut ships, mut others) = (cells.clone(), Vec::new(), Bitmap::new(cells.depth()));
        for (cell, _) in cells.cells() {
            let cluster = self.finder.take_cluster(&mut remaining, cell);
            let Some(bounds) = bounds(cluster.iter().map(|&(cell, _)| cell)) else { continue };
            let mut shape = cluster.clone();
            normalise(&mut shape);
            let recognise = |(shape, _): &(CellList, bool)| Some(self.finder.recognise(shape, odd.into())?.cycle);
            match *self.known.entry((shape, odd)).or_insert_with_key(recognise) {
                Some(cycle) => ships.push(Ship { cells: cluster, bounds, cycle }),
                None => cluster.into_iter().for_each(|(cell, state)| others.set(cell, state)),
            }
        }
        (ships, others)
    }
}

/// Adds the cells of some ships to a bitmap.
pub fn add_ships<'a>(cells: &mut Bitmap, ships: impl IntoIterator<Item = &'a Ship>) {
    ships.into_iter().flat_map(|ship| &ship.cells).for_each(|&(cell, state)| cells.set(cell, state));
}
