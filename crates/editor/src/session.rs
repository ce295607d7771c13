//! The parts of the editor's state, and the transaction in which they change together.

use crate::Outcome;
use crate::answers::Answers;
use crate::document::{Document, Guide, Metadata, Origin};
use crate::mode::{Modes, Piece, ReasonToAsk, Selection};
use crate::notices::Notices;
use crate::preferences::{Lens, Lenses, Look, Preferences};
use crate::rules::RuleFiles;
use crate::sharing::Sharing;
use crate::sharing::film::Painter;
use crate::tour::{Deed, Lesson};
use crate::undo::{Direction, Step, UndoStack};
use crate::why;
use lifeboard_core::cells::Rect;
use lifeboard_core::error::Result;
use lifeboard_core::playback::{Adjustment, Board, Options};
use lifeboard_core::rule::{Explanation, Rule};

pub struct Session {
    pub document: Document,
    pub modes: Modes,
    pub answers: Answers,
    pub preferences: Preferences,
    pub notices: Notices,
    pub undo: UndoStack,
    pub rule_files: RuleFiles,
    pub sharing: Sharing,
    pub painter: Painter,
    /// The source of keys and of the seeds of soups.
    pub random: fastrand::Rng,
    /// The selection and the chosen rule from before the open transaction, which undo puts back with the document.
    before: (Option<Selection>, Rule),
    /// How many times something may have changed, other than the board. Each calls for a new frame.
    updates: u32,
}

fn new_key(random: &mut fastrand::Rng) -> String {
    format!("board:{:x}", random.u64(..))
}

impl Session {
    pub fn new(board: Board, seed: u64, painter: Painter) -> Self {
        let (mut random, rule) = (fastrand::Rng::with_seed(seed), board.run().rule().clone());
        Self {
            document: Document::new(board, new_key(&mut random)),
            modes: Modes::default(),
            answers: Answers::default(),
            preferences: Preferences { look: Look::default(), rule: rule.clone(), device: Default::default() },
            notices: Notices::default(),
            undo: UndoStack::default(),
            rule_files: RuleFiles::default(),
            sharing: Sharing::default(),
            painter,
            random,
            before: (None, rule),
            updates: 0,
        }
    }

    pub fn board(&self) -> &Board {
        self.document.board()
    }

    pub fn updates(&self) -> u32 {
        self.updates
    }

    pub fn note_update(&mut self) {
        self.updates = self.updates.wrapping_add(1);
    }

    /// Runs a command or a slice of a job. If it fails, all that it changed is taken back, together with the rest of
    /// the drag that it was part of. Otherwise what it changed becomes one step of undo, once no drag is under way.
    pub fn transact(&mut self, act: impl FnOnce(&mut Self) -> Outcome) -> Result<()> {
        if !self.document.is_in_transaction() {
            self.before = self.selection_and_rule();
        }
        let outcome = act(self).map(|notice| notice.into_iter().for_each(|notice| self.notices.post(notice)));
        if outcome.is_err() {
            self.roll_back()?;
        }
        if !self.modes.is_dragging() {
            if let Some(document) = self.document.commit() {
                let (selection, chosen_rule) = self.before.clone();
                self.undo.record(Step { document, selection, chosen_rule }, self.document.run().timeline().budget());
            }
            self.notices.end_transaction(self.undo.moves());
        }
        self.note_update();
        self.reconcile();
        outcome
    }

    /// Takes back the open transaction, and lets go of what the pointer holds.
    pub fn roll_back(&mut self) -> Result<()> {
        self.modes.end_drag();
        if self.document.is_in_transaction() {
            self.document.roll_back()?;
            self.modes.resume_selection(self.before.0.as_ref(), self.document.run());
            self.preferences.rule = self.before.1.clone();
        }
        Ok(())
    }

    fn selection_and_rule(&self) -> (Option<Selection>, Rule) {
        (
            self.modes.selection().map(|selection| selection.suspended(self.document.run())),
            self.preferences.rule.clone(),
        )
    }

    /// Undoes or redoes a step, and pauses so that the result can be seen. Undo with a floating stamp only drops it.
    pub fn step_through_undo(&mut self, direction: Direction) -> Result<()> {
        if direction == Direction::Undo && self.modes.stamp().is_some() {
            self.modes.leave();
            return Ok(());
        }
        let (selection, chosen_rule) = self.selection_and_rule();
        let Some(next) = self.undo.next(direction) else { return Ok(()) };
        let present = Step { document: self.document.state(), selection, chosen_rule };
        self.document.pace_mut().set_running(false);
        self.document.return_to(&next.document)?;
        self.modes.resume_selection(next.selection.as_ref(), self.document.run());
        self.preferences.rule = next.chosen_rule.clone();
        self.undo.go(direction, present);
        Ok(())
    }

    /// Begins a document under a new key, with what `fill` makes of the board.
    pub fn begin(
        &mut self,
        origin: Origin,
        guide: Option<Guide>,
        fill: impl FnOnce(&mut Board) -> Result<()>,
    ) -> Result<()> {
        let key = new_key(&mut self.random);
        self.begin_as(Metadata { key, origin, guide, look: None }, fill)
    }

