//! What a host can ask of any board, and the player that does so for an embedded one.

use super::{Adjustment, Board, Clock, Destination, Ending, Frame, FrameKey, Gesture, Press, Scheduler, Seek};
use super::{Ticket, Workload};
use crate::cells::{Rect, seed_from};
use crate::error::Result;
use crate::loading::{Loading, Source};
use crate::universe::Universe;
use crate::view::Pixel;
use std::any::Any;

/// What `<life-board>` can ask for, whether it is embedded or is the page's own.
pub enum Action {
    Adjust(Adjustment),
    /// Starts or pauses the board. Pausing also stops a long step where it is.
    SetRunning(bool),
    Seek(Destination),
    /// Opens a pattern. The board stays as it is until all has been read.
    Load(Source),
    /// Ends every job.
    Cancel,
    SetRule(String),
    /// See [`Board::start_soup`].
    FillAtRandom {
        density: f64,
        seed: String,
        rescale: bool,
    },
    /// Sets the states of a rectangle, row by row.
    Write(Rect, Vec<u8>),
    Press(Press),
    /// The pointer has moved, whether or not it is pressed.
    Move(Pixel),
    Release {
        by_touch: bool,
    },
    /// Takes back what the present press has drawn, because it turned out to be a palm or the first finger of two.
    Abort,
}

pub trait Play: Any {
    fn board(&self) -> &Board;

    /// Carries out an action, or else queues a job for it and returns the job's ticket.
    fn act(&mut self, action: Action) -> Result<Option<Ticket>>;

    /// See [`Scheduler::work`].
    fn work(&mut self, budget: f64) -> f64;

    /// The jobs that have ended since the last call.
    fn take_endings(&mut self) -> Vec<(Ticket, Ending)>;

    /// The share of the present job that is done, from 0 to 1, or `None` if there is no job.
    fn progress(&self) -> Option<f64>;

    /// Whether a new frame would differ from the last.
    fn has_changed(&self) -> bool;

    fn frame(&mut self) -> Frame;
}

enum Job {
    Load(Box<dyn Loading>),
    Seek(Seek),
}

/// A board, and the gesture that is under way on it.
struct Surface {
    board: Board,
    gesture: Option<Gesture>,
}

impl Workload for Surface {
    type Job = Job;

    fn is_held(&self) -> bool {
        self.gesture.as_ref().is_some_and(Gesture::is_stroke)
    }

    fn work_on(&mut self, job: &mut Job) -> Result<Option<Ending>> {
        self.board.pace_mut().hold();
        let is_done = match job {
            Job::Seek(seek) => self.board.seek(seek)?,
            Job::Load(loading) => {
                let Some(pattern) = loading.work()? else { return Ok(None) };
                self.board.open(pattern)?;
                self.gesture = None;
                self.board.seek_for_script().map(|seek| *job = Job::Seek(seek)).is_none()
            }
        };
        Ok(is_done.then_some(Ending::Done(None)))
    }

    fn work_without_job(&mut self, may_run: bool) -> f64 {
        self.board.tick(may_run).min(self.board.work_on_trails())
    }
}

/// A board with no editor around it.
pub struct Player {
    surface: Surface,
    scheduler: Scheduler<Job>,
    /// What the last frame depended on, and the progress that it showed.
    drawn: Option<(FrameKey, Option<f64>)>,
}

impl Player {
    pub fn new(universe: Universe, clock: Clock) -> Self {
        let board = Board::new(universe, clock, |run| run.universe().bounds());
        Self { surface: Surface { board, gesture: None }, scheduler: Scheduler::new(clock), drawn: None }
    }
}

impl Play for Player {
    fn board(&self) -> &Board {
        &self.surface.board
    }

    fn act(&mut self, action: Action) -> Result<Option<Ticket>> {
        let Self { surface: Surface { board, gesture }, scheduler, .. } = self;
        match action {
            Action::Adjust(adjustment) => board.adjust(adjustment),
            Action::SetRunning(running) => {
                if !running {
                    scheduler.cancel(|job| matches!(job, Job::Seek(_)));
                }
                board.pace_mut().set_running(running);
            }
            Action::Seek(destination) => return Ok(Some(scheduler.add(Job::Seek(Seek::new(destination))))),
            Action::Load(source) => return Ok(Some(scheduler.add(Job::Load(board.universe().start_loading(source))))),
            Action::Cancel => scheduler.cancel(|_| true),
            Action::SetRule(text) => {
                let rule = board.run().rule().parse_replacement(&text)?;
                let overhanging = board.universe().bounds().filter(|bounds| !rule.topology.rect().encloses(bounds));
                board.change_rule(rule, overhanging.map(|bounds| bounds.centre()))?;
            }
            Action::FillAtRandom { density, seed, rescale } => {
                board.start_soup(density, seed_from(&seed), rescale)?;
                *gesture = None;
                scheduler.cancel(|_| true);
            }
            Action::Write(rect, states) => {
                board.change(|run, _| run.edit(|universe| universe.write(&rect, &states)))?
            }
            Action::Press(press) => {
                *gesture = Some(Gesture::new(press, 1, &board.viewport().layout()));
                return self.act(Action::Move(press.at));
            }
            Action::Move(at) => {
                gesture.as_mut().map_or(Ok(()), |gesture| board.change(|run, view| gesture.drag(at, run, view)))?;
            }
            Action::Release { by_touch } => {
                let tap = gesture.take().filter(|_| by_touch);
                tap.map_or(Ok(()), |gesture| board.change(|run, _| gesture.clear_if_tapped(run)))?;
            }
            Action::Abort => {
                gesture.take().map_or(Ok(()), |mut gesture| board.change(|run, _| gesture.take_back(run)))?
            }
        }
        Ok(None)
    }

    fn work(&mut self, budget: f64) -> f64 {
        self.scheduler.work(&mut self.surface, budget)
    }

    fn take_endings(&mut self) -> Vec<(Ticket, Ending)> {
        self.scheduler.take_endings()
    }

    fn progress(&self) -> Option<f64> {
        self.scheduler.jobs().next().map(|job| match job {
            Job::Load(loading) => loading.progress(),
            Job::Seek(seek) => seek.progress(self.board().run()),
        })
    }

    fn has_changed(&self) -> bool {
        self.drawn != Some((self.board().frame_key(), self.progress()))
    }

    fn frame(&mut self) -> Frame {
        let progress = self.progress();
        let frame = self.surface.board.frame(progress);
        self.drawn = Some((self.board().frame_key(), progress));
        frame
    }
}
