//! The things that the editor has to tell the visitor about a command.

use super::BigNumber;
use crate::preferences::Lens;
use lifeboard_core::loading::LoadWarning;
use serde::Serialize;
use ts_rs::TS;

/// A notice is withdrawn at the next change that can be undone, so an Undo beside it always undoes what it says.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Notice {
    // These can be undone, and the page offers that.
    /// `rule` is the new board's. `has_same_rule` tells whether the old board had it too.
    Reset {
        rule: String,
        has_same_rule: bool,
    },
    NewSoup,
    MarksOff,
    /// The board now runs under the version of its rule file that was opened last.
    RuleFileUpdated {
        name: String,
    },

    // With these the page offers `Command::RestartUnderLastRule`.
    /// The rule has been changed after the start, from this generation on.
    RuleChangedMidRun {
        rule: String,
        generation: BigNumber,
    },
    /// The board has gone back to before a change of rule. It is under `rule`, and under `later` from `generation` on.
    BeforeRuleChange {
        rule: String,
        later: String,
        generation: BigNumber,
    },

    /// A pattern has opened, but not quite as it was written.
    Load {
        warning: LoadWarning,
    },
    ScriptCommandOmitted {
        command: String,
    },
    /// A pasted pattern has brought its rule in place of the blank board's.
    RuleFromPattern {
        rule: String,
        old: String,
    },
    /// A rule file has been opened, and the board is an empty one under it.
    RuleFileDefined {
        name: String,
    },
    /// A rule file has been opened that the board already runs under.
    RuleFileUnchanged {
        name: String,
    },
    /// An example is too large for the chosen board, so it is on the unbounded plane.
    TooLargeForChosenBoard,
    /// An example for the rule `own` has opened under the chosen rule.
    UnderChosenRule {
        own: String,
    },
    /// Cells that a new rule or board has no place for were left out.
    CellsWithoutPlace,
    /// Cells that were placed or moved beyond the edge of the board were left out.
    CellsOffBoard,
    /// The way back to the start has been forgotten, so the starting cells are on a new board.
    NewBoardFromStart,
    /// `SaveAs` has made a copy called `name`, and the board called `old` is kept too.
    SavedAsCopy {
        name: String,
        old: String,
    },
    TooFarOutToDraw,
    /// On a touch screen, a lens has made taps ask instead of draw.
    TapsAsk {
        lens: Lens,
    },

    StampForOtherRule {
        rule: String,
        board_rule: String,
    },
    StampFromImage {
        reading: ImageReading,
    },
    /// Several rule files came together, and the board is under the first.
    RuleFilesDefined {
        names: Vec<String>,
    },
    /// No position was found, out of so many.
    NoPositions {
        tried: usize,
    },

    // These say why a command did nothing.
    StampIsEmpty,
    StampTooLarge,
    /// The text has too many dots for gliders to write.
    TextTooLong,
    /// A position can be found only for a stamp of up to `most` cells.
    StampTooLargeToPosition {
        most: u32,
    },
    StampWouldDie,
    NoEarlierPhase,
    /// Odd and even generations differ under this rule, so a part cannot be out of step with the rest.
    RuleAlternates,
}

/// How an image became a stamp.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum ImageReading {
    Grid,
    /// Something beside the grid, such as a caption, was left out.
    PartGrid,
    /// It has no grid, and each pixel is a cell.
    Pixels,
    /// It has no grid, and is dithered.
    Picture,
}
