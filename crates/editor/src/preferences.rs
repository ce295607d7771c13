//! The visitor's choices that last across visits. The page stores them, and gives them back at the next visit.

use lifeboard_core::rule::Rule;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const THEME_FOR_SHOW: &str = "aurora";

/// A way of looking at the board, which changes no cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Lens {
    /// Marks the cells that will be born and will die, and explains the one that is pointed at.
    Why,
    /// Colours cells by their age, and leaves a fading trail where they have died.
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

/// How a board is shown. It is a preference, and a document from a link or an example may bring one of its own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize, TS)]
pub struct Look {
    /// The name of a theme of `<life-board>`. An empty one leaves the choice to the visitor, and then to the system.
    pub theme: String,
    pub lenses: Lenses,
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
    pub look: Look,
    /// The rule and board for new boards and for examples.
    pub rule: Rule,
    pub device: Device,
}

impl Preferences {
    /// The look that starters and showpieces open in, unless the visitor has chosen a theme.
    pub fn look_for_show(&self) -> Option<Look> {
        let lenses = Lenses { ages: true, ..self.look.lenses };
        self.look.theme.is_empty().then(|| Look { theme: THEME_FOR_SHOW.to_owned(), lenses })
    }
}
