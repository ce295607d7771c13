//! A board as it is played with.

use crate::played::{Played, clock};
use crate::universes::Listed;
use lifeboard::BigUint;
use lifeboard::builds::full::REGISTRY;
use lifeboard_core::cells::{Cell, Rect, soup};
use lifeboard_core::playback::{Board, Play, Press, Tool};

#[test]
fn the_r_pentomino_ten_forward_and_ten_back_is_the_r_pentomino() {
    let mut board = Board::with("b2o$2o$bo!");
    let start = board.universe.listed();
    board.seek(10);
    for _ in 0..12 {
        board.step_back().unwrap();
        board.settle();
    }
    assert_eq!((board.universe.listed(), board.universe.generation()), (start, &BigUint::ZERO));
}

#[test]
fn running_into_a_later_change_of_rule_is_a_revision() {
    let mut board = Board::with("3o!");
    board.seek(2);
    board.set_rule("B36/S23").unwrap();
    board.seek(0);
    let before = board.frame().revision;
    board.set_running(true);
    while *board.universe.generation() < BigUint::from(2_u32) {
        board.work(100.0);
    }
    assert_eq!((board.universe.rule().to_string().as_str(), board.frame().revision), ("B36/S23", before + 1));
}

#[test]
fn the_clock_holds_while_a_stroke_is_drawn() {
    let mut board = Board::with("3o!");
    board.set_running(true);
    board.press_on((9, 9), Tool::Draw);
    assert_eq!((board.work(100.0), board.universe.generation()), (f64::INFINITY, &BigUint::ZERO));
    board.release(false).unwrap();
    board.work(100.0);
    assert!(*board.universe.generation() > BigUint::ZERO);
}

#[test]
fn a_long_past_stays_within_its_budget_and_still_reaches_the_start() {
    let mut board = Board::new(&REGISTRY, clock, 1 << 20).unwrap();
    board.set_rule("B3/S23:T200,200").unwrap();
    board.fill_at_random(0.4, 3, false).unwrap();
    let start = board.universe.listed();
    (1..=300).for_each(|stage| board.seek(3 * stage));
    assert!(board.timeline.bytes() <= (1 << 20) / 16 + 1000);
    board.seek(0);
    assert_eq!(board.universe.listed(), start);
}

#[test]
fn a_pattern_that_outgrows_its_limit_on_tiles_is_paused_with_a_message() {
    let mut board = Board::with("#r B1/S\n2obo$b3o!");
    board.most_tiles = Some(100);
    board.set_speed(Some(f64::INFINITY));
    board.set_running(true);
    while board.work(100.0) < f64::INFINITY {}
    let frame = board.frame();
    assert!(!frame.running && frame.notice.unwrap().unwrap_err().to_string().contains("can still be saved"));
}

#[test]
fn a_dot_is_shaded_by_the_cells_in_it_and_no_others() {
    let mut board = Board::for_test();
    board.universe.overlay(&soup(&Rect::sized(Cell::new(-90, -70), 150, 130), 0.1, 5, 1).unwrap()).unwrap();
    for shrink in 1..8 {
        board.camera.set_zoom(-f64::from(shrink));
        let raster = board.scene().raster;
        let mut counts = vec![0_u32; raster.dots.len()];
        for &(x, y) in board.universe.listed().keys() {
            let [column, row] = raster.layout.dot(Cell::new(x, y));
            counts[row as usize * raster.layout.columns + column as usize] += 1;
        }
        let shades: std::collections::BTreeSet<_> =
            counts.into_iter().zip(raster.dots.iter().map(|dot| dot[3])).collect();
        assert_eq!(shades.first(), Some(&(0, 0)));
        assert!(
            shades.iter().zip(shades.iter().skip(1)).all(|(a, b)| a.0 < b.0 && a.1 <= b.1 && b.1 > 0),
            "2^{shrink}"
        );
    }
}

