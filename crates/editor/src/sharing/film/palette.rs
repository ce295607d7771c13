//! Reducing a painted frame to a GIF's 256 colours. Nearly all of a frame is a few flat ones, and those must come out exactly, or the ground
//! would flicker from frame to frame. A quantiser for photographs shifts them.

use rustc_hash::FxHashMap;
use std::collections::BinaryHeap;

/// The commonest colours as RGB, and for each pixel the number of the nearest of them.
pub fn reduce(rgba: &[u8]) -> (Vec<u8>, Vec<u8>) {
    let runs = || rgba.as_chunks::<4>().0.chunk_by(|a, b| a == b).map(|run| (u32::from_le_bytes(run[0]), run.len()));
    let mut colours = FxHashMap::<u32, u32>::default();
    runs().for_each(|(colour, length)| *colours.entry(colour).or_default() += length as u32);

    let mut commonest: BinaryHeap<_> = colours.iter().map(|(&colour, &count)| (count, colour)).collect();
    let palette: Vec<[u8; 4]> =
        (0..256).map_while(|_| commonest.pop()).map(|(_, colour)| colour.to_le_bytes()).collect();
    for (colour, number) in &mut colours {
        let distance = |other: &[u8; 4]| -> u32 {
            other.iter().zip(colour.to_le_bytes()).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        *number = (0..).zip(&palette).min_by_key(|(_, other)| distance(other)).map_or(0, |(number, _)| number);
    }

    let mut pixels = Vec::with_capacity(rgba.len() / 4);
    runs().for_each(|(colour, length)| pixels.resize(pixels.len() + length, colours[&colour] as u8));
    (palette.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect(), pixels)
}

#[test]
fn flat_colours_are_exact_among_many_blends() {
    let blends = (0..=255).flat_map(|shade| [[shade, 0, 0, 255], [shade, 1, 0, 255]]);
    let picture: Vec<[u8; 4]> = blends.chain([[250, 250, 248, 255]; 9]).collect();
    let (palette, pixels) = reduce(picture.as_flattened());
    let drawn: Vec<[u8; 3]> = pixels.iter().map(|&number| palette.as_chunks().0[usize::from(number)]).collect();
    assert_eq!((palette.len(), drawn[512], drawn[511]), (768, [250, 250, 248], [255, 1, 0]));
    assert!(drawn[0][0] <= 129);
}
