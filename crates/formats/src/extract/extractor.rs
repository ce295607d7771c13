//! Giving a reader the lines of its pattern, and handling the prose above, among and below them.

use super::markup::{FENCE, for_each_segment, is_comment};
use super::prose::{check_adjacent_line, declared_rule, find_rule_in_prose, looks_like_live_cells};
use crate::lines::trim;
use crate::read::{Candidate, Confidence, LineKind, Reader};
use crate::{Draft, ParseError};

/// Feeds one format's reader from a text that may have prose and markup in it.
pub(crate) struct Extractor {
    reader: Box<dyn Reader>,
    /// How many segments are still to come before the pattern starts.
    segments_above: usize,
    /// The number of the line with the first cells, once it has been read.
    start: Option<usize>,
    /// Whether the previous segment had cells.
    is_after_cells: bool,
    /// A line that was passed over as prose, by its number, and the error to report for it if more cells follow. They
    /// would show that it was a malformed line of the pattern.
    interruption: Option<(usize, ParseError)>,
    /// Whether the text names its format, by a header or a first line such as `[M2]`.
    is_named: bool,
    /// The number of the first line that looked like live cells while the pattern was still empty. It is reported if
    /// the pattern stays empty.
    first_live_looking_line: Option<usize>,
}

impl Extractor {
    pub(crate) fn new(Candidate { reader, start }: Candidate, confidence: Confidence) -> Self {
        Self {
            reader,
            segments_above: start,
            start: None,
            is_after_cells: false,
            interruption: None,
            is_named: confidence == Confidence::Named,
            first_live_looking_line: None,
        }
    }

    pub(crate) fn is_named(&self) -> bool {
        self.is_named
    }

    /// The number of the line with the first cells, or `None` if there have been none.
    pub(crate) fn start(&self) -> Option<usize> {
        self.start
    }

    /// Whether a very long line may now be given in chunks.
    pub(crate) fn accepts_chunks(&self) -> bool {
        self.reader.accepts_chunks()
    }

    pub(crate) fn line(&mut self, line: &str, draft: &mut Draft) -> Result<(), ParseError> {
        for_each_segment(line, &mut |segment, _| {
            let is_above = self.segments_above > 0;
            if is_above {
                self.segments_above -= 1;
                self.segment_above(trim(segment), draft)?;
            } else {
                self.segment(segment, draft)?;
            }
            // If the pattern turns out to be empty, a line that looks like live cells is reported as an error. When the
            // text names its format, two kinds of line are exempt: one that the reader has read as cells, and a
            // comment above the pattern, such as `#####`.
            let is_exempt = self.is_named && (self.is_after_cells || is_above && is_comment(trim(segment)));
            if self.first_live_looking_line.is_none()
                && draft.is_empty()
                && !is_exempt
                && looks_like_live_cells(trim(segment))
            {
                self.first_live_looking_line = Some(draft.line);
            }
            Ok(())
        })
    }

    pub(crate) fn finish(&mut self, draft: &mut Draft) -> Result<(), ParseError> {
        self.reader.finish(draft)?;
        let Some(line) = self.first_live_looking_line.filter(|_| draft.is_empty()) else { return Ok(()) };
        draft.line = line;
        Err("this looks like live cells, but it is no part of the pattern, which is empty".into())
    }

    fn segment_above(&mut self, line: &str, draft: &mut Draft) -> Result<(), ParseError> {
        if let Some(rule) = declared_rule(draft.registry(), line) {
            draft.suggest_rule(rule);
            return Ok(());
        }
        if !is_comment(line) {
            find_rule_in_prose(line, draft);
        }
        // Only the line just above the pattern can be a malformed line of it, so each line replaces the last one's
        // error.
        let error = match self.reader.line_above(line, draft)? {
            LineKind::Unrecognised(error) => error.or_else(|| self.check_adjacent_line(line).err()),
            _ => None,
        };
        self.interruption = error.map(|error| (draft.line, error));
        Ok(())
    }

    fn segment(&mut self, mut segment: &str, draft: &mut Draft) -> Result<(), ParseError> {
        let is_after_cells = std::mem::take(&mut self.is_after_cells);
        loop {
            let line = trim(segment);
            if let Some(rule) =
                self.reader.allows_rule_line(line, draft).then(|| declared_rule(draft.registry(), line)).flatten()
            {
                return self.apply_declared_rule(rule, line, draft);
            }
            let read = if line == FENCE { Ok(self.reader.code_block_boundary()) } else { self.read(segment, draft) };
            match read {
                Ok(LineKind::Metadata) => {}
                Ok(LineKind::HeaderThen(rest)) => {
                    segment = rest;
                    continue;
                }
                Ok(LineKind::Unrecognised(error)) => {
                    if self.start.is_some() && self.interruption.is_none() {
                        self.interruption = Some((draft.line, error.unwrap_or_else(ParseError::interruption)));
                    }
                    return if is_after_cells { self.check_adjacent_line(line) } else { Ok(()) };
                }
                Ok(LineKind::Cells) | Err(_) => {
                    if let Some((line, error)) = self.interruption.take() {
                        draft.line = line;
                        return Err(error);
                    }
                    self.start.get_or_insert(draft.line);
                    self.is_after_cells = true;
                }
            }
            return read.map(drop);
        }
    }

    /// Gives a segment to the reader. The pattern's first cells may be within a sentence, which is then searched for a
    /// rule.
    fn read<'a>(&mut self, segment: &'a str, draft: &mut Draft) -> Result<LineKind<'a>, ParseError> {
        let Some(located) = self.start.is_none().then(|| self.reader.locate_cells(trim(segment))).flatten() else {
            return self.reader.line(segment, draft);
        };
        located.prose.iter().for_each(|prose| find_rule_in_prose(prose, draft));
        self.reader.line(located.cells, draft)
    }

    /// Applies a rule that has a line of its own. After the pattern's end it is only a mention, since it may belong to
    /// a second pattern.
    fn apply_declared_rule(&self, rule: &str, line: &str, draft: &mut Draft) -> Result<(), ParseError> {
        if self.reader.is_closed() {
            draft.note_mentioned_rule(rule);
        } else if is_comment(line) && self.start.is_none() {
            draft.suggest_rule(rule);
        } else {
            draft.set_rule(rule)?;
        }
        Ok(())
    }

    fn check_adjacent_line(&self, line: &str) -> Result<(), ParseError> {
        self.reader.live_symbol().map_or(Ok(()), |live| check_adjacent_line(line, live))
    }
}
