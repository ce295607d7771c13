//! Rules in which a [`TruthTable`] decides a cell from the live cells of the 3x3 square around it.
//!
//! - *Totalistic* rules count live neighbours: `B3/S23` is **b**irth on 3, **s**urvival on 2 or 3.
//!   A closing `H` or `V` counts only the hexagonal or the von Neumann neighbours.
//! - *Isotropic* rules tell apart arrangements with the same count, by letters: `B2-a/S12`, `B2o/S2m34H`.
//! - *MAP* rules spell out the table in base64.
//! - In a *Wolfram* rule, such as `W30`, each row makes the one below it, and live cells stay.
//! - *Generations* rules add a number of states. A cell that dies passes through the extra ones, in
//!   which it does not count as a neighbour and cannot be born: `/2/3`.

mod explain;
pub mod hensel;
mod map;
mod notation;
mod truth_table;

pub use notation::spell;
pub use truth_table::{CENTRE, TruthTable};

use super::{Explanation, Family, Grid, Surroundings, Turn, names};
use std::sync::Arc;

/// Which of the eight cells around a cell are its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Neighbourhood {
    Moore,
    Hexagonal,
    VonNeumann,
}

impl Neighbourhood {
    /// The neighbours, as bits of a [`TruthTable`] index.
    pub fn mask(self) -> usize {
        match self {
            Self::Moore => 0b111_101_111,
            Self::Hexagonal => 0b110_101_011,
            Self::VonNeumann => 0b010_101_010,
        }
    }

    pub fn grid(self) -> Grid {
        if self == Self::Hexagonal { Grid::Hexagonal } else { Grid::Square }
    }
}

/// The offsets from the centre, right and down, of the cells that are set in a [`TruthTable`] index.
pub fn offsets(mask: usize) -> Vec<[i32; 2]> {
    (0..9).filter(|at| mask >> (8 - at) & 1 == 1).map(|at| [at % 3 - 1, at / 3 - 1]).collect()
}

/// The [`TruthTable`] index of a 3x3 square of states in reading order, given which states count as live.
pub fn index(square: &[u8; 9], is_live: impl Fn(u8) -> bool) -> usize {
    square.iter().fold(0, |index, &state| index << 1 | usize::from(is_live(state)))
}

/// The next state of a cell that is dying, or is live and does not survive, under a rule with this many `states`.
/// It goes through each state above 1 in turn, and then is dead.
pub fn aged(state: u8, states: u16) -> u8 {
    ((u16::from(state) + 1) % states) as u8
}

/// A rule of this family: a truth table, with a number of states if it is a Generations rule.
#[derive(Clone, Debug)]
pub struct NearestNeighbourRule {
    table: TruthTable,
    pub neighbourhood: Neighbourhood,
    states: u16,
    /// The canonical spelling.
    text: String,
}

impl NearestNeighbourRule {
    pub fn life() -> Self {
        Self { table: TruthTable::LIFE, neighbourhood: Neighbourhood::Moore, states: 2, text: "B3/S23".to_owned() }
    }

    /// The family's entry in a registry. It treats every string as an attempt at one of its rules, so it must be listed
    /// last.
    pub fn parse_family(text: &str) -> Option<Result<Arc<dyn Family>, String>> {
        Some(Self::parse(names::expand(text)).map(|rule| Arc::new(rule) as Arc<dyn Family>))
    }

    /// A two-state rule from its table, such as one that a rule file defines.
    pub fn from_table(table: TruthTable, neighbourhood: Neighbourhood, name: String) -> Self {
        Self { table, neighbourhood, states: 2, text: name }
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        let number = text.strip_prefix(['W', 'w']).filter(|digits| digits.starts_with(|c: char| c.is_ascii_digit()));
        let rule = match (number, text.split_at_checked(3)) {
            (Some(number), _) => Self::wolfram(number),
            (_, Some((head, digits))) if head.eq_ignore_ascii_case("map") => map::parse(digits),
            _ => notation::parse(text),
        }?;
        if rule.states > 2 && rule.table.get(0) {
            Err("a Generations rule cannot have B0".to_owned())
        } else {
            Ok(rule)
        }
    }

    /// Reads the number of a Wolfram rule. It must be even, since an odd rule would bring all of empty space to life.
    fn wolfram(number: &str) -> Result<Self, String> {
        let number = number.parse::<u8>().ok().filter(|number| number % 2 == 0);
        let number = number.ok_or("a Wolfram rule is W and an even number up to 254")?;
        let table = TruthTable::from_fn(|square| square & CENTRE != 0 || number >> (square >> 6) & 1 == 1);
        Ok(Self { table, text: format!("W{number}"), ..Self::life() })
    }

    /// Whether the two rules evolve every pattern alike on the same grid, however they are spelled.
    pub fn acts_as(&self, other: &Self) -> bool {
        (self.table, self.states, self.grid()) == (other.table, other.states, other.grid())
    }

    /// Whether a cell with no live neighbours is born.
    pub fn has_b0(&self) -> bool {
        self.table.get(0)
    }

    /// The table for a step from an even or an odd generation.
    ///
    /// Under B0 empty space comes alive. As in Golly, the stored cells are then those that *differ from* the
    /// background, so that a pattern stays finite and the display does not flash. A live background either survives for
    /// good, or dies again and so is live at every odd generation.
    pub fn table(&self, odd: bool) -> TruthTable {
        if self.table.get(0) { TruthTable::from_fn(|square| self.lives(square, odd)) } else { self.table }
    }

    /// One entry of [`Self::table`]: whether the middle cell of a square is live in the next generation.
    pub fn lives(&self, square: usize, odd: bool) -> bool {
        let table = &self.table;
        match (table.get(0), table.get(511)) {
            (false, _) => table.get(square),
            (true, true) => !table.get(square ^ 511),
            (true, false) if odd => table.get(square ^ 511),
            (true, false) => !table.get(square),
        }
    }
}

impl Family for NearestNeighbourRule {
    fn spelling(&self) -> &str {
        &self.text
    }

    fn states(&self) -> u16 {
        self.states
    }

    fn grid(&self) -> Grid {
        self.neighbourhood.grid()
    }

    fn alternates(&self) -> bool {
        self.table.get(0) && !self.table.get(511)
    }

    fn nearest_neighbour(&self) -> Option<&NearestNeighbourRule> {
        Some(self)
    }

    fn neighbours(&self, _: bool) -> Vec<[i32; 2]> {
        offsets(self.neighbour_mask())
    }

    fn reach(&self) -> usize {
        1
    }

    fn next_state(&self, cell: &Surroundings) -> u8 {
        let square = cell.square();
        match square[4] {
            0 | 1 if self.lives(index(&square, |state| state == 1), cell.is_odd_generation) => 1,
            0 => 0,
            state => aged(state, self.states),
        }
    }

    fn is_symmetric_under(&self, turn: Turn) -> bool {
        let seen = self.neighbourhood.mask() | CENTRE;
        let mut turned = [0_usize; 512];
        (1..512_usize).filter(|square| square & !seen == 0).all(|square| {
            let bit = square.trailing_zeros() as i32;
            let [x, y] = turn.offset([bit % 3 - 1, bit / 3 - 1]);
            turned[square] = turned[square & (square - 1)] | 1 << (3 * y + x + 4);
            self.table.get(square) == self.table.get(turned[square])
        })
    }

    fn explain(&self, cell: &Surroundings) -> Explanation {
        self.explain_square(&cell.square(), cell.is_odd_generation)
    }
}
