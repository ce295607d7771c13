//! Finding a script's words among a pattern's comments, and replacing them.

use std::ops::Range;

pub(crate) struct Word {
    /// The word as it is written. A quoted text is one word, and includes its quotation marks.
    pub text: String,
    /// Its line, and its place in that line. A quoted text may go on over several.
    spans: Vec<(usize, Range<usize>)>,
}

/// Returns the length in bytes of a quoted text up to and with its closing mark, or `None` if it is not closed.
fn quoted_length(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    let is_end = |&(_, c): &(usize, char)| {
        let is_end = c == '"' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        is_end
    };
    text.char_indices().find(is_end).map(|(at, _)| at + 1)
}

/// Returns the length in bytes of the word at the start of a text, or `None` if it is a quoted text that is not closed.
fn word_length(text: &str) -> Option<usize> {
    if let Some(quoted) = text.strip_prefix('"') {
        return quoted_length(quoted).map(|length| length + 1);
    }
    let end = text.find(char::is_whitespace).unwrap_or(text.len());
    Some(text[..end].find("]]").map_or(end, |at| at + 2 * usize::from(at == 0)))
}

/// Returns the words between `[[` and `]]`, which may be on different lines. The `[[` must stand alone, so a wiki link
/// such as `[[Glider]]` is not a script.
pub(crate) fn words(comments: &[String]) -> Vec<Word> {
    let (mut words, mut is_inside, mut is_quoting) = (Vec::<Word>::new(), false, false);
    for (line, comment) in comments.iter().enumerate() {
        let mut at = 0;
        while let Some(skipped) = comment[at..].find(|c: char| !c.is_whitespace()) {
            let (start, rest) = (at + skipped, &comment[at + skipped..]);
            let length = match (is_quoting, is_inside) {
                (true, _) => quoted_length(rest),
                (_, true) => word_length(rest),
                _ => Some(rest.find(char::is_whitespace).unwrap_or(rest.len())),
            };
            at = start + length.unwrap_or(rest.len());
            match (&comment[start..at], words.last_mut().filter(|_| is_quoting)) {
                (text, Some(word)) => {
                    word.text.extend([" ", text]);
                    word.spans.push((line, start..at));
                }
                ("[[", _) => is_inside = true,
                ("]]", _) => is_inside = false,
                (text, _) if is_inside => words.push(Word { text: text.to_owned(), spans: vec![(line, start..at)] }),
                _ => {}
            }
            is_quoting = length.is_none();
        }
    }
    words
}

/// Replaces words. Each change is a word's index and its new text, and they must be in ascending order. A line that is
/// left as `[[ ]]` is removed.
pub(crate) fn replace(comments: &[String], changes: &[(usize, String)]) -> Vec<String> {
    let (words, mut changed) = (words(comments), comments.to_vec());
    for (number, text) in changes.iter().rev() {
        for (part, (line, span)) in words[*number].spans.iter().enumerate() {
            changed[*line].replace_range(span.clone(), if part == 0 { text } else { "" });
        }
    }
    changed.retain(|line| !line.split_whitespace().eq(["[[", "]]"]));
    changed
}

/// Returns the comments without their script, for showing to a person. A line that has no script in it is unchanged.
pub fn prose(comments: &[String]) -> Vec<String> {
    let mut rests = comments.to_vec();
    let spans = words(comments).into_iter().flat_map(|word| word.spans);
    spans.rev().for_each(|(line, span)| rests[line].replace_range(span, ""));
    let read = |(rest, line): (&String, &String)| {
        let kept: Vec<&str> = rest.split_whitespace().filter(|word| !matches!(*word, "[[" | "]]")).collect();
        if line.split_whitespace().eq(kept.iter().copied()) {
            return Some(line.clone());
        }
        (!kept.is_empty()).then(|| kept.join(" "))
    };
    rests.iter().zip(comments).filter_map(read).collect()
}

/// Returns the text in a quoted word, without its escapes, or `None` if the word is not quoted.
pub(crate) fn unquoted(word: &str) -> Option<String> {
    let text = word.strip_prefix('"')?;
    let mut characters = text.strip_suffix('"').unwrap_or(text).chars();
    let unescaped = std::iter::from_fn(|| match characters.next()? {
        '\\' => characters.next().map(|c| if c == 'n' { '\n' } else { c }),
        c => Some(c),
    });
    Some(unescaped.collect::<String>().replace("##", "#"))
}

/// Quotes a text for a script. Each `#` is doubled, because LifeViewer replaces codes such as `#G` with a value.
pub(crate) fn quoted(text: &str) -> String {
    let escaped = text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").replace('#', "##");
    format!("\"{}\"", escaped.replace(char::is_control, " "))
}

/// Parses a number such as `-2`, `0.5` or `1/6`.
pub(crate) fn number(word: &str) -> Option<f64> {
    let (above, below) = word.split_once('/').unwrap_or((word, "1"));
    Some(above.parse::<f64>().ok()? / below.parse::<f64>().ok()?).filter(|number| number.is_finite())
}

/// Writes a number rounded to two decimal places, without trailing zeros.
pub(crate) fn format_number(number: f64) -> String {
    // Adding zero turns -0 into 0.
    let rounded = (number * 100.0).round() / 100.0 + 0.0;
    format!("{rounded:.2}").trim_end_matches('0').trim_end_matches('.').to_owned()
}
