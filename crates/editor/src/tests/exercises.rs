//! The first exercises of a Life textbook, each done from a blank board without counting cells.

use super::*;
use crate::command::Goal;
use crate::facts::{Behaviour, Outlook};
use lifeboard::{GrowthKind, Kind};
use lifeboard_core::view::OverlayKind;

const SNARK: &str = "#N Snark\n6b2o3b2o$6b2o2bob3o$10bo4bo$6b4ob2o2bo$6bo2bobobob2o$9bobobobo$10b2obobo$14bo2$2o$bo7b2o$\
                     bobo5b2o$2b2o7$12b2o$12bo$13b3o$15bo!";
const QUEEN_BEE: &str = "3bo$2bobo$bo3bo$2b3o$2o3b2o!";

/// Floats a stamp with its middle at a cell.
fn hold(editor: &mut Editor, stamp: &str, (x, y): (i128, i128)) {
    editor.open(stamp, Purpose::Stamp);
    let middle = editor.session().modes.stamp().unwrap().piece().rect.centre();
    editor.send(Command::Nudge([(x - middle.x) as i32, (y - middle.y) as i32]));
}

/// Finds a position for a stamp near a cell, and places it. Returns what the outlook said there.
#[track_caller]
fn place_by(editor: &mut Editor, stamp: &str, near: (i128, i128), goal: Goal) -> Outlook {
    hold(editor, stamp, near);
    editor.send(Command::FindPositions(goal.clone()));
    editor.rest();
    let ModeFacts::Stamp { outlook: Some(outlook), position: Some(_), .. } = editor.status().mode else {
        panic!("no {goal:?}")
    };
    editor.key("enter");
    outlook
}

fn identify(editor: &Editor) -> lifeboard::Identity {
    lifeboard_analysis::identify(editor.board().universe()).unwrap()
}

#[test]
fn a_gun_is_made_from_two_queen_bees_and_two_blocks() {
    let mut editor = Editor::with(QUEEN_BEE);
    place_by(&mut editor, "2o$2o!", (3, -8), Goal::Eats);
    editor.send(Command::SelectAll);
    let half = editor.copy().unwrap();
    let outlook = place_by(&mut editor, &half, (3, 20), Goal::Gun);
    assert!(matches!(outlook, Outlook::Grows { behaviour: Behaviour::Gun { period: 30, .. } }), "{outlook:?}");
    assert_eq!(identify(&editor).growth.map(|growth| growth.kind), Some(GrowthKind::Gun));
}

#[test]
fn a_glider_is_sent_round_a_loop_of_four_snarks() {
    let mut editor = Editor::with(GLIDER);
    for (near, way) in [((28, 25), [-1, 1]), ((-12, 68), [-1, -1]), ((-55, 28), [1, -1])] {
        let outlook = place_by(&mut editor, SNARK, near, Goal::Turns(way));
        let Outlook::Turns { ship, is_stamp: false, afterwards: None } = outlook else { panic!("{outlook:?}") };
        assert!(matches!(ship.behaviour, Behaviour::Spaceship { motion, .. } if [motion.dx, motion.dy] == way));
    }
    let outlook = place_by(&mut editor, SNARK, (-15, -15), Goal::Oscillator);
    let Outlook::Turns { afterwards: Some(afterwards), .. } = outlook else { panic!("{outlook:?}") };
    let identity = identify(&editor);
    assert_eq!((identity.kind, *afterwards), (Kind::Oscillator, Outlook::Oscillates { period: identity.period }));
}

#[test]
fn the_gliders_of_a_synthesis_are_moved_back_and_copied() {
    let mut editor = Editor::with(GLIDER);
    place_by(&mut editor, GLIDER, (8, 0), Goal::Makes("xs8_6996".to_owned()));
    let close = editor.cells();
    editor.send(Command::SelectAll);
    editor.key("b");
    let mut copied = lifeboard::Universe::parse(editor.copy().unwrap()).unwrap();
    copied.step(200_u32).unwrap();
    assert_eq!((editor.generation(), copied.identify().unwrap().name), (0, Some("pond")));
    editor.seek(20);
    assert_eq!(editor.cells(), close);
}

#[test]
fn lanes_are_drawn_before_and_after_a_reflector() {
    let lanes = |editor: &mut Editor| {
        editor.rest();
        editor.frame().scene.overlays.iter().filter(|overlay| overlay.kind == OverlayKind::Line).count()
    };
    let mut editor = Editor::with(GLIDER);
    hold(&mut editor, SNARK, (45, 5));
    assert_eq!(lanes(&mut editor), 1);
    hold(&mut editor, SNARK, (28, 25));
    editor.send(Command::FindPositions(Goal::Turns([0, 0])));
    assert_eq!(lanes(&mut editor), 2);
}

#[test]
fn an_eater_is_placed_at_any_point_of_an_old_guns_stream() {
    for along in [30, 3000] {
        let mut editor = Editor::with(GUN);
        editor.seek(20_000);
        let outlook = place_by(&mut editor, "2o$obo$2bo$2b2o!", (along + 14, along), Goal::Eats);
        assert!(matches!(outlook, Outlook::Eats { eaten: Some(_) }), "{outlook:?}");
        let before = editor.population();
        editor.seek(20_600);
        assert!(editor.population().abs_diff(before) < 30);
    }
}

#[test]
fn clear_outside_keeps_only_the_selection() {
    let mut editor = Editor::with("2o8b3o$2o!");
    editor.select((-1, -1), (2, 2));
    editor.send(Command::ClearOutside);
    assert_eq!(editor.cells(), cells_of("2o$2o!"));
}
