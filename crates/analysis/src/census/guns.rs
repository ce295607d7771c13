//! Finding the guns among a census's active cells, and the objects that are parts of those guns.

use crate::cell_list::{CellList, bounds};
use crate::census::DEFAULT_ROUND_WORK;
use crate::census::classifier::Object;
use crate::growth::{Growth, GrowthKind, growth_period, verify};
use crate::memory_budget::MemoryBudget;
use crate::periodicity::simulation::Simulation;
use lifeboard_core::cells::{Coord, Rect};
use lifeboard_core::error::Result;
use lifeboard_core::rule::Rule;

/// Active cells and stationary objects within this many cells of a possible gun are run together with it.
const NEAR: Coord = 10;
/// More cells than this, whether active or in one region, are taken for soup and not searched for guns.
const MOST_CELLS: usize = 3000;
/// At most this many regions are tried.
const MOST_REGIONS: usize = 12;
/// The generations at which a region's population is tested for steady growth.
const CHECKPOINTS: [u32; 4] = [360, 720, 1440, 2880];
/// The most work that is spent on running one region.
const MOST_WORK: u64 = 12_000_000;

pub struct Gun {
    pub growth: Growth,
    pub cells: CellList,
    pub bounds: Rect,
}

/// Runs some cells for `generations`. Returns the simulation, and the population of each generation from 0.
fn populations(
    rule: &Rule,
    cells: &CellList,
    odd: bool,
    generations: u32,
    budget: MemoryBudget,
) -> Result<(Simulation, Vec<u64>)> {
    let mut simulation = Simulation::of(rule, cells.iter().copied(), odd, budget)?;
    let mut populations = vec![simulation.population];
    run_on(&mut simulation, &mut populations, generations)?;
    Ok((simulation, populations))
}

fn run_on(simulation: &mut Simulation, populations: &mut Vec<u64>, until: u32) -> Result<()> {
    while simulation.generation < until {
        simulation.step()?;
        populations.push(simulation.population);
    }
    Ok(())
}

/// How these cells grow, or `None` unless they are a gun that is already firing.
fn as_gun(rule: &Rule, cells: &CellList, odd: bool, budget: MemoryBudget) -> Result<Option<Growth>> {
    let (mut simulation, mut counts) = populations(rule, cells, odd, 0, budget)?;
    for checkpoint in CHECKPOINTS {
        while simulation.generation < checkpoint {
            if simulation.work > MOST_WORK || simulation.population == 0 {
                return Ok(None);
            }
            let until = simulation.generation + 20;
            run_on(&mut simulation, &mut counts, until)?;
        }
        if let Some(span) = growth_period(&counts) {
            let (step, last) = (span as usize, (checkpoint - checkpoint % span) as usize);
            let is_firing = counts[step] + counts[last - step] == counts[last] + counts[0];
            let growth = if is_firing { verify(&mut simulation, span, DEFAULT_ROUND_WORK)? } else { None };
            return Ok(growth.filter(|growth| growth.kind == GrowthKind::Gun));
        }
    }
    Ok(None)
}

/// Returns the guns, and removes their cells from the `active` regions and their parts from the `objects`.
pub fn take_guns(
    rule: &Rule,
    odd: bool,
    active: &mut Vec<CellList>,
    objects: &mut Vec<Object>,
    budget: MemoryBudget,
) -> Result<Vec<Gun>> {
    let bounds_of = |cells: &CellList| bounds(cells.iter().map(|&(cell, _)| cell)).unwrap_or(Rect::WORLD);
    let (mut guns, mut tried) = (Vec::new(), Vec::<Rect>::new());
    if active.iter().map(Vec::len).sum::<usize>() > MOST_CELLS {
        return Ok(guns);
    }
    let is_new = |tried: &[Rect], region: &Rect| !tried.iter().any(|known| known.encloses(region));
    while let Some(mut region) =
        active.iter().map(bounds_of).find(|region| is_new(&tried, region) && tried.len() < MOST_REGIONS)
    {
        let fixed = objects.iter().filter(|object| !object.prototype.cycle.moves()).map(Object::envelope);
        let around: Vec<Rect> = active.iter().map(bounds_of).chain(fixed).collect();
        for _ in 0..MOST_CELLS / 100 {
            let reach = region.grown(NEAR);
            region = around
                .iter()
                .filter(|other| other.intersection(&reach).is_some())
                .fold(region, |all, &other| all.union(other));
        }
        tried.push(region);
        let is_within = |object: &Object| region.intersection(&object.envelope()).is_some();
        let core: CellList =
            active.iter().filter(|cells| region.encloses(&bounds_of(cells))).flatten().copied().collect();
        let mut cells = core.clone();
        cells.extend(objects.iter().filter(|object| is_within(object)).flat_map(Object::cells));
        let Some(growth) = (if cells.len() > MOST_CELLS { None } else { as_gun(rule, &cells, odd, budget)? }) else {
            continue;
        };

        // An object is part of the gun if taking it away changes the population of the rest.
        let generations = 2 * growth.period;
        let (whole, mut parts) = (populations(rule, &cells, odd, generations, budget)?.1, core);
        for object in std::mem::take(objects) {
            let mut is_part = is_within(&object);
            if is_part {
                let rest = cells.iter().copied().filter(|cell| !object.cells().any(|own| own == *cell)).collect();
                let rest = populations(rule, &rest, odd, generations, budget)?.1;
                let alone = object.prototype.populations.iter().cycle();
                is_part = whole.iter().zip(rest).zip(alone).any(|((&whole, rest), alone)| whole != rest + alone);
            }
            if is_part { parts.extend(object.cells()) } else { objects.push(object) }
        }
        active.retain(|cells| !region.encloses(&bounds_of(cells)));
        guns.push(Gun { growth, bounds: bounds_of(&parts), cells: parts });
    }
    Ok(guns)
}
