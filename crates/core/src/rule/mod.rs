//! Rules: how cells change, and the board that they are on.
//!
//! A [`Rule`] is a [`Family`] and a [`Topology`]. The nearest-neighbour family, which includes Life, is here, and the
//! others are in `lifeboard-families`. Only an engine asks which family a rule is of. All other code asks the rule
//! what it wants to know.

mod explanation;
mod family;
pub mod names;
pub mod nearest_neighbour;
mod parse;
mod symmetry;
mod topology;

pub use explanation::{CellFate, Counting, Explanation};
pub use family::{Colours, Family, Grid, ParseFamily, ReadRuleFile, Surroundings};
pub use nearest_neighbour::{CENTRE, NearestNeighbourRule, TruthTable};
pub use parse::{is_blank, parse_states};
pub use symmetry::Turn;
pub use topology::Topology;

use crate::Registry;
use crate::cells::{Cell, Plane, block};
use std::any::Any;
use std::fmt;
use std::sync::Arc;

/// The most cells of a board under a rule that brings empty space to life.
const MOST_FILLED_CELLS: i128 = 1 << 24;

/// How cells change, and the board that they are on. It displays as its canonical rule string.
///
/// The methods that have no comment here are those of [`Family`].
#[derive(Clone)]
pub struct Rule {
    family: Arc<dyn Family>,
    pub topology: Topology,
    registry: &'static Registry,
}

impl Rule {
    /// A rule on the unbounded plane.
    pub fn new(registry: &'static Registry, family: Arc<dyn Family>) -> Self {
        Self { family, topology: Topology::UNBOUNDED, registry }
    }

    /// Conway's rule on the unbounded plane.
    pub fn life(registry: &'static Registry) -> Self {
        Self::new(registry, Arc::new(NearestNeighbourRule::life()))
    }

