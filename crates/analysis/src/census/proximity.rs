//! Finding which objects may come close enough to affect each other. When in doubt, the answer is that they may.

use crate::census::classifier::Object;
use lifeboard_core::cells::Coord;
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

/// Trajectories of one velocity, halved again and again by where they are. `all` holds all of them, so one test of two
/// such groups rules out every pair between them.
struct Group {
    all: Trajectory,
    halves: Option<Box<[Group; 2]>>,
}

impl Group {
    fn new(members: &mut [Trajectory]) -> Self {
        let bounds = members.iter().fold(members[0].bounds, |all, member| all.union(member.bounds));
        let (all, middle) = (Trajectory { bounds, ..members[0] }, members.len() / 2);
        let halves = (middle > 0).then(|| {
            let is_wide = bounds.width() > bounds.height();
            members.select_nth_unstable_by_key(
                middle,
                |member| if is_wide { member.bounds.left } else { member.bounds.top },
            );
            let (first, second) = members.split_at_mut(middle);
            Box::new([Self::new(first), Self::new(second)])
        });
        Self { all, halves }
    }

    fn extent(&self) -> Option<Coord> {
        self.halves.as_ref().map(|_| self.all.bounds.width() + self.all.bounds.height())
    }

    fn will_meet(&self, other: &Self) -> bool {
        let (larger, smaller) = if self.extent() >= other.extent() { (self, other) } else { (other, self) };
        self.all.will_meet(&other.all)
            && larger.halves.as_ref().is_none_or(|halves| halves.iter().any(|half| half.will_meet(smaller)))
    }
}

/// Whether no two objects with different velocities ever meet. Those with the same velocity are not compared, because
/// the caller has already run them together.
pub fn never_meet(trajectories: impl IntoIterator<Item = Trajectory>) -> bool {
    let mut trajectories: Vec<Trajectory> = trajectories.into_iter().collect();
    trajectories.sort_by(|a, b| a.velocity[0].total_cmp(&b.velocity[0]).then(a.velocity[1].total_cmp(&b.velocity[1])));
    let groups: Vec<Group> = trajectories.chunk_by_mut(|a, b| a.velocity == b.velocity).map(Group::new).collect();
    !groups.iter().enumerate().any(|(at, group)| groups[..at].iter().any(|other| group.will_meet(other)))
}

#[test]
fn grouping_finds_a_meeting_exactly_when_some_pair_has_one() {
    use lifeboard_core::cells::{Cell, Rect};
    let (mut random, mut meetings) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..500 {
        let mut one = || Trajectory {
            bounds: Rect::sized(Cell::new(random.i128(..).rem_euclid(900), random.i128(..).rem_euclid(900)), 3, 4),
            velocity: [[0.0, 0.0], [0.25, -0.25], [-0.5, 0.0]][random.usize(..3)],
        };
        let all: Vec<Trajectory> = (0..20).map(|_| one()).collect();
        let has_meeting = all.iter().any(|a| all.iter().any(|b| a.velocity != b.velocity && a.will_meet(b)));
        assert_eq!(never_meet(all), !has_meeting);
        meetings += usize::from(has_meeting);
    }
    assert!((100..400).contains(&meetings));
}
