//! Finding what a pattern is as a whole, or what becomes of it.

use super::code::{code, is_vast};
use super::growth::{Growth, rhythm, verify};
use super::identity::{Fate, Identity, Kind};
use super::links::Births;
use super::orbit::{Cycle, Orbit};
use super::room::Room;
use super::settled::{Record, settled_since};
use super::voyage::Voyage;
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
    voyage: Voyage,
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
        let room = Room::new(universe.memory_limit());
        let (rule, cells) = super::subject(universe, rect)?;
        let orbit = Orbit::new(&rule, cells, universe.generation().bit(0), room)?;
        let mut identifier = Self {
            voyage: Voyage::new(orbit),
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
            .max(self.voyage.orbit.work as f64 / MOST_WORK as f64)
    }

    pub fn generation(&self) -> u32 {
        self.voyage.orbit.generation
    }

    /// Does one slice, and returns the answer if that was the last.
    pub fn work(&mut self) -> Result<Option<Identity>> {
        if self.records[0].population == 0 {
            return Ok(Some(Identity::of(Kind::Empty)));
        }
        let until = self.voyage.orbit.work + SLICE;
        while self.voyage.orbit.work < until {
            if let Some(cycle) = self.voyage.step()? {
                return self.periodic(cycle).map(Some);
            }
            if let Some(fate) = self.fate()? {
                return Ok(Some(Identity { growth: self.growth.take(), ..Identity::of(Kind::Unknown(fate)) }));
            }
        }
        Ok(None)
    }

    fn periodic(&mut self, cycle: Cycle) -> Result<Identity> {
        let symmetries = self.voyage.orbit.rule.symmetries();
        let code = if self.voyage.seams.is_none() || is_vast(&self.voyage.orbit, cycle) {
            code(&mut self.voyage.orbit, cycle, &symmetries)?
        } else {
            self.voyage.on_plane(cycle)?.map_or(Ok(None), |(_, mut flat)| code(&mut flat, cycle, &symmetries))?
        };
        Ok(Identity::periodic(&self.voyage.orbit.rule, cycle, code))
    }

    /// Notes this generation, and returns the last one that had its fingerprint.
    fn record(&mut self) -> Result<Option<u32>> {
        let orbit = &mut self.voyage.orbit;
        orbit.room = orbit.room.less(1, BYTES_PER_GENERATION)?;
        let fingerprint = orbit.fingerprint();
        self.records.push(Record { population: orbit.population, fingerprint });
        Ok(self.seen.insert(fingerprint ^ u64::from(orbit.rule.alternates() && orbit.is_odd()), orbit.generation))
    }

    fn fate(&mut self) -> Result<Option<Fate>> {
        let twin = self.record()?;
        let (orbit, now) = (&self.voyage.orbit, self.generation());
        if orbit.population == 0 {
            return Ok(Some(Fate::Dies(now)));
        }
        // Equal fingerprints are only a hint, until the cells are seen to come back.
        if let Some(then) = twin
            && orbit.fork()?.find_cycle(now - then)?.is_some()
        {
            return Ok(Some(Fate::Settles(then)));
        }
        let is_last = now >= MOST_GENERATIONS || orbit.work >= MOST_WORK;
        let is_due = is_last || (now as usize).is_multiple_of(STEADY) && now >= self.next_census;
        if !is_due || orbit.rule.topology != Topology::UNBOUNDED || Births::of(&orbit.rule).is_none() {
            return Ok(is_last.then_some(Fate::Undecided(now)));
        }
        if self.is_steady() {
            if let Some(since) = settled_since(orbit, &self.records)? {
                return Ok(Some(Fate::Settles(since)));
            }
            self.next_census = now + now / 4;
        } else if let Some(rhythm) = rhythm(now as usize, &|then| self.records[then].population).filter(|_| !is_last) {
            self.growth = verify(&mut self.voyage.orbit, rhythm)?;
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
