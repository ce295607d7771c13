//! The quadtree engine: Gosper's HashLife, with large SIMD leaves.
//!
//! **Space.** A square of side 2^k, at *level* k, is four squares of level k-1. Equal squares are
//! stored once and named by a `u32`, and 0 is empty space at every level. The recursion stops at
//! leaves where a kernel is quicker than any lookup: 16x16 bits with two states, and 4x4 bytes with more.
//!
//! **Time.** Nothing travels faster than a cell a generation, so a square of level k alone decides
//! its middle half for 2^(k-2) generations. Each node remembers that *result*, tagged with how far
//! it looks ahead. A pattern that repeats itself in space or time is computed once.
//!
//! | Bytes | For |
//! |---|---|
//! | 32 | a leaf's cells |
//! | 24 | a node's four children, result, tag and population |
//! | 7 to 18 | its share of the index that finds it by content |
//!
//! **Memory is the bottleneck.** On a large pattern nearly all the time goes in waiting for lookups,
//! not in the kernel. So the recursion takes its nodes in batches, whose cache misses overlap, and the index keeps
//! together what is looked up together.
//!
//! **Interruption.** A jump is given an amount of work. When that is spent it stops, and the next call
//! goes on from there. The root changes only when a jump is whole, and memory is collected only between calls.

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

/// What a tree ends in.
pub trait LeafKind: Entry + Copy + Send + 'static {
    const LEVEL: u32;
    /// The level of the nodes whose children are leaves.
    const LEAF_PARENT_LEVEL: u32 = Self::LEVEL + 1;

    type Kernel: Send;

    fn kernel(rule: &Rule) -> Self::Kernel;

    fn is_empty(&self) -> bool;

    /// How many of its cells are in a state that counts.
    fn population(&self, counted_states: &[bool; 256]) -> u32;

    /// The middle of four leaves, up to half of a leaf's width later, and the work that it took.
    fn middle(leaves: [&Self; 4], kernel: &mut Self::Kernel, generations: u32) -> (Self, u64);

    /// The planes of a square of 16x16 cells.
    fn read(store: &Store<Self>, square: Id, planes: &mut [Leaf]);

    fn write(store: &mut Store<Self>, planes: &[Leaf]) -> Id;
}

/// The nodes whose newest children are among so many in a row share a shelf of the index.
const IDS_PER_SHARD: Id = 512;

/// The memory that one leaf or node takes at most. A node leaves enough over for a third of them to be among the crowds.
const ENTRY_BYTES: usize = 54;

#[derive(Clone, Default)]
#[repr(C, align(8))]
struct Node {
    children: Quarters,
    result: Id,
    /// `result` is 2^(tag - 1) generations ahead. Zero for no result.
    tag: u16,
    /// Bit 0 is set in a twig; any other node's level follows from its children. The rest is one more than its
    /// population, if that has been counted and fits.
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

pub struct Tree<L: LeafKind> {
    rule: Rule,
    depth: usize,
    store: Store<L>,
    root: Id,
    level: u32,
    /// Compiled at the first jump.
    kernel: Option<L::Kernel>,
    jump: Jump,
    /// The jumps since the last collection, and the bytes that it left.
    jumps_since_collection: u32,
    bytes_after_collection: usize,
}

pub struct Store<L> {
    leaves: Interner<L>,
    nodes: Interner<Node>,
    /// The states that count towards the population.
    counted_states: [bool; 256],
    /// The populations that have been counted, and do not fit in their nodes. Few squares have so many cells.
    large_populations: RefCell<FxHashMap<Id, u64>>,
    lookups: Box<LookupBuffers>,
}

impl<L: LeafKind> Store<L> {
    #[inline(never)]
    pub fn leaf(&mut self, leaf: L) -> Id {
        if leaf.is_empty() { EMPTY } else { self.leaves.intern(leaf) }
    }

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

    fn count(&self) -> usize {
        self.leaves.len() + self.nodes.len()
    }
}

impl<L: LeafKind> Tree<L> {
    /// An empty plane. The rule must suit HashLife.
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

    pub fn bytes(&self) -> usize {
        self.store.count() * ENTRY_BYTES
    }
}
