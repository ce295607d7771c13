//! The mode, which alone says what a press, a tap or a key means. Leaving a mode goes back to the visitor's own tool.

mod drag;
pub mod handles;
pub mod keys;
mod piece;
mod selection;
mod stamp;

pub use piece::Piece;
pub use selection::Selection;
pub use stamp::Stamp;

use crate::Outcome;
use crate::command::{Tool, Turn};
use crate::document::Document;
use crate::facts::Notice;
use crate::preferences::Lens;
use drag::{Drag, DragKind};
use lifeboard_core::cells::{Cell, Coord};
use lifeboard_core::error::Result;
use lifeboard_core::playback::{Board, Gesture, Press, Run, Stylus};
use lifeboard_core::view::Pixel;
use lifeboard_formats::write::rle;
use selection::on_board;

/// The most milliseconds between the halves of a double click.
const DOUBLE_CLICK: f64 = 500.0;
const MOST_RECENT_STAMPS: usize = 6;
/// A stamp with more cells than this is not kept among the recent ones.
const LARGEST_RECENT_STAMP: u64 = 10_000;

#[derive(Clone, Default)]
pub enum Mode {
    /// A press uses the tool, and the keys are the clock's.
    #[default]
    Tool,
    /// The keyboard cursor is on this cell.
    Cursor(Cell),
    Selection(Selection),
    Stamp(Stamp),
}

/// A reason for a tap to ask about a cell, and for a drag to look around, in place of using the visitor's tool.
#[derive(Clone, PartialEq, Eq)]
pub enum ReasonToAsk {
    /// The document with this key is there to be looked at.
    Guide(String),
    Lens(Lens),
}

#[derive(Default)]
pub struct Modes {
    mode: Mode,
    drag: Option<Drag>,
    own_tool: Tool,
    /// The state that is drawn. Under a rule that lacks it, state 1 is drawn.
    /// The state that the visitor has chosen to draw, or 0.
    brush: u8,
    reason_to_ask: Option<ReasonToAsk>,
    /// Whether there is a reason to ask, and the visitor has not chosen a tool since it arose.
    is_asking: bool,
    moves_labels: bool,
    is_presenting: bool,
    /// Where the pointer is, while it is over the board and the keyboard cursor has not moved since.
    pointer: Option<Pixel>,
    /// The cell where a finger was last lifted.
    tapped: Option<Cell>,
    /// Where and when a click last placed a stamp.
    placing_click: Option<(Pixel, f64)>,
    /// The last few stamps that were placed, the latest first, each with its RLE.
    recent_stamps: Vec<(Stamp, String)>,
}

impl Modes {
    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn selection(&self) -> Option<&Selection> {
        if let Mode::Selection(selection) = &self.mode { Some(selection) } else { None }
    }

    pub fn stamp(&self) -> Option<&Stamp> {
        if let Mode::Stamp(stamp) = &self.mode { Some(stamp) } else { None }
    }

    pub fn stamp_mut(&mut self) -> Option<&mut Stamp> {
        if let Mode::Stamp(stamp) = &mut self.mode { Some(stamp) } else { None }
    }

    pub fn cursor(&self) -> Option<Cell> {
        if let Mode::Cursor(cell) = self.mode { Some(cell) } else { None }
    }

    pub fn own_tool(&self) -> Tool {
        self.own_tool
    }

    /// The tool that a drag uses now.
    pub fn tool(&self) -> Tool {
        if self.is_asking { Tool::Pan } else { self.own_tool }
    }

    pub fn brush(&self, run: &Run) -> u8 {
        let chosen = run.universe().check_state(self.brush.into()).ok().filter(|&state| state > 0);
        // A circuit starts with its wires.
        let wire = || (1..run.rule().states().min(8) as u8).find(|&state| run.rule().state_name(state) == "wire");
        chosen.or_else(wire).unwrap_or(1)
    }

    pub fn is_asking(&self) -> bool {
        self.is_asking
    }

    pub fn is_presenting(&self) -> bool {
        self.is_presenting
    }

    pub fn moves_labels(&self) -> bool {
        self.moves_labels && !self.is_presenting
    }

    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    pub fn holds_clock(&self) -> bool {
        self.drag.as_ref().is_some_and(Drag::holds_clock)
    }

