//! Choosing between the stepper and HashLife.
//!
//! A stepper's cost for each generation is predictable. HashLife's is not: it starts slowly, and then may speed up
//! without bound or may never speed up. So HashLife is given *trials*, and is measured against the stepper. A trial
//! starts with a budget of work as its *credit*. The work that HashLife does is taken from the credit, and for each
//! jump that it finishes, the work that the stepper would have needed is added. The trial ends when the credit runs
//! out, unless the jump in progress would repay the debt by finishing. A pattern that arrives as a tree starts in a
//! trial, with [`FIRST_CREDIT`].
//!
//! The budget doubles after each failed trial, so that some trial is long enough for any warm-up. A trial starts only
//! if its budget and all the earlier losses stay within a share of the stepper's work, both done and still to come.
//!
//! Work is counted in estimated nanoseconds, not timed, so the same calls make the same choice however busy the machine
//! is.

/// The least share of the stepper's finished work that may be lost on failed trials.
const LEAST_SHARE: f64 = 1.0 / 64.0;
/// The share of the stepper's work that may be lost on failed trials in a run of at least [`LONG_RUN`] generations. The
/// longer the run, the more surely HashLife wins, so the share grows with the square of a run's length up to this. In a
/// short run, the share of the work still to come is below even [`LEAST_SHARE`], because a young soup soon gets cheaper
/// and so that work is overestimated.
const GREATEST_SHARE: f64 = 1.0 / 4.0;
const LONG_RUN: f64 = 32_768.0;
/// The work of moving one block from either engine to the other.
const BLOCK_MOVE_WORK: f64 = 400.0;
/// The least budget of a trial, before any failure has doubled it.
const LEAST_TRIAL_BUDGET: f64 = 8e6;
/// The work that HashLife may lose in its first trial on a pattern that arrives as a tree, as from a Macrocell file.
const FIRST_CREDIT: f64 = 1e8;
/// The largest budget that a trial is given on account of stepping that is expected but not yet done.
const MOST_BUDGET_FROM_EXPECTED_WORK: f64 = 1e9;

/// What it costs to run the current pattern on the stepper, and to move it off.
pub struct StepperCost {
    /// The work of one generation, or 0 if a recent edit makes it unrepresentative.
    pub work_per_generation: f64,
    /// The cost of moving the cells to another engine, as a number of two-state blocks.
    pub blocks: usize,
    /// See [`Stepper::jumper_advantage`](crate::engines::Stepper::jumper_advantage). A run counts as this many times
    /// longer.
    pub jumper_advantage: f64,
}

/// The accounts from which a universe decides when to try HashLife and when to give it up.
#[derive(Clone)]
pub struct Chooser {
    /// The stepper's work for one generation of one live cell, or `None` until it has been measured.
    work_per_cell: Option<f64>,
    /// The share of the stepper's past work that has not yet been lost on trials. It is negative if trials have lost
    /// more than that, which happens when a budget counted on work that the stepper had yet to do.
    reserve: f64,
    /// The length of the current run in generations, as it was when the run began.
    run_length: f64,
    /// The generations that the run still had to go at the last call of [`Chooser::after_steps`].
    generations_left: f64,
    /// The budget of the current trial, or the least budget of the next.
    trial_budget: f64,
    /// The work that the stepper must do before the next trial. Meanwhile a soup grows older, and easier for HashLife.
    work_until_trial: f64,
    /// How much more work HashLife may lose in the current trial.
    credit: f64,
    /// HashLife's work since `work_per_cell` was measured.
    work_since_measurement: f64,
    /// The stepper is measured again when `work_since_measurement` passes this.
    measure_at: f64,
    /// The exponent of the unfinished jump, or `None` between jumps.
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
    /// Records `work` done by the stepper, with `generations` still to come. Returns true if a trial of HashLife starts
    /// now.
    pub fn after_steps(
        &mut self,
        work: f64,
        generations: f64,
        StepperCost { work_per_generation, blocks, jumper_advantage }: StepperCost,
    ) -> bool {
        // If more generations are to come than at the last call, a new run has begun.
        let length = if generations > self.generations_left { generations } else { self.run_length };
        (self.run_length, self.generations_left) = (length, generations);
        let relative_length = length * jumper_advantage / LONG_RUN;
        let share = (relative_length * relative_length).clamp(1.0 / 64.0, 1.0) * GREATEST_SHARE;
        self.reserve += work * share.max(LEAST_SHARE);
        self.work_until_trial -= work;
        let expected_reserve = generations * work_per_generation * share;
        // A trial may use the share of the stepper's expected work, less any earlier losses that its past work has not
        // covered. The expected work rises as a pattern grows, so a growing pattern soon gets another trial.
        let budget_from_expected_work = expected_reserve.min(MOST_BUDGET_FROM_EXPECTED_WORK) + self.reserve.min(0.0);
        let trial_budget = self.trial_budget.max(4.0 * BLOCK_MOVE_WORK * blocks as f64).max(budget_from_expected_work);
        let is_trial_due = self.work_until_trial <= 0.0 && trial_budget <= self.reserve + expected_reserve;
        if is_trial_due {
            (self.trial_budget, self.credit, self.jump) =
                (trial_budget, trial_budget - 2.0 * BLOCK_MOVE_WORK * blocks as f64, None);
        }
        is_trial_due
    }

