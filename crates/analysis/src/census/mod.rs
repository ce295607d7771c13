//! The census: splitting a pattern into objects, and counting each kind.
//!
//! Small, settled ash is handled by [`quick_split()`] alone. Otherwise cells are grouped by their [`Links`], and each
//! group is run on its own to see whether it is periodic. Groups that are not are merged into larger ones and tried
//! again, one [`Round`] after another. Cells that end up in no periodic group are reported as *active*.
//!
//! The round in which a group is found depends on its phase. What it is counted as does not, because the [`Classifier`]
//! splits every periodic group again, by the links of one whole period.

pub mod classifier;
pub mod disjoint_sets;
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
use crate::census::proximity::for_each_pair_with_unseen_phases;
use crate::census::quick_split::{QuickSplit, TwoPhaseCells, quick_split};
use crate::census::tally::Tally;
use crate::memory_budget::MemoryBudget;
use lifeboard_core::cells::{Bitmap, Cell, Coord, Rect};
use lifeboard_core::error::{Error, Result};
use lifeboard_core::periodicity::Trajectory;
use lifeboard_core::rule::{Rule, Topology};
use lifeboard_core::universe::Universe;

const MOST_CELLS: u64 = 1_000_000;
/// Links are followed for this many generations before the first round.
const FIRST_LINK_GENERATIONS: u32 = 16;
/// Links are followed up to this generation for [`Round::LinkedLater`].
const MOST_LINK_GENERATIONS: u32 = 256;
/// The work of following the links of one cell for one generation. It sets how far [`Round::LinkedLater`] can look.
const LINK_WORK: u64 = 200;
/// The most work that is spent on finding one group's period.
const OBJECT_WORK: u64 = 20_000_000;
/// The work that one round may take unless a caller sets less, so that a census of a young soup ends in good time.
pub const DEFAULT_ROUND_WORK: u64 = 200_000_000;
/// With more active cells than this the pattern is mostly unsettled soup, and only the first two rounds are run.
const MOST_RETRIED: usize = 30_000;
/// [`Round::Whole`] is skipped for a pattern with more cells than this.
const MOST_CELLS_AS_WHOLE: usize = 10_000;
/// The quick split runs in a single slice, so it is skipped for a pattern with more cells than this.
const MOST_CELLS_FOR_QUICK_SPLIT: usize = 2048;
/// The memory for one cell: the cell, its owner, and its entries in the groups and in the lists made from them.
const BYTES_PER_CELL: usize = CELL_BYTES + 80;
/// The memory for one object or active region, with its trajectory, its rectangles and the spare capacity of lists.
const BYTES_PER_OBJECT: usize = 512;
/// The owner of a cell that belongs to no object.
const ACTIVE: u32 = u32::MAX;

/// A way to merge groups of cells before they are tried again.
#[derive(Clone, Copy, PartialEq)]
enum Round {
    /// Groups the cells that interact in the first few generations.
    Linked,
    /// Merges active cells that are within this many cells of each other. This joins a spark to its spaceship.
    Near(Coord),
    /// Merges active cells with whatever they interact with in a longer run. This joins a shuttle to its blocks.
    LinkedLater,
    /// Merges objects that are so close that they may touch in a phase that the first few generations did not show.
    Neighbours,
    /// Merges everything but the spaceships that are leaving. This joins a glider to the loop that it travels in.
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

/// A census in progress. Call [`Census::work`] until it returns the answer.
pub struct Census {
    /// The pattern's cells, in reading order. The other fields refer to a cell by its index here.
    cells: CellList,
    links: Links,
    classifier: Classifier,
    /// The objects found so far, each with the index of one of its cells. An object no longer counts once a later one
    /// owns that cell.
    objects: Vec<(u32, Object)>,
    /// For each cell, the index in `objects` of the object that it belongs to, or [`ACTIVE`].
    owners: Vec<u32>,
    /// The groups of cells, as the rounds so far have merged them.
    groups: DisjointSets,
    /// How many rounds have begun.
    round: usize,
    /// The groups of this round that are still to be tried.
    candidates: Vec<Vec<u32>>,
    /// True if some objects that are each periodic alone were not seen to be periodic together with their neighbours.
    has_interference: bool,
    /// The work that the groups of one round share.
    round_work: u64,
    budget: MemoryBudget,
}

impl Census {
    /// Starts a census of the cells in `rect`, as if there were no others.
    pub fn new(universe: &Universe, rect: &Rect) -> Result<Self> {
        let budget = MemoryBudget::new(universe.memory_limit());
        let (rule, cells) = crate::cells_to_analyse(universe, rect)?;
        Self::of(&rule, cells, universe.generation().bit(0), budget)
    }

