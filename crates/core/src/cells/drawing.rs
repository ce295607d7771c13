//! The cells of a straight line, as a drawing tool makes it.

use super::Cell;
use crate::error::{Error, Result};

/// The most steps in one line, which joins two successive positions of the pointer.
const LONGEST_LINE: i128 = 1 << 17;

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
}
