//! Measuring how fast a pattern grows from its population alone.
//!
//! This also serves for growth that [`super::verify`] cannot account for, such as a wickstretcher's.

use crate::periodicity::population::{Gain, Trend};
use crate::periodicity::simulation::Simulation;
use lifeboard_core::cells::Rect;
use lifeboard_core::error::Result;
use lifeboard_core::universe::Universe;

/// A trend is looked for whenever the number of generations recorded is a power of two in this range.
const GENERATIONS: std::ops::RangeInclusive<usize> = 64..=4096;
/// A trend is believed only if it predicts the population this many periods later.
const PERIODS_AHEAD: u64 = 16;

/// A population that gains `gain` cells in every `period` generations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LinearGrowth {
    /// This may be a fraction of the period of the pattern's parts.
    pub period: u32,
    pub gain: u64,
}

/// How fast the pattern's population grows, or `None` if it was not seen to grow at a steady rate.
///
/// `work_limit`, in rough nanoseconds, bounds the generations that are recorded. Checking a trend jumps ahead by at
/// most four times as many.
pub fn linear_growth(universe: &Universe, work_limit: u64) -> Result<Option<LinearGrowth>> {
    let mut simulation = Simulation::of_universe(universe, &Rect::WORLD)?;
    let mut populations = vec![simulation.population];
    while populations.len() < *GENERATIONS.end() && simulation.work < work_limit {
        simulation.step()?;
        populations.push(simulation.population);
        let count = populations.len();
        if !(GENERATIONS.contains(&count) && count.is_power_of_two()) {
            continue;
        }
        // The later half of the generations must follow the trend, for two periods or more.
        let trend = Trend::find(&populations, count / 4, Gain::Constant, |_, _| Some(count / 2));
        let Some(Trend { period, gain, .. }) = trend else { continue };
        let mut later = universe.clone();
        later.step(u64::from(simulation.generation) + PERIODS_AHEAD * period as u64)?;
        if later.population() == (simulation.population + PERIODS_AHEAD * gain).into() {
            return Ok((gain > 0).then_some(LinearGrowth { period: period as u32, gain }));
        }
    }
    Ok(None)
}
