use super::{EMPTY, Id, LEAF_LEVEL, Leaf, Quarters, Tree};
use rustc_hash::FxHashMap;

/// A tree at rest, with no index and no results: what a Macrocell file or a snapshot holds.
/// Leaves and nodes are each numbered from 1, and children come before their parents.
#[derive(Clone, Default)]
pub struct Outline {
    pub leaves: Vec<Leaf>,
    /// Each node's level and children. The last is the root.
    pub nodes: Vec<(u8, Quarters)>,
}

impl Outline {
    pub fn add_leaf(&mut self, leaf: Leaf) -> Id {
        self.leaves.push(leaf);
        self.leaves.len() as Id
    }

    pub fn add_node(&mut self, level: u32, children: Quarters) -> Id {
        self.nodes.push((level as u8, children));
        self.nodes.len() as Id
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.leaves) + size_of_val(&*self.nodes)
    }

    /// The memory that it takes as a tree.
    pub fn tree_bytes(&self) -> usize {
        (self.leaves.len() + self.nodes.len()) * super::ENTRY_BYTES
    }
}

impl Tree {
    pub fn outline(&self) -> Outline {
        let mut outline = Outline::default();
        self.trace(self.root, self.level, &mut outline, &mut FxHashMap::default());
        outline
    }

    fn trace(&self, id: Id, level: u32, outline: &mut Outline, numbers: &mut FxHashMap<(Id, bool), Id>) -> Id {
        if id == EMPTY {
            return EMPTY;
        }
        if let Some(&number) = numbers.get(&(id, level == LEAF_LEVEL)) {
            return number;
        }
        let number = if level == LEAF_LEVEL {
            outline.add_leaf(self.store.leaves[id])
        } else {
            let children = self.store.children(id).map(|child| self.trace(child, level - 1, outline, numbers));
            outline.add_node(level, children)
        };
        numbers.insert((id, level == LEAF_LEVEL), number);
        number
    }

    /// Replaces the pattern. The results known so far stay, and serve wherever they still apply.
    pub fn load(&mut self, outline: &Outline) {
        let leaves: Vec<Id> =
            [EMPTY].into_iter().chain(outline.leaves.iter().map(|&leaf| self.store.leaf(leaf))).collect();
        let mut nodes = vec![EMPTY];
        let mut level = self.level;
        for &(own_level, children) in &outline.nodes {
            level = own_level.into();
            let names = if level == LEAF_LEVEL + 1 { &leaves } else { &nodes };
            let node = self.store.node(level, children.map(|child| names[child as usize]));
            nodes.push(node);
        }
        (self.root, self.level) = self.store.trim(nodes[outline.nodes.len()], level);
    }
}
