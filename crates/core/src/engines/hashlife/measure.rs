//! A tree's population and bounding box. Their cost depends on the number of distinct nodes, not of cells.

use super::{LeafKind, Store, Tree};
use crate::cells::{BLOCK_LEVEL, Coord, EMPTY, Id, Key, Plane, Rect, block};
use num_bigint::BigUint;
use rustc_hash::{FxHashMap, FxHashSet};

impl<L: LeafKind> Store<L> {
    /// The population of a node, saturating at `u64::MAX`. It is cached.
    pub(super) fn population(&self, id: Id) -> u64 {
        let node = &self.nodes[id];
        let packed = node.flag_and_population.get();
        if packed > 1 || id == EMPTY {
            return u64::from(packed >> 1).saturating_sub(1);
        }
        if let Some(&population) = self.large_populations.borrow().get(&id) {
            return population;
        }
        let of = |child: Id| {
            if node.is_leaf_parent() {
                self.leaves[child].population(&self.counted_states).into()
            } else {
                self.population(child)
            }
        };
        let population = node.children.into_iter().map(of).fold(0, u64::saturating_add);
        if population < (u16::MAX >> 1).into() {
            node.flag_and_population.set(packed | (population as u16 + 1) << 1);
        } else {
            self.large_populations.borrow_mut().insert(id, population);
        }
        population
    }

    /// The population of a node, however large. `known` caches the populations that do not fit in a `u64`.
    pub(super) fn exact_population(&self, node: Id, known: &mut FxHashMap<Id, BigUint>) -> BigUint {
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

impl<L: LeafKind> Tree<L> {
    pub(super) fn bounding_box(&self) -> Option<Rect> {
        let (corner, last) = (self.root_square().corner, (1 << self.level) - 1);
        Some(Rect {
            left: corner.x + self.margin([0, 2], |block| block.left)?,
            top: corner.y + self.margin([0, 1], |block| block.top - Key::FIRST_ROW)?,
            right: corner.x + last - self.margin([1, 3], |block| 31 - block.right)?,
            bottom: corner.y + last - self.margin([2, 3], |block| 31 - (block.bottom - Key::FIRST_ROW))?,
        })
    }

    /// The width of the empty space along one side of the root, or `None` if the tree is empty. `near` names the two
    /// quarters on that side. `within` gives the same margin within block (0, 0), from the bounds of its cells.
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
        let bounds = |&node: &Id| {
            let mut block = [Plane::EMPTY; block::MAX_DEPTH];
            self.store.read_block(node, &mut block[..self.depth]);
            block::occupied(&block[..self.depth]).bounds(Key::default())
        };
        let inner = outermost.iter().filter_map(bounds).map(within).min()?;
        Some(margin + inner)
    }
}
