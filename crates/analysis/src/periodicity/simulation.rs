//! Running a copy of a pattern one generation at a time, while counting its work and memory.

use crate::memory_budget::MemoryBudget;
use lifeboard_core::cells::{Bitmap, Cell, Cells, Rect, block};
use lifeboard_core::engines::Stepper;
use lifeboard_core::engines::new_stepper;
use lifeboard_core::error::Result;
use lifeboard_core::periodicity::Cycle;
use lifeboard_core::rule::{Rule, Topology};
use lifeboard_core::universe::Universe;

/// A pattern that is being run, with its starting cells kept for comparison.
pub struct Simulation {
    pub rule: Rule,
    pub start: Bitmap,
    /// True if the starting cells were at an odd generation of their universe.
    pub starts_odd: bool,
    /// The generations that have been stepped since the start.
    pub generation: u32,
    pub population: u64,
    /// The sum of the populations after each step.
    pub cells_seen: u64,
    /// The work done so far, in rough nanoseconds. Callers add the work that they do with the simulation's cells.
    pub work: u64,
    /// The memory for this simulation and for whatever is done with its cells.
    pub budget: MemoryBudget,
    stepper: Box<dyn Stepper>,
    start_population: u64,
    start_bounds: Option<Rect>,
}

impl Simulation {
    pub fn new(rule: &Rule, start: Bitmap, odd: bool, budget: MemoryBudget) -> Result<Self> {
        let mut stepper = new_stepper(rule, odd);
        for (key, block) in start.blocks() {
            budget.minus(2, start.bytes())?.minus(1, bytes_of(&*stepper, rule))?;
            stepper.edit(key, &mut |target| target.copy_from_slice(block));
        }
        let (population, start_bounds) = (occupied(&*stepper, rule), start.bounds());
        Ok(Self {
            rule: rule.clone(),
            start,
            starts_odd: odd,
            generation: 0,
            population,
            cells_seen: 0,
            work: 0,
            budget,
            stepper,
            start_population: population,
            start_bounds,
        })
    }

    /// A simulation of a list of cells. The budget is checked as they are added, because scattered cells take far more
    /// memory in blocks than in a list.
    pub fn of(rule: &Rule, cells: impl Iterator<Item = (Cell, u8)>, odd: bool, budget: MemoryBudget) -> Result<Self> {
        Self::new(rule, pack(rule, cells, budget)?, odd, budget)
    }

    /// A simulation of the universe's cells in `rect`, within the universe's memory limit.
    pub fn of_universe(universe: &Universe, rect: &Rect) -> Result<Self> {
        let (rule, cells) = crate::cells_to_analyse(universe, rect)?;
        Self::new(&rule, cells, universe.generation().bit(0), MemoryBudget::new(universe.memory_limit()))
    }

    pub fn bytes(&self) -> usize {
        bytes_of(&*self.stepper, &self.rule).saturating_add(2 * self.start.bytes())
    }

    /// The memory that is left beside the simulation.
    pub fn spare_memory(&self) -> Result<MemoryBudget> {
        self.budget.minus(1, self.bytes())
    }

    pub fn is_odd(&self) -> bool {
        self.starts_odd != (self.generation % 2 == 1)
    }

    pub fn cells(&self) -> Bitmap {
        match self.stepper.snapshot() {
            Cells::Blocks(cells) => cells,
            Cells::Tree(tree) => tree.unfold(),
        }
    }

    fn blocks(&self) -> u64 {
        self.stepper.count_blocks(&Rect::SPACE, usize::MAX).unwrap_or(0) as u64
    }

    /// A new simulation that starts from this one's current cells.
    pub fn fork(&self) -> Result<Self> {
        Self::new(&self.rule, self.cells(), self.is_odd(), self.spare_memory()?)
    }

    pub fn step(&mut self) -> Result<()> {
        self.spare_memory()?;
        self.work += self.stepper.step() + 30 * self.blocks();
        self.generation += 1;
        self.population = occupied(&*self.stepper, &self.rule);
        self.cells_seen += self.population;
        Ok(())
    }

    /// A cheap test that is false for most generations in which [`Self::cycle`] would find nothing.
    pub fn may_have_returned(&self) -> bool {
        self.population == self.start_population && !(self.rule.alternates() && self.generation % 2 == 1)
    }

    /// Returns the cycle if the cells are the starting ones, in place or moved. It misses a pattern that a joined edge
    /// now cuts in a different place, which `CycleFinder` is for.
    pub fn cycle(&mut self) -> Option<Cycle> {
        if !self.may_have_returned() {
            return None;
        }
        self.work += 100 * self.blocks();
        let cells = self.cells();
        let (now, then) = (cells.bounds()?, self.start_bounds?);
        let (dx, dy) = (now.left - then.left, now.top - then.top);
        // A pattern that seems to outrun light, or to cross half of a board, has gone round the board the other way.
        let is_direct = |(by, side): (i128, Option<i128>)| {
            by.abs() <= i128::from(self.generation) * self.rule.reach() as i128
                && side.is_none_or(|side| 2 * by.abs() < side)
        };
        if (now.width(), now.height()) != (then.width(), then.height())
            || ![dx, dy].into_iter().zip(self.rule.topology.size()).all(is_direct)
        {
            return None;
        }
        // The populations are equal, so it is enough that every old block is matched.
        let same = self.start.moved(Cell::new(dx, dy)).blocks().all(|(key, block)| cells.block(key) == Some(block));
        // On a triangular grid every other cell is upside down, so the move must keep each cell the same way up.
        let is_alike = || self.rule.neighbours(now.origin()) == self.rule.neighbours(then.origin());
        (same && is_alike()).then_some(Cycle { period: self.generation, dx: dx as i32, dy: dy as i32 })
    }

    /// Steps until the pattern comes back. Returns `None` if it dies or reaches `generations` first.
    pub fn find_cycle(&mut self, generations: u32) -> Result<Option<Cycle>> {
        while self.generation < generations && self.population > 0 {
            self.step()?;
            if let Some(cycle) = self.cycle() {
                return Ok(Some(cycle));
            }
        }
        Ok(None)
    }

    pub fn fingerprint(&self) -> u64 {
        self.stepper.fingerprint()
    }
}

/// Puts cells into a bitmap, or fails if that exceeds the budget.
pub fn pack(rule: &Rule, cells: impl Iterator<Item = (Cell, u8)>, budget: MemoryBudget) -> Result<Bitmap> {
    let mut bitmap = Bitmap::new(rule.depth());
    for (cell, state) in cells {
        bitmap.set(cell, state);
        budget.minus(3, bitmap.bytes())?;
    }
    Ok(bitmap)
}

/// The memory for a stepper, the copies of its cells that are compared, and the ghost cells of a bounded board.
fn bytes_of(stepper: &dyn Stepper, rule: &Rule) -> usize {
    (stepper.bytes() / 2).saturating_mul(if rule.topology == Topology::UNBOUNDED { 4 } else { 5 })
}

/// The number of cells that are not in state 0. Unlike the population, it counts marks.
fn occupied(stepper: &dyn Stepper, rule: &Rule) -> u64 {
    if !rule.has_marks() {
        return stepper.population().try_into().unwrap_or(u64::MAX);
    }
    let mut count = 0;
    stepper.for_each_block(&Rect::SPACE, &mut |_, block| count += u64::from(block::occupied(block).population()));
    count
}
