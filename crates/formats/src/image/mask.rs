//! Reducing an image to two tones.

use rustc_hash::FxHashMap;

/// Two colours whose channels differ by less than this in total are taken for one colour with noise.
const LEAST_CONTRAST: u32 = 48;

/// An image in two tones. A pixel's tone is `true` if it is unlike the commonest colour.
pub(crate) struct Mask {
    tones: Vec<bool>,
    /// The width and the height, in pixels.
    pub size: [usize; 2],
    /// Which of the two tones is the lighter or the more transparent.
    pub lighter_tone: bool,
}

/// Scales a pixel's colour by its opacity, so that all fully transparent pixels are equal.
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
    /// Makes the mask of some RGBA pixels, or returns `None` if they are all of one colour.
    pub(crate) fn new(pixels: &[[u8; 4]], width: usize) -> Option<Self> {
        let common = commonest(pixels)?;
        let contrast =
            |pixel: &[u8; 4]| premultiplied(pixel).iter().zip(common).map(|(a, b)| a.abs_diff(b)).sum::<u32>();
        let farthest =
            pixels.iter().max_by_key(|pixel| contrast(pixel)).filter(|pixel| contrast(pixel) >= LEAST_CONTRAST)?;
        let threshold = contrast(farthest) / 2;
        Some(Self {
            tones: pixels.iter().map(|pixel| contrast(pixel) > threshold).collect(),
            size: [width, pixels.len() / width],
            lighter_tone: lightness(premultiplied(farthest)) > lightness(common),
        })
    }

    pub(crate) fn at(&self, x: usize, y: usize) -> bool {
        self.tones[y * self.size[0] + x]
    }
}
