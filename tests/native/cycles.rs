//! Boards that repeat reach any generation at once.

use lifeboard::{BigUint, Universe};

fn cells(universe: &Universe) -> Vec<u8> {
    (-20..20).flat_map(|y| (-20..20).map(move |x| universe.get(x, y))).collect()
}

#[test]
fn a_far_generation_is_its_place_in_the_cycle_in_every_family() {
    for (rule, runs, period) in [
        ("B3/S23:T8,8", "bo$2bo$3o!", 32_u32),
        ("B3/S23:T37,31", "bo$2bo$3o!", 4 * 37 * 31),
        ("LifeHistory:T9,9", ".A$2.A$3A!", 36),
        ("/2/3:T11,6", "AB$AB!", 11),
        ("R1,C0,M0,S2..3,B3..3,NM:T10,10", "bo$2bo$3o!", 40),
        ("WireWorld:P9,9", ".BAC$C3.C$.3C!", 8),
    ] {
        let mut far = Universe::parse_with_marks(format!("x = 5, y = 3, rule = {rule}\n{runs}")).unwrap();
        let mut near = far.clone();
        let generation = (BigUint::from(period) << 90_u32) + 5_u32;
        far.step(generation.clone()).unwrap();
        (0..2 * period + 5).for_each(|_| near.step(1_u32).unwrap());
        assert_eq!((cells(&far), far.generation()), (cells(&near), &generation), "{rule}");
    }
}

#[test]
fn an_edit_ends_the_cycle() {
    let mut universe = Universe::parse("x = 3, y = 3, rule = B3/S23:T30,30\nbo$2bo$3o!").unwrap();
    universe.step(120_u64 << 40).unwrap();
    [(9, 9), (10, 9), (9, 10), (10, 10)].into_iter().for_each(|(x, y)| universe.set(x, y, 1).unwrap());
    let mut stepped = universe.clone();
    universe.step(120_000_u32).unwrap();
    (0..120_000).for_each(|_| stepped.step(1_u32).unwrap());
    assert_eq!(cells(&universe), cells(&stepped));
    assert_ne!(universe.population(), 9_u32.into());
}
