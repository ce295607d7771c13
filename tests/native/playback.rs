//! A board as it is played with.

use crate::played::{Played, clock};
use crate::universes::{Listed, empty, parse};
use lifeboard::BigUint;
use lifeboard_core::cells::{Cell, Rect, soup};
use lifeboard_core::playback::{Action, Adjustment, Board, Destination, Options, Play, Player, Press, Stylus};
use lifeboard_core::view::Camera;

fn set_zoom(player: &mut Player, zoom: f64) {
    let mut camera = Camera::default();
    camera.set_zoom(zoom);
    player.adjust(Adjustment::LookAs(camera));
}

#[test]
fn the_r_pentomino_ten_forward_and_ten_back_is_the_r_pentomino() {
    let mut player = Player::with("b2o$2o$bo!");
    let start = player.board().universe().listed();
    player.seek(10);
    for _ in 0..12 {
        player.act(Action::Seek(Destination::Back)).unwrap();
        player.settle();
    }
    assert_eq!((player.board().universe().listed(), player.board().universe().generation()), (start, &BigUint::ZERO));
}

#[test]
fn running_into_a_later_change_of_rule_is_a_revision() {
    let mut player = Player::with("3o!");
    player.seek(2);
    player.act(Action::SetRule("B36/S23".into())).unwrap();
    player.seek(0);
    let before = player.board().run().revision();
    player.act(Action::SetRunning(true)).unwrap();
    while *player.board().universe().generation() < BigUint::from(2_u32) {
        player.work(100.0);
    }
    assert_eq!(
        (player.board().universe().rule().to_string().as_str(), player.board().run().revision()),
        ("B36/S23", before + 1)
    );
}

#[test]
fn the_clock_holds_while_a_stroke_is_drawn() {
    let mut player = Player::with("3o!");
    player.act(Action::SetRunning(true)).unwrap();
    player.press_on((9, 9), Stylus::Draw);
    assert_eq!((player.work(100.0), player.board().universe().generation()), (f64::INFINITY, &BigUint::ZERO));
    player.act(Action::Release { by_touch: false }).unwrap();
    player.work(100.0);
    assert!(*player.board().universe().generation() > BigUint::ZERO);
}

#[test]
fn a_long_past_stays_within_its_budget_and_still_reaches_the_start() {
    let mut universe = empty("Life");
    universe.set_memory_limit(1 << 20).unwrap();
    let mut player = Player::around(universe);
    player.act(Action::SetRule("B3/S23:T200,200".into())).unwrap();
    player.act(Action::FillAtRandom { density: 0.4, seed: "3".to_owned(), rescale: false }).unwrap();
    let start = player.board().universe().listed();
    (1..=300).for_each(|stage| player.seek(3 * stage));
    assert!(player.board().run().timeline().bytes() <= (1 << 20) / 16 + 1000);
    player.seek(0);
    assert_eq!(player.board().universe().listed(), start);
}

#[test]
fn a_pattern_that_outgrows_its_limit_on_tiles_is_paused_with_a_message() {
    let mut board = Board::new(parse("#r B1/S\n2obo$b3o!"), clock, |run| run.universe().bounds());
    board.limit_tiles(100);
    board.adjust(Adjustment::Speed(Some(f64::INFINITY)));
    board.pace_mut().set_running(true);
    while board.tick(true) < f64::INFINITY {}
    assert!(!board.pace().is_running());
    assert!(board.frame(None).failure.unwrap().to_string().contains("can still be saved"));
}

