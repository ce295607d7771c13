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

#[cfg(feature = "whole")]
mod analysis;
mod cells;
mod engine;
mod error;
#[cfg(feature = "whole")]
mod fleet;
mod formats;
mod hashlife;
mod kernel;
#[cfg(feature = "whole")]
mod order;
#[cfg(feature = "whole")]
mod patches;
mod rule;
#[cfg(feature = "whole")]
mod script;
mod tiles;
mod universe;
#[cfg(target_arch = "wasm32")]
mod wasm;

// What a host drives. They are no part of the crate's interface, and may change in any release.
#[doc(hidden)]
pub mod board;
#[cfg(feature = "whole")]
#[doc(hidden)]
pub mod search;
#[doc(hidden)]
pub mod view;
#[cfg(feature = "whole")]
#[doc(hidden)]
pub mod workbench;

#[cfg(feature = "whole")]
pub use analysis::{Fate, Growth, GrowthKind, Identity, Kind, Tally};
pub use cells::{Coord, Rect};
pub use error::Error;
pub use formats::Format;
#[cfg(feature = "whole")]
pub use formats::image_to_rle;
pub use num_bigint::BigUint;
pub use rule::Rule;
pub use universe::{About, Universe};
#[cfg(fuzzing)]
pub use workbench::reopen_and_draw;

#[cfg(all(test, not(target_arch = "wasm32")))]
#[path = "../tests/support/oracle.rs"]
mod oracle;
