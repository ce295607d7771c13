//! Tests of reading and editing scripts.

use super::*;
use lifeboard_core::cells::Cell;
use lifeboard_core::playback::{CameraTarget, Script};

fn lines(text: &str) -> Vec<String> {
    text.lines().map(str::to_owned).collect()
}

fn read(text: &str) -> Script {
    (LIFEVIEWER.read)(&lines(text), Cell::default())
}

#[test]
fn commands_are_read_across_lines_and_the_unknown_are_passed_over() {
    let script = read(
        "See [[Glider]]. X 9\n[[ THEME Book Z -4 X 3 GPS 30\nTRACKLOOP 6 0 -1/6 T 50 \"There\" ZOOM 8 PAUSE 2 KILLGLIDERS ]]",
    );
    assert_eq!(script.waypoints[0].camera_target, CameraTarget { x: Some(3.0), y: None, zoom: Some(0.25) });
    assert_eq!(
        (script.track, script.loop_at, script.omission),
        (Some([0.0, -1.0 / 6.0]), Some(6), Some("KILLGLIDERS"))
    );
    let later: Vec<_> =
        script.waypoints[1..].iter().map(|stop| (stop.generation, stop.seconds, stop.caption.as_deref())).collect();
    assert_eq!(later, [(50, 0.0, Some("There")), (50, 2.0, None)]);
}

#[test]
fn a_reader_is_shown_the_comments_without_their_script() {
    let comments =
        lines("  See  [[Glider]].\n\n[[ Z 4 ]]\nIt flies [[ GPS 30\nLABEL 0 0 4 \"a ]] b\"\n]] south.\n[[\nLOOP 4\n]]");
    assert_eq!(prose(&comments), ["  See  [[Glider]].", "", "It flies", "south."]);
}

#[test]
fn an_annotation_takes_the_style_that_was_set_before_it() {
    let script = read(
        "[[ COLOR ARROW Red ARROWT 5 9 0 ARROW 0 0 3 4 8 ARROWT ALL ARROW 1 1 2 2 8 POLYLINE 0 0 1 0 1 1 4 LABEL 1 ]]",
    );
    let seen: Vec<_> = script.annotations.iter().map(|one| (one.points.len(), one.generations, one.colour)).collect();
    let red = Some([255, 0, 0, 255]);
    assert_eq!(seen, [(2, [5, 9], red), (2, [0, u64::MAX], red), (3, [0, u64::MAX], None)]);
}

#[test]
fn any_text_comes_back_from_a_label() {
    for text in ["", "a \"b\" ]] \\ #G\nc", "<b>é</b>\\"] {
        let comments = reword(&add(&lines("Words"), &[[1.0, -2.5]], 0.25, "old"), 0, text);
        let label = &(LIFEVIEWER.read)(&comments, Cell::default()).annotations[0];
        assert_eq!((&*label.text, &label.points[..], label.zoom), (text, &[[1.0, -2.5]][..], Some(0.25)));
        assert_eq!(remove(&comments, 0), ["Words"]);
    }
}

#[test]
fn only_the_initial_bookmark_moves_the_camera() {
    let zoom = |script| read(script).waypoints[0].camera_target.zoom;
    assert_eq!(zoom("[[ ZOOM 2 POI \"a\" ZOOM 8 POI ZOOM 16 ]]"), Some(2.0));
    assert_eq!(zoom("[[ ZOOM 2 POI INITIAL ZOOM 8 POI ZOOM 16 ]]"), Some(8.0));
}

#[test]
fn a_text_may_run_over_several_lines() {
    let comments = lines("[[ LABEL 0 0 4 \"one\ntwo\" ANGLE 0 TILT 2 ]] Words");
    let script = (LIFEVIEWER.read)(&comments, Cell::default());
    assert_eq!((&*script.annotations[0].text, script.omission), ("one two", Some("TILT")));
    assert_eq!(prose(&reword(&comments, 0, "three")), ["Words"]);
}
