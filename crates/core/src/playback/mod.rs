//! A [`Board`] is a universe as someone plays with it, with a camera, a speed and a timeline.
//!
//! A command changes the board at once, or starts a job. The host calls [`Play::work`] to let time pass and jobs
//! proceed, and [`Play::frame`] when there is something new to draw.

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
pub use script::{CameraTarget, Script, Waypoint};
pub use timeline::{Past, Timeline};

use crate::Registry;
use crate::cells::Rect;
use crate::error::Result;
use crate::rule::Rule;
use crate::universe::Universe;
use crate::view::{Camera, Theme};
use framing::Fitted;
use jobs::Job;
use pace::Pace;
use pointer::Gesture;

/// The timeline may take the memory limit divided by this.
const TIMELINE_SHARE: usize = 16;

pub struct Board {
    pub universe: Universe,
    pub camera: Camera,
    pub timeline: Timeline,
    pub pace: Pace,
    pub theme: Theme,
    pub options: Options,
    pub script_player: script_player::ScriptPlayer,
    /// The generation in which the camera last followed the pattern.
    followed: Option<num_bigint::BigUint>,
    /// The state that a stroke draws. Under a rule that lacks it, a stroke draws state 1.
    pub brush: u8,
    /// The number of changes to the board other than stepping.
    pub revision: u32,
    /// Whether there is something new to draw.
    pub changed: bool,
    /// A notice for the user, or the error that stopped the board. The next frame takes it.
    pub notice: Option<Result<String>>,
    /// Gives the time in milliseconds, from any fixed moment.
    pub clock: fn() -> f64,
    /// How the last job ended. The host takes it.
    pub ending: Option<Result<Ending>>,
    /// The number of cancellations so far. When it rises, the host drops the jobs that were waiting their turn.
    pub interruptions: u32,
    /// The number of tiles at which a running board pauses. It is set when the run is first on a stepper.
    pub most_tiles: Option<usize>,
    gesture: Option<Gesture>,
    job: Option<Job>,
    /// What the camera was last fitted to, so that it can be fitted again on resizing. Moving the camera clears it.
    fitted: Option<Fitted>,
    /// Whether the last fit showed only the pattern's main part, and not all of it.
    fits_main_part: bool,
    /// Gives the bounds of the pattern's main part, which Fit and Follow aim at. The editor leaves out escaped
    /// spaceships.
    pub main_bounds: fn(&Universe) -> Option<Rect>,
    /// The CSS pixels that controls cover at each side, and at the top and the bottom.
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
            notice: None,
            clock,
            ending: None,
            interruptions: 0,
            most_tiles: None,
            gesture: None,
            job: None,
            fitted: None,
            fits_main_part: false,
            main_bounds: Universe::bounds,
            margin: [0.0; 2],
        })
    }

    /// The bytes that the timeline may take. The editor's undo stack may take as many.
    pub fn timeline_budget(&self) -> usize {
        self.universe.memory_limit() / TIMELINE_SHARE
    }

    /// Sends a notice to the user with the next frame.
    pub fn notify(&mut self, notice: impl Into<String>) {
        (self.notice, self.changed) = (Some(Ok(notice.into())), true);
    }
}
