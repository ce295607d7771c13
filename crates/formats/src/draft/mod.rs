//! A pattern while it is being read. The limits that hold for every format are checked here.

mod comments;
mod rule;

use super::ParseError;
use super::limits::{MOST_GENERATION_DIGITS, most_blocks};
use super::lines::{Cursor, trim};
use crate::unpack::RuleFile;
use lifeboard_core::Registry;
use lifeboard_core::cells::{Bitmap, Cell, Cells, Coord, Quadtree, Rect, Run};
use lifeboard_core::error::Error;
use lifeboard_core::loading::{GivenRule, LoadOptions, LoadWarning, Pattern};
use lifeboard_core::rule::Rule;
use lifeboard_core::universe::{About, Snapshot};
use num_bigint::BigUint;
use rule::RuleSource;
use std::rc::Rc;

/// A long run is filled this many cells at a time, so that filling stops soon after the limit on blocks is passed.
const CELLS_PER_FILL: Coord = 1 << 13;

pub struct Draft {
    /// The number of the line that is being read, which is the one that an error names.
    pub(crate) line: usize,
    /// Whether no line break follows what is being read, as in the last line of a file that was cut short.
    pub(crate) is_line_unterminated: bool,
    pub(crate) about: About,
    /// Whether a `Name:` and an `Author:` comment have been read, in that order, even with an empty value.
    has_label: [bool; 2],
    /// The cells of a Macrocell file. If this is set, `cells` is not used.
    pub(crate) quadtree: Option<Quadtree>,
    pub(crate) cells: Bitmap,
    /// The rectangle that an RLE header gives.
    pub(crate) header_rect: Option<Rect>,
    /// The rectangle from which LifeViewer counts the coordinates of a script in RLE.
    pub(crate) anchor: Option<Rect>,
    is_own: bool,
    /// The apgcodes in the text, and the one that has been chosen.
    pub(crate) entries: Vec<String>,
    pub(crate) chosen_entry: Option<String>,
    pub(crate) warning: Option<LoadWarning>,
    /// The rule under which the file's states and positions are read.
    rule: Rule,
    /// The rule that the caller gave, and whether it overrides one that the file names.
    given_rule: Option<(Rule, bool)>,
    rule_source: RuleSource,
    /// Why the last suggested or mentioned rule cannot be used. It is reported unless a later rule replaces that one.
    rule_error: Option<Error>,
    /// The rectangle of the board. Cells outside it are left out, and `is_clipped` is then set.
    board: Rect,
    keeps_marks: bool,
    /// Whether a state has been read that changes how the base rule's cells evolve, such as LifeHistory's boundary.
    has_interfering_state: std::cell::Cell<bool>,
    rule_files: Rc<[RuleFile]>,
    is_clipped: bool,
    memory_limit: usize,
    /// The most blocks that the pattern may fill under its rule and the memory limit.
    most_blocks: usize,
    /// How many 32-cell rows long runs have filled. Limiting it bounds the time taken by runs that overlap.
    filled_block_rows: u64,
    generation: BigUint,
}

impl Draft {
    /// Creates an empty draft under the rule that the options give, or else under Conway's.
    pub(crate) fn new(registry: &'static Registry, options: &LoadOptions, rule_files: Rc<[RuleFile]>) -> Self {
        let mut draft = Self {
            line: 0,
            is_line_unterminated: false,
            has_label: [false; 2],
            given_rule: None,
            about: About::default(),
            quadtree: None,
            header_rect: None,
            anchor: None,
            is_own: options.is_own,
            entries: Vec::new(),
            chosen_entry: options.entry.clone(),
            cells: Bitmap::new(1),
            rule: Rule::life(registry),
            warning: None,
            rule_source: RuleSource::Nowhere,
            rule_error: None,
            board: Rect::WORLD,
            keeps_marks: options.keeps_marks,
            has_interfering_state: Default::default(),
            rule_files,
            is_clipped: false,
            memory_limit: options.memory_limit,
            most_blocks: most_blocks(&Rule::life(registry), options.memory_limit),
            filled_block_rows: 0,
            generation: BigUint::ZERO,
        };
        if let Some(GivenRule { rule, overrides }) = &options.given_rule {
            draft.set_given_rule(rule.clone(), *overrides);
        }
        draft
    }

