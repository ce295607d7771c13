//! RLE: `#` lines, an optional header, then runs such as `2bo$3o!`.

mod detect;
mod header;
mod runs;

pub(crate) use header::starts_with_header;
pub(crate) use runs::Runs;

use super::{CellsInLine, LineFormat, LineKind, Reader};
use crate::draft::position;
use crate::lines::{integer_pair, is_rule_string, split_once_ignore_case, strip_prefix_ignore_case, trim, value_of};
use crate::script::anchor_of;
use crate::{Draft, ParseError};
use detect::{looks_like_data, split_prose_from_runs};
use header::Header;
use lifeboard_core::Registry;
use lifeboard_core::cells::{Cell, Rect};
use lifeboard_core::loading::LoadWarning;
use lifeboard_core::rule::is_blank;

pub const FORMAT: LineFormat = LineFormat::of::<detect::RleDetector>();

/// Whether `#R` followed by this character can give a rule, and is not the start of a comment such as `#Rare`.
fn may_start_rule(c: char) -> bool {
    is_blank(c) || c.is_ascii_digit() || "BSbs/".contains(c)
}

/// The value of a key in a `#CXRLE` line, which ends at the `other` key.
fn value_in<'a>(keys: &'a str, key: &str, other: &str) -> Option<&'a str> {
    let value = value_of(split_once_ignore_case(keys, key)?.1, "")?;
    Some(split_once_ignore_case(value, other).map_or(value, |(value, _)| value))
}

struct Rle {
    registry: &'static Registry,
    /// Whether there has been a `#` line other than `#CXRLE`.
    has_comment: bool,
    /// The top left corner that `#CXRLE`, `#P` or `#R` gives.
    position: Option<Cell>,
    /// The position that `#CXRLE` gives, wherever it stands above the runs. LifeViewer obeys it there, and Golly may not.
    extended_position: Option<Cell>,
    /// The width and height that the header gives.
    size: Option<(u64, u64)>,
    /// This is `None` until the first line of runs.
    runs: Option<Runs>,
    /// Whether a code block has ended since the last runs. The pattern may then be over, although it has no `!`.
    is_after_code_block: bool,
    /// Whether a second pattern has started after the `!`. Its comments and rule are ignored.
    has_second_pattern: bool,
}

impl Rle {
    fn new(registry: &'static Registry) -> Self {
        Self {
            registry,
            has_comment: false,
            position: None,
            extended_position: None,
            size: None,
            runs: None,
            is_after_code_block: false,
            has_second_pattern: false,
        }
    }

    #[inline(never)]
    fn hash_line(&mut self, text: &str, draft: &mut Draft) -> Result<(), ParseError> {
        if let Some(keys) = strip_prefix_ignore_case(text, "CXRLE") {
            if self.runs.is_none() {
                self.extended_position =
                    value_in(keys, "pos", "gen").and_then(integer_pair).and_then(|at| position(at).ok());
            }
            // Golly obeys `#CXRLE` only before any other comment.
            if !self.has_comment && self.runs.is_none() {
                self.extended_header(keys, draft)?;
            }
            return Ok(());
        }
        self.has_comment = true;
        match text.split_at_checked(1) {
            _ if self.runs.is_some() => draft.add_tagged_comment(text)?,
            Some(("P" | "R", rest)) if integer_pair(rest).is_some() => {
                self.position = self.position.or(integer_pair(rest).map(position).transpose()?)
            }
            Some(("r" | "R", rule)) if rule.starts_with(may_start_rule) => draft.suggest_rule(rule),
            _ if is_rule_string(self.registry, text) => draft.suggest_rule(text),
            _ => draft.add_tagged_comment(text)?,
        }
        Ok(())
    }

    fn extended_header(&mut self, keys: &str, draft: &mut Draft) -> Result<(), ParseError> {
        if let Some(text) = value_in(keys, "pos", "gen") {
            self.position = Some(position(integer_pair(text).ok_or("Pos takes two whole numbers")?)?);
        }
        value_in(keys, "gen", "pos").map_or(Ok(()), |text| draft.set_generation(text))
    }

