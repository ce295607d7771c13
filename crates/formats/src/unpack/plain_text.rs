//! The unpacking of a build that reads only RLE and plaintext: it lets through what is plainly one or the other.
//!
//! Such a build must never read a text differently from the full one. It therefore takes only texts in which every
//! line is of a known kind, and so needs to know nothing of the other formats.

use super::{Text, Unpacking, check_size};
use crate::lines::{strip_prefix_ignore_case, trim};
use lifeboard_core::error::{Error, Result};

struct PlainText(Vec<u8>);

pub fn plain_text_only(bytes: Vec<u8>, _zip_entry: Option<String>) -> Box<dyn Unpacking> {
    Box::new(PlainText(bytes))
}

impl Unpacking for PlainText {
    fn work(&mut self) -> Result<Option<Text>> {
        check_size(&self.0)?;
        if !str::from_utf8(&self.0).is_ok_and(|text| is_plain_rle(text) || is_plain_picture(text)) {
            return Err(Error::Unreadable("This is neither plain RLE nor a plain picture".to_owned()));
        }
        Ok(Some(Text { bytes: std::mem::take(&mut self.0), rule_files: Default::default() }))
    }
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).map(trim).filter(|line| !line.is_empty())
}

/// Whether a comment is only words, with no script, rule file, rule or hidden line break in it.
fn is_remark(comment: &str) -> bool {
    let names_rule =
        strip_prefix_ignore_case(comment.trim_start_matches(|c: char| !c.is_alphanumeric()), "rule").is_some();
    !names_rule && !["[[ ", "@RULE", "\u{b}", "\u{2028}"].iter().any(|mark| comment.contains(mark))
}

/// Whether the text is RLE's own comments, perhaps a header, and runs. Only a header allows more than two states.
fn is_plain_rle(text: &str) -> bool {
    let is_comment =
        |line: &str, tags: &[&str]| tags.contains(&line.split(' ').next().unwrap_or(line)) && is_remark(line);
    let is_usual_comment = |line: &str| is_comment(line, &["#C", "#c", "#N", "#O", "#CXRLE"]);
    let mut rest = lines(text).skip_while(|line| is_usual_comment(line) || is_comment(line, &["#P", "#R", "#r"]));
    let is_two_state_symbol = |byte: u8| matches!(byte, b'0'..=b'9' | b'b' | b'o' | b'$' | b'!' | b' ');
    if rest.next().is_some_and(is_header) {
        let is_symbol = |byte: u8| is_two_state_symbol(byte) || matches!(byte, b'.' | b'A'..=b'X' | b'p'..=b'y');
        rest.all(|line| line.bytes().all(is_symbol) || is_usual_comment(line))
    } else {
        lines(text).all(|line| line.bytes().all(is_two_state_symbol) || is_usual_comment(line))
    }
}

fn is_header(line: &str) -> bool {
    let is_header_symbol = |c: char| c.is_ascii_alphanumeric() || " =,/:+-*$!".contains(c);
    line.replace(' ', "").starts_with("x=") && line.chars().all(is_header_symbol)
}

/// Whether the text is plaintext's comments, and rows of dots and live cells.
fn is_plain_picture(text: &str) -> bool {
    lines(text).all(|line| line.chars().all(|c| ".Oo*".contains(c)) || line.starts_with('!') && is_remark(line))
}
