//! A stand-in for the browser's storage, which keeps what the editor gives it as the page does.

use crate::command::Stored;
use crate::document::saves::{BoardSummary, SavedPast};
use crate::{Editor, Origin};
use std::collections::BTreeMap;

#[derive(Clone, Debug)]
pub struct Record {
    pub summary: BoardSummary,
    pub pattern: String,
    pub past: SavedPast,
}

#[derive(Default)]
pub struct Storage {
    pub records: BTreeMap<String, Record>,
}

impl Storage {
    /// Writes what has changed, and returns the keys of the records that were written. The open document's is last.
    pub fn save(&mut self, editor: &mut Editor) -> Vec<String> {
        let mut keys = Vec::new();
        let saves = editor.take_saves();
        assert_eq!(saves.failure, None);
        for saved in saves.boards {
            let old = self.records.remove(&saved.key);
            if old.is_none() && !saved.is_open && saved.summary.is_blank && saved.summary.name.is_empty() {
                continue;
            }
            let pattern = saved.pattern.or(old.clone().map(|old| old.pattern)).expect("a new record has its cells");
            let past = saved.past.or(old.map(|old| old.past)).expect("a new record has its past");
            self.records.insert(saved.key.clone(), Record { summary: saved.summary, pattern, past });
            keys.push(saved.key);
        }
        keys
    }

    /// Whether Yours lists a board until its owner deletes it.
    pub fn lists(&self, key: &str) -> bool {
        self.records.get(key).is_some_and(|record| record.summary.origin == Origin::Own && !record.summary.is_blank)
    }

    pub fn stored(&self, key: &str) -> Stored {
        let Record { summary, pattern, past } = self.records[key].clone();
        Stored {
            key: key.to_owned(),
            origin: summary.origin,
            is_stored: true,
            pattern: pattern.into(),
            view: summary.view,
            speed: summary.speed,
            name: Some(summary.name),
            start: Some(past.start),
            edits: Some(past.edits),
            furthest: Some(summary.furthest),
            guide: summary.guide,
            look: summary.look,
            is_running: None,
            subject: None,
        }
    }
}
