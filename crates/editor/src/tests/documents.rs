use super::*;

#[test]
fn a_pattern_opened_on_a_running_board_stays_at_its_first_generation() {
    let mut bench = Workbench::with("3o!");
    bench.board.set_speed(Some(f64::INFINITY));
    bench.set_running(true);
    bench.open(b"bo$2bo$3o!".to_vec(), None);
    bench.work(100.0);
    assert_eq!((bench.board.universe.population(), bench.board.universe.generation()), (5_u32.into(), &BigUint::ZERO));
}

#[test]
fn cells_pasted_on_an_empty_torus_leave_it_a_torus() {
    let mut bench = Workbench::with("x = 0, y = 0, rule = B3/S23:T20,20");
    bench.paste(b"bo$2bo$3o!".to_vec(), false);
    bench.settle();
    bench.enter().unwrap();
    assert_eq!(
        (bench.board.universe.rule().to_string(), bench.board.universe.population()),
        ("B3/S23:T20,20".into(), 5_u32.into())
    );
}

#[test]
fn opening_a_pattern_leaves_the_drawing_as_a_document_of_its_own() {
    let mut bench = Workbench::for_test();
    bench.drag_between((0, 0), (4, 0), Tool::Draw);
    bench.open(b"bo$2bo$3o!".to_vec(), None);
    bench.settle();
    let left = bench.take_left().pop().unwrap();
    assert_ne!(left.document, bench.document());
    assert_eq!(reopened(left).board.universe.listed(), cells_of("5o!"));
}

#[test]
fn a_drawing_that_has_run_and_been_stored_still_has_its_start() {
    let mut bench = Workbench::for_test();
    bench.drag_between((0, 0), (5, 0), Tool::Draw);
    bench.seek(40);
    let mut bench = reopened(bench.keep().unwrap());
    assert_eq!((bench.board.universe.population(), bench.is_blank()), (BigUint::ZERO, false));
    bench.rewind().unwrap();
    bench.settle();
    assert_eq!(bench.board.universe.listed(), cells_of("6o!"));
}

#[test]
fn a_drawing_is_kept_when_the_board_is_stored_at_a_generation_before_it() {
    for has_edits in [true, false] {
        let mut bench = Workbench::for_test();
        bench.seek(3);
        bench.drag_between((0, 0), (4, 0), Tool::Draw);
        bench.seek(1);
        let mut kept = bench.keep().unwrap();
        kept.edits = kept.edits.map(|edits| edits.filter(|_| has_edits));
        let mut bench = reopened(kept);
        assert_eq!((bench.board.universe.population(), bench.is_blank()), (BigUint::ZERO, false));
        assert_eq!(bench.board.timeline.furthest(), &3_u32.into());
        bench.seek(3);
        assert_eq!(bench.board.universe.listed(), cells_of("5o!"));
    }
}

#[test]
fn a_paste_onto_a_board_that_has_died_out_keeps_the_run() {
    let mut bench = Workbench::with("2o!");
    bench.seek(5);
    bench.paste(b"3o!".to_vec(), false);
    bench.settle();
    assert_eq!((bench.has_stamp(), bench.board.universe.generation()), (true, &5_u32.into()));
}

#[test]
fn an_example_opens_on_the_board_and_under_the_rule_that_were_chosen() {
    let mut bench = Workbench::for_test();
    bench.set_rule("B36/S23:T30,30").unwrap();
    bench.open_example(b"bo$2bo$3o!".to_vec());
    bench.settle();
    assert_eq!(
        (bench.board.universe.rule().to_string(), bench.board.universe.population()),
        ("B36/S23:T30,30".into(), 5_u32.into())
    );
}
