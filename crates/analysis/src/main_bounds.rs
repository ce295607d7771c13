//! The bounds of a pattern without the small spaceships that have left it, which is what a camera should follow.

use crate::cell_list::{CellList, bounds, normalise};
use lifeboard_core::cells::{Coord, Rect};
use lifeboard_core::periodicity::{Cycle, ShipFinder, ShipLimits};
use lifeboard_core::rule::Topology;
use lifeboard_core::universe::Universe;
use rustc_hash::FxHashMap;

/// The bounds are wanted in every frame, so a pattern with more cells than this is not searched for ships.
const MOST_CELLS: u32 = 30_000;
/// The short cluster distance tells apart the gliders of a dense stream.
const SHIP_LIMITS: ShipLimits = ShipLimits { cluster_distance: 2, most_cells: 40, longest_period: 16 };
/// A ship within this many cells of the rest of the pattern has not yet left it.
const NEAR: Coord = 12;

/// The bounds of the pattern without the small spaceships that are flying away from it, or `None` if it is empty.
///
/// These are the bounds of all its cells if it is nothing but ships, if it is large, if the board is bounded, or if
/// ships cannot be recognised in its rule.
pub fn main_bounds(universe: &Universe) -> Option<Rect> {
    let is_simple = universe.rule().topology == Topology::UNBOUNDED && universe.population() <= MOST_CELLS.into();
    is_simple.then(|| without_escaped_ships(universe)).flatten().or_else(|| universe.bounds())
}

fn without_escaped_ships(universe: &Universe) -> Option<Rect> {
    let (rule, all) = crate::cells_to_analyse(universe, &Rect::WORLD).ok()?;
    let (mut finder, parity) = (ShipFinder::new(&rule, SHIP_LIMITS)?, universe.generation().bit(0).into());
    let (mut remaining, mut known) = (all.clone(), FxHashMap::<CellList, Option<Cycle>>::default());
    let (mut main, mut ships) = (None::<Rect>, Vec::new());
    for (cell, _) in all.cells() {
        if main.is_some_and(|main| main.contains(cell)) || remaining.get(cell) == 0 {
            continue;
        }
        let mut cluster = finder.take_cluster(&mut remaining, cell);
        let place = bounds(cluster.iter().map(|&(cell, _)| cell))?;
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
    use super::main_bounds;
    use lifeboard::builds::full::REGISTRY;
    use lifeboard_core::cells::{Cell, Rect};
    use lifeboard_core::rule::Rule;
    use lifeboard_core::universe::Universe;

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
                assert_eq!(main_bounds(&universe), expected, "{rule}");
            }
        }
    }
}
