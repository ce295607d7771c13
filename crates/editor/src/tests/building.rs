//! Stamps, what they would do, and the other aids to building with patterns.

use super::*;
use crate::command::{Blend, Goal, Turn};
use crate::facts::{BigNumber, ObjectCount, Outlook};
use crate::preferences::Lens;
use lifeboard_core::cells::Cell;
use lifeboard_core::playback::Action;

const EATER: &str = "2o$obo$2bo$2b2o!";

/// A board with a stamp whose corner is at a cell.
fn stamping(board: &str, stamp: &str, (x, y): (i128, i128)) -> Editor {
    let mut editor = Editor::with(board);
    editor.open(stamp, Purpose::Stamp);
    let rect = editor.session().modes.stamp().unwrap().piece().rect;
    editor.send(Command::Nudge([(x - rect.left) as i32, (y - rect.top) as i32]));
    editor
}

fn outlook(editor: &mut Editor) -> Outlook {
    editor.rest();
    let ModeFacts::Stamp { outlook, .. } = editor.status().mode else { panic!("no stamp") };
    outlook.unwrap()
}

/// Which of the positions that were found the stamp is at, and how many there are.
fn position(editor: &Editor) -> Option<[usize; 2]> {
    if let ModeFacts::Stamp { position, .. } = editor.status().mode { position } else { None }
}

fn stamp_cells(editor: &mut Editor) -> oracle::Cells {
    let cells = editor.session().modes.stamp().unwrap().piece().cells();
    cells.cells().map(|(cell, state)| ((cell.x, cell.y), state)).collect()
}

fn named(ObjectCount { object, count }: &ObjectCount) -> (&str, usize) {
    (object.as_ref().unwrap().name.as_ref().unwrap(), *count)
}

fn leaves(outlook: &Outlook, objects: (&str, usize)) -> bool {
    matches!(outlook, Outlook::Changes { made, .. } if made.iter().map(named).eq([objects]))
}

#[test]
fn a_stamp_is_laid_by_or_xor_or_copy() {
    for (blend, expected) in [(Blend::Or, "5o!"), (Blend::Xor, "2ob2o!"), (Blend::Copy, "3obo!")] {
        let mut editor = stamping("4o!", "obo!", (2, 0));
        editor.send(Command::SetBlend(blend));
        editor.key("enter");
        assert_eq!(editor.cells(), cells_of(expected), "{blend:?}");
        assert_eq!(editor.status().recent_stamps.len(), 1);
    }
}

#[test]
fn a_stamp_goes_through_its_phases_both_ways() {
    let mut editor = stamping("o!", GLIDER, (0, 0));
    (0..5).for_each(|_| editor.send(Command::EarlierPhase));
    (0..5).for_each(|_| editor.send(Command::LaterPhase));
    assert_eq!(stamp_cells(&mut editor), cells_of(GLIDER));

    let mut editor = stamping("o!", "b2o$2o$bo!", (0, 0));
    (0..9).for_each(|_| editor.send(Command::LaterPhase));
    (0..9).for_each(|_| editor.send(Command::EarlierPhase));
    assert_eq!((stamp_cells(&mut editor), editor.notice()), (cells_of("b2o$2o$bo!"), None));
    editor.send(Command::EarlierPhase);
    assert_eq!((stamp_cells(&mut editor), editor.notice()), (cells_of("b2o$2o$bo!"), Some(Notice::NoEarlierPhase)));
}

#[test]
fn a_selection_is_shrunk_counted_and_advanced_alone() {
    let mut editor = Editor::with("$3o4b3o!");
    editor.select((-2, -2), (4, 4));
    editor.send(Command::ShrinkSelection);
    let [width, height, population] = [3_u32, 1, 3].map(|number| BigNumber(number.into()));
    assert_eq!(editor.status().mode, ModeFacts::Selection { width, height, population: Some(population) });
    editor.send(Command::LaterPhase);
    assert_eq!(editor.cells(), cells_of("bo$bo5b3o$bo!"));
}

#[test]
fn a_line_is_straight_wherever_the_pointer_has_been() {
    let mut editor = Editor::for_test();
    editor.press_on((0, 0), Stylus::Line);
    [(5, 4), (0, -6), (6, 2)].into_iter().for_each(|cell| editor.move_to(cell));
    editor.act(Action::Release { by_touch: false }).unwrap();
    assert_eq!(editor.cells(), cells_of("7o!"));
}

#[test]
fn the_outlook_says_what_placing_the_stamp_does() {
    let Outlook::Eats { eaten: Some(eaten) } = outlook(&mut stamping(GLIDER, EATER, (14, 14))) else {
        panic!("not eaten")
    };
    assert_eq!(named(&eaten), ("glider", 1));
    assert_eq!(outlook(&mut stamping(GLIDER, EATER, (-20, 9))), Outlook::NeverMeet);
    let collision = outlook(&mut stamping(GLIDER, "bo$o$3o!", (10, 0)));
    assert!(leaves(&collision, ("block", 2)), "{collision:?}");
    assert!(
        matches!(collision, Outlook::Changes { generation, gone, is_stamp_unharmed: false, .. } if generation.0 == 17_u32.into() && gone.iter().map(named).eq([("glider", 1)]))
    );
}

