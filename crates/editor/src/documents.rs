//! A board holds one document at a time, and only an edit changes a document. Whatever else would
//! replace the cells leaves the document as it is, and begins another.

use super::Workbench;
use lifeboard_core::error::Result;
use lifeboard_core::loading::{Pattern, Source};
use lifeboard_core::playback::{Board, Play};
use lifeboard_core::rule::Rule;

#[derive(Clone, Default)]
pub(super) struct Document {
    pub number: u32,
    /// Since it was opened.
    pub is_edited: bool,
    /// The rule and board that its owner asked for, which examples are then opened under.
    pub chosen_rule: Option<Rule>,
}

impl Workbench {
    /// Begins a document with what `replace` puts on the board. If that fails, it must have changed nothing.
    pub(super) fn begin(
        &mut self,
        chosen_rule: Option<Rule>,
        replace: impl FnOnce(&mut Board) -> Result<()>,
    ) -> Result<()> {
        self.end_gesture(true);
        self.leave();
        let before = self.moment();
        replace(&mut self.board)?;
        self.cancel();
        self.record(before);
        self.documents += 1;
        self.enter_document(Document { number: self.documents, is_edited: false, chosen_rule });
        self.deselect();
        self.lenses.forget();
        Ok(())
    }

    /// The same, paused before a generation can pass, and at the usual speed unless its script says otherwise.
    pub(super) fn begin_afresh(
        &mut self,
        chosen_rule: Option<Rule>,
        replace: impl FnOnce(&mut Board) -> Result<()>,
    ) -> Result<()> {
        self.begin(chosen_rule, replace)?;
        self.set_running(false);
        self.board.set_speed(None);
        self.board.begin_script();
        Ok(())
    }

    pub fn document(&self) -> u32 {
        self.document.number
    }

    /// Whether the document has no cells, and has had none.
    pub fn is_blank(&self) -> bool {
        self.board.timeline.start().is_none() && self.board.universe.is_empty() && self.labels().next().is_none()
    }

    /// An empty board under the same rule.
    pub fn reset(&mut self) -> Result<()> {
        self.begin_afresh(self.document.chosen_rule.clone(), |board| {
            board.replace(|universe| universe.clear(universe.rule().clone()))?;
            board.fit();
            Ok(())
        })
    }

    /// `entry` chooses among the patterns of a zip.
    pub fn open(&mut self, source: Vec<u8>, entry: Option<String>) {
        self.read(Source::new(source).with_entry(entry), Self::open_pattern);
    }

    /// A rule that comes alone is from then on known by its name.
    pub(super) fn open_pattern(&mut self, pattern: Pattern) -> Result<()> {
        let own = pattern.snapshot.rule.clone();
        let name =
            own.rule_file().filter(|_| pattern.is_rule_alone).map(lifeboard_families::rule_file::define).transpose()?;
        self.begin_afresh(name.is_some().then_some(own), |board| board.open(pattern))?;
        if let Some(name) = name {
            self.board.notify(format!("This is an empty board under {name}. Patterns in that rule can now be opened."));
        }
        Ok(())
    }

    /// Opens a pattern on the board that was chosen, and under the chosen rule too if its own is Conway's.
    pub fn open_example(&mut self, source: Vec<u8>) {
        self.read(Source::new(source), |bench, pattern| {
            let chosen = bench.document.chosen_rule.clone();
            bench.begin_afresh(chosen.clone(), |board| open_under(board, pattern, chosen))
        });
    }

    pub fn set_name(&mut self, name: &str) {
        self.board.universe.about_mut().name = name.trim().to_owned();
        self.document.is_edited = true;
        self.board.revise();
    }

    /// Goes back to the document's starting cells. If the way from there has been forgotten, there would be
    /// no coming back, so they begin a new document.
    pub fn rewind(&mut self) -> Result<()> {
        let Some(start) = self.board.timeline.start().cloned() else { return Ok(()) };
        self.set_running(false);
        if start.generation >= *self.board.timeline.earliest() {
            self.board.go_to(start.generation.clone())?;
        } else {
            self.begin(self.document.chosen_rule.clone(), |board| board.replace(|universe| universe.restore(&start)))?;
            self.board
                .notify("This is a new board with the starting cells. The one that had run is under Patterns, Yours.");
        }
        let view = self.board.camera.layout().cells();
        if self.board.universe.bounds().is_some_and(|bounds| bounds.intersection(&view).is_none()) {
            self.board.fit();
        }
        Ok(())
    }
}

fn open_under(board: &mut Board, pattern: Pattern, chosen: Option<Rule>) -> Result<()> {
    let own = pattern.snapshot.rule.clone();
    board.open(pattern)?;
    let Some((chosen, bounds)) = chosen.zip(board.universe.bounds()) else { return Ok(()) };
    let mut rule = if own.is_life() && chosen.nearest_neighbour().is_some() { chosen } else { own.on(chosen.topology) };
    let room = rule.topology.rect();
    if bounds.width() > room.width() || bounds.height() > room.height() {
        rule = rule.unbounded();
        board.notify("This pattern is too large for the board that you chose, so it is on the unbounded plane.");
    } else if rule.base().unwrap_or(rule.clone()).unbounded() != own.unbounded() && rule.unbounded() != own.unbounded()
    {
        board.notify(format!(
            "This pattern is for {own}. It is under the rule that you chose, and may behave differently."
        ));
    }
    board.change_rule(rule, true)
}
