//! Which cells are at which pixels.

use crate::cells::{Cell, Coord, Rect};
use crate::rule::Grid;

/// The most device pixels along a side of the canvas.
pub(super) const LONGEST_SIDE: u32 = 1 << 14;

/// A point on the canvas, in device pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pixel {
    pub x: f64,
    pub y: f64,
}

/// The smallest cell, in device pixels, that is drawn as a hexagon. A smaller one is drawn as a slanted square.
pub(super) const SMALLEST_HEXAGON: u32 = 6;

/// The camera, rounded so that every cell's edge falls on a pixel's. The canvas is covered by *dots*, each
/// 2^`shrink` cells and `pitch` device pixels wide, in rows `rise` apart. On hexagons each row starts half
/// a dot further left than the one above.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub grid: Grid,
    pub pitch: u32,
    pub rise: u32,
    pub shrink: u32,
    /// The first cell of the first dot.
    pub corner: Cell,
    /// The position of the first dot on the canvas, which is at or before the canvas's corner.
    pub offset: [i32; 2],
    pub columns: usize,
    pub rows: usize,
}

impl Layout {
    /// Every cell that is at least partly on the canvas.
    pub fn cells(&self) -> Rect {
        Rect::sized(self.corner, (self.columns as Coord) << self.shrink, (self.rows as Coord) << self.shrink)
    }

    /// The device pixels by which each row lies left of the one above.
    pub fn slant(&self) -> f64 {
        if self.grid == Grid::Hexagonal { f64::from(self.pitch) / 2.0 } else { 0.0 }
    }

    /// Whether each cell has a dot of its own. A cell that is smaller than a pixel cannot be aimed at.
    pub fn can_aim(&self) -> bool {
        self.shrink == 0
    }

    pub fn has_hexagons(&self) -> bool {
        self.grid == Grid::Hexagonal && self.shrink == 0 && self.pitch >= SMALLEST_HEXAGON
    }

    pub fn cell_at(&self, pixel: Pixel) -> Cell {
        let from_corner =
            |at: f64, offset: i32| (at - f64::from(offset)).max(-f64::from(LONGEST_SIDE)).min(f64::from(LONGEST_SIDE));
        let (x, y) =
            (from_corner(pixel.x, self.offset[0]), from_corner(pixel.y, self.offset[1]) / f64::from(self.rise));
        let across = |row: f64| (x + row.floor() * self.slant()) / f64::from(self.pitch);
        // A hexagon's points reach into the rows above and below, so a pixel belongs to the hexagon with the nearest
        // middle.
        let distance =
            |row: &f64| (across(*row).rem_euclid(1.0) - 0.5).powi(2) + 0.75 * (y - row.floor() - 0.5).powi(2);
        let rows = [y - 0.5, y + 0.5].into_iter().filter(|_| self.has_hexagons());
        let row = rows.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(y);
        let [x, y] = [across(row), row].map(|dots| (dots * f64::from(self.shrink).exp2()).floor() as Coord);
        let Cell { x, y } = self.corner.moved(x, y);
        Cell::new(x.clamp(Rect::WORLD.left, Rect::WORLD.right), y.clamp(Rect::WORLD.top, Rect::WORLD.bottom))
    }

    /// The column and row of the dot that shows `cell`, or of one just off the canvas.
    pub fn dot(&self, cell: Cell) -> [i32; 2] {
        let axis = |cells: Coord, count: usize| (cells >> self.shrink).clamp(-64, count as Coord + 64) as i32;
        [axis(cell.x - self.corner.x, self.columns), axis(cell.y - self.corner.y, self.rows)]
    }

    /// The pixel at a distance, in dots, right of and below the corner of a dot.
    pub fn point(&self, [column, row]: [i32; 2], right: f64, down: f64) -> Pixel {
        let [column, row, x, y] = [column, row, self.offset[0], self.offset[1]].map(f64::from);
        Pixel {
            x: x + (column + right) * f64::from(self.pitch) - row * self.slant(),
            y: y + (row + down) * f64::from(self.rise),
        }
    }

    /// The width of a cell in device pixels.
    pub fn cell_size(&self) -> f64 {
        f64::from(self.pitch) / f64::from(self.shrink).exp2()
    }

    /// The pixel at a distance, in cells, right of and below the middle of a cell. It may be far off the canvas.
    pub fn project(&self, from: Cell, [right, down]: [f64; 2]) -> Pixel {
        let dots = |cells: Coord, more: f64| (cells as f64 + more + 0.5) / f64::from(self.shrink).exp2();
        let (column, row) = (dots(from.x - self.corner.x, right), dots(from.y - self.corner.y, down));
        let Pixel { x, y } = self.point([0, 0], column, row);
        Pixel { x: x - (row - 0.5) * self.slant(), y }
    }

    pub fn middle_of(&self, cell: Cell) -> Pixel {
        self.point(self.dot(cell), 0.5, 0.5)
    }

    /// The corners of a path round a rectangle's cells, clockwise.
    pub fn outline(&self, rect: &Rect) -> Vec<Pixel> {
        let ([left, top], [right, bottom]) = (self.dot(rect.origin()), self.dot(rect.end()));
        if !self.has_hexagons() {
            let row_shift = self.slant() / f64::from(self.pitch) / 2.0;
            let corners = [
                ([left, top], row_shift, 0.0),
                ([right, top], 1.0 + row_shift, 0.0),
                ([right, bottom], 1.0 - row_shift, 1.0),
                ([left, bottom], -row_shift, 1.0),
            ];
            return corners.map(|(dot, right, down)| self.point(dot, right, down)).to_vec();
        }
        const CORNERS: [(f64, f64); 6] = [(0.0, 1.0), (0.5, -1.0), (1.0, 1.0), (1.0, 5.0), (0.5, 7.0), (0.0, 5.0)];
        let mut path = Vec::new();
        let mut add = |dot: [i32; 2], corners: [usize; 2]| {
            path.extend(corners.map(|corner| self.point(dot, CORNERS[corner].0, CORNERS[corner].1 / 6.0)));
        };
        (left..=right).for_each(|column| add([column, top], [0, 1]));
        (top..=bottom).for_each(|row| add([right, row], [2, 3]));
        (left..=right).rev().for_each(|column| add([column, bottom], [3, 4]));
        (top..=bottom).rev().for_each(|row| add([left, row], [5, 0]));
        path
    }

    /// The opacity of the grid lines, which fade out as cells shrink from 12 CSS pixels to 4.
    pub fn grid_opacity(&self, ratio: f64) -> f64 {
        if self.shrink > 0 { 0.0 } else { ((f64::from(self.pitch) / ratio - 4.0) / 8.0).clamp(0.0, 1.0) }
    }
}
