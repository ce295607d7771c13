//! The scheduler of long work, which is done in slices so that it can show progress and be cancelled.
//!
//! A *job* is work that someone is waiting for, such as opening a file or going to a far generation. Jobs are done one
//! after another. While there are none, the time goes to the running board and to anything that is worked out in the
//! background.

use super::Clock;
use crate::error::{Error, Result};
use std::collections::VecDeque;

/// The number by which a host knows a job.
pub type Ticket = u32;

#[derive(Debug, PartialEq, Eq)]
pub enum Ending {
    /// The job is done. It has bytes if it made a file.
    Done(Option<Vec<u8>>),
    Cancelled,
    Failed(Error),
}

/// What a [`Scheduler`] works on. Each method does one short slice.
pub trait Workload {
    type Job;

    /// Whether neither jobs nor generations may go ahead, as while a stroke is being drawn.
    fn is_held(&self) -> bool;

    /// Returns the job's ending if that was its last slice.
    fn work_on(&mut self, job: &mut Self::Job) -> Result<Option<Ending>>;

    /// Runs the board if `may_run`, and does any background work. Returns how many milliseconds may pass before the
    /// next slice, which may be infinite.
    fn work_without_job(&mut self, may_run: bool) -> f64;
}

pub struct Scheduler<Job> {
    clock: Clock,
    /// The first job is under way, and the others wait.
    jobs: VecDeque<(Ticket, Job)>,
    last_ticket: Ticket,
    endings: Vec<(Ticket, Ending)>,
}

impl<Job> Scheduler<Job> {
    pub fn new(clock: Clock) -> Self {
        Self { clock, jobs: VecDeque::new(), last_ticket: 0, endings: Vec::new() }
    }

    pub fn add(&mut self, job: Job) -> Ticket {
        self.last_ticket = self.last_ticket.wrapping_add(1);
        self.jobs.push_back((self.last_ticket, job));
        self.last_ticket
    }

    /// The jobs in order, from the one that is under way.
    pub fn jobs(&self) -> impl Iterator<Item = &Job> {
        self.jobs.iter().map(|(_, job)| job)
    }

    pub fn cancel(&mut self, is_unwanted: fn(&Job) -> bool) {
        self.jobs.retain(|(ticket, job)| {
            self.endings.extend(is_unwanted(job).then_some((*ticket, Ending::Cancelled)));
            !is_unwanted(job)
        });
    }

    /// The jobs that have ended since the last call.
    pub fn take_endings(&mut self) -> Vec<(Ticket, Ending)> {
        std::mem::take(&mut self.endings)
    }

    /// Works for about `budget` milliseconds at most. Returns the milliseconds until there is more to do.
    pub fn work(&mut self, workload: &mut impl Workload<Job = Job>, budget: f64) -> f64 {
        let deadline = (self.clock)() + budget;
        loop {
            let is_held = workload.is_held();
            let wait = match self.jobs.front_mut().filter(|_| !is_held) {
                None => workload.work_without_job(!is_held),
                Some((ticket, job)) => {
                    if let Some(ending) = workload.work_on(job).unwrap_or_else(|error| Some(Ending::Failed(error))) {
                        self.endings.push((*ticket, ending));
                        self.jobs.pop_front();
                    }
                    0.0
                }
            };
            if wait > 0.0 || (self.clock)() >= deadline {
                return wait;
            }
        }
    }
}
