//! Finding what a pattern is as a whole, or what becomes of it.

pub mod canonical_code;
mod common_names;
pub mod identity;
pub mod settling;

use crate::census::links::BirthTables;
use crate::growth::{Growth, growth_period, verify};
use crate::identify::canonical_code::{code, is_too_large_for_code};
use crate::identify::identity::{Fate, Identity, Kind};
use crate::identify::settling::{Record, settled_since};
use crate::memory_budget::MemoryBudget;
use crate::periodicity::cycle_finder::CycleFinder;
use crate::periodicity::simulation::{Cycle, Simulation};
use lifeboard_core::cells::Rect;
use lifeboard_core::error::Result;
use lifeboard_core::rule::Topology;
use lifeboard_core::universe::Universe;
use rustc_hash::FxHashMap;

const MOST_GENERATIONS: u32 = 50_000;
const MOST_WORK: u64 = 600_000_000;
const SLICE: u64 = 2_000_000;
/// Ash with spaceships flying off never repeats, but its population does. It is looked for this
/// often, as a period up to a third of this that has held for this long.
const STEADY: usize = 360;
/// A longer period shows as a population that has the same range in two spans of this length.
const LONG_SPAN: usize = 4 * STEADY;
/// A generation's record and its entry in a table, each in a collection that is being doubled.
const BYTES_PER_GENERATION: usize = 112;

pub struct Identifier {
    finder: CycleFinder,
    records: Vec<Record>,
    /// The last generation at which each fingerprint was seen.
    seen: FxHashMap<u64, u32>,
    /// The generation before which no census is taken.
    next_census: u32,
    growth: Option<Growth>,
}

impl Identifier {
    /// Looks at the cells in `rect` alone.
    pub fn new(universe: &Universe, rect: &Rect) -> Result<Self> {
        let budget = MemoryBudget::new(universe.memory_limit());
        let (rule, cells) = crate::cells_to_analyse(universe, rect)?;
        let simulation = Simulation::new(&rule, cells, universe.generation().bit(0), budget)?;
        let mut identifier = Self {
            finder: CycleFinder::new(simulation),
            records: Vec::new(),
            seen: FxHashMap::default(),
            next_census: 0,
            growth: None,
        };
        identifier.record()?;
        Ok(identifier)
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        (f64::from(self.generation()) / f64::from(MOST_GENERATIONS))
            .max(self.finder.simulation.work as f64 / MOST_WORK as f64)
    }

    pub fn generation(&self) -> u32 {
        self.finder.simulation.generation
    }

    /// Does one slice, and returns the answer if that was the last.
    pub fn work(&mut self) -> Result<Option<Identity>> {
        if self.records[0].population == 0 {
            return Ok(Some(Identity::of(Kind::Empty)));
        }
        let until = self.finder.simulation.work + SLICE;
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

    /// Notes this generation, and returns the last one that had its fingerprint.
    fn record(&mut self) -> Result<Option<u32>> {
        let simulation = &mut self.finder.simulation;
        simulation.budget = simulation.budget.minus(1, BYTES_PER_GENERATION)?;
        let fingerprint = simulation.fingerprint();
        self.records.push(Record { population: simulation.population, fingerprint });
        Ok(self.seen.insert(
            fingerprint ^ u64::from(simulation.rule.alternates() && simulation.is_odd()),
            simulation.generation,
        ))
    }

    fn fate(&mut self) -> Result<Option<Fate>> {
        let earlier = self.record()?;
        let (simulation, now) = (&self.finder.simulation, self.generation());
        if simulation.population == 0 {
            return Ok(Some(Fate::Dies(now)));
        }
        // Equal fingerprints are only a hint, until the cells are seen to come back.
        if let Some(then) = earlier
            && simulation.fork()?.find_cycle(now - then)?.is_some()
        {
            return Ok(Some(Fate::Settles(then)));
        }
        let is_last = now >= MOST_GENERATIONS || simulation.work >= MOST_WORK;
        let is_due = is_last || (now as usize).is_multiple_of(STEADY) && now >= self.next_census;
        if !is_due || simulation.rule.topology != Topology::UNBOUNDED || BirthTables::of(&simulation.rule).is_none() {
            return Ok(is_last.then_some(Fate::Undecided(now)));
        }
        if self.is_steady() {
            if let Some(since) = settled_since(simulation, &self.records)? {
                return Ok(Some(Fate::Settles(since)));
            }
            self.next_census = now + now / 4;
        } else if let Some(growth_period) =
            growth_period(now as usize, &|then| self.records[then].population).filter(|_| !is_last)
        {
            self.growth = verify(&mut self.finder.simulation, growth_period)?;
            self.next_census = now + now / 4;
        }
        Ok((is_last || self.growth.is_some()).then_some(Fate::Undecided(now)))
    }

    /// Whether the population looks periodic, so that a census is worth its cost.
    fn is_steady(&self) -> bool {
        let last = |span: usize| self.records.len().checked_sub(span).map(|start| &self.records[start..]);
        let repeats = |records: &[Record]| {
            (1..=STEADY / 3)
                .any(|period| records.iter().zip(&records[period..]).all(|(a, b)| a.population == b.population))
        };
        let range = |records: &[Record]| {
            records.iter().fold((u64::MAX, 0), |(least, most), record| {
                (record.population.min(least), record.population.max(most))
            })
        };
        last(STEADY).is_some_and(repeats)
            || last(2 * LONG_SPAN).is_some_and(|records| range(&records[..LONG_SPAN]) == range(&records[LONG_SPAN..]))
    }
}
