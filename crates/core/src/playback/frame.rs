//! A frame: everything that the host needs to draw a board once.

use super::{Board, Play};
use crate::error::Result;
use crate::rule::Topology;
use crate::view::{Overlay, OverlayKind, Palette, Raster, Scene, Theme, paint};
use num_bigint::BigUint;

pub struct Frame {
    pub scene: Scene,
    pub population: BigUint,
    pub running: bool,
    /// The generations a second that were asked for.
    pub speed: f64,
    /// The generations a second really reached, if that is fewer.
    pub reached: Option<f64>,
    /// The share of the present job that is done, if there is a job.
    pub progress: Option<f64>,
    pub revision: u32,
    /// The number of the editor's present document. It is 0 for a board without an editor.
    pub document: u32,
    /// A notice for the user, or the error that stopped the board.
    pub notice: Option<Result<String>>,
}

impl Board {
    pub fn set_theme(&mut self, theme: Theme) {
        (self.theme, self.changed) = (theme, true);
    }

    /// The scene of the cells in view, the board's edge and the annotations.
    pub fn scene(&self) -> Scene {
        let (layout, rule) = (self.camera.layout(), self.universe.rule());
        let (mut raster, palette, ratio) = (Raster::new(layout), self.palette(), self.camera.ratio());
        paint(&mut raster, &self.universe, &palette);
        let edge = (rule.topology != Topology::UNBOUNDED).then(|| vec![layout.outline(&rule.topology.rect())]);
        let overlays =
            edge.into_iter().map(|paths| Overlay::new(OverlayKind::Edge, palette.theme.cell, paths)).collect();
        let grid = self.options.grid.or(self.script_player.script.grid);
        let grid_opacity = if grid == Some(false) { 0.0 } else { layout.grid_opacity(ratio) };
        let has_round_cells = self.options.has_round_cells;
        let mut scene =
            Scene { size: self.camera.size(), ratio, palette, raster, grid_opacity, has_round_cells, overlays };
        self.annotate(&mut scene);
        scene
    }

    /// The colour of each state. The host's options win over the script, which wins over the rule and the theme.
    pub fn palette(&self) -> Palette {
        let mut palette = Palette::new(self.theme, self.universe.rule());
        let script = &self.script_player.script;
        // A script's colours were chosen for LifeViewer's black background.
        if !script.colours.is_empty() && self.universe.rule().colours().is_none() {
            palette.recolour(0, [0, 0, 0, u8::MAX]);
            palette = Palette::new(palette.theme, self.universe.rule());
        }
        script.colours.iter().for_each(|&(state, colour)| palette.recolour(state, colour));
        palette.theme.grid = script.grid_colour.unwrap_or(palette.theme.grid);
        self.options.colours.iter().for_each(|&(state, colour)| palette.recolour(state, colour));
        palette
    }

    /// Makes a frame around a scene, and marks the board as drawn.
    pub fn frame_of(&mut self, scene: Scene) -> Frame {
        self.changed = false;
        Frame {
            scene,
            population: self.universe.population(),
            running: self.pace.is_running(),
            speed: self.pace.speed(),
            reached: self.pace.reached(),
            progress: self.progress(),
            revision: self.revision,
            document: 0,
            notice: self.notice.take(),
        }
    }
}
