//! Conversion between a block's bit planes and one byte for each cell.

use super::Plane;
use wide::bytemuck::cast;
use wide::u8x16;

/// A block's states, row by row.
pub type States = [[u8; 32]; 32];

/// Spreads eight bits over eight bytes: bit `i` of the index becomes the lowest bit of byte `i`.
static SPREAD: [u64; 256] = {
    let (mut spread, mut bits) = ([0; 256], 1);
    while bits < 256 {
        spread[bits] = spread[bits / 2] << 8 | (bits & 1) as u64;
        bits += 1;
    }
    spread
};

/// The states of sixteen cells. `bits` gives those cells' bits in each of `depth` planes.
#[inline(always)]
pub fn unpack(depth: usize, bits: impl Fn(usize) -> u16) -> [u8; 16] {
    let spread = |bits: u16| bits.to_le_bytes().map(|bits| SPREAD[usize::from(bits)]);
    let (mut occupied, mut sums) = (bits(0), [0; 2]);
    for plane in 1..depth {
        let [low, high] = spread(bits(plane));
        (occupied, sums) = (occupied | bits(plane), [sums[0] | low << (plane - 1), sums[1] | high << (plane - 1)]);
    }
    let [low, high] = spread(occupied);
    cast([(sums[0] + low).to_le_bytes(), (sums[1] + high).to_le_bytes()])
}

/// The bits that sixteen cells in these states have in one plane.
#[inline(always)]
pub fn pack(states: [u8; 16], plane: usize) -> u16 {
    let (states, one) = (u8x16::from(states), u8x16::splat(1));
    let bit = u8x16::splat((1_u16 << plane >> 1) as u8);
    let matches = if plane == 0 { states.simd_eq(one) } else { (states.saturating_sub(one) & bit).simd_eq(bit) };
    matches.to_bitmask() as u16
}

pub fn of_block(block: &[Plane]) -> States {
    let mut states = [[0; 32]; 32];
    for (y, row) in states.iter_mut().enumerate() {
        *row = cast([0, 16].map(|x| unpack(block.len(), |plane| (block[plane].row(y) >> x) as u16)));
    }
    states
}

pub fn to_block(states: &States, block: &mut [Plane]) {
    for (number, plane) in block.iter_mut().enumerate() {
        *plane = Plane::from_rows(|y| {
            let [low, high] = cast::<_, [[u8; 16]; 2]>(states[y]).map(|half| u32::from(pack(half, number)));
            low | high << 16
        });
    }
}
