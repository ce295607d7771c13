//! Which rule a pattern is under, of those that its text and its opener name.

use super::Draft;
use crate::Fault;
use lifeboard_core::cells::Bitmap;
use lifeboard_core::error::{Error, excerpt};
use lifeboard_core::rule::{Rule, Topology};

/// Where the rule came from.
#[derive(Clone, Copy, PartialEq)]
pub enum RuleSource {
    Nowhere,
    Suggestion,
    Format,
}

impl Draft {
    pub(super) fn impose(&mut self, rule: Rule, overrides: bool) {
        (self.cells, self.rule) = (Bitmap::new(rule.depth()), rule.unbounded());
        self.imposed = Some((rule, overrides));
        self.reckon_limit();
    }

    pub fn has_named_rule(&self) -> bool {
        self.rule_source != RuleSource::Nowhere
    }

    /// The error to report. A rule that could not be used explains whatever went wrong after it.
    pub fn blame(&mut self, Fault(reason): Fault) -> Error {
        self.bad_suggestion.take().unwrap_or(Error::Line { line: self.line, reason })
    }

    /// A rule from a title or a `#` line. It counts, even as an error, only if the format gives none.
    pub fn suggest_rule(&mut self, text: &str) {
        if self.rule_source != RuleSource::Format {
            self.bad_suggestion = self.set_rule(text).err().map(|fault| self.blame(fault));
            self.rule_source = RuleSource::Suggestion;
        }
    }

    /// A rule that the text only mentions. Unless the pattern names one, nobody can tell which is meant.
    pub fn doubt_rule(&mut self, text: &str) {
        let is_another = Rule::parse(self.registry(), text).is_ok_and(|rule| rule != self.rule);
        if is_another && !self.has_named_rule() && self.imposed.is_none() {
            let rule = excerpt(text);
            let reason = format!(
                "the text speaks of the rule {rule}, but the pattern names none. Put \"Rule: {rule}\" or \"Rule: Life\" \
                 on a line above it"
            );
            self.bad_suggestion = Some(self.blame(reason.into()));
        }
    }

    /// A rule file that came with the pattern wins over any other meaning of its name. A fault in it is on its own line.
    fn read_rule(&mut self, text: &str) -> Result<Rule, Error> {
        let registry = self.registry();
        let name = text.split(':').next().unwrap_or(text).trim();
        let files = || self.rule_files.iter().filter_map(|file| Some((file.name()?, file)));
        let file =
            files().find(|(own, _)| *own == name).or_else(|| files().find(|(own, _)| own.eq_ignore_ascii_case(name)));
        match file.map(|(_, file)| file.read(registry)) {
            None => Rule::parse(registry, text),
            Some(Ok(rule)) => Rule::parse_with_names(registry, text, &|_| Some(rule.clone())),
            Some(Err(error)) => Err(self.bad_suggestion.insert(error).clone()),
        }
    }

    pub fn set_rule(&mut self, text: &str) -> Result<(), Fault> {
        (self.rule_source, self.bad_suggestion) = (RuleSource::Format, None);
        let own = self.read_rule(text);
        self.imposed.take_if(|(_, overrides)| !*overrides);
        let rule = match (&self.imposed, own) {
            (None, own) => own?,
            // Its marks are taken off once they have been read.
            (Some(_), Ok(own)) if own.has_marks() => own,
            (Some((imposed, _)), own) => imposed.on(own.map_or(Topology::UNBOUNDED, |own| own.topology)),
        };
        self.bad_suggestion = None;
        if rule.depth() != self.cells.depth() {
            if self.cells.block_count() > 0 {
                return Err("a rule with more states must come before the cells".into());
            }
            self.cells = Bitmap::new(rule.depth());
        }
        (self.board, self.rule) = (rule.topology.rect(), rule);
        self.reckon_limit();
        Ok(())
    }
}
