//! Tests of identification and the census.

use lifeboard::{Fate, Format, Kind, Universe};

const TWIN_BEES: &str = "17b2o$2o15bobo7b2o$2o17bo7b2o$17b3o4$17b3o$2o17bo$2o15bobo$17b2o!";

fn after(pattern: &str, generations: u32) -> Universe {
    let mut universe = Universe::parse(pattern).unwrap();
    universe.step(generations).unwrap();
    universe
}

fn census(universe: &Universe) -> String {
    let row = |tally: &lifeboard::Tally| {
        format!("{} {}", tally.count, tally.name().or(tally.identity.clone().and_then(|found| found.apgcode)).unwrap())
    };
    universe.census().unwrap().iter().map(row).collect::<Vec<_>>().join(", ")
}

#[test]
fn objects_have_the_same_code_in_every_phase() {
    for (pattern, code, phrase) in [
        ("2o$2o!", "xs4_33", "still life"),
        ("bo$2bo$3o!", "xq4_153", "spaceship with period 4, moving southeast at c/4 diagonal"),
        ("bo2bo$o$o3bo$4o!", "xq4_6frc", "spaceship with period 4, moving west at c/2 orthogonal"),
        ("2bo4bo$2ob4ob2o$2bo4bo!", "xp15_4r4z4r4", "oscillator with period 15"),
    ] {
        for phase in 0..15 {
            let universe = after(pattern, phase);
            let before = universe.serialize(Format::Rle);
            let identity = universe.identify().unwrap();
            assert_eq!((identity.apgcode.as_deref(), identity.to_string().as_str()), (Some(code), phrase));
            assert_eq!(universe.serialize(Format::Rle), before);
        }
    }
}

#[test]
fn a_pattern_that_is_not_periodic_is_told_its_fate() {
    for (pattern, fate) in [
        ("6bo$2o$bo3b3o!", Fate::Dies(130)),
        ("b2o$2o$bo!", Fate::Settles(1103)),
        ("2o$o!", Fate::Settles(1)),
        ("10o!", Fate::Settles(2)),
    ] {
        assert_eq!(after(pattern, 0).identify().unwrap().kind, Kind::Unknown(fate));
    }
    assert_eq!(Universe::default().identify().unwrap().kind, Kind::Empty);
    assert!(matches!(after("#r B2/S\n2obo$b3o!", 0).identify().unwrap().kind, Kind::Unknown(Fate::Undecided(_))));
}

#[test]
fn a_glider_on_course_for_a_distant_block_has_not_settled() {
    let kind = after("bo$2bo$3o298$300b2o$300b2o!", 0).identify().unwrap().kind;
    assert!(matches!(kind, Kind::Unknown(Fate::Dies(after) | Fate::Settles(after)) if after > 1100), "{kind:?}");
}

#[test]
fn names_are_for_life_alone() {
    let identity = after("#r B36/S23\n2o$2o!", 0).identify().unwrap();
    assert_eq!((identity.apgcode.as_deref(), identity.name), (Some("xs4_33"), None));
}

#[test]
fn the_r_pentomino_leaves_25_objects() {
    assert_eq!(census(&after("b2o$2o$bo!", 1103)), "8 block, 6 glider, 4 blinker, 4 beehive, 1 boat, 1 ship, 1 loaf");
}

#[test]
fn an_object_whose_cells_do_not_all_touch_is_one_object_in_every_phase() {
    for code in [
        "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401",
        "xq4_6frc",
        "xq4_27dee6",
        "xq4_27deee6",
        "xp15_4r4z4r4",
        "xp2_318c",
        "xp2_7e",
        "xs6_39c",
        "xp8_gk2gb3z11",
        "xp30_w33z8kqrqk8zzzx33",
    ] {
        for phase in 0..30 {
            let tallies = after(code, phase).census().unwrap();
            let found: Vec<_> = tallies
                .iter()
                .map(|tally| (tally.count, tally.identity.as_ref().and_then(|found| found.apgcode.as_deref())))
                .collect();
            assert_eq!(found, [(1, Some(code))], "phase {phase}");
        }
    }
}

#[test]
fn objects_that_are_merely_close_are_counted_apart() {
    assert_eq!(census(&after("2ob2o$2ob2o!", 0)), "2 block");
    assert_eq!(census(&after("bo$3o!", 20)), "4 blinker");
}

#[test]
fn cells_that_are_still_active_are_reported_as_such() {
    assert_eq!(census(&after("b2o60b2o$2o61b2o$bo!", 0)), "1 block, 5 active cells");
}

#[test]
fn an_object_across_the_edge_of_a_board_is_whole() {
    for board in ["T20,20", "T20+3,20", "T20,20-2", "K20*,20", "C20,24"] {
        for phase in 0..16 {
            let glider = after(&format!("#CXRLE Pos=6,-2\nx = 3, y = 3, rule = B3/S23:{board}\nbo$2bo$3o!"), phase);
            assert_eq!(census(&glider), "1 glider", "{board} at {phase}");
        }
    }
    assert_eq!(census(&after("x = 20, y = 20, rule = B3/S23:T20,20\no18bo19$o18bo!", 0)), "1 block");
}

