//! RLE: `#` lines, an optional header, then runs such as `2bo$3o!`.

mod detect;
mod header;
mod runs;

pub(crate) use runs::Runs;

use super::{Line, LineFormat, Reader, Within};
use crate::draft::position;
use crate::lines::{after, around, is_rule_string, pair, trim, value_of};
use crate::{Draft, Fault};
use detect::{after_words, looks_like_data};
use header::Header;
use lifeboard_core::Registry;
use lifeboard_core::cells::{Cell, Rect};
use lifeboard_core::rule::is_blank;

pub const FORMAT: LineFormat = LineFormat::of::<detect::RleDetector>();

/// `#R` is also how a comment such as `#Rare` starts.
fn may_start_rule(c: char) -> bool {
    is_blank(c) || c.is_ascii_digit() || "BSbs/".contains(c)
}

struct Rle {
    registry: &'static Registry,
    has_comment: bool,
    position: Option<Cell>,
    size: Option<(u64, u64)>,
    runs: Option<Runs>,
    /// Whether a gap has come since the last runs. Then the pattern may have ended, though it has no `!`.
    is_after_gap: bool,
    /// Whether a line has come after the `!` that starts another pattern.
    is_over: bool,
}

impl Rle {
    fn new(registry: &'static Registry) -> Self {
        Self {
            registry,
            has_comment: false,
            position: None,
            size: None,
            runs: None,
            is_after_gap: false,
            is_over: false,
        }
    }

    #[inline(never)]
    fn hash_line(&mut self, text: &str, draft: &mut Draft) -> Result<(), Fault> {
        if let Some(keys) = after(text, "CXRLE") {
            // Golly heeds this only on the opening lines.
            if !self.has_comment && self.runs.is_none() {
                self.extended_header(keys, draft)?;
            }
            return Ok(());
        }
        self.has_comment = true;
        match text.split_at_checked(1) {
            _ if self.runs.is_some() => draft.tagged_comment(text)?,
            Some(("P" | "R", rest)) if pair(rest).is_some() => {
                self.position = self.position.or(pair(rest).map(position).transpose()?)
            }
            Some(("r" | "R", rule)) if rule.starts_with(may_start_rule) => draft.suggest_rule(rule),
            _ if is_rule_string(self.registry, text) => draft.suggest_rule(text),
            _ => draft.tagged_comment(text)?,
        }
        Ok(())
    }

    fn extended_header(&mut self, keys: &str, draft: &mut Draft) -> Result<(), Fault> {
        let value = |key: &str, other: &str| {
            let value = value_of(around(keys, key)?.1, "")?;
            Some(around(value, other).map_or(value, |(value, _)| value))
        };
        if let Some(text) = value("pos", "gen") {
            self.position = Some(position(pair(text).ok_or("Pos takes two whole numbers")?)?);
        }
        value("gen", "pos").map_or(Ok(()), |text| draft.set_generation(text))
    }

    /// The header in a line before the runs. It may be wrapped before its rule.
    fn header<'a>(&self, line: &'a str) -> Option<&'a str> {
        header::find(self.registry, line).filter(|_| self.size.is_none()).or(value_of(line, "rule").map(|_| line))
    }

    /// A line up to the first that has runs.
    #[inline(never)]
    fn opening_line<'a>(&mut self, line: &'a str, draft: &mut Draft) -> Result<Line<'a>, Fault> {
        if let Some(header) = self.header(line) {
            let Header { size, rule, data } = Header::parse(self.registry, header)?;
            self.size = self.size.or(size);
            rule.map_or(Ok(()), |rule| draft.set_rule(rule))?;
            return Ok(Line::Before(data));
        }
        let origin = self.origin(draft);
        draft.anchor = self.size.map(|(width, height)| Rect::sized(origin, width.max(1).into(), height.max(1).into()));
        let runs = Runs::new(origin);
        self.runs.insert(runs).read(line, draft).map(|()| Line::Cells)
    }

    /// A line after the `!`.
    #[inline(never)]
    fn closing_line(&mut self, line: &str, draft: &mut Draft) -> Result<(), Fault> {
        if header::find(self.registry, line).is_some() {
            draft.notice = Some("There is more than one pattern here, and only the first was opened.");
            self.is_over = true;
        } else if self.is_over || line.starts_with("#N ") || line.starts_with("#CXRLE") {
            self.is_over = true;
        } else if let Some(text) = line.strip_prefix('#') {
            self.hash_line(text, draft)?;
        } else if line.starts_with("[[")
            || draft.about.comments.last().is_some_and(|last| last.rfind("[[ ") > last.rfind("]]"))
        {
            draft.comment(line)?;
        }
        Ok(())
    }

    /// Where the first row starts. On a bounded board Golly centres a pattern whose header says
    /// that it fits, and puts any other in the corner.
    fn origin(&self, draft: &Draft) -> Cell {
        let [width, height] = draft.rule().topology.size();
        let fits = |side: u64, room: Option<i128>| side > 0 && room.is_none_or(|room| i128::from(side) <= room);
        self.position.unwrap_or(match self.size {
            _ if width.is_none() && height.is_none() => Cell::default(),
            Some((x, y)) if fits(x, width) && fits(y, height) => Cell::new(-i128::from(x / 2), -i128::from(y / 2)),
            _ => Cell::new(-(width.unwrap_or(0) / 2), -(height.unwrap_or(0) / 2)),
        })
    }
}

