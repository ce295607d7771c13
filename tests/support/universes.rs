//! Making and reading the core's own universes, which show tests more than the public `Universe` does.

use lifeboard::builds::full::REGISTRY;
use lifeboard_core::loading::Source;
use lifeboard_core::rule::Rule;
use lifeboard_core::universe::Universe;

pub fn rule(text: &str) -> Rule {
    Rule::parse(&REGISTRY, text).unwrap()
}

pub fn empty(rule_text: &str) -> Universe {
    Universe::new(rule(rule_text))
}

pub fn parse(text: impl Into<Vec<u8>>) -> Universe {
    let mut universe = empty("Life");
    universe.open(REGISTRY.read_pattern(Source::new(text.into())).unwrap()).unwrap();
    universe
}

pub trait Listed {
    /// The cells in the form that the oracle has them.
    fn listed(&self) -> oracle::Cells;
}

impl Listed for Universe {
    fn listed(&self) -> oracle::Cells {
        self.cells().map(|(x, y, state)| ((x, y), state)).collect()
    }
}
