//! Saying what will happen if a stamp is placed, and which cells will be left.

use crate::census::tally::Tally;
use crate::collisions::{Collision, CollisionSimulator, Effect, GENERATIONS_TO_MEET, SeenEffect};
use crate::growth::Growth;
use crate::identify::Identifier;
use crate::identify::identity::{Fate, Identity, Kind};
use lifeboard_core::cells::{Bitmap, Rect};
use lifeboard_core::error::Result;
use lifeboard_core::universe::Universe;
use num_bigint::BigUint;

/// After this many slices of [`Identifier::work`], the forecast says that the outcome is not known.
const MOST_SLICES: u32 = 100;

pub struct Forecast {
    pub prediction: Prediction,
    /// The board's cells once they have settled, or `None` if they do not meet or are not known to settle.
    pub final_cells: Option<Bitmap>,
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
    /// The board is empty from this generation on.
    AllGone {
        generation: BigUint,
    },
    /// The stamp is eaten, and the rest is unharmed.
    StampIsEaten,
    /// The stamp survives. What it eats is given if that is one kind of object.
    Eats(Option<Tally>),
    /// The board settles at this generation. What is left is given if a census can be taken of it.
    Settles {
        generation: BigUint,
        left: Option<Vec<Tally>>,
    },
}

/// A forecast in progress. Call [`Forecaster::work`] until it returns the answer.
pub struct Forecaster {
    /// The board with the stamp on it.
    joint: Universe,
    identifier: Identifier,
    collision: Collision,
    slices: u32,
}

impl Forecaster {
    pub fn new(joint: Universe, collision: Collision) -> Result<Self> {
        Ok(Self { identifier: Identifier::new(&joint, &Rect::WORLD)?, joint, collision, slices: 0 })
    }

    /// Does one slice of work. Returns the forecast once it is complete, and `None` until then.
    pub fn work(&mut self, simulator: &CollisionSimulator) -> Result<Option<Forecast>> {
        self.slices += 1;
        match self.identifier.work()? {
            None if self.slices < MOST_SLICES => Ok(None),
            identity => self.conclude(identity, simulator).map(Some),
        }
    }

    fn conclude(&mut self, identity: Option<Identity>, simulator: &CollisionSimulator) -> Result<Forecast> {
        let (Collision { met, effect }, searched) = (&self.collision, self.identifier.generation());
        let end = identity.as_ref().and_then(|identity| match identity.kind {
            Kind::Unknown(Fate::Undecided(_)) => None,
            Kind::Unknown(Fate::Dies(after) | Fate::Settles(after)) => Some(after),
            _ => Some(0),
        });
        let growth = identity.and_then(|identity| identity.growth);
        let only = |prediction| Ok(Forecast { prediction, final_cells: None });
        let end = match (met, end, growth) {
            (None, Some(..=GENERATIONS_TO_MEET), _) => return only(Prediction::NeverMeet),
            (None, _, Some(_)) if searched <= GENERATIONS_TO_MEET => return only(Prediction::NeverMeet),
            (None, None, _) => return only(Prediction::NoMeetingSoon { generations: GENERATIONS_TO_MEET }),
            (_, Some(end), _) => end,
            (_, _, Some(growth)) => return only(Prediction::Grows(growth)),
            _ => return only(Prediction::Unsettled { generations: searched }),
        };
        self.joint.step(end)?;
        let cells = crate::cells_to_analyse(&self.joint, &Rect::WORLD)?.1;
        let generation = self.joint.generation().clone();
        let prediction = match effect.as_ref().filter(|seen| end <= seen.generation) {
            _ if self.joint.is_empty() => Prediction::AllGone { generation },
            Some(SeenEffect { effect: Effect::IsEaten, .. }) => Prediction::StampIsEaten,
            Some(SeenEffect { effect: Effect::Eats, generation: seen, lost }) => {
                Prediction::Eats(match simulator.census(lost.clone(), *seen).as_deref() {
                    Ok([kind]) if kind.identity.is_some() => Some(kind.clone()),
                    _ => None,
                })
            }
            _ => Prediction::Settles { generation, left: simulator.census(cells.clone(), end).ok() },
        };
        Ok(Forecast { prediction, final_cells: Some(cells) })
    }
}
