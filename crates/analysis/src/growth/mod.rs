//! Recognising guns, puffers and rakes. Each has an active region that comes back every period, with more settled
//! objects beside it each time.
//!
//! A population that rises steadily is only a hint of this. To verify it, three censuses are taken one period apart,
//! and each is laid over the one before so that their active cells coincide. An object that is then in both will behave
//! as the one before it did. The unmatched objects, or *leftovers*, are the oldest of the output and any debris from
//! the start. None of them may ever come near the active region, another object, or the output that is still to come.
//!
//! A gun with nothing else moving beside it is verified more quickly, by [`gun`].

mod gun;
pub mod linear;
pub mod old_stream;

use crate::cell_list::{CellList, bounds};
use crate::census::Census;
use crate::census::classifier::Object;
use crate::census::tally::{self, Tally};
use crate::periodicity::population::{Gain, Trend};
use crate::periodicity::simulation::Simulation;
use lifeboard_core::cells::{Bitmap, Cell, Coord};
use lifeboard_core::error::Result;
use lifeboard_core::periodicity::{Cycle, Trajectory};
use rustc_hash::FxHashMap;

const LONGEST_PERIOD: usize = 4096;
/// The population must have risen steadily for at least this many generations.
const STEADY_GENERATIONS: usize = 240;
const MOST_CELLS: u64 = 50_000;
/// The work that is charged for a pattern that grows without making objects, so that it is seldom tried again.
const WICK_WORK: u64 = 400_000_000;
/// The active region is assumed to reach this many cells beyond the active cells of one phase.
const ACTIVE_MARGIN: Coord = 12;

/// The way in which a pattern grows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GrowthKind {
    /// A gun stays where it is, and fires spaceships.
    Gun,
    /// A puffer moves, and leaves behind something that does not.
    Puffer,
    /// A rake moves, and leaves behind only spaceships.
    Rake,
}

/// How a pattern grows for ever. It displays as a phrase.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Growth {
    /// Whether the pattern is a gun, a puffer or a rake.
    pub kind: GrowthKind,
    /// The period of the gun, puffer or rake, in generations.
    pub period: u32,
    /// The cells that it moves to the right in one period.
    pub dx: i32,
    /// The cells that it moves down in one period.
    pub dy: i32,
    /// A census of one period's output.
    pub emits: Vec<Tally>,
    /// The same census as `emits`, but with a separate row for each direction in which spaceships leave.
    pub(crate) streams: Vec<Tally>,
}

impl Growth {
    /// `output` is what one period makes.
    fn new(kind: GrowthKind, Cycle { period, dx, dy }: Cycle, output: &[Object]) -> Self {
        Self { kind, period, dx, dy, emits: tally::count(output, None), streams: tally::count_by_heading(output) }
    }

    /// A census of one period's output, with a separate row for each direction in which spaceships leave.
    #[doc(hidden)]
    pub fn streams(&self) -> &[Tally] {
        &self.streams
    }
}

/// The shortest period over which the population has lately always risen, each time by as much as one period earlier.
/// `populations` has an entry for every generation.
pub fn growth_period(populations: &[u64]) -> Option<u32> {
    let needed = |period: usize, gain| (gain > 0).then_some(2 * period + STEADY_GENERATIONS.max(period) + 1);
    Trend::find(populations, LONGEST_PERIOD, Gain::PositiveByPhase, needed).map(|trend| trend.period as u32)
}

/// A census of a growing pattern at one generation.
struct Sample {
    cells: Bitmap,
    objects: Vec<Object>,
    active: CellList,
}

impl Sample {
    fn of(simulation: &mut Simulation, round_work: u64) -> Result<Self> {
        let budget = simulation.spare_memory()?.share(4);
        let (objects, active) = Census::of(&simulation.rule, simulation.cells(), simulation.is_odd(), budget)?
            .with_round_work(round_work)
            .into_parts()?;
        simulation.work += 10_000_000 + 2000 * simulation.population + 40_000 * active.len() as u64;
        Ok(Self { cells: simulation.cells(), objects, active })
    }

    /// How far the active cells have moved by a later sample, or `None` if they are not the same cells.
    fn shift_to(&self, later: &Self) -> Option<Cell> {
        let (from, to) = (self.active.first()?.0, later.active.first()?.0);
        let by = Cell::new(to.x - from.x, to.y - from.y);
        let moved = self.active.iter().map(|&(cell, state)| (cell.moved(by.x, by.y), state));
        moved.eq(later.active.iter().copied()).then_some(by)
    }

    /// The objects that are not in another sample when they are moved `by` this offset.
    fn unmatched_objects<'a>(&'a self, other: &'a Self, by: Cell) -> impl Iterator<Item = &'a Object> {
        let is_there = move |(cell, state): (Cell, u8)| other.cells.get(cell.moved(by.x, by.y)) == state;
        self.objects.iter().filter(move |object| !object.cells().all(is_there))
    }

    fn active_region(&self, cycle: Cycle) -> Option<Trajectory> {
        let bounds = bounds(self.active.iter().map(|&(cell, _)| cell))?.grown(ACTIVE_MARGIN);
        Some(Trajectory { bounds, velocity: cycle.velocity() })
    }

