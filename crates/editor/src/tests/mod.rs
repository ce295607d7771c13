//! Tests that drive the editor as the page does, through commands and its status, and the helpers that they share.

mod building;
mod documents;
mod editing;
mod exercises;
mod fills;
mod graph;
mod lettering;
mod looking;
mod modes;
#[path = "../../../../tests/support/played.rs"]
mod played;
mod rule_changes;
mod sharing;
mod shell_types;
mod storage;
mod timeline_model;
mod tour;
#[path = "../../../../tests/support/universes.rs"]
mod universes;
mod walk;

use crate::command::{Command, Opening, Purpose, Stored, Tool};
use crate::document::Origin;
use crate::editor::Editor;
use crate::facts::{ModeFacts, Notice};
use crate::sharing::SharedBoard;
use crate::sharing::film::{FilmFacts, FilmOptions};
use lifeboard_core::cells::Rect;
use lifeboard_core::playback::{Ending, Play, Stylus};
use lifeboard_core::universe::Universe;
use lifeboard_core::view::Scene;
use played::{Played, clock};
use std::cell::RefCell;
use universes::{Listed, parse};

const GLIDER: &str = "bo$2bo$3o!";
const GUN: &str = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

thread_local! {
    static STORAGE: RefCell<storage::Storage> = RefCell::default();
    /// Each editor has another seed, so that no two give a document the same key.
    static LAST_SEED: std::cell::Cell<u64> = const { std::cell::Cell::new(0) };
}

/// Stands in for the canvas. The pixels are no picture, but they differ whenever the cells in view do.
fn paint(scene: Scene) -> Vec<u8> {
    let mut pixels = scene.raster.dots.into_flattened();
    pixels.resize(4 * (scene.size[0] * scene.size[1]) as usize, 0);
    pixels
}

impl Played for Editor {
    fn around(universe: Universe) -> Self {
        Self::new(universe, clock, LAST_SEED.replace(LAST_SEED.get() + 1), Box::new(paint))
    }
}

impl Editor {
    /// Gives a command, and works until no job is left.
    #[track_caller]
    fn send(&mut self, command: Command) {
        self.command(command).unwrap();
        self.settle();
    }

    #[track_caller]
    fn key(&mut self, key: &str) {
        self.send(Command::Key { key: key.to_owned(), shift: false, repeat: false });
    }

    #[track_caller]
    fn open(&mut self, text: &str, purpose: Purpose) {
        self.send(Command::Open(opening(text, purpose)));
    }

    /// Works and draws frames until nothing is left to do in the background. A running board would never get there, so
    /// it is given one frame.
    #[track_caller]
    fn rest(&mut self) {
        self.settle();
        self.frame();
        while !self.board().pace().is_running() && (self.work(100.0).is_finite() || self.has_changed()) {
            self.frame();
        }
    }

    fn cells(&self) -> oracle::Cells {
        self.board().universe().listed()
    }

    fn population(&self) -> u64 {
        self.board().universe().population().try_into().unwrap()
    }

    fn generation(&self) -> u64 {
        self.board().run().generation().try_into().unwrap()
    }

    /// The first and the last generation of the timeline.
    fn span(&self) -> [u64; 2] {
        let timeline = self.board().run().timeline();
        [timeline.earliest(), timeline.furthest()].map(|generation| generation.try_into().unwrap())
    }

    fn view(&self) -> Rect {
        self.board().viewport().layout().cells()
    }

    fn is_running(&self) -> bool {
        self.board().pace().is_running()
    }

    fn has_stamp(&self) -> bool {
        matches!(self.status().mode, ModeFacts::Stamp { .. })
    }

    fn notice(&self) -> Option<Notice> {
        self.status().notice.map(|posted| posted.notice)
    }

    #[track_caller]
    fn set_rule(&mut self, rule: &str) {
        self.send(Command::SetRule { rule: rule.to_owned(), from_start: false });
    }

    fn choose(&mut self, tool: Tool) {
        self.send(Command::ChooseTool { tool, by_keyboard: false });
    }

    fn click(&mut self, cell: (i128, i128)) {
        self.drag_between(cell, cell, Stylus::Draw);
    }

    fn select(&mut self, from: (i128, i128), to: (i128, i128)) {
        self.choose(Tool::Select);
        self.drag_between(from, to, Stylus::Draw);
    }

    /// Starts the clock, and draws frames until the board has reached a generation or has paused by itself.
    fn play_to(&mut self, generation: u64) {
        self.send(Command::TogglePlay);
        while self.is_running() && self.generation() < generation {
            self.work(0.0);
            self.frame();
        }
    }

    /// Makes a whole film, and returns what `paint` gave for each picture.
    fn film(&mut self, options: FilmOptions) -> (FilmFacts, Vec<Vec<u8>>) {
        self.take_endings();
        self.start_film(options).unwrap();
        self.settle();
        let facts = self.film_facts().unwrap();
        let pictures = (0..facts.pictures).map(|_| {
            self.take_picture();
            while self.progress().is_some() {
                self.work(0.0);
            }
            let Some((_, Ending::Done(Some(pixels)))) = self.take_endings().pop() else { panic!("no picture") };
            pixels
        });
        let pictures = pictures.collect();
        (facts, pictures)
    }

    /// Puts what has changed into storage, and returns the records that were written. The open document's is last.
    fn save(&mut self) -> Vec<Stored> {
        STORAGE.with_borrow_mut(|storage| storage.save(self).iter().map(|key| storage.stored(key)).collect())
    }
}

/// What a new visit makes of a record.
fn visit(record: Stored) -> Editor {
    let mut editor = Editor::for_test();
    editor.send(Command::Reopen(record));
    editor
}

/// What the page makes of a link.
fn link(SharedBoard { pattern, past, view, subject, speed, is_running, look, .. }: SharedBoard) -> Stored {
    let (start, edits) = past.map(|past| (past.start, past.edits)).unzip();
    Stored {
        key: "board:link".to_owned(),
        origin: Origin::Link,
        is_stored: false,
        pattern: pattern.into(),
        view,
        speed,
        name: None,
        start,
        edits,
        furthest: None,
        guide: None,
        look: Some(look),
        is_running: Some(is_running),
        subject: Some(subject),
    }
}

/// What a reload makes of an editor: its open document and its preferences.
fn reopened(editor: &mut Editor) -> Editor {
    let (mut reopened, status) = (Editor::for_test(), editor.status());
    reopened.send(Command::RestorePreferences { look: status.preferred_look, rule: status.chosen_rule });
    reopened.send(Command::Reopen(editor.save().pop().unwrap()));
    reopened
}

fn opening(text: &str, purpose: Purpose) -> Opening {
    Opening { bytes: text.into(), purpose, file_name: None, entry: None }
}

fn cells_of(pattern: &str) -> oracle::Cells {
    parse(pattern).listed()
}
