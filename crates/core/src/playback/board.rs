//! A board, which keeps a run, its viewport, its pace and its script in step with one another.

use super::backdrop::Backdrop;
use super::script_player::ScriptPlayer;
use super::style::Style;
use super::trails::Trails;
use super::{Clock, Destination, Instant, Options, Pace, Run, Seek, Viewport};
use crate::cells::{Cell, Rect, soup};
use crate::error::{Error, Result};
use crate::loading::Pattern;
use crate::rule::Rule;
use crate::universe::Universe;
use crate::view::{Annotation, Camera, Colour, Palette, Pixel, Scene, Theme};
use num_bigint::BigUint;

/// A running pattern is paused when it spreads over this many tiles. Much more soup than that would not fit in a file,
/// and an exploding rule would take many minutes to reach the memory limit.
const MOST_RUNNING_TILES: usize = 80_000;
/// The zoom for a fresh soup on the unbounded plane, as the binary logarithm of a cell's size: six CSS pixels.
const SOUP_ZOOM: f64 = 2.585;

/// A change to how a board is shown or paced. None changes a cell.
#[derive(Clone, Debug)]
pub enum Adjustment {
    /// Whether the board can be seen. One that cannot be seen does not run.
    Visible(bool),
    /// Generations a second. `None` is the default speed.
    Speed(Option<f64>),
    ChangeSpeed {
        faster: bool,
    },
    /// The canvas's size in device pixels, and the device pixels to a CSS pixel.
    Resize {
        width: u32,
        height: u32,
        ratio: f64,
    },
    /// The CSS pixels that controls cover at each side, and at the top and the bottom.
    Margin([f64; 2]),
    /// Alternates between showing the pattern's main part and the whole of it.
    Fit,
    /// Drags the cells this many device pixels.
    Pan([f64; 2]),
    /// Magnifies by 2^`doublings` about a pixel, or else about the middle of the canvas.
    Zoom {
        at: Option<Pixel>,
        doublings: f64,
    },
    /// Takes another camera's position and zoom.
    LookAs(Camera),
    Theme(Theme),
    Options(Options),
    StateColours(Vec<(u8, Colour)>),
    Annotations(Vec<Annotation>),
}

/// Everything that a host needs to draw a board once.
pub struct Frame {
    pub scene: Scene,
    /// The share of the present job that is done, if there is a job.
    pub progress: Option<f64>,
    /// The error that stopped the running board, in the first frame after it.
    pub failure: Option<Error>,
}

/// What a frame depends on. A host needs a new frame only when this differs from the last frame's.
#[derive(PartialEq)]
pub struct FrameKey {
    instant: Instant,
    camera: Camera,
    pace: (bool, f64, Option<f64>),
    waypoint: usize,
    adjustments: u32,
    is_replaying_trails: bool,
    has_failure: bool,
}

#[derive(Clone)]
pub struct Board {
    run: Run,
    viewport: Viewport,
    pace: Pace,
    script_player: ScriptPlayer,
    style: Style,
    trails: Trails,
    backdrop: Option<Backdrop>,
    clock: Clock,
    /// How many adjustments there have been. Counting them spares comparing styles.
    adjustments: u32,
    /// The number of tiles at which a running board pauses. It is set when the run is first on a stepper.
    most_tiles: Option<usize>,
    failure: Option<Error>,
}

