//! From cells to a [`Scene`], which is all that a painter needs.

mod annotation;
mod camera;
mod layout;
mod paint;
mod palette;
mod raster;
mod scene;

pub use annotation::{Annotation, AnnotationKind};
pub use camera::Camera;
pub use layout::{Layout, Pixel};
pub use paint::paint;
pub use palette::{Colour, Palette, Ramp, Theme, blend, contrast};
pub use raster::Raster;
pub use scene::{Overlay, OverlayKind, Scene};
