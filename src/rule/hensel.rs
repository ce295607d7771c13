//! Hensel's letters. Each names one arrangement of live neighbours, with its rotations and
//! reflections.

const NW: usize = 256;
const N: usize = 128;
const NE: usize = 64;
const W: usize = 32;
const E: usize = 8;
const SW: usize = 4;
const S: usize = 2;
const SE: usize = 1;

/// Clockwise, so a quarter turn moves each neighbour two places on.
const RING: [usize; 8] = [N, NE, E, SE, S, SW, W, NW];

#[rustfmt::skip]
const ARRANGEMENTS: [&[(char, usize)]; 5] = [
    &[],
    &[('c', NW), ('e', N)],
    &[('a', NW | N), ('c', NW | NE), ('e', N | W), ('i', W | E), ('k', NW | E), ('n', NE | SW)],
    &[
        ('a', NW | N | W), ('c', NW | NE | SW), ('e', N | W | E), ('i', NW | N | NE), ('j', N | NE | W),
        ('k', N | E | SW), ('n', NW | NE | W), ('q', N | NE | SW), ('r', NW | W | E), ('y', NW | E | SW),
    ],
    &[
        ('a', NW | N | NE | W), ('c', NW | NE | SW | SE), ('e', N | W | E | S), ('i', NW | NE | W | E),
        ('j', N | W | E | SW), ('k', NW | N | E | SW), ('n', NW | N | NE | SW), ('q', N | NE | E | SW),
        ('r', NW | N | W | E), ('t', NW | W | E | SW), ('w', N | NE | W | SW), ('y', NW | NE | E | SW),
        ('z', NE | W | E | SW),
    ],
];

/// The letters for `count` neighbours in alphabetical order, each with one arrangement.
/// Above four, a letter stands for the complement of what it does at `8 - count`.
pub fn letters(count: usize) -> impl Iterator<Item = (char, usize)> + Clone {
    let complement = if count > 4 { RING.iter().sum() } else { 0 };
    ARRANGEMENTS[count.min(8 - count)].iter().map(move |&(letter, arrangement)| (letter, arrangement ^ complement))
}

/// An arrangement in its eight orientations.
pub fn orientations(arrangement: usize) -> impl Iterator<Item = usize> {
    (0..4).flat_map(move |turns| {
        [1, 7].map(|way| (0..8).filter(|&i| arrangement & RING[i] != 0).map(|i| RING[(way * i + 2 * turns) % 8]).sum())
    })
}
