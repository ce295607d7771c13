//! Telling a picture from punctuation.

use super::{Look, Plaintext, looks_like_row};
use crate::read::{Claim, Detector, Part, Recognition, Strength, Tally};
use lifeboard_core::Registry;

#[derive(Default)]
pub struct PlaintextDetector {
    start: Option<usize>,
    look: Look,
    has_comment: bool,
}

impl Detector for PlaintextDetector {
    fn look(&mut self, part: &Part, tally: &mut Tally) -> Recognition {
        self.has_comment |= part.text.starts_with('!');
        if part.is_comment || !looks_like_row(part.text) {
            return Recognition::Nothing;
        }
        // A lone "***" or "..." between paragraphs is punctuation.
        if tally.is_after_prose && tally.rows == 1 && !self.look.is_unmistakable() {
            (self.start, tally.rows, self.look) = (None, 0, Look::default());
        }
        self.start.get_or_insert(part.number);
        (tally.rows, tally.has_cells) = (tally.rows + 1, true);
        self.look.note(part.text);
        Recognition::Own
    }

    fn claim(&self, tally: &Tally, _: &'static Registry) -> Option<(Strength, Claim)> {
        // Among other text, it takes more than one row of dots or stars to make a picture.
        let outweighs_prose = self.look.live().is_some() && tally.rows > tally.prose.max(1);
        let (strength, start) = match self.start {
            Some(start) if self.look.is_unmistakable() || outweighs_prose || tally.prose == 0 => {
                (Strength::Likely, start)
            }
            _ if self.has_comment && tally.prose == 0 => (Strength::Bare, tally.parts),
            _ => return None,
        };
        Some((strength, Claim::new(Plaintext::new(self.look), start)))
    }
}
