//! Adding, moving and removing a document's labels and arrows. Each is a command of the script in its comments.

use super::Document;
use lifeboard_core::playback::Run;
use lifeboard_core::view::{Annotation, AnnotationKind, Pixel};
use lifeboard_formats::script;

/// The length of a new arrow, and the distance between new labels, in CSS pixels.
const ARROW_LENGTH: f64 = 70.0;
const SPACING: f64 = 32.0;

/// The labels and arrows, each with its index among the script's annotations.
pub fn all(run: &Run) -> impl Iterator<Item = (usize, &Annotation)> {
    run.script().annotations.iter().enumerate().filter(|(_, annotation)| annotation.kind != AnnotationKind::Outline)
}

fn rewrite(document: &mut Document, rewrite: impl FnOnce(&[String]) -> Vec<String>) {
    let comments = rewrite(&document.run().universe().about().comments);
    if comments != document.run().universe().about().comments {
        document.edit(|board| board.change(|run, _| run.describe(|about| about.comments = comments)));
    }
}

/// Adds a label with this text, or else an arrow. It goes above the middle of the view, and clear of the last few.
pub fn add(document: &mut Document, text: Option<&str>) {
    let (camera, row) = (document.board().viewport().camera(), (all(document.run()).count() % 4) as f64);
    let (Pixel { x, y }, ratio, corner) = (camera.middle(), camera.ratio(), document.run().universe().anchor.origin());
    let at = |right: f64, down: f64| {
        let cell = camera.layout().cell_at(Pixel { x: x + right * ratio, y: y * 0.6 + (down + SPACING * row) * ratio });
        [(cell.x - corner.x) as f64, (cell.y - corner.y) as f64]
    };
    let points = match text {
        Some(_) => vec![at(0.0, 0.0)],
        None => vec![at(-ARROW_LENGTH, 0.0), at(0.0, ARROW_LENGTH / 2.0)],
    };
    let zoom = camera.cell_size() / ratio;
    rewrite(document, |comments| script::add(comments, &points, zoom, text.unwrap_or_default()));
}

pub fn reword(document: &mut Document, index: usize, text: &str) {
    rewrite(document, |comments| script::reword(comments, index, text));
}

pub fn remove(document: &mut Document, index: usize) {
    rewrite(document, |comments| script::remove(comments, index));
}

/// Moves one point of a label or an arrow, or else all of it, right and down by a number of cells.
pub fn shift(document: &mut Document, index: usize, point: Option<usize>, [dx, dy]: [f64; 2]) {
    let Some(annotation) = document.run().script().annotations.get(index) else { return };
    let points = annotation.points.clone().into_iter().enumerate();
    let moved = |comments: Vec<String>, (point, [x, y]): (usize, [f64; 2])| {
        script::move_point(&comments, index, point, [x + dx, y + dy])
    };
    rewrite(document, |comments| {
        points.filter(|(each, _)| point.is_none_or(|point| point == *each)).fold(comments.to_vec(), moved)
    });
}
