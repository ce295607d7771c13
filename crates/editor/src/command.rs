//! Everything that the page can ask the editor to do.

use crate::document::{Guide, Origin};
use crate::facts::BigNumber;
use crate::fills::Recipe;
use crate::preferences::{Device, Lens, Look};
pub use lifeboard_analysis::Goal;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, Deserialize, TS)]
#[cfg_attr(test, derive(strum::EnumDiscriminants), strum_discriminants(name(CommandName), derive(strum::EnumIter)))]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Command {
    /// A key without Ctrl or Cmd. The mode decides what it means. `key` is the browser's name for it in lower case.
    Key {
        key: String,
        shift: bool,
        repeat: bool,
    },

    // Time.
    TogglePlay,
    Step,
    StepBack,
    GoTo(BigNumber),
    BackToStart,
    Faster,
    Slower,
    /// Ends every job, such as opening a file, going to a generation or taking a census.
    Cancel,

    // The view.
    Fit,
    ZoomIn,
    ZoomOut,
    /// Moves the view right and down by this many quarters of its size.
    Pan([i32; 2]),

    // Beginning another document.
    /// Begins an empty board under the chosen rule. During the tour it begins the step again.
    Reset,
    RandomFill,
    /// Begins a soup at a zoom that suits it, and runs it.
    StartSoup,
    /// Begins a soup that fills the bounded board of a rule.
    OpenSoup {
        rule: String,
        recipe: Recipe,
    },
    Open(Opening),
    Reopen(Stored),
    ShowRule(RuleExample),
    /// Begins a Life board on which a fleet of gliders writes a text, and runs it.
    WriteWithGliders(Lettering),
    /// Begins a step of the tour, counted from 0.
    StartTour(usize),
    /// Begins a document with this one's starting cells, under the last rule of its timeline.
    RestartUnderLastRule,

    // Changing the document.
    Undo,
    Redo,
    /// Changes the rule from the present generation on or, with `from_start`, runs the starting cells under it as a new
    /// document. Either way it becomes the chosen rule.
    SetRule {
        rule: String,
        from_start: bool,
    },
    /// Puts History's marks on, or takes any marks off.
    ToggleMarks,
    /// Moves the board to the version of its rule file that was opened last.
    UpdateRuleFile,
    /// Names the board. If it is the visitor's own and has another name, this goes on in a copy with the new name.
    SaveAs(String),
    SetAuthor(String),
    CloseGuide,
    /// Adds a label with this text, or an arrow if there is none.
    AddLabel(Option<String>),
    RewordLabel {
        index: usize,
        text: String,
    },
    NudgeLabel {
        index: usize,
        by: [i32; 2],
    },
    RemoveLabel(usize),

    // Keeping in step with storage. These also apply to documents that only undo can bring back.
    Rename {
        key: String,
        name: String,
    },
    /// The document must go on under a new key, because another tab has taken its record.
    Rekey {
        key: String,
        new_key: String,
    },
    /// Gives the texts of the stored rule files, so that their names can be used.
    DefineRules(Vec<String>),

    // Modes.
    /// With `by_keyboard`, the keyboard cursor is shown too.
    ChooseTool {
        tool: Tool,
        by_keyboard: bool,
    },
    /// Chooses the state that is drawn.
    ChooseBrush(u8),
    ShowCursor,
    SelectAll,
    /// Leaves the cursor, the selection or the stamp.
    Deselect,
    /// Moves the cursor, the selected cells or the stamp.
    Nudge([i32; 2]),
    /// Moves the free corner of the selection, which may start from the cursor.
    Stretch([i32; 2]),
    /// Uses the tool at the cursor, places the stamp, or leaves the selection.
    Confirm,
    Turn(Turn),
    /// Takes the stamp or the selected cells a generation on by themselves. `EarlierPhase` takes them one back.
    LaterPhase,
    EarlierPhase,
    /// Takes each separate object of the stamp or the selection back so many generations.
    Rewind(u32),
    ShrinkSelection,
    ClearOutside,
    ClearSelection,
    FillSelection,
    /// Makes the soup of `Status::fill` again from another recipe.
    Refill(Recipe),
    SetBlend(Blend),
    /// Pins the stamp where it is, or lets it follow the mouse again.
    TogglePin,
    StampText(Lettering),
    /// Picks up the cells that an image shows or, if it is a photograph, a dithered copy.
    StampImage(Image),
    /// Gives the floating photograph this width in cells.
    ResizePhotograph(usize),
    /// Picks up one of `Status::recent_stamps` again.
    StampRecent(usize),
    /// The mouse has left the board.
    PointAway,
    /// Sets whether a drag on a label or an arrow moves it.
    MoveLabels(bool),
    Present(bool),
    /// Says whether Share is open.
    Share(bool),

    // Questions. Their answers are in the `Status` for as long as they are true.
    Identify,
    TakeCensus,
    /// Outlines the objects in one row of the census, or in none.
    Highlight(Option<usize>),
    FindPositions(Goal),
    /// Moves the stamp to a later or, below zero, an earlier position that was found.
    ShowPosition(i32),
    /// Says whether the population graph can be seen, and so is to be worked out.
    ShowGraph(bool),

    // Preferences.
    SetLens {
        lens: Lens,
        on: bool,
    },
    /// Chooses a theme, and with it whether cells have trails.
    SetTheme {
        theme: String,
        has_trails: bool,
    },
    /// Gives the stored preferences. A rule that cannot be read is passed over.
    RestorePreferences {
        look: Look,
        rule: String,
    },
    SetDevice(Device),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Tool {
    #[default]
    Draw,
    Erase,
    Pan,
    Select,
}

