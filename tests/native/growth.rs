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

const SIMKIN_GUN: &str =
    "2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$23bo!";
const NEW_GUN: &str = "25b2o5b2o$25b2o5b2o12$27b2ob2o$26bo5bo2$25bo7bo$25bo2bobo2bo$25b3o3b3o5$17bo$2o15b2o$2o16b2o$\
                       13b2o2b2o4$13b2o2b2o$2o16b2o7b2o$2o15b2o8b2o$17bo!";

#[test]
fn a_census_sees_a_firing_gun_in_every_phase() {
    for (gun, period) in [(&*format!("{GUN}!"), 30), (SIMKIN_GUN, 120), (NEW_GUN, 46)] {
        for phase in 240..240 + period {
            let mut rows = census(&after(gun, phase));
            rows.retain(|(_, name)| name != "glider");
            assert_eq!(rows, [(1, format!("gun of period {period}"))], "at {phase}");
        }
    }
}

#[test]
fn a_census_sees_each_of_a_thousand_guns() {
    let (mut universe, phases) = (Universe::default(), [0, 7, 19].map(|phase| after(&format!("{GUN}!"), phase)));
    for at in 0..1000 {
        universe.place(&phases[at as usize % 3], at % 40 * 80, at / 40 * 60, at % 2 == 0, 0).unwrap();
    }
    // Half of them are mirrored, and each direction of fire has its own row.
    assert_eq!(census(&universe)[..2], vec![(500, "gun of period 30".to_owned()); 2]);
}

#[test]
fn an_old_gun_is_still_known() {
    let found = after(&format!("{GUN}!"), 1_000_000).identify().unwrap();
    assert_eq!(found.to_string(), "gun of period 30 that fires one glider to the south-east");
}

#[test]
fn a_gun_that_fires_at_a_dead_edge_has_no_apgcode() {
    let found = after(&format!("x = 36, y = 9, rule = B3/S23:P61,40\n{GUN}!"), 600).identify().unwrap();
    assert!(found.period > 0 && found.apgcode.is_none(), "{found:?}");
}

#[test]
fn whatever_is_claimed_of_a_composed_scene_is_what_a_long_run_shows() {
    let (mut random, gun) = (fastrand::Rng::with_seed(1), format!("{GUN}!"));
    let (sources, strays) =
        ([&gun, &gun, SPACE_RAKE], [&gun, "bo$2bo$3o!", "bo$2bo$3o!", "bo2bo$o$o3bo$4o!", "2o$2o!"]);
    let mut claims = 0;
    for scene in 0..80 {
        let mut universe = after(sources[random.usize(..sources.len())], 0);
        let (stray, [x, y]) =
            (after(strays[random.usize(..strays.len())], random.u32(..30)), [(); 2].map(|()| random.i128(-150..350)));
        universe.place(&stray, x, y, random.bool(), random.i32(0..4)).unwrap();
        let identity = universe.identify().unwrap();
        let (lifeboard::Kind::Unknown(lifeboard::Fate::Undecided(since)), Some(growth)) =
            (identity.kind, &identity.growth)
        else {
            continue;
        };
        // From when it was verified, every whole number of periods adds the same cells.
        let mut population_after =
            |generations: u32| universe.step(generations).map(|()| universe.population()).unwrap();
        let [first, second, last] = [since, 4 * growth.period, 4000 * growth.period].map(&mut population_after);
        assert_eq!(&last - &second, (&second - &first) * 1000_u32, "scene {scene}: {identity}");
        claims += 1;
    }
    assert!(claims > 50, "{claims}");
}

#[test]
fn a_gun_is_known_though_its_ships_touch_and_its_first_ones_are_out_of_turn() {
    let gun = after("x = 7, y = 7, rule = 013ij/2ce3ar4a5n/5\n3A.3A$.A.A.A2$2A.A.2A2$.A.A.A$3A.3A!", 0);
    assert_eq!(gun.identify().unwrap().growth.map(|growth| growth.period), Some(10));
}