    /// The cell that the visitor is pointing at, by mouse, by keyboard or by a tap.
    pub fn pointed(&self, board: &Board) -> Option<Cell> {
        self.pointer.map(|at| board.viewport().layout().cell_at(at)).or(self.cursor()).or(self.tapped)
    }

    pub fn recent_stamps(&self) -> &[(Stamp, String)] {
        &self.recent_stamps
    }

    // Entering and leaving modes.

    pub fn leave(&mut self) {
        self.mode = Mode::Tool;
    }

    /// Once the board runs, the arrow keys are meant for the clock. A stamp goes on floating.
    pub fn leave_for_clock(&mut self) {
        if self.stamp().is_none() {
            self.leave();
        }
    }

    pub fn choose_tool(&mut self, tool: Tool) {
        (self.own_tool, self.is_asking) = (tool, false);
        if matches!(tool, Tool::Draw | Tool::Erase) && self.selection().is_some() {
            self.leave();
        }
    }

    pub fn choose_brush(&mut self, state: u8) {
        self.brush = state;
    }

    pub fn set_reason_to_ask(&mut self, reason: Option<ReasonToAsk>) {
        if self.reason_to_ask != reason {
            (self.is_asking, self.reason_to_ask) = (reason.is_some(), reason);
        }
    }

    pub fn set_moves_labels(&mut self, moves_labels: bool) {
        self.moves_labels = moves_labels;
    }

    pub fn present(&mut self, is_presenting: bool) {
        self.is_presenting = is_presenting;
        if is_presenting {
            self.leave();
        }
    }

    /// Shows the keyboard cursor: where it is, at the free corner of the selection, or else in the middle of the view.
    pub fn show_cursor(&mut self, board: &Board) {
        let cell = self.cursor().or(self.selection().map(Selection::end)).unwrap_or(middle_of_view(board));
        self.put_cursor(cell, board.run());
    }

    fn put_cursor(&mut self, cell: Cell, run: &Run) {
        (self.mode, self.pointer, self.tapped) = (Mode::Cursor(on_board(cell, run)), None, None);
    }

    pub fn select_all(&mut self, run: &Run) {
        self.mode =
            run.universe().bounds().map_or(Mode::Tool, |bounds| Mode::Selection(Selection::around(bounds, run)));
    }

    /// Takes up the selection that there was before a change that has been undone.
    pub fn resume_selection(&mut self, selection: Option<&Selection>, run: &Run) {
        match selection {
            Some(selection) => self.mode = Mode::Selection(selection.resumed(run)),
            None if self.cursor().is_none() => self.leave(),
            None => {}
        }
    }

    /// Leaves a cursor or a selection that a change of board has left wholly off it.
    pub fn leave_if_off_board(&mut self, run: &Run) {
        let board = run.rule().topology.rect();
        let is_selection_off =
            |selection: &Selection| selection.carried(run).is_none() && !board.encloses(&selection.rect());
        if self.cursor().is_some_and(|cell| !board.contains(cell)) || self.selection().is_some_and(is_selection_off) {
            self.leave();
        }
    }

    /// Makes a piece the floating stamp, under the pointer if that is in view.
    pub fn pick_up(&mut self, mut piece: Piece, board: &Board) {
        let view = board.viewport().layout().cells();
        piece.centre_on(self.pointed(board).filter(|&cell| view.contains(cell)).unwrap_or(view.centre()));
        self.mode = Mode::Stamp(Stamp::new(piece, board.clock()()));
    }

    // The pointer.

