//! Whether objects may come within reach of each other. The answers err towards yes.

use crate::census::classifier::Object;
use lifeboard_core::cells::{Coord, Rect};

/// Cells this far apart have a neighbour in common.
const REACH: Coord = 2;

/// A rectangle that moves steadily and always holds an object.
#[derive(Clone, Copy)]
pub struct Trajectory {
    pub bounds: Rect,
    /// The cells across and down in a generation.
    pub velocity: [f64; 2],
}

impl Trajectory {
    pub fn of(object: &Object) -> Self {
        let (cycle, envelope) = (object.prototype.cycle, object.envelope());
        // The envelope moves in jumps, and so lags by up to a cycle.
        let bounds = envelope.union(envelope.moved((-cycle.dx).into(), (-cycle.dy).into()));
        Self { bounds, velocity: [cycle.dx, cycle.dy].map(|cells| f64::from(cells) / f64::from(cycle.period)) }
    }

    /// Whether the two will at some time be within reach on both axes.
    pub fn will_meet(&self, other: &Self) -> bool {
        let (a, b) = (self.bounds, other.bounds.grown(REACH));
        let (mut from, mut until) = (0.0_f64, f64::INFINITY);
        for (axis, (near, far)) in
            [(b.left - a.right, b.right - a.left), (b.top - a.bottom, b.bottom - a.top)].into_iter().enumerate()
        {
            let closing = self.velocity[axis] - other.velocity[axis];
            let (enter, leave) = ((near as f64 - 0.5) / closing, (far as f64 + 0.5) / closing);
            (from, until) = (from.max(enter.min(leave)), until.min(enter.max(leave)));
        }
        from <= until && from.is_finite()
    }
}

/// Visits the pairs of objects, by their places in the list, that keep pace within reach of each other
/// and take more than `generations` to show every pair of their phases.
pub fn for_each_slow_pair(objects: &[&Object], generations: u32, mut visit: impl FnMut(usize, usize)) {
    let period = |at: usize| objects[at].prototype.cycle.period;
    let are_slow = |a: u32, b: u32| !(1..=generations).any(|both| both.is_multiple_of(a) && both.is_multiple_of(b));
    if (0..objects.len()).all(|at| generations.is_multiple_of(period(at))) {
        return;
    }
    let mut trajectories: Vec<_> = objects.iter().map(|object| Trajectory::of(object)).zip(0..).collect();
    trajectories.sort_by(|(a, _), (b, _)| a.bounds.left.cmp(&b.bounds.left));
    for (at, (a, first)) in trajectories.iter().enumerate() {
        let reach = a.bounds.grown(REACH);
        for (b, second) in trajectories[at + 1..].iter().take_while(|(b, _)| b.bounds.left <= reach.right) {
            if b.bounds.top <= reach.bottom
                && reach.top <= b.bounds.bottom
                && a.velocity == b.velocity
                && are_slow(period(*first), period(*second))
            {
                visit(*first, *second);
            }
        }
    }
}
