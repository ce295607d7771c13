//! Reading a rule string, as people write or paste it, into a family and a board.

use super::{Rule, Topology};
use crate::Registry;
use crate::error::{Error, Result, excerpt};

/// Whether a character is white space. Pasted text may have byte order marks and zero-width spaces, so they count too.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}

/// Removes what comes with a rule that was copied from a sentence: spaces, quotation marks, a full stop and typographic
/// dashes.
fn compact(text: &str) -> String {
    let bare = text.chars().filter(|&c| !is_blank(c) && !matches!(c, '"' | '“' | '”'));
    let compact: String = bare.map(|c| if matches!(c, '–' | '−') { '-' } else { c }).collect();
    let compact = compact.strip_suffix('.').unwrap_or(&compact);
    // Given a name and a rule string, as in "HighLife (B36/S23)" or the other way round, keep the rule string.
    match compact.strip_suffix(')').and_then(|compact| compact.split_once('(')) {
        Some((first, aside)) if aside.contains('/') && !first.contains('/') => aside,
        Some((first, _)) => first,
        None => compact,
    }
    .to_owned()
}

/// Reads a number of states, from 2 to 256.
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
