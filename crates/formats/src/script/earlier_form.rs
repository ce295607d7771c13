//! Telling the scripts that earlier releases wrote from those that mean what LifeViewer takes them to mean.
//!
//! Those releases counted from the pattern's own rectangle, left annotations behind under `TRACK`, and counted
//! `LABELTRACK` from generation 0. A script that is written now ends with a [`MARKER`], which leaves no doubt.

use super::read::read;
use super::words::{format_number, number, replace, words};
use lifeboard_core::cells::Cell;

/// In LifeViewer this changes nothing.
pub(super) const MARKER: &str = "[[ XOFFSET 0 YOFFSET 0 ]]";
/// What earlier releases wrote for "for ever", and the most that LifeViewer takes.
const FOR_EVER: [&str; 2] = ["9007199254740991", "2147483647"];

/// Whether each line of the script is one that the page of an earlier release made: a single label or arrow, or a line
/// of a showpiece.
fn is_made_by_page(comments: &[String]) -> bool {
    let lines = comments.iter().filter(|line| !words(std::slice::from_ref(line)).is_empty());
    let commands_of = |line| {
        let words = words(std::slice::from_ref(line)).into_iter().map(|word| word.text);
        words.filter(|word| word.starts_with(char::is_alphabetic)).collect::<Vec<_>>().join(" ")
    };
    let commands: Vec<String> = lines.map(commands_of).collect();
    let is_showpiece = commands
        .first()
        .is_some_and(|first| first.starts_with("X Y ZOOM GPS") && first.ends_with("AUTOSTART LABELSIZE"));
    let is_annotation = |line: &str| ["LABEL", "ARROW", "LABELT ALL LABEL", "ARROWT ALL ARROW"].contains(&line);
    let is_of_showpiece = |line: &str| line == "TRACK" || line.starts_with("LABELT LABELTRACK LABEL");
    let mut rest = commands.iter().skip(usize::from(is_showpiece));
    !commands.is_empty() && rest.all(|line| is_annotation(line) || is_showpiece && is_of_showpiece(line))
}

/// Rewrites a script so that, under LifeViewer's rules, its annotations move as they did.
fn upgraded(comments: &[String]) -> Vec<String> {
    let (words, parsed) = (words(comments), read(comments, Cell::default()));
    let endless = words.iter().enumerate().filter(|(_, word)| word.text == FOR_EVER[0]);
    let mut changes: Vec<(usize, String)> = endless.map(|(at, _)| (at, FOR_EVER[1].to_owned())).collect();
    for (annotation, range) in parsed.script.annotations.iter().zip(parsed.annotation_words) {
        let zoom = range.start + 1 + 2 * annotation.points.len();
        for (axis, at) in [0, 1].into_iter().cycle().zip(range.start + 1..zoom) {
            let lead = annotation.drift[axis] * annotation.generations[0] as f64;
            changes
                .extend(number(&words[at].text).filter(|_| lead != 0.0).map(|place| (at, format_number(place + lead))));
        }
        if annotation.camera_drift != [0.0; 2] {
            changes.push((zoom, format!("{} FIXED", words[zoom].text)));
        }
    }
    changes.sort();
    replace(comments, &changes)
}

/// Takes the marker out of comments that have just been read, or upgrades their script if it is of the earlier form.
/// Returns whether it is.
pub(super) fn adopt(comments: &mut Vec<String>, is_own: bool) -> bool {
    if let Some(at) = comments.iter().rposition(|line| line == MARKER) {
        comments.remove(at);
        return false;
    }
    let is_earlier = comments.iter().any(|line| line.contains("[[")) && (is_own || is_made_by_page(comments));
    if is_earlier {
        *comments = upgraded(comments);
    }
    is_earlier
}
