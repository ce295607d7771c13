//! The tile engine, with escaped spaceships kept apart so that they need no stepping.
//!
//! A glider keeps a tile or more awake for ever, and most of the work in an old methuselah is for its gliders. So a
//! small spaceship that is clear of everything else is *extracted*: it is taken off the tiles, and its cells are
//! computed from its period and velocity only when they are asked for.
//!
//! ```text
//!   +-------------+
//!   |  the tiles' |<---- lead ---->[ship] ->
//!   |  cells      |
//!   +-------------+            [ship] ->
//! ```
//!
//! **This is exact.** A ship is extracted only if its trajectory never meets that of another extracted ship. And
//! nothing spreads faster than one cell a generation, so a ship that is not coming back is safe from the tiles' cells
//! for as many generations as it has cells of *lead* over them. The leads are measured again before those generations
//! have passed, and a ship with little lead left is *restored* to the tiles.

#[cfg(test)]
mod tests;

use crate::cells::{Bitmap, Cell, Cells, Coord, Key, Plane, Rect, block};
use crate::engines::tiles::{TILES, Tiles};
use crate::engines::{Engine, Stepper, StepperKind, copy};
use crate::periodicity::{ShipFinder, ShipLimits, SmallShip, Trajectory};
use crate::rule::Rule;
use num_bigint::BigUint;

pub const TILES_WITH_ESCAPED_SHIPS: StepperKind = StepperKind {
    supports: |rule| rule.states() == 2 && rule.nearest_neighbour().is_some() && rule.suits_hashlife(),
    start: |rule, odd| Box::new(TilesWithEscapedShips::new(rule, odd)),
    capacity: TILES.capacity,
};

/// A ship with a lead of fewer generations than this is restored to the tiles.
const LEAST_LEAD: u64 = 24;
/// The work, for each tile, of measuring how far the ships are ahead of the tiles' cells, in rough nanoseconds. A short
/// lead must be measured again soon, so a ship is restored to the tiles if stepping would by then have done less than
/// [`WORK_RATIO`] times the work of measuring.
const MEASURING_WORK: u64 = 4;
/// These limits affect only speed: a ship that is not recognised stays on the tiles.
const SHIP_LIMITS: ShipLimits = ShipLimits { cluster_distance: 3, most_cells: 100, longest_period: 32 };
/// The most ships that are extracted. It is limited because each new ship is compared with all the others.
const MOST_SHIPS: usize = 512;

/// The work of a search for ships, for each tile, in rough nanoseconds.
const TILE_WORK: u64 = 60;
/// The work of a search for ships, for each cluster that it tries, in rough nanoseconds.
const CLUSTER_WORK: u64 = 6000;
/// Between two searches, or two measurements of the leads, stepping does this many times their work.
const WORK_RATIO: u64 = 32;

#[derive(Clone)]
pub struct TilesWithEscapedShips {
    tiles: Tiles,
    ships: Vec<SmallShip>,
    rule: Rule,
    /// The number of generations that have been stepped.
    now: u64,
    /// The generation at which the leads must be measured again.
    safe_until: u64,
    /// The work that stepping must do before the next search for ships.
    work_until_search: u64,
    last_step_work: u64,
}

/// For how many generations a ship is safe from whatever starts within `rect`. This is its widest gap from `rect` in
/// a direction in which it is not coming back, less the distance at which cells interact. It is 0 without such a gap.
fn lead(ship: &Trajectory, rect: &Rect) -> Coord {
    let (at, [x, y]) = (ship.bounds, ship.velocity);
    let gaps = [at.left - rect.right, at.top - rect.bottom, rect.left - at.right, rect.top - at.bottom];
    let speeds = [x, y, -x, -y];
    (0..4).filter(|&side| speeds[side] >= 0.0).fold(0, |lead, side| lead.max(gaps[side] - Trajectory::REACH - 1))
}

fn index_of_greatest(numbers: &[i32]) -> Option<usize> {
    let mut greatest = *numbers.first()?;
    for &number in numbers {
        greatest = greatest.max(number);
    }
    numbers.iter().position(|&number| number == greatest)
}

