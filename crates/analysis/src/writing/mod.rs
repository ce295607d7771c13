//! Having gliders write: finding a fleet that flies in and leaves some lettering in beehives, and nothing else.
//!
//! **One dot.** Each dot of the lettering is a beehive, made by two gliders that meet at right angles (`collision`).
//! Gliders that met head-on would not do, because the first beehive on a diagonal would block the lane for the others.
//!
//! **The order.** The lettering grows from its middle outwards, a column at a time and down each column, so that
//! gliders fly only over places that are still empty. No cell of a collision ever lies further in than its beehive. The
//! two halves therefore cannot touch, and are written at the same time, one with the other's collision mirrored.
//!
//! ```text
//!     \  \                     /  /
//!      \  \                   /  /
//!    .  .  *  O  O  O | O  O  *  .  .       O  a beehive
//!    .  . /.  O  .  . | .  O  .\ .  .       *  a collision
//!        /            |         \           .  a dot still to come
//! ```
//!
//! **The timing.** Every glider of the right half moves left by one cell in four generations, so the fleet keeps its
//! shape from side to side. A dot's *turn* is the generation at which its gliders would reach the middle if they flew
//! on, and two dots' gliders are near each other only if their turns are close. Two dots can clash in two ways:
//!
//! ```text
//!             /                       B   /
//!           B      B is on or          \ /     The lane up to B crosses
//!          /       beside a lane        X      the lane down to A, so their
//!         A        of A, so its        / \     turns must differ, in either
//!          \       turn is later      A   \    order
//! ```
//!
//! `clashes` finds the differences of turn that are ruled out, by laying one collision's history over the other's.
//! `timetable` then gives each dot the earliest turn that is left. Lanes soon leave the lettering, so a dot is compared
//! only with those in as many columns as the lettering has rows, and the cost grows linearly with the length of a line.
//!
//! **The pitch.** Five cells from dot to dot is the closest at which a glider can pass a finished neighbour. Gliders in
//! adjacent lanes must then keep well behind one another, and a dot takes about 20 generations. At seven cells they can
//! fly almost abreast, and a dot takes about half as long. That pitch is used only if the closer one would be slow.
//!
//! Last, the fleet is run, and is offered only if it leaves exactly the beehives.

mod clashes;
mod collision;
#[cfg(test)]
mod tests;
mod timetable;

use crate::cell_list::{normalise, sorted_cells};
use lifeboard_core::cells::{Bitmap, Coord, Rect};
use lifeboard_core::error::{Error, Result};
use lifeboard_core::rule::Rule;
use lifeboard_core::universe::Universe;
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use timetable::Timetable;

/// The most dots that gliders will write. The generations grow with the dots, and this many take over 10,000.
pub const MOST_DOTS: usize = 4000;
/// The limit on the width and the height of the lettering, in dots.
const LONGEST_SIDE: Coord = 2000;

/// The distance from one dot to the next, in cells, that makes the boldest lettering.
const CLOSE_PITCH: i32 = 5;
/// The distance from one dot to the next, in cells, that is quickest to write without looking faint.
const WIDE_PITCH: i32 = 7;
/// The most generations that a fleet may take at [`CLOSE_PITCH`]. More would be too fast to follow in 15 seconds.
const MOST_CLOSE_GENERATIONS: u32 = 2400;

/// How many dots are given their turn in one slice.
const DOTS_PER_SLICE: usize = 2;
/// The share of the progress that is for the timetable. The rest is for running the fleet.
const PLANNING_SHARE: f64 = 0.1;

/// Gliders that write some lettering.
#[derive(Clone, Debug, PartialEq)]
pub struct Fleet {
    /// The starting cells, which are two gliders for each dot.
    pub cells: Bitmap,
    /// The first generation at which only the finished lettering is left.
    pub generations: u32,
    /// The rectangle that the finished lettering fills. Its top left cell is the origin.
    pub text_bounds: Rect,
    /// The distance from one dot of the lettering to the next, in cells.
    pub pitch: u32,
}

