//! What the full page adds to a board. An embedded board is built without any of it.

mod keep;
mod lenses;
mod questions;
mod select;

#[cfg(fuzzing)]
pub use keep::reopen_and_draw;
pub use lenses::Lens;
pub(super) use select::Drag;

use super::{Board, Change, HISTORY_SHARE};
use crate::edit::{Piece, Timeline, Undo};
use crate::error::Result;
use crate::universe::{About, Snapshot};
use crate::view::Camera;
use lenses::Lenses;
use select::Selection;

#[derive(Default)]
pub(super) struct Workbench {
    undo: Undo<Moment>,
    /// How things were before the gesture under way first changed them.
    before_gesture: Option<Moment>,
    selection: Option<Selection>,
    stamp: Option<Piece>,
    lenses: Lenses,
}

/// All that undoing a change puts back.
pub(super) struct Moment {
    snapshot: Snapshot,
    about: About,
    timeline: Timeline,
    selection: Option<Selection>,
    /// The view and the speed, if the change replaced them.
    setting: Option<(Camera, f64)>,
}

impl Board {
    fn moment(&self, kind: Change) -> Moment {
        Moment {
            snapshot: self.universe.snapshot(),
            about: self.universe.about().clone(),
            timeline: self.timeline.clone(),
            selection: self.bench.selection.as_ref().map(Selection::outline_only),
            setting: (kind == Change::Replace).then(|| (self.camera.clone(), self.pace.speed())),
        }
    }

    /// A whole gesture is one change, so only its first part needs a moment.
    pub(super) fn before_change(&mut self, kind: Change) -> Option<Moment> {
        if kind == Change::Replace {
            self.let_go();
        }
        self.bench.before_gesture.is_none().then(|| self.moment(kind))
    }

    pub(super) fn after_change(&mut self, before: Option<Moment>, kind: Change) {
        self.bench.before_gesture = self.bench.before_gesture.take().or(before);
        if self.gesture.is_none() {
            self.end_gesture(true);
        }
        if kind == Change::Replace {
            self.deselect();
        }
        // A stamp's planes are for the rule that it was made under.
        self.bench.stamp.take_if(|stamp| stamp.depth() != self.universe.parsed_rule().depth());
    }

    pub(super) fn end_gesture(&mut self, keep: bool) {
        let Some(before) = self.bench.before_gesture.take() else { return };
        if keep || self.return_to(&before).is_err() {
            let bytes = |moment: &Moment| moment.snapshot.bytes() + moment.timeline.bytes();
            self.bench.undo.record(before, self.universe.memory_limit() / HISTORY_SHARE, bytes);
        }
        self.changed = true;
    }

    fn return_to(&mut self, moment: &Moment) -> Result<()> {
        self.universe.restore(&moment.snapshot)?;
        *self.universe.about_mut() = moment.about.clone();
        self.timeline = moment.timeline.clone();
        (self.bench.selection, self.bench.stamp) = (moment.selection.as_ref().map(Selection::outline_only), None);
        if let Some((camera, speed)) = &moment.setting {
            self.steer().look_as(camera);
            self.pace.set_speed(Some(*speed));
        }
        (self.revision, self.changed) = (self.revision.wrapping_add(1), true);
        Ok(())
    }

    /// Whether there is something to undo, or else to redo.
    pub fn can_undo(&self, undoing: bool) -> bool {
        self.bench.undo.next(undoing).is_some()
    }

    /// Undoes the last change or else redoes the next, and pauses so that the result can be seen.
    pub fn undo(&mut self, undoing: bool) -> Result<()> {
        self.let_go();
        let Some(next) = self.bench.undo.next(undoing) else { return Ok(()) };
        let current = self.moment(if next.setting.is_some() { Change::Replace } else { Change::Edit });
        self.cancel();
        self.set_running(false);
        let mut undo = std::mem::take(&mut self.bench.undo);
        let outcome = undo.next(undoing).map_or(Ok(()), |next| self.return_to(next));
        if outcome.is_ok() {
            undo.turn(undoing, current);
        }
        self.bench.undo = undo;
        outcome
    }
}
