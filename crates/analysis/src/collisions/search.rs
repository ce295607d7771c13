//! Trying a stamp in each nearby place, and in each of its forms, for those in which it has a chosen effect.

use super::forecast::{Forecaster, Prediction};
use super::prefilter::Prefilter;
use super::{CollisionSimulator, Effect, Setting, SoloRun};
use crate::growth::GrowthKind;
use lifeboard_core::cells::{Bitmap, Cell, Coord, Rect};
use lifeboard_core::error::Result;
use lifeboard_core::universe::Universe;
use serde::Deserialize;
use ts_rs::TS;

/// How many cells each way the stamp is moved.
const REACH: Coord = 10;
/// Once it has this many positions, the search stops at the end of a ring of places.
const ENOUGH: usize = 8;
/// The prefilter tries this many positions in one slice.
const SIFTED_AT_ONCE: usize = 50;

/// What a stamp should do in the positions that are searched for.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Goal {
    Eats,
    Vanish,
    /// The collision makes the object with this apgcode.
    Makes(String),
    /// A spaceship is turned, so that it moves right and down with these signs. With two zeros, any way will do.
    Turns([i32; 2]),
    Survives,
    Gun,
    Oscillator,
}

impl Goal {
    /// Whether it is about the board and the stamp together, which need not be periodic apart.
    pub fn is_of_whole(&self) -> bool {
        matches!(self, Self::Gun | Self::Oscillator)
    }
}

/// One of the forms, by its index, and how far it is moved.
pub type Position = (usize, Cell);

pub struct PositionSearch {
    goal: Goal,
    universe: Universe,
    simulator: CollisionSimulator,
    prefilter: Option<Prefilter>,
    /// The stamp in each orientation and phase, with its solo run once that has been needed.
    forms: Vec<(Bitmap, Option<SoloRun>)>,
    /// The moves to try, the shortest first.
    offsets: Vec<Cell>,
    tried: usize,
    /// The position that is being verified.
    verifying: Option<(Position, Box<Forecaster>)>,
    found: Vec<Position>,
    /// The positions in which the stamp eats something, and is destroyed later. They serve if there are no others.
    survive_briefly: Vec<Position>,
}

fn ring(offset: Cell) -> Coord {
    offset.x.abs().max(offset.y.abs())
}

impl PositionSearch {
    /// Each form is the stamp's cells in one orientation and phase, where the stamp is now.
    pub fn new(goal: Goal, universe: &Universe, setting: &Setting, forms: Vec<Bitmap>) -> Result<Self> {
        let mut area = forms.iter().filter_map(Bitmap::bounds).reduce(Rect::union).unwrap_or(Rect::of(Cell::default()));
        // A stamp that moves may go any way once it is turned.
        if let Some(range) = forms
            .first()
            .map(|form| setting.solo_run_of(form.clone()))
            .transpose()?
            .and_then(|solo_run| solo_run.whole_envelope.bounds)
        {
            area = area.grown((range.width().max(range.height()) - area.width().min(area.height())).max(0));
        }
        let simulator = CollisionSimulator::new(universe, setting, &area.grown(REACH))?;
        let mut offsets: Vec<Cell> = Rect::of(Cell::default()).grown(REACH).cells().collect();
        offsets.sort_by_key(|&offset| ring(offset));
        Ok(Self {
            prefilter: goal
                .is_of_whole()
                .then(|| Prefilter::new(&setting.rule, &simulator.surroundings.cells, area.centre()))
                .flatten(),
            goal,
            universe: universe.clone(),
            simulator,
            forms: forms.into_iter().map(|form| (form, None)).collect(),
            offsets,
            tried: 0,
            verifying: None,
            found: Vec::new(),
            survive_briefly: Vec::new(),
        })
    }

    pub fn tried(&self) -> usize {
        self.tried
    }

    pub fn progress(&self) -> f64 {
        let share_tried = self.tried as f64 / (self.offsets.len() * self.forms.len()).max(1) as f64;
        share_tried.max(self.found.len() as f64 / (ENOUGH + 1) as f64).min(1.0)
    }

