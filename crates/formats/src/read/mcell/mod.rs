//! MCell (`.mcl`), the usual format for Generations patterns: tagged lines, with runs on `#L` lines.

mod table;

use super::rle::Runs;
use super::{Claim, Detector, Line, LineFormat, Part, Reader, Recognition, Tally};
use crate::lines::{after, pair, trim};
use crate::{Draft, Fault};
use lifeboard_core::cells::Cell;
use lifeboard_core::error::excerpt;
use lifeboard_core::rule::is_blank;

pub const FORMAT: LineFormat = LineFormat::of::<MCellDetector>();

#[derive(Default)]
struct MCellDetector;

impl Detector for MCellDetector {
    fn look(&mut self, part: &Part, tally: &mut Tally) -> Recognition {
        match after(part.text, "#MCell") {
            Some(_) if !tally.has_cells => Recognition::Certain(Claim::new(MCell::default(), part.number)),
            _ => Recognition::Nothing,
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
    /// The rule string that these come to, if they name a rule.
    translation: Option<String>,
    runs: Option<Runs>,
    /// Whether the line before had runs.
    after_runs: bool,
}

impl MCell {
    fn start(&mut self, draft: &mut Draft) -> Result<Runs, Fault> {
        let (rule, has_marks) = match (&self.golly_rule, &*self.game.to_ascii_lowercase()) {
            (Some(rule), _) => (rule.clone(), false),
            (None, "rules table") => table::translate(&self.rule)
                .ok_or("this MCell rules table is not supported: it is no Life-like, Generations or History rule")?,
            (None, "" | "life" | "generations" | "larger than life") => (self.rule.clone(), false),
            _ => return Err(format!("MCell's \"{}\" rules are not supported", excerpt(&self.game)).into()),
        };
        self.translation = Some(rule).filter(|rule| !rule.is_empty());
        self.translation.as_ref().map_or(Ok(()), |rule| draft.set_rule(rule))?;
        Ok(Runs::new(Cell::default()).renumbering(if has_marks { history_state } else { state }))
    }
}

/// MCell and Golly both take a state beyond the rule's for a live cell.
fn state(state: u32, draft: &Draft) -> u32 {
    if state < draft.states() { state } else { 1 }
}

/// A table's marks as a History rule numbers them. Its even states are all dead, and none is a boundary.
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
    fn takes_rule(&self, _: &str, _: &Draft) -> bool {
        false
    }

    fn gap(&mut self) -> Line<'static> {
        self.after_runs = false;
        Line::Aside
    }

    fn line<'a>(&mut self, line: &'a str, draft: &mut Draft) -> Result<Line<'a>, Fault> {
        let line = trim(line);
        let (tag, text) = match line.strip_prefix("#L") {
            Some(runs) => ("#L", runs),
            // Mail wraps long lines.
            None if self.after_runs && is_wrapped_runs(line) => ("#L", line),
            None => line.split_once(is_blank).unwrap_or((line, "")),
        };
        self.after_runs = tag == "#L";
        match &*tag.to_ascii_uppercase() {
            "#GAME" => self.game = trim(text).to_owned(),
            "#RULE" => self.rule += trim(text),
            "#GOLLY" => self.golly_rule = Some(text.to_owned()),
            "#BOARD" => {
                self.board = Some(pair(&text.replace(['x', 'X'], " ")).ok_or("#BOARD takes a size such as 300x200")?)
            }
            "#WRAP" => self.wraps = trim(text) != "0",
            "#D" => draft.comment(text)?,
            "#L" => {
                let runs = self.runs.take().map_or_else(|| self.start(draft), Ok)?;
                // MCell's prefixes for high states run from `a`, where RLE's run from `p`.
                let shift = |c: char| if matches!(c, 'a'..='j') { (c as u8 - b'a' + b'p').into() } else { c };
                self.runs.insert(runs).read(&text.chars().map(shift).collect::<String>(), draft)?;
            }
            _ => {}
        }
        Ok(if self.after_runs { Line::Cells } else { Line::Aside })
    }

    fn finish(&mut self, draft: &mut Draft) -> Result<(), Fault> {
        self.runs.take().map_or_else(|| self.start(draft), Ok)?.finish(draft)?;
        if let Some((width, height)) = self.board.filter(|&size| size != (0, 0)) {
            let rule = self.translation.take().unwrap_or_else(|| draft.rule().to_string());
            let rule = rule.split(':').next().unwrap_or(&rule);
            draft.set_rule(&format!("{rule}:{}{width},{height}", if self.wraps { 'T' } else { 'P' }))?;
            draft.centre();
        }
        Ok(())
    }
}
