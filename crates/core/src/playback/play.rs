//! What a host can ask of a board, or of anything that is built around one.

use super::{Board, Frame, Press};
use crate::error::Result;
use crate::loading::Source;
use crate::view::Pixel;
use std::any::Any;

/// The commands that change cells or take time, which the editor has its own versions of. Commands for the view and the
/// speed go straight to the [`Board`].
pub trait Play: Any {
    fn board(&self) -> &Board;

    fn board_mut(&mut self) -> &mut Board;

    /// Runs the board or its job for about `budget` milliseconds at most. Returns the milliseconds until there is more
    /// to do, which may be infinite.
    fn work(&mut self, budget: f64) -> f64;

    fn frame(&mut self) -> Frame;

    /// The share of the present job that is done, from 0 to 1, or `None` if there is no job.
    fn progress(&self) -> Option<f64>;

    fn cancel(&mut self);

    /// Starts or pauses the board. Pausing also stops a long step where it is.
    fn set_running(&mut self, running: bool);

    /// Starts to open a pattern. The board stays as it is until all has been read.
    fn load(&mut self, source: Source);

    fn set_rule(&mut self, text: &str) -> Result<()>;

    /// Starts again from a soup that fills the board, or the view if the board is endless. With
    /// `rescale`, the view is first zoomed to suit a soup.
    fn fill_at_random(&mut self, density: f64, seed: u64, rescale: bool) -> Result<()>;

    fn press(&mut self, press: Press) -> Result<()>;

    /// Tells that the pointer has moved, whether or not it is pressed.
    fn drag(&mut self, at: Pixel) -> Result<()>;

    fn release(&mut self, by_touch: bool) -> Result<()>;

    /// Takes back what the present press has drawn, because it turned out to be a palm or the first finger of two.
    fn abort(&mut self);
}

impl Play for Board {
    fn board(&self) -> &Board {
        self
    }

    fn board_mut(&mut self) -> &mut Board {
        self
    }

    fn work(&mut self, budget: f64) -> f64 {
        let deadline = (self.clock)() + budget;
        loop {
            let wait = self.work_once();
            if wait > 0.0 || (self.clock)() >= deadline {
                return wait;
            }
        }
    }

    fn frame(&mut self) -> Frame {
        self.update_camera();
        self.frame_of(self.scene())
    }

    fn progress(&self) -> Option<f64> {
        self.job.as_ref().map(|job| job.progress(&self.universe))
    }

    fn cancel(&mut self) {
        self.interruptions = self.interruptions.wrapping_add(1);
        self.end_job();
    }

    fn set_running(&mut self, running: bool) {
        if !running && self.is_seeking() {
            self.end_job();
        }
        self.pace.set_running(running);
        self.changed = true;
    }

    fn load(&mut self, source: Source) {
        self.start_loading(source);
    }

    fn set_rule(&mut self, text: &str) -> Result<()> {
        self.change_rule(self.universe.rule().parse_replacement(text)?, false)
    }

    fn fill_at_random(&mut self, density: f64, seed: u64, rescale: bool) -> Result<()> {
        self.start_soup(density, seed, rescale)
    }

    fn press(&mut self, press: Press) -> Result<()> {
        self.start_gesture(press)
    }

    fn drag(&mut self, at: Pixel) -> Result<()> {
        self.continue_gesture(at)
    }

    fn release(&mut self, by_touch: bool) -> Result<()> {
        let outcome = if by_touch { self.clear_if_tapped() } else { Ok(()) };
        self.end_gesture();
        outcome
    }

    fn abort(&mut self) {
        self.abandon_gesture();
    }
}
