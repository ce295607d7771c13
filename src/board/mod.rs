//! A board as someone plays with it: a universe, a camera, a clock and a past.
//!
//! Commands change it at once, or start a [`Job`]. Its host calls [`Board::work`] whenever that says
//! to, and [`Board::frame`] when it has changed.

mod frame;
mod jobs;
mod pace;
mod pointer;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
#[cfg(feature = "page")]
mod workbench;

pub use frame::Frame;
pub use jobs::Answer;
pub use pointer::Tool;
#[cfg(feature = "page")]
pub use workbench::Lens;
#[cfg(fuzzing)]
pub use workbench::reopen_and_draw;

use crate::cells::Rect;
use crate::edit::{Timeline, soup};
use crate::error::{Error, Result};
use crate::rule::{Rule, Topology};
use crate::universe::Universe;
use crate::view::{Camera, Colour, Pixel};
use jobs::Job;
use num_bigint::BigUint;
use pace::Pace;
use pointer::Gesture;

/// The share of the memory limit that the past may take, and the same again for undo.
const HISTORY_SHARE: usize = 16;
/// A bounded board up to this size is shown whole, and filled whole at random.
const WHOLE_BOARD: i128 = 8192;
/// A running pattern is paused when it spreads over this many tiles. Much more soup than that would
/// not fit in a file, and an exploding rule would take many minutes to reach the memory limit.
const MOST_SPRAWL: usize = 80_000;
/// The size in CSS pixels, as a power of two, of the cells of a fresh soup on the unbounded plane.
const SOUP_ZOOM: f64 = 2.585;

pub struct Board {
    universe: Universe,
    camera: Camera,
    timeline: Timeline,
    pace: Pace,
    /// How many tiles this run may spread over, once it has been on tiles.
    room: Option<usize>,
    gesture: Option<Gesture>,
    job: Option<Box<dyn Job>>,
    /// How the last job ended, until that is taken.
    outcome: Option<Result<Answer>>,
    /// What the camera was fitted to, until it is moved, so that it can be fitted again on resizing.
    fitted: Option<(Rect, bool)>,
    /// CSS pixels at the sides, and at the top and bottom, that controls cover.
    margin: [f64; 2],
    /// Cells and accents.
    colours: [Colour; 2],
    /// Counts the changes other than stepping.
    revision: u32,
    /// Whether there is something new to draw.
    changed: bool,
    /// Why the board has stopped, or what else should be known, until a frame tells it.
    news: Option<Result<String>>,
    clock: fn() -> f64,
    #[cfg(feature = "page")]
    bench: workbench::Workbench,
}

/// What a change does to the past.
#[derive(Clone, Copy, PartialEq)]
enum Change {
    /// The same run goes on from here.
    Edit,
    /// A new run starts.
    Replace,
}

impl Board {
    /// `clock` gives milliseconds from any start.
    pub fn new(clock: fn() -> f64, memory_limit: usize) -> Result<Self> {
        let mut universe = Universe::default();
        universe.set_memory_limit(memory_limit)?;
        Ok(Self {
            timeline: Timeline::new(&universe, memory_limit / HISTORY_SHARE),
            universe,
            camera: Camera::default(),
            pace: Pace::default(),
            room: None,
            gesture: None,
            job: None,
            outcome: None,
            fitted: None,
            margin: [0.0; 2],
            colours: [[0, 0, 0, u8::MAX]; 2],
            revision: 0,
            changed: true,
            news: None,
            clock,
            #[cfg(feature = "page")]
            bench: workbench::Workbench::default(),
        })
    }

    pub fn universe(&self) -> &Universe {
        &self.universe
    }

    pub fn has_changed(&self) -> bool {
        self.changed
    }

    /// Works for about `budget` milliseconds at most. Returns how many may pass before it is due again.
    pub fn work(&mut self, budget: f64) -> f64 {
        let deadline = (self.clock)() + budget;
        loop {
            let wait = if self.gesture.as_ref().is_some_and(Gesture::holds_the_clock) {
                self.pace.hold();
                f64::INFINITY
            } else if self.job.is_some() {
                self.pace.hold();
                self.work_on_job();
                0.0
            } else {
                self.run()
            };
            if wait > 0.0 || (self.clock)() >= deadline {
                return wait;
            }
        }
    }

    fn run(&mut self) -> f64 {
        match self.pace.due((self.clock)()) {
            Err(wait) => wait,
            Ok((most, outlook)) => {
                match self
                    .advance(&most.into(), &outlook.into())
                    .and_then(|passed| self.check_sprawl().map(|()| passed))
                {
                    Ok(passed) => self.pace.passed(u64::try_from(passed).unwrap_or(most), (self.clock)()),
                    Err(error) => {
                        self.set_running(false);
                        self.news = Some(Err(error));
                    }
                }
                0.0
            }
        }
    }

    /// A pattern that starts large, or is started again, may double.
    fn check_sprawl(&mut self) -> Result<()> {
        let Some(tiles) = self.universe.tile_count() else { return Ok(()) };
        if tiles <= *self.room.get_or_insert(MOST_SPRAWL.max(2 * tiles)) {
            return Ok(());
        }
        self.room = None;
        Err(Error::Limit("The pattern has grown very large, so it is paused while it can still be saved.".to_owned()))
    }

    /// Moving either way along the timeline can cross a change of rule, which frames must then tell of.
    fn move_in_time<T>(&mut self, travel: impl FnOnce(&mut Timeline, &mut Universe) -> T) -> T {
        let rule = self.universe.parsed_rule().clone();
        let outcome = travel(&mut self.timeline, &mut self.universe);
        self.revision = self.revision.wrapping_add((rule != *self.universe.parsed_rule()).into());
        outcome
    }

