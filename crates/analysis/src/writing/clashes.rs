//! Finding the timings at which the collisions for two dots would disturb each other.
//!
//! Two unfinished collisions must never both touch one cell. A finished beehive may share a dead neighbour with another
//! dot's cells, so long as no birth is caused or prevented there. Three dots could still cause a birth with one cell
//! each, but two of them would have to be beehives, and no collision passes a cell that lies between two beehives.

use super::collision::{Collision, FINISHED, GLIDER_PERIOD, Point, moved, step};
use rustc_hash::FxHashMap;
use std::ops::RangeInclusive;

/// Dots whose diagonals are this many apart are clear of each other's lanes along them.
pub const CLEAR_DIAGONALS: i32 = 4;
/// If two turns differ by this many generations, one dot's gliders can meet nothing of the other but its beehive.
const LONGEST_DELAY: i32 = 40;
/// Cells that are more than this far apart have no neighbour in common.
const REACH: i32 = 2;

/// A glider, or a collision, in one generation.
struct Group {
    cells: Vec<Point>,
    /// The top left and the bottom right corner of the cells' bounds.
    corners: [Point; 2],
}

impl Group {
    fn new(cells: Vec<Point>) -> Self {
        let corner = |pick: fn(i32, i32) -> i32| {
            cells.iter().fold(cells[0], |corner, cell| [0, 1].map(|axis| pick(corner[axis], cell[axis])))
        };
        Self { corners: [corner(i32::min), corner(i32::max)], cells }
    }

    #[inline(always)]
    fn may_reach(&self, other: &Self, offset: Point) -> bool {
        let ([low, high], [other_low, other_high]) = (&self.corners, &other.corners);
        let overlaps = |axis: usize| {
            other_low[axis] + offset[axis] <= high[axis] + REACH && low[axis] <= other_high[axis] + offset[axis] + REACH
        };
        overlaps(0) && overlaps(1)
    }
}

/// The distance between the nearest cells of two groups, in king's moves.
fn distance(some: &[Point], others: &[Point]) -> i32 {
    let distances = some.iter().flat_map(|a| others.iter().map(|b| (a[0] - b[0]).abs().max((a[1] - b[1]).abs())));
    distances.min().unwrap_or(i32::MAX)
}

/// Whether two groups of cells step differently together than apart.
fn interact(some: &[Point], others: &[Point]) -> bool {
    let mut apart = [step(some), step(others)].concat();
    apart.sort_unstable();
    apart != step(&[some, others].concat())
}

/// The timings that are ruled out for each pair of dots at one pitch. Each is worked out when it is first asked for.
pub struct Clashes {
    pitch: i32,
    /// The collision at each age up to [`FINISHED`], from an age at which no lanes in `known` have yet crossed.
    history: Vec<Vec<Group>>,
    known: FxHashMap<Point, Vec<RangeInclusive<i32>>>,
}

impl Clashes {
    pub fn new(collision: &Collision, pitch: i32) -> Self {
        let flight = GLIDER_PERIOD * pitch * (CLEAR_DIAGONALS + 1) + 2 * LONGEST_DELAY;
        let groups = |age| collision.groups_at(age).into_iter().map(Group::new).collect();
        Self { pitch, history: (-flight..=FINISHED).map(groups).collect(), known: FxHashMap::default() }
    }

    /// The generations by which a dot's turn must not follow that of another, if it is `columns` further out than the
    /// other and `rows` below it. The first range starts at `i32::MIN` if its beehive would be in the other's way.
    pub fn delays(&mut self, [columns, rows]: Point) -> &[RangeInclusive<i32>] {
        // Once a dot is clear of one of the other's lanes, moving it further along its second lane changes only where
        // the two meet, and not how. Each such move crosses two diagonals.
        let [rising, falling] = [columns + rows, columns - rows]
            .map(|diagonals| diagonals.signum() * diagonals.abs().min(CLEAR_DIAGONALS + (diagonals & 1)));
        let nearest_alike = [(rising + falling) / 2, (rising - falling) / 2];
        if !self.known.contains_key(&nearest_alike) {
            self.known.insert(nearest_alike, self.find_delays(nearest_alike.map(|dots| dots * self.pitch)));
        }
        &self.known[&nearest_alike]
    }

    fn find_delays(&self, offset: Point) -> Vec<RangeInclusive<i32>> {
        let clashes = |delay: &i32| self.clash(offset, delay - GLIDER_PERIOD * offset[0]);
        let delays: Vec<_> = (-LONGEST_DELAY..=LONGEST_DELAY).filter(clashes).collect();
        let range = |run: &[i32]| (if run[0] == -LONGEST_DELAY { i32::MIN } else { run[0] })..=run[run.len() - 1];
        delays.chunk_by(|a, b| a + 1 == *b).map(range).collect()
    }

    /// Whether a collision disturbs another that is `offset` cells from it and `lag` generations after it.
    fn clash(&self, offset: Point, lag: i32) -> bool {
        let end = self.history.len() as i32 - 1;
        (lag.max(0)..=end + lag.max(0)).any(|now| {
            let [first, second] = [now.min(end), (now - lag).min(end)];
            let pairs = self.history[first as usize]
                .iter()
                .flat_map(|a| self.history[second as usize].iter().map(move |b| (a, b)));
            pairs.filter(|(a, b)| a.may_reach(b, offset)).any(|(a, b)| {
                let others = moved(&b.cells, offset);
                match distance(&a.cells, &others) {
                    REACH if first == end || second == end => interact(&a.cells, &others),
                    distance => distance <= REACH,
                }
            })
        })
    }
}
