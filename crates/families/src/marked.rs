//! History, Super and Investigator: a two-state rule with further states that mark cells, or act on them.
//!
//! In History and Super the odd states are live. A cell's state records its past, and only the boundary, state 6,
//! changes how the pattern evolves: a boundary cell is never born, and kills the live cells beside it. In Investigator
//! the further states never die. They may count as live neighbours, kill their neighbours, or give birth to them.

use lifeboard_core::cells::{Plane, block};
use lifeboard_core::rule::nearest_neighbour::index;
use lifeboard_core::rule::{Colours, Explanation, Family, Grid, NearestNeighbourRule, Rule, Surroundings, Turn, names};
use std::any::Any;
use std::sync::Arc;

const BOUNDARY: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Variant {
    History,
    Super,
    Investigator,
}

const SUFFIXES: [(&str, Variant); 3] =
    [("History", Variant::History), ("Super", Variant::Super), ("Investigator", Variant::Investigator)];

/// Each state's customary colour, and its name.
#[rustfmt::skip]
const HISTORY: &[(u32, &str)] = &[
    (0x181818, "dead"), (0x00ff00, "alive"), (0x0000a0, "once alive"), (0xd8ffd8, "marked, alive"),
    (0xff0000, "marked, dead"), (0xffff00, "alive from the start"), (0x606060, "boundary"),
];
#[rustfmt::skip]
const SUPER: &[(u32, &str)] = &[
    HISTORY[0], HISTORY[1], HISTORY[2], (0xffd8ff, "marked, alive"), HISTORY[4], HISTORY[5], HISTORY[6],
    (0xff69b4, "end of trails, alive"), (0x800080, "end of trails, dead"), (0x00bfff, "alive, second trail"),
    (0x004080, "second trail"), (0x40e0d0, "alive, third trail"), (0x008040, "third trail"), (0xffffff, "alive, white"),
    (0xff6347, "vanishing label"), (0xfa8072, "alive, salmon"), (0xdb7093, "removable label"), (0xffa500, "alive, orange"),
    (0xf5deb3, "first label"), (0x00ffff, "alive, cyan"), (0xc0c0c0, "second label"), (0xc0ff80, "alive, lime"),
    (0xffb6c1, "third label"), (0x00ff7f, "alive, spring green"), (0x010101, "hidden label"), (0xff007f, "alive, rose"),
];
#[rustfmt::skip]
const INVESTIGATOR: &[(u32, &str)] = &[
    (0x000000, "dead"), (0x00ec5b, "alive"), (0x00c0fe, "killer, on"), (0xfe0000, "killer, off"), (0xfefefe, "always on"),
    (0x4b4b4b, "always off"), (0xef29fe, "blinking killer, on"), (0x400080, "blinking killer, off"), (0xfee600, "egg, on"),
    (0x968000, "egg, off"), (0x82c800, "blinking, on"), (0x007828, "blinking, off"), (0xfe8c00, "blinking egg, on"),
    (0x8c4600, "blinking egg, off"), (0x0000fe, "inverter"), (0xc0c0c0, "catalyst"), (0x808080, "killing catalyst"),
    (0xfe708c, "on for births"), (0xae00a8, "on for survival"), (0x00987f, "blinking, on for births"),
    (0x00493b, "blinking, on for survival"),
];

#[derive(Debug)]
struct Marked {
    variant: Variant,
    base: NearestNeighbourRule,
    text: String,
}

/// The set of states among a cell's neighbours, with a bit for each state.
#[derive(Clone, Copy)]
struct NeighbourStates(u32);

impl NeighbourStates {
    fn only(self, states: &[u8]) -> u32 {
        states.iter().fold(0, |found, &state| found | self.0 & 1 << state)
    }

    fn has_any(self, states: &[u8]) -> bool {
        self.only(states) != 0
    }

    /// The bits of the live states, which are the odd ones.
    fn live(self) -> u32 {
        self.0 & 0xaaaa_aaaa
    }

