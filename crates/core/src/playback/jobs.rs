//! Work that may take long, done in slices so that it can show progress and be cancelled.

use super::Board;
use crate::engines::approximate;
use crate::error::{Error, Result};
use crate::loading::{Loading, Source};
use crate::universe::Universe;
use num_bigint::BigUint;

/// How a job that did not fail came to an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Done,
    Cancelled,
}

pub(super) enum Job {
    Load(Box<dyn Loading>),
    Seek {
        start: BigUint,
        target: BigUint,
        /// The generations that are left of the present stage. See `Job::work` for the stages.
        stage: BigUint,
    },
}

impl Job {
    pub fn progress(&self, universe: &Universe) -> f64 {
        match self {
            Self::Load(loading) => loading.progress(),
            Self::Seek { start, target, .. } => {
                (approximate(universe.generation()) - approximate(start))
                    / (approximate(target) - approximate(start)).max(1.0)
            }
        }
    }

    /// Does one slice of the job, and returns whether the job is done.
    fn work(&mut self, board: &mut Board) -> Result<bool> {
        match self {
            Self::Load(loading) => loading.work()?.map_or(Ok(false), |pattern| board.open(pattern).map(|()| true)),
            Self::Seek { target, .. } if board.universe.generation() >= target => Ok(true),
            Self::Seek { target, stage, .. } => {
                let remaining = &*target - board.universe.generation();
                // Each stage is the largest power of two that stops short. Keyframes then lie ever closer
                // towards the target, and stepping back from it is quick.
                if *stage == BigUint::ZERO || *stage > remaining {
                    *stage = BigUint::from(1_u32) << ((&remaining - 1_u32).bits().max(1) - 1);
                }
                *stage -= board.advance(stage, &remaining)?;
                Ok(board.universe.generation() >= target)
            }
        }
    }
}

impl Board {
    pub(super) fn work_on(&mut self, mut job: Job) {
        let ending = job.work(self).map(|is_done| is_done.then_some(Ending::Done)).transpose();
        // A job may have started another. For example, a pattern's script may start it from a later generation.
        if self.job.is_none() {
            (self.job, self.ending) = (ending.is_none().then_some(job), ending);
        }
        self.changed = true;
    }

    /// Cancels the present job, if there is one.
    pub(super) fn end_job(&mut self) {
        if self.job.take().is_some() {
            (self.ending, self.changed) = (Some(Ok(Ending::Cancelled)), true);
        }
    }

    pub(super) fn is_seeking(&self) -> bool {
        matches!(self.job, Some(Job::Seek { .. }))
    }

    pub(super) fn start_loading(&mut self, source: Source) {
        let source = source.with_memory_limit(self.universe.memory_limit());
        (self.job, self.ending) = (Some(Job::Load(self.universe.rule().registry().start_loading(source))), None);
    }

    /// Starts a job that takes the board to a generation, past or future.
    pub fn go_to(&mut self, target: BigUint) -> Result<()> {
        if target < *self.timeline.earliest() {
            let earliest = self.timeline.earliest();
            return Err(Error::Limit(format!("This board's history starts at generation {earliest}")));
        }
        self.move_in_time(|timeline, universe| timeline.approach(universe, &target))?;
        let start = self.universe.generation().clone();
        (self.job, self.ending) = (Some(Job::Seek { start, target, stage: BigUint::ZERO }), None);
        Ok(())
    }

    pub fn step(&mut self, generations: &BigUint) -> Result<()> {
        self.go_to(self.universe.generation() + generations)
    }

    pub fn step_back(&mut self) -> Result<()> {
        let generation = self.universe.generation();
        self.go_to(if generation > self.timeline.earliest() { generation - 1_u32 } else { generation.clone() })
    }
}
