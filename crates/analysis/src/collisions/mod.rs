//! What comes of adding some cells, the *stamp*, to those of a board.
//!
//! Three runs go side by side: the board alone, the stamp alone, and both. Until they meet, the populations add up.
//! Afterwards the joint run is laid over the other two, to see what of each is still there and what is new.

pub mod forecast;

use crate::census::Census;
use crate::census::tally::Tally;
use crate::identify::canonical_code::code;
use crate::memory_budget::MemoryBudget;
use crate::periodicity::simulation::Simulation;
use lifeboard_core::cells::{Bitmap, Rect};
use lifeboard_core::error::{Error, Result};
use lifeboard_core::rule::Rule;
use lifeboard_core::universe::Universe;

/// They are given this many generations to meet, and so many more to be done.
pub const GENERATIONS_TO_MEET: u32 = 400;
const GENERATIONS_AFTER_MEETING: std::ops::RangeInclusive<u32> = 48..=160;
/// The cells are compared in one generation of this many, which shares no factor with the common periods.
const COMPARE_EVERY: u32 = 7;
const MOST_CELLS: u64 = 20_000;
/// The most cells of an object that is made.
const LARGEST_MADE: usize = 100;

/// What has come of a meeting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The stamp is as it would have been, and something else is gone.
    Eats,
    /// Only the stamp is gone.
    IsEaten,
    /// The stamp is gone, and something else with it.
    BothVanish,
    /// All that is new is one object, with this apgcode.
    Makes(String),
}

pub struct Collision {
    /// The generation in which they are first seen to disturb each other.
    pub met: Option<u32>,
    /// With the generation at which it was seen, and the board's cells that were then missing.
    pub effect: Option<(Effect, u32, Bitmap)>,
}

/// The board alone, run as far as it has been needed.
pub struct CollisionSimulator {
    simulation: Simulation,
    populations: Vec<u64>,
    snapshots: Vec<Bitmap>,
}

impl CollisionSimulator {
    pub fn new(universe: &Universe) -> Result<Self> {
        let too_many = || Error::Limit("There are too many cells on the board to tell".to_owned());
        let is_small = universe.population() <= MOST_CELLS.into();
        let (rule, cells) =
            if is_small { crate::cells_to_analyse(universe, &Rect::WORLD)? } else { return Err(too_many()) };
        let budget = MemoryBudget::new(universe.memory_limit()).share(4);
        let simulation = Simulation::new(&rule, cells.clone(), universe.generation().bit(0), budget)?;
        Ok(Self { populations: vec![simulation.population], snapshots: vec![cells], simulation })
    }

    /// The rule without marks, in whose states a stamp is to be given.
    pub fn rule(&self) -> &Rule {
        &self.simulation.rule
    }

    fn population(&mut self, generation: u32) -> Result<u64> {
        let simulation = &mut self.simulation;
        while simulation.generation < generation {
            if simulation.population > 2 * MOST_CELLS {
                return Err(Error::Limit("The board grows too fast to tell".to_owned()));
            }
            simulation.step()?;
            self.populations.push(simulation.population);
            if simulation.generation.is_multiple_of(COMPARE_EVERY) {
                let cells = simulation.cells();
                simulation.budget = simulation.budget.minus(1, cells.bytes())?;
                self.snapshots.push(cells);
            }
        }
        Ok(self.populations[generation as usize])
    }

    fn simulate(&self, cells: Bitmap, generation: u32) -> Result<Simulation> {
        Simulation::new(self.rule(), cells, self.simulation.starts_odd != (generation % 2 == 1), self.simulation.budget)
    }

    /// The objects among some cells of a generation.
    pub fn census(&self, cells: Bitmap, generation: u32) -> Result<Vec<Tally>> {
        let odd = self.simulation.starts_odd != (generation % 2 == 1);
        Census::of(self.rule(), cells, odd, self.simulation.budget)?.finish()
    }

    /// A stamp that overlaps the board's cells has met them at 0, and has no effect.
    pub fn collide(&mut self, stamp: &Bitmap) -> Result<Collision> {
        let mut cells = self.snapshots[0].clone();
        stamp.cells().for_each(|(cell, state)| cells.set(cell, state));
        let (mut joint, mut alone) = (self.simulate(cells, 0)?, self.simulate(stamp.clone(), 0)?);
        let mut met = None;
        loop {
            let now = joint.generation;
            let apart = self.population(now)? + alone.population;
            met = met.or((joint.population != apart).then_some(now));
            let since = met.map(|met| now - met);
            if since.is_some_and(|since| GENERATIONS_AFTER_MEETING.contains(&since))
                && now.is_multiple_of(COMPARE_EVERY)
                && let Some((effect, lost)) = self.effect(&joint, &alone)?
            {
                return Ok(Collision { met, effect: Some((effect, now, lost)) });
            }
            let is_over = since.map_or(now >= GENERATIONS_TO_MEET, |since| since >= *GENERATIONS_AFTER_MEETING.end());
            if is_over
                || met == Some(0)
                || joint.population > apart + 2 * LARGEST_MADE as u64
                || alone.population > MOST_CELLS
            {
                return Ok(Collision { met, effect: None });
            }
            joint.step()?;
            alone.step()?;
        }
    }

    fn effect(&self, joint: &Simulation, alone: &Simulation) -> Result<Option<(Effect, Bitmap)>> {
        let (both, board, stamp) =
            (joint.cells(), &self.snapshots[(joint.generation / COMPARE_EVERY) as usize], alone.cells());
        let (lost, new) = (board.without(&both), both.without(board));
        let effect = match (new.population(), lost.population()) {
            (0, 0) => Effect::IsEaten,
            (0, _) => Effect::BothVanish,
            (count, 1..) if count == alone.population && new.without(&stamp).population() == 0 => Effect::Eats,
            (count, _) if count > LARGEST_MADE as u64 => return Ok(None),
            _ => {
                let mut made = self.simulate(new, joint.generation)?;
                let Some(cycle) = made.find_cycle(30)? else { return Ok(None) };
                let Some(code) = code(&mut made, cycle, &self.rule().symmetries())? else { return Ok(None) };
                Effect::Makes(code)
            }
        };
        Ok(Some((effect, lost)))
    }
}
