//! Where the view is and how far it is zoomed, and the ways in which that changes.

use super::layout::{LONGEST_SIDE, Layout, Pixel, SMALLEST_HEXAGON};
use crate::cells::{Cell, Coord, Key, Rect};
use crate::rule::Grid;

/// The default size of a cell, and then the largest, in CSS pixels.
const DEFAULT_CELL: f64 = 16.0;
const LARGEST_CELL: f64 = 96.0;
/// The binary logarithm of the most cells to a pixel. Up to this, the corner of the view still fits in a coordinate.
const MOST_SHRINK: f64 = 112.0;
/// A pointer that moves fewer CSS pixels than this has clicked, and not dragged.
const CLICK_DISTANCE: f64 = 8.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Camera {
    /// The cell at the middle of the canvas.
    centre: Cell,
    /// How far into that cell the middle is, from 0 to 1 along each axis.
    within: [f64; 2],
    /// The binary logarithm of a cell's size in CSS pixels. It varies smoothly, and `layout` rounds it.
    zoom: f64,
    /// The width and height of the canvas, in device pixels.
    size: [u32; 2],
    /// Device pixels to a CSS pixel.
    ratio: f64,
    pub grid: Grid,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            centre: Cell::default(),
            within: [0.0; 2],
            zoom: DEFAULT_CELL.log2(),
            size: [300, 150],
            ratio: 1.0,
            grid: Grid::Square,
        }
    }
}

impl Camera {
    pub fn resize(&mut self, width: u32, height: u32, ratio: f64) {
        self.size = [width.clamp(1, LONGEST_SIDE), height.clamp(1, LONGEST_SIDE)];
        self.ratio = if ratio > 0.0 { ratio.clamp(0.1, 16.0) } else { 1.0 };
    }

    pub fn middle(&self) -> Pixel {
        Pixel { x: (self.size[0] / 2).into(), y: (self.size[1] / 2).into() }
    }

    pub fn ratio(&self) -> f64 {
        self.ratio
    }

    /// Whether two pixels are so close that a pointer which went from one to the other has only clicked.
    pub fn is_click(&self, from: Pixel, to: Pixel) -> bool {
        (to.x - from.x).hypot(to.y - from.y) < CLICK_DISTANCE * self.ratio
    }

    /// The device pixels across a dot that stands for many cells. It is a whole CSS pixel, so that a lone glider can be
    /// seen on a fine screen.
    fn density_pitch(&self) -> f64 {
        self.ratio.round().max(1.0)
    }

    /// The `pitch` and the `shrink` of the [`Layout`] at the present zoom.
    fn scale(&self) -> (u32, u32) {
        let wanted = self.zoom.exp2() * self.ratio;
        if wanted >= 0.75 {
            // A row of hexagons is shifted by half of one, which must be whole pixels too.
            let pitch = wanted.round() as u32;
            (if self.grid == Grid::Hexagonal && pitch > SMALLEST_HEXAGON { pitch & !1 } else { pitch }, 0)
        } else {
            let pitch = self.density_pitch();
            (pitch as u32, (pitch / wanted).log2().round().clamp(1.0, MOST_SHRINK) as u32)
        }
    }

    /// The width of a cell in device pixels.
    pub fn cell_size(&self) -> f64 {
        let (pitch, shrink) = self.scale();
        f64::from(pitch) / f64::from(shrink).exp2()
    }

    /// The device pixels from one row of dots to the next.
    fn rise(&self, pitch: u32) -> u32 {
        if self.grid == Grid::Hexagonal { (f64::from(pitch) * 0.75_f64.sqrt()).round() as u32 } else { pitch }
    }

    /// How many dots further left each row is than the one above.
    fn row_shift(&self) -> f64 {
        if self.grid == Grid::Hexagonal { 0.5 } else { 0.0 }
    }

    pub fn layout(&self) -> Layout {
        let (pitch, shrink) = self.scale();
        // Along each axis the dots must cover the canvas, and `before` and `after` pixels more for the points of
        // hexagons.
        let axis = |centre: Coord, axis: usize, pitch: u32, [before, after]: [f64; 2], shift: f64| {
            let (dot, cells) = (centre >> shrink, centre & ((1 << shrink) - 1));
            let middle = (cells as f64 + self.within[axis]) / f64::from(shrink).exp2() * f64::from(pitch);
            let start = (middle - shift - before).round() as i32 - (self.size[axis] / 2) as i32;
            let hidden = start.rem_euclid(pitch as i32) + before as i32;
            let first = dot + Coord::from(start.div_euclid(pitch as i32));
            (first << shrink, -hidden, (self.size[axis] + hidden as u32 + after as u32).div_ceil(pitch) as usize)
        };
        let (rise, slant) = (self.rise(pitch), self.row_shift() * f64::from(pitch));
        let points = (self.row_shift() * f64::from(rise)).ceil();
        let (top, y, rows) = axis(self.centre.y - Key::FIRST_ROW, 1, rise, [points; 2], 0.0);
        let rows_above = (self.middle().y - f64::from(y)) / f64::from(rise) - 0.5;
        let (left, x, columns) = axis(self.centre.x, 0, pitch, [slant.ceil(), rows as f64 * slant], rows_above * slant);
        let corner = Cell::new(left, top + Key::FIRST_ROW);
        Layout { grid: self.grid, pitch, rise, shrink, corner, offset: [x, y], columns, rows }
    }

