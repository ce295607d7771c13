use super::*;

const GLIDER: &str = "bo$2bo$3o!";
const EATER: &str = "2o$obo$2bo$2b2o!";
const GUN: &str = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

/// A board with a stamp whose corner is at a cell.
fn stamping(board: &str, stamp: &str, (x, y): (i128, i128)) -> Workbench {
    let mut bench = Workbench::with(board);
    bench.paste(stamp.into(), true);
    bench.settle();
    bench.rearrange(|piece| piece.shift(x - piece.rect.left, y - piece.rect.top)).unwrap();
    bench
}

fn outlook(bench: &mut Workbench) -> String {
    while bench.foresee(f64::INFINITY) {}
    bench.outlook().unwrap().to_owned()
}

fn stamp_cells(bench: &Workbench) -> std::collections::BTreeMap<(i128, i128), u8> {
    bench.stamp.as_ref().unwrap().piece.cells().cells().map(|(cell, state)| ((cell.x, cell.y), state)).collect()
}

#[test]
fn a_stamp_is_laid_by_or_xor_or_copy() {
    for (blend, expected) in [(Blend::Or, "5o!"), (Blend::Xor, "2ob2o!"), (Blend::Copy, "3obo!")] {
        let mut bench = stamping("4o!", "obo!", (2, 0));
        bench.set_blend(blend);
        bench.enter().unwrap();
        assert_eq!(bench.board.universe.listed(), cells_of(expected), "{blend:?}");
        assert_eq!(bench.recent_stamps().unwrap().len(), 1);
    }
}

#[test]
fn a_stamp_goes_through_its_phases_both_ways() {
    let mut bench = stamping("o!", GLIDER, (0, 0));
    (0..5).for_each(|_| bench.rewind_stamp().unwrap());
    (0..5).for_each(|_| bench.advance().unwrap());
    assert_eq!(stamp_cells(&bench), cells_of(GLIDER));

    let mut bench = stamping("o!", "b2o$2o$bo!", (0, 0));
    (0..9).for_each(|_| bench.advance().unwrap());
    (0..9).for_each(|_| bench.rewind_stamp().unwrap());
    assert_eq!((stamp_cells(&bench), bench.rewind_stamp().is_err()), (cells_of("b2o$2o$bo!"), true));
}

#[test]
fn a_selection_is_shrunk_counted_and_advanced_alone() {
    let mut bench = Workbench::with("$3o4b3o!");
    bench.drag_between((-2, -2), (4, 4), Tool::Select);
    bench.shrink_selection().unwrap();
    assert_eq!(
        (bench.selection().map(|rect| rect.width()), bench.selected_population()),
        (Some(3), Some(3_u32.into()))
    );
    bench.advance().unwrap();
    assert_eq!(bench.board.universe.listed(), cells_of("bo$bo5b3o$bo!"));
}

#[test]
fn a_line_is_straight_wherever_the_pointer_has_been() {
    let mut bench = Workbench::for_test();
    bench.press(Press { at: bench.pixel((0, 0)), tool: Tool::Line, ignores_click: false }).unwrap();
    [(5, 4), (0, -6), (6, 2)].into_iter().for_each(|cell| bench.drag(bench.pixel(cell)).unwrap());
    bench.release(false).unwrap();
    assert_eq!(bench.board.universe.listed(), cells_of("7o!"));
}

#[test]
fn the_outlook_says_what_placing_the_stamp_does() {
    for (stamp, corner, sentence) in [
        (EATER, (14, 14), "The glider is eaten."),
        (EATER, (-20, 9), "They never meet."),
        ("bo$o$3o!", (10, 0), "Settles at generation 17: two blocks."),
    ] {
        let mut bench = stamping(GLIDER, stamp, corner);
        assert_eq!(outlook(&mut bench), sentence);
    }
}

#[test]
fn every_position_that_is_found_does_what_was_asked() {
    let cases = [
        (GUN, EATER, (34, 18), Effect::Eats, "are eaten", None),
        (GLIDER, GLIDER, (14, 0), Effect::Makes("xs4_33".into()), "one block.", Some(4_u32)),
        (GLIDER, GLIDER, (14, 0), Effect::BothVanish, "Everything is gone", Some(0)),
    ];
    for (board, stamp, corner, goal, words, population) in cases {
        let mut bench = stamping(board, stamp, corner);
        bench.find_positions(goal).unwrap();
        bench.settle();
        for _ in 0..bench.finds().unwrap()[1] {
            bench.show_find(1);
            let said = outlook(&mut bench);
            assert!(said.contains(words), "{words}: {said}");
        }
        bench.enter().unwrap();
        bench.board.universe.step(3000_u32).unwrap();
        assert!(
            population.map_or(bench.board.universe.population() < 120_u32.into(), |cells| bench
                .board
                .universe
                .population()
                == cells.into())
        );
    }
}

#[test]
fn the_search_for_a_position_ends_when_the_stamp_goes_or_the_board_changes() {
    let changes: [fn(&mut Workbench); 2] =
        [Workbench::deselect, |bench| bench.board.edit(|universe| universe.set(9, 9, 1)).unwrap()];
    for change in changes {
        let mut bench = stamping(GUN, EATER, (34, 18));
        bench.find_positions(Effect::Eats).unwrap();
        assert!(bench.work_on_task());
        change(&mut bench);
        assert!(!bench.work_on_task() && bench.finds().is_none());
    }
}

#[test]
fn fit_frames_the_main_pattern_and_then_everything() {
    let mut bench = Workbench::with(GUN);
    bench.board.universe.step(3000_u32).unwrap();
    let mut shows_all = || {
        bench.board.fit_alternately();
        let view = bench.board.camera.layout().cells();
        assert!(view.contains(Cell::new(0, 4)) && view.contains(Cell::new(35, 3)));
        view.encloses(&bench.board.universe.bounds().unwrap())
    };
    assert_eq!([shows_all(), shows_all(), shows_all()], [false, true, false]);
}

#[test]
fn names_follow_their_objects_and_go_with_them() {
    let mut bench = Workbench::with("bo12b2o$2bo11b2o$3o!");
    bench.set_lens(Lens::Names, true);
    while bench.look_for_names(f64::INFINITY).is_finite() {}
    let names = |bench: &mut Workbench| -> Vec<String> {
        bench.scene().overlays.into_iter().map(|overlay| overlay.text).filter(|text| !text.is_empty()).collect()
    };
    assert_eq!(names(&mut bench), ["block", "glider"]);
    bench.board.universe.step(21_u32).unwrap();
    assert_eq!(names(&mut bench), ["block", "glider"]);
    bench.board.edit(|universe| universe.set(14, 0, 0)).unwrap();
    assert!(names(&mut bench).is_empty());
}
