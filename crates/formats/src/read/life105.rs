//! Life 1.05, which is pictures at positions, and Life 1.06, which is a list of cells.

use super::{
    Candidate, Confidence, Detector, LineFormat, LineKind, Reader, Recognition, Segment, TextStats, plaintext,
};
use crate::draft::position;
use crate::lines::{integer_pair, strip_prefix_ignore_case, trim};
use crate::{Draft, ParseError};
use lifeboard_core::Registry;
use lifeboard_core::cells::Cell;
use lifeboard_core::error::excerpt;

pub const FORMAT: LineFormat = LineFormat::of::<Life105Detector>();

/// Each field is the number of the first segment of one kind.
#[derive(Default)]
struct Life105Detector {
    /// A line such as `#Life 1.05`.
    version_line: Option<usize>,
    /// A line such as `#P -1 -1`.
    first_position_line: Option<usize>,
}

impl Detector for Life105Detector {
    fn inspect(&mut self, segment: &Segment, _: &mut TextStats) -> Recognition {
        if is_version_line(segment.text) {
            self.version_line.get_or_insert(segment.number);
        } else if segment.text.strip_prefix("#P").and_then(integer_pair).is_some() {
            self.first_position_line.get_or_insert(segment.number);
        }
        Recognition::Unrecognised
    }

    fn candidate(&self, stats: &TextStats, _: &'static Registry) -> Option<(Confidence, Candidate)> {
        let (confidence, start) = match self.version_line {
            Some(start) => (Confidence::Named, start),
            None => (Confidence::Likely, self.first_position_line.filter(|_| stats.picture_rows > 0)?),
        };
        Some((confidence, Candidate::new(Life105::default(), start)))
    }
}

#[derive(Default)]
struct Life105 {
    /// The cell at which the next row of a picture starts.
    pen: Cell,
    has_cells: bool,
    /// Whether a `#R` line has set a rule. A later `#N` line goes back to Conway's.
    has_rule: bool,
}

fn is_version_line(line: &str) -> bool {
    let version = line.strip_prefix('#').and_then(|text| strip_prefix_ignore_case(trim(text), "Life"));
    version.is_some_and(|version| trim(version).starts_with("1.0"))
}

fn not_cells(line: &str) -> ParseError {
    format!("\"{}\" is neither two whole numbers nor a row of . and *", excerpt(line)).into()
}

impl Life105 {
    fn hash_line(&mut self, text: &str, draft: &mut Draft) -> Result<(), ParseError> {
        match text.split_at_checked(1).map(|(tag, rest)| (tag, trim(rest))) {
            Some(("P", "")) => Ok(()),
            Some(("N", "")) if self.has_rule => draft.set_rule("B3/S23"),
            Some(("N", "")) => Ok(()),
            Some(("P" | "R", rest)) if integer_pair(rest).is_some() => {
                integer_pair(rest).map_or(Ok(()), |at| position(at).map(|at| self.pen = at))
            }
            Some(("P", _)) => Err("#P takes two whole numbers".into()),
            Some(("R" | "r", rule)) => {
                self.has_rule = true;
                draft.set_rule(rule)
            }
            Some(("D" | "C", _)) => draft.add_labelled_comment(&text[1..]),
            _ => draft.add_tagged_comment(text),
        }
    }
}

impl Reader for Life105 {
    fn allows_rule_line(&self, line: &str, _: &Draft) -> bool {
        !self.has_cells && strip_prefix_ignore_case(line, "#R ").is_none()
    }

    fn line<'a>(&mut self, line: &'a str, draft: &mut Draft) -> Result<LineKind<'a>, ParseError> {
        let line = trim(line);
        if line.is_empty() {
            return Ok(LineKind::Metadata);
        } else if is_version_line(line) {
            return Ok(LineKind::Unrecognised(None));
        } else if let Some(text) = line.strip_prefix('#') {
            return self.hash_line(text, draft).map(|()| LineKind::Metadata);
        }
        if let Some(cell) = integer_pair(line) {
            draft.fill(position(cell)?, 1, 1)?;
        } else if plaintext::looks_like_row(line) {
            plaintext::read_row(line, self.pen, 0, draft)?;
            self.pen.y += 1;
        } else {
            let starts_like_cells = line.trim_start_matches('-').starts_with(|c| matches!(c, '0'..='9' | '.' | '*'));
            let error = not_cells(line);
            return if self.has_cells && !starts_like_cells {
                Ok(LineKind::Unrecognised(Some(error)))
            } else {
                Err(error)
            };
        }
        self.has_cells = true;
        Ok(LineKind::Cells)
    }
}
