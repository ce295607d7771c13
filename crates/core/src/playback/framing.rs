//! Where the camera looks.

use super::Board;
use crate::cells::Rect;
use crate::universe::Universe;
use crate::view::{Camera, Pixel};

/// A bounded board up to this size is shown whole, and filled whole at random.
pub(super) const WHOLE_BOARD: i128 = 8192;

impl Board {
    /// The board, if it is bounded and not vast.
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

    /// The same, but every other time only the action.
    pub fn fit_in_turn(&mut self) {
        let is_action = !(self.has_fitted_action && self.fitted.is_some());
        self.fit_around(if is_action { self.action } else { Universe::bounds });
        self.has_fitted_action = is_action;
    }

    fn fit_around(&mut self, part: fn(&Universe) -> Option<Rect>) {
        self.has_fitted_action = false;
        let around = |bounds: Rect| bounds.grown(2 + bounds.width().max(bounds.height()) / 32);
        self.fitted = self
            .options
            .view
            .or(self.whole_board())
            .map(|board| (board, true))
            .or_else(|| Some((around(part(&self.universe)?), false)));
        self.camera.look_as(&Camera::default());
        self.refit();
    }

    fn refit(&mut self) {
        if let Some((rect, fill)) = self.fitted {
            self.camera.fit(&rect, self.margin, fill);
        }
        self.changed = true;
    }

    /// The camera, to move by hand.
    pub fn steer(&mut self) -> &mut Camera {
        (self.fitted, self.changed) = (None, true);
        &mut self.camera
    }

    pub fn pan(&mut self, dx: f64, dy: f64) {
        self.steer().pan(dx, dy);
    }

    /// Zooms about a pixel, or the middle.
    pub fn zoom(&mut self, at: Option<Pixel>, doublings: f64) {
        let at = at.unwrap_or(self.camera.middle());
        self.steer().zoom_about(at, doublings);
    }
}
