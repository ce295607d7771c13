//! All that the screen needs to show a board once.

use super::{Board, Play};
use crate::error::Result;
use crate::rule::Topology;
use crate::view::{Overlay, OverlayKind, Palette, Raster, Scene, Theme, paint};
use num_bigint::BigUint;

pub struct Frame {
    pub scene: Scene,
    pub population: BigUint,
    pub running: bool,
    pub speed: f64,
    pub reached: Option<f64>,
    pub progress: Option<f64>,
    pub revision: u32,
    /// Which of the documents that the board has held this is.
    pub document: u32,
    pub news: Option<Result<String>>,
}

impl Board {
    pub fn set_theme(&mut self, theme: Theme) {
        (self.theme, self.changed) = (theme, true);
    }

    /// The cells in view, the board's edge and the annotations.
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

    pub fn palette(&self) -> Palette {
        let mut palette = Palette::new(self.theme, self.universe.rule());
        let script = &self.script_player.script;
        // A script's colours were chosen for LifeViewer's black.
        if !script.colours.is_empty() && self.universe.rule().colours().is_none() {
            palette.recolour(0, [0, 0, 0, u8::MAX]);
            palette = Palette::new(palette.theme, self.universe.rule());
        }
        script.colours.iter().for_each(|&(state, colour)| palette.recolour(state, colour));
        palette.theme.grid = script.grid_colour.unwrap_or(palette.theme.grid);
        self.options.colours.iter().for_each(|&(state, colour)| palette.recolour(state, colour));
        palette
    }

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
            news: self.news.take(),
        }
    }
}
