//! The trait that every family of rules implements.

use super::{Explanation, NearestNeighbourRule, Topology, Turn};
use crate::cells::{Plane, block};
use crate::error::Result;
use std::any::Any;
use std::sync::Arc;

/// The shape of the cells, as they are drawn and turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Grid {
    #[default]
    Square,
    /// Each row lies half a cell to the left of the one above.
    Hexagonal,
}

/// The colour of each state as 0xRRGGBB, from state 0, which is the background.
pub type Colours = Vec<u32>;

/// Reads a rule string that has no board suffix. It returns `None` if the string is not meant as a rule of its
/// family, and an error message if it is meant as one and is malformed.
pub type ParseFamily = fn(&str) -> Option<Result<Arc<dyn Family>, String>>;

/// Reads the text of a `.rule` file. The number is that of the text's first line, for error messages.
pub type ReadRuleFile = fn(&str, usize) -> Result<Arc<dyn Family>>;

/// Everything that can decide the next state of one cell.
pub struct Surroundings<'a> {
    /// Gives the state of the cell at an offset, right and down, from this one.
    pub state_at: &'a dyn Fn([i32; 2]) -> u8,
    pub is_odd_generation: bool,
    /// The cell's colour on a chessboard. On a grid of triangles it tells which way the cell points.
    pub is_odd_cell: bool,
}

impl Surroundings<'_> {
    /// The states of the 3x3 square around the cell, in reading order.
    pub fn square(&self) -> [u8; 9] {
        std::array::from_fn(|at| (self.state_at)([at as i32 % 3 - 1, at as i32 / 3 - 1]))
    }
}

/// One rule of some family: how cells change, on a board of any shape.
///
/// The first group of methods is all that a new family needs. The others have defaults that suit most rules.
pub trait Family: Any + Send + Sync {
    /// The canonical rule string, without a board suffix.
    fn spelling(&self) -> &str;

    /// How many states a cell can be in, from 2 to 256.
    fn states(&self) -> u16;

    fn grid(&self) -> Grid;

    /// The offsets, right and down, of the cells that a cell's next state depends on, other than itself.
    fn neighbours(&self, is_odd_cell: bool) -> Vec<[i32; 2]>;

    /// The most columns or rows between a cell and any of its neighbours.
    fn reach(&self) -> usize;

    /// The state of a cell in the next generation.
    fn next_state(&self, cell: &Surroundings) -> u8;

    /// What becomes of a cell and why, for showing to a learner.
    fn explain(&self, cell: &Surroundings) -> Explanation;

    /// Whether odd and even generations are stepped differently, as under most rules with B0.
    fn alternates(&self) -> bool {
        false
    }

    /// Whether the 3x3 square around a cell decides its next state, wherever the cell is. HashLife needs that.
    fn is_decided_by_square(&self) -> bool {
        self.reach() == 1
    }

    /// Whether empty space turns into cells that have to be stored, so that only a bounded board can hold them.
    fn fills_space(&self) -> bool {
        false
    }

    /// Fails, with the reason, if the family does not run on a board of this shape.
    fn check_topology(&self, _topology: Topology) -> Result<(), String> {
        Ok(())
    }

    /// The board most like `topology` that the family can run on.
    fn closest_topology(&self, topology: Topology) -> Topology {
        topology
    }

    /// Whether a pattern that is rotated or reflected by `turn` evolves the same way.
    fn is_symmetric_under(&self, turn: Turn) -> bool {
        self.nearest_neighbour().map_or(turn == Turn::NONE, |rule| rule.is_symmetric_under(turn))
    }

    /// The rule's own state colours, or `None` if it uses the theme's.
    fn colours(&self) -> Option<Colours> {
        None
    }

    fn state_name(&self, state: u8) -> String {
        ["dead", "alive", "dying"][usize::from(state.min(2))].to_owned()
    }

    /// The cells of a block that count towards the population.
    fn counted(&self, block: &[Plane]) -> Plane {
        block::occupied(block)
    }

    /// The text of the `.rule` file that has to be saved with a pattern, if the rule's name alone is not enough.
    fn rule_file(&self) -> Option<&str> {
        None
    }

    /// The nearest-neighbour rule that decides which cells are live, if there is one. The bit-packed engines run it.
    fn nearest_neighbour(&self) -> Option<&NearestNeighbourRule> {
        None
    }

    /// For a rule whose further states only mark cells, such as LifeHistory, the two-state rule under the marks.
    fn base(&self) -> Option<&NearestNeighbourRule> {
        None
    }

    /// Whether its marks are those of a History rule, which the bit-packed tiles can keep.
    fn has_history(&self) -> bool {
        false
    }

    /// Whether a cell in this state makes a pattern evolve differently than it would under [`Family::base`].
    /// LifeHistory's boundary does, since it kills the live cells beside it. The trail that dead cells leave does not.
    fn interferes(&self, _state: u8) -> bool {
        false
    }

    /// Whether cells keep their states when a board changes from the rule `previous` to this one. If not, they are
    /// reduced to live and dead.
    fn keeps_states_of(&self, previous: &dyn Family) -> bool {
        previous.base().is_none()
    }
}
