//! Detecting a line format: what each format reports about a text before any of it is read.

use super::Reader;
use lifeboard_core::Registry;

/// The entry in a build's list for a format that is read a line at a time.
pub struct LineFormat {
    pub(crate) new_detector: fn() -> Box<dyn Detector>,
}

impl LineFormat {
    pub(crate) const fn of<D: Detector + Default + 'static>() -> Self {
        Self { new_detector: || Box::new(D::default()) }
    }
}

/// A line, or one of the pieces that markup cuts it into, with no blanks at its ends.
pub(crate) struct Segment<'a> {
    pub text: &'a str,
    /// The segment's number in the whole text, counted from 0.
    pub number: usize,
    /// Whether another segment came before it on its line.
    pub is_inline: bool,
    pub is_comment: bool,
    /// The registry that tells which words are rules.
    pub registry: &'static Registry,
}

/// What all the detectors together have seen of a text so far.
#[derive(Default)]
pub(crate) struct TextStats {
    pub segments: usize,
    /// The number of segments that are not empty, not comments, and not recognised as a line of any format.
    pub prose_segments: usize,
    /// Whether the last segment that was not empty was prose.
    pub is_after_prose: bool,
    /// The number of segments that look like rows of a picture.
    pub picture_rows: usize,
    /// Whether any segment has looked like RLE's runs or a row of a picture.
    pub has_cells: bool,
}

/// What a detector makes of one segment.
pub(crate) enum Recognition {
    /// The segment is shown to the next detector, and is prose or a comment if none recognises it.
    Unrecognised,
    /// The segment is a sentence with a pattern in it, such as `Try bo$2bo$3o!`.
    InSentence,
    /// The segment looks like a line of the detector's format.
    Recognised,
    /// The segment proves the format, as RLE's header does, so detection stops.
    Certain(Candidate),
}

/// How strong the evidence for a format is. The variants run from the strongest to the weakest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Confidence {
    /// A line names the format, such as `#Life 1.06`.
    Named,
    /// There are cells that could be in no other format.
    Unambiguous,
    /// There are lines that look like the format's cells.
    Likely,
    /// The pattern is within a sentence.
    InSentence,
    /// An apgcode is within a sentence, where it may only be the name of another pattern in the text.
    CodeInSentence,
    /// The text has the format's comments and no cells.
    CommentsOnly,
}

/// A format's offer to read a text.
pub(crate) struct Candidate {
    pub reader: Box<dyn Reader>,
    /// The number of the pattern's first segment.
    pub start: usize,
}

impl Candidate {
    pub(crate) fn new(reader: impl Reader + 'static, start: usize) -> Self {
        Self { reader: Box::new(reader), start }
    }
}

/// Recognises one format's lines. It should also recognise malformed ones, so that the reader can report their errors.
pub(crate) trait Detector {
    /// Looks at the next segment of the text.
    fn inspect(&mut self, segment: &Segment, stats: &mut TextStats) -> Recognition;

    /// Returns the format's offer to read the text, or `None` if it has seen no pattern. This is called at the end of
    /// the search, unless a detector has been certain.
    fn candidate(&self, _tally: &TextStats, _: &'static Registry) -> Option<(Confidence, Candidate)> {
        None
    }
}
