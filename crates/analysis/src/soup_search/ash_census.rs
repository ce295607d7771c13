//! The census of one ash after another, with a memory of the shapes that have been seen.

use crate::census::Census;
use crate::census::classifier::{Classifier, Object};
use crate::census::links::BirthTables;
use crate::census::proximity::never_meet;
use crate::census::quick_split::{QuickSplit, TwoPhaseCells, quick_split};
use crate::memory_budget::MemoryBudget;
use lifeboard_core::cells::Bitmap;
use lifeboard_core::rule::{Rule, Topology};

const MEMORY: usize = 256 << 20;
/// Past this, all shapes are forgotten. The common ones are soon learnt again.
const MOST_REMEMBERED: usize = 16 << 20;

/// It takes ash at an even generation. Ash too large for its memory is not seen to be ash.
pub struct AshCensus(Classifier);

impl AshCensus {
    /// For a two-state rule of the nearest cells, on the open plane.
    pub fn new(rule: &Rule) -> Option<Self> {
        let births = BirthTables::of(rule).filter(|_| rule.states() == 2 && rule.topology == Topology::UNBOUNDED)?;
        Some(Self(Classifier::new(rule, births, false)))
    }

    pub fn quick(&mut self, ash: &mut TwoPhaseCells) -> QuickSplit {
        if self.0.bytes > MOST_REMEMBERED {
            self.0 = Classifier::new(&self.0.rule, self.0.births.clone(), false);
        }
        quick_split(&mut self.0, ash, MemoryBudget::new(MEMORY)).unwrap_or(QuickSplit::Unclear)
    }

    /// The objects, if there is nothing else and they never meet.
    pub fn thorough(&self, ash: &TwoPhaseCells) -> Option<Vec<Object>> {
        let mut cells = Bitmap::new(1);
        ash.live().into_iter().for_each(|(cell, state)| cells.set(cell, state));
        let objects = Census::of(&self.0.rule, cells, false, MemoryBudget::new(MEMORY)).ok()?.into_ash().ok()?;
        objects.filter(|objects| never_meet(objects))
    }
}
