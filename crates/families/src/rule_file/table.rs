//! The `@TABLE` section: a list of transitions, of which the first that matches applies. A cell that matches none keeps
//! its state.
//!
//! A variable that comes twice in a line is *bound*, and the line expands to one transition for each of its values.
//! Each of those expands to one for each of the table's symmetries. An expanded transition has a set of states for each
//! cell. Transitions are matched 64 at a time: for each cell and state, a word has a bit for each transition that
//! accepts that state there.

use super::{Automaton, Lines, TransitionFunction, line_error, parse_state, statements};
use lifeboard_core::error::{Result, excerpt};
use lifeboard_core::rule::is_blank;
use lifeboard_core::rule::parse_states;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// The most transitions that a table may expand to, and the most bytes that matching them may take.
const MOST_TRANSITIONS: usize = 2_000_000;
const MOST_BYTES: usize = 64 << 20;

/// The order in which each neighbourhood's transitions list their cells: the middle, and then its neighbours clockwise.
/// The numbers are places in the 3x3 square, in reading order.
const NEIGHBOURHOODS: [(&str, &[usize]); 4] = [
    ("vonNeumann", &[4, 1, 5, 7, 3]),
    ("Moore", &[4, 1, 2, 5, 8, 7, 6, 3, 0]),
    ("hexagonal", &[4, 1, 5, 8, 7, 3, 0]),
    ("oneDimensional", &[4, 3, 5]),
];

#[derive(Clone, Copy)]
enum Symmetry {
    /// This many evenly spaced rotations, and their reflections too if `reflects` is true.
    Rotate { rotations: usize, reflects: bool },
    /// Every ordering of the neighbours.
    Permute,
}

/// For each cell of a transition, the id of the set of states that it accepts. See [`Reader::sets`].
type Sets = [u32; 9];

struct Matcher {
    cells: &'static [usize],
    states: usize,
    /// The words of bits that say which transitions accept a state, indexed by group of 64 transitions, then cell, then
    /// state.
    accepting: Vec<u64>,
    /// The next state that each transition gives.
    outputs: Vec<u8>,
}

impl TransitionFunction for Matcher {
    fn next_state(&self, square: &[u8; 9]) -> u8 {
        let groups = self.accepting.chunks_exact(self.cells.len() * self.states);
        let first = groups.enumerate().find_map(|(group, words)| {
            let narrow = |all: u64, (cell, &at): (usize, &usize)| {
                Some(all & words[cell * self.states + usize::from(square[at])]).filter(|&all| all != 0)
            };
            self.cells
                .iter()
                .enumerate()
                .try_fold(u64::MAX, narrow)
                .map(|all| 64 * group + all.trailing_zeros() as usize)
        });
        first.map_or(square[4], |first| self.outputs[first])
    }
}

#[derive(Default)]
struct Reader<'a> {
    states: Option<u16>,
    cells: Option<&'static [usize]>,
    symmetry: Option<Symmetry>,
    /// The value of the last `symmetries:` line, which in Golly holds for the whole table.
    last_symmetries: &'a str,
    /// Each variable's values in the order in which they were written, and the id of their set.
    variables: FxHashMap<&'a str, (Vec<u8>, u32)>,
    /// The ids of the sets that have more than one state, from 256 up. The id of a single state's set is that state.
    sets: FxHashMap<Vec<u8>, u32>,
    /// The expanded transitions, each with its next state.
    transitions: Vec<(Sets, u8)>,
}

fn words<'a>(text: &'a str, separators: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(|c| is_blank(c) || separators.contains(c)).filter(|word| !word.is_empty())
}

/// Golly reads a line's last number and ignores what follows, so people end lines with `;` or a `//` comment.
fn without_remark(line: &str) -> &str {
    line.split(';').next().and_then(|line| line.split("//").next()).unwrap_or(line)
}

/// Rearranges the items into their next permutation in lexicographic order. Returns false if they are in the last.
fn next_permutation(items: &mut [u32]) -> bool {
    let Some(pivot) = items.windows(2).rposition(|pair| pair[0] < pair[1]) else { return false };
    let larger = items.iter().rposition(|&item| item > items[pivot]).unwrap_or(pivot);
    items.swap(pivot, larger);
    items[pivot + 1..].reverse();
    true
}

