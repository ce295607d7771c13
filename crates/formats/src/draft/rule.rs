//! Choosing a pattern's rule among those that its file names, its prose suggests and the caller gives.

use super::Draft;
use crate::ParseError;
use lifeboard_core::cells::Bitmap;
use lifeboard_core::error::{Error, excerpt};
use lifeboard_core::rule::{Rule, Topology};

/// Where in the file the draft's rule was named.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum RuleSource {
    Nowhere,
    /// In a title or a comment.
    Suggestion,
    /// In the format's own place for a rule, such as RLE's header, or on a line of its own among the cells.
    Format,
}

impl Draft {
    pub(super) fn set_given_rule(&mut self, rule: Rule, overrides: bool) {
        (self.cells, self.rule) = (Bitmap::new(rule.depth()), rule.unbounded());
        self.given_rule = Some((rule, overrides));
        self.update_block_limit();
    }

    pub(crate) fn has_named_rule(&self) -> bool {
        self.rule_source != RuleSource::Nowhere
    }

    /// Adds the current line's number to an error. If an unusable rule came earlier, its error is returned instead,
    /// because that is the likely cause.
    pub(crate) fn locate_error(&mut self, ParseError(reason): ParseError) -> Error {
        self.rule_error.take().unwrap_or(Error::Line { line: self.line, reason })
    }

    /// Sets a rule found in a title or a comment. The rule, or the error in it, counts only if the format's own place
    /// for a rule is empty.
    pub(crate) fn suggest_rule(&mut self, text: &str) {
        if self.rule_source != RuleSource::Format {
            self.rule_error = self.set_rule(text).err().map(|error| self.locate_error(error));
            self.rule_source = RuleSource::Suggestion;
        }
    }

    /// Notes a rule that a sentence only mentions, as in `This also works in HighLife`. If it is not the current rule,
    /// and neither the file nor the caller names one, the pattern is refused as ambiguous.
    pub(crate) fn note_mentioned_rule(&mut self, text: &str) {
        let is_another = Rule::parse(self.registry(), text).is_ok_and(|rule| rule != self.rule);
        if is_another && !self.has_named_rule() && self.given_rule.is_none() {
            let rule = excerpt(text);
            let reason = format!(
                "the text speaks of the rule {rule}, but the pattern names none. Put \"Rule: {rule}\" or \"Rule: Life\" \
                 on a line above it"
            );
            self.rule_error = Some(self.locate_error(reason.into()));
        }
    }

    /// Parses a rule string. A rule file that came with the pattern wins over any other meaning of its name. An error
    /// in that file is kept in `rule_error`, so that it is reported with the file's own line number.
    fn read_rule(&mut self, text: &str) -> Result<Rule, Error> {
        let registry = self.registry();
        let name = text.split(':').next().unwrap_or(text).trim();
        let files = || self.rule_files.iter().filter_map(|file| Some((file.name()?, file)));
        let file = files()
            .find(|(defined, _)| *defined == name)
            .or_else(|| files().find(|(defined, _)| defined.eq_ignore_ascii_case(name)));
        match file.map(|(_, file)| file.read(registry)) {
            None => Rule::parse(registry, text),
            Some(Ok(rule)) => Rule::parse_with_names(registry, text, &|_| Some(rule.clone())),
            Some(Err(error)) => Err(self.rule_error.insert(error).clone()),
        }
    }

    /// Sets the rule that the format names. If the caller's rule overrides it, only its board is used.
    pub(crate) fn set_rule(&mut self, text: &str) -> Result<(), ParseError> {
        (self.rule_source, self.rule_error) = (RuleSource::Format, None);
        let named = self.read_rule(text);
        self.given_rule.take_if(|(_, overrides)| !*overrides);
        let rule = match (&self.given_rule, named) {
            (None, named) => named?,
            // A larger build might find marks or a board in the rule, so it cannot be ignored.
            (Some(_), Err(error @ Error::NeedsFullBuild(_))) => return Err(error.into()),
            // A rule with marks is kept while its states are read, and `finish` translates them.
            (Some(_), Ok(named)) if named.has_marks() => named,
            (Some((given_rule, _)), named) => given_rule.on(named.map_or(Topology::UNBOUNDED, |named| named.topology)),
        };
        self.rule_error = None;
        if rule.depth() != self.cells.depth() {
            if self.cells.block_count() > 0 {
                return Err("a rule with more states must come before the cells".into());
            }
            self.cells = Bitmap::new(rule.depth());
        }
        (self.board, self.rule) = (rule.topology.rect(), rule);
        self.update_block_limit();
        Ok(())
    }
}
