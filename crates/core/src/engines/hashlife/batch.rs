//! Computing the results of many nodes of one level together.
//!
//! A node's sixteen grandchildren make nine overlapping squares. In the first *round* the middles of those nine are
//! found, and they make four squares. In the second round the middles of the four are found, and they make the node's
//! result. Generations always pass in the second round. They pass in the first too if the node is to advance as far as
//! its size allows.
//!
//! ```text
//! a b c d
//! e f g h     0 1 2
//! i j k l     3 4 5     nw ne
//! m n o p     6 7 8     sw se     result
//! ```

use super::{LeafKind, Store};
use crate::cells::{EMPTY, Id, Quarters};

/// A temporary tag for a node that [`Batch::gather`] has already put in the batch, so that it is not added twice.
const GATHERED: u16 = u16::MAX;

/// A reusable buffer that is filled by index, so that it is never cleared and no write checks its capacity.
#[derive(Default)]
pub(super) struct List<T> {
    items: Vec<T>,
    len: usize,
}

impl<T: Copy + Default> List<T> {
    /// Sets the length and returns the items, which hold whatever was last written to them.
    #[inline(always)]
    pub fn resize(&mut self, len: usize) -> &mut [T] {
        if self.items.len() < len {
            self.items.resize(len, T::default());
        }
        self.len = len;
        self.all_mut()
    }

    #[inline(always)]
    pub fn all(&self) -> &[T] {
        &self.items[..self.len]
    }

    #[inline(always)]
    pub fn all_mut(&mut self) -> &mut [T] {
        &mut self.items[..self.len]
    }
}

/// Nodes of one level whose results are being computed, with the state of their current round.
#[derive(Default)]
pub(super) struct Batch {
    pub nodes: List<Id>,
    /// The nine squares of each node in the first round, or the four in the second.
    pub squares: List<Id>,
    /// The middle of each of `squares`, in the same order.
    pub middles: List<Id>,
    /// The indices in `squares` of those that had no result when the round began.
    missing: List<u32>,
    /// How many entries of `missing` have been dealt with by [`Batch::gather`].
    gathered: usize,
    pub is_in_second_round: bool,
}

impl Batch {
    /// Finds the ids of each node's nine squares, for the first round. The corner squares are the node's children, so
    /// only five need looking up.
    #[inline(never)]
    pub fn intern_nine_squares(&mut self, store: &mut Store<impl LeafKind>, level: u32, quarters: &mut List<Quarters>) {
        let nodes = self.nodes.all();
        let (quarters, ids) = (quarters.resize(5 * nodes.len()), self.middles.resize(5 * nodes.len()));
        for (&node, five) in nodes.iter().zip(quarters.as_chunks_mut().0) {
            let [[_, b, e, f], [c, _, g, h], [i, j, _, n], [k, l, o, _]] = store.grandchildren(node);
            *five = [[b, c, f, g], [e, f, i, j], [f, g, j, k], [g, h, k, l], [j, k, n, o]];
        }
        store.intern_all(level, quarters, ids);
        let (fives, nines) = (ids.as_chunks().0, self.squares.resize(9 * nodes.len()).as_chunks_mut().0);
        for at in 0..nodes.len() {
            let ([nw, ne, sw, se], [north, west, centre, east, south]) = (store.children(nodes[at]), fives[at]);
            nines[at] = [nw, north, ne, west, centre, east, sw, south, se];
        }
        self.is_in_second_round = false;
    }

    /// Lists the quarters of each node's nine squares without interning them, for a first round in which no generations
    /// pass.
    pub fn list_nine_squares(&self, store: &Store<impl LeafKind>, quarters: &mut List<Quarters>) {
        let nodes = self.nodes.all();
        for (&node, nine) in nodes.iter().zip(quarters.resize(9 * nodes.len()).as_chunks_mut().0) {
            let [[a, b, e, f], [c, d, g, h], [i, j, m, n], [k, l, o, p]] = store.grandchildren(node);
            #[rustfmt::skip]
            let squares = [
                [a, b, e, f], [b, c, f, g], [c, d, g, h],
                [e, f, i, j], [f, g, j, k], [g, h, k, l],
                [i, j, m, n], [j, k, n, o], [k, l, o, p],
            ];
            *nine = squares;
        }
    }

    /// Joins the nine middles of the first round into the four squares of the second.
    #[inline(never)]
    pub fn intern_four_squares(&mut self, store: &mut Store<impl LeafKind>, level: u32, quarters: &mut List<Quarters>) {
        let nines = self.middles.all().as_chunks().0;
        let quarters = quarters.resize(4 * nines.len());
        for (&[n0, n1, n2, n3, n4, n5, n6, n7, n8], four) in nines.iter().zip(quarters.as_chunks_mut().0) {
            *four = [[n0, n1, n3, n4], [n1, n2, n4, n5], [n3, n4, n6, n7], [n4, n5, n7, n8]];
        }
        store.intern_all(level, quarters, self.squares.resize(quarters.len()));
        self.is_in_second_round = true;
    }

    /// Joins the four middles of the second round into each node's result, and caches it with `tag`.
    #[inline(never)]
    pub fn intern_results(&mut self, store: &mut Store<impl LeafKind>, level: u32, tag: u16) {
        let results = self.squares.resize(self.nodes.len);
        store.intern_all(level, self.middles.all().as_chunks().0, results);
        for (&node, &result) in self.nodes.all().iter().zip(&*results) {
            let node = &mut store.nodes[node];
            (node.result, node.tag) = (result, tag);
        }
    }

    /// Takes the cached result of each square as its middle, while the squares are still in the processor's cache, and
    /// lists those that have none with this `tag`. Which have none is unpredictable, so the loop does not branch on it.
    #[inline(never)]
    pub fn begin_round(&mut self, store: &Store<impl LeafKind>, tag: u16) {
        let squares = self.squares.all();
        let (middles, missing, mut count) = (self.middles.resize(squares.len()), self.missing.resize(squares.len()), 0);
        for (at, &square) in squares.iter().enumerate() {
            let node = &store.nodes[square];
            (middles[at], missing[count]) = (node.result, at as u32);
            count += usize::from((node.tag != tag) & (square != EMPTY));
        }
        (self.missing.len, self.gathered) = (count, 0);
    }

    /// Fills the batch `below` with up to `most` distinct squares that still have no result, and returns how many. When
    /// it returns 0, `middles` is complete.
    #[inline(never)]
    pub fn gather(&mut self, store: &mut Store<impl LeafKind>, tag: u16, most: usize, below: &mut Self) -> usize {
        let (squares, missing) = (self.squares.all(), self.missing.all());
        let (nodes, mut count) = (below.nodes.resize(most.min(missing.len())), 0);
        while self.gathered < missing.len() && count < most {
            let square = squares[missing[self.gathered] as usize];
            let node = &mut store.nodes[square];
            if node.tag != tag && node.tag != GATHERED {
                (node.tag, nodes[count], count) = (GATHERED, square, count + 1);
            }
            self.gathered += 1;
        }
        for &node in &nodes[..count] {
            store.nodes[node].tag = 0;
        }
        if count == 0 {
            let middles = self.middles.all_mut();
            for &at in missing {
                middles[at as usize] = store.nodes[squares[at as usize]].result;
            }
        }
        below.nodes.len = count;
        count
    }
}