    /// Converts a distance in device pixels to columns and rows.
    fn in_cells(&self, dx: f64, dy: f64) -> [f64; 2] {
        let pitch = self.scale().0;
        let rows = dy / self.cell_size() * f64::from(pitch) / f64::from(self.rise(pitch));
        [dx / self.cell_size() + rows * self.row_shift(), rows]
    }

    /// Drags the cells this many device pixels.
    pub fn pan(&mut self, dx: f64, dy: f64) {
        let [columns, rows] = self.in_cells(-dx, -dy);
        self.shift(columns, rows);
    }

    /// Moves the camera right and down by a number of cells, which need not be whole.
    pub fn shift(&mut self, dx: f64, dy: f64) {
        let axis = |centre: &mut Coord, within: &mut f64, cells: f64| {
            if cells.is_finite() {
                let moved = *within + cells;
                *within = moved - moved.floor();
                *centre = centre.saturating_add(moved.floor() as Coord).clamp(Rect::WORLD.left, Rect::WORLD.right);
            }
        };
        axis(&mut self.centre.x, &mut self.within[0], dx);
        axis(&mut self.centre.y, &mut self.within[1], dy);
    }

    /// Magnifies by 2^`doublings`, keeping still what is under `at`.
    pub fn zoom_about(&mut self, at: Pixel, doublings: f64) {
        let (dx, dy) = (at.x - self.middle().x, at.y - self.middle().y);
        let before = self.in_cells(dx, dy);
        self.set_zoom(self.zoom + doublings);
        let after = self.in_cells(dx, dy);
        self.shift(before[0] - after[0], before[1] - after[1]);
    }

    /// Sets the binary logarithm of a cell's size in CSS pixels.
    pub fn set_zoom(&mut self, zoom: f64) {
        if zoom.is_finite() {
            self.zoom = zoom.max(-MOST_SHRINK).min(LARGEST_CELL.log2());
        }
    }

    /// Takes another camera's position and zoom, keeping this one's canvas.
    pub fn look_as(&mut self, other: &Self) {
        *self = Self { size: self.size, ratio: self.ratio, grid: self.grid, ..*other };
    }

    /// Centres `rect`, as large as fits with `margin` CSS pixels free at each side, and at the top and
    /// bottom. Cells become no larger than usual unless `fill` is set.
    pub fn fit(&mut self, rect: &Rect, margin: [f64; 2], fill: bool) {
        let space = |axis: usize| {
            (f64::from(self.size[axis]) - 2.0 * margin[axis] * self.ratio).max(f64::from(self.size[axis]) / 2.0)
        };
        let largest = if fill { LARGEST_CELL } else { DEFAULT_CELL } * self.ratio;
        let size = (space(0) / (rect.width() as f64 + self.row_shift() * rect.height() as f64))
            .min(space(1) / rect.height() as f64)
            .min(largest);
        let pitch = self.density_pitch();
        let crisp = if size >= 1.0 { size.floor() } else { pitch / (pitch / size).log2().ceil().exp2() };
        self.set_zoom((crisp / self.ratio).log2());
        self.centre = rect.centre();
        self.within = [(rect.width() % 2) as f64 / 2.0, (rect.height() % 2) as f64 / 2.0];
    }

    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// How far right of and below the corner of a cell the middle of the canvas is.
    pub fn position(&self, from: Cell) -> [f64; 2] {
        [(self.centre.x - from.x) as f64 + self.within[0], (self.centre.y - from.y) as f64 + self.within[1]]
    }

    pub fn move_by_cells(&mut self, dx: Coord, dy: Coord) {
        self.shift(dx as f64, dy as f64);
    }

    /// Whether `rect` would fit in the view at the present zoom, with a little to spare.
    pub fn has_room_for(&self, rect: &Rect) -> bool {
        let view = self.layout().cells();
        rect.width() <= view.width() - view.width() / 8 && rect.height() <= view.height() - view.height() / 8
    }

    /// Glides towards the middle of `rect`, and zooms out if it has outgrown the canvas. The middle
    /// of a spaceship's bounds jumps about from phase to phase, and going part of the way hides that.
    pub fn follow(&mut self, rect: &Rect) {
        let view = self.layout().cells();
        if !self.has_room_for(rect) {
            return self.fit(rect, self.size.map(|side| f64::from(side) / self.ratio / 6.0), false);
        }
        let share = if view.encloses(&rect.grown(view.height().min(view.width()) / 8)) { 0.15 } else { 1.0 };
        let target = rect.centre();
        self.shift(
            ((target.x - self.centre.x) as f64 - self.within[0]) * share,
            ((target.y - self.centre.y) as f64 - self.within[1]) * share,
        );
    }

