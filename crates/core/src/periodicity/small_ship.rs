//! Finding small spaceships among other cells.
//!
//! A cluster of nearby cells is taken out of the pattern and run alone, inside one 32x32 block. If it comes back
//! somewhere else it is a spaceship, and its cells at any later generation are then known without stepping it.

use super::{Cycle, Trajectory};
use crate::cells::{Bitmap, Cell, Coord, Key, Plane, Rect, block, span};
use crate::engines::kernel::{Compiled, Kernel};
use crate::rule::Rule;

/// Which spaceships a [`ShipFinder`] looks for. Wider limits find more kinds of ship, and take more work.
#[derive(Clone, Copy)]
pub struct ShipLimits {
    /// Two cells are in one cluster if they are at most this many columns and rows apart.
    pub cluster_distance: Coord,
    pub most_cells: usize,
    pub longest_period: usize,
}

/// Separates clusters of cells from a pattern, and tells which of them are spaceships.
pub struct ShipFinder {
    limits: ShipLimits,
    /// The kernel for even generations and, if the rule alternates, the one for odd generations.
    kernels: Vec<Compiled>,
    states: u16,
}

impl ShipFinder {
    /// Returns `None` unless the rule depends on the nearest neighbours alone and has no marks. The board's edges
    /// are ignored.
    pub fn new(rule: &Rule, limits: ShipLimits) -> Option<Self> {
        let nearest = rule.nearest_neighbour().filter(|_| !rule.has_marks())?;
        let mut kernels = vec![Compiled::new(&nearest.table(false))];
        if rule.alternates() {
            kernels.push(Compiled::new(&nearest.table(true)));
        }
        Some(Self { limits, kernels, states: rule.states() })
    }

    /// Removes from `cells` the cluster that contains `first`, and returns its cells with their states. It stops
    /// early, with a part of the cluster, once that has too many cells to be a ship.
    pub fn take_cluster(&self, cells: &mut Bitmap, first: Cell) -> Vec<(Cell, u8)> {
        let mut cluster = Vec::new();
        take_cells(cells, &Rect::of(first), &mut cluster);
        let mut visited = 0;
        while visited < cluster.len() && cluster.len() <= self.limits.most_cells {
            take_cells(cells, &Rect::of(cluster[visited].0).grown(self.limits.cluster_distance), &mut cluster);
            visited += 1;
        }
        cluster
    }

    /// Runs a cluster alone from generation `now`. Returns `None` unless it is a spaceship within the limits.
    pub fn recognise(&mut self, cluster: &[(Cell, u8)], now: u64) -> Option<SmallShip> {
        if cluster.len() > self.limits.most_cells {
            return None;
        }
        let mut phases = vec![Phase::of_cells(cluster, block::depth(self.states))?];
        while phases.len() <= self.limits.longest_period {
            let period = phases.len();
            let next = self.step(&phases[period - 1], now + period as u64 - 1)?;
            // Under a rule that alternates, a pattern is only back after an even number of generations.
            if next.block == phases[0].block && period.is_multiple_of(self.kernels.len()) {
                let start = phases[0].bounds;
                let (dx, dy) = ((next.bounds.left - start.left) as i32, (next.bounds.top - start.top) as i32);
                let cycle = Cycle { period: period as u32, dx, dy };
                let envelope = phases.iter().fold(start, |all, phase| all.union(phase.bounds));
                return cycle.moves().then_some(SmallShip { cycle, phases, since: now, envelope });
            }
            phases.push(next);
        }
        None
    }

    /// The phase after the one at `generation`, or `None` if the cells die out or grow too wide.
    fn step(&mut self, phase: &Phase, generation: u64) -> Option<Phase> {
        let (parity, mut next) = (generation as usize % self.kernels.len(), vec![Plane::EMPTY; phase.block.len()]);
        self.kernels[parity].step_alone(&phase.block[0], &mut next[0]);
        if self.states > 2 {
            // Under a Generations rule, every cell but the live ones that survive goes on to its next state.
            for (x, y) in (block::occupied(&phase.block) & !(phase.block[0] & next[0])).ones() {
                let state = (u16::from(block::state(&phase.block, x, y)) + 1) % self.states;
                block::write(&mut next, y, 1 << x, state as u8);
            }
        }
        Phase::of_block(next, phase.corner())
    }
}

