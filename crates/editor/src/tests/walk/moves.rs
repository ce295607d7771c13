//! The moves of the random walk: every command, and everything that a pointer or the element can do.
//!
//! Each `match` here lists every variant, so a new command or action does not compile until the walk knows it.

use crate::command::{Blend, Command, CommandName, Goal, Image, Lettering, Opening, Purpose, RuleExample, Tool, Turn};
use crate::facts::{BigNumber, Status};
use crate::fills::Recipe;
use crate::preferences::{Device, Lens};
use fastrand::Rng;
use lifeboard_core::cells::{Cell, Rect};
use lifeboard_core::loading::Source;
use lifeboard_core::playback::{Action, Adjustment, Destination, Press, Stylus};
use lifeboard_core::view::Pixel;

/// `Walk` in these rules and patterns stands for a name that differs from walk to walk, since the name of a rule file is
/// defined for the whole process.
const RULES: [&str; 10] = [
    "B3/S23",
    "B3/S23:T24,24",
    "B36/S23",
    "B3/S23:P12,9",
    "B2/S34H",
    "LifeHistory",
    "/2/3:T20,20",
    "B0123478/S34678:T16,16",
    "Walk",
    "B9/S",
];
const PATTERNS: [&str; 11] = [
    "bo$2bo$3o!",
    "2o$2o!",
    "3o!",
    "#N Pair\n2o!",
    "#C [[ LABEL 1 -2 16 \"Here\" ARROW -4 -4 3 3 16 ]]\nb2o$2o$bo!",
    "x = 3, y = 2, rule = LifeHistory\nABC$2AD!",
    "#CXRLE Gen=7\nx = 3, y = 3, rule = B36/S23:T16,16\nbo$2bo$3o!",
    "x = 2, y = 1, rule = Walk\nAB!",
    "@RULE Walk\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n0,1,0,1\n1,0,0,2\n2,0,0,0",
    "@RULE Walk\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n0,0,1,1\n1,0,0,2\n2,0,0,0",
    "x = 1, y = 1\n?",
];
const KEYS: [&str; 26] = [
    "arrowleft",
    "arrowright",
    "arrowup",
    "arrowdown",
    "enter",
    "escape",
    "delete",
    " ",
    "q",
    "r",
    "f",
    "b",
    "o",
    "s",
    "p",
    "h",
    "v",
    "[",
    "]",
    ",",
    ".",
    "+",
    "-",
    "home",
    "pagedown",
    "backspace",
];

/// What a move is allowed to do to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Licence {
    /// It leaves the document and the generation as they are.
    Nothing,
    /// It may go to another generation.
    Travel,
    /// It may change the name or the labels, but no cell.
    Describe,
    /// It may begin another document, and must leave the present one as it is.
    Begin,
    /// It may edit the cells or the rule, or begin another document.
    Edit,
    /// It may go to any state that there has been.
    Undo,
}

fn pick<T: Clone>(random: &mut Rng, choices: &[T]) -> T {
    choices[random.usize(..choices.len())].clone()
}

fn direction(random: &mut Rng) -> [i32; 2] {
    pick(random, &[[1, 0], [-1, 0], [0, 1], [0, -1]])
}

fn lettering(random: &mut Rng) -> Lettering {
    Lettering { text: "Hi".to_owned(), dots: (0..4).map(|_| random.u8(..2)).collect(), width: 2 }
}

fn recipe(random: &mut Rng) -> Recipe {
    Recipe { density: pick(random, &[0.0, 0.1, 0.5, 2.0]), seed: pick(random, &["1", "[[ ZOOM 2 ]]\n"]).to_owned() }
}

/// A pixel near the middle of a canvas of this size.
pub fn pixel(random: &mut Rng, [width, height]: [u32; 2]) -> Pixel {
    let mut near = |side: u32| f64::from(side / 2) + f64::from(random.i32(-70..70));
    Pixel { x: near(width), y: near(height) }
}