impl<'a> Reader<'a> {
    fn line(&mut self, line: &'a str) -> Result<(), String> {
        let setting = line.split_once(':').map(|(key, value)| (key.trim().to_ascii_lowercase(), value.trim()));
        match setting.as_ref().map(|(key, value)| (key.as_str(), *value)) {
            Some(("n_states" | "neighborhood", _)) if self.transitions.len() + self.variables.len() > 0 => {
                return Err("n_states and neighborhood must come before the variables and transitions".to_owned());
            }
            Some(("n_states", value)) => self.states = Some(parse_states(value)?),
            Some(("neighborhood", value)) => {
                let known = NEIGHBOURHOODS.iter().find(|(name, _)| name.eq_ignore_ascii_case(value));
                let known = known.ok_or("the neighborhood is vonNeumann, Moore, hexagonal or oneDimensional")?;
                (self.cells, self.symmetry) = (Some(known.1), None);
            }
            Some(("symmetries", value)) => {
                self.symmetry_of(value)?;
                self.symmetry = Some(self.symmetry_of(self.last_symmetries).or_else(|_| self.symmetry_of(value))?);
            }
            _ if words(line, "").next().is_some_and(|word| word.eq_ignore_ascii_case("var")) => {
                self.variable(&line[3..])?
            }
            _ => self.transition(line)?,
        }
        Ok(())
    }

    /// Whether a line is a sentence: it is no setting or variable, and most of its words are neither states nor variables.
    fn is_prose(&self, line: &str) -> bool {
        let words: Vec<&str> = words(line, ",:={}").collect();
        let entries = words
            .iter()
            .filter(|word| self.variables.contains_key(*word) || word.bytes().all(|byte| byte.is_ascii_digit()));
        let keywords = ["var", "n_states", "neighborhood", "symmetries"];
        let is_statement =
            words.first().is_some_and(|first| keywords.iter().any(|keyword| first.eq_ignore_ascii_case(keyword)));
        let is_list = line.matches(',').count() >= self.cells.map_or(0, <[usize]>::len) && words.len() <= 10;
        !is_statement && !is_list && 2 * entries.count() < words.len().max(1)
    }

    fn symmetry_of(&self, name: &str) -> Result<Symmetry, String> {
        let neighbours = self.cells.ok_or("the neighborhood must come before the symmetries")?.len() - 1;
        Ok(match (name, neighbours) {
            ("none", _) => Symmetry::Rotate { rotations: 1, reflects: false },
            ("permute", _) | ("reflect", 2) => Symmetry::Permute,
            ("reflect_horizontal", 4 | 8) => Symmetry::Rotate { rotations: 1, reflects: true },
            ("rotate2", 6) => Symmetry::Rotate { rotations: 2, reflects: false },
            ("rotate3", 6) => Symmetry::Rotate { rotations: 3, reflects: false },
            ("rotate4" | "rotate4reflect", 4 | 8) => {
                Symmetry::Rotate { rotations: 4, reflects: name.ends_with("reflect") }
            }
            ("rotate6" | "rotate6reflect", 6) | ("rotate8" | "rotate8reflect", 8) => {
                Symmetry::Rotate { rotations: neighbours, reflects: name.ends_with("reflect") }
            }
            _ => return Err(format!("this neighborhood has no symmetry called \"{}\"", excerpt(name))),
        })
    }

    fn settings(&self) -> Result<(u16, &'static [usize], Symmetry), String> {
        let all = || Some((self.states?, self.cells?, self.symmetry?));
        all().ok_or("n_states, neighborhood and symmetries must come first".to_owned())
    }

    fn variable(&mut self, text: &'a str) -> Result<(), String> {
        let (states, ..) = self.settings()?;
        let (mut words, mut values) = (words(without_remark(text), "={,}"), Vec::new());
        let name = words.next();
        for word in words {
            let word =
                if self.variables.contains_key(word) { word } else { word.trim_matches(['[', ']', '(', ')', ';']) };
            if word.is_empty() {
                continue;
            }
            let known = self.variables.get(word).map(|(values, _)| values.clone());
            let mut more = known.map_or_else(|| parse_state(word, states).map(|state| vec![state]), Ok)?;
            more.retain(|state| !values.contains(state));
            values.extend(more);
        }
        let name = name.filter(|_| !values.is_empty()).ok_or("a variable looks like var a={0,1,2}")?;
        let mut set = values.clone();
        set.sort_unstable();
        let next = 256 + self.sets.len() as u32;
        let number = if let [state] = set[..] { state.into() } else { *self.sets.entry(set).or_insert(next) };
        self.variables.insert(name, (values, number));
        Ok(())
    }

