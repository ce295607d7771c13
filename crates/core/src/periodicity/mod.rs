//! Recognising patterns that repeat, and predicting where they go.
//!
//! The engines use these to skip work, and the analysis crate uses them to say what a pattern is.

mod recurrence;
mod small_ship;
mod trajectory;

pub use recurrence::{RecurrenceFinder, SuspectedRecurrence};
pub use small_ship::{ShipFinder, ShipLimits, SmallShip};
pub use trajectory::Trajectory;

/// How a periodic pattern repeats: after `period` generations it is back, `dx` cells to the right and `dy` cells down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle {
    pub period: u32,
    pub dx: i32,
    pub dy: i32,
}

impl Cycle {
    pub fn moves(self) -> bool {
        (self.dx, self.dy) != (0, 0)
    }

    /// The pattern's average velocity to the right and down, in cells per generation.
    pub fn velocity(self) -> [f64; 2] {
        [self.dx, self.dy].map(|cells| f64::from(cells) / f64::from(self.period))
    }
}
