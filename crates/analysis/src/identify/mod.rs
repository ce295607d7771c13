//! Identifying a pattern as a whole: its period and apgcode if it repeats, and otherwise what becomes of it.

pub mod canonical_code;
pub mod common_names;
pub mod identity;
pub mod lifespan;
mod settling;
pub mod statistics;

use crate::census::DEFAULT_ROUND_WORK;
use crate::census::links::BirthTables;
use crate::growth::old_stream::OldStream;
use crate::growth::{Growth, growth_period, verify};
use crate::identify::canonical_code::{code, is_too_large_for_code};
use crate::identify::identity::{Fate, Identity, Kind};
use crate::identify::settling::{settled_since, spaceship_since};
use crate::periodicity::cycle_finder::CycleFinder;
use crate::periodicity::population::{has_steady_range, is_periodic};
use crate::periodicity::simulation::Simulation;
use lifeboard_core::cells::Rect;
use lifeboard_core::error::Result;
use lifeboard_core::periodicity::{Cycle, RecurrenceFinder, SuspectedRecurrence};
use lifeboard_core::rule::Topology;
use lifeboard_core::universe::Universe;

const MOST_GENERATIONS: u32 = 50_000;
const SLICE_WORK: u64 = 2_000_000;
/// Ash with spaceships flying away never repeats, but its population does. So the population is tested once in this
/// many generations, for a period that has held all that time and is at most a third of it.
const CHECK_INTERVAL: usize = 360;
/// A population with a longer period is recognised by having the same range in two windows of this many generations.
const RANGE_WINDOW: usize = 4 * CHECK_INTERVAL;
/// The bytes that are charged to the memory budget for recording one generation: its population, its fingerprint and
/// its entry in a hash table. The figure allows for a growing collection holding its old and new storage at once.
const BYTES_PER_GENERATION: usize = 112;

/// How much work an identification may do, in rough nanoseconds. Work is counted and not timed, so the answer is the
/// same on every machine. Lower limits leave more patterns undecided.
#[derive(Clone, Copy, Debug)]
pub struct WorkLimits {
    /// The work after which the pattern is reported as undecided. It is checked after each generation.
    pub total: u64,
    /// The work of one round of a census that checks whether the pattern has settled, or how it grows.
    pub census_round: u64,
}

impl Default for WorkLimits {
    fn default() -> Self {
        Self { total: 600_000_000, census_round: DEFAULT_ROUND_WORK }
    }
}

/// An identification in progress. Call [`Identifier::work`] until it returns the answer.
pub struct Identifier {
    finder: CycleFinder,
    /// The population of each generation so far.
    populations: Vec<u64>,
    /// The fingerprint of each generation so far.
    fingerprints: Vec<u64>,
    recurrences: RecurrenceFinder,
    /// No census is taken before this generation. Each census that fails to decide puts the next one off.
    next_census: u32,
    growth: Option<Growth>,
    limits: WorkLimits,
    /// The pattern without the ships that left it long ago. It is identified first, in case it is a gun or a rake.
    without_old_ships: Option<Box<(OldStream, Identifier)>>,
}

impl Identifier {
    /// Starts to identify the cells in `rect`, as if there were no others.
    pub fn new(universe: &Universe, rect: &Rect) -> Result<Self> {
        let simulation = Simulation::of_universe(universe, rect)?;
        // If memory is too short for a second copy, the whole pattern may still fit.
        let split = OldStream::split_from(&simulation).ok().flatten();
        let without_old_ships =
            split.map(|(old, rest)| Self::of(rest).map(|rest| Box::new((old, rest)))).transpose()?;
        Ok(Self { without_old_ships, ..Self::of(simulation)? })
    }

    fn of(simulation: Simulation) -> Result<Self> {
        let mut identifier = Self {
            finder: CycleFinder::new(simulation),
            without_old_ships: None,
            populations: Vec::new(),
            fingerprints: Vec::new(),
            recurrences: RecurrenceFinder::default(),
            next_census: 0,
            growth: None,
            limits: WorkLimits::default(),
        };
        identifier.record()?;
        Ok(identifier)
    }

    pub fn with_limits(mut self, limits: WorkLimits) -> Self {
        self.without_old_ships.iter_mut().for_each(|split| split.1.limits = limits);
        Self { limits, ..self }
    }

    /// Does all the remaining work, and returns the answer.
    pub fn finish(mut self) -> Result<Identity> {
        loop {
            if let Some(identity) = self.work()? {
                return Ok(identity);
            }
        }
    }

