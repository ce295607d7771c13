//! The engines that there are, and the one that a universe is on.

use crate::cells::Cells;
use crate::engine::{Engine, Jumper, Sort, Stepper};
use crate::rule::Rule;
use crate::tiles::most_tiles;

/// A rule gets the first of each list that runs it. Every rule has a stepper.
const STEPPERS: &[Sort<dyn Stepper>] = &[
    #[cfg(feature = "whole")]
    crate::fleet::FLEET,
    crate::tiles::TILES,
    #[cfg(feature = "whole")]
    crate::patches::PATCHES,
];
const JUMPERS: &[Sort<dyn Jumper>] = &[
    crate::hashlife::TWO_STATE_TREE,
    #[cfg(feature = "whole")]
    crate::hashlife::MANY_STATE_TREE,
];

/// An empty one.
pub fn stepper(rule: &Rule, odd: bool) -> Box<dyn Stepper> {
    let sort = STEPPERS.iter().find(|sort| (sort.runs)(rule)).expect("every rule has a stepper");
    (sort.start)(rule, odd)
}

pub fn has_jumper(rule: &Rule) -> bool {
    JUMPERS.iter().any(|sort| (sort.runs)(rule))
}

pub enum Running {
    Stepping(Box<dyn Stepper>),
    Jumping(Box<dyn Jumper>),
}

impl Running {
    /// Unless the cells do not fit.
    pub fn stepping(rule: &Rule, cells: &Cells, odd: bool, memory: usize) -> Option<Self> {
        let mut stepper = stepper(rule, odd);
        stepper.load(cells, memory).then_some(Self::Stepping(stepper))
    }

    /// Unless the cells do not fit, or nothing jumps in this rule.
    pub fn jumping(rule: &Rule, cells: &Cells, memory: usize) -> Option<Self> {
        let mut jumper = (JUMPERS.iter().find(|sort| (sort.runs)(rule))?.start)(rule, false);
        jumper.load(cells, memory).then_some(Self::Jumping(jumper))
    }

    /// Whichever fits. A few blocks go to a stepper for choice, and a tree or many blocks to a jumper.
    pub fn holding(rule: &Rule, cells: &Cells, odd: bool, memory: usize) -> Option<Self> {
        let (stepping, jumping) = (|| Self::stepping(rule, cells, odd, memory), || Self::jumping(rule, cells, memory));
        match cells {
            Cells::Blocks(blocks) if blocks.block_count() <= most_tiles(rule, memory) / 4 => {
                stepping().or_else(jumping)
            }
            _ => jumping().or_else(stepping),
        }
    }
}

impl Clone for Running {
    fn clone(&self) -> Self {
        match self {
            Self::Stepping(stepper) => Self::Stepping(stepper.duplicate()),
            Self::Jumping(jumper) => Self::Jumping(jumper.duplicate()),
        }
    }
}

impl std::ops::Deref for Running {
    type Target = dyn Engine;

    fn deref(&self) -> &dyn Engine {
        match self {
            Self::Stepping(stepper) => &**stepper,
            Self::Jumping(jumper) => &**jumper,
        }
    }
}

impl std::ops::DerefMut for Running {
    fn deref_mut(&mut self) -> &mut dyn Engine {
        match self {
            Self::Stepping(stepper) => &mut **stepper,
            Self::Jumping(jumper) => &mut **jumper,
        }
    }
}
