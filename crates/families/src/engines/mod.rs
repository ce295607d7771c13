//! The engines for rules that the core's bit-packed engines cannot run. They keep a byte for each cell.
//!
//! There are two kernels: `memo` for any rule that the 3x3 square decides, and `sums` for wide neighbourhoods.

mod byte_leaf;
mod byte_tiles;
mod memo;
mod sums;

pub use byte_leaf::MANY_STATE_TREE;
pub use byte_tiles::BYTE_TILES;
