//! MCell's "Rules table" game, where the table is one that a rule string can say.
//!
//! Three numbers come first: the neighbourhood (2 is von Neumann's), whether a cell counts itself, and
//! whether all odd states are live or only state 1. Then each state has ten: what it becomes with 0 to 9
//! live neighbours. Zeros at the end are left out.

const COUNTS: usize = 10;

struct RulesTable {
    /// The most neighbours that a cell has.
    most: usize,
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
        (0..=self.most).map(move |neighbours| self.next(state, neighbours))
    }

    /// The counts at which a state is live next.
    fn digits(&self, state: u8) -> String {
        self.row(state).zip('0'..).filter(|&(next, _)| self.is_live(next)).map(|(_, digit)| digit).collect()
    }

    fn is_generations(&self, last: u8) -> bool {
        let older = |state: u8| if state == last { 0 } else { state + 1 };
        (last < 3 || !self.is_odd_live)
            && self.row(0).all(|next| next <= 1)
            && self.row(1).all(|next| next == 1 || next == older(1))
            && (2..=last).all(|state| self.row(state).all(|next| next == older(state)))
    }

    /// Whether states only mark the cells of a two-state rule. A state with no row is one that is not in use.
    fn is_history(&self, last: u8) -> bool {
        let mut in_use = (2..=last).filter(|&state| self.row(state).any(|next| next > 0));
        self.is_odd_live && in_use.all(|state| self.digits(state) == self.digits(state % 2))
    }
}

/// The rule string, and whether it is the History form of one.
pub fn translate(text: &str) -> Option<(String, bool)> {
    let numbers: Vec<u8> =
        text.trim_end_matches(',').split(',').map(|number| number.trim().parse().ok()).collect::<Option<_>>()?;
    let ([neighbourhood, counts_itself, is_odd_live], entries) = numbers.split_first_chunk()?;
    let (most, suffix) = if *neighbourhood == 2 { (4, "V") } else { (8, "") };
    let table = RulesTable {
        most,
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
