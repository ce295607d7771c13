//! Saying what will happen if a stamp is placed, and which cells will be left.

use super::lanes::{Lane, lanes_of};
use super::surroundings::Omission;
use super::{Collision, CollisionSimulator, Effect, SeenEffect, Setting, SoloRun};
use crate::census::classifier::Object;
use crate::census::tally::{self, Tally};
use crate::growth::Growth;
use crate::identify::Identifier;
use crate::identify::identity::{Fate, Identity, Kind};
use crate::ships::ShipSorter;
use lifeboard_core::cells::{Bitmap, Cell, Cells, Rect};
use lifeboard_core::error::Result;
use lifeboard_core::universe::{Snapshot, Universe};
use num_bigint::BigUint;

/// After this many slices of [`Identifier::work`], the forecast says that the outcome is not known.
const MOST_SLICES: u32 = 100;
/// A board of more cells is not run to its end. Only what happens near the stamp is told.
const MOST_CELLS: u32 = 2000;

pub struct Forecast {
    pub prediction: Prediction,
    /// The board's cells once they have settled, or `None` if they do not meet or are not known to settle.
    pub final_cells: Option<Bitmap>,
    /// The lanes of the ships of the board and the stamp if they never met, and the lanes that their meeting adds.
    pub lanes: [Vec<Lane>; 2],
}

/// What will happen between a stamp and the cells that are on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prediction {
    NeverMeet,
    /// They do not meet in this many generations, and what comes after is not known.
    NoMeetingSoon {
        generations: u32,
    },
    /// They meet, and have not settled this many generations from now.
    Unsettled {
        generations: u32,
    },
    /// They meet, and afterwards there is a gun, a puffer or a rake.
    Grows(Growth),
    /// They meet, and afterwards are one oscillator with this period, which is more than 2.
    Oscillates {
        period: u32,
    },
    /// The board is empty from this generation on.
    AllGone {
        generation: BigUint,
    },
    /// The stamp is eaten, and the rest is unharmed.
    StampIsEaten,
    /// The stamp survives. What it eats is given if that is one kind of object.
    Eats(Option<Tally>),
    /// A ship is turned, and nothing is harmed. `afterwards` is what comes of it, if that is more than its flying away.
    Turns {
        ship: Identity,
        is_stamp: bool,
        afterwards: Option<Box<Prediction>>,
    },
    /// The board settles at this generation. What is left is given if a census can be taken of it.
    Settles {
        generation: BigUint,
        left: Option<Vec<Tally>>,
    },
    /// The same, for a board that was only periodic objects before, so that the change can be told.
    Changes {
        generation: BigUint,
        made: Vec<Tally>,
        gone: Vec<Tally>,
        is_stamp_unharmed: bool,
    },
}

/// A forecast in progress. Call [`Forecaster::work`] until it returns the answer.
pub struct Forecaster {
    setting: Setting,
    /// The board without the stamp and with it. Ships that have left it may be missing.
    board: Universe,
    joint: Universe,
    omission: Omission,
    stamp: Bitmap,
    identifier: Identifier,
    collision: Collision,
    slices: u32,
    lanes: [Vec<Lane>; 2],
}

impl Forecaster {
    /// `lay` puts the stamp on a copy of the board, and returns whether that took any of the board's cells away.
    pub fn new(
        universe: &Universe,
        simulator: &CollisionSimulator,
        stamp: &SoloRun,
        lay: impl FnOnce(&mut Universe) -> Result<bool>,
    ) -> Result<Self> {
        let (setting, mut omission) = (simulator.setting.clone(), simulator.surroundings.omission);
        let board = if omission == Omission::DistantCells && universe.population() <= MOST_CELLS.into() {
            omission = Omission::Nothing;
            universe.clone()
        } else {
            let (mut board, cells) =
                (Universe::new(setting.rule.clone()), Cells::Blocks(simulator.surroundings.cells.clone()));
            board.set_memory_limit(universe.memory_limit())?;
            board.restore(&Snapshot {
                rule: setting.rule.clone(),
                generation: universe.generation().clone(),
                cells,
            })?;
            board
        };
        let (mut joint, mut collision) = (board.clone(), simulator.collide(stamp, Cell::default())?);
        if lay(&mut joint)? {
            collision = Collision { met: Some(0), horizon: collision.horizon, ..Collision::default() };
        }
        let (identifier, stamp) = (Identifier::new(&joint, &Rect::WORLD)?, stamp.cells_at(0).clone());
        Ok(Self { setting, board, joint, omission, stamp, identifier, collision, slices: 0, lanes: Default::default() })
    }

