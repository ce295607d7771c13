//! Documents as text, for the host to store. Each part is written only when it has changed.

use super::documents::Document;
use super::{Instant, Workbench, picture};
use lifeboard_core::error::Result;
use lifeboard_core::playback::Past;
use lifeboard_core::universe::Snapshot;
use lifeboard_formats::write::to_text;
use num_bigint::BigUint;
use std::rc::Rc;

/// The edits made during a run are written again at each new one, so they are kept only while they are few and small.
const MOST_EDITS: usize = 200;
const MOST_EDIT_BYTES: usize = 1 << 20;

pub struct Kept {
    pub document: u32,
    pub revision: u32,
    pub name: String,
    pub rule: String,
    pub chosen_rule: Option<String>,
    pub generation: BigUint,
    pub population: BigUint,
    pub is_edited: bool,
    pub is_blank: bool,
    pub view: String,
    pub speed: f64,
    /// A small pattern that looks like it.
    pub picture: String,
    /// These three come only when they differ from what was last given for the document.
    pub pattern: Option<String>,
    /// Empty if it has none.
    pub start: Option<String>,
    /// `Some(None)` if they are not kept.
    pub edits: Option<Option<Vec<String>>>,
}

#[derive(Default)]
pub(super) struct Keeper {
    /// The documents that have been left, as they were then.
    left: Vec<Kept>,
    /// The state in which the document was last given.
    given: Option<(Instant, Past)>,
}

fn are_same(a: &[Rc<Snapshot>], b: &[Rc<Snapshot>]) -> bool {
    a.iter().map(Rc::as_ptr).eq(b.iter().map(Rc::as_ptr))
}

impl Workbench {
    /// The documents that have been left since the last call.
    pub fn take_left(&mut self) -> Vec<Kept> {
        std::mem::take(&mut self.keeper.left)
    }

    /// The document is about to be replaced. One that is too large to write can still be had back by undo.
    pub(super) fn leave(&mut self) {
        let kept = self.keep();
        self.keeper.left.extend(kept);
    }

    /// The host no longer has the text of a document that it has stored and left.
    pub(super) fn enter_document(&mut self, document: Document) {
        (self.document, self.keeper.given) = (document, None);
    }

    /// The host has the document as it is now.
    pub(super) fn mark_as_kept(&mut self) {
        self.keeper.given = Some((self.instant(), self.past()));
    }

    pub fn keep(&mut self) -> Result<Kept> {
        let (past, now) = (self.past(), self.instant());
        let given = self.keeper.given.as_ref();
        let universe = &self.board.universe;
        let pattern = given.is_none_or(|(then, _)| *then != now).then(|| to_text(universe)).transpose()?;
        let text_of = |snapshot: &Rc<Snapshot>| match &pattern {
            Some(pattern) if snapshot.generation == now.1 => Ok(pattern.clone()),
            _ => to_text(&self.revive(snapshot)?),
        };
        let has_new_start = given.is_none_or(|(_, old)| !are_same(old.start.as_slice(), past.start.as_slice()));
        let has_new_edits = given.is_none_or(|(_, old)| match (&old.edits, &past.edits) {
            (Some(old), Some(new)) => !are_same(old, new),
            (old, new) => old.is_some() != new.is_some(),
        });
        let start = has_new_start.then(|| past.start.as_ref().map_or(Ok(String::new()), text_of));
        let edits =
            has_new_edits.then(|| past.edits.as_ref().map(|edits| edits.iter().map(text_of).collect()).transpose());
        let kept = Kept {
            document: self.document.number,
            revision: now.0,
            name: universe.about().name.clone(),
            rule: universe.rule().to_string(),
            chosen_rule: self.document.chosen_rule.as_ref().map(ToString::to_string),
            generation: now.1.clone(),
            population: universe.population(),
            is_edited: self.document.is_edited,
            is_blank: self.is_blank(),
            view: self.board.camera.to_text(),
            speed: self.board.pace.speed(),
            picture: match &past.start {
                Some(start) if universe.is_empty() => picture(&self.revive(start)?)?,
                _ => picture(universe)?,
            },
            start: start.transpose()?,
            edits: edits.transpose()?,
            pattern,
        };
        self.keeper.given = Some((now, past));
        Ok(kept)
    }

    fn past(&mut self) -> Past {
        let mut past = self.board.timeline.past(&self.board.universe);
        past.edits.take_if(|edits| {
            edits.len() > MOST_EDITS || edits.iter().map(|edit| edit.bytes()).sum::<usize>() > MOST_EDIT_BYTES
        });
        past
    }
}
