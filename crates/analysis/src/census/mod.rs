//! Splitting ash into objects.
//!
//! Small, settled ash goes through the [`quick_split`] and is done. Otherwise
//! cells are grouped by their [`Links`], and each group is tried on its own. Those that are not periodic
//! get further chances in ever larger groups, one [`Round`] after another. What is left is active.
//!
//! Which round finds a group depends on its phase. What it is counted as does not, because the
//! [`Classifier`] splits any periodic group afresh, by the links of one whole cycle.

pub mod classifier;
mod disjoint_sets;
mod guns;
pub mod links;
pub mod proximity;
pub mod quick_split;
pub mod tally;

use crate::cell_list::{CELL_BYTES, CellList, bounds, sorted_cells};
use crate::census::classifier::{Classifier, Object};
use crate::census::disjoint_sets::DisjointSets;
use crate::census::guns::take_guns;
use crate::census::links::{BirthTables, Links};
use crate::census::proximity::for_each_slow_pair;
use crate::census::quick_split::{QuickSplit, TwoPhaseCells, quick_split};
use crate::census::tally::Tally;
use crate::memory_budget::MemoryBudget;
use lifeboard_core::cells::{Bitmap, Cell, Coord, Rect};
use lifeboard_core::error::{Error, Result};
use lifeboard_core::periodicity::Trajectory;
use lifeboard_core::rule::{Rule, Topology};
use lifeboard_core::universe::Universe;

const MOST_CELLS: u64 = 1_000_000;
/// The generations over which cells are linked at first, and at most.
const FIRST_LINK_GENERATIONS: u32 = 16;
const MOST_LINK_GENERATIONS: u32 = 256;
/// The long look stops after this many cells in all.
const MOST_LINKED_CELLS: usize = 1_000_000;
/// The most work on finding one group's period.
const OBJECT_WORK: u64 = 20_000_000;
/// A round's groups together get about this much work, so that a young soup does not take for ever.
const ROUND_WORK: u64 = 200_000_000;
/// With more active cells than this, nearly all are soup, and only the first two rounds are worth it.
const MOST_RETRIED: usize = 30_000;
/// The most cells that are tried as a whole.
const MOST_CELLS_AS_WHOLE: usize = 10_000;
/// The most cells that are sifted, which is done in one slice.
const MOST_CELLS_FOR_QUICK_SPLIT: usize = 2048;
/// For each cell: itself, its owner, and its place in the groups and in the lists made from them.
const BYTES_PER_CELL: usize = CELL_BYTES + 80;
/// For each object or active region: itself, its course and its rectangles, in lists that grow.
const BYTES_PER_OBJECT: usize = 512;
const ACTIVE: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq)]
enum Round {
    Linked,
    /// Active cells with others this near, which returns a spark to its spaceship.
    Near(Coord),
    /// With whatever they meet later, which returns a shuttle to its blocks.
    LinkedLater,
    /// Objects so close that they may touch in a phase that the first look did not see.
    Neighbours,
    /// All but the spaceships that are leaving, which returns a glider to its loop.
    Whole,
}

const ROUNDS: [Round; 7] = [
    Round::Linked,
    Round::Near(2),
    Round::Near(4),
    Round::LinkedLater,
    Round::Near(8),
    Round::Neighbours,
    Round::Whole,
];

pub struct Census {
    /// In reading order.
    cells: CellList,
    links: Links,
    classifier: Classifier,
    /// Each with one of its cells. An object is void once that cell has another owner.
    objects: Vec<(u32, Object)>,
    /// For each cell, its place in `objects`, or [`ACTIVE`].
    owners: Vec<u32>,
    /// The groups as they were after the first look, with those of later rounds joined.
    groups: DisjointSets,
    /// How many rounds have begun.
    round: usize,
    /// The groups of this round that are still to be tried.
    candidates: Vec<Vec<u32>>,
    /// Whether some objects, each periodic alone, were not seen to be so with their neighbours.
    has_interference: bool,
    budget: MemoryBudget,
}

impl Census {
    /// Looks at the cells in `rect` alone.
    pub fn new(universe: &Universe, rect: &Rect) -> Result<Self> {
        let budget = MemoryBudget::new(universe.memory_limit());
        let (rule, cells) = crate::cells_to_analyse(universe, rect)?;
        Self::of(&rule, cells, universe.generation().bit(0), budget)
    }

