//! Taking each separate periodic object of a pattern back in time, as when the gliders of a synthesis are moved apart.

use crate::cell_list::{CellList, normalise, sorted_cells};
use crate::census::Census;
use crate::census::disjoint_sets::DisjointSets;
use crate::memory_budget::MemoryBudget;
use crate::periodicity::cycle_finder::CycleFinder;
use crate::periodicity::joined_edges::JoinedEdges;
use crate::periodicity::simulation::Simulation;
use lifeboard_core::cells::{Bitmap, Cell, Cells, Coord, Rect};
use lifeboard_core::error::{Error, Result};
use lifeboard_core::rule::Rule;
use lifeboard_core::universe::{Snapshot, Universe};
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;

const MOST_CELLS: u64 = 1_000_000;
const LONGEST_PERIOD: u32 = 1024;
/// The most work that is spent on finding one object's period, and on all the groups of cells that have none.
const OBJECT_WORK: u64 = 20_000_000;
const MOST_WASTED_WORK: u64 = 400_000_000;
/// A census takes objects that are about to collide for active cells. Those are split by distance instead: cells that
/// are at most so many times the rule's reach apart are tried together, and what fails is tried at the next distance.
const DISTANCES: [Coord; 4] = [2, 1, 4, 8];

/// Groups cells, which must be in reading order, that are at most `distance` columns and rows apart.
fn clusters(cells: &CellList, distance: Coord) -> Vec<CellList> {
    let mut groups = DisjointSets::new(cells.len());
    for (at, &(cell, _)) in cells.iter().enumerate() {
        for down in 0..=distance {
            let first = cells.partition_point(|&(other, _)| other < cell.moved(-distance, down));
            let near = (first..cells.len()).take_while(|&other| cells[other].0 <= cell.moved(distance, down));
            near.for_each(|other| groups.join(at as u32, other as u32));
        }
    }
    let listed = |group: Vec<u32>| group.into_iter().map(|at| cells[at as usize]).collect();
    groups.gather(0..cells.len() as u32).into_iter().map(listed).collect()
}

struct Rewinder<'a> {
    plane: Rule,
    odd: bool,
    generations: &'a BigUint,
    budget: MemoryBudget,
    wasted_work: u64,
    /// What each shape was, or `None` if it does not repeat.
    known: FxHashMap<CellList, Option<CellList>>,
    earlier: CellList,
}

impl Rewinder<'_> {
    fn earlier_shape(&mut self, shape: &CellList) -> Result<Option<CellList>> {
        let mut finder = CycleFinder::new(Simulation::of(&self.plane, shape.iter().copied(), self.odd, self.budget)?);
        let work = OBJECT_WORK.min(MOST_WASTED_WORK.saturating_sub(self.wasted_work));
        let Some(cycle) = finder.find_cycle(LONGEST_PERIOD, work)? else {
            self.wasted_work += finder.simulation.work;
            return Ok(None);
        };
        // The simulation is a period on. It goes forward to the right phase, and is then moved back by whole periods.
        let forward = cycle.period - (self.generations % cycle.period).to_u32().unwrap_or(0);
        (0..forward).try_for_each(|_| finder.simulation.step())?;
        let periods = self.generations / cycle.period + 2_u32;
        let back = |by: i32| (&periods * by.unsigned_abs()).to_i128().filter(|&far| far < Rect::WORLD.width());
        let [Some(dx), Some(dy)] = [cycle.dx, cycle.dy].map(|by| back(by).map(|far| -far * Coord::from(by.signum())))
        else {
            return Err(Error::Coordinates);
        };
        Ok(Some(finder.simulation.cells().cells().map(|(cell, state)| (cell.moved(dx, dy), state)).collect()))
    }

    /// Takes some cells back if they repeat by themselves, and returns whether they do.
    fn take_back(&mut self, mut shape: CellList) -> Result<bool> {
        let corner = normalise(&mut shape);
        if !self.known.contains_key(&shape) {
            let earlier = self.earlier_shape(&shape)?;
            self.known.insert(shape.clone(), earlier);
        }
        let Some(earlier) = &self.known[&shape] else { return Ok(false) };
        self.earlier.extend(earlier.iter().map(|&(cell, state)| (cell.moved(corner.x, corner.y), state)));
        Ok(true)
    }

    /// Takes back the clusters that repeat by themselves, and returns the other cells.
    fn take_back_clusters(&mut self, mut cells: CellList, distance: Coord) -> Result<CellList> {
        cells.sort_unstable();
        let mut rest = Vec::new();
        for cluster in clusters(&cells, distance) {
            if !self.take_back(cluster.clone())? {
                rest.extend(cluster);
            }
        }
        Ok(rest)
    }
}