/// A command of the given name with random arguments, or `None` if it is one that only the walk's storage sends.
pub fn command(name: CommandName, random: &mut Rng, status: &Status) -> Option<Command> {
    use CommandName as Name;
    let label = status.labels.first().map_or(0, |label| label.index);
    Some(match name {
        Name::Reopen | Name::Rename | Name::Rekey | Name::RestorePreferences => return None,
        Name::Key => Command::Key {
            key: pick(random, &KEYS).to_owned(),
            shift: random.u8(..5) == 0,
            repeat: random.u8(..9) == 0,
        },
        Name::TogglePlay => Command::TogglePlay,
        Name::Step => Command::Step,
        Name::StepBack => Command::StepBack,
        Name::GoTo => Command::GoTo(BigNumber(random.u32(..25).into())),
        Name::BackToStart => Command::BackToStart,
        Name::Faster => Command::Faster,
        Name::Slower => Command::Slower,
        Name::Cancel => Command::Cancel,
        Name::Fit => Command::Fit,
        Name::ZoomIn => Command::ZoomIn,
        Name::ZoomOut => Command::ZoomOut,
        Name::Pan => Command::Pan(direction(random)),
        Name::Reset => Command::Reset,
        Name::RandomFill => Command::RandomFill,
        Name::StartSoup => Command::StartSoup,
        Name::OpenSoup => Command::OpenSoup { rule: "B3/S23:T16,16".to_owned(), recipe: recipe(random) },
        Name::Refill => Command::Refill(recipe(random)),
        Name::ShowGraph => Command::ShowGraph(random.bool()),
        Name::Open => {
            let (showpiece, find) = (Purpose::Showpiece("Show".to_owned()), Purpose::SoupWithFind("xs4_33".to_owned()));
            use Purpose::*;
            let purposes = [Board, Paste, Paste, Stamp, Stamp, Stamp, Example, Starter, ExactExample, showpiece, find];
            let file_name = random.bool().then(|| "file.rle".to_owned());
            Command::Open(Opening {
                bytes: pick(random, &PATTERNS).into(),
                purpose: pick(random, &purposes),
                file_name,
                entry: None,
            })
        }
        Name::ShowRule => Command::ShowRule(RuleExample {
            name: "Example".to_owned(),
            rule: pick(random, &["B2/S34H:T14,14", "B36/S23:T12,12"]).to_owned(),
            cells: random.bool().then(|| "3o$o!".to_owned()),
            density: Some(0.3),
            speed: Some(30.0),
        }),
        Name::StartTour => Command::StartTour(random.usize(..7)),
        Name::RestartUnderLastRule => Command::RestartUnderLastRule,
        Name::Undo => Command::Undo,
        Name::Redo => Command::Redo,
        Name::SetRule => Command::SetRule { rule: pick(random, &RULES).to_owned(), from_start: random.u8(..4) == 0 },
        Name::ToggleMarks => Command::ToggleMarks,
        Name::UpdateRuleFile => Command::UpdateRuleFile,
        Name::SaveAs => Command::SaveAs(pick(random, &["One", "Two"]).to_owned()),
        Name::CloseGuide => Command::CloseGuide,
        Name::AddLabel => Command::AddLabel(random.bool().then(|| "Label".to_owned())),
        Name::RewordLabel => Command::RewordLabel { index: label, text: format!("Label {}", random.u8(..)) },
        Name::NudgeLabel => Command::NudgeLabel { index: label, by: direction(random) },
        Name::RemoveLabel => Command::RemoveLabel(label),
        Name::DefineRules => Command::DefineRules(vec!["not a rule".to_owned()]),
        Name::ChooseTool => {
            let tool = pick(random, &[Tool::Draw, Tool::Draw, Tool::Erase, Tool::Pan, Tool::Select]);
            Command::ChooseTool { tool, by_keyboard: random.bool() }
        }
        Name::ChooseBrush => Command::ChooseBrush(random.u8(..4)),
        Name::ShowCursor => Command::ShowCursor,
        Name::SelectAll => Command::SelectAll,
        Name::Deselect => Command::Deselect,
        Name::Nudge => Command::Nudge(direction(random)),
        Name::Stretch => Command::Stretch(direction(random)),
        Name::Confirm => Command::Confirm,
        Name::Turn => {
            Command::Turn(pick(random, &[Turn::Clockwise, Turn::Anticlockwise, Turn::LeftToRight, Turn::TopToBottom]))
        }
        Name::LaterPhase => Command::LaterPhase,
        Name::EarlierPhase => Command::EarlierPhase,
        Name::Rewind => Command::Rewind(random.u32(..9)),
        Name::ClearOutside => Command::ClearOutside,
        Name::ShrinkSelection => Command::ShrinkSelection,
        Name::ClearSelection => Command::ClearSelection,
        Name::FillSelection => Command::FillSelection,
        Name::SetBlend => Command::SetBlend(pick(random, &[Blend::Or, Blend::Xor, Blend::Copy])),
        Name::TogglePin => Command::TogglePin,
        Name::StampRecent => Command::StampRecent(random.usize(..2)),
        Name::StampText => Command::StampText(lettering(random)),
        Name::WriteWithGliders => Command::WriteWithGliders(lettering(random)),
        Name::StampImage => {
            let tones = pick(random, &[2, 200]);
            let rgba =
                (0..100).flat_map(|_| [(random.u32(..tones) * 255 / (tones - 1)) as u8; 3].into_iter().chain([255]));
            Command::StampImage(Image { rgba: rgba.collect(), width: 50, height: 2, is_picture: false })
        }
        Name::ResizePhotograph => Command::ResizePhotograph(random.usize(..40)),
        Name::PointAway => Command::PointAway,
        Name::MoveLabels => Command::MoveLabels(random.bool()),
        Name::Present => Command::Present(random.bool()),
        Name::Share => Command::Share(random.u8(..3) == 0),
        Name::SetAuthor => Command::SetAuthor(pick(random, &["", "Ada"]).to_owned()),
        Name::Identify => Command::Identify,
        Name::TakeCensus => Command::TakeCensus,
        Name::Highlight => Command::Highlight(random.bool().then_some(0)),
        Name::FindPositions => Command::FindPositions(pick(
            random,
            &[Goal::Eats, Goal::Vanish, Goal::Makes("xs4_33".to_owned()), Goal::Turns([0, 0]), Goal::Survives],
        )),
        Name::ShowPosition => Command::ShowPosition(pick(random, &[1, -1])),
        Name::SetTheme => {
            Command::SetTheme { theme: pick(random, &["", "dark"]).to_owned(), has_trails: random.bool() }
        }
        Name::SetLens => Command::SetLens {
            lens: pick(random, &[Lens::Why, Lens::Ages, Lens::Follow, Lens::Names]),
            on: random.bool(),
        },
        Name::SetDevice => Command::SetDevice(Device { is_touch: random.u8(..4) == 0, reduces_motion: random.bool() }),
    })
}

