//! Beginning, leaving, saving and reopening documents.

use super::*;
use lifeboard_core::cells::Cell;
use lifeboard_core::playback::{Action, Adjustment};

#[test]
fn a_pattern_opened_on_a_running_board_stays_at_its_first_generation() {
    let mut editor = Editor::with("3o!");
    editor.adjust(Adjustment::Speed(Some(f64::INFINITY)));
    editor.send(Command::TogglePlay);
    editor.command(Command::Open(opening(GLIDER, Purpose::Board))).unwrap();
    editor.work(100.0);
    assert_eq!((editor.population(), editor.generation()), (5, 0));
}

#[test]
fn cells_pasted_on_an_empty_torus_leave_it_a_torus() {
    let mut editor = Editor::with("x = 0, y = 0, rule = B3/S23:T20,20");
    editor.open("bo$2bo$3o!", Purpose::Paste);
    editor.key("enter");
    assert_eq!((editor.status().document.rule, editor.population()), ("B3/S23:T20,20".into(), 5));
}

#[test]
fn opening_a_pattern_leaves_the_drawing_as_a_document_of_its_own() {
    let mut editor = Editor::for_test();
    editor.drag_between((0, 0), (4, 0), Stylus::Draw);
    editor.open(GLIDER, Purpose::Board);
    let left = editor.save().into_iter().nth_back(1).unwrap();
    assert_ne!(left.key, editor.status().document.key);
    assert_eq!(visit(left).cells(), cells_of("5o!"));
}

#[test]
fn a_drawing_that_has_run_and_been_stored_still_has_its_start() {
    let mut editor = Editor::for_test();
    editor.drag_between((0, 0), (5, 0), Stylus::Draw);
    editor.seek(40);
    let mut editor = reopened(&mut editor);
    assert_eq!((editor.population(), editor.status().document.is_blank), (0, false));
    editor.send(Command::BackToStart);
    assert_eq!(editor.cells(), cells_of("6o!"));
}

#[test]
fn a_drawing_is_kept_when_the_board_is_stored_at_a_generation_before_it() {
    for has_edits in [true, false] {
        let mut editor = Editor::for_test();
        editor.seek(3);
        editor.drag_between((0, 0), (4, 0), Stylus::Draw);
        editor.seek(1);
        let mut record = editor.save().pop().unwrap();
        record.edits.take_if(|_| !has_edits);
        record.furthest.take_if(|_| !has_edits);
        let mut editor = visit(record);
        assert_eq!((editor.population(), editor.status().document.is_blank), (0, false));
        assert_eq!(editor.span()[1], 3);
        editor.seek(3);
        assert_eq!(editor.cells(), cells_of("5o!"));
    }
}

#[test]
fn a_paste_onto_a_board_that_has_died_out_keeps_the_run() {
    let mut editor = Editor::with("2o!");
    editor.seek(5);
    editor.open("3o!", Purpose::Paste);
    assert_eq!((editor.has_stamp(), editor.generation()), (true, 5));
}

#[test]
fn an_example_opens_on_the_board_and_under_the_rule_that_were_chosen() {
    let mut editor = Editor::for_test();
    editor.set_rule("B36/S23:T30,30");
    editor.open(GLIDER, Purpose::Example);
    assert_eq!((editor.status().document.rule, editor.population()), ("B36/S23:T30,30".into(), 5));
}

#[test]
fn a_reload_keeps_the_timeline_in_both_directions() {
    let mut editor = Editor::with("b2o$2o$bo!");
    for (generation, row) in [(50, -20), (300, 20)] {
        editor.seek(generation);
        editor.drag_between((0, row), (9, row), Stylus::Draw);
    }
    editor.seek(500);
    editor.seek(100);
    let mut after = reopened(&mut editor);
    assert_eq!((after.generation(), after.span()), (100, [0, 500]));
    for generation in [100, 500, 0, 299, 300, 49, 50] {
        editor.seek(generation);
        after.seek(generation);
        assert_eq!(after.cells(), editor.cells(), "at {generation}");
    }
}

