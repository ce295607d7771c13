//! The limits that readers and writers share, so that whatever is written can be read.

use lifeboard_core::engines::{stepper_capacity, with_slack};
use lifeboard_core::error::Error;
use lifeboard_core::rule::Rule;

/// The most text that is read or written, also after unpacking.
pub const MOST_BYTES: usize = 128_000_000;
pub const MOST_COMMENT_LINES: usize = 100_000;
pub const MOST_GENERATION_DIGITS: usize = 10_000;

/// The limit on one of RLE's counts, and on the width and height that counts add up to.
pub const LONGEST: u64 = 1_000_000_000_000_000_000;

/// A grid from outside the hobby is read in one go, and takes many times its size while it is.
pub const MOST_GRID_BYTES: usize = 4_000_000;
pub const MOST_GRID_LINES: usize = 500_000;
pub const MOST_PIXELS: usize = 1 << 24;

/// No Macrocell that is written within [`MOST_BYTES`] has this many. Nearly every node takes ten bytes
/// or more for its own line, and six more where its parent has its number in place of a 0.
pub const MOST_NODES: usize = 1 << 23;
const _: () = assert!(MOST_NODES > MOST_BYTES / 16 + MOST_BYTES / 1000);

/// A tree holds any number of blocks that repeat, so this many are read for it under any memory limit.
const BLOCKS_FOR_A_TREE: usize = 1_000_000;

/// The most blocks that a file may fill: all that a universe with this memory limit can write out.
pub fn most_blocks(rule: &Rule, memory: usize) -> usize {
    with_slack(stepper_capacity(rule, memory)).max(if rule.suits_hashlife() && rule.states() == 2 {
        BLOCKS_FOR_A_TREE
    } else {
        0
    })
}

pub fn grid_too_large() -> Error {
    let (megabytes, lines) = (MOST_GRID_BYTES / 1_000_000, MOST_GRID_LINES);
    Error::Limit(format!("A grid or a list of points may have at most {megabytes} MB and {lines} lines: use RLE"))
}
