//! The one spelling of a periodic pattern, whatever its phase and orientation.

use crate::cell_list::{CELL_BYTES, CellList, normalise, sorted_cells};
use crate::periodicity::simulation::Simulation;
use lifeboard_core::cells::block;
use lifeboard_core::error::Result;
use lifeboard_core::periodicity::Cycle;
use lifeboard_core::rule::Turn;
use lifeboard_formats::write::apgcode;

/// No apgcode is given to a pattern with a longer side, or with more cells over all its phases.
const LONGEST_CODED: i128 = 10_000;
const MOST_CODED: u64 = 500_000;
/// The lists of one phase's cells that spelling it takes, with room for them to grow.
const LISTS: usize = 6;

/// Whether an orbit at the end of a cycle has too many cells for a code.
pub fn is_too_large_for_code(simulation: &Simulation, cycle: Cycle) -> bool {
    simulation.cells_seen / u64::from(simulation.generation / cycle.period) > MOST_CODED
}

/// The shortest spelling over all phases and `symmetries`, ties going to the first in string order.
/// Under a Generations rule it has a body for each plane, and is no standard apgcode. The orbit must
/// be at the end of a cycle.
pub fn code(simulation: &mut Simulation, cycle: Cycle, symmetries: &[Turn]) -> Result<Option<String>> {
    if is_too_large_for_code(simulation, cycle) {
        return Ok(None);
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
