//! The lanes that spaceships fly along, for showing beside a stamp.

use super::solo_run::{INTERVAL, SoloRun};
use crate::ships::ShipSorter;
use lifeboard_core::cells::Cell;

/// Ships are looked for in one snapshot out of this many. The common ones are then always in the same phase.
const STRIDE: usize = 4;
/// Ships whose middles pass within this many cells of each other are in one lane.
const LANE_WIDTH: f64 = 2.0;
const MOST_LANES: usize = 24;
/// Snapshots with more cells than this are not searched.
const MOST_CELLS: u64 = 2000;

/// A stretch of a straight path. Its ends are in cells to the right of and below the middle of `origin`.
#[derive(Clone, Debug, PartialEq)]
pub struct Lane {
    pub origin: Cell,
    pub ends: [[f64; 2]; 2],
    /// The way in which its ships fly, as a vector of length 1.
    direction: [f64; 2],
}

impl Lane {
    /// How far along the lane, and how far to the side of it, a point of another lane is.
    fn place_of(&self, other: &Self, end: usize) -> [f64; 2] {
        let x = (other.origin.x - self.origin.x) as f64 + other.ends[end][0] - self.ends[0][0];
        let y = (other.origin.y - self.origin.y) as f64 + other.ends[end][1] - self.ends[0][1];
        [x * self.direction[0] + y * self.direction[1], y * self.direction[0] - x * self.direction[1]]
    }

    pub fn is_in_line_with(&self, other: &Self) -> bool {
        self.direction == other.direction && self.place_of(other, 0)[1].abs() < LANE_WIDTH
    }

    fn extend_over(&mut self, other: &Self) {
        let (first, last) =
            (self.place_of(other, 0)[0].min(0.0), self.place_of(other, 1)[0].max(self.place_of(self, 1)[0]));
        self.ends = [first, last].map(|along| [0, 1].map(|axis| self.ends[0][axis] + along * self.direction[axis]));
    }
}

/// The lanes of the ships in a solo run. `odd` says that it starts at an odd generation.
pub(super) fn lanes_of(solo_run: &SoloRun, sorter: &mut ShipSorter, odd: bool) -> Vec<Lane> {
    let mut lanes: Vec<Lane> = Vec::new();
    for snapshot in solo_run.snapshots.iter().step_by(STRIDE).filter(|snapshot| snapshot.population() <= MOST_CELLS) {
        for ship in sorter.split(snapshot, odd).0 {
            let ([dx, dy], time) = (ship.cycle.velocity(), f64::from(INTERVAL) * STRIDE as f64);
            let [x, y] = [ship.bounds.width(), ship.bounds.height()].map(|side| (side - 1) as f64 / 2.0);
            let (ends, direction) =
                ([[x, y], [x + dx * time, y + dy * time]], [dx, dy].map(|part| part / dx.hypot(dy)));
            let lane = Lane { origin: ship.bounds.origin(), ends, direction };
            match lanes.iter().position(|known| known.is_in_line_with(&lane)) {
                Some(at) => lanes[at].extend_over(&lane),
                None if lanes.len() < MOST_LANES => lanes.push(lane),
                None => {}
            }
        }
    }
    lanes
}