    /// The objects that a later sample has in addition, or `None` if it has no more, or has fewer of any kind.
    fn output(&self, later: &Self) -> Option<Vec<Object>> {
        fn stream(object: &Object) -> (&str, i32, i32) {
            (&object.prototype.code, object.prototype.cycle.dx, object.prototype.cycle.dy)
        }
        let mut old = FxHashMap::<_, usize>::default();
        self.objects.iter().for_each(|object| *old.entry(stream(object)).or_default() += 1);
        let mut new = Vec::new();
        for object in &later.objects {
            match old.get_mut(&stream(object)) {
                Some(left @ 1..) => *left -= 1,
                _ => new.push(object.clone()),
            }
        }
        (!new.is_empty() && self.objects.len() + new.len() == later.objects.len()).then_some(new)
    }

    /// The growth between this sample and one a period later, or `None` unless it will go on for ever.
    fn growth(&self, later: &Self, period: u32) -> Option<Growth> {
        let (by, output) = (self.shift_to(later)?, self.output(later)?);
        let cycle = Cycle { period, dx: by.x.try_into().ok()?, dy: by.y.try_into().ok()? };
        let (then, now) = (self.active_region(cycle)?, later.active_region(cycle)?);
        let is_in_way = |active_region: &Trajectory, leftover: &Trajectory| {
            active_region.bounds.intersection(&leftover.bounds).is_some()
                || active_region.velocity != leftover.velocity && active_region.will_meet(leftover)
        };
        let leftovers: Vec<Trajectory> =
            later.unmatched_objects(self, Cell::new(-by.x, -by.y)).map(Object::trajectory).collect();
        let meets_leftover = |trajectory: Trajectory| {
            leftovers.iter().any(|leftover| leftover.velocity != trajectory.velocity && leftover.will_meet(&trajectory))
        };
        let is_fired =
            |trajectory: &Trajectory| output.iter().any(|new| new.trajectory().velocity == trajectory.velocity);
        // Each of these has a like object following it, and so stands for all those that are still to be made.
        let fired: Vec<Trajectory> = (later.objects.iter())
            .filter(|object| object.cells().all(|(cell, state)| self.cells.get(cell.moved(-by.x, -by.y)) == state))
            .map(Object::trajectory)
            .filter(is_fired)
            .collect();
        let meets_later_output = |leftover: &Trajectory| {
            fired
                .iter()
                .any(|fired| fired.velocity != leftover.velocity && leftover.will_meet_stream(fired, now.velocity))
        };
        let is_disturbed = leftovers.iter().any(meets_later_output)
            || self.unmatched_objects(later, by).any(|leftover| is_in_way(&then, &leftover.trajectory()))
            || leftovers.iter().any(|leftover| is_in_way(&now, leftover))
            || later.objects.iter().any(|object| meets_leftover(object.trajectory()));
        let kind = match (cycle.moves(), output.iter().all(|object| object.prototype.cycle.moves())) {
            _ if is_disturbed => return None,
            (false, true) => GrowthKind::Gun,
            (false, false) => return None,
            (true, true) => GrowthKind::Rake,
            (true, false) => GrowthKind::Puffer,
        };
        Some(Growth::new(kind, cycle, &output))
    }
}

/// Checks that a simulation on the unbounded plane is a gun, a puffer or a rake, given its [`growth_period()`].
/// `round_work` limits each round of the censuses that this takes.
///
/// Fractions and multiples of that period are tried too. The output may have a longer period than the active region,
/// and an active region that is its own mirror image halfway has twice the period of its population.
pub fn verify(simulation: &mut Simulation, growth_period: u32, round_work: u64) -> Result<Option<Growth>> {
    if simulation.population > MOST_CELLS {
        return Ok(None);
    }
    let fractions = [4, 3, 2, 1].into_iter().filter(|&parts| growth_period.is_multiple_of(parts));
    let periods = fractions.map(|parts| growth_period / parts).chain([2 * growth_period, 4 * growth_period]);
    for period in periods.clone().filter(|&period| period <= 2 * growth_period) {
        if let Some(growth) = gun::verify(simulation, period, round_work)? {
            return Ok(Some(growth));
        }
    }
    let mut ahead = simulation.fork()?;
    let mut sample_at = |generation: u32| {
        (ahead.generation..generation).try_for_each(|_| ahead.step())?;
        Sample::of(&mut ahead, round_work)
    };
    let (first, mut found) = (sample_at(0)?, None);
    // A pattern that grows but has made no object is a wick or the like, and a census of those is the slowest of all.
    if first.objects.is_empty() {
        simulation.work += WICK_WORK;
        return Ok(None);
    }
    for period in periods {
        let second = sample_at(period)?;
        if first.shift_to(&second).is_none() {
            continue;
        }
        if let Some(growth) = first.growth(&second, period) {
            let counts = |growth: &Growth| growth.emits.iter().map(|row| row.count).sum::<usize>();
            found = second.growth(&sample_at(2 * period)?, period).filter(|again| counts(again) == counts(&growth));
            break;
        }
    }
    simulation.work += ahead.work;
    Ok(found)
}
