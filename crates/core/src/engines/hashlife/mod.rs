//! The quadtree engine: Gosper's HashLife, with large SIMD leaves.
//!
//! **Space.** A square of side 2^k, at *level* k, is four squares of level k-1. Equal squares are stored once and
//! identified by a `u32`, and id 0 is empty space at every level. The recursion stops at leaves, where running a kernel
//! is quicker than any lookup: 16x16 bits with two states, and 4x4 bytes with more.
//!
//! **Time.** Nothing travels faster than a cell a generation, so a square of level k alone decides its middle half for
//! 2^(k-2) generations. Each node caches that *result*, with a *tag* that says how many generations ahead it is. A
//! pattern that repeats itself in space or time is therefore computed once.
//!
//! | Bytes | For |
//! |---|---|
//! | 32 | a leaf's cells |
//! | 24 | a node's four children, result, tag and population |
//! | 7 to 18 | its share of the index that finds it by content |
//!
//! **Memory is the bottleneck.** On a large pattern nearly all the time goes in waiting for hash lookups, not in the
//! kernel. So the recursion takes its nodes in batches, whose cache misses overlap (`batch.rs`), and the hash index
//! keeps nodes that are looked up together close in memory (`interner.rs`).
//!
//! **Interruption.** Each call to jump is given a limit on work. At the limit the jump stops, and the next call resumes
//! it. The root changes only when a jump is complete, and garbage is collected only between calls.

mod batch;
mod bit_leaf;
mod blocks;
mod collect;
mod engine;
mod intern_all;
mod interner;
mod jump;
mod measure;
mod quadtree;
mod shard;

pub use bit_leaf::TWO_STATE_TREE;
pub use interner::{Entry, IndexKey};

use crate::cells::{EMPTY, Id, LOWEST_ROOT, Leaf, Quarters};
use crate::rule::Rule;
use intern_all::LookupBuffers;
use interner::Interner;
use jump::Jump;
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell};

/// The type of a tree's leaves, with the kernel that steps them.
pub trait LeafKind: Entry + Copy + Send + 'static {
    /// A leaf is 2^`LEVEL` cells wide.
    const LEVEL: u32;
    /// The level of the nodes whose children are leaves.
    const LEAF_PARENT_LEVEL: u32 = Self::LEVEL + 1;

    type Kernel: Send;

    fn kernel(rule: &Rule) -> Self::Kernel;

    fn is_empty(&self) -> bool;

    /// How many of the leaf's cells are in a state that counts towards the population.
    fn population(&self, counted_states: &[bool; 256]) -> u32;

    /// The centre of four leaves after `generations`, which is at most half a leaf's width, and the work that it took.
    fn middle(leaves: [&Self; 4], kernel: &mut Self::Kernel, generations: u32) -> (Self, u64);

    /// Copies a square of 16x16 cells out of the store, as one [`Leaf`] for each plane.
    fn read(store: &Store<Self>, square: Id, planes: &mut [Leaf]);

    /// Stores a square of 16x16 cells, given as one [`Leaf`] for each plane, and returns its id.
    fn write(store: &mut Store<Self>, planes: &[Leaf]) -> Id;
}

/// A node goes in the shard of the index that is numbered by its highest child id divided by this.
const IDS_PER_SHARD: Id = 512;

/// The most bytes that one leaf or node takes, with its share of the index. A node takes less, which leaves enough for
/// a third of all nodes to have an entry in `Store::large_populations`.
const ENTRY_BYTES: usize = 54;

#[derive(Clone, Default)]
#[repr(C, align(8))]
struct Node {
    children: Quarters,
    /// The node's middle half at a later generation. It is valid only if `tag` is not 0.
    result: Id,
    /// `result` is 2^(`tag` - 1) generations ahead. The tag is 0 if the node has no result.
    tag: u16,
    /// Bit 0 is set if the children are leaves, whose ids overlap those of nodes. Any other node's level follows from
    /// its children. The other 15 bits are the population plus one, or 0 if it has not been counted or does not fit.
    flag_and_population: Cell<u16>,
}

impl Node {
    #[inline(always)]
    fn is_leaf_parent(&self) -> bool {
        self.flag_and_population.get() & 1 == 1
    }
}

