//! The cells that drawing tools make: straight lines and random soups.

use super::{Bitmap, Cell, Plane, Rect};
use crate::error::{Error, Result};

/// The most steps in one line, which joins two successive positions of the pointer.
const LONGEST_LINE: i128 = 1 << 17;
/// The most blocks that the largest soup, of 8192x8192 cells, can touch.
const MOST_SOUP_BLOCKS: usize = 257 * 257;

/// The cells of a straight line from `from` to `to`, each touching the one before.
pub fn line(from: Cell, to: Cell, is_hexagonal: bool) -> Result<impl Iterator<Item = Cell>> {
    // Hexagons do not touch to the north-east or south-west, so a line in those directions is a staircase.
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let is_stairs = is_hexagonal && dx.signum() == -dy.signum();
    let steps = if is_stairs { dx.abs() + dy.abs() } else { dx.abs().max(dy.abs()) };
    if steps > LONGEST_LINE {
        return Err(Error::Limit("Zoom in to draw a line".to_owned()));
    }
    let along = move |whole: i128, step: i64| -> i128 {
        (2 * whole as i64 * step + steps as i64).div_euclid(2 * steps.max(1) as i64).into()
    };
    let down = move |step: i64| {
        if is_stairs { dy.signum() * (i128::from(step) - along(dx, step).abs()) } else { along(dy, step) }
    };
    Ok((0..=steps as i64).map(move |step| from.moved(along(dx, step), down(step))))
}

/// A random soup that fills `rect`, in which each cell is live with probability `density`.
pub fn soup(rect: &Rect, density: f64, seed: u64, depth: usize) -> Result<Bitmap> {
    if rect.key_count() > MOST_SOUP_BLOCKS {
        return Err(Error::Limit("A random fill can be at most 8192 by 8192 cells".to_owned()));
    }
    // Each bit of a word is set with probability `chance` / 65536. Starting from the lowest binary digit of `chance`, a
    // 1 ORs in a random word (p becomes p/2 + 1/2), and a 0 ANDs one in (p becomes p/2).
    let chance = (density.clamp(0.0, 1.0) * 65536.0).round() as u32;
    let word = |random: &mut fastrand::Rng| {
        let digits = chance.trailing_zeros().min(16)..16;
        let start = if chance >> 16 == 1 { u32::MAX } else { 0 };
        digits.fold(
            start,
            |word, digit| if chance >> digit & 1 == 1 { word | random.u32(..) } else { word & random.u32(..) },
        )
    };
    let mut cells = Bitmap::new(depth);
    cells.reserve(rect.key_count());
    for key in rect.keys() {
        // Each block has its own stream, so one seed gives a cell the same state in any rectangle.
        let mixed = |seed: u64, by: i128| fastrand::Rng::with_seed(seed ^ by as u64).u64(..);
        let mut random = fastrand::Rng::with_seed(mixed(mixed(mixed(seed, 0), key.x), key.y));
        cells.block_mut(key)[0] = Plane::from_rows(|_| word(&mut random)) & Plane::covering(key, rect);
    }
    Ok(cells)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_joins_its_ends_without_a_gap() {
        let from = Cell::new(-3, 5);
        for to in (-9..=9).flat_map(|x| (-9..=9).map(move |y| Cell::new(7 * x, 3 * y))) {
            let cells: Vec<Cell> = line(from, to, false).unwrap().collect();
            assert_eq!((cells[0], cells[cells.len() - 1]), (from, to));
            assert!(cells.windows(2).all(|pair| pair[0].neighbours().any(|cell| cell == pair[1])));
            let hexagons: Vec<Cell> = line(from, to, true).unwrap().collect();
            let steps = hexagons.windows(2).map(|pair| (pair[1].x - pair[0].x, pair[1].y - pair[0].y));
            assert!(
                steps.into_iter().all(|(x, y)| x.abs().max(y.abs()).max((x - y).abs()) == 1)
                    && hexagons.last() == Some(&to)
            );
        }
    }

    #[test]
    fn a_soup_has_the_density_asked_for_and_stays_in_its_rectangle() {
        let rect = Rect::sized(Cell::new(-77, 13), 300, 200);
        for density in [0.0, 0.03, 0.3, 0.5, 1.0] {
            let cells = soup(&rect, density, 1, 1).unwrap();
            assert!((cells.cells().count() as f64 / 60_000.0 - density).abs() < 0.01);
            assert!(cells.cells().all(|(cell, _)| rect.contains(cell)));
        }
    }
}
