//! Removing the markup that forums, mail, Markdown, HTML and source code put around a pattern.
//!
//! A line is cut into *segments* at the markup's delimiters, and each segment is read as a line of its own. So `Look:
//! [code].O.` is a title and a row, and `"bo$\n" +` is a line of RLE.

use crate::lines::{QUOTES, strip_prefix_ignore_case, trim, trim_end};
use lifeboard_core::rule::is_blank;

/// The segment that is reported for the end of a code block, and for a Markdown fence at either end of one.
pub(crate) const FENCE: &str = "```";

#[derive(Clone, Copy, PartialEq)]
enum Delimiter {
    /// A line break, such as `<br>` or a string's `\n`. The text before it is a segment even if it is empty.
    LineBreak,
    /// The end of a code block, or a Markdown fence, which may also start one.
    Fence,
    BlockStart,
    Quote(char),
}

const DELIMITERS: [(&str, Delimiter); 15] = [
    ("\u{2028}", Delimiter::LineBreak),
    ("\\r\\n", Delimiter::LineBreak),
    ("\\n", Delimiter::LineBreak),
    ("<br>", Delimiter::LineBreak),
    ("<br/>", Delimiter::LineBreak),
    ("<br />", Delimiter::LineBreak),
    ("```", Delimiter::Fence),
    ("~~~", Delimiter::Fence),
    ("[/code]", Delimiter::Fence),
    ("</code>", Delimiter::Fence),
    ("</pre>", Delimiter::Fence),
    ("[code]", Delimiter::BlockStart),
    ("<code>", Delimiter::BlockStart),
    ("<pre>", Delimiter::BlockStart),
    (": Select all", Delimiter::BlockStart),
];

pub(crate) fn is_comment(line: &str) -> bool {
    line.starts_with(['#', '!'])
}

/// Whether a line is one comment from end to end, and so need not be searched for delimiters.
pub(crate) fn is_whole_line_comment(line: &str) -> bool {
    is_comment(line) && !line.contains('\u{2028}')
}

/// Whether a character is one that source code has between its string literals.
fn is_code_punctuation(c: char) -> bool {
    is_blank(c) || ",;+=()[]{}\\".contains(c)
}

/// Whether a text is only the punctuation between string literals, perhaps followed by a comment: `, // row 2`.
fn is_only_code_punctuation(text: &str) -> bool {
    let rest = text.trim_start_matches(is_code_punctuation);
    rest.is_empty() || rest.len() < text.len() && (rest.starts_with("//") || rest.starts_with("# "))
}

/// Calls `each` with every segment of a line, and with whether another segment came before it on that line. It stops at
/// the first error.
pub(crate) fn for_each_segment<E>(line: &str, each: &mut dyn FnMut(&str, bool) -> Result<(), E>) -> Result<(), E> {
    let is_runs = |byte: Option<&u8>| matches!(byte, Some(b'0'..=b'9' | b'b' | b'o' | b'$'));
    let is_plain = || line.bytes().all(|byte| byte.is_ascii_alphanumeric() || b" .*$-".contains(&byte));
    if is_runs(line.as_bytes().first()) && is_runs(line.as_bytes().last()) || is_plain() {
        return each(line, false);
    }
    if is_whole_line_comment(line) {
        return each(trim_end(line), false);
    }
    let mut rest = strip_mail_quoting(line);
    let (is_code, starts_with_comment) = (is_code(rest), is_comment(trim(rest)));
    let (mut opened_by, mut open_quote, mut is_inline) = (None, None::<char>, false);
    loop {
        // A comment is not cut at markup, but one inside a string literal ends at the closing quote or a `\n`.
        let in_comment = is_comment(rest.trim_start_matches(is_blank));
        let found = find_split(rest, &|literal, delimiter| match delimiter {
            Delimiter::LineBreak => !starts_with_comment || literal == "\u{2028}",
            Delimiter::Quote(quote) => {
                is_code && open_quote.map_or(!in_comment, |open| open == quote || !open.is_ascii())
            }
            _ => !in_comment,
        });
        let (segment, delimiter, remainder) =
            found.map_or((rest, None, ""), |(segment, delimiter, rest)| (segment, Some(delimiter), rest));
        let is_string = open_quote.is_some() && opened_by == delimiter;
        // The word after a Markdown fence names a language, such as `text`, unless it could be runs.
        let is_language = opened_by == Some(Delimiter::Fence)
            && segment.bytes().all(|byte| byte.is_ascii_lowercase())
            && segment.contains(|c| c != 'b' && c != 'o');
        if is_string
            || delimiter == Some(Delimiter::LineBreak)
            || delimiter.or(opened_by).is_none()
            || !is_only_code_punctuation(segment) && !is_language
        {
            each(segment, std::mem::replace(&mut is_inline, true))?;
        }
        match delimiter {
            None => return Ok(()),
            Some(Delimiter::Fence) => each(FENCE, false)?,
            Some(Delimiter::Quote(quote)) => open_quote = open_quote.xor(Some(quote)),
            Some(_) => {}
        }
        (rest, opened_by) = (remainder, delimiter);
    }
}