impl TilesWithEscapedShips {
    fn new(rule: &Rule, odd: bool) -> Self {
        let (tiles, work_until_search) = (Tiles::new(rule, odd), WORK_RATIO * CLUSTER_WORK);
        Self {
            tiles,
            ships: Vec::new(),
            rule: rule.clone(),
            now: 0,
            safe_until: u64::MAX,
            work_until_search,
            last_step_work: 1,
        }
    }

    /// Extracts ships from each of the four sides in turn, working inwards until a cluster cannot be extracted.
    #[cold]
    fn extract_ships(&mut self) {
        let (mut keys, mut tried) = (Vec::new(), 0);
        // Blocks near the limit on coordinates are left out, so that no number of steps can take an extracted ship past
        // it.
        self.tiles.for_each_block(&Rect::WORLD.grown(-1 << 65), &mut |key, _| keys.push(key));
        let Some(mut finder) = ShipFinder::new(&self.rule, SHIP_LIMITS) else { return };
        for [x, y] in [[1, 0], [0, 1], [-1, 0], [0, -1]] {
            // These numbers only decide the order in which blocks are tried, so it does no harm if they overflow.
            let mut outwards: Vec<i32> =
                keys.iter().map(|key| (key.x as i32).wrapping_mul(x) ^ (key.y as i32).wrapping_mul(y)).collect();
            while let Some(at) = index_of_greatest(&outwards) {
                let Some(cluster) = self.cluster_in(keys[at], &finder) else {
                    keys.swap_remove(at);
                    outwards.swap_remove(at);
                    continue;
                };
                tried += 1;
                match finder.recognise(&cluster, self.now).filter(|ship| self.meets_no_ship(ship)) {
                    Some(ship) if self.ships.len() < MOST_SHIPS => self.ships.push(ship),
                    _ => break,
                }
                self.toggle(&Bitmap::from_cells(1, cluster));
            }
        }
        self.work_until_search = WORK_RATIO * (TILE_WORK * self.tiles.count() as u64 + CLUSTER_WORK * tried);
        self.measure_leads();
    }

    fn meets_no_ship(&self, ship: &SmallShip) -> bool {
        let trajectory = ship.trajectory(self.now);
        !self.ships.iter().any(|other| other.trajectory(self.now).will_meet(&trajectory))
    }

    /// A copy of the cluster around the first cell of a block, or `None` if the block is empty.
    fn cluster_in(&self, key: Key, finder: &ShipFinder) -> Option<Vec<(Cell, u8)>> {
        let cells_in = |rect: &Rect| copy(&self.tiles, rect, 1, usize::MAX);
        let first = cells_in(&key.rect())?.cells().next()?.0;
        // A cluster that reaches the edge of this window is too wide to be recognised.
        let window = Rect::of(first).grown(SmallShip::WIDEST + SHIP_LIMITS.cluster_distance);
        Some(finder.take_cluster(&mut cells_in(&window)?, first))
    }

    /// Inverts these cells on the tiles, which either takes a ship off them or puts it back.
    fn toggle(&mut self, cells: &Bitmap) {
        for (key, block) in cells.blocks() {
            self.tiles.edit(key, &mut |target| target[0] = target[0] ^ block[0]);
        }
    }

    /// Restores the ships whose leads are short, and notes for how long the others are safe.
    #[cold]
    fn measure_leads(&mut self) {
        self.safe_until = u64::MAX;
        let Some(mut bounds) = (!self.ships.is_empty()).then(|| self.tiles.bounds()).flatten() else { return };
        let least = LEAST_LEAD.max(WORK_RATIO * MEASURING_WORK * self.tiles.count() as u64 / self.last_step_work);
        let (mut restored, mut shortest_lead, mut at) = (Bitmap::new(1), Coord::from(u32::MAX), 0);
        while let Some(ship) = self.ships.get(at) {
            shortest_lead = shortest_lead.min(lead(&ship.trajectory(self.now), &bounds));
            at += 1;
            if shortest_lead < least.into() {
                // The restored ship enlarges the tiles' bounds, so every lead is measured again.
                ship.draw(self.now, &mut restored);
                bounds = bounds.union(self.ships.swap_remove(at - 1).trajectory(self.now).bounds);
                (shortest_lead, at) = (u32::MAX.into(), 0);
            }
        }
        self.toggle(&restored);
        self.safe_until = self.now + shortest_lead as u64;
    }

