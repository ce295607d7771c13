//! The open document: a board with its timeline, and where it came from and is saved.
//!
//! Only an edit changes a document. Whatever else would replace the cells leaves the document as it is, and begins
//! another. Either opens a *transaction*, which ends with [`Document::commit`] or [`Document::roll_back`].

pub mod labels;
pub mod saves;
pub mod thumbnail;

use crate::preferences::Look;
use lifeboard_core::error::Result;
use lifeboard_core::playback::{Adjustment, Board, Checkpoint, Frame, Options, Pace, Run, Seek, Viewport};
use lifeboard_core::universe::{About, Universe};
use lifeboard_core::view::Camera;
use saves::{Saver, Saves};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Where a document came from. An edit or a name makes any of them `Own`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Origin {
    Own,
    Link,
    Example,
    Soup,
    /// The blank board of a first visit, or a copy of a board that another tab has open.
    Copy,
}

/// What a document was opened to show.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Guide {
    /// A step of the tour, and which of its tasks are done.
    Tour {
        step: usize,
        done: Vec<bool>,
    },
    Showpiece {
        name: String,
    },
    RuleExample,
}

/// What a document has besides its board.
#[derive(Clone, Debug)]
pub struct Metadata {
    /// The key of the record that it is saved in.
    pub key: String,
    pub origin: Origin,
    pub guide: Option<Guide>,
    /// The look that it came with, which it is shown in whatever the visitor prefers.
    pub look: Option<Look>,
}

/// A document as it was at some moment.
pub struct DocumentState {
    metadata: Metadata,
    checkpoint: Checkpoint,
    camera: Camera,
    speed: f64,
}

impl DocumentState {
    pub fn key(&self) -> &str {
        &self.metadata.key
    }

    pub fn rekey(&mut self, key: &str) {
        key.clone_into(&mut self.metadata.key);
    }

    pub fn rename(&mut self, name: &str) {
        (self.checkpoint.about.name, self.metadata.origin) = (name.trim().to_owned(), Origin::Own);
    }

    pub fn bytes(&self) -> usize {
        self.checkpoint.bytes()
    }
}

/// Shows the whole pattern if it is out of view, or is only a speck in it.
pub fn reveal_cells(board: &mut Board) {
    let (layout, view) = (board.viewport().layout(), board.viewport().layout().cells());
    if board.universe().bounds().is_some_and(|bounds| {
        let is_speck = !layout.can_aim() && 8 * bounds.width().max(bounds.height()) < view.height();
        is_speck || bounds.intersection(&view).is_none()
    }) {
        board.fit();
    }
}

pub struct Document {
    board: Board,
    metadata: Metadata,
    /// The state and the revision from which the open transaction started.
    transaction: Option<(DocumentState, u32)>,
    /// The revision that storage had when the document was opened from it.
    stored_revision: Option<u32>,
    saver: Saver,
}

