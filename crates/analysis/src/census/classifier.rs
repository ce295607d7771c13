//! Running a group of cells on its own, to find the objects that it is made of.

use crate::cell_list::{CELL_BYTES, CellList, bounds, normalise};
use crate::census::links::{BirthTables, Links};
use crate::identify::canonical_code::code;
use crate::identify::identity::Identity;
use crate::memory_budget::MemoryBudget;
use crate::periodicity::cycle_finder::CycleFinder;
use crate::periodicity::joined_edges::JoinedEdges;
use crate::periodicity::simulation::Simulation;
use lifeboard_core::cells::{Cell, Coord, Rect};
use lifeboard_core::error::Result;
use lifeboard_core::periodicity::{Cycle, Trajectory};
use lifeboard_core::rule::{Rule, Turn};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// The longest period that an object may have.
const LONGEST_PERIOD: u32 = 1024;
/// A group within this many cells of the board's edge may be affected by it.
const EDGE_MARGIN: Coord = 8;
/// How many copies of a group's cell list may be in memory while it is classified.
const LISTS: usize = 6;
/// The memory of one cache entry or prototype apart from its cells, in bytes.
const ENTRY_BYTES: usize = 512;

/// A kind of object in one phase and orientation. All the copies of it in a pattern share one prototype.
pub struct Prototype {
    pub identity: Identity,
    /// A key that is the same in every phase and orientation: the canonical code, or else the period and speed.
    pub code: String,
    pub cycle: Cycle,
    pub cells: CellList,
    /// The bounds of all the phases of one cycle.
    pub envelope: Rect,
    /// The population of each phase.
    pub populations: Vec<u64>,
}

/// One still life, oscillator or spaceship in a pattern.
#[derive(Clone)]
pub struct Object {
    pub prototype: Rc<Prototype>,
    /// The offset from the prototype's cells to this object's.
    pub corner: Cell,
}

impl Object {
    /// The bounds of all the object's phases in one period.
    pub fn envelope(&self) -> Rect {
        self.prototype.envelope.moved(self.corner.x, self.corner.y)
    }

    pub fn trajectory(&self) -> Trajectory {
        let (cycle, envelope) = (self.prototype.cycle, self.envelope());
        // The envelope jumps once a period while a trajectory moves smoothly, so it lags by up to one jump.
        let bounds = envelope.union(envelope.moved((-cycle.dx).into(), (-cycle.dy).into()));
        Trajectory { bounds, velocity: cycle.velocity() }
    }

    /// The object's cells on the plane. Some of them may be beyond a joined edge.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, u8)> {
        self.prototype.cells.iter().map(|&(cell, state)| (cell.moved(self.corner.x, self.corner.y), state))
    }
}

/// The objects in a group of cells, or `None` if the group was not seen to be periodic.
type MaybeObjects = Option<Vec<Object>>;

/// Turns groups of cells into objects, and caches the answer for each group that it has run.
pub struct Classifier {
    pub rule: Rule,
    /// True if the cells are at an odd generation.
    pub odd: bool,
    pub births: BirthTables,
    pub joined_edges: Option<JoinedEdges>,
    /// The most work that is spent on finding one group's period.
    pub work_limit: u64,
    /// The memory that the prototypes and the cache take, in bytes.
    pub bytes: usize,
    /// The same rule on the unbounded plane.
    plane: Rule,
    symmetries: Vec<Turn>,
    /// The cached answers, by the group's cells moved to the origin.
    known: FxHashMap<CellList, MaybeObjects>,
}

impl Classifier {
    pub fn new(rule: &Rule, births: BirthTables, odd: bool) -> Self {
        Self {
            rule: rule.clone(),
            odd,
            births,
            joined_edges: JoinedEdges::of(&rule.topology),
            work_limit: 0,
            bytes: 0,
            plane: rule.unbounded(),
            symmetries: rule.symmetries(),
            known: FxHashMap::default(),
        }
    }

    /// The objects that make up a group of cells, which must be in reading order.
    ///
    /// A group that keeps clear of the edges is run on the unbounded plane, where one cached answer serves for every
    /// copy of it. Any other is run where it is on the board.
    pub fn classify(&mut self, cells: &CellList, budget: MemoryBudget) -> Result<MaybeObjects> {
        let budget = budget.minus(cells.len(), LISTS * CELL_BYTES)?;
        let board = self.rule.topology.extent();
        let is_far_from_edges = || cells.iter().all(|&(cell, _)| board.grown(-EDGE_MARGIN).contains(cell));
        if !self.may_be_cut(cells.iter().map(|&(cell, _)| cell)) {
            // A cell on the rim has neighbours across a joined edge, so the rim does not count as interior.
            let interior = board.grown(if self.joined_edges.is_some() { -1 } else { 0 });
            match self.on_plane(cells.clone(), budget)? {
                Some(objects) if objects.iter().all(|object| interior.encloses(&object.envelope())) => {
                    return Ok(Some(objects));
                }
                None if is_far_from_edges() => return Ok(None),
                _ => {}
            }
        }
        self.on_board(cells, budget)
    }

    /// Whether a joined edge may run between these cells.
    pub fn may_be_cut(&self, cells: impl Iterator<Item = Cell>) -> bool {
        let (Some(_), Some(bounds)) = (&self.joined_edges, bounds(cells)) else { return false };
        let board = self.rule.topology.extent();
        let near = [
            bounds.left - board.left,
            board.right - bounds.right,
            bounds.top - board.top,
            board.bottom - bounds.bottom,
        ];
        near.iter().filter(|&&gap| gap < EDGE_MARGIN).count() > 1
            || 2 * bounds.width() > board.width()
            || 2 * bounds.height() > board.height()
    }

