//! Copying cells out as text, and picking a pasted pattern up as a stamp.

use super::Workbench;
use super::piece::Piece;
use super::stamp::Stamp;
use lifeboard_core::cells::Rect;
use lifeboard_core::error::{Error, Result};
use lifeboard_core::loading::{Pattern, Source};
use lifeboard_formats::write::{Format, rle, serialize};

impl Workbench {
    /// The selection as RLE, or the whole pattern if there is none.
    pub fn copy(&self) -> Result<String> {
        let universe = &self.board.universe;
        match self.selected_area() {
            Some(rect) => rle::encode(&universe.copy(&rect)?, &universe.rule().unbounded()),
            None => serialize(universe, Format::Rle),
        }
    }

    /// One command, so that a running board cannot move on between the copy and the clearing.
    pub fn cut(&mut self) -> Result<String> {
        let text = self.copy()?;
        self.fill_selection(None).map(|()| text)
    }

    /// Starts to read a pattern, as a stamp. Onto a blank board it is opened instead, unless `as_stamp`
    /// is set, there is a selection as there is after a cut, or opening would only take the board's edges away.
    pub fn paste(&mut self, bytes: Vec<u8>, as_stamp: bool) {
        self.read(Source::new(bytes), move |bench, pattern| {
            if pattern.is_rule_alone {
                return bench.open_pattern(pattern);
            }
            let (old, new) = (bench.board.universe.rule().clone(), pattern.snapshot.rule.clone());
            if as_stamp || !bench.is_blank() || bench.selected_area().is_some() || new != old && new == old.unbounded()
            {
                return bench.pick_up(pattern);
            }
            bench.begin_afresh(None, |board| board.open(pattern))?;
            if new != old && bench.board.notice.is_none() {
                bench.board.notify(format!("The pattern has brought its rule, {new}, in place of {old}."));
            }
            Ok(())
        });
    }

    fn pick_up(&mut self, pattern: Pattern) -> Result<()> {
        let (rule, own) = (pattern.snapshot.rule.unbounded(), self.board.universe.rule().unbounded());
        let cells = self
            .revive(&pattern.snapshot)?
            .copy(&Rect::WORLD)
            .map_err(|_| Error::Limit("This pattern is too large for a stamp: open it instead".to_owned()))?;
        let bounds = cells.bounds().ok_or(Error::Unreadable("That pattern has no live cells".to_owned()))?;
        let (mut piece, layout) = (Piece::new(bounds, &cells, &rule), self.board.camera.layout());
        let pointed = self.lenses.pointed.filter(|&cell| layout.cells().contains(cell));
        piece.centre_on(pointed.unwrap_or(layout.cells().centre()));
        (self.stamp, self.selection) = (Some(Stamp::new(piece, (self.board.clock)())), None);
        let warning = (rule.base().unwrap_or(rule.clone()) != own.base().unwrap_or(own.clone())).then(|| {
            format!(
                "This pattern is for the rule {rule}, and the board's rule is {own}. It may behave differently here."
            )
        });
        self.board.notice = warning.or(pattern.notice.map(str::to_owned)).map(Ok);
        Ok(())
    }
}
