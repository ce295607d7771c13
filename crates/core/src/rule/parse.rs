//! From a rule as people write it to its family and board.

use super::{Rule, Topology};
use crate::Registry;
use crate::error::{Error, Result, excerpt};

/// White space as people paste it, which includes the byte order mark and the zero-width space.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}

/// A rule copied from a sentence comes with its quotation marks, its full stop and a typographer's dash.
fn compact(text: &str) -> String {
    let bare = text.chars().filter(|&c| !is_blank(c) && !matches!(c, '"' | '“' | '”'));
    let compact: String = bare.map(|c| if matches!(c, '–' | '−') { '-' } else { c }).collect();
    let compact = compact.strip_suffix('.').unwrap_or(&compact);
    // Of "HighLife (B36/S23)", in either order, it is the spelling that counts.
    match compact.strip_suffix(')').and_then(|compact| compact.split_once('(')) {
        Some((first, aside)) if aside.contains('/') && !first.contains('/') => aside,
        Some((first, _)) => first,
        None => compact,
    }
    .to_owned()
}

pub fn parse_states(text: &str) -> Result<u16, String> {
    let states = text.parse().ok().filter(|states| (2..=256).contains(states));
    states.ok_or_else(|| "the number of states must be from 2 to 256".to_owned())
}

impl Rule {
    /// Reads a rule string in any spelling, such as `B3/S23`, `HighLife` or `23/3:T64,64`.
    pub fn parse(registry: &'static Registry, text: &str) -> Result<Self> {
        Self::parse_with_names(registry, text, &|_| None)
    }

    /// Reads a rule string that is to replace this rule. If this rule comes from a file, its name means that file.
    pub fn parse_replacement(&self, text: &str) -> Result<Self> {
        let is_own_name = |name: &str| self.rule_file().is_some() && self.family.spelling() == name;
        Self::parse_with_names(self.registry, text, &|name| is_own_name(name).then(|| self.clone()))
    }

    /// Reads a rule string. A name for which `rule_named` gives a rule means that rule, whatever else it could mean.
    pub fn parse_with_names(
        registry: &'static Registry,
        text: &str,
        rule_named: &dyn Fn(&str) -> Option<Self>,
    ) -> Result<Self> {
        let compact = compact(text);
        let (name, suffix) = compact.split_once(':').map_or((&*compact, None), |(name, suffix)| (name, Some(suffix)));
        let from_families = || {
            let family = registry.families.iter().find_map(|parse| parse(name));
            family
                .unwrap_or_else(|| Err("it is of no known family".to_owned()))
                .map(|family| Self::new(registry, family))
        };
        let read = || {
            let rule = rule_named(name).map_or_else(from_families, Ok)?;
            let topology = suffix.map_or(Ok(Topology::UNBOUNDED), Topology::parse)?;
            rule.check_topology(topology)?;
            Ok(rule.on(topology))
        };
        read().map_err(|reason| registry.refusal(Error::Rule { rule: excerpt(text.trim_matches(is_blank)), reason }))
    }

    /// The rule that the text of a `.rule` file defines. Its name is not registered. `first_line` is the number of
    /// the text's first line in the file that it came in.
    pub fn from_file(registry: &'static Registry, text: &str, first_line: usize) -> Result<Self> {
        let read = registry.read_rule_file.ok_or(Error::NeedsFullBuild("This build reads no rule files".to_owned()))?;
        let mut rule = Self::new(registry, read(text, first_line)?);
        rule.topology = Topology::parse("T100").ok().filter(|_| rule.fills_space()).unwrap_or(rule.topology);
        Ok(rule)
    }
}
