//! What the full page adds to a board: documents, undo, selection, stamps, lenses and studies. It is
//! built around the board, which knows nothing of it.

mod ages;
mod carry;
mod clipboard;
mod documents;
mod filming;
mod foresight;
mod keep;
mod labels;
mod lenses;
mod moments;
mod names;
mod phases;
mod picture;
mod piece;
mod pointer;
mod positions;
mod questions;
mod reopen;
mod replay;
mod rules;
mod select;
mod stamp;
mod swatches;
mod tasks;
#[cfg(test)]
mod tests;
mod undo;

pub use keep::Kept;
pub use lenses::Lens;
pub use lifeboard_analysis::Effect;
pub use picture::picture;
pub use piece::Turn;
pub use reopen::Stored;
#[cfg(fuzzing)]
pub use reopen::reopen_and_draw;
pub use stamp::Blend;
pub use tasks::Finding;

use lifeboard_core::error::Result;
use lifeboard_core::loading::Source;
use lifeboard_core::playback::{Board, Ending, Frame, Play, Press};
use lifeboard_core::universe::{Snapshot, Universe};
use lifeboard_core::view::Pixel;
use num_bigint::BigUint;
use std::rc::Rc;

pub struct Workbench {
    board: Board,
    document: documents::Document,
    /// How many documents there have been after the first.
    documents: u32,
    keeper: keep::Keeper,
    undo: undo::Undo<Rc<moments::Moment>>,
    /// How things were when the pointer was pressed. All that it then changes is one change.
    before_gesture: Option<Rc<moments::Moment>>,
    pointer: pointer::Pointer,
    selection: Option<select::Selection>,
    stamp: Option<stamp::Stamp>,
    /// The last few that were placed, the latest first.
    recent_stamps: Vec<piece::Piece>,
    foresight: foresight::Foresight,
    lenses: lenses::Lenses,
    task: Option<Box<dyn tasks::Task>>,
    finding: Option<Finding>,
    shot: filming::Shot,
}

/// A revision and a generation, which together tell one state of the cells from another.
type Instant = (u32, BigUint);

impl Workbench {
    pub fn new(mut board: Board) -> Self {
        board.main_bounds = lifeboard_analysis::main_bounds;
        Self {
            board,
            document: Default::default(),
            documents: 0,
            keeper: Default::default(),
            undo: Default::default(),
            before_gesture: None,
            pointer: Default::default(),
            selection: None,
            stamp: None,
            recent_stamps: Vec::new(),
            foresight: Default::default(),
            lenses: Default::default(),
            task: None,
            finding: None,
            shot: Default::default(),
        }
    }

    fn instant(&self) -> Instant {
        (self.board.revision, self.board.universe.generation().clone())
    }

    /// A universe of its own, under the board's memory limit.
    fn revive(&self, snapshot: &Snapshot) -> Result<Universe> {
        let mut universe = Universe::new(snapshot.rule.clone());
        universe.set_memory_limit(self.board.universe.memory_limit())?;
        universe.restore(snapshot)?;
        Ok(universe)
    }
}

impl Play for Workbench {
    fn board(&self) -> &Board {
        &self.board
    }

    fn board_mut(&mut self) -> &mut Board {
        &mut self.board
    }

    fn work(&mut self, budget: f64) -> f64 {
        let deadline = (self.board.clock)() + budget;
        if self.pointer.is_handling_cells() {
            self.board.pace.hold();
            return if self.foresee(deadline) { 0.0 } else { f64::INFINITY };
        }
        if self.task.is_some() {
            self.board.pace.hold();
            while self.work_on_task() && !self.shot.awaits_host() && (self.board.clock)() < deadline {}
            return 0.0;
        }
        let wait = self.board.work(budget);
        let wait = wait.min(self.look_for_names(deadline));
        if self.catch_ages_up(deadline) | self.foresee(deadline) { 0.0 } else { wait }
    }

    fn frame(&mut self) -> Frame {
        self.board.update_camera();
        let scene = self.scene();
        Frame { progress: self.progress(), document: self.document.number, ..self.board.frame_of(scene) }
    }

    fn progress(&self) -> Option<f64> {
        self.task.as_ref().map(|task| task.progress()).or(self.board.progress())
    }

    fn cancel(&mut self) {
        self.board.cancel();
        if self.task.take().is_some() {
            (self.board.ending, self.board.changed) = (Some(Ok(Ending::Cancelled)), true);
        }
    }

    fn set_running(&mut self, running: bool) {
        // From now on the arrow keys are meant for the clock.
        if running && !self.board.pace.is_running() && self.selected_area().is_some() {
            self.selection = None;
        }
        self.board.set_running(running);
    }

    fn load(&mut self, source: Source) {
        self.read(source, |bench, pattern| bench.begin(None, |board| board.open(pattern)));
    }

    fn set_rule(&mut self, text: &str) -> Result<()> {
        self.choose_rule(self.board.universe.rule().parse_replacement(text)?)
    }

    fn fill_at_random(&mut self, density: f64, seed: u64, rescale: bool) -> Result<()> {
        self.begin(self.document.chosen_rule.clone(), |board| board.fill_at_random(density, seed, rescale))
    }

    fn press(&mut self, press: Press) -> Result<()> {
        self.start_gesture(press)
    }

    fn drag(&mut self, at: Pixel) -> Result<()> {
        self.continue_gesture(at)
    }

    fn release(&mut self, by_touch: bool) -> Result<()> {
        let outcome = self.finish_drag(by_touch);
        self.end_gesture(true);
        outcome
    }

    fn abort(&mut self) {
        self.end_gesture(false);
    }
}
