//! What forums, mail, Markdown, HTML and source code put around a pattern.
//!
//! A line is cut into *parts* at such marks, and each part is read as a line of its own. So
//! `Look: [code].O.` is a title and a row, and `"bo$\n" +` is a line of RLE.

use crate::lines::{QUOTES, after, trim, trim_end};
use lifeboard_core::rule::is_blank;

/// The part that stands for the end of a block of code, or for a Markdown fence at either end.
pub const FENCE: &str = "```";

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    /// A line break, which makes a line even of nothing.
    Break,
    Fence,
    Opening,
    Quote(char),
}

const MARKS: [(&str, Mark); 15] = [
    ("\u{2028}", Mark::Break),
    ("\\r\\n", Mark::Break),
    ("\\n", Mark::Break),
    ("<br>", Mark::Break),
    ("<br/>", Mark::Break),
    ("<br />", Mark::Break),
    ("```", Mark::Fence),
    ("~~~", Mark::Fence),
    ("[/code]", Mark::Fence),
    ("</code>", Mark::Fence),
    ("</pre>", Mark::Fence),
    ("[code]", Mark::Opening),
    ("<code>", Mark::Opening),
    ("<pre>", Mark::Opening),
    (": Select all", Mark::Opening),
];

pub fn is_comment(line: &str) -> bool {
    line.starts_with(['#', '!'])
}

/// Whether a line is a comment from end to end, and so need not be searched for marks.
pub fn is_one_comment(line: &str) -> bool {
    is_comment(line) && !line.contains('\u{2028}')
}

/// What source code has between its strings.
fn is_glue(c: char) -> bool {
    is_blank(c) || ",;+=()[]{}\\".contains(c)
}

/// Whether there is nothing here but glue, and perhaps a comment in source code.
fn is_only_glue(text: &str) -> bool {
    let rest = text.trim_start_matches(is_glue);
    rest.is_empty() || rest.len() < text.len() && (rest.starts_with("//") || rest.starts_with("# "))
}

/// Calls `each` with the parts of a line, and with whether another part came before.
pub fn for_each_part<E>(line: &str, each: &mut dyn FnMut(&str, bool) -> Result<(), E>) -> Result<(), E> {
    let is_runs = |byte: Option<&u8>| matches!(byte, Some(b'0'..=b'9' | b'b' | b'o' | b'$'));
    let is_plain = || line.bytes().all(|byte| byte.is_ascii_alphanumeric() || b" .*$-".contains(&byte));
    if is_runs(line.as_bytes().first()) && is_runs(line.as_bytes().last()) || is_plain() {
        return each(line, false);
    }
    if is_one_comment(line) {
        return each(trim_end(line), false);
    }
    let mut rest = unquoted(line);
    let (is_code, starts_with_comment) = (is_code(rest), is_comment(trim(rest)));
    let (mut opened_by, mut open_quote, mut is_inline) = (None, None::<char>, false);
    loop {
        // A comment is kept as it stands, though one in a string ends where the string or its line does.
        let in_comment = is_comment(rest.trim_start_matches(is_blank));
        let found = find_cut(rest, &|spelling, mark| match mark {
            Mark::Break => !starts_with_comment || spelling == "\u{2028}",
            Mark::Quote(quote) => is_code && open_quote.map_or(!in_comment, |open| open == quote || !open.is_ascii()),
            _ => !in_comment,
        });
        let (part, mark, remainder) = found.map_or((rest, None, ""), |(part, mark, rest)| (part, Some(mark), rest));
        let is_string = open_quote.is_some() && opened_by == mark;
        let is_language = opened_by == Some(Mark::Fence)
            && part.bytes().all(|byte| byte.is_ascii_lowercase())
            && part.contains(|c| c != 'b' && c != 'o');
        if is_string || mark == Some(Mark::Break) || mark.or(opened_by).is_none() || !is_only_glue(part) && !is_language
        {
            each(part, std::mem::replace(&mut is_inline, true))?;
        }
        match mark {
            None => return Ok(()),
            Some(Mark::Fence) => each(FENCE, false)?,
            Some(Mark::Quote(quote)) => open_quote = open_quote.xor(Some(quote)),
            Some(_) => {}
        }
        (rest, opened_by) = (remainder, mark);
    }
}

