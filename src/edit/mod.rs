//! Changing cells by hand, and taking it back.

mod piece;
mod shapes;
mod timeline;
mod undo;

pub use piece::{Piece, Turn};
pub use shapes::{line, soup};
pub use timeline::Timeline;
pub use undo::Undo;
