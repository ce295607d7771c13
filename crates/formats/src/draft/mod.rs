//! A pattern while it is being read. The limits that hold for every format are checked here.

mod comments;
mod rule;

use super::Fault;
use super::limits::{MOST_GENERATION_DIGITS, most_blocks};
use super::lines::{Cursor, trim};
use crate::unpack::RuleFile;
use lifeboard_core::Registry;
use lifeboard_core::cells::{Bitmap, Cell, Cells, Coord, Quadtree, Rect, Run};
use lifeboard_core::error::Error;
use lifeboard_core::loading::{GivenRule, LoadOptions, Pattern};
use lifeboard_core::rule::Rule;
use lifeboard_core::universe::{About, Snapshot};
use num_bigint::BigUint;
use rule::RuleSource;
use std::rc::Rc;

/// A long run is filled this many cells at a time, so that it stops soon after it passes the limit.
const STRETCH: Coord = 1 << 13;

pub struct Draft {
    /// The line that a fault is reported on.
    pub line: usize,
    /// Whether the text stops in that line, with no line break.
    pub is_line_unended: bool,
    pub about: About,
    /// Whether a `Name:` and an `Author:` have come, even with nothing after them.
    labelled: [bool; 2],
    pub quadtree: Option<Quadtree>,
    pub cells: Bitmap,
    pub anchor: Option<Rect>,
    /// What the reader has to tell of a pattern that opens all the same.
    pub notice: Option<&'static str>,
    rule: Rule,
    /// A rule from outside the file, and whether it overrides the file's own.
    imposed: Option<(Rule, bool)>,
    rule_source: RuleSource,
    /// Why the rule that was last suggested, or only mentioned, cannot be used.
    bad_suggestion: Option<Error>,
    board: Rect,
    keeps_marks: bool,
    /// Whether a state has come that is more than a mark.
    has_boundary: std::cell::Cell<bool>,
    rule_files: Rc<[RuleFile]>,
    clipped: bool,
    memory_limit: usize,
    /// Follows from the rule and the memory limit.
    most_blocks: usize,
    /// How many rows of blocks have been filled, which bounds the time that reading can take.
    filled: u64,
    generation: BigUint,
}

impl Draft {
    /// An empty draft under Conway's rule or the one that the options give.
    pub fn new(registry: &'static Registry, options: &LoadOptions, rule_files: Rc<[RuleFile]>) -> Self {
        let mut draft = Self {
            line: 0,
            is_line_unended: false,
            labelled: [false; 2],
            imposed: None,
            about: About::default(),
            quadtree: None,
            anchor: None,
            cells: Bitmap::new(1),
            rule: Rule::life(registry),
            notice: None,
            rule_source: RuleSource::Nowhere,
            bad_suggestion: None,
            board: Rect::WORLD,
            keeps_marks: options.keeps_marks,
            has_boundary: Default::default(),
            rule_files,
            clipped: false,
            memory_limit: options.memory_limit,
            most_blocks: most_blocks(&Rule::life(registry), options.memory_limit),
            filled: 0,
            generation: BigUint::ZERO,
        };
        if let Some(GivenRule { rule, overrides }) = &options.given_rule {
            draft.impose(rule.clone(), *overrides);
        }
        draft
    }

