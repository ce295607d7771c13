//! The traits that every engine implements.
//!
//! An [`Engine`] holds cells under one rule, and reads and writes them as blocks. It counts its *work* in estimated
//! nanoseconds, so that engines can be compared without a clock. Limits on memory are in bytes.
//!
//! A [`Stepper`] computes every generation, at a predictable cost. A [`Jumper`], which is HashLife, advances by a power
//! of two at a time. It may become very much faster than a stepper, or may never catch up.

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

/// What steppers and jumpers have in common: storing, reading and editing cells.
pub trait Engine: Any + Send {
    /// Visits each block that has cells in `rect`, with its other cells cleared.
    fn for_each_block(&self, rect: &Rect, visit: &mut dyn FnMut(Key, &[Plane]));

    /// An upper bound on the number of blocks that have cells in `rect`. An engine for which counting is slow may
    /// return `None` once it has found more than `most`.
    fn count_blocks(&self, rect: &Rect, most: usize) -> Option<usize>;

    /// Whether these blocks can be edited within a limit on memory, after freeing what can be. An eighth over the
    /// limit is allowed, so that a pattern stopped by it can still be cut back.
    fn can_edit(&mut self, keys: &[Key], memory: usize) -> bool;

    /// Lets `change` rewrite one block. Cells that it writes outside the board are ignored.
    fn edit(&mut self, key: Key, change: &mut dyn FnMut(&mut [Plane]));

    /// Puts cells into a new, empty engine. Returns false if they do not fit in `memory` bytes.
    fn load(&mut self, cells: &Cells, memory: usize) -> bool;

    fn snapshot(&self) -> Cells;

    fn population(&self) -> BigUint;

    /// The smallest rectangle around the cells that are not in state 0, or `None` if there are none.
    fn bounds(&self) -> Option<Rect> {
        let mut bounds: Option<Rect> = None;
        self.for_each_block(&Rect::WORLD, &mut |key, block| {
            if !bounds.is_some_and(|bounds| bounds.encloses(&key.rect())) {
                bounds = bounds.into_iter().chain(block::occupied(block).bounds(key)).reduce(Rect::union);
            }
        });
        bounds
    }

    /// A hash of the cells and their positions.
    fn fingerprint(&self) -> u64 {
        let mut sum = 0_u64;
        self.for_each_block(&Rect::SPACE, &mut |key, block| sum = sum.wrapping_add(block::fingerprint(key, block)));
        sum
    }

    /// Visits the occupied squares that touch `rect`, giving the top left cell and the population of each. Every square
    /// lies within one aligned square of side 2^`level`, and may be smaller. `level` must be at least that of a block.
    fn for_each_square(&self, _level: u32, rect: &Rect, visit: &mut dyn FnMut(Cell, u64)) {
        self.for_each_block(rect, &mut |key, block| visit(key.origin(), block::occupied(block).population().into()));
    }
}

/// An engine that computes every generation.
pub trait Stepper: Engine {
    /// Advances one generation, and returns its work.
    fn step(&mut self) -> u64;

    /// Like [`Stepper::step`], but returns `None` and stays at this generation if a cell would leave [`Rect::WORLD`].
    fn step_within_world(&mut self) -> Option<u64>;

    /// If the engine knows that the pattern is still or has period 2, skips any odd (`odd`) or even number of
    /// generations and returns true. Otherwise it does nothing and returns false.
    fn skip_if_asleep(&mut self, odd: bool) -> bool;

    /// Whether the cells were edited so recently that the last step cost more than later ones will.
    fn was_just_edited(&self) -> bool;

    /// How much sooner HashLife pays off against this stepper than against the bit-packed tiles. At 3, a run of 10,000
    /// generations is as well worth trying on HashLife as a run of 30,000 is from the tiles.
    fn jumper_advantage(&self) -> f64 {
        1.0
    }

    /// The engine's memory in bytes, including what it may need in order to grow.
    fn bytes(&self) -> usize;

    /// Frees the memory that the pattern no longer needs.
    fn sweep(&mut self) {}

    fn duplicate(&self) -> Box<dyn Stepper>;
}

/// The outcome of a call to [`Jumper::jump`].
pub struct Progress {
    /// Whether the jump is complete. If not, the cells are still those from before it.
    pub finished: bool,
    /// The work done in this call, in estimated nanoseconds.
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

/// An engine that advances by a power of two at a time.
pub trait Jumper: Engine {
    /// Works on a jump of 2^`exponent` generations until it is complete, has done `work`, or has filled `memory`.
    /// Calling again with the same exponent resumes an unfinished jump.
    fn jump(&mut self, exponent: u32, work: u64, memory: usize) -> Result<Progress>;

    /// Collects garbage if the engine is close to using `memory` bytes. Call it before each [`Jumper::jump`].
    fn free_memory(&mut self, memory: usize) -> Headroom;

    /// Replaces the pattern with another under the same rule, and keeps the cached results. Returns false, and changes
    /// nothing, if both do not fit in `memory`.
    fn reload(&mut self, cells: &Quadtree, memory: usize) -> bool;

    /// The cost of moving a block into or out of this engine, as a multiple of the cost under a two-state rule.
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
    /// The first stepper in the rule's registry that supports the rule.
    pub fn of(rule: &Rule) -> &'static Self {
        rule.registry().steppers.iter().find(|kind| (kind.supports)(rule)).expect("every rule has a stepper")
    }
}

impl JumperKind {
    /// The first jumper in the rule's registry that supports the rule, if any does.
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

/// Raises a limit, in bytes or in blocks, by an eighth. Edits may go that far over the memory limit, so that a pattern
/// that the limit has stopped can still be cut back.
pub fn with_slack(limit: usize) -> usize {
    limit.saturating_add(limit / 8)
}

/// Copies the cells in `rect` into a bitmap of `depth` planes. Returns `None` if [`Engine::count_blocks`] gives up at
/// `most`, which only a jumper does.
pub fn copy(engine: &dyn Engine, rect: &Rect, depth: usize, most: usize) -> Option<Bitmap> {
    let mut cells = Bitmap::new(depth);
    cells.reserve(engine.count_blocks(rect, most)?);
    engine.for_each_block(rect, &mut |key, block| cells.block_mut(key).copy_from_slice(block));
    Some(cells)
}

/// Calls `take` with the cells as blocks, and returns its answer. Returns false without calling it if the cells are a
/// tree that would unfold into more than `most` blocks.
pub fn as_blocks(cells: &Cells, most: usize, take: impl FnOnce(&Bitmap) -> bool) -> bool {
    match cells {
        Cells::Blocks(bitmap) => take(bitmap),
        Cells::Tree(quadtree) => quadtree.block_count() <= most && take(&quadtree.unfold()),
    }
}

/// The number as a float, capped so that the product of two such floats is still finite.
pub fn approximate(number: &BigUint) -> f64 {
    number.to_f64().unwrap_or(f64::MAX).min(1e150)
}
