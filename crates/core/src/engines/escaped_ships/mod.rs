//! Tiles, less the spaceships that have got away.
//!
//! A glider keeps a tile or more awake for ever, and most of an old methuselah's work is its gliders. So a small
//! spaceship that is clear of all else is *launched*: taken off the tiles, and drawn from its period and speed
//! only when someone looks.
//!
//! ```text
//!   +-------------+
//!   |  the tiles' |<---- lead ---->[ship] ->
//!   |  cells      |
//!   +-------------+            [ship] ->
//! ```
//!
//! **This is exact.** No two launched ships ever meet, which their courses show. And nothing spreads faster than a
//! cell a generation, so a ship that is not coming back is safe from the tiles' cells for as many generations as it has
//! cells of lead. Before those are up the leads are measured again, and a ship with little left *lands* on the tiles.

mod ship;
#[cfg(test)]
mod tests;

use crate::cells::{Bitmap, Cells, Coord, Key, Plane, Rect, block};
use crate::engines::kernel::Compiled;
use crate::engines::tiles::{TILES, Tiles};
use crate::engines::{Engine, Stepper, StepperKind, copy};
use crate::rule::Rule;
use num_bigint::BigUint;
use ship::{Ship, WIDEST};

pub const TILES_WITH_ESCAPED_SHIPS: StepperKind = StepperKind {
    supports: |rule| rule.states() == 2 && rule.nearest_neighbour().is_some() && rule.suits_hashlife(),
    start: |rule, odd| Box::new(TilesWithEscapedShips::new(rule, odd)),
    capacity: TILES.capacity,
};

/// Ships land unless they are safe for so many generations, and for long enough to pay for measuring every tile.
const LEAST_SAFETY: u64 = 24;
const MEASURING_WORK: u64 = 4;
/// Cells within this distance are taken for one object. A wrong guess only makes for no ship.
const NEAR: Coord = 3;
/// Each new ship is held against all the others.
const MOST_SHIPS: usize = 512;

/// The work of a search for ships, for each tile and for each object that it tries, and how many times all of that must
/// be done in steps before the next.
const TILE_WORK: u64 = 60;
const OBJECT_WORK: u64 = 6000;
const PATIENCE: u64 = 32;

#[derive(Clone)]
pub struct TilesWithEscapedShips {
    tiles: Tiles,
    ships: Vec<Ship>,
    rule: Rule,
    /// The generations that it has stepped.
    now: u64,
    /// The first generation from which a step may not be safe.
    safe_until: u64,
    /// The work that is still to be done before the next search.
    wait: u64,
    /// The work of the last step.
    pace: u64,
}

fn greatest(numbers: &[i32]) -> Option<usize> {
    let mut greatest = *numbers.first()?;
    for &number in numbers {
        greatest = greatest.max(number);
    }
    numbers.iter().position(|&number| number == greatest)
}

impl TilesWithEscapedShips {
    fn new(rule: &Rule, odd: bool) -> Self {
        let (tiles, wait) = (Tiles::new(rule, odd), PATIENCE * OBJECT_WORK);
        Self { tiles, ships: Vec::new(), rule: rule.clone(), now: 0, safe_until: u64::MAX, wait, pace: 1 }
    }

    /// Launches the outermost objects on each side, up to the first that cannot be.
    #[cold]
    fn search(&mut self) {
        let (mut keys, mut tried) = (Vec::new(), 0);
        // From here no number of steps takes a ship to the limit on coordinates.
        self.tiles.for_each_block(&Rect::WORLD.grown(-1 << 65), &mut |key, _| keys.push(key));
        let Some(mut kernel) = self.rule.nearest_neighbour().map(|nearest| Compiled::new(&nearest.table(false))) else {
            return;
        };
        for [x, y] in [[1, 0], [0, 1], [-1, 0], [0, -1]] {
            // Only the order of trying hangs on this, so it need not be right for vast distances.
            let mut outwards: Vec<i32> =
                keys.iter().map(|key| (key.x as i32).wrapping_mul(x) ^ (key.y as i32).wrapping_mul(y)).collect();
            while let Some(at) = greatest(&outwards) {
                let Some(cells) = self.object_in(keys[at]) else {
                    keys.swap_remove(at);
                    outwards.swap_remove(at);
                    continue;
                };
                tried += 1;
                let is_clear = |ship: &Ship| self.ships.iter().all(|other| other.never_meets(ship, self.now));
                match Ship::recognise(&cells, &mut kernel, self.now).filter(is_clear) {
                    Some(ship) if self.ships.len() < MOST_SHIPS => self.ships.push(ship),
                    _ => break,
                }
                self.flip(&cells);
            }
        }
        self.wait = PATIENCE * (TILE_WORK * self.tiles.count() as u64 + OBJECT_WORK * tried);
        self.measure_leads();
    }

