//! MCell (`.mcl`), the usual format for Generations patterns: tagged lines, with runs on `#L` lines.

mod rules_table;

use super::rle::Runs;
use super::{Candidate, Detector, LineFormat, LineKind, Reader, Recognition, Segment, TextStats};
use crate::lines::{integer_pair, strip_prefix_ignore_case, trim};
use crate::{Draft, ParseError};
use lifeboard_core::cells::Cell;
use lifeboard_core::error::excerpt;
use lifeboard_core::rule::is_blank;

pub const FORMAT: LineFormat = LineFormat::of::<MCellDetector>();

#[derive(Default)]
struct MCellDetector;

impl Detector for MCellDetector {
    fn inspect(&mut self, segment: &Segment, stats: &mut TextStats) -> Recognition {
        match strip_prefix_ignore_case(segment.text, "#MCell") {
            Some(_) if !stats.has_cells => Recognition::Certain(Candidate::new(MCell::default(), segment.number)),
            _ => Recognition::Unrecognised,
        }
    }
}

#[derive(Default)]
struct MCell {
    game: String,
    rule: String,
    /// Golly's name for the rule, which overrides MCell's.
    golly_rule: Option<String>,
    board: Option<(i128, i128)>,
    wraps: bool,
    /// The rule string that the tags translate to, or `None` if they name no rule.
    rule_string: Option<String>,
    runs: Option<Runs>,
    /// Whether the previous line had runs.
    after_runs: bool,
}

impl MCell {
    /// Sets the rule from the tags that have been read, and returns a decoder for the runs.
    fn start(&mut self, draft: &mut Draft) -> Result<Runs, ParseError> {
        let (rule, is_history) = match (&self.golly_rule, &*self.game.to_ascii_lowercase()) {
            (Some(rule), _) => (rule.clone(), false),
            (None, "rules table") => rules_table::translate(&self.rule)
                .ok_or("this MCell rules table is not supported: it is no Life-like, Generations or History rule")?,
            (None, "" | "life" | "generations" | "larger than life") => (self.rule.clone(), false),
            _ => return Err(format!("MCell's \"{}\" rules are not supported", excerpt(&self.game)).into()),
        };
        self.rule_string = Some(rule).filter(|rule| !rule.is_empty());
        self.rule_string.as_ref().map_or(Ok(()), |rule| draft.set_rule(rule))?;
        Ok(Runs::new(Cell::default()).renumbering(if is_history { history_state } else { state }))
    }
}

/// Converts a state that the rule lacks to state 1, as both MCell and Golly do.
fn state(state: u32, draft: &Draft) -> u32 {
    if state < draft.states() { state } else { 1 }
}

/// Converts a rules table's state to a History rule's. Odd states stay live and even ones dead, and none becomes
/// History's boundary, state 6.
fn history_state(state: u32, _: &Draft) -> u32 {
    match state {
        0..=2 | 4 => state,
        3 => 5,
        _ => 4 - state % 2,
    }
}

fn is_wrapped_runs(line: &str) -> bool {
    let is_count_or_gap = |c: char| c.is_ascii_digit() || c == '.' || c == '$';
    line.contains(is_count_or_gap) && line.chars().all(|c| is_count_or_gap(c) || matches!(c, 'A'..='X'))
}

impl Reader for MCell {
    fn allows_rule_line(&self, _: &str, _: &Draft) -> bool {
        false
    }

    fn code_block_boundary(&mut self) -> LineKind<'static> {
        self.after_runs = false;
        LineKind::Metadata
    }

    fn line<'a>(&mut self, line: &'a str, draft: &mut Draft) -> Result<LineKind<'a>, ParseError> {
        let line = trim(line);
        let (tag, text) = match line.strip_prefix("#L") {
            Some(runs) => ("#L", runs),
            // Mail wraps long lines, which leaves runs without their `#L`.
            None if self.after_runs && is_wrapped_runs(line) => ("#L", line),
            None => line.split_once(is_blank).unwrap_or((line, "")),
        };
        self.after_runs = tag == "#L";
        match &*tag.to_ascii_uppercase() {
            "#GAME" => self.game = trim(text).to_owned(),
            "#RULE" => self.rule += trim(text),
            "#GOLLY" => self.golly_rule = Some(text.to_owned()),
            "#BOARD" => {
                self.board =
                    Some(integer_pair(&text.replace(['x', 'X'], " ")).ok_or("#BOARD takes a size such as 300x200")?)
            }
            "#WRAP" => self.wraps = trim(text) != "0",
            "#D" => draft.add_comment(text)?,
            "#L" => {
                let runs = self.runs.take().map_or_else(|| self.start(draft), Ok)?;
                // MCell's prefixes for high states run from `a`, where RLE's run from `p`.
                let shift = |c: char| if matches!(c, 'a'..='j') { (c as u8 - b'a' + b'p').into() } else { c };
                self.runs.insert(runs).read(&text.chars().map(shift).collect::<String>(), draft)?;
            }
            _ => {}
        }
        Ok(if self.after_runs { LineKind::Cells } else { LineKind::Metadata })
    }

    fn finish(&mut self, draft: &mut Draft) -> Result<(), ParseError> {
        self.runs.take().map_or_else(|| self.start(draft), Ok)?.finish(draft)?;
        if let Some((width, height)) = self.board.filter(|&size| size != (0, 0)) {
            let rule = self.rule_string.take().unwrap_or_else(|| draft.rule().to_string());
            let rule = rule.split(':').next().unwrap_or(&rule);
            draft.set_rule(&format!("{rule}:{}{width},{height}", if self.wraps { 'T' } else { 'P' }))?;
            draft.centre();
        }
        Ok(())
    }
}
