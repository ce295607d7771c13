//! Translating MCell's "Rules table" game to a rule string, for the tables that have one.
//!
//! Three numbers come first: the neighbourhood (2 is von Neumann's), whether a cell counts itself, and
//! whether all odd states are live or only state 1. Then each state has ten: what it becomes with 0 to 9
//! live neighbours. Zeros at the end are left out.

/// The number of entries for each state.
const COUNTS: usize = 10;

struct RulesTable {
    /// The number of cells in the neighbourhood, which is 4 or 8.
    most_neighbours: usize,
    counts_itself: bool,
    is_odd_live: bool,
    entries: Vec<u8>,
}

impl RulesTable {
    fn is_live(&self, state: u8) -> bool {
        state == 1 || self.is_odd_live && state % 2 == 1
    }

    fn next(&self, state: u8, neighbours: usize) -> u8 {
        let count = neighbours + usize::from(self.counts_itself && self.is_live(state));
        self.entries.get(COUNTS * usize::from(state) + count).copied().unwrap_or(0)
    }

    fn row(&self, state: u8) -> impl Iterator<Item = u8> {
        (0..=self.most_neighbours).map(move |neighbours| self.next(state, neighbours))
    }

    /// The neighbour counts at which a cell in this state is live in the next generation, as digits.
    fn digits(&self, state: u8) -> String {
        self.row(state).zip('0'..).filter(|&(next, _)| self.is_live(next)).map(|(_, digit)| digit).collect()
    }

    /// Whether the table is a Generations rule whose highest state is `last`.
    fn is_generations(&self, last: u8) -> bool {
        let older = |state: u8| if state == last { 0 } else { state + 1 };
        (last < 3 || !self.is_odd_live)
            && self.row(0).all(|next| next <= 1)
            && self.row(1).all(|next| next == 1 || next == older(1))
            && (2..=last).all(|state| self.row(state).all(|next| next == older(state)))
    }

    /// Whether the states up to `last` only mark the cells of a two-state rule. A state whose entries are all zero is
    /// not in use.
    fn is_history(&self, last: u8) -> bool {
        let mut in_use = (2..=last).filter(|&state| self.row(state).any(|next| next > 0));
        self.is_odd_live && in_use.all(|state| self.digits(state) == self.digits(state % 2))
    }
}

/// Returns the table's rule string and whether that is a History rule, or `None` if no rule string describes it.
pub(crate) fn translate(text: &str) -> Option<(String, bool)> {
    let numbers: Vec<u8> =
        text.trim_end_matches(',').split(',').map(|number| number.trim().parse().ok()).collect::<Option<_>>()?;
    let ([neighbourhood, counts_itself, is_odd_live], entries) = numbers.split_first_chunk()?;
    let (most_neighbours, suffix) = if *neighbourhood == 2 { (4, "V") } else { (8, "") };
    let table = RulesTable {
        most_neighbours,
        counts_itself: *counts_itself != 0,
        is_odd_live: *is_odd_live != 0,
        entries: entries.to_vec(),
    };
    let last = entries
        .iter()
        .copied()
        .max()?
        .max(u8::try_from(entries.iter().rposition(|&next| next > 0)? / COUNTS).ok()?)
        .max(1);
    let (birth, survival) = (table.digits(0), table.digits(1));
    match last {
        1 => Some((format!("B{birth}/S{survival}{suffix}"), false)),
        _ if table.is_generations(last) => Some((format!("{survival}/{birth}/{}{suffix}", u16::from(last) + 1), false)),
        _ => table.is_history(last).then(|| (format!("B{birth}/S{survival}{suffix}History"), true)),
    }
}
