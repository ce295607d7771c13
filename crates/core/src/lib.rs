//! The core of Lifeboard: cells, rules, the engines that step them, and a board that can be watched and played with.
//!
//! The core names no other part. A build tells it which rule families, engines and formats there are through a
//! [`Registry`].

pub mod cells;
pub mod engines;
pub mod error;
pub mod loading;
pub mod periodicity;
pub mod playback;
mod registry;
pub mod rule;
pub mod universe;
pub mod view;

pub use registry::{Registry, ScriptLanguage};
