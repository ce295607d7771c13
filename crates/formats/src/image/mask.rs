//! Reducing an image, or a rectangle of it, to two tones: its ground, and what stands out from that.

use super::tones::Tones;
use rustc_hash::FxHashMap;
use std::ops::Range;

/// Two colours whose channels differ by less than this in total are taken for one colour with noise.
const LEAST_CONTRAST: u32 = 48;
/// A colour may be the ground of a board if it is one of so many commonest, and has this share of the pixels.
const MOST_GROUNDS: usize = 3;
const LEAST_GROUND_SHARE: f64 = 0.02;

/// A colour scaled by its opacity, so that all fully transparent pixels are equal.
pub(super) type Colour = [u8; 4];

fn contrast(a: Colour, b: Colour) -> u16 {
    a.iter().zip(b).map(|(a, b)| u16::from(a.abs_diff(b))).sum()
}

fn lightness(colour: Colour) -> u32 {
    let [red, green, blue, alpha] = colour.map(u32::from);
    (255 - alpha) * 20 + 3 * red + 6 * green + blue
}

pub(super) struct Pixels {
    colours: Vec<Colour>,
    width: usize,
}

impl Pixels {
    pub(super) fn new(rgba: &[[u8; 4]], width: usize) -> Self {
        let scaled = |&[red, green, blue, alpha]: &[u8; 4]| {
            let [red, green, blue] =
                [red, green, blue].map(|channel| (u16::from(channel) * u16::from(alpha) / 255) as u8);
            [red, green, blue, alpha]
        };
        Self { colours: rgba.iter().map(scaled).collect(), width }
    }

    /// The colours that may be the ground of a board, the commonest first. There is at least one.
    pub(super) fn grounds(&self) -> Vec<Colour> {
        let mut counts = FxHashMap::default();
        for run in self.colours.chunk_by(|a, b| a == b) {
            counts.entry(run[0].map(|channel| channel >> 4)).or_insert((0, run[0])).0 += run.len();
        }
        let mut counts: Vec<(usize, Colour)> = counts.into_values().collect();
        counts.sort_unstable_by(|a, b| b.cmp(a));
        let mut grounds = Vec::new();
        for (count, colour) in counts {
            let is_common =
                count as f64 >= LEAST_GROUND_SHARE * self.colours.len() as f64 && grounds.len() < MOST_GROUNDS;
            let is_new = grounds.iter().all(|&known| u32::from(contrast(known, colour)) >= 2 * LEAST_CONTRAST);
            grounds.extend((grounds.is_empty() || is_common && is_new).then_some(colour));
        }
        grounds
    }

    /// The rectangle in which a colour prevails, or `None` if that is the whole image. It spans the rows and the columns
    /// that have at least a quarter as much of the colour as the one with the most.
    pub(super) fn cropped_to(&self, ground: Colour) -> Option<Self> {
        let mut counts = [vec![0_usize; self.width], vec![0; self.colours.len() / self.width]];
        for (y, row) in self.colours.chunks(self.width).enumerate() {
            for (x, _) in
                row.iter().enumerate().filter(|(_, colour)| u32::from(contrast(**colour, ground)) < LEAST_CONTRAST)
            {
                counts[0][x] += 1;
                counts[1][y] += 1;
            }
        }
        let span = |counts: &[usize]| -> Option<Range<usize>> {
            let most = *counts.iter().max()?;
            let is_rich = |&count: &usize| 4 * count >= most;
            Some(counts.iter().position(is_rich)?..counts.iter().rposition(is_rich)? + 1)
        };
        let (columns, rows) = (span(&counts[0])?, span(&counts[1])?);
        (columns.len() * rows.len() < self.colours.len()).then(|| {
            let kept = self.colours.chunks(self.width).skip(rows.start).take(rows.len());
            Self { colours: kept.flat_map(|row| &row[columns.clone()]).copied().collect(), width: columns.len() }
        })
    }
}

/// An image in two tones. A pixel's tone is `true` if it is unlike the ground.
pub(super) struct Mask {
    pub tones: Tones,
    /// How far each pixel is from the ground, and the distance above which its tone is `true`.
    pub contrasts: Vec<u16>,
    pub threshold: u16,
    /// Which of the two tones is the lighter or the more transparent.
    pub lighter_tone: bool,
}

impl Mask {
    /// Returns `None` if all the pixels are like the ground.
    pub(super) fn new(Pixels { colours, width }: &Pixels, ground: Colour) -> Option<Self> {
        let contrasts: Vec<u16> = colours.iter().map(|&colour| contrast(colour, ground)).collect();
        // The live colour is taken from a patch of pixels where there is one, since a caption's may be stronger.
        let least_around = |at: usize| {
            let rows = (0..3).map(|y| {
                contrasts.get(at + y * width..at + y * width + 3).map_or(0, |row| row[0].min(row[1]).min(row[2]))
            });
            rows.min().unwrap_or(0)
        };
        let stands_out = |&(contrast, _): &(u16, usize)| u32::from(contrast) >= LEAST_CONTRAST;
        let all = || contrasts.iter().copied().zip(0..).filter(stands_out);
        let (strongest, at) =
            all().map(|(_, at)| (least_around(at), at)).filter(stands_out).max().or_else(|| all().max())?;
        let threshold = strongest / 2;
        let tones = Tones { tones: contrasts.iter().map(|&contrast| contrast > threshold).collect(), width: *width };
        Some(Self { tones, contrasts, threshold, lighter_tone: lightness(colours[at]) > lightness(ground) })
    }

    /// Whether the image has only its two tones, but for a little noise. Smoothed edges and shades lie between them.
    pub(super) fn is_two_toned(&self) -> bool {
        let between =
            self.contrasts.iter().filter(|contrast| contrast.abs_diff(self.threshold) < self.threshold / 2).count();
        let standing_out = self.tones.tones.iter().filter(|&&tone| tone).count();
        20 * between <= standing_out.min(self.contrasts.len() - standing_out)
    }
}
