//! One trial of an experiment: a soup that is run until it repeats, or to its last generation.

use lifeboard_core::cells::{Bitmap, Cells, Rect, seed_from, soup};
use lifeboard_core::engines::{Stepper, copy, new_stepper};
use lifeboard_core::error::{Error, Result};
use lifeboard_core::periodicity::{RecurrenceFinder, SuspectedRecurrence};
use lifeboard_core::rule::Rule;
use lifeboard_core::universe::Universe;
use num_traits::ToPrimitive;
use serde::Serialize;

/// A board with a longer period does not count as settled. Only so many generations have to be remembered.
const LONGEST_PERIOD: u64 = 1 << 16;
/// The work in one slice, in rough nanoseconds.
const SLICE_WORK: u64 = 5_000_000;
/// The work of the fingerprint of one block.
const FINGERPRINT_WORK: u64 = 40;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct TrialResult {
    /// The rule, without its board.
    pub rule: String,
    pub density: f64,
    /// Its number among the trials with this rule and density, from 1.
    pub trial: usize,
    /// With the density, it fills the whole torus with this trial's soup.
    pub seed: String,
    pub start_population: u32,
    /// The population at the last generation.
    pub population: u32,
    /// The first generation whose cells came back by the last one, if any did.
    pub settled_at: Option<u32>,
    /// The generations after which they came back.
    pub period: Option<u32>,
}

pub struct Trial {
    rule: Rule,
    stepper: Box<dyn Stepper>,
    generation: u64,
    last_generation: u64,
    recurrences: RecurrenceFinder,
    result: TrialResult,
}

impl Trial {
    pub(super) fn new(rule: &Rule, density: f64, seed: String, trial: usize, last_generation: u64) -> Result<Self> {
        let cells = soup(&rule.topology.rect(), density, seed_from(&seed), rule.depth())?;
        let (mut stepper, start_population) = (new_stepper(rule, false), cells.population() as u32);
        if !stepper.load(&Cells::Blocks(cells), Universe::DEFAULT_MEMORY) {
            return Err(Error::Memory { limit: Universe::DEFAULT_MEMORY });
        }
        let name = rule.to_string().split(':').next().unwrap_or_default().to_owned();
        let (population, settled_at, period) = (start_population, None, None);
        let result = TrialResult { rule: name, density, trial, seed, start_population, population, settled_at, period };
        let recurrences = RecurrenceFinder::default();
        Ok(Self { rule: rule.clone(), stepper, generation: 0, last_generation, recurrences, result })
    }

    /// Does one slice of work. Returns the result once it is known, and `None` until then.
    pub fn work(&mut self) -> Option<TrialResult> {
        let (mut work, blocks) = (0, self.rule.topology.rect().key_count() as u64);
        while work < SLICE_WORK {
            if self.result.period.is_none() {
                self.look_for_recurrence();
            }
            if self.generation == self.last_generation {
                let population = self.stepper.population().to_u32().unwrap_or(u32::MAX);
                return Some(TrialResult { population, ..self.result.clone() });
            }
            work += self.stepper.step() + FINGERPRINT_WORK * blocks;
            self.generation += 1;
        }
        None
    }

    /// If the cells are as they were in an earlier generation, notes that and skips the whole periods that remain.
    fn look_for_recurrence(&mut self) {
        if self.generation.is_multiple_of(LONGEST_PERIOD) {
            self.recurrences.forget_before(self.generation.saturating_sub(LONGEST_PERIOD));
        }
        let (stepper, rule) = (&*self.stepper, &self.rule);
        let suspected = self
            .recurrences
            .sample(self.generation, stepper.fingerprint(), rule.alternates(), || cells_of(stepper, rule));
        let is_real = |suspected: &SuspectedRecurrence| {
            let mut ahead = stepper.duplicate();
            (0..suspected.span).for_each(|_| _ = ahead.step());
            cells_of(&*ahead, rule).is_some_and(|cells| suspected.is_confirmed_by(&cells))
        };
        if let Some(found) = suspected.filter(|suspected| suspected.span <= LONGEST_PERIOD && is_real(suspected)) {
            (self.result.settled_at, self.result.period) = (Some(found.since as u32), Some(found.span as u32));
            self.generation = self.last_generation - (self.last_generation - self.generation) % found.span;
        }
    }
}

fn cells_of(stepper: &dyn Stepper, rule: &Rule) -> Option<Bitmap> {
    copy(stepper, &Rect::SPACE, rule.depth(), usize::MAX)
}