    /// Returns the header in a line that comes before the runs. A `rule = …` that was wrapped onto its own line counts
    /// too.
    fn header<'a>(&self, line: &'a str) -> Option<&'a str> {
        header::find(self.registry, line).filter(|_| self.size.is_none()).or(value_of(line, "rule").map(|_| line))
    }

    /// Reads the header or the first line of runs.
    #[inline(never)]
    fn opening_line<'a>(&mut self, line: &'a str, draft: &mut Draft) -> Result<LineKind<'a>, ParseError> {
        if let Some(header) = self.header(line) {
            let Header { size, rule, data } = Header::parse(self.registry, header)?;
            self.size = self.size.or(size);
            rule.map_or(Ok(()), |rule| draft.set_rule(rule))?;
            return Ok(LineKind::HeaderThen(data));
        }
        let origin = self.origin(draft);
        draft.header_rect =
            self.size.map(|(width, height)| Rect::sized(origin, width.max(1).into(), height.max(1).into()));
        let shift = self.extended_position.unwrap_or_default();
        draft.anchor = draft.header_rect.map(|rect| anchor_of(&rect.moved(-shift.x, -shift.y), draft.rule().topology));
        let runs = Runs::new(origin);
        self.runs.insert(runs).read(line, draft).map(|()| LineKind::Cells)
    }

    /// Reads a line after the `!`. Comments and scripts are kept until a second pattern starts.
    #[inline(never)]
    fn closing_line(&mut self, line: &str, draft: &mut Draft) -> Result<(), ParseError> {
        if header::find(self.registry, line).is_some() {
            draft.warning = Some(LoadWarning::OnlyFirstPattern);
            self.has_second_pattern = true;
        } else if self.has_second_pattern || line.starts_with("#N ") || line.starts_with("#CXRLE") {
            self.has_second_pattern = true;
        } else if let Some(text) = line.strip_prefix('#') {
            self.hash_line(text, draft)?;
        } else if line.starts_with("[[")
            || draft.about.comments.last().is_some_and(|last| last.rfind("[[ ") > last.rfind("]]"))
        {
            draft.add_comment(line)?;
        }
        Ok(())
    }

    /// Returns the cell at which the first row starts. If the file gives no position and the board is bounded, Golly
    /// centres a pattern whose header says that it fits, and puts any other in the corner.
    fn origin(&self, draft: &Draft) -> Cell {
        let [width, height] = draft.rule().topology.size();
        let fits = |side: u64, board_side: Option<i128>| {
            side > 0 && board_side.is_none_or(|board_side| i128::from(side) <= board_side)
        };
        self.position.unwrap_or(match self.size {
            _ if width.is_none() && height.is_none() => Cell::default(),
            Some((x, y)) if fits(x, width) && fits(y, height) => Cell::new(-i128::from(x / 2), -i128::from(y / 2)),
            _ => Cell::new(-(width.unwrap_or(0) / 2), -(height.unwrap_or(0) / 2)),
        })
    }
}

impl Reader for Rle {
    fn line_above(&mut self, line: &str, draft: &mut Draft) -> Result<LineKind<'static>, ParseError> {
        match line.strip_prefix('#') {
            Some(text) => self.hash_line(text, draft)?,
            None if line.starts_with("[[ ") => draft.add_comment(line)?,
            None => _ = draft.try_comment(line)?,
        }
        Ok(LineKind::Metadata)
    }

    fn line<'a>(&mut self, line: &'a str, draft: &mut Draft) -> Result<LineKind<'a>, ParseError> {
        let line = trim(line);
        match &mut self.runs {
            Some(runs) if runs.is_closed() => self.closing_line(line, draft).map(|()| LineKind::Metadata),
            _ if line.starts_with('#') => self.hash_line(&line[1..], draft).map(|()| LineKind::Metadata),
            _ if line.is_empty() => Ok(LineKind::Metadata),
            _ if self.is_after_code_block && !looks_like_data(line) && line != "!" => Ok(LineKind::Unrecognised(None)),
            Some(runs) => {
                self.is_after_code_block = false;
                runs.read(line, draft).map(|()| LineKind::Cells)
            }
            None => self.opening_line(line, draft),
        }
    }

    fn code_block_boundary(&mut self) -> LineKind<'static> {
        self.is_after_code_block = self.runs.is_some();
        LineKind::Metadata
    }

    fn allows_rule_line(&self, line: &str, draft: &Draft) -> bool {
        // Under a rule with many states, a line such as `B2A3S` is runs, although it also spells a rule.
        let is_runs = || {
            draft.has_named_rule()
                && draft.rule().states() > 2
                && line.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'A'..=b'X' | b'p'..=b'y' | b'.' | b'$' | b'!'))
        };
        match &self.runs {
            Some(runs) => runs.is_closed() && !self.has_second_pattern && !line.starts_with('#'),
            None => self.header(line).is_none() && !is_runs(),
        }
    }

    fn locate_cells<'a>(&self, line: &'a str) -> Option<CellsInLine<'a>> {
        if line.starts_with('#') || self.header(line).is_some() {
            return None;
        }
        // After a header, words that do not end in a colon are more likely to be malformed runs than prose.
        let is_label = |words: &str| self.size.is_none() || trim(words).ends_with(':');
        let (before, cells) = split_prose_from_runs(line).filter(|(words, _)| is_label(words)).unwrap_or(("", line));
        let remark = cells.split_once('!').filter(|_| self.size.is_none()).map_or("", |(_, remark)| remark);
        Some(CellsInLine { cells, prose: [before, remark] })
    }

    fn is_closed(&self) -> bool {
        self.runs.as_ref().is_some_and(Runs::is_closed)
    }

    fn accepts_chunks(&self) -> bool {
        self.runs.as_ref().is_some_and(|runs| !runs.is_closed())
    }

    fn finish(&mut self, draft: &mut Draft) -> Result<(), ParseError> {
        match &mut self.runs {
            Some(runs) => {
                if !runs.is_closed() && self.size.is_some_and(|(_, height)| runs.rows() < height) {
                    draft.warning = Some(LoadWarning::CutShort);
                }
                runs.finish(draft)
            }
            None if self.size.is_some_and(|(width, height)| width > 0 && height > 0) => {
                Err("the cells are missing after the header".into())
            }
            None => Ok(()),
        }
    }
}
