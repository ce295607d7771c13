//! The tour's lessons, and how they judge what the visitor does.

use super::*;
use crate::tour::{TourProgress, TourSlip, TourStep};

const RULES: usize = 0;
const STILL_LIFES: usize = 1;
const BLINKER: usize = 2;
const GLIDING: usize = 3;
const COLLISION: usize = 4;
const FIRING: usize = 5;

fn lesson(step: usize) -> Editor {
    let mut editor = Editor::for_test();
    editor.send(Command::StartTour(step));
    editor
}

fn progress(editor: &Editor) -> TourProgress {
    editor.status().tour.unwrap()
}

fn done(editor: &Editor) -> Vec<bool> {
    progress(editor).tasks.iter().map(|task| task.is_done).collect()
}

fn drawn_blinker() -> Editor {
    let mut editor = lesson(BLINKER);
    editor.drag_between((0, 0), (2, 0), Stylus::Draw);
    editor
}

#[test]
fn each_lesson_can_be_completed() {
    type Solution = fn(&mut Editor);
    let lessons: [(usize, Solution); 6] = [
        (RULES, |editor| [(0, 0), (2, 0), (5, 1), (1, 1)].into_iter().for_each(|cell| editor.click(cell))),
        (STILL_LIFES, |editor| {
            editor.click((8, 1));
            editor.play_to(6);
        }),
        (BLINKER, |editor| {
            editor.drag_between((0, 0), (2, 0), Stylus::Draw);
            (0..2).for_each(|_| editor.key("arrowright"));
        }),
        (GLIDING, |editor| {
            [(1, 0), (2, 1)].into_iter().for_each(|cell| editor.click(cell));
            editor.play_to(12);
        }),
        (COLLISION, |editor| {
            editor.play_to(20);
            editor.key("arrowleft");
        }),
        (FIRING, |editor| {
            editor.play_to(30);
            editor.key("arrowup");
        }),
    ];
    let mut editor = Editor::for_test();
    for (step, complete) in lessons {
        editor.send(Command::StartTour(step));
        assert!(!done(&editor).contains(&true), "{:?}", progress(&editor));
        complete(&mut editor);
        assert!(!done(&editor).contains(&false), "{:?}", progress(&editor));
        assert_eq!((progress(&editor).slip, progress(&editor).steps), (None, lessons.len()));
    }
}

#[test]
fn the_gliders_have_made_the_block_by_the_time_that_play_is_ticked() {
    let mut editor = lesson(COLLISION);
    editor.send(Command::TogglePlay);
    while !done(&editor)[0] {
        assert!(editor.is_running() && editor.generation() < 100);
        editor.work(0.0);
        editor.frame();
    }
    let bounds = editor.board().universe().bounds().unwrap();
    assert_eq!((editor.population(), bounds.width(), bounds.height()), (4, 2, 2));
    assert!(editor.view().encloses(&bounds));
}

#[test]
fn play_does_not_tick_step() {
    let mut editor = drawn_blinker();
    editor.play_to(4);
    assert_eq!(done(&editor), [true, false, false]);
}

#[test]
fn the_blinker_is_back_as_it_was_drawn_when_its_lesson_is_done() {
    for start in 0..4 {
        let mut editor = drawn_blinker();
        editor.seek(start);
        for _ in 0..3 {
            if done(&editor).contains(&false) {
                editor.send(Command::Step);
            }
        }
        assert_eq!((done(&editor), editor.cells()), (vec![true; 3], cells_of("3o!")), "from {start}");
    }
}

#[test]
fn a_stray_click_in_the_collision_is_a_slip_that_reset_mends() {
    for generation in [0, 5] {
        let mut editor = lesson(COLLISION);
        editor.seek(generation);
        editor.click((6, 9));
        assert_eq!(progress(&editor).slip, Some(TourSlip::Changed));
        editor.play_to(25);
        assert_eq!((done(&editor), progress(&editor).slip), (vec![false; 2], Some(TourSlip::Changed)));
        editor.key("r");
        assert_eq!((progress(&editor).id, progress(&editor).slip), (TourStep::Collision, None));
        assert_eq!((editor.cells(), editor.generation()), (lesson(COLLISION).cells(), 0));
    }
}

#[test]
fn a_reload_keeps_the_step_of_the_tour_and_reset_begins_it_again() {
    let mut editor = drawn_blinker();
    editor.send(Command::Step);
    let mut after = reopened(&mut editor);
    assert_eq!((progress(&after), done(&after)), (progress(&editor), vec![true, true, false]));
    after.key("r");
    assert_eq!((progress(&after), after.population()), (progress(&lesson(BLINKER)), 0));
}
