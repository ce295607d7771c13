//! Beginning documents: from a file, a record, an example, a step of the tour or nothing.

use crate::Outcome;
use crate::command::{Opening, Purpose, RuleExample, Stored, Tool};
use crate::document::{Guide, Metadata, Origin};
use crate::facts::Notice;
use crate::fills::USUAL_DENSITY;
use crate::mode::Piece;
use crate::rules::{self, RuleFiles};
use crate::session::Session;
use crate::sharing;
use crate::tour::Lesson;
use lifeboard_core::cells::Rect;
use lifeboard_core::error::{Error, Result};
use lifeboard_core::loading::Pattern;
use lifeboard_core::playback::{Adjustment, Board, Past};
use lifeboard_core::rule::{Rule, Topology};
use lifeboard_core::view::Camera;
use std::rc::Rc;

/// The milliseconds for which a link shows its first generation before it runs.
const LINK_DELAY: f64 = 1500.0;

/// The name that an unnamed board is downloaded under, which therefore names nothing.
const UNNAMED_FILE: &str = "pattern";

/// Pauses a board and gives it the usual speed, as a new document has unless its script says otherwise.
fn stop(board: &mut Board) {
    board.pace_mut().set_running(false);
    board.adjust(Adjustment::Speed(None));
}

fn empty(board: &mut Board, rule: Rule) -> Result<()> {
    stop(board);
    board.restart(|universe| universe.clear(rule))?;
    board.fit();
    Ok(())
}

/// Begins an empty board under the chosen rule, with the pencil.
pub fn reset(session: &mut Session) -> Outcome {
    if let Some((step, ..)) = Lesson::of(&session.document) {
        return start_lesson(session, step);
    }
    session.modes.choose_tool(Tool::Draw);
    let (document, rule) = (&mut session.document, session.preferences.rule.clone());
    let has_same_rule = document.run().rule().to_string() == rule.to_string();
    if has_same_rule && document.is_blank() && document.run().universe().about().name.is_empty() {
        // There is nothing to keep, so Undo goes on meaning what it did.
        session.modes.leave();
        document.edit(|board| empty(board, rule))?;
        document.commit();
        return Ok(None);
    }
    let notice = Notice::Reset { rule: rule.to_string(), has_same_rule };
    session.begin(Origin::Own, None, |board| empty(board, rule))?;
    Ok(Some(notice))
}

/// Runs a document that has just begun, in the look that shows it best.
pub fn show_off(session: &mut Session) {
    *session.document.look_mut() = session.preferences.look_for_show();
    session.set_running(true);
}

pub fn start_lesson(session: &mut Session, step: usize) -> Outcome {
    let Some(lesson) = Lesson::at(step) else { return Ok(None) };
    session.modes.choose_tool(Tool::Draw);
    session.begin(Origin::Example, Some(Guide::Tour { step, done: Vec::new() }), |board| {
        stop(board);
        lesson.set_up(board)
    })?;
    Ok(None)
}

/// Names the board. One of the visitor's own that has another name is left as it is, and a copy gets the name.
pub fn save_as(session: &mut Session, name: &str) -> Outcome {
    let (old, name) = (session.board().universe().about().name.clone(), name.trim());
    let is_copy = session.document.metadata().origin == Origin::Own && !old.is_empty() && old != name;
    if is_copy {
        session.begin_copy(session.document.metadata().guide.clone(), |_| Ok(()))?;
    }
    session.document.rename(name);
    Ok(is_copy.then(|| Notice::SavedAsCopy { name: name.to_owned(), old }))
}

/// Begins a document from a pattern, and runs it if its script says so.
fn open_document(session: &mut Session, origin: Origin, guide: Option<Guide>, pattern: Pattern) -> Outcome {
    let warning = pattern.warning;
    RuleFiles::learn(&pattern.snapshot.rule);
    session.begin(origin, guide, |board| {
        stop(board);
        board.open(pattern)
    })?;
    let script = session.document.run().script();
    let omission = script.omission.map(|command| Notice::ScriptCommandOmitted { command: command.to_owned() });
    session.set_running(script.autostarts && !session.preferences.device.reduces_motion);
    Ok(omission.or(warning.map(|warning| Notice::Load { warning })))
}

/// A file's name without its extensions.
fn name_from_file(file_name: &str) -> &str {
    let name = file_name.rsplit('/').next().unwrap_or(file_name);
    let name = name.strip_suffix(".gz").unwrap_or(name);
    let name = name.rsplit_once('.').map_or(name, |(stem, _)| stem).trim();
    if name == UNNAMED_FILE { "" } else { name }
}