/// Moves the cells in `rect` from a bitmap to the end of a list.
fn take_cells(cells: &mut Bitmap, rect: &Rect, list: &mut Vec<(Cell, u8)>) {
    for key in rect.keys() {
        let Some(part) = cells.block(key).and_then(|_| key.rect().intersection(rect)) else { continue };
        let ((_, left, top), (_, right, bottom)) = (part.origin().split(), part.end().split());
        let (block, columns) = (cells.block_mut(key), span(left, right));
        for y in top..=bottom {
            let mut row = block.iter().fold(0, |all, plane| all | plane.row(y)) & columns;
            while row != 0 {
                let x = row.trailing_zeros() as usize;
                list.push((key.origin().moved(x as Coord, y as Coord), block::state(block, x, y)));
                block::write(block, y, 1 << x, 0);
                row &= row - 1;
            }
        }
    }
}

/// One generation of a small pattern.
#[derive(Clone)]
struct Phase {
    /// Where the cells are on the board.
    bounds: Rect,
    /// The cells, moved so that their bounds start at column 1 and row 1 of the block.
    block: Vec<Plane>,
}

impl Phase {
    /// Returns `None` if there are no cells, or they do not fit in a block.
    fn of_cells(cells: &[(Cell, u8)], depth: usize) -> Option<Self> {
        let bounds = cells.iter().map(|&(cell, _)| Rect::of(cell)).reduce(Rect::union).filter(fits)?;
        let mut block = vec![Plane::EMPTY; depth];
        for &(cell, state) in cells {
            block::write(&mut block, (cell.y - bounds.top + 1) as usize, 2 << (cell.x - bounds.left), state);
        }
        Some(Self { bounds, block })
    }

    /// The phase of a block whose top left cell is at `corner`, or `None` if it is empty or its cells are too wide.
    fn of_block(mut block: Vec<Plane>, corner: Cell) -> Option<Self> {
        let within = block::occupied(&block).bounds(Key::default()).filter(fits)?.moved(0, -Key::FIRST_ROW);
        let (left, top) = (within.left as usize, within.top as usize);
        for plane in &mut block {
            *plane = Plane::from_rows(|y| if y > 0 && top + y <= 32 { plane.row(top + y - 1) >> left << 1 } else { 0 });
        }
        Some(Self { bounds: within.moved(corner.x, corner.y), block })
    }

    /// Where the block's top left cell is on the board.
    fn corner(&self) -> Cell {
        self.bounds.origin().moved(-1, -1)
    }
}

fn fits(bounds: &Rect) -> bool {
    bounds.width().max(bounds.height()) <= SmallShip::WIDEST
}

/// A spaceship that a [`ShipFinder`] has recognised. Each method takes a generation `now`, which must not be before
/// the one at which it was recognised.
#[derive(Clone)]
pub struct SmallShip {
    pub cycle: Cycle,
    /// The phases of one period, starting at generation `since`.
    phases: Vec<Phase>,
    since: u64,
    /// The bounds of all those phases together.
    envelope: Rect,
}

impl SmallShip {
    /// The greatest width and height of a ship, in cells. With a ring of dead cells around it, a pattern of this size
    /// fills a block, and so can be stepped without neighbouring blocks.
    pub const WIDEST: Coord = 30;

    /// The memory that a two-state ship with this period takes, in bytes.
    pub const fn bytes(period: usize) -> usize {
        size_of::<Self>() + period * (size_of::<Phase>() + size_of::<Plane>())
    }

    /// The ship's phase, and how many cells right and down it has gone in whole periods.
    fn at(&self, now: u64) -> (&Phase, [Coord; 2]) {
        let (age, period) = (now - self.since, u64::from(self.cycle.period));
        let offset = [self.cycle.dx, self.cycle.dy].map(|cells| Coord::from(cells) * Coord::from(age / period));
        (&self.phases[(age % period) as usize], offset)
    }

    /// The number of the ship's live cells.
    pub fn population(&self, now: u64) -> u64 {
        self.at(now).0.block[0].population().into()
    }

    pub fn bounds(&self, now: u64) -> Rect {
        let (phase, [x, y]) = self.at(now);
        phase.bounds.moved(x, y)
    }

    /// Adds the ship's live cells to a bitmap.
    pub fn draw(&self, now: u64, cells: &mut Bitmap) {
        let (phase, [x, y]) = self.at(now);
        for row in 1..=phase.bounds.height() {
            cells.add_row(phase.corner().moved(x, y + row), 0, phase.block[0].row(row as usize));
        }
    }

    pub fn trajectory(&self, now: u64) -> Trajectory {
        // The envelope jumps once a period while a trajectory moves smoothly, so the two differ by up to one jump.
        let (jump, [x, y]) = (self.cycle.dx.abs().max(self.cycle.dy.abs()), self.at(now).1);
        Trajectory { bounds: self.envelope.moved(x, y).grown(jump.into()), velocity: self.cycle.velocity() }
    }
}
