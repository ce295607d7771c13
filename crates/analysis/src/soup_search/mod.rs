//! Soup search: running random soups until they settle, and counting what they leave.
//!
//! A soup is stepped until its population has a [`Trend`]. A periodic population is only a hint: the soup has settled
//! once a census finds nothing but objects that never meet. Limits are counted in work and never in time, so a soup
//! ends the same way on every machine, whichever soups were run before it.

mod ash_census;
mod departed;
mod haul;
mod soup;
pub(crate) mod stepper;

pub use haul::{Find, Haul};
pub use soup::Soups;

use crate::census::classifier::Object;
use crate::census::quick_split::{QuickSplit, TwoPhaseCells};
use crate::periodicity::population::{Gain, Trend};
use ash_census::AshCensus;
use departed::Departed;
use lifeboard_core::error::{Error, Result};
use lifeboard_core::rule::Rule;
use stepper::SoupStepper;

const MOST_GENERATIONS: u32 = 120_000;
/// The most work that is spent on one soup, counted in steps of one tile.
const MOST_WORK: usize = 8_000_000;
const MOST_TILES: usize = 150_000;
/// A soup with more tiles than this awake at once has exploded.
const MOST_AWAKE: usize = 2048;
/// A full census is taken if the population has been periodic for this many generations and the quick split still
/// cannot tell.
const THOROUGH_AFTER: u32 = 120;
/// Before a search, the rule is tried on this many soups.
const TRIALS: u64 = 32;
/// The most work that is spent on one trial soup, counted in steps of one tile.
const TRIAL_WORK: usize = 1_000_000;
/// The rule is refused if this many trial soups explode or do not settle.
const FAILED_TRIALS: usize = 4;

/// The generations between samples of the population. Ash whose periods divide 12 has the same population at each.
const SAMPLE_INTERVAL: u32 = 12;
/// Gliders that have left are looked for once in this many samples.
const DEPARTURE_INTERVAL: usize = 2;
/// The longest period that is looked for in the population, in samples.
const LONGEST_PERIOD: usize = 1024;
/// Periods of more than one sample are looked for only once in this many samples, since that takes longer.
const LONG_SEARCH_INTERVAL: usize = 16;
/// Beyond its first two periods, a periodic population must hold for this many more, of at most four samples each.
const STEADY_PERIODS: usize = 3;
/// Beyond its first three periods, growth must hold for this many samples, since a young switch engine may yet be hit
/// by its own debris.
const STEADY_GROWTH_SAMPLES: usize = 400;

/// What became of one soup.
enum Ending {
    /// The soup left these objects. Its population was periodic from generation `lifespan`.
    Settled {
        objects: Vec<Object>,
        lifespan: u32,
    },
    /// The soup gains `gain` cells in every `period` generations.
    Grows {
        period: u32,
        gain: u64,
    },
    Explodes,
    Unsettled,
}

/// Runs soups under one rule, and reuses its memory and its cache of objects from one soup to the next.
pub struct Searcher {
    stepper: SoupStepper,
    departed: Departed,
    /// Only in Life are gliders taken out, since that relies on its limit on speed.
    is_life: bool,
    ash_census: AshCensus,
    populations: Vec<u64>,
    cells: TwoPhaseCells,
}

impl Searcher {
    /// Fails unless the rule has two states, is on the unbounded plane, and lets most soups settle.
    pub fn new(rule: &Rule) -> Result<Self> {
        let refusal = |reason: &str| Error::Rule { rule: rule.to_string(), reason: reason.to_owned() };
        let (Some(ash_census), Some(nearest)) = (AshCensus::new(rule), rule.nearest_neighbour()) else {
            return Err(refusal("a soup search needs two states, the nearest neighbours and an unbounded board"));
        };
        let stepper = SoupStepper::new(&nearest.table(false), &nearest.table(true));
        let mut searcher = Self {
            stepper,
            departed: Departed::new(),
            is_life: rule.is_life(),
            ash_census,
            populations: Vec::new(),
            cells: TwoPhaseCells::default(),
        };
        let soups = Soups::new("C1", "trial")?;
        let mut failures = 0;
        for number in 0..TRIALS {
            let ending = searcher.settle(&soups.cells(number), TRIAL_WORK);
            failures += usize::from(matches!(ending, Ending::Explodes | Ending::Unsettled));
            if failures == FAILED_TRIALS {
                return Err(refusal("its soups explode or never settle, so they leave no ash to count"));
            }
        }
        Ok(searcher)
    }

    /// Runs one soup, and adds what it leaves to a haul of soups with lower numbers.
    pub fn run(&mut self, soups: &Soups, number: u64, haul: &mut Haul) {
        haul.add(number, &self.settle(&soups.cells(number), MOST_WORK));
    }

    fn settle(&mut self, cells: &[[i32; 2]], most_work: usize) -> Ending {
        self.stepper.fill(cells);
        self.departed.clear();
        self.populations.clear();
        let mut next_census = 0;
        loop {
            self.populations.push((self.stepper.population() + self.departed.population()).into());
            let now = self.stepper.generation();
            if let Some(Trend { period, gain, since }) = self.trend() {
                let (period, since) = (period as u32 * SAMPLE_INTERVAL, since as u32 * SAMPLE_INTERVAL);
                if gain > 0 {
                    return Ending::Grows { period, gain };
                }
                if now >= next_census {
                    if let Some(objects) = self.census(now - since >= THOROUGH_AFTER) {
                        return Ending::Settled { objects, lifespan: since };
                    }
                    next_census = now + (now - since);
                }
            }
            if self.stepper.awake() > MOST_AWAKE {
                return Ending::Explodes;
            }
            if now >= MOST_GENERATIONS || self.stepper.work > most_work || self.stepper.tiles() > MOST_TILES {
                return Ending::Unsettled;
            }
            self.departed
                .update(&mut self.stepper, self.is_life && self.populations.len().is_multiple_of(DEPARTURE_INTERVAL));
            (0..SAMPLE_INTERVAL / 2).for_each(|_| self.stepper.step());
        }
    }

    /// The trend of the soup's population, if one has held for long enough to act on.
    fn trend(&self) -> Option<Trend> {
        let is_long_search = (self.populations.len() - 1).is_multiple_of(LONG_SEARCH_INTERVAL);
        let is_asleep = self.stepper.awake() == 0 && self.departed.population() == 0;
        let needed = |period: usize, gain| match (period, gain) {
            // With no tile awake the cells are known to repeat, so there is nothing to wait for.
            (1, 0) if is_asleep => Some(0),
            (_, 0) => Some(2 * period + STEADY_PERIODS * period.min(4)),
            _ => Some(3 * period + STEADY_GROWTH_SAMPLES),
        };
        Trend::find(&self.populations, if is_long_search { LONGEST_PERIOD } else { 1 }, Gain::Constant, needed)
    }

    /// The soup's objects, or `None` if it has not been shown to have settled. With `is_thorough`, a full census is
    /// taken if the quick split cannot tell.
    fn census(&mut self, is_thorough: bool) -> Option<Vec<Object>> {
        self.departed.put_all_back(&mut self.stepper);
        self.stepper.population();
        self.stepper.list(&mut self.cells);
        match self.ash_census.quick(&mut self.cells) {
            QuickSplit::Ash(objects) => Some(objects),
            QuickSplit::Unclear if is_thorough => self.ash_census.thorough(&self.cells),
            QuickSplit::Unclear | QuickSplit::Converging => None,
        }
    }
}