#[test]
fn a_spark_across_the_edge_from_its_spaceship_belongs_to_it() {
    for board in ["T20,20", "T20,20+3", "K20,20*"] {
        for (rule, ship, name) in [
            ("345/2/4", "CBA$CBA!", "1 spaceship with period 1"),
            ("B3/S23", "o2bo$4bo$o3bo$b4o!", "1 lightweight spaceship"),
        ] {
            for phase in 0..24 {
                let universe = after(&format!("#CXRLE Pos=3,-2\nx = 5, y = 4, rule = {rule}:{board}\n{ship}"), phase);
                assert_eq!(census(&universe), name, "{rule}:{board} at {phase}");
            }
        }
    }
}

#[test]
fn a_glider_is_a_glider_all_the_way_round_a_board() {
    for board in ["T64,64", "T9,7", "T0,12", "T20+3,20", "K20*,20", "K16,20*+1"] {
        let mut glider = after(&format!("#r B3/S23:{board}\nbo$2bo$3o!"), 0);
        for generation in 0..260 {
            let found = glider.identify().unwrap();
            let facts = (found.name, found.speed());
            assert_eq!(facts, (Some("glider"), Some("c/4 diagonal".to_owned())), "{board} at {generation}");
            assert_eq!(census(&glider), "1 glider", "{board} at {generation}");
            glider.step(1_u32).unwrap();
        }
    }
}

#[test]
fn nothing_that_an_edge_cuts_spans_the_board() {
    for (pattern, name) in [("o62bo63$o62bo!", "1 block"), ("8$o62bo$62b2o$63bo!", "5 active cells")] {
        let universe = after(&format!("#CXRLE Pos=-32,-32\nx = 64, y = 64, rule = B3/S23:T64,64\n{pattern}"), 0);
        assert_eq!(census(&universe), name);
        let places = &universe.census().unwrap()[0].places;
        assert!(places.iter().all(|place| place.right - place.left < 3 && place.bottom - place.top < 3), "{places:?}");
    }
}

#[test]
fn a_ring_round_a_torus_is_a_still_life_without_an_apgcode() {
    let rings = after("x = 8, y = 4, rule = B3/S23:T8,4\n8o2$8o!", 0).identify().unwrap();
    assert_eq!((rings.kind, rings.apgcode), (Kind::StillLife, None));
}

#[test]
fn a_blinker_against_a_wall_is_no_blinker() {
    let blinker = after("#CXRLE Pos=-5,0\nx = 1, y = 3, rule = B3/S23:P10,10\no$o$o!", 0);
    assert_eq!(blinker.identify().unwrap().kind, Kind::Unknown(Fate::Dies(2)));
    assert_eq!(census(&blinker), "3 active cells");
}

#[test]
fn five_cells_that_become_a_glider_have_not_settled_yet() {
    let pattern = "bobo$obo$2bo!";
    let becomes_glider = (0..10).find(|&then| after(pattern, then).identify().unwrap().name == Some("glider")).unwrap();
    assert_eq!(after(pattern, 0).identify().unwrap().kind, Kind::Unknown(Fate::Settles(becomes_glider)));
}

#[test]
fn a_spaceship_on_course_for_an_oscillator_has_not_settled() {
    let pattern = "o2bo$4bo$o3bo$b4o5$302bo4bo$300b2ob4ob2o$302bo4bo!";
    let kind = after(pattern, 0).identify().unwrap().kind;
    let Kind::Unknown(Fate::Settles(generations)) = kind else { panic!("{kind:?}") };
    assert!(generations > 590, "{generations}");
    assert!(census(&after(pattern, generations - 1)).contains("active"));
    assert!(!census(&after(pattern, generations)).contains("active"));
}

#[test]
fn objects_that_will_never_meet_have_settled_already() {
    for pattern in ["3o$o$bo8$11bo$12bo$10b3o!", "2o$2o8$11bo$12bo$10b3o!"] {
        assert_eq!(after(pattern, 0).identify().unwrap().kind, Kind::Unknown(Fate::Settles(0)), "{pattern}");
    }
}

#[test]
fn the_twin_bees_shuttle_is_one_object_in_every_phase() {
    let code = after(TWIN_BEES, 0).identify().unwrap().apgcode;
    assert!(code.as_ref().is_some_and(|code| code.starts_with("xp46_")));
    for phase in 0..46 {
        let tallies = after(TWIN_BEES, phase).census().unwrap().into_iter();
        let found: Vec<_> =
            tallies.map(|tally| (tally.count, tally.identity.and_then(|found| found.apgcode))).collect();
        assert_eq!(found, [(1, code.clone())], "phase {phase}");
    }
}

#[test]
fn on_hexagons_a_domino_has_three_orientations() {
    let tallies = after("#r B/S1H\n2o4bo4bo$6bo5bo!", 0).census().unwrap();
    assert_eq!(tallies.iter().map(|tally| tally.count).collect::<Vec<_>>(), [3]);
}
