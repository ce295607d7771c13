//! Conway's Game of Life and its relatives, exact to the cell and as Golly runs them.
//!
//! ```
//! use lifeboard::{Format, Universe};
//!
//! let mut universe = Universe::parse("b2o$2o$bo!")?; // the R-pentomino
//! universe.step(1103u32)?;
//! assert_eq!(universe.population(), 116u32.into());
//! let rle = universe.serialize(Format::Rle)?;
//! # Ok::<(), lifeboard::Error>(())
//! ```

#![warn(missing_docs)]

mod rule;
mod universe;
#[cfg(target_arch = "wasm32")]
mod wasm;

// The tests and the fuzzers use the registries. They are no part of the crate's interface.
#[doc(hidden)]
pub mod builds;

pub use lifeboard_core::cells::{Coord, Rect};
pub use lifeboard_core::error::Error;
pub use lifeboard_core::universe::About;
pub use lifeboard_formats::write::Format;
pub use num_bigint::BigUint;
pub use rule::Rule;
pub use universe::Universe;

#[cfg(feature = "full")]
mod full;
#[cfg(feature = "full")]
pub use full::{Fate, Growth, GrowthKind, Identity, Kind, Statistics, Tally, image_to_rle};
