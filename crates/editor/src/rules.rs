//! Changing a document's rule, and the rule files that the visitor has opened.

use crate::Outcome;
use crate::command::Opening;
use crate::document::saves::RuleFile;
use crate::document::{Guide, Origin};
use crate::editor::main_bounds;
use crate::facts::Notice;
use crate::session::Session;
use lifeboard_analysis::main_bounds_in;
use lifeboard_core::error::{Error, Result};
use lifeboard_core::playback::{Adjustment, Board, Run};
use lifeboard_core::rule::Rule;
use lifeboard_families::{marked, rule_file};
use num_bigint::BigUint;

#[derive(Default)]
pub struct RuleFiles {
    /// The files that have been opened, until the page takes them to store.
    unsaved: Vec<RuleFile>,
    /// The last pattern that was refused, with the error's message. It may be waiting for its rule file.
    refused: Option<(Opening, String)>,
}

impl RuleFiles {
    /// Makes a rule file's name mean that rule from now on, and returns the name.
    pub fn define(&mut self, text: &str) -> Result<String> {
        let name = rule_file::define(text)?;
        self.unsaved.push(RuleFile { name: name.clone(), text: text.to_owned() });
        Ok(name)
    }

    /// Defines the rule file that has come with a board, unless its name already means a rule.
    pub fn learn(rule: &Rule) {
        if let Some(text) = rule.rule_file().filter(|_| Rule::parse(rule.registry(), &rule.to_string()).is_err()) {
            // The text has been read once already, so it cannot fail.
            _ = rule_file::define(text);
        }
    }

    pub fn take_unsaved(&mut self) -> Vec<RuleFile> {
        std::mem::take(&mut self.unsaved)
    }

    pub fn note_refusal(&mut self, opening: Opening, error: &Error) {
        self.refused = Some((opening, error.to_string()));
    }

    /// The pattern that was refused for lack of the rule with this name, if there is one.
    pub fn take_waiting(&mut self, name: &str) -> Option<Opening> {
        self.refused.take_if(|(_, message)| message.contains(name)).map(|(opening, _)| opening)
    }
}

/// The rule under the version of its file that was opened last, if that differs from its own.
pub fn newer_version(rule: &Rule) -> Option<Rule> {
    let own = rule.rule_file()?;
    Rule::parse(rule.registry(), &rule.to_string())
        .ok()
        .filter(|latest| latest.rule_file().is_some_and(|text| text != own))
}

/// The rule with its marks taken off, or else with History's put on, if either can be done.
pub fn with_marks_toggled(rule: &Rule) -> Option<Rule> {
    rule.base().or_else(|| marked::with_history(rule))
}

/// The rule without its marks or its board.
pub fn plain(rule: &Rule) -> Rule {
    rule.base().as_ref().unwrap_or(rule).unbounded()
}

/// The last change of rule in a timeline that is after the present generation, and when it comes.
pub fn later_change(run: &Run) -> Option<(&Rule, &BigUint)> {
    let later = || run.timeline().edits().rev().take_while(|edit| edit.generation > *run.generation());
    let last = &later().next()?.rule;
    let first = later().take_while(|edit| edit.rule == *last).last()?;
    (last != run.rule()).then_some((last, &first.generation))
}

/// Changes a board's rule. If the pattern is too large for the new board, what is in view is kept at its middle.
pub fn change(board: &mut Board, rule: Rule) -> Outcome {
    let (universe, view, population) =
        (board.universe(), board.viewport().layout().cells(), board.universe().population());
    let overhangs = universe.bounds().is_some_and(|bounds| !rule.topology.rect().encloses(&bounds));
    let kept = overhangs.then(|| main_bounds(board.run())).flatten();
    let kept =
        kept.map(|main| if view.encloses(&main) { main } else { main_bounds_in(universe, &view).unwrap_or(main) });
    board.change_rule(rule, kept.map(|kept| kept.centre()))?;
    Ok((board.universe().population() < population).then_some(Notice::CellsWithoutPlace))
}

/// Changes the rule from the present generation on or, with `from_start`, in a new document with the starting cells.
pub fn choose(session: &mut Session, text: &str, from_start: bool) -> Outcome {
    let old = session.document.run().rule().clone();
    let rule = old.parse_replacement(text)?;
    let metadata = session.document.metadata();
    let is_rule_example = metadata.guide == Some(Guide::RuleExample);
    // A board that has only come with the pattern is not the visitor's choice.
    let has_chosen_board = is_rule_example || rule.topology != old.topology;
    session.preferences.rule = if has_chosen_board { rule.clone() } else { rule.on(session.preferences.rule.topology) };
    if from_start {
        return restart_under(session, rule);
    }
    if is_rule_example && rule.unbounded() != old.unbounded() {
        // The example's name and speed were for its own rule.
        session.begin(Origin::Own, None, |board| {
            board.adjust(Adjustment::Speed(None));
            board.restart(|universe| {
                universe.about_mut().name.clear();
                Ok(())
            })
        })?;
    }
    let notice = session.document.edit(|board| change(board, rule))?;
    session.document.guide_mut().take_if(|guide| *guide == Guide::RuleExample);
    let run = session.document.run();
    let mid_run = Notice::RuleChangedMidRun { rule: run.rule().to_string(), generation: run.generation().into() };
    Ok(notice.or((*run.rule() != old && run.elapsed() > 0).then_some(mid_run)))
}

/// Begins a document with this one's starting cells, under another rule.
pub fn restart_under(session: &mut Session, rule: Rule) -> Outcome {
    let start = session.document.run().timeline().start().cloned();
    session.set_running(false);
    session
        .begin_copy(None, |board| board.restart(|universe| start.map_or(Ok(()), |start| universe.restore(&start))))?;
    session.document.reveal_cells();
    session.document.edit(|board| change(board, rule))
}

pub fn toggle_marks(session: &mut Session) -> Outcome {
    let (old, chosen) = (session.document.run().rule().clone(), &mut session.preferences.rule);
    let Some(rule) = with_marks_toggled(&old) else { return Ok(None) };
    if chosen.has_marks() == old.has_marks() {
        *chosen = with_marks_toggled(chosen).unwrap_or(chosen.clone());
    }
    session.document.edit(|board| board.change_rule(rule, None))?;
    Ok(old.has_marks().then_some(Notice::MarksOff))
}

/// Moves the board, and the chosen rule, to the version of their rule file that was opened last.
pub fn update_rule_file(session: &mut Session) -> Outcome {
    session.preferences.rule = newer_version(&session.preferences.rule).unwrap_or(session.preferences.rule.clone());
    let Some(rule) = newer_version(session.document.run().rule()) else { return Ok(None) };
    let name = name_of(&rule);
    session.document.edit(|board| change(board, rule))?;
    Ok(Some(Notice::RuleFileUpdated { name }))
}

/// A rule's spelling without its board.
pub fn name_of(rule: &Rule) -> String {
    let text = rule.to_string();
    text.split_once(':').map_or(&*text, |(name, _)| name).to_owned()
}
