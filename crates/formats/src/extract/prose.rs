//! The words that people put around a pattern.

use crate::lines::{QUOTES, after, around, is_rule_string, pair, trim, words};
use crate::{Draft, Fault};
use lifeboard_core::Registry;
use lifeboard_core::rule::{Rule, is_blank};

/// The most words in a title such as `Replicator (B36/S23)`.
const TITLE_WORDS: usize = 3;

/// The rule on a line that is given over to one: `Rule: HighLife`, `#rule B36/S23`, or just `B36/S23`.
/// After a colon, one word is meant as a rule even if it is none, and several are just a remark.
pub fn declared_rule<'a>(registry: &'static Registry, line: &'a str) -> Option<&'a str> {
    let text = line.trim_start_matches(|c| is_blank(c) || "!#*-".contains(c));
    if let Some((key, rest)) = ["rulestring", "rules", "rule"].iter().find_map(|&key| Some((key, after(text, key)?))) {
        let rule = rest.trim_start_matches(|c| is_blank(c) || ":=*-".contains(c) || QUOTES.contains(&c));
        let between = &rest[..rest.len() - rule.len()];
        let rule = rule.strip_suffix("**").unwrap_or(rule).trim_end_matches(QUOTES);
        let is_meant = key != "rules" && between.contains([':', '=']) && !rule.is_empty() && !rule.contains(' ');
        return Some(rule).filter(|_| is_meant || !between.is_empty() && Rule::parse(registry, rule).is_ok());
    }
    match line.strip_prefix("#r ").or(line.strip_prefix("#R ")) {
        // With two numbers it is a position.
        Some(rule) => Some(rule).filter(|rule| pair(rule).is_none()),
        None => Some(line).filter(|line| is_rule_string(registry, line)),
    }
}

/// Looks for a rule in words that are passed over. It is plainly the pattern's in a title's brackets, or
/// after `rule =` in what is left of a header. In a sentence it may be or not.
pub fn heed_words(line: &str, draft: &mut Draft) {
    if draft.has_named_rule() {
        return;
    }
    let registry = draft.registry();
    let assigned = around(line, "rule")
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
            .for_each(|rule| draft.doubt_rule(rule)),
    }
}

/// The fault in a line next to a picture drawn in `live`, if a word of it looks like a row that would be lost.
pub fn check_neighbour(line: &str, live: char) -> Result<(), Fault> {
    let is_row = |word: &&str| {
        word.len() > 1 && word.contains(live) && word.chars().all(|c| c == live || !c.is_ascii_alphanumeric())
    };
    let first_string = line.strip_prefix(QUOTES).and_then(|rest| rest.split(QUOTES).next());
    match first_string.into_iter().chain(line.split(is_blank)).find(is_row) {
        // Within a sentence, a word in brackets or quotation marks is only being spoken of.
        Some(word) if !word.starts_with(|c| c == '(' || QUOTES.contains(&c)) => Err(Fault::shared_line(word)),
        _ => Ok(()),
    }
}

/// Whether a line is symbols and not words, and has one that people draw live cells with.
pub fn looks_live(line: &str) -> bool {
    let is_live = |c: char| {
        "#@*oOxXA1".contains(c)
            || c >= '\u{2580}' && !c.is_alphanumeric() && !is_blank(c)
            || c == '$' && !line.contains(['b', '!']) && line.contains('.')
    };
    let is_symbol = |c: char| is_live(c) || c == 'b' || !c.is_alphabetic();
    let is_remark = line.starts_with('!') || line.starts_with('#') && line.contains(char::is_alphabetic);
    let is_count = |c: char| c == '1' && line.contains(['b', '$']);
    !is_remark && line.contains(|c| is_live(c) && !is_count(c)) && line.chars().all(is_symbol)
}