    /// The state of a cell that is born among these neighbours under Super. It takes its parents' state if they all
    /// agree on one from 9 up. A parent in state 3 is ignored beside parents that leave no trail, and one in state 7
    /// beside parents in state 9 or 11. Otherwise it is state 1, or 13 if it has parents and none of them leaves a
    /// trail.
    fn newborn_state(self) -> u8 {
        const NO_TRAIL: &[u8] = &[13, 15, 17, 19, 21, 23, 25];
        let live = self.live();
        let agreed = |bits: u32| bits.is_power_of_two().then_some(bits.trailing_zeros() as u8);
        let colour = (agreed(live).filter(|&state| state >= 9))
            .or(agreed(live & !(1 << 3)).filter(|state| NO_TRAIL.contains(state)))
            .or(agreed(live & !(1 << 7)).filter(|state| [9, 11].contains(state)));
        colour.unwrap_or(if live != 0 && !self.has_any(&[1, 3, 5, 9, 11]) { 13 } else { 1 })
    }
}

impl Marked {
    fn new(variant: Variant, base: NearestNeighbourRule) -> Result<Self, String> {
        let suffix = SUFFIXES[variant as usize].0;
        if base.states() > 2 || base.alternates() {
            return Err(format!("only a two-state rule, and under B0 only one with S8, has a {suffix} form"));
        }
        let text = format!("{}{suffix}", if base.spelling() == "B3/S23" { "Life" } else { base.spelling() });
        Ok(Self { variant, base, text })
    }

    /// Reads a rule such as `LifeHistory`. Returns `None` if the text has none of the suffixes.
    fn parse(text: &str) -> Option<Result<Self, String>> {
        let (base, variant) = SUFFIXES.iter().find_map(|&(suffix, variant)| {
            let (base, end) = text.split_at_checked(text.len().checked_sub(suffix.len())?)?;
            end.eq_ignore_ascii_case(suffix).then_some((base, variant))
        })?;
        let base = if variant == Variant::Investigator && base.eq_ignore_ascii_case("State") { "Life" } else { base };
        Some(NearestNeighbourRule::parse(names::expand(base)).and_then(|base| Self::new(variant, base)))
    }

    /// The colour and name of each state.
    fn state_list(&self) -> &'static [(u32, &'static str)] {
        [HISTORY, SUPER, INVESTIGATOR][self.variant as usize]
    }

    fn is_live(&self, state: u8) -> bool {
        if self.variant == Variant::Investigator { state == 1 } else { state % 2 == 1 }
    }

    fn neighbour_states(&self, square: &[u8; 9]) -> NeighbourStates {
        let mask = self.base.neighbourhood.mask();
        NeighbourStates((0..9).filter(|at| mask >> (8 - at) & 1 == 1).fold(0, |states, at| states | 1 << square[at]))
    }

    /// The next state of the middle cell under Super, or under History, whose states act as the first seven of Super's.
    fn next_super_state(&self, square: &[u8; 9]) -> u8 {
        let (state, neighbours) = (square[4], self.neighbour_states(square));
        let is_beside_boundary = neighbours.has_any(&[BOUNDARY]);
        let lives = self.base.lives(index(square, |state| state % 2 == 1), false);
        match state {
            7 | 8 | 13.. if is_beside_boundary => 0,
            _ if state % 2 == 1 && lives && !is_beside_boundary => state,
            5 => 4,
            1 | 3 | 7 | 9 | 11 => state + 1,
            _ if state % 2 == 1 => 0,
            BOUNDARY => BOUNDARY,
            4 | 8 if lives => state - 1,
            _ if lives => neighbours.newborn_state(),
            14 => 0,
            16 if neighbours.live() != 0 || neighbours.has_any(&[14]) => 14,
            18 if neighbours.has_any(&[22]) => 22,
            20 | 22 if neighbours.has_any(&[state - 2]) => state - 2,
            24 if neighbours.live() != 0 || neighbours.has_any(&[14, 18]) => 18,
            _ => state,
        }
    }

    fn next_investigator_state(&self, square: &[u8; 9]) -> u8 {
        const ON: &[u8] = &[1, 2, 4, 6, 8, 10, 12, 15, 16];
        let (state, neighbours) = (square[4], self.neighbour_states(square));
        let also_on = [[17, 19], [18, 20]][usize::from(state == 1)];
        match state {
            6 | 7 | 10..=13 => state ^ 1,
            19 | 20 => 39 - state,
            2.. => state,
            1 if neighbours.has_any(&[2, 3, 6, 7, 14, 16]) => 0,
            0 if neighbours.has_any(&[8, 9, 12, 13, 14]) => 1,
            0 if neighbours.has_any(&[15, 16]) && !neighbours.has_any(&[1]) => 0,
            _ => self.base.lives(index(square, |state| ON.contains(&state) || also_on.contains(&state)), false).into(),
        }
    }
}