/// What a universe's cells were so many generations ago, if each separate object had been there by itself. It fails
/// unless stepping those cells forward gives the present ones exactly.
fn rewound(universe: &Universe, generations: &BigUint) -> Result<Bitmap> {
    if universe.population() > MOST_CELLS.into() {
        return Err(Error::Limit("At most a million cells can be rewound".to_owned()));
    }
    let (rule, present) = crate::cells_to_analyse(universe, &Rect::WORLD)?;
    let (odd, budget) = (universe.generation().bit(0), MemoryBudget::new(universe.memory_limit()));
    let (objects, mut rest) = match Census::of(&rule, present.clone(), odd, budget) {
        Err(Error::Limit(_)) => (Vec::new(), sorted_cells(&present, 0)),
        census => census?.into_parts()?,
    };
    let (known, earlier) = Default::default();
    let mut rewinder = Rewinder { plane: rule.unbounded(), odd, generations, budget, wasted_work: 0, known, earlier };
    for object in objects {
        rest.extend((!rewinder.take_back(object.cells().collect())?).then(|| object.cells()).into_iter().flatten());
    }
    for distance in DISTANCES {
        let taken = rewinder.earlier.len();
        let left = rewinder.take_back_clusters(rest.clone(), distance * rule.reach() as Coord)?;
        // Splitting finely helps only if it accounts for every cell. Otherwise it would break a ship from its sparks.
        if distance > 1 || left.is_empty() { rest = left } else { rewinder.earlier.truncate(taken) }
    }
    if !rest.is_empty() {
        return Err(Error::Limit(
            "Only still lifes, oscillators and spaceships can be rewound, and some of these cells are none".to_owned(),
        ));
    }

    let joined_edges = JoinedEdges::of(&rule.topology);
    let on_board = |cell: Cell| joined_edges.as_ref().map_or(cell, |edges| edges.fold(cell));
    let earlier =
        Bitmap::from_cells(rule.depth(), rewinder.earlier.iter().map(|&(cell, state)| (on_board(cell), state)));
    earlier.bounds().map_or(Ok(()), |bounds| universe.check_on_board(&bounds))?;
    let mut check = universe.clone();
    check.restore(&Snapshot {
        rule,
        generation: universe.generation().clone(),
        cells: Cells::Blocks(earlier.clone()),
    })?;
    check.step(generations.clone())?;
    if check.population() != present.population().into() || check.copy(&Rect::WORLD)? != present {
        return Err(Error::Limit(
            "These objects cannot be rewound so far, since they would have met on the way".to_owned(),
        ));
    }
    Ok(earlier.translated(universe.rule().depth(), &check.rule().translation(universe.rule())))
}

/// Replaces a universe's cells with what [`rewound`] gives. The generation stays, and on an error nothing changes.
pub fn rewind(universe: &mut Universe, generations: &BigUint) -> Result<()> {
    if *generations == BigUint::ZERO {
        return Ok(());
    }
    let (rule, generation) = (universe.rule().clone(), universe.generation().clone());
    let cells = Cells::Blocks(rewound(universe, generations)?);
    universe.restore(&Snapshot { rule, generation, cells })
}
