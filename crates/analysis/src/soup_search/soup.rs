//! Soups as apgsearch and Catagolue make them, from a symmetry, a seed and a number.

use lifeboard_core::cells::{Bitmap, Cell};
use lifeboard_core::error::{Error, Result, excerpt};
use lifeboard_core::rule::Rule;
use lifeboard_formats::write::rle;
use sha2::{Digest, Sha256};

/// A reflected or rotated copy of the cells so far, which is added to them to make a soup symmetric.
#[derive(Clone, Copy)]
enum Image {
    /// A reflection in the diagonal. The cells on one side of the diagonal replace those on the other.
    Diagonal,
    Upward,
    Leftward,
    HalfTurn,
    QuarterTurn,
}
use Image::*;

/// Each symmetry's name, the images that make it in order, and its [`Soups::gaps`].
const SYMMETRIES: [(&str, &[Image], [u8; 2]); 14] = [
    ("C1", &[], [0, 0]),
    ("C2_1", &[HalfTurn], [0, 0]),
    ("C2_2", &[HalfTurn], [0, 1]),
    ("C2_4", &[HalfTurn], [1, 1]),
    ("C4_1", &[HalfTurn, QuarterTurn], [0, 0]),
    ("C4_4", &[HalfTurn, QuarterTurn], [1, 1]),
    ("D2_+1", &[Upward], [0, 0]),
    ("D2_+2", &[Upward], [0, 1]),
    ("D2_x", &[Diagonal], [0, 0]),
    ("D4_+1", &[Upward, Leftward], [0, 0]),
    ("D4_+2", &[Upward, Leftward], [1, 0]),
    ("D4_+4", &[Upward, Leftward], [1, 1]),
    ("D8_1", &[Diagonal, Upward, Leftward], [0, 0]),
    ("D8_4", &[Diagonal, Upward, Leftward], [1, 1]),
];

/// A numbered series of soups.
pub struct Soups<'a> {
    seed: &'a str,
    images: &'static [Image],
    /// For the vertical and the horizontal axis, 0 if it runs through column or row 0, and 1 if it runs between that
    /// and -1.
    gaps: [u8; 2],
}

impl<'a> Soups<'a> {
    /// The names of the symmetries, separated by commas.
    pub fn symmetries() -> String {
        SYMMETRIES[1..].iter().fold(SYMMETRIES[0].0.to_owned(), |names, (name, ..)| names + ", " + name)
    }

    pub fn new(symmetry: &str, seed: &'a str) -> Result<Self> {
        let Some(&(_, images, gaps)) = SYMMETRIES.iter().find(|(name, ..)| *name == symmetry) else {
            let (symmetry, names) = (excerpt(symmetry), Self::symmetries());
            return Err(Error::Limit(format!("There is no symmetry \"{symmetry}\". The symmetries are {names}")));
        };
        Ok(Self { seed, images, gaps })
    }

    /// The live cells of one soup, as `[x, y]`. A cell on an axis of symmetry is listed more than once.
    pub(super) fn cells(&self, number: u64) -> Vec<[i32; 2]> {
        let hash = Sha256::digest(format!("{}{number}", self.seed));
        let is_whole = !matches!(self.images, [Diagonal, ..]);
        let mut cells = Vec::new();
        for bit in 0..256 {
            let [x, y] = [bit % 16, bit / 16];
            if hash[bit as usize / 8] << (bit % 8) >= 128 && (is_whole || x >= y) {
                cells.push([x, y]);
            }
        }
        for image in self.images {
            for at in 0..cells.len() {
                let [x, y] = cells[at];
                let (left, up) = (-x - i32::from(self.gaps[0]), -y - i32::from(self.gaps[1]));
                cells.push(match image {
                    Diagonal => [y, x],
                    Upward => [x, up],
                    Leftward => [left, y],
                    HalfTurn => [left, up],
                    QuarterTurn => [up, x],
                });
            }
        }
        cells
    }

    pub fn rle(&self, number: u64, rule: &Rule) -> Result<String> {
        let mut bitmap = Bitmap::new(rule.depth());
        self.cells(number).into_iter().for_each(|[x, y]| bitmap.set(Cell::new(x.into(), y.into()), 1));
        rle::encode(&bitmap, rule)
    }
}
