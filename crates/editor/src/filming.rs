//! Making a GIF of the view. A copy of the workbench gives a scene for each frame, and the host paints it as it
//! does the canvas.

use super::Workbench;
use super::tasks::{Finding, Task};
use gif::{Encoder, Frame, Repeat};
use lifeboard_analysis::{Identifier, Kind};
use lifeboard_core::cells::Rect;
use lifeboard_core::error::{Error, Result};
use lifeboard_core::playback::{Board, Play};
use lifeboard_core::view::{Camera, Scene};

/// The most pixels along a GIF's longer side.
const GIF_SIDE: f64 = 720.0;
/// The frames in a GIF of a pattern that does not repeat, and the most in one that does.
const USUAL_FRAMES: u32 = 150;
const MOST_FRAMES: u32 = 600;

/// A frame on its way to the host and back.
#[derive(Default)]
pub(super) enum Shot {
    #[default]
    None,
    Unpainted(Box<Scene>),
    Painting,
    Painted(Vec<u8>),
}

impl Shot {
    pub fn awaits_host(&self) -> bool {
        matches!(self, Self::Unpainted(_) | Self::Painting)
    }
}

/// Finds the period, then films exactly one, so that the GIF loops without a jump.
struct Filming {
    identifier: Option<Identifier>,
    stage: Box<Workbench>,
    camera: Camera,
    encoder: Option<Encoder<Vec<u8>>>,
    /// In hundredths of a second.
    delay: u16,
    frames: u32,
    filmed: u32,
    /// How far the pattern travels in the film. The camera goes with it, a whole cell at a time.
    travel: [i32; 2],
}

fn failed(error: impl std::fmt::Display) -> Error {
    Error::Unwritable(format!("The GIF could not be made: {error}"))
}

impl Filming {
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

    fn add(&mut self, pixels: &[u8]) -> Result<()> {
        let [width, height] = self.camera.size().map(|side| side as u16);
        let is_whole = pixels.len() == 4 * usize::from(width) * usize::from(height);
        let encoder = self.encoder.as_mut().filter(|_| is_whole).ok_or(failed("a frame was not painted"))?;
        let (palette, pixels) = super::swatches::index(pixels);
        let frame = Frame { delay: self.delay, ..Frame::from_palette_pixels(width, height, pixels, palette, None) };
        encoder.write_frame(&frame).map_err(failed)?;
        self.filmed += 1;
        let [dx, dy] = self.travel.map(|cells| i128::from(cells) * i128::from(self.filmed) / i128::from(self.frames));
        let board = &mut self.stage.board;
        if self.travel != [0, 0] {
            board.camera = self.camera.clone();
            board.camera.move_by_cells(dx, dy);
        }
        board.step(&1_u32.into())
    }
}

impl Task for Filming {
    fn work(&mut self, bench: &mut Workbench) -> Result<Option<Finding>> {
        if let Some(identifier) = self.identifier.take() {
            self.find_period(identifier)?;
        } else if self.filmed == self.frames {
            return self
                .encoder
                .take()
                .map(|encoder| encoder.into_inner().map(Finding::Gif).map_err(failed))
                .transpose();
        } else if self.stage.progress().is_some() || self.stage.is_replaying() {
            self.stage.work(1.0);
            self.stage.board.ending.take().transpose()?;
        } else if !bench.shot.awaits_host() {
            if let Shot::Painted(pixels) = std::mem::take(&mut bench.shot) {
                self.add(&pixels)?;
            } else if let Some(scene) = Some(self.stage.scene()).filter(|_| !self.stage.is_replaying()) {
                bench.shot = Shot::Unpainted(Box::new(scene));
            }
        }
        Ok(None)
    }

    fn progress(&self) -> f64 {
        f64::from(self.filmed) / f64::from(self.frames)
    }
}

impl Workbench {
    /// Starts to film the view as a GIF, a generation to a frame.
    pub fn film(&mut self) -> Result<()> {
        let (mut camera, ratio) = (self.board.camera.clone(), self.board.camera.ratio());
        let [width, height] = camera.size().map(f64::from);
        let scale = (GIF_SIDE / width.max(height)).min(1.0 / ratio);
        camera.resize((width * scale) as u32, (height * scale) as u32, 1.0);
        camera.set_zoom((self.board.camera.cell_size() * scale).log2());
        let [width, height] = camera.size().map(|side| side as u16);
        let mut encoder = Encoder::new(Vec::new(), width, height, &[]).map_err(failed)?;
        encoder.set_repeat(Repeat::Infinite).map_err(failed)?;

        let mut board =
            Board::new(self.board.universe.rule().registry(), self.board.clock, self.board.universe.memory_limit())?;
        (board.universe, board.timeline) = (self.board.universe.clone(), self.board.timeline.clone());
        (board.camera, board.theme) = (camera.clone(), self.board.theme);
        (board.options, board.script_player) = (self.board.options.clone(), self.board.script_player.clone());
        // Edits that lie ahead would break the loop.
        board.timeline.note_edit(&board.universe);
        self.shot = Shot::None;
        self.start(Filming {
            identifier: Identifier::new(&board.universe, &Rect::WORLD).ok(),
            stage: Box::new(Self {
                lenses: self.lenses.colouring(),
                selection: self.selection.clone(),
                ..Self::new(board)
            }),
            camera,
            encoder: Some(encoder),
            // Browsers slow down any frame shorter than two hundredths.
            delay: (100.0 / self.board.pace.speed()).round().clamp(2.0, 200.0) as u16,
            frames: USUAL_FRAMES,
            filmed: 0,
            travel: [0, 0],
        });
        Ok(())
    }

    /// A scene that the host is to paint, and give to [`Workbench::give_shot`].
    pub fn take_shot(&mut self) -> Option<Scene> {
        match std::mem::replace(&mut self.shot, Shot::Painting) {
            Shot::Unpainted(scene) => return Some(*scene),
            other => self.shot = other,
        }
        None
    }

    /// Its pixels, as RGBA.
    pub fn give_shot(&mut self, pixels: Vec<u8>) {
        self.shot = Shot::Painted(pixels);
    }
}
