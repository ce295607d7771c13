//! Saying what a pattern is. All of it works on copies, in slices.

mod action;
mod assay;
mod census;
mod code;
mod course;
mod encounter;
mod explain;
mod forecast;
mod groups;
mod growth;
mod guns;
mod identify;
mod identity;
mod links;
mod names;
mod objects;
mod orbit;
mod room;
mod seams;
mod settled;
mod shape;
mod sieve;
pub mod soup_search;
mod tally;
mod voyage;
mod words;

pub use action::action;
pub use assay::Assay;
pub use census::Census;
pub use encounter::{Backdrop, Effect};
pub use explain::{explain, next_generation};
pub use forecast::{Forecast, Forecaster};
pub use growth::{Growth, GrowthKind};
pub use identify::Identifier;
pub use identity::{Fate, Identity, Kind};
pub use objects::Object;
pub use sieve::{Sifted, Spots};
pub use tally::Tally;

use lifeboard_core::cells::{Bitmap, Cell, Rect};
use lifeboard_core::error::Result;
use lifeboard_core::rule::Rule;
use lifeboard_core::universe::Universe;

/// The cells in `rect` and their rule, without marks unless those change what happens.
fn subject(universe: &Universe, rect: &Rect) -> Result<(Rule, Bitmap)> {
    let (rule, cells) = (universe.rule(), universe.copy(rect)?);
    Ok(match rule.base().filter(|_| !cells.cells().any(|(_, state)| rule.interferes(state))) {
        Some(base) => (base.clone(), cells.translated(1, &rule.translation(&base))),
        None => (rule.clone(), cells),
    })
}

/// Tells what the whole pattern is, without stopping in between. [`Identifier`] does the same in slices.
pub fn identify(universe: &Universe) -> Result<Identity> {
    let mut identifier = Identifier::new(universe, &Rect::WORLD)?;
    loop {
        if let Some(identity) = identifier.work()? {
            return Ok(identity);
        }
    }
}

/// Counts the objects of the whole pattern, without stopping in between. [`Census`] does the same in slices.
pub fn census(universe: &Universe) -> Result<Vec<Tally>> {
    Census::new(universe, &Rect::WORLD)?.finish()
}

/// The generations in which some cells come back by themselves, and how far they have then moved.
pub fn cycle_of(rule: &Rule, cells: Bitmap, odd: bool, memory: usize) -> Result<Option<(u32, Cell)>> {
    let orbit = orbit::Orbit::new(rule, cells, odd, room::Room::new(memory))?;
    let cycle = voyage::Voyage::new(orbit).find_cycle(1024, 20_000_000)?;
    Ok(cycle.map(|cycle| (cycle.period, Cell::new(cycle.dx.into(), cycle.dy.into()))))
}
