//! Counting births and deaths from one generation to the next.

use lifeboard_core::cells::{Bitmap, Rect};
use lifeboard_core::error::Result;
use lifeboard_core::universe::Universe;

/// How many cells have joined the population, and how many have left it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turnover {
    pub births: u64,
    pub deaths: u64,
}

/// The cells that count towards a universe's population.
pub struct CountedCells {
    cells: Bitmap,
    pub population: u64,
}

impl CountedCells {
    pub fn of(universe: &Universe) -> Result<Self> {
        let mut cells = universe.copy(&Rect::WORLD)?;
        if cells.depth() > 1 {
            let all = std::mem::replace(&mut cells, Bitmap::new(1));
            all.blocks().for_each(|(key, block)| cells.block_mut(key)[0] = universe.rule().counted(block));
        }
        Ok(Self { population: cells.population(), cells })
    }

    pub fn since(&self, earlier: &Self) -> Turnover {
        let in_both = self.cells.blocks().filter_map(|(key, block)| Some(block[0] & earlier.cells.block(key)?[0]));
        let survivors: u64 = in_both.map(|plane| u64::from(plane.population())).sum();
        Turnover { births: self.population - survivors, deaths: earlier.population - survivors }
    }
}
