//! The bounds of a pattern without the small spaceships that have left it, which is what a camera should follow.

use crate::cell_list::{CellList, bounds, normalise};
use crate::ships::SHIP_LIMITS;
use lifeboard_core::cells::{Coord, Rect};
use lifeboard_core::periodicity::{Cycle, ShipFinder};
use lifeboard_core::rule::Topology;
use lifeboard_core::universe::Universe;
use rustc_hash::FxHashMap;

/// The bounds are wanted in every frame, so no more cells than this are searched for ships.
const MOST_CELLS: u32 = 30_000;
/// A ship within this many cells of the rest of the pattern has not yet left it.
const NEAR: Coord = 12;
/// A large pattern is searched for its main part within this many cells of where it started.
const WINDOW_MARGIN: Coord = 400;

/// The bounds of the pattern without the small spaceships that are flying away from it, or `None` if it is empty.
///
/// A large pattern is searched only in a window around `start`, the bounds of the cells that the run started from. That
/// finds a gun at any generation. If what is in the window reaches towards its border, as a puffer's trail does, the
/// main part is taken to go on outside.
///
/// The result is the bounds of all the cells if no main part is found, if the board is bounded, or if ships cannot be
/// recognised in the rule.
pub fn main_bounds(universe: &Universe, start: Option<Rect>) -> Option<Rect> {
    let main = if universe.population() <= MOST_CELLS.into() {
        without_escaped_ships(universe, &Rect::WORLD)
    } else {
        start.and_then(|start| {
            let window = Some(start.grown(WINDOW_MARGIN)).filter(|window| has_few_cells(universe, window))?;
            without_escaped_ships(universe, &window).filter(|main| start.grown(WINDOW_MARGIN / 2).encloses(main))
        })
    };
    main.or_else(|| universe.bounds())
}

/// The bounds of the cells in `region` without escaping spaceships and without the clusters that its border cuts, or
/// `None` if it is empty. If that leaves nothing, or ships cannot be told, these are the bounds of all its cells.
pub fn main_bounds_in(universe: &Universe, region: &Rect) -> Option<Rect> {
    let whole = universe.bounds()?;
    let occupied = whole.intersection(region)?;
    if occupied == whole {
        return main_bounds(universe, None);
    }
    let main = has_few_cells(universe, &occupied).then(|| without_escaped_ships(universe, &occupied)).flatten();
    main.or_else(|| universe.copy(&occupied).map_or(Some(occupied), |cells| cells.bounds()))
}

/// Whether a region has at most [`MOST_CELLS`]. It is counted in large squares so that a huge region is quick too, and
/// so some cells just outside it may be counted.
fn has_few_cells(universe: &Universe, region: &Rect) -> bool {
    let level = (region.width().max(region.height()) / 16).max(32).ilog2();
    let mut population = 0_u64;
    universe.for_each_square(level, region, &mut |_, cells| population = population.saturating_add(cells));
    population <= MOST_CELLS.into()
}

/// The bounds of the cells in `region` without escaping ships and without the clusters that its border cuts. Returns
/// `None` if that leaves nothing but ships, or if ships cannot be recognised on this board.
fn without_escaped_ships(universe: &Universe, region: &Rect) -> Option<Rect> {
    if universe.rule().topology != Topology::UNBOUNDED {
        return None;
    }
    // A cluster that goes on outside the region has a cell in this margin.
    let with_margin = region.grown(SHIP_LIMITS.cluster_distance).intersection(&Rect::WORLD)?;
    let (rule, all) = crate::cells_to_analyse(universe, &with_margin).ok()?;
    let (mut finder, parity) = (ShipFinder::new(&rule, SHIP_LIMITS)?, universe.generation().bit(0).into());
    let (mut remaining, mut known) = (all.clone(), FxHashMap::<CellList, Option<Cycle>>::default());
    let (mut main, mut ships) = (None::<Rect>, Vec::new());
    for (cell, _) in all.cells() {
        if main.is_some_and(|main| main.contains(cell)) || remaining.get(cell) == 0 {
            continue;
        }
        let mut cluster = finder.take_cluster(&mut remaining, cell);
        let place = bounds(cluster.iter().map(|&(cell, _)| cell))?;
        if !region.encloses(&place) {
            continue;
        }
        normalise(&mut cluster);
        match *known.entry(cluster).or_insert_with_key(|cluster| Some(finder.recognise(cluster, parity)?.cycle)) {
            Some(cycle) => ships.push((place, cycle)),
            None => main = Some(main.map_or(place, |main| main.union(place))),
        }
    }
    let main = main?;
    let is_near_or_approaching = |&&(place, Cycle { dx, dy, .. }): &&(Rect, Cycle)| {
        let (from, to) = (place.centre(), main.centre());
        main.grown(NEAR).contains(from) || (to.x - from.x) * Coord::from(dx) + (to.y - from.y) * Coord::from(dy) > 0
    };
    Some(ships.iter().filter(is_near_or_approaching).fold(main, |all, &(place, _)| all.union(place)))
}