#[inline(always)]
fn index_key_of([a, b, c, d]: Quarters) -> IndexKey {
    let north = a.wrapping_mul(0x9e37_79b1) ^ b.wrapping_mul(0x85eb_ca77);
    let hash = north ^ c.wrapping_mul(0xc2b2_ae3d) ^ d.wrapping_mul(0x27d4_eb2f);
    IndexKey { shard: (a.max(b).max(c.max(d)) / IDS_PER_SHARD) as usize, hash: hash ^ hash >> 15 }
}

/// Compares four words, such as a node's children, with one vector instruction.
#[inline(always)]
pub fn same_words(a: Quarters, b: Quarters) -> bool {
    wide::u32x4::from_array(a) == wide::u32x4::from_array(b)
}

impl Entry for Node {
    const BUCKETS: usize = IDS_PER_SHARD as usize / 4;

    #[inline(always)]
    fn index_key(&self) -> IndexKey {
        index_key_of(self.children)
    }

    #[inline(always)]
    fn same(&self, other: &Self) -> bool {
        same_words(self.children, other.children) & (self.is_leaf_parent() == other.is_leaf_parent())
    }
}

/// A HashLife engine: the pattern, the cached results, and any unfinished jump.
pub struct Tree<L: LeafKind> {
    rule: Rule,
    depth: usize,
    store: Store<L>,
    root: Id,
    /// The level of the root.
    level: u32,
    /// The leaves' kernel, which is compiled at the first jump.
    kernel: Option<L::Kernel>,
    jump: Jump,
    jumps_since_collection: u32,
    bytes_after_collection: usize,
}

/// Every distinct leaf and node of a tree.
pub struct Store<L> {
    leaves: Interner<L>,
    nodes: Interner<Node>,
    /// For each state, whether it counts towards the population.
    counted_states: [bool; 256],
    /// The cached populations that are too large for `Node::flag_and_population`. Few squares have so many cells.
    large_populations: RefCell<FxHashMap<Id, u64>>,
    lookups: Box<LookupBuffers>,
}

impl<L: LeafKind> Store<L> {
    /// The id of a leaf, which is added if it is new.
    #[inline(never)]
    pub fn leaf(&mut self, leaf: L) -> Id {
        if leaf.is_empty() { EMPTY } else { self.leaves.intern(leaf) }
    }

    /// The id of the node at `level` with these children, which is added if it is new.
    #[inline(never)]
    pub fn node(&mut self, level: u32, children: Quarters) -> Id {
        if same_words(children, [EMPTY; 4]) {
            return EMPTY;
        }
        self.nodes.intern(Node {
            children,
            flag_and_population: Cell::new((level == L::LEAF_PARENT_LEVEL).into()),
            ..Node::default()
        })
    }

    #[inline(always)]
    fn grandchildren(&self, node: Id) -> [Quarters; 4] {
        let [nw, ne, sw, se] = self.children(node);
        [self.children(nw), self.children(ne), self.children(sw), self.children(se)]
    }

    #[inline(always)]
    pub fn leaf_at(&self, id: Id) -> L {
        self.leaves[id]
    }

    #[inline(always)]
    pub fn children(&self, node: Id) -> Quarters {
        self.nodes[node].children
    }

    /// The number of leaves and nodes.
    fn count(&self) -> usize {
        self.leaves.len() + self.nodes.len()
    }
}

impl<L: LeafKind> Tree<L> {
    /// An empty tree. The rule must satisfy [`Rule::suits_hashlife`].
    pub fn new(rule: &Rule) -> Self {
        Self {
            rule: rule.clone(),
            depth: rule.depth(),
            store: Store {
                leaves: Interner::default(),
                nodes: Interner::default(),
                counted_states: rule.counted_states(),
                large_populations: RefCell::default(),
                lookups: LookupBuffers::new(),
            },
            root: EMPTY,
            level: LOWEST_ROOT,
            kernel: None,
            jump: Jump::default(),
            jumps_since_collection: 0,
            bytes_after_collection: 0,
        }
    }

    /// An upper estimate of the memory that the leaves and nodes take, in bytes.
    pub fn bytes(&self) -> usize {
        self.store.count() * ENTRY_BYTES
    }
}
