//! Turning a photograph into cells of any size, whose density follows its tones.

use super::checked_pixels;
use lifeboard_core::cells::{Bitmap, Cell, Coord};
use lifeboard_core::error::Result;

/// The longest side of the copy that a [`Photograph`] keeps, in pixels.
const LONGEST_KEPT_SIDE: usize = 1500;
/// The longest side of a dithered photograph, in cells.
const LONGEST_DITHERED_SIDE: usize = 4096;
/// The share of the pixels, at each end of the tones, that stretching the contrast may turn to black or to white.
const CLIPPED_SHARE: f32 = 0.01;
/// The most of the range of tones that stretching the contrast removes from each end, so that a flat grey stays grey.
const MOST_STRETCH: f32 = 0.2;

/// How light a pixel is and how opaque, each from 0 to 255. The lightness is multiplied by the opacity, so that the
/// colour of a transparent pixel counts for nothing in an average.
type Grey<T> = [T; 2];

/// A greyscale copy of an image, which can be dithered at one size after another.
#[derive(Clone, Debug)]
pub struct Photograph {
    pixels: Vec<Grey<u8>>,
    size: [usize; 2],
    /// The lightness that becomes black and the lightness that becomes white, from 0 to 1.
    levels: [f32; 2],
}

impl Photograph {
    /// Copies an image, reducing it if it is large. `rgba` has four bytes for each pixel, row by row.
    pub fn new(rgba: &[u8], width: usize, height: usize) -> Result<Self> {
        let colours = checked_pixels(rgba, width, height)?;
        let size = scaled([width, height], width, LONGEST_KEPT_SIDE);
        let grey = |&[red, green, blue, alpha]: &[u8; 4]| {
            let lightness = 0.299 * f32::from(red) + 0.587 * f32::from(green) + 0.114 * f32::from(blue);
            [lightness * (f32::from(alpha) / 255.0), alpha.into()]
        };
        let rows = resampled(colours, [width, height], size, grey);
        let pixels: Vec<_> = rows.flatten().map(|pixel| pixel.map(|value| (value + 0.5) as u8)).collect();
        Ok(Self { levels: levels(&pixels), pixels, size })
    }

    /// The width and the height of the copy, in pixels.
    pub fn size(&self) -> (usize, usize) {
        self.size.into()
    }

    /// The width and the height, in cells, of the rectangle that [`Self::dithered`] fills. The width is the one asked
    /// for, unless that is 0 or would make a side longer than 4,096 cells.
    pub fn dithered_size(&self, width_in_cells: usize) -> (usize, usize) {
        scaled(self.size, width_in_cells, LONGEST_DITHERED_SIDE).into()
    }

    /// The photograph in cells, with its top left corner at the origin. Its light parts are live if `cells_are_light`,
    /// and otherwise its dark parts are. Transparent parts are never live.
    pub fn dithered(&self, width_in_cells: usize, cells_are_light: bool) -> Bitmap {
        let (width, height) = self.dithered_size(width_in_cells);
        let [black, white] = self.levels;
        let mut cells = Bitmap::new(1);
        // This is Floyd and Steinberg's error diffusion. The rows are crossed in alternate directions, which avoids
        // diagonal streaks. The errors have a spare place at each end, so column `x` is at `x + 1`.
        let mut errors = vec![0.0; width + 2];
        for (y, row) in resampled(&self.pixels, self.size, [width, height], |pixel| pixel.map(f32::from)).enumerate() {
            let mut errors_below = vec![0.0; width + 2];
            for step in 0..width {
                let x = if y % 2 == 0 { step } else { width - 1 - step };
                let (behind, ahead) = if y % 2 == 0 { (x, x + 2) } else { (x + 2, x) };
                let [lightness, opacity] = row[x];
                if opacity < 1.0 {
                    continue;
                }
                let tone = ((lightness / opacity - black) / (white - black)).clamp(0.0, 1.0);
                let wanted = if cells_are_light { tone } else { 1.0 - tone } * opacity / 255.0 + errors[x + 1];
                let is_live = wanted > 0.5;
                if is_live {
                    cells.set(Cell::new(x as Coord, y as Coord), 1);
                }
                let sixteenth = (wanted - f32::from(is_live)) / 16.0;
                errors[ahead] += 7.0 * sixteenth;
                errors_below[behind] += 3.0 * sixteenth;
                errors_below[x + 1] += 5.0 * sixteenth;
                errors_below[ahead] += sixteenth;
            }
            errors = errors_below;
        }
        cells
    }
}

