//! Undo and redo.

use super::Workbench;
use super::documents::Document;
use super::select::Selection;
use lifeboard_core::cells::Rect;
use lifeboard_core::error::Result;
use lifeboard_core::playback::{Board, Play, Timeline};
use lifeboard_core::universe::{About, Snapshot};
use lifeboard_core::view::Camera;
use std::rc::Rc;

/// All that undoing a change puts back.
pub(super) struct Moment {
    revision: u32,
    snapshot: Snapshot,
    timeline: Timeline,
    selection: Option<Selection>,
    about: About,
    anchor: Rect,
    /// The name and the rest come back only with another document.
    document: Document,
    camera: Camera,
    speed: f64,
}

impl Workbench {
    pub(super) fn moment(&self) -> Rc<Moment> {
        let board = &self.board;
        Rc::new(Moment {
            revision: board.revision,
            snapshot: board.universe.snapshot(),
            timeline: board.timeline.clone(),
            selection: self.current_selection(),
            document: self.document.clone(),
            about: board.universe.about().clone(),
            anchor: board.universe.anchor,
            camera: board.camera.clone(),
            speed: board.pace.speed(),
        })
    }

    /// Every edit goes through here. One may fail half done, so then it is undone, with the gesture that it was part of.
    pub(super) fn change(&mut self, apply: impl FnOnce(&mut Board) -> Result<()>) -> Result<()> {
        let is_whole = self.before_gesture.is_none();
        if is_whole {
            self.before_gesture = Some(self.moment());
        }
        let outcome = apply(&mut self.board);
        if outcome.is_err() {
            self.board.revise();
            self.end_gesture(false);
        } else if is_whole {
            self.end_change(true);
        }
        outcome
    }

    /// Makes what has changed since `before_gesture` one step of undo, or else takes it back.
    pub(super) fn end_change(&mut self, keep: bool) {
        let Some(before) = self.before_gesture.take() else { return };
        if before.revision != self.board.revision && (keep || self.return_to(&before).is_err()) {
            self.document.is_edited = true;
            self.record(before);
        }
    }

    pub(super) fn record(&mut self, before: Rc<Moment>) {
        let bytes = |moment: &Rc<Moment>| moment.snapshot.bytes() + moment.timeline.bytes();
        self.undo.record(before, self.board.timeline_budget(), bytes);
        self.board.changed = true;
    }

    fn return_to(&mut self, moment: &Moment) -> Result<()> {
        let is_other = moment.document.number != self.document.number;
        if is_other {
            self.leave();
        }
        self.board.universe.restore(&moment.snapshot)?;
        self.board.timeline = moment.timeline.clone();
        if is_other {
            self.enter_document(moment.document.clone());
            *self.board.universe.about_mut() = moment.about.clone();
            self.board.move_camera().look_as(&moment.camera);
            self.board.set_speed(Some(moment.speed));
        }
        self.document.chosen_rule = moment.document.chosen_rule.clone();
        self.board.universe.about_mut().comments.clone_from(&moment.about.comments);
        self.board.universe.anchor = moment.anchor;
        self.board.revise_comments();
        self.lenses.forget();
        self.selection = moment.selection.clone();
        let now = self.instant();
        if let Some(carried) = self.selection.as_mut().and_then(|selection| selection.carried.as_mut()) {
            carried.at = now;
        }
        Ok(())
    }

    /// Whether there is something to undo, or else to redo.
    pub fn can_undo(&self, undoing: bool) -> bool {
        undoing && self.has_stamp() || self.undo.next(undoing).is_some()
    }

    /// Undoes the last change or else redoes the next, and pauses so that the result can be seen. Picking up a
    /// stamp counts as a change, while it floats.
    pub fn undo(&mut self, undoing: bool) -> Result<()> {
        self.end_gesture(true);
        self.board.changed = true;
        if self.stamp.take().is_some() && undoing {
            return Ok(());
        }
        let Some(next) = self.undo.next(undoing).cloned() else { return Ok(()) };
        let current = self.moment();
        self.cancel();
        self.set_running(false);
        self.return_to(&next)?;
        self.undo.turn(undoing, current);
        Ok(())
    }
}
