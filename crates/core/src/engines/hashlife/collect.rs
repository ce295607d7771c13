//! The garbage collector, which marks the leaves and nodes that are still needed and then compacts them.

use super::{LeafKind, Node, Store, Tree};
use crate::cells::{EMPTY, Id};

/// [`Tree::collect_after_many_jumps`] waits for this many jumps, and for the tree to pass [`LEAST_BYTES_TO_COLLECT`].
const MANY_JUMPS: u32 = 1000;
const LEAST_BYTES_TO_COLLECT: usize = 64 << 20;

/// One bit for each leaf or for each node, set if it is to be kept.
struct MarkBits {
    bits: Vec<u64>,
    /// For each word of `bits`, how many entries are marked in the words before it.
    before: Vec<u32>,
}

impl MarkBits {
    fn new(len: usize) -> Self {
        let mut marks = Self { bits: vec![0; len.div_ceil(64)], before: Vec::new() };
        marks.mark(EMPTY);
        marks
    }

    fn has(&self, id: Id) -> bool {
        self.bits[id as usize / 64] >> (id % 64) & 1 == 1
    }

    /// Marks an entry, and returns true if it was not marked before.
    fn mark(&mut self, id: Id) -> bool {
        let new = !self.has(id);
        self.bits[id as usize / 64] |= 1 << (id % 64);
        new
    }

    fn count(&self) -> usize {
        self.bits.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Fills `before`. Call it after the last mark and before [`MarkBits::new_id`].
    fn finish(&mut self) {
        self.before = self
            .bits
            .iter()
            .scan(0, |total, word| Some(std::mem::replace(total, *total + word.count_ones())))
            .collect();
    }

    /// The id that a marked entry has after compaction, which is the number of marked entries before it.
    fn new_id(&self, id: Id) -> Id {
        self.before[id as usize / 64] + (self.bits[id as usize / 64] & !(u64::MAX << (id % 64))).count_ones()
    }
}

/// The leaves and nodes that can be reached from a set of roots.
struct Reachable {
    leaves: MarkBits,
    nodes: MarkBits,
}

impl Reachable {
    /// Marks everything under the nodes in `stack`. With `through_results` it follows cached results as well as
    /// children.
    fn new<L: LeafKind>(store: &Store<L>, mut stack: Vec<Id>, through_results: bool) -> Self {
        let (mut leaves, mut nodes) = (MarkBits::new(store.leaves.len()), MarkBits::new(store.nodes.len()));
        stack.retain(|&node| nodes.mark(node));
        while let Some(node) = stack.pop() {
            let node = &store.nodes[node];
            let result = if through_results && node.tag != 0 { node.result } else { EMPTY };
            for id in node.children.into_iter().chain([result]) {
                if node.is_leaf_parent() {
                    leaves.mark(id);
                } else if nodes.mark(id) {
                    stack.push(id);
                }
            }
        }
        leaves.finish();
        nodes.finish();
        Self { leaves, nodes }
    }

    fn bytes(&self) -> usize {
        (self.leaves.count() + self.nodes.count()) * super::ENTRY_BYTES
    }

    /// The marks that apply to a node's children and result: those of the leaves, or those of the nodes.
    fn below(&self, node: &Node) -> &MarkBits {
        if node.is_leaf_parent() { &self.leaves } else { &self.nodes }
    }
}

impl<L: LeafKind> Tree<L> {
    /// Frees whatever neither the pattern nor an unfinished jump needs. The results of the surviving nodes are the
    /// likeliest to be asked for again, so they are kept too, unless the total would be over `most_bytes`.
    pub fn collect(&mut self, most_bytes: usize) {
        let mut roots = vec![self.root];
        self.jump.for_each_node(&mut |&mut node| {
            let known = &self.store.nodes[node];
            roots.push(node);
            if known.tag != 0 && !known.is_leaf_parent() {
                roots.push(known.result);
            }
        });
        let mut reachable = Reachable::new(&self.store, roots.clone(), true);
        if reachable.bytes() > most_bytes {
            reachable = Reachable::new(&self.store, roots, false);
        }

        // Entries slide down in order, so children still come before their parents.
        let Store { leaves, nodes, large_populations, .. } = &mut self.store;
        large_populations.take();
        for id in (1..leaves.len() as Id).filter(|&id| reachable.leaves.has(id)) {
            leaves[reachable.leaves.new_id(id)] = leaves[id];
        }
        for id in (1..nodes.len() as Id).filter(|&id| reachable.nodes.has(id)) {
            let mut node = nodes[id].clone();
            let below = reachable.below(&node);
            node.children = node.children.map(|child| below.new_id(child));
            if node.tag != 0 && below.has(node.result) {
                node.result = below.new_id(node.result);
            } else {
                (node.result, node.tag) = (EMPTY, 0);
            }
            nodes[reachable.nodes.new_id(id)] = node;
        }
        leaves.truncate(reachable.leaves.count());
        nodes.truncate(reachable.nodes.count());
        self.root = reachable.nodes.new_id(self.root);
        self.jump.for_each_node(&mut |node| *node = reachable.nodes.new_id(*node));
        self.jump.restart_rounds(&self.store);
        (self.jumps_since_collection, self.bytes_after_collection) = (0, self.bytes());
    }

    /// Counts a finished jump, and collects if there have been many and the tree has grown fourfold. A few long jumps
    /// need all the memory that they can get. Thousands of short ones, as on a board left running, would creep up to
    /// the limit for no gain.
    pub(super) fn collect_after_many_jumps(&mut self) {
        let jumps = self.jumps_since_collection;
        self.jumps_since_collection = jumps.saturating_add(1);
        if jumps > MANY_JUMPS && self.bytes() > LEAST_BYTES_TO_COLLECT.max(4 * self.bytes_after_collection) {
            self.collect(usize::MAX);
        }
    }
}
