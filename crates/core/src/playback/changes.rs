//! Changes to a board other than stepping: edits, another rule, a soup and a new pattern.

use super::framing::WHOLE_BOARD;
use super::{Board, Play, Timeline};
use crate::cells::{Cell, Cells, Rect, soup};
use crate::error::{Error, Result};
use crate::loading::Pattern;
use crate::rule::{Rule, Topology};
use crate::universe::{Snapshot, Universe};
use crate::view::Camera;

/// The zoom for a fresh soup on the unbounded plane, as the binary logarithm of a cell's size: six CSS pixels.
const SOUP_ZOOM: f64 = 2.585;

impl Board {
    /// Applies a change as an edit within the present run. The timeline keeps what came before it.
    pub fn edit(&mut self, apply: impl FnOnce(&mut Universe) -> Result<()>) -> Result<()> {
        apply(&mut self.universe)?;
        self.timeline.note_edit(&self.universe);
        self.revise();
        Ok(())
    }

    /// Applies a change that starts a new run, with a new timeline.
    pub fn replace(&mut self, apply: impl FnOnce(&mut Universe) -> Result<()>) -> Result<()> {
        apply(&mut self.universe)?;
        self.timeline = Timeline::new(&self.universe, self.timeline_budget());
        (self.gesture, self.most_tiles) = (None, None);
        self.cancel();
        self.revise_comments();
        Ok(())
    }

    /// Records a change that may have touched the comments, and reads their script again.
    pub fn revise_comments(&mut self) {
        self.read_script();
        self.revise();
    }

    /// Records a change other than stepping.
    pub fn revise(&mut self) {
        self.camera.grid = self.universe.rule().grid();
        (self.revision, self.changed) = (self.revision.wrapping_add(1), true);
    }

    /// Changes the rule, as an edit. A pattern that would not all be on the new board is first moved to its middle.
    /// With `centre`, any pattern is moved there when the board's size changes.
    pub fn change_rule(&mut self, rule: Rule, centre: bool) -> Result<()> {
        if rule == *self.universe.rule() && rule.to_string() == self.universe.rule().to_string() {
            return Ok(());
        }
        let (board, population) = (rule.topology.rect(), self.universe.population());
        let is_reshaped = board != self.universe.rule().topology.rect() && rule.topology != Topology::UNBOUNDED;
        let bounds_to_centre =
            self.universe.bounds().filter(|bounds| is_reshaped && (centre || !board.encloses(bounds)));
        self.edit(|universe| match bounds_to_centre {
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
            self.notify("Cells that the new rule or board has no place for were left out.");
        }
        if let Some((before, now)) = bounds_to_centre.zip(self.universe.bounds()) {
            self.universe.anchor = self.universe.anchor.moved(now.left - before.left, now.top - before.top);
            self.revise_comments();
        }
        if is_reshaped {
            self.fit();
        }
        Ok(())
    }

    /// Does the work of [`Play::fill_at_random`].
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

    /// Starts a new run from a pattern that has been read, and fits the camera to it.
    pub fn open(&mut self, pattern: Pattern) -> Result<()> {
        let notice = pattern.notice;
        self.replace(|universe| universe.open(pattern))?;
        self.notice = notice.map(|notice| Ok(notice.to_owned()));
        self.fit();
        self.begin_script();
        Ok(())
    }
}