    /// Drops the groups that were not seen to be periodic from the cache. Call this before raising `work_limit`.
    pub fn forget_failures(&mut self) {
        self.known.retain(|_, objects| objects.is_some());
    }

    /// Classifies a group as if it were alone on the unbounded plane.
    pub fn on_plane(&mut self, mut cells: CellList, budget: MemoryBudget) -> Result<MaybeObjects> {
        let corner = normalise(&mut cells);
        let objects = match self.known.get(&cells) {
            Some(objects) => objects.clone(),
            None => {
                let mut finder = self.simulate(&self.plane, &cells, budget)?;
                let objects = match finder.find_cycle(LONGEST_PERIOD, self.work_limit)? {
                    Some(cycle) => self.split(finder.simulation, cycle, &cells, Self::on_plane, budget)?,
                    None => None,
                };
                // The cache only saves time, so it stops growing when memory is short.
                let bytes =
                    cells.len() * CELL_BYTES + objects.iter().flatten().count() * size_of::<Object>() + ENTRY_BYTES;
                if budget.share(4).minus(1, self.bytes + bytes).is_ok() {
                    self.bytes += bytes;
                    self.known.insert(cells, objects.clone());
                }
                objects
            }
        };
        let placed = |object: Object| Object { corner: object.corner.moved(corner.x, corner.y), ..object };
        Ok(objects.map(|objects| objects.into_iter().map(placed).collect()))
    }

    fn on_board(&mut self, cells: &CellList, budget: MemoryBudget) -> Result<MaybeObjects> {
        let mut finder = self.simulate(&self.rule, cells, budget)?;
        let Some(cycle) = finder.find_cycle(LONGEST_PERIOD, self.work_limit)? else { return Ok(None) };
        if let Some((unfolding, _)) = finder.on_plane(cycle)? {
            drop(finder);
            return self.on_plane(cells.iter().map(|&(cell, state)| (unfolding.apply(cell), state)).collect(), budget);
        }
        self.split(finder.simulation, cycle, cells, |this, part, budget| this.on_board(&part, budget), budget)
    }

    fn simulate(&self, rule: &Rule, cells: &CellList, budget: MemoryBudget) -> Result<CycleFinder> {
        Simulation::of(rule, cells.iter().copied(), self.odd, budget.minus(1, self.bytes)?).map(CycleFinder::new)
    }

    /// Splits a periodic group into objects. If it has several independent parts, `classify` is called for each.
    fn split(
        &mut self,
        simulation: Simulation,
        cycle: Cycle,
        cells: &CellList,
        classify: fn(&mut Self, CellList, MemoryBudget) -> Result<MaybeObjects>,
        budget: MemoryBudget,
    ) -> Result<MaybeObjects> {
        let has_joined_edges = JoinedEdges::of(&simulation.rule.topology).is_some();
        // A spaceship that crosses a joined edge comes back with its cells in another order, so it is not split.
        let parts = if has_joined_edges && cycle.moves() {
            Vec::new()
        } else {
            let links = Links::new(&simulation.rule, &self.births, cells, self.odd);
            links.over_cycle(cycle.period, simulation.spare_memory()?)?.gather(0..cells.len() as u32)
        };
        if parts.len() <= 1 {
            let prototype = Rc::new(self.describe(simulation, cycle, cells, has_joined_edges)?);
            return Ok(Some(vec![Object { prototype, corner: Cell::default() }]));
        }
        drop(simulation);
        let mut objects = Vec::new();
        for part in parts {
            let budget = budget.minus(objects.len(), 3 * size_of::<Object>())?;
            match classify(self, part.iter().map(|&member| cells[member as usize]).collect(), budget)? {
                Some(found) => objects.extend(found),
                None => return Ok(None),
            }
        }
        Ok(Some(objects))
    }

    /// Makes the prototype of one object. Its simulation must be at the end of a period.
    fn describe(
        &mut self,
        mut simulation: Simulation,
        cycle: Cycle,
        cells: &CellList,
        has_joined_edges: bool,
    ) -> Result<Prototype> {
        let (mut envelope, mut populations) = (Rect::spanning(cells[0].0, cells[0].0), Vec::new());
        for _ in 0..cycle.period {
            let phase = simulation.cells().bounds().map(|bounds| bounds.moved((-cycle.dx).into(), (-cycle.dy).into()));
            envelope = phase.into_iter().fold(envelope, Rect::union);
            populations.push(simulation.population);
            simulation.step()?;
        }
        let code = if has_joined_edges { None } else { code(&mut simulation, cycle, &self.symmetries)? };
        let identity = Identity::periodic(&self.rule, cycle, code.clone());
        let code = code.unwrap_or_else(|| format!("{} {}", cycle.period, identity.speed().unwrap_or_default()));
        let mut cells = cells.clone();
        if let Some(joined_edges) = self.joined_edges.as_ref().filter(|_| has_joined_edges) {
            let unfolding = joined_edges.unfold(|| cells.iter().map(|&(cell, _)| cell));
            cells.iter_mut().for_each(|(cell, _)| *cell = unfolding.apply(*cell));
        }
        // The size is doubled because a tally keeps a second copy of the cells and the code.
        self.bytes += 2 * (cells.len() * CELL_BYTES + 2 * code.len() + size_of_val(&populations[..]) + ENTRY_BYTES);
        Ok(Prototype { identity, code, cycle, cells, envelope, populations })
    }
}
