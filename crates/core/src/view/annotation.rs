//! Labels, arrows and outlines that lie among the cells.

use super::{Colour, Layout, Overlay, OverlayKind, Pixel, Scene};
use crate::cells::Cell;

/// An annotation is a *detail* while the cells are less than this share of the size that it was made for.
const DETAIL_GROWTH: f64 = 0.3;
/// More details than this, within so many CSS pixels, are a crowd.
const LARGEST_GROUP: usize = 30;
const CROWD_REACH: f64 = 140.0;
/// An arrow that would be shorter than this many CSS pixels is lengthened at its tail.
const SHORTEST_ARROW: f64 = 16.0;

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
    /// Its velocity from its first generation on, in cells a generation to the right and down.
    pub drift: [f64; 2],
    /// A further velocity from generation 0 on, with which it keeps up with the camera.
    pub camera_drift: [f64; 2],
    /// The least and the greatest size of a cell, in CSS pixels, at which it is drawn.
    pub zooms: Option<[f64; 2]>,
    /// The most cells that it may be from the middle of the view, and still be drawn.
    pub view_distance: Option<f64>,
}

impl Annotation {
    pub fn new(kind: AnnotationKind) -> Self {
        let (points, origin, text, colour, size, zoom, drift, camera_drift, zooms, view_distance) = Default::default();
        Self {
            kind,
            points,
            origin,
            text,
            colour,
            size,
            zoom,
            generations: [0, u64::MAX],
            drift,
            camera_drift,
            zooms,
            view_distance,
        }
    }

    pub fn pixels(&self, layout: &Layout, generation: u64) -> Vec<Pixel> {
        let [dx, dy] = [0, 1].map(|axis| {
            self.drift[axis] * generation.saturating_sub(self.generations[0]) as f64
                + self.camera_drift[axis] * generation as f64
        });
        self.points.iter().map(|[x, y]| layout.project(self.origin, [x + dx, y + dy])).collect()
    }

    /// Adds to the scene those of the annotations that are there in a generation. They stay at any zoom, unless they are
    /// a crowd of details that were made for a much closer one. The painter moves labels clear of one another.
    pub fn draw_all(annotations: &[Self], scene: &mut Scene, generation: u64) {
        let (layout, ratio) = (scene.layout(), scene.ratio);
        let present =
            annotations.iter().filter(|each| (each.generations[0]..=each.generations[1]).contains(&generation));
        let projected: Vec<_> = present
            .map(|annotation| Projected {
                annotation,
                pixels: annotation.pixels(&layout, generation),
                growth: annotation.zoom.map_or(1.0, |zoom| layout.cell_size() / ratio / zoom),
            })
            .filter(|projected| projected.is_within_limits(scene))
            .collect();
        for each in projected.iter().filter(|each| !each.is_crowded_out(&projected, ratio)) {
            scene.overlays.push(each.overlay(scene));
        }
    }
}

/// An annotation as the camera sees it.
struct Projected<'a> {
    annotation: &'a Annotation,
    pixels: Vec<Pixel>,
    /// How many times larger the cells are than at the zoom that it was made for.
    growth: f64,
}

impl Projected<'_> {
    /// Whether the zoom and the view are within the limits that the annotation sets, if any.
    fn is_within_limits(&self, scene: &Scene) -> bool {
        let (Annotation { zooms, view_distance, .. }, cell_size) = (self.annotation, scene.layout().cell_size());
        let [x, y] = scene.size.map(|side| f64::from(side) / 2.0);
        let is_near = |most: f64| self.pixels.iter().any(|pixel| (pixel.x - x).hypot(pixel.y - y) <= most * cell_size);
        zooms.is_none_or(|[least, most]| (least..=most).contains(&(cell_size / scene.ratio)))
            && view_distance.is_none_or(is_near)
    }

    /// Whether it is a detail with a crowd of its kind around it. Much finer details do not count, since they go first.
    fn is_crowded_out(&self, all: &[Self], ratio: f64) -> bool {
        let is_near = |(a, b): (&Pixel, &Pixel)| (a.x - b.x).abs().max((a.y - b.y).abs()) < CROWD_REACH * ratio;
        let is_rival = |other: &&Self| {
            other.annotation.kind == self.annotation.kind
                && other.growth > self.growth / 2.0
                && self.pixels.first().zip(other.pixels.first()).is_some_and(is_near)
        };
        self.growth < DETAIL_GROWTH && all.iter().filter(is_rival).nth(LARGEST_GROUP).is_some()
    }

    /// Its overlay, which is never too small to make out.
    fn overlay(&self, scene: &Scene) -> Overlay {
        let (Self { annotation, growth, .. }, theme) = (self, scene.palette.theme);
        let (kind, colour, usual, least) = match annotation.kind {
            AnnotationKind::Label => (OverlayKind::Label, theme.cell, 15.0, 12.0),
            AnnotationKind::Arrow => (OverlayKind::Arrow, theme.accent, 2.0, 1.5),
            AnnotationKind::Outline => (OverlayKind::Line, theme.accent, 2.0, 1.0),
        };
        let mut pixels = self.pixels.clone();
        if let (OverlayKind::Arrow, [tail, tip]) = (kind, &mut pixels[..]) {
            let length = (tail.x - tip.x).hypot(tail.y - tip.y);
            if length > 0.0 {
                let stretch = (SHORTEST_ARROW * scene.ratio / length).max(1.0);
                *tail = Pixel { x: tip.x + (tail.x - tip.x) * stretch, y: tip.y + (tail.y - tip.y) * stretch };
            }
        }
        let size = (annotation.size.unwrap_or(usual) * growth.min(1.5)).max(least) * scene.ratio;
        let overlay = Overlay::new(kind, annotation.colour.unwrap_or(colour), vec![pixels]);
        Overlay { size, text: annotation.text.clone(), ..overlay }
    }
}
