//! Labels, arrows and outlines that lie among the cells.

use super::{Colour, Layout, Overlay, OverlayKind, Pixel, Scene};
use crate::cells::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnnotationKind {
    Label,
    /// An arrow from its first point to its second.
    Arrow,
    /// A line through all its points.
    Outline,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Annotation {
    pub kind: AnnotationKind,
    /// The points, in cells right of and below the middle of the cell `origin`.
    pub points: Vec<[f64; 2]>,
    pub origin: Cell,
    /// The text, which a screen reader reads out. It is drawn only for a label.
    pub text: String,
    /// Its own colour. Without one, a label has the colour of the cells, and any other kind the theme's accent.
    pub colour: Option<Colour>,
    /// The height of its letters or the width of its line, in CSS pixels.
    pub size: Option<f64>,
    /// If it grows and shrinks with the cells, the size of a cell in CSS pixels at which it has its `size`.
    pub zoom: Option<f64>,
    /// The first and the last generation in which it is drawn.
    pub generations: [u64; 2],
    /// Its velocity, in cells a generation to the right and down.
    pub drift: [f64; 2],
}

impl Annotation {
    pub fn new(kind: AnnotationKind) -> Self {
        let (points, origin, text, colour, size, zoom, drift) = Default::default();
        Self { kind, points, origin, text, colour, size, zoom, generations: [0, u64::MAX], drift }
    }

    pub fn pixels(&self, layout: &Layout, generation: u64) -> Vec<Pixel> {
        let [dx, dy] = self.drift.map(|speed| speed * generation as f64);
        self.points.iter().map(|[x, y]| layout.project(self.origin, [x + dx, y + dy])).collect()
    }

    /// Adds the annotation to the scene, if it is there in that generation. It is never drawn too small to read, and is
    /// left out when the view is zoomed far from its own `zoom`.
    pub fn draw(&self, scene: &mut Scene, generation: u64) {
        let (layout, theme) = (scene.layout(), scene.palette.theme);
        let growth = self.zoom.map_or(1.0, |zoom| layout.cell_size() / scene.ratio / zoom);
        if !(self.generations[0]..=self.generations[1]).contains(&generation) || !(0.1..40.0).contains(&growth) {
            return;
        }
        let (kind, colour, usual, least) = match self.kind {
            AnnotationKind::Label => (OverlayKind::Label, theme.cell, 15.0, 12.0),
            AnnotationKind::Arrow => (OverlayKind::Arrow, theme.accent, 2.0, 1.5),
            AnnotationKind::Outline => (OverlayKind::Line, theme.accent, 2.0, 1.0),
        };
        let size = (self.size.unwrap_or(usual) * growth.min(1.5)).max(least) * scene.ratio;
        let overlay = Overlay::new(kind, self.colour.unwrap_or(colour), vec![self.pixels(&layout, generation)]);
        scene.overlays.push(Overlay { size, text: self.text.clone(), ..overlay });
    }
}
