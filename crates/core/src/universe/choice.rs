//! Which engine runs.
//!
//! A stepper has a cost for each generation that can be read off. HashLife has none: it starts slow,
//! and may then speed up without bound or never. So the stepper is the yardstick, and HashLife runs on
//! *credit*. It starts a trial with a stake, pays for its work, and earns what steps would have cost
//! for the generations that it finishes. When the credit is gone, so is its turn.
//!
//! Stakes double with each loss, so one will cover any warm-up. They are granted only while all the
//! losses stay within a share of the work that the stepper has done and is about to be asked for.
//!
//! Work is counted, not timed, so the same calls make the same choice, however busy the machine.

/// Lost trials may cost this share of the work.
const LEAST_SHARE: f64 = 1.0 / 64.0;
/// The further off the goal, the surer HashLife's win, and the greater. So the share grows with the square of a run's
/// length, up to this at this many generations. For a short run, less is advanced: a young soup soon gets cheaper.
const GREATEST_SHARE: f64 = 1.0 / 4.0;
const LONG_RUN: f64 = 32_768.0;
/// The work of moving one block from either engine to the other.
const BLOCK_MOVE_WORK: f64 = 400.0;
const LEAST_TRIAL_BUDGET: f64 = 8e6;
/// The credit of a pattern that comes as a tree.
const FIRST_CREDIT: f64 = 1e8;
/// The most that is staked on the strength of work that is only expected.
const MOST_BORROWED: f64 = 1e9;

/// What is known of a stepper as it stands.
pub struct StepperCost {
    /// The work of one.
    pub work_per_generation: f64,
    /// Its cells are as much to move as so many blocks of two states.
    pub blocks: usize,
    /// A run counts as so many times longer.
    pub jumper_advantage: f64,
}

#[derive(Clone)]
pub struct Chooser {
    /// The work of one step, for each live cell, once that has been measured.
    work_per_cell: Option<f64>,
    /// The share of the stepper's work that has not been lost on trials. Negative after an advance.
    reserve: f64,
    /// The generations that the run had at its start, and when last heard of.
    run_length: f64,
    generations_left: f64,
    trial_budget: f64,
    /// The work that the stepper gets before the next trial, in which a soup grows older and easier.
    work_until_trial: f64,
    credit: f64,
    /// The tree's work since `work_per_cell` was measured, and how much there must be to try again.
    work_since_measurement: f64,
    measure_at: f64,
    /// The exponent of the unfinished jump.
    jump: Option<u32>,
}

impl Default for Chooser {
    fn default() -> Self {
        let trial_budget = LEAST_TRIAL_BUDGET;
        Self {
            work_per_cell: None,
            reserve: 0.0,
            run_length: 0.0,
            generations_left: 0.0,
            trial_budget,
            work_until_trial: 0.0,
            credit: FIRST_CREDIT,
            work_since_measurement: 0.0,
            measure_at: trial_budget,
            jump: None,
        }
    }
}

impl Chooser {
    /// Records the work of steps. Returns whether to try HashLife, with `generations` more to come.
    pub fn after_steps(
        &mut self,
        work: f64,
        generations: f64,
        StepperCost { work_per_generation, blocks, jumper_advantage }: StepperCost,
    ) -> bool {
        // More to come than there was is a new run.
        let length = if generations > self.generations_left { generations } else { self.run_length };
        (self.run_length, self.generations_left) = (length, generations);
        let relative_length = length * jumper_advantage / LONG_RUN;
        let share = (relative_length * relative_length).clamp(1.0 / 64.0, 1.0) * GREATEST_SHARE;
        self.reserve += work * share.max(LEAST_SHARE);
        self.work_until_trial -= work;
        let expected_reserve = generations * work_per_generation * share;
        // A pattern that grows earns a larger advance, which then covers earlier losses too.
        let borrowable = expected_reserve.min(MOST_BORROWED) + self.reserve.min(0.0);
        let trial_budget = self.trial_budget.max(4.0 * BLOCK_MOVE_WORK * blocks as f64).max(borrowable);
        let is_trial_due = self.work_until_trial <= 0.0 && trial_budget <= self.reserve + expected_reserve;
        if is_trial_due {
            (self.trial_budget, self.credit, self.jump) =
                (trial_budget, trial_budget - 2.0 * BLOCK_MOVE_WORK * blocks as f64, None);
        }
        is_trial_due
    }

