//! Which of a script's labels and arrows are shown at which zoom.

use crate::played::Played;
use lifeboard_core::playback::{Adjustment, Play, Player};
use lifeboard_core::view::{Camera, Overlay};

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
