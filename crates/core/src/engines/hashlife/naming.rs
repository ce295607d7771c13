//! Naming many nodes at once.
//!
//! A third of the squares are empty, and nine in ten of the rest are there already. Which is which cannot be foreseen,
//! so nothing branches on it: each pass lists those that the next must see to.

use super::table::AT_ONCE;
use super::{LeafKind, Store, label_of, same_children};
use crate::cells::{EMPTY, Id, Quarters};

/// A byte numbers these, so no index need be checked.
pub(super) struct Lookups {
    squares: [Quarters; 256],
    /// Where each was in the batch.
    places: [u8; 256],
}

impl Lookups {
    pub fn new() -> Box<Self> {
        Box::new(Self { squares: [[EMPTY; 4]; 256], places: [0; 256] })
    }
}

impl<L: LeafKind> Store<L> {
    #[inline(never)]
    pub(super) fn name_all(&mut self, level: u32, mut all: &[Quarters], mut names: &mut [Id]) {
        while !all.is_empty() {
            let count = all.len().min(AT_ONCE);
            for at in 0..self.find_all(level, &all[..count], &mut names[..count]) {
                let at = usize::from(self.lookups.places[usize::from(at)]);
                names[at] = self.node(level, all[at]);
            }
            (all, names) = (&all[count..], &mut names[count..]);
        }
    }

    /// Names those that are empty or quickly found. Lists the places of the others, and returns how many they are.
    #[inline(never)]
    fn find_all(&mut self, level: u32, all: &[Quarters], names: &mut [Id]) -> u8 {
        let (Lookups { squares, places }, names) = (&mut *self.lookups, &mut names[..all.len()]);
        let (mut count, mut missed) = (0_u8, 0_u8);
        for at in 0..all.len() {
            (names[at], squares[usize::from(count)], places[usize::from(count)]) = (EMPTY, all[at], at as u8);
            count += u8::from(!same_children(all[at], [EMPTY; 4]));
        }
        self.nodes.guess_all(
            count.into(),
            #[inline(always)]
            |at| label_of(squares[at]),
            #[inline(always)]
            |at, name, node| {
                (names[usize::from(places[at])], places[usize::from(missed)]) = (name, places[at]);
                missed +=
                    u8::from(!(same_children(node.children, squares[at]) & (node.is_twig() == (level == L::TWIG))));
            },
        );
        missed
    }
}
