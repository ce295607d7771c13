//! A writer for each format that patterns can be saved in.

pub mod apgcode;
mod life106;
mod macrocell;
mod output;
mod plaintext;
pub mod rle;

use lifeboard_core::error::{Error, Result, excerpt};
use lifeboard_core::universe::Universe;

/// A format that patterns can be written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Run-length encoding. It holds any rule, the position and the generation.
    #[default]
    Rle,
    /// Plaintext, a picture in `.` and `O`. It holds only B3/S23 on the unbounded plane.
    Cells,
    /// Life 1.06, a list of coordinates. It holds two-state rules and the position.
    Life106,
    /// Golly's quadtree format. It holds everything, at any size.
    Macrocell,
}

impl std::str::FromStr for Format {
    type Err = Error;

    /// Takes `rle`, `cells`, `life106` or `macrocell`.
    fn from_str(name: &str) -> Result<Self> {
        match name {
            "rle" => Ok(Self::Rle),
            "cells" => Ok(Self::Cells),
            "life106" => Ok(Self::Life106),
            "macrocell" => Ok(Self::Macrocell),
            _ => Err(Error::Unwritable(format!(
                "\"{}\" is not a format: use rle, cells, life106 or macrocell",
                excerpt(name)
            ))),
        }
    }
}

/// Writes the pattern, or says why the format cannot hold it.
pub fn serialize(universe: &Universe, format: Format) -> Result<String> {
    match format {
        Format::Rle => rle::write(universe),
        Format::Cells => plaintext::write(universe),
        Format::Life106 => life106::write(universe),
        Format::Macrocell => macrocell::write(universe),
    }
}

/// Writes the pattern for storage, as RLE or Macrocell: whichever is quicker to write, or else the one that can hold
/// it. From tiles RLE is quicker, since Macrocell must first build a tree.
pub fn to_text(universe: &Universe) -> Result<String> {
    /// Above this population, a quadtree is quicker to write as Macrocell than to expand into RLE.
    const MOST_RLE_CELLS: u32 = 20_000;
    let suits_rle = universe.stepper_blocks().is_some() || universe.population() <= MOST_RLE_CELLS.into();
    if suits_rle {
        rle::write(universe).or_else(|_| macrocell::write(universe))
    } else {
        macrocell::write(universe).or_else(|error| rle::write(universe).or(Err(error)))
    }
}