    /// Decides, straight after a failed trial and without the usual wait, whether another starts. Returns true if it
    /// does.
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

    /// The work that the stepper would need for 2^`exponent` generations. Until it has been measured, the guess is one
    /// unit for each live cell in each generation.
    fn stepping_work(&self, exponent: u32, population: f64) -> f64 {
        (self.work_per_cell.unwrap_or(1.0) * population).max(50.0) * f64::from(exponent).exp2().min(1e150)
    }

    /// Chooses the exponent of the next jump, up to `most`, or continues the unfinished one. All the work on a jump
    /// that proves too slow is wasted, so no jump is longer than the stepper could do with twice the credit, unless it
    /// is a single generation.
    pub fn plan_jump(&mut self, most: u32, population: f64) -> u32 {
        let affordable = (2.0 * self.credit / self.stepping_work(0, population)).max(1.0);
        let planned = if affordable > 1e100 { most } else { most.min(affordable.log2() as u32) };
        *self.jump.insert(self.jump.filter(|&exponent| exponent <= most).unwrap_or(planned))
    }

    /// Records `work` done on the planned jump. Returns false if the trial has failed.
    pub fn after_jump(&mut self, work: f64, finished: bool, population: f64) -> bool {
        let stepping_work = self.stepping_work(self.jump.unwrap_or(0), population);
        self.credit -= work;
        self.work_since_measurement += work;
        if finished {
            // Credit above the budget decays, so that old gains do not pay for a pattern that has since become hard.
            self.credit += stepping_work - (self.credit - self.trial_budget).max(0.0) / 16.0;
            self.jump = None;
        }
        self.credit + if finished { 0.0 } else { stepping_work } > 0.0
    }

    /// If it is time to measure the stepper again, returns the most blocks that are worth copying for the measurement.
    pub fn measurement_due(&mut self) -> Option<usize> {
        (self.jump.is_none() && self.work_since_measurement > self.measure_at).then(|| {
            self.measure_at = 2.0 * self.work_since_measurement;
            (self.work_since_measurement * LEAST_SHARE / BLOCK_MOVE_WORK) as usize
        })
    }

    /// Records a failed trial. The next trial's budget is doubled. If the stepper cannot take over, HashLife goes on,
    /// and may lose that much more work before it is judged again.
    pub fn end_trial(&mut self) {
        self.reserve -= self.trial_budget - self.credit;
        self.work_until_trial = self.trial_budget / 2.0;
        self.trial_budget *= 2.0;
        (self.credit, self.jump) = (self.trial_budget, None);
    }

    /// Halves the planned jump, because it needs too much memory. Returns false if there is no shorter jump.
    pub fn shorten_jump(&mut self) -> bool {
        self.jump = self.jump.and_then(|exponent| exponent.checked_sub(1));
        self.jump.is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A trial fails once HashLife has done `FIRST_CREDIT` of work, plus the work that the stepper would need for the
    /// unfinished jump. A jump is planned so that the second amount is at most twice the first.
    #[test]
    fn a_first_trial_that_finishes_no_jump_ends_after_one_to_three_times_its_credit() {
        const SLICE: f64 = 1e6;
        for (work_per_generation, most) in [(50.0, 0), (50.0, 60), (4e4, 3), (4e4, 60), (1e7, 60), (2e8, 60)] {
            let mut chooser = Chooser::default();
            chooser.record_measurement(work_per_generation, 1.0);
            let jump_cost = work_per_generation * f64::from(chooser.plan_jump(most, 1.0)).exp2();
            assert!(jump_cost <= 2.0 * FIRST_CREDIT);
            let mut work = SLICE;
            while chooser.after_jump(SLICE, false, 1.0) {
                work += SLICE;
            }
            assert!((0.0..SLICE).contains(&(work - FIRST_CREDIT - jump_cost)), "{work} for a jump of {jump_cost}");
        }
    }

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
