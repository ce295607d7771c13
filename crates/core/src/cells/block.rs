//! A block is the planes that together hold the states of 32x32 cells. The first marks the cells in
//! state 1. With more states, the others hold the state less one in binary, which under a Generations
//! rule is how long a cell has been dying.

use super::{Cell, Coord, Key, Plane};

/// The most planes in a block.
pub const MAX_DEPTH: usize = 9;

/// How many planes a rule with this many states needs.
pub fn depth(states: u16) -> usize {
    1 + (u16::BITS - (states - 2).leading_zeros()) as usize
}

/// A state as one bit for each plane.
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

/// Writes to an empty block the state that `translation` gives for each. States 0 and 1 stay.
pub fn translate(block: &[Plane], translation: &[u8; 256], target: &mut [Plane]) {
    target[0] = block[0];
    for (x, y) in (occupied(block) & !block[0]).ones() {
        write(target, y, 1 << x, translation[usize::from(state(block, x, y))]);
    }
}

/// Each cell that is not in state 0.
pub fn cells(key: Key, block: &[Plane]) -> impl Iterator<Item = (Cell, u8)> {
    occupied(block).ones().map(move |(x, y)| (key.origin().moved(x as Coord, y as Coord), state(block, x, y)))
}

pub fn retain(block: &mut [Plane], mask: Plane) {
    block.iter_mut().for_each(|plane| *plane = *plane & mask);
}

/// Shows `visit` the part of `block` that is in `mask`, unless that is empty.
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

/// A hash of a block where it is. Those of a pattern's blocks are added up.
pub fn fingerprint(key: Key, block: &[Plane]) -> u64 {
    use std::hash::{Hash, Hasher};
    let mut hasher = rustc_hash::FxHasher::default();
    key.hash(&mut hasher);
    block.iter().for_each(|plane| hasher.write(wide::bytemuck::cast_slice(&plane.0)));
    // The hash is nearly linear, so in a plain sum two spaceships that fly apart would cancel out.
    let hash = hasher.finish();
    hash.wrapping_mul(hash.rotate_left(32) | 1)
}
