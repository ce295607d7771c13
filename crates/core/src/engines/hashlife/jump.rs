//! HashLife's recursion, which advances the pattern by a power of two and can be interrupted.

use super::batch::{Batch, List};
use super::{LeafKind, Store, Tree};
use crate::cells::{EMPTY, Id, Quarters, Rect};
use crate::engines::Progress;
use crate::error::{Error, Result};

/// The work of one round for one node, not counting the results that it needs from the level below.
const ROUND_WORK: u64 = 170;
/// The work of making and interning one leaf, not counting the kernel.
const LEAF_WORK: u64 = 100;

/// The most nodes in one batch.
const LARGEST_BATCH: usize = 256;
/// A batch has one node for this many entries in the tree. An unfinished jump keeps all its batches' squares alive, so
/// a small tree takes smaller batches: it may be short of memory, and it does not wait on cache misses.
const ENTRIES_PER_BATCH_SLOT: usize = 256;

/// The state of a jump. The recursion's stack is kept here, so that it can stop after any round and be resumed.
#[derive(Default)]
pub(super) struct Jump {
    /// The jump is of 2^`exponent` generations.
    exponent: u32,
    /// The level of the root, after it has been padded with empty space.
    level: u32,
    /// The stack: one batch for each level from `level` down. The first holds only the root.
    batches: Vec<Batch>,
    /// How many of `batches` are in progress. It is 0 when there is no unfinished jump.
    open_batches: usize,
    /// A buffer for the squares that are about to be interned.
    quarters: List<Quarters>,
    /// The work done in the current call.
    work: u64,
}

impl Jump {
    /// The tag of the results that this jump needs at `level`. A node advances by the whole jump or by as much as its
    /// size allows, whichever is less.
    #[inline(always)]
    fn tag_at(&self, level: u32) -> u16 {
        self.exponent.min(level - 2) as u16 + 1
    }

    /// Runs until the root has its result, or the work reaches `work_limit`.
    fn run<L: LeafKind>(&mut self, store: &mut Store<L>, kernel: &mut L::Kernel, work_limit: u64) {
        while self.open_batches > 0 && self.work < work_limit {
            // The level of the squares that the innermost batch is waiting for.
            let level = self.level - self.open_batches as u32;
            let (tag, own_tag) = (self.tag_at(level), self.tag_at(level + 1));
            let [batch, below, ..] = &mut self.batches[self.open_batches - 1..] else { unreachable!() };
            let count =
                batch.gather(store, tag, (store.count() / ENTRIES_PER_BATCH_SLOT).clamp(8, LARGEST_BATCH), below);
            if count > 0 && level == L::LEAF_PARENT_LEVEL {
                self.work += compute_leaf_parents(below.nodes.all(), store, kernel, tag);
            } else if count > 0 {
                self.open_batch(store, kernel);
            } else if batch.is_in_second_round {
                batch.intern_results(store, level, own_tag);
                self.open_batches -= 1;
            } else {
                batch.intern_four_squares(store, level, &mut self.quarters);
                batch.begin_round(store, tag);
                self.work += ROUND_WORK * batch.nodes.all().len() as u64;
            }
        }
    }

    /// Pushes the next batch down, whose `nodes` are already filled in, and begins its first round. If no generations
    /// pass in that round, it is done at once and the second begins.
    fn open_batch<L: LeafKind>(&mut self, store: &mut Store<L>, kernel: &mut L::Kernel) {
        self.open_batches += 1;
        let level = self.level - self.open_batches as u32;
        let (tag, batch) = (self.tag_at(level), &mut self.batches[self.open_batches - 1]);
        self.work += ROUND_WORK * batch.nodes.all().len() as u64;
        if self.exponent >= level - 1 {
            batch.intern_nine_squares(store, level, &mut self.quarters);
        } else {
            batch.list_nine_squares(store, &mut self.quarters);
            let quarters = self.quarters.all_mut();
            let middles = batch.middles.resize(quarters.len());
            if level == L::LEAF_PARENT_LEVEL {
                (0..quarters.len()).for_each(|at| middles[at] = middle_leaf(quarters[at], store, kernel, 0).0);
                self.work += LEAF_WORK * quarters.len() as u64;
            } else {
                quarters.iter_mut().for_each(|square| *square = store.inner(*square));
                store.intern_all(level - 1, quarters, middles);
            }
            batch.intern_four_squares(store, level, &mut self.quarters);
            self.work += ROUND_WORK * batch.nodes.all().len() as u64;
        }
        batch.begin_round(store, tag);
    }

