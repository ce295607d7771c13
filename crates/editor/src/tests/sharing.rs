//! Links, files, pictures and films, and the look that goes with a board.

use super::*;
use crate::preferences::{Device, Lens, Look};
use crate::sharing::Moment;
use crate::sharing::film::{Medium, Shape};
use lifeboard_core::playback::{Action, Adjustment};
use lifeboard_core::view::{OverlayKind, Scene};
use lifeboard_formats::write::Format;
use std::collections::HashSet;
use std::rc::Rc;

fn on_screen(pattern: &str, width: u32, height: u32) -> Editor {
    let mut editor = Editor::for_test();
    editor.adjust(Adjustment::Resize { width, height, ratio: 1.0 });
    editor.open(pattern, Purpose::Board);
    editor
}

fn film(medium: Medium, seconds: f64) -> FilmOptions {
    FilmOptions { from: Moment::Now, medium, shape: Shape::AsSeen, seconds }
}

/// The scenes that are painted for a film.
fn scenes(editor: &mut Editor, options: FilmOptions) -> Vec<Scene> {
    let scenes = Rc::new(RefCell::new(Vec::new()));
    let painted = scenes.clone();
    editor.session().painter = Box::new(move |scene| {
        let pixels = vec![0; 4 * (scene.size[0] * scene.size[1]) as usize];
        painted.borrow_mut().push(scene);
        pixels
    });
    editor.film(options);
    scenes.take()
}

#[test]
fn a_link_from_the_start_replays_the_edits_on_the_way() {
    let mut author = Editor::with(GLIDER);
    author.seek(8);
    (0..3).for_each(|x| author.click((x - 6, -5)));
    author.seek(30);
    let mut reader = visit(link(author.shared_board(Moment::Start).unwrap()));
    assert_eq!((reader.generation(), reader.cells()), (0, cells_of(GLIDER)));
    reader.seek(30);
    assert_eq!(reader.cells(), author.cells());
}

#[test]
fn a_link_as_it_is_now_has_the_way_back() {
    let mut author = Editor::with("b2o$2o$bo!");
    author.seek(72);
    let mut reader = visit(link(author.shared_board(Moment::Now).unwrap()));
    assert_eq!((reader.generation(), reader.cells()), (72, author.cells()));
    reader.send(Command::BackToStart);
    assert_eq!(reader.cells(), cells_of("b2o$2o$bo!"));
}

#[test]
fn a_file_from_the_start_has_the_name_and_the_author() {
    let mut editor = Editor::with(GLIDER);
    let at_first = editor.export(Moment::Now, Format::Rle).unwrap();
    editor.seek(9);
    assert_eq!(editor.export(Moment::Start, Format::Rle).unwrap(), at_first);
    editor.send(Command::SaveAs("Mine".to_owned()));
    editor.send(Command::SetAuthor("Ada".to_owned()));
    let file = parse(editor.export(Moment::Start, Format::Rle).unwrap());
    assert_eq!((&*file.about().name, &*file.about().author, file.listed()), ("Mine", "Ada", cells_of(GLIDER)));
    assert_eq!(editor.generation(), 9);
}

#[test]
fn a_link_brings_its_look_and_changes_no_preference() {
    let mut teacher = Editor::with(GLIDER);
    teacher.send(Command::SetLens { lens: Lens::Why, on: true });
    teacher.send(Command::SetTheme { theme: "paper".to_owned(), has_trails: false });
    let mut pupil = visit(link(teacher.shared_board(Moment::Start).unwrap()));
    for pupil in [&reopened(&mut pupil), &pupil] {
        assert_eq!((pupil.status().look, pupil.status().preferred_look), (teacher.status().look, Look::default()));
    }
    pupil.key("r");
    assert_eq!(pupil.status().look, Look::default());
}

#[test]
fn a_link_runs_after_a_moment_unless_motion_is_reduced() {
    let mut author = Editor::with(GLIDER);
    author.send(Command::TogglePlay);
    let stored = link(author.shared_board(Moment::Start).unwrap());
    let mut reader = visit(stored.clone());
    assert!(reader.is_running() && reader.work(0.0) > 1000.0 && reader.generation() == 0);
    reader.send(Command::SetDevice(Device { is_touch: false, reduces_motion: true }));
    reader.send(Command::Reopen(stored));
    assert!(!reader.is_running());
}

#[test]
fn a_phone_sees_all_of_a_pattern_that_was_shared_from_a_large_screen() {
    let author = on_screen(GUN, 2560, 1400);
    let mut reader = on_screen("!", 320, 500);
    reader.send(Command::Reopen(link(author.shared_board(Moment::Now).unwrap())));
    assert!(reader.view().encloses(&reader.board().universe().bounds().unwrap()));
    assert!(reader.board().viewport().camera().cell_size() >= 6.0);
}

