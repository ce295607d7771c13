//! Putting labels and arrows on the board, moving them and taking them off. Each is a command in the comments.

use super::Workbench;
use lifeboard_core::error::Result;
use lifeboard_core::view::{Annotation, AnnotationKind, Overlay, OverlayKind, Pixel, Scene};
use lifeboard_formats::script;

/// In CSS pixels: how near the pointer must be to take hold, half of a letter's width, and a new arrow's length.
const REACH: f64 = 14.0;
const HALF_LETTER: f64 = 4.0;
const ARROW: f64 = 70.0;

/// An annotation's number and one of its points, and how far from that it was taken hold of.
#[derive(Clone, Copy)]
pub(super) struct Handle(usize, usize, Pixel);

impl Workbench {
    /// With their numbers.
    pub fn labels(&self) -> impl Iterator<Item = (usize, &Annotation)> {
        self.board
            .script_player
            .script
            .annotations
            .iter()
            .enumerate()
            .filter(|(_, one)| one.kind != AnnotationKind::Outline)
    }

    /// The comments without their script.
    pub fn prose(&self) -> String {
        script::prose(&self.board.universe.about().comments).join("\n")
    }

    fn rewrite(&mut self, rewrite: impl FnOnce(&[String]) -> Vec<String>) -> Result<()> {
        self.change(|board| {
            let comments = rewrite(&board.universe.about().comments);
            if comments != board.universe.about().comments {
                board.universe.about_mut().comments = comments;
                board.revise_comments();
            }
            Ok(())
        })
    }

    fn point_under(&self, pixel: Pixel) -> [f64; 2] {
        let (cell, corner) = (self.board.camera.layout().cell_at(pixel), self.board.universe.anchor.origin());
        [(cell.x - corner.x) as f64, (cell.y - corner.y) as f64]
    }

    /// A label with this text, or else an arrow. It goes above the middle of the view, and clear of the last few.
    pub fn add_label(&mut self, text: Option<&str>) -> Result<()> {
        let (camera, place) = (&self.board.camera, (self.labels().count() % 4) as f64);
        let (Pixel { x, y }, ratio) = (camera.middle(), camera.ratio());
        let at = |right: f64, down: f64| {
            self.point_under(Pixel { x: x + right * ratio, y: y * 0.6 + (down + 32.0 * place) * ratio })
        };
        let points = if text.is_some() { vec![at(0.0, 0.0)] } else { vec![at(-ARROW, 0.0), at(0.0, ARROW / 2.0)] };
        let zoom = camera.cell_size() / ratio;
        self.rewrite(|comments| script::add(comments, &points, zoom, text.unwrap_or_default()))
    }

    pub fn reword_label(&mut self, number: usize, text: &str) -> Result<()> {
        self.rewrite(|comments| script::reword(comments, number, text))
    }

    pub fn remove_label(&mut self, number: usize) -> Result<()> {
        self.rewrite(|comments| script::remove(comments, number))
    }

    /// For the keyboard: moves all of it by so many dots.
    pub fn nudge_label(&mut self, number: usize, dx: f64, dy: f64) -> Result<()> {
        let step = f64::from(self.board.camera.layout().shrink).exp2();
        let points =
            self.board.script_player.script.annotations.get(number).map(|one| one.points.clone()).unwrap_or_default();
        let moved = |comments: Vec<String>, (point, [x, y]): (usize, [f64; 2])| {
            script::move_point(&comments, number, point, [x + dx * step, y + dy * step])
        };
        self.rewrite(|comments| points.into_iter().enumerate().fold(comments.to_vec(), moved))
    }

    /// Each annotation's number, its points' numbers and places, and how much wider than high it is.
    fn handles(&self) -> impl Iterator<Item = (usize, usize, Pixel, f64)> {
        let layout = self.board.camera.layout();
        self.labels().filter(|(_, one)| self.lenses.has_handles && one.drift == [0.0; 2]).flat_map(
            move |(number, one)| {
                let width = HALF_LETTER * one.text.lines().map(|line| line.chars().count()).max().unwrap_or(0) as f64;
                one.pixels(&layout, 0).into_iter().enumerate().map(move |(point, pixel)| (number, point, pixel, width))
            },
        )
    }

    pub(super) fn handle_at(&self, at: Pixel) -> Option<Handle> {
        let ratio = self.board.camera.ratio();
        let grips = self.handles().map(|(number, point, pixel, width)| {
            (Handle(number, point, Pixel { x: at.x - pixel.x, y: at.y - pixel.y }), width)
        });
        let is_near = |(Handle(_, _, off), width): &(Handle, f64)| {
            off.x.abs() < (REACH + width) * ratio && off.y.abs() < REACH * ratio
        };
        grips.filter(is_near).last().map(|(handle, _)| handle)
    }

    pub(super) fn drag_handle(&mut self, Handle(number, point, off): Handle, at: Pixel) -> Result<()> {
        let to = self.point_under(Pixel { x: at.x - off.x, y: at.y - off.y });
        self.rewrite(|comments| script::move_point(comments, number, point, to))
    }

    /// A label is its own handle.
    pub(super) fn draw_handles(&self, scene: &mut Scene) {
        let ends: Vec<Pixel> = self.handles().filter(|handle| handle.3 == 0.0).map(|handle| handle.2).collect();
        if !ends.is_empty() {
            let [red, green, blue, _] = scene.palette.theme.accent;
            scene.overlays.push(Overlay {
                size: 10.0 * scene.ratio,
                ..Overlay::new(OverlayKind::Dots, [red, green, blue, 70], vec![ends])
            });
        }
    }
}
