//! Giving a reader the lines of its pattern, and dealing with the words above, among and below them.

use super::markup::{FENCE, for_each_part, is_comment};
use super::prose::{check_neighbour, declared_rule, heed_words, looks_live};
use crate::lines::trim;
use crate::read::{Claim, Line, Reader};
use crate::{Draft, Fault};

pub struct Passage {
    reader: Box<dyn Reader>,
    /// How many parts are still to come before the pattern.
    above: usize,
    /// The line of the first cells.
    start: Option<usize>,
    is_after_cells: bool,
    /// Words are passed over. If the pattern then goes on, they were a faulty line of it: this one.
    ending: Option<(usize, Fault)>,
    /// Whether the text has named its format, by a header or a first line.
    is_named: bool,
    /// The first line that looks like live cells.
    lively: Option<usize>,
}

impl Passage {
    pub fn new(Claim { reader, start }: Claim, is_named: bool) -> Self {
        Self { reader, above: start, start: None, is_after_cells: false, ending: None, is_named, lively: None }
    }

    pub fn is_named(&self) -> bool {
        self.is_named
    }

    pub fn start(&self) -> Option<usize> {
        self.start
    }

    /// Whether a very long line may now be given in pieces.
    pub fn takes_pieces(&self) -> bool {
        self.reader.takes_pieces()
    }

    pub fn line(&mut self, line: &str, draft: &mut Draft) -> Result<(), Fault> {
        for_each_part(line, &mut |part, _| {
            let is_above = self.above > 0;
            if is_above {
                self.above -= 1;
                self.part_above(trim(part), draft)?;
            } else {
                self.part(part, draft)?;
            }
            // Where a format is named, its own cells and a banner above them are what they seem.
            let is_accounted_for = self.is_named && (self.is_after_cells || is_above && is_comment(trim(part)));
            if self.lively.is_none() && draft.is_empty() && !is_accounted_for && looks_live(trim(part)) {
                self.lively = Some(draft.line);
            }
            Ok(())
        })
    }

    pub fn finish(&mut self, draft: &mut Draft) -> Result<(), Fault> {
        self.reader.finish(draft)?;
        let Some(line) = self.lively.filter(|_| draft.is_empty()) else { return Ok(()) };
        draft.line = line;
        Err("this looks like live cells, but it is no part of the pattern, which is empty".into())
    }

    fn part_above(&mut self, line: &str, draft: &mut Draft) -> Result<(), Fault> {
        if let Some(rule) = declared_rule(draft.registry(), line) {
            draft.suggest_rule(rule);
            return Ok(());
        }
        if !is_comment(line) {
            heed_words(line, draft);
        }
        // Only the line next to the pattern can be a faulty line of it.
        let fault = match self.reader.line_above(line, draft)? {
            Line::Foreign(fault) => fault.or_else(|| self.check_neighbour(line).err()),
            _ => None,
        };
        self.ending = fault.map(|fault| (draft.line, fault));
        Ok(())
    }

    fn part(&mut self, mut part: &str, draft: &mut Draft) -> Result<(), Fault> {
        let is_after_cells = std::mem::take(&mut self.is_after_cells);
        loop {
            let line = trim(part);
            if let Some(rule) =
                self.reader.takes_rule(line, draft).then(|| declared_rule(draft.registry(), line)).flatten()
            {
                return self.declare(rule, line, draft);
            }
            let read = if line == FENCE { Ok(self.reader.gap()) } else { self.read(part, draft) };
            match read {
                Ok(Line::Aside) => {}
                Ok(Line::Before(rest)) => {
                    part = rest;
                    continue;
                }
                Ok(Line::Foreign(fault)) => {
                    if self.start.is_some() && self.ending.is_none() {
                        self.ending = Some((draft.line, fault.unwrap_or_else(Fault::interruption)));
                    }
                    return if is_after_cells { self.check_neighbour(line) } else { Ok(()) };
                }
                Ok(Line::Cells) | Err(_) => {
                    if let Some((line, fault)) = self.ending.take() {
                        draft.line = line;
                        return Err(fault);
                    }
                    self.start.get_or_insert(draft.line);
                    self.is_after_cells = true;
                }
            }
            return read.map(drop);
        }
    }

    /// The first cells may stand within a sentence.
    fn read<'a>(&mut self, part: &'a str, draft: &mut Draft) -> Result<Line<'a>, Fault> {
        let Some(within) = self.start.is_none().then(|| self.reader.locate(trim(part))).flatten() else {
            return self.reader.line(part, draft);
        };
        within.words.iter().for_each(|words| heed_words(words, draft));
        self.reader.line(within.own, draft)
    }

    /// Past the pattern's end mark, a rule may be that of the next one.
    fn declare(&self, rule: &str, line: &str, draft: &mut Draft) -> Result<(), Fault> {
        if self.reader.is_closed() {
            draft.doubt_rule(rule);
        } else if is_comment(line) && self.start.is_none() {
            draft.suggest_rule(rule);
        } else {
            draft.set_rule(rule)?;
        }
        Ok(())
    }

    fn check_neighbour(&self, line: &str) -> Result<(), Fault> {
        self.reader.live_symbol().map_or(Ok(()), |live| check_neighbour(line, live))
    }
}
