//! Knowing RLE by its header, or by runs that may have faults in them or words before them.

use super::{Rle, header};
use crate::lines::{QUOTES, around, trim};
use crate::read::{Claim, Detector, Part, Recognition, Strength, Tally, plaintext};
use lifeboard_core::Registry;
use lifeboard_core::rule::is_blank;

/// Nobody wraps RLE in lines shorter than this.
const SHORTEST_WRAPPED: usize = 20;

/// Whether a line is meant as runs. It need not be free of faults: those get their own message.
pub fn looks_like_data(line: &str) -> bool {
    let data = line.split('!').next().unwrap_or(line);
    let has_rows = data.contains('$');
    let is_usual = |c: char| matches!(c, '0'..='9' | 'b' | 'o' | '$') || has_rows && matches!(c, '.' | 'A'..='X');
    let (usual, all) = data
        .chars()
        .filter(|&c| !is_blank(c))
        .fold((0, 0), |(usual, all), c| (usual + usize::from(is_usual(c)), all + 1));
    let has_count = data.as_bytes().windows(2).any(|pair| pair[0].is_ascii_digit() && matches!(pair[1], b'b' | b'o'));
    if has_rows {
        usual * 4 >= all * 3
            && (data.contains(['b', 'o']) || data.len() < line.len() || usual == all && data.contains(['.', 'A']))
    } else {
        usual == all && (has_count || data.len() < line.len() && data.contains('o'))
    }
}

/// The words and the runs of a line such as `Try this: bo$2bo$3o!`.
pub fn after_words(line: &str) -> Option<(&str, &str)> {
    let is_gap = |c: char| is_blank(c) || QUOTES.contains(&c) || c == '(' || c == '*';
    let is_short_runs = |word: &str| word.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'b' | b'o'));
    // Runs may have blanks among them, so they can start some words before the one that shows them.
    let (mut start, mut rest) = (line, line);
    loop {
        let (word, remainder) = rest.split_once(is_gap).unwrap_or((rest, ""));
        let is_long = word.len() >= 8 && remainder.is_empty();
        let is_closed = word.starts_with(|c: char| c.is_ascii_digit()) && around(word, "o!").is_some();
        if word.contains('$') || (is_long || is_closed) && looks_like_data(word) {
            let words = &line[..line.len() - start.len()];
            let has_cells = start.contains(['o', 'O', 'A']) && looks_like_data(start);
            return Some((words, start)).filter(|_| has_cells && !words.split(is_blank).all(is_short_runs));
        }
        if !is_short_runs(word) || !matches!(word.as_bytes(), [b'b' | b'o'] | [b'0'..=b'9', .., b'b' | b'o']) {
            start = remainder;
        }
        rest = Some(remainder).filter(|rest| !rest.is_empty())?;
    }
}

#[derive(Default)]
pub struct RleDetector {
    start: Option<usize>,
    has_rows: bool,
    is_closed: bool,
    /// The first of the lines just above that hold nothing but `b` and `o`.
    letters: Option<usize>,
    mentioned: Option<usize>,
    /// After one of plaintext's comments, `3o` is a row of a picture.
    has_bang_comment: bool,
}

impl RleDetector {
    fn mention(&mut self, part: &Part) -> Recognition {
        self.mentioned.get_or_insert(part.number);
        Recognition::Mention
    }
}

impl Detector for RleDetector {
    fn look(&mut self, part: &Part, tally: &mut Tally) -> Recognition {
        if header::find(part.registry, part.text).is_some() {
            // A line of RLE above a header is an earlier pattern, or a title such as "2o".
            return if self.is_closed {
                Recognition::Own
            } else {
                Recognition::Certain(Claim::new(Rle::new(part.registry), part.number))
            };
        }
        let letters = self.letters.take();
        if part.is_comment {
            self.has_bang_comment |= part.text.starts_with('!');
            return Recognition::Nothing;
        }
        let (runs, is_inline) = match after_words(part.text) {
            Some((words, runs)) if trim(words).ends_with(':') => (runs, false),
            // A few runs at the end of a sentence do not go on in the next line, unless a row has just ended.
            Some((_, runs)) if runs.len() < SHORTEST_WRAPPED && !runs.ends_with('$') => {
                self.letters = letters;
                return self.mention(part);
            }
            Some((_, runs)) => (runs, true),
            None => (part.text, part.is_inline),
        };
        if !looks_like_data(runs) || self.has_bang_comment && plaintext::looks_like_row(runs) {
            if !runs.is_empty() && runs.bytes().all(|byte| matches!(byte, b'b' | b'o')) {
                self.letters = letters.or(Some(part.number));
            }
            return Recognition::Nothing;
        }
        if is_inline && runs.contains('!') && self.start.or(letters).is_none() {
            return self.mention(part);
        }
        self.start.get_or_insert(letters.unwrap_or(part.number));
        self.has_rows |= runs.contains('$');
        self.is_closed |= runs.ends_with('!') && self.has_rows;
        tally.has_cells = true;
        Recognition::Own
    }

    fn claim(&self, tally: &Tally, registry: &'static Registry) -> Option<(Strength, Claim)> {
        let (strength, start) = match self.start {
            Some(start) if self.has_rows => (Strength::Sure, start),
            Some(start) if tally.rows == 0 => (Strength::Likely, start),
            _ => (Strength::Mentioned, self.mentioned.filter(|_| tally.rows < 2)?),
        };
        Some((strength, Claim::new(Rle::new(registry), start)))
    }
}