impl Document {
    pub fn new(board: Board, key: String) -> Self {
        let metadata = Metadata { key, origin: Origin::Copy, guide: None, look: None };
        Self { board, metadata, transaction: None, stored_revision: None, saver: Saver::default() }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn run(&self) -> &Run {
        self.board.run()
    }

    pub fn metadata(&self) -> &Metadata {
        &self.metadata
    }

    pub fn guide_mut(&mut self) -> &mut Option<Guide> {
        &mut self.metadata.guide
    }

    pub fn look_mut(&mut self) -> &mut Option<Look> {
        &mut self.metadata.look
    }

    /// A number that changes with each edit. It is 0 while the document is just as storage had it.
    pub fn version(&self) -> u32 {
        let revision = self.run().revision();
        if self.stored_revision == Some(revision) { 0 } else { revision.wrapping_add(1) }
    }

    /// Whether it has no cells or labels, and has never had any.
    pub fn is_blank(&self) -> bool {
        let run = self.run();
        run.timeline().start().is_none() && run.universe().is_empty() && labels::all(run).next().is_none()
    }

    /// Whether it has had cells, and the rule has left none alive.
    pub fn has_died(&self) -> bool {
        let (run, timeline) = (self.run(), self.run().timeline());
        timeline.start().is_some_and(|start| start.generation < *run.generation())
            && !run.rule().fills_space()
            && timeline.edits().all(|edit| edit.generation != *run.generation())
            && run.universe().population() == 0_u32.into()
    }

    // Moving in time and moving the view are no edits.

    pub fn adjust(&mut self, adjustment: Adjustment) {
        self.board.adjust(adjustment);
    }

    pub fn viewport_mut(&mut self) -> &mut Viewport {
        self.board.viewport_mut()
    }

    pub fn pace_mut(&mut self) -> &mut Pace {
        self.board.pace_mut()
    }

    pub fn seek(&mut self, seek: &mut Seek) -> Result<bool> {
        self.board.seek(seek)
    }

    pub fn tick(&mut self, may_run: bool) -> f64 {
        self.board.tick(may_run).min(self.board.work_on_trails())
    }

    pub fn frame(&mut self, progress: Option<f64>) -> Frame {
        self.board.frame(progress)
    }

    pub fn reveal_cells(&mut self) {
        reveal_cells(&mut self.board);
    }

    // Transactions.

    pub fn state(&self) -> DocumentState {
        let (camera, speed) = (self.board.viewport().camera().clone(), self.board.pace().speed());
        DocumentState { metadata: self.metadata.clone(), checkpoint: self.run().checkpoint(), camera, speed }
    }

    pub fn is_in_transaction(&self) -> bool {
        self.transaction.is_some()
    }

    /// Lends out the board for an edit.
    pub fn edit<T>(&mut self, edit: impl FnOnce(&mut Board) -> T) -> T {
        if self.transaction.is_none() {
            self.transaction = Some((self.state(), self.run().revision()));
        }
        edit(&mut self.board)
    }

    /// Edits the cells at the present generation.
    pub fn edit_cells(&mut self, edit: impl FnOnce(&mut Universe) -> Result<()>) -> Result<()> {
        self.edit(|board| board.change(|run, _| run.edit(edit)))
    }

    /// Leaves this document as it is, and begins another with what `fill` makes of the board.
    pub fn begin(&mut self, metadata: Metadata, fill: impl FnOnce(&mut Board) -> Result<()>) -> Result<()> {
        self.edit(|_| ());
        self.leave();
        self.enter(metadata);
        fill(&mut self.board)
    }

    /// Ends the transaction. If it changed anything, this returns the state that undo goes back to.
    pub fn commit(&mut self) -> Option<DocumentState> {
        let (before, revision) = self.transaction.take()?;
        let is_same_document = before.key() == self.metadata.key;
        if is_same_document && revision == self.run().revision() {
            return None;
        }
        if is_same_document {
            self.metadata.origin = Origin::Own;
        }
        self.board.change(|run, _| run.keep_edit());
        Some(before)
    }

    /// Ends the transaction, and takes back all that it changed.
    pub fn roll_back(&mut self) -> Result<()> {
        match self.transaction.take() {
            Some((before, revision)) if revision != self.run().revision() || before.key() != self.metadata.key => {
                self.restore(&before)
            }
            _ => Ok(()),
        }
    }

    /// Goes back to an earlier state, which may be of another document.
    pub fn return_to(&mut self, state: &DocumentState) -> Result<()> {
        if state.key() != self.metadata.key {
            self.leave();
        }
        self.restore(state)
    }

    /// The name, the author, the view and the speed come back only with another document.
    fn restore(&mut self, state: &DocumentState) -> Result<()> {
        let About { name, author, .. } = self.board.universe().about().clone();
        self.board.change(|run, _| run.restore(&state.checkpoint))?;
        if state.key() == self.metadata.key {
            self.board.change(|run, _| run.describe(|about| (about.name, about.author) = (name, author)));
        } else {
            self.enter(state.metadata.clone());
            self.board.adjust(Adjustment::LookAs(state.camera.clone()));
            self.board.adjust(Adjustment::Speed(Some(state.speed)));
            self.board.resume_script();
        }
        Ok(())
    }

    fn leave(&mut self) {
        self.board.change(|run, _| run.keep_edit());
        let mut saver = std::mem::take(&mut self.saver);
        saver.leave(self);
        self.saver = saver;
    }

    fn enter(&mut self, metadata: Metadata) {
        (self.metadata, self.stored_revision) = (metadata, None);
        // A step of the tour has fixed the view to its own picture.
        self.board.adjust(Adjustment::Options(Options::default()));
    }

    // Storage.

    /// Names the document, which makes it the visitor's own. Undo leaves a name alone.
    pub fn rename(&mut self, name: &str) {
        if self.board.universe().about().name != name.trim() || self.metadata.origin != Origin::Own {
            self.board.change(|run, _| run.describe(|about| name.trim().clone_into(&mut about.name)));
            self.metadata.origin = Origin::Own;
        }
    }

    /// Like a name, an author makes the document the visitor's own, and is left alone by undo.
    pub fn set_author(&mut self, author: &str) {
        if self.board.universe().about().author != author.trim() {
            self.board.change(|run, _| run.describe(|about| author.trim().clone_into(&mut about.author)));
            self.metadata.origin = Origin::Own;
        }
    }

    pub fn rekey(&mut self, key: &str, new_key: &str) {
        self.saver.rekey(key, new_key);
        self.transaction
            .iter_mut()
            .filter(|(before, _)| before.key() == key)
            .for_each(|(before, _)| before.rekey(new_key));
        if self.metadata.key == key {
            new_key.clone_into(&mut self.metadata.key);
        }
    }

    /// Notes that storage holds the document as it is now.
    pub fn mark_as_stored(&mut self) {
        self.stored_revision = Some(self.run().revision());
        self.saver.mark_as_given(self.board.run());
    }

    pub fn take_saves(&mut self) -> Saves {
        self.board.change(|run, _| run.keep_edit());
        let mut saver = std::mem::take(&mut self.saver);
        let saves = saver.take(self);
        self.saver = saver;
        saves
    }
}
