//! Trying the stamp in each nearby place, orientation and phase, for those in which it has a chosen effect.

use super::piece::{Piece, Turn};
use super::tasks::{Finding, Task};
use super::{Instant, Workbench};
use lifeboard_analysis::{CollisionSimulator, Effect};
use lifeboard_core::cells::{Cell, Coord, Rect};
use lifeboard_core::error::{Error, Result};

/// How many cells each way the stamp is moved.
const REACH: Coord = 10;
const MOST_PHASES: u32 = 30;
const MOST_STAMP_CELLS: u64 = 1000;
/// It stops at the end of a ring of places once it has this many.
const ENOUGH: usize = 8;

struct Search {
    goal: Effect,
    simulator: CollisionSimulator,
    /// When the board was as the simulator has it.
    instant: Instant,
    /// The stamp in each orientation and phase.
    forms: Vec<Piece>,
    /// The places for its middle, the nearest first, each with how far out it is.
    places: Vec<(Cell, Coord)>,
    tried: usize,
    finds: Vec<Piece>,
}

impl Task for Search {
    fn work(&mut self, bench: &mut Workbench) -> Result<Option<Finding>> {
        if !bench.has_stamp() || bench.instant() != self.instant {
            return Ok(Some(Finding::Nothing));
        }
        let place_of = |number: usize| self.places.get(number / self.forms.len()).copied();
        let is_new_ring = |ring: Coord| place_of(self.tried.saturating_sub(1)).is_some_and(|(_, last)| last != ring);
        let Some((place, _)) =
            place_of(self.tried).filter(|&(_, ring)| self.finds.len() < ENOUGH || !is_new_ring(ring))
        else {
            let (finds, count) = (self.finds.clone(), self.finds.len());
            bench.stamp.iter_mut().for_each(|stamp| stamp.finds = (finds.clone(), 0));
            bench.show_find(0);
            return Ok(Some(Finding::Positions { found: count, tried: self.tried }));
        };
        let mut piece = self.forms[self.tried % self.forms.len()].clone();
        piece.centre_on(place);
        self.tried += 1;
        if bench.board.universe.rule().topology.rect().encloses(&piece.rect) {
            let effect = self.simulator.collide(&piece.cells())?.effect;
            self.finds.extend(effect.filter(|seen| seen.effect == self.goal).map(|_| piece));
        }
        Ok(None)
    }

    fn progress(&self) -> f64 {
        (self.tried as f64 / (self.places.len() * self.forms.len()) as f64)
            .max(self.finds.len() as f64 / (ENOUGH + 1) as f64)
            .min(1.0)
    }
}

impl Workbench {
    /// Starts the search. It ends with the stamp at the nearest find, or early if the stamp goes or the board changes.
    pub fn find_positions(&mut self, goal: Effect) -> Result<()> {
        let Some(stamp) = &self.stamp else { return Ok(()) };
        let simulator = CollisionSimulator::new(&self.board.universe)?;
        let (rule, middle) = (simulator.rule().clone(), stamp.piece.rect.centre());
        let mut piece = stamp.piece.under(&rule);
        if piece.cells().population() > MOST_STAMP_CELLS {
            return Err(Error::Limit("A position can be found for a stamp of up to 1,000 cells".to_owned()));
        }
        let period =
            self.cycle_of(&piece)?.filter(|_| !rule.alternates()).map_or(1, |(period, _)| period.min(MOST_PHASES));
        let mut forms: Vec<Piece> = Vec::new();
        // Six turns go all the way round on hexagons, and more than that on squares.
        for turns in 0..12 {
            for phase in 0..period {
                let form = self.evolved(&piece, phase)?.map(|form| form.under(&rule));
                forms.extend(form.filter(|form| !forms.iter().any(|known| known.looks_like(form))));
            }
            piece.turn(if turns == 5 { Turn::LeftToRight } else { Turn::Clockwise }, rule.grid());
        }
        let is_on = |ring: Coord| move |cell: &Cell| (cell.x - middle.x).abs().max((cell.y - middle.y).abs()) == ring;
        let rings = (0..=REACH)
            .flat_map(|ring| Rect::of(middle).grown(ring).cells().filter(is_on(ring)).map(move |cell| (cell, ring)));
        if forms.is_empty() {
            return Ok(());
        }
        let (instant, places) = (self.instant(), rings.collect());
        self.start(Search { goal, simulator, instant, forms, places, tried: 0, finds: Vec::new() });
        Ok(())
    }

    /// Moves the stamp to a later or an earlier find.
    pub fn show_find(&mut self, onwards: isize) {
        let Some(stamp) = self.stamp.as_mut().filter(|stamp| !stamp.finds.0.is_empty()) else { return };
        let (finds, shown) = &mut stamp.finds;
        *shown = (*shown as isize + onwards).rem_euclid(finds.len() as isize) as usize;
        stamp.piece = finds[*shown].clone();
        stamp.past.clear();
        stamp.pin(None);
        self.board.changed = true;
    }

    /// Which find was last shown, counted from 1, and how many there are.
    pub fn finds(&self) -> Option<[usize; 2]> {
        let (finds, shown) = &self.stamp.as_ref()?.finds;
        (!finds.is_empty()).then_some([shown + 1, finds.len()])
    }
}