    /// A cell of a block with those near it, and so on, until they are all or too many for a ship.
    fn object_in(&self, key: Key) -> Option<Bitmap> {
        let cells_in = |rect: &Rect| copy(&self.tiles, rect, 1, usize::MAX);
        let mut bounds = Rect::of(cells_in(&key.rect())?.cells().next()?.0);
        loop {
            let cells = cells_in(&bounds.grown(NEAR))?;
            let before = std::mem::replace(&mut bounds, cells.bounds()?);
            if bounds == before || bounds.width().max(bounds.height()) > WIDEST {
                return Some(cells);
            }
        }
    }

    /// Takes cells off the tiles, or puts them on.
    fn flip(&mut self, cells: &Bitmap) {
        for (key, block) in cells.blocks() {
            self.tiles.edit(key, &mut |target| target[0] = target[0] ^ block[0]);
        }
    }

    /// Lands the ships that are not safe for long, and notes for how long the others are.
    #[cold]
    fn measure_leads(&mut self) {
        self.safe_until = u64::MAX;
        let Some(mut bounds) = (!self.ships.is_empty()).then(|| self.tiles.bounds()).flatten() else { return };
        let least = LEAST_SAFETY.max(PATIENCE * MEASURING_WORK * self.tiles.count() as u64 / self.pace);
        let (mut landed, mut safety, mut at) = (Bitmap::new(1), Coord::from(u32::MAX), 0);
        while let Some(ship) = self.ships.get(at) {
            safety = safety.min(ship.safety(&bounds, self.now));
            at += 1;
            if safety < least.into() {
                // It is now among the tiles' cells, and those that were ahead of it have less of a lead.
                ship.draw(self.now, &mut landed);
                bounds = bounds.union(self.ships.swap_remove(at - 1).berth(self.now));
                (safety, at) = (u32::MAX.into(), 0);
            }
        }
        self.flip(&landed);
        self.safe_until = self.now + safety as u64;
    }

    /// The ships that may have cells in `rect`.
    fn drawn(&self, rect: &Rect) -> Bitmap {
        let mut cells = Bitmap::new(1);
        for ship in self.ships.iter().filter(|ship| ship.berth(self.now).intersection(rect).is_some()) {
            ship.draw(self.now, &mut cells);
        }
        cells
    }

    /// An edit may be anywhere.
    fn land_all(&mut self) {
        if !self.ships.is_empty() {
            self.flip(&self.drawn(&Rect::WORLD));
            self.ships.clear();
        }
    }

    #[inline(always)]
    fn prepare(&mut self) {
        if self.wait == 0 {
            self.search();
        } else if self.now >= self.safe_until {
            self.measure_leads();
        }
    }

    #[inline(always)]
    fn count(&mut self, work: u64) -> u64 {
        (self.now, self.wait, self.pace) = (self.now + 1, self.wait.saturating_sub(work), work);
        work
    }
}

impl Engine for TilesWithEscapedShips {
    fn for_each_block(&self, rect: &Rect, visit: &mut dyn FnMut(Key, &[Plane])) {
        let mut ships = self.drawn(rect);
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
        self.land_all();
        self.tiles.can_edit(keys, memory)
    }

    fn edit(&mut self, key: Key, change: &mut dyn FnMut(&mut [Plane])) {
        self.land_all();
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
        self.prepare();
        let work = self.tiles.step();
        self.count(work)
    }

    fn step_within_world(&mut self) -> Option<u64> {
        self.prepare();
        let work = self.tiles.step_within_world()?;
        Some(self.count(work))
    }

    fn skip_if_asleep(&mut self, odd: bool) -> bool {
        self.ships.is_empty() && self.tiles.skip_if_asleep(odd)
    }

    fn was_just_edited(&self) -> bool {
        self.tiles.was_just_edited()
    }

    fn bytes(&self) -> usize {
        self.tiles.bytes().saturating_add(self.ships.len() * Ship::MOST_BYTES)
    }

    fn sweep(&mut self) {
        self.tiles.sweep();
    }

    fn duplicate(&self) -> Box<dyn Stepper> {
        Box::new(self.clone())
    }
}
