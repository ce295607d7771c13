//! Selections, stamps and strokes, and undoing them.

use super::*;
use crate::command::Turn;
use crate::facts::BigNumber;
use lifeboard_core::playback::Action;

#[test]
fn a_selection_moved_across_other_cells_harms_none_of_them() {
    let mut editor = Editor::with("bo4b2o$2bo3b2o$3o!");
    editor.select((0, 0), (2, 2));
    (0..12).for_each(|_| editor.send(Command::Nudge([1, 0])));
    assert_eq!(editor.cells(), cells_of("6b2o5bo$6b2o6bo$12b3o!"));
}

#[test]
fn a_move_that_is_partly_undone_still_harms_nothing() {
    let mut editor = Editor::with("2o4b2o$2o4b2o!");
    editor.select((0, 0), (1, 1));
    (0..7).for_each(|_| editor.send(Command::Nudge([1, 0])));
    editor.send(Command::Undo);
    (0..5).for_each(|_| editor.send(Command::Nudge([0, 1])));
    assert_eq!(editor.cells(), cells_of("6b2o$6b2o4$6b2o$6b2o!"));
}

#[test]
fn a_change_that_fails_half_done_leaves_the_board_as_it_was() {
    let mut editor = Editor::with("3o!");
    let (cells, line) = (editor.cells(), editor.board().universe().copy(&Rect::WORLD).unwrap());
    let outcome = editor.session().transact(|session| {
        session.document.edit_cells(|universe| {
            universe.erase(&line)?;
            universe.change_rule(universe.rule().parse_replacement("B9")?)
        })?;
        Ok(None)
    });
    assert_eq!((outcome.is_err(), editor.cells()), (true, cells));
}

#[test]
fn selecting_everything_drops_the_stamp() {
    let mut editor = Editor::with("3o!");
    editor.open("2o!", Purpose::Stamp);
    editor.send(Command::SelectAll);
    let selection = editor.session().modes.selection().map(|selection| selection.rect());
    assert_eq!((editor.has_stamp(), selection), (false, editor.board().universe().bounds()));
}

#[test]
fn a_quarter_turn_is_clockwise_and_four_come_back() {
    let mut editor = Editor::with("4o$o!");
    let start = editor.cells();
    editor.send(Command::SelectAll);
    editor.send(Command::Turn(Turn::Clockwise));
    assert!(editor.copy().unwrap().ends_with("\n2o$bo$bo$bo!\n"));
    (0..3).for_each(|_| editor.send(Command::Turn(Turn::Clockwise)));
    assert_eq!(editor.cells(), start);
}

#[test]
fn a_stamp_takes_on_the_rule_of_the_generation_where_it_is_placed() {
    let mut editor = Editor::with("x = 0, y = 0, rule = /2/5");
    editor.seek(1);
    editor.set_rule("/2/6");
    editor.open("x = 4, y = 1, rule = /2/6\nABDE!", Purpose::Stamp);
    editor.seek(0);
    editor.key("enter");
    assert_eq!(editor.cells().into_values().collect::<Vec<_>>(), [1, 2, 4]);
}

#[test]
fn cutting_everything_and_pasting_it_keeps_the_board_and_the_generation() {
    let mut editor = Editor::with("#r B3/S23:T20,20\nbo$2bo$3o!");
    editor.seek(8);
    editor.send(Command::SelectAll);
    let (text, _) = editor.cut().unwrap();
    assert_eq!(editor.population(), 0);
    editor.open(&text, Purpose::Paste);
    editor.key("enter");
    assert_eq!((editor.status().document.rule, editor.generation()), ("B3/S23:T20,20".into(), 8));
    assert_eq!(editor.population(), 5);
}

#[test]
fn a_board_says_when_a_paste_changes_its_rule_or_a_move_loses_cells() {
    let mut editor = Editor::with("x = 0, y = 0, rule = B36/S23");
    editor.open("#r B3/S23:P4,4\n4o!", Purpose::Paste);
    assert_eq!(editor.notice(), Some(Notice::RuleFromPattern { rule: "B3/S23:P4,4".into(), old: "B36/S23".into() }));
    editor.send(Command::SelectAll);
    editor.send(Command::Nudge([1, 0]));
    assert_eq!(editor.notice(), Some(Notice::CellsOffBoard));
}

#[test]
fn the_first_finger_of_a_pinch_draws_nothing_and_keeps_redo() {
    let mut editor = Editor::with("3o!");
    editor.send(Command::Undo);
    editor.press_on((5, 5), Stylus::Draw);
    editor.act(Action::Abort).unwrap();
    assert_eq!((editor.population(), editor.status().can_redo), (0, true));
}

#[test]
fn a_stamp_is_placed_where_the_keys_left_it_and_is_then_let_go() {
    let mut editor = Editor::with("2o$2o!");
    editor.move_to((6, 0));
    editor.open("3o!", Purpose::Stamp);
    (0..2).for_each(|_| editor.send(Command::Nudge([0, 1])));
    editor.click((6, 0));
    editor.send(Command::Nudge([1, 0]));
    assert_eq!((editor.cells(), editor.status().mode), (cells_of("2o$2o$5b3o!"), ModeFacts::Tool));
}

#[test]
fn undo_with_a_floating_stamp_only_drops_it() {
    let mut editor = Editor::for_test();
    editor.drag_between((0, 0), (2, 0), Stylus::Draw);
    editor.open("2o!", Purpose::Stamp);
    editor.send(Command::Undo);
    assert_eq!((editor.has_stamp(), editor.cells()), (false, cells_of("3o!")));
}

#[test]
fn a_turned_selection_on_hexagons_leaves_its_neighbours_alone() {
    let mut editor = Editor::with("#r B2/S34H\n7o2$7o2$7o!");
    let start = editor.cells();
    editor.select((0, 2), (6, 2));
    editor.key("]");
    let ModeFacts::Selection { population, .. } = editor.status().mode else { panic!("no selection") };
    assert_eq!((population, cells_of(&editor.copy().unwrap()).len()), (Some(BigNumber(7_u32.into())), 7));
    editor.key("delete");
    assert_eq!(editor.cells(), start.clone().into_iter().filter(|((_, y), _)| *y != 2).collect());
    editor.send(Command::Undo);
    (0..5).for_each(|_| editor.key("]"));
    assert_eq!(editor.cells(), start);
}
