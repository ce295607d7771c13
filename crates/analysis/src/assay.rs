//! The census of one ash after another, with a memory of the shapes that have been seen.

use super::census::Census;
use super::links::Births;
use super::objects::{Classifier, Object};
use super::room::Room;
use super::settled::never_meet;
use super::sieve::{Sifted, Spots, sift};
use lifeboard_core::cells::Bitmap;
use lifeboard_core::rule::{Rule, Topology};

const MEMORY: usize = 256 << 20;
/// Past this, all shapes are forgotten. The common ones are soon learnt again.
const MOST_REMEMBERED: usize = 16 << 20;

/// It takes ash at an even generation. Ash too large for its memory is not seen to be ash.
pub struct Assay(Classifier);

impl Assay {
    /// For a two-state rule of the nearest cells, on the open plane.
    pub fn new(rule: &Rule) -> Option<Self> {
        let births = Births::of(rule).filter(|_| rule.states() == 2 && rule.topology == Topology::UNBOUNDED)?;
        Some(Self(Classifier::new(rule, births, false)))
    }

    pub fn quick(&mut self, spots: &mut Spots) -> Sifted {
        if self.0.bytes > MOST_REMEMBERED {
            self.0 = Classifier::new(&self.0.rule, self.0.births.clone(), false);
        }
        sift(&mut self.0, spots, Room::new(MEMORY)).unwrap_or(Sifted::Unclear)
    }

    /// The objects, if there is nothing else and they never meet.
    pub fn thorough(&self, spots: &Spots) -> Option<Vec<Object>> {
        let mut cells = Bitmap::new(1);
        spots.live().into_iter().for_each(|(cell, state)| cells.set(cell, state));
        let objects = Census::of(&self.0.rule, cells, false, Room::new(MEMORY)).ok()?.into_ash().ok()?;
        objects.filter(|objects| never_meet(objects))
    }
}
