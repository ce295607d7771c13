//! The places at which a label or an arrow can be taken hold of.

use crate::document::labels;
use lifeboard_core::playback::Board;
use lifeboard_core::view::{AnnotationKind, Overlay, OverlayKind, Pixel, Scene};

/// How near the pointer must be to take hold, in CSS pixels.
const REACH: f64 = 14.0;
/// Half the width of a label's letter, in CSS pixels.
const HALF_LETTER: f64 = 4.0;

/// A label or an arrow, by its index among the script's annotations.
#[derive(Clone, Copy)]
pub struct Handle {
    pub index: usize,
    /// The end of an arrow that is held, or `None` if the whole of it is.
    pub point: Option<usize>,
}

/// The labels and arrows that stay in one place, each with its index, its text if it is a label, and its pixels.
fn movable(board: &Board) -> impl Iterator<Item = (usize, Option<&str>, Vec<Pixel>)> {
    let layout = board.viewport().layout();
    labels::all(board.run()).filter(|(_, annotation)| annotation.drift == [0.0; 2]).map(move |(index, annotation)| {
        (index, (annotation.kind == AnnotationKind::Label).then_some(&*annotation.text), annotation.pixels(&layout, 0))
    })
}

fn distance_to_segment(at: Pixel, from: Pixel, to: Pixel) -> f64 {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let along = (((at.x - from.x) * dx + (at.y - from.y) * dy) / (dx * dx + dy * dy).max(1.0)).clamp(0.0, 1.0);
    (from.x + along * dx - at.x).hypot(from.y + along * dy - at.y)
}

/// The topmost label, end of an arrow or shaft of an arrow at a pixel.
pub fn handle_at(board: &Board, at: Pixel) -> Option<Handle> {
    let ratio = board.viewport().camera().ratio();
    let handles = movable(board).filter_map(|(index, text, pixels)| {
        let letters = text.and_then(|text| text.lines().map(|line| line.chars().count()).max()).unwrap_or(0);
        let across = (REACH + HALF_LETTER * letters as f64) * ratio;
        let point =
            pixels.iter().position(|point| (at.x - point.x).abs() < across && (at.y - point.y).abs() < REACH * ratio);
        let is_on_shaft = pixels.windows(2).any(|ends| distance_to_segment(at, ends[0], ends[1]) < REACH * ratio);
        (point.is_some() || is_on_shaft).then_some(Handle { index, point })
    });
    handles.last()
}

/// Marks the ends of each arrow. A label is its own handle.
pub fn draw(board: &Board, scene: &mut Scene) {
    let ends: Vec<Pixel> =
        movable(board).filter(|(_, text, _)| text.is_none()).flat_map(|(.., pixels)| pixels).collect();
    if !ends.is_empty() {
        let [red, green, blue, _] = scene.palette.theme.accent;
        let dots = Overlay::new(OverlayKind::Dots, [red, green, blue, 70], vec![ends]);
        scene.overlays.push(Overlay { size: 10.0 * scene.ratio, ..dots });
    }
}
