//! What a script in a pattern's comments asks of a board. `lifeboard-formats` reads it from LifeViewer's commands.

use crate::view::{Annotation, Colour};

/// Where a script wants the camera. A part that is `None` stays as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CameraTarget {
    /// The cells right of the middle of the pattern's anchor. `y` is the cells below it.
    pub x: Option<f64>,
    pub y: Option<f64>,
    /// The size of a cell in CSS pixels.
    pub zoom: Option<f64>,
}

/// A stop on the camera's tour. The camera gets there by a generation or, if `seconds` is above 0, in that many seconds
/// while the board waits.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Waypoint {
    pub generation: u64,
    pub seconds: f64,
    pub camera_target: CameraTarget,
    pub caption: Option<String>,
    /// The steps a second and the generations in each step, from the way to this waypoint onwards.
    pub pace: [Option<f64>; 2],
    /// Whether the camera keeps fitting the pattern, on the way to this waypoint. With no other waypoint it always does.
    pub fits: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    /// The first waypoint is how the board starts. All generations in a script count from the pattern's own.
    pub waypoints: Vec<Waypoint>,
    /// The velocity of the camera, in cells a generation to the right and down.
    pub track: Option<[f64; 2]>,
    pub autostarts: bool,
    /// The generations that the board goes forward as it opens.
    pub start_from: Option<u64>,
    /// The generation at which a running board pauses.
    pub stop: Option<u64>,
    /// The generation at which a running board goes back to its start.
    pub loop_at: Option<u64>,
    pub grid: Option<bool>,
    pub grid_colour: Option<Colour>,
    pub colours: Vec<(u8, Colour)>,
    pub annotations: Vec<Annotation>,
    /// The name of the first command that would change what is shown or run, and is not carried out.
    pub omission: Option<&'static str>,
}

impl Script {
    /// What to tell the user if the script asks for something that is not carried out.
    pub fn notice(&self) -> Option<String> {
        let command = self.omission?;
        Some(format!(
            "This pattern's script uses {command}, which is not carried out, so it may not run as its author meant."
        ))
    }
}
