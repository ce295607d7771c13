//! Hensel's letters for isotropic rules. Each names one arrangement of live neighbours, with its rotations and
//! reflections. Hexagonal rules use `o`, `m` and `p`, after the ortho, meta and para positions on a benzene ring.

use super::Neighbourhood;

const NW: usize = 256;
const N: usize = 128;
const NE: usize = 64;
const W: usize = 32;
const E: usize = 8;
const SW: usize = 4;
const S: usize = 2;
const SE: usize = 1;

/// The neighbours in clockwise order, so that a quarter turn moves each of them two places on.
const RING: [usize; 8] = [N, NE, E, SE, S, SW, W, NW];

/// For each count of live neighbours up to 4, its letters, each with one of its arrangements.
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

const HEXAGONAL_RING: [usize; 6] = [NW, N, E, SE, S, W];

const HEXAGONAL_ARRANGEMENTS: [&[(char, usize)]; 4] = [
    &[],
    &[],
    &[('m', NW | E), ('o', NW | N), ('p', NW | SE)],
    &[('m', NW | N | SE), ('o', NW | N | E), ('p', NW | E | S)],
];

fn ring(neighbourhood: Neighbourhood) -> &'static [usize] {
    if neighbourhood == Neighbourhood::Hexagonal { &HEXAGONAL_RING } else { &RING }
}

/// The letters for `count` live neighbours in alphabetical order, each with one arrangement. When more than half the
/// neighbours are live, a letter describes the arrangement of the dead ones.
pub fn letters(count: usize, neighbourhood: Neighbourhood) -> impl Iterator<Item = (char, usize)> + Clone {
    let ring = ring(neighbourhood);
    let all = if ring.len() == 6 { &HEXAGONAL_ARRANGEMENTS[..] } else { &ARRANGEMENTS };
    let complement = if count > ring.len() / 2 { ring.iter().sum() } else { 0 };
    all[count.min(ring.len() - count)].iter().map(move |&(letter, arrangement)| (letter, arrangement ^ complement))
}

/// The rotations and reflections of an arrangement: eight on the square grid, and twelve on the hexagonal.
pub fn orientations(arrangement: usize, neighbourhood: Neighbourhood) -> impl Iterator<Item = usize> {
    let ring = ring(neighbourhood);
    let places = ring.len();
    (0..places).step_by(places / 4).flat_map(move |turn| {
        let placed =
            |way| (0..places).filter(|&i| arrangement & ring[i] != 0).map(|i| ring[(way * i + turn) % places]).sum();
        [1, places - 1].map(placed)
    })
}