    /// Has the forecast include the lanes of the ships.
    pub fn with_lanes(mut self, simulator: &CollisionSimulator, stamp: &SoloRun) -> Result<Self> {
        let Some(mut sorter) = ShipSorter::new(&self.setting.rule).filter(|_| self.setting.is_uniform()) else {
            return Ok(self);
        };
        let mut lanes = |solo_run: &SoloRun| lanes_of(solo_run, &mut sorter, self.setting.odd);
        let (before, mut after) = ([lanes(&simulator.board), lanes(stamp)].concat(), Vec::new());
        if self.collision.met.is_some() {
            after = lanes(&self.setting.solo_run_of(simulator.apart(stamp, Cell::default(), 0))?);
            after.retain(|lane| !before.iter().any(|old| old.is_in_line_with(lane)));
        }
        self.lanes = [before, after];
        Ok(self)
    }

    /// Does one slice of work. Returns the forecast once it is complete, and `None` until then.
    pub fn work(&mut self) -> Result<Option<Forecast>> {
        self.slices += 1;
        let identity = if self.omission == Omission::DistantCells { None } else { self.identifier.work()? };
        if identity.is_none() && self.slices < MOST_SLICES && self.omission != Omission::DistantCells {
            return Ok(None);
        }
        let (prediction, final_cells) = self.conclude(identity)?;
        Ok(Some(Forecast { prediction, final_cells, lanes: std::mem::take(&mut self.lanes) }))
    }

    fn conclude(&mut self, identity: Option<Identity>) -> Result<(Prediction, Option<Bitmap>)> {
        let (Collision { met, horizon, effect, .. }, searched) = (self.collision.clone(), self.identifier.generation());
        let end = identity.as_ref().and_then(|identity| match identity.kind {
            Kind::Unknown(Fate::Undecided(_)) => None,
            Kind::Unknown(Fate::Dies(after) | Fate::Settles(after)) => Some(after),
            _ => Some(0),
        });
        let (outcome, final_cells) = match (met, end, identity.and_then(|identity| identity.growth)) {
            (None, Some(_), _) | (None, _, Some(_)) if end.unwrap_or(searched) <= horizon => {
                (Prediction::NeverMeet, None)
            }
            (None, ..) => (Prediction::NoMeetingSoon { generations: horizon }, None),
            (_, Some(end), _) => self.settled(end).map(|(outcome, cells)| (outcome, Some(cells)))?,
            (_, _, Some(growth)) => (Prediction::Grows(growth), None),
            (Some(met), ..) => (Prediction::Unsettled { generations: searched.max(met) }, None),
        };
        let Some(SeenEffect { effect, generation, lost }) = effect else { return Ok((outcome, final_cells)) };
        // An effect is the whole story if nothing more happens after it, or if nothing more can be known.
        let is_last = end.is_some_and(|end| end <= generation) || self.omission == Omission::DistantCells;
        let prediction = match effect {
            Effect::Turns(ship) => {
                let is_more =
                    matches!(outcome, Prediction::Oscillates { .. }) || !is_last && !self.is_gun_as_before(&outcome)?;
                Prediction::Turns {
                    ship,
                    is_stamp: lost.population() == 0,
                    afterwards: is_more.then(|| Box::new(outcome)),
                }
            }
            Effect::IsEaten if is_last => Prediction::StampIsEaten,
            Effect::Eats
                if is_last || matches!(outcome, Prediction::Oscillates { .. }) && self.is_stamp_unharmed(end)? =>
            {
                Prediction::Eats(self.setting.only_kind(lost, generation))
            }
            _ => outcome,
        };
        Ok((prediction, final_cells))
    }

