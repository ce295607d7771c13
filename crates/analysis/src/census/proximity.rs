//! Finding which objects may come close enough to affect each other. When in doubt, the answer is that they may.

use crate::census::classifier::Object;
use lifeboard_core::periodicity::Trajectory;

/// Calls `visit` with the indices of each pair of objects that might touch in a combination of phases that a run of
/// `generations` has not shown. Such objects have the same velocity, are within reach of each other, and have periods
/// whose least common multiple is more than `generations`. For example, periods 3 and 5 take 15 generations to show
/// every combination.
pub fn for_each_pair_with_unseen_phases(objects: &[&Object], generations: u32, mut visit: impl FnMut(usize, usize)) {
    let period = |at: usize| objects[at].prototype.cycle.period;
    let have_unseen_phases =
        |a: u32, b: u32| !(1..=generations).any(|both| both.is_multiple_of(a) && both.is_multiple_of(b));
    if (0..objects.len()).all(|at| generations.is_multiple_of(period(at))) {
        return;
    }
    let mut trajectories: Vec<_> = objects.iter().map(|object| object.trajectory()).zip(0..).collect();
    trajectories.sort_by_key(|(trajectory, _)| trajectory.bounds.left);
    for (at, (a, first)) in trajectories.iter().enumerate() {
        let reach = a.bounds.grown(Trajectory::REACH);
        for (b, second) in trajectories[at + 1..].iter().take_while(|(b, _)| b.bounds.left <= reach.right) {
            if b.bounds.top <= reach.bottom
                && reach.top <= b.bounds.bottom
                && a.velocity == b.velocity
                && have_unseen_phases(period(*first), period(*second))
            {
                visit(*first, *second);
            }
        }
    }
}

/// Whether no two objects with different velocities ever meet. Those with the same velocity are not compared, because
/// the census has already run them together.
pub fn never_meet(objects: &[Object]) -> bool {
    let mut trajectories: Vec<Trajectory> = objects.iter().map(Object::trajectory).collect();
    trajectories.sort_by(|a, b| a.velocity[0].total_cmp(&b.velocity[0]).then(a.velocity[1].total_cmp(&b.velocity[1])));
    let by_velocity: Vec<_> = trajectories.chunk_by(|a, b| a.velocity == b.velocity).collect();
    let meet = |a: &[Trajectory], b: &[Trajectory]| a.iter().any(|a| b.iter().any(|b| a.will_meet(b)));
    !by_velocity.iter().enumerate().any(|(at, group)| by_velocity[..at].iter().any(|other| meet(group, other)))
}
