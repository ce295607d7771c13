//! The limits that readers and writers share, so that whatever is written can be read.

use lifeboard_core::engines::{stepper_capacity, with_slack};
use lifeboard_core::error::Error;
use lifeboard_core::rule::Rule;

/// The largest text that is read or written, in bytes. It applies both before and after unpacking.
pub(crate) const MOST_BYTES: usize = 128_000_000;
pub(crate) const MOST_COMMENT_LINES: usize = 100_000;
pub(crate) const MOST_GENERATION_DIGITS: usize = 10_000;

/// The limit on the width and height of an RLE pattern, and so on any one count in it.
pub(crate) const LONGEST_RLE_SIDE: u64 = 1_000_000_000_000_000_000;

/// The grid formats have lower limits, because they are read in one slice and take many times their size in memory.
pub(crate) const MOST_GRID_BYTES: usize = 4_000_000;
pub(crate) const MOST_GRID_LINES: usize = 500_000;
pub(crate) const MOST_PIXELS: usize = 1 << 24;

/// The limit on a Macrocell file's nodes. A file written within [`MOST_BYTES`] has fewer, since nearly every node takes
/// at least ten bytes for its own line, and six more where its parent gives its number in place of a 0.
pub(crate) const MOST_NODES: usize = 1 << 23;
const _: () = assert!(MOST_NODES > MOST_BYTES / 16 + MOST_BYTES / 1000);

/// A two-state pattern that can run on HashLife may fill this many blocks under any memory limit, because a quadtree
/// stores repeated blocks only once.
const BLOCKS_FOR_A_TREE: usize = 1_000_000;

/// The most blocks that a file may fill, which is as many as a universe with this memory limit can write out.
pub(crate) fn most_blocks(rule: &Rule, memory: usize) -> usize {
    with_slack(stepper_capacity(rule, memory)).max(if rule.suits_hashlife() && rule.states() == 2 {
        BLOCKS_FOR_A_TREE
    } else {
        0
    })
}

pub(crate) fn grid_too_large() -> Error {
    let (megabytes, lines) = (MOST_GRID_BYTES / 1_000_000, MOST_GRID_LINES);
    Error::Limit(format!("A grid or a list of points may have at most {megabytes} MB and {lines} lines: use RLE"))
}
