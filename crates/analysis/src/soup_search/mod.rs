//! Soup search: running random soups until they settle, and counting what they leave.
//!
//! A soup runs in the dish until its population has a trend. That is only a hint: it has settled once a
//! census finds nothing but objects that never meet. Limits are counted in work and never in time, so a soup
//! ends the same way on every machine, whatever came before it.

mod ash_census;
mod haul;
mod soup;
mod stepper;
mod trend;

pub use haul::{Find, Haul};
pub use soup::Soups;

use crate::Tally;
use crate::census::classifier::Object;
use crate::census::quick_split::{QuickSplit, TwoPhaseCells};
use ash_census::AshCensus;
use lifeboard_core::cells::Rect;
use lifeboard_core::error::{Error, Result};
use lifeboard_core::rule::Rule;
use lifeboard_core::universe::Universe;
use stepper::SoupStepper;
use trend::{INTERVAL, Trend};

const MOST_GENERATIONS: u32 = 120_000;
/// In steps of one tile.
const MOST_WORK: usize = 8_000_000;
const MOST_TILES: usize = 150_000;
/// A soup with more tiles than this awake at once has exploded.
const MOST_AWAKE: usize = 2048;
/// The generations for which the sieve may be unclear about steady ash, before a full census is taken.
const THOROUGH_AFTER: u32 = 120;
/// A rule is tried on this many soups, with this much work for each, and refused if so many outlast it.
const TRIALS: u64 = 32;
const TRIAL_WORK: usize = 1_000_000;
const FAILED_TRIALS: usize = 4;

enum Ending {
    /// Its population was periodic from generation `lifespan`.
    Settled {
        objects: Vec<Object>,
        lifespan: u32,
    },
    Grows {
        period: u32,
        growth: u32,
    },
    Explodes,
    Unsettled,
}

pub struct Searcher {
    stepper: SoupStepper,
    ash_census: AshCensus,
    populations: Vec<u32>,
    cells: TwoPhaseCells,
}

impl Searcher {
    /// Fails unless the rule has two states, is on the open plane, and lets most soups settle.
    pub fn new(rule: &Rule) -> Result<Self> {
        let refusal = |reason: &str| Error::Rule { rule: rule.to_string(), reason: reason.to_owned() };
        let (Some(ash_census), Some(nearest)) = (AshCensus::new(rule), rule.nearest_neighbour()) else {
            return Err(refusal("a soup search needs two states, the nearest neighbours and an unbounded board"));
        };
        let stepper = SoupStepper::new(&nearest.table(false), &nearest.table(true));
        let mut searcher = Self { stepper, ash_census, populations: Vec::new(), cells: TwoPhaseCells::default() };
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
        self.populations.clear();
        let mut next_census = 0;
        loop {
            self.populations.push(self.stepper.population());
            let now = self.stepper.generation();
            match Trend::of(&self.populations, self.stepper.awake() == 0) {
                Some(Trend { period, growth: growth @ 1.., .. }) => return Ending::Grows { period, growth },
                Some(Trend { since, .. }) if now >= next_census => {
                    if let Some(objects) = self.census(now - since >= THOROUGH_AFTER) {
                        return Ending::Settled { objects, lifespan: since };
                    }
                    next_census = now + (now - since);
                }
                _ => {}
            }
            if self.stepper.awake() > MOST_AWAKE {
                return Ending::Explodes;
            }
            if now >= MOST_GENERATIONS || self.stepper.work > most_work || self.stepper.tiles() > MOST_TILES {
                return Ending::Unsettled;
            }
            (0..INTERVAL / 2).for_each(|_| self.stepper.step());
        }
    }

    fn census(&mut self, is_thorough: bool) -> Option<Vec<Object>> {
        self.stepper.list(&mut self.cells);
        match self.ash_census.quick(&mut self.cells) {
            QuickSplit::Ash(objects) => Some(objects),
            QuickSplit::Unclear if is_thorough => self.ash_census.thorough(&self.cells),
            QuickSplit::Unclear | QuickSplit::Converging => None,
        }
    }
}

/// Where the first object with this code is in some ash.
pub fn place_of(ash: &Universe, apgcode: &str) -> Result<Option<Rect>> {
    let has_code = |tally: &&Tally| tally.identity.as_ref().and_then(|found| found.apgcode.as_deref()) == Some(apgcode);
    Ok(crate::census(ash)?.iter().find(has_code).and_then(|tally| tally.places.first().copied()))
}
