//! Since when a pattern has been only objects that never meet.
//!
//! Once a census finds nothing else, the objects are run backwards, each on its own. The pattern settled
//! at the first generation from which that gives the cells that were really there.

use super::census::Census;
use super::course::Course;
use super::objects::{Object, Species};
use super::orbit::{Orbit, pack};
use super::room::Room;
use super::shape::{CELL_BYTES, Shape, listed};
use lifeboard_core::cells::block;
use lifeboard_core::error::{Error, Result};
use std::rc::Rc;

/// What is kept of each generation.
#[derive(Clone, Copy)]
pub struct Record {
    pub population: u64,
    pub fingerprint: u64,
}

/// For an orbit on the open plane, with a record of each generation up to its present one.
pub fn settled_since(orbit: &Orbit, records: &[Record]) -> Result<Option<u32>> {
    let room = orbit.spare()?;
    let census = match Census::of(&orbit.rule, orbit.cells(), orbit.is_odd(), room) {
        Err(Error::Limit(_)) => return Ok(None),
        census => census?,
    };
    let Some(mut objects) = census.into_ash()?.filter(|objects| never_meet(objects)) else { return Ok(None) };
    objects.sort_by(|a, b| Rc::as_ptr(&a.species).cmp(&Rc::as_ptr(&b.species)));
    let kinds: Vec<&[Object]> = objects.chunk_by(|a, b| Rc::ptr_eq(&a.species, &b.species)).collect();
    let room = room.less(orbit.population as usize, 3 * CELL_BYTES)?;

    // Populations are cheap to compare, and nearly always tell the generation exactly.
    let now = orbit.generation;
    let population_at = |then: u32| -> u64 {
        let of = |species: &Species| species.populations[rewind(species, now - then).1 as usize];
        kinds.iter().map(|kind| kind.len() as u64 * of(&kind[0].species)).sum()
    };
    let differs = (0..now).rfind(|&then| population_at(then) != records[then as usize].population);
    let (mut earliest, mut latest) = (differs.map_or(0, |then| then + 1), now);
    let mut then = earliest;
    while earliest < latest {
        if fingerprint_before(orbit, &kinds, now - then, room)? == records[then as usize].fingerprint {
            latest = then;
        } else {
            earliest = then + 1;
        }
        then = earliest.midpoint(latest);
    }
    Ok(Some(latest))
}

/// Objects that keep pace have been tried together by the census.
pub fn never_meet(objects: &[Object]) -> bool {
    let mut courses: Vec<Course> = objects.iter().map(Course::of).collect();
    courses.sort_by(|a, b| a.velocity[0].total_cmp(&b.velocity[0]).then(a.velocity[1].total_cmp(&b.velocity[1])));
    let fleets: Vec<_> = courses.chunk_by(|a, b| a.velocity == b.velocity).collect();
    let meet = |a: &[Course], b: &[Course]| a.iter().any(|a| b.iter().any(|b| a.will_meet(b)));
    !fleets.iter().enumerate().any(|(at, fleet)| fleets[..at].iter().any(|other| meet(fleet, other)))
}

/// Going back `generations` is going back so many whole cycles, and then forward so many generations.
fn rewind(species: &Species, generations: u32) -> (u32, u32) {
    let cycles = generations.div_ceil(species.cycle.period);
    (cycles, cycles * species.cycle.period - generations)
}

/// The fingerprint of the objects as they would have been `generations` ago.
fn fingerprint_before(orbit: &Orbit, kinds: &[&[Object]], generations: u32, mut room: Room) -> Result<u64> {
    let mut phases: Vec<Shape> = Vec::new();
    for kind in kinds {
        let species = &kind[0].species;
        let (cycles, phase) = rewind(species, generations);
        let mut alone = Orbit::of(&orbit.rule, species.shape.iter().copied(), orbit.is_odd(), room)?;
        (0..phase).try_for_each(|_| alone.step())?;
        room = room.less(alone.population as usize, CELL_BYTES)?;
        let [dx, dy] = [species.cycle.dx, species.cycle.dy].map(|by| -i128::from(by) * i128::from(cycles));
        let mut shape = listed(&alone.cells(), alone.population as usize);
        shape.iter_mut().for_each(|(cell, _)| *cell = cell.moved(dx, dy));
        phases.push(shape);
    }
    let cells = kinds.iter().zip(&phases).flat_map(|(kind, shape)| {
        kind.iter().flat_map(|Object { corner, .. }| {
            shape.iter().map(|&(cell, state)| (cell.moved(corner.x, corner.y), state))
        })
    });
    Ok(pack(&orbit.rule, cells, room)?
        .blocks()
        .fold(0, |sum, (key, block)| sum.wrapping_add(block::fingerprint(key, block))))
}
