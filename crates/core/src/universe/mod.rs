//! [`Universe`], through which the rest of the program reads, edits and steps a pattern, whichever engine holds it.

mod active_engine;
mod advance;
mod choice;
mod rectangles;
mod recurrence;
mod region;
mod snapshot;
mod walk;

pub use active_engine::ActiveEngine;
pub use snapshot::Snapshot;
pub use walk::Walk;

use crate::cells::{Cell, Coord, Rect, block};
use crate::engines::new_stepper;
use crate::error::{Error, Result};
use crate::rule::Rule;
use choice::Chooser;
use num_bigint::BigUint;

const MB: usize = 1 << 20;
/// The memory limits that may be set, in bytes. The largest is about what HashLife's 26-bit ids can address.
const MEMORY_RANGE: std::ops::RangeInclusive<usize> = MB..=2048 * MB;

/// What a pattern's file says about it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct About {
    /// The pattern's name, or an empty string.
    pub name: String,
    /// Who found the pattern, or an empty string.
    pub author: String,
    /// The comments, with one entry for each line.
    pub comments: Vec<String>,
}

/// Cells, the rule that they follow, and a count of generations.
///
/// It steps every generation or jumps with HashLife, whichever is proving faster. Results never depend on which.
#[derive(Clone)]
pub struct Universe {
    rule: Rule,
    engine: ActiveEngine,
    chooser: Chooser,
    recurrence: recurrence::Recurrence,
    generation: BigUint,
    memory_limit: usize,
    about: About,
    /// The rectangle from which the coordinates in the comments' script are counted.
    pub anchor: Rect,
}

impl Universe {
    /// The memory limit of a new universe, in bytes.
    pub const DEFAULT_MEMORY: usize = 1024 * MB;

    /// An empty universe.
    pub fn new(rule: Rule) -> Self {
        Self {
            engine: ActiveEngine::Stepping(new_stepper(&rule, false)),
            rule,
            chooser: Chooser::default(),
            recurrence: Default::default(),
            generation: BigUint::ZERO,
            memory_limit: Self::DEFAULT_MEMORY,
            about: About::default(),
            anchor: Rect::sized(Cell::default(), 1, 1),
        }
    }

    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    /// The engine that holds the cells, for tests that force a change of engine or a collection.
    pub fn engine_mut(&mut self) -> &mut ActiveEngine {
        &mut self.engine
    }

    /// How many generations have passed.
    pub fn generation(&self) -> &BigUint {
        &self.generation
    }

    /// How many cells are not in state 0. Under History, Super and Investigator, how many are live.
    pub fn population(&self) -> BigUint {
        self.engine.population()
    }

    /// The smallest rectangle around the cells that are not in state 0, if there are any.
    pub fn bounds(&self) -> Option<Rect> {
        self.engine.bounds()
    }

    /// The state of a cell: 0 for dead, 1 for live, and more for dying under a Generations rule.
    pub fn get(&self, x: Coord, y: Coord) -> u8 {
        let (cell, mut state) = (Cell::new(x, y), 0);
        if Rect::WORLD.contains(cell) {
            let (key, x, y) = cell.split();
            self.engine.for_each_block(&key.rect(), &mut |_, block| state = block::state(block, x, y));
        }
        state
    }

    /// Sets the state of a cell.
    pub fn set(&mut self, x: Coord, y: Coord, state: u8) -> Result<()> {
        let cell = Cell::new(x, y);
        self.check_state(state.into())?;
        self.check_place(cell)?;
        let (key, x, y) = cell.split();
        self.check_memory_for(&[key])?;
        self.engine.edit(key, &mut |block| block::write(block, y, 1 << x, state));
        Ok(())
    }

    fn check_place(&self, cell: Cell) -> Result<()> {
        match (Rect::WORLD.contains(cell), self.rule.topology.rect().contains(cell)) {
            (false, _) => Err(Error::Coordinates),
            (_, false) => Err(Error::OffBoard { x: cell.x, y: cell.y }),
            _ => Ok(()),
        }
    }

    /// The state as a byte, or an error if the rule has no such state.
    pub fn check_state(&self, state: u32) -> Result<u8> {
        let highest = (self.rule.states() - 1) as u8;
        u8::try_from(state).ok().filter(|&state| state <= highest).ok_or(Error::State { state, highest })
    }

    /// The name, author and comments, which are read from a file and written back to one.
    pub fn about(&self) -> &About {
        &self.about
    }

    /// The name, author and comments, to change.
    pub fn about_mut(&mut self) -> &mut About {
        &mut self.about
    }

    /// The most memory that the engine will use, in bytes. It starts at 1 GiB.
    pub fn memory_limit(&self) -> usize {
        self.memory_limit
    }

    /// Sets the limit, from 1 MiB to 2 GiB. At the limit HashLife frees what it can and goes on.
    pub fn set_memory_limit(&mut self, bytes: usize) -> Result<()> {
        if !MEMORY_RANGE.contains(&bytes) {
            return Err(Error::Limit("The memory limit is a number of bytes from 1 MiB to 2 GiB".to_owned()));
        }
        self.memory_limit = bytes;
        Ok(())
    }
}

impl std::fmt::Debug for Universe {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "Universe({}, generation {}, population {})", self.rule, self.generation, self.population())
    }
}
