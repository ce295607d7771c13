//! What the editor tells the page. These are facts and not sentences: the page puts them into words.

mod notice;
mod objects;

pub use notice::{ImageReading, Notice};
pub use objects::{Behaviour, CensusRow, Figures, LifeObject, Motion, ObjectCount, Outlook};

use crate::command::{Blend, Tool};
use crate::document::Guide;
use crate::fills::Recipe;
use crate::preferences::Look;
use crate::tour::TourProgress;
use lifeboard_core::rule::Explanation;
use num_bigint::BigUint;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A whole number of any size, which crosses to the page in decimal digits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(type = "string")]
pub struct BigNumber(pub BigUint);

impl From<BigNumber> for String {
    fn from(number: BigNumber) -> Self {
        number.0.to_string()
    }
}

impl TryFrom<String> for BigNumber {
    type Error = num_bigint::ParseBigIntError;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        digits.parse().map(Self)
    }
}

impl From<&BigUint> for BigNumber {
    fn from(number: &BigUint) -> Self {
        Self(number.clone())
    }
}

/// All that the page shows around the board, other than the figures in a frame. It is worked out afresh for each frame.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub document: DocumentFacts,
    pub legend: Legend,
    pub labels: Vec<Label>,
    pub guide: Option<Guide>,
    pub tour: Option<TourProgress>,
    pub can_undo: bool,
    pub can_redo: bool,

    /// The tool that a drag uses now. It is Pan while taps ask about cells.
    pub tool: Tool,
    pub brush: u8,
    pub mode: ModeFacts,
    pub is_presenting: bool,
    /// The last few stamps that were placed, as RLE, the latest first.
    pub recent_stamps: Vec<String>,

    /// Why the cell that is pointed at will live or die, while the Why? lens is on.
    pub explanation: Option<Explanation>,
    /// The object that was last pointed at, while the Names lens is on and the object is still there.
    pub pointed: Option<LifeObject>,
    /// The error's message, if the Names lens is on and cannot name anything.
    pub names_failure: Option<String>,
    pub finding: Option<Finding>,
    /// The row of the census whose objects are outlined.
    pub highlighted_row: Option<usize>,
    /// How the selected cells, or else the whole board, were filled, while they are just as that made them.
    pub fill: Option<Recipe>,
    /// A number that changes whenever the population graph has more to show.
    pub graph_version: u32,
    pub notice: Option<PostedNotice>,

    /// How the board is shown, which for a link or an example may not be how the visitor prefers it.
    pub look: Look,
    pub preferred_look: Look,
    /// The rule and board that the visitor has chosen for new boards.
    pub chosen_rule: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DocumentFacts {
    /// The key of the record that the document is saved in.
    pub key: String,
    /// A number that changes with each edit. It is 0 while the document is just as storage had it.
    pub version: u32,
    pub name: String,
    pub author: String,
    pub rule: String,
    /// The usual name of the rule without its board, if it has one.
    pub rule_name: Option<String>,
    /// Whether it has a name, an author or comments to read.
    pub has_description: bool,
    /// Whether saving it under another name would make a copy.
    pub is_own_and_named: bool,
    /// Whether it has no cells or labels, and has never had any.
    pub is_blank: bool,
    /// Whether it has had cells, and all have died.
    pub has_died: bool,
    /// Whether it has more edits than can be saved, so that a reload would forget the earliest of them.
    pub has_unsavable_edits: bool,
    /// Whether another version of its rule file has been opened since it was drawn.
    pub has_outdated_rule_file: bool,
}

/// The states of the board's rule.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Legend {
    /// The name of each state from state 0, and its colour as 0xRRGGBBAA.
    pub states: Vec<(String, u32)>,
    pub has_marks: bool,
    pub can_toggle_marks: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Label {
    pub index: usize,
    /// `None` for an arrow.
    pub text: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum ModeFacts {
    Tool,
    /// The coordinates are in decimal digits, and `state` is the number of the cell's state.
    Cursor {
        x: String,
        y: String,
        state: u8,
    },
    /// The population is left out for a vast part of a larger pattern.
    Selection {
        width: BigNumber,
        height: BigNumber,
        population: Option<BigNumber>,
    },
    Stamp {
        /// The name of its pattern, or an empty text.
        name: String,
        blend: Blend,
        is_pinned: bool,
        /// `None` if the board has nothing for the stamp to meet.
        outlook: Option<Outlook>,
        /// While the stamp is at a position that was found: its number from 1, and how many were found.
        position: Option<[usize; 2]>,
        /// Its width in cells, if it is a photograph and so can be given another.
        photograph_width: Option<u32>,
    },
}

/// The answer to Identify or Census.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Finding {
    pub is_of_selection: bool,
    pub generation: BigNumber,
    pub result: FindingResult,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum FindingResult {
    Identity { object: LifeObject, figures: Option<Box<Figures>> },
    Census { rows: Vec<CensusRow> },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PostedNotice {
    /// It goes up with each notice, so that the same one can be given twice.
    pub serial: u32,
    pub notice: Notice,
}

/// What a pattern's file says about it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Description {
    pub name: String,
    pub author: String,
    /// The comments, without their script.
    pub comments: String,
}
