//! The public `Rule`: the core's, with this build's families.

use crate::Error;
use crate::builds::REGISTRY;
use lifeboard_core::rule::Rule as CoreRule;
use ref_cast::{RefCastCustom, ref_cast_custom};
use std::fmt;

/// How cells change, and the board that they are on. It is read from any spelling, and displays as the canonical one.
/// Rules are equal when they act alike, however they are spelled.
///
/// ```
/// let rule: lifeboard::Rule = "highlife:t64".parse()?;
/// assert_eq!(rule.to_string(), "B36/S23:T64,64");
/// assert_eq!(rule.states(), 2);
/// # Ok::<(), lifeboard::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, RefCastCustom)]
#[repr(transparent)]
pub struct Rule(pub(crate) CoreRule);

impl Rule {
    #[ref_cast_custom]
    pub(crate) fn from_core(rule: &CoreRule) -> &Self;

    /// How many states a cell can be in, from 2 to 256.
    pub fn states(&self) -> u16 {
        self.0.states()
    }
}

impl Default for Rule {
    /// Conway's rule, on the unbounded plane.
    fn default() -> Self {
        Self(CoreRule::life(&REGISTRY))
    }
}

impl std::str::FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        CoreRule::parse(&REGISTRY, text).map(Self)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(&self.0, f)
    }
}
