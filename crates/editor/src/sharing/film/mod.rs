//! Filming a copy of the board, a picture at a time, for a video, a GIF or a single picture.
//!
//! A film shows what the board would, with its lenses and its script, and nothing that belongs to editing.

mod framing;
mod gif;
mod palette;
mod repetition;
mod timing;

use super::{Moment, Outgoing};
use crate::answers::Slice;
use crate::answers::names::Names;
use crate::preferences::Lenses;
use crate::why;
use gif::Gif;
use lifeboard_core::error::{Error, Result};
use lifeboard_core::playback::{Adjustment, Board, Destination, Options, Seek};
use lifeboard_core::view::{Camera, Scene};
use repetition::{Repetition, RepetitionSearch};
use serde::{Deserialize, Serialize};
use timing::Timing;
use ts_rs::TS;

/// A loop with trails begins after at least this many generations, by when the trails repeat too.
const RUN_UP: u32 = 128;
/// Objects are named afresh in one picture out of this many. In between, each name follows its object.
const PICTURES_PER_CENSUS: u32 = 4;

/// Paints a scene as the canvas would, and returns its pixels as RGBA.
pub type Painter = Box<dyn Fn(Scene) -> Vec<u8>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Medium {
    Picture,
    Gif,
    Video,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Shape {
    AsSeen,
    Square,
    /// Nine across by sixteen down.
    Tall,
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
pub struct FilmOptions {
    pub from: Moment,
    pub medium: Medium,
    pub shape: Shape,
    /// The length. A film of 0 seconds is its first picture alone.
    pub seconds: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct FilmFacts {
    pub width: u32,
    pub height: u32,
    pub pictures: u32,
    /// How long each picture is shown. The first is shown `first_repeats` times as long.
    pub picture_seconds: f64,
    pub first_repeats: u32,
    /// Whether the picture after the last would be the first again.
    pub loops: bool,
}

/// What has yet to be done for the next picture.
enum Stage {
    Step(Seek),
    Name,
    Draw,
}

pub struct Film {
    options: FilmOptions,
    board: Board,
    lenses: Lenses,
    names: Names,
    /// The search for a loop, until that is over.
    search: Option<RepetitionSearch>,
    timing: Timing,
    /// A spaceship's repetition, with the camera and the count of generations at which it was first seen.
    travel: Option<(Repetition, Camera, u32)>,
    stage: Stage,
    filmed: u32,
    gif: Option<Gif>,
}

impl Film {
    pub fn new(outgoing: Outgoing, options: FilmOptions) -> Result<Self> {
        let may_loop = options.seconds > 0.0 && !outgoing.has_edits_ahead();
        let Outgoing { mut board, look, subject } = outgoing;
        let timing = Timing::straight(&options, board.pace());
        board.pace_mut().set_running(false);
        framing::frame(&mut board, &options, &subject);
        let size = board.viewport().camera().size();
        Ok(Self {
            search: may_loop.then(|| RepetitionSearch::new(&board, timing.longest_loop(&options))).flatten(),
            gif: (options.medium == Medium::Gif).then(|| Gif::new(size)).transpose()?,
            options,
            board,
            lenses: look.lenses,
            names: Names::default(),
            timing,
            travel: None,
            stage: Stage::Name,
            filmed: 0,
        })
    }

    /// Does one slice of deciding whether the film is a loop, and returns whether that is decided.
    pub fn plan(&mut self) -> Result<bool> {
        let Some(search) = &mut self.search else { return Ok(true) };
        let Some(outcome) = search.work()? else { return Ok(false) };
        self.search = None;
        let Some(repetition) = outcome else { return Ok(true) };
        self.timing = self.timing.looped(&self.options, repetition.period);
        let run_up = if self.lenses.ages { RUN_UP.next_multiple_of(repetition.period) } else { 0 };
        self.stage = Stage::Step(Seek::new(Destination::Forward(run_up.into())));
        self.travel = Some((repetition, self.board.viewport().camera().clone(), run_up));
        // The camera of a loop has to come back to where it was, which a gliding one would not.
        self.board.adjust(Adjustment::Options(Options { follows: false, ..self.board.options() }));
        Ok(true)
    }

    pub fn facts(&self) -> FilmFacts {
        let ([width, height], timing) = (self.board.viewport().camera().size(), &self.timing);
        let Timing { pictures, picture_seconds, first_repeats, .. } = *timing;
        FilmFacts { width, height, pictures, picture_seconds, first_repeats, loops: self.travel.is_some() }
    }

    /// Does one slice towards the next picture, and returns its RGBA pixels if that was the last.
    pub fn work(&mut self, paint: &Painter) -> Result<Option<Vec<u8>>> {
        match &mut self.stage {
            Stage::Step(seek) => {
                if self.board.seek(seek)? {
                    self.keep_up_with_spaceship();
                    self.stage = Stage::Name;
                }
            }
            Stage::Name => {
                let is_due = self.lenses.names && self.filmed.is_multiple_of(PICTURES_PER_CENSUS);
                if !is_due || self.names.work_after(&self.board, 0.0) != Slice::Working {
                    self.stage = Stage::Draw;
                }
            }
            Stage::Draw if self.board.is_replaying_trails() => _ = self.board.work_on_trails(),
            Stage::Draw => {
                let scene = self.board.frame(None).scene;
                if !self.board.is_replaying_trails() {
                    return self.take_picture(scene, paint).map(Some);
                }
            }
        }
        Ok(None)
    }

    /// Moves the camera with a looping spaceship, a whole cell at a time.
    fn keep_up_with_spaceship(&mut self) {
        let Some((Repetition { period, shift }, camera, run_up)) = &self.travel else { return };
        let [dx, dy] = shift.map(|cells| cells * i128::from(run_up + self.filmed) / i128::from(*period));
        let moved = self.board.viewport_mut().move_camera();
        moved.look_as(camera);
        moved.move_by_cells(dx, dy);
    }

    fn take_picture(&mut self, mut scene: Scene, paint: &Painter) -> Result<Vec<u8>> {
        if self.lenses.why {
            why::mark_changes(self.board.universe(), &mut scene);
        }
        if self.lenses.names {
            self.names.draw(&self.board, &mut scene);
        }
        let ([width, height], pixels) = (scene.size, paint(scene));
        if pixels.len() != 4 * width as usize * height as usize {
            return Err(Error::Unwritable("The browser could not paint the picture".to_owned()));
        }
        let repeats = if self.filmed == 0 { self.timing.first_repeats } else { 1 };
        if let Some(gif) = &mut self.gif {
            gif.add(&pixels, f64::from(repeats) * self.timing.picture_seconds)?;
        }
        // From here on the trails and the captions are those of a running board.
        self.board.pace_mut().set_running(true);
        self.stage = Stage::Step(Seek::new(Destination::Forward(self.timing.stride.into())));
        self.filmed += 1;
        Ok(pixels)
    }

    /// The GIF of the pictures so far, if the film is one.
    pub fn into_gif(self) -> Result<Vec<u8>> {
        self.gif.map_or(Ok(Vec::new()), Gif::finish)
    }
}