/// A size with the same proportions that is `wanted_width` wide, or less if a side would be over `longest_side`.
fn scaled([width, height]: [usize; 2], wanted_width: usize, longest_side: usize) -> [usize; 2] {
    let scale = (wanted_width.max(1) as f64 / width as f64).min(longest_side as f64 / width.max(height) as f64);
    [width, height].map(|side| ((side as f64 * scale).round() as usize).max(1))
}

/// The rows of an image at a new size. Each new pixel is the average of the area that it covers.
fn resampled<Pixel>(
    pixels: &[Pixel],
    [width, height]: [usize; 2],
    [new_width, new_height]: [usize; 2],
    grey: impl Fn(&Pixel) -> Grey<f32>,
) -> impl Iterator<Item = Vec<Grey<f32>>> {
    let columns: Vec<Vec<_>> = (0..new_width).map(|x| covered(x, width, new_width).collect()).collect();
    (0..new_height).map(move |new_y| {
        let mut sums = vec![[0.0; 2]; new_width];
        for (y, row_share) in covered(new_y, height, new_height) {
            for (sum, covered) in sums.iter_mut().zip(&columns) {
                for &(x, column_share) in covered {
                    let ([lightness, opacity], share) = (grey(&pixels[y * width + x]), row_share * column_share);
                    *sum = [sum[0] + lightness * share, sum[1] + opacity * share];
                }
            }
        }
        sums
    })
}

/// Along one axis, the old pixels that a new pixel covers, each with its share of the new pixel.
fn covered(new_pixel: usize, side: usize, new_side: usize) -> impl Iterator<Item = (usize, f32)> {
    // Positions are in units that make an old pixel `new_side` long and a new pixel `side` long, so all are whole.
    let (new_length, old_length) = (side as u64, new_side as u64);
    let (start, end) = (new_pixel as u64 * new_length, (new_pixel as u64 + 1) * new_length);
    (start / old_length..end.div_ceil(old_length)).map(move |old| {
        let overlap = end.min((old + 1) * old_length) - start.max(old * old_length);
        (old as usize, overlap as f32 / new_length as f32)
    })
}

/// The lightnesses, from 0 to 1, that should become black and white. Only the mostly opaque pixels count.
fn levels(pixels: &[Grey<u8>]) -> [f32; 2] {
    let mut counts = [0_usize; 256];
    for &[lightness, opacity] in pixels.iter().filter(|pixel| pixel[1] >= 128) {
        counts[(usize::from(lightness) * 255 / usize::from(opacity)).min(255)] += 1;
    }
    let clipped = (counts.iter().sum::<usize>() as f32 * CLIPPED_SHARE) as usize;
    let stretch = |counts: &mut dyn Iterator<Item = &usize>| {
        let mut totals = counts.scan(0, |total, count| {
            *total += count;
            Some(*total)
        });
        (totals.position(|total| total > clipped).unwrap_or(0) as f32 / 255.0).min(MOST_STRETCH)
    };
    [stretch(&mut counts.iter()), 1.0 - stretch(&mut counts.iter().rev())]
}

#[cfg(test)]
mod tests {
    use super::*;
    use lifeboard_core::cells::Rect;

    fn image(width: usize, height: usize, colour: impl Fn(usize, usize) -> [u8; 4]) -> Vec<u8> {
        (0..width * height).flat_map(|at| colour(at % width, at / width)).collect()
    }

    fn photograph(width: usize, height: usize, colour: impl Fn(usize, usize) -> [u8; 4]) -> Photograph {
        Photograph::new(&image(width, height, colour), width, height).unwrap()
    }

    fn grey(tone: usize) -> [u8; 4] {
        [tone as u8, tone as u8, tone as u8, 255]
    }