#[test]
fn every_position_that_is_found_does_what_was_asked() {
    let eats: fn(&Outlook) -> bool = |outlook| matches!(outlook, Outlook::Eats { .. });
    let cases = [
        (GUN, EATER, (34, 18), Goal::Eats, eats, 0..120),
        (GLIDER, GLIDER, (14, 0), Goal::Makes("xs4_33".into()), |outlook| leaves(outlook, ("block", 1)), 4..5),
        (GLIDER, GLIDER, (14, 0), Goal::Vanish, |outlook| matches!(outlook, Outlook::AllGone { .. }), 0..1),
    ];
    for (board, stamp, corner, goal, is_as_asked, population) in cases {
        let mut editor = stamping(board, stamp, corner);
        editor.send(Command::FindPositions(goal.clone()));
        for _ in 0..position(&editor).unwrap()[1] {
            editor.send(Command::ShowPosition(1));
            let outlook = outlook(&mut editor);
            assert!(is_as_asked(&outlook), "{goal:?}: {outlook:?}");
        }
        editor.key("enter");
        editor.seek(3000);
        assert!(population.contains(&editor.population()), "{goal:?}");
    }
}

#[test]
fn the_search_for_a_position_ends_when_the_stamp_goes_or_the_board_changes() {
    let changes: [fn(&mut Editor); 2] = [
        |editor| _ = editor.command(Command::Deselect).unwrap(),
        |editor| _ = editor.act(Action::Write(Rect::of(Cell::new(9, 9)), vec![1])).unwrap(),
    ];
    for change in changes {
        let mut editor = stamping(GUN, EATER, (34, 18));
        editor.command(Command::FindPositions(Goal::Eats)).unwrap();
        editor.work(0.0);
        assert!(editor.progress().is_some());
        change(&mut editor);
        editor.work(0.0);
        assert_eq!((editor.progress(), position(&editor)), (None, None));
    }
}

#[test]
fn fit_frames_the_main_pattern_and_then_everything() {
    let mut editor = Editor::with(GUN);
    editor.seek(3000);
    let mut shows_all = || {
        editor.send(Command::Fit);
        let view = editor.view();
        assert!(view.contains(Cell::new(0, 4)) && view.contains(Cell::new(35, 3)));
        view.encloses(&editor.board().universe().bounds().unwrap())
    };
    assert_eq!([shows_all(), shows_all(), shows_all()], [false, true, false]);
}

#[test]
fn names_follow_their_objects_and_go_with_them() {
    let mut editor = Editor::with("bo12b2o$2bo11b2o$3o!");
    editor.send(Command::SetLens { lens: Lens::Names, on: true });
    editor.rest();
    let names = |editor: &mut Editor| -> Vec<String> {
        editor.frame().scene.overlays.into_iter().map(|overlay| overlay.text).filter(|text| !text.is_empty()).collect()
    };
    assert_eq!(names(&mut editor), ["block", "glider"]);
    editor.seek(21);
    assert_eq!(names(&mut editor), ["block", "glider"]);
    editor.drag_between((14, 0), (14, 0), Stylus::Erase);
    assert!(names(&mut editor).is_empty());
}

#[test]
fn found_positions_outlive_neither_a_step_nor_a_turn() {
    for change in [Command::Step, Command::Turn(Turn::Clockwise)] {
        let mut editor = stamping(GLIDER, GLIDER, (14, 0));
        editor.send(Command::FindPositions(Goal::Vanish));
        assert!(matches!(position(&editor), Some([1, count]) if count > 1));
        editor.send(change);
        let cells = stamp_cells(&mut editor);
        editor.send(Command::ShowPosition(1));
        assert_eq!((position(&editor), stamp_cells(&mut editor)), (None, cells));
    }
}

#[test]
fn a_pinned_stamp_stays_while_the_mouse_goes_elsewhere() {
    let pins: [fn(&mut Editor); 2] =
        [|editor| editor.key("p"), |editor| editor.drag_between((9, 9), (9, 9), Stylus::Erase)];
    for pin in pins {
        let mut editor = Editor::with("2o$2o!");
        editor.open(GLIDER, Purpose::Stamp);
        editor.move_to((9, 9));
        pin(&mut editor);
        let cells = stamp_cells(&mut editor);
        editor.move_to((20, -5));
        editor.send(Command::PointAway);
        assert!(matches!(editor.status().mode, ModeFacts::Stamp { is_pinned: true, .. }));
        assert_eq!((stamp_cells(&mut editor), editor.population()), (cells.clone(), 4));
        editor.send(Command::TogglePin);
        editor.move_to((20, -5));
        assert_ne!(stamp_cells(&mut editor), cells);
    }
}

#[test]
fn a_life_history_stamp_on_a_life_board_shows_the_cells_that_it_places() {
    let mut editor = Editor::for_test();
    editor.open("x = 6, y = 2, rule = LifeHistory\nABCDEF$2B2A2B!", Purpose::Stamp);
    assert_eq!(editor.notice(), None);
    let painted = |editor: &mut Editor| -> Vec<usize> {
        let dots = editor.frame().scene.raster.dots;
        (0..dots.len()).filter(|&dot| dots[dot][3] > 0).collect()
    };
    let shown = painted(&mut editor);
    editor.key("enter");
    assert_eq!((shown.len(), editor.population()), (5, 5));
    assert_eq!(painted(&mut editor), shown);
}
