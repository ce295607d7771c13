//! The 16x16 leaves of a quadtree, and their conversion to and from 32x32 planes.

use super::{Bitmap, Cell, Coord, Plane};
use std::array::from_fn;
use wide::bytemuck::cast;
use wide::u32x4;

/// The quadtree level of a [`Leaf`], which is 2^4 cells wide.
pub const LEAF_LEVEL: u32 = 4;

/// One plane of 16x16 cells. Word `i` has row `i` in its low half and row `i + 8` in its high half, which are two
/// lanes of a [`Plane`]'s vector `i`. Four leaves therefore make a plane by a transposition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub struct Leaf(pub [u32x4; 2]);

const LOW: u32x4 = u32x4::from_array([0xffff; 4]);

impl Leaf {
    /// Makes a leaf from the bits of each row, with the leftmost cell in the lowest bit.
    pub fn from_rows(row: impl Fn(usize) -> u16) -> Self {
        Self(cast(from_fn::<u32, 8, _>(|i| u32::from(row(i)) | u32::from(row(i + 8)) << 16)))
    }

    pub fn row(&self, y: usize) -> u16 {
        (cast::<_, [u32; 8]>(self.0)[y % 8] >> (y / 8 * 16)) as u16
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0[0] | self.0[1] == u32x4::ZERO
    }

    pub fn population(&self) -> u32 {
        cast::<_, [u64; 4]>(self.0).iter().map(|word| word.count_ones()).sum()
    }

    /// Makes a plane from its four quarters.
    #[inline(always)]
    pub fn join([nw, ne, sw, se]: [&Self; 4]) -> Plane {
        #[inline(always)]
        fn half(nw: u32x4, ne: u32x4, sw: u32x4, se: u32x4) -> [u32x4; 4] {
            u32x4::transpose([nw & LOW | ne << 16, nw >> 16 | ne & !LOW, sw & LOW | se << 16, sw >> 16 | se & !LOW])
        }
        Plane(cast([half(nw.0[0], ne.0[0], sw.0[0], se.0[0]), half(nw.0[1], ne.0[1], sw.0[1], se.0[1])]))
    }

    /// The 16x16 square of a plane whose top left cell is in column `x` and row `8 * band`.
    #[inline(always)]
    pub fn cut(plane: &Plane, x: u32, band: usize) -> Self {
        let [first, second]: [[u32x4; 4]; 2] = cast(plane.0);
        let (first, second) = (u32x4::transpose(first), u32x4::transpose(second));
        Self([
            first[band] >> x & LOW | first[band + 1] << (16 - x) & !LOW,
            second[band] >> x & LOW | second[band + 1] << (16 - x) & !LOW,
        ])
    }

    /// The four quarters of a plane, in reading order.
    pub fn split(plane: &Plane) -> [Self; 4] {
        [Self::cut(plane, 0, 0), Self::cut(plane, 16, 0), Self::cut(plane, 0, 2), Self::cut(plane, 16, 2)]
    }

    /// Adds the leaf's cells to one plane of `cells`, with its top left cell at `corner`.
    pub fn draw(&self, corner: Cell, cells: &mut Bitmap, plane: usize) {
        for y in (0..1 << LEAF_LEVEL).filter(|&y| self.row(y) != 0) {
            cells.add_row(corner.moved(0, y as Coord), plane, self.row(y).into());
        }
    }
}