    pub fn press(&mut self, mut press: Press, document: &mut Document) -> Outcome {
        let (board, is_main_button) = (document.board(), matches!(press.stylus, Stylus::Draw | Stylus::Line));
        let (camera, layout) = (board.viewport().camera(), board.viewport().layout());
        let (cell, tool, brush) = (layout.cell_at(press.at), self.tool(), self.brush(board.run()));
        let handle = (is_main_button && self.moves_labels()).then(|| handles::handle_at(board, press.at)).flatten();
        let takes_hold = is_main_button && self.own_tool != Tool::Pan;
        let mut notice = None;
        let kind = match (&mut self.mode, handle) {
            (Mode::Stamp(stamp), _) if press.stylus == Stylus::Erase => {
                stamp.toggle_pin();
                return Ok(None);
            }
            (Mode::Stamp(stamp), _) if takes_hold => {
                DragKind::MoveStamp { places: stamp.grab(press.at, camera) && !press.ignores_click }
            }
            (_, Some(handle)) => DragKind::MoveLabel(handle),
            (Mode::Selection(selection), _) if takes_hold && selection.rect().contains(cell) => DragKind::MoveSelection,
            _ if is_main_button && tool == Tool::Select => {
                self.leave();
                DragKind::Select
            }
            _ => {
                press.stylus = match tool {
                    Tool::Erase if is_main_button => Stylus::Erase,
                    Tool::Pan if is_main_button => Stylus::Pan,
                    _ => press.stylus,
                };
                if press.stylus != Stylus::Pan {
                    let is_second_half =
                        |(at, time)| camera.is_click(at, press.at) && board.clock()() - time < DOUBLE_CLICK;
                    press.ignores_click |= self.selection().is_some() || self.placing_click.is_some_and(is_second_half);
                    notice = (!layout.can_aim()).then_some(Notice::TooFarOutToDraw);
                    self.leave();
                }
                DragKind::Gesture(Gesture::new(press, brush, &layout))
            }
        };
        self.drag = Some(Drag::new(kind, press.at, cell));
        Ok(self.move_pointer(Some(press.at), document)?.or(notice))
    }

    /// The pointer has moved, pressed or not, or has left the board.
    pub fn move_pointer(&mut self, at: Option<Pixel>, document: &mut Document) -> Outcome {
        let layout = document.board().viewport().layout();
        let [before, cell] = [self.pointer, at].map(|at| at.map(|at| layout.cell_at(at)));
        (self.pointer, self.tapped) = (at, None);
        match (&mut self.drag, &mut self.mode, at) {
            (Some(drag), mode, Some(at)) => return drag.follow(at, mode, document),
            (None, Mode::Stamp(stamp), _) if cell != before => stamp.follow(cell, document.board().clock()()),
            _ => {}
        }
        Ok(None)
    }

    /// A mouse's click puts the stamp down, and so does dragging one that is not pinned. A finger only moves it.
    pub fn release(&mut self, by_touch: bool, document: &mut Document) -> Outcome {
        let at = self.pointer;
        if by_touch {
            (self.tapped, self.pointer) = (self.pointed(document.board()), None);
        }
        let Some(drag) = self.drag.take() else { return Ok(None) };
        match (&drag.kind, &mut self.mode) {
            (DragKind::MoveStamp { places: true }, Mode::Stamp(stamp))
                if !(by_touch || stamp.is_pinned() && drag.has_strayed()) =>
            {
                self.placing_click = at.map(|at| (at, document.board().clock()()));
                return self.confirm(document);
            }
            (DragKind::MoveStamp { .. }, Mode::Stamp(stamp)) => stamp.rest(),
            (DragKind::Gesture(gesture), _) if by_touch && gesture.is_stroke() => {
                document.edit(|board| board.change(|run, _| gesture.clear_if_tapped(run)))?;
            }
            _ => {}
        }
        Ok(None)
    }

    /// Lets go of whatever the pointer holds, although it is still down.
    pub fn end_drag(&mut self) {
        self.drag = None;
    }

    // The commands that depend on the mode.

    /// Moves the cursor, the selected cells or the stamp, and keeps it in view.
    pub fn nudge(&mut self, dx: Coord, dy: Coord, document: &mut Document) -> Outcome {
        let mut notice = None;
        match &mut self.mode {
            Mode::Tool => {}
            &mut Mode::Cursor(cell) => self.put_cursor(cell.moved(dx, dy), document.run()),
            Mode::Selection(selection) => notice = selection.change(document, |piece| piece.shift(dx, dy))?,
            Mode::Stamp(stamp) => {
                stamp.shift(dx, dy);
                stamp.pin(self.pointer);
            }
        }
        self.reveal(document);
        Ok(notice)
    }

    pub fn stretch(&mut self, dx: Coord, dy: Coord, document: &mut Document) {
        let run = document.run();
        match &mut self.mode {
            &mut Mode::Cursor(cell) => self.mode = Mode::Selection(Selection::new(cell, cell.moved(dx, dy), run)),
            Mode::Selection(selection) => selection.stretch_to(selection.end().moved(dx, dy), run),
            Mode::Tool | Mode::Stamp(_) => return,
        }
        self.reveal(document);
    }

    fn reveal(&self, document: &mut Document) {
        let stamp = self.stamp().map(|stamp| stamp.piece().rect.centre());
        if let Some(cell) = stamp.or(self.cursor()).or(self.selection().map(Selection::end)) {
            document.viewport_mut().move_camera().reveal(cell);
        }
    }

