//! Fitting, panning and zooming a board's camera.

use super::Board;
use crate::cells::Rect;
use crate::universe::Universe;
use crate::view::{Camera, Pixel};

/// A bounded board up to this many cells on a side is shown whole, and a random fill covers all of it.
pub(super) const WHOLE_BOARD: i128 = 8192;

#[derive(Clone, Copy)]
pub(super) struct Fitted {
    rect: Rect,
    /// Whether the rectangle is a bounded board or the host's view, which is enlarged to fill the canvas.
    pub fills_canvas: bool,
}

impl Board {
    /// The rectangle of a bounded board, unless it is too large to show whole.
    pub(super) fn whole_board(&self) -> Option<Rect> {
        Some(self.universe.rule().topology.rect()).filter(|rect| rect.width().max(rect.height()) <= WHOLE_BOARD)
    }

    pub fn resize(&mut self, width: u32, height: u32, ratio: f64) {
        self.camera.resize(width, height, ratio);
        self.refit();
    }

    pub fn set_margin(&mut self, across: f64, down: f64) {
        self.margin = [across, down];
        self.refit();
    }

    /// Shows the view that was asked for, the whole board if it is bounded, and otherwise the whole pattern.
    pub fn fit(&mut self) {
        self.fit_around(Universe::bounds);
    }

    /// As [`Self::fit`], but repeated calls alternate between the pattern's main part and the whole of it.
    pub fn fit_alternately(&mut self) {
        let is_main_part = !(self.fits_main_part && self.fitted.is_some());
        self.fit_around(if is_main_part { self.main_bounds } else { Universe::bounds });
        self.fits_main_part = is_main_part;
    }

    /// Fits the camera to the rectangle that `part` gives, unless a fixed view or a bounded board comes first.
    fn fit_around(&mut self, part: fn(&Universe) -> Option<Rect>) {
        self.fits_main_part = false;
        let around = |bounds: Rect| bounds.grown(2 + bounds.width().max(bounds.height()) / 32);
        self.fitted = self
            .options
            .view
            .or(self.whole_board())
            .map(|rect| Fitted { rect, fills_canvas: true })
            .or_else(|| Some(Fitted { rect: around(part(&self.universe)?), fills_canvas: false }));
        self.camera.look_as(&Camera::default());
        self.refit();
    }

    fn refit(&mut self) {
        if let Some(Fitted { rect, fills_canvas }) = self.fitted {
            self.camera.fit(&rect, self.margin, fills_canvas);
        }
        self.changed = true;
    }

    /// Gives the camera for moving, after which it is no longer fitted on resizing.
    pub fn move_camera(&mut self) -> &mut Camera {
        (self.fitted, self.changed) = (None, true);
        &mut self.camera
    }

    pub fn pan(&mut self, dx: f64, dy: f64) {
        self.move_camera().pan(dx, dy);
    }

    /// Magnifies by 2^`doublings` about a pixel, or else about the middle of the canvas.
    pub fn zoom(&mut self, at: Option<Pixel>, doublings: f64) {
        let at = at.unwrap_or(self.camera.middle());
        self.move_camera().zoom_about(at, doublings);
    }
}
