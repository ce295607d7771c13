//! Where the action is: a pattern without the small spaceships that have left it.

use crate::cell_list::{CellList, bounds, normalise};
use crate::memory_budget::MemoryBudget;
use crate::periodicity::simulation::{Cycle, Simulation};
use lifeboard_core::cells::{Bitmap, Cell, Coord, Rect};
use lifeboard_core::rule::Topology;
use lifeboard_core::universe::Universe;
use rustc_hash::FxHashMap;

/// This is asked for every frame, so a larger pattern is not looked into.
const MOST_CELLS: u32 = 30_000;
const LARGEST_SHIP: usize = 40;
const LONGEST_PERIOD: u32 = 16;
/// A ship this near to the rest has not yet left.
const NEAR: Coord = 12;

/// Takes out the cells that are joined to one, with gaps of a cell allowed, until they are too many for a ship.
fn take_cluster(cells: &mut Bitmap, first: (Cell, u8)) -> CellList {
    let (mut cluster, mut looked) = (vec![first], 0);
    cells.set(first.0, 0);
    while let Some(&(from, _)) = cluster.get(looked).filter(|_| cluster.len() <= LARGEST_SHIP) {
        for cell in Rect::of(from).grown(2).cells() {
            if let state @ 1.. = cells.get(cell) {
                cells.set(cell, 0);
                cluster.push((cell, state));
            }
        }
        looked += 1;
    }
    cluster
}

/// The bounds of all the cells, if there is nothing but ships.
pub fn main_bounds(universe: &Universe) -> Option<Rect> {
    let is_simple = universe.rule().topology == Topology::UNBOUNDED && universe.population() <= MOST_CELLS.into();
    is_simple.then(|| without_leavers(universe)).flatten().or_else(|| universe.bounds())
}

fn without_leavers(universe: &Universe) -> Option<Rect> {
    let (rule, all) =
        crate::cells_to_analyse(universe, &Rect::WORLD).ok().filter(|(rule, _)| rule.nearest_neighbour().is_some())?;
    let (odd, budget) = (universe.generation().bit(0), MemoryBudget::new(universe.memory_limit()));
    let (mut left, mut known) = (all.clone(), FxHashMap::<CellList, Option<Cycle>>::default());
    let (mut home, mut ships) = (None::<Rect>, Vec::new());
    for (cell, state) in all.cells() {
        if home.is_some_and(|home| home.contains(cell)) || left.get(cell) == 0 {
            continue;
        }
        let mut cluster = take_cluster(&mut left, (cell, state));
        let place = bounds(cluster.iter().map(|&(cell, _)| cell))?;
        normalise(&mut cluster);
        let cycle = known.entry(cluster).or_insert_with_key(|cells| {
            let mut simulation = Simulation::of(&rule, cells.iter().copied(), odd, budget)
                .ok()
                .filter(|_| cells.len() <= LARGEST_SHIP)?;
            simulation.find_cycle(LONGEST_PERIOD).ok()?
        });
        match *cycle {
            Some(cycle) if cycle.moves() => ships.push((place, cycle)),
            _ => home = Some(home.map_or(place, |home| home.union(place))),
        }
    }
    let home = home?;
    let stays = |&&(place, Cycle { dx, dy, .. }): &&(Rect, Cycle)| {
        let (from, to) = (place.centre(), home.centre());
        home.grown(NEAR).contains(from) || (to.x - from.x) * Coord::from(dx) + (to.y - from.y) * Coord::from(dy) > 0
    };
    Some(ships.iter().filter(stays).fold(home, |all, &(place, _)| all.union(place)))
}
