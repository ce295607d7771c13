//! A [`Board`] is a universe as someone watches it: a [`Run`] through time, a [`Viewport`] and a [`Pace`].
//!
//! A host drives a board through the [`Play`] trait. It sends [`Action`]s, calls [`Play::work`] to let time pass and
//! jobs proceed, and asks for a [`Frame`] when there is something new to draw. [`Player`] implements that for an
//! embedded board, and the editor does so for the page. Both do their long work through a [`Scheduler`].

mod backdrop;
mod board;
mod gesture;
mod pace;
mod player;
mod run;
mod scheduler;
mod script;
mod script_player;
mod seek;
mod style;
mod timeline;
mod trails;
mod viewport;

pub use board::{Adjustment, Board, Frame, FrameKey};
pub use gesture::{Gesture, Press, Stylus};
pub use pace::Pace;
pub use player::{Action, Play, Player};
pub use run::{Checkpoint, Instant, Run};
pub use scheduler::{Ending, Scheduler, Ticket, Workload};
pub use script::{CameraTarget, Script, Waypoint};
pub use seek::{Destination, Seek};
pub use style::Options;
pub use timeline::{Past, Timeline};
pub use viewport::Viewport;

/// Gives the time in milliseconds, from any fixed moment.
pub type Clock = fn() -> f64;
