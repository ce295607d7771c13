//! Telling the format from the content, and finding the pattern among other text.

use super::markup::{FENCE, for_each_part, is_comment, is_one_comment};
use super::passage::Passage;
use crate::limits::MOST_COMMENT_LINES;
use crate::lines::{Cursor, trim};
use crate::read::{Claim, Detector, LineFormat, Part, Recognition, Strength, Tally};
use lifeboard_core::Registry;
use lifeboard_core::error::Error;

/// A pattern must begin within this many bytes.
const WINDOW: usize = 4 << 20;
/// The most that a comment takes of the window, so that all that a pattern can have leave room for it.
const COMMENT_SHARE: usize = WINDOW / 2 / MOST_COMMENT_LINES;

const FORMATS: &str = "Lifeboard reads RLE, plaintext (. for a dead cell and O for a live one), Life 1.05 and 1.06, \
                       Macrocell, MCell and apgcodes, and grids or points as text, CSV, JSON or PBM";

#[inline(never)]
pub fn detect(formats: &[LineFormat], registry: &'static Registry, text: &[u8]) -> Option<Passage> {
    let detectors = formats.iter().map(|format| (format.new_detector)()).collect();
    let mut survey = Survey { detectors, registry, tally: Tally::default() };
    let (mut cursor, mut end) = (Cursor::default(), WINDOW);
    while cursor.offset < end {
        let start = cursor.offset;
        let window = if matches!(text.get(start), Some(b'#' | b'!')) { text } else { &text[..text.len().min(end)] };
        let Some(mut line) = cursor.next(window, false) else { break };
        if is_one_comment(&line) {
            end += (cursor.offset - start).saturating_sub(COMMENT_SHARE);
        } else if cursor.offset > end {
            line = String::from_utf8_lossy(&text[start..end]);
        }
        if let Err(claim) = for_each_part(&line, &mut |part, is_inline| survey.look_at(trim(part), is_inline)) {
            return Some(Passage::new(claim, true));
        }
    }
    survey.conclusion()
}

/// The error for a text that no format has recognised.
pub fn no_pattern_found(text: &[u8]) -> Error {
    let within = if text.len() > WINDOW { " in the first 4 MB" } else { "" };
    Error::Unreadable(format!("No pattern was found{within}. {FORMATS}"))
}

struct Survey {
    detectors: Vec<Box<dyn Detector>>,
    tally: Tally,
    registry: &'static Registry,
}

impl Survey {
    /// Stops at a part that gives the format away.
    fn look_at(&mut self, text: &str, is_inline: bool) -> Result<(), Claim> {
        let part =
            Part { text, number: self.tally.parts, is_inline, is_comment: is_comment(text), registry: self.registry };
        self.tally.parts += 1;
        if text == FENCE {
            return Ok(());
        }
        let mut sights = self.detectors.iter_mut().map(|detector| detector.look(&part, &mut self.tally));
        match sights.find(|sight| !matches!(sight, Recognition::Nothing)) {
            Some(Recognition::Certain(claim)) => return Err(claim),
            Some(Recognition::Own) => self.tally.is_after_prose = false,
            _ if text.is_empty() => {}
            _ if part.is_comment => self.tally.is_after_prose = false,
            _ => (self.tally.prose, self.tally.is_after_prose) = (self.tally.prose + 1, true),
        }
        Ok(())
    }

    fn conclusion(&self) -> Option<Passage> {
        let claims = self.detectors.iter().filter_map(|detector| detector.claim(&self.tally, self.registry));
        claims
            .min_by_key(|(strength, _)| *strength)
            .map(|(strength, claim)| Passage::new(claim, strength == Strength::Named))
    }
}