    /// Starts a census of some cells. `odd` says that they are at an odd generation.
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
            round_work: DEFAULT_ROUND_WORK,
            budget,
        })
    }

    /// Replaces the limit on the work of each round. With less, slow or loosely joined objects may be left as active.
    pub(crate) fn with_round_work(self, round_work: u64) -> Self {
        Self { round_work, ..self }
    }

    /// An estimate of how much of the census is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let linked = f64::from(self.links.generation.min(FIRST_LINK_GENERATIONS)) / f64::from(FIRST_LINK_GENERATIONS);
        (linked + self.round as f64 / (ROUNDS.len() + 1) as f64) / 2.0
    }

    /// Does one slice of work. Returns the census once it is complete, and `None` until then.
    pub fn work(&mut self) -> Result<Option<Vec<Tally>>> {
        if self.slice()? { Ok(None) } else { self.tallies().map(Some) }
    }

    /// Does all the remaining work, and returns the census.
    pub(crate) fn finish(mut self) -> Result<Vec<Tally>> {
        while self.slice()? {}
        self.tallies()
    }

    /// Does all the remaining work. Returns the objects, and the active cells in reading order.
    pub(crate) fn into_parts(mut self) -> Result<(Vec<Object>, CellList)> {
        while self.slice()? {}
        Ok((self.objects_found(), self.active().map(|cell| self.cells[cell as usize]).collect()))
    }

    fn objects_found(&self) -> Vec<Object> {
        self.found().map(|(_, object)| object.clone()).collect()
    }

    /// Does all the remaining work. Returns the objects, or `None` if a cell is active or neighbouring objects disturb
    /// each other.
    pub(crate) fn into_ash(mut self) -> Result<Option<Vec<Object>>> {
        while self.slice()? {}
        let is_ash = !self.has_interference && self.active().next().is_none();
        Ok(is_ash.then(|| self.objects_found()))
    }

    /// Does one slice of work, and returns true if there is more to do.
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
            let links_longer =
                round == Round::LinkedLater && (self.links.cells_seen as u64) < self.round_work / LINK_WORK;
            if self.links.generation < if links_longer { MOST_LINK_GENERATIONS } else { FIRST_LINK_GENERATIONS } {
                return self.links.work(links_budget).map(|()| true);
            }
            self.candidates = self.regroup(round);
            self.classifier.work_limit =
                (self.round_work / self.candidates.len().max(1) as u64).clamp(100_000, OBJECT_WORK);
        }
        self.round += 1;
        Ok(true)
    }

    /// Tries the quick split, and skips all the rounds if it succeeds. The links must be at generation 1, since they
    /// supply the cells of the next generation.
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

    /// Merges the groups as the round says, and returns those that are to be tried.
    fn regroup(&mut self, round: Round) -> Vec<Vec<u32>> {
        let all = 0..self.cells.len() as u32;
        let mut to_retry: Vec<u32> = self.active().collect();
        match round {
            Round::Linked | Round::LinkedLater => {
                all.clone().for_each(|cell| self.groups.join(cell, self.links.groups.root(cell)));
            }
            Round::Near(distance) => self.join_near(&to_retry, distance),
            Round::Neighbours => to_retry = self.join_neighbours(),
            Round::Whole => return self.staying_cells().unwrap_or_default(),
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

    /// The objects that still count, each with the index of one of its cells.
    fn found(&self) -> impl Iterator<Item = &(u32, Object)> {
        let owned = self.objects.iter().zip(0..).filter(|((member, _), at)| self.owners[*member as usize] == *at);
        // Groups are tried from the last to the first, so reversing the objects restores their order.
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
            // Searching only this row and those below finds every pair, except across a joined edge.
            (0..=distance).for_each(|dy| join_between(cell.moved(-distance, dy), cell.moved(distance, dy)));
            if let Some(joined_edges) = self.classifier.joined_edges.as_ref().filter(|_| !interior.contains(cell)) {
                let side = || -distance..=distance;
                for near in side().flat_map(|dy| side().map(move |dx| joined_edges.fold(cell.moved(dx, dy)))) {
                    join_between(near, near);
                }
            }
        }
    }

    /// Merges the groups of objects that may touch in a phase that has not been seen. Returns the index of a cell in
    /// each merged group.
    fn join_neighbours(&mut self) -> Vec<u32> {
        let (members, objects): (Vec<u32>, Vec<&Object>) =
            self.found().map(|(member, object)| (*member, object)).unzip();
        let (mut groups, mut is_paired) = (self.groups.clone(), vec![false; members.len()]);
        // It takes one period to link each object's own cells, and a second to see what the objects do to each other.
        for_each_pair_with_unseen_phases(&objects, FIRST_LINK_GENERATIONS / 2, |a, b| {
            groups.join(members[a], members[b]);
            is_paired[a] = true;
        });
        self.groups = groups;
        members.into_iter().zip(is_paired).filter_map(|(member, is_paired)| is_paired.then_some(member)).collect()
    }

    /// The groups for [`Round::Whole`]: all the cells but those of departing spaceships. A ship that is still among the
    /// other cells, but has none in its way, may be either, so there is then a group without such ships too. Returns `None` if the pattern
    /// is too large, or if trying that group could not change the result.
    fn staying_cells(&self) -> Option<Vec<Vec<u32>>> {
        if self.cells.len() > MOST_CELLS_AS_WHOLE {
            return None;
        }
        let has_joined_edges = self.classifier.joined_edges.is_some();
        let fixed = || self.found().map(|(_, object)| object).filter(|object| !object.prototype.cycle.moves());
        let active = bounds(self.active().map(|cell| self.cells[cell as usize].0));
        let stationary = Trajectory::at_rest(fixed().map(Object::envelope).chain(active).reduce(Rect::union)?);
        let stays = |object: &Object| has_joined_edges || object.trajectory().will_meet(&stationary);
        let interior = self.classifier.rule.topology.extent().grown(-2);
        let is_doubtful = |object: &Object| match object.prototype.cycle {
            cycle if cycle.moves() => stays(object),
            // An oscillator near a joined edge has not been tried with its neighbours across that edge.
            cycle => has_joined_edges && cycle.period > 2 && !interior.encloses(&object.envelope()),
        };
        if active.is_none() && !self.has_interference && !self.found().any(|(_, object)| is_doubtful(object)) {
            return None;
        }
        let cells_of = |stays: &dyn Fn(&Object) -> bool| -> Vec<u32> {
            let staying: Vec<bool> = self.objects.iter().map(|(_, object)| stays(object)).collect();
            let is_kept = |&cell: &u32| staying.get(self.owners[cell as usize] as usize).is_none_or(|&stays| stays);
            (0..self.cells.len() as u32).filter(is_kept).collect()
        };
        let is_blocked = |ship: &Object| {
            let (path, active) = (ship.trajectory(), self.active().map(|cell| Rect::of(self.cells[cell as usize].0)));
            active.chain(fixed().map(Object::envelope)).any(|place| path.will_meet(&Trajectory::at_rest(place)))
        };
        let is_held = |object: &Object| {
            has_joined_edges || !object.prototype.cycle.moves() || stays(object) && is_blocked(object)
        };
        let mut groups = vec![cells_of(&is_held), cells_of(&stays)];
        groups.dedup();
        Some(groups)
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
            take_guns(rule, self.classifier.odd, (&mut regions, &mut objects), self.has_interference, budget)?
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