/// The family's entry in a registry. It recognises a rule by its suffix.
pub fn parse_family(text: &str) -> Option<Result<Arc<dyn Family>, String>> {
    Marked::parse(names::expand(text)).map(|rule| Ok(Arc::new(rule?) as Arc<dyn Family>))
}

/// The History form of a rule, on the same board, or `None` if it has none.
pub fn with_history(rule: &Rule) -> Option<Rule> {
    let marked = Marked::new(Variant::History, rule.nearest_neighbour()?.clone()).ok()?;
    rule.rule_file().is_none().then(|| Rule::new(rule.registry(), Arc::new(marked)).on(rule.topology))
}

impl Family for Marked {
    fn spelling(&self) -> &str {
        &self.text
    }

    fn states(&self) -> u16 {
        self.state_list().len() as u16
    }

    fn grid(&self) -> Grid {
        self.base.grid()
    }

    fn colours(&self) -> Option<Colours> {
        Some(self.state_list().iter().map(|&(colour, _)| colour).collect())
    }

    fn counted(&self, block: &[Plane]) -> Plane {
        // The planes after the first hold the state minus one, so `block[1]` marks the even states, which are dead.
        if self.variant == Variant::Investigator { block[0] } else { block::occupied(block) & !block[1] }
    }

    fn nearest_neighbour(&self) -> Option<&NearestNeighbourRule> {
        self.has_history().then_some(&self.base)
    }

    fn base(&self) -> Option<&NearestNeighbourRule> {
        Some(&self.base)
    }

    fn has_history(&self) -> bool {
        self.variant == Variant::History
    }

    fn neighbours(&self, is_odd_cell: bool) -> Vec<[i32; 2]> {
        self.base.neighbours(is_odd_cell)
    }

    fn interferes(&self, state: u8) -> bool {
        if self.variant == Variant::Investigator { state > 1 } else { state == BOUNDARY }
    }

    /// History and Super number their marks alike, and Investigator differently.
    fn keeps_states_of(&self, previous: &dyn Family) -> bool {
        let is_investigator = |rule: &Self| rule.variant == Variant::Investigator;
        (previous as &dyn Any).downcast_ref().is_some_and(|previous| is_investigator(previous) == is_investigator(self))
    }

    fn reach(&self) -> usize {
        1
    }

    fn next_state(&self, cell: &Surroundings) -> u8 {
        let square = &cell.square();
        if self.variant == Variant::Investigator {
            self.next_investigator_state(square)
        } else {
            self.next_super_state(square)
        }
    }

    fn is_symmetric_under(&self, turn: Turn) -> bool {
        self.base.is_symmetric_under(turn)
    }

    fn state_name(&self, state: u8) -> String {
        self.state_list()[usize::from(state)].1.to_owned()
    }

    fn explain(&self, cell: &Surroundings) -> Explanation {
        let square = cell.square();
        let (state, next) = (square[4], self.next_state(cell));
        let interfering = self.neighbours(false).into_iter().map(cell.state_at).find(|&state| self.interferes(state));
        if !self.interferes(state) && interfering.is_none() {
            return self.base.explain_square(&square.map(|state| self.is_live(state).into()), false);
        }
        Explanation::Transition {
            state: self.state_name(state),
            beside: interfering.filter(|_| !self.interferes(state)).map(|other| self.state_name(other)),
            next: (next != state).then(|| self.state_name(next)),
            depends_on_neighbours: false,
        }
    }
}