    pub(crate) fn of(rule: &Rule, cells: Bitmap, odd: bool, budget: MemoryBudget) -> Result<Self> {
        let births = BirthTables::of(rule).ok_or_else(|| {
            let why = if rule.has_marks() {
                "among cells that act on the live ones, such as a boundary"
            } else {
                "in this rule"
            };
            Error::Limit(format!(
                "A census cannot tell objects apart {why}. Select one, and Identify can say what it is"
            ))
        })?;
        let population = cells.population();
        if population > MOST_CELLS {
            return Err(Error::Limit("A census can take at most a million cells".to_owned()));
        }
        let population = population as usize;
        let budget = budget.minus(population, BYTES_PER_CELL)?;
        budget.minus(population, CELL_BYTES)?.minus(1, cells.bytes())?;
        let (cells, classifier) = (sorted_cells(&cells, population), Classifier::new(rule, births, odd));
        Ok(Self {
            links: Links::new(rule, &classifier.births, &cells, odd),
            cells,
            classifier,
            objects: Vec::new(),
            owners: vec![ACTIVE; population],
            groups: DisjointSets::new(population),
            round: 0,
            candidates: Vec::new(),
            has_interference: false,
            budget,
        })
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        let linked = f64::from(self.links.generation.min(FIRST_LINK_GENERATIONS)) / f64::from(FIRST_LINK_GENERATIONS);
        (linked + self.round as f64 / (ROUNDS.len() + 1) as f64) / 2.0
    }

    /// Does one slice, and returns the answer if that was the last.
    pub fn work(&mut self) -> Result<Option<Vec<Tally>>> {
        if self.slice()? { Ok(None) } else { self.tallies().map(Some) }
    }

    /// Does all the work.
    pub(crate) fn finish(mut self) -> Result<Vec<Tally>> {
        while self.slice()? {}
        self.tallies()
    }

    /// Does all the work. Returns the objects, and the active cells in reading order.
    pub(crate) fn into_parts(mut self) -> Result<(Vec<Object>, CellList)> {
        while self.slice()? {}
        Ok((self.objects_found(), self.active().map(|cell| self.cells[cell as usize]).collect()))
    }

    fn objects_found(&self) -> Vec<Object> {
        self.found().map(|(_, object)| object.clone()).collect()
    }

    /// Does all the work. Returns the objects, unless a cell is active or neighbours disturb each other.
    pub(crate) fn into_ash(mut self) -> Result<Option<Vec<Object>>> {
        while self.slice()? {}
        let is_ash = !self.has_interference && self.active().next().is_none();
        Ok(is_ash.then(|| self.objects_found()))
    }

    /// Returns whether there is more.
    fn slice(&mut self) -> Result<bool> {
        let budget = self.budget.minus(self.objects.len(), BYTES_PER_OBJECT)?;
        let links_budget = budget.minus(1, self.classifier.bytes)?;
        if let Some(members) = self.candidates.pop() {
            self.try_group(&members, budget.minus(1, self.links.bytes())?)?;
            return Ok(true);
        }
        if self.links.is_within_step() {
            return self.links.work(links_budget).map(|()| true);
        }
        if self.links.generation == 1 && self.round == 0 {
            self.try_quick_split(budget.minus(1, self.links.bytes())?)?;
        }
        let Some(&round) = ROUNDS.get(self.round) else { return Ok(false) };
        if self.round >= 2 && self.active().nth(MOST_RETRIED).is_some() {
            return Ok(false);
        }
        let is_retry = !matches!(round, Round::Neighbours | Round::Whole);
        if !is_retry || self.active().next().is_some() {
            let links_longer = round == Round::LinkedLater && self.links.cells_seen < MOST_LINKED_CELLS;
            if self.links.generation < if links_longer { MOST_LINK_GENERATIONS } else { FIRST_LINK_GENERATIONS } {
                return self.links.work(links_budget).map(|()| true);
            }
            self.candidates = self.regroup(round);
            self.classifier.work_limit = (ROUND_WORK / self.candidates.len().max(1) as u64).clamp(100_000, OBJECT_WORK);
        }
        self.round += 1;
        Ok(true)
    }

