//! Setting aside the ships that a gun or a rake fired long ago, so that it is as quick to identify as a new one.

use super::Growth;
use crate::census::proximity::never_meet;
use crate::periodicity::simulation::Simulation;
use crate::ships::{Ship, ShipSorter, add_ships};
use lifeboard_core::cells::{Bitmap, Cell, Coord, Rect};
use lifeboard_core::error::Result;
use lifeboard_core::periodicity::{Cycle, Trajectory};
use lifeboard_core::rule::Topology;

/// The populations for which it is tried.
const POPULATIONS: std::ops::RangeInclusive<u64> = 1000..=5_000_000;
/// Ships within this many cells of the rest are kept with it.
const NEAR: Coord = 100;

pub struct OldStream {
    ships: Vec<Trajectory>,
    /// The bounds of the cells that are no ships.
    source: Rect,
}

/// Whether some ships with one cycle fly together as each does alone.
fn fly_together(simulation: &Simulation, ships: &[Ship]) -> Result<bool> {
    let (mut cells, Cycle { period, dx, dy }) = (Bitmap::new(simulation.rule.depth()), ships[0].cycle);
    add_ships(&mut cells, ships);
    let mut together = Simulation::new(&simulation.rule, cells, simulation.is_odd(), simulation.spare_memory()?)?;
    (0..period).try_for_each(|_| together.step())?;
    Ok(together.cells() == together.start.moved(Cell::new(dx.into(), dy.into())))
}

impl OldStream {
    /// If most of a pattern is ships that have left the rest for good, returns them and a simulation of the rest.
    pub fn split_from(simulation: &Simulation) -> Result<Option<(Self, Simulation)>> {
        let is_worth_trying =
            POPULATIONS.contains(&simulation.population) && simulation.rule.topology == Topology::UNBOUNDED;
        let Some(mut sorter) = is_worth_trying.then(|| ShipSorter::new(&simulation.rule)).flatten() else {
            return Ok(None);
        };
        let (ships, mut rest) = sorter.split(&simulation.start, simulation.is_odd());
        let Some(source) = rest.bounds() else { return Ok(None) };
        let has_left = |ship: &Ship| !ship.trajectory().will_meet(&Trajectory::at_rest(source.grown(NEAR)));
        let (mut old, near): (Vec<Ship>, Vec<Ship>) = ships.into_iter().partition(has_left);
        add_ships(&mut rest, &near);
        if 2 * rest.population() > simulation.population || !never_meet(old.iter().map(Ship::trajectory)) {
            return Ok(None);
        }
        old.sort_by_key(|ship| (ship.cycle.period, ship.cycle.dx, ship.cycle.dy));
        for alike in old.chunk_by(|a, b| a.cycle == b.cycle) {
            if !fly_together(simulation, alike)? {
                return Ok(None);
            }
        }
        let rest = Simulation::new(&simulation.rule, rest, simulation.is_odd(), simulation.spare_memory()?)?;
        Ok(Some((Self { ships: old.iter().map(Ship::trajectory).collect(), source }, rest)))
    }

    /// Whether the ships keep clear of a gun, a puffer or a rake that the rest has been found to be, and of all its output.
    pub fn keeps_clear_of(&self, growth: &Growth) -> bool {
        let source = Cycle { period: growth.period, dx: growth.dx, dy: growth.dy }.velocity();
        let made = growth.streams.iter().filter_map(|tally| tally.identity.as_ref());
        let velocities = made.map(|made| Cycle { period: made.period, dx: made.dx, dy: made.dy }.velocity());
        velocities.chain([source]).all(|velocity| {
            let fired = Trajectory { bounds: self.source.grown(NEAR / 2), velocity };
            self.ships.iter().all(|ship| ship.velocity == velocity || !ship.will_meet_stream(&fired, source))
        })
    }
}
