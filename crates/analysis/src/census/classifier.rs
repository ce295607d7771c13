//! Trying a group of cells on its own, to find the objects that it is made of.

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
/// A group this near to an edge may depend on it.
const EDGE_MARGIN: Coord = 8;
/// The lists of a group's cells that trying it takes.
const LISTS: usize = 6;
/// What is remembered of a shape or a species besides its cells.
const ENTRY_BYTES: usize = 512;

/// A kind of object, in one phase and orientation.
pub struct Prototype {
    pub identity: Identity,
    /// The same for every object of its kind.
    pub code: String,
    pub cycle: Cycle,
    pub cells: CellList,
    /// The bounds of all the phases of one cycle.
    pub envelope: Rect,
    /// One for each phase.
    pub populations: Vec<u64>,
}

#[derive(Clone)]
pub struct Object {
    pub prototype: Rc<Prototype>,
    /// How far it is from where its species' shape lies.
    pub corner: Cell,
}

impl Object {
    pub fn envelope(&self) -> Rect {
        self.prototype.envelope.moved(self.corner.x, self.corner.y)
    }

    pub fn trajectory(&self) -> Trajectory {
        let (cycle, envelope) = (self.prototype.cycle, self.envelope());
        // The envelope jumps once a period while a trajectory moves smoothly, so it lags by up to one jump.
        let bounds = envelope.union(envelope.moved((-cycle.dx).into(), (-cycle.dy).into()));
        Trajectory { bounds, velocity: cycle.velocity() }
    }

    /// Its cells on the plane, some of which may be beyond a joined edge.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, u8)> {
        self.prototype.cells.iter().map(|&(cell, state)| (cell.moved(self.corner.x, self.corner.y), state))
    }
}

type MaybeObjects = Option<Vec<Object>>;

pub struct Classifier {
    pub rule: Rule,
    pub odd: bool,
    pub births: BirthTables,
    pub joined_edges: Option<JoinedEdges>,
    /// The most work on finding one group's period.
    pub work_limit: u64,
    /// The memory that the species and the known shapes take.
    pub bytes: usize,
    plane: Rule,
    symmetries: Vec<Turn>,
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

    /// The objects that make up these cells, which are in reading order, if together they are periodic.
    ///
    /// They are tried on the open plane if they keep clear of the edges, for there one answer serves for
    /// every copy. Otherwise they are tried where they are.
    pub fn classify(&mut self, cells: &CellList, budget: MemoryBudget) -> Result<MaybeObjects> {
        let budget = budget.minus(cells.len(), LISTS * CELL_BYTES)?;
        let board = self.rule.topology.extent();
        let is_far_from_edges = || cells.iter().all(|&(cell, _)| board.grown(-EDGE_MARGIN).contains(cell));
        if !self.may_be_cut(cells.iter().map(|&(cell, _)| cell)) {
            // Across a joined edge, cells on the rim are neighbours.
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

    /// For after a try with little patience.
    pub fn forget_failures(&mut self) {
        self.known.retain(|_, objects| objects.is_some());
    }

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
                // Remembering only saves time, so it gives way when memory is short.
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

    /// The objects in a periodic shape, whose parts, if it has several, are each tried by `classify`.
    fn split(
        &mut self,
        simulation: Simulation,
        cycle: Cycle,
        cells: &CellList,
        classify: fn(&mut Self, CellList, MemoryBudget) -> Result<MaybeObjects>,
        budget: MemoryBudget,
    ) -> Result<MaybeObjects> {
        let has_joined_edges = JoinedEdges::of(&simulation.rule.topology).is_some();
        // A spaceship that needs to go round the board comes back with its cells in another order.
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

    /// For an orbit at the end of a cycle.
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
        // A tally has a second copy of the cells and the code.
        self.bytes += 2 * (cells.len() * CELL_BYTES + 2 * code.len() + size_of_val(&populations[..]) + ENTRY_BYTES);
        Ok(Prototype { identity, code, cycle, cells, envelope, populations })
    }
}
