//! The job of taking a run to another generation, past or future.

use super::{Clock, Run};
use crate::engines::approximate;
use crate::error::{Error, Result};
use num_bigint::BigUint;

#[derive(Clone, Debug)]
pub enum Destination {
    Generation(BigUint),
    /// This many generations after the one at which the job begins.
    Forward(BigUint),
    /// The generation before the one at which the job begins, if the timeline has it.
    Back,
}

pub struct Seek {
    destination: Destination,
    /// The generations that the run is going from and to, once the job has begun.
    span: Option<(BigUint, BigUint)>,
    /// The generations that are left of the present stage. See [`Seek::work`] for the stages.
    stage: BigUint,
}

impl Seek {
    pub fn new(destination: Destination) -> Self {
        Self { destination, span: None, stage: BigUint::ZERO }
    }

    pub fn destination(&self) -> &Destination {
        &self.destination
    }

    /// Whether it goes by a count of generations, as Step and Step back do, and not to a given generation.
    pub fn is_step(&self) -> bool {
        !matches!(self.destination, Destination::Generation(_))
    }

    /// The share of the way that is done, from 0 to 1.
    pub fn progress(&self, run: &Run) -> f64 {
        let Some((from, to)) = &self.span else { return 0.0 };
        (approximate(run.generation()) - approximate(from)) / (approximate(to) - approximate(from)).max(1.0)
    }

    /// Does one slice, of no more generations than any `limit`, and returns whether the run has arrived.
    pub fn work(&mut self, run: &mut Run, limit: Option<u64>, clock: Clock) -> Result<bool> {
        let (_, target) = match &self.span {
            Some(span) => span,
            None => self.span.insert(begin(&self.destination, run)?),
        };
        if run.generation() < target {
            let remaining = target - run.generation();
            // Each stage is the largest power of two that stops short. Keyframes then lie ever closer towards the
            // target, and stepping back from it is quick.
            if self.stage == BigUint::ZERO || self.stage > remaining {
                self.stage = BigUint::from(1_u32) << ((&remaining - 1_u32).bits().max(1) - 1);
            }
            let most = limit.map_or_else(|| self.stage.clone(), |limit| self.stage.clone().min(limit.into()));
            self.stage -= run.advance(&most, &remaining, clock)?;
        }
        Ok(run.generation() >= target)
    }
}

/// Takes the run to the keyframe from which it is to go forwards. Returns that keyframe's generation and the target.
fn begin(destination: &Destination, run: &mut Run) -> Result<(BigUint, BigUint)> {
    let (now, earliest) = (run.generation(), run.timeline().earliest());
    let target = match destination {
        Destination::Generation(target) => target.clone(),
        Destination::Forward(generations) => now + generations,
        Destination::Back => now - u32::from(now > earliest),
    };
    if target < *earliest {
        return Err(Error::Limit(format!("This board's history starts at generation {earliest}")));
    }
    run.go_near(&target)?;
    Ok((run.generation().clone(), target))
}
