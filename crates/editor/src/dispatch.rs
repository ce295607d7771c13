//! What each command does, and which jobs it ends first.

use crate::Outcome;
use crate::answers::finding::{Question, Subject};
use crate::answers::positions::{MOST_STAMP_CELLS, Search};
use crate::command::Command;
use crate::document::labels;
use crate::facts::Notice;
use crate::fills::{self, Recipe, USUAL_DENSITY};
use crate::jobs::{Errand, Job, rule_change_notice};
use crate::preferences::Lens;
use crate::session::Session;
use crate::sharing::Sharing;
use crate::undo::Direction;
use crate::{lettering, opening, photographs, rules};
use lifeboard_core::loading::Source;
use lifeboard_core::playback::{Adjustment, Destination, Seek};
use lifeboard_core::rule::Rule;
use lifeboard_families::rule_file;

/// The jobs that a command makes pointless, and so cancels.
pub fn unwanted_jobs(command: &Command, is_running: bool) -> fn(&Job) -> bool {
    use Command::*;
    match command {
        Cancel | GoTo(_) | BackToStart | Undo | Redo | Identify | TakeCensus | FindPositions(_) => |_| true,
        Reset | RandomFill | StartSoup | Open(_) | Reopen(_) | ShowRule(_) | StartTour(_) => |_| true,
        OpenSoup { .. }
        | StampImage(_)
        | WriteWithGliders(_)
        | RestartUnderLastRule
        | SetRule { from_start: true, .. } => |_| true,
        Step | StepBack => |job| !job.is_step() && !job.is_filming() && !matches!(job, Job::Read(_) | Job::Write(..)),
        Share(false) => Job::is_filming,
        TogglePlay if is_running => |job| matches!(job, Job::Seek(_) | Job::ShowFind(_)),
        TogglePlay => |job| matches!(job, Job::Ask(..) | Job::FindPositions(_) | Job::ShowFind(_)),
        _ => |_| false,
    }
}

/// Whether a command can come while the pointer is down, and leave the drag alone.
pub fn spares_drag(command: &Command) -> bool {
    use Command::*;
    matches!(
        command,
        TogglePlay
            | Faster
            | Slower
            | Cancel
            | PointAway
            | Highlight(_)
            | ShowGraph(_)
            | MoveLabels(_)
            | SetLens { .. }
            | SetTheme { .. }
            | Rekey { .. }
            | DefineRules(_)
            | RestorePreferences { .. }
            | SetDevice(_)
    )
}

