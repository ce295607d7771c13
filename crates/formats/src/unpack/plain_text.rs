//! The embed build's unpacking, which accepts only a text that is plainly RLE or plaintext.
//!
//! That build must never read a text differently from the full one. So the checks here refuse a text with a script, a
//! rule file, a line that another format might recognise, or a line that would be a rule to a build with more rule
//! families. Whatever they refuse is read by the full build instead.

use super::{Text, Unpacking, check_size};
use crate::lines::{split_once_ignore_case, strip_prefix_ignore_case, trim, value_of};
use crate::read::rle::starts_with_header;
use lifeboard_core::error::{Error, Result};
use lifeboard_core::rule::is_blank;

/// The characters that may follow the `#` of a comment anywhere in RLE.
const COMMENT_TAGS: &str = "CcDNO";
/// The characters that may follow a `#` in RLE that has no header, where `#r` is the only way to give a rule.
const TAGS_WITHOUT_HEADER: &str = "CcDNORr";
/// The characters that may follow a `#` above a header. In a text with no header, the further ones could be Life 1.05.
const TAGS_ABOVE_HEADER: &str = "CcDNOPRr \t";

struct PlainText(Vec<u8>);

pub fn plain_text_only(bytes: Vec<u8>, _zip_entry: Option<String>) -> Box<dyn Unpacking> {
    Box::new(PlainText(bytes))
}

impl Unpacking for PlainText {
    fn work(&mut self) -> Result<Option<Text>> {
        check_size(&self.0)?;
        if !str::from_utf8(&self.0).is_ok_and(is_plain) {
            return Err(Error::Unreadable("This is neither plain RLE nor a plain picture".to_owned()));
        }
        Ok(Some(Text { bytes: std::mem::take(&mut self.0), rule_files: Default::default() }))
    }
}

fn is_plain(text: &str) -> bool {
    let has_rule_file = text.match_indices('@').any(|(at, _)| text[at..].starts_with("@RULE"));
    !has_rule_file && !has_script(text) && (is_rle_with_header(text) || is_rle_without_header(text) || is_picture(text))
}

/// Whether the text has a `[[` that may open a script. The one in a wiki link such as `[[Glider]]` does not.
fn has_script(text: &str) -> bool {
    let mut rests = text.match_indices('[').filter_map(|(at, _)| text[at..].strip_prefix("[["));
    rests.any(|rest| rest.chars().next().is_none_or(|c| is_blank(c) || c.is_control()))
}

/// The lines of a text that are not blank, trimmed.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r', '\u{b}', '\u{2028}']).map(trim).filter(|line| !line.is_empty())
}

/// Whether a line starts as one that gives a rule does: `#rule Bosco` or `!Rule: WireWorld`.
fn may_declare_rule(line: &str) -> bool {
    strip_prefix_ignore_case(line.trim_start_matches(|c: char| !c.is_alphanumeric()), "rule").is_some()
}

/// Whether a line is a `#` alone, or a comment with one of these tags.
fn is_comment(line: &str, tags: &str) -> bool {
    let tag = line.strip_prefix('#').map(|rest| rest.chars().next());
    tag.is_some_and(|tag| tag.is_none_or(|tag| tags.contains(tag))) && !may_declare_rule(line)
}

fn is_two_state_symbol(c: char) -> bool {
    matches!(c, '0'..='9' | 'b' | 'o' | '$' | '!' | ' ' | '\t')
}

/// Whether the text is comments, a header and runs, perhaps with a description after the `!`. The runs are checked only
/// as far as the first `$`, since from there to the `!` every build reads a line as runs or fails.
fn is_rle_with_header(text: &str) -> bool {
    let mut rest = lines(text).skip_while(|line| is_comment(line, TAGS_ABOVE_HEADER));
    let Some(header) = rest.next().filter(|line| is_header(line)) else { return false };
    let is_symbol = |c: char| is_two_state_symbol(c) || matches!(c, '.' | 'A'..='X' | 'p'..='z');
    for line in rest.filter(|line| !is_comment(line, COMMENT_TAGS)) {
        if !line.chars().all(is_symbol) || may_declare_rule(line) {
            return false;
        }
        if line.contains(['$', '!']) {
            break;
        }
    }

    // A rule in the description is ignored if the header has one, but a second header would be parsed.
    let rule = split_once_ignore_case(header, "rule").and_then(|(_, rest)| value_of(rest, ""));
    let has_rule = rule.is_some_and(|rule| rule.starts_with(char::is_alphanumeric));
    let from_header = &text[header.as_ptr().addr() - text.as_ptr().addr()..];
    let description = from_header.split_once('!').map_or("", |(_, description)| description);
    let may_have_header = |line: &str| line.match_indices('=').any(|(at, _)| trim(&line[..at]).ends_with(['x', 'X']));
    let is_ignored = |line: &str| has_rule && !may_have_header(line);
    lines(description).all(|line| is_comment(line, COMMENT_TAGS) || is_ignored(line))
}

/// Whether a line is an RLE header with nothing in it that could be markup, as a forum's `: Select all` is.
fn is_header(line: &str) -> bool {
    let is_header_symbol = |c: char| c.is_ascii_alphanumeric() || is_blank(c) || "=,/:+-*$".contains(c);
    starts_with_header(line) && line.trim_end_matches('!').chars().all(is_header_symbol) && !line.contains(": ")
}

fn is_rle_without_header(text: &str) -> bool {
    lines(text).all(|line| line.chars().all(is_two_state_symbol) || is_comment(line, TAGS_WITHOUT_HEADER))
}

/// Whether the text is comments, and rows of dots and live cells.
fn is_picture(text: &str) -> bool {
    let is_row = |line: &str| line.chars().all(|c| matches!(c, '.' | 'O' | 'o' | '*'));
    let is_own_comment = |line: &str| line.starts_with('!') && !may_declare_rule(line);
    lines(text).all(|line| is_row(line) || is_own_comment(line) || is_comment(line, COMMENT_TAGS))
}