    /// The cells of the extracted ships that may overlap `rect`.
    fn ship_cells(&self, rect: &Rect) -> Bitmap {
        let mut cells = Bitmap::new(1);
        for ship in self.ships.iter().filter(|ship| ship.trajectory(self.now).bounds.intersection(rect).is_some()) {
            ship.draw(self.now, &mut cells);
        }
        cells
    }

    /// Puts every ship back on the tiles. This comes before an edit, which may touch a ship or put cells in its way.
    fn restore_all_ships(&mut self) {
        if !self.ships.is_empty() {
            self.toggle(&self.ship_cells(&Rect::WORLD));
            self.ships.clear();
        }
    }

    #[inline(always)]
    fn before_step(&mut self) {
        if self.work_until_search == 0 {
            self.extract_ships();
        } else if self.now >= self.safe_until {
            self.measure_leads();
        }
    }

    #[inline(always)]
    fn after_step(&mut self, work: u64) -> u64 {
        (self.now, self.work_until_search, self.last_step_work) =
            (self.now + 1, self.work_until_search.saturating_sub(work), work);
        work
    }
}

impl Engine for TilesWithEscapedShips {
    fn for_each_block(&self, rect: &Rect, visit: &mut dyn FnMut(Key, &[Plane])) {
        let mut ships = self.ship_cells(rect);
        if ships.block_count() == 0 {
            return self.tiles.for_each_block(rect, visit);
        }
        self.tiles.for_each_block(rect, &mut |key, block| match ships.block(key).map(|ship| ship[0]) {
            Some(ship) => ships.block_mut(key)[0] = ship | block[0],
            None => visit(key, block),
        });
        for (key, block) in ships.blocks() {
            block::visit_masked(block, Plane::covering(key, rect), |block| visit(key, block));
        }
    }

    fn count_blocks(&self, rect: &Rect, most: usize) -> Option<usize> {
        Some((self.tiles.count_blocks(rect, most)? + 4 * self.ships.len()).min(rect.key_count()))
    }

    fn can_edit(&mut self, keys: &[Key], memory: usize) -> bool {
        self.restore_all_ships();
        self.tiles.can_edit(keys, memory)
    }

    fn edit(&mut self, key: Key, change: &mut dyn FnMut(&mut [Plane])) {
        self.restore_all_ships();
        self.tiles.edit(key, change);
    }

    fn load(&mut self, cells: &Cells, memory: usize) -> bool {
        self.tiles.load(cells, memory)
    }

    fn snapshot(&self) -> Cells {
        let mut cells = self.tiles.cells();
        self.ships.iter().for_each(|ship| ship.draw(self.now, &mut cells));
        Cells::Blocks(cells)
    }

    fn population(&self) -> BigUint {
        self.tiles.population() + self.ships.iter().map(|ship| ship.population(self.now)).sum::<u64>()
    }

    fn bounds(&self) -> Option<Rect> {
        self.ships.iter().map(|ship| ship.bounds(self.now)).chain(self.tiles.bounds()).reduce(Rect::union)
    }
}

impl Stepper for TilesWithEscapedShips {
    fn step(&mut self) -> u64 {
        self.before_step();
        let work = self.tiles.step();
        self.after_step(work)
    }

    fn step_within_world(&mut self) -> Option<u64> {
        self.before_step();
        let work = self.tiles.step_within_world()?;
        Some(self.after_step(work))
    }

    fn skip_if_asleep(&mut self, odd: bool) -> bool {
        self.ships.is_empty() && self.tiles.skip_if_asleep(odd)
    }

    fn was_just_edited(&self) -> bool {
        self.tiles.was_just_edited()
    }

    fn bytes(&self) -> usize {
        self.tiles.bytes().saturating_add(self.ships.len() * SmallShip::bytes(SHIP_LIMITS.longest_period))
    }

    fn sweep(&mut self) {
        self.tiles.sweep();
    }

    fn duplicate(&self) -> Box<dyn Stepper> {
        Box::new(self.clone())
    }
}