/// Carries out a command, or puts the job that will do so into `job`.
pub fn dispatch(session: &mut Session, command: Command, job: &mut Option<Job>) -> Outcome {
    if matches!(command, Command::Step | Command::StepBack | Command::GoTo(_) | Command::BackToStart)
        || matches!(command, Command::Identify | Command::TakeCensus | Command::FindPositions(_))
    {
        session.set_running(false);
    }
    let Session { document, modes, answers, preferences, undo, .. } = session;
    let seek = |destination| Some(Job::Seek(Seek::new(destination)));
    match command {
        // The editor has already turned a key into the command that it means.
        Command::Key { .. } | Command::Cancel => {}

        Command::TogglePlay => session.set_running(!session.board().pace().is_running()),
        Command::Step => *job = seek(Destination::Forward(1_u32.into())),
        Command::StepBack => *job = seek(Destination::Back),
        Command::GoTo(generation) => *job = seek(Destination::Generation(generation.0)),
        Command::BackToStart => return back_to_start(session),
        Command::Faster => document.adjust(Adjustment::ChangeSpeed { faster: true }),
        Command::Slower => document.adjust(Adjustment::ChangeSpeed { faster: false }),

        Command::Fit => document.adjust(Adjustment::Fit),
        Command::ZoomIn => document.adjust(Adjustment::Zoom { at: None, doublings: 1.0 }),
        Command::ZoomOut => document.adjust(Adjustment::Zoom { at: None, doublings: -1.0 }),
        Command::Pan([right, down]) => {
            let view = document.board().viewport().layout().cells();
            let [dx, dy] = [(view.width(), right), (view.height(), down)]
                .map(|(side, quarters)| (side / 4).max(1) * i128::from(quarters.clamp(-4, 4)));
            document.viewport_mut().move_camera().move_by_cells(dx, dy);
            modes.move_with_view(dx, dy, document.run());
        }

        Command::Reset => return opening::reset(session),
        Command::RandomFill => {
            let recipe = Recipe::next(session);
            return fills::start_soup(session, recipe, false);
        }
        Command::StartSoup => {
            let recipe = Recipe { density: USUAL_DENSITY, ..Recipe::next(session) };
            return fills::start_soup(session, recipe, true).inspect(|_| opening::show_off(session));
        }
        Command::OpenSoup { rule, recipe } => return fills::open_soup(session, &rule, recipe),
        Command::Open(opening) => *job = Some(Job::open(opening, document.run())),
        Command::Reopen(mut stored) => {
            let sources = opening::stored_texts(&mut stored).into_iter().map(Source::own);
            *job = Some(Job::read(Errand::Reopen(Box::new(stored)), sources, document.run()));
        }
        Command::ShowRule(example) => {
            let rule = Rule::parse(document.run().rule().registry(), &example.rule)?;
            let source = Source::new(opening::rule_example_text(&example, &rule).into());
            *job = Some(Job::read(Errand::ShowRule(example, rule), [source], document.run()));
        }
        Command::WriteWithGliders(lettering) => match lettering::writer(session, &lettering)? {
            Ok(writer) => *job = Some(Job::Write(lettering.text, Box::new(writer))),
            Err(notice) => return Ok(Some(notice)),
        },
        Command::StartTour(step) => return opening::start_lesson(session, step),
        Command::RestartUnderLastRule => {
            let rule = rules::later_change(document.run()).map_or(document.run().rule(), |(rule, _)| rule).clone();
            return rules::restart_under(session, rule);
        }

        Command::Undo => session.step_through_undo(Direction::Undo)?,
        Command::Redo => session.step_through_undo(Direction::Redo)?,
        Command::SetRule { rule, from_start } => return rules::choose(session, &rule, from_start),
        Command::ToggleMarks => return rules::toggle_marks(session),
        Command::UpdateRuleFile => return rules::update_rule_file(session),
        Command::SaveAs(name) => return opening::save_as(session, &name),
        Command::SetAuthor(author) => document.set_author(&author),
        Command::CloseGuide => *document.guide_mut() = None,
        Command::AddLabel(text) => labels::add(document, text.as_deref()),
        Command::RewordLabel { index, text } => labels::reword(document, index, &text),
        Command::NudgeLabel { index, by } => {
            let cells_in_dot = f64::from(document.board().viewport().layout().shrink).exp2();
            labels::shift(document, index, None, by.map(|dots| f64::from(dots) * cells_in_dot));
        }
        Command::RemoveLabel(index) => labels::remove(document, index),

        Command::Rename { key, name } => {
            undo.states_of(&key).for_each(|state| state.rename(&name));
            if document.metadata().key == key {
                document.rename(&name);
            }
        }
        Command::Rekey { key, new_key } => {
            undo.states_of(&key).for_each(|state| state.rekey(&new_key));
            document.rekey(&key, &new_key);
        }
        // A file that this release cannot read is passed over, and stays in storage.
        Command::DefineRules(texts) => texts.iter().for_each(|text| _ = rule_file::define(text)),

        Command::ChooseTool { tool, by_keyboard } => {
            modes.choose_tool(tool);
            if by_keyboard {
                modes.show_cursor(document.board());
            }
        }
        Command::ChooseBrush(state) => modes.choose_brush(state),
        Command::ShowCursor => modes.show_cursor(document.board()),
        Command::SelectAll => modes.select_all(document.run()),
        Command::Deselect => modes.leave(),
        Command::Nudge([dx, dy]) => return modes.nudge(dx.into(), dy.into(), document),
        Command::Stretch([dx, dy]) => modes.stretch(dx.into(), dy.into(), document),
        Command::Confirm => return modes.confirm(document),
        Command::Turn(turn) => return modes.turn(turn, document),
        Command::LaterPhase => return modes.advance(document),
        Command::EarlierPhase => return modes.rewind(1, document),
        Command::ShrinkSelection => {
            return modes.with_selection(|selection| selection.shrink(document.run()).map(|()| None));
        }
        Command::Rewind(generations) => return modes.rewind(generations, document),
        Command::ClearOutside => return modes.with_selection(|selection| selection.clear_outside(document)),
        Command::ClearSelection => return modes.clear(document),
        Command::FillSelection if modes.selection().is_none() => {}
        Command::FillSelection => {
            let recipe = Recipe::next(session);
            return fills::refill(session, recipe);
        }
        Command::Refill(recipe) => return fills::refill(session, recipe),
        Command::SetBlend(blend) => modes.stamp_mut().into_iter().for_each(|stamp| stamp.blend = blend),
        Command::TogglePin => modes.stamp_mut().into_iter().for_each(|stamp| stamp.toggle_pin()),
        Command::StampText(lettering) => return lettering::pick_up(session, &lettering),
        Command::StampImage(image) => return photographs::take_image(session, &image),
        Command::ResizePhotograph(width) => return photographs::resize(session, width),
        Command::StampRecent(index) => {
            if let Some((recent, _)) = modes.recent_stamps().get(index).cloned() {
                modes.pick_up(recent.piece().clone(), document.board());
                modes.stamp_mut().into_iter().for_each(|stamp| stamp.name.clone_from(&recent.name));
            }
        }
        Command::PointAway => return modes.move_pointer(None, document),
        Command::MoveLabels(moves_labels) => modes.set_moves_labels(moves_labels),
        Command::Present(is_presenting) => modes.present(is_presenting),
        Command::Share(is_open) => session.sharing = Sharing { is_open, film: None },

        Command::Identify => {
            *job = Some(Job::Ask(
                Subject::of(document.run(), modes),
                Question::identify(document.run(), modes.selection())?,
            ));
        }
        Command::TakeCensus => {
            *job = Some(Job::Ask(
                Subject::of(document.run(), modes),
                Question::census(document.run(), modes.selection())?,
            ));
        }
        Command::Highlight(row) => {
            answers
                .finding
                .get_mut(&Subject::of(document.run(), modes))
                .into_iter()
                .for_each(|found| found.highlight(row));
        }
        Command::FindPositions(goal) => {
            let Some(stamp) = modes.stamp_mut() else { return Ok(None) };
            if stamp.piece().cells().population() > MOST_STAMP_CELLS.into() {
                return Ok(Some(Notice::StampTooLargeToPosition { most: MOST_STAMP_CELLS }));
            }
            stamp.pin(None);
            *job = Some(Job::FindPositions(Box::new(Search::new(goal, document.run(), stamp)?)));
        }
        Command::ShowPosition(onwards) => {
            modes.stamp_mut().into_iter().for_each(|stamp| answers.positions.show(onwards, document.run(), stamp));
        }
        Command::ShowGraph(is_shown) => answers.graph.is_wanted = is_shown,

        Command::SetLens { lens, on } => {
            session.change_look(|look| look.lenses.set(lens, on));
            let makes_taps_ask = on && session.preferences.device.is_touch && matches!(lens, Lens::Why | Lens::Names);
            if makes_taps_ask {
                // Asking starts afresh, even if the visitor has chosen a tool since another lens started it.
                session.modes.set_reason_to_ask(None);
            }
            return Ok(makes_taps_ask.then_some(Notice::TapsAsk { lens }));
        }
        Command::SetTheme { theme, has_trails } => {
            session.change_look(|look| (look.theme, look.lenses.ages) = (theme.clone(), has_trails));
        }
        Command::RestorePreferences { look, rule } => {
            preferences.look = look;
            preferences.rule = Rule::parse(preferences.rule.registry(), &rule).unwrap_or(preferences.rule.clone());
            return Ok(session.lens_that_needs_taps().map(|lens| Notice::TapsAsk { lens }));
        }
        Command::SetDevice(device) => preferences.device = device,
    }
    Ok(None)
}

/// Goes back to the starting cells. If the way from there has been dropped there would be no coming back, so they then
/// begin a new document.
fn back_to_start(session: &mut Session) -> Outcome {
    let (timeline, rule) = (session.document.run().timeline(), session.document.run().rule().clone());
    let notice = match (timeline.reachable_start().cloned(), timeline.start().cloned()) {
        // The start is a keyframe, so one slice gets there.
        (Some(generation), _) => {
            session.document.seek(&mut Seek::new(Destination::Generation(generation)))?;
            rule_change_notice(session.document.run(), &rule)
        }
        (None, Some(start)) => {
            session.begin_copy(None, |board| board.restart(|universe| universe.restore(&start)))?;
            Some(Notice::NewBoardFromStart)
        }
        (None, None) => None,
    };
    session.document.reveal_cells();
    Ok(notice)
}
