//! Lines and words of text, as people save and paste them.

use lifeboard_core::Registry;
use lifeboard_core::rule::{Rule, is_blank};
use std::borrow::Cow;

/// A long line of RLE is read in chunks of about this many bytes, so that loading can pause within it.
const CHUNK_BYTES: usize = 1 << 16;

pub(crate) const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

/// A position in a text that is being read a line at a time.
#[derive(Clone, Copy, Default)]
pub(crate) struct Cursor {
    pub offset: usize,
    /// The number of the line last read, counted from 1.
    pub line: usize,
    /// Whether the last read stopped without a line break: at the end of a chunk, or of the text.
    pub is_within_line: bool,
}

impl Cursor {
    /// Returns the next line, or `None` at the end of the text. A line ends at LF, CRLF, CR or a word processor's
    /// vertical tab. With `in_chunks`, a long line is returned in parts, each cut before a `$`, `b` or `.`.
    pub(crate) fn next<'a>(&mut self, text: &'a [u8], in_chunks: bool) -> Option<Cow<'a, str>> {
        let rest = text.get(self.offset..).filter(|rest| !rest.is_empty())?;
        let window = if in_chunks { &rest[..rest.len().min(CHUNK_BYTES)] } else { rest };
        let ends_chunk = |byte: &u8| matches!(byte, b'\n' | b'\r' | b'\x0b' | b'$' | b'b' | b'.');
        let chunk_end =
            || window.len() + rest[window.len()..].iter().position(ends_chunk).unwrap_or(rest.len() - window.len());
        let end = memchr::memchr3(b'\n', b'\r', b'\x0b', window).unwrap_or_else(chunk_end);
        let ending = match rest[end..] {
            [b'\r', b'\r', b'\n', ..] => 3,
            [b'\r', b'\n', ..] => 2,
            [b'\r' | b'\n' | b'\x0b', ..] => 1,
            _ => 0,
        };
        self.line += usize::from(!self.is_within_line);
        self.is_within_line = ending == 0;
        self.offset += end + ending;
        Some(String::from_utf8_lossy(&rest[..end]))
    }
}

pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// Removes blanks and DOS's end-of-file character from the end of a line.
pub(crate) fn trim_end(line: &str) -> &str {
    line.trim_end_matches(|c| is_blank(c) || c == '\u{1a}')
}

pub(crate) fn strip_prefix_ignore_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(prefix.len())?;
    head.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// Splits a text at the first occurrence of `middle` in any letter case.
pub(crate) fn split_once_ignore_case<'a>(text: &'a str, middle: &str) -> Option<(&'a str, &'a str)> {
    (0..text.len()).find_map(|at| Some((text.get(..at)?, strip_prefix_ignore_case(text.get(at..)?, middle)?)))
}

/// Returns the value in `key = value` or `key: value`, or `None` if the text does not start with that key.
pub(crate) fn value_of<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    trim(strip_prefix_ignore_case(trim(text), key)?).strip_prefix(['=', ':']).map(trim)
}

/// Parses a text that is exactly two integers, separated by blanks, a comma or a semicolon.
pub(crate) fn integer_pair(text: &str) -> Option<(i128, i128)> {
    let mut numbers = text.split(|c| is_blank(c) || c == ',' || c == ';').filter(|word| !word.is_empty()).map(integer);
    let pair = (numbers.next()??, numbers.next()??);
    numbers.next().is_none().then_some(pair)
}

/// Parses an integer. It may start with the `−` or `–` that a word processor makes of a hyphen.
fn integer(word: &str) -> Option<i128> {
    word.strip_prefix(['−', '–']).map_or(word.parse().ok(), |digits| digits.parse::<i128>().ok()?.checked_neg())
}

/// Splits a line into words, without the quotation marks, brackets and punctuation around them.
pub(crate) fn words(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(|c| is_blank(c) || QUOTES.contains(&c) || "()[]<>".contains(c));
    words.map(|word| word.trim_matches([',', '.', ':', ';', '!', '*'])).filter(|word| !word.is_empty())
}

/// Whether a word can only be a rule, as `B36/S23`, `b36s23` and `HighLife` can. `23/3` does not count because it might
/// be a date, nor does `Maze` because it might be the pattern's name.
pub(crate) fn is_rule_string(registry: &'static Registry, text: &str) -> bool {
    let is_birth_survival = match text.as_bytes() {
        [b'B' | b'b' | b'S' | b's', b'0'..=b'9', rest @ ..] => rest.iter().any(|byte| b"/sS".contains(byte)),
        _ => false,
    };
    let is_kind_of_life =
        split_once_ignore_case(text, "life").is_some_and(|(kind, rest)| !kind.is_empty() && rest.is_empty());
    (is_birth_survival || is_kind_of_life) && Rule::parse(registry, text).is_ok()
}
