//! Changes other than stepping.

use super::framing::WHOLE_BOARD;
use super::{Board, Play, Timeline};
use crate::cells::{Cell, Cells, Rect, soup};
use crate::error::{Error, Result};
use crate::loading::Pattern;
use crate::rule::{Rule, Topology};
use crate::universe::{Snapshot, Universe};
use crate::view::Camera;

/// The size in CSS pixels, as a power of two, of the cells of a fresh soup on the unbounded plane.
const SOUP_ZOOM: f64 = 2.585;

impl Board {
    /// A change after which the same run goes on.
    pub fn edit(&mut self, apply: impl FnOnce(&mut Universe) -> Result<()>) -> Result<()> {
        apply(&mut self.universe)?;
        self.timeline.note_edit(&self.universe);
        self.revise();
        Ok(())
    }

    /// A change that starts a new run.
    pub fn replace(&mut self, apply: impl FnOnce(&mut Universe) -> Result<()>) -> Result<()> {
        apply(&mut self.universe)?;
        self.timeline = Timeline::new(&self.universe, self.timeline_budget());
        (self.gesture, self.most_tiles) = (None, None);
        self.cancel();
        self.revise_words();
        Ok(())
    }

    /// For a change that may be to the comments.
    pub fn revise_words(&mut self) {
        self.read_script();
        self.revise();
    }

    pub fn revise(&mut self) {
        self.camera.grid = self.universe.rule().grid();
        (self.revision, self.changed) = (self.revision.wrapping_add(1), true);
    }

    /// A pattern that would not all be on the new board is first moved to its middle. With `centre`, any is.
    pub fn change_rule(&mut self, rule: Rule, centre: bool) -> Result<()> {
        if rule == *self.universe.rule() && rule.to_string() == self.universe.rule().to_string() {
            return Ok(());
        }
        let (board, population) = (rule.topology.rect(), self.universe.population());
        let is_reshaped = board != self.universe.rule().topology.rect() && rule.topology != Topology::UNBOUNDED;
        let astray = self.universe.bounds().filter(|bounds| is_reshaped && (centre || !board.encloses(bounds)));
        self.edit(|universe| match astray {
            None => universe.change_rule(rule),
            Some(bounds) => {
                let [across, down] = rule.topology.size().map(|side| i128::from(side.is_some()));
                let from = Cell::new(across * bounds.centre().x, down * bounds.centre().y);
                let cells =
                    universe.copy(&Rect::sized(board.origin().moved(from.x, from.y), board.width(), board.height()))?;
                let translation = universe.rule().translation(&rule);
                let cells =
                    Cells::Blocks(cells.moved(Cell::new(-from.x, -from.y)).translated(rule.depth(), &translation));
                universe.restore(&Snapshot { rule, generation: universe.generation().clone(), cells })
            }
        })?;
        if self.universe.population() < population {
            self.tell("Cells that the new rule or board has no place for were left out.");
        }
        if let Some((before, now)) = astray.zip(self.universe.bounds()) {
            self.universe.anchor = self.universe.anchor.moved(now.left - before.left, now.top - before.top);
            self.revise_words();
        }
        if is_reshaped {
            self.fit();
        }
        Ok(())
    }

    pub(super) fn start_soup(&mut self, density: f64, seed: u64, rescale: bool) -> Result<()> {
        let mut camera = self.camera.clone();
        if rescale {
            camera.look_as(&Camera::default());
            camera.set_zoom(SOUP_ZOOM);
        }
        let (rule, view) = (self.universe.rule().clone(), camera.layout().cells());
        let middle = Rect::spanning(view.centre(), view.centre()).grown(WHOLE_BOARD / 4);
        let view = self.options.view.or(view.intersection(&middle));
        let area = self.whole_board().or_else(|| view?.intersection(&rule.topology.rect()));
        let area = area.ok_or(Error::Limit("No part of the board is in view".to_owned()))?;
        let cells = soup(&area, density, seed, rule.depth())?;
        self.replace(|universe| universe.start_from(rule, cells))?;
        (self.camera, self.fitted) = (camera, None);
        if self.whole_board().or(self.options.view).is_some() {
            self.fit();
        }
        Ok(())
    }

    pub fn open(&mut self, pattern: Pattern) -> Result<()> {
        let notice = pattern.notice;
        self.replace(|universe| universe.open(pattern))?;
        self.news = notice.map(|notice| Ok(notice.to_owned()));
        self.fit();
        self.begin_script();
        Ok(())
    }
}
