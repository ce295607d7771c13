//! What would happen if the stamp were placed where it floats. It is worked out in the background.

use super::{Answer, Slice};
use crate::command::Blend;
use crate::facts::Outlook;
use crate::mode::{Piece, Stamp};
use lifeboard_analysis::{CollisionSimulator, Forecast, Forecaster, Setting};
use lifeboard_core::cells::block;
use lifeboard_core::error::Result;
use lifeboard_core::playback::{Board, Instant, Run};
use lifeboard_core::universe::Universe;
use lifeboard_core::view::{Overlay, OverlayKind, Scene};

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
    /// The run of the board alone, which serves while the stamp stays near.
    simulator: Answer<Instant, Option<CollisionSimulator>>,
    forecast: Answer<(Instant, Piece, Blend), Progress>,
}

fn key(board: &Board, stamp: &Stamp) -> (Instant, Piece, Blend) {
    (board.run().instant(), stamp.piece().clone(), stamp.blend)
}

impl StampOutlook {
    fn start(&mut self, run: &Run, stamp: &Stamp) -> Result<Forecaster> {
        let (universe, rect) = (run.universe(), stamp.piece().rect);
        let setting = Setting::of(universe, &rect)?;
        let solo_run = setting.solo_run_of(stamp.piece().under(setting.rule()).cells())?;
        let simulator = self.simulator.get_or_compute(run.instant(), || None);
        let simulator = match simulator.take().filter(|simulator| simulator.serves(&setting, &solo_run)) {
            Some(known) => simulator.insert(known),
            None => simulator.insert(CollisionSimulator::new(universe, &setting, &solo_run.bounds().unwrap_or(rect))?),
        };
        let lay = |board: &mut Universe| {
            let covers_cells = stamp.blend == Blend::Copy && board.copy(&rect)?.population() > 0;
            stamp.lay_on(board).map(|()| covers_cells)
        };
        Forecaster::new(universe, simulator, &solo_run, lay)?.with_lanes(simulator, &solo_run)
    }

    pub fn work(&mut self, board: &Board, stamp: Option<&Stamp>) -> Slice {
        let Some(stamp) = stamp.filter(|_| !board.pace().is_running() && !board.universe().is_empty()) else {
            // The simulator holds many copies of the board.
            *self = Self::default();
            return Slice::Idle(f64::INFINITY);
        };
        let progress = match self.forecast.get_mut(&key(board, stamp)) {
            Some(Progress::Done(_) | Progress::Failed) => return Slice::Idle(f64::INFINITY),
            None => self.start(board.run(), stamp).map(Box::new).map_or(Progress::Failed, Progress::Working),
            Some(Progress::Working(forecaster)) => match forecaster.work() {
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

    /// Draws the lanes of the spaceships, and faintly the cells that would be there in the end and are not now.
    pub fn paint(&self, board: &Board, stamp: &Stamp, scene: &mut Scene) {
        let (layout, theme) = (scene.layout(), scene.palette.theme);
        let (view, [red, green, blue, _]) = (layout.cells(), theme.accent);
        let Some(Progress::Done(forecast)) = self.forecast.get(&key(board, stamp)) else { return };
        for (lanes, [red, green, blue, _]) in forecast.lanes.iter().zip([theme.cell, theme.accent]) {
            for lane in lanes {
                let path = lane.ends.map(|end| layout.project(lane.origin, end)).to_vec();
                let line = Overlay::new(OverlayKind::Line, [red, green, blue, FINAL_CELLS_OPACITY], vec![path]);
                scene.overlays.push(Overlay { size: 1.5 * scene.ratio, ..line });
            }
        }
        let Some(final_cells) = &forecast.final_cells else { return };
        let Ok(present) = board.universe().copy(&view) else { return };
        for (key, block) in final_cells.without(&present).blocks() {
            if key.rect().intersection(&view).is_some() {
                scene.raster.plot(key, &block::occupied(block), |_, _| [red, green, blue, FINAL_CELLS_OPACITY]);
            }
        }
    }
}
