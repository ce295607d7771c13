//! Trying the stamp in each nearby place, orientation and phase, for those in which it has a chosen effect.

use super::Answer;
use crate::command::{Goal, Turn};
use crate::mode::{Piece, Stamp};
use lifeboard_analysis::{Position, PositionSearch, Setting};
use lifeboard_core::error::Result;
use lifeboard_core::playback::{Instant, Run};

pub const MOST_STAMP_CELLS: u32 = 1000;
const MOST_PHASES: u32 = 30;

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

/// A search for positions of the stamp.
pub struct Search {
    search: PositionSearch,
    /// When the board was as the search has it.
    instant: Instant,
    /// The stamp in each orientation and phase.
    forms: Vec<Piece>,
}

impl Search {
    pub fn new(goal: Goal, run: &Run, stamp: &Stamp) -> Result<Self> {
        let setting = Setting::of(run.universe(), &stamp.piece().rect)?;
        let (rule, middle) = (setting.rule(), stamp.piece().rect.centre());
        let mut piece = stamp.piece().under(rule);
        let phases = match piece.cycle(run)? {
            _ if rule.alternates() => 1,
            Some((period, _)) => period.min(MOST_PHASES),
            // Half of a gun does not repeat by itself, and may still need to be out of step with the other half.
            None if goal.is_of_whole() => MOST_PHASES,
            None => 1,
        };
        let mut forms: Vec<Piece> = Vec::new();
        // Six turns go all the way round on hexagons, and more than that on squares.
        for turns in 0..12 {
            for phase in 0..phases {
                let form = piece.evolved(run, phase)?.map(|form| form.under(rule));
                forms.extend(form.filter(|form| !forms.iter().any(|known| known.looks_like(form))));
            }
            piece.turn(if turns == 5 { Turn::LeftToRight } else { Turn::Clockwise }, rule.grid());
        }
        forms.iter_mut().for_each(|form| form.centre_on(middle));
        let search = PositionSearch::new(goal, run.universe(), &setting, forms.iter().map(Piece::cells).collect())?;
        Ok(Self { search, instant: run.instant(), forms })
    }

    /// Whether the board is still as it was when the search began.
    pub fn is_about(&self, run: &Run) -> bool {
        self.instant == run.instant()
    }

    pub fn tried(&self) -> usize {
        self.search.tried()
    }

    pub fn progress(&self) -> f64 {
        self.search.progress()
    }

    /// Does one slice. At the end of the search it returns the stamp in each position that was found, the nearest first.
    pub fn work(&mut self) -> Result<Option<Vec<Piece>>> {
        let placed = |(form, offset): Position| {
            let mut piece = self.forms[form].clone();
            piece.shift(offset.x, offset.y);
            piece
        };
        Ok(self.search.work()?.map(|found| found.into_iter().map(placed).collect()))
    }
}