/// A line without the `>` of mail, and without DOS's end-of-file mark.
pub fn unquoted(line: &str) -> &str {
    let mut line = trim_end(line.trim_start_matches('\u{feff}'));
    while let Some(quoted) = line.trim_start_matches(is_blank).strip_prefix('>') {
        line = quoted.strip_prefix(' ').unwrap_or(quoted);
    }
    line
}

/// Whether a line's quotation marks are those of strings, and not of a sentence that quotes something.
/// A string of one symbol is no row: it is a key, or one cell of an array.
fn is_code(line: &str) -> bool {
    let mut pieces = line.split(QUOTES);
    let (Some(head), Some(tail)) = (pieces.next().map(trim), pieces.next_back()) else { return false };
    let opens = head.is_empty() || head.ends_with(['=', '(', '[', '{', ',', '+']);
    let has_one_string = pieces.clone().all(str::is_empty);
    let closes = is_only_glue(tail);
    if has_one_string {
        // The string goes on in other lines.
        opens || closes && !head.contains(' ')
    } else {
        opens && closes && pieces.step_by(2).all(|string| string.len() != 1)
    }
}

type Cut<'a> = (&'a str, Mark, &'a str);

/// The first mark that `counts`, other than those around a few words of code within a sentence.
fn find_cut<'a>(text: &'a str, counts: &dyn Fn(&str, Mark) -> bool) -> Option<Cut<'a>> {
    let mut from = text;
    loop {
        let (before, mark, rest) = find_mark(from, counts)?;
        let before = &text[..text.len() - from.len() + before.len()];
        let may_open_span = matches!(mark, Mark::Opening | Mark::Fence) && before.ends_with(' ');
        match may_open_span.then(|| find_mark(rest, counts)).flatten() {
            Some((span, Mark::Fence, rest)) if !span.contains('$') => from = rest,
            _ => return Some((before, mark, rest)),
        }
    }
}

fn may_start_mark(c: char) -> bool {
    matches!(c, '\\' | '<' | '`' | '~' | '[' | ':' | '"' | '\'') || !c.is_ascii()
}

/// The text before the first mark that `counts`, the mark, and the text after it.
fn find_mark<'a>(text: &'a str, counts: &dyn Fn(&str, Mark) -> bool) -> Option<Cut<'a>> {
    let mut in_rule = false;
    for (at, c) in text.char_indices().filter(|&(_, c)| may_start_mark(c)) {
        let (before, from) = text.split_at(at);
        for &(spelling, mark) in MARKS.iter().filter(|(spelling, _)| spelling.as_bytes()[0] == from.as_bytes()[0]) {
            if let Some(rest) = after(from, spelling).filter(|_| counts(spelling, mark)) {
                return Some((before, mark, rest));
            }
        }
        if QUOTES.contains(&c) && counts("", Mark::Quote(c)) {
            let rest = &from[c.len_utf8()..];
            let is_letter = |c: char| c.is_ascii_alphabetic();
            let is_apostrophe = matches!(c, '\'' | '’') && before.ends_with(is_letter) && rest.starts_with(is_letter);
            if is_apostrophe || std::mem::take(&mut in_rule) {
                continue;
            }
            // A rule keeps its quotation marks, and so stays on the line that names it.
            let key = before.trim_end_matches([' ', '=', ':']);
            in_rule = key.get(key.len().saturating_sub(4)..).is_some_and(|end| end.eq_ignore_ascii_case("rule"));
            if !in_rule {
                return Some((before, Mark::Quote(c), rest));
            }
        }
    }
    None
}
