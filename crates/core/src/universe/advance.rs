//! Time: stepping in short slices, on whichever engine is chosen.

use super::Universe;
use super::choice::Steps;
use super::running::Running;
use crate::cells::{Cells, Rect};
use crate::engines::{JumperKind, Stepper, approximate, copy, stepper_capacity};
use crate::error::{Error, Result};
use crate::rule::Rule;
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

/// The work in one slice: about a millisecond.
const SLICE: u64 = 1_000_000;
/// HashLife recurses once for each bit of a step.
const MOST_STEP_BITS: u64 = 1024;

fn steps(stepper: &dyn Stepper, rule: &Rule, each: u64) -> Steps {
    let blocks = stepper.count_blocks(&Rect::WORLD, usize::MAX).unwrap_or(0) * rule.depth().pow(2).min(16);
    Steps { each: each as f64, blocks, handicap: stepper.handicap() }
}

impl Universe {
    /// Advances exactly this many generations, which must be fewer than 2^1024.
    ///
    /// On an error the universe stands at the last whole generation that it reached.
    pub fn step(&mut self, generations: impl Into<BigUint>) -> Result<()> {
        let mut remaining = generations.into();
        while !remaining.is_zero() {
            remaining -= self.advance(&remaining, &remaining)?;
        }
        Ok(())
    }

    /// Does one slice of work towards at most `most` generations, and returns how many passed. That
    /// may be none, in the middle of a long jump. `outlook` is how many will be wanted in all.
    pub fn advance(&mut self, most: &BigUint, outlook: &BigUint) -> Result<BigUint> {
        if outlook.bits() > MOST_STEP_BITS {
            return Err(Error::Limit(format!("One step must be fewer than 2^{MOST_STEP_BITS} generations")));
        }
        let (passed, next) = match self.engine {
            Running::Stepping(_) => self.advance_stepping(most, outlook)?,
            Running::Jumping(_) => self.advance_jumping(most, outlook)?,
        };
        self.generation += &passed;
        if let Some(engine) = next {
            self.engine = engine;
        }
        Ok(passed)
    }

    /// Also returns the engine that is to take over, if any.
    fn advance_stepping(&mut self, most: &BigUint, outlook: &BigUint) -> Result<(BigUint, Option<Running>)> {
        let (memory, full) = (self.memory_limit, self.out_of_memory());
        let Self { engine: Running::Stepping(stepper), rule, choice, .. } = self else { unreachable!() };
        let has_jumper = JumperKind::of(rule).is_some();
        if stepper.bytes() > memory {
            stepper.sweep();
            if stepper.bytes() > memory - memory / 8 {
                let jumper = has_jumper.then(|| Running::jumping(rule, &stepper.snapshot(), memory));
                return Ok((BigUint::ZERO, Some(jumper.flatten().ok_or(full)?)));
            }
        }

        let (wanted, slice) = (most.to_u64().unwrap_or(u64::MAX), SLICE);
        // A rule that has a jumper needs no watching.
        let (recurrence, watched) =
            (&mut self.recurrence, outlook.to_u64().unwrap_or(u64::MAX) * u64::from(!has_jumper));
        let (wanted, slice) = {
            if stepper.is_fresh() {
                *recurrence = Default::default();
            }
            if let Some(period) = recurrence.period.filter(|&period| wanted >= period) {
                return Ok((most - most % BigUint::from(period), None));
            }
            let (generations, work) = recurrence.allowance(watched);
            (wanted.min(generations), slice.min(work))
        };
        let (mut passed, mut work, mut last_work) = (0, 0, 0);
        while passed < wanted && work < slice && stepper.bytes() <= memory {
            last_work = match stepper.step_within_world() {
                Some(work) => work,
                None if passed == 0 => return Err(Error::Coordinates),
                // The generations that passed are counted first, and the next slice fails.
                None => break,
            };
            (passed, work) = (passed + 1, work + last_work);
        }
        recurrence.note(&**stepper, rule.depth(), (passed, work), watched);
        if stepper.sleep(most.bit(0) != (passed % 2 == 1)) {
            return Ok((most.clone(), None));
        }
        let (to_come, each) = (approximate(outlook) - passed as f64, if stepper.is_fresh() { 0 } else { last_work });
        if has_jumper && choice.after_steps(work as f64, to_come, steps(&**stepper, rule, each)) {
            choice.measured(last_work as f64, approximate(&stepper.population()));
            let jumper = Running::jumping(rule, &stepper.snapshot(), memory);
            jumper.is_none().then(|| choice.lost());
            return Ok((passed.into(), jumper));
        }
        Ok((passed.into(), None))
    }

    fn advance_jumping(&mut self, most: &BigUint, outlook: &BigUint) -> Result<(BigUint, Option<Running>)> {
        let memory = self.memory_limit;
        let Self { engine: Running::Jumping(jumper), choice, .. } = self else { unreachable!() };
        if !jumper.prepare(memory).is_some_and(|is_kept| is_kept || choice.shorten_jump()) {
            // A stepper takes less room than a tree of soup does.
            choice.lost();
            return Ok((BigUint::ZERO, Some(self.unfold(usize::MAX).ok_or(self.out_of_memory())?)));
        }

        // The low bits go first. What remains is then a multiple of ever larger jumps.
        let population = approximate(&jumper.population());
        let exponent = choice.plan_jump(most.trailing_zeros().unwrap_or(0) as u32, population);
        let progress = jumper.jump(exponent, SLICE, memory)?;
        let passed = BigUint::from(progress.finished) << exponent;
        if !choice.after_jump(progress.work as f64, progress.finished, population) {
            choice.lost();
            // A pattern that came as a tree has lost to a guess. What it has learnt is kept if steps turn out so slow
            // that it would be tried again at once.
            if !choice.has_measured()
                && let Some(steps) = self.measure_steps(usize::MAX)
                && self.choice.appeal(approximate(outlook), steps)
            {
                return Ok((passed, None));
            }
            return Ok((passed, self.unfold(usize::MAX)));
        }
        if let Some(blocks) = choice.measurement_due().map(|blocks| blocks / jumper.weight()) {
            self.measure_steps(blocks);
        }
        Ok((passed, None))
    }

    /// Steps a copy of up to `most` blocks a few times.
    fn measure_steps(&mut self, most: usize) -> Option<Steps> {
        let Running::Stepping(mut stepper) = self.unfold(most)? else { return None };
        let work = (0..4).try_fold(0, |_, _| stepper.step_within_world())?;
        self.choice.measured(work as f64, approximate(&stepper.population()));
        Some(steps(&*stepper, &self.rule, work))
    }

    /// The cells on a stepper, unless there are more than `most` blocks or they would be cramped.
    /// No rule that has a jumper tells odd generations from even.
    pub fn unfold(&self, most: usize) -> Option<Running> {
        let most = most.min(stepper_capacity(&self.rule, self.memory_limit) / 4);
        let cells = copy(&*self.engine, &Rect::WORLD, self.rule.depth(), most)?;
        Running::stepping(&self.rule, &Cells::Blocks(cells), false, self.memory_limit)
    }
}