    pub(crate) fn registry(&self) -> &'static Registry {
        self.rule.registry()
    }

    pub(crate) fn rule(&self) -> &Rule {
        &self.rule
    }

    /// Records the line that the cursor has just read as the one that errors are reported on.
    pub(crate) fn set_line(&mut self, cursor: &Cursor) {
        self.line = cursor.line;
        self.is_line_unterminated = cursor.is_within_line;
    }

    fn update_block_limit(&mut self) {
        self.most_blocks = most_blocks(&self.rule, self.memory_limit);
    }

    /// Fails if the pattern may not have this many blocks.
    #[inline]
    pub(crate) fn check_block_count(&self, blocks: usize) -> Result<(), ParseError> {
        if blocks > self.most_blocks { Err(self.too_many_blocks()) } else { Ok(()) }
    }

    /// Fails if the cells fill too many blocks. Past a quarter of the limit it reserves memory for the whole limit,
    /// since a vector that grows by doubling leaves nearly as much again unused in a wasm memory.
    #[inline]
    fn check_blocks(&mut self) -> Result<(), ParseError> {
        let count = self.cells.block_count();
        if count > self.most_blocks / 4 {
            self.check_block_count(count)?;
            self.cells.reserve(self.most_blocks - count + CELLS_PER_FILL as usize / 32 + 1);
        }
        Ok(())
    }

    #[cold]
    fn too_many_blocks(&self) -> ParseError {
        let (megabytes, most) = (self.memory_limit >> 20, self.most_blocks);
        format!("the pattern is too large for the memory limit of {megabytes} MB: it fills over {most} blocks of 32x32 cells")
            .into()
    }

    /// Whether no cell has been added, either on the board or off it.
    pub(crate) fn is_empty(&self) -> bool {
        self.cells.block_count() == 0 && self.quadtree.is_none() && !self.is_clipped
    }

    pub(crate) fn is_two_state(&self) -> bool {
        self.rule.states() == 2
    }

    /// Moves the pattern so that its centre is at the origin.
    pub(crate) fn centre(&mut self) {
        if let Some(centre) = self.cells.bounds().map(|bounds| bounds.centre()) {
            self.cells = self.cells.moved(Cell::new(-centre.x, -centre.y));
            for rect in [&mut self.header_rect, &mut self.anchor].into_iter().flatten() {
                *rect = rect.moved(-centre.x, -centre.y);
            }
        }
    }

    pub(crate) fn set_generation(&mut self, text: &str) -> Result<(), ParseError> {
        let digits = Some(trim(text).replace(',', "")).filter(|digits| digits.len() <= MOST_GENERATION_DIGITS);
        let generation = digits.and_then(|digits| digits.parse().ok());
        self.generation = generation
            .ok_or(format!("the generation must be a whole number of up to {MOST_GENERATION_DIGITS} digits"))?;
        Ok(())
    }

    /// The number of states that the file may use.
    pub(crate) fn states(&self) -> u32 {
        self.rule.states().into()
    }

    /// Checks that the rule has this state, and returns it as a byte.
    #[inline]
    pub(crate) fn state(&self, state: u32) -> Result<u8, ParseError> {
        let states = self.states();
        if state >= states {
            return Err(Error::State { state, highest: (states - 1) as u8 }.into());
        }
        if state > 1 && self.rule.interferes(state as u8) {
            self.has_interfering_state.set(true);
        }
        Ok(state as u8)
    }

    /// Sets `length` cells, from `start` rightwards, to a state. Those that are off the board are left out.
    pub(crate) fn fill(&mut self, start: Cell, length: u64, state: u32) -> Result<(), ParseError> {
        let state = self.state(state)?;
        if state == 0 {
            return Ok(());
        }
        let mut row = Rect::sized(start, Coord::from(length), 1);
        if !self.board.encloses(&row) {
            if !Rect::WORLD.encloses(&row) {
                return Err(Error::Coordinates.into());
            }
            self.is_clipped = true;
            let Some(part) = self.board.intersection(&row) else { return Ok(()) };
            row = part;
        }
        let blocks = row.width() as u64 / 32;
        self.filled_block_rows += blocks;
        self.check_block_count(blocks.max(self.filled_block_rows / 32).try_into().unwrap_or(usize::MAX))?;
        while row.left <= row.right {
            self.cells.fill(Run { start: row.origin(), length: row.width().min(CELLS_PER_FILL), state });
            self.check_blocks()?;
            row.left += CELLS_PER_FILL;
        }
        Ok(())
    }

    /// Sets to state 1 the cell `start.x + n` for each bit `n` that is set in `bits`.
    #[inline(never)]
    pub(crate) fn fill_bits(&mut self, start: Cell, bits: u32) -> Result<(), ParseError> {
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
    pub(crate) fn finish(mut self) -> Result<Pattern, Error> {
        self.rule_error.take().map_or(Ok(()), Err)?;
        let given_rule = self.given_rule.take().map(|(given_rule, _)| given_rule);
        // The file placed its cells for a different board from the given rule's.
        if given_rule.as_ref().is_some_and(|rule| ![self.board, Rect::WORLD].contains(&rule.topology.rect())) {
            self.centre();
        }
        let drops_history = !self.keeps_marks && !self.has_interfering_state.get();
        let rule = given_rule
            .unwrap_or_else(|| if drops_history { self.rule.clone().without_history() } else { self.rule.clone() });
        let mut cells = self.quadtree.map_or(Cells::Blocks(self.cells), Cells::Tree);
        if self.rule.has_marks() && self.rule.unbounded() != rule.unbounded() {
            cells = cells.translated(rule.depth(), &self.rule.translation(&rule));
        }
        let warning = match (self.rule.has_marks() && !rule.has_marks(), self.is_clipped) {
            (true, true) => Some(LoadWarning::MarksAndCellsLeftOut),
            (true, false) => Some(LoadWarning::MarksLeftOut),
            (false, true) => Some(LoadWarning::CellsOffBoard),
            (false, false) => self.warning,
        };
        let language = self.rule.registry().scripts.as_ref();
        let is_earlier_form = language.is_some_and(|language| (language.adopt)(&mut self.about.comments, self.is_own));
        Ok(Pattern {
            rules_alone: Vec::new(),
            entries: self.entries,
            anchor: if is_earlier_form { self.header_rect } else { self.anchor },
            snapshot: Snapshot { rule, generation: self.generation, cells },
            about: self.about,
            warning,
        })
    }
}

/// Converts coordinates from a file to a cell, and fails if they are beyond the limit on coordinates.
pub(crate) fn position((x, y): (Coord, Coord)) -> Result<Cell, ParseError> {
    Some(Cell::new(x, y)).filter(|&cell| Rect::WORLD.contains(cell)).ok_or(Error::Coordinates.into())
}
