//! Parsing RLE's header, the line `x = 3, y = 3, rule = B3/S23`.

use crate::ParseError;
use crate::lines::{is_rule_string, strip_prefix_ignore_case, trim, value_of};
use lifeboard_core::Registry;
use lifeboard_core::error::excerpt;
use lifeboard_core::rule::is_blank;

#[derive(Default)]
pub(crate) struct Header<'a> {
    pub size: Option<(u64, u64)>,
    pub rule: Option<&'a str>,
    /// Any runs that follow on the same line, as they do when a paste has lost the line break.
    pub data: &'a str,
}

fn starts_with_x(text: &str) -> bool {
    strip_prefix_ignore_case(text, "x").is_some_and(|rest| rest.trim_start_matches(is_blank).starts_with('='))
}

/// Whether a line starts with `x =` and has a `y` after that.
pub(crate) fn starts_with_header(line: &str) -> bool {
    starts_with_x(line) && field(line).is_some_and(|(_, rest)| rest.contains(['y', 'Y']))
}

/// Returns the line from where its header begins, or `None` if it has no header. One that follows other text counts
/// only if it has both a size and a rule.
pub(crate) fn find<'a>(registry: &'static Registry, line: &'a str) -> Option<&'a str> {
    if starts_with_x(line) {
        return starts_with_header(line).then_some(line);
    }
    if line.starts_with(['#', '!']) {
        return None;
    }
    let start = line.match_indices(['x', 'X']).map(|(at, _)| &line[at..]).find(|text| starts_with_x(text))?;
    Header::parse(registry, start).is_ok_and(|header| header.size.is_some() && header.rule.is_some()).then_some(start)
}

fn is_separator(c: char) -> bool {
    is_blank(c) || c == ',' || c == ';'
}

/// Splits a text that starts with `key =` or `key:` into the key and all that follows the sign.
fn field(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(is_separator);
    let key = &text[..text.find(|c: char| !c.is_ascii_alphabetic())?];
    Some((key, value_of(text, key)?)).filter(|_| !key.is_empty())
}

/// Splits what follows `rule =` into the rule, which may have blanks and commas in it, and the rest.
fn split_rule(text: &str) -> (&str, &str) {
    let is_runs = |word: &str| {
        word.contains(['$', '!'])
            || word.ends_with(['b', 'o']) && word.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'b' | b'o'))
    };
    let mut previous = ',';
    let end = text.char_indices().find(|&(at, c)| {
        let starts_word = !is_blank(c) && (is_blank(previous) || previous == ',') && at > 0;
        let after_blank = is_blank(std::mem::replace(&mut previous, c));
        let word = || text[at..].split(is_blank).next().unwrap_or("");
        let is_field =
            || c != ',' && field(&text[at..]).is_some_and(|(key, _)| trim(&text[at + key.len()..]).starts_with('='));
        starts_word && (after_blank && is_runs(word()) || is_field())
    });
    let (rule, rest) = text.split_at(end.map_or(text.len(), |(at, _)| at));
    (trim(rule).trim_end_matches([',', ';']), rest)
}

impl<'a> Header<'a> {
    pub(crate) fn parse(registry: &'static Registry, mut text: &'a str) -> Result<Self, ParseError> {
        let (mut width, mut height, mut rule) = (None, None, None);
        while let Some((key, rest)) = field(text) {
            let value;
            if key.eq_ignore_ascii_case("rule") {
                (value, text) = split_rule(rest);
                rule = Some(value).filter(|rule| !rule.is_empty());
                continue;
            }
            (value, text) = rest.split_at(rest.find(is_separator).unwrap_or(rest.len()));
            let size = || {
                value
                    .parse::<i64>()
                    .map(|size| size.max(0) as u64)
                    .map_err(|_| format!("\"{}\" is not a size", excerpt(value)))
            };
            match key {
                "x" | "X" => width = Some(size()?),
                "y" | "Y" => height = Some(size()?),
                _ if strip_prefix_ignore_case(key, "r").is_some() => {
                    return Err(format!("\"{}\" in the header should be \"rule\"", excerpt(key)).into());
                }
                _ => {}
            }
        }
        let data = text.trim_start_matches(is_separator);
        let size = width.zip(height);
        Ok(if rule.is_none() && is_rule_string(registry, data) {
            Self { size, rule: Some(data), data: "" }
        } else {
            Self { size, rule, data }
        })
    }
}
