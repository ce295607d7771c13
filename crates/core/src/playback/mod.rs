//! A board as someone plays with it: a universe, a camera, a clock and a past.
//!
//! Commands change it at once, or start a job. Its host calls [`Play::work`] whenever that says to,
//! and [`Play::frame`] when it has changed.

mod changes;
mod frame;
mod framing;
mod jobs;
mod options;
mod pace;
mod play;
mod pointer;
mod running;
mod script;
mod script_player;
mod timeline;

pub use frame::Frame;
pub use jobs::Ending;
pub use options::Options;
pub use play::Play;
pub use pointer::{Press, Tool};
pub use script::{Script, Shot, Waypoint};
pub use timeline::{Past, Timeline};

use crate::Registry;
use crate::cells::Rect;
use crate::error::Result;
use crate::rule::Rule;
use crate::universe::Universe;
use crate::view::{Camera, Theme};
use jobs::Job;
use pace::Pace;
use pointer::Gesture;

/// The share of the memory limit that the past may take.
const TIMELINE_SHARE: usize = 16;

pub struct Board {
    pub universe: Universe,
    pub camera: Camera,
    pub timeline: Timeline,
    pub pace: Pace,
    pub theme: Theme,
    pub options: Options,
    pub script_player: script_player::ScriptPlayer,
    /// The generation in which the camera was last aimed.
    followed: Option<num_bigint::BigUint>,
    /// The state that a stroke draws, under a rule that has it.
    pub brush: u8,
    /// Counts the changes other than stepping.
    pub revision: u32,
    /// Whether there is something new to draw.
    pub changed: bool,
    /// Why the board has stopped, or what else should be known, until a frame tells it.
    pub news: Option<Result<String>>,
    /// Milliseconds from any start.
    pub clock: fn() -> f64,
    /// How the last job ended, until that is taken.
    pub ending: Option<Result<Ending>>,
    /// Counts the commands that end the job under way, and with it any that wait their turn.
    pub interruptions: u32,
    /// How many tiles this run may spread over, once it has been on tiles.
    pub most_tiles: Option<usize>,
    gesture: Option<Gesture>,
    job: Option<Job>,
    /// What the camera was fitted to, until it is moved, so that it can be fitted again on resizing.
    fitted: Option<(Rect, bool)>,
    /// Whether that was the action alone.
    has_fitted_action: bool,
    /// The part of the pattern that is worth fitting and following.
    pub action: fn(&Universe) -> Option<Rect>,
    /// CSS pixels at the sides, and at the top and bottom, that controls cover.
    margin: [f64; 2],
}

impl Board {
    pub fn new(registry: &'static Registry, clock: fn() -> f64, memory_limit: usize) -> Result<Self> {
        let mut universe = Universe::new(Rule::life(registry));
        universe.set_memory_limit(memory_limit)?;
        Ok(Self {
            timeline: Timeline::new(&universe, memory_limit / TIMELINE_SHARE),
            universe,
            camera: Camera::default(),
            pace: Pace::default(),
            theme: Theme::default(),
            brush: 1,
            options: Options::default(),
            script_player: Default::default(),
            followed: None,
            revision: 0,
            changed: true,
            news: None,
            clock,
            ending: None,
            interruptions: 0,
            most_tiles: None,
            gesture: None,
            job: None,
            fitted: None,
            has_fitted_action: false,
            action: Universe::bounds,
            margin: [0.0; 2],
        })
    }

    /// The bytes that a way back, such as the timeline, may take.
    pub fn timeline_budget(&self) -> usize {
        self.universe.memory_limit() / TIMELINE_SHARE
    }

    pub fn tell(&mut self, notice: impl Into<String>) {
        (self.news, self.changed) = (Some(Ok(notice.into())), true);
    }
}
