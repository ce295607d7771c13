//! The dots that show a board's cells.

use super::{Colour, Layout};
use crate::cells::{Key, Plane, Rect};
use std::ops::Range;

type NumberedRow<'a> = (usize, &'a mut [Colour]);

/// One colour for each dot of a layout. Dots start transparent, and the background shows through.
pub struct Raster {
    pub layout: Layout,
    pub dots: Vec<Colour>,
    /// The left, top, right and bottom of the part that may have been painted. The last two are exclusive.
    painted: [usize; 4],
}

impl Raster {
    pub fn new(layout: Layout) -> Self {
        Self { layout, dots: vec![[0; 4]; layout.columns * layout.rows], painted: [usize::MAX, usize::MAX, 0, 0] }
    }

    /// Notes that a square of dots is about to be painted, and returns its corner.
    pub fn mark_painted(&mut self, [column, row]: [i32; 2], side: i32) -> [i32; 2] {
        let [left, top, right, bottom] = self.painted;
        let (x, y) = (
            |at: i32| (at.max(0) as usize).min(self.layout.columns),
            |at: i32| (at.max(0) as usize).min(self.layout.rows),
        );
        self.painted = [left.min(x(column)), top.min(y(row)), right.max(x(column + side)), bottom.max(y(row + side))];
        [column, row]
    }

    #[inline(always)]
    pub fn dot_mut(&mut self, column: i32, row: i32) -> Option<&mut Colour> {
        let (column, row) = (column as usize, row as usize);
        (column < self.layout.columns && row < self.layout.rows)
            .then(|| &mut self.dots[row * self.layout.columns + column])
    }

    /// Paints the dot of each cell that is set in a plane. `colour` is given the cell's column and row within the
    /// plane.
    #[inline(always)]
    pub fn plot(&mut self, key: Key, cells: &Plane, colour: impl Fn(usize, usize) -> Colour) {
        let shrink = self.layout.shrink.min(5);
        let [left, top] = self.mark_painted(self.layout.dot(key.origin()), 32 >> shrink);
        for y in 0..32 {
            let mut bits = cells.row(y);
            while bits != 0 {
                let x = bits.trailing_zeros() as usize;
                bits &= bits - 1;
                if let Some(dot) = self.dot_mut(left + (x >> shrink) as i32, top + (y >> shrink) as i32) {
                    *dot = colour(x, y);
                }
            }
        }
    }

    /// The part of a block that is in view, for painting on a raster that has a dot for each cell. It is given as the
    /// block's columns, and the number and dots of each of its rows.
    pub fn block_rows(&mut self, key: Key) -> Option<(Range<usize>, impl Iterator<Item = NumberedRow<'_>>)> {
        let part = key.rect().intersection(&self.layout.cells())?;
        let ((_, x, y), width, height) = (part.origin().split(), part.width() as usize, part.height() as usize);
        self.mark_painted(self.layout.dot(key.origin()), 32);
        let ([left, top], columns) = (self.layout.dot(part.origin()).map(|at| at as usize), self.layout.columns);
        let rows = self.dots[top * columns..].chunks_exact_mut(columns).map(move |row| &mut row[left..left + width]);
        Some((x..x + width, (y..y + height).zip(rows)))
    }

    /// The rows of the painted part.
    pub fn painted_rows(&mut self) -> impl Iterator<Item = &mut [Colour]> {
        let [left, top, right, bottom] = self.painted;
        self.dots.chunks_exact_mut(self.layout.columns).take(bottom).skip(top).map(move |row| &mut row[left..right])
    }

    /// Returns the dots of the painted part, the column and row of its first dot, and its width in dots.
    pub fn crop(mut self) -> (Vec<Colour>, [i32; 2], usize) {
        let [left, top, right, bottom] = self.painted;
        if left >= right || top >= bottom {
            return (Vec::new(), [0; 2], 0);
        }
        let (width, columns) = (right - left, self.layout.columns);
        for row in 0..bottom - top {
            self.dots.copy_within((top + row) * columns + left..(top + row) * columns + right, row * width);
        }
        self.dots.truncate(width * (bottom - top));
        (self.dots, [left as i32, top as i32], width)
    }

    pub fn cells(&self) -> Option<Rect> {
        self.layout.cells().intersection(&Rect::WORLD)
    }
}