/// The making of a fleet, in progress. Call [`Writer::work`] until it returns the fleet.
pub struct Writer {
    timetable: Timetable,
    /// The universe in which the fleet is run. It is empty until the timetable is complete.
    trial: Universe,
    /// The generations that the fleet has still to be run for, or `None` until the timetable is complete.
    remaining: Option<u32>,
}

impl Writer {
    /// Starts to make the fleet that leaves a beehive for each live cell of `dots`. It fails if there are no dots or
    /// more than [`MOST_DOTS`], or if the rule is not Life on the unbounded plane.
    pub fn new(dots: &Bitmap, rule: &Rule) -> Result<Self> {
        if !rule.is_life_on_plane() {
            let reason = "gliders write only in Life, on a board without edges".to_owned();
            return Err(Error::Rule { rule: rule.to_string(), reason });
        }
        let bounds = dots.bounds().ok_or_else(|| Error::Limit("There is no text for gliders to write".to_owned()))?;
        let count = dots.population();
        if count > MOST_DOTS as u64 {
            return Err(too_long(&format!("it has {count} dots, and the most is {MOST_DOTS}")));
        }
        if bounds.width().max(bounds.height()) > LONGEST_SIDE {
            return Err(too_long(&format!("it may be at most {LONGEST_SIDE} dots wide and high")));
        }
        let mut dots = sorted_cells(dots, count as usize);
        normalise(&mut dots);
        let dots = dots.iter().map(|(dot, _)| [dot.x as i32, dot.y as i32]).collect();
        Ok(Self { timetable: Timetable::new(dots, CLOSE_PITCH), trial: Universe::new(rule.clone()), remaining: None })
    }

    /// How much of the work is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let Some(remaining) = self.remaining else {
            let attempts = f64::from(self.timetable.pitch() == WIDE_PITCH) + self.timetable.progress();
            return PLANNING_SHARE * attempts / 2.0;
        };
        // The gliders are used up at a steady rate, so the work that is left goes as the square of the time.
        1.0 - (1.0 - PLANNING_SHARE) * (f64::from(remaining) / f64::from(self.timetable.generations())).powi(2)
    }

    /// Does one slice of work, and returns the fleet once it has been seen to write the lettering.
    pub fn work(&mut self) -> Result<Option<Fleet>> {
        match self.remaining {
            None => self.plan()?,
            Some(0) => return self.checked_fleet().map(Some),
            Some(remaining) => {
                let most = BigUint::from(remaining);
                let passed = self.trial.advance(&most, &most)?;
                self.remaining = (most - passed).to_u32();
            }
        }
        Ok(None)
    }

    /// Does all the remaining work, and returns the fleet.
    pub fn finish(mut self) -> Result<Fleet> {
        loop {
            if let Some(fleet) = self.work()? {
                return Ok(fleet);
            }
        }
    }

    fn plan(&mut self) -> Result<()> {
        self.timetable.add_dots(DOTS_PER_SLICE);
        if self.timetable.pitch() == CLOSE_PITCH && self.timetable.generations() > MOST_CLOSE_GENERATIONS {
            self.timetable = self.timetable.restarted(WIDE_PITCH);
        } else if self.timetable.is_complete() {
            self.trial.overlay(&self.timetable.gliders())?;
            self.remaining = Some(self.timetable.generations());
        }
        Ok(())
    }

    fn checked_fleet(&self) -> Result<Fleet> {
        let beehives = self.timetable.beehives();
        match beehives.bounds() {
            Some(text_bounds) if self.trial.copy(&Rect::WORLD)? == beehives => Ok(Fleet {
                cells: self.timetable.gliders(),
                generations: self.timetable.generations(),
                text_bounds,
                pitch: self.timetable.pitch().unsigned_abs(),
            }),
            _ => Err(Error::Unwritable("The gliders did not write this text cleanly".to_owned())),
        }
    }
}

fn too_long(reason: &str) -> Error {
    Error::Limit(format!("The text is too long for gliders to write: {reason}"))
}
