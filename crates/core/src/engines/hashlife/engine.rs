//! The [`Engine`] and [`Jumper`] traits for a [`Tree`].

use super::{ENTRY_BYTES, LeafKind, Tree};
use crate::cells::{BLOCK_LEVEL, Cell, Cells, Key, LEAF_LEVEL, Plane, Quadtree, Rect, block};
use crate::engines::{Engine, Headroom, Jumper, Progress};
use crate::error::Result;
use num_bigint::BigUint;

/// The most bytes, roughly, that one unit of work adds to a tree.
const BYTES_PER_WORK: usize = 2;

impl<L: LeafKind> Engine for Tree<L> {
    fn for_each_block(&self, rect: &Rect, visit: &mut dyn FnMut(Key, &[Plane])) {
        let mut block = [Plane::EMPTY; block::MAX_DEPTH];
        let block = &mut block[..self.depth];
        self.squares(BLOCK_LEVEL, rect, &mut |square| {
            let key = square.corner.split().0;
            self.store.read_block(square.node, block);
            block::visit_masked(block, Plane::covering(key, rect), |block| visit(key, block));
            true
        });
    }

    fn count_blocks(&self, rect: &Rect, most: usize) -> Option<usize> {
        let mut count = 0;
        let within = self.squares(BLOCK_LEVEL, rect, &mut |_| {
            count += 1;
            count <= most
        });
        within.then_some(count)
    }

    fn can_edit(&mut self, keys: &[Key], memory: usize) -> bool {
        if self.bytes() > memory + memory / 8 {
            self.jump.abandon();
            self.collect(memory / 2);
        }
        self.bytes() <= memory + memory / 8 && keys.len() <= memory / 12 / ENTRY_BYTES / self.block_cost()
    }

    fn edit(&mut self, key: Key, change: &mut dyn FnMut(&mut [Plane])) {
        self.rewrite(key, change);
    }

    /// Allows a quarter more than `memory`, so that any snapshot of a tree can be loaded again. An edit may start an
    /// eighth past the limit, and then adds to the tree.
    fn load(&mut self, cells: &Cells, memory: usize) -> bool {
        let most_bytes = memory.saturating_add(memory / 4);
        match cells {
            Cells::Blocks(bitmap) => self.load_blocks(bitmap, most_bytes),
            Cells::Tree(quadtree) => self.load_quadtree(quadtree, most_bytes),
        }
    }

    fn snapshot(&self) -> Cells {
        Cells::Tree(self.quadtree())
    }

    fn population(&self) -> BigUint {
        self.store.exact_population(self.root, &mut Default::default())
    }

    fn bounds(&self) -> Option<Rect> {
        self.bounding_box()
    }

    /// Reports a population of at least 1, so that a square whose cells are all uncounted marks is still drawn.
    fn for_each_square(&self, level: u32, rect: &Rect, visit: &mut dyn FnMut(Cell, u64)) {
        self.squares(level, rect, &mut |square| {
            visit(square.corner, self.store.population(square.node).max(1));
            true
        });
    }
}

impl<L: LeafKind> Jumper for Tree<L> {
    fn jump(&mut self, exponent: u32, work: u64, memory: usize) -> Result<Progress> {
        self.jump_with_limit(exponent, work.min((memory.saturating_sub(self.bytes()) / BYTES_PER_WORK) as u64))
    }

    fn free_memory(&mut self, memory: usize) -> Headroom {
        let spare = memory / 8;
        if self.bytes() < memory - spare / 4 {
            return Headroom::Enough;
        }
        self.collect(memory / 4 * 3);
        if self.bytes() <= memory - spare {
            return Headroom::Enough;
        }
        self.jump.abandon();
        self.collect(0);
        if self.bytes() <= memory - spare { Headroom::JumpAbandoned } else { Headroom::Exhausted }
    }

    fn reload(&mut self, cells: &Quadtree, memory: usize) -> bool {
        let entries = cells.leaves().len() * self.block_cost() + cells.nodes.len();
        self.bytes().saturating_add(entries.saturating_mul(ENTRY_BYTES)) <= memory
            && self.load_quadtree(cells, usize::MAX)
    }

    fn block_cost(&self) -> usize {
        1 << (2 * (LEAF_LEVEL - L::LEVEL))
    }

    /// Copies the pattern without the cached results.
    fn duplicate(&self) -> Box<dyn Jumper> {
        let mut tree = Self::new(&self.rule);
        tree.load_quadtree(&self.quadtree(), usize::MAX);
        Box::new(tree)
    }
}
