//! Saving a universe's state, and replacing it with a snapshot, a pattern or another rule.

use super::active_engine::ActiveEngine;
use super::{About, Chooser, Universe};
use crate::cells::{Bitmap, Cells, Rect};
use crate::engines::JumperKind;
use crate::error::Result;
use crate::loading::{Loading, Pattern, Source};
use crate::rule::Rule;
use num_bigint::BigUint;

/// A universe's rule, generation and cells at one moment.
pub struct Snapshot {
    pub rule: Rule,
    pub generation: BigUint,
    pub cells: Cells,
}

impl Snapshot {
    /// The approximate memory that the snapshot takes, in bytes.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.cells.bytes()
    }
}

impl Universe {
    pub fn snapshot(&self) -> Snapshot {
        Snapshot { rule: self.rule.clone(), generation: self.generation.clone(), cells: self.engine.snapshot() }
    }

    /// The cells as a tree if they already are one or have only two states, and otherwise as blocks.
    pub fn cells_as_tree(&self) -> Cells {
        let cells = self.engine.snapshot();
        let is_flat = matches!(&cells, Cells::Blocks(blocks) if blocks.depth() == 1);
        let tree =
            is_flat.then(|| ActiveEngine::jumping(&Rule::life(self.rule.registry()), &cells, usize::MAX)).flatten();
        tree.map_or(cells, |tree| tree.snapshot())
    }

    /// Changes the rule. Cells that are off the new board, or in a state that the new rule lacks, are cleared. A live
    /// cell with a mark that the new rule lacks stays live.
    pub fn change_rule(&mut self, rule: Rule) -> Result<()> {
        let (depth, translation) = (rule.depth(), self.rule.translation(&rule));
        let tree = (self.stepper_blocks().is_none() && JumperKind::of(&rule).is_some()).then(|| self.engine.snapshot());
        let cells = match tree {
            Some(Cells::Tree(quadtree)) => Cells::Tree(quadtree.translated(depth, &translation)),
            _ => Cells::Blocks(self.copy(&rule.topology.rect())?.translated(depth, &translation)),
        };
        self.restore(&Snapshot { rule, generation: self.generation.clone(), cells })
    }

    /// Starts again at generation 0, as a pattern with no name.
    pub fn start_from(&mut self, rule: Rule, cells: Bitmap) -> Result<()> {
        self.restore(&Snapshot { rule, generation: BigUint::ZERO, cells: Cells::Blocks(cells) })?;
        (self.about, self.anchor) = (About::default(), Rect::sized(Default::default(), 1, 1));
        Ok(())
    }

    /// Replaces the cells, rule, generation and comments with those of a pattern that has been read.
    pub fn open(&mut self, pattern: Pattern) -> Result<()> {
        self.restore(&pattern.snapshot)?;
        self.about = pattern.about;
        self.anchor = pattern.anchor.or_else(|| self.bounds()).unwrap_or(self.anchor);
        Ok(())
    }

    /// Starts to read a pattern for this universe, within its memory limit.
    pub fn start_loading(&self, source: Source) -> Box<dyn Loading> {
        self.rule.registry().start_loading(source.with_memory_limit(self.memory_limit))
    }

    pub fn clear(&mut self, rule: Rule) -> Result<()> {
        let cells = Bitmap::new(rule.depth());
        self.start_from(rule, cells)
    }

    /// Replaces the rule, generation and cells with a snapshot's. On an error the universe is unchanged.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<()> {
        let Snapshot { rule, generation, cells } = snapshot;
        let (odd, memory) = (generation.bit(0), self.memory_limit);
        let is_reloaded = match (cells, &mut self.engine) {
            (Cells::Tree(quadtree), ActiveEngine::Jumping(jumper)) => {
                *rule == self.rule && jumper.reload(quadtree, memory)
            }
            _ => false,
        };
        if !is_reloaded {
            self.engine = ActiveEngine::for_cells(rule, cells, odd, memory).ok_or(self.out_of_memory())?;
        }
        (self.rule, self.generation, self.chooser) = (rule.clone(), generation.clone(), Chooser::default());
        Ok(())
    }
}
