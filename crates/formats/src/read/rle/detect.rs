//! Detecting RLE by its header, or by runs, which may be malformed or have prose before them.

use super::{Rle, header};
use crate::lines::{QUOTES, split_once_ignore_case, trim};
use crate::read::{Candidate, Confidence, Detector, Recognition, Segment, TextStats, plaintext};
use lifeboard_core::Registry;
use lifeboard_core::rule::is_blank;

/// Runs that are shorter than this are not taken for the first line of a pattern that was wrapped.
const SHORTEST_WRAPPED: usize = 20;

/// Whether a line is meant as runs. A few stray symbols are allowed, so that the reader can report them.
pub(crate) fn looks_like_data(line: &str) -> bool {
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

/// Splits a line such as `Try this: bo$2bo$3o!` into its prose and its runs. It returns `None` unless it has both.
pub(crate) fn split_prose_from_runs(line: &str) -> Option<(&str, &str)> {
    let is_gap = |c: char| is_blank(c) || QUOTES.contains(&c) || c == '(' || c == '*';
    let is_short_runs = |word: &str| word.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'b' | b'o'));
    // Runs may have blanks among them, as in `2b 3o$o!`, so they can start before the word that gives them away.
    let (mut start, mut rest) = (line, line);
    loop {
        let (word, remainder) = rest.split_once(is_gap).unwrap_or((rest, ""));
        let is_long = word.len() >= 8 && remainder.is_empty();
        let is_closed = word.starts_with(|c: char| c.is_ascii_digit()) && split_once_ignore_case(word, "o!").is_some();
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
pub(crate) struct RleDetector {
    /// The number of the first segment of runs.
    start: Option<usize>,
    /// Whether any runs have had a `$`.
    has_rows: bool,
    /// Whether runs with a `$` have been ended by a `!`.
    is_closed: bool,
    /// The number of the first of the segments just above that hold only `b` and `o`. They are runs if runs follow.
    letters_start: Option<usize>,
    /// The number of the first segment that is a sentence with runs in it.
    mentioned: Option<usize>,
    /// Whether there has been a plaintext `!` comment, after which `3o` is a row of a picture and not RLE.
    has_bang_comment: bool,
}

impl RleDetector {
    fn note_in_sentence(&mut self, segment: &Segment) -> Recognition {
        self.mentioned.get_or_insert(segment.number);
        Recognition::InSentence
    }
}

impl Detector for RleDetector {
    fn inspect(&mut self, segment: &Segment, stats: &mut TextStats) -> Recognition {
        if header::find(segment.registry, segment.text).is_some() {
            // A whole pattern above the header is the one to open. Any other runs above it are a title, such as `2o`.
            return if self.is_closed {
                Recognition::Recognised
            } else {
                Recognition::Certain(Candidate::new(Rle::new(segment.registry), segment.number))
            };
        }
        let letters_start = self.letters_start.take();
        if segment.is_comment {
            self.has_bang_comment |= segment.text.starts_with('!');
            return Recognition::Unrecognised;
        }
        let (runs, is_inline) = match split_prose_from_runs(segment.text) {
            Some((words, runs)) if trim(words).ends_with(':') => (runs, false),
            // Short runs at the end of a sentence are not continued on the next line, unless they end with `$`.
            Some((_, runs)) if runs.len() < SHORTEST_WRAPPED && !runs.ends_with('$') => {
                self.letters_start = letters_start;
                return self.note_in_sentence(segment);
            }
            Some((_, runs)) => (runs, true),
            None => (segment.text, segment.is_inline),
        };
        if !looks_like_data(runs) || self.has_bang_comment && plaintext::looks_like_row(runs) {
            if !runs.is_empty() && runs.bytes().all(|byte| matches!(byte, b'b' | b'o')) {
                self.letters_start = letters_start.or(Some(segment.number));
            }
            return Recognition::Unrecognised;
        }
        if is_inline && runs.contains('!') && self.start.or(letters_start).is_none() {
            return self.note_in_sentence(segment);
        }
        self.start.get_or_insert(letters_start.unwrap_or(segment.number));
        self.has_rows |= runs.contains('$');
        self.is_closed |= runs.ends_with('!') && self.has_rows;
        stats.has_cells = true;
        Recognition::Recognised
    }

    fn candidate(&self, stats: &TextStats, registry: &'static Registry) -> Option<(Confidence, Candidate)> {
        let (confidence, start) = match self.start {
            Some(start) if self.has_rows => (Confidence::Unambiguous, start),
            Some(start) if stats.picture_rows == 0 => (Confidence::Likely, start),
            _ => (Confidence::InSentence, self.mentioned.filter(|_| stats.picture_rows < 2)?),
        };
        Some((confidence, Candidate::new(Rle::new(registry), start)))
    }
}
