//! The part of the public interface that only the full build has.

use crate::builds::REGISTRY;
use crate::{BigUint, Rule, Universe};
pub use lifeboard_analysis::{Fate, Growth, GrowthKind, Identity, Kind, Statistics, Tally};
use lifeboard_core::error::Result;

impl Universe {
    /// Tells whether the pattern is a still life, an oscillator or a spaceship, and otherwise what
    /// becomes of it. The search covers 50,000 generations, or about a second's work if that is less.
    /// It fails if it would need more than the memory limit.
    pub fn identify(&self) -> Result<Identity> {
        lifeboard_analysis::identify(&self.0)
    }

    /// Splits the pattern into objects and counts each kind, the commonest first. Cells that are
    /// in no periodic object or gun come last, as one tally. The population may be up to a million.
    /// It fails if it would need more than the memory limit.
    pub fn census(&self) -> Result<Vec<Tally>> {
        lifeboard_analysis::census(&self.0)
    }

    /// The figures of a still life, an oscillator or a spaceship, or `None` if [`Universe::identify`] finds it to be none.
    pub fn statistics(&self) -> Result<Option<Statistics>> {
        lifeboard_analysis::statistics(&self.0)
    }

    /// Takes each separate periodic object back so many generations. It is an edit, and the generation stays. Unless
    /// stepping forward again gives the very same cells, it is an error and nothing changes.
    ///
    /// ```
    /// let mut glider = lifeboard::Universe::parse("bo$2bo$3o!")?;
    /// glider.rewind(40u32)?;
    /// assert_eq!(glider.bounds().unwrap().left, -10);
    /// # Ok::<(), lifeboard::Error>(())
    /// ```
    pub fn rewind(&mut self, generations: impl Into<BigUint>) -> Result<()> {
        lifeboard_analysis::rewind(&mut self.0, &generations.into())
    }
}

impl Rule {
    /// Reads the text of a Golly `.rule` file, and returns the rule's name, which from now on means that rule.
    ///
    /// ```
    /// let table = "@RULE Creep\n@TABLE\nn_states:2\nneighborhood:oneDimensional\nsymmetries:none\n0,1,0,1";
    /// lifeboard::Rule::define(table)?;
    /// let mut universe = lifeboard::Universe::parse("x = 1, y = 1, rule = Creep\no!")?;
    /// universe.step(9u32)?;
    /// assert_eq!(universe.population(), 10u32.into());
    /// # Ok::<(), lifeboard::Error>(())
    /// ```
    pub fn define(text: &str) -> Result<String> {
        lifeboard_families::rule_file::define(text)
    }
}

/// The pattern that an image shows, as RLE. `rgba` has four bytes for each pixel, row by row.
///
/// The ground is dead. Cells that are squares of several pixels, with or without lines between them, become
/// one cell each. Any other image gives a cell for each pixel.
///
/// ```
/// let (white, black) = ([255; 4], [0, 0, 0, 255]);
/// let pixels = [[white; 5], [white, black, black, black, white], [white; 5]];
/// let rle = lifeboard::image_to_rle(pixels.as_flattened().as_flattened(), 5, 3)?;
/// assert!(rle.ends_with("3o!\n"));
/// # Ok::<(), lifeboard::Error>(())
/// ```
pub fn image_to_rle(rgba: &[u8], width: usize, height: usize) -> Result<String> {
    lifeboard_formats::image::image_to_rle(&REGISTRY, rgba, width, height)
}
