//! From cells to pixels.

mod ages;
mod camera;
#[cfg(feature = "page")]
mod film;
mod paint;
mod raster;

pub use ages::Ages;
pub use camera::{Camera, Layout, Pixel, PixelRect};
#[cfg(feature = "page")]
pub use film::Film;
pub use paint::paint;
pub use raster::{Colour, Raster};