    /// The next position to try, unless the search is over.
    fn next(&mut self) -> Option<Position> {
        let offset_of = |number: usize| self.offsets.get(number.checked_div(self.forms.len())?).copied();
        let (offset, last) = (offset_of(self.tried)?, offset_of(self.tried.saturating_sub(1))?);
        // There are seldom many ways of making a gun or an oscillator.
        let has_enough = self.found.len() >= if self.goal.is_of_whole() { 1 } else { ENOUGH };
        (!has_enough || ring(offset) == ring(last)).then_some(())?;
        self.tried += 1;
        Some(((self.tried - 1) % self.forms.len(), offset))
    }

    /// Does one slice. At the end of the search it returns the positions that were found, the nearest first.
    pub fn work(&mut self) -> Result<Option<Vec<Position>>> {
        if let Some((position, forecaster)) = &mut self.verifying {
            let Some(forecast) = forecaster.work()? else { return Ok(None) };
            self.found.extend(is_whole_goal_met(&self.goal, &forecast.prediction).then_some(*position));
            self.verifying = None;
        }
        for _ in 0..SIFTED_AT_ONCE {
            let Some((form, offset)) = self.next() else {
                self.survive_briefly.truncate(if self.found.is_empty() { ENOUGH } else { 0 });
                return Ok(Some([&self.found[..], &self.survive_briefly].concat()));
            };
            let (cells, board) = (&self.forms[form].0, self.universe.rule().topology.rect());
            let moved = cells.cells().map(|(cell, _)| cell.moved(offset.x, offset.y));
            if self.prefilter.as_mut().is_none_or(|prefilter| prefilter.passes(moved, self.goal == Goal::Gun))
                && cells.bounds().is_some_and(|bounds| board.encloses(&bounds.moved(offset.x, offset.y)))
            {
                return self.try_position((form, offset)).map(|()| None);
            }
        }
        Ok(None)
    }

    fn try_position(&mut self, position @ (form, offset): Position) -> Result<()> {
        let (setting, (cells, solo_run)) = (&self.simulator.setting, &mut self.forms[form]);
        let collision = if setting.is_uniform() {
            let solo_run = match solo_run {
                Some(solo_run) => solo_run,
                none => none.insert(setting.solo_run_of(cells.clone())?),
            };
            self.simulator.collide(solo_run, offset)?
        } else {
            self.simulator.collide(&setting.solo_run_of(cells.moved(offset))?, Cell::default())?
        };
        let effect = collision.effect.as_ref().map(|seen| &seen.effect);
        let is_found = match (&self.goal, effect) {
            (Goal::Gun | Goal::Oscillator, _) if collision.met.is_some_and(|met| met > 0) => {
                let stamp = cells.moved(offset);
                let lay = |board: &mut Universe| {
                    board
                        .overlay(&stamp.translated(board.rule().depth(), &setting.rule.translation(board.rule())))
                        .map(|()| false)
                };
                let forecaster =
                    Forecaster::new(&self.universe, &self.simulator, &setting.solo_run_of(stamp.clone())?, lay)?;
                self.verifying = Some((position, Box::new(forecaster)));
                false
            }
            (Goal::Eats, Some(Effect::Eats)) | (Goal::Vanish, Some(Effect::BothVanish)) => true,
            (Goal::Makes(wanted), Some(Effect::Makes(made))) => wanted == made,
            (Goal::Turns(way), Some(Effect::Turns(ship))) => {
                [[0, 0], [ship.dx.signum(), ship.dy.signum()]].contains(way)
            }
            (Goal::Survives, Some(_)) if collision.is_stamp_whole => true,
            (Goal::Eats | Goal::Survives, _) if collision.has_eaten => {
                self.survive_briefly.push(position);
                false
            }
            _ => false,
        };
        self.found.extend(is_found.then_some(position));
        Ok(())
    }
}

fn is_whole_goal_met(goal: &Goal, prediction: &Prediction) -> bool {
    match prediction {
        Prediction::Turns { afterwards: Some(afterwards), .. } => is_whole_goal_met(goal, afterwards),
        Prediction::Grows(growth) => *goal == Goal::Gun && growth.kind == GrowthKind::Gun,
        Prediction::Oscillates { .. } => *goal == Goal::Oscillator,
        _ => false,
    }
}