#[test]
fn a_lone_glider_shows_at_any_zoom() {
    let mut board = Board::with("bo$2bo$3o!");
    for _ in 0..40 {
        board.zoom(None, -1.0);
        assert!(board.scene().raster.dots.iter().any(|dot| dot[3] > 100));
    }
}

#[test]
fn a_press_that_ignores_clicks_draws_only_if_it_becomes_a_drag() {
    let mut board = Board::for_test();
    for (to, population) in [((0, 0), 0_u32), ((3, 0), 4)] {
        board.press(Press { at: board.pixel((0, 0)), tool: Tool::Draw, ignores_click: true }).unwrap();
        board.drag(board.pixel(to)).unwrap();
        board.release(false).unwrap();
        assert_eq!(board.universe.population(), population.into());
    }
}

#[test]
fn a_drag_from_far_out_draws_nothing() {
    let mut board = Board::for_test();
    board.camera.set_zoom(-3.0);
    board.drag_between((0, 0), (800, 80), Tool::Draw);
    assert_eq!(board.universe.population(), BigUint::ZERO);
}

#[test]
fn a_distant_pattern_is_centred_on_a_bounded_board() {
    let mut board = Board::with("#CXRLE Pos=5000,-700\nx = 3, y = 3\nbo$2bo$3o!");
    board.set_rule("B3/S23:T20,20").unwrap();
    assert_eq!(board.universe.bounds(), Some(Rect::sized(Cell::new(-1, -1), 3, 3)));
}

fn generations_while_running(board: &mut Board, slices: usize) -> Vec<u64> {
    board.set_running(true);
    let mut seen: Vec<u64> = (0..slices).map(|_| (board.work(0.0), board.frame(), board.elapsed()).2).collect();
    seen.dedup();
    seen
}

#[test]
fn a_loop_starts_again_in_place_of_its_last_generation_at_any_speed() {
    let mut board = Board::with("#C [[ LOOP 9 ]]\nbo$2bo$3o!");
    board.change_options(|options| options.loop_after = Some(3));
    assert_eq!(generations_while_running(&mut board, 200)[..7], [1, 2, 0, 1, 2, 0, 1]);
    board.set_speed(Some(f64::INFINITY));
    assert_eq!(generations_while_running(&mut board, 200).into_iter().max(), Some(2));
}

#[test]
fn a_script_starts_stops_and_takes_the_camera_on_a_tour() {
    let mut board =
        Board::with("#C [[ STARTFROM 4 STOP 30 GPS 20 STEP 8 Z 8 T 20 X 40 \"Out\" PAUSE 1 Z 2 \"Back\" ]]\n2o$2o!");
    assert_eq!((board.elapsed(), board.pace.speed(), board.camera.cell_size()), (4, 160.0, 8.0));
    assert_eq!(generations_while_running(&mut board, 2000).last(), Some(&30));
    let frame = board.frame();
    assert_eq!((frame.running, &*frame.scene.overlays[0].text), (false, "Back"));
    assert_eq!((board.camera.position(Cell::new(1, 1)), board.camera.cell_size()), ([40.0, 0.0], 2.0));
}

#[test]
fn a_tracked_glider_stays_where_it_is_on_the_canvas() {
    let mut board = Board::with("#C [[ TRACK 1/4 1/4 ]]\nbo$2bo$3o!");
    let before = board.pixel((0, 0));
    board.seek(400);
    board.frame();
    assert_eq!(board.pixel((100, 100)), before);
}

#[test]
fn a_finger_clears_a_live_cell_by_a_tap_and_never_by_a_drag() {
    let mut board = Board::with("3o!");
    for (to, population) in [((2, 0), 3_u32), ((0, 0), 2), ((0, 0), 3)] {
        board.press_on((0, 0), Tool::Draw);
        board.drag(board.pixel(to)).unwrap();
        board.release(true).unwrap();
        assert_eq!(board.universe.population(), population.into());
    }
}
