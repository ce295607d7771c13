//! Guns, puffers and rakes: an *engine* that comes back, with more settled objects beside it each time.
//!
//! A population that rises by the same amount in each of some period is only a hint. To verify it, a census is taken
//! one period apart, twice over, and laid over the one before so that the active cells coincide. An object that is
//! then in both will do what its forerunner did. The rest are the oldest of the output and whatever the start threw off,
//! and none of them may ever come near the engine or another object.

pub mod linear;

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
/// The least generations over which the population must have risen evenly.
const STEADY_GENERATIONS: usize = 240;
const MOST_CELLS: u64 = 50_000;
const WICK_WORK: u64 = 400_000_000;
/// How far beyond its active cells an engine is taken to reach.
const ACTIVE_MARGIN: Coord = 12;
/// How many of the ships that are still to come are tried against what lies about.
const LATER_SHIPS: Coord = 64;

/// What sort of engine it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GrowthKind {
    /// It stays where it is, and fires spaceships.
    Gun,
    /// It moves, and leaves something that does not.
    Puffer,
    /// It moves, and leaves only spaceships.
    Rake,
}

/// How a pattern grows for ever. It displays as a phrase.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Growth {
    /// What sort of engine it is.
    pub kind: GrowthKind,
    /// The generations in which the engine comes back.
    pub period: u32,
    /// How far right it moves in one period.
    pub dx: i32,
    /// How far down it moves in one period.
    pub dy: i32,
    /// A census of one period's output.
    pub emits: Vec<Tally>,
    /// The same, with a row for each way that a kind of spaceship goes.
    pub(crate) streams: Vec<Tally>,
}

/// The shortest span over which the population has lately always risen, and by as much as over the span before.
pub fn growth_period(populations: &[u64]) -> Option<u32> {
    let needed = |period: usize, gain| (gain > 0).then_some(2 * period + STEADY_GENERATIONS.max(period) + 1);
    Trend::find(populations, LONGEST_PERIOD, Gain::PositiveByPhase, needed).map(|trend| trend.period as u32)
}

struct Sample {
    cells: Bitmap,
    objects: Vec<Object>,
    active: CellList,
}

impl Sample {
    fn of(simulation: &mut Simulation) -> Result<Self> {
        let budget = simulation.spare_memory()?.share(4);
        let (objects, active) =
            Census::of(&simulation.rule, simulation.cells(), simulation.is_odd(), budget)?.into_parts()?;
        simulation.work += 10_000_000 + 2000 * simulation.population + 40_000 * active.len() as u64;
        Ok(Self { cells: simulation.cells(), objects, active })
    }

    /// How far the active cells have moved by a later survey, if they are the same.
    fn shift_to(&self, later: &Self) -> Option<Cell> {
        let (from, to) = (self.active.first()?.0, later.active.first()?.0);
        let by = Cell::new(to.x - from.x, to.y - from.y);
        let moved = self.active.iter().map(|&(cell, state)| (cell.moved(by.x, by.y), state));
        moved.eq(later.active.iter().copied()).then_some(by)
    }

    /// The objects that are not in another survey, which lies `by` further on.
    fn unmatched_objects<'a>(&'a self, other: &'a Self, by: Cell) -> impl Iterator<Item = &'a Object> {
        let is_there = move |(cell, state): (Cell, u8)| other.cells.get(cell.moved(by.x, by.y)) == state;
        self.objects.iter().filter(move |object| !object.cells().all(is_there))
    }

    fn active_region(&self, cycle: Cycle) -> Option<Trajectory> {
        let bounds = bounds(self.active.iter().map(|&(cell, _)| cell))?.grown(ACTIVE_MARGIN);
        Some(Trajectory { bounds, velocity: cycle.velocity() })
    }

    /// The objects that a later survey has more of, unless it has fewer of any.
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

    /// What the engine makes between this survey and a later one, if it will go on doing so.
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
        let later_ships = leftovers.iter().filter(|leftover| leftover.velocity != [0.0; 2]).any(
            |&Trajectory { bounds, velocity }| {
                let [dx, dy] = [0, 1].map(|axis| (now.velocity[axis] - velocity[axis]) * f64::from(period));
                let is_fired = output.iter().any(|object| object.trajectory().velocity == velocity);
                let later = |count: Coord| bounds.moved((count as f64 * dx) as Coord, (count as f64 * dy) as Coord);
                is_fired
                    && cycle.moves()
                    && (1..LATER_SHIPS).any(|count| meets_leftover(Trajectory { bounds: later(count), velocity }))
            },
        );
        let is_disturbed = later_ships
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
        let (mut streams, mut rest) = (Vec::new(), output.clone());
        while let Some(heading) = rest.first().map(|object| object.trajectory().velocity) {
            let alike: Vec<Object> = rest.extract_if(.., |object| object.trajectory().velocity == heading).collect();
            streams.extend(tally::count(&alike, None));
        }
        Some(Growth { kind, period, dx: cycle.dx, dy: cycle.dy, emits: tally::count(&output, None), streams })
    }
}

/// For an orbit on the open plane whose population has this rhythm. What it fires may have a longer period than the
/// engine, and an engine that is its own mirror image halfway has twice its population's.
pub fn verify(simulation: &mut Simulation, growth_period: u32) -> Result<Option<Growth>> {
    if simulation.population > MOST_CELLS {
        return Ok(None);
    }
    let mut ahead = simulation.fork()?;
    let mut sample_at = |generation: u32| {
        (ahead.generation..generation).try_for_each(|_| ahead.step())?;
        Sample::of(&mut ahead)
    };
    let (first, mut found) = (sample_at(0)?, None);
    // What grows and yet has made no object is a wick, or the like. Those are the slowest of all to survey.
    if first.objects.is_empty() {
        simulation.work += WICK_WORK;
        return Ok(None);
    }
    let fractions = [4, 3, 2, 1]
        .into_iter()
        .filter(|&parts| growth_period.is_multiple_of(parts))
        .map(|parts| growth_period / parts);
    for period in fractions.chain([2 * growth_period, 4 * growth_period]) {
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
