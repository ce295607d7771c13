//! Reading a pattern from an image, dark on light or light on dark, in which a cell is one pixel or a square of pixels.

mod lattice;
mod mask;
pub mod photograph;

use super::limits::MOST_PIXELS;
use super::write::rle;
use lifeboard_core::Registry;
use lifeboard_core::cells::{Bitmap, Cell, Coord};
use lifeboard_core::error::{Error, Result};
use lifeboard_core::rule::Rule;
use mask::Mask;

/// Returns the pattern that an image shows, as RLE. `rgba` has four bytes for each pixel, row by row.
///
/// The background is dead. Cells that are squares of several pixels, with or without lines between them, become one
/// cell each. Any other image gives a cell for each pixel.
pub fn image_to_rle(registry: &'static Registry, rgba: &[u8], width: usize, height: usize) -> Result<String> {
    let pixels = image_pixels(width, height)?;
    if rgba.len() != 4 * pixels {
        return Err(Error::Unreadable(format!("An image of {width}x{height} has {} bytes of RGBA", 4 * pixels)));
    }
    let mask = Mask::new(rgba.as_chunks().0, width)
        .ok_or_else(|| Error::Unreadable("The image is all of one colour, and shows no cells".to_owned()))?;
    let [columns, rows] = lattice::centres(&mask);
    let background = background(&mask, &columns, &rows);
    let mut cells = Bitmap::new(1);
    for (y, &row) in rows.iter().enumerate() {
        for (word, columns) in columns.chunks(32).enumerate() {
            let bits =
                columns.iter().rev().fold(0, |bits, &column| bits << 1 | u32::from(mask.at(column, row) != background));
            if bits != 0 {
                cells.add_row(Cell::new(32 * word as Coord, y as Coord), 0, bits);
            }
        }
    }
    if cells.bounds().is_none() {
        return Err(Error::Unreadable("The image shows a board with no live cells".to_owned()));
    }
    rle::encode(&cells, &Rule::life(registry))
}

/// Returns the tone of the dead cells. It is the tone of nine in ten cells at the image's edge, or else of two in three
/// of all cells, or else the lighter one.
fn background(mask: &Mask, columns: &[usize], rows: &[usize]) -> bool {
    let mut counts = [[0_usize; 2]; 2];
    for (y, &row) in rows.iter().enumerate() {
        for (x, &column) in columns.iter().enumerate() {
            let is_at_edge = x == 0 || y == 0 || x + 1 == columns.len() || y + 1 == rows.len();
            counts[usize::from(is_at_edge)][usize::from(mask.at(column, row))] += 1;
        }
    }
    let [inner, edge] = counts;
    let tone = |[off, on]: [usize; 2], times: usize| (off.max(on) >= times * off.min(on)).then_some(on > off);
    let all = [inner[0] + edge[0], inner[1] + edge[1]];
    // If all cells have one tone, up to nine of them are taken for live cells with grid lines around them, and more for
    // an empty board.
    let is_solid_square = all.contains(&0) && all[0] + all[1] <= 9;
    if is_solid_square { all[1] == 0 } else { tone(edge, 9).or(tone(all, 2)).unwrap_or(mask.lighter_tone) }
}

/// Returns the number of pixels in an image of this size, and fails if that is over the limit.
pub fn image_pixels(width: usize, height: usize) -> Result<usize> {
    let pixels = width.checked_mul(height).filter(|&pixels| pixels <= MOST_PIXELS);
    pixels.ok_or_else(|| Error::Limit(format!("An image may have at most {MOST_PIXELS} pixels")))
}
