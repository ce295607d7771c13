//! Saying what a pattern is. All of it works on copies, in slices.

mod cell_list;
mod census;
mod collisions;
mod explain;
mod growth;
mod identify;
mod main_bounds;
mod memory_budget;
mod periodicity;
mod phrases;
pub mod soup_search;

pub use census::Census;
pub use census::tally::Tally;
pub use collisions::forecast::{Forecast, Forecaster};
pub use collisions::{CollisionSimulator, Effect};
pub use explain::{explain, next_generation};
pub use growth::linear::{LinearGrowth, linear_growth};
pub use growth::{Growth, GrowthKind};
pub use identify::Identifier;
pub use identify::identity::{Fate, Identity, Kind};
pub use identify::lifespan::rough_lifespan;
pub use main_bounds::main_bounds;

use lifeboard_core::cells::{Bitmap, Cell, Rect};
use lifeboard_core::error::Result;
use lifeboard_core::rule::Rule;
use lifeboard_core::universe::Universe;
use memory_budget::MemoryBudget;
use periodicity::cycle_finder::CycleFinder;
use periodicity::simulation::Simulation;

/// The cells in `rect` and their rule, without marks unless those change what happens.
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

/// Counts the objects of the whole pattern, without stopping in between. [`Census`] does the same in slices.
pub fn census(universe: &Universe) -> Result<Vec<Tally>> {
    Census::new(universe, &Rect::WORLD)?.finish()
}

/// The generations in which some cells come back by themselves, and how far they have then moved.
pub fn cycle_of(rule: &Rule, cells: Bitmap, odd: bool, memory: usize) -> Result<Option<(u32, Cell)>> {
    let simulation = Simulation::new(rule, cells, odd, MemoryBudget::new(memory))?;
    let cycle = CycleFinder::new(simulation).find_cycle(1024, 20_000_000)?;
    Ok(cycle.map(|cycle| (cycle.period, Cell::new(cycle.dx.into(), cycle.dy.into()))))
}
