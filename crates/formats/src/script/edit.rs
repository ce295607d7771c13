//! Changing a script where it is written. Each function gives the new comments.

use super::read::read;
use super::words::{number, quoted, replace, spelt, words};
use lifeboard_core::cells::{Cell, Rect};

fn source(comments: &[String], annotation: usize) -> std::ops::Range<usize> {
    read(comments, Cell::default()).sources.get(annotation).cloned().unwrap_or_default()
}

/// So that it points at the same cells from another anchor.
pub fn reanchor(comments: &[String], from: &Rect, to: &Rect) -> Vec<String> {
    let words = words(comments);
    let shifted = |&(word, axis, is_from_middle): &(usize, usize, bool)| {
        let [from, to] = [from, to].map(|anchor| if is_from_middle { anchor.centre() } else { anchor.origin() });
        let by = [from.x - to.x, from.y - to.y][axis];
        Some((word, spelt(number(words[word].text)? + by as f64))).filter(|_| by != 0)
    };
    replace(comments, &read(comments, Cell::default()).coordinates.iter().filter_map(shifted).collect::<Vec<_>>())
}

/// A label at one point, or else an arrow between two. Points count from the anchor's corner.
pub fn add(comments: &[String], points: &[[f64; 2]], zoom: f64, text: &str) -> Vec<String> {
    let zoom = if zoom < 1.0 { -1.0 / zoom } else { zoom };
    let numbers =
        points.as_flattened().iter().chain([&zoom]).map(|&number| spelt(number)).collect::<Vec<_>>().join(" ");
    let (kind, text) =
        if points.len() == 1 { ("LABEL", format!(" {}", quoted(text))) } else { ("ARROW", String::new()) };
    // An earlier range of generations would hold for this one too.
    let is_timed = words(comments).iter().any(|word| word.text.eq_ignore_ascii_case(&format!("{kind}T")));
    let always = if is_timed { format!("{kind}T ALL ") } else { String::new() };
    [comments, &[format!("[[ {always}{kind} {numbers}{text} ]]")]].concat()
}

pub fn move_point(comments: &[String], annotation: usize, point: usize, to: [f64; 2]) -> Vec<String> {
    let words = source(comments, annotation).skip(1 + 2 * point);
    replace(comments, &words.zip(to.map(spelt)).collect::<Vec<_>>())
}

pub fn reword(comments: &[String], label: usize, text: &str) -> Vec<String> {
    let word = source(comments, label).last().filter(|&word| words(comments)[word].text.starts_with('"'));
    replace(comments, word.map(|word| (word, quoted(text))).as_slice())
}

pub fn remove(comments: &[String], annotation: usize) -> Vec<String> {
    replace(comments, &source(comments, annotation).map(|word| (word, String::new())).collect::<Vec<_>>())
}
