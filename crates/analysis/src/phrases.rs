//! Putting results into English.

use crate::census::tally::Tally;
use crate::growth::{Growth, GrowthKind};
use crate::identify::identity::{Identity, Kind};
use lifeboard_core::periodicity::Cycle;
use std::fmt;

/// A list names at most this many kinds of object, and gives only a count of the rest.
const MOST_LISTED: usize = 4;

/// The compass direction of a movement, such as `south-east`.
pub fn heading(dx: i32, dy: i32) -> String {
    let word = |by: i32, words: [&'static str; 3]| words[(by.signum() + 1) as usize];
    let dash = if dx != 0 && dy != 0 { "-" } else { "" };
    [word(dy, ["north", "", "south"]), dash, word(dx, ["west", "", "east"])].concat()
}

/// A speed in lowest terms, such as `c/4` or `(2,1)c/6`, or `None` if the pattern does not move.
pub fn speed_notation(period: u32, dx: i32, dy: i32) -> Option<String> {
    let (far, near) = (dx.unsigned_abs().max(dy.unsigned_abs()), dx.unsigned_abs().min(dy.unsigned_abs()));
    let common =
        (1..=far).rev().find(|&factor| [far, near, period].iter().all(|number| number.is_multiple_of(factor)))?;
    let (far, near, period) = (far / common, near / common, period / common);
    let time = if period == 1 { String::new() } else { format!("/{period}") };
    if near != 0 && near != far {
        return Some(format!("({far},{near})c{time}"));
    }
    let cells = if far == 1 { String::new() } else { far.to_string() };
    Some(format!("{cells}c{time}"))
}

/// A speed with the word for its slope, such as `c/4 diagonal`, or `None` if the pattern does not move.
pub fn speed(Cycle { period, dx, dy }: Cycle) -> Option<String> {
    let slope = match (dx.unsigned_abs(), dy.unsigned_abs()) {
        (0, _) | (_, 0) => "orthogonal",
        (across, down) if across == down => "diagonal",
        _ => "oblique",
    };
    Some(format!("{} {slope}", speed_notation(period, dx, dy)?))
}

impl Identity {
    /// The pattern's common name, or else a short description such as `p3 oscillator`.
    #[doc(hidden)]
    pub fn noun(&self) -> String {
        match (self.name, &self.growth, self.kind) {
            (Some(name), ..) => name.to_owned(),
            (_, Some(growth), _) => format!("p{} {}", growth.period, growth.kind.word()),
            (.., Kind::Oscillator) => format!("p{} oscillator", self.period),
            (.., Kind::Spaceship) => format!("p{} spaceship", self.period),
            _ => "still life".to_owned(),
        }
    }
}

fn plural(noun: &str) -> String {
    match noun.strip_suffix("loaf") {
        Some(start) => format!("{start}loaves"),
        None if noun.ends_with(|last: char| last.is_ascii_digit() || last == 's') => format!("{noun} objects"),
        None => format!("{noun}s"),
    }
}

fn counted(count: usize, noun: &str) -> String {
    match ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"].get(count.wrapping_sub(1)) {
        Some(&"one") => format!("one {noun}"),
        Some(word) => format!("{word} {}", plural(noun)),
        None => format!("{count} {}", plural(noun)),
    }
}

/// Lists a census in words, such as "two blocks and one glider to the south-east".
fn listed(tallies: &[Tally]) -> String {
    let mut phrases = Vec::new();
    for Tally { identity, count, .. } in tallies.iter().take(MOST_LISTED) {
        let phrase = counted(*count, &identity.as_ref().map_or("active cell".to_owned(), Identity::noun));
        phrases.push(match identity {
            Some(Identity { kind: Kind::Spaceship, dx, dy, .. }) => {
                format!("{phrase} to the {}", heading(*dx, *dy))
            }
            _ => phrase,
        });
    }
    let others: usize = tallies.iter().skip(MOST_LISTED).map(|row| row.count).sum();
    phrases.extend((others > 0).then(|| counted(others, "other object")));
    let last = phrases.pop().unwrap_or_default();
    if phrases.is_empty() { last } else { format!("{} and {last}", phrases.join(", ")) }
}

impl GrowthKind {
    #[doc(hidden)]
    pub fn word(self) -> &'static str {
        match self {
            Self::Gun => "gun",
            Self::Puffer => "puffer",
            Self::Rake => "rake",
        }
    }
}

impl fmt::Display for Growth {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let &Self { kind, period, dx, dy, .. } = self;
        write!(f, "{} of period {period}", kind.word())?;
        if let Some(speed) = speed(Cycle { period, dx, dy }) {
            write!(f, ", moving {} at {speed},", heading(dx, dy))?;
        }
        let verb = if kind == GrowthKind::Puffer { "leaves" } else { "fires" };
        write!(f, " that {verb} {}", listed(&self.streams))
    }
}
