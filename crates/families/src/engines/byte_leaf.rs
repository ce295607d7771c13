//! HashLife's leaves for rules with more than two states.

use super::memo::Memo;
use lifeboard_core::cells::{Id, Leaf, states};
use lifeboard_core::engines::JumperKind;
use lifeboard_core::engines::hashlife::{Entry, IndexKey, LeafKind, Store, Tree, same_words};
use lifeboard_core::rule::Rule;
use std::array::from_fn;
use wide::bytemuck::cast;

/// The registry's entry for HashLife under rules with any number of states.
pub const MANY_STATE_TREE: JumperKind =
    JumperKind { supports: Rule::suits_hashlife, start: |rule| Box::new(Tree::<ByteLeaf>::new(rule)) };

/// The states of 4x4 cells. Each word is a row, with its leftmost cell in the lowest byte.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(16))]
pub struct ByteLeaf([u32; 4]);

/// Steps a square of `SIDE` by `SIDE` cells, held as a row in each word. The result lacks the outermost ring of cells,
/// and is moved up and left by one cell.
#[inline(always)]
fn step_inner<const SIDE: usize>(rows: [u64; 8], memo: &mut Memo) -> [u64; 8] {
    let mut next = [0; 8];
    for y in 0..SIDE - 2 {
        for x in 0..SIDE - 2 {
            next[y] |=
                u64::from(memo.next(rows[y] >> (8 * x), rows[y + 1] >> (8 * x), rows[y + 2] >> (8 * x))) << (8 * x);
        }
    }
    next
}

/// Moves a square up and left by one cell without stepping it, so that it lines up as after [`step_inner`].
#[inline(always)]
fn cropped(rows: [u64; 8]) -> [u64; 8] {
    from_fn(|y| rows[(y + 1) % 8] >> 8)
}

/// The path from a 16x16 square to its leaf in column `x` and row `y`, both from 0 to 3: the index of the quarter, and
/// of the leaf within that quarter.
fn path_to_leaf(x: usize, y: usize) -> (usize, usize) {
    (y / 2 * 2 + x / 2, y % 2 * 2 + x % 2)
}

impl LeafKind for ByteLeaf {
    const LEVEL: u32 = 2;

    type Kernel = Memo;

    fn kernel(rule: &Rule) -> Memo {
        Memo::new(rule)
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        cast::<_, u128>(self.0) == 0
    }

    fn population(&self, counted_states: &[bool; 256]) -> u32 {
        cast::<_, [u8; 16]>(self.0).iter().map(|&state| u32::from(counted_states[usize::from(state)])).sum()
    }

    fn middle(leaves: [&Self; 4], memo: &mut Memo, generations: u32) -> (Self, u64) {
        let rows = from_fn(|y| u64::from(leaves[y / 4 * 2].0[y % 4]) | u64::from(leaves[y / 4 * 2 + 1].0[y % 4]) << 32);
        let rows = if generations == 2 { step_inner::<8>(rows, memo) } else { cropped(rows) };
        let rows = if generations > 0 { step_inner::<6>(rows, memo) } else { cropped(rows) };
        (Self(from_fn(|y| rows[y] as u32)), [0, 40, 130][generations as usize])
    }

    fn read(store: &Store<Self>, square: Id, planes: &mut [Leaf]) {
        let leaves = store.children(square).map(|quarter| store.children(quarter).map(|leaf| store.leaf_at(leaf)));
        let row = |y: usize| {
            cast([0, 1, 2, 3].map(|x| path_to_leaf(x, y / 4)).map(|(quarter, leaf)| leaves[quarter][leaf].0[y % 4]))
        };
        let rows: [[u8; 16]; 16] = from_fn(row);
        for (number, plane) in planes.iter_mut().enumerate() {
            *plane = Leaf::from_rows(|y| states::pack(rows[y], number));
        }
    }

    fn write(store: &mut Store<Self>, planes: &[Leaf]) -> Id {
        let rows: [[u32; 4]; 16] = from_fn(|y| cast(states::unpack(planes.len(), |plane| planes[plane].row(y))));
        let mut leaves = [[0; 4]; 4];
        for (x, y) in (0..16).map(|at| (at % 4, at / 4)) {
            let (quarter, leaf) = path_to_leaf(x, y);
            leaves[quarter][leaf] = store.leaf(Self(from_fn(|row| rows[4 * y + row][x])));
        }
        let quarters = leaves.map(|leaves| store.node(Self::LEAF_PARENT_LEVEL, leaves));
        store.node(Self::LEAF_PARENT_LEVEL + 1, quarters)
    }
}

impl Entry for ByteLeaf {
    #[inline(always)]
    fn index_key(&self) -> IndexKey {
        let [north, south]: [u64; 2] = cast(self.0);
        IndexKey::from_hash(
            (north.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29) ^ south).wrapping_mul(0xd6e8_feb8_6659_fd93),
        )
    }

    #[inline(always)]
    fn same(&self, other: &Self) -> bool {
        same_words(self.0, other.0)
    }
}
