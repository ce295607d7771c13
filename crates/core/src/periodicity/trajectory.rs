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
    pub fn at_rest(bounds: Rect) -> Self {
        Self { bounds, velocity: [0.0; 2] }
    }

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
            let closing = self.velocity[axis] - other.velocity[axis];
            // Most pairs are apart and not closing, and this saves their divisions.
            if near > 0 && closing <= 0.0 || far < 0 && closing >= 0.0 {
                return false;
            }
            // The half cell keeps the numerators from 0, so that a closing speed of 0 gives infinities and never NaN.
            let (enter, leave) = ((near as f64 - 0.5) / closing, (far as f64 + 0.5) / closing);
            (from, until) = (from.max(enter.min(leave)), until.min(enter.max(leave)));
        }
        from <= until && from.is_finite()
    }

    /// Whether this may meet `fired`, or any of the like objects that a source with the velocity `source` makes after it.
    ///
    /// An object that is made `s` generations later is met `t` generations after that if this rectangle, moved by
    /// `s * a + t * b`, is within reach of `fired`. Here `a` is this velocity relative to the source, and `b` relative to
    /// the object. Those moves form a cone, which misses the rectangle of offsets that meet only if a line separates the
    /// two. The gaps between the objects are ignored.
    pub fn will_meet_stream(&self, fired: &Self, source: [f64; 2]) -> bool {
        let [a, b] = [source, fired.velocity].map(|other| [0, 1].map(|axis| self.velocity[axis] - other[axis]));
        let (own, other) = (self.bounds, fired.bounds.grown(Self::REACH));
        let offsets =
            [[other.left - own.right, other.right - own.left], [other.top - own.bottom, other.bottom - own.top]];
        let dot = |p: [f64; 2], q: [f64; 2]| p[0] * q[0] + p[1] * q[1];
        let separates = |normal: [f64; 2]| {
            let nearest = [0, 1].map(|axis| offsets[axis][usize::from(normal[axis] < 0.0)] as f64);
            dot(normal, a) <= 0.0 && dot(normal, b) <= 0.0 && dot(normal, nearest) > 0.0
        };
        ![[1.0, 0.0], [0.0, 1.0], [-a[1], a[0]], [-b[1], b[0]]]
            .into_iter()
            .any(|[x, y]| separates([x, y]) || separates([-x, -y]))
    }

    /// A rectangle that holds the object for so many generations from now.
    pub fn swept(&self, generations: u32) -> Rect {
        let [dx, dy] = self.velocity.map(|speed| (speed * f64::from(generations)) as Coord);
        self.bounds.union(self.bounds.moved(dx, dy))
    }
}