    /// Begins a document of the visitor's own that comes from the open one, and so keeps its look.
    pub fn begin_copy(&mut self, guide: Option<Guide>, fill: impl FnOnce(&mut Board) -> Result<()>) -> Result<()> {
        let (key, look) = (new_key(&mut self.random), self.document.metadata().look.clone());
        self.begin_as(Metadata { key, origin: Origin::Own, guide, look }, fill)
    }

    pub fn begin_as(&mut self, metadata: Metadata, fill: impl FnOnce(&mut Board) -> Result<()>) -> Result<()> {
        self.modes.end_drag();
        self.modes.leave();
        self.document.begin(metadata, fill)
    }

    /// Picks up a piece, and zooms out if it would not fit in the view.
    pub fn pick_up_in_view(&mut self, mut piece: Piece) {
        let camera = self.board().viewport().camera();
        if !camera.has_room_for(&piece.rect) {
            piece.centre_on(camera.layout().cells().centre());
            self.show_whole(&piece.rect);
        }
        self.modes.pick_up(piece, self.document.board());
    }

    /// Fits the view to a rectangle of cells.
    pub fn show_whole(&mut self, rect: &Rect) {
        let viewport = self.document.viewport_mut();
        let margin = viewport.margin();
        viewport.move_camera().fit(&rect.grown(1 + rect.width().min(rect.height()) / 16), margin, false);
    }

    pub fn set_running(&mut self, running: bool) {
        if running && !self.board().pace().is_running() {
            self.modes.leave_for_clock();
        }
        self.document.pace_mut().set_running(running);
    }

    /// The document's own look if it has one, and otherwise the visitor's.
    pub fn look(&self) -> Look {
        let preferred = &self.preferences.look;
        let Look { theme, lenses } = self.document.metadata().look.as_ref().unwrap_or(preferred);
        Look { theme: if theme.is_empty() { &preferred.theme } else { theme }.clone(), lenses: *lenses }
    }

    /// Makes a change that the visitor has asked for, both to the preferred look and to the document's own.
    pub fn change_look(&mut self, change: impl Fn(&mut Look)) {
        change(&mut self.preferences.look);
        self.document.look_mut().iter_mut().for_each(change);
    }

    /// The lens for whose sake a tap should ask about a cell, and not draw.
    pub fn lens_that_needs_taps(&self) -> Option<Lens> {
        let Lenses { why, names, .. } = self.look().lenses;
        why.then_some(Lens::Why).or(names.then_some(Lens::Names)).filter(|_| self.preferences.device.is_touch)
    }

    /// The lenses that are in effect. The tour has its own say over Why? and Follow, and changes no preference.
    pub fn lenses(&self) -> Lenses {
        let own = self.look().lenses;
        Lesson::of(&self.document).map_or(own, |(_, lesson, _)| Lenses { why: lesson.asks_why(), follow: false, ..own })
    }

    /// Why the cell that is pointed at will live or die, while the Why? lens is on.
    pub fn explanation(&self) -> Option<(Explanation, Vec<lifeboard_core::cells::Rect>)> {
        why::explain_cell(self.board().universe(), self.modes.pointed(self.board()).filter(|_| self.lenses().why)?)
    }

    /// Lets the tour see the board, and anything that the visitor has just done.
    pub fn judge_tour(&mut self, deed: Option<Deed>) {
        if let Some((step, lesson, mut done)) = Lesson::of(&self.document) {
            lesson.judge(self.board(), deed, &mut done);
            *self.document.guide_mut() = Some(Guide::Tour { step, done });
        }
    }

    /// Tells the tour that the visitor has asked about the cell that is pointed at.
    pub fn note_question(&mut self) {
        if let Some((Explanation::Counted { fate, .. }, _)) = self.explanation() {
            self.judge_tour(Some(Deed::Asked(fate)));
        }
    }

    /// Brings into line all that follows from the document and the preferences.
    pub fn reconcile(&mut self) {
        self.judge_tour(None);
        if self.modes.cursor().is_some() {
            self.note_question();
        }
        let (lesson, metadata) = (Lesson::of(&self.document), self.document.metadata());
        let guide = || ReasonToAsk::Guide(metadata.key.clone());
        self.modes.set_reason_to_ask(match (&lesson, &metadata.guide) {
            (Some((_, lesson, _)), _) => lesson.asks_why().then(guide),
            // A drag that is meant to look around would otherwise wreck the machine.
            (_, Some(Guide::Showpiece { .. })) => Some(guide()),
            _ => self.lens_that_needs_taps().map(ReasonToAsk::Lens),
        });
        let Lenses { follow, ages, .. } = self.look().lenses;
        let own = Options { follows: follow, ..Options::default() };
        let options = Options { has_trails: ages, ..lesson.map_or(own, |(_, lesson, done)| lesson.options(&done)) };
        if options != self.board().options() {
            self.document.adjust(Adjustment::Options(options));
        }
        self.modes.leave_if_off_board(self.document.run());
        if !self.document.is_in_transaction() {
            self.answers.fresh_fill.update(&self.document, &self.modes);
        }
        self.notices.withdraw_if_untrue(self.document.board(), self.modes.stamp().is_some(), self.modes.is_asking());
    }
}
