//! Counting the ash of one soup after another, with a cache of the objects that have been seen.

use crate::census::Census;
use crate::census::classifier::{Classifier, Object};
use crate::census::links::BirthTables;
use crate::census::proximity::never_meet;
use crate::census::quick_split::{QuickSplit, TwoPhaseCells, quick_split};
use crate::memory_budget::MemoryBudget;
use lifeboard_core::cells::Bitmap;
use lifeboard_core::rule::{Rule, Topology};

/// The memory limit for one census, in bytes.
const MEMORY: usize = 256 << 20;
/// The cache is emptied when it takes more bytes than this. The common objects are soon back in it.
const MOST_REMEMBERED: usize = 16 << 20;

/// Splits ash into objects. The ash must be at an even generation. Ash that exceeds the memory limit is treated as
/// unsettled.
pub struct AshCensus(Classifier);

impl AshCensus {
    /// Returns `None` unless the rule has two states, uses the nearest neighbours and is on the unbounded plane.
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

    /// Takes a full census. Returns the objects, or `None` if there are active cells or the objects may meet.
    pub fn thorough(&self, ash: &TwoPhaseCells) -> Option<Vec<Object>> {
        let mut cells = Bitmap::new(1);
        ash.live().into_iter().for_each(|(cell, state)| cells.set(cell, state));
        let objects = Census::of(&self.0.rule, cells, false, MemoryBudget::new(MEMORY)).ok()?.into_ash().ok()?;
        objects.filter(|objects| never_meet(objects.iter().map(Object::trajectory)))
    }
}
