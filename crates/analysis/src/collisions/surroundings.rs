//! The part of a board that can affect what happens in one area, so that the cost of a collision does not depend on how
//! long a gun has been running.

use crate::ships::{Ship, ShipSorter, add_ships};
use lifeboard_core::cells::{Bitmap, Coord, Plane, Rect, block};
use lifeboard_core::error::{Error, Result};
use lifeboard_core::periodicity::Trajectory;
use lifeboard_core::rule::{Rule, Topology};
use lifeboard_core::universe::Universe;

const MOST_CELLS: u64 = 20_000;
/// A small ship that the edge of a copied rectangle cuts lies within this many cells of that edge.
const MARGIN: Coord = 16;

/// What has been left out of the surroundings.
#[derive(Clone, Copy, PartialEq)]
pub enum Omission {
    Nothing,
    /// Ships that will never come to the area, or to anything else.
    DepartedShips,
    /// Cells that cannot matter so soon, but may later.
    DistantCells,
}

pub struct Surroundings {
    /// The board's rule, usually without its marks.
    pub rule: Rule,
    pub cells: Bitmap,
    pub omission: Omission,
}

impl Surroundings {
    /// The cells that can affect `area` within so many generations.
    pub fn of(universe: &Universe, area: &Rect, generations: u32) -> Result<Self> {
        let is_plane = universe.rule().topology == Topology::UNBOUNDED;
        let window = if is_plane {
            area.grown(Coord::from(generations) * universe.rule().reach() as Coord)
        } else {
            Rect::WORLD
        };
        let (rule, all) =
            crate::cells_to_analyse(universe, &window.grown(MARGIN).intersection(&Rect::WORLD).unwrap_or(*area))?;
        if all.population() > MOST_CELLS {
            return Err(Error::Limit("There are too many cells near the stamp to tell".to_owned()));
        }
        let is_all_there = universe.bounds().is_none_or(|bounds| window.encloses(&bounds));
        let sorter = is_plane.then(|| ShipSorter::new(&rule)).flatten();
        let (ships, mut cells) =
            sorter.map_or((Vec::new(), all.clone()), |mut sorter| sorter.split(&all, universe.generation().bit(0)));
        for key in cells.keys().to_vec() {
            block::retain(cells.block_mut(key), Plane::covering(key, &window));
        }

        let fixed = cells.blocks().filter_map(|(key, block)| block::occupied(block).bounds(key)).chain([*area]);
        // Active cells may spread, so a ship must pass well clear of them.
        let fixed = fixed.map(|bounds| Trajectory::at_rest(bounds.grown(MARGIN)));
        let others: Vec<Trajectory> = fixed.chain(ships.iter().map(Ship::trajectory)).collect();
        let meets = |ship: &Ship, is_soon: bool| {
            let own = ship.trajectory();
            let is_in_time =
                |other: &Trajectory| own.swept(generations).intersection(&other.swept(generations)).is_some();
            others
                .iter()
                .any(|other| other.velocity != own.velocity && own.will_meet(other) && (!is_soon || is_in_time(other)))
        };
        let (kept, dropped): (Vec<&Ship>, Vec<&Ship>) = ships.iter().partition(|ship| meets(ship, true));
        add_ships(&mut cells, kept);
        let omission = match dropped.iter().any(|ship| meets(ship, false)) {
            false if is_all_there && dropped.is_empty() => Omission::Nothing,
            false if is_all_there => Omission::DepartedShips,
            _ => Omission::DistantCells,
        };
        Ok(Self { rule, cells, omission })
    }
}
