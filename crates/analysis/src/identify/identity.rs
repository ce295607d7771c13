//! What a pattern is, in numbers and in words.

use crate::growth::Growth;
use crate::identify::common_names;
use crate::phrases;
use lifeboard_core::periodicity::Cycle;
use lifeboard_core::rule::Rule;
use std::fmt;

/// What sort of thing a pattern is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// It has no cells.
    Empty,
    /// It never changes.
    StillLife,
    /// It comes back in the same place.
    Oscillator,
    /// It comes back somewhere else.
    Spaceship,
    /// It was not seen to come back.
    Unknown(Fate),
}

/// What becomes of a pattern that is not periodic, counted in generations from now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fate {
    /// It is gone after this many.
    Dies(u32),
    /// After this many it is only periodic objects that will never meet.
    Settles(u32),
    /// Nothing was found in this many.
    Undecided(u32),
}

/// What [`Universe::identify`] finds. It displays as a phrase.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Identity {
    /// What sort of thing it is.
    pub kind: Kind,
    /// The generations in one cycle, or 0 if it has none.
    pub period: u32,
    /// How far right it moves in one cycle.
    pub dx: i32,
    /// How far down it moves in one cycle.
    pub dy: i32,
    /// Its canonical apgcode, if it is periodic, two-state and not vast, and does not depend on joined edges.
    pub apgcode: Option<String>,
    /// Its common name, in B3/S23.
    pub name: Option<&'static str>,
    /// How an unknown pattern grows, if it has been verified to be a gun, a puffer or a rake.
    pub growth: Option<Growth>,
}

impl Identity {
    pub(crate) fn of(kind: Kind) -> Self {
        Self { kind, period: 0, dx: 0, dy: 0, apgcode: None, name: None, growth: None }
    }

    pub(crate) fn periodic(rule: &Rule, Cycle { period, dx, dy }: Cycle, code: Option<String>) -> Self {
        let kind = match (period, dx, dy) {
            (1, 0, 0) => Kind::StillLife,
            (_, 0, 0) => Kind::Oscillator,
            _ => Kind::Spaceship,
        };
        let apgcode = code.filter(|_| rule.states() == 2);
        let name = apgcode.as_deref().filter(|_| rule.is_life()).and_then(common_names::name);
        Self { kind, period, dx, dy, apgcode, name, growth: None }
    }

    /// A spaceship's speed as people write it: `c/4 diagonal`, `2c/5 orthogonal`, `(2,1)c/6 oblique`.
    pub fn speed(&self) -> Option<String> {
        phrases::speed(Cycle { period: self.period, dx: self.dx, dy: self.dy })
    }
}

impl fmt::Display for Identity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let generations = |count: u32| format!("{count} generation{}", if count == 1 { "" } else { "s" });
        if let Some(growth) = &self.growth {
            return growth.fmt(f);
        }
        match self.kind {
            Kind::Empty => write!(f, "no live cells"),
            Kind::StillLife => write!(f, "still life"),
            Kind::Oscillator => write!(f, "oscillator with period {}", self.period),
            Kind::Spaceship => {
                write!(
                    f,
                    "spaceship with period {}, moving {} at {}",
                    self.period,
                    phrases::heading(self.dx, self.dy).replace('-', ""),
                    self.speed().unwrap_or_default()
                )
            }
            Kind::Unknown(Fate::Dies(after)) => write!(f, "dies out after {}", generations(after)),
            Kind::Unknown(Fate::Settles(after)) => write!(f, "settles after {}", generations(after)),
            Kind::Unknown(Fate::Undecided(after)) => {
                write!(f, "neither repeats nor settles in the {} searched", generations(after))
            }
        }
    }
}
