//! Compares the engine with plain tiles, which other tests compare with the oracle.

use super::*;
use crate::registry::CORE_ONLY;
use proptest::prelude::*;

const GLIDER: &str = "bo$2bo$3o!";
const LIGHTWEIGHT: &str = "o2bo$4bo$o3bo$b4o!";
const LOAFER: &str = "b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!";
const PUFFER: &str = "3bo$4bo$o3bo$b4o4$o$b2o$2bo$2bo$bo3$3bo$4bo$o3bo$b4o!";
const BLOCK: &str = "2o$2o!";
const R_PENTOMINO: &str = "b2o$2o$bo!";

/// The cells of a pattern, turned and moved. In `turn`, bit 0 reflects x, bit 1 reflects y, and bit 2 exchanges the
/// axes.
fn placed(rle: &str, turn: u8, [left, top]: [Coord; 2]) -> Vec<(Cell, u8)> {
    let sign = |bit: u8| if turn & bit == 0 { 1 } else { -1 };
    let place = |((x, y), state)| {
        let (x, y) = if turn & 4 == 0 { (x, y) } else { (y, x) };
        (Cell::new(left + sign(1) * x, top + sign(2) * y), state)
    };
    oracle::cells_of_rle(rle).into_iter().map(place).collect()
}

struct Pair {
    engine: TilesWithEscapedShips,
    tiles: Tiles,
}

impl Pair {
    fn new(rule: &str, cells: impl IntoIterator<Item = (Cell, u8)>) -> Self {
        let (rule, cells) = (Rule::parse(&CORE_ONLY, rule).unwrap(), Cells::Blocks(Bitmap::from_cells(1, cells)));
        let (mut engine, mut tiles) = (TilesWithEscapedShips::new(&rule, false), Tiles::new(&rule, false));
        assert!(engine.load(&cells, usize::MAX) && tiles.load(&cells, usize::MAX));
        Self { engine, tiles }
    }

    /// Runs both engines and compares everything that can be asked of them. It forces a search for ships first, and
    /// keeps ships extracted whatever their leads cost to measure.
    fn run(&mut self, generations: u32) {
        (self.engine.work_until_search, self.engine.last_step_work) = (0, u64::MAX);
        for _ in 0..generations {
            self.engine.step_within_world().unwrap();
            self.tiles.step();
        }
        let Cells::Blocks(cells) = self.engine.snapshot() else { panic!("no blocks") };
        assert!(cells == self.tiles.cells(), "at generation {}", self.engine.now);
        assert_eq!((self.engine.population(), self.engine.bounds()), (self.tiles.population(), cells.bounds()));
        // The fingerprints agree only if each block is visited once, with all its cells.
        assert_eq!(self.engine.fingerprint(), self.tiles.fingerprint());
        let part = cells.bounds().map_or(Rect::WORLD, |bounds| bounds.grown(-1));
        assert!(copy(&self.engine, &part, 1, usize::MAX) == copy(&self.tiles, &part, 1, usize::MAX));
    }
}

#[test]
fn the_r_pentomino_has_its_six_gliders_extracted() {
    let mut pair = Pair::new("B3/S23", placed(R_PENTOMINO, 0, [0, 0]));
    pair.run(6000);
    assert_eq!((pair.engine.ships.len(), pair.engine.population()), (6, 116_u32.into()));
    assert!(!pair.engine.skip_if_asleep(false));
}

#[test]
fn a_glider_that_is_flying_towards_a_block_stays_on_the_tiles() {
    let mut pair = Pair::new("B3/S23", [placed(GLIDER, 0, [0, 0]), placed(BLOCK, 0, [300, 300])].concat());
    pair.run(1);
    assert!(pair.engine.ships.is_empty());
    pair.run(1500);
}

#[test]
fn a_loafer_is_restored_before_a_puffer_runs_into_it() {
    let mut pair = Pair::new("B3/S23", [placed(PUFFER, 0, [0, 0]), placed(LOAFER, 1, [200, 4])].concat());
    pair.run(1);
    assert_eq!(pair.engine.ships.len(), 1);
    pair.run(800);
}

#[test]
fn an_edit_reaches_a_ship_that_was_extracted() {
    let mut pair = Pair::new("B3/S23", placed(GLIDER, 0, [0, 0]));
    pair.run(400);
    assert_eq!(pair.engine.ships.len(), 1);
    let key = pair.engine.bounds().unwrap().origin().split().0;
    pair.engine.edit(key, &mut |block| block[0] = Plane::EMPTY);
    assert_eq!(pair.engine.population(), BigUint::ZERO);
}

#[test]
fn a_glider_near_the_limit_on_coordinates_still_stops_at_it() {
    let mut pair = Pair::new("B3/S23", placed(GLIDER, 0, [Rect::WORLD.right - 100, 0]));
    pair.run(300);
    assert!((0..200).any(|_| pair.engine.step_within_world().is_none()));
}

proptest! {
    #![proptest_config(oracle::seeded(150))]

    #[test]
    fn ships_on_any_trajectories_meet_as_they_do_on_tiles(
        objects in prop::collection::vec(
            (prop::sample::select(&[GLIDER, GLIDER, GLIDER, LIGHTWEIGHT, LIGHTWEIGHT, LOAFER, BLOCK, R_PENTOMINO][..]), 0..8_u8, [-60..60_i128, -60..60_i128]),
            1..7,
        ),
        runs in prop::collection::vec(1..120_u32, 8),
    ) {
        let mut pair = Pair::new("B3/S23", objects.into_iter().flat_map(|(rle, turn, place)| placed(rle, turn, place)));
        runs.into_iter().for_each(|generations| pair.run(generations));
    }

    /// These rules have ships at up to the speed of light.
    #[test]
    fn soups_in_other_rules_run_as_they_do_on_tiles(
        rule in prop::sample::select(&["B2/S", "B2-a/S12", "B3/S2-i34q", "B2ac3a/S1c", "B368/S245", "B2/S34H"][..]),
        cells in prop::collection::vec((0..7_i128, 0..7_i128), 2..24),
        runs in prop::collection::vec(1..50_u32, 6),
    ) {
        let mut pair = Pair::new(rule, cells.into_iter().map(|(x, y)| (Cell::new(x, y), 1)));
        runs.into_iter().for_each(|generations| pair.run(generations));
    }
}
