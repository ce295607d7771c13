//! Life 1.05, which is pictures at positions, and Life 1.06, which is a list of cells.

use super::{Claim, Detector, Line, LineFormat, Part, Reader, Recognition, Strength, Tally, plaintext};
use crate::draft::position;
use crate::lines::{after, pair, trim};
use crate::{Draft, Fault};
use lifeboard_core::Registry;
use lifeboard_core::cells::Cell;
use lifeboard_core::error::excerpt;

pub const FORMAT: LineFormat = LineFormat::of::<Life105Detector>();

#[derive(Default)]
struct Life105Detector {
    first_line: Option<usize>,
    /// A `#P` line.
    block: Option<usize>,
}

impl Detector for Life105Detector {
    fn look(&mut self, part: &Part, _: &mut Tally) -> Recognition {
        if is_first_line(part.text) {
            self.first_line.get_or_insert(part.number);
        } else if part.text.strip_prefix("#P").and_then(pair).is_some() {
            self.block.get_or_insert(part.number);
        }
        Recognition::Nothing
    }

    fn claim(&self, tally: &Tally, _: &'static Registry) -> Option<(Strength, Claim)> {
        let (strength, start) = match self.first_line {
            Some(start) => (Strength::Named, start),
            None => (Strength::Likely, self.block.filter(|_| tally.rows > 0)?),
        };
        Some((strength, Claim::new(Life105::default(), start)))
    }
}

#[derive(Default)]
struct Life105 {
    /// Where the next row starts.
    pen: Cell,
    has_cells: bool,
    /// Whether there has been a `#R`, which a later `#N` undoes.
    has_rule: bool,
}

fn is_first_line(line: &str) -> bool {
    let version = line.strip_prefix('#').and_then(|text| after(trim(text), "Life"));
    version.is_some_and(|version| trim(version).starts_with("1.0"))
}

fn not_cells(line: &str) -> Fault {
    format!("\"{}\" is neither two whole numbers nor a row of . and *", excerpt(line)).into()
}

impl Life105 {
    fn hash_line(&mut self, text: &str, draft: &mut Draft) -> Result<(), Fault> {
        match text.split_at_checked(1).map(|(tag, rest)| (tag, trim(rest))) {
            Some(("P", "")) => Ok(()),
            Some(("N", "")) if self.has_rule => draft.set_rule("B3/S23"),
            Some(("N", "")) => Ok(()),
            Some(("P" | "R", rest)) if pair(rest).is_some() => {
                pair(rest).map_or(Ok(()), |at| position(at).map(|at| self.pen = at))
            }
            Some(("P", _)) => Err("#P takes two whole numbers".into()),
            Some(("R" | "r", rule)) => {
                self.has_rule = true;
                draft.set_rule(rule)
            }
            Some(("D" | "C", _)) => draft.labelled_comment(&text[1..]),
            _ => draft.tagged_comment(text),
        }
    }
}

impl Reader for Life105 {
    fn takes_rule(&self, line: &str, _: &Draft) -> bool {
        !self.has_cells && after(line, "#R ").is_none()
    }

    fn line<'a>(&mut self, line: &'a str, draft: &mut Draft) -> Result<Line<'a>, Fault> {
        let line = trim(line);
        if line.is_empty() {
            return Ok(Line::Aside);
        } else if is_first_line(line) {
            return Ok(Line::Foreign(None));
        } else if let Some(text) = line.strip_prefix('#') {
            return self.hash_line(text, draft).map(|()| Line::Aside);
        }
        if let Some(cell) = pair(line) {
            draft.fill(position(cell)?, 1, 1)?;
        } else if plaintext::looks_like_row(line) {
            plaintext::read_row(line, self.pen, 0, draft)?;
            self.pen.y += 1;
        } else {
            let starts_like_cells = line.trim_start_matches('-').starts_with(|c| matches!(c, '0'..='9' | '.' | '*'));
            let fault = not_cells(line);
            return if self.has_cells && !starts_like_cells { Ok(Line::Foreign(Some(fault))) } else { Err(fault) };
        }
        self.has_cells = true;
        Ok(Line::Cells)
    }
}