/// Does with a pattern what it was read for.
pub fn open(
    session: &mut Session,
    Opening { purpose, file_name, entry, .. }: &Opening,
    mut pattern: Pattern,
) -> Outcome {
    if pattern.entries.len() > 1 && entry.is_none() {
        return Err(Error::Choice { entries: pattern.entries });
    }
    if let Some(file_name) = entry.as_ref().or(file_name.as_ref()).filter(|_| pattern.about.name.is_empty()) {
        name_from_file(file_name).clone_into(&mut pattern.about.name);
    }
    match purpose {
        Purpose::Board => open_document(session, Origin::Own, None, pattern),
        Purpose::Paste => paste(session, pattern),
        Purpose::Stamp => pick_up(session, &pattern),
        Purpose::Example => open_example(session, pattern),
        Purpose::Starter => open_example(session, pattern).inspect(|_| show_off(session)),
        Purpose::ExactExample | Purpose::SoupWithFind(_) => open_document(session, Origin::Example, None, pattern),
        Purpose::Showpiece(name) => {
            let notice =
                open_document(session, Origin::Example, Some(Guide::Showpiece { name: name.clone() }), pattern)?;
            *session.document.look_mut() = session.preferences.look_for_show();
            Ok(notice)
        }
    }
}

/// For a rule file that has just been defined: applies it to the board if that has an older version, and otherwise
/// begins an empty board under it, as the chosen rule.
pub fn use_rule_file(session: &mut Session, rule: Rule) -> Outcome {
    let (name, own) = (rules::name_of(&rule), session.document.run().rule());
    if own.rule_file().is_some() && rules::name_of(own) == name && !session.document.is_blank() {
        return Ok(rules::update_rule_file(session)?.or(Some(Notice::RuleFileUnchanged { name })));
    }
    session.preferences.rule = rule.clone();
    session.modes.choose_tool(Tool::Draw);
    session.begin(Origin::Own, None, |board| empty(board, rule))?;
    Ok(Some(Notice::RuleFileDefined { name }))
}

/// A blank board opens a pasted pattern, unless there is a selection, as there is after a cut, or opening it would only
/// take the board's edges away. Any other board gets it as a stamp.
fn paste(session: &mut Session, pattern: Pattern) -> Outcome {
    let (old, new) = (session.document.run().rule().clone(), pattern.snapshot.rule.clone());
    if !session.document.is_blank() || session.modes.selection().is_some() || new != old && new == old.unbounded() {
        return pick_up(session, &pattern);
    }
    let new_rule = (new != old).then(|| Notice::RuleFromPattern { rule: new.to_string(), old: old.to_string() });
    Ok(open_document(session, Origin::Own, None, pattern)?.or(new_rule))
}

fn pick_up(session: &mut Session, pattern: &Pattern) -> Outcome {
    let (run, rule) = (session.document.run(), pattern.snapshot.rule.unbounded());
    let Ok(cells) = run.universe_of(&pattern.snapshot)?.copy(&Rect::WORLD) else {
        return Ok(Some(Notice::StampTooLarge));
    };
    let Some(bounds) = cells.bounds() else { return Ok(Some(Notice::StampIsEmpty)) };
    session.modes.pick_up(Piece::new(bounds, &cells, &rule), session.document.board());
    session.modes.stamp_mut().into_iter().for_each(|stamp| stamp.name.clone_from(&pattern.about.name));
    let other_rule =
        Notice::StampForOtherRule { rule: rule.to_string(), board_rule: run.rule().unbounded().to_string() };
    let other_rule = (rules::plain(&rule) != rules::plain(run.rule())).then_some(other_rule);
    Ok(other_rule.or(pattern.warning.map(|warning| Notice::Load { warning })))
}

/// Opens a pattern on the chosen board, and under the chosen rule too if its own is Conway's.
fn open_example(session: &mut Session, pattern: Pattern) -> Outcome {
    let (own, chosen) = (pattern.snapshot.rule.clone(), session.preferences.rule.clone());
    let notice = open_document(session, Origin::Example, None, pattern)?;
    let rule = if own.is_life() && chosen.nearest_neighbour().is_some() { chosen } else { own.on(chosen.topology) };
    let is_other_rule = rules::plain(&rule) != rules::plain(&own);
    let other_rule = is_other_rule.then(|| Notice::UnderChosenRule { own: own.to_string() });
    Ok(centre_under(session, rule)?.or(other_rule).or(notice))
}

/// Puts the pattern under a rule, in the middle of that rule's board, or on the unbounded plane if it is too large.
fn centre_under(session: &mut Session, rule: Rule) -> Outcome {
    let (bounds, board) = (session.board().universe().bounds(), rule.topology.rect());
    let is_too_large = bounds.is_some_and(|bounds| bounds.width() > board.width() || bounds.height() > board.height());
    let rule = if is_too_large { rule.unbounded() } else { rule };
    session.document.edit(|board| board.change_rule(rule, bounds.map(|bounds| bounds.centre())))?;
    Ok(is_too_large.then_some(Notice::TooLargeForChosenBoard))
}

