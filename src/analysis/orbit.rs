//! Following a pattern a generation at a time, to see whether it comes back.

use crate::cells::{Bitmap, Cell, Rect, Symmetry, block, sort_cells};
use crate::formats::apgcode;
use crate::rule::{Rule, Table};
use crate::tiles::Tiles;
use std::hash::{Hash, Hasher};

/// No apgcode is given to a pattern with a longer side, or with more cells over all its phases.
const LONGEST_CODED: i128 = 10_000;
const MOST_CODED: u64 = 500_000;

/// Cells and their states, in reading order.
pub type Shape = Vec<(Cell, u8)>;

/// Sorts cells and moves their bounds to the origin. Returns where the bounds started.
pub fn normalise(shape: &mut Shape) -> Cell {
    sort_cells(shape);
    let corner =
        Cell::new(shape.iter().map(|(cell, _)| cell.x).min().unwrap_or(0), shape.first().map_or(0, |(cell, _)| cell.y));
    shape.iter_mut().for_each(|(cell, _)| *cell = cell.moved(-corner.x, -corner.y));
    corner
}

/// A pattern returns after `period` generations, this far from where it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle {
    pub period: u32,
    pub dx: i32,
    pub dy: i32,
}

pub struct Orbit {
    pub rule: Rule,
    pub tiles: Tiles,
    pub generation: u32,
    pub population: u64,
    pub work: u64,
    start: Bitmap,
    start_population: u64,
    start_bounds: Option<Rect>,
    odd: bool,
}

impl Orbit {
    pub fn new(rule: &Rule, start: Bitmap, odd: bool) -> Self {
        let tiles = Tiles::new(rule, &start, odd);
        let (population, start_bounds) = (tiles.population(), start.bounds());
        Self {
            rule: rule.clone(),
            tiles,
            generation: 0,
            population,
            work: 0,
            start,
            start_population: population,
            start_bounds,
            odd,
        }
    }

    pub fn is_odd(&self) -> bool {
        self.odd != (self.generation % 2 == 1)
    }

    /// A new orbit from where this one is.
    pub fn fork(&self) -> Self {
        Self::new(&self.rule, self.tiles.to_bitmap(), self.is_odd())
    }

    /// Advances a generation, and tells if the cells are those it started with.
    pub fn step(&mut self) -> Option<Cycle> {
        self.work += self.tiles.step() + 30 * self.tiles.count() as u64;
        self.generation += 1;
        self.population = self.tiles.population();
        if self.population != self.start_population || self.rule.alternates() && self.generation % 2 == 1 {
            return None;
        }
        self.work += 100 * self.tiles.count() as u64;
        let cells = self.tiles.to_bitmap();
        let (now, then) = (cells.bounds()?, self.start_bounds?);
        let (dx, dy) = (now.left - then.left, now.top - then.top);
        // Nothing outruns light. What seems to has gone round a bounded board.
        if (now.width(), now.height()) != (then.width(), then.height())
            || dx.abs().max(dy.abs()) > self.generation.into()
        {
            return None;
        }
        // The populations are equal, so it is enough that every old block is matched.
        let expected = self.start.moved(Cell::new(dx, dy));
        let same = expected.blocks().all(|(key, block)| cells.block(key) == Some(block));
        same.then_some(Cycle { period: self.generation, dx: dx as i32, dy: dy as i32 })
    }

    /// Steps until it comes back, for up to `generations` and `work`.
    pub fn find_cycle(&mut self, generations: u32, work: u64) -> Option<Cycle> {
        while self.generation < generations && self.work < work && self.population > 0 {
            if let Some(cycle) = self.step() {
                return Some(cycle);
            }
        }
        None
    }

    /// A hash of the cells where they are, which does not depend on the order of the tiles.
    pub fn fingerprint(&self) -> u64 {
        let mut sum = u64::from(self.rule.alternates() && self.is_odd());
        self.tiles.for_each_block(&Rect::WORLD, &mut |key, block| {
            let mut hasher = rustc_hash::FxHasher::default();
            key.hash(&mut hasher);
            block.iter().for_each(|plane| hasher.write(wide::bytemuck::cast_slice(&plane.0)));
            sum = sum.wrapping_add(hasher.finish());
        });
        sum
    }

    /// The shortest spelling over all phases and orientations, ties going to the first in string
    /// order. Under a Generations rule it has a body for each plane, and is no standard apgcode.
    pub fn code(&mut self, cycle: Cycle) -> Option<String> {
        let bounds = self.start_bounds?;
        if bounds.width().max(bounds.height()) > LONGEST_CODED || self.population * u64::from(cycle.period) > MOST_CODED
        {
            return None;
        }
        let tables = [self.rule.table(false), self.rule.table(true)];
        let symmetries: Vec<_> =
            Symmetry::all().filter(|&symmetry| tables.iter().all(|table| respects(table, symmetry))).collect();
        let mut best: Option<String> = None;
        for _ in 0..cycle.period {
            let cells = self.tiles.to_bitmap();
            for symmetry in symmetries.iter().filter(|_| !(self.rule.alternates() && self.is_odd())) {
                let mut shape: Shape = cells.cells().map(|(cell, state)| (symmetry.apply(cell), state)).collect();
                normalise(&mut shape);
                let layer = |plane| {
                    apgcode::encode(
                        shape.iter().filter(|&&(_, state)| block::code(state) >> plane & 1 == 1).map(|&(cell, _)| cell),
                    )
                };
                let body = (0..cells.depth()).fold(String::new(), |body, plane| body + "_" + &layer(plane));
                best = best.filter(|best| (best.len(), best) < (body.len(), &body)).or(Some(body));
            }
            self.tiles.step();
            self.generation += 1;
        }
        Some(match cycle {
            Cycle { period: 1, dx: 0, dy: 0 } => format!("xs{}{}", self.population, best?),
            Cycle { period, dx: 0, dy: 0 } => format!("xp{period}{}", best?),
            Cycle { period, .. } => format!("xq{period}{}", best?),
        })
    }
}

/// Whether a pattern that is turned this way evolves the same way. Not all do under a hexagonal or MAP rule.
fn respects(table: &Table, symmetry: Symmetry) -> bool {
    let places: [i128; 9] = std::array::from_fn(|bit| {
        let Cell { x, y } = symmetry.apply(Cell::new(bit as i128 % 3 - 1, bit as i128 / 3 - 1));
        3 * y + x + 4
    });
    (0..512).all(|square| {
        table.get(square)
            == table.get((0..9).fold(0, |turned, bit| turned | (square >> bit & 1) << places[bit] as usize))
    })
}
