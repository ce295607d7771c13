//! Verifying a gun without a census of it, which also works if its ships fly too close together to be told apart.
//!
//! A period later, a gun and its stream have every cell that they had, and one more set of ships at the stream's head:
//!
//! ```text
//! now              GUN  >  >  >
//! a period later   GUN  >  >  >  >
//! ```
//!
//! If the new ships fly on as they would alone, and nothing lies ahead of them, that goes on for ever. Ships that the
//! gun made out of turn as it started are set aside first, and need a clear way of their own.

use super::{Growth, GrowthKind};
use crate::census::Census;
use crate::census::classifier::Object;
use crate::periodicity::simulation::Simulation;
use lifeboard_core::cells::{Bitmap, Rect};
use lifeboard_core::error::Result;
use lifeboard_core::periodicity::{Cycle, Trajectory};

/// Ships are looked for to set aside only if at most this many cells are missing a period later.
const MOST_STRAY_CELLS: u64 = 100;

/// Steps a simulation, and returns every cell that it had on the way.
fn envelope_over(simulation: &mut Simulation, generations: u32) -> Result<Bitmap> {
    let mut envelope = simulation.cells();
    for _ in 0..generations {
        simulation.step()?;
        envelope.add(&simulation.cells());
    }
    Ok(envelope)
}

fn has_clear_way(head: &Trajectory, heads: &[Object], obstacles: &Bitmap) -> bool {
    let (middle, [dx, dy]) = (head.bounds.centre(), head.velocity);
    let mut ahead =
        obstacles.cells().filter(|(cell, _)| (cell.x - middle.x) as f64 * dx + (cell.y - middle.y) as f64 * dy > 0.0);
    let mut others = heads.iter().map(Object::trajectory).filter(|other| other.velocity != head.velocity);
    !ahead.any(|(cell, _)| head.will_meet(&Trajectory::at_rest(Rect::of(cell))))
        && !others.any(|other| head.will_meet_stream(&other, [0.0; 2]))
}

/// How a simulation on the unbounded plane grows, if it is a gun of this period that has been firing for several.
pub fn verify(simulation: &mut Simulation, period: u32, round_work: u64) -> Result<Option<Growth>> {
    let mut ahead = simulation.fork()?;
    let growth = verify_on(&mut ahead, period, round_work);
    simulation.work += ahead.work;
    growth
}

fn census_of(simulation: &Simulation, round_work: u64) -> Result<Census> {
    let budget = simulation.spare_memory()?.share(4);
    Ok(Census::of(&simulation.rule, simulation.cells(), simulation.is_odd(), budget)?.with_round_work(round_work))
}

/// The spaceships of a simulation that are not in the same places among some later cells.
fn strays(simulation: &Simulation, later: &Bitmap, round_work: u64) -> Result<Bitmap> {
    let (mut objects, _) = census_of(simulation, round_work)?.into_parts()?;
    objects.retain(|object| {
        object.prototype.cycle.moves() && object.cells().any(|(cell, state)| later.get(cell) != state)
    });
    Ok(Bitmap::from_cells(simulation.rule.depth(), objects.iter().flat_map(Object::cells)))
}

fn verify_on(whole: &mut Simulation, period: u32, round_work: u64) -> Result<Option<Growth>> {
    let (start, budget) = (whole.fork()?, whole.spare_memory()?.share(4));
    let simulate = |cells, is_odd| Simulation::new(&start.rule, cells, is_odd, budget);
    (0..period).try_for_each(|_| whole.step())?;
    let strays = match start.cells().without(&whole.cells()).population() {
        0 => Bitmap::new(start.rule.depth()),
        1..=MOST_STRAY_CELLS => strays(&start, &whole.cells(), round_work)?,
        _ => return Ok(None),
    };
    let first = start.cells().without(&strays);
    let (mut gun, mut strays) = (simulate(first.clone(), start.is_odd())?, simulate(strays, start.is_odd())?);
    (0..period).try_for_each(|_| gun.step())?;
    let second = gun.cells();
    if !first.is_part_of(&second) {
        return Ok(None);
    }
    let mut new = simulate(second.without(&first), gun.is_odd())?;
    let obstacles = envelope_over(&mut gun, period)?.without(&envelope_over(&mut new, period)?);
    (0..period).try_for_each(|_| whole.step().and(strays.step()).and(strays.step()))?;
    let third = gun.cells();
    let are_apart = whole.cells().without(&strays.cells()) == third && strays.cells().is_part_of(&whole.cells());
    if !second.is_part_of(&third) || third.without(&second) != new.cells() || !are_apart {
        return Ok(None);
    }
    let Some((heads, strays)) =
        census_of(&new, round_work)?.into_ash()?.zip(census_of(&strays, round_work)?.into_ash()?)
    else {
        return Ok(None);
    };
    let ships = [&heads[..], &strays].concat();
    let flies_on =
        |ship: &Object| ship.prototype.cycle.moves() && has_clear_way(&ship.trajectory(), &ships, &obstacles);
    // A stray that is not the leader of a stream might cross one, which only the slower check can rule out.
    let leads = |stray: &Object| heads.iter().any(|head| head.trajectory().velocity == stray.trajectory().velocity);
    let is_gun = !heads.is_empty() && ships.iter().all(flies_on) && strays.iter().all(leads);
    Ok(is_gun.then(|| Growth::new(GrowthKind::Gun, Cycle { period, dx: 0, dy: 0 }, &heads)))
}