    /// Drops the unfinished jump, so that the next collection can free its nodes.
    pub fn abandon(&mut self) {
        self.open_batches = 0;
    }

    /// Visits the nodes that the unfinished jump refers to. A collection must keep them, and may renumber them.
    pub fn for_each_node(&mut self, visit: &mut dyn FnMut(&mut Id)) {
        for batch in &mut self.batches[..self.open_batches] {
            batch.nodes.all_mut().iter_mut().chain(batch.squares.all_mut()).for_each(&mut *visit);
        }
    }

    /// Restarts the round of each open batch after a collection, which may have freed results that the round had taken.
    pub fn restart_rounds(&mut self, store: &Store<impl LeafKind>) {
        for depth in 0..self.open_batches {
            let tag = self.tag_at(self.level - 1 - depth as u32);
            self.batches[depth].begin_round(store, tag);
        }
    }
}

/// Computes and caches the results of nodes whose children are leaves, and returns the work.
#[inline(never)]
fn compute_leaf_parents<L: LeafKind>(parents: &[Id], store: &mut Store<L>, kernel: &mut L::Kernel, tag: u16) -> u64 {
    let mut work = 0;
    for &parent in parents {
        let (result, kernel_work) = middle_leaf(store.children(parent), store, kernel, 1 << (tag - 1));
        let parent = &mut store.nodes[parent];
        (parent.result, parent.tag, work) = (result, tag, work + LEAF_WORK + kernel_work);
    }
    work
}

/// The id of the centre of four leaves after `by` generations, and the kernel's work.
#[inline(never)]
fn middle_leaf<L: LeafKind>(leaves: Quarters, store: &mut Store<L>, kernel: &mut L::Kernel, by: u32) -> (Id, u64) {
    let ([nw, ne, sw, se], all) = (leaves, &store.leaves);
    let (middle, work) = L::middle([&all[nw], &all[ne], &all[sw], &all[se]], kernel, by);
    (store.leaf(middle), work)
}

impl<L: LeafKind> Tree<L> {
    /// Works on a jump of 2^`exponent` generations until it is complete or has done `work_limit`.
    pub(super) fn jump_with_limit(&mut self, exponent: u32, work_limit: u64) -> Result<Progress> {
        // Pad the root until the pattern is within the middle quarter of its width. The pattern then cannot leave the
        // middle half, which is all that the result covers, before the jump ends.
        let (mut root, mut level) = (self.root, self.level);
        for _ in 0..2.max((exponent + 3).saturating_sub(level)) {
            root = self.store.surround(root, level);
            level += 1;
        }
        let Self { store, jump, .. } = self;
        let kernel = self.kernel.get_or_insert_with(|| L::kernel(&self.rule));
        jump.work = 0;
        if jump.open_batches == 0 || jump.exponent != exponent || jump.batches[0].nodes.all()[0] != root {
            (jump.exponent, jump.level, jump.open_batches) = (exponent, level, 0);
            if root != EMPTY && store.nodes[root].tag != jump.tag_at(level) {
                jump.batches.resize_with(jump.batches.len().max(level as usize), Batch::default);
                jump.batches[0].nodes.resize(1)[0] = root;
                jump.open_batch(store, kernel);
            }
        }
        jump.run(store, kernel, work_limit);
        let progress = Progress { finished: jump.open_batches == 0, work: jump.work + 8 * ROUND_WORK };
        if progress.finished {
            let (root, level) = store.trim(store.nodes[root].result, level - 1);
            if level > Rect::WORLD_LEVEL {
                return Err(Error::Coordinates);
            }
            (self.root, self.level) = (root, level);
            self.collect_after_many_jumps();
        }
        Ok(progress)
    }
}
