//! Saying what will happen if a stamp is placed, as a sentence and the final cells.

use crate::collisions::{Collision, CollisionSimulator, Effect, GENERATIONS_TO_MEET, SeenEffect};
use crate::identify::Identifier;
use crate::identify::identity::{Fate, Identity, Kind};
use crate::phrases::{listed, plural};
use lifeboard_core::cells::{Bitmap, Rect};
use lifeboard_core::error::Result;
use lifeboard_core::universe::Universe;

/// After this many slices of [`Identifier::work`], the forecast says that the outcome is not known.
const MOST_SLICES: u32 = 100;

pub struct Forecast {
    pub sentence: String,
    /// The board's cells once they have settled, or `None` if they do not meet or are not known to settle.
    pub final_cells: Option<Bitmap>,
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
        let only = |sentence: String| Ok(Forecast { sentence, final_cells: None });
        let end = match (met, end, growth) {
            (None, Some(..=GENERATIONS_TO_MEET), _) => return only("They never meet.".to_owned()),
            (None, _, Some(_)) if searched <= GENERATIONS_TO_MEET => return only("They never meet.".to_owned()),
            (None, None, _) => {
                return only(format!(
                    "They do not meet in the next {GENERATIONS_TO_MEET} generations. Beyond that it is not known."
                ));
            }
            (_, Some(end), _) => end,
            (_, _, Some(growth)) => return only(format!("They meet. Afterwards there is a {growth}.")),
            _ => {
                return only(format!(
                    "They meet, and have not settled {searched} generations on. The outcome is not known."
                ));
            }
        };
        self.joint.step(end)?;
        let (cells, generation) = (crate::cells_to_analyse(&self.joint, &Rect::WORLD)?.1, self.joint.generation());
        let sentence = match effect.as_ref().filter(|seen| end <= seen.generation) {
            _ if self.joint.is_empty() => format!("Everything is gone at generation {generation}."),
            Some(SeenEffect { effect: Effect::IsEaten, .. }) => {
                "The stamp is eaten, and the rest is unharmed.".to_owned()
            }
            Some(SeenEffect { effect: Effect::Eats, generation: seen, lost }) => {
                match simulator.census(lost.clone(), *seen).as_deref() {
                    Ok([kind]) if kind.identity.is_some() => {
                        let noun = kind.identity.as_ref().map(Identity::noun).unwrap_or_default();
                        if kind.count == 1 {
                            format!("The {noun} is eaten.")
                        } else {
                            format!("The {} are eaten.", plural(&noun))
                        }
                    }
                    _ => "The stamp eats what it meets, and survives.".to_owned(),
                }
            }
            _ => match simulator.census(cells.clone(), end) {
                Ok(tallies) => format!("Settles at generation {generation}: {}.", listed(&tallies, false)),
                Err(_) => format!("Settles at generation {generation}."),
            },
        };
        Ok(Forecast { sentence, final_cells: Some(cells) })
    }
}
