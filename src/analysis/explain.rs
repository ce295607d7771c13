//! Why a cell will live or die.

use crate::cells::{Bitmap, Cell, Rect};
use crate::error::Result;
use crate::rule::{CENTRE, NEIGHBOUR_BITS};
use crate::tiles::Tiles;
use crate::universe::Universe;

/// The cells in `view` one generation from now. The universe stays as it is.
pub fn next_generation(universe: &Universe, view: &Rect) -> Result<Bitmap> {
    let (rule, around) = (universe.parsed_rule(), view.grown(1));
    let mut cells = universe.copy(&around)?;
    let ring = rule.topology.rect().grown(1);
    let sides = [
        Rect { bottom: ring.top, ..ring },
        Rect { top: ring.bottom, ..ring },
        Rect { right: ring.left, ..ring },
        Rect { left: ring.right, ..ring },
    ];
    for side in sides.iter().filter_map(|side| side.intersection(&around)) {
        for ghost in (side.top..=side.bottom).flat_map(|y| (side.left..=side.right).map(move |x| Cell::new(x, y))) {
            cells.set(ghost, rule.topology.stands_for(ghost).map_or(0, |cell| universe.get(cell.x, cell.y)));
        }
    }
    let mut tiles = Tiles::new(&rule.unbounded(), &cells, universe.generation().bit(0));
    tiles.step();
    Ok(tiles.to_bitmap())
}

/// A sentence about a cell of the board, and the cells that are its neighbours.
pub fn explain(universe: &Universe, cell: Cell) -> (String, Vec<Cell>) {
    let rule = universe.parsed_rule();
    let (table, mask) = (rule.table(universe.generation().bit(0)), rule.neighbourhood().mask());
    let (mut neighbours, mut around) = (Vec::new(), 0_usize);
    for (beside, bit) in cell.neighbours().zip(NEIGHBOUR_BITS).filter(|(_, bit)| mask >> bit & 1 == 1) {
        if let Some(neighbour) = rule.topology.stands_for(beside) {
            neighbours.push(neighbour);
            around |= usize::from(universe.get(neighbour.x, neighbour.y) == 1) << bit;
        }
    }

    let (state, count) = (universe.get(cell.x, cell.y), around.count_ones());
    if state > 1 {
        let left = rule.states() - u16::from(state);
        return (
            format!(
                "Dying: dead in {left} generation{}, whatever its neighbours do.",
                if left == 1 { "" } else { "s" }
            ),
            neighbours,
        );
    }
    let centre = if state == 1 { CENTRE } else { 0 };
    let arrangements = || (0..512_usize).filter(|square| square & !mask == 0);
    let living = || arrangements().filter(|square| table.get(square | centre)).map(usize::count_ones);
    let lives = table.get(around | centre);
    let depends_on_places =
        arrangements().any(|square| square.count_ones() == count && table.get(square | centre) != lives);
    let fate = match (state == 1, lives) {
        (false, true) => "is born".to_owned(),
        (false, false) => "stays dead".to_owned(),
        (true, true) => "survives".to_owned(),
        _ if living().next().is_none() => "dies, as every cell does under this rule".to_owned(),
        _ if living().all(|survivable| survivable > count) => "dies of loneliness".to_owned(),
        _ if living().all(|survivable| survivable < count) => "dies of overcrowding".to_owned(),
        _ if depends_on_places => "dies".to_owned(),
        _ => format!("dies, since this rule has no survival on {count}"),
    };
    let counted = match count {
        0 => "no neighbours".to_owned(),
        1 => "1 neighbour".to_owned(),
        _ => format!("{count} neighbours"),
    };
    let places = if depends_on_places { " in this arrangement" } else { "" };
    (format!("{}, with {counted}{places}: {fate}.", if state == 1 { "Alive" } else { "Dead" }), neighbours)
}
