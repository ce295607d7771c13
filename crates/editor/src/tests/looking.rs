//! Lenses, questions and the view.

use super::universes::empty;
use super::*;
use crate::facts::FindingResult;
use crate::preferences::Lens;
use lifeboard_core::cells::Cell;
use lifeboard_core::playback::{Action, Adjustment, Destination, Options, Player};
use lifeboard_core::rule::{CellFate, Counting, Explanation};
use lifeboard_core::view::{Colour, Ramp, Scene, Theme};
use oracle::Oracle;
use proptest::prelude::*;

#[test]
fn a_cell_is_explained_by_the_rule_and_the_board() {
    let counted =
        |is_alive, count, fate| Explanation::Counted { is_alive, count, counting: Counting::Neighbours, fate };
    let arranged =
        Explanation::Counted { is_alive: true, count: 2, counting: Counting::Arrangement, fate: CellFate::Dies };
    for (pattern, cell, explanation) in [
        ("obo$bo$obo!", (1, 1), counted(true, 4, CellFate::Overcrowding)),
        ("3o!", (0, 0), counted(true, 1, CellFate::Loneliness)),
        ("3o!", (1, 0), counted(true, 2, CellFate::Survives)),
        ("3o!", (1, 1), counted(false, 3, CellFate::Born)),
        ("#r B3/S2-i34q\n3o!", (1, 0), arranged),
        ("#r B3/S13\n3o!", (1, 0), counted(true, 2, CellFate::NoSurvival)),
        ("#r /2/4\nAB$A!", (1, 0), Explanation::Dying { generations: 2 }),
        ("x = 6, y = 6, rule = B3/S23:T6,6\n5bo$5bo$5bo!", (-3, -2), counted(false, 3, CellFate::Born)),
    ] {
        let mut editor = Editor::with(pattern);
        editor.send(Command::SetLens { lens: Lens::Why, on: true });
        editor.move_to(cell);
        assert_eq!(editor.status().explanation, Some(explanation), "{pattern}");
    }
}

proptest! {
    #![proptest_config(oracle::seeded(60))]

    #[test]
    fn the_marks_of_why_are_the_next_generation(rule in oracle::rules(), shape in oracle::shapes(), soup in oracle::clumps()) {
        let mut universe = empty(&Oracle::new(rule, shape).rule_string());
        soup.into_iter().for_each(|((x, y), state)| _ = universe.set(x, y, state));
        let view = Rect::sized(Cell::new(-35, -35), 40, 60).intersection(&universe.rule().topology.rect()).unwrap();
        let marked = lifeboard_analysis::next_generation(&universe, &view).unwrap();
        universe.step(1_u32).unwrap();
        let live = |cells: &lifeboard_core::cells::Bitmap| cells.cells().filter(|&(cell, state)| state == 1 && view.contains(cell)).collect::<std::collections::BTreeSet<_>>();
        prop_assert_eq!(live(&marked), live(&universe.copy(&view).unwrap()));
    }
}

#[test]
fn ages_are_the_same_however_a_generation_is_reached() {
    let ages_after = |route: &[u64]| {
        let mut editor = Editor::with("b2o$2o$bo!");
        editor.send(Command::SetLens { lens: Lens::Ages, on: true });
        for &generation in route {
            editor.seek(generation);
            editor.rest();
        }
        editor.frame().scene.raster.dots
    };
    let one_by_one = ages_after(&(0..=130).collect::<Vec<_>>());
    assert!(one_by_one.iter().collect::<std::collections::HashSet<_>>().len() > 20);
    assert!(ages_after(&[130]) == one_by_one && ages_after(&[140, 131, 130]) == one_by_one);
}

/// An embedded board whose live cells are red at every age, and whose trail is green and fades steadily.
fn embed_with_trails(pattern: &str) -> Player {
    let mut player = Player::with(pattern);
    let ramp = Ramp { ages: [[255, 0, 0, 255]; 4], trail: [240, 225, 180, 120].map(|opacity| [0, 255, 0, opacity]) };
    let view = Some(Rect::sized(Cell::new(-45, -45), 90, 90));
    player.adjust(Adjustment::Theme(Theme { ramp, ..Theme::default() }));
    player.adjust(Adjustment::Options(Options { has_trails: true, view, ..Options::default() }));
    player
}

/// The board's scene, once its trails have been worked out.
fn finished_scene(player: &mut Player) -> Scene {
    player.frame();
    while player.board().is_replaying_trails() {
        player.work(0.0);
    }
    player.frame().scene
}

fn colour_at(scene: &Scene, cell: Cell) -> Colour {
    let [column, row] = scene.layout().dot(cell);
    scene.raster.dots[row as usize * scene.layout().columns + column as usize]
}