    /// After one generation of links, which gives the second phase. Ends the census if it succeeds.
    fn try_quick_split(&mut self, budget: MemoryBudget) -> Result<()> {
        let rule = &self.classifier.rule;
        if self.cells.len() > MOST_CELLS_FOR_QUICK_SPLIT || rule.states() > 2 || rule.topology != Topology::UNBOUNDED {
            return Ok(());
        }
        let mut phases = TwoPhaseCells::default();
        let mut add = |Cell { x, y }: Cell, is_live: bool| {
            let is_near = x.abs().max(y.abs()) < TwoPhaseCells::REACH.into();
            is_near.then(|| phases.add(x as i32, y as i32, is_live)).is_some()
        };
        if !(self.cells.iter().all(|&(cell, _)| add(cell, true)) && self.links.places().all(|cell| add(cell, false))) {
            return Ok(());
        }
        let QuickSplit::Ash(objects) = quick_split(&mut self.classifier, &mut phases, budget)? else {
            self.classifier.forget_failures();
            return Ok(());
        };
        let members: Vec<u32> = (0..self.cells.len() as u32).collect();
        self.assign_cells(objects.into_iter().rev().collect(), &members);
        self.round = ROUNDS.len();
        Ok(())
    }

    fn try_group(&mut self, members: &[u32], budget: MemoryBudget) -> Result<()> {
        let group_budget = budget.minus(members.len(), CELL_BYTES)?;
        let cells = members.iter().map(|&member| self.cells[member as usize]).collect();
        let objects = self.classifier.classify(&cells, group_budget)?;
        match ROUNDS[self.round - 1] {
            Round::Neighbours => self.has_interference |= objects.is_none(),
            Round::Whole => self.has_interference &= objects.is_none(),
            _ => {}
        }
        budget.minus(objects.as_ref().map_or(0, Vec::len), BYTES_PER_OBJECT)?;
        self.assign_cells(objects.unwrap_or_default(), members);
        Ok(())
    }

    /// Makes each object the owner of its cells, which are among `members`.
    fn assign_cells(&mut self, objects: Vec<Object>, members: &[u32]) {
        for object in objects {
            let mut member = 0;
            for (cell, _) in object.cells() {
                let cell = self.classifier.joined_edges.as_ref().map_or(cell, |joined_edges| joined_edges.fold(cell));
                if let Ok(at) = members.binary_search_by_key(&cell, |&member| self.cells[member as usize].0) {
                    member = members[at];
                    self.owners[member as usize] = self.objects.len() as u32;
                }
            }
            self.objects.push((member, object));
        }
    }

    /// Joins the groups as the round says, and returns those that are to be tried.
    fn regroup(&mut self, round: Round) -> Vec<Vec<u32>> {
        let all = 0..self.cells.len() as u32;
        let mut to_retry: Vec<u32> = self.active().collect();
        match round {
            Round::Linked | Round::LinkedLater => {
                all.clone().for_each(|cell| self.groups.join(cell, self.links.groups.root(cell)));
            }
            Round::Near(distance) => self.join_near(&to_retry, distance),
            Round::Neighbours => to_retry = self.join_neighbours(),
            Round::Whole => return self.staying_cells().into_iter().collect(),
        }
        if to_retry.is_empty() {
            return Vec::new();
        }
        let mut is_retried = vec![false; self.cells.len()];
        to_retry.into_iter().for_each(|cell| is_retried[self.groups.root(cell) as usize] = true);
        let members: Vec<u32> = all.filter(|&cell| is_retried[self.groups.root(cell) as usize]).collect();
        self.groups.gather(members.into_iter())
    }

    fn active(&self) -> impl Iterator<Item = u32> {
        (0..self.cells.len() as u32).filter(|&cell| self.owners[cell as usize] == ACTIVE)
    }

    fn found(&self) -> impl Iterator<Item = &(u32, Object)> {
        let owned = self.objects.iter().zip(0..).filter(|((member, _), at)| self.owners[*member as usize] == *at);
        // Groups are tried last first.
        owned.map(|(entry, _)| entry).collect::<Vec<_>>().into_iter().rev()
    }

    fn join_near(&mut self, active: &[u32], distance: Coord) {
        let interior = self.classifier.rule.topology.extent().grown(-distance);
        let place = |member: &u32| self.cells[*member as usize].0;
        for member in active {
            let cell = place(member);
            let mut join_between = |first: Cell, last: Cell| {
                let run = &active[active.partition_point(|other| place(other) < first)..];
                run.iter().take_while(|other| place(other) <= last).for_each(|&other| self.groups.join(*member, other));
            };
            // Half the square finds every pair, unless an edge turns it over.
            (0..=distance).for_each(|dy| join_between(cell.moved(-distance, dy), cell.moved(distance, dy)));
            if let Some(joined_edges) = self.classifier.joined_edges.as_ref().filter(|_| !interior.contains(cell)) {
                let side = || -distance..=distance;
                for near in side().flat_map(|dy| side().map(move |dx| joined_edges.fold(cell.moved(dx, dy)))) {
                    join_between(near, near);
                }
            }
        }
    }

