use super::*;

#[test]
fn a_selection_moved_across_other_cells_harms_none_of_them() {
    let mut bench = Workbench::with("bo4b2o$2bo3b2o$3o!");
    bench.drag_between((0, 0), (2, 2), Tool::Select);
    (0..12).for_each(|_| bench.nudge(1, 0, false).unwrap());
    assert_eq!(bench.board.universe.listed(), parse("6b2o5bo$6b2o6bo$12b3o!").listed());
}

#[test]
fn a_move_that_is_partly_undone_still_harms_nothing() {
    let mut bench = Workbench::with("2o4b2o$2o4b2o!");
    bench.drag_between((0, 0), (1, 1), Tool::Select);
    (0..7).for_each(|_| bench.nudge(1, 0, false).unwrap());
    bench.undo(true).unwrap();
    (0..5).for_each(|_| bench.nudge(0, 1, false).unwrap());
    assert_eq!(bench.board.universe.listed(), parse("6b2o$6b2o4$6b2o$6b2o!").listed());
}

#[test]
fn a_change_that_fails_half_done_leaves_the_board_as_it_was() {
    let mut bench = Workbench::with("3o!");
    let (cells, line) = (bench.board.universe.listed(), bench.board.universe.copy(&Rect::WORLD).unwrap());
    let outcome = bench.change(|board| {
        board.edit(|universe| universe.erase(&line).and(universe.change_rule(universe.rule().parse_replacement("B9")?)))
    });
    assert_eq!((outcome.is_err(), bench.board.universe.listed()), (true, cells));
}

#[test]
fn selecting_everything_drops_the_stamp() {
    let mut bench = Workbench::with("3o!");
    bench.paste(b"2o!".to_vec(), true);
    bench.settle();
    bench.select_all();
    assert_eq!((bench.has_stamp(), bench.selection()), (false, bench.board.universe.bounds()));
}

#[test]
fn a_quarter_turn_is_clockwise_and_four_come_back() {
    let mut bench = Workbench::with("4o$o!");
    let start = bench.board.universe.listed();
    bench.select_all();
    bench.turn(Turn::Clockwise).unwrap();
    assert!(bench.copy().unwrap().ends_with("\n2o$bo$bo$bo!\n"));
    (0..3).for_each(|_| bench.turn(Turn::Clockwise).unwrap());
    assert_eq!(bench.board.universe.listed(), start);
}

#[test]
fn a_stamp_takes_on_the_rule_of_the_generation_where_it_is_placed() {
    let mut bench = Workbench::with("x = 0, y = 0, rule = /2/5");
    bench.seek(1);
    bench.set_rule("/2/6").unwrap();
    bench.paste(b"x = 4, y = 1, rule = /2/6\nABDE!".to_vec(), true);
    bench.settle();
    bench.seek(0);
    bench.enter().unwrap();
    assert_eq!(bench.board.universe.listed().into_values().collect::<Vec<_>>(), [1, 2, 4]);
}

#[test]
fn cutting_everything_and_pasting_it_keeps_the_board_and_the_generation() {
    let mut bench = Workbench::with("#r B3/S23:T20,20\nbo$2bo$3o!");
    bench.seek(8);
    bench.select_all();
    let text = bench.cut().unwrap();
    assert_eq!(bench.board.universe.population(), BigUint::ZERO);
    bench.paste(text.into(), false);
    bench.settle();
    bench.enter().unwrap();
    let universe = &bench.board.universe;
    assert_eq!((universe.rule().to_string(), universe.generation()), ("B3/S23:T20,20".into(), &8_u32.into()));
    assert_eq!(universe.population(), 5_u32.into());
}

#[test]
fn a_board_says_when_a_paste_changes_its_rule_or_a_move_loses_cells() {
    let mut bench = Workbench::with("x = 0, y = 0, rule = B36/S23");
    bench.paste(b"#r B3/S23:P4,4\n4o!".to_vec(), false);
    bench.settle();
    assert!(bench.frame().notice.unwrap().unwrap().contains("B3/S23:P4,4, in place of B36/S23"));
    bench.select_all();
    bench.nudge(1, 0, false).unwrap();
    assert!(bench.frame().notice.unwrap().unwrap().contains("beyond the edge"));
}

#[test]
fn the_first_finger_of_a_pinch_draws_nothing_and_keeps_redo() {
    let mut bench = Workbench::with("3o!");
    bench.undo(true).unwrap();
    bench.press_on((5, 5), Tool::Draw);
    bench.abort();
    assert_eq!((bench.board.universe.population(), bench.can_undo(false)), (BigUint::ZERO, true));
}

#[test]
fn a_stamp_is_placed_where_the_keys_left_it_and_is_then_let_go() {
    let mut bench = Workbench::with("2o$2o!");
    let pointer = bench.pixel((6, 0));
    bench.point_at(Some(pointer));
    bench.paste(b"3o!".to_vec(), true);
    bench.settle();
    (0..2).for_each(|_| bench.nudge(0, 1, false).unwrap());
    bench.press(Press { at: pointer, tool: Tool::Draw, ignores_click: false }).unwrap();
    bench.release(false).unwrap();
    bench.nudge(1, 0, false).unwrap();
    assert_eq!((bench.board.universe.listed(), bench.selection()), (cells_of("2o$2o$5b3o!"), None));
}

#[test]
fn undo_with_a_floating_stamp_only_drops_it() {
    let mut bench = Workbench::for_test();
    bench.drag_between((0, 0), (2, 0), Tool::Draw);
    bench.paste(b"2o!".to_vec(), true);
    bench.settle();
    bench.undo(true).unwrap();
    assert_eq!((bench.has_stamp(), bench.board.universe.listed()), (false, cells_of("3o!")));
}
