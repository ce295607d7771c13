//! The result of identifying a pattern.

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
    /// The pattern has no cells.
    Empty,
    /// The pattern never changes.
    StillLife,
    /// The pattern comes back in the same place.
    Oscillator,
    /// The pattern comes back somewhere else.
    Spaceship,
    /// The pattern was not seen to come back.
    Unknown(Fate),
}

/// What becomes of a pattern that is not periodic, counted in generations from now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fate {
    /// The pattern has no cells after this many generations.
    Dies(u32),
    /// After this many generations, the pattern is only periodic objects that will never meet.
    Settles(u32),
    /// The pattern neither died nor settled in this many generations, at which the search stopped.
    Undecided(u32),
}

/// What `Universe::identify` finds out about a pattern. It displays as a phrase.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Identity {
    /// Whether the pattern is a still life, an oscillator, a spaceship or none of those.
    pub kind: Kind,
    /// The pattern's period in generations, or 0 if it is not periodic.
    pub period: u32,
    /// The cells that the pattern moves to the right in one period.
    pub dx: i32,
    /// The cells that the pattern moves down in one period.
    pub dy: i32,
    /// The canonical apgcode. It is `None` if the pattern is not periodic, has more than two states, is very large, or
    /// depends on the board's joined edges.
    pub apgcode: Option<String>,
    /// The common name, if the rule is B3/S23 and the object is a well-known one.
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

    /// A spaceship's speed as people write it: `c/4 diagonal`, `2c/5 orthogonal`, `(2,1)c/6 oblique`. It is `None` for
    /// any other pattern.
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
