//! How a board is drawn: its theme, and the options that a web page sets on it.

use super::Run;
use crate::cells::Rect;
use crate::rule::Topology;
use crate::view::{Annotation, Camera, Colour, Overlay, OverlayKind, Palette, Raster, Scene, Theme, contrast, paint};
use num_traits::ToPrimitive;

const BLACK: Colour = [0, 0, 0, u8::MAX];
const WHITE: Colour = [u8::MAX; 4];

/// The options that a web page sets on an embedded board. Each wins over the pattern's own script.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Options {
    /// The cells to show, in place of the whole pattern.
    pub view: Option<Rect>,
    /// Whether the camera keeps the pattern in the middle.
    pub follows: bool,
    /// The number of generations after which a running board goes back to its start.
    pub loop_after: Option<u64>,
    /// Whether the page has set the speed, so that a script may not change it.
    pub keeps_speed: bool,
    /// Whether grid lines are drawn. `None` leaves that to the script.
    pub grid: Option<bool>,
    pub has_round_cells: bool,
    /// Whether cells are coloured by age, and leave a fading trail.
    pub has_trails: bool,
    /// The size of a cell in CSS pixels, in place of the size that fits.
    pub cell_size: Option<f64>,
    /// Whether the board is decoration: a torus that covers the canvas and is kept lively.
    pub is_backdrop: bool,
}

#[derive(Clone, Default)]
pub(super) struct Style {
    pub theme: Theme,
    pub options: Options,
    /// The states that the page gives colours of its own, and those colours.
    pub colours: Vec<(u8, Colour)>,
    pub annotations: Vec<Annotation>,
}

impl Style {
    /// The colour of each state. The page's colours win over the script, which wins over the rule and the theme.
    pub fn palette(&self, run: &Run) -> Palette {
        let (mut palette, script) = (Palette::new(self.theme, run.rule()), run.script());
        // A script's colours were chosen for LifeViewer's black background, unless its cells are dark and so need a light theme.
        if !script.colours.is_empty() && run.rule().colours().is_none() {
            let are_cells_dark =
                script.colours.iter().any(|&(state, colour)| state == 1 && contrast(colour, BLACK) < 2.0);
            palette.recolour(0, if are_cells_dark { WHITE } else { BLACK });
            palette = Palette::new(palette.theme, run.rule());
        }
        script.colours.iter().for_each(|&(state, colour)| palette.recolour(state, colour));
        palette.theme.grid = script.grid_colour.unwrap_or(palette.theme.grid);
        self.colours.iter().for_each(|&(state, colour)| palette.recolour(state, colour));
        palette
    }

    /// The scene of the cells in view, the board's edge, and the annotations of the page and of the script.
    pub fn scene(&self, run: &Run, camera: &Camera) -> Scene {
        let (layout, topology, script) = (camera.layout(), run.rule().topology, run.script());
        let (mut raster, palette, ratio) = (Raster::new(layout), self.palette(run), camera.ratio());
        paint(&mut raster, run.universe(), &palette);
        let has_edge = topology != Topology::UNBOUNDED && !self.options.is_backdrop;
        let edge = has_edge.then(|| vec![layout.outline(&topology.rect())]);
        let kind = if topology.has_joined_edges() { OverlayKind::JoinedEdge } else { OverlayKind::Edge };
        let overlays = edge.into_iter().map(|paths| Overlay::new(kind, palette.theme.cell, paths)).collect();
        let has_grid = self.options.grid.or(script.grid) != Some(false);
        let grid_opacity = if has_grid { layout.grid_opacity(ratio) } else { 0.0 };
        let has_round_cells = self.options.has_round_cells;
        let mut scene = Scene { size: camera.size(), ratio, palette, raster, grid_opacity, has_round_cells, overlays };

        let (generation, elapsed) = (run.generation().to_u64().unwrap_or(u64::MAX), run.elapsed());
        Annotation::draw_all(&self.annotations, &mut scene, generation);
        let first = scene.overlays.len();
        Annotation::draw_all(&script.annotations, &mut scene, elapsed);
        for overlay in &mut scene.overlays[first..] {
            overlay.colour = scene.palette.theme.readable(overlay.colour);
        }
        scene
    }
}
