//! Cells at rest: where they are, and how they are packed. Both engines, the formats and the
//! editor exchange cells as 32x32 blocks on one grid.

mod bitmap;
pub mod block;
mod block_map;
mod geometry;
mod plane;

pub use bitmap::{Bitmap, Run};
pub use block_map::BlockMap;
pub use geometry::{Cell, Coord, Key, Rect, Symmetry};
pub use plane::{Plane, span};

/// Gives `&`, `|`, `^` and `!` to a type that wraps an array of words.
macro_rules! bitwise {
    ($type:ty) => {
        bitwise!($type, BitAnd, bitand);
        bitwise!($type, BitOr, bitor);
        bitwise!($type, BitXor, bitxor);

        impl std::ops::Not for $type {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self(std::array::from_fn(|i| !self.0[i]))
            }
        }
    };
    ($type:ty, $operator:ident, $method:ident) => {
        impl std::ops::$operator for $type {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|i| self.0[i].$method(other.0[i])))
            }
        }
    };
}
pub(crate) use bitwise;