#[test]
fn a_dot_is_shaded_by_the_cells_in_it_and_no_others() {
    let mut universe = empty("Life");
    universe.overlay(&soup(&Rect::sized(Cell::new(-90, -70), 150, 130), 0.1, 5, 1).unwrap()).unwrap();
    let mut player = Player::around(universe);
    player.adjust(Adjustment::Resize { width: 2000, height: 2000, ratio: 1.0 });
    for shrink in 1..8 {
        set_zoom(&mut player, -f64::from(shrink));
        let raster = player.frame().scene.raster;
        let mut counts = vec![0_u32; raster.dots.len()];
        for &(x, y) in player.board().universe().listed().keys() {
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
    let mut player = Player::with("bo$2bo$3o!");
    for _ in 0..40 {
        player.adjust(Adjustment::Zoom { at: None, doublings: -1.0 });
        assert!(player.frame().scene.raster.dots.iter().any(|dot| dot[3] > 100));
    }
}

#[test]
fn a_press_that_ignores_clicks_draws_only_if_it_becomes_a_drag() {
    let mut player = Player::for_test();
    for (to, population) in [((0, 0), 0_u32), ((3, 0), 4)] {
        player
            .act(Action::Press(Press { at: player.pixel((0, 0)), stylus: Stylus::Draw, ignores_click: true }))
            .unwrap();
        player.move_to(to);
        player.act(Action::Release { by_touch: false }).unwrap();
        assert_eq!(player.board().universe().population(), population.into());
    }
}

#[test]
fn a_drag_from_far_out_draws_nothing() {
    let mut player = Player::for_test();
    set_zoom(&mut player, -3.0);
    player.drag_between((0, 0), (800, 80), Stylus::Draw);
    assert_eq!(player.board().universe().population(), BigUint::ZERO);
}

#[test]
fn a_distant_pattern_is_centred_on_a_bounded_board() {
    let mut player = Player::with("#CXRLE Pos=5000,-700\nx = 3, y = 3\nbo$2bo$3o!");
    player.act(Action::SetRule("B3/S23:T20,20".into())).unwrap();
    assert_eq!(player.board().universe().bounds(), Some(Rect::sized(Cell::new(-1, -1), 3, 3)));
}

fn generations_while_running(player: &mut Player, slices: usize) -> Vec<u64> {
    player.act(Action::SetRunning(true)).unwrap();
    let mut seen: Vec<u64> =
        (0..slices).map(|_| (player.work(0.0), player.frame(), player.board().run().elapsed()).2).collect();
    seen.dedup();
    seen
}

#[test]
fn a_loop_starts_again_in_place_of_its_last_generation_at_any_speed() {
    let mut player = Player::with("#C [[ LOOP 9 ]]\nbo$2bo$3o!");
    player.adjust(Adjustment::Options(Options { loop_after: Some(3), ..Options::default() }));
    assert_eq!(generations_while_running(&mut player, 200)[..7], [1, 2, 0, 1, 2, 0, 1]);
    player.adjust(Adjustment::Speed(Some(f64::INFINITY)));
    assert_eq!(generations_while_running(&mut player, 200).into_iter().max(), Some(2));
}

#[test]
fn a_script_starts_stops_and_takes_the_camera_on_a_tour() {
    let mut player =
        Player::with("#C [[ STARTFROM 4 STOP 30 GPS 20 STEP 8 Z 8 T 20 X 40 \"Out\" PAUSE 1 Z 2 \"Back\" ]]\n2o$2o!");
    assert_eq!(
        (player.board().run().elapsed(), player.board().pace().speed(), player.board().viewport().camera().cell_size()),
        (4, 480.0, 8.0)
    );
    assert_eq!(generations_while_running(&mut player, 2000).last(), Some(&30));
    let frame = player.frame();
    assert_eq!((player.board().pace().is_running(), &*frame.scene.overlays[0].text), (false, "Back"));
    assert_eq!(
        (player.board().viewport().camera().position(Cell::new(1, 1)), player.board().viewport().camera().cell_size()),
        ([40.0, 0.0], 2.0)
    );
}

#[test]
fn a_tracked_glider_stays_where_it_is_on_the_canvas() {
    let mut player = Player::with("#C [[ TRACK 1/4 1/4 ]]\nbo$2bo$3o!");
    let before = player.pixel((0, 0));
    player.seek(400);
    player.frame();
    assert_eq!(player.pixel((100, 100)), before);
}

#[test]
fn a_finger_clears_a_live_cell_by_a_tap_and_never_by_a_drag() {
    let mut player = Player::with("3o!");
    for (to, population) in [((2, 0), 3_u32), ((0, 0), 2), ((0, 0), 3)] {
        player.press_on((0, 0), Stylus::Draw);
        player.move_to(to);
        player.act(Action::Release { by_touch: true }).unwrap();
        assert_eq!(player.board().universe().population(), population.into());
    }
}
