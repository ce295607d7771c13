//! What a pattern is does not depend on its phase, its orientation or its position.

use lifeboard::{Fate, Kind, Universe};
use proptest::prelude::*;

type Place = (i128, i128);

const SIDE: i128 = 48;
const OBJECTS: [&str; 10] = [
    "xq4_153",
    "xq4_27deee6",
    "xq7_3nw17862z6952",
    "xs6_39c",
    "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401",
    "xp8_gk2gb3z11",
    "xp14_j9d0d9j",
    "xp15_4r4z4r4",
    "xp30_w33z8kqrqk8zzzx33",
    "17b2o$2o15bobo7b2o$2o17bo7b2o$17b3o4$17b3o$2o17bo$2o15bobo$17b2o!",
];

#[derive(Clone, Copy, Debug)]
struct Pose {
    phase: u32,
    turns: u32,
    is_mirrored: bool,
    shift: Place,
}

fn poses() -> impl Strategy<Value = Pose> {
    let along = || prop_oneof![4 => -40..40_i128, 1 => -(1_i128 << 100)..1 << 100];
    (0..60_u32, 0..12_u32, any::<bool>(), (along(), along())).prop_map(|(phase, turns, is_mirrored, shift)| Pose {
        phase,
        turns,
        is_mirrored,
        shift,
    })
}

fn soups() -> impl Strategy<Value = Vec<Place>> {
    prop::collection::vec((0..8_i128, 0..8_i128), 20..50)
}

fn cells_of(object: &str) -> Vec<Place> {
    let universe = Universe::parse(object).unwrap();
    let bounds = universe.bounds().unwrap();
    let places = (bounds.top..=bounds.bottom).flat_map(|y| (bounds.left..=bounds.right).map(move |x| (x, y)));
    places.filter(|&(x, y)| universe.get(x, y) == 1).collect()
}

fn posed(rule: &str, cells: &[Place], pose: Pose) -> Universe {
    let turn = |(x, y): Place| if rule.contains('H') { (x - y, x) } else { (-y, x) };
    let wrap = |at: i128| if rule.contains(":T") { (at + SIDE / 2).rem_euclid(SIDE) - SIDE / 2 } else { at };
    let mut universe = Universe::new(rule).unwrap();
    for &(x, y) in cells {
        let (x, y) = (0..pose.turns).fold(if pose.is_mirrored { (y, x) } else { (x, y) }, |place, _| turn(place));
        universe.set(wrap(x + pose.shift.0), wrap(y + pose.shift.1), 1).unwrap();
    }
    universe.step(pose.phase).unwrap();
    universe
}

fn upright(rule: &str, cells: &[Place]) -> Universe {
    posed(rule, cells, Pose { phase: 0, turns: 0, is_mirrored: false, shift: (0, 0) })
}

fn census(universe: &Universe) -> Vec<(Option<String>, usize)> {
    let tallies = universe.census().unwrap().into_iter();
    tallies.map(|tally| (tally.identity.and_then(|found| found.apgcode), tally.count)).collect()
}

/// The generations until the pattern dies or settles, or `None` if it is not seen to do either.
fn lifespan(universe: &Universe) -> Option<u32> {
    match universe.identify().unwrap().kind {
        Kind::Unknown(Fate::Dies(after) | Fate::Settles(after)) => Some(after),
        Kind::Unknown(_) => None,
        _ => Some(0),
    }
}

proptest! {
    #![proptest_config(oracle::seeded(200))]

    #[test]
    fn an_object_is_itself_in_any_pose(object in prop::sample::select(&OBJECTS), on_torus: bool, pose in poses()) {
        let cells = cells_of(object);
        let expected = upright("B3/S23", &cells).identify().unwrap();
        let universe = posed(&if on_torus { format!("B3/S23:T{SIDE},{SIDE}") } else { "B3/S23".into() }, &cells, pose);
        let found = universe.identify().unwrap();
        prop_assert_eq!((found.period, found.speed(), &found.apgcode), (expected.period, expected.speed(), &expected.apgcode));
        prop_assert_eq!(census(&universe), [(expected.apgcode, 1)]);
    }

    #[test]
    fn a_soup_has_the_same_lifespan_and_ash_in_any_pose(
        rule in prop::sample::select(&["B3/S23", "B36/S125", "B245/S3H", "B2/S34H", "B3/S23:T48,48"]),
        soup in soups(),
        pose in poses(),
    ) {
        let (mut first, mut second) = (upright(rule, &soup), posed(rule, &soup, pose));
        let Some(generations) = lifespan(&first) else { return Ok(()) };
        prop_assert_eq!(lifespan(&second), Some(generations.saturating_sub(pose.phase)));
        first.step(generations).unwrap();
        second.step(generations).unwrap();
        let ash = census(&first);
        prop_assert_eq!(&census(&second), &ash);
        prop_assert!(ash.iter().all(|(apgcode, _)| apgcode.is_some()), "{:?}", ash);
    }
}