    /// The same straight after a loss, with no steps in between.
    pub fn should_retry_at_once(&mut self, generations: f64, cost: StepperCost) -> bool {
        self.work_until_trial = 0.0;
        self.after_steps(0.0, generations, cost)
    }

    pub fn has_measured(&self) -> bool {
        self.work_per_cell.is_some()
    }

    /// Records that one generation of `population` cells takes `work` to step.
    pub fn record_measurement(&mut self, work: f64, population: f64) {
        (self.work_per_cell, self.work_since_measurement) = (Some(work / population.max(1.0)), 0.0);
        self.measure_at = self.measure_at.max(4.0 * self.trial_budget);
    }

    /// What steps would take for 2^`exponent` generations.
    fn stepping_work(&self, exponent: u32, population: f64) -> f64 {
        (self.work_per_cell.unwrap_or(1.0) * population).max(50.0) * f64::from(exponent).exp2().min(1e150)
    }

    /// The exponent of the next jump, up to `most`. A jump that proves too slow is wasted whole, so
    /// none is worth much more than the credit in hand.
    pub fn plan_jump(&mut self, most: u32, population: f64) -> u32 {
        let affordable = (2.0 * self.credit / self.stepping_work(0, population)).max(1.0);
        let planned = if affordable > 1e100 { most } else { most.min(affordable.log2() as u32) };
        *self.jump.insert(self.jump.filter(|&exponent| exponent <= most).unwrap_or(planned))
    }

    /// Records work on the planned jump. Returns whether HashLife keeps its turn.
    pub fn after_jump(&mut self, work: f64, finished: bool, population: f64) -> bool {
        let stepping_work = self.stepping_work(self.jump.unwrap_or(0), population);
        self.credit -= work;
        self.work_since_measurement += work;
        if finished {
            // Old winnings fade, so that they do not pay for a pattern that has changed its nature.
            self.credit += stepping_work - (self.credit - self.trial_budget).max(0.0) / 16.0;
            self.jump = None;
        }
        self.credit + if finished { 0.0 } else { stepping_work } > 0.0
    }

    /// If it is time to measure steps again, the most blocks for which that is cheap enough.
    pub fn measurement_due(&mut self) -> Option<usize> {
        (self.jump.is_none() && self.work_since_measurement > self.measure_at).then(|| {
            self.measure_at = 2.0 * self.work_since_measurement;
            (self.work_since_measurement * LEAST_SHARE / BLOCK_MOVE_WORK) as usize
        })
    }

    /// HashLife's turn is over. If the stepper cannot take over, it goes on with the next stake.
    pub fn end_trial(&mut self) {
        self.reserve -= self.trial_budget - self.credit;
        self.work_until_trial = self.trial_budget / 2.0;
        self.trial_budget *= 2.0;
        (self.credit, self.jump) = (self.trial_budget, None);
    }

    /// The planned jump needs too much memory. Returns whether there is a shorter one.
    pub fn shorten_jump(&mut self) -> bool {
        self.jump = self.jump.and_then(|exponent| exponent.checked_sub(1));
        self.jump.is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hashlife_is_tried_again_as_soon_as_a_growing_pattern_makes_its_loss_look_small() {
        let mut chooser = Chooser::default();
        assert!(!chooser.after_jump(2e8, false, 200.0));
        chooser.end_trial();
        assert!(!chooser.after_steps(
            1e7,
            1e6,
            StepperCost { work_per_generation: 1e2, blocks: 100, jumper_advantage: 1.0 }
        ));
        assert!(chooser.after_steps(
            1e7,
            1e6,
            StepperCost { work_per_generation: 1e4, blocks: 1000, jumper_advantage: 1.0 }
        ));
    }
}
