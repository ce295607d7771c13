//! Lines and words of text, as people save and paste them.

use lifeboard_core::Registry;
use lifeboard_core::rule::{Rule, is_blank};
use std::borrow::Cow;

/// The length of the pieces that a long line is cut into, where that is allowed.
const PIECE: usize = 1 << 16;

pub const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

/// A place in a text.
#[derive(Clone, Copy, Default)]
pub struct Cursor {
    pub offset: usize,
    /// The number of the line last read, counted from 1.
    pub line: usize,
    /// Whether no line break came after what was last read.
    pub within_line: bool,
}

impl Cursor {
    /// The next line, which ends at LF, CRLF, CR or a word processor's vertical tab.
    pub fn next<'a>(&mut self, text: &'a [u8], in_pieces: bool) -> Option<Cow<'a, str>> {
        let rest = text.get(self.offset..).filter(|rest| !rest.is_empty())?;
        let window = if in_pieces { &rest[..rest.len().min(PIECE)] } else { rest };
        let is_cut = |byte: &u8| matches!(byte, b'\n' | b'\r' | b'\x0b' | b'$' | b'b' | b'.');
        let cut = || window.len() + rest[window.len()..].iter().position(is_cut).unwrap_or(rest.len() - window.len());
        let end = memchr::memchr3(b'\n', b'\r', b'\x0b', window).unwrap_or_else(cut);
        let ending = match rest[end..] {
            [b'\r', b'\r', b'\n', ..] => 3,
            [b'\r', b'\n', ..] => 2,
            [b'\r' | b'\n' | b'\x0b', ..] => 1,
            _ => 0,
        };
        self.line += usize::from(!self.within_line);
        self.within_line = ending == 0;
        self.offset += end + ending;
        Some(String::from_utf8_lossy(&rest[..end]))
    }
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// Also takes off DOS's end-of-file mark.
pub fn trim_end(line: &str) -> &str {
    line.trim_end_matches(|c| is_blank(c) || c == '\u{1a}')
}

/// `text` after `prefix`, in any letter case.
pub fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(prefix.len())?;
    head.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// The text before and after the first `middle`, in any letter case.
pub fn around<'a>(text: &'a str, middle: &str) -> Option<(&'a str, &'a str)> {
    (0..text.len()).find_map(|at| Some((text.get(..at)?, after(text.get(at..)?, middle)?)))
}

/// The value in `key = value` or `key: value`.
pub fn value_of<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    trim(after(trim(text), key)?).strip_prefix(['=', ':']).map(trim)
}

/// Exactly two integers, with blanks or a comma between.
pub fn pair(text: &str) -> Option<(i128, i128)> {
    let mut numbers = text.split(|c| is_blank(c) || c == ',' || c == ';').filter(|word| !word.is_empty()).map(integer);
    let pair = (numbers.next()??, numbers.next()??);
    numbers.next().is_none().then_some(pair)
}

/// Word processors turn a hyphen into a minus sign or a dash.
fn integer(word: &str) -> Option<i128> {
    word.strip_prefix(['−', '–']).map_or(word.parse().ok(), |digits| digits.parse::<i128>().ok()?.checked_neg())
}

/// The words of a line, without the punctuation around them.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(|c| is_blank(c) || QUOTES.contains(&c) || "()[]<>".contains(c));
    words.map(|word| word.trim_matches([',', '.', ':', ';', '!', '*'])).filter(|word| !word.is_empty())
}

/// Whether a word can be nothing but a rule: `B36/S23`, `b36s23` or `HighLife`. In digits alone it might
/// be a date, and a name such as `Maze` might be the pattern's.
pub fn is_rule_string(registry: &'static Registry, text: &str) -> bool {
    let is_spelt = match text.as_bytes() {
        [b'B' | b'b' | b'S' | b's', b'0'..=b'9', rest @ ..] => rest.iter().any(|byte| b"/sS".contains(byte)),
        _ => false,
    };
    let is_kind_of_life = around(text, "life").is_some_and(|(kind, rest)| !kind.is_empty() && rest.is_empty());
    (is_spelt || is_kind_of_life) && Rule::parse(registry, text).is_ok()
}
