//! Finding a board in an image: a screenshot, a chart, or a picture with one pixel for each cell.
//!
//! A reading must account for the image. Each square of its lattice must be of one shade, and the few that are not, such
//! as those under a caption, are left out and reported.

mod lattice;
mod mask;
pub mod photograph;
pub mod png;
mod shapes;
pub(crate) mod tones;

use super::limits::MOST_PIXELS;
use super::write::rle;
use lattice::Ruler;
use lifeboard_core::Registry;
use lifeboard_core::cells::Bitmap;
use lifeboard_core::error::{Error, Result};
use lifeboard_core::rule::Rule;
use mask::{Mask, Pixels};
use tones::Tones;

/// Strokes thinner than these many pixels are taken away in turn, until a lattice is found.
const STROKES: [usize; 2] = [4, 8];
/// The middle of a square, which must be of one shade, reaches this share of the period each way.
const CORE: f64 = 0.2;
/// The most of the squares that may be of mixed shades.
const MOST_MIXED_SHARE: f64 = 0.3;

/// How the cells were found in an image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Grid,
    /// The image has more than the grid, such as a caption, which was left out.
    GridAmongOtherThings,
    /// There is no grid but only two tones, so each pixel is a cell.
    Pixels,
}

/// The squares of a lattice.
struct Squares {
    tones: Tones,
    /// Whether any were of mixed shades. Those have the ground's tone.
    has_mixed: bool,
}

/// Reads each square of a lattice, or returns `None` if too many are of mixed shades. `shapes` are those of the mask's
/// that may be cells.
fn read_squares(mask: &Mask, shapes: &Tones, rulers: [Ruler; 2]) -> Option<Squares> {
    let size = shapes.size();
    let [columns, rows] = [0, 1].map(|axis| {
        let reach = if rulers[axis].period < 6.0 { 0.0 } else { CORE * rulers[axis].period };
        let core = |middle: f64| (middle - reach) as usize..size[axis].min((middle + reach) as usize + 1);
        rulers[axis].middles(size[axis]).into_iter().map(core).collect::<Vec<_>>()
    });
    let (mut tones, mut mixed) = (Vec::new(), 0);
    for (row, column) in rows.iter().flat_map(|row| columns.iter().map(move |column| (row, column))) {
        let contrasts = row.clone().flat_map(|y| &mask.contrasts[y * size[0]..][column.clone()]);
        let (least, most) =
            contrasts.fold((u16::MAX, 0), |(least, most), &contrast| (least.min(contrast), most.max(contrast)));
        let is_even = most - least < mask.threshold / 2;
        mixed += usize::from(!is_even);
        tones.push(is_even && shapes.at((column.start + column.end) / 2, (row.start + row.end) / 2));
    }
    let is_grid = !tones.is_empty() && mixed as f64 <= MOST_MIXED_SHARE * tones.len() as f64;
    is_grid.then_some(Squares { tones: Tones { tones, width: columns.len() }, has_mixed: mixed > 0 })
}

/// Looks for a lattice in the mask as it is, and then among its thicker shapes alone.
fn find_squares(mask: &Mask) -> Option<Squares> {
    let read = |shapes: &Tones| read_squares(mask, shapes, lattice::find(shapes)?);
    let whole = read(&mask.tones);
    if whole.as_ref().is_some_and(|squares| !squares.has_mixed) {
        return whole;
    }
    let mut shapes = mask.tones.clone();
    shapes::square_discs(&mut shapes);
    let among_thick_shapes = |thickness: usize| {
        let thick = shapes::without_strokes(&shapes, thickness);
        let rulers = lattice::find(&thick).filter(|[across, _]| across.period >= thickness as f64)?;
        // In a picture with a pixel for each cell, a chance block must not pass for the only cell.
        let count = |image: &Tones| image.tones.iter().filter(|&&tone| tone).count();
        read_squares(mask, &thick, rulers)
            .filter(|squares| squares.tones.tones.contains(&true) && 5 * count(&thick) >= count(&shapes))
    };
    STROKES.into_iter().find_map(among_thick_shapes).or(whole)
}

/// Finds a board that lies within margins of another colour, and has a ground of its own.
fn find_inner_board(pixels: &Pixels, ground: mask::Colour) -> Option<Squares> {
    let squares = find_squares(&Mask::new(&pixels.cropped_to(ground)?, ground)?)?;
    let ([live_at_edge, live], count) = (squares.tones.shares(), squares.tones.tones.len());
    let is_sparse = count >= 25 && live_at_edge <= 0.15 && live < 0.5 || count >= 200 && live <= 0.4;
    (live > 0.0 && is_sparse).then_some(squares)
}

/// Finds the live cells that an image shows, or returns `None` if it shows no board. `rgba` has four bytes for each pixel,
/// row by row.
pub fn find_cells(rgba: &[u8], width: usize, height: usize) -> Result<Option<(Bitmap, Reading)>> {
    let pixels = Pixels::new(checked_pixels(rgba, width, height)?, width);
    let grounds = pixels.grounds();
    let mask = Mask::new(&pixels, grounds[0])
        .ok_or_else(|| Error::Unreadable("The image is all of one colour, and shows no cells".to_owned()))?;
    let reading = |squares: &Squares| if squares.has_mixed { Reading::GridAmongOtherThings } else { Reading::Grid };
    let inner_boards = grounds.into_iter().filter_map(|ground| find_inner_board(&pixels, ground));
    let (cells, reading) = if let Some(board) = inner_boards.min_by_key(|board| board.tones.tones.len()) {
        (board.tones.cells(false), reading(&board))
    } else if let Some(squares @ Squares { tones, .. }) = &find_squares(&mask) {
        // If all squares have one tone, up to nine are taken for live cells with lines around them, and more for an empty board.
        let is_solid = tones.tones.len() <= 9 && tones.tones.iter().all(|&tone| tone == tones.tones[0]);
        (tones.cells(if is_solid { !tones.tones[0] } else { tones.dead_tone(mask.lighter_tone) }), reading(squares))
    } else if mask.is_two_toned() {
        (mask.tones.cells(mask.tones.dead_tone(mask.lighter_tone)), Reading::Pixels)
    } else {
        return Ok(None);
    };
    cells.bounds().ok_or_else(|| Error::Unreadable("The image shows a board with no live cells".to_owned()))?;
    Ok(Some((cells, reading)))
}

/// As [`find_cells`], but it gives RLE, and fails if the image shows no board.
pub fn image_to_rle(registry: &'static Registry, rgba: &[u8], width: usize, height: usize) -> Result<String> {
    let no_grid = || Error::Unreadable("No grid of cells was found in the image. Crop it to the board".to_owned());
    rle::encode(&find_cells(rgba, width, height)?.ok_or_else(no_grid)?.0, &Rule::life(registry))
}

/// Returns the number of pixels in an image of this size, and fails if that is over the limit.
pub fn image_pixels(width: usize, height: usize) -> Result<usize> {
    let pixels = width.checked_mul(height).filter(|&pixels| pixels <= MOST_PIXELS);
    pixels.ok_or_else(|| Error::Limit(format!("An image may have at most {MOST_PIXELS} pixels")))
}

fn checked_pixels(rgba: &[u8], width: usize, height: usize) -> Result<&[[u8; 4]]> {
    match 4 * image_pixels(width, height)? {
        0 => Err(Error::Unreadable("The image has no pixels".to_owned())),
        bytes if bytes == rgba.len() => Ok(rgba.as_chunks().0),
        bytes => Err(Error::Unreadable(format!("An image of {width}x{height} has {bytes} bytes of RGBA"))),
    }
}
