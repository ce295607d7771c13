//! Tasks that study the board, or the selection, and leave it as it is.

use super::Workbench;
use super::lenses::Places;
use super::tasks::{Finding, Task};
use lifeboard_analysis::{Census, Identifier, Tally};
use lifeboard_core::cells::{Bitmap, Rect};
use lifeboard_core::error::Result;
use lifeboard_formats::write::rle;

impl Task for Identifier {
    fn work(&mut self, _: &mut Workbench) -> Result<Option<Finding>> {
        Ok(Identifier::work(self)?.map(Finding::Identity))
    }

    fn progress(&self) -> f64 {
        Identifier::progress(self)
    }
}

impl Task for Census {
    fn work(&mut self, bench: &mut Workbench) -> Result<Option<Finding>> {
        let Some(tallies) = Census::work(self)? else { return Ok(None) };
        let rows = tallies.iter().map(|tally| tally.outlines.clone()).collect();
        bench.lenses.census = Some(Places { rows, at: bench.instant(), chosen: None });
        Ok(Some(Finding::Census(tallies)))
    }

    fn progress(&self) -> f64 {
        Census::progress(self)
    }
}

impl Workbench {
    fn subject(&self) -> Rect {
        self.selected_area().unwrap_or(Rect::WORLD)
    }

    pub fn identify(&mut self) -> Result<()> {
        self.start(Identifier::new(&self.board.universe, &self.subject())?);
        Ok(())
    }

    pub fn take_census(&mut self) -> Result<()> {
        self.start(Census::new(&self.board.universe, &self.subject())?);
        Ok(())
    }

    /// One of a tally's objects, as RLE.
    pub fn sample_of(&self, tally: &Tally) -> Result<String> {
        let rule = self.board.universe.rule().unbounded();
        rle::encode(&Bitmap::from_cells(rule.depth(), tally.sample.iter().copied()), &rule)
    }

    /// Outlines the objects in a row of the last census, or none, until the board changes.
    pub fn highlight(&mut self, row: Option<usize>) {
        self.lenses.census.iter_mut().for_each(|places| places.chosen = row);
        self.board.changed = true;
    }
}
