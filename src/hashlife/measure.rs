//! Population and bounds, at a cost set by the distinct nodes and not by the cells.

use super::{BLOCK_LEVEL, EMPTY, Id, Store, Tree};
use crate::cells::{Coord, Key, Rect};
use num_bigint::BigUint;
use rustc_hash::{FxHashMap, FxHashSet};

impl Store {
    /// Stops at `u64::MAX`.
    pub(super) fn population(&self, id: Id) -> u64 {
        let node = &self.nodes[id];
        if node.population.get() == 0 && id != EMPTY {
            let of = |child: Id| match u32::from(node.level) {
                BLOCK_LEVEL => self.leaves[child].population().into(),
                _ => self.population(child),
            };
            node.population.set(node.children.into_iter().map(of).fold(0, u64::saturating_add));
        }
        node.population.get()
    }

    fn exact_population(&self, node: Id, known: &mut FxHashMap<Id, BigUint>) -> BigUint {
        let population = self.population(node);
        if population < u64::MAX {
            return population.into();
        }
        if !known.contains_key(&node) {
            let sum = self.children(node).into_iter().map(|child| self.exact_population(child, known)).sum();
            known.insert(node, sum);
        }
        known[&node].clone()
    }
}

impl Tree {
    pub fn population(&self) -> BigUint {
        self.store.exact_population(self.root, &mut FxHashMap::default())
    }

    pub fn bounds(&self) -> Option<Rect> {
        let (corner, last) = (self.root_square().corner, (1 << self.level) - 1);
        Some(Rect {
            left: corner.x + self.margin([0, 2], |block| block.left)?,
            top: corner.y + self.margin([0, 1], |block| block.top - Key::FIRST_ROW)?,
            right: corner.x + last - self.margin([1, 3], |block| 31 - block.right)?,
            bottom: corner.y + last - self.margin([2, 3], |block| 31 - (block.bottom - Key::FIRST_ROW))?,
        })
    }

    /// The empty space along one side of the root. `near` are the quarters on that side, and
    /// `within` measures the same for the bounds of a block at the origin.
    fn margin(&self, near: [usize; 2], within: fn(Rect) -> Coord) -> Option<Coord> {
        let mut margin = 0;
        let mut outermost = FxHashSet::from_iter([self.root]);
        for level in (BLOCK_LEVEL..self.level).rev() {
            let pick = |places: [usize; 2]| -> FxHashSet<Id> {
                let children = outermost.iter().flat_map(|&node| places.map(|place| self.store.children(node)[place]));
                children.filter(|&child| child != EMPTY).collect()
            };
            let mut next = pick(near);
            if next.is_empty() {
                next = pick(near.map(|place| 3 - place));
                margin += 1 << level;
            }
            outermost = next;
        }
        let inner =
            outermost.iter().filter_map(|&block| self.store.plane(block).bounds(Key::default())).map(within).min()?;
        Some(margin + inner)
    }
}
