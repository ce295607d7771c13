//! The canonical apgcode of a periodic pattern, which is the same in every phase and orientation.

use crate::cell_list::{CELL_BYTES, CellList, normalise, sorted_cells};
use crate::periodicity::simulation::Simulation;
use lifeboard_core::cells::block;
use lifeboard_core::error::Result;
use lifeboard_core::periodicity::Cycle;
use lifeboard_core::rule::{Topology, Turn};
use lifeboard_formats::write::apgcode;

/// A pattern gets no code if it is wider or taller than this, in cells.
const LONGEST_CODED: i128 = 10_000;
/// A pattern gets no code if the populations of its phases add up to more than this.
const MOST_CODED: u64 = 500_000;
/// How many copies of one phase's cell list may be in memory while it is encoded, counting spare capacity.
const LISTS: usize = 6;

/// Whether a pattern has too many cells to get a code. Its simulation must be at the end of a period.
pub fn is_too_large_for_code(simulation: &Simulation, cycle: Cycle) -> bool {
    simulation.cells_seen / u64::from(simulation.generation / cycle.period) > MOST_CODED
}

/// The shortest code over all phases and `symmetries`, with ties going to the first in string order, or `None` if the
/// pattern is too large. The simulation must be at the end of a period.
///
/// Under a Generations rule the code has a part for each bit plane, and is not a standard apgcode.
pub fn code(simulation: &mut Simulation, cycle: Cycle, symmetries: &[Turn]) -> Result<Option<String>> {
    if is_too_large_for_code(simulation, cycle) {
        return Ok(None);
    }
    // A code stands for a pattern on the plane, so one that needs a board's dead edges has none.
    if simulation.rule.topology != Topology::UNBOUNDED {
        let (rule, budget) = (simulation.rule.unbounded(), simulation.spare_memory()?);
        let fills_space = rule.topology != Topology::UNBOUNDED;
        if fills_space
            || Simulation::new(&rule, simulation.cells(), simulation.is_odd(), budget)?.find_cycle(cycle.period)?
                != Some(cycle)
        {
            return Ok(None);
        }
    }
    let mut best: Option<String> = None;
    for _ in 0..cycle.period {
        if !(simulation.rule.alternates() && simulation.is_odd()) {
            simulation.spare_memory()?.minus(simulation.population as usize, LISTS * CELL_BYTES)?;
            let cells = sorted_cells(&simulation.cells(), simulation.population as usize);
            for symmetry in symmetries {
                let mut list: CellList = cells.iter().map(|&(cell, state)| (symmetry.apply(cell), state)).collect();
                normalise(&mut list);
                if list.iter().any(|(cell, _)| cell.x.max(cell.y) >= LONGEST_CODED) {
                    return Ok(None);
                }
                let body = spell(&list, simulation.rule.depth());
                best = best.filter(|best| (best.len(), best) < (body.len(), &body)).or(Some(body));
            }
        }
        simulation.step()?;
    }
    Ok(best.map(|body| match cycle.period {
        period if cycle.moves() => format!("xq{period}{body}"),
        1 => format!("xs{}{body}", simulation.population),
        period => format!("xp{period}{body}"),
    }))
}

fn spell(list: &CellList, depth: usize) -> String {
    let layer = |plane| {
        apgcode::encode(list.iter().filter(|&&(_, state)| block::code(state) >> plane & 1 == 1).map(|&(cell, _)| cell))
    };
    (0..depth).fold(String::new(), |body, plane| body + "_" + &layer(plane))
}
