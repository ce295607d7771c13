//! Advancing a universe in short slices of work, and changing engine between slices when the
//! [`Chooser`](super::Chooser) says so.

use super::Universe;
use super::active_engine::ActiveEngine;
use super::choice::StepperCost;
use crate::cells::{Cells, Rect};
use crate::engines::{Headroom, JumperKind, Stepper, approximate, copy, stepper_capacity};
use crate::error::{Error, Result};
use crate::rule::Rule;
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

/// The work in one slice, in estimated nanoseconds.
const SLICE_WORK: u64 = 1_000_000;
/// A step must be fewer than 2^`MOST_STEP_BITS` generations, since HashLife's tree needs a level for each bit of it.
const MOST_STEP_BITS: u64 = 1024;

fn cost_of(stepper: &dyn Stepper, rule: &Rule, work_per_generation: u64) -> StepperCost {
    let blocks = stepper.count_blocks(&Rect::WORLD, usize::MAX).unwrap_or(0) * rule.depth().pow(2).min(16);
    StepperCost {
        work_per_generation: work_per_generation as f64,
        blocks,
        jumper_advantage: stepper.jumper_advantage(),
    }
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

    /// Does about a millisecond of work towards at most `most` generations, and returns how many passed. That may be
    /// none, in the middle of a long jump. `total` is how many generations the caller expects to want from now on,
    /// which guides the choice of engine.
    pub fn advance(&mut self, most: &BigUint, total: &BigUint) -> Result<BigUint> {
        if total.bits() > MOST_STEP_BITS {
            return Err(Error::Limit(format!("One step must be fewer than 2^{MOST_STEP_BITS} generations")));
        }
        let (passed, next) = match self.engine {
            ActiveEngine::Stepping(_) => self.advance_stepping(most, total)?,
            ActiveEngine::Jumping(_) => self.advance_jumping(most, total)?,
        };
        self.generation += &passed;
        if let Some(engine) = next {
            self.engine = engine;
        }
        Ok(passed)
    }

    /// Does one slice on the stepper. Returns the generations that passed, and the engine that is to take over, if any.
    fn advance_stepping(&mut self, most: &BigUint, total: &BigUint) -> Result<(BigUint, Option<ActiveEngine>)> {
        let (memory, full) = (self.memory_limit, self.out_of_memory());
        let Self { engine: ActiveEngine::Stepping(stepper), rule, chooser, .. } = self else { unreachable!() };
        let has_jumper = JumperKind::of(rule).is_some();
        if stepper.bytes() > memory {
            stepper.sweep();
            if stepper.bytes() > memory - memory / 8 {
                let jumper = has_jumper.then(|| ActiveEngine::jumping(rule, &stepper.snapshot(), memory));
                return Ok((BigUint::ZERO, Some(jumper.flatten().ok_or(full)?)));
            }
        }

        let (wanted, slice) = (most.to_u64().unwrap_or(u64::MAX), SLICE_WORK);
        // The search for a cycle lets a long run skip whole periods. HashLife skips them by itself, so under a rule
        // that it can run, the search is told that the run has no length, and takes no samples.
        let run_length = if has_jumper { 0 } else { total.to_u64().unwrap_or(u64::MAX) };
        let recurrence = &mut self.recurrence;
        let (wanted, slice) = {
            if stepper.was_just_edited() {
                *recurrence = Default::default();
            }
            if let Some(period) = recurrence.period.filter(|&period| wanted >= period) {
                return Ok((most - most % BigUint::from(period), None));
            }
            let (generations, work) = recurrence.allowance(run_length);
            (wanted.min(generations), slice.min(work))
        };
        let (mut passed, mut work, mut last_work) = (0, 0, 0);
        while passed < wanted && work < slice && stepper.bytes() <= memory {
            last_work = match stepper.step_within_world() {
                Some(work) => work,
                None if passed == 0 => return Err(Error::Coordinates),
                // Report the generations that did pass. The next slice then fails.
                None => break,
            };
            (passed, work) = (passed + 1, work + last_work);
        }
        recurrence.note(&**stepper, rule.depth(), (passed, work), run_length);
        if stepper.skip_if_asleep(most.bit(0) != (passed % 2 == 1)) {
            return Ok((most.clone(), None));
        }
        let (to_come, work_per_generation) =
            (approximate(total) - passed as f64, if stepper.was_just_edited() { 0 } else { last_work });
        if has_jumper && chooser.after_steps(work as f64, to_come, cost_of(&**stepper, rule, work_per_generation)) {
            chooser.record_measurement(last_work as f64, approximate(&stepper.population()));
            let jumper = ActiveEngine::jumping(rule, &stepper.snapshot(), memory);
            jumper.is_none().then(|| chooser.end_trial());
            return Ok((passed.into(), jumper));
        }
        Ok((passed.into(), None))
    }

    /// Does one slice on the jumper. Returns the generations that passed, and the engine that is to take over, if any.
    fn advance_jumping(&mut self, most: &BigUint, total: &BigUint) -> Result<(BigUint, Option<ActiveEngine>)> {
        let memory = self.memory_limit;
        let Self { engine: ActiveEngine::Jumping(jumper), chooser, .. } = self else { unreachable!() };
        let can_jump = match jumper.free_memory(memory) {
            Headroom::Enough => true,
            Headroom::JumpAbandoned => chooser.shorten_jump(),
            Headroom::Exhausted => false,
        };
        if !can_jump {
            // The tree is out of memory. The stepper may still fit, since it stores a soup more compactly.
            chooser.end_trial();
            return Ok((BigUint::ZERO, Some(self.copy_to_stepper(usize::MAX).ok_or(self.out_of_memory())?)));
        }

        // Jump by the lowest bit of `most` first. What remains is then a multiple of ever larger jumps.
        let population = approximate(&jumper.population());
        let exponent = chooser.plan_jump(most.trailing_zeros().unwrap_or(0) as u32, population);
        let progress = jumper.jump(exponent, SLICE_WORK, memory)?;
        let passed = BigUint::from(progress.finished) << exponent;
        if !chooser.after_jump(progress.work as f64, progress.finished, population) {
            chooser.end_trial();
            // If the pattern arrived as a tree, the stepper's cost has only been guessed, so measure it now. If it is
            // so slow that HashLife would be tried again at once, stay on the tree and keep its cached results.
            if !chooser.has_measured()
                && let Some(cost) = self.measure_stepper(usize::MAX)
                && self.chooser.should_retry_at_once(approximate(total), cost)
            {
                return Ok((passed, None));
            }
            return Ok((passed, self.copy_to_stepper(usize::MAX)));
        }
        if let Some(blocks) = chooser.measurement_due().map(|blocks| blocks / jumper.block_cost()) {
            self.measure_stepper(blocks);
        }
        Ok((passed, None))
    }

    /// Measures the stepper's cost by stepping a copy of the pattern four times, and tells the chooser. Returns `None`
    /// if the pattern has more than `most` blocks, or cannot be stepped.
    fn measure_stepper(&mut self, most: usize) -> Option<StepperCost> {
        let ActiveEngine::Stepping(mut stepper) = self.copy_to_stepper(most)? else { return None };
        let work = (0..4).try_fold(0, |_, _| stepper.step_within_world())?;
        self.chooser.record_measurement(work as f64, approximate(&stepper.population()));
        Some(cost_of(&*stepper, &self.rule, work))
    }

    /// Copies the cells from the jumper to a new stepper. Returns `None` if they are more than `most` blocks, or would
    /// fill over a quarter of the stepper's capacity. The stepper starts at an even generation, which is safe because
    /// no rule that has a jumper alternates.
    pub fn copy_to_stepper(&self, most: usize) -> Option<ActiveEngine> {
        let most = most.min(stepper_capacity(&self.rule, self.memory_limit) / 4);
        let cells = copy(&*self.engine, &Rect::WORLD, self.rule.depth(), most)?;
        ActiveEngine::stepping(&self.rule, &Cells::Blocks(cells), false, self.memory_limit)
    }
}
