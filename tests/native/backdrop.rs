//! A board as a backdrop, and a board whose cells have a set size.

use crate::played::Played;
use crate::universes::Listed;
use lifeboard_core::cells::{Cell, Rect};
use lifeboard_core::playback::{Action, Adjustment, Options, Play, Player};
use lifeboard_core::rule::Topology;
use lifeboard_core::view::Pixel;

const GLIDER: &str = "bo$2bo$3o!";

fn resize(player: &mut Player, [width, height]: [u32; 2]) {
    player.adjust(Adjustment::Resize { width, height, ratio: 1.0 });
}

fn as_backdrop(mut player: Player, size: [u32; 2]) -> Player {
    resize(&mut player, size);
    player.adjust(Adjustment::Options(Options { is_backdrop: true, ..Options::default() }));
    player
}

fn soup_backdrop(size: [u32; 2]) -> Player {
    let mut player = as_backdrop(Player::for_test(), size);
    player.act(Action::FillAtRandom { density: 0.3, seed: "7".to_owned(), rescale: true }).unwrap();
    player
}

fn board(player: &Player) -> Rect {
    player.board().run().rule().topology.rect()
}

fn read(player: &Player, rect: &Rect) -> Vec<u8> {
    player.board().universe().read(rect).unwrap()
}

fn differences(a: &[u8], b: &[u8]) -> usize {
    a.iter().zip(b).filter(|(a, b)| a != b).count()
}

#[test]
fn the_torus_just_covers_a_canvas_of_any_size() {
    for (size, ratio, cell_size) in [([1920, 1080], 1.0, 8.0), ([1081, 2339], 2.625, 5.0), ([37, 3], 1.0, 20.0)] {
        let (mut player, [width, height]) = (Player::for_test(), size);
        let options = Options { is_backdrop: true, cell_size: Some(cell_size), ..Options::default() };
        player.adjust(Adjustment::Options(options));
        player.adjust(Adjustment::Resize { width, height, ratio });
        let (layout, board) = (player.board().viewport().layout(), board(&player));
        let corners = [Pixel::default(), Pixel { x: f64::from(width - 1), y: f64::from(height - 1) }];
        let seen = Rect::spanning(layout.cell_at(corners[0]), layout.cell_at(corners[1]));
        assert_eq!(layout.cell_size(), (cell_size * ratio).round());
        assert!(board.encloses(&seen) && seen.grown(1).encloses(&board), "{board:?} for {seen:?}");
        assert!(player.frame().scene.overlays.is_empty(), "the edge is not drawn");
    }
}

#[test]
fn every_part_is_still_active_after_20_000_generations() {
    for rule in ["B3/S23", "B36/S23", "B3/S12345"] {
        let mut player = soup_backdrop([1920, 1080]);
        player.act(Action::SetRule(rule.into())).unwrap();
        player.seek(20_000);
        let corner = board(&player).origin();
        let parts: Vec<_> = (0..12).map(|at| Rect::sized(corner.moved(at % 4 * 60, at / 4 * 45), 60, 45)).collect();
        let before: Vec<_> = parts.iter().map(|part| read(&player, part)).collect();
        player.seek(20_120);
        for (part, before) in parts.iter().zip(before) {
            assert!(differences(&before, &read(&player, part)) > 20, "{part:?} under {rule}");
        }
    }
}

#[test]
fn no_refresh_changes_more_than_a_hundredth_of_the_cells() {
    // A board that is still all over is refreshed the most.
    let mut player = as_backdrop(Player::with("2o$2o!"), [1280, 720]);
    let (board, mut most) = (board(&player), 0);
    for generation in 1..=1200 {
        let mut unrefreshed = player.board().universe().clone();
        unrefreshed.step(1_u32).unwrap();
        player.seek(generation);
        most = most.max(differences(&unrefreshed.read(&board).unwrap(), &read(&player, &board)));
    }
    assert!((1..=(board.width() * board.height() / 100) as usize).contains(&most), "{most} cells");
}

#[test]
fn running_and_stepping_give_the_same_cells() {
    let [mut running, mut stepped] = [(); 2].map(|()| soup_backdrop([640, 480]));
    running.adjust(Adjustment::Speed(Some(f64::INFINITY)));
    running.act(Action::SetRunning(true)).unwrap();
    while running.board().run().elapsed() < 3000 {
        running.work(100.0);
    }
    stepped.seek(running.board().run().elapsed());
    assert_eq!(running.board().universe().listed(), stepped.board().universe().listed());
}

#[test]
fn a_resize_keeps_the_cells_that_still_fit_and_fills_what_is_new() {
    let mut player = soup_backdrop([800, 600]);
    player.seek(500);
    let kept = Rect::sized(Cell::new(-25, -38), 50, 76);
    let before = read(&player, &kept);
    resize(&mut player, [400, 1000]);
    assert_eq!((board(&player).width(), board(&player).height()), (50, 126));
    assert_eq!((read(&player, &kept), player.board().run().elapsed()), (before, 500));
    assert!(read(&player, &Rect { bottom: kept.top - 1, ..board(&player) }).contains(&1));
}

#[test]
fn hours_of_refreshing_take_no_more_memory_than_minutes() {
    let mut player = soup_backdrop([640, 480]);
    let [early, late] = [2000, 100_000].map(|generation| {
        player.seek(generation);
        player.board().run().timeline().bytes()
    });
    assert!(late < 2 * early, "{early} bytes grew to {late}");
}

#[test]
fn a_given_pattern_is_left_alone_while_it_moves() {
    let mut player = as_backdrop(Player::with(GLIDER), [640, 480]);
    player.seek(2000);
    assert_eq!(player.board().universe().population(), 5_u32.into());
}

#[test]
fn a_rule_keeps_the_torus_until_the_board_is_no_longer_a_backdrop() {
    let mut player = soup_backdrop([640, 480]);
    let cells = player.board().universe().listed();
    player.act(Action::SetRule("B36/S23".into())).unwrap();
    assert_eq!(player.board().run().rule().to_string(), "B36/S23:T80,60");
    player.adjust(Adjustment::Options(Options::default()));
    assert_eq!(player.board().run().rule().topology, Topology::UNBOUNDED);
    assert_eq!(player.board().universe().listed(), cells);
}

#[test]
fn a_cell_size_holds_through_fitting_following_a_script_and_a_soup() {
    let mut player = Player::with("#C [[ T 8 ZOOM 2 ]]\n10o!");
    let size_after = |player: &mut Player, generation: u64| {
        player.seek(generation);
        player.frame().scene.layout().cell_size()
    };
    let options = Options { cell_size: Some(30.0), ..Options::default() };
    player.adjust(Adjustment::Options(options));
    assert_eq!(size_after(&mut player, 9), 30.0);
    resize(&mut player, [100, 100]);
    player.adjust(Adjustment::Fit);
    player.adjust(Adjustment::Options(Options { follows: true, ..options }));
    assert_eq!(size_after(&mut player, 10), 30.0);
    player.act(Action::FillAtRandom { density: 0.5, seed: "1".to_owned(), rescale: true }).unwrap();
    assert_eq!(size_after(&mut player, 0), 30.0);
}