#[cfg(test)]
mod tests {
    use super::{MOST_CELLS, main_bounds, main_bounds_in};
    use lifeboard::builds::full::REGISTRY;
    use lifeboard_core::cells::{Cell, Rect};
    use lifeboard_core::loading::Source;
    use lifeboard_core::rule::Rule;
    use lifeboard_core::universe::Universe;

    const GOSPER_GUN: &str = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$\
        11bo3bo$12b2o!";
    const PUFFER_1: &str = "b3o6bo5bo6b3o$o2bo5b3o3b3o5bo2bo$3bo4b2obo3bob2o4bo$3bo19bo$3bo2bo13bo2bo$\
        3bo2b2o11b2o2bo$2bo3b2o11b2o3bo!";
    const SPACE_RAKE: &str = "11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$\
        8b4o3b2ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!";

    /// A pattern after so many generations, and the bounds that it started with.
    fn run(rle: &str, generations: u64) -> (Universe, Rect) {
        let mut universe = Universe::new(Rule::life(&REGISTRY));
        universe.open(REGISTRY.read_pattern(Source::new(rle.into())).unwrap()).unwrap();
        let start = universe.bounds().unwrap();
        universe.step(generations).unwrap();
        (universe, start)
    }

    /// A universe with a picture at the origin. Each digit is a state, and spaces separate the rows.
    fn universe(rule: &str, picture: &str) -> Universe {
        let mut universe = Universe::new(Rule::parse(&REGISTRY, rule).unwrap());
        for (row, y) in picture.split(' ').zip(0..) {
            row.bytes().zip(0..).for_each(|(digit, x)| universe.set(x, y, digit - b'0').unwrap());
        }
        universe
    }

    #[test]
    fn a_ship_is_left_out_only_when_it_is_flying_away() {
        for (rule, ship_flying_right) in [("B3/S23", "010 001 111"), ("/2/3", "21 21"), ("345/2/4", "321 321")] {
            for (x, is_left_out) in [(-100, true), (100, false)] {
                let mut universe = universe(rule, ship_flying_right);
                universe.set(x, 0, 1).unwrap();
                let expected = if is_left_out { Some(Rect::of(Cell::new(x, 0))) } else { universe.bounds() };
                assert_eq!(main_bounds(&universe, None), expected, "{rule}");
            }
        }
    }

    #[test]
    fn a_gun_is_found_in_every_phase_after_a_trillion_generations() {
        let (mut universe, start) = run(GOSPER_GUN, 1_000_000_000_000);
        for _ in 0..30 {
            let main = main_bounds(&universe, Some(start)).unwrap();
            assert!(main.width() >= start.width() && start.grown(20).encloses(&main), "{main:?}");
            assert_eq!(main_bounds_in(&universe, &start.grown(100)), Some(main));
            universe.step(1_u32).unwrap();
        }
        assert_eq!(main_bounds(&universe, None), universe.bounds());
    }

    #[test]
    fn a_puffer_or_a_rake_that_has_flown_away_is_all_main_part() {
        for rle in [PUFFER_1, SPACE_RAKE] {
            let (universe, start) = run(rle, 1 << 20);
            assert!(universe.population() > MOST_CELLS.into());
            assert_eq!(main_bounds(&universe, Some(start)), universe.bounds(), "{rle}");
        }
    }

    #[test]
    fn a_region_that_holds_only_a_ship_gives_the_bounds_of_the_ship() {
        let mut universe = universe("B3/S23", "010 001 111");
        universe.set(100, 0, 1).unwrap();
        let ship = Rect::sized(Cell::new(0, 0), 3, 3);
        assert_eq!(main_bounds_in(&universe, &ship.grown(10)), Some(ship));
        assert_eq!(main_bounds_in(&universe, &ship.moved(50, 0)), None);
    }
}
