//! What will happen if the stamp is placed where it floats. It is worked out between other things, and again whenever
//! the stamp or the board changes.

use super::piece::Piece;
use super::stamp::Blend;
use super::{Instant, Workbench};
use lifeboard_analysis::{CollisionSimulator, Forecast, Forecaster};
use lifeboard_core::cells::block;
use lifeboard_core::error::Result;
use lifeboard_core::view::Scene;

const GHOST_OPACITY: u8 = 90;

#[derive(Default)]
pub(super) struct Foresight {
    /// The board alone, which serves for every place of the stamp.
    simulator: Option<(Instant, Result<CollisionSimulator>)>,
    about: Option<(Piece, Blend)>,
    forecaster: Option<Forecaster>,
    forecast: Option<Forecast>,
}

impl Workbench {
    fn wants_forecast(&self) -> bool {
        self.has_stamp() && !self.board.pace.is_running() && !self.board.universe.is_empty()
    }

    fn is_foresight_current(&self) -> bool {
        let Foresight { simulator, about, .. } = &self.foresight;
        simulator.as_ref().is_some_and(|(instant, _)| *instant == self.instant())
            && about
                .as_ref()
                .zip(self.stamp.as_ref())
                .is_some_and(|((piece, blend), stamp)| piece.is(&stamp.piece) && *blend == stamp.blend)
    }

    fn forecast(&self) -> Option<&Forecast> {
        self.foresight.forecast.as_ref().filter(|_| self.is_foresight_current())
    }

    /// Nothing if there is no stamp or nothing for it to meet, and an empty sentence while it is being worked out.
    pub fn outlook(&self) -> Option<&str> {
        match self.forecast() {
            _ if !self.has_stamp() || self.board.universe.is_empty() => None,
            _ if self.board.pace.is_running() => Some("Pause to see what it would do."),
            forecast => Some(forecast.map_or("", |forecast| &forecast.sentence)),
        }
    }

    /// Does a slice or more, and tells whether there is more to do.
    pub(super) fn foresee(&mut self, deadline: f64) -> bool {
        if !self.wants_forecast() {
            self.foresight = Foresight::default();
            return false;
        }
        while self.forecast().is_none() {
            let forecast = self
                .foresee_once()
                .unwrap_or_else(|error| Some(Forecast { sentence: format!("{error}."), final_cells: None }));
            self.board.changed |= forecast.is_some();
            self.foresight.forecast = forecast;
            if (self.board.clock)() >= deadline {
                break;
            }
        }
        self.forecast().is_none()
    }

    fn foresee_once(&mut self) -> Result<Option<Forecast>> {
        let (now, is_current) = (self.instant(), self.is_foresight_current());
        let (Some(stamp), universe, foresight) = (&self.stamp, &self.board.universe, &mut self.foresight) else {
            return Ok(None);
        };
        foresight.simulator.take_if(|(instant, _)| *instant != now);
        foresight.about = Some((stamp.piece.clone(), stamp.blend));
        let (_, simulator) = foresight.simulator.get_or_insert_with(|| (now, CollisionSimulator::new(universe)));
        let simulator = simulator.as_mut().map_err(|error| error.clone())?;
        if let Some(forecaster) = foresight.forecaster.as_mut().filter(|_| is_current) {
            return forecaster.work(simulator);
        }
        let (mut joint, mut collision) =
            (universe.clone(), simulator.collide(&stamp.piece.under(simulator.rule()).cells())?);
        stamp.lay_on(&mut joint)?;
        if stamp.blend == Blend::Copy && universe.copy(&stamp.piece.rect)?.population() > 0 {
            (collision.met, collision.effect) = (Some(0), None);
        }
        foresight.forecaster = Some(Forecaster::new(joint, collision)?);
        Ok(None)
    }

    /// The cells that would be there in the end, and are not now.
    pub(super) fn paint_ghost(&self, scene: &mut Scene) {
        let Some(ghost) = self.forecast().and_then(|forecast| forecast.final_cells.as_ref()) else { return };
        let Ok(present) = self.board.universe.copy(&scene.layout().cells()) else { return };
        let [red, green, blue, _] = scene.palette.theme.accent;
        let view = scene.layout().cells();
        for (key, block) in ghost.without(&present).blocks().filter(|(key, _)| key.rect().intersection(&view).is_some())
        {
            scene.raster.plot(key, &block::occupied(block), |_, _| [red, green, blue, GHOST_OPACITY]);
        }
    }
}
