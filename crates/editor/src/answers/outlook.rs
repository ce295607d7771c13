//! What would happen if the stamp were placed where it floats. It is worked out in the background.

use super::{Answer, Slice};
use crate::command::Blend;
use crate::facts::Outlook;
use crate::mode::{Piece, Stamp};
use lifeboard_analysis::{CollisionSimulator, Forecast, Forecaster};
use lifeboard_core::cells::{Bitmap, block};
use lifeboard_core::error::Result;
use lifeboard_core::playback::{Board, Instant};
use lifeboard_core::universe::Universe;
use lifeboard_core::view::Scene;

/// The opacity of the cells that would be there in the end.
const FINAL_CELLS_OPACITY: u8 = 90;

enum Progress {
    Working(Box<Forecaster>),
    Done(Box<Forecast>),
    /// The board has too many cells, or grows too fast.
    Failed,
}

#[derive(Default)]
pub struct StampOutlook {
    /// The run of the board alone, which serves for every place of the stamp.
    simulator: Answer<Instant, Result<CollisionSimulator>>,
    forecast: Answer<(Instant, Piece, Blend), Progress>,
}

fn key(board: &Board, stamp: &Stamp) -> (Instant, Piece, Blend) {
    (board.run().instant(), stamp.piece().clone(), stamp.blend)
}

fn start(universe: &Universe, stamp: &Stamp, simulator: &mut CollisionSimulator) -> Result<Forecaster> {
    let mut collision = simulator.collide(&stamp.piece().under(simulator.rule()).cells())?;
    if stamp.blend == Blend::Copy && universe.copy(&stamp.piece().rect)?.population() > 0 {
        (collision.met, collision.effect) = (Some(0), None);
    }
    let mut joint = universe.clone();
    stamp.lay_on(&mut joint)?;
    Forecaster::new(joint, collision)
}

impl StampOutlook {
    pub fn work(&mut self, board: &Board, stamp: Option<&Stamp>) -> Slice {
        let Some(stamp) = stamp.filter(|_| !board.pace().is_running() && !board.universe().is_empty()) else {
            // The simulator holds many copies of the board.
            *self = Self::default();
            return Slice::Idle(f64::INFINITY);
        };
        let simulator =
            self.simulator.get_or_compute(board.run().instant(), || CollisionSimulator::new(board.universe()));
        let progress = match (self.forecast.get_mut(&key(board, stamp)), simulator) {
            (Some(Progress::Done(_) | Progress::Failed), _) => return Slice::Idle(f64::INFINITY),
            (_, Err(_)) => Progress::Failed,
            (None, Ok(simulator)) => {
                start(board.universe(), stamp, simulator).map(Box::new).map_or(Progress::Failed, Progress::Working)
            }
            (Some(Progress::Working(forecaster)), Ok(simulator)) => match forecaster.work(simulator) {
                Ok(None) => return Slice::Working,
                outcome => outcome.ok().flatten().map(Box::new).map_or(Progress::Failed, Progress::Done),
            },
        };
        let slice = if matches!(progress, Progress::Working(_)) { Slice::Working } else { Slice::Answered };
        self.forecast.set(key(board, stamp), progress);
        slice
    }

    /// The outlook, or `None` if the board has nothing for the stamp to meet.
    pub fn facts(&self, board: &Board, stamp: &Stamp) -> Option<Outlook> {
        Some(match self.forecast.get(&key(board, stamp)) {
            _ if board.universe().is_empty() => return None,
            _ if board.pace().is_running() => Outlook::Running,
            None | Some(Progress::Working(_)) => Outlook::Pending,
            Some(Progress::Done(forecast)) => (&forecast.prediction).into(),
            Some(Progress::Failed) => Outlook::TooLarge,
        })
    }

    fn final_cells(&self, board: &Board, stamp: &Stamp) -> Option<&Bitmap> {
        let Some(Progress::Done(forecast)) = self.forecast.get(&key(board, stamp)) else { return None };
        forecast.final_cells.as_ref()
    }

    /// Paints faintly the cells that would be there in the end, and are not now.
    pub fn paint(&self, board: &Board, stamp: &Stamp, scene: &mut Scene) {
        let (view, [red, green, blue, _]) = (scene.layout().cells(), scene.palette.theme.accent);
        let Some(final_cells) = self.final_cells(board, stamp) else { return };
        let Ok(present) = board.universe().copy(&view) else { return };
        for (key, block) in final_cells.without(&present).blocks() {
            if key.rect().intersection(&view).is_some() {
                scene.raster.plot(key, &block::occupied(block), |_, _| [red, green, blue, FINAL_CELLS_OPACITY]);
            }
        }
    }
}
