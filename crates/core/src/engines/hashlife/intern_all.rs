//! Naming many nodes at once.
//!
//! A third of the squares are empty, and nine in ten of the rest are there already. Which is which cannot be foreseen,
//! so nothing branches on it: each pass lists those that the next must see to.

use super::interner::LOOKUPS_AT_ONCE;
use super::{LeafKind, Store, index_key_of, same_words};
use crate::cells::{EMPTY, Id, Quarters};

/// A byte numbers these, so no index need be checked.
pub(super) struct LookupBuffers {
    squares: [Quarters; 256],
    /// Where each was in the batch.
    places: [u8; 256],
}

impl LookupBuffers {
    pub fn new() -> Box<Self> {
        Box::new(Self { squares: [[EMPTY; 4]; 256], places: [0; 256] })
    }
}

impl<L: LeafKind> Store<L> {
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

    /// Names those that are empty or quickly found. Lists the places of the others, and returns how many they are.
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
