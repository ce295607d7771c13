//! The state of Lifeboard's page, built around a board that knows nothing of it.
//!
//! Each kind of state has one owner:
//!
//! - The [`document`] has the cells and their timeline. It changes only in a transaction, from which undo, saving and
//!   the revision follow.
//! - The [`mode`] alone says what a press or a key means.
//! - The [`answers`] are each kept with what they were computed from, and cannot be had for anything else.
//! - The [`preferences`] last across visits.
//!
//! The page sends [`Command`]s to the [`Editor`], and draws the [`facts::Status`] that comes with each frame.

mod answers;
mod command;
mod dispatch;
mod document;
mod editor;
pub mod facts;
mod fills;
mod jobs;
mod lettering;
mod mode;
mod notices;
mod opening;
mod photographs;
mod preferences;
mod rules;
mod session;
mod sharing;
mod status;
#[cfg(test)]
mod tests;
mod tour;
mod undo;
mod why;

pub use command::{Command, Stored};
pub use document::Origin;
pub use document::saves::Saves;
pub use document::thumbnail::thumbnail;
pub use editor::Editor;
pub use sharing::Moment;
pub use sharing::film::{FilmOptions, Painter};

/// The result of a command: a failure, or else anything that the visitor should be told.
type Outcome = lifeboard_core::error::Result<Option<facts::Notice>>;