impl Board {
    /// `main_bounds` gives the bounds of the pattern's main part, which Fit and Follow aim at.
    pub fn new(universe: Universe, clock: Clock, main_bounds: fn(&Run) -> Option<Rect>) -> Self {
        let (run, viewport) = (Run::new(universe), Viewport::new(main_bounds));
        let (pace, script_player, style, trails, backdrop, adjustments, most_tiles, failure) = Default::default();
        Self { run, viewport, pace, script_player, style, trails, backdrop, clock, adjustments, most_tiles, failure }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn universe(&self) -> &Universe {
        self.run.universe()
    }

    pub fn viewport(&self) -> &Viewport {
        &self.viewport
    }

    pub fn viewport_mut(&mut self) -> &mut Viewport {
        &mut self.viewport
    }

    pub fn pace(&self) -> &Pace {
        &self.pace
    }

    pub fn pace_mut(&mut self) -> &mut Pace {
        &mut self.pace
    }

    pub fn options(&self) -> Options {
        self.style.options
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    /// Lends out the run, with the viewport, to be changed or moved in time.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Run, &mut Viewport) -> T) -> T {
        let outcome = change(&mut self.run, &mut self.viewport);
        self.viewport.match_grid(&self.run);
        outcome
    }

    pub fn adjust(&mut self, adjustment: Adjustment) {
        let Self { run, viewport, pace, style, .. } = self;
        match adjustment {
            Adjustment::Visible(visible) => pace.set_visible(visible),
            Adjustment::Speed(speed) => pace.set_speed(speed),
            Adjustment::ChangeSpeed { faster } => pace.change_speed(faster),
            Adjustment::Resize { width, height, ratio } => viewport.resize(width, height, ratio),
            Adjustment::Margin(margin) => viewport.set_margin(margin),
            Adjustment::Fit => viewport.fit_alternately(run),
            Adjustment::Pan([dx, dy]) => viewport.move_camera().pan(dx, dy),
            Adjustment::Zoom { at, doublings } => {
                let camera = viewport.move_camera();
                camera.zoom_about(at.unwrap_or(camera.middle()), doublings);
            }
            Adjustment::LookAs(camera) => viewport.move_camera().look_as(&camera),
            Adjustment::Theme(theme) => style.theme = theme,
            Adjustment::Options(options) => self.set_options(options),
            Adjustment::StateColours(colours) => style.colours = colours,
            Adjustment::Annotations(annotations) => style.annotations = annotations,
        }
        if let Err(error) = self.fit_backdrop() {
            self.failure = Some(error);
        }
        self.adjustments = self.adjustments.wrapping_add(1);
    }

    fn set_options(&mut self, options: Options) {
        self.style.options = if options.is_backdrop { Backdrop::options(options) } else { options };
        if options.is_backdrop {
            self.backdrop.get_or_insert_with(|| Backdrop::new(&self.run));
        } else if let Some(backdrop) = self.backdrop.take() {
            self.failure = self.change_rule(self.run.rule().on(backdrop.own_topology), None).err();
        }
        self.viewport.direct(&self.run, self.style.options);
    }

    /// If the board is a backdrop, makes its torus cover the canvas.
    fn fit_backdrop(&mut self) -> Result<()> {
        let Some(backdrop) = &self.backdrop else { return Ok(()) };
        self.viewport.fit(&self.run);
        backdrop.cover(&mut self.run, &self.viewport.layout().cells())
    }

    /// How many generations may pass before a backdrop is next refreshed. It is `None` for any other board.
    fn generations_to_refresh(&self) -> Option<u64> {
        self.backdrop.as_ref().map(|_| Backdrop::generations_to_check(&self.run))
    }

    /// Moves the run in time, and refreshes a backdrop if that has taken it forwards.
    fn travel<T>(&mut self, travel: impl FnOnce(&mut Run, Clock) -> Result<T>) -> Result<T> {
        let (before, clock) = (self.run.generation().clone(), self.clock);
        let outcome = self.change(|run, _| travel(run, clock))?;
        if let Some(backdrop) = self.backdrop.as_mut().filter(|_| *self.run.generation() > before) {
            backdrop.refresh(&mut self.run)?;
        }
        Ok(outcome)
    }

    /// Shows the whole pattern, or the board or the host's view if there is one.
    pub fn fit(&mut self) {
        self.viewport.fit(&self.run);
    }

    /// Starts a new run. See [`Run::restart`].
    pub fn restart(&mut self, replace: impl FnOnce(&mut Universe) -> Result<()>) -> Result<()> {
        self.most_tiles = None;
        self.change(|run, _| run.restart(replace))
    }

    /// Starts a new run from a pattern that has been read, and sets the camera and the speed as its script asks.
    pub fn open(&mut self, pattern: Pattern) -> Result<()> {
        self.restart(|universe| universe.open(pattern))?;
        self.backdrop = self.backdrop.take().map(|_| Backdrop::new(&self.run));
        self.fit();
        self.fit_backdrop()?;
        self.script_player = ScriptPlayer::default();
        self.script_player.reach_waypoint(&self.run, &mut self.viewport);
        self.apply_script_speed();
        Ok(())
    }

    /// The job that takes a pattern that has just been opened to the generation at which its script starts it.
    pub fn seek_for_script(&self) -> Option<Seek> {
        let first = self.run.script().start_from.filter(|&ahead| ahead > 0).map(|ahead| self.run.generation() + ahead);
        first.map(|first| Seek::new(Destination::Generation(first)))
    }

    /// Takes up the script at the present generation without moving the camera, for a board that is reopened.
    pub fn resume_script(&mut self) {
        self.script_player = ScriptPlayer::resumed(&self.run, &self.viewport);
    }

    /// Starts a new run from a soup that fills the board, or the view if the board is endless. With `rescale`, the view
    /// is first zoomed to suit a soup. Returns the rectangle that was filled.
    pub fn start_soup(&mut self, density: f64, seed: u64, rescale: bool) -> Result<Rect> {
        let (mut viewport, rule) = (self.viewport.clone(), self.run.rule().clone());
        let camera = viewport.move_camera();
        if rescale {
            camera.look_as(&Camera::default());
            viewport.suggest_zoom(SOUP_ZOOM);
        }
        let area =
            viewport.area_to_fill(&self.run).ok_or(Error::Limit("No part of the board is in view".to_owned()))?;
        let cells = soup(&area, density, seed, rule.depth())?;
        self.restart(|universe| universe.start_from(rule, cells))?;
        self.viewport = viewport;
        if let Some(backdrop) = &mut self.backdrop {
            backdrop.note_soup(density, seed);
        }
        if self.viewport.frame(&self.run).is_some() {
            self.fit();
        }
        Ok(area)
    }

    /// Changes the rule as [`Run::change_rule`] does, and shows the new board if it is another bounded one. A
    /// backdrop stays on its torus.
    pub fn change_rule(&mut self, mut rule: Rule, middle: Option<Cell>) -> Result<()> {
        if let Some(backdrop) = &mut self.backdrop {
            backdrop.own_topology = rule.topology;
            rule = rule.on(self.run.rule().topology);
        }
        let is_reshaped = self.run.is_reshaped_by(&rule);
        self.change(|run, _| run.change_rule(rule, middle))?;
        if is_reshaped {
            self.fit();
        }
        self.fit_backdrop()
    }

    /// Does one slice of a seek, and returns whether the board has arrived.
    pub fn seek(&mut self, seek: &mut Seek) -> Result<bool> {
        let limit = self.generations_to_refresh();
        self.travel(|run, clock| seek.work(run, limit, clock))
    }

    /// Advances by one slice of the generations that are due, if the board is running and `may_run`. Returns how many
    /// milliseconds may pass before the next slice.
    pub fn tick(&mut self, may_run: bool) -> f64 {
        if !may_run || !self.pace.is_ticking() {
            self.pace.hold();
            return f64::INFINITY;
        }
        let now = (self.clock)();
        let allowed = self.script_player.generations_to_next_event(&self.run, &mut self.viewport, now);
        self.apply_script_speed();
        let due = allowed.inspect_err(|_| self.pace.hold()).and_then(|allowed| Ok((allowed, self.pace.due(now)?)));
        let (allowed, (most, expected)) = match due {
            Ok(due) => due,
            Err(wait) => return wait,
        };
        let to_loop = self.loop_after().map_or(u64::MAX, |last| last.saturating_sub(self.run.elapsed()).max(1));
        let allowed = allowed.min(self.generations_to_refresh().unwrap_or(to_loop));
        if let Err(error) = self.advance(most.min(allowed), expected.min(allowed)) {
            self.pace.set_running(false);
            self.failure = Some(error);
        }
        0.0
    }

    fn advance(&mut self, most: u64, expected: u64) -> Result<()> {
        let passed = self.travel(|run, clock| run.advance(&most.into(), &expected.into(), clock))?;
        self.pace.passed(u64::try_from(&passed).unwrap_or(most), (self.clock)());
        // A backdrop neither stops nor loops, and cannot outgrow its torus.
        if self.backdrop.is_some() {
            return Ok(());
        }
        if passed != BigUint::ZERO && self.run.script().stop == Some(self.run.elapsed()) {
            self.pace.set_running(false);
        }
        if self.loop_after().is_some_and(|last| self.run.elapsed() >= last)
            && let Some(start) = self.run.timeline().reachable_start().cloned()
        {
            self.change(|run, _| run.go_near(&start))?;
        }
        self.check_size()
    }

    fn loop_after(&self) -> Option<u64> {
        self.style.options.loop_after.or(self.run.script().loop_at).filter(|&generations| generations > 0)
    }

    /// Sets the number of tiles at which the running board pauses, until the next run or the next such pause.
    pub fn limit_tiles(&mut self, most: usize) {
        self.most_tiles = Some(most);
    }

    /// Fails if the running pattern has outgrown its limit on tiles. A pattern that starts large, or is started again
    /// after this pause, may double.
    fn check_size(&mut self) -> Result<()> {
        let Some(tiles) = self.run.universe().stepper_blocks() else { return Ok(()) };
        if tiles <= *self.most_tiles.get_or_insert(MOST_RUNNING_TILES.max(2 * tiles)) {
            return Ok(());
        }
        self.most_tiles = None;
        Err(Error::Limit("The pattern has grown very large, so it is paused while it can still be saved.".to_owned()))
    }

    fn apply_script_speed(&mut self) {
        if let Some(speed) = self.script_player.take_speed().filter(|_| !self.style.options.keeps_speed) {
            self.pace.set_speed(Some(speed));
        }
    }

    pub fn palette(&self) -> Palette {
        self.style.palette(&self.run)
    }

    /// Whether the last frame lacks its trails, because they are still being worked out.
    pub fn is_replaying_trails(&self) -> bool {
        self.trails.is_replaying()
    }

    /// Does one slice of working out the trails, if that is needed. Returns how many milliseconds may pass before the next.
    pub fn work_on_trails(&mut self) -> f64 {
        self.trails.work(&self.run, self.clock);
        if self.trails.is_replaying() { 0.0 } else { f64::INFINITY }
    }

    /// Moves the camera as Follow and the script ask, and then makes a frame. Trails are left out while there is the
    /// `progress` of a job, when the board may be racing through generations.
    pub fn frame(&mut self, progress: Option<f64>) -> Frame {
        self.viewport.follow(&self.run);
        self.script_player.follow(&self.run, &mut self.viewport);
        self.apply_script_speed();
        let mut scene = self.style.scene(&self.run, self.viewport.camera());
        self.script_player.draw_caption(&self.run, &self.viewport, self.pace.is_running(), &mut scene);
        if !self.style.options.has_trails {
            self.trails = Trails::default();
        } else if progress.is_none() {
            self.trails.paint(&self.run, &self.pace, self.clock, &mut scene);
        }
        Frame { scene, progress, failure: self.failure.take() }
    }

    pub fn frame_key(&self) -> FrameKey {
        FrameKey {
            instant: self.run.instant(),
            camera: self.viewport.camera().clone(),
            pace: (self.pace.is_running(), self.pace.speed(), self.pace.actual_speed()),
            waypoint: self.script_player.next_waypoint(),
            adjustments: self.adjustments,
            is_replaying_trails: self.trails.is_replaying(),
            has_failure: self.failure.is_some(),
        }
    }
}
