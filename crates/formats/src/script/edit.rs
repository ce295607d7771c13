//! Editing a script in place. Each public function takes a pattern's comments and returns the changed ones.

use super::earlier_form::MARKER;
use super::read::{CoordinateWord, read};
use super::words::{format_number, number, quoted, replace, words};
use lifeboard_core::cells::{Cell, Rect};

/// Returns the indices of the words that make up an annotation. The range is empty if there is no such annotation.
fn words_of(comments: &[String], annotation: usize) -> std::ops::Range<usize> {
    read(comments, Cell::default()).annotation_words.get(annotation).cloned().unwrap_or_default()
}

/// Shifts the script's coordinates so that, counted from the anchor `to`, they point at the same cells as they did from
/// `from`, and marks it as written in LifeViewer's own terms.
pub(crate) fn reanchor(comments: &[String], from: &Rect, to: &Rect) -> Vec<String> {
    let words = words(comments);
    let shifted = |&CoordinateWord { word, axis, is_from_middle }: &CoordinateWord| {
        let [from, to] = [from, to].map(|anchor| if is_from_middle { anchor.centre() } else { anchor.origin() });
        let by = [from.x - to.x, from.y - to.y][axis];
        Some((word, format_number(number(&words[word].text)? + by as f64))).filter(|_| by != 0)
    };
    let coordinates = read(comments, Cell::default()).coordinates;
    let mut comments = replace(comments, &coordinates.iter().filter_map(shifted).collect::<Vec<_>>());
    comments.extend((!coordinates.is_empty()).then(|| MARKER.to_owned()));
    comments
}

/// Adds a label if there is one point, or an arrow if there are two. The points count from the anchor's corner.
pub fn add(comments: &[String], points: &[[f64; 2]], zoom: f64, text: &str) -> Vec<String> {
    let zoom = if zoom < 1.0 { -1.0 / zoom } else { zoom };
    let numbers =
        points.as_flattened().iter().chain([&zoom]).map(|&number| format_number(number)).collect::<Vec<_>>().join(" ");
    let (kind, text) =
        if points.len() == 1 { ("LABEL", format!(" {}", quoted(text))) } else { ("ARROW", String::new()) };
    // An earlier `LABELT` or `ARROWT` would hold for the new annotation too, so such styles are reset.
    let has = |command: &str| words(comments).iter().any(|word| word.text.eq_ignore_ascii_case(command));
    let resets = [("T", "ALL"), ("TRACK", "FIXED"), ("ZOOMRANGE", "OFF"), ("VIEWDIST", "OFF")];
    let resets = resets.into_iter().filter(|(style, _)| has(&format!("{kind}{style}")));
    let resets: String = resets.map(|(style, reset)| format!("{kind}{style} {reset} ")).collect();
    let fixed = if read(comments, Cell::default()).script.track.is_some() { " FIXED" } else { "" };
    [comments, &[format!("[[ {resets}{kind} {numbers}{fixed}{text} ]]")]].concat()
}

/// Moves one point of an annotation. Both are given by their indices.
pub fn move_point(comments: &[String], annotation: usize, point: usize, to: [f64; 2]) -> Vec<String> {
    let words = words_of(comments, annotation).skip(1 + 2 * point);
    replace(comments, &words.zip(to.map(format_number)).collect::<Vec<_>>())
}

/// Replaces the text of the annotation with this index, if it is a label.
pub fn reword(comments: &[String], label: usize, text: &str) -> Vec<String> {
    let word = words_of(comments, label).last().filter(|&word| words(comments)[word].text.starts_with('"'));
    replace(comments, word.map(|word| (word, quoted(text))).as_slice())
}

/// Removes the annotation with this index.
pub fn remove(comments: &[String], annotation: usize) -> Vec<String> {
    replace(comments, &words_of(comments, annotation).map(|word| (word, String::new())).collect::<Vec<_>>())
}
