//! Choosing a rule, and what there is to say of the one that was chosen.

use super::Workbench;
use lifeboard_core::error::{Error, Result};
use lifeboard_core::rule::Rule;
use lifeboard_core::view::Colour;

impl Workbench {
    pub(super) fn choose_rule(&mut self, rule: Rule) -> Result<()> {
        self.change(|board| board.change_rule(rule.clone(), false))?;
        self.document.chosen_rule = Some(rule);
        self.deselect_off_board();
        Ok(())
    }

    /// The rule with its marks taken off, or else with History's put on, if either can be.
    pub fn other_form(&self) -> Option<Rule> {
        let rule = self.board.universe.rule();
        rule.base().or_else(|| lifeboard_families::marked::with_history(rule))
    }

    /// The rule for a hunt, which has neither marks nor edges. Its workers know a rule only by its spelling.
    pub fn soup_rule(&self) -> Result<Rule> {
        let rule = self.board.universe.rule().unbounded();
        if rule.rule_file().is_some() {
            return Err(Error::Limit(format!("Soups cannot be run in {rule}, since it comes from a rule file")));
        }
        Ok(rule.base().unwrap_or(rule))
    }

    /// Each state's name and colour, from state 0.
    pub fn legend(&self) -> Vec<(String, Colour)> {
        let rule = self.board.universe.rule();
        let colours = self.board.palette().states;
        (0..=u8::MAX).zip(colours).map(|(state, colour)| (rule.state_name(state), colour)).collect()
    }
}
