//! Running a board: advancing it at its pace, and doing its job first if it has one.

use super::{Board, Play, Timeline};
use crate::error::{Error, Result};
use crate::universe::Universe;
use num_bigint::BigUint;

/// A running pattern is paused when it spreads over this many tiles. Much more soup than that would
/// not fit in a file, and an exploding rule would take many minutes to reach the memory limit.
const MOST_RUNNING_TILES: usize = 80_000;

impl Board {
    /// Does one slice of whatever is due. Returns how many milliseconds may pass before the next.
    pub(super) fn work_once(&mut self) -> f64 {
        if self.is_drawing() {
            self.pace.hold();
            return f64::INFINITY;
        }
        let Some(job) = self.job.take() else { return self.run() };
        self.pace.hold();
        self.work_on(job);
        0.0
    }

    fn run(&mut self) -> f64 {
        let now = (self.clock)();
        let to_loop = self.loop_after().map_or(u64::MAX, |last| last.saturating_sub(self.elapsed()).max(1));
        let allowed = if self.pace.is_ticking() { self.generations_to_next_event(now) } else { Ok(u64::MAX) };
        let due = allowed
            .inspect_err(|_| self.pace.hold())
            .and_then(|allowed| Ok((allowed.min(to_loop), self.pace.due(now)?)));
        let (most, expected) = match due {
            Ok((allowed, (most, expected))) => (most.min(allowed), expected.min(allowed)),
            Err(wait) => return wait,
        };
        let outcome = self.advance(&most.into(), &expected.into()).and_then(|passed| {
            self.pace.passed(u64::try_from(&passed).unwrap_or(most), (self.clock)());
            if passed != BigUint::ZERO {
                self.pause_at_script_stop();
            }
            self.close_loop()?;
            self.check_size()
        });
        if let Err(error) = outcome {
            self.set_running(false);
            self.notice = Some(Err(error));
        }
        0.0
    }

    /// Fails if the running pattern has outgrown its limit on tiles. A pattern that starts large, or is started again
    /// after this pause, may double.
    fn check_size(&mut self) -> Result<()> {
        let Some(tiles) = self.universe.stepper_blocks() else { return Ok(()) };
        if tiles <= *self.most_tiles.get_or_insert(MOST_RUNNING_TILES.max(2 * tiles)) {
            return Ok(());
        }
        self.most_tiles = None;
        Err(Error::Limit("The pattern has grown very large, so it is paused while it can still be saved.".to_owned()))
    }

    /// Moves the universe along the timeline. That can cross a change of rule, which then counts as a revision.
    pub(super) fn move_in_time<T>(&mut self, travel: impl FnOnce(&mut Timeline, &mut Universe) -> T) -> T {
        let rule = self.universe.rule().clone();
        let outcome = travel(&mut self.timeline, &mut self.universe);
        if rule != *self.universe.rule() {
            self.revise();
        }
        outcome
    }

    /// Does one slice of `Timeline::advance`, and returns how many generations passed.
    pub(super) fn advance(&mut self, most: &BigUint, expected: &BigUint) -> Result<BigUint> {
        let clock = self.clock;
        let passed = self.move_in_time(|timeline, universe| timeline.advance(universe, most, expected, clock))?;
        self.changed |= passed != BigUint::ZERO;
        Ok(passed)
    }

    /// Tells whether the board can be seen. One that cannot be seen does not run.
    pub fn set_visible(&mut self, visible: bool) {
        self.pace.set_visible(visible);
    }

    /// Sets the generations a second. `None` is the default speed.
    pub fn set_speed(&mut self, speed: Option<f64>) {
        self.pace.set_speed(speed);
        self.changed = true;
    }

    pub fn change_speed(&mut self, faster: bool) {
        self.pace.change_speed(faster);
        self.changed = true;
    }
}