/// What a command may do, as the manual has it. This is written apart from the editor's own code on purpose.
pub fn licence(command: &Command, status: &Status) -> Licence {
    use crate::facts::ModeFacts::{Cursor, Selection, Stamp};
    use Command::*;
    let edits_if = |condition| if condition { Licence::Edit } else { Licence::Nothing };
    let (has_cursor, has_selection) = (matches!(status.mode, Cursor { .. }), matches!(status.mode, Selection { .. }));
    let confirms = matches!(status.mode, Stamp { .. }) || has_cursor && matches!(status.tool, Tool::Draw | Tool::Erase);
    match command {
        Key { key, shift, .. } => match &**key {
            "r" => Licence::Begin,
            "enter" => edits_if(confirms),
            "delete" | "backspace" => edits_if(has_cursor || has_selection),
            "f" | "b" | "o" | "h" | "v" | "[" | "]" | "," | "." => edits_if(has_selection),
            arrow if arrow.starts_with("arrow") && has_selection => edits_if(!shift),
            "arrowleft" | "arrowright" if status.mode == crate::facts::ModeFacts::Tool => Licence::Travel,
            _ => Licence::Nothing,
        },
        Step | StepBack | GoTo(_) | BackToStart => Licence::Travel,
        Reset | RandomFill | StartSoup | Reopen(_) | ShowRule(_) | StartTour(_) | RestartUnderLastRule => {
            Licence::Begin
        }
        Open(opening) if opening.bytes.starts_with(b"@RULE") => Licence::Edit,
        Open(Opening { purpose: Purpose::Stamp, .. }) => Licence::Nothing,
        Open(_) | OpenSoup { .. } | WriteWithGliders(_) | SetRule { from_start: true, .. } => Licence::Begin,
        Undo | Redo => Licence::Undo,
        SetRule { .. } | ToggleMarks | UpdateRuleFile => Licence::Edit,
        SaveAs(_) | SetAuthor(_) | Rename { .. } | Rekey { .. } => Licence::Describe,
        AddLabel(_) | RewordLabel { .. } | NudgeLabel { .. } | RemoveLabel(_) => Licence::Describe,
        Confirm => edits_if(confirms),
        Refill(_) => edits_if(has_selection || status.fill.is_some()),
        ClearSelection => edits_if(has_cursor || has_selection),
        Nudge(_) | Turn(_) | LaterPhase | EarlierPhase | Rewind(_) | ClearOutside | FillSelection => {
            edits_if(has_selection)
        }
        TogglePlay
        | Faster
        | Slower
        | Cancel
        | Fit
        | ZoomIn
        | ZoomOut
        | Pan(_)
        | CloseGuide
        | DefineRules(_)
        | ChooseTool { .. }
        | ChooseBrush(_)
        | ShowCursor
        | SelectAll
        | Deselect
        | Stretch(_)
        | ShrinkSelection
        | SetBlend(_)
        | TogglePin
        | StampRecent(_)
        | StampText(_)
        | StampImage(_)
        | ResizePhotograph(_)
        | PointAway
        | MoveLabels(_)
        | Present(_)
        | Identify
        | TakeCensus
        | Highlight(_)
        | ShowGraph(_)
        | FindPositions(_)
        | ShowPosition(_)
        | Share(_)
        | SetTheme { .. }
        | SetLens { .. }
        | RestorePreferences { .. }
        | SetDevice(_) => Licence::Nothing,
    }
}

