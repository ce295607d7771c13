//! Why a cell will live or die, as facts that the page puts into words.

use serde::Serialize;
use ts_rs::TS;

/// What becomes of a cell in the next generation, and why.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Explanation {
    /// A live or dead cell, whose fate is decided by the live cells around it.
    Counted {
        is_alive: bool,
        #[ts(type = "number")]
        count: i64,
        counting: Counting,
        fate: CellFate,
    },
    /// A dying cell of a Generations rule. It is dead in this many generations, whatever its neighbours do.
    Dying { generations: u16 },
    /// A cell under a rule whose states have names.
    Transition {
        /// The name of the cell's state.
        state: String,
        /// The state of a neighbour that overrides the usual rule, such as a boundary cell in LifeHistory.
        beside: Option<String>,
        /// The name of the cell's next state, or `None` if it stays as it is.
        next: Option<String>,
        /// Whether the only reason that can be given is the cell's neighbours as a whole, as under a rule file.
        depends_on_neighbours: bool,
    },
}

/// What the count in an [`Explanation::Counted`] means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Counting {
    /// The count is of live neighbours, and it alone decides the cell's fate.
    Neighbours,
    /// The count is of live neighbours, but as many in another arrangement could give another fate.
    Arrangement,
    /// The count is the sum of the weights of the live cells in the neighbourhood.
    Weighted,
}

/// What becomes of a live or dead cell in the next generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum CellFate {
    Born,
    StaysDead,
    Survives,
    /// The cell dies, as every live cell does under this rule.
    AlwaysDies,
    /// The cell dies because its count is below every count on which a cell survives.
    Loneliness,
    /// The cell dies because its count is above every count on which a cell survives.
    Overcrowding,
    /// The cell dies because no cell survives on its count, although some do on lower and on higher counts.
    NoSurvival,
    /// The cell dies, and no simpler reason is given.
    Dies,
}

impl Explanation {
    /// The explanation for a cell in a dying `state` of a Generations rule that has `states` states.
    pub fn dying(state: u8, states: u16) -> Self {
        Self::Dying { generations: states - u16::from(state) }
    }
}
