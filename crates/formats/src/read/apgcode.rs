//! apgcodes, such as `xq4_153`: Catagolue's names for objects, which spell out their cells.
//!
//! The body goes through bands five rows tall, a column at a time. A base-32 digit is a column,
//! with its top cell in the lowest bit. `w`, `x` and `y` skip columns, and `z` starts the next band.

use super::{Claim, Detector, Line, LineFormat, Part, Reader, Recognition, Strength, Tally, Within};
use crate::lines::{around, words};
use crate::{Draft, Fault};
use lifeboard_core::Registry;
use lifeboard_core::cells::Cell;

/// The first code among the words of a line.
fn find(line: &str) -> Option<(&str, Option<&str>)> {
    words(line).find_map(parse)
}

/// The body and the rule, if a word is a code alone, a code and `/rule`, or its Catagolue address.
fn parse(word: &str) -> Option<(&str, Option<&str>)> {
    let path = match around(word, "/object/") {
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

/// Whether a word is the code of a pattern that grows, or of an oversized object.
fn is_without_cells(word: &str) -> bool {
    let code = around(word, "/object/").map_or(word, |(_, path)| path);
    let starts = |prefix, next: fn(char) -> bool| code.strip_prefix(prefix).is_some_and(|rest| rest.starts_with(next));
    code.contains('_')
        && (["yl", "methuselah_", "messless_", "megasized_"]
            .into_iter()
            .any(|kind| starts(kind, |c| c.is_ascii_digit()))
            || starts("ov_", |c| "spq".contains(c))
            || starts("zz_", char::is_alphanumeric))
}

/// Calls `live` with each cell of a body.
fn decode(body: &str, mut live: impl FnMut(Cell) -> Result<(), Fault>) -> Result<(), Fault> {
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

#[derive(Default)]
struct ApgcodeDetector {
    alone: Option<usize>,
    mentioned: Option<usize>,
    without_cells: Option<usize>,
}

impl Detector for ApgcodeDetector {
    fn look(&mut self, part: &Part, tally: &mut Tally) -> Recognition {
        if part.is_comment || !part.text.contains('_') {
            Recognition::Nothing
        } else if find(part.text).is_none() {
            self.without_cells = self.without_cells.or(words(part.text).any(is_without_cells).then_some(part.number));
            Recognition::Nothing
        } else if words(part.text).nth(1).is_none() && !part.is_inline && tally.rows < 2 {
            self.alone.get_or_insert(part.number);
            Recognition::Own
        } else {
            // The sentence may have another format's pattern in it too.
            self.mentioned.get_or_insert(part.number);
            Recognition::Nothing
        }
    }

    fn claim(&self, tally: &Tally, _: &'static Registry) -> Option<(Strength, Claim)> {
        let (strength, start) = match self.alone {
            Some(start) => (Strength::Likely, start),
            None => (Strength::Cited, self.mentioned.or(self.without_cells).filter(|_| tally.rows < 2)?),
        };
        Some((strength, Claim::new(Apgcode::default(), start)))
    }
}

#[derive(Default)]
struct Apgcode {
    is_read: bool,
}

impl Reader for Apgcode {
    fn locate<'a>(&self, line: &'a str) -> Option<Within<'a>> {
        Some(Within { own: line, words: [line, ""] })
    }

    fn takes_rule(&self, _: &str, _: &Draft) -> bool {
        self.is_read
    }

    fn line<'a>(&mut self, line: &'a str, draft: &mut Draft) -> Result<Line<'a>, Fault> {
        if self.is_read {
            return Ok(Line::Foreign(None));
        }
        let (body, rule) = find(line)
            .ok_or("this apgcode names a pattern but does not hold its cells, as those that start xs, xp and xq do")?;
        self.is_read = true;
        rule.map_or(Ok(()), |rule| draft.set_rule(rule))?;
        decode(body, |cell| draft.fill(cell, 1, 1)).map(|()| Line::Cells)
    }
}
