//! The selection and the keyboard cursor, and what the keys do with them.

use super::Workbench;
use super::carry::Carried;
use lifeboard_core::cells::{Cell, Coord, Rect, soup};
use lifeboard_core::error::Result;
use num_bigint::BigUint;

const MOST_COUNTED_BLOCKS: usize = 1 << 16;

/// A rectangle from `anchor` to `end`. When they are one cell, it is the keyboard cursor.
#[derive(Clone)]
pub(super) struct Selection {
    anchor: Cell,
    end: Cell,
    pub carried: Option<Carried>,
}

impl Selection {
    pub fn new(anchor: Cell, end: Cell) -> Self {
        Self { anchor, end, carried: None }
    }

    pub fn rect(&self) -> Rect {
        Rect::spanning(self.anchor, self.end)
    }
}

impl Workbench {
    pub fn selection(&self) -> Option<Rect> {
        self.selection.as_ref().map(Selection::rect)
    }

    /// The selection, unless it is only the cursor.
    pub(super) fn selected_area(&self) -> Option<Rect> {
        self.selection().filter(|_| self.cursor().is_none())
    }

    /// The keyboard cursor's cell.
    pub fn cursor(&self) -> Option<Cell> {
        self.selection.as_ref().filter(|selection| selection.anchor == selection.end).map(|selection| selection.end)
    }

    pub(super) fn select(&mut self, anchor: Cell, end: Cell) {
        let board = self.board.universe.rule().topology.rect();
        let on_board =
            |cell: Cell| Cell::new(cell.x.clamp(board.left, board.right), cell.y.clamp(board.top, board.bottom));
        (self.selection, self.board.changed) = (Some(Selection::new(on_board(anchor), on_board(end))), true);
    }

    pub(super) fn stretch_to(&mut self, end: Cell) {
        if let Some(selection) = &self.selection {
            self.select(selection.anchor, end);
        }
    }

    pub fn select_all(&mut self) {
        self.deselect();
        if let Some(bounds) = self.board.universe.bounds() {
            self.select(bounds.origin(), bounds.end());
        }
    }

    pub fn shrink_selection(&mut self) -> Result<()> {
        if let Some(bounds) = self
            .selected_area()
            .map(|rect| self.board.universe.copy(&rect))
            .transpose()?
            .and_then(|cells| cells.bounds())
        {
            self.select(bounds.origin(), bounds.end());
        }
        Ok(())
    }

    /// Unless it is a vast part of a larger pattern.
    pub fn selected_population(&self) -> Option<BigUint> {
        let (rect, universe, mut count) = (self.selected_area()?, &self.board.universe, 0_u64);
        if rect.key_count() > MOST_COUNTED_BLOCKS {
            return universe.bounds().is_none_or(|bounds| rect.encloses(&bounds)).then(|| universe.population());
        }
        universe.for_each_block(&rect, &mut |_, block| count += u64::from(universe.rule().counted(block).population()));
        Some(count.into())
    }

    /// Also drops the stamp.
    pub fn deselect(&mut self) {
        (self.selection, self.stamp, self.board.changed) = (None, None, true);
    }

    pub(super) fn deselect_off_board(&mut self) {
        let board = self.board.universe.rule().topology.rect();
        self.selection.take_if(|selection| !board.encloses(&selection.rect()));
    }

    /// Shows the keyboard cursor: at the end of the selection, or else in the middle of the view.
    pub fn show_cursor(&mut self) {
        let camera = &self.board.camera;
        let cell = self.selection.as_ref().map_or(camera.layout().cell_at(camera.middle()), |selection| selection.end);
        self.select(cell, cell);
        self.ask_about(None);
    }

    /// An arrow key: moves the stamp, the cursor or the selected cells, or stretches the selection.
    pub fn nudge(&mut self, dx: Coord, dy: Coord, stretch: bool) -> Result<()> {
        match self.selection.as_ref().filter(|_| !self.has_stamp()).map(|selection| selection.end.moved(dx, dy)) {
            Some(end) if stretch => self.stretch_to(end),
            Some(end) if self.cursor().is_some() => self.select(end, end),
            _ => self.rearrange(|piece| piece.shift(dx, dy))?,
        }
        self.stamp.iter_mut().for_each(|stamp| stamp.pin(self.pointer.at));
        let stamp = self.stamp.as_ref().map(|stamp| stamp.piece.rect.centre());
        if let Some(cell) = stamp.or(self.selection.as_ref().map(|selection| selection.end)) {
            self.board.move_camera().reveal(cell);
        }
        self.ask_about(None);
        Ok(())
    }

    /// The Enter key: puts down the stamp, flips the cell at the cursor, or ends the selection.
    pub fn enter(&mut self) -> Result<()> {
        match self.cursor() {
            _ if self.has_stamp() => self.place_stamp()?,
            Some(Cell { x, y }) => {
                let drawn = self.board.drawn_state();
                self.change(|board| {
                    board.edit(|universe| universe.set(x, y, if universe.get(x, y) == drawn { 0 } else { drawn }))
                })?
            }
            None => self.deselect(),
        }
        Ok(())
    }

    /// Clears the selection, then fills it at random if a density is given.
    pub fn fill_selection(&mut self, random: Option<(f64, u64)>) -> Result<()> {
        let Some(rect) = self.selection() else { return Ok(()) };
        let old = self.board.universe.copy(&rect)?;
        let new = random.map(|(density, seed)| soup(&rect, density, seed, old.depth())).transpose()?;
        self.change(|board| {
            board.edit(|universe| {
                universe.erase(&old)?;
                new.map_or(Ok(()), |new| universe.overlay(&new))
            })
        })
    }
}
