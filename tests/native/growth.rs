//! Tests of recognising guns, puffers and rakes.

use lifeboard::{GrowthKind, Universe};

const GUN: &str = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o";
const PUFFER_1: &str =
    "b3o6bo5bo6b3o$o2bo5b3o3b3o5bo2bo$3bo4b2obo3bob2o4bo$3bo19bo$3bo2bo13bo2bo$3bo2b2o11b2o2bo$2bo3b2o11b2o3bo!";
const SPACE_RAKE: &str = "11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3b2ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!";

fn after(pattern: &str, generations: u32) -> Universe {
    let mut universe = Universe::parse(pattern).unwrap();
    universe.step(generations).unwrap();
    universe
}

fn census(universe: &Universe) -> Vec<(usize, String)> {
    universe.census().unwrap().iter().map(|row| (row.count, row.name().unwrap())).collect()
}

#[test]
fn the_gosper_gun_is_a_gun_of_period_30_in_any_phase() {
    for phase in (0..200).step_by(13) {
        let found = after(&format!("{GUN}!"), phase).identify().unwrap();
        assert_eq!(found.to_string(), "gun of period 30 that fires one glider to the south-east", "at {phase}");
    }
}

#[test]
fn puffer_1_has_period_128_and_the_space_rake_20() {
    for (pattern, expected) in
        [(PUFFER_1, (GrowthKind::Puffer, 128, 0, -64)), (SPACE_RAKE, (GrowthKind::Rake, 20, 10, 0))]
    {
        let growth = after(pattern, 0).identify().unwrap().growth.unwrap();
        assert_eq!((growth.kind, growth.period, growth.dx, growth.dy), expected);
        // A period that comes much later adds exactly the objects that `emits` lists.
        let objects = |generation| -> usize {
            after(pattern, generation)
                .census()
                .unwrap()
                .iter()
                .filter(|row| row.identity.is_some())
                .map(|row| row.count)
                .sum()
        };
        assert_eq!(
            objects(3000 + growth.period) - objects(3000),
            growth.emits.iter().map(|row| row.count).sum::<usize>()
        );
    }
}

#[test]
fn a_gun_that_is_going_to_be_shot_down_is_not_said_to_last() {
    let mut universe = after(&format!("{GUN}!"), 0);
    // This glider flies towards the gun from far away in the north-west.
    for (x, y) in [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)] {
        universe.set(x - 390, y - 400, 1).unwrap();
    }
    let found = universe.identify().unwrap();
    assert_eq!(found.growth, None, "{found}");
}

#[test]
fn a_census_counts_a_gun_as_one_object_with_its_blocks() {
    let owned =
        |rows: &[(usize, &str)]| -> Vec<_> { rows.iter().map(|&(count, name)| (count, name.to_owned())).collect() };
    assert_eq!(census(&after(&format!("{GUN}!"), 0)), owned(&[(1, "gun of period 30")]));
    for phase in (300..330).step_by(4) {
        let mut rows = census(&after(&format!("{GUN}6$2o$2o!"), phase));
        assert!(matches!(rows.remove(0), (9..=11, name) if name == "glider"), "at {phase}");
        assert_eq!(rows, owned(&[(1, "block"), (1, "gun of period 30")]), "at {phase}");
    }
}
