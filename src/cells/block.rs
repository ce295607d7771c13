//! A block is the planes that together hold the states of 32x32 cells. The first marks the live
//! cells, those in state 1. Under a Generations rule the others hold, in binary, how many
//! generations a cell has been dying: its state less one.

use super::Plane;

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
