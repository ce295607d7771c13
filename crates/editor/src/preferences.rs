//! The visitor's choices that last across visits. The page stores them, and gives them back at the next visit.

use lifeboard_core::rule::Rule;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A way of looking at the board, which changes no cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Lens {
    /// Marks the cells that will be born and will die, and explains the one that is pointed at.
    Why,
    /// Colours cells by their age.
    Ages,
    /// Keeps the pattern in the middle of the view.
    Follow,
    /// Writes each object's name above it.
    Names,
}

/// Which lenses are on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, TS)]
pub struct Lenses {
    pub why: bool,
    pub ages: bool,
    pub follow: bool,
    pub names: bool,
}

impl Lenses {
    pub fn set(&mut self, lens: Lens, on: bool) {
        *match lens {
            Lens::Why => &mut self.why,
            Lens::Ages => &mut self.ages,
            Lens::Follow => &mut self.follow,
            Lens::Names => &mut self.names,
        } = on;
    }
}

/// The visitor's device and its settings.
#[derive(Clone, Copy, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Device {
    /// Whether the main pointer is a finger, which cannot point at a cell without pressing it.
    pub is_touch: bool,
    pub reduces_motion: bool,
}

pub struct Preferences {
    pub lenses: Lenses,
    /// The rule and board for new boards and for examples.
    pub rule: Rule,
    pub device: Device,
}

impl Preferences {
    /// The lens for whose sake a tap should ask about a cell, and not draw.
    pub fn lens_that_needs_taps(&self) -> Option<Lens> {
        let Lenses { why, names, .. } = self.lenses;
        why.then_some(Lens::Why).or(names.then_some(Lens::Names)).filter(|_| self.device.is_touch)
    }
}
