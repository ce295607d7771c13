//! What a key without Ctrl or Cmd means in each mode.

use super::{Mode, Modes};
use crate::command::{Command, Tool, Turn};

/// As many as the Rewind button takes back. A glider goes five cells.
const REWIND_GENERATIONS: u32 = 20;

/// Any key that has no other meaning starts or stops the board. Only arrows and the keys for the view repeat.
pub fn meaning(modes: &Modes, key: &str, shift: bool, repeat: bool) -> Option<Command> {
    let is_active = !matches!(modes.mode(), Mode::Tool);
    let repeating = if is_active { moving_key(modes, key, shift) } else { clock_key(key) };
    if repeating.is_some() || repeat {
        return repeating;
    }
    Some(match (modes.mode(), key) {
        (Mode::Tool, "escape") => return modes.is_presenting().then_some(Command::Present(false)),
        (_, "escape") => Command::Deselect,
        (_, "enter") if is_active => Command::Confirm,
        (Mode::Cursor(_) | Mode::Selection(_), "delete" | "backspace") => Command::ClearSelection,
        (Mode::Selection(_), "f") => Command::FillSelection,
        (Mode::Selection(_), "s") => Command::ShrinkSelection,
        (Mode::Stamp(_), "p") => Command::TogglePin,
        (Mode::Selection(_) | Mode::Stamp(_), "]") => Command::Turn(Turn::Clockwise),
        (Mode::Selection(_) | Mode::Stamp(_), "[") => Command::Turn(Turn::Anticlockwise),
        (Mode::Selection(_) | Mode::Stamp(_), "h") => Command::Turn(Turn::LeftToRight),
        (Mode::Selection(_) | Mode::Stamp(_), "v") => Command::Turn(Turn::TopToBottom),
        (Mode::Selection(_) | Mode::Stamp(_), ".") => Command::LaterPhase,
        (Mode::Selection(_) | Mode::Stamp(_), ",") => Command::EarlierPhase,
        (Mode::Selection(_) | Mode::Stamp(_), "b") => Command::Rewind(REWIND_GENERATIONS),
        (Mode::Selection(_), "o") => Command::ClearOutside,
        (_, "r") => Command::Reset,
        _ => Command::TogglePlay,
    })
}

fn clock_key(key: &str) -> Option<Command> {
    Some(match key {
        "arrowup" => Command::Faster,
        "arrowdown" => Command::Slower,
        "arrowright" => Command::Step,
        "arrowleft" => Command::StepBack,
        _ => return None,
    })
}

/// The keys that move the cursor, the selection, the stamp or the view, while one of the first three is there.
fn moving_key(modes: &Modes, key: &str, shift: bool) -> Option<Command> {
    let direction = match key {
        "arrowleft" => [-1, 0],
        "arrowright" => [1, 0],
        "arrowup" => [0, -1],
        "arrowdown" => [0, 1],
        "home" => return Some(Command::Pan([-4, 0])),
        "end" => return Some(Command::Pan([4, 0])),
        "pageup" => return Some(Command::Pan([0, -4])),
        "pagedown" => return Some(Command::Pan([0, 4])),
        "+" | "=" => return Some(Command::ZoomIn),
        "-" => return Some(Command::ZoomOut),
        _ => return None,
    };
    Some(match modes.mode() {
        Mode::Cursor(_) | Mode::Selection(_) if shift => Command::Stretch(direction),
        Mode::Cursor(_) if modes.own_tool() == Tool::Pan => Command::Pan(direction),
        _ => Command::Nudge(direction),
    })
}