/// Whether a command may change a preference.
pub fn may_change_preferences(command: &Command) -> bool {
    use Command::*;
    matches!(command, SetRule { .. } | ToggleMarks | SetLens { .. } | SetTheme { .. } | Undo | Redo)
        || matches!(command, Open(opening) if opening.bytes.starts_with(b"@RULE"))
}

/// One whole gesture of a mouse or a finger, and what it may do.
pub fn gesture(random: &mut Rng, status: &Status, size: [u32; 2]) -> (Vec<Action>, Licence) {
    use crate::facts::ModeFacts::{Selection, Stamp};
    let (at, by_touch, is_click) = (pixel(random, size), random.u8(..3) == 0, random.bool());
    let stylus = pick(random, &[Stylus::Draw, Stylus::Draw, Stylus::Draw, Stylus::Line, Stylus::Erase, Stylus::Pan]);
    let (ignores_click, is_aborted) = (random.u8(..4) == 0, random.u8(..8) == 0);
    // A hand shakes a little during a click.
    let path =
        if is_click { vec![Pixel { x: at.x + 2.0, ..at }] } else { vec![pixel(random, size), pixel(random, size)] };
    let mut actions = vec![Action::Move(at), Action::Press(Press { at, stylus, ignores_click })];
    actions.extend(path.into_iter().map(Action::Move));
    actions.push(if is_aborted { Action::Abort } else { Action::Release { by_touch } });

    let is_harmless = match status.mode {
        _ if stylus == Stylus::Pan || is_aborted || is_click && ignores_click => true,
        Stamp { .. } => by_touch || stylus == Stylus::Erase,
        Selection { .. } => is_click,
        _ => stylus != Stylus::Erase && matches!(status.tool, Tool::Pan | Tool::Select),
    };
    (actions, if is_harmless { Licence::Describe } else { Licence::Edit })
}

/// Something that the element asks for, other than a gesture.
pub fn action(random: &mut Rng) -> Action {
    match random.u8(..9) {
        0 => {
            Action::Adjust(Adjustment::Resize { width: random.u32(200..260), height: random.u32(180..220), ratio: 1.0 })
        }
        1 => Action::Adjust(Adjustment::Zoom { at: None, doublings: pick(random, &[-6.0, 1.0, 6.0]) }),
        2 => Action::SetRunning(random.bool()),
        3 => Action::Seek(Destination::Forward(random.u32(..9).into())),
        4 => Action::Load(Source::new(pick(random, &PATTERNS[..7]).into())),
        5 => Action::Cancel,
        6 => Action::SetRule(pick(random, &RULES[..8]).to_owned()),
        7 => Action::FillAtRandom { density: 0.1, seed: random.u64(..).to_string(), rescale: false },
        _ => Action::Write(Rect::sized(Cell::new(-1, 0), 3, 1), vec![1; 3]),
    }
}

pub fn action_licence(action: &Action) -> Licence {
    match action {
        Action::Adjust(_) | Action::SetRunning(_) | Action::Cancel => Licence::Nothing,
        Action::Seek(_) => Licence::Travel,
        Action::Load(_) | Action::FillAtRandom { .. } => Licence::Begin,
        Action::SetRule(_) | Action::Write(..) => Licence::Edit,
        Action::Press(_) | Action::Move(_) | Action::Release { .. } | Action::Abort => unreachable!("see `gesture`"),
    }
}