    /// Returns a cell of each group that it has made.
    fn join_neighbours(&mut self) -> Vec<u32> {
        let (members, objects): (Vec<u32>, Vec<&Object>) =
            self.found().map(|(member, object)| (*member, object)).unzip();
        let (mut groups, mut is_paired) = (self.groups.clone(), vec![false; members.len()]);
        // One cycle gathers each object's cells, and only the next shows what they do to each other.
        for_each_slow_pair(&objects, FIRST_LINK_GENERATIONS / 2, |a, b| {
            groups.join(members[a], members[b]);
            is_paired[a] = true;
        });
        self.groups = groups;
        members.into_iter().zip(is_paired).filter_map(|(member, is_paired)| is_paired.then_some(member)).collect()
    }

    /// The cells that stay, if there is a doubt that trying them all at once could settle.
    fn staying_cells(&self) -> Option<Vec<u32>> {
        if self.cells.len() > MOST_CELLS_AS_WHOLE {
            return None;
        }
        let has_joined_edges = self.classifier.joined_edges.is_some();
        let fixed = self.found().map(|(_, object)| object).filter(|object| !object.prototype.cycle.moves());
        let active = bounds(self.active().map(|cell| self.cells[cell as usize].0));
        let stationary =
            Trajectory { bounds: fixed.map(Object::envelope).chain(active).reduce(Rect::union)?, velocity: [0.0; 2] };
        let stays = |object: &Object| has_joined_edges || object.trajectory().will_meet(&stationary);
        let interior = self.classifier.rule.topology.extent().grown(-2);
        let is_doubtful = |object: &Object| match object.prototype.cycle {
            cycle if cycle.moves() => stays(object),
            // Its neighbours across an edge have not been tried with it.
            cycle => has_joined_edges && cycle.period > 2 && !interior.encloses(&object.envelope()),
        };
        if active.is_none() && !self.has_interference && !self.found().any(|(_, object)| is_doubtful(object)) {
            return None;
        }
        let staying: Vec<bool> = self.objects.iter().map(|(_, object)| stays(object)).collect();
        let is_kept = |&cell: &u32| staying.get(self.owners[cell as usize] as usize).is_none_or(|&stays| stays);
        Some((0..self.cells.len() as u32).filter(is_kept).collect())
    }

    fn tallies(&self) -> Result<Vec<Tally>> {
        let joined_edges = self.classifier.joined_edges.as_ref();
        let budget = self.budget.minus(1, self.links.bytes())?.minus(1, self.classifier.bytes)?;
        let budget = budget.minus(self.objects.len(), BYTES_PER_OBJECT)?;
        let regions = self.groups.clone().gather(self.active());
        let budget = budget.minus(regions.len(), 4 * size_of::<Rect>())?.minus(self.active().count(), CELL_BYTES)?;
        let mut regions: Vec<CellList> =
            regions.iter().map(|region| region.iter().map(|&member| self.cells[member as usize]).collect()).collect();
        let (mut objects, rule) = (self.objects_found(), &self.classifier.rule);
        let guns = if rule.topology == Topology::UNBOUNDED {
            take_guns(rule, self.classifier.odd, &mut regions, &mut objects, budget)?
        } else {
            Vec::new()
        };
        let mut tallies = tally::count(&objects, joined_edges);
        guns.into_iter().for_each(|gun| tally::add_gun(&mut tallies, gun));
        let mut places = Vec::with_capacity(regions.len());
        for region in &regions {
            let cells = || region.iter().map(|&(cell, _)| cell);
            match joined_edges.filter(|_| self.classifier.may_be_cut(cells())) {
                Some(joined_edges) => {
                    let unfolding = joined_edges.unfold(cells);
                    places.extend(joined_edges.parts(cells().map(|cell| unfolding.apply(cell))));
                }
                None => places.extend(bounds(cells())),
            }
        }
        tallies.extend((!regions.is_empty()).then(|| tally::active(regions.iter().map(Vec::len).sum(), places)));
        Ok(tallies)
    }
}
