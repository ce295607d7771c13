//! Finding out what happens when some cells, the *stamp*, are added to a board.
//!
//! Three simulations run side by side: the board alone, the stamp alone, and both together. Until stamp and board meet,
//! the first two populations add up to the third. Afterwards the joint run is compared with the other two, to see what
//! remains of each and what is new.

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

/// The stamp and the board are given this many generations to meet.
pub const GENERATIONS_TO_MEET: u32 = 400;
/// An effect is looked for in this range of generations after they meet.
const GENERATIONS_AFTER_MEETING: std::ops::RangeInclusive<u32> = 48..=160;
/// Cells are compared once in this many generations. The number shares no factor with the common periods, so every
/// phase gets compared.
const COMPARE_EVERY: u32 = 7;
const MOST_CELLS: u64 = 20_000;
/// The most cells that a new object may have and still be reported as [`Effect::Makes`].
const LARGEST_MADE: usize = 100;

/// The result of a collision between a stamp and the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The stamp survives unchanged, and some of the board's cells are gone.
    Eats,
    /// The stamp is gone, and the board is unchanged.
    IsEaten,
    /// The stamp is gone, and so are some of the board's cells.
    BothVanish,
    /// The only new cells are one object, which has this apgcode.
    Makes(String),
}

/// What happened when one stamp was run with the board.
pub struct Collision {
    /// The generation in which stamp and board were first seen to disturb each other, or `None` if they were not.
    pub met: Option<u32>,
    /// The result, or `None` if it is none of the simple ones in [`Effect`].
    pub effect: Option<SeenEffect>,
}

/// An [`Effect`], and the generation that showed it.
pub struct SeenEffect {
    pub effect: Effect,
    /// The generation at which the effect was seen, counted from the placing of the stamp.
    pub generation: u32,
    /// The cells that the board alone would have had at that generation, and that are missing.
    pub lost: Bitmap,
}

/// Tries stamps against one board. It runs the board alone only once, and reuses that run for every stamp.
pub struct CollisionSimulator {
    simulation: Simulation,
    /// The population of the board alone, in each generation so far.
    populations: Vec<u64>,
    /// The cells of the board alone, once in every [`COMPARE_EVERY`] generations.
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

    /// The rule that collisions are run under, usually the board's without its marks. A stamp must use its states.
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

    /// A census of some cells, taken as being `generation` generations from now.
    pub fn census(&self, cells: Bitmap, generation: u32) -> Result<Vec<Tally>> {
        let odd = self.simulation.starts_odd != (generation % 2 == 1);
        Census::of(self.rule(), cells, odd, self.simulation.budget)?.finish()
    }

    /// Runs a stamp with the board. A stamp that overlaps the board's cells meets them at generation 0, and has no
    /// [`Effect`].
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
                && let Some(seen) = self.effect(&joint, &alone)?
            {
                return Ok(Collision { met, effect: Some(seen) });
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

    /// The effect that shows in the current generation, if any.
    fn effect(&self, joint: &Simulation, alone: &Simulation) -> Result<Option<SeenEffect>> {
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
        Ok(Some(SeenEffect { effect, generation: joint.generation, lost }))
    }
}
