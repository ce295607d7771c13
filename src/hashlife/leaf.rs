use super::table::Entry;
use crate::cells::Plane;
use crate::kernel::{Kernel, Rows, rows_above, rows_below};
use std::array::from_fn;
use wide::bytemuck::cast;
use wide::u32x4;

/// 16x16 cells. Word `i` has row `i` in its low half and row `i + 8` in its high half, which are two
/// lanes of a [`Plane`]'s vector `i`. Four leaves therefore make a plane by a transposition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub struct Leaf([u32x4; 2]);

const LOW: u32x4 = u32x4::from_array([0xffff; 4]);

impl Leaf {
    /// A row's leftmost cell is its lowest bit.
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

    #[inline(always)]
    pub fn join([nw, ne, sw, se]: [&Self; 4]) -> Plane {
        #[inline(always)]
        fn half(nw: u32x4, ne: u32x4, sw: u32x4, se: u32x4) -> [u32x4; 4] {
            u32x4::transpose([nw & LOW | ne << 16, nw >> 16 | ne & !LOW, sw & LOW | se << 16, sw >> 16 | se & !LOW])
        }
        Plane(cast([half(nw.0[0], ne.0[0], sw.0[0], se.0[0]), half(nw.0[1], ne.0[1], sw.0[1], se.0[1])]))
    }

    /// The cells of a plane from column `x` and row `8 * band`.
    #[inline(always)]
    fn cut(plane: &Plane, x: u32, band: usize) -> Self {
        let [first, second]: [[u32x4; 4]; 2] = cast(plane.0);
        let (first, second) = (u32x4::transpose(first), u32x4::transpose(second));
        Self([
            first[band] >> x & LOW | first[band + 1] << (16 - x) & !LOW,
            second[band] >> x & LOW | second[band + 1] << (16 - x) & !LOW,
        ])
    }

    pub fn split(plane: &Plane) -> [Self; 4] {
        [Self::cut(plane, 0, 0), Self::cut(plane, 16, 0), Self::cut(plane, 0, 2), Self::cut(plane, 16, 2)]
    }

    /// The middle of four leaves after up to 8 generations. The cells around them are unknown, so
    /// errors creep in from the border, a cell each generation, and stop just short of the middle.
    #[inline(never)]
    pub fn middle(leaves: [&Self; 4], kernel: &mut impl Kernel, generations: u32) -> Self {
        let mut plane = Self::join(leaves);
        for _ in 0..generations {
            let now = plane;
            kernel.run(
                #[inline(always)]
                |i| match i {
                    0 => Rows::alone(rows_above(&now, &now)),
                    9 => Rows::alone(rows_below(&now, &now)),
                    _ => Rows::alone(now.0[i - 1]),
                },
                #[inline(always)]
                |i, cells| plane.0[i] = cells,
            );
        }
        Self::cut(&plane, 8, 1)
    }
}

impl Entry for Leaf {
    #[inline(always)]
    fn hash(&self) -> u64 {
        let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let [a, b, c, d]: [u64; 4] = cast(self.0);
        mix(mix(mix(0, a), b), mix(mix(0, c), d).rotate_left(35))
    }

    #[inline(always)]
    fn same(&self, other: &Self) -> bool {
        (self.0[0] ^ other.0[0]) | (self.0[1] ^ other.0[1]) == u32x4::ZERO
    }
}
