//! The camera of a board, and what it is fitted to or follows.

use super::{Options, Run};
use crate::cells::Rect;
use crate::rule::Topology;
use crate::view::{Camera, Layout};
use num_bigint::BigUint;

/// A bounded board up to this many cells on a side is shown whole, and a random fill covers all of it.
const LARGEST_WHOLE_BOARD: i128 = 8192;

#[derive(Clone, Copy, PartialEq)]
enum Fitted {
    /// A bounded board or the host's fixed view, which is enlarged to fill the canvas.
    Frame(Rect),
    Pattern(Rect),
    /// The pattern without the spaceships that have escaped from it.
    MainPart(Rect),
}

#[derive(Clone)]
pub struct Viewport {
    camera: Camera,
    /// What the camera was last fitted to, so that it can be fitted again on resizing. Moving the camera clears it.
    fitted: Option<Fitted>,
    /// The CSS pixels that controls cover at each side, and at the top and the bottom.
    margin: [f64; 2],
    /// The cells that the host wants shown, in place of the whole pattern.
    fixed: Option<Rect>,
    /// The size in CSS pixels that the host wants a cell to have, in place of the size that fits.
    cell_size: Option<f64>,
    follows: bool,
    /// The generation in which the camera last followed the pattern.
    followed: Option<BigUint>,
    /// Gives the bounds of the pattern's main part, which Fit and Follow aim at.
    main_bounds: fn(&Run) -> Option<Rect>,
}

/// The rectangle of a bounded board, unless it is too large to show whole.
fn whole_board(run: &Run) -> Option<Rect> {
    Some(run.rule().topology.rect()).filter(|rect| rect.width().max(rect.height()) <= LARGEST_WHOLE_BOARD)
}

impl Viewport {
    pub fn new(main_bounds: fn(&Run) -> Option<Rect>) -> Self {
        let (camera, fitted, margin, fixed, cell_size, follows, followed) = Default::default();
        Self { camera, fitted, margin, fixed, cell_size, follows, followed, main_bounds }
    }

    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    pub fn layout(&self) -> Layout {
        self.camera.layout()
    }

    /// Gives the camera for moving, after which it is no longer fitted on resizing.
    pub fn move_camera(&mut self) -> &mut Camera {
        self.fitted = None;
        &mut self.camera
    }

    pub fn is_fitted(&self) -> bool {
        self.fitted.is_some()
    }

    /// Whether the host has left it to a pattern's script to move the camera.
    pub fn is_free(&self) -> bool {
        self.fixed.is_none() && !self.follows
    }

    pub fn margin(&self) -> [f64; 2] {
        self.margin
    }

    /// The rectangle that fills the canvas when the view is fitted: the host's fixed view, or else a bounded board.
    pub fn frame(&self, run: &Run) -> Option<Rect> {
        self.fixed.or(whole_board(run))
    }

    /// The cells that a random fill covers: all of a bounded board, and otherwise those in view.
    pub fn area_to_fill(&self, run: &Run) -> Option<Rect> {
        let view = self.layout().cells();
        let view = self.fixed.or(view.intersection(&Rect::of(view.centre()).grown(LARGEST_WHOLE_BOARD / 4)));
        whole_board(run).or_else(|| view?.intersection(&run.rule().topology.rect()))
    }

    pub(super) fn match_grid(&mut self, run: &Run) {
        self.camera.grid = run.rule().grid();
    }

    pub fn resize(&mut self, width: u32, height: u32, ratio: f64) {
        self.camera.resize(width, height, ratio);
        self.refit();
    }

    pub fn set_margin(&mut self, margin: [f64; 2]) {
        self.margin = margin;
        self.refit();
    }

    /// Zooms to the binary logarithm of a cell's size in CSS pixels, unless the host has set that size.
    pub(super) fn suggest_zoom(&mut self, zoom: f64) {
        self.move_camera().set_zoom(zoom);
        self.apply_cell_size();
    }

    fn apply_cell_size(&mut self) {
        if let Some(size) = self.cell_size {
            self.camera.set_zoom(size.log2());
        }
    }

    /// Sets the cells that the host wants shown, their size, and whether the camera keeps the pattern in the middle.
    pub fn direct(&mut self, run: &Run, Options { view, cell_size, follows, .. }: Options) {
        if (self.fixed, self.cell_size) != (view, cell_size) {
            (self.fixed, self.cell_size) = (view, cell_size);
            self.fit(run);
        }
        self.followed.take_if(|_| follows && !self.follows);
        self.follows = follows;
    }

    /// Shows the [`Self::frame`] if there is one, and otherwise the whole pattern.
    pub fn fit(&mut self, run: &Run) {
        self.fit_to(run, || run.universe().bounds().map(Fitted::Pattern));
    }

    /// As [`Self::fit`], but repeated calls alternate between the pattern's main part and the whole of it.
    pub fn fit_alternately(&mut self, run: &Run) {
        let main_bounds = self.main_bounds;
        match self.fitted {
            Some(Fitted::MainPart(_)) => self.fit(run),
            _ => self.fit_to(run, || main_bounds(run).map(Fitted::MainPart)),
        }
    }

    fn fit_to(&mut self, run: &Run, pattern: impl FnOnce() -> Option<Fitted>) {
        self.fitted = self.frame(run).map(Fitted::Frame).or_else(pattern);
        self.camera.look_as(&Camera::default());
        self.apply_cell_size();
        self.refit();
    }

    fn refit(&mut self) {
        match self.fitted {
            Some(Fitted::Frame(rect)) => self.camera.fit(&rect, self.margin, true),
            Some(Fitted::Pattern(bounds) | Fitted::MainPart(bounds)) => {
                self.camera.fit(&bounds.grown(2 + bounds.width().max(bounds.height()) / 32), self.margin, false);
            }
            None => return,
        }
        self.apply_cell_size();
    }

    /// Stops fitting the pattern on resizing, so that a view that has been drawn in stays put.
    pub fn stop_fitting_pattern(&mut self) {
        self.fitted.take_if(|fitted| !matches!(fitted, Fitted::Frame(_)));
    }

    /// Moves the camera after the pattern, if it is to follow. It does so only when the generation has changed, so a
    /// paused board can still be panned and drawn on.
    pub(super) fn follow(&mut self, run: &Run) {
        let now = run.generation();
        if !self.follows || self.followed.as_ref() == Some(now) {
            return;
        }
        let has_jumped_back = self.followed.replace(now.clone()).is_some_and(|before| before > now + 1_u32);
        let is_bounded = run.rule().topology != Topology::UNBOUNDED;
        if has_jumped_back && !is_bounded {
            self.fit(run);
        }
        let Some(bounds) = (self.main_bounds)(run) else { return };
        // A pattern that is crossing a joined edge spans the whole board. The camera waits until it is across.
        if self.camera.has_room_for(&bounds) {
            self.move_camera().follow(&bounds);
        } else if !is_bounded {
            self.move_camera().follow(&bounds);
            self.apply_cell_size();
        }
    }
}
