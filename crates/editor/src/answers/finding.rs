//! Identify and Census, of the board or of the selection.

use crate::facts::{CensusRow, Figures, Finding, FindingResult};
use crate::mode::{Modes, Selection};
use lifeboard_analysis::{Census, Identifier, Identity, Phases, Tally};
use lifeboard_core::cells::{Bitmap, Rect};
use lifeboard_core::error::Result;
use lifeboard_core::playback::{Instant, Run};
use lifeboard_core::universe::Universe;
use lifeboard_formats::write::rle;

/// The cells that a question is about.
#[derive(Clone, PartialEq, Eq)]
pub struct Subject {
    instant: Instant,
    /// The selected rectangle, and whether only the cells that were moved into it are selected.
    selection: Option<(Rect, bool)>,
}

impl Subject {
    pub fn of(run: &Run, modes: &Modes) -> Self {
        let selection = modes.selection().map(|selection| (selection.rect(), selection.carried(run).is_some()));
        Self { instant: run.instant(), selection }
    }
}

pub enum Found {
    Identity(Identity, Option<Box<Figures>>),
    /// Each tally comes with one of its objects as RLE. The objects of the `highlighted` row are outlined.
    Census {
        rows: Vec<(Tally, String)>,
        highlighted: Option<usize>,
    },
}

impl Found {
    pub fn highlight(&mut self, row: Option<usize>) {
        if let Self::Census { rows, highlighted } = self {
            *highlighted = row.filter(|&row| row < rows.len());
        }
    }

    /// The highlighted row, and the places of its objects.
    pub fn highlighted(&self) -> Option<(usize, &[Rect])> {
        let Self::Census { rows, highlighted: Some(row) } = self else { return None };
        Some((*row, &rows[*row].0.outlines))
    }

    pub fn facts(&self, subject: &Subject, run: &Run) -> Finding {
        let result = match self {
            Self::Identity(identity, figures) => {
                FindingResult::Identity { object: identity.into(), figures: figures.clone() }
            }
            Self::Census { rows, .. } => {
                let rows = rows.iter().map(|(tally, sample)| CensusRow {
                    object: tally.identity.as_ref().map(Into::into),
                    count: tally.count,
                    sample: sample.clone(),
                });
                FindingResult::Census { rows: rows.collect() }
            }
        };
        Finding { is_of_selection: subject.selection.is_some(), generation: run.generation().into(), result }
    }
}

/// A question that is being worked on.
pub enum Question {
    /// With the cells that are being identified.
    Identify(Box<(Identifier, Universe, Rect)>),
    Census(Box<Census>),
}

/// Starts an analysis of the selected cells, or of the whole board.
fn study<T>(run: &Run, selection: Option<&Selection>, start: fn(&Universe, &Rect) -> Result<T>) -> Result<Box<T>> {
    match selection.and_then(|selection| selection.carried(run)) {
        Some(piece) => start(&piece.alone(run, run.rule().clone())?, &Rect::WORLD),
        None => start(run.universe(), &selection.map_or(Rect::WORLD, Selection::rect)),
    }
    .map(Box::new)
}

impl Question {
    pub fn identify(run: &Run, selection: Option<&Selection>) -> Result<Self> {
        study(run, selection, |universe, rect| Ok((Identifier::new(universe, rect)?, universe.clone(), *rect)))
            .map(Self::Identify)
    }

    pub fn census(run: &Run, selection: Option<&Selection>) -> Result<Self> {
        study(run, selection, Census::new).map(Self::Census)
    }

    pub fn progress(&self) -> f64 {
        match self {
            Self::Identify(identifying) => identifying.0.progress(),
            Self::Census(census) => census.progress(),
        }
    }

    /// Does one slice, and returns the answer if that was the last.
    pub fn work(&mut self, run: &Run) -> Result<Option<Found>> {
        match self {
            Self::Identify(identifying) => {
                let (identifier, universe, rect) = &mut **identifying;
                let Some(identity) = identifier.work()? else { return Ok(None) };
                // If memory is too short for every phase at once, the identity is still an answer.
                let phases = Phases::of(universe, rect, identity.period).ok().flatten();
                Ok(Some(Found::Identity(identity, phases.map(|phases| Box::new(Figures::from(&phases))))))
            }
            Self::Census(census) => {
                let Some(tallies) = census.work()? else { return Ok(None) };
                let rule = run.rule().unbounded();
                let with_sample = |tally: Tally| {
                    let sample = rle::encode(&Bitmap::from_cells(rule.depth(), tally.sample.iter().copied()), &rule)?;
                    Ok((tally, sample))
                };
                let rows = tallies.into_iter().map(with_sample).collect::<Result<_>>()?;
                Ok(Some(Found::Census { rows, highlighted: None }))
            }
        }
    }
}
