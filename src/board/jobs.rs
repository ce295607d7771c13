//! Work that may take long, done in slices so that it can show progress and be cancelled.

use super::{Board, Change};
use crate::decimal::approximate;
use crate::error::{Error, Result};
use crate::formats::{Loader, Pattern};
use num_bigint::BigUint;

/// What a job comes to.
pub enum Answer {
    Done,
    Cancelled,
    #[cfg(feature = "page")]
    Identity(crate::analysis::Identity),
    #[cfg(feature = "page")]
    Census(Vec<crate::analysis::Tally>),
    #[cfg(feature = "page")]
    Gif(Vec<u8>),
}

pub(super) trait Job {
    /// Does one slice, and returns the answer if that was the last.
    fn work(&mut self, board: &mut Board) -> Result<Option<Answer>>;

    /// From 0 to 1.
    fn progress(&self, board: &Board) -> f64;

    fn moves_time(&self) -> bool {
        false
    }
}

type Receive = Box<dyn FnOnce(&mut Board, Pattern) -> Result<()>>;

struct Load {
    loader: Loader,
    receive: Option<Receive>,
}

impl Job for Load {
    fn work(&mut self, board: &mut Board) -> Result<Option<Answer>> {
        let Some(pattern) = self.loader.work()? else { return Ok(None) };
        self.receive.take().map_or(Ok(()), |receive| receive(board, pattern))?;
        Ok(Some(Answer::Done))
    }

    fn progress(&self, _: &Board) -> f64 {
        self.loader.progress()
    }
}

struct Travel {
    start: BigUint,
    target: BigUint,
    /// What is left of the stage under way.
    stage: BigUint,
}

impl Job for Travel {
    fn work(&mut self, board: &mut Board) -> Result<Option<Answer>> {
        if *board.universe.generation() >= self.target {
            return Ok(Some(Answer::Done));
        }
        let remaining = &self.target - board.universe.generation();
        // Each stage is the largest power of two that stops short. Keyframes then lie ever closer
        // towards the target, and stepping back from it is quick.
        if self.stage == BigUint::ZERO || self.stage > remaining {
            self.stage = BigUint::from(1_u32) << ((&remaining - 1_u32).bits().max(1) - 1);
        }
        self.stage -= board.advance(&self.stage, &remaining)?;
        Ok((*board.universe.generation() >= self.target).then_some(Answer::Done))
    }

    fn progress(&self, board: &Board) -> f64 {
        let start = approximate(&self.start);
        (approximate(board.universe.generation()) - start) / (approximate(&self.target) - start).max(1.0)
    }

    fn moves_time(&self) -> bool {
        true
    }
}

impl Board {
    pub(super) fn start(&mut self, job: impl Job + 'static) {
        self.job = Some(Box::new(job));
        self.outcome = None;
    }

    pub(super) fn work_on_job(&mut self) {
        let Some(mut job) = self.job.take() else { return };
        self.outcome = job.work(self).transpose();
        self.job = self.outcome.is_none().then_some(job);
        self.changed = true;
    }

    pub fn cancel(&mut self) {
        if self.job.take().is_some() {
            (self.outcome, self.changed) = (Some(Ok(Answer::Cancelled)), true);
        }
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn take_outcome(&mut self) -> Result<Answer> {
        self.outcome.take().unwrap_or(Ok(Answer::Done))
    }

    pub(super) fn start_loading(
        &mut self,
        loader: Loader,
        receive: impl FnOnce(&mut Self, Pattern) -> Result<()> + 'static,
    ) {
        self.start(Load { loader, receive: Some(Box::new(receive)) });
    }

    /// Starts to open a pattern. The board stays as it is until all has been read.
    pub fn load(&mut self, loader: Loader) {
        self.start_loading(loader, Self::open);
    }

    pub(super) fn open(&mut self, pattern: Pattern) -> Result<()> {
        let notice = pattern.notice;
        self.change(Change::Replace, |universe| universe.open(pattern))?;
        self.news = notice.map(|notice| Ok(notice.to_owned()));
        self.fit();
        Ok(())
    }

    /// Starts for a generation, past or future.
    pub fn go_to(&mut self, target: BigUint) -> Result<()> {
        if target < *self.timeline.earliest() {
            let earliest = crate::decimal::spell(self.timeline.earliest());
            return Err(Error::Limit(format!("This board's history starts at generation {earliest}")));
        }
        self.move_in_time(|timeline, universe| timeline.approach(universe, &target))?;
        self.start(Travel { start: self.universe.generation().clone(), target, stage: BigUint::ZERO });
        Ok(())
    }

    pub fn step(&mut self, generations: &BigUint) -> Result<()> {
        self.go_to(self.universe.generation() + generations)
    }

    pub fn step_back(&mut self) -> Result<()> {
        let generation = self.universe.generation();
        if generation > self.timeline.earliest() { self.go_to(generation - 1_u32) } else { Ok(()) }
    }
}