    /// Takes the cursor or the stamp along when a key has moved the view this many cells.
    pub fn move_with_view(&mut self, dx: Coord, dy: Coord, run: &Run) {
        match &mut self.mode {
            &mut Mode::Cursor(cell) => self.put_cursor(cell.moved(dx, dy), run),
            Mode::Stamp(stamp) => {
                stamp.shift(dx, dy);
                stamp.pin(self.pointer);
            }
            Mode::Tool | Mode::Selection(_) => {}
        }
    }

    /// Uses the tool at the cursor, places the stamp, or leaves the selection.
    pub fn confirm(&mut self, document: &mut Document) -> Outcome {
        match (self.mode.clone(), self.tool()) {
            (Mode::Cursor(cell), Tool::Draw) => {
                let brush = self.brush(document.run());
                let is_drawn = document.run().universe().get(cell.x, cell.y) == brush;
                set_cell(document, cell, if is_drawn { 0 } else { brush })
            }
            (Mode::Cursor(cell), Tool::Erase) => set_cell(document, cell, 0),
            (Mode::Cursor(_), Tool::Pan | Tool::Select) => Ok(None),
            (Mode::Stamp(stamp), _) => {
                document.edit_cells(|universe| stamp.lay_on(universe))?;
                self.remember(&stamp)?;
                self.leave();
                Ok(stamp.piece().edge_notice(document.run()))
            }
            (Mode::Tool | Mode::Selection(_), _) => {
                self.leave();
                Ok(None)
            }
        }
    }

    fn remember(&mut self, stamp: &Stamp) -> Result<()> {
        let piece = stamp.piece();
        if piece.cells().population() <= LARGEST_RECENT_STAMP {
            self.recent_stamps.retain(|(known, _)| !known.piece().looks_like(piece));
            self.recent_stamps.insert(0, (stamp.clone(), rle::encode(&piece.cells(), &piece.rule().unbounded())?));
            self.recent_stamps.truncate(MOST_RECENT_STAMPS);
        }
        Ok(())
    }

    pub fn turn(&mut self, turn: Turn, document: &mut Document) -> Outcome {
        let grid = document.run().rule().grid();
        self.stamp_mut().into_iter().for_each(|stamp| stamp.turn(turn, grid));
        self.with_selection(|selection| selection.change(document, |piece| piece.turn(turn, grid)))
    }

    /// Takes the stamp or the selected cells a generation on, while the rest of the board stands still.
    pub fn advance(&mut self, document: &mut Document) -> Outcome {
        match &mut self.mode {
            Mode::Tool | Mode::Cursor(_) => Ok(None),
            _ if document.run().rule().alternates() => Ok(Some(Notice::RuleAlternates)),
            Mode::Stamp(stamp) => stamp.later_phase(document.run()),
            Mode::Selection(selection) => selection.later_phase(document),
        }
    }

    /// Takes them back in the same way, each separate object by itself.
    pub fn rewind(&mut self, generations: u32, document: &mut Document) -> Outcome {
        match &mut self.mode {
            Mode::Tool | Mode::Cursor(_) => Ok(None),
            _ if document.run().rule().alternates() && generations % 2 == 1 => Ok(Some(Notice::RuleAlternates)),
            Mode::Stamp(stamp) => stamp.rewind(generations, document.run()),
            Mode::Selection(selection) => selection.rewind(generations, document),
        }
    }

    /// Clears the selected cells, or the one at the cursor.
    pub fn clear(&mut self, document: &mut Document) -> Outcome {
        match self.cursor() {
            Some(cell) => set_cell(document, cell, 0),
            None => self.with_selection(|selection| selection.clear(document)),
        }
    }

    /// Does something to the selection, if there is one.
    pub fn with_selection(&mut self, act: impl FnOnce(&mut Selection) -> Outcome) -> Outcome {
        if let Mode::Selection(selection) = &mut self.mode { act(selection) } else { Ok(None) }
    }
}

fn middle_of_view(board: &Board) -> Cell {
    board.viewport().layout().cell_at(board.viewport().camera().middle())
}

fn set_cell(document: &mut Document, Cell { x, y }: Cell, state: u8) -> Outcome {
    if document.run().universe().get(x, y) != state {
        document.edit_cells(|universe| universe.set(x, y, state))?;
    }
    Ok(None)
}
