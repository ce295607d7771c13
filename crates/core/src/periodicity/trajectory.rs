//! Predicting whether two periodic objects will ever come close enough to affect each other.

use crate::cells::{Coord, Rect};

/// A rectangle that moves at a constant velocity, and is large enough to hold an object at every later generation.
#[derive(Clone, Copy)]
pub struct Trajectory {
    /// Where the rectangle is now.
    pub bounds: Rect,
    /// Its velocity to the right and down, in cells per generation.
    pub velocity: [f64; 2],
}

impl Trajectory {
    /// The greatest distance, in cells, at which two cells have a neighbour in common and so can affect each other.
    pub const REACH: Coord = 2;

    /// Whether the two rectangles are within [`Self::REACH`] of each other now or at any later time.
    ///
    /// If they never are, their objects never interact. If they are, the objects may still miss each other.
    pub fn will_meet(&self, other: &Self) -> bool {
        let (a, b) = (self.bounds, other.bounds.grown(Self::REACH));
        // A gun's ships all have one velocity, and this saves the divisions for each pair of them.
        if self.velocity == other.velocity {
            return a.intersection(&b).is_some();
        }
        // On each axis the rectangles overlap during one interval of time, and they meet if the intervals intersect.
        let (mut from, mut until) = (0.0_f64, f64::INFINITY);
        for (axis, (near, far)) in
            [(b.left - a.right, b.right - a.left), (b.top - a.bottom, b.bottom - a.top)].into_iter().enumerate()
        {
            // The half cell keeps the numerators from 0, so that a closing speed of 0 gives infinities and never NaN.
            let closing = self.velocity[axis] - other.velocity[axis];
            let (enter, leave) = ((near as f64 - 0.5) / closing, (far as f64 + 0.5) / closing);
            (from, until) = (from.max(enter.min(leave)), until.min(enter.max(leave)));
        }
        from <= until && from.is_finite()
    }
}
