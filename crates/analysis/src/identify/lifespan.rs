//! Estimating how long a methuselah lasts, for much less work than finding the exact generation.

use crate::periodicity::population::is_periodic;
use lifeboard_core::error::Result;
use lifeboard_core::universe::Universe;

/// The generations from one look at the population to the next.
const INTERVAL: u32 = 1000;
/// The population counts as periodic if it repeats over this many generations, with a period of at most half of them.
const WINDOW: usize = 32;

/// The last multiple of 1,000 generations from now at which the population is not yet periodic.
///
/// Returns `None` if the population is not periodic within `most_generations`, or first reaches `most_cells`.
pub fn rough_lifespan(universe: &Universe, most_generations: u32, most_cells: u32) -> Result<Option<u32>> {
    let (mut universe, mut age) = (universe.clone(), 0);
    for checkpoint in (INTERVAL..most_generations).step_by(INTERVAL as usize) {
        universe.step(checkpoint - age)?;
        if universe.population() >= most_cells.into() {
            break;
        }
        // Two windows are recorded and the later one is judged, so that the last sparks have time to die.
        let mut populations = Vec::new();
        while populations.len() < 2 * WINDOW {
            universe.step(1_u32)?;
            populations.push(universe.population().try_into().unwrap_or(u64::MAX));
        }
        if is_periodic(&populations, WINDOW, WINDOW / 2) {
            return Ok(Some(checkpoint - INTERVAL));
        }
        age = checkpoint + populations.len() as u32;
    }
    Ok(None)
}