    fn transition(&mut self, line: &str) -> Result<(), String> {
        let (states, cells, symmetry) = self.settings()?;
        let line = without_remark(line);
        let mut entries: Vec<&str> = words(line, ",").collect();
        if states <= 10 && !line.contains(',') && entries.first().is_some_and(|first| first.len() > cells.len()) {
            entries = entries[0].split_inclusive(|_| true).collect();
        }
        let count = cells.len() + 1;
        let entries = entries.get(..count).ok_or(format!("a transition has {count} entries, not {}", entries.len()))?;
        let mut sets = [0; 10];
        for (set, &entry) in sets.iter_mut().zip(entries) {
            *set = self
                .variables
                .get(entry)
                .map_or_else(|| parse_state(entry, states).map(u32::from), |known| Ok(known.1))?;
        }
        // As in Golly, the bound variable that is first in alphabetical order goes through its values fastest.
        let mut bound: BTreeMap<&str, Vec<u8>> = BTreeMap::new();
        for (at, &name) in entries.iter().enumerate() {
            if let Some((values, _)) = self.variables.get(name)
                && entries[..at].contains(&name)
            {
                bound.insert(name, values.clone());
            }
        }
        if sets[cells.len()] > 255 && !bound.contains_key(entries[cells.len()]) {
            return Err("a variable can be the next state only if it is also one of the cells".to_owned());
        }
        for mut choice in 0..bound.values().fold(1_usize, |all, values| all.saturating_mul(values.len())) {
            for (name, values) in &bound {
                let places = sets.iter_mut().zip(entries).filter(|(_, entry)| *entry == name);
                places.for_each(|(set, _)| *set = values[choice % values.len()].into());
                choice /= values.len();
            }
            self.add(&sets[..cells.len()], sets[cells.len()] as u8, symmetry);
            let bytes = self.transitions.len() / 8 * cells.len() * usize::from(states);
            if self.transitions.len() > MOST_TRANSITIONS || bytes > MOST_BYTES {
                return Err(format!(
                    "with its variables and symmetries the table passes the limit of {MOST_TRANSITIONS} transitions or {} MB",
                    MOST_BYTES >> 20
                ));
            }
        }
        Ok(())
    }

    /// Adds a transition once for each distinct image of it under `symmetry`.
    fn add(&mut self, given: &[u32], output: u8, symmetry: Symmetry) {
        let (ring, mut sets) = (&given[1..], [given[0]; 9]);
        let mut all = Vec::new();
        match symmetry {
            Symmetry::Permute => {
                sets[1..=ring.len()].copy_from_slice(ring);
                sets[1..=ring.len()].sort_unstable();
                all.push(sets);
                while next_permutation(&mut sets[1..=ring.len()]) {
                    all.push(sets);
                }
            }
            Symmetry::Rotate { rotations, reflects } => {
                for way in [1, ring.len() - 1].into_iter().take(1 + usize::from(reflects)) {
                    for start in (0..ring.len()).step_by(ring.len() / rotations) {
                        (0..ring.len()).for_each(|at| sets[1 + at] = ring[(start + way * at) % ring.len()]);
                        all.extend((!all.contains(&sets)).then_some(sets));
                    }
                }
            }
        }
        self.transitions.extend(all.into_iter().map(|sets| (sets, output)));
    }

    fn finish(self) -> Result<Automaton, String> {
        let (states, cells, _) = self.settings()?;
        let mut members: Vec<Vec<u8>> = (0..=255).map(|state| vec![state]).collect();
        members.resize(256 + self.sets.len(), Vec::new());
        self.sets.into_iter().for_each(|(set, number)| members[number as usize] = set);

        let mut accepting = vec![0; self.transitions.len().div_ceil(64) * cells.len() * usize::from(states)];
        let columns = self.transitions.chunks(64).flat_map(|group| (0..cells.len()).map(move |cell| (group, cell)));
        for ((group, cell), words) in columns.zip(accepting.chunks_exact_mut(states.into())) {
            let mut users: Vec<(u32, u64)> = Vec::new();
            for (bit, (sets, _)) in group.iter().enumerate() {
                match users.iter_mut().find(|user| user.0 == sets[cell]) {
                    Some(user) => user.1 |= 1 << bit,
                    None => users.push((sets[cell], 1 << bit)),
                }
            }
            for (set, bits) in users {
                members[set as usize].iter().for_each(|&state| words[usize::from(state)] |= bits);
            }
        }
        let outputs = self.transitions.iter().map(|&(_, output)| output).collect();
        Ok(Automaton {
            function: Box::new(Matcher { cells, states: states.into(), accepting, outputs }),
            neighbours: cells[1..].iter().map(|at| 256 >> at).sum(),
            states,
        })
    }
}

/// Reads the section, and takes out of it any prose that follows the last transition, as in a forum post.
pub fn read(lines: &mut Lines) -> Result<Automaton> {
    let statements: Lines = statements(lines).collect();
    let mut settings = statements.iter().filter_map(|(_, line)| line.split_once(':'));
    let last = settings.rfind(|(key, _)| key.trim().eq_ignore_ascii_case("symmetries"));
    let mut reader = Reader { last_symmetries: last.map_or("", |(_, value)| value.trim()), ..Reader::default() };
    for (at, &(number, line)) in statements.iter().enumerate() {
        let Err(reason) = reader.line(line) else { continue };
        if reader.transitions.is_empty() || !statements[at..].iter().all(|(_, line)| reader.is_prose(line)) {
            return Err(line_error(number, reason));
        }
        lines.retain(|&(kept, _)| kept < number);
        break;
    }
    reader.finish().map_err(|reason| line_error(lines[0].0, reason))
}
