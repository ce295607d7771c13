//! The quick way to split ash into objects, which works for nearly all ash.
//!
//! Take the cells of this generation and the next, and put any two that have a neighbour in common in one *cluster*.
//! Clusters of period 1 or 2 then never touch, so each can go alone to the [`Classifier`], which has usually seen it
//! before. Only spaceships and oscillators with longer periods need their trajectories checked.

use crate::cell_list::CellList;
use crate::census::classifier::{Classifier, Object};
use crate::census::disjoint_sets::DisjointSets;
use crate::memory_budget::MemoryBudget;
use lifeboard_core::cells::Cell;
use lifeboard_core::error::Result;

/// The most work that is spent on finding one cluster's period. It is enough for about a hundred generations.
const CLUSTER_WORK: u64 = 20_000;
/// This is added to both coordinates before they are packed, to make them positive.
const BIAS: i32 = 1 << 29;
const COLUMN: u64 = 2;
const ROW: u64 = 1 << 32;

/// The cells that are live in this generation or the next, in any order and with repeats allowed.
///
/// Each is packed into a number that sorts in reading order: 32 bits for the row, 31 for the column, and one that is
/// set if the cell is live now.
#[derive(Default)]
pub struct TwoPhaseCells(Vec<u64>);

impl TwoPhaseCells {
    /// Each coordinate of a cell must be nearer to 0 than this.
    pub const REACH: i32 = BIAS / 2;

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Adds a cell. `is_live` says that it is live in this generation, and may be true only once for each cell.
    #[inline(always)]
    pub fn add(&mut self, x: i32, y: i32, is_live: bool) {
        self.0.push((y + BIAS) as u64 * ROW + (x + BIAS) as u64 * COLUMN + u64::from(is_live));
    }

    /// The cells that are live now, among the entries with these indices.
    pub(crate) fn live_among(&self, members: &[u32]) -> CellList {
        let mut live = Vec::with_capacity(members.len());
        for &member in members {
            let entry = self.0[member as usize];
            let (x, y) = ((entry % ROW / COLUMN) as i32 - BIAS, (entry / ROW) as i32 - BIAS);
            if entry & 1 == 1 {
                live.push((Cell::new(x.into(), y.into()), 1));
            }
        }
        live
    }

    pub(crate) fn live(&self) -> CellList {
        self.live_among(&(0..self.0.len() as u32).collect::<Vec<_>>())
    }

    /// Sorts the entries, and returns the indices of each cluster. Each entry is joined to the earlier ones that are
    /// within two columns of it, in its own row and the two above.
    fn clusters(&mut self) -> Vec<Vec<u32>> {
        self.0.sort_unstable();
        let (cells, mut groups, mut cursors) = (&self.0[..], DisjointSets::new(self.0.len()), [0; 3]);
        for at in 0..cells.len() {
            let mut above = cells[at] & !1;
            for cursor in &mut cursors {
                while cells[*cursor] < above - 2 * COLUMN {
                    *cursor += 1;
                }
                let mut near = *cursor;
                while near < at && cells[near] < above + 3 * COLUMN {
                    groups.join(at as u32, near as u32);
                    near += 1;
                }
                above -= ROW;
            }
        }
        groups.gather(0..cells.len() as u32)
    }
}

pub enum QuickSplit {
    /// The pattern is these objects, which never meet.
    Ash(Vec<Object>),
    /// A spaceship is heading for another object, or will pass close to one.
    Converging,
    /// A cluster was not seen to be periodic, or is so near another that only a full census can tell.
    Unclear,
}

/// Splits a pattern into objects. The rule must have two states, and the board must be unbounded.
pub fn quick_split(classifier: &mut Classifier, cells: &mut TwoPhaseCells, budget: MemoryBudget) -> Result<QuickSplit> {
    classifier.work_limit = CLUSTER_WORK;
    let (mut objects, mut trajectories) = (Vec::new(), Vec::new());
    for (cluster, members) in cells.clusters().iter().enumerate() {
        let Some(found) = classifier.on_plane(cells.live_among(members), budget)? else {
            return Ok(QuickSplit::Unclear);
        };
        for object in found {
            trajectories.push((cluster, object.trajectory()));
            objects.push(object);
        }
    }
    let mut is_clear = true;
    for (object, (cluster, trajectory)) in objects.iter().zip(&trajectories) {
        if object.prototype.cycle.period > 2 || object.prototype.cycle.moves() {
            for (beside, other) in &trajectories {
                if beside != cluster && trajectory.will_meet(other) {
                    if other.velocity != trajectory.velocity {
                        return Ok(QuickSplit::Converging);
                    }
                    is_clear = false;
                }
            }
        }
    }
    Ok(if is_clear { QuickSplit::Ash(objects) } else { QuickSplit::Unclear })
}
