//! Finding a grid from outside the hobby in a text, and dealing with the words around it.

use super::markup::{FENCE, for_each_part, is_comment, unquoted};
use super::prose::{declared_rule, heed_words};
use crate::limits::{MOST_GRID_BYTES, MOST_GRID_LINES, grid_too_large};
use crate::lines::{Cursor, QUOTES, trim, trim_end};
use crate::loader::{Attempt, InputFormat};
use crate::read::grid::{Finding, GAP, GridFormat};
use crate::unpack::Text;
use crate::{Draft, Fault};
use lifeboard_core::error::Result;
use std::cell::OnceCell;
use std::convert::Infallible;
use std::ops::RangeInclusive;

/// A grid must begin within this many bytes, which tell whether the rest is worth a look.
const SAMPLE: usize = 1 << 16;

/// A text without its markup, a part on each line.
#[derive(Default)]
struct Parts {
    text: String,
    /// The number of the line that each came from.
    numbers: Vec<u32>,
}

impl Parts {
    /// Nothing, if there are too many.
    fn new(text: &[u8], keeps_strings: bool) -> Option<Self> {
        let (mut parts, mut cursor) = (Self::default(), Cursor::default());
        while let Some(line) = cursor.next(text, false) {
            let mut add = |part: &str, _| {
                let part = if part == FENCE { GAP } else { part };
                // Tabs at the end of a line are a sheet's empty fields.
                parts.text += if part == trim_end(&line) && line.ends_with('\t') { &line } else { part };
                parts.text.push('\n');
                parts.numbers.push(cursor.line as u32);
                Ok::<(), Infallible>(())
            };
            let is_kept = keeps_strings && line.contains(QUOTES) && !line.contains("```");
            let Ok(()) = if is_kept { add(unquoted(&line), false) } else { for_each_part(&line, &mut add) };
            if parts.numbers.len() > MOST_GRID_LINES {
                return None;
            }
        }
        Some(parts)
    }

    fn lines(&self) -> Vec<&str> {
        self.text.split_terminator('\n').collect()
    }

    fn number(&self, at: usize) -> usize {
        self.numbers.get(at).or(self.numbers.last()).map_or(1, |&number| number as usize)
    }
}

/// A text, and its parts with strings cut out and with them left in.
struct Views<'a>(&'a [u8], [OnceCell<Option<Parts>>; 2]);

struct Found<'a> {
    /// Its place in the list of formats.
    format: usize,
    parts: &'a Parts,
    finding: Finding,
}

impl Found<'_> {
    /// The numbers of its lines in the text.
    fn lines(&self) -> RangeInclusive<usize> {
        self.parts.number(self.finding.lines.start)..=self.parts.number(self.finding.lines.end - 1)
    }

    /// Strings cut out of one line are many parts, and still one line.
    fn sound(&self) -> usize {
        self.finding.sound.min(self.lines().count())
    }
}

impl Views<'_> {
    fn best(&self, grids: &[GridFormat]) -> Result<Option<Found<'_>>> {
        let mut best = None::<Found>;
        for (format, grid) in grids.iter().enumerate() {
            let parts = self.1[usize::from(grid.has_strings)].get_or_init(|| Parts::new(self.0, grid.has_strings));
            let parts = parts.as_ref().ok_or_else(grid_too_large)?;
            let found = (grid.find)(&parts.lines()).map(|finding| Found { format, parts, finding });
            if let Some(found) = found.filter(|found| best.as_ref().is_none_or(|best| found.sound() > best.sound())) {
                if found.finding.content.is_ok() && found.sound() >= parts.number(usize::MAX) {
                    return Ok(Some(found));
                }
                best = Some(found);
            }
        }
        Ok(best)
    }
}

/// The grid formats of a build. The one that accounts for the most lines wins, and of equal ones the first.
pub struct GridFormats(pub &'static [GridFormat]);

impl InputFormat for GridFormats {
    fn start(&self, text: &Text, mut draft: Draft, disputed_lines: &[usize]) -> Result<Attempt> {
        match read_grid(self.0, &text.bytes, disputed_lines, &mut draft) {
            Some(outcome) => outcome.and_then(|()| Attempt::finished(draft)),
            None => Ok(Attempt::Declined),
        }
    }
}

/// Reads the grid in a text, if it has one. Where another format has failed, only a grid that takes in the
/// lines that it `tried` counts: any other would be opened in place of the pattern that was meant.
fn read_grid(formats: &[GridFormat], text: &[u8], tried: &[usize], draft: &mut Draft) -> Option<Result<()>> {
    let (sample, whole) = (Views(&text[..text.len().min(SAMPLE)], Default::default()), Views(text, Default::default()));
    let in_sample = sample.best(formats).ok()?;
    let found = if text.len() <= SAMPLE {
        in_sample?
    } else {
        // The sample is cut short, so it may have been lost on a stricter format, or on all of them.
        let is_bracketed = || matches!(text.iter().find(|byte| byte.is_ascii_graphic()), Some(b'[' | b'{'));
        let is_faulty_later =
            in_sample.as_ref().is_some_and(|found| !tried.iter().all(|line| found.lines().contains(line)));
        let last = in_sample.map(|found| found.format).or_else(|| is_bracketed().then_some(formats.len() - 1))?;
        match if text.len() <= MOST_GRID_BYTES { whole.best(&formats[..=last]) } else { Err(grid_too_large()) } {
            Ok(found) => found?,
            Err(error) => return (!is_faulty_later).then_some(Err(error)),
        }
    };
    let is_meant = tried.iter().all(|line| found.lines().contains(line));
    is_meant.then(|| read(formats, found, draft).map_err(|fault| draft.blame(fault)))
}

/// The two ends of a line, which is where words beside a list can be.
fn ends(line: &str) -> [&str; 2] {
    const LENGTH: usize = 200;
    let start = line.char_indices().nth(LENGTH).map_or(line, |(end, _)| &line[..end]);
    [start, line.char_indices().nth_back(LENGTH).map_or("", |(start, _)| &line[start..])]
}

fn read(formats: &[GridFormat], Found { format, parts, finding }: Found, draft: &mut Draft) -> Result<(), Fault> {
    let (grid, Finding { lines: own, content, .. }) = (&formats[format], finding);
    let lines = parts.lines();
    let second = || {
        let above = (grid.find)(&lines[..own.start]).filter(|other| other.sound > 1).map(|_| own.start);
        above.or_else(|| {
            (grid.find)(&lines[own.end..]).filter(|other| other.sound > 1).map(|other| own.end + other.lines.start)
        })
    };
    let content = content.and_then(|content| second().map_or(Ok(content), |at| Err((at, Fault::interruption()))));
    let content = content.map_err(|(at, fault)| {
        draft.line = parts.number(at);
        fault
    })?;
    for at in (0..own.start).chain(own.end..lines.len()) {
        let line = trim(lines[at]);
        draft.line = parts.number(at);
        if let Some(rule) = declared_rule(draft.registry(), line) {
            draft.suggest_rule(rule);
        } else if is_comment(line) {
            draft.any_comment(line)?;
        } else if at < own.start {
            heed_words(line, draft);
        }
    }
    draft.line = parts.number(own.start);
    [lines[own.start], lines[own.end - 1]].into_iter().flat_map(ends).for_each(|words| heed_words(words, draft));
    content.put(draft)
}
