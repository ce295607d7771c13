//! Choosing the grid format that accounts best for a text, and reading the rules and comments around the grid.

use super::markup::{FENCE, for_each_segment, is_comment, strip_mail_quoting};
use super::prose::{declared_rule, find_rule_in_prose};
use crate::limits::{MOST_GRID_BYTES, MOST_GRID_LINES, grid_too_large};
use crate::lines::{Cursor, QUOTES, trim, trim_end};
use crate::loader::{Attempt, Dispute, InputFormat};
use crate::read::grid::{CODE_BLOCK_BOUNDARY, GridFormat, GridMatch};
use crate::unpack::Text;
use crate::{Draft, ParseError};
use lifeboard_core::error::Result;
use std::cell::OnceCell;
use std::convert::Infallible;
use std::ops::RangeInclusive;

/// A grid must begin within this many bytes. The rest of a longer text is searched only if they seem to hold one.
const SAMPLE_BYTES: usize = 1 << 16;

/// The grid formats of a build. The one that accounts for the most lines wins, and of equal ones the first.
pub struct GridFormats(pub &'static [GridFormat]);

impl InputFormat for GridFormats {
    fn start(&self, text: &Text, mut draft: Draft, dispute: Option<&Dispute>) -> Result<Attempt> {
        // A grid elsewhere in the text must not be opened in place of the faulty pattern that was meant.
        let covers_dispute = |grid: &Grid| {
            dispute.is_none_or(|dispute| dispute.lines.iter().all(|line| grid.line_numbers().contains(line)))
        };
        let text = &text.bytes[..];
        let (sample, whole) = (GridSearch::new(&text[..text.len().min(SAMPLE_BYTES)]), GridSearch::new(text));
        let mut best = sample.best_grid(self.0)?;
        if text.len() > SAMPLE_BYTES {
            // The sample is only the start of the text, and a strict format such as JSON rejects a text that is cut
            // short. So the whole text is offered to the format that won on the sample and to all those listed before
            // it, or to every format if none won but the text starts like JSON.
            let formats = match &best {
                Some(grid) => &self.0[..=grid.format_index],
                None if starts_with_bracket(text) => self.0,
                None => return Ok(Attempt::Declined),
            };
            best = match whole.best_grid(formats) {
                // The limits on grids are no reason to refuse a text whose error lies outside the grid.
                Err(_) if !best.as_ref().is_none_or(covers_dispute) => None,
                outcome => outcome?,
            };
        }
        let Some(grid) = best.filter(covers_dispute) else { return Ok(Attempt::Declined) };
        let format = &self.0[grid.format_index];
        grid.read(format, &mut draft).map_err(|error| draft.locate_error(error))?;
        Attempt::finished(draft)
    }
}

fn starts_with_bracket(text: &[u8]) -> bool {
    matches!(text.iter().find(|byte| byte.is_ascii_graphic()), Some(b'[' | b'{'))
}

/// A text in which grids are looked for. Each way of cutting it into segments is computed when a format first needs it.
struct GridSearch<'a> {
    text: &'a [u8],
    cut_at_quotes: OnceCell<Result<Segments>>,
    with_quotes_kept: OnceCell<Result<Segments>>,
}

impl<'a> GridSearch<'a> {
    fn new(text: &'a [u8]) -> Self {
        Self { text, cut_at_quotes: OnceCell::new(), with_quotes_kept: OnceCell::new() }
    }

    fn segments(&self, keeps_quotes: bool) -> Result<&Segments> {
        let cache = if keeps_quotes { &self.with_quotes_kept } else { &self.cut_at_quotes };
        cache.get_or_init(|| Segments::new(self.text, keeps_quotes)).as_ref().map_err(Clone::clone)
    }

    /// Returns the grid with the most valid lines, or `None` if no format finds one. It fails only if the text is over
    /// the limits on grids.
    fn best_grid(&self, formats: &[GridFormat]) -> Result<Option<Grid<'_>>> {
        let mut best = None::<Grid>;
        for (format_index, format) in formats.iter().enumerate() {
            let segments = self.segments(format.parses_quotes)?;
            let Some(found) = (format.find)(&segments.lines()) else { continue };
            let grid = Grid { format_index, segments, found };
            if best.as_ref().is_none_or(|best| grid.valid_lines() > best.valid_lines()) {
                let is_whole_text = grid.valid_lines() >= segments.last_line_number();
                if is_whole_text && grid.found.pattern.is_ok() {
                    return Ok(Some(grid));
                }
                best = Some(grid);
            }
        }
        Ok(best)
    }
}

/// A text without its markup, with one segment on each line. These are the lines that a grid format is given.
#[derive(Default)]
struct Segments {
    text: String,
    /// For each segment, the number of the line of the original text that it came from.
    line_numbers: Vec<u32>,
}