    /// Pans as little as will bring `cell` well into view.
    pub fn reveal(&mut self, cell: Cell) {
        let view = self.layout().cells();
        let (across, down) = (view.width() / 6, view.height() / 5);
        self.move_by_cells(
            cell.x - cell.x.clamp(view.left + across, view.right - across),
            cell.y - cell.y.clamp(view.top + down, view.bottom - down),
        );
    }

    /// The position and zoom as text, in thousandths where they are not whole.
    pub fn to_text(&self) -> String {
        let [x, y, zoom] = [self.within[0], self.within[1], self.zoom].map(|value| (value * 1000.0).round() as i32);
        format!("{}_{}_{x}_{y}_{zoom}", self.centre.x, self.centre.y)
    }

    /// Reads the text that `to_text` wrote.
    pub fn parse(text: &str) -> Option<Self> {
        let numbers: Vec<Coord> = text.splitn(5, '_').map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let &[x, y, within_x, within_y, zoom] = &numbers[..] else { return None };
        let mut camera = Self { centre: Cell::new(x, y), ..Self::default() };
        camera.set_zoom(zoom as f64 / 1000.0);
        camera.shift(within_x as f64 / 1000.0, within_y as f64 / 1000.0);
        Some(camera)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn camera(ratio: f64) -> Camera {
        let mut camera = Camera::default();
        camera.resize(1001, 700, ratio);
        camera
    }

    #[test]
    fn a_cell_is_found_at_every_corner_of_its_own_pixels() {
        for ratio in [1.0, 1.25, 2.0, 2.625] {
            let mut camera = camera(ratio);
            camera.pan(37.3, -11.9);
            let (layout, cell) = (camera.layout(), Cell::new(-7, 3));
            let corners = layout.outline(&Rect::spanning(cell, cell));
            let (Pixel { x, y }, width, height) =
                (corners[0], corners[2].x - corners[0].x, corners[2].y - corners[0].y);
            assert_eq!(width, (16.0 * ratio).round());
            assert_eq!(layout.cell_at(Pixel { x, y }), cell);
            assert_eq!(layout.cell_at(Pixel { x: x + width - 0.01, y: y + height - 0.01 }), cell);
            assert_eq!(layout.cell_at(Pixel { x: x - 0.01, y: y + height }), cell.moved(-1, 1));
        }
    }

    #[test]
    fn a_hexagon_is_found_just_inside_each_of_its_corners_and_follows_a_drag() {
        let mut camera = Camera { grid: Grid::Hexagonal, ..camera(2.0) };
        let cell = Cell::new(-7, 3);
        let before = camera.layout().middle_of(cell);
        camera.pan(37.0, -11.0);
        let (layout, middle) = (camera.layout(), camera.layout().middle_of(cell));
        assert!((middle.x - before.x - 37.0).abs() <= 1.0 && (middle.y - before.y + 11.0).abs() <= 1.0);
        for corner in layout.outline(&Rect::spanning(cell, cell)) {
            let towards = |share: f64| Pixel {
                x: middle.x + (corner.x - middle.x) * share,
                y: middle.y + (corner.y - middle.y) * share,
            };
            assert_eq!(layout.cell_at(towards(0.95)), cell);
            assert_ne!(layout.cell_at(towards(1.1)), cell);
        }
        for (x, y) in [(0.0, 0.0), (1000.0, 0.0), (0.0, 699.0), (1000.0, 699.0)] {
            assert!(layout.cells().contains(layout.cell_at(Pixel { x, y })));
        }
    }

    #[test]
    fn zooming_keeps_the_cell_under_the_pointer() {
        let (mut camera, at) = (camera(1.5), Pixel { x: 130.0, y: 610.0 });
        let cell = camera.layout().cell_at(at);
        for doublings in [0.3, 1.1, -2.0, -0.4, 1.0] {
            camera.zoom_about(at, doublings);
            assert_eq!(camera.layout().cell_at(at), cell);
        }
    }

    #[test]
    fn a_fitted_rectangle_of_any_size_is_in_view_and_fills_a_good_part_of_it() {
        for (bits, ratio) in (6..=120).flat_map(|bits| [(bits, 1.0), (bits, 2.0)]) {
            let (mut camera, rect) = (camera(ratio), Rect::sized(Cell::new(-5, -9), (1 << bits) - 3, (1 << bits) / 3));
            camera.fit(&rect, [20.0, 20.0], false);
            assert!(camera.layout().cells().encloses(&rect), "2^{bits}");
            let corners = camera.layout().outline(&rect);
            assert!(corners[1].x - corners[0].x > 250.0, "2^{bits}");
        }
    }
}
