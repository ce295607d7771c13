//! Finding the ids of many nodes at once.
//!
//! About a third of the squares are empty, and nine in ten of the rest are already stored. Which is which is
//! unpredictable, so no loop branches on it. Instead each pass lists the squares that the next pass must deal with.

use super::interner::LOOKUPS_AT_ONCE;
use super::{LeafKind, Store, index_key_of, same_words};
use crate::cells::{EMPTY, Id, Quarters};

/// Working space for one group of lookups. The arrays have 256 items, so a `u8` index needs no bounds check.
pub(super) struct LookupBuffers {
    /// The squares that are not empty.
    squares: [Quarters; 256],
    /// The index of each of `squares` in the caller's list. It is then overwritten with the indices of those not found.
    places: [u8; 256],
}

impl LookupBuffers {
    pub fn new() -> Box<Self> {
        Box::new(Self { squares: [[EMPTY; 4]; 256], places: [0; 256] })
    }
}

impl<L: LeafKind> Store<L> {
    /// Writes to `ids` the id of each square in `wanted`, and adds the nodes that are new.
    #[inline(never)]
    pub(super) fn intern_all(&mut self, level: u32, mut wanted: &[Quarters], mut ids: &mut [Id]) {
        while !wanted.is_empty() {
            let count = wanted.len().min(LOOKUPS_AT_ONCE);
            for at in 0..self.find_all(level, &wanted[..count], &mut ids[..count]) {
                let at = usize::from(self.lookups.places[usize::from(at)]);
                ids[at] = self.node(level, wanted[at]);
            }
            (wanted, ids) = (&wanted[count..], &mut ids[count..]);
        }
    }

    /// Writes the ids of the squares that are empty or are found at the first guess. It lists the indices of the others
    /// in `lookups.places`, and returns how many they are.
    #[inline(never)]
    fn find_all(&mut self, level: u32, wanted: &[Quarters], ids: &mut [Id]) -> u8 {
        let (LookupBuffers { squares, places }, ids) = (&mut *self.lookups, &mut ids[..wanted.len()]);
        let (mut count, mut missed) = (0_u8, 0_u8);
        for at in 0..wanted.len() {
            (ids[at], squares[usize::from(count)], places[usize::from(count)]) = (EMPTY, wanted[at], at as u8);
            count += u8::from(!same_words(wanted[at], [EMPTY; 4]));
        }
        self.nodes.guess_all(
            count.into(),
            #[inline(always)]
            |at| index_key_of(squares[at]),
            #[inline(always)]
            |at, id, node| {
                (ids[usize::from(places[at])], places[usize::from(missed)]) = (id, places[at]);
                missed += u8::from(
                    !(same_words(node.children, squares[at])
                        & (node.is_leaf_parent() == (level == L::LEAF_PARENT_LEVEL))),
                );
            },
        );
        missed
    }
}
