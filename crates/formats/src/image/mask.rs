//! An image in two tones.

use rustc_hash::FxHashMap;

/// Colours that differ by less than this, summed over their channels, are one colour with noise.
const LEAST_CONTRAST: u32 = 48;

/// Whether each pixel is unlike the commonest colour.
pub struct Mask {
    tones: Vec<bool>,
    pub size: [usize; 2],
    /// The tone that is lighter, or more transparent.
    pub lighter: bool,
}

/// A pixel's colour counts for as much as it is opaque.
fn premultiplied(&[red, green, blue, alpha]: &[u8; 4]) -> [u32; 4] {
    let [red, green, blue] = [red, green, blue].map(|channel| u32::from(channel) * u32::from(alpha) / 255);
    [red, green, blue, alpha.into()]
}

fn lightness([red, green, blue, alpha]: [u32; 4]) -> u32 {
    (255 - alpha) * 20 + 3 * red + 6 * green + blue
}

fn commonest(pixels: &[[u8; 4]]) -> Option<[u32; 4]> {
    let mut counts = FxHashMap::default();
    for run in pixels.chunk_by(|a, b| a == b) {
        let colour = premultiplied(&run[0]);
        counts.entry(colour.map(|channel| (channel >> 5) as u8)).or_insert((0, colour)).0 += run.len();
    }
    counts.into_values().max().map(|(_, colour)| colour)
}

impl Mask {
    /// Nothing, if the image has one colour.
    pub fn new(pixels: &[[u8; 4]], width: usize) -> Option<Self> {
        let common = commonest(pixels)?;
        let contrast =
            |pixel: &[u8; 4]| premultiplied(pixel).iter().zip(common).map(|(a, b)| a.abs_diff(b)).sum::<u32>();
        let farthest =
            pixels.iter().max_by_key(|pixel| contrast(pixel)).filter(|pixel| contrast(pixel) >= LEAST_CONTRAST)?;
        let threshold = contrast(farthest) / 2;
        Some(Self {
            tones: pixels.iter().map(|pixel| contrast(pixel) > threshold).collect(),
            size: [width, pixels.len() / width],
            lighter: lightness(premultiplied(farthest)) > lightness(common),
        })
    }

    pub fn at(&self, x: usize, y: usize) -> bool {
        self.tones[y * self.size[0] + x]
    }
}