    /// A number below `limit` that seems unrelated to those of other pixels.
    fn noise(x: usize, y: usize, limit: usize) -> usize {
        let mixed = (x as u32 * 7919 + y as u32 * 104_729).wrapping_mul(0x9e37_79b9);
        ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16) as usize % limit
    }

    fn density(cells: &Bitmap, rect: Rect) -> f64 {
        rect.cells().map(|cell| f64::from(cells.get(cell))).sum::<f64>() / rect.cells().count() as f64
    }

    #[test]
    fn the_density_of_a_grey_ramp_follows_its_tone_at_any_size_on_either_ground() {
        let ramp = photograph(256, 128, |x, _| grey(x));
        for (width, cells_are_light) in [(96, true), (96, false), (256, true), (600, false)] {
            let (cells, band_width) = (ramp.dithered(width, cells_are_light), width as Coord / 8);
            for band in 0..8 {
                let tone = (band as f64 + 0.5) / 8.0;
                let rect = Rect::sized(Cell::new(band * band_width, 0), band_width, width as Coord / 2);
                let wanted = if cells_are_light { tone } else { 1.0 - tone };
                assert!((density(&cells, rect) - wanted).abs() < 0.03, "band {band} at width {width}");
            }
        }
    }

    #[test]
    fn contrast_is_stretched_but_a_flat_grey_stays_grey() {
        let left_half = Rect::sized(Cell::default(), 20, 40);
        let dull = photograph(40, 40, |x, _| grey(if x < 20 { 215 } else { 40 })).dithered(40, true);
        assert_eq!((dull.population(), dull.bounds()), (800, Some(left_half)));
        let flat = photograph(40, 40, |_, _| grey(128)).dithered(40, true);
        assert!((density(&flat, left_half) - 0.5).abs() < 0.03);
    }

    #[test]
    fn transparent_pixels_are_never_live() {
        let cut_out = photograph(60, 60, |x, y| if x < 30 { grey(128) } else { [noise(x, y, 256) as u8, 255, 0, 0] });
        for (width, cells_are_light) in [(20, true), (20, false), (150, true), (150, false)] {
            assert_eq!(cut_out.dithered(width, cells_are_light).bounds().unwrap().right, width as Coord / 2 - 1);
            assert_eq!(photograph(5, 5, |_, _| [0; 4]).dithered(width, cells_are_light).population(), 0);
        }
    }

    #[test]
    fn sizes_keep_their_proportions_within_the_limits() {
        let large = photograph(3000, 200, |_, _| grey(0));
        assert_eq!(large.size(), (1500, 100));
        assert_eq!(large.dithered(300, false).bounds(), Some(Rect::sized(Cell::default(), 300, 20)));
        assert_eq!([0, usize::MAX].map(|width| large.dithered_size(width)), [(1, 1), (4096, 273)]);
    }

    #[test]
    fn an_image_may_be_one_pixel_wide_or_high() {
        for (width, height, size) in
            [(1, 1, (10, 10)), (1, 30, (10, 300)), (30, 1, (10, 1)), (1, 9000, (3, 4096)), (9000, 1, (10, 1))]
        {
            let white = photograph(width, height, |_, _| grey(255));
            assert_eq!(white.dithered_size(10), size);
            assert_eq!(white.dithered(10, true).population(), (size.0 * size.1) as u64);
            assert_eq!(white.dithered(10, false).population(), 0);
        }
    }

    #[test]
    fn pixels_that_do_not_match_the_size_are_refused() {
        for (rgba, width, height) in [(&[][..], 0, 5), (&[0; 7], 2, 1), (&[0; 4], usize::MAX, 2)] {
            assert!(Photograph::new(rgba, width, height).is_err());
        }
    }

    #[test]
    fn only_continuous_tones_without_a_grid_are_a_photograph() {
        let is = |colour: &dyn Fn(usize, usize) -> usize| {
            crate::image::find_cells(&image(120, 90, |x, y| grey(colour(x, y))), 120, 90).unwrap().is_none()
        };
        assert!(is(&|x, y| (x * x + y * y) / 110 + noise(x, y, 20)), "a shaded picture");
        assert!(is(&|x, y| if noise(x, y, 30) == 0 { noise(y, x, 256) } else { 0 }), "a night sky");
        assert!(!is(&|x, y| 255 * noise(x, y, 2)), "a cell a pixel");
        assert!(!is(&|x, y| 220 * noise(x, y, 2) + noise(y, x, 30)), "a cell a pixel, with noise");
        assert!(is(&|x, _| 2 * x), "a smooth ramp");
        assert!(is(&|x, y| 17 * noise(x, y, 16)), "pixel art in sixteen shades");
        let board = |x, y| if x % 10 == 0 || y % 10 == 0 { 150 } else { 230 * noise(x / 10, y / 10, 5).min(1) };
        assert!(!is(&|x, y| board(x, y) + noise(x, y, 20)), "a board with grid lines and noise");
    }
}
