//! Where a script's labels and arrows are, and which are shown at which zoom.

use crate::played::Played;
use lifeboard::builds::full::REGISTRY;
use lifeboard_core::loading::Source;
use lifeboard_core::playback::{Adjustment, Play, Player};
use lifeboard_core::rule::Rule;
use lifeboard_core::universe::Universe;
use lifeboard_core::view::{Camera, Overlay, contrast};
use lifeboard_formats::script::LIFEVIEWER;

/// The overlays of a script, when a cell is 2^`zoom` pixels wide.
fn overlays(script: &str, zoom: f64) -> Vec<Overlay> {
    let (mut player, mut camera) = (Player::with(&format!("#C [[ {script} ]]\no!")), Camera::default());
    camera.set_zoom(zoom);
    player.adjust(Adjustment::LookAs(camera));
    player.frame().scene.overlays
}

#[test]
fn a_few_labels_and_arrows_stay_legible_at_any_zoom() {
    for (made_at, zoom) in [(64, -10.0), (64, 0.0), (16, 4.0), (-8, 6.0)] {
        let script = format!(r#"LABEL 0 0 {made_at} "a" LABEL 3 0 {made_at} "b" ARROW 0 0 2 2 {made_at}"#);
        let [a, b, arrow] = &overlays(&script, zoom)[..] else { panic!("some are missing at {zoom}") };
        let [tail, tip] = arrow.paths[0][..] else { panic!("an arrow has two ends") };
        assert!(a.size >= 12.0 && b.size >= 12.0 && (tail.x - tip.x).hypot(tail.y - tip.y) > 15.0);
    }
}

#[test]
fn hundreds_of_fine_labels_give_way_to_a_coarse_one_at_a_far_zoom() {
    let fine: String = (0..300).map(|at| format!(r#"LABEL {} {} 16 "fine" "#, at % 20 * 6, at / 20 * 6)).collect();
    let script = fine + r#"LABEL 50 50 4 "coarse""#;
    assert_eq!(overlays(&script, 4.0).len(), 301);
    let far: Vec<_> = overlays(&script, -1.0).into_iter().map(|overlay| overlay.text).collect();
    assert_eq!(far, ["coarse"]);
}

/// The cell that the first annotation of a text is at in a generation.
fn cell_of(source: Source, generation: f64) -> [f64; 2] {
    let mut universe = Universe::new(Rule::life(&REGISTRY));
    let mut loading = universe.start_loading(source);
    universe.open(std::iter::repeat_with(|| loading.work().unwrap()).flatten().next().unwrap()).unwrap();
    let label = &(LIFEVIEWER.read)(&universe.about().comments, universe.anchor.origin()).annotations[0];
    let moved = |axis: usize| {
        label.drift[axis] * (generation - label.generations[0] as f64) + label.camera_drift[axis] * generation
    };
    [label.origin.x as f64 + label.points[0][0] + moved(0), label.origin.y as f64 + label.points[0][1] + moved(1)]
}

#[test]
fn a_label_is_where_lifeviewer_or_an_earlier_release_had_it_and_stays_there_when_written() {
    let showpiece = "[[ X 0 Y 0 ZOOM 8 GPS 8 AUTOSTART LABELSIZE 15 ]]\n#C [[ TRACK 1/4 0 ]]\n\
                     #C [[ LABELT 8 9007199254740991 0 LABELTRACK 0.25 0 LABEL 1 2 8 \"a\" ]]";
    for (script, board, is_stored, cell) in [
        ("[[ ZOOM 8 LABEL 1 2 8 \"a\" ]]", "", false, [1.0, 2.0]),
        ("[[ ZOOM 8 LABEL 1 2 8 \"a\" ]]", ":T60,60", false, [1.0, 2.0]),
        ("[[ ZOOM 8 LABEL 1 2 8 \"a\" ]]", "", true, [11.0, -18.0]),
        ("[[ LABEL 1 2 8 \"a\" ]]", "", false, [11.0, -18.0]),
        ("[[ TRACKBOX 1 0 0 0 LABEL 1 2 8 \"a\" ]]", "", false, [21.0, 2.0]),
        ("[[ TRACK 1 0 LABELT 8 99 0 LABELTRACK 0 1 LABEL 1 2 8 FIXED \"a\" ]]", "", false, [1.0, 34.0]),
        (showpiece, "", false, [21.0, -18.0]),
    ] {
        let text = format!("#CXRLE Pos=10,-20\n#C {script}\nx = 3, y = 3, rule = B3/S23{board}\nbo$2bo$3o!");
        let source = if is_stored { Source::own } else { Source::new };
        assert_eq!(cell_of(source(text.clone().into()), 40.0), cell, "{text}");
        for format in [lifeboard::Format::Rle, lifeboard::Format::Macrocell].into_iter().filter(|_| !is_stored) {
            let written = lifeboard::Universe::parse(&*text).unwrap().serialize(format).unwrap();
            for source in [Source::own, Source::new] {
                assert_eq!(cell_of(source(written.clone().into()), 40.0), cell, "{written}");
            }
        }
    }
}

#[test]
fn a_label_is_shown_only_within_its_limits_and_in_a_colour_that_can_be_read() {
    for (style, count) in
        [("LABELZOOMRANGE 1 4", 0), ("LABELZOOMRANGE 4 32", 1), ("LABELVIEWDIST 5", 0), ("LABELVIEWDIST 50", 1)]
    {
        assert_eq!(overlays(&format!("{style} LABEL 20 0 8 \"a\""), 3.0).len(), count, "{style}");
    }
    assert!(contrast(overlays("COLOR LABEL Yellow LABEL 0 0 8 \"a\"", 3.0)[0].colour, [255; 4]) >= 3.0);
}