/// A way to rotate or flip cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Turn {
    Clockwise,
    Anticlockwise,
    LeftToRight,
    TopToBottom,
}

/// How a stamp's cells are laid over the board's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Blend {
    #[default]
    Or,
    /// Where both have a cell, neither is left.
    Xor,
    /// The stamp's empty cells are put down too.
    Copy,
}

/// A pattern or a rule file to read, and what to do with it.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct Opening {
    #[serde(with = "serde_bytes")]
    #[ts(type = "Uint8Array")]
    pub bytes: Vec<u8>,
    pub purpose: Purpose,
    /// The name of its file, which names a pattern that has no name inside.
    pub file_name: Option<String>,
    /// The path of the pattern to open, in a zip that has several, or its apgcode in a list.
    pub entry: Option<String>,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Purpose {
    /// It becomes a board of the visitor's own.
    Board,
    /// It opens on a blank board, and otherwise floats as a stamp.
    Paste,
    Stamp,
    /// It opens as an example, on the chosen board and, if it is a Life pattern, under the chosen rule.
    Example,
    /// It opens as `Example` does, and runs in the look that shows it best.
    Starter,
    /// It opens as an example under its own rule and board.
    ExactExample,
    /// It opens as `ExactExample` does, with the guide to the showpiece that has this name.
    Showpiece(String),
    /// It is a soup, which opens as `ExactExample` does and runs until it has settled. The objects with this apgcode
    /// are then outlined. If the code is not that of an object, the soup is left running.
    SoupWithFind(String),
}

/// A text, and how the browser draws it.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct Lettering {
    pub text: String,
    /// A byte for each dot, in rows of `width`. It is 0 where there is no ink.
    #[serde(with = "serde_bytes")]
    #[ts(type = "Uint8Array")]
    pub dots: Vec<u8>,
    pub width: usize,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Image {
    #[serde(with = "serde_bytes")]
    #[ts(type = "Uint8Array")]
    pub rgba: Vec<u8>,
    pub width: usize,
    pub height: usize,
    /// Whether it is to be dithered, whatever it shows.
    pub is_picture: bool,
}

/// A document as storage or a link has it.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct Stored {
    /// The key of the record that the document is to be saved in.
    pub key: String,
    pub origin: Origin,
    /// Whether that record already holds all of this, so that nothing need be written until it changes.
    pub is_stored: bool,
    #[serde(with = "serde_bytes")]
    #[ts(type = "Uint8Array")]
    pub pattern: Vec<u8>,
    pub view: String,
    /// Generations a second, or "max".
    pub speed: String,
    pub name: Option<String>,
    pub start: Option<String>,
    pub edits: Option<Vec<String>>,
    pub furthest: Option<BigNumber>,
    pub guide: Option<Guide>,
    pub look: Option<Look>,
    /// For a link: whether the board was running, and the cells that the reader must see, as `SharedBoard` has them.
    pub is_running: Option<bool>,
    pub subject: Option<[f64; 4]>,
}

/// Something that shows a rule off. It opens as an example, and runs.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct RuleExample {
    pub name: String,
    /// The rule, with the board to show it on.
    pub rule: String,
    /// The runs of an RLE. Without them the board is filled with a soup of `density`.
    pub cells: Option<String>,
    pub density: Option<f64>,
    pub speed: Option<f64>,
}