    pub fn registry(&self) -> &'static Registry {
        self.rule.registry()
    }

    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    pub fn reach(&mut self, cursor: &Cursor) {
        self.line = cursor.line;
        self.is_line_unended = cursor.within_line;
    }

    fn reckon_limit(&mut self) {
        self.most_blocks = most_blocks(&self.rule, self.memory_limit);
    }

    /// Fails if the pattern may not have this many blocks.
    #[inline]
    pub fn allow(&self, blocks: usize) -> Result<(), Fault> {
        if blocks > self.most_blocks { Err(self.too_many_blocks()) } else { Ok(()) }
    }

    /// Fails if the blocks are past the limit. On the way there, room for all of them is taken at once,
    /// since a vector that grows leaves behind nearly as much again in a wasm memory.
    #[inline]
    fn check_blocks(&mut self) -> Result<(), Fault> {
        let count = self.cells.block_count();
        if count > self.most_blocks / 4 {
            self.allow(count)?;
            self.cells.reserve(self.most_blocks - count + STRETCH as usize / 32 + 1);
        }
        Ok(())
    }

    #[cold]
    fn too_many_blocks(&self) -> Fault {
        let (megabytes, most) = (self.memory_limit >> 20, self.most_blocks);
        format!("the pattern is too large for the memory limit of {megabytes} MB: it fills over {most} blocks of 32x32 cells")
            .into()
    }

    /// Whether no cell has been given, on the board or off it.
    pub fn is_empty(&self) -> bool {
        self.cells.block_count() == 0 && self.quadtree.is_none() && !self.clipped
    }

    /// Whether the only states in the file are 0 and 1.
    pub fn is_two_state(&self) -> bool {
        self.rule.states() == 2
    }

    /// Puts the middle of the pattern at the origin.
    pub fn centre(&mut self) {
        if let Some(centre) = self.cells.bounds().map(|bounds| bounds.centre()) {
            self.cells = self.cells.moved(Cell::new(-centre.x, -centre.y));
            self.anchor = self.anchor.map(|anchor| anchor.moved(-centre.x, -centre.y));
        }
    }

    pub fn set_generation(&mut self, text: &str) -> Result<(), Fault> {
        let digits = Some(trim(text).replace(',', "")).filter(|digits| digits.len() <= MOST_GENERATION_DIGITS);
        let generation = digits.and_then(|digits| digits.parse().ok());
        self.generation = generation
            .ok_or(format!("the generation must be a whole number of up to {MOST_GENERATION_DIGITS} digits"))?;
        Ok(())
    }

    /// How many states the file may use.
    pub fn states(&self) -> u32 {
        self.rule.states().into()
    }

    /// A state, if the rule has it.
    #[inline]
    pub fn state(&self, state: u32) -> Result<u8, Fault> {
        let states = self.states();
        if state >= states {
            return Err(Error::State { state, highest: (states - 1) as u8 }.into());
        }
        if state > 1 && self.rule.interferes(state as u8) {
            self.has_boundary.set(true);
        }
        Ok(state as u8)
    }

    /// Puts `length` cells from `start` rightwards into a state, as the file numbers it.
    pub fn fill(&mut self, start: Cell, length: u64, state: u32) -> Result<(), Fault> {
        let state = self.state(state)?;
        if state == 0 {
            return Ok(());
        }
        let mut row = Rect::sized(start, Coord::from(length), 1);
        if !self.board.encloses(&row) {
            if !Rect::WORLD.encloses(&row) {
                return Err(Error::Coordinates.into());
            }
            self.clipped = true;
            let Some(part) = self.board.intersection(&row) else { return Ok(()) };
            row = part;
        }
        let blocks = row.width() as u64 / 32;
        self.filled += blocks;
        self.allow(blocks.max(self.filled / 32).try_into().unwrap_or(usize::MAX))?;
        while row.left <= row.right {
            self.cells.fill(Run { start: row.origin(), length: row.width().min(STRETCH), state });
            self.check_blocks()?;
            row.left += STRETCH;
        }
        Ok(())
    }

    /// Makes live the cells from `start` rightwards that are set in `bits`, lowest first.
    #[inline(never)]
    pub fn fill_word(&mut self, start: Cell, bits: u32) -> Result<(), Fault> {
        if bits == 0 {
            return Ok(());
        }
        let Rect { left, top, right, bottom } = &self.board;
        let (first, last) = (start.x + Coord::from(bits.trailing_zeros()), start.x + Coord::from(bits.ilog2()));
        let is_inside = *left <= first && last <= *right && *top <= start.y && start.y <= *bottom;
        if is_inside {
            self.cells.add_row(start, 0, bits);
            return self.check_blocks();
        }
        (0..32).filter(|x| bits >> x & 1 == 1).try_for_each(|x| self.fill(start.moved(x, 0), 1, 1))
    }

    #[inline(never)]
    pub fn finish(mut self) -> Result<Pattern, Error> {
        self.bad_suggestion.take().map_or(Ok(()), Err)?;
        let imposed = self.imposed.take().map(|(imposed, _)| imposed);
        // The file placed its cells for another board.
        if imposed.as_ref().is_some_and(|rule| ![self.board, Rect::WORLD].contains(&rule.topology.rect())) {
            self.centre();
        }
        let is_plain = !self.keeps_marks && !self.has_boundary.get();
        let rule =
            imposed.unwrap_or_else(|| if is_plain { self.rule.clone().without_history() } else { self.rule.clone() });
        let mut cells = self.quadtree.map_or(Cells::Blocks(self.cells), Cells::Tree);
        if self.rule.has_marks() && self.rule.unbounded() != rule.unbounded() {
            cells = cells.translated(rule.depth(), &self.rule.translation(&rule));
        }
        let notice = match (self.rule.has_marks() && !rule.has_marks(), self.clipped) {
            (true, true) => Some("The marks, and the cells beyond the edge of the board, were left out."),
            (true, false) => Some("This pattern has marks, which were left out."),
            (false, true) => Some("The cells beyond the edge of the board were left out."),
            (false, false) => self.notice,
        };
        Ok(Pattern {
            is_rule_alone: false,
            anchor: self.anchor,
            snapshot: Snapshot { rule, generation: self.generation, cells },
            about: self.about,
            notice,
        })
    }
}

/// A position given in a file.
pub fn position((x, y): (Coord, Coord)) -> Result<Cell, Fault> {
    Some(Cell::new(x, y)).filter(|&cell| Rect::WORLD.contains(cell)).ok_or(Error::Coordinates.into())
}
