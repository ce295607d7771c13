//! Working out why a cell will live or die.

use super::{CENTRE, NearestNeighbourRule, index};
use crate::rule::{CellFate, Counting, Explanation};

impl NearestNeighbourRule {
    /// The neighbours, as bits of a table's index. In a Wolfram rule they are the three above.
    pub(super) fn neighbour_mask(&self) -> usize {
        if self.text.starts_with('W') { 0b111_000_000 } else { self.neighbourhood.mask() }
    }

    /// The explanation for the middle one of 3x3 cells in reading order, at an odd or an even generation.
    pub fn explain_square(&self, square: &[u8; 9], odd: bool) -> Explanation {
        let (table, mask, state) = (self.table(odd), self.neighbour_mask(), square[4]);
        if state > 1 {
            return Explanation::dying(state, self.states);
        }
        let around = index(square, |state| state == 1) & mask;
        let count = around.count_ones();
        let centre = if state == 1 { CENTRE } else { 0 };
        let arrangements = || (0..512_usize).filter(|square| square & !mask == 0);
        let living = || arrangements().filter(|square| table.get(square | centre)).map(usize::count_ones);
        let lives = table.get(around | centre);
        let depends_on_places =
            arrangements().any(|square| square.count_ones() == count && table.get(square | centre) != lives);
        let fate = match (state == 1, lives) {
            (false, true) => CellFate::Born,
            (false, false) => CellFate::StaysDead,
            (true, true) => CellFate::Survives,
            _ if living().next().is_none() => CellFate::AlwaysDies,
            _ if living().all(|survivable| survivable > count) => CellFate::Loneliness,
            _ if living().all(|survivable| survivable < count) => CellFate::Overcrowding,
            _ if depends_on_places => CellFate::Dies,
            _ => CellFate::NoSurvival,
        };
        let counting = if depends_on_places { Counting::Arrangement } else { Counting::Neighbours };
        Explanation::Counted { is_alive: state == 1, count: count.into(), counting, fate }
    }
}
