use super::engine::{Engine, most_tiles};
use super::{About, Choice, Universe};
use crate::cells::{Bitmap, Rect};
use crate::error::Result;
use crate::hashlife::{Outline, Tree};
use crate::rule::Rule;
use num_bigint::BigUint;

/// Cells apart from any engine.
pub enum Cells {
    Blocks(Bitmap),
    /// Only under a two-state rule.
    Tree(Outline),
}

/// A universe at one moment.
pub struct Snapshot {
    pub rule: Rule,
    pub generation: BigUint,
    pub cells: Cells,
}

impl Snapshot {
    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + match &self.cells {
                Cells::Blocks(bitmap) => bitmap.bytes(),
                Cells::Tree(outline) => outline.bytes(),
            }
    }
}

impl Universe {
    pub(crate) fn snapshot(&self) -> Snapshot {
        let cells = match &self.engine {
            Engine::Tree(tree) => Cells::Tree(tree.outline()),
            Engine::Tiles(tiles) => Cells::Blocks(tiles.to_bitmap()),
        };
        Snapshot { rule: self.rule.clone(), generation: self.generation.clone(), cells }
    }

    /// Starts again at generation 0, as a pattern with no name.
    pub(crate) fn start_from(&mut self, rule: Rule, cells: Bitmap) -> Result<()> {
        self.restore(&Snapshot { rule, generation: BigUint::ZERO, cells: Cells::Blocks(cells) })?;
        self.about = About::default();
        Ok(())
    }

    pub(crate) fn clear(&mut self, rule: Rule) -> Result<()> {
        let cells = Bitmap::new(rule.depth());
        self.start_from(rule, cells)
    }

    /// Takes on a snapshot's rule, generation and cells, or fails and stays as it was.
    pub(crate) fn restore(&mut self, snapshot: &Snapshot) -> Result<()> {
        let Snapshot { rule, generation, cells } = snapshot;
        let (odd, memory) = (generation.bit(0), self.memory_limit);
        match (cells, &mut self.engine) {
            (Cells::Blocks(bitmap), _) => self.engine = Engine::holding(rule, bitmap, odd, memory)?,
            (Cells::Tree(outline), _) if outline.tree_bytes() > memory + memory / 8 => return Err(self.out_of_memory()),
            (Cells::Tree(outline), Engine::Tree(tree))
                if *rule == self.rule && tree.bytes() + outline.tree_bytes() <= memory =>
            {
                tree.load(outline);
            }
            (Cells::Tree(outline), _) => {
                let mut tree = Tree::new(rule);
                tree.load(outline);
                let mut engine = Engine::Tree(tree);
                if !rule.suits_hashlife() {
                    let unfolded = engine.copy(&Rect::WORLD, 1, most_tiles(rule, memory));
                    engine = Engine::tiles(rule, &unfolded.ok_or(self.out_of_memory())?, odd);
                }
                self.engine = engine;
            }
        }
        (self.rule, self.generation, self.choice) = (rule.clone(), generation.clone(), Choice::default());
        Ok(())
    }
}
