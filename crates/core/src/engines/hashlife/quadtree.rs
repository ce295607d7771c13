//! Converting a [`Tree`] to and from a [`Quadtree`].

use super::{LeafKind, Tree};
use crate::cells::{EMPTY, Id, LEAF_LEVEL, Leaf, Quadtree, block};
use rustc_hash::FxHashMap;

impl<L: LeafKind> Tree<L> {
    pub fn quadtree(&self) -> Quadtree {
        let mut quadtree = Quadtree::new(self.depth);
        self.export(self.root, self.level, &mut quadtree, &mut FxHashMap::default());
        quadtree
    }

    /// Adds a square and its descendants to `quadtree`, and returns its id there. `numbers` maps what has already been
    /// added, keyed by the id in this tree and by whether it is a 16x16 leaf.
    fn export(&self, id: Id, level: u32, quadtree: &mut Quadtree, numbers: &mut FxHashMap<(Id, bool), Id>) -> Id {
        if id == EMPTY {
            return EMPTY;
        }
        if let Some(&number) = numbers.get(&(id, level == LEAF_LEVEL)) {
            return number;
        }
        let number = if level == LEAF_LEVEL {
            let mut planes = [Leaf::default(); block::MAX_DEPTH];
            L::read(&self.store, id, &mut planes[..self.depth]);
            quadtree.add_leaf(planes)
        } else {
            let children = self.store.children(id).map(|child| self.export(child, level - 1, quadtree, numbers));
            quadtree.add_node(level, children)
        };
        numbers.insert((id, level == LEAF_LEVEL), number);
        number
    }

    /// Replaces the pattern, and keeps the cached results. Returns false and leaves the pattern as it was if the tree
    /// would take over `most_bytes`.
    pub fn load_quadtree(&mut self, quadtree: &Quadtree, most_bytes: usize) -> bool {
        let mut leaves = vec![EMPTY];
        for leaf in quadtree.leaves() {
            leaves.push(L::write(&mut self.store, leaf));
            if self.bytes() + quadtree.nodes.len() * super::ENTRY_BYTES > most_bytes {
                return false;
            }
        }
        let mut nodes = vec![EMPTY];
        let mut level = self.level;
        for &(own_level, children) in &quadtree.nodes {
            level = own_level.into();
            let ids = if level == LEAF_LEVEL + 1 { &leaves } else { &nodes };
            let node = self.store.node(level, children.map(|child| ids[child as usize]));
            nodes.push(node);
        }
        (self.root, self.level) = self.store.trim(nodes[quadtree.nodes.len()], level);
        true
    }
}
