//! One picture of a board. The canvas, a PNG, a GIF and a thumbnail are all painted from this.

use super::{Colour, Layout, Palette, Pixel, Raster};
use crate::cells::Rect;

/// How an overlay's paths are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OverlayKind {
    /// The edge of a bounded board. What is outside it is shaded, and has no grid.
    Edge,
    /// The same, for a board whose edges are joined, so that cells pass through them.
    JoinedEdge,
    /// A frame around a selection, a stamp, a cell's neighbours or the objects of a census.
    Outline,
    /// A dot at each point.
    Dots,
    /// A cross at each point.
    Crosses,
    /// Text that is centred on a point.
    Label,
    /// Text at the foot of the canvas.
    Caption,
    Arrow,
    Line,
}

/// Something that is drawn over the cells.
#[derive(Clone, Debug, PartialEq)]
pub struct Overlay {
    pub kind: OverlayKind,
    pub colour: Colour,
    pub paths: Vec<Vec<Pixel>>,
    /// The height of its letters, the width of its line or the radius of its dots, in device pixels. Other kinds ignore
    /// it.
    pub size: f64,
    pub text: String,
}

impl Overlay {
    pub fn new(kind: OverlayKind, colour: Colour, paths: Vec<Vec<Pixel>>) -> Self {
        Self { kind, colour, paths, size: 0.0, text: String::new() }
    }
}

pub struct Scene {
    /// The width and height of the canvas, in device pixels.
    pub size: [u32; 2],
    /// The device pixels to a CSS pixel.
    pub ratio: f64,
    pub palette: Palette,
    /// The cells in the palette's colours, with the layout that places them on the canvas.
    pub raster: Raster,
    pub grid_opacity: f64,
    pub has_round_cells: bool,
    pub overlays: Vec<Overlay>,
}

impl Scene {
    pub fn layout(&self) -> Layout {
        self.raster.layout
    }

    /// Adds an outline around each of the rectangles that is in view.
    pub fn outline(&mut self, rects: impl IntoIterator<Item = Rect>) {
        let layout = self.layout();
        let in_view = rects.into_iter().filter(|rect| rect.intersection(&layout.cells()).is_some());
        let paths: Vec<_> = in_view.map(|rect| layout.outline(&rect)).collect();
        if !paths.is_empty() {
            self.overlays.push(Overlay::new(OverlayKind::Outline, self.palette.theme.accent, paths));
        }
    }
}
