//! Operations on a *block*: the bit planes that together hold the states of 32x32 cells.
//!
//! The first plane marks the cells in state 1. With more than two states, the other planes hold the state minus one in
//! binary for the cells in state 2 or above. Under a Generations rule that is how long a cell has been dying.

use super::{Cell, Coord, Key, Plane};

/// The most planes in a block.
pub const MAX_DEPTH: usize = 9;

/// How many planes a rule with this many states needs.
pub fn depth(states: u16) -> usize {
    1 + (u16::BITS - (states - 2).leading_zeros()) as usize
}

/// The bits that represent a state, with bit `i` belonging in plane `i`.
pub fn code(state: u8) -> u16 {
    if state < 2 { state.into() } else { u16::from(state - 1) << 1 }
}

pub fn state(block: &[Plane], x: usize, y: usize) -> u8 {
    let code = block.iter().rev().fold(0, |code, plane| code << 1 | u16::from(plane.get(x, y)));
    if code < 2 { code as u8 } else { (code >> 1) as u8 + 1 }
}

/// Puts the cells of row `y` that are in `mask` into `state`.
pub fn write(block: &mut [Plane], y: usize, mask: u32, state: u8) {
    for (bit, plane) in block.iter_mut().enumerate() {
        let row = plane.row_mut(y);
        *row = if code(state) >> bit & 1 == 1 { *row | mask } else { *row & !mask };
    }
}

/// The cells that are not in state 0.
#[inline]
pub fn occupied(block: &[Plane]) -> Plane {
    block[1..].iter().fold(block[0], |all, &plane| all | plane)
}

/// Copies `block` to the empty `target`, with each state `s` replaced by `translation[s]`. States 0 and 1 never change.
pub fn translate(block: &[Plane], translation: &[u8; 256], target: &mut [Plane]) {
    target[0] = block[0];
    for (x, y) in (occupied(block) & !block[0]).ones() {
        write(target, y, 1 << x, translation[usize::from(state(block, x, y))]);
    }
}

/// The position and state of each cell that is not in state 0, for a block at `key`.
pub fn cells(key: Key, block: &[Plane]) -> impl Iterator<Item = (Cell, u8)> {
    occupied(block).ones().map(move |(x, y)| (key.origin().moved(x as Coord, y as Coord), state(block, x, y)))
}

/// Clears the cells that are not in `mask`.
pub fn retain(block: &mut [Plane], mask: Plane) {
    block.iter_mut().for_each(|plane| *plane = *plane & mask);
}

/// Calls `visit` with the part of `block` that is in `mask`, unless that part is empty.
pub fn visit_masked(block: &[Plane], mask: Plane, visit: impl FnOnce(&[Plane])) {
    if (occupied(block) & mask).is_empty() {
    } else if mask == Plane::FULL {
        visit(block);
    } else {
        let mut copy = [Plane::EMPTY; MAX_DEPTH];
        copy[..block.len()].copy_from_slice(block);
        retain(&mut copy, mask);
        visit(&copy[..block.len()]);
    }
}

/// A hash of a block's cells and position. A pattern's fingerprint is the sum of those of its blocks.
pub fn fingerprint(key: Key, block: &[Plane]) -> u64 {
    use std::hash::{Hash, Hasher};
    let mut hasher = rustc_hash::FxHasher::default();
    key.hash(&mut hasher);
    block.iter().for_each(|plane| hasher.write(wide::bytemuck::cast_slice(&plane.0)));
    // The hash is nearly linear, so in a plain sum two spaceships that fly apart would cancel out.
    let hash = hasher.finish();
    hash.wrapping_mul(hash.rotate_left(32) | 1)
}
