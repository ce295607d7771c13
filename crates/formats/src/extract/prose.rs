//! Looking for rules, and for cells that would be lost, in the prose around a pattern.

use crate::lines::{
    QUOTES, integer_pair, is_rule_string, split_once_ignore_case, strip_prefix_ignore_case, trim, words,
};
use crate::{Draft, ParseError};
use lifeboard_core::Registry;
use lifeboard_core::rule::{Rule, is_blank};

/// The most words that a title such as `Replicator (B36/S23)` may have.
const TITLE_WORDS: usize = 3;

/// Returns the rule if the line has nothing else: `Rule: HighLife`, `#rule B36/S23` or just `B36/S23`. A single word
/// after `Rule:` is returned even if it is no valid rule, so that it gets an error. `Rule: see the wiki` gives `None`.
pub(crate) fn declared_rule<'a>(registry: &'static Registry, line: &'a str) -> Option<&'a str> {
    let text = line.trim_start_matches(|c| is_blank(c) || "!#*-".contains(c));
    if let Some((key, rest)) =
        ["rulestring", "rules", "rule"].iter().find_map(|&key| Some((key, strip_prefix_ignore_case(text, key)?)))
    {
        let rule = rest.trim_start_matches(|c| is_blank(c) || ":=*-".contains(c) || QUOTES.contains(&c));
        let between = &rest[..rest.len() - rule.len()];
        let rule = rule.strip_suffix("**").unwrap_or(rule).trim_end_matches(QUOTES);
        let is_explicit = key != "rules" && between.contains([':', '=']) && !rule.is_empty() && !rule.contains(' ');
        return Some(rule).filter(|_| is_explicit || !between.is_empty() && Rule::parse(registry, rule).is_ok());
    }
    match line.strip_prefix("#r ").or(line.strip_prefix("#R ")) {
        // `#R` with two numbers is a position.
        Some(rule) => Some(rule).filter(|rule| integer_pair(rule).is_none()),
        None => Some(line).filter(|line| is_rule_string(registry, line)),
    }
}

/// Looks for a rule in a line of prose. One in a short title, as in `Replicator (B36/S23)`, or in a damaged header, as
/// in `y = 3, rule = B36/S23`, is suggested to the draft. One in a sentence is only noted as a mention.
pub(crate) fn find_rule_in_prose(line: &str, draft: &mut Draft) {
    if draft.has_named_rule() {
        return;
    }
    let registry = draft.registry();
    let assigned = split_once_ignore_case(line, "rule")
        .filter(|(before, _)| before.contains('='))
        .and_then(|(_, rest)| words(trim(rest).strip_prefix('=')?).next());
    let count = words(line).take(TITLE_WORDS + 1).count();
    let in_title = match line.trim_end_matches([' ', ':']).strip_suffix(')') {
        Some(title) if count <= TITLE_WORDS => title.split_once('(').map(|(_, rule)| rule),
        _ => words(line).next().filter(|_| count == 1),
    };
    match assigned
        .filter(|rule| Rule::parse(registry, rule).is_ok())
        .or(in_title.filter(|rule| is_rule_string(registry, rule)))
    {
        Some(rule) => draft.suggest_rule(rule),
        None => words(line)
            .filter(|word| is_rule_string(registry, word))
            .take(TITLE_WORDS)
            .for_each(|rule| draft.note_mentioned_rule(rule)),
    }
}

/// Checks a line of prose next to a picture whose live symbol is `live`. It fails if a word looks like a row, as in
/// `Glider: .O.`, since that row would be lost.
pub(crate) fn check_adjacent_line(line: &str, live: char) -> Result<(), ParseError> {
    let is_row = |word: &&str| {
        word.len() > 1 && word.contains(live) && word.chars().all(|c| c == live || !c.is_ascii_alphanumeric())
    };
    let first_string = line.strip_prefix(QUOTES).and_then(|rest| rest.split(QUOTES).next());
    match first_string.into_iter().chain(line.split(is_blank)).find(is_row) {
        // A word in brackets or quotation marks within a sentence is an example, and not a row.
        Some(word) if !word.starts_with(|c| c == '(' || QUOTES.contains(&c)) => Err(ParseError::shared_line(word)),
        _ => Ok(()),
    }
}

/// Whether a line is symbols and not words, and has one that people draw live cells with, as `_#_` has.
pub(crate) fn looks_like_live_cells(line: &str) -> bool {
    let is_live = |c: char| {
        "#@*oOxXA1".contains(c)
            || c >= '\u{2580}' && !c.is_alphanumeric() && !is_blank(c)
            || c == '$' && !line.contains(['b', '!']) && line.contains('.')
    };
    let is_symbol = |c: char| is_live(c) || c == 'b' || !c.is_alphabetic();
    let is_comment = line.starts_with('!') || line.starts_with('#') && line.contains(char::is_alphabetic);
    let is_count = |c: char| c == '1' && line.contains(['b', '$']);
    !is_comment && line.contains(|c| is_live(c) && !is_count(c)) && line.chars().all(is_symbol)
}
