//! Finding the exact generation at which a pattern settled into objects that never meet.
//!
//! Once a census finds nothing but such objects, each is run backwards on its own. The pattern settled at the earliest
//! generation from which that reproduces the cells that were really there.

use crate::cell_list::{CELL_BYTES, CellList, sorted_cells};
use crate::census::Census;
use crate::census::classifier::{Object, Prototype};
use crate::census::proximity::never_meet;
use crate::memory_budget::MemoryBudget;
use crate::periodicity::population::{Gain, Trend};
use crate::periodicity::simulation::{Simulation, pack};
use lifeboard_core::cells::{Cell, block};
use lifeboard_core::error::{Error, Result};
use std::rc::Rc;

/// The generation at which a simulation on the unbounded plane settled, or `None` if it is not shown to have.
/// `populations` and `fingerprints` have an entry for every generation up to the current one.
/// `round_work` limits each round of the census that this takes.
pub fn settled_since(
    simulation: &Simulation,
    populations: &[u64],
    fingerprints: &[u64],
    round_work: u64,
) -> Result<Option<u32>> {
    let budget = simulation.spare_memory()?;
    let census = match Census::of(&simulation.rule, simulation.cells(), simulation.is_odd(), budget) {
        Err(Error::Limit(_)) => return Ok(None),
        census => census?.with_round_work(round_work),
    };
    let Some(mut objects) = census.into_ash()?.filter(|objects| never_meet(objects.iter().map(Object::trajectory)))
    else {
        return Ok(None);
    };
    objects.sort_by(|a, b| Rc::as_ptr(&a.prototype).cmp(&Rc::as_ptr(&b.prototype)));
    let kinds: Vec<&[Object]> = objects.chunk_by(|a, b| Rc::ptr_eq(&a.prototype, &b.prototype)).collect();
    let budget = budget.minus(simulation.population as usize, 3 * CELL_BYTES)?;

    // Populations are cheap to compare, and nearly always give the exact generation. A binary search of the
    // fingerprints, which starts with that generation, makes sure.
    let now = simulation.generation;
    let population_at = |then: u32| -> u64 {
        let of = |prototype: &Prototype| prototype.populations[rewind(prototype, now - then).1 as usize];
        kinds.iter().map(|kind| kind.len() as u64 * of(&kind[0].prototype)).sum()
    };
    let differs = (0..now).rfind(|&then| population_at(then) != populations[then as usize]);
    let (mut earliest, mut latest) = (differs.map_or(0, |then| then + 1), now);
    let mut then = earliest;
    while earliest < latest {
        if fingerprint_before(simulation, &kinds, now - then, budget)? == fingerprints[then as usize] {
            latest = then;
        } else {
            earliest = then + 1;
        }
        then = earliest.midpoint(latest);
    }
    Ok(Some(latest))
}

/// The generation from which a simulation on the unbounded plane has been one spaceship, if it is one by now.
/// `populations` has an entry for every generation up to the current one.
pub fn spaceship_since(simulation: &Simulation, populations: &[u64]) -> Result<Option<u32>> {
    let longest = populations.len() / 3;
    let is_repeated = |period: usize, gain| (gain == 0).then_some((2 * period + 1).max(longest));
    let Some(trend) = Trend::find(populations, longest, Gain::Constant, is_repeated) else { return Ok(None) };
    let Some(cycle) = simulation.fork()?.find_cycle(longest as u32)? else { return Ok(None) };
    let budget = simulation.spare_memory()?.share(2);
    let replay = |generations: u32| -> Result<Simulation> {
        let mut replay = Simulation::new(&simulation.rule, simulation.start.clone(), simulation.starts_odd, budget)?;
        (0..generations).try_for_each(|_| replay.step())?;
        Ok(replay)
    };
    let (mut earlier, mut later) = (replay(trend.since as u32)?, replay(trend.since as u32 + cycle.period)?);
    while earlier.cells().moved(Cell::new(cycle.dx.into(), cycle.dy.into())) != later.cells() {
        earlier.step()?;
        later.step()?;
    }
    Ok(Some(earlier.generation))
}

/// Expresses going back `generations` as `(periods, phase)`: back by whole periods, and then forward by `phase`
/// generations.
fn rewind(prototype: &Prototype, generations: u32) -> (u32, u32) {
    let cycles = generations.div_ceil(prototype.cycle.period);
    (cycles, cycles * prototype.cycle.period - generations)
}

/// The fingerprint of the objects as they would have been `generations` ago.
fn fingerprint_before(
    simulation: &Simulation,
    kinds: &[&[Object]],
    generations: u32,
    mut budget: MemoryBudget,
) -> Result<u64> {
    let mut phases: Vec<CellList> = Vec::new();
    for kind in kinds {
        let prototype = &kind[0].prototype;
        let (cycles, phase) = rewind(prototype, generations);
        let mut alone = Simulation::of(&simulation.rule, prototype.cells.iter().copied(), simulation.is_odd(), budget)?;
        (0..phase).try_for_each(|_| alone.step())?;
        budget = budget.minus(alone.population as usize, CELL_BYTES)?;
        let [dx, dy] = [prototype.cycle.dx, prototype.cycle.dy].map(|by| -i128::from(by) * i128::from(cycles));
        let mut list = sorted_cells(&alone.cells(), alone.population as usize);
        list.iter_mut().for_each(|(cell, _)| *cell = cell.moved(dx, dy));
        phases.push(list);
    }
    let cells = kinds.iter().zip(&phases).flat_map(|(kind, list)| {
        kind.iter()
            .flat_map(|Object { corner, .. }| list.iter().map(|&(cell, state)| (cell.moved(corner.x, corner.y), state)))
    });
    Ok(pack(&simulation.rule, cells, budget)?
        .blocks()
        .fold(0, |sum, (key, block)| sum.wrapping_add(block::fingerprint(key, block))))
}