#[test]
fn starters_have_a_look_of_their_own_unless_a_theme_was_chosen() {
    let mut editor = Editor::for_test();
    editor.open(GUN, Purpose::Starter);
    assert!(editor.status().look.theme == "aurora" && editor.board().options().has_trails);
    editor.key("r");
    assert!(editor.status().look == Look::default() && !editor.board().options().has_trails);
    editor.send(Command::SetTheme { theme: "paper".to_owned(), has_trails: false });
    editor.send(Command::StartSoup);
    assert!(editor.status().look.theme == "paper" && !editor.board().options().has_trails);
}

#[test]
fn the_clock_stands_still_while_share_is_open() {
    let mut editor = Editor::with(GLIDER);
    editor.send(Command::TogglePlay);
    editor.send(Command::Share(true));
    assert!(editor.work(0.0).is_infinite() && editor.is_running() && editor.generation() == 0);
    editor.send(Command::Share(false));
    editor.work(0.0);
    assert_eq!(editor.generation(), 1);
}

#[test]
fn a_gif_of_an_oscillator_has_one_frame_for_each_phase() {
    let mut editor = on_screen("xp15_4r4z4r4", 400, 300);
    editor.film(film(Medium::Gif, 10.0));
    let bytes = editor.end_film().unwrap();
    let mut decoder = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
    let frames: Vec<Vec<u8>> =
        std::iter::from_fn(|| decoder.read_next_frame().unwrap().map(|frame| frame.buffer.to_vec())).collect();
    assert_eq!((frames.len(), frames.iter().collect::<HashSet<_>>().len()), (15, 15));
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
}

#[test]
fn a_film_loops_where_the_view_repeats() {
    for (pattern, generation, trails, period) in [
        (GLIDER, 0, false, 4),
        (GLIDER, 0, true, 4),
        ("#r B3/S23:T10,10\nbo$2bo$3o!", 0, true, 40),
        (GUN, 300, false, 30),
    ] {
        let mut editor = on_screen(pattern, 400, 300);
        editor.send(Command::SetLens { lens: Lens::Ages, on: trails });
        editor.seek(generation);
        let scenes = scenes(&mut editor, film(Medium::Video, 5.0));
        assert!(scenes.len().is_multiple_of(period) && editor.film_facts().unwrap().loops, "{pattern}");
        assert!(scenes[0].raster.dots == scenes[period].raster.dots && scenes[0].raster.dots != scenes[1].raster.dots);
        let edges: Vec<_> = scenes.iter().map(|scene| &scene.overlays).collect();
        assert!(edges.iter().all(|edge| *edge == edges[0]), "the edge of a torus stays where it is");
    }
}

#[test]
fn a_film_that_is_no_loop_rests_on_its_first_picture_and_has_the_chosen_length() {
    for speed in [1.0, 16.0, 100.0, f64::INFINITY] {
        let mut editor = on_screen(GUN, 400, 300);
        editor.adjust(Adjustment::Speed(Some(speed)));
        editor.start_film(film(Medium::Video, 10.0)).unwrap();
        editor.settle();
        let FilmFacts { pictures, picture_seconds, first_repeats, loops, .. } = editor.film_facts().unwrap();
        assert!(!loops && (f64::from(first_repeats) * picture_seconds - 1.0).abs() < 0.05);
        assert!((f64::from(pictures - 1 + first_repeats) * picture_seconds - 10.0).abs() < 0.05);
    }
}

#[test]
fn a_film_follows_and_names() {
    // A glider and a faster ship beside it never repeat together.
    let mut editor = on_screen("bo$2bo$3o5$10bo2bo$14bo$10bo3bo$11b4o!", 400, 300);
    for lens in [Lens::Follow, Lens::Names] {
        editor.send(Command::SetLens { lens, on: true });
    }
    let last = scenes(&mut editor, film(Medium::Gif, 8.0)).pop().unwrap();
    let names: HashSet<_> = last.overlays.iter().map(|overlay| &*overlay.text).collect();
    assert_eq!(names, HashSet::from(["glider", "lightweight spaceship"]));
}

#[test]
fn every_shape_shows_the_whole_pattern_and_no_handles() {
    let mut editor = on_screen(GUN, 700, 400);
    editor.send(Command::AddLabel(Some("Gun".to_owned())));
    editor.send(Command::MoveLabels(true));
    editor.act(Action::Adjust(Adjustment::Fit)).unwrap();
    editor.send(Command::SelectAll);
    let gun = editor.board().universe().bounds().unwrap();
    for (shape, size) in [(Shape::AsSeen, [1260, 720]), (Shape::Square, [720, 720]), (Shape::Tall, [720, 1280])] {
        let scene = scenes(&mut editor, FilmOptions { shape, ..film(Medium::Video, 0.0) }).remove(0);
        assert!(scene.size == size && scene.layout().cells().encloses(&gun), "{shape:?}");
        assert_eq!(scene.overlays.iter().map(|overlay| overlay.kind).collect::<Vec<_>>(), [OverlayKind::Label]);
    }
}