impl Reader for Rle {
    fn line_above(&mut self, line: &str, draft: &mut Draft) -> Result<Line<'static>, Fault> {
        match line.strip_prefix('#') {
            Some(text) => self.hash_line(text, draft)?,
            None if line.starts_with("[[ ") => draft.comment(line)?,
            None => _ = draft.any_comment(line)?,
        }
        Ok(Line::Aside)
    }

    fn line<'a>(&mut self, line: &'a str, draft: &mut Draft) -> Result<Line<'a>, Fault> {
        let line = trim(line);
        match &mut self.runs {
            Some(runs) if runs.is_closed() => self.closing_line(line, draft).map(|()| Line::Aside),
            _ if line.starts_with('#') => self.hash_line(&line[1..], draft).map(|()| Line::Aside),
            _ if line.is_empty() => Ok(Line::Aside),
            _ if self.is_after_gap && !looks_like_data(line) && line != "!" => Ok(Line::Foreign(None)),
            Some(runs) => {
                self.is_after_gap = false;
                runs.read(line, draft).map(|()| Line::Cells)
            }
            None => self.opening_line(line, draft),
        }
    }

    fn gap(&mut self) -> Line<'static> {
        self.is_after_gap = self.runs.is_some();
        Line::Aside
    }

    fn takes_rule(&self, line: &str, draft: &Draft) -> bool {
        // With many states, runs such as `B2A3S` can spell a rule.
        let is_runs = || {
            draft.has_named_rule()
                && draft.rule().states() > 2
                && line.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'A'..=b'X' | b'p'..=b'y' | b'.' | b'$' | b'!'))
        };
        match &self.runs {
            Some(runs) => runs.is_closed() && !self.is_over && !line.starts_with('#'),
            None => self.header(line).is_none() && !is_runs(),
        }
    }

    fn locate<'a>(&self, line: &'a str) -> Option<Within<'a>> {
        if line.starts_with('#') || self.header(line).is_some() {
            return None;
        }
        // After a header, other words are more likely to be faulty runs.
        let is_label = |words: &str| self.size.is_none() || trim(words).ends_with(':');
        let (before, own) = after_words(line).filter(|(words, _)| is_label(words)).unwrap_or(("", line));
        let remark = own.split_once('!').filter(|_| self.size.is_none()).map_or("", |(_, remark)| remark);
        Some(Within { own, words: [before, remark] })
    }

    fn is_closed(&self) -> bool {
        self.runs.as_ref().is_some_and(Runs::is_closed)
    }

    fn takes_pieces(&self) -> bool {
        self.runs.as_ref().is_some_and(|runs| !runs.is_closed())
    }

    fn finish(&mut self, draft: &mut Draft) -> Result<(), Fault> {
        match &mut self.runs {
            Some(runs) => {
                if !runs.is_closed() && self.size.is_some_and(|(_, height)| runs.rows() < height) {
                    draft.notice =
                        Some("The pattern may be cut short: it has no ! and fewer rows than its header says.");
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
