//! What the page shows: the facts around the board, and what is drawn over its cells. Both are worked out afresh from
//! the session for each frame.

use crate::answers::finding::{Found, Subject};
use crate::document::saves::unsavable_edits;
use crate::document::{Origin, labels};
use crate::facts::{BigNumber, Description, DocumentFacts, Label, Legend, LifeObject, ModeFacts, Status};
use crate::mode::{Mode, handles};
use crate::session::Session;
use crate::tour::Lesson;
use crate::undo::Direction;
use crate::{rules, why};
use lifeboard_core::cells::{Rect, block};
use lifeboard_core::playback::{Board, Run};
use lifeboard_core::rule::names;
use lifeboard_core::view::{AnnotationKind, Scene};
use lifeboard_formats::script;

pub fn status(session: &Session) -> Status {
    let Session { document, modes, answers, preferences, undo, .. } = session;
    let (run, subject, lenses) = (document.run(), Subject::of(document.run(), modes), session.lenses());
    let (found, names) = (answers.finding.get(&subject), lenses.names.then_some(&answers.names));
    let label = |(index, label): (usize, &lifeboard_core::view::Annotation)| Label {
        index,
        text: (label.kind == AnnotationKind::Label).then(|| label.text.clone()),
    };
    Status {
        document: document_facts(session),
        legend: legend(document.board()),
        labels: labels::all(run).map(label).collect(),
        guide: document.metadata().guide.clone(),
        tour: Lesson::of(document).map(|(step, lesson, done)| lesson.progress(step, &done, run)),
        can_undo: modes.stamp().is_some() || undo.next(Direction::Undo).is_some(),
        can_redo: undo.next(Direction::Redo).is_some(),
        tool: modes.tool(),
        brush: modes.brush(run),
        mode: mode_facts(session),
        is_presenting: modes.is_presenting(),
        recent_stamps: modes.recent_stamps().iter().map(|(_, rle)| rle.clone()).collect(),
        explanation: session.explanation().map(|(explanation, _)| explanation),
        pointed: names.and_then(|names| names.pointed(run)).map(LifeObject::from),
        names_failure: names.and_then(|names| names.failure(run)).map(ToString::to_string),
        finding: found.map(|found| found.facts(&subject, run)),
        highlighted_row: found.and_then(Found::highlighted).map(|(row, _)| row),
        fill: answers.fresh_fill.recipe(run, modes),
        graph_version: answers.graph.version(),
        notice: session.notices.posted().cloned(),
        look: session.look(),
        preferred_look: preferences.look.clone(),
        chosen_rule: preferences.rule.to_string(),
    }
}

pub fn description(run: &Run) -> Description {
    let about = run.universe().about();
    Description {
        name: about.name.clone(),
        author: about.author.clone(),
        comments: script::prose(&about.comments).join("\n"),
    }
}

fn document_facts(Session { document, .. }: &Session) -> DocumentFacts {
    let (run, about) = (document.run(), document.run().universe().about());
    DocumentFacts {
        key: document.metadata().key.clone(),
        version: document.version(),
        name: about.name.clone(),
        author: about.author.clone(),
        rule: run.rule().to_string(),
        rule_name: names::title(&rules::name_of(run.rule())).map(str::to_owned),
        has_description: !about.name.is_empty() || !about.author.is_empty() || !description(run).comments.is_empty(),
        is_own_and_named: document.metadata().origin == Origin::Own && !about.name.is_empty(),
        is_blank: document.is_blank(),
        has_died: document.has_died(),
        has_unsavable_edits: unsavable_edits(&run.timeline().past()) > 0,
        has_outdated_rule_file: rules::newer_version(run.rule()).is_some(),
    }
}

fn legend(board: &Board) -> Legend {
    let (rule, colours) = (board.run().rule(), board.palette().states);
    Legend {
        states: (0..=u8::MAX)
            .zip(colours)
            .map(|(state, colour)| (rule.state_name(state), u32::from_be_bytes(colour)))
            .collect(),
        has_marks: rule.has_marks(),
        can_toggle_marks: rules::with_marks_toggled(rule).is_some(),
    }
}

fn mode_facts(Session { document, modes, answers, .. }: &Session) -> ModeFacts {
    let run = document.run();
    match modes.mode() {
        Mode::Tool => ModeFacts::Tool,
        Mode::Cursor(cell) => ModeFacts::Cursor {
            x: cell.x.to_string(),
            y: cell.y.to_string(),
            state: run.universe().get(cell.x, cell.y),
        },
        Mode::Selection(selection) => ModeFacts::Selection {
            width: BigNumber(selection.rect().width().unsigned_abs().into()),
            height: BigNumber(selection.rect().height().unsigned_abs().into()),
            population: selection.population(run).map(BigNumber),
        },
        Mode::Stamp(stamp) => ModeFacts::Stamp {
            name: stamp.name.clone(),
            blend: stamp.blend,
            is_pinned: stamp.is_pinned(),
            outlook: answers.outlook.facts(document.board(), stamp),
            position: answers.positions.current(run, stamp).map(|(index, found)| [index + 1, found.len()]),
            photograph_width: stamp.photograph().map(|_| stamp.piece().rect.width() as u32),
        },
    }
}

/// Draws the lenses, the stamp and every outline over a scene of the board.
pub fn draw_over(session: &mut Session, scene: &mut Scene) {
    let (lenses, layout, explanation) = (session.lenses(), scene.layout(), session.explanation());
    let Session { document, modes, answers, .. } = session;
    let (board, run) = (document.board(), document.run());
    if let Some(stamp) = modes.stamp() {
        answers.outlook.paint(board, stamp, scene);
        for (key, block) in stamp.piece().cells_in(&layout.cells(), run.rule()).blocks() {
            scene.raster.plot(key, &block::occupied(block), |_, _| scene.palette.theme.accent);
        }
    }
    if lenses.why {
        why::mark_changes(run.universe(), scene);
    }

    let held = match modes.mode() {
        Mode::Tool => None,
        Mode::Cursor(cell) => Some(Rect::of(*cell)),
        Mode::Selection(selection) => Some(selection.rect()),
        Mode::Stamp(stamp) => Some(stamp.piece().rect),
    };
    let neighbours = explanation.filter(|_| layout.can_aim()).into_iter().flat_map(|(_, neighbours)| neighbours);
    let highlighted =
        answers.finding.get(&Subject::of(run, modes)).and_then(Found::highlighted).map(|(_, places)| places);
    let objects = highlighted.or(answers.finds.get(&run.instant()).map(Vec::as_slice)).unwrap_or_default();
    let to_draw = Lesson::of(document).map(|(_, lesson, _)| lesson.cells_to_draw(run)).unwrap_or_default();
    let outlines = held.into_iter().chain(neighbours).chain(objects.iter().map(|place| place.grown(1)));
    scene.outline(outlines.chain(to_draw.into_iter().map(Rect::of)));

    if lenses.names {
        modes.pointed(board).into_iter().for_each(|cell| answers.names.point_at(cell, run));
        answers.names.draw(board, scene);
    }
    if modes.moves_labels() {
        handles::draw(board, scene);
    }
}
