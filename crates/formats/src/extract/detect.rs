//! Deciding which line format a text is in, and where its pattern starts.

use super::extractor::Extractor;
use super::markup::{FENCE, for_each_segment, is_comment, is_whole_line_comment};
use crate::limits::MOST_COMMENT_LINES;
use crate::lines::{Cursor, trim};
use crate::read::{Candidate, Confidence, Detector, LineFormat, Recognition, Segment, TextStats};
use lifeboard_core::Registry;

/// A pattern must begin within this many bytes of the start of the text.
const SEARCH_BYTES: usize = 4 << 20;
/// A comment line counts for at most this many bytes of [`SEARCH_BYTES`], so that the most comments that a pattern may
/// have take up only half of it.
const MOST_BYTES_PER_COMMENT: usize = SEARCH_BYTES / 2 / MOST_COMMENT_LINES;

/// The outcome of a search in which no format recognised the text.
pub(crate) struct NotDetected {
    /// Whether the search stopped at [`SEARCH_BYTES`], before the end of the text.
    pub reached_limit: bool,
}

/// Shows the text's segments to each format's detector, and returns an extractor with the best candidate's reader.
#[inline(never)]
pub(crate) fn detect(
    formats: &[LineFormat],
    registry: &'static Registry,
    text: &[u8],
) -> Result<Extractor, NotDetected> {
    let detectors = formats.iter().map(|format| (format.new_detector)()).collect();
    let mut detection = Detection { detectors, registry, stats: TextStats::default() };
    let (mut cursor, mut end) = (Cursor::default(), SEARCH_BYTES);
    while cursor.offset < end {
        let start = cursor.offset;
        let window = if matches!(text.get(start), Some(b'#' | b'!')) { text } else { &text[..text.len().min(end)] };
        let Some(mut line) = cursor.next(window, false) else { break };
        if is_whole_line_comment(&line) {
            end += (cursor.offset - start).saturating_sub(MOST_BYTES_PER_COMMENT);
        } else if cursor.offset > end {
            line = String::from_utf8_lossy(&text[start..end]);
        }
        if let Err(candidate) =
            for_each_segment(&line, &mut |segment, is_inline| detection.inspect(trim(segment), is_inline))
        {
            return Ok(Extractor::new(candidate, Confidence::Named));
        }
    }
    detection.best_candidate().ok_or(NotDetected { reached_limit: text.len() > end })
}

struct Detection {
    detectors: Vec<Box<dyn Detector>>,
    stats: TextStats,
    registry: &'static Registry,
}

impl Detection {
    /// Shows a segment to the detectors. It returns `Err`, which ends the search, if one is certain of its format.
    fn inspect(&mut self, text: &str, is_inline: bool) -> Result<(), Candidate> {
        let segment = Segment {
            text,
            number: self.stats.segments,
            is_inline,
            is_comment: is_comment(text),
            registry: self.registry,
        };
        self.stats.segments += 1;
        if text == FENCE {
            return Ok(());
        }
        let mut recognitions = self.detectors.iter_mut().map(|detector| detector.inspect(&segment, &mut self.stats));
        match recognitions.find(|recognition| !matches!(recognition, Recognition::Unrecognised)) {
            Some(Recognition::Certain(candidate)) => return Err(candidate),
            Some(Recognition::Recognised) => self.stats.is_after_prose = false,
            _ if text.is_empty() => {}
            _ if segment.is_comment => self.stats.is_after_prose = false,
            _ => {
                self.stats.prose_segments += 1;
                self.stats.is_after_prose = true;
            }
        }
        Ok(())
    }

    fn best_candidate(&self) -> Option<Extractor> {
        let candidates = self.detectors.iter().filter_map(|detector| detector.candidate(&self.stats, self.registry));
        candidates
            .min_by_key(|(confidence, _)| *confidence)
            .map(|(confidence, candidate)| Extractor::new(candidate, confidence))
    }
}
