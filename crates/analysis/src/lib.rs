//! Finding out what a pattern is: identification, the census, growth, collisions, experiments and the soup search.
//!
//! Everything here works on a copy of the cells, so the universe never changes. Long jobs have a `work` method that
//! does one short slice, so that a caller can draw or cancel in between. Their limits are counted in *work*, the
//! engines' estimate of cost in rough nanoseconds, so results are the same on every machine.

mod cell_list;
mod census;
mod collisions;
pub mod experiment;
mod explain;
mod growth;
mod identify;
mod main_bounds;
mod memory_budget;
mod periodicity;
mod phrases;
mod rewind;
mod ships;
pub mod soup_search;
mod turnover;
mod writing;

pub use census::Census;
pub use census::tally::Tally;
pub use collisions::forecast::{Forecast, Forecaster, Prediction};
pub use collisions::lanes::Lane;
pub use collisions::search::{Goal, Position, PositionSearch};
pub use collisions::{CollisionSimulator, Setting, SoloRun};
pub use explain::{explain, next_generation};
pub use growth::linear::{LinearGrowth, linear_growth};
pub use growth::{Growth, GrowthKind};
pub use identify::common_names::name as name_of;
pub use identify::identity::{Fate, Identity, Kind};
pub use identify::lifespan::rough_lifespan;
pub use identify::statistics::{Phases, Statistics};
pub use identify::{Identifier, WorkLimits};
pub use main_bounds::{main_bounds, main_bounds_in};
pub use phrases::speed_notation;
pub use rewind::rewind;
pub use turnover::{CountedCells, Turnover};
pub use writing::{Fleet, MOST_DOTS, Writer};

use lifeboard_core::cells::{Bitmap, Cell, Rect};
use lifeboard_core::error::Result;
use lifeboard_core::rule::Rule;
use lifeboard_core::universe::Universe;
use memory_budget::MemoryBudget;
use periodicity::cycle_finder::CycleFinder;
use periodicity::simulation::Simulation;

/// A copy of the cells in `rect`, and the rule to run them under. Marks, such as LifeHistory's trails, are left out
/// unless one of them affects the live cells.
fn cells_to_analyse(universe: &Universe, rect: &Rect) -> Result<(Rule, Bitmap)> {
    let (rule, cells) = (universe.rule(), universe.copy(rect)?);
    Ok(match rule.base().filter(|_| !cells.cells().any(|(_, state)| rule.interferes(state))) {
        Some(base) => (base.clone(), cells.translated(1, &rule.translation(&base))),
        None => (rule.clone(), cells),
    })
}

/// Tells what the whole pattern is, without stopping in between. [`Identifier`] does the same in slices.
pub fn identify(universe: &Universe) -> Result<Identity> {
    Identifier::new(universe, &Rect::WORLD)?.finish()
}

/// The figures of the whole pattern, or `None` if it is not periodic.
pub fn statistics(universe: &Universe) -> Result<Option<Statistics>> {
    Ok(Phases::of(universe, &Rect::WORLD, identify(universe)?.period)?.map(|phases| phases.statistics()))
}

/// Counts the objects of the whole pattern, without stopping in between. [`Census`] does the same in slices.
pub fn census(universe: &Universe) -> Result<Vec<Tally>> {
    Census::new(universe, &Rect::WORLD)?.finish()
}

/// The period of some cells and how far they move in one period, or `None` if they are not seen to repeat. `odd` says
/// that they are at an odd generation, and `memory` is a limit in bytes.
pub fn cycle_of(rule: &Rule, cells: Bitmap, odd: bool, memory: usize) -> Result<Option<(u32, Cell)>> {
    let simulation = Simulation::new(rule, cells, odd, MemoryBudget::new(memory))?;
    let cycle = CycleFinder::new(simulation).find_cycle(1024, 20_000_000)?;
    Ok(cycle.map(|cycle| (cycle.period, Cell::new(cycle.dx.into(), cycle.dy.into()))))
}
