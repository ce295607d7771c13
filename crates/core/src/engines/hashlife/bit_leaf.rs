//! The leaves of a two-state tree.

use super::interner::{Entry, IndexKey};
use super::{LeafKind, Store, Tree};
use crate::cells::{Id, LEAF_LEVEL, Leaf};
use crate::engines::JumperKind;
use crate::engines::kernel::{Compiled, Kernel, Life};
use crate::rule::{Rule, TruthTable};
use wide::bytemuck::cast;
use wide::u32x4;

/// The registry's entry for HashLife under two-state rules.
pub const TWO_STATE_TREE: JumperKind = JumperKind {
    supports: |rule| rule.states() == 2 && rule.suits_hashlife(),
    start: |rule| Box::new(Tree::<Leaf>::new(rule)),
};

/// The centre of four leaves after up to 8 generations. The cells around the four are unknown, so errors spread in from
/// the border by one cell a generation, and stop just short of the centre.
#[inline(never)]
fn middle(leaves: [&Leaf; 4], kernel: &mut impl Kernel, generations: u32) -> Leaf {
    let mut plane = Leaf::join(leaves);
    for _ in 0..generations {
        let now = plane;
        kernel.step_alone(&now, &mut plane);
    }
    Leaf::cut(&plane, 8, 1)
}

impl LeafKind for Leaf {
    const LEVEL: u32 = LEAF_LEVEL;

    type Kernel = Compiled;

    fn kernel(rule: &Rule) -> Compiled {
        Compiled::new(&rule.nearest_neighbour().map_or(TruthTable::NONE, |rule| rule.table(false)))
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        Self::is_empty(self)
    }

    fn population(&self, _: &[bool; 256]) -> u32 {
        Self::population(self)
    }

    #[inline(always)]
    fn middle(leaves: [&Self; 4], kernel: &mut Compiled, generations: u32) -> (Self, u64) {
        let middle = match kernel {
            Compiled::Life => middle(leaves, &mut Life, generations),
            Compiled::General(general) => middle(leaves, &mut **general, generations),
        };
        (middle, kernel.work() * u64::from(generations) * 3 / 4)
    }

    #[inline(always)]
    fn read(store: &Store<Self>, square: Id, planes: &mut [Leaf]) {
        planes[0] = store.leaves[square];
    }

    #[inline(always)]
    fn write(store: &mut Store<Self>, planes: &[Leaf]) -> Id {
        store.leaf(planes[0])
    }
}

impl Entry for Leaf {
    #[inline(always)]
    fn index_key(&self) -> IndexKey {
        let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let [a, b, c, d]: [u64; 4] = cast(self.0);
        IndexKey::from_hash(mix(mix(mix(0, a), b), mix(mix(0, c), d).rotate_left(35)))
    }

    #[inline(always)]
    fn same(&self, other: &Self) -> bool {
        (self.0[0] ^ other.0[0]) | (self.0[1] ^ other.0[1]) == u32x4::ZERO
    }
}
