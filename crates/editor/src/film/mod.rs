//! Making a GIF of the view, from a copy of the board. It finds the period first, and then films exactly one, so that
//! the GIF loops without a jump.

mod palette;

use crate::answers::ages::AgeTracker;
use crate::preferences::Lenses;
use crate::why;
use gif::{Encoder, Frame, Repeat};
use lifeboard_analysis::{Identifier, Kind};
use lifeboard_core::cells::Rect;
use lifeboard_core::error::{Error, Result};
use lifeboard_core::playback::{Adjustment, Board, Destination, Seek};
use lifeboard_core::view::{Camera, Scene};

/// The most pixels along a GIF's longer side.
const LONGEST_SIDE: f64 = 720.0;
/// The frames in a GIF of a pattern that does not repeat, and the most in one that does.
const USUAL_FRAMES: u32 = 150;
const MOST_FRAMES: u32 = 600;

/// Paints a scene as the canvas would, and returns its pixels as RGBA.
pub type Painter = Box<dyn Fn(Scene) -> Vec<u8>>;

pub struct Film {
    /// The search for the period, until that is over.
    identifier: Option<Identifier>,
    board: Board,
    /// The step to the next frame's generation, while it is under way.
    step: Option<Seek>,
    lenses: Lenses,
    ages: AgeTracker,
    /// The camera of the first frame.
    camera: Camera,
    encoder: Encoder<Vec<u8>>,
    /// The time for which a frame is shown, in hundredths of a second.
    delay: u16,
    frames: u32,
    filmed: u32,
    /// How far the pattern travels in the film. The camera goes with it, a whole cell at a time.
    travel: [i32; 2],
}

fn failed(error: impl std::fmt::Display) -> Error {
    Error::Unwritable(format!("The GIF could not be made: {error}"))
}

impl Film {
    pub fn new(original: &Board, lenses: Lenses) -> Result<Self> {
        let (mut board, seen) = (original.clone(), original.viewport().camera());
        let [width, height] = seen.size().map(f64::from);
        let scale = (LONGEST_SIDE / width.max(height)).min(1.0 / seen.ratio());
        board.pace_mut().set_running(false);
        let camera = board.viewport_mut().move_camera();
        camera.resize((width * scale) as u32, (height * scale) as u32, 1.0);
        camera.set_zoom((seen.cell_size() * scale).log2());
        let camera = camera.clone();
        // An empty edit drops the edits that lie ahead, which would break the loop.
        board.change(|run, _| run.edit(|_| Ok(())))?;

        let [width, height] = camera.size().map(|side| side as u16);
        let mut encoder = Encoder::new(Vec::new(), width, height, &[]).map_err(failed)?;
        encoder.set_repeat(Repeat::Infinite).map_err(failed)?;
        Ok(Self {
            identifier: Identifier::new(board.universe(), &Rect::WORLD).ok(),
            // Browsers slow down any frame that is shorter than two hundredths.
            delay: (100.0 / board.pace().speed()).round().clamp(2.0, 200.0) as u16,
            board,
            step: None,
            lenses,
            ages: AgeTracker::default(),
            camera,
            encoder,
            frames: USUAL_FRAMES,
            filmed: 0,
            travel: [0, 0],
        })
    }

    pub fn progress(&self) -> f64 {
        f64::from(self.filmed) / f64::from(self.frames)
    }

    /// Does one slice, and returns the GIF if that was the last.
    pub fn work(&mut self, paint: &Painter) -> Result<Option<Vec<u8>>> {
        if let Some(identifier) = self.identifier.take() {
            self.find_period(identifier)?;
        } else if self.filmed == self.frames {
            let spent = Encoder::new(Vec::new(), 1, 1, &[]).map_err(failed)?;
            return std::mem::replace(&mut self.encoder, spent).into_inner().map(Some).map_err(failed);
        } else if let Some(step) = &mut self.step {
            if self.board.seek(step)? {
                self.step = None;
            }
        } else if self.ages.is_replaying() {
            self.ages.work(&self.board);
        } else if let Some(scene) = self.scene() {
            self.add_frame(&paint(scene))?;
        }
        Ok(None)
    }

    fn find_period(&mut self, mut identifier: Identifier) -> Result<()> {
        match identifier.work()? {
            Some(cycle) if !matches!(cycle.kind, Kind::Unknown(_)) && cycle.period <= MOST_FRAMES => {
                (self.frames, self.travel) = (cycle.period.max(1), [cycle.dx, cycle.dy]);
            }
            None if identifier.generation() <= MOST_FRAMES => self.identifier = Some(identifier),
            _ => {}
        }
        Ok(())
    }

    /// The scene of the next frame, unless its ages have yet to be worked out.
    fn scene(&mut self) -> Option<Scene> {
        if self.travel != [0, 0] {
            let [dx, dy] =
                self.travel.map(|cells| i128::from(cells) * i128::from(self.filmed) / i128::from(self.frames));
            self.board.adjust(Adjustment::LookAs(self.camera.clone()));
            self.board.viewport_mut().move_camera().move_by_cells(dx, dy);
        }
        let mut scene = self.board.scene();
        if self.lenses.ages {
            self.ages.paint(&self.board, &mut scene);
        }
        if self.lenses.why {
            why::mark_changes(self.board.universe(), &mut scene);
        }
        Some(scene).filter(|_| !self.ages.is_replaying())
    }

    fn add_frame(&mut self, pixels: &[u8]) -> Result<()> {
        let [width, height] = self.camera.size().map(|side| side as u16);
        if pixels.len() != 4 * usize::from(width) * usize::from(height) {
            return Err(failed("a frame was not painted"));
        }
        let (palette, pixels) = palette::reduce(pixels);
        let frame = Frame { delay: self.delay, ..Frame::from_palette_pixels(width, height, pixels, palette, None) };
        self.encoder.write_frame(&frame).map_err(failed)?;
        (self.filmed, self.step) = (self.filmed + 1, Some(Seek::new(Destination::Forward(1_u32.into()))));
        Ok(())
    }
}