    /// Whether an outcome is a gun, and the board was growing without the stamp too.
    fn is_gun_as_before(&self, outcome: &Prediction) -> Result<bool> {
        Ok(matches!(outcome, Prediction::Grows(_)) && crate::identify(&self.board)?.growth.is_some())
    }

    /// Whether the joint board, which is at the generation `end`, has all the cells that the stamp alone would.
    fn is_stamp_unharmed(&self, end: Option<u32>) -> Result<bool> {
        let mut alone = self.setting.simulate(self.stamp.clone(), 0)?;
        (0..end.unwrap_or(0)).try_for_each(|_| alone.step())?;
        Ok(alone.population > 0 && alone.cells().is_part_of(&crate::cells_to_analyse(&self.joint, &Rect::WORLD)?.1))
    }

    /// The outcome of a board that settles after so many generations, and its cells then.
    fn settled(&mut self, end: u32) -> Result<(Prediction, Bitmap)> {
        self.joint.step(end)?;
        let (cells, generation) =
            (crate::cells_to_analyse(&self.joint, &Rect::WORLD)?.1, self.joint.generation().clone());
        if self.joint.is_empty() && self.omission == Omission::Nothing {
            return Ok((Prediction::AllGone { generation }, cells));
        }
        let longest_period = self.identifier.generation() - end;
        let cycle = self.setting.simulate(cells.clone(), end)?.find_cycle(longest_period)?;
        if let Some(cycle) = cycle.filter(|cycle| cycle.period > 2 && !cycle.moves() && self.setting.is_uniform()) {
            return Ok((Prediction::Oscillates { period: cycle.period }, cells));
        }
        let is_stamp_unharmed = self.is_stamp_unharmed(Some(end))?;
        let prediction = match self.change(&cells, end, is_stamp_unharmed)? {
            Some([made, gone]) => Prediction::Changes { generation, made, gone, is_stamp_unharmed },
            None => {
                let left = self.setting.census(cells.clone(), end).and_then(|census| census.finish()).ok();
                Prediction::Settles { generation, left: left.filter(|_| self.omission == Omission::Nothing) }
            }
        };
        Ok((prediction, cells))
    }

    /// The objects that the settled cells have and the board alone would not, and those that they lack. It is `None` unless
    /// the board alone is as many periodic objects then as now.
    fn change(&self, cells: &Bitmap, end: u32, is_stamp_unharmed: bool) -> Result<Option<[Vec<Tally>; 2]>> {
        let objects_of =
            |cells: &Bitmap, generation| self.setting.census(cells.clone(), generation).ok()?.into_ash().ok()?;
        let mut board = self.setting.simulate(crate::cells_to_analyse(&self.board, &Rect::WORLD)?.1, 0)?;
        let Some(now) = objects_of(&board.start, 0).filter(|_| self.setting.is_uniform()) else { return Ok(None) };
        let mut stamp = self.setting.simulate(self.stamp.clone(), 0)?;
        (0..end).try_for_each(|_| board.step().and(stamp.step()))?;
        let mut expected = board.cells();
        let Some((mut gone, mut made)) =
            objects_of(&expected, end).filter(|then| then.len() == now.len()).zip(objects_of(cells, end))
        else {
            return Ok(None);
        };
        if is_stamp_unharmed {
            expected.add(&stamp.cells());
        }
        let is_in = |object: &Object, cells: &Bitmap| object.cells().all(|(cell, state)| cells.get(cell) == state);
        gone.retain(|object| !is_in(object, cells));
        made.retain(|object| !is_in(object, &expected));
        Ok(Some([tally::count_by_heading(&made), tally::count(&gone, None)]))
    }
}
