//! Documents as text, for the page to store. Cells are written out only when they have changed.

use super::thumbnail::thumbnail;
use super::{Document, Guide, Origin};
use crate::facts::BigNumber;
use crate::preferences::Look;
use lifeboard_core::error::Result;
use lifeboard_core::playback::{Instant, Past, Run};
use lifeboard_core::universe::Snapshot;
use lifeboard_formats::write::to_text;
use serde::Serialize;
use std::rc::Rc;
use ts_rs::TS;

/// All of a run's edits are stored again with each new one, so only the latest are kept, up to these limits.
const MOST_EDITS: usize = 1000;
const MOST_EDIT_BYTES: usize = 4 << 20;

/// All that has to be stored.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Saves {
    /// The documents that have been left since the last time, and then the open one.
    pub boards: Vec<SavedBoard>,
    /// The rule files that have been opened since the last time.
    pub rule_files: Vec<RuleFile>,
    /// The error's message, if the open document is too large to write.
    pub failure: Option<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct RuleFile {
    pub name: String,
    pub text: String,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SavedBoard {
    pub key: String,
    /// A number that changes with each edit. It is 0 while the document is just as storage had it.
    pub version: u32,
    pub is_open: bool,
    pub summary: BoardSummary,
    /// The present cells as RLE or Macrocell, unless they are as they were last given.
    pub pattern: Option<String>,
    /// The start and the edits, unless they are as they were last given.
    pub past: Option<SavedPast>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BoardSummary {
    pub name: String,
    pub rule: String,
    pub generation: BigNumber,
    pub furthest: BigNumber,
    pub population: BigNumber,
    pub view: String,
    /// Generations a second, or "max".
    pub speed: String,
    /// A thumbnail, itself as RLE.
    pub picture: String,
    pub is_blank: bool,
    pub origin: Origin,
    pub guide: Option<Guide>,
    pub look: Option<Look>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SavedPast {
    /// The starting cells, or an empty text if there have been none.
    pub start: String,
    /// The cells after each other edit. An empty text comes first if earlier edits have been dropped.
    pub edits: Vec<String>,
}

pub fn speed_text(speed: f64) -> String {
    if speed.is_infinite() { "max".to_owned() } else { speed.to_string() }
}

/// How many of the earliest edits are beyond the limits.
pub fn unsavable_edits(past: &Past) -> usize {
    let mut bytes = 0;
    let saved = past.edits.iter().rev().take(MOST_EDITS).take_while(|edit| {
        bytes += edit.bytes();
        bytes <= MOST_EDIT_BYTES
    });
    past.edits.len() - saved.count()
}

pub fn savable_past(run: &Run) -> Past {
    let mut past = run.timeline().past();
    let dropped = unsavable_edits(&past);
    past.edits.drain(..dropped);
    Past { has_gap: past.has_gap || dropped > 0, ..past }
}

fn snapshots(past: &Past) -> impl Iterator<Item = &Rc<Snapshot>> {
    past.start.iter().chain(&past.edits)
}

/// Knows what the page has already been given of the open document.
#[derive(Default)]
pub(super) struct Saver {
    left: Vec<SavedBoard>,
    given: Option<(Instant, Past)>,
    picture: Option<(Instant, String)>,
    /// The texts of the edits that were last given, so that a new edit need not write all of them again.
    edit_texts: Vec<(Rc<Snapshot>, String)>,
}

impl Saver {
    /// Writes out a document that is about to be replaced. One that is too large for that can still be had by undo.
    pub fn leave(&mut self, document: &Document) {
        let saved = self.write(document).map(|saved| SavedBoard { is_open: false, ..saved });
        self.left.extend(saved);
        (self.given, self.edit_texts) = Default::default();
    }

    pub fn rekey(&mut self, key: &str, new_key: &str) {
        self.left.iter_mut().filter(|saved| saved.key == key).for_each(|saved| new_key.clone_into(&mut saved.key));
    }

    pub fn mark_as_given(&mut self, run: &Run) {
        self.given = Some((run.instant(), savable_past(run)));
    }

    pub fn take(&mut self, document: &Document) -> Saves {
        let open = self.write(document);
        let failure = open.as_ref().err().map(ToString::to_string);
        Saves { boards: self.left.drain(..).chain(open).collect(), rule_files: Vec::new(), failure }
    }

    fn write(&mut self, document: &Document) -> Result<SavedBoard> {
        let (run, universe, past) = (document.run(), document.run().universe(), savable_past(document.run()));
        let (has_new_cells, has_new_past) = self.given.as_ref().map_or((true, true), |(instant, given)| {
            let has_same_snapshots = snapshots(given).map(Rc::as_ptr).eq(snapshots(&past).map(Rc::as_ptr));
            (*instant != run.instant(), !has_same_snapshots || given.has_gap != past.has_gap)
        });
        let pattern = has_new_cells.then(|| to_text(universe)).transpose()?;
        let saved_past = has_new_past.then(|| self.write_past(run, &past, pattern.as_deref())).transpose()?;
        let summary = BoardSummary {
            name: universe.about().name.clone(),
            rule: run.rule().to_string(),
            generation: run.generation().into(),
            furthest: run.timeline().furthest().into(),
            population: BigNumber(universe.population()),
            view: document.board().viewport().camera().to_text(),
            speed: speed_text(document.board().pace().speed()),
            picture: self.picture(run)?,
            is_blank: document.is_blank(),
            origin: document.metadata().origin,
            guide: document.metadata().guide.clone(),
            look: document.metadata().look.clone(),
        };
        self.given = Some((run.instant(), past));
        let (key, version) = (document.metadata().key.clone(), document.version());
        Ok(SavedBoard { key, version, is_open: true, summary, pattern, past: saved_past })
    }

    /// `pattern` is the text of the present cells, if that has been written.
    fn write_past(&mut self, run: &Run, past: &Past, pattern: Option<&str>) -> Result<SavedPast> {
        let text_of = |snapshot: &Rc<Snapshot>| {
            let known = self.edit_texts.iter().find(|(known, _)| Rc::ptr_eq(known, snapshot)).map(|(_, text)| &**text);
            let text = known.or(pattern.filter(|_| snapshot.generation == *run.generation()));
            text.map_or_else(|| to_text(&run.universe_of(snapshot)?), |text| Ok(text.to_owned()))
        };
        let start = past.start.as_ref().map(text_of).transpose()?.unwrap_or_default();
        let edits: Vec<String> = past.edits.iter().map(text_of).collect::<Result<_>>()?;
        self.edit_texts = past.edits.iter().cloned().zip(edits.clone()).collect();
        Ok(SavedPast { start, edits: past.has_gap.then(String::new).into_iter().chain(edits).collect() })
    }

    /// A thumbnail of the present cells or, if there are none, of the start.
    fn picture(&mut self, run: &Run) -> Result<String> {
        let picture = match (self.picture.take(), run.timeline().start()) {
            (Some((instant, picture)), _) if instant == run.instant() => picture,
            (_, Some(start)) if run.universe().is_empty() => thumbnail(&run.universe_of(start)?)?,
            _ => thumbnail(run.universe())?,
        };
        Ok(self.picture.insert((run.instant(), picture)).1.clone())
    }
}