#[test]
fn an_embed_shows_how_lately_each_cell_died_after_a_step_forward_or_back() {
    let mut player = embed_with_trails("b2o$2o$bo!");
    let mut last_alive = std::collections::HashMap::new();
    let view = finished_scene(&mut player).layout().cells();
    for generation in 0..=250 {
        player.seek(generation);
        player.frame();
        last_alive.extend(player.board().universe().copy(&view).unwrap().cells().map(|(cell, _)| (cell, generation)));
    }
    let forward = finished_scene(&mut player);
    for cell in (view.top..=view.bottom).flat_map(|y| (view.left..=view.right).map(move |x| Cell::new(x, y))) {
        let colour = colour_at(&forward, cell);
        match last_alive.get(&cell).map(|generation| 250 - generation) {
            Some(0) => assert_eq!(colour, [255, 0, 0, 255], "{cell:?}"),
            Some(ago @ ..=96) => {
                let opacity = 240.0 - 2.5 * (ago - 1) as f64;
                assert!(colour[1] == 255 && (f64::from(colour[3]) - opacity).abs() <= 1.0, "{cell:?} is {colour:?}");
            }
            _ => assert_eq!(colour[3], 0, "{cell:?}"),
        }
    }

    player.seek(251);
    assert!(finished_scene(&mut player).raster.dots != forward.raster.dots);
    player.act(Action::Seek(Destination::Back)).unwrap();
    player.settle();
    assert!(finished_scene(&mut player).raster.dots == forward.raster.dots);
}

#[test]
fn trails_cover_neither_a_wire_nor_a_dying_cell() {
    // Each is given with the lowest state that keeps its colour. A Generations rule has no colours of its own.
    for (pattern, lowest) in [("x = 14, y = 1, rule = WireWorld\nBA12C!", 1), ("x = 2, y = 2, rule = /2/3\n2A$2B!", 2)]
    {
        let mut player = embed_with_trails(pattern);
        player.seek(6);
        let scene = finished_scene(&mut player);
        let cells = player.board().universe().copy(&scene.layout().cells()).unwrap();
        assert!(cells.cells().any(|(_, state)| state == 2), "{pattern}");
        for (cell, state) in cells.cells() {
            let colour = if state < lowest { [255, 0, 0, 255] } else { scene.palette.states[usize::from(state)] };
            assert_eq!(colour_at(&scene, cell), colour, "{pattern}");
        }
    }
}

#[test]
fn identify_answers_only_for_the_cells_that_it_was_asked_about() {
    let name = |editor: &Editor| match editor.status().finding?.result {
        FindingResult::Identity { object, .. } => object.name,
        FindingResult::Census { .. } => panic!("a census"),
    };
    let mut editor = Editor::with("2o8b3o$2o!");
    editor.select((-1, -1), (2, 2));
    editor.send(Command::Identify);
    assert_eq!(name(&editor).as_deref(), Some("block"));
    editor.select((9, -1), (13, 2));
    assert_eq!(editor.status().finding, None);
    editor.send(Command::Identify);
    assert_eq!(name(&editor).as_deref(), Some("blinker"));
    editor.send(Command::Step);
    assert_eq!(editor.status().finding, None);
}

#[test]
fn the_tooltip_of_a_name_goes_with_its_object() {
    let mut editor = Editor::with("2o$2o!");
    editor.send(Command::SetLens { lens: Lens::Names, on: true });
    editor.move_to((0, 0));
    editor.rest();
    assert_eq!(editor.status().pointed.unwrap().name.as_deref(), Some("block"));
    editor.key("r");
    assert_eq!(editor.status().pointed, None);
    editor.rest();
    assert_eq!(editor.status().pointed, None);
}

#[test]
fn fit_and_back_to_the_start_find_a_gun_after_a_trillion_generations() {
    let mut editor = Editor::with(GUN);
    let gun = editor.board().universe().bounds().unwrap();
    let shows_gun =
        |editor: &Editor| editor.view().encloses(&gun) && editor.board().viewport().camera().cell_size() >= 4.0;
    editor.seek(1_000_000_000_000);
    editor.send(Command::Fit);
    assert!(shows_gun(&editor), "{:?}", editor.view());
    editor.send(Command::Fit);
    assert!(editor.view().encloses(&editor.board().universe().bounds().unwrap()));
    editor.send(Command::BackToStart);
    assert!(editor.generation() == 0 && shows_gun(&editor), "{:?}", editor.view());
}

#[test]
fn follow_on_a_torus_keeps_the_zoom() {
    let mut editor = Editor::with("#r B3/S23:T80,80\nbo$2bo$3o!");
    editor.send(Command::ZoomIn);
    editor.send(Command::SetLens { lens: Lens::Follow, on: true });
    let size = editor.board().viewport().camera().cell_size();
    for generation in (0..=400).chain([0]) {
        editor.seek(generation);
        editor.frame();
        let bounds = editor.board().universe().bounds().unwrap();
        let is_crossing_edge = bounds.width().max(bounds.height()) > 3;
        assert!(is_crossing_edge || editor.view().encloses(&bounds), "at {generation}");
        assert_eq!(editor.board().viewport().camera().cell_size(), size, "at {generation}");
    }
}