#[test]
fn edits_past_the_limit_are_told_and_the_latest_are_kept() {
    let mut editor = Editor::with("2o$2o!");
    let mut add_edit = |generation| {
        editor.seek(generation);
        editor.act(Action::Write(Rect::of(Cell::new(9, 9)), vec![1])).unwrap();
        editor.status().document.has_unsavable_edits
    };
    assert_eq!(
        (1..=1005).filter(|&generation| add_edit(generation)).collect::<Vec<_>>(),
        [1001, 1002, 1003, 1004, 1005]
    );

    let mut editor = reopened(&mut editor);
    assert_eq!((editor.span(), editor.status().document.has_unsavable_edits), ([6, 1005], false));
    editor.seek(6);
    assert_eq!(editor.population(), 5);
    editor.send(Command::BackToStart);
    assert_eq!((editor.cells(), editor.notice()), (cells_of("2o$2o!"), Some(Notice::NewBoardFromStart)));
}

#[test]
fn undo_across_reset_goes_back_to_the_same_record() {
    let mut editor = Editor::for_test();
    editor.drag_between((0, 0), (4, 0), Stylus::Draw);
    let key = editor.status().document.key;
    editor.key("r");
    assert_ne!(editor.status().document.key, key);
    editor.send(Command::Undo);
    assert_eq!((editor.status().document.key, editor.cells()), (key.clone(), cells_of("5o!")));
    let boards = editor.take_saves().boards;
    assert!(boards.iter().all(|board| board.summary.is_blank != (board.key == key)), "{boards:?}");
}

#[test]
fn one_undo_brings_the_drawing_back_after_two_resets() {
    let mut editor = Editor::for_test();
    editor.drag_between((0, 0), (4, 0), Stylus::Draw);
    (0..2).for_each(|_| editor.key("r"));
    assert_eq!(editor.notice(), Some(Notice::Reset { rule: "B3/S23".into(), has_same_rule: true }));
    editor.send(Command::Undo);
    assert_eq!((editor.cells(), editor.notice()), (cells_of("5o!"), None));
}

#[test]
fn saving_under_a_second_name_makes_a_copy_and_says_so() {
    let mut editor = Editor::for_test();
    editor.drag_between((0, 0), (4, 0), Stylus::Draw);
    let key = editor.status().document.key;
    editor.send(Command::SaveAs("First".into()));
    assert_eq!((editor.status().document.key, editor.notice()), (key.clone(), None));
    editor.send(Command::SaveAs("Second".into()));
    assert_eq!(editor.notice(), Some(Notice::SavedAsCopy { name: "Second".into(), old: "First".into() }));
    editor.click((5, 0));
    let [first, second] = editor.save().try_into().map(|records: [_; 2]| records.map(visit)).unwrap();
    assert_eq!((first.status().document.name, first.cells()), ("First".into(), cells_of("5o!")));
    assert_eq!((second.status().document.name, second.cells()), ("Second".into(), cells_of("6o!")));
    assert!(first.status().document.key == key && second.status().document.key != key);
}

#[test]
fn a_file_names_a_pattern_that_has_no_name_inside() {
    for (text, file_name, name) in [
        ("3o!", "my blinker.rle", "my blinker"),
        ("3o!", "v1.2.rle.gz", "v1.2"),
        ("3o!", "pattern.rle", ""),
        ("#N Blinker\n3o!", "other.rle", "Blinker"),
    ] {
        let mut editor = Editor::for_test();
        editor.send(Command::Open(Opening { file_name: Some(file_name.into()), ..opening(text, Purpose::Board) }));
        assert_eq!([editor.status().document.name, reopened(&mut editor).status().document.name], [name; 2]);
    }
}

#[test]
fn a_run_pauses_and_says_so_when_everything_has_died() {
    let mut editor = Editor::for_test();
    editor.seek(2);
    assert!(!editor.status().document.has_died);
    [(0, 0), (5, 5)].into_iter().for_each(|cell| editor.click(cell));
    editor.play_to(100);
    assert_eq!((editor.status().document.has_died, editor.is_running(), editor.generation()), (true, false, 3));
    editor.send(Command::BackToStart);
    assert_eq!((editor.status().document.has_died, editor.population()), (false, 2));
}
