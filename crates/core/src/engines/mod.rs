//! What an engine is. It holds cells under one rule, takes and gives them as blocks, and counts its work in
//! rough nanoseconds, so that engines can be compared without a clock.
//!
//! A [`Stepper`] computes every generation, at a cost that can be read off. A [`Jumper`] goes a power of two at a
//! time, and may be very much faster or never.

pub mod escaped_ships;
pub mod hashlife;
pub mod kernel;
pub mod tiles;

use crate::cells::{Bitmap, Cell, Cells, Key, Plane, Quadtree, Rect, block};
use crate::error::Result;
use crate::rule::Rule;
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use std::any::Any;

pub trait Engine: Any + Send {
    /// Visits each block that has cells in `rect`, with its other cells cleared.
    fn for_each_block(&self, rect: &Rect, visit: &mut dyn FnMut(Key, &[Plane]));

    /// At least how many blocks that would visit. It may give up, with `None`, once they are more than `most`.
    fn count_blocks(&self, rect: &Rect, most: usize) -> Option<usize>;

    /// Whether these blocks can be edited within a limit on memory, after freeing what can be. An eighth over the
    /// limit is allowed, so that a pattern stopped by it can still be cut back.
    fn can_edit(&mut self, keys: &[Key], memory: usize) -> bool;

    /// Lets `change` rewrite one block. What it writes off the board is ignored.
    fn edit(&mut self, key: Key, change: &mut dyn FnMut(&mut [Plane]));

    /// Fills a new engine, unless the cells do not fit.
    fn load(&mut self, cells: &Cells, memory: usize) -> bool;

    fn snapshot(&self) -> Cells;

    fn population(&self) -> BigUint;

    fn bounds(&self) -> Option<Rect> {
        let mut bounds: Option<Rect> = None;
        self.for_each_block(&Rect::WORLD, &mut |key, block| {
            if !bounds.is_some_and(|bounds| bounds.encloses(&key.rect())) {
                bounds = bounds.into_iter().chain(block::occupied(block).bounds(key)).reduce(Rect::union);
            }
        });
        bounds
    }

    /// A hash of the cells where they are.
    fn fingerprint(&self) -> u64 {
        let mut sum = 0_u64;
        self.for_each_block(&Rect::SPACE, &mut |key, block| sum = sum.wrapping_add(block::fingerprint(key, block)));
        sum
    }

    /// Visits a corner and the population of squares in `rect`, each within one aligned square of side
    /// 2^`level`, which is at least a block.
    fn for_each_square(&self, _level: u32, rect: &Rect, visit: &mut dyn FnMut(Cell, u64)) {
        self.for_each_block(rect, &mut |key, block| visit(key.origin(), block::occupied(block).population().into()));
    }
}

pub trait Stepper: Engine {
    /// Advances one generation, and returns its work.
    fn step(&mut self) -> u64;

    /// The same, unless a cell would pass the limit on coordinates. Then it stays.
    fn step_within_world(&mut self) -> Option<u64>;

    /// If every later generation is this one or the last, passes an odd or even number of them at once.
    fn skip_if_asleep(&mut self, odd: bool) -> bool;

    /// Whether an edit still shows in the cost of a step.
    fn was_just_edited(&self) -> bool;

    /// How many times sooner a jumper overtakes it than it does one that packs cells into bits.
    fn jumper_advantage(&self) -> f64 {
        1.0
    }

    /// Its memory, with room to grow into.
    fn bytes(&self) -> usize;

    /// Frees what it can.
    fn sweep(&mut self) {}

    fn duplicate(&self) -> Box<dyn Stepper>;
}

/// What came of a call to [`Jumper::jump`].
pub struct Progress {
    pub finished: bool,
    pub work: u64,
}

/// The outcome of [`Jumper::free_memory`].
pub enum Headroom {
    /// There is memory to go on with, and any unfinished jump is intact.
    Enough,
    /// There is memory to go on with, but only because any unfinished jump and all cached results were dropped.
    JumpAbandoned,
    /// The pattern alone nearly fills the memory.
    Exhausted,
}

pub trait Jumper: Engine {
    /// Works towards the generation 2^`exponent` ahead, until it is there or has done `work` or filled `memory`.
    fn jump(&mut self, exponent: u32, work: u64, memory: usize) -> Result<Progress>;

    /// Frees memory if it is short. `None` if the cells alone leave none, and false if the jump had to be given up.
    fn free_memory(&mut self, memory: usize) -> Headroom;

    /// Takes on other cells under the same rule, if there is room to keep what it has learnt.
    fn reload(&mut self, cells: &Quadtree, memory: usize) -> bool;

    /// How many times as much work it is to move a block in or out as it is with two states.
    fn block_cost(&self) -> usize;

    fn duplicate(&self) -> Box<dyn Jumper>;
}

/// A stepper's entry in a registry.
pub struct StepperKind {
    pub supports: fn(&Rule) -> bool,
    /// Makes an empty engine. The flag tells whether it starts at an odd generation.
    pub start: fn(&Rule, bool) -> Box<dyn Stepper>,
    /// How many 32x32 blocks it can hold within a limit on memory, in bytes.
    pub capacity: fn(&Rule, usize) -> usize,
}

/// A jumper's entry in a registry.
pub struct JumperKind {
    pub supports: fn(&Rule) -> bool,
    /// Makes an empty engine.
    pub start: fn(&Rule) -> Box<dyn Jumper>,
}

impl StepperKind {
    /// The stepper that the rule's registry has for it.
    pub fn of(rule: &Rule) -> &'static Self {
        rule.registry().steppers.iter().find(|kind| (kind.supports)(rule)).expect("every rule has a stepper")
    }
}

impl JumperKind {
    /// The jumper that the rule's registry has for it, if any.
    pub fn of(rule: &Rule) -> Option<&'static Self> {
        rule.registry().jumpers.iter().find(|kind| (kind.supports)(rule))
    }
}

/// An empty stepper for a rule, at an odd or an even generation.
pub fn new_stepper(rule: &Rule, odd: bool) -> Box<dyn Stepper> {
    (StepperKind::of(rule).start)(rule, odd)
}

/// How many blocks the rule's stepper can hold in `memory` bytes.
pub fn stepper_capacity(rule: &Rule, memory: usize) -> usize {
    (StepperKind::of(rule).capacity)(rule, memory)
}

/// A limit on memory, or a capacity, with the eighth more that edits may take. See [`Engine::can_edit`].
pub fn with_slack(limit: usize) -> usize {
    limit.saturating_add(limit / 8)
}

/// The cells in `rect`, unless the engine finds that they are more than `most` blocks.
pub fn copy(engine: &dyn Engine, rect: &Rect, depth: usize, most: usize) -> Option<Bitmap> {
    let mut cells = Bitmap::new(depth);
    cells.reserve(engine.count_blocks(rect, most)?);
    engine.for_each_block(rect, &mut |key, block| cells.block_mut(key).copy_from_slice(block));
    Some(cells)
}

/// Gives `take` the cells as blocks, unless a tree would unfold into more than `most`.
pub fn as_blocks(cells: &Cells, most: usize, take: impl FnOnce(&Bitmap) -> bool) -> bool {
    match cells {
        Cells::Blocks(bitmap) => take(bitmap),
        Cells::Tree(quadtree) => quadtree.block_count() <= most && take(&quadtree.unfold()),
    }
}

/// The nearest float, kept small enough that a product of two is still finite.
pub fn approximate(number: &BigUint) -> f64 {
    number.to_f64().unwrap_or(f64::MAX).min(1e150)
}
