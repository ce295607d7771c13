//! Sentences that tell a learner why a cell will live or die.

use super::{CENTRE, NearestNeighbourRule, index};

/// The sentence for a cell in one of the dying states of a Generations rule.
pub fn explain_dying(state: u8, states: u16) -> String {
    let left = states - u16::from(state);
    format!("Dying: dead in {left} generation{}, whatever its neighbours do.", if left == 1 { "" } else { "s" })
}

/// The start of a sentence, such as "Alive, with 2 neighbours".
pub fn describe_neighbours(is_alive: bool, count: i64) -> String {
    let counted = match count {
        0 => "no neighbours".to_owned(),
        1 => "1 neighbour".to_owned(),
        _ => format!("{count} neighbours"),
    };
    format!("{}, with {counted}", if is_alive { "Alive" } else { "Dead" })
}

impl NearestNeighbourRule {
    /// The neighbours, as bits of a table's index. In a Wolfram rule they are the three above.
    pub(super) fn neighbour_mask(&self) -> usize {
        if self.text.starts_with('W') { 0b111_000_000 } else { self.neighbourhood.mask() }
    }

    /// The sentence for the middle one of 3x3 cells in reading order, at an odd or an even generation.
    pub fn explain_square(&self, square: &[u8; 9], odd: bool) -> String {
        let (table, mask, state) = (self.table(odd), self.neighbour_mask(), square[4]);
        if state > 1 {
            return explain_dying(state, self.states);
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
            (false, true) => "is born".to_owned(),
            (false, false) => "stays dead".to_owned(),
            (true, true) => "survives".to_owned(),
            _ if living().next().is_none() => "dies, as every cell does under this rule".to_owned(),
            _ if living().all(|survivable| survivable > count) => "dies of loneliness".to_owned(),
            _ if living().all(|survivable| survivable < count) => "dies of overcrowding".to_owned(),
            _ if depends_on_places => "dies".to_owned(),
            _ => format!("dies, since this rule has no survival on {count}"),
        };
        let places = if depends_on_places { " in this arrangement" } else { "" };
        format!("{}{places}: {fate}.", describe_neighbours(state == 1, count.into()))
    }
}