    fn advance(&mut self, most: &BigUint, outlook: &BigUint) -> Result<BigUint> {
        let clock = self.clock;
        let passed = self.move_in_time(|timeline, universe| timeline.advance(universe, most, outlook, clock))?;
        self.changed |= passed != BigUint::ZERO;
        Ok(passed)
    }

    /// Pausing also stops a long step where it is.
    pub fn set_running(&mut self, running: bool) {
        if !running && self.job.as_ref().is_some_and(|job| job.moves_time()) {
            self.cancel();
        }
        self.pace.set_running(running);
        self.changed = true;
    }

    /// A board that nobody can see does not run.
    pub fn set_visible(&mut self, visible: bool) {
        self.pace.set_visible(visible);
    }

    /// Generations a second. `None` is the usual speed, to which a reset also returns.
    pub fn set_speed(&mut self, speed: Option<f64>) {
        self.pace.set_speed(speed);
        self.changed = true;
    }

    pub fn change_speed(&mut self, faster: bool) {
        self.pace.change_speed(faster);
        self.changed = true;
    }

    /// Every change goes through here, so that it can be undone and the timeline hears of it.
    fn change(&mut self, kind: Change, apply: impl FnOnce(&mut Universe) -> Result<()>) -> Result<()> {
        #[cfg(feature = "page")]
        let before = self.before_change(kind);
        apply(&mut self.universe)?;
        #[cfg(feature = "page")]
        self.after_change(before, kind);
        self.note_change(kind);
        Ok(())
    }

    fn note_change(&mut self, kind: Change) {
        match kind {
            Change::Edit => self.timeline.note_edit(&self.universe),
            Change::Replace => {
                self.timeline = Timeline::new(&self.universe, self.universe.memory_limit() / HISTORY_SHARE);
                (self.gesture, self.room) = (None, None);
                self.cancel();
            }
        }
        self.revision = self.revision.wrapping_add(1);
        self.changed = true;
    }

    /// An empty, paused board at generation 0 and the usual speed, under the same rule.
    pub fn reset(&mut self) -> Result<()> {
        self.change(Change::Replace, |universe| universe.clear(universe.parsed_rule().clone()))?;
        self.set_running(false);
        self.set_speed(None);
        self.fit();
        Ok(())
    }

    pub fn set_rule(&mut self, text: &str) -> Result<()> {
        let (rule, population) = (Rule::parse(text)?, self.universe.population());
        if rule.to_string() == self.universe.rule() {
            return Ok(());
        }
        let reshaped = rule.topology.rect() != self.universe.parsed_rule().topology.rect();
        self.change(Change::Edit, |universe| universe.set_rule(text))?;
        if self.universe.population() < population {
            self.news = Some(Ok("Cells that the new rule or board has no place for were left out.".to_owned()));
        }
        if reshaped && rule.topology != Topology::UNBOUNDED {
            self.fit();
        }
        Ok(())
    }

    /// The board, if it is bounded and not vast.
    fn whole_board(&self) -> Option<Rect> {
        Some(self.universe.parsed_rule().topology.rect()).filter(|rect| rect.width().max(rect.height()) <= WHOLE_BOARD)
    }

    /// Starts again from a soup that fills the board, or the view if the board is endless. With
    /// `rescale`, the view is first zoomed to suit a soup.
    pub fn fill_at_random(&mut self, density: f64, seed: u64, rescale: bool) -> Result<()> {
        let mut camera = self.camera.clone();
        if rescale {
            camera.look_as(&Camera::default());
            camera.set_zoom(SOUP_ZOOM);
        }
        let (rule, view) = (self.universe.parsed_rule().clone(), camera.layout().cells());
        let middle = Rect::spanning(view.centre(), view.centre()).grown(WHOLE_BOARD / 4);
        let area = self.whole_board().or_else(|| view.intersection(&middle)?.intersection(&rule.topology.rect()));
        let cells = soup(
            &area.ok_or(Error::Limit("No part of the board is in view".to_owned()))?,
            density,
            seed,
            rule.depth(),
        )?;
        self.change(Change::Replace, |universe| universe.start_from(rule, cells))?;
        (self.camera, self.fitted) = (camera, None);
        if self.whole_board().is_some() {
            self.fit();
        }
        Ok(())
    }

    pub fn resize(&mut self, width: u32, height: u32, ratio: f64) {
        self.camera.resize(width, height, ratio);
        self.refit();
    }

    pub fn set_margin(&mut self, across: f64, down: f64) {
        self.margin = [across, down];
        self.refit();
    }

    pub fn set_colours(&mut self, cell: Colour, accent: Colour) {
        (self.colours, self.changed) = ([cell, accent], true);
    }

    /// Shows the whole board if it is bounded, and otherwise the whole pattern.
    pub fn fit(&mut self) {
        let around = |bounds: Rect| bounds.grown(2 + bounds.width().max(bounds.height()) / 32);
        self.fitted =
            self.whole_board().map(|board| (board, true)).or_else(|| Some((around(self.universe.bounds()?), false)));
        self.camera.look_as(&Camera::default());
        self.refit();
    }

    fn refit(&mut self) {
        if let Some((rect, fill)) = self.fitted {
            self.camera.fit(&rect, self.margin, fill);
        }
        self.changed = true;
    }

    /// The camera, to move by hand.
    fn steer(&mut self) -> &mut Camera {
        (self.fitted, self.changed) = (None, true);
        &mut self.camera
    }

    pub fn pan(&mut self, dx: f64, dy: f64) {
        self.steer().pan(dx, dy);
    }

    /// Zooms about a pixel, or the middle.
    pub fn zoom(&mut self, at: Option<Pixel>, doublings: f64) {
        let at = at.unwrap_or(self.camera.middle());
        self.steer().zoom_about(at, doublings);
    }
}