    /// The registry of the build that this rule was made in.
    pub fn registry(&self) -> &'static Registry {
        self.registry
    }

    /// The rule as its family's own type, if it is of that family.
    pub fn as_family<F: Family>(&self) -> Option<&F> {
        (&*self.family as &dyn Any).downcast_ref()
    }

    pub fn states(&self) -> u16 {
        self.family.states()
    }

    /// How many bit planes one block of cells takes.
    pub fn depth(&self) -> usize {
        block::depth(self.states())
    }

    pub fn grid(&self) -> Grid {
        self.family.grid()
    }

    pub fn reach(&self) -> usize {
        self.family.reach()
    }

    pub fn neighbours(&self, cell: Cell) -> Vec<[i32; 2]> {
        self.family.neighbours(self.topology.is_odd(cell))
    }

    /// The next state of a cell. `state_at` gives the state at an offset, right and down, from it.
    pub fn next_state(&self, cell: Cell, is_odd_generation: bool, state_at: &dyn Fn([i32; 2]) -> u8) -> u8 {
        self.family.next_state(&Surroundings { state_at, is_odd_generation, is_odd_cell: self.topology.is_odd(cell) })
    }

    /// The next state of the middle one of 3x3 cells, given in reading order, in a step from an even generation. The
    /// rule must satisfy [`Rule::is_decided_by_square`].
    pub fn next_state_of_square(&self, square: &[u8; 9]) -> u8 {
        self.next_state(Cell::default(), false, &|[x, y]| square[(3 * y + x + 4) as usize])
    }

    /// What becomes of a cell, and why. The arguments are those of [`Rule::next_state`].
    pub fn explain(&self, cell: Cell, is_odd_generation: bool, state_at: &dyn Fn([i32; 2]) -> u8) -> Explanation {
        self.family.explain(&Surroundings { state_at, is_odd_generation, is_odd_cell: self.topology.is_odd(cell) })
    }

    pub fn alternates(&self) -> bool {
        self.family.alternates()
    }

    pub fn is_decided_by_square(&self) -> bool {
        self.family.is_decided_by_square()
    }

    pub fn fills_space(&self) -> bool {
        self.family.fills_space()
    }

    pub fn colours(&self) -> Option<Colours> {
        self.family.colours()
    }

    pub fn state_name(&self, state: u8) -> String {
        self.family.state_name(state)
    }

    pub fn counted(&self, block: &[Plane]) -> Plane {
        self.family.counted(block)
    }

    /// For each state, whether it counts towards the population.
    pub fn counted_states(&self) -> [bool; 256] {
        let mut block = vec![Plane::EMPTY; self.depth()];
        (0..self.states())
            .for_each(|state| block::write(&mut block, usize::from(state / 32), 1 << (state % 32), state as u8));
        let counted = self.counted(&block);
        std::array::from_fn(|state| counted.get(state % 32, state / 32))
    }

    /// The live cells of a block: those in state 1, and under a rule with marks those that are live and marked.
    pub fn live(&self, block: &[Plane]) -> Plane {
        if self.has_marks() { self.counted(block) } else { block[0] }
    }

    /// What each state becomes when a board changes from this rule to another. A state that the other rule lacks
    /// becomes dead, unless it is a live cell with a mark.
    pub fn translation(&self, to: &Self) -> [u8; 256] {
        let kept_states = if to.family.keeps_states_of(&*self.family) { to.states().into() } else { 2 };
        let is_marked_live = if self.has_marks() { self.counted_states() } else { [false; 256] };
        std::array::from_fn(|state| if state < kept_states { state as u8 } else { is_marked_live[state].into() })
    }

    pub fn rule_file(&self) -> Option<&str> {
        self.family.rule_file()
    }

    pub fn nearest_neighbour(&self) -> Option<&NearestNeighbourRule> {
        self.family.nearest_neighbour()
    }

    /// Whether HashLife can run the rule: the board is unbounded, and a square of cells evolves the same way at any
    /// position and generation.
    pub fn suits_hashlife(&self) -> bool {
        self.topology == Topology::UNBOUNDED && !self.alternates() && self.is_decided_by_square()
    }

    /// Whether this is a History, Super or Investigator rule.
    pub fn has_marks(&self) -> bool {
        self.family.base().is_some()
    }

    pub fn has_history(&self) -> bool {
        self.family.has_history()
    }

    pub fn interferes(&self, state: u8) -> bool {
        self.family.interferes(state)
    }

    /// The two-state rule under this rule's marks, on the same board, if it has marks.
    pub fn base(&self) -> Option<Self> {
        self.family.base().map(|base| Self::new(self.registry, Arc::new(base.clone())).on(self.topology))
    }

    /// The base rule of a History rule. Any other rule stays as it is.
    pub fn without_history(self) -> Self {
        self.base().filter(|_| self.has_history()).unwrap_or(self)
    }

    /// Whether this is Conway's rule, on whatever board.
    pub fn is_life(&self) -> bool {
        self.as_family().is_some_and(|rule| NearestNeighbourRule::life().acts_as(rule))
    }

    /// Whether this is Conway's rule on the unbounded plane, which a file that names no rule is taken to be in.
    pub fn is_life_on_plane(&self) -> bool {
        self.is_life() && self.topology == Topology::UNBOUNDED
    }

    /// The same rule on the unbounded plane.
    pub fn unbounded(&self) -> Self {
        self.on(Topology::UNBOUNDED)
    }

    /// The same rule on another board, or on the board most like it that the rule can run on. A rule that fills space
    /// keeps its own board if it cannot run on the new one.
    pub fn on(&self, topology: Topology) -> Self {
        if self.fills_space() && self.check_topology(topology).is_err() {
            return self.clone();
        }
        Self { topology: self.family.closest_topology(topology), ..self.clone() }
    }

    /// The same rule on an endless tube, or `None` if the size is invalid. One of `width` and `height` is the
    /// circumference, and the other is 0.
    pub fn on_tube(&self, width: i128, height: i128) -> Option<Self> {
        Topology::parse(&format!("T{width},{height}")).ok().map(|tube| self.on(tube))
    }

    /// Fails, with the reason, if the rule does not run on a board of this shape and size.
    fn check_topology(&self, topology: Topology) -> Result<(), String> {
        self.family.check_topology(topology)?;
        let [width, height] = topology.size();
        if self.fills_space() && width.zip(height).is_none_or(|(x, y)| x * y > MOST_FILLED_CELLS) {
            return Err("it brings empty space to life, so it needs a bounded board of up to 4096 by 4096".to_owned());
        }
        Ok(())
    }
}

/// Rules are equal when they act alike, however they are spelled.
impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        let is_same_family = || match self.as_family::<NearestNeighbourRule>().zip(other.as_family()) {
            Some((own, other)) => own.acts_as(other),
            None => self.family.spelling() == other.family.spelling() && self.rule_file() == other.rule_file(),
        };
        self.topology == other.topology && (Arc::ptr_eq(&self.family, &other.family) || is_same_family())
    }
}

impl Eq for Rule {}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.family.spelling(), self.topology)
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Rule({self})")
    }
}