/// Removes a byte order mark and mail's `>` quoting from the start of a line, and blanks from its end.
pub(crate) fn strip_mail_quoting(line: &str) -> &str {
    let mut line = trim_end(line.trim_start_matches('\u{feff}'));
    while let Some(quoted) = line.trim_start_matches(is_blank).strip_prefix('>') {
        line = quoted.strip_prefix(' ').unwrap_or(quoted);
    }
    line
}

/// Whether a line's quotation marks are those of string literals, as in `rows = [".O.", "..O"]`, and not of a sentence
/// that quotes something. A string of one symbol, as in `["0", "1"]`, is a key or a cell and not a row, so its line
/// does not count.
fn is_code(line: &str) -> bool {
    let mut pieces = line.split(QUOTES);
    let (Some(head), Some(tail)) = (pieces.next().map(trim), pieces.next_back()) else { return false };
    let opens = head.is_empty() || head.ends_with(['=', '(', '[', '{', ',', '+']);
    let has_one_quote = pieces.clone().all(str::is_empty);
    let closes = is_only_code_punctuation(tail);
    if has_one_quote {
        // The line opens or closes a string literal that spans several lines.
        opens || closes && !head.contains(' ')
    } else {
        opens && closes && pieces.step_by(2).all(|string| string.len() != 1)
    }
}

/// The text before a delimiter, the delimiter, and the text after it.
type Split<'a> = (&'a str, Delimiter, &'a str);

/// Splits a text at its first active delimiter, passing over any pair that only puts a few words of a sentence in code
/// style, as in `the <code>B36/S23</code> rule`. A span with a `$` in it is taken for RLE, and is split out.
fn find_split<'a>(text: &'a str, is_active: &dyn Fn(&str, Delimiter) -> bool) -> Option<Split<'a>> {
    let mut from = text;
    loop {
        let (before, delimiter, rest) = find_delimiter(from, is_active)?;
        let before = &text[..text.len() - from.len() + before.len()];
        let may_open_span = matches!(delimiter, Delimiter::BlockStart | Delimiter::Fence) && before.ends_with(' ');
        match may_open_span.then(|| find_delimiter(rest, is_active)).flatten() {
            Some((span, Delimiter::Fence, rest)) if !span.contains('$') => from = rest,
            _ => return Some((before, delimiter, rest)),
        }
    }
}

fn may_start_delimiter(c: char) -> bool {
    matches!(c, '\\' | '<' | '`' | '~' | '[' | ':' | '"' | '\'') || !c.is_ascii()
}

/// Splits a text at the first delimiter for which `is_active` is true.
fn find_delimiter<'a>(text: &'a str, is_active: &dyn Fn(&str, Delimiter) -> bool) -> Option<Split<'a>> {
    let mut in_rule = false;
    for (at, c) in text.char_indices().filter(|&(_, c)| may_start_delimiter(c)) {
        let (before, from) = text.split_at(at);
        for &(literal, delimiter) in
            DELIMITERS.iter().filter(|(literal, _)| literal.as_bytes()[0] == from.as_bytes()[0])
        {
            if let Some(rest) = strip_prefix_ignore_case(from, literal).filter(|_| is_active(literal, delimiter)) {
                return Some((before, delimiter, rest));
            }
        }
        if QUOTES.contains(&c) && is_active("", Delimiter::Quote(c)) {
            let rest = &from[c.len_utf8()..];
            let is_letter = |c: char| c.is_ascii_alphabetic();
            let is_apostrophe = matches!(c, '\'' | '’') && before.ends_with(is_letter) && rest.starts_with(is_letter);
            if is_apostrophe || std::mem::take(&mut in_rule) {
                continue;
            }
            // The quotation marks in `rule = "B36/S23"` are not delimiters, so that the rule stays with its key.
            let key = before.trim_end_matches([' ', '=', ':']);
            in_rule = key.get(key.len().saturating_sub(4)..).is_some_and(|end| end.eq_ignore_ascii_case("rule"));
            if !in_rule {
                return Some((before, Delimiter::Quote(c), rest));
            }
        }
    }
    None
}