    /// The share of the limit on generations or on work that has been used, from 0 to 1.
    pub fn progress(&self) -> f64 {
        (f64::from(self.generation()) / f64::from(MOST_GENERATIONS))
            .max(self.finder.simulation.work as f64 / self.limits.total as f64)
    }

    pub fn generation(&self) -> u32 {
        self.finder.simulation.generation
    }

    /// Does one slice of work. Returns the identity once it is known, and `None` until then.
    pub fn work(&mut self) -> Result<Option<Identity>> {
        if self.populations[0] == 0 {
            return Ok(Some(Identity::of(Kind::Empty)));
        }
        if let Some((old_ships, rest)) = self.without_old_ships.as_deref_mut() {
            let Some(identity) = rest.work()? else { return Ok(None) };
            if identity.growth.as_ref().is_some_and(|growth| old_ships.keeps_clear_of(growth)) {
                return Ok(Some(identity));
            }
            self.without_old_ships = None;
        }
        let until = self.finder.simulation.work + SLICE_WORK;
        while self.finder.simulation.work < until {
            if let Some(cycle) = self.finder.step()? {
                return self.periodic(cycle).map(Some);
            }
            if let Some(fate) = self.fate()? {
                return Ok(Some(Identity { growth: self.growth.take(), ..Identity::of(Kind::Unknown(fate)) }));
            }
        }
        Ok(None)
    }

    fn periodic(&mut self, cycle: Cycle) -> Result<Identity> {
        let symmetries = self.finder.simulation.rule.symmetries();
        let code = if self.finder.joined_edges.is_none() || is_too_large_for_code(&self.finder.simulation, cycle) {
            code(&mut self.finder.simulation, cycle, &symmetries)?
        } else {
            self.finder.on_plane(cycle)?.map_or(Ok(None), |(_, mut flat)| code(&mut flat, cycle, &symmetries))?
        };
        Ok(Identity::periodic(&self.finder.simulation.rule, cycle, code))
    }

    /// Records the current generation. Returns a suspected recurrence if an earlier one had the same fingerprint.
    fn record(&mut self) -> Result<Option<SuspectedRecurrence>> {
        let simulation = &mut self.finder.simulation;
        simulation.budget = simulation.budget.minus(1, BYTES_PER_GENERATION)?;
        let fingerprint = simulation.fingerprint();
        self.populations.push(simulation.population);
        self.fingerprints.push(fingerprint);
        let (generation, alternates) = (simulation.generation.into(), simulation.rule.alternates());
        Ok(self.recurrences.sample(generation, fingerprint, alternates, || Some(simulation.cells())))
    }

    /// Records the current generation, and returns the pattern's fate if that is now known or the limits are reached.
    fn fate(&mut self) -> Result<Option<Fate>> {
        let suspected = self.record()?;
        let (simulation, now) = (&self.finder.simulation, self.generation());
        if simulation.population == 0 {
            return Ok(Some(Fate::Dies(now)));
        }
        if let Some(suspected) = suspected {
            let mut ahead = simulation.fork()?;
            (0..suspected.span).try_for_each(|_| ahead.step())?;
            if suspected.is_confirmed_by(&ahead.cells()) {
                return Ok(Some(Fate::Settles(suspected.since as u32)));
            }
        }
        let is_last = now >= MOST_GENERATIONS || simulation.work >= self.limits.total;
        let is_due = is_last || (now as usize).is_multiple_of(CHECK_INTERVAL) && now >= self.next_census;
        if !is_due || simulation.rule.topology != Topology::UNBOUNDED {
            return Ok(is_last.then_some(Fate::Undecided(now)));
        }
        if BirthTables::of(&simulation.rule).is_none() {
            // Without a census, the one way of settling that is left to find is becoming a single spaceship.
            self.next_census = 2 * now;
            let since = spaceship_since(simulation, &self.populations)?;
            return Ok(since.map(Fate::Settles).or(is_last.then_some(Fate::Undecided(now))));
        }
        if is_periodic(&self.populations, CHECK_INTERVAL, CHECK_INTERVAL / 3)
            || has_steady_range(&self.populations, RANGE_WINDOW)
        {
            if let Some(since) =
                settled_since(simulation, &self.populations, &self.fingerprints, self.limits.census_round)?
            {
                return Ok(Some(Fate::Settles(since)));
            }
            self.next_census = now + now / 4;
        } else if let Some(period) = growth_period(&self.populations).filter(|_| !is_last) {
            self.growth = verify(&mut self.finder.simulation, period, self.limits.census_round)?;
            self.next_census = now + now / 4;
        }
        Ok((is_last || self.growth.is_some()).then_some(Fate::Undecided(now)))
    }
}
