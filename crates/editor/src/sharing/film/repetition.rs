//! Finding after how many generations the view looks the same again, so that a film can loop without a jump.
//!
//! Identify suggests a period, and a copy of the board is then run to see that the cells in view do come back. So a gun
//! loops once its stream has left the view, and a spaceship on a torus loops when it has been all the way round.

use lifeboard_analysis::{Identifier, Identity};
use lifeboard_core::cells::{Bitmap, Cell, Coord, Rect};
use lifeboard_core::error::Result;
use lifeboard_core::playback::Board;
use lifeboard_core::rule::Topology;
use lifeboard_core::universe::Universe;

/// Identify is given up after this many generations.
const MOST_SEARCHED: u32 = 1200;

#[derive(Clone, Copy)]
pub struct Repetition {
    pub period: u32,
    /// The cells that the camera must move right and down in a period.
    pub shift: [Coord; 2],
}

enum Stage {
    Identify(Box<Identifier>),
    /// Running the suggested repetition again and again. The number is of the generations so far.
    Compare(Repetition, u32),
}

pub struct RepetitionSearch {
    universe: Universe,
    view: Rect,
    first: Bitmap,
    longest: u32,
    stage: Stage,
}

impl RepetitionSearch {
    /// Looks for a period of up to `longest` generations. It is `None` for a board that is too large to look at.
    pub fn new(board: &Board, longest: u32) -> Option<Self> {
        let universe = board.run().universe_of(&board.universe().snapshot()).ok()?;
        let stage = Stage::Identify(Box::new(Identifier::new(&universe, &Rect::WORLD).ok()?));
        let view = board.viewport().layout().cells().intersection(&Rect::WORLD)?;
        Some(Self { first: universe.copy(&view).ok()?, universe, view, longest, stage })
    }

    /// Does one slice. Once the search is over, it returns what was found.
    pub fn work(&mut self) -> Result<Option<Option<Repetition>>> {
        match &mut self.stage {
            Stage::Identify(identifier) => match identifier.work() {
                Ok(Some(identity)) => self.stage = Stage::Compare(self.suggestion(&identity), 0),
                Ok(None) if identifier.generation() <= MOST_SEARCHED => {}
                // A board that is too much for Identify is filmed all the same.
                _ => return Ok(Some(None)),
            },
            Stage::Compare(Repetition { period, shift }, passed) => {
                if *period == 0 || *passed + *period > self.longest {
                    return Ok(Some(None));
                }
                self.universe.step(*period)?;
                *passed += *period;
                let [dx, dy] = shift.map(|cells| cells * Coord::from(*passed / *period));
                let now = self.universe.copy(&self.view.moved(dx, dy))?.moved(Cell::new(-dx, -dy));
                if now.population() == self.first.population()
                    && now.cells().all(|(at, state)| self.first.get(at) == state)
                {
                    return Ok(Some(Some(Repetition { period: *passed, shift: [dx, dy] })));
                }
            }
        }
        Ok(None)
    }

    /// The camera stays still on a bounded board, whose edge would jump if it moved.
    fn suggestion(&self, identity: &Identity) -> Repetition {
        let growth = identity.growth.as_ref().map(|growth| (growth.period, growth.dx, growth.dy));
        let (period, dx, dy) = growth.unwrap_or((identity.period, identity.dx, identity.dy));
        let is_unbounded = self.universe.rule().topology == Topology::UNBOUNDED;
        Repetition { period, shift: if is_unbounded { [dx.into(), dy.into()] } else { [0; 2] } }
    }
}