/// The text of the pattern that shows a rule off. It is empty if the example is a soup.
pub fn rule_example_text(example: &RuleExample, rule: &Rule) -> String {
    format!("x = 0, y = 0, rule = {}\n{}", rule.unbounded(), example.cells.as_deref().unwrap_or("!"))
}

pub fn show_rule(session: &mut Session, example: &RuleExample, rule: Rule, pattern: Pattern) -> Outcome {
    open_document(session, Origin::Example, Some(Guide::RuleExample), pattern)?;
    let (notice, seed) = (centre_under(session, rule)?, session.random.u64(..));
    session.document.edit(|board| {
        let is_unbounded = board.run().rule().topology == Topology::UNBOUNDED;
        // A small seed, or one that runs fast, needs room to grow into.
        let doublings = match (&example.cells, example.speed) {
            (None, _) => {
                return board.start_soup(example.density.unwrap_or(USUAL_DENSITY), seed, is_unbounded).map(drop);
            }
            (Some(cells), None) if cells.len() < 20 => -2.0,
            (_, Some(100.0..)) => -1.0,
            _ => 0.0,
        };
        board.adjust(Adjustment::Zoom { at: None, doublings: if is_unbounded { doublings } else { 0.0 } });
        Ok(())
    })?;
    session.document.edit(|board| board.change(|run, _| run.describe(|about| about.name.clone_from(&example.name))));
    session.document.adjust(Adjustment::Speed(example.speed));
    session.set_running(true);
    Ok(notice)
}

/// The texts of a stored document's cells: the present ones, the start if there is one, and then the edits.
pub fn stored_texts(stored: &mut Stored) -> Vec<Vec<u8>> {
    let past = stored.start.iter().chain(stored.edits.iter().flatten()).filter(|text| !text.is_empty());
    [std::mem::take(&mut stored.pattern)].into_iter().chain(past.map(|text| text.as_bytes().to_vec())).collect()
}

/// Begins a document from the patterns that were read from its [`stored_texts`].
pub fn reopen(session: &mut Session, stored: &Stored, patterns: Vec<Pattern>) -> Outcome {
    let camera =
        Camera::parse(&stored.view).ok_or(Error::Unreadable("The position of the view cannot be read".to_owned()))?;
    let mut patterns = patterns.into_iter();
    let Some(mut pattern) = patterns.next() else { return Ok(None) };
    let is_renamed =
        stored.name.as_ref().is_some_and(|name| std::mem::replace(&mut pattern.about.name, name.clone()) != *name);
    let mut snapshots = patterns.map(|pattern| Rc::new(pattern.snapshot));
    let past = Past {
        start: stored.start.as_ref().filter(|start| !start.is_empty()).and_then(|_| snapshots.next()),
        edits: snapshots.collect(),
        has_gap: stored.edits.as_ref().is_none_or(|edits| edits.first().is_some_and(String::is_empty)),
    };
    let is_first = session.document.run().revision() == 0;
    RuleFiles::learn(&pattern.snapshot.rule);
    // The record may have been changed in another tab since this one had it, and undo must not write over that.
    session.undo.forget(&stored.key);
    let (key, guide, look) = (stored.key.clone(), stored.guide.clone(), stored.look.clone());
    let runs = stored.is_running == Some(true) && !session.preferences.device.reduces_motion;
    session.begin_as(Metadata { key, origin: stored.origin, guide, look }, |board| {
        stop(board);
        board.open(pattern)?;
        board.change(|run, _| {
            run.restore_past(past, &stored.furthest.clone().map(|furthest| furthest.0).unwrap_or_default())
        });
        board.adjust(Adjustment::LookAs(camera));
        board.adjust(Adjustment::Speed(if stored.speed == "max" {
            Some(f64::INFINITY)
        } else {
            stored.speed.parse().ok()
        }));
        stored.subject.into_iter().for_each(|subject| sharing::show_subject(board, subject));
        board.resume_script();
        if runs {
            board.pace_mut().start_after(LINK_DELAY);
        }
        Ok(())
    })?;
    if stored.is_stored && stored.start.is_some() && !is_renamed {
        session.document.mark_as_stored();
    }
    if is_first {
        // The blank board that a visit starts from is nothing to undo to.
        session.document.commit();
    }
    let omission = session.document.run().script().omission;
    let omission = omission.map(|command| Notice::ScriptCommandOmitted { command: command.to_owned() });
    Ok(omission.or(stored.look.as_ref().and(session.lens_that_needs_taps()).map(|lens| Notice::TapsAsk { lens })))
}
