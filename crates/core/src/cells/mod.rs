//! Cell coordinates, and the forms in which cells are stored outside an engine. The engines, the formats and the editor
//! exchange cells either as a [`Bitmap`] of 32x32 blocks on one fixed grid, or as a [`Quadtree`].

mod bitmap;
pub mod block;
mod block_map;
mod drawing;
mod geometry;
mod leaf;
mod plane;
mod quadtree;
mod soup;
pub mod states;

pub use bitmap::{Bitmap, Run};
pub use block_map::BlockMap;
pub use drawing::line;
pub use geometry::{Cell, Coord, Key, Rect};
pub use leaf::{LEAF_LEVEL, Leaf};
pub use plane::{Plane, span};
pub use quadtree::{BLOCK_LEVEL, EMPTY, Id, LOWEST_ROOT, Quadtree, Quarters, join_blocks};
pub use soup::{check_density, seed_from, soup};

/// A pattern's cells, in either of the two forms that engines load and save.
pub enum Cells {
    Blocks(Bitmap),
    Tree(Quadtree),
}

impl Cells {
    /// See [`Bitmap::translated`].
    pub fn translated(&self, depth: usize, translation: &[u8; 256]) -> Self {
        match self {
            Self::Blocks(bitmap) => Self::Blocks(bitmap.translated(depth, translation)),
            Self::Tree(quadtree) => Self::Tree(quadtree.translated(depth, translation)),
        }
    }

    /// The approximate memory that the cells take, in bytes.
    pub fn bytes(&self) -> usize {
        match self {
            Self::Blocks(bitmap) => bitmap.bytes(),
            Self::Tree(quadtree) => quadtree.bytes(),
        }
    }
}

/// Implements `&`, `|`, `^` and `!` for a type that wraps an array of eight words.
macro_rules! bitwise {
    ($type:ty) => {
        bitwise!($type, BitAnd, bitand);
        bitwise!($type, BitOr, bitor);
        bitwise!($type, BitXor, bitxor);

        impl std::ops::Not for $type {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                let [a, b, c, d, e, f, g, h] = self.0;
                Self([!a, !b, !c, !d, !e, !f, !g, !h])
            }
        }
    };
    ($type:ty, $operator:ident, $method:ident) => {
        impl std::ops::$operator for $type {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ([a, b, c, d, e, f, g, h], [i, j, k, l, m, n, o, p]) = (self.0, other.0);
                Self([
                    a.$method(i),
                    b.$method(j),
                    c.$method(k),
                    d.$method(l),
                    e.$method(m),
                    f.$method(n),
                    g.$method(o),
                    h.$method(p),
                ])
            }
        }
    };
}
pub(crate) use bitwise;
