//! What a script in a pattern's comments asks of a board. `lifeboard-formats` reads it from LifeViewer's commands.

use crate::view::{Annotation, Colour};

/// Where the camera is, from the anchor's middle, and a cell's size in CSS pixels. What is not given stays.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shot {
    pub x: Option<f64>,
    pub y: Option<f64>,
    pub zoom: Option<f64>,
}

/// The camera goes to a shot by a generation, or else in so many seconds while the board waits.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Waypoint {
    pub generation: u64,
    pub seconds: f64,
    pub shot: Shot,
    pub caption: Option<String>,
    /// From here on, the steps a second and the generations in each.
    pub pace: [Option<f64>; 2],
    pub fits: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    /// The first is how things start. Generations count from the pattern's own.
    pub waypoints: Vec<Waypoint>,
    /// Cells a generation.
    pub track: Option<[f64; 2]>,
    pub autostarts: bool,
    pub start_from: Option<u64>,
    pub stop: Option<u64>,
    pub loop_at: Option<u64>,
    pub grid: Option<bool>,
    pub grid_colour: Option<Colour>,
    pub colours: Vec<(u8, Colour)>,
    pub annotations: Vec<Annotation>,
    /// The first command that would change the cells. None is carried out.
    pub omission: Option<&'static str>,
}

impl Script {
    pub fn notice(&self) -> Option<String> {
        let command = self.omission?;
        Some(format!(
            "This pattern's script uses {command}, which is not carried out, so it may not run as its author meant."
        ))
    }
}