impl Segments {
    /// Cuts a text into segments, and fails if it is over the limits on grids. With `keeps_quotes`, a line that has
    /// quotation marks is left whole.
    fn new(text: &[u8], keeps_quotes: bool) -> Result<Self> {
        if text.len() > MOST_GRID_BYTES {
            return Err(grid_too_large());
        }
        let (mut segments, mut cursor) = (Self::default(), Cursor::default());
        while let Some(line) = cursor.next(text, false) {
            let mut add = |segment: &str, _| {
                let segment = if segment == FENCE { CODE_BLOCK_BOUNDARY } else { segment };
                // Tabs at the end of a line are kept, because they are a sheet's empty fields.
                segments.text += if segment == trim_end(&line) && line.ends_with('\t') { &line } else { segment };
                segments.text.push('\n');
                segments.line_numbers.push(cursor.line as u32);
                Ok::<(), Infallible>(())
            };
            let is_kept = keeps_quotes && line.contains(QUOTES) && !line.contains("```");
            let Ok(()) =
                if is_kept { add(strip_mail_quoting(&line), false) } else { for_each_segment(&line, &mut add) };
            if segments.line_numbers.len() > MOST_GRID_LINES {
                return Err(grid_too_large());
            }
        }
        Ok(segments)
    }

    fn lines(&self) -> Vec<&str> {
        self.text.split_terminator('\n').collect()
    }

    fn line_number(&self, index: usize) -> usize {
        self.line_numbers.get(index).map_or(self.last_line_number(), |&number| number as usize)
    }

    fn last_line_number(&self) -> usize {
        self.line_numbers.last().map_or(1, |&number| number as usize)
    }
}

/// What one format has found, with the segments that it was found in.
struct Grid<'a> {
    /// The format's index in the build's list.
    format_index: usize,
    segments: &'a Segments,
    found: GridMatch,
}

impl Grid<'_> {
    /// The numbers of the grid's lines in the original text.
    fn line_numbers(&self) -> RangeInclusive<usize> {
        self.segments.line_number(self.found.lines.start)..=self.segments.line_number(self.found.lines.end - 1)
    }

    /// The number of valid lines in the original text, where `["010", "001"]` is one line although it is two segments.
    fn valid_lines(&self) -> usize {
        self.found.valid_lines.min(self.line_numbers().count())
    }

    /// Puts the grid into the draft, with any rule and comments around it. A second grid in the text is an error.
    fn read(self, format: &GridFormat, draft: &mut Draft) -> Result<(), ParseError> {
        let Self { segments, found: GridMatch { lines: range, pattern, .. }, .. } = self;
        let lines = segments.lines();
        let find_other = |lines| (format.find)(lines).filter(|other| other.valid_lines > 1);
        // A height and a width on two lines, such as 10 and 11, look like a grid themselves.
        let is_size =
            |above: &[&str]| above.len() == 2 && above.iter().any(|line| trim(line) == range.len().to_string());
        let second_grid_start = || {
            let if_other_is_above = find_other(&lines[..range.start])
                .filter(|other| !is_size(&lines[other.lines.clone()]))
                .map(|_| range.start);
            if_other_is_above.or_else(|| find_other(&lines[range.end..]).map(|other| range.end + other.lines.start))
        };
        let pattern = pattern
            .and_then(|pattern| second_grid_start().map_or(Ok(pattern), |at| Err((at, ParseError::interruption()))))
            .map_err(|(at, error)| {
                draft.line = segments.line_number(at);
                error
            })?;
        for at in (0..range.start).chain(range.end..lines.len()) {
            let line = trim(lines[at]);
            draft.line = segments.line_number(at);
            if let Some(rule) = declared_rule(draft.registry(), line) {
                draft.suggest_rule(rule);
            } else if is_comment(line) {
                draft.try_comment(line)?;
            } else if at < range.start {
                find_rule_in_prose(line, draft);
            }
        }
        draft.line = segments.line_number(range.start);
        for prose in [lines[range.start], lines[range.end - 1]].into_iter().flat_map(line_ends) {
            find_rule_in_prose(prose, draft);
        }
        pattern.write_to(draft)
    }
}

/// Returns the start and the end of a line, which is where prose can be beside a long list, as in `In HighLife: [(0,
/// 1), …]`. For a short line they are the whole line and `""`.
fn line_ends(line: &str) -> [&str; 2] {
    const LENGTH: usize = 200;
    let start = line.char_indices().nth(LENGTH).map_or(line, |(end, _)| &line[..end]);
    [start, line.char_indices().nth_back(LENGTH).map_or("", |(start, _)| &line[start..])]
}
