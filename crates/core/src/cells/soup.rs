//! Random soups. A density and a seed give the same cells in every release, so nothing here may change what it makes.
//! `tests/fixtures/fills.json` has samples.

use super::{Bitmap, Plane, Rect};
use crate::error::{Error, Result};

/// The most blocks that the largest soup, of 8192x8192 cells, can touch.
const MOST_SOUP_BLOCKS: usize = 257 * 257;

/// The wyrand generator. It is written out because a library is free to change its numbers from version to version.
struct Random(u64);

impl Random {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x2d35_8dcc_aa6c_78a5);
        let product = u128::from(self.0) * u128::from(self.0 ^ 0x8bb8_4b93_962e_acc9);
        product as u64 ^ (product >> 64) as u64
    }
}

/// The number that a seed's text stands for: the bits of its 32-bit FNV-1a hash, as a fraction from 0 to 1.
pub fn seed_from(text: &str) -> u64 {
    let hash = text.chars().fold(2_166_136_261, |hash, letter| (hash ^ u32::from(letter)).wrapping_mul(16_777_619));
    (f64::from(hash) / 2_f64.powi(32)).to_bits()
}

pub fn check_density(density: f64) -> Result<()> {
    let refusal = || Error::Limit("A density must be a number from 0 to 1".to_owned());
    (0.0..=1.0).contains(&density).then_some(()).ok_or_else(refusal)
}

/// A random soup that fills `rect`, in which each cell is live with probability `density`, to the nearest 1/65,536.
pub fn soup(rect: &Rect, density: f64, seed: u64, depth: usize) -> Result<Bitmap> {
    check_density(density)?;
    if rect.key_count() > MOST_SOUP_BLOCKS {
        return Err(Error::Limit("A random fill can be at most 8192 by 8192 cells".to_owned()));
    }
    // Each bit of a word is set with probability `chance` / 65536. Starting from the lowest binary digit of `chance`, a
    // 1 ORs in a random word (p becomes p/2 + 1/2), and a 0 ANDs one in (p becomes p/2).
    let chance = (density * 65536.0).round() as u32;
    let word = |random: &mut Random| {
        let digits = chance.trailing_zeros().min(16)..16;
        let start = if chance >> 16 == 1 { u32::MAX } else { 0 };
        digits.fold(start, |word, digit| {
            let bits = random.next() as u32;
            if chance >> digit & 1 == 1 { word | bits } else { word & bits }
        })
    };
    let mut cells = Bitmap::new(depth);
    cells.reserve(rect.key_count());
    for key in rect.keys() {
        // Each block has its own stream, so one seed gives a cell the same state in any rectangle.
        let mixed = |seed: u64, by: i128| Random(seed ^ by as u64).next();
        let mut random = Random(mixed(mixed(mixed(seed, 0), key.x), key.y));
        cells.block_mut(key)[0] = Plane::from_rows(|_| word(&mut random)) & Plane::covering(key, rect);
    }
    Ok(cells)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cells::Cell;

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
