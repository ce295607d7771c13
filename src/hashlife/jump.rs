//! Advancing by a power of two.

use super::{BLOCK_LEVEL, EMPTY, Id, Leaf, Quarters, Store, Tree};
use crate::cells::Rect;
use crate::error::{Error, Result};
use crate::kernel::{Compiled, Kernel, Life};

/// The work in computing one node's result, apart from the results that it asks for.
const NODE_WORK: u64 = 160;
const LEAF_WORK: u64 = 30;

/// What came of a call to [`Tree::jump`].
pub struct Progress {
    pub finished: bool,
    pub work: u64,
}

struct Jump<'a, K> {
    store: &'a mut Store,
    pinned: &'a mut Vec<Id>,
    kernel: &'a mut K,
    kernel_work: u64,
    exponent: u32,
    work: u64,
    allowance: u64,
}

impl<K: Kernel> Jump<'_, K> {
    /// A node goes as far ahead as was asked or as its size allows.
    #[inline(always)]
    fn exponent_at(&self, level: u32) -> u32 {
        self.exponent.min(level - 2)
    }

    /// The middle half of `node`, later. `None` if the work ran out first.
    #[inline(always)]
    fn result(&mut self, node: Id, level: u32) -> Option<Id> {
        let known = &self.store.nodes[node];
        if u32::from(known.tag) == self.exponent_at(level) + 1 || node == EMPTY {
            Some(known.result)
        } else if level == BLOCK_LEVEL {
            Some(self.compute_block(node))
        } else {
            self.compute(node, level)
        }
    }

    #[inline(always)]
    fn remember(&mut self, node: Id, level: u32, result: Id) -> Id {
        let tag = self.exponent_at(level) as u16 + 1;
        let node = &mut self.store.nodes[node];
        (node.result, node.tag) = (result, tag);
        result
    }

    #[inline(never)]
    fn compute_block(&mut self, node: Id) -> Id {
        let generations = 1 << self.exponent_at(BLOCK_LEVEL);
        let result = self.middle_leaf(self.store.children(node), generations);
        self.work += LEAF_WORK + self.kernel_work * u64::from(generations);
        self.remember(node, BLOCK_LEVEL, result)
    }

    #[inline(always)]
    fn middle_leaf(&mut self, [nw, ne, sw, se]: Quarters, generations: u32) -> Id {
        let leaves = &self.store.leaves;
        let middle = Leaf::middle([&leaves[nw], &leaves[ne], &leaves[sw], &leaves[se]], self.kernel, generations);
        self.store.leaf(middle)
    }

    /// The middle half, as it is now, of a square at `level` with these quarters.
    #[inline(never)]
    fn middle(&mut self, quarters: Quarters, level: u32) -> Id {
        if level == BLOCK_LEVEL { self.middle_leaf(quarters, 0) } else { self.store.middle(quarters, level) }
    }

    /// The sixteen grandchildren make nine overlapping squares. Their middles make four, and the
    /// middles of those make the result. Time passes in the second round, and in the first too if
    /// the node is to go as far as it can.
    ///
    /// ```text
    /// a b c d
    /// e f g h     0 1 2
    /// i j k l     3 4 5     nw ne
    /// m n o p     6 7 8     sw se     result
    /// ```
    #[inline(never)]
    fn compute(&mut self, node: Id, level: u32) -> Option<Id> {
        if self.work >= self.allowance {
            return None;
        }
        let below = level - 1;
        let [nw, ne, sw, se] = self.store.children(node);
        let ([a, b, e, f], [c, d, g, h]) = (self.store.children(nw), self.store.children(ne));
        let ([i, j, m, n], [k, l, o, p]) = (self.store.children(sw), self.store.children(se));

        let mut nine = [EMPTY; 9];
        let mut squares = [EMPTY; 9];
        if self.exponent >= level - 2 {
            let [north, west, centre, east, south] = self
                .store
                .nodes_together(below, [[b, c, f, g], [e, f, i, j], [f, g, j, k], [g, h, k, l], [j, k, n, o]]);
            squares = [nw, north, ne, west, centre, east, sw, south, se];
            for (middle, &square) in nine.iter_mut().zip(&squares) {
                let Some(result) = self.result(square, below) else { return self.unwind(&squares, &[]) };
                *middle = result;
            }
        } else {
            let rows = [[a, b, c, d], [e, f, g, h], [i, j, k, l], [m, n, o, p]];
            for (place, middle) in nine.iter_mut().enumerate() {
                let (x, y) = (place % 3, place / 3);
                *middle = self.middle([rows[y][x], rows[y][x + 1], rows[y + 1][x], rows[y + 1][x + 1]], below);
            }
        }

        let corner = |first: usize| [nine[first], nine[first + 1], nine[first + 3], nine[first + 4]];
        let four = self.store.nodes_together(below, [corner(0), corner(1), corner(3), corner(4)]);
        let mut quarters = [EMPTY; 4];
        for (quarter, &square) in quarters.iter_mut().zip(&four) {
            let Some(result) = self.result(square, below) else { return self.unwind(&squares, &four) };
            *quarter = result;
        }
        let result = self.store.node(below, quarters);
        self.work += NODE_WORK;
        Some(self.remember(node, level, result))
    }

    #[cold]
    fn unwind(&mut self, first_round: &[Id], second_round: &[Id]) -> Option<Id> {
        self.pinned.extend(first_round.iter().chain(second_round));
        None
    }
}

impl Tree {
    /// Works towards the generation 2^`exponent` ahead, until it is there or has done `allowance` work.
    pub fn jump(&mut self, exponent: u32, allowance: u64) -> Result<Progress> {
        // With the pattern in the middle quarter of the side, it cannot leave the middle half in time.
        let (mut root, mut level) = (self.root, self.level);
        for _ in 0..2.max((exponent + 3).saturating_sub(level)) {
            root = self.store.surround(root, level);
            level += 1;
        }
        self.pinned.clear();
        let compiled = self.kernel.get_or_insert_with(|| Compiled::new(&self.rule.table(false)));
        let (store, pinned, kernel_work) = (&mut self.store, &mut self.pinned, compiled.work() * 3 / 4);
        macro_rules! run {
            ($kernel:expr) => {{
                let mut jump = Jump { store, pinned, kernel: $kernel, kernel_work, exponent, work: 0, allowance };
                (jump.result(root, level), jump.work + NODE_WORK)
            }};
        }
        let (result, work) = match compiled {
            Compiled::Life => run!(&mut Life),
            Compiled::Diagram(diagram) => run!(diagram),
        };
        if let Some(result) = result {
            let (root, level) = self.store.trim(result, level - 1);
            if level > Rect::WORLD_LEVEL {
                return Err(Error::Coordinates);
            }
            (self.root, self.level) = (root, level);
        }
        Ok(Progress { finished: result.is_some(), work })
    }
}
