//! Trying the stamp in each nearby place, orientation and phase, for those in which it has a chosen effect.

use super::Answer;
use crate::command::{Goal, Turn};
use crate::mode::{Piece, Stamp};
use lifeboard_analysis::{CollisionSimulator, Effect};
use lifeboard_core::cells::{Cell, Coord, Rect};
use lifeboard_core::error::Result;
use lifeboard_core::playback::{Instant, Run};

pub const MOST_STAMP_CELLS: u32 = 1000;
/// How many cells each way the stamp is moved.
const REACH: Coord = 10;
const MOST_PHASES: u32 = 30;
/// Once it has this many positions, the search stops at the end of a ring of places.
const ENOUGH: usize = 8;

/// The positions that were found. They are shown only while the stamp is at one of them.
#[derive(Default)]
pub struct Positions(Answer<Instant, Vec<Piece>>);

impl Positions {
    /// Keeps what a search has found, and puts the stamp at the nearest.
    pub fn set(&mut self, found: Vec<Piece>, run: &Run, stamp: &mut Stamp) {
        found.first().into_iter().for_each(|nearest| stamp.become_piece(nearest.clone()));
        self.0.set(run.instant(), found);
    }

    /// The index of the position that the stamp is at, and all the positions.
    pub fn current(&self, run: &Run, stamp: &Stamp) -> Option<(usize, &[Piece])> {
        let found = self.0.get(&run.instant())?;
        Some((found.iter().position(|piece| piece == stamp.piece())?, found))
    }

    /// Moves the stamp so many positions on, going round at the end.
    pub fn show(&self, onwards: i32, run: &Run, stamp: &mut Stamp) {
        if let Some((index, found)) = self.current(run, stamp) {
            stamp.become_piece(
                found[(index as i64 + i64::from(onwards)).rem_euclid(found.len() as i64) as usize].clone(),
            );
        }
    }
}

pub struct PositionSearch {
    goal: Effect,
    simulator: CollisionSimulator,
    /// When the board was as the simulator has it.
    instant: Instant,
    /// The stamp in each orientation and phase.
    forms: Vec<Piece>,
    /// The places for the stamp's middle, the nearest first, each with how far out its ring is.
    places: Vec<(Cell, Coord)>,
    tried: usize,
    found: Vec<Piece>,
}

impl PositionSearch {
    pub fn new(goal: Goal, run: &Run, stamp: &Stamp) -> Result<Self> {
        let simulator = CollisionSimulator::new(run.universe())?;
        let (rule, middle) = (simulator.rule().clone(), stamp.piece().rect.centre());
        let mut piece = stamp.piece().under(&rule);
        let period = piece.cycle(run)?.filter(|_| !rule.alternates()).map_or(1, |(period, _)| period.min(MOST_PHASES));
        let mut forms: Vec<Piece> = Vec::new();
        // Six turns go all the way round on hexagons, and more than that on squares.
        for turns in 0..12 {
            for phase in 0..period {
                let form = piece.evolved(run, phase)?.map(|form| form.under(&rule));
                forms.extend(form.filter(|form| !forms.iter().any(|known| known.looks_like(form))));
            }
            piece.turn(if turns == 5 { Turn::LeftToRight } else { Turn::Clockwise }, rule.grid());
        }
        let is_on = |ring: Coord| move |cell: &Cell| (cell.x - middle.x).abs().max((cell.y - middle.y).abs()) == ring;
        let places = (0..=REACH)
            .flat_map(|ring| Rect::of(middle).grown(ring).cells().filter(is_on(ring)).map(move |cell| (cell, ring)))
            .collect();
        let goal = match goal {
            Goal::Eats => Effect::Eats,
            Goal::Vanish => Effect::BothVanish,
            Goal::Makes(apgcode) => Effect::Makes(apgcode),
        };
        Ok(Self { goal, simulator, instant: run.instant(), forms, places, tried: 0, found: Vec::new() })
    }

    /// Whether the board is still as it was when the search began.
    pub fn is_about(&self, run: &Run) -> bool {
        self.instant == run.instant()
    }

    pub fn tried(&self) -> usize {
        self.tried
    }

    pub fn progress(&self) -> f64 {
        let share_tried = self.tried as f64 / (self.places.len() * self.forms.len()).max(1) as f64;
        share_tried.max(self.found.len() as f64 / (ENOUGH + 1) as f64).min(1.0)
    }

    /// Tries one position. At the end of the search it returns those that were found, the nearest first.
    pub fn work(&mut self, run: &Run) -> Result<Option<Vec<Piece>>> {
        let place_of = |number: usize| self.places.get(number.checked_div(self.forms.len())?).copied();
        let is_new_ring = |ring: Coord| place_of(self.tried.saturating_sub(1)).is_some_and(|(_, last)| last != ring);
        let next = place_of(self.tried).filter(|&(_, ring)| self.found.len() < ENOUGH || !is_new_ring(ring));
        let Some((place, _)) = next else { return Ok(Some(std::mem::take(&mut self.found))) };
        let mut piece = self.forms[self.tried % self.forms.len()].clone();
        piece.centre_on(place);
        self.tried += 1;
        if run.rule().topology.rect().encloses(&piece.rect) {
            let effect = self.simulator.collide(&piece.cells())?.effect;
            self.found.extend(effect.filter(|seen| seen.effect == self.goal).map(|_| piece));
        }
        Ok(None)
    }
}
