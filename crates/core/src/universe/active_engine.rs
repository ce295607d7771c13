//! The engine that a universe is running on.

use crate::cells::Cells;
use crate::engines::{Engine, Jumper, JumperKind, Stepper, new_stepper, stepper_capacity};
use crate::rule::Rule;

pub enum ActiveEngine {
    Stepping(Box<dyn Stepper>),
    Jumping(Box<dyn Jumper>),
}

impl ActiveEngine {
    /// Loads the cells into the rule's stepper, at an odd or an even generation. Returns `None` if they do not fit in
    /// `memory` bytes.
    pub fn stepping(rule: &Rule, cells: &Cells, odd: bool, memory: usize) -> Option<Self> {
        let mut stepper = new_stepper(rule, odd);
        stepper.load(cells, memory).then_some(Self::Stepping(stepper))
    }

    /// Loads the cells into the rule's jumper. Returns `None` if the rule has none, or they do not fit in `memory`
    /// bytes.
    pub fn jumping(rule: &Rule, cells: &Cells, memory: usize) -> Option<Self> {
        let mut jumper = (JumperKind::of(rule)?.start)(rule);
        jumper.load(cells, memory).then_some(Self::Jumping(jumper))
    }

    /// Loads the cells into whichever engine they fit, or returns `None` if neither. Blocks that fill at most a quarter
    /// of the stepper's capacity try the stepper first. A tree, or more blocks than that, try the jumper first.
    pub fn for_cells(rule: &Rule, cells: &Cells, odd: bool, memory: usize) -> Option<Self> {
        let (stepping, jumping) = (|| Self::stepping(rule, cells, odd, memory), || Self::jumping(rule, cells, memory));
        match cells {
            Cells::Blocks(blocks) if blocks.block_count() <= stepper_capacity(rule, memory) / 4 => {
                stepping().or_else(jumping)
            }
            _ => jumping().or_else(stepping),
        }
    }
}

impl Clone for ActiveEngine {
    fn clone(&self) -> Self {
        match self {
            Self::Stepping(stepper) => Self::Stepping(stepper.duplicate()),
            Self::Jumping(jumper) => Self::Jumping(jumper.duplicate()),
        }
    }
}

impl std::ops::Deref for ActiveEngine {
    type Target = dyn Engine;

    fn deref(&self) -> &dyn Engine {
        match self {
            Self::Stepping(stepper) => &**stepper,
            Self::Jumping(jumper) => &**jumper,
        }
    }
}

impl std::ops::DerefMut for ActiveEngine {
    fn deref_mut(&mut self) -> &mut dyn Engine {
        match self {
            Self::Stepping(stepper) => &mut **stepper,
            Self::Jumping(jumper) => &mut **jumper,
        }
    }
}
