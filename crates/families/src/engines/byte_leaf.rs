//! The leaves of a tree with many states.

use super::memo::Memo;
use lifeboard_core::cells::{Id, Leaf, states};
use lifeboard_core::engines::JumperKind;
use lifeboard_core::engines::hashlife::{Entry, Label, LeafKind, Store, Tree, same_children};
use lifeboard_core::rule::Rule;
use std::array::from_fn;
use wide::bytemuck::cast;

pub const MANY_STATE_TREE: JumperKind =
    JumperKind { supports: Rule::suits_hashlife, start: |rule| Box::new(Tree::<ByteLeaf>::new(rule)) };

/// 4x4 states. A row's leftmost is its lowest byte.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(16))]
pub struct ByteLeaf([u32; 4]);

/// The next generation of all but the rim of `SIDE` rows of as many cells, moved into the corner.
#[inline(always)]
fn inner<const SIDE: usize>(rows: [u64; 8], memo: &mut Memo) -> [u64; 8] {
    let mut next = [0; 8];
    for y in 0..SIDE - 2 {
        for x in 0..SIDE - 2 {
            next[y] |=
                u64::from(memo.next(rows[y] >> (8 * x), rows[y + 1] >> (8 * x), rows[y + 2] >> (8 * x))) << (8 * x);
        }
    }
    next
}

/// The same cells, a generation's rim further in.
#[inline(always)]
fn cropped(rows: [u64; 8]) -> [u64; 8] {
    from_fn(|y| rows[(y + 1) % 8] >> 8)
}

/// Which child of which child of a 16x16 square is the chip in a column and a row.
fn places(x: usize, y: usize) -> (usize, usize) {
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

    fn population(&self, counts: &[bool; 256]) -> u32 {
        cast::<_, [u8; 16]>(self.0).iter().map(|&state| u32::from(counts[usize::from(state)])).sum()
    }

    fn middle(leaves: [&Self; 4], memo: &mut Memo, generations: u32) -> (Self, u64) {
        let rows = from_fn(|y| u64::from(leaves[y / 4 * 2].0[y % 4]) | u64::from(leaves[y / 4 * 2 + 1].0[y % 4]) << 32);
        let rows = if generations == 2 { inner::<8>(rows, memo) } else { cropped(rows) };
        let rows = if generations > 0 { inner::<6>(rows, memo) } else { cropped(rows) };
        (Self(from_fn(|y| rows[y] as u32)), [0, 40, 130][generations as usize])
    }

    fn read(store: &Store<Self>, square: Id, planes: &mut [Leaf]) {
        let chips = store.children(square).map(|quarter| store.children(quarter).map(|chip| store.leaf_at(chip)));
        let row = |y: usize| {
            cast([0, 1, 2, 3].map(|x| places(x, y / 4)).map(|(quarter, chip)| chips[quarter][chip].0[y % 4]))
        };
        let rows: [[u8; 16]; 16] = from_fn(row);
        for (number, plane) in planes.iter_mut().enumerate() {
            *plane = Leaf::from_rows(|y| states::pack(rows[y], number));
        }
    }

    fn write(store: &mut Store<Self>, planes: &[Leaf]) -> Id {
        let rows: [[u32; 4]; 16] = from_fn(|y| cast(states::unpack(planes.len(), |plane| planes[plane].row(y))));
        let mut chips = [[0; 4]; 4];
        for (x, y) in (0..16).map(|at| (at % 4, at / 4)) {
            let (quarter, chip) = places(x, y);
            chips[quarter][chip] = store.leaf(Self(from_fn(|row| rows[4 * y + row][x])));
        }
        let quarters = chips.map(|chips| store.node(Self::TWIG, chips));
        store.node(Self::TWIG + 1, quarters)
    }
}

impl Entry for ByteLeaf {
    #[inline(always)]
    fn label(&self) -> Label {
        let [north, south]: [u64; 2] = cast(self.0);
        Label::anywhere(
            (north.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29) ^ south).wrapping_mul(0xd6e8_feb8_6659_fd93),
        )
    }

    #[inline(always)]
    fn same(&self, other: &Self) -> bool {
        same_children(self.0, other.0)
    }
}
