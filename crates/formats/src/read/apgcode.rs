//! apgcodes, such as `xq4_153`: Catagolue's names for objects, which spell out their cells.
//!
//! The body goes through bands five rows tall, a column at a time. A base-32 digit is a column,
//! with its top cell in the lowest bit. `w`, `x` and `y` skip columns, and `z` starts the next band.

use super::{
    Candidate, CellsInLine, Confidence, Detector, LineFormat, LineKind, Reader, Recognition, Segment, TextStats,
};
use crate::lines::{split_once_ignore_case, words};
use crate::{Draft, ParseError};
use lifeboard_core::Registry;
use lifeboard_core::cells::Cell;
use lifeboard_core::loading::LoadWarning;
use rustc_hash::FxHashSet;

/// The most apgcodes of a list that are offered as a choice.
const MOST_LISTED: usize = 5000;

/// Returns the body of the first apgcode among a line's words, and its rule if it has one.
fn find(line: &str) -> Option<(&str, Option<&str>)> {
    words(line).find_map(parse)
}

/// Returns the body and any rule of a word such as `xq4_153`, `xp2_7/b36s23` or the address of a Catagolue page.
fn parse(word: &str) -> Option<(&str, Option<&str>)> {
    let path = match split_once_ignore_case(word, "/object/") {
        Some((_, path)) => path.split('#').next()?,
        None => word,
    };
    let (code, rule) =
        path.split_once('/').map_or((path, None), |(code, rule)| (code, Some(rule.trim_end_matches('/'))));
    let (number, body) =
        code.strip_prefix(['x', 'X'])?.strip_prefix(['s', 'p', 'q', 'S', 'P', 'Q'])?.split_once('_')?;
    let well_formed = number.parse::<u64>().is_ok() && !body.is_empty();
    well_formed.then_some((body, rule))
}

/// Whether a word is an apgcode that does not spell out its cells, such as `yl144_1_16` or `ov_s100`.
fn is_without_cells(word: &str) -> bool {
    let code = split_once_ignore_case(word, "/object/").map_or(word, |(_, path)| path);
    let starts = |prefix, next: fn(char) -> bool| code.strip_prefix(prefix).is_some_and(|rest| rest.starts_with(next));
    code.contains('_')
        && (["yl", "methuselah_", "messless_", "megasized_"]
            .into_iter()
            .any(|kind| starts(kind, |c| c.is_ascii_digit()))
            || starts("ov_", |c| "spq".contains(c))
            || starts("zz_", char::is_alphanumeric))
}

/// Calls `live` with each live cell that an apgcode's body spells out.
fn decode(body: &str, mut live: impl FnMut(Cell) -> Result<(), ParseError>) -> Result<(), ParseError> {
    let mut digits = body.chars().map(|c| match c {
        '_' => Err("an apgcode with several layers of states is not supported"),
        _ => c.to_digit(36).map(i128::from).ok_or("an apgcode has only letters and digits after its _"),
    });
    let mut pen = Cell::default();
    while let Some(digit) = digits.next() {
        match digit? {
            32 => pen.x += 2,
            33 => pen.x += 3,
            34 => pen.x += 4 + digits.next().ok_or("the apgcode is cut short after a y")??,
            35 => pen = Cell::new(0, pen.y + 5),
            column => {
                (0..5).filter(|row| column >> row & 1 == 1).try_for_each(|row| live(pen.moved(0, row)))?;
                pen.x += 1;
            }
        }
    }
    Ok(())
}

pub const FORMAT: LineFormat = LineFormat::of::<ApgcodeDetector>();

/// Each field is the number of the first segment of one kind.
#[derive(Default)]
struct ApgcodeDetector {
    /// A segment that is an apgcode and nothing else.
    alone: Option<usize>,
    /// A segment with an apgcode among other text.
    mentioned: Option<usize>,
    /// A segment with an apgcode that holds no cells, which gets an error of its own.
    without_cells: Option<usize>,
}

impl Detector for ApgcodeDetector {
    fn inspect(&mut self, segment: &Segment, stats: &mut TextStats) -> Recognition {
        if segment.is_comment || !segment.text.contains('_') {
            Recognition::Unrecognised
        } else if find(segment.text).is_none() {
            self.without_cells =
                self.without_cells.or(words(segment.text).any(is_without_cells).then_some(segment.number));
            Recognition::Unrecognised
        } else if words(segment.text).nth(1).is_none() && !segment.is_inline && stats.picture_rows < 2 {
            self.alone.get_or_insert(segment.number);
            Recognition::Recognised
        } else {
            // The segment is left to the other detectors, since the sentence may also hold a pattern in their format.
            self.mentioned.get_or_insert(segment.number);
            Recognition::Unrecognised
        }
    }

    fn candidate(&self, stats: &TextStats, _: &'static Registry) -> Option<(Confidence, Candidate)> {
        let (confidence, start) = match self.alone {
            Some(start) => (Confidence::Likely, start),
            None => {
                (Confidence::CodeInSentence, self.mentioned.or(self.without_cells).filter(|_| stats.picture_rows < 2)?)
            }
        };
        Some((confidence, Candidate::new(Apgcode::default(), start)))
    }
}

/// Reads the chosen apgcode, or else the first, and lists them all.
#[derive(Default)]
struct Apgcode {
    is_read: bool,
    listed: FxHashSet<String>,
}

impl Reader for Apgcode {
    fn locate_cells<'a>(&self, line: &'a str) -> Option<CellsInLine<'a>> {
        Some(CellsInLine { cells: line, prose: [line, ""] })
    }

    fn allows_rule_line(&self, line: &str, _: &Draft) -> bool {
        !self.listed.is_empty() && find(line).is_none()
    }

    fn line<'a>(&mut self, line: &'a str, draft: &mut Draft) -> Result<LineKind<'a>, ParseError> {
        if self.listed.is_empty() && find(line).is_none() {
            return Err(
                "this apgcode names a pattern but does not hold its cells, as those that start xs, xp and xq do".into(),
            );
        }
        let mut kind = LineKind::Unrecognised(None);
        for (word, (body, rule)) in words(line).filter_map(|word| Some((word, parse(word)?))) {
            if self.listed.len() < MOST_LISTED && self.listed.insert(body.to_owned()) {
                draft.entries.push(word.to_owned());
            }
            if !self.is_read
                && draft.chosen_entry.as_ref().is_none_or(|chosen| chosen == word || parse(chosen).is_none())
            {
                (self.is_read, kind) = (true, LineKind::Cells);
                rule.map_or(Ok(()), |rule| draft.set_rule(rule))?;
                decode(body, |cell| draft.fill(cell, 1, 1))?;
            }
        }
        Ok(kind)
    }

    fn finish(&mut self, draft: &mut Draft) -> Result<(), ParseError> {
        if draft.entries.len() > 1 && draft.chosen_entry.is_none() {
            draft.warning = Some(LoadWarning::OnlyFirstPattern);
        }
        Ok(())
    }
}
