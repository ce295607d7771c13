//! Detecting a plaintext picture, and telling it from punctuation in prose.

use super::{PictureStyle, Plaintext, looks_like_row};
use crate::read::{Candidate, Confidence, Detector, Recognition, Segment, TextStats};
use lifeboard_core::Registry;

#[derive(Default)]
pub(crate) struct PlaintextDetector {
    /// The number of the first segment that is a row.
    start: Option<usize>,
    style: PictureStyle,
    has_comment: bool,
}

impl Detector for PlaintextDetector {
    fn inspect(&mut self, segment: &Segment, stats: &mut TextStats) -> Recognition {
        self.has_comment |= segment.text.starts_with('!');
        if segment.is_comment || !looks_like_row(segment.text) {
            return Recognition::Unrecognised;
        }
        // A lone "***" or "..." between paragraphs is punctuation.
        if stats.is_after_prose && stats.picture_rows == 1 && !self.style.is_unmistakable() {
            (self.start, stats.picture_rows, self.style) = (None, 0, PictureStyle::default());
        }
        self.start.get_or_insert(segment.number);
        (stats.picture_rows, stats.has_cells) = (stats.picture_rows + 1, true);
        self.style.observe(segment.text);
        Recognition::Recognised
    }

    fn candidate(&self, stats: &TextStats, _: &'static Registry) -> Option<(Confidence, Candidate)> {
        // Among other text, it takes more than one row of dots or stars to make a picture.
        let outweighs_prose = self.style.live().is_some() && stats.picture_rows > stats.prose_segments.max(1);
        let (confidence, start) = match self.start {
            Some(start) if self.style.is_unmistakable() || outweighs_prose || stats.prose_segments == 0 => {
                (Confidence::Likely, start)
            }
            _ if self.has_comment && stats.prose_segments == 0 => (Confidence::CommentsOnly, stats.segments),
            _ => return None,
        };
        Some((confidence, Candidate::new(Plaintext::new(self.style), start)))
    }
}
