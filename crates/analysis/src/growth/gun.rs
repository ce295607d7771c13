//! Verifying a gun without a census of it, which also works if its ships fly too close together to be told apart.
//!
//! A period later, a gun and its stream have every cell that they had, and one more set of ships at the stream's head:
//!
//! ```text
//! now              GUN  >  >  >
//! a period later   GUN  >  >  >  >
//! ```
//!
//! If the new ships fly on as they would alone, and nothing lies ahead of them, that goes on for ever.

use super::{Growth, GrowthKind};
use crate::census::Census;
use crate::census::classifier::Object;
use crate::periodicity::simulation::Simulation;
use lifeboard_core::cells::{Bitmap, Rect};
use lifeboard_core::error::Result;
use lifeboard_core::periodicity::{Cycle, Trajectory};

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

fn verify_on(ahead: &mut Simulation, period: u32, round_work: u64) -> Result<Option<Growth>> {
    let first = ahead.cells();
    (0..period).try_for_each(|_| ahead.step())?;
    let second = ahead.cells();
    if !first.is_part_of(&second) {
        return Ok(None);
    }
    let budget = ahead.spare_memory()?.share(4);
    let mut new = Simulation::new(&ahead.rule, second.without(&first), ahead.is_odd(), budget)?;
    let obstacles = envelope_over(ahead, period)?.without(&envelope_over(&mut new, period)?);
    let third = ahead.cells();
    if !second.is_part_of(&third) || third.without(&second) != new.cells() {
        return Ok(None);
    }
    let census = Census::of(&ahead.rule, new.cells(), new.is_odd(), budget)?.with_round_work(round_work);
    let Some(heads) = census.into_ash()?.filter(|heads| !heads.is_empty()) else { return Ok(None) };
    let flies_on =
        |head: &Object| head.prototype.cycle.moves() && has_clear_way(&head.trajectory(), &heads, &obstacles);
    Ok(heads.iter().all(flies_on).then(|| Growth::new(GrowthKind::Gun, Cycle { period, dx: 0, dy: 0 }, &heads)))
}
