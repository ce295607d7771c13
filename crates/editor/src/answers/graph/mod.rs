//! The population graph. A copy of the run is replayed a generation at a time, in the background, so the graph has
//! every generation however the board itself got there. Beyond what that can reach, it has those that the board was at.

mod spans;

use super::Slice;
use crate::facts::BigNumber;
use lifeboard_analysis::{CountedCells, Turnover};
use lifeboard_core::engines::approximate;
use lifeboard_core::error::{Error, Result};
use lifeboard_core::playback::{Board, Clock, Run};
use lifeboard_core::universe::Snapshot;
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use serde::Serialize;
use spans::{Span, Spans};
use std::collections::BTreeMap;
use std::rc::Rc;
use ts_rs::TS;

/// The milliseconds of one slice, and between two showings of a graph that is catching up.
const SLICE_TIME: f64 = 2.0;
const SHOWING_INTERVAL: f64 = 100.0;
/// The replay always gets this many milliseconds to catch up, so that the beginning of any run is there.
const LEAST_EFFORT: f64 = 3000.0;
/// After that, it goes on only while it expects to catch up within this many.
const MOST_EFFORT: f64 = 30_000.0;
/// A pattern with more cells is not replayed.
const MOST_CELLS: u32 = 20_000_000;
const MOST_SIGHTINGS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GraphFacts {
    /// The first and the last generation of the timeline.
    pub first: BigNumber,
    pub last: BigNumber,
    /// How many generations from the first have been worked out. They are in `spans` of `span_length` each.
    pub known: f64,
    pub span_length: f64,
    pub spans: Vec<Span>,
    /// Later generations that the board has been at, each with its population.
    pub sightings: Vec<(BigNumber, BigNumber)>,
    /// Whether more generations are being worked out.
    pub is_working: bool,
}

struct Replay {
    run: Run,
    /// The cells of the generation that was added last.
    cells: Option<CountedCells>,
}

#[derive(Default)]
pub struct Graph {
    pub is_wanted: bool,
    /// The snapshots that define the run which the figures are of.
    definition: Vec<Rc<Snapshot>>,
    first: BigUint,
    spans: Spans,
    sightings: BTreeMap<BigUint, BigUint>,
    replay: Option<Replay>,
    /// Whether the replay has met a generation that is too large.
    has_failed: bool,
    /// The milliseconds that the replay has worked since it last caught up, and those that a generation lately took.
    effort: f64,
    generation_time: f64,
    version: u32,
    shown_at: f64,
}

/// The snapshots that a run's timeline follows from, in order.
fn definition_of(run: &Run) -> Vec<Rc<Snapshot>> {
    let past = run.timeline().past();
    let mut snapshots: Vec<_> = past.start.filter(|_| !past.has_gap).into_iter().chain(past.edits).collect();
    snapshots.sort_by(|a, b| a.generation.cmp(&b.generation));
    snapshots
}

impl Graph {
    pub fn version(&self) -> u32 {
        self.version
    }

    /// How many generations from the first are the same in a run that follows from other snapshots, or `None` if all are.
    fn unchanged_under(&self, definition: &[Rc<Snapshot>]) -> Option<u64> {
        let shared = self.definition.iter().zip(definition).take_while(|(old, new)| Rc::ptr_eq(old, new)).count();
        let changes = self.definition.get(shared).into_iter().chain(definition.get(shared));
        let changed_from = changes.map(|snapshot| &snapshot.generation).min()?;
        Some(if shared == 0 { 0 } else { (changed_from - &self.first).to_u64().unwrap_or(u64::MAX) })
    }

    /// Drops the figures that an edit, an undo or another document has made untrue. Returns whether it did.
    fn follow(&mut self, run: &Run) -> bool {
        let (definition, mut unchanged) = (definition_of(run), None);
        if self.sightings.keys().next_back().is_some_and(|last| last > run.timeline().furthest())
            || self.next_generation() > run.timeline().furthest() + 1_u32
        {
            // Undo can bring back a shorter timeline that follows from the same snapshots.
            unchanged = (run.timeline().furthest() + 1_u32 - run.timeline().earliest()).to_u64().or(Some(u64::MAX));
        }
        let Some(unchanged) = self.unchanged_under(&definition).into_iter().chain(unchanged).min() else {
            return false;
        };
        self.spans.truncate(unchanged);
        (self.definition, self.first) = (definition, run.timeline().earliest().clone());
        self.sightings.split_off(&(&self.first + unchanged));
        self.sightings.retain(|_, _| unchanged > 0);
        (self.replay, self.has_failed, self.effort) = (None, false, 0.0);
        true
    }

    fn next_generation(&self) -> BigUint {
        &self.first + self.spans.generations()
    }

    fn is_working(&self, run: &Run) -> bool {
        let (next, furthest) = (self.next_generation(), run.timeline().furthest());
        let is_affordable = || approximate(&(furthest - &next)) * self.generation_time < MOST_EFFORT;
        !self.has_failed
            && !self.definition.is_empty()
            && next <= *furthest
            && (self.effort < LEAST_EFFORT || is_affordable())
    }

    /// Notes the board's present population if the replay has not got so far. Returns whether that is news.
    fn sight(&mut self, run: &Run) -> bool {
        self.sightings = self.sightings.split_off(&self.next_generation());
        if *run.generation() < self.next_generation() || self.sightings.contains_key(run.generation()) {
            return false;
        }
        if self.sightings.len() == MOST_SIGHTINGS {
            self.sightings = std::mem::take(&mut self.sightings).into_iter().step_by(2).collect();
        }
        self.sightings.insert(run.generation().clone(), run.universe().population());
        true
    }

    pub fn work(&mut self, board: &Board) -> Slice {
        if !self.is_wanted {
            self.replay = None;
            return Slice::Idle(f64::INFINITY);
        }
        let (run, clock) = (board.run(), board.clock());
        let mut has_news = self.follow(run);
        if self.is_working(run) {
            self.has_failed = self.replay_slice(run, clock).is_err();
            has_news = true;
        }
        has_news |= self.sight(run);
        if self.next_generation() > *run.timeline().furthest() {
            self.effort = 0.0;
        }
        match has_news {
            false => Slice::Idle(f64::INFINITY),
            true if self.is_working(run) && clock() - self.shown_at < SHOWING_INTERVAL => Slice::Working,
            true => {
                (self.version, self.shown_at) = (self.version.wrapping_add(1), clock());
                Slice::Answered
            }
        }
    }

    fn replay_slice(&mut self, run: &Run, clock: Clock) -> Result<()> {
        let (started, known, one) = (clock(), self.spans.generations(), BigUint::from(1_u32));
        // Births and deaths need the generation before the first one that is missing.
        let from = &self.first + known.saturating_sub(1);
        let replay = match &mut self.replay {
            Some(replay) => replay,
            none => none.insert(Replay { run: run.fork_before(&from)?, cells: None }),
        };
        loop {
            if replay.cells.is_none() && *replay.run.generation() < from {
                let left = &from - replay.run.generation();
                replay.run.advance(&left, &left, clock)?;
            } else if replay.cells.is_none() || replay.run.advance(&one, &one, clock)? == one {
                if replay.run.universe().population() > MOST_CELLS.into() {
                    return Err(Error::Limit("There are too many cells to replay".to_owned()));
                }
                let cells = CountedCells::of(replay.run.universe())?;
                if replay.cells.is_some() || known == 0 {
                    let turnover = replay.cells.as_ref().map(|earlier| cells.since(earlier));
                    let Turnover { births, deaths } = turnover.unwrap_or_default();
                    self.spans.push(cells.population as u32, births as u32, deaths as u32);
                }
                replay.cells = Some(cells);
            }
            if clock() - started >= SLICE_TIME || &self.first + self.spans.generations() > *run.timeline().furthest() {
                break;
            }
        }
        replay.run.forget_all_but(0);
        let (time, added) = (clock() - started, self.spans.generations() - known);
        self.effort += time;
        self.generation_time = 0.9 * self.generation_time + 0.1 * time / added.max(1) as f64;
        Ok(())
    }

    /// The figures of a run, with at most `most` spans. There are none while the graph has yet to follow a change.
    pub fn facts(&self, run: &Run, most: usize) -> GraphFacts {
        let (none, is_true) = (Self::default(), self.unchanged_under(&definition_of(run)).is_none());
        let graph = if is_true { self } else { &none };
        let (spans, span_length) = graph.spans.at_most(most);
        GraphFacts {
            first: run.timeline().earliest().into(),
            last: run.timeline().furthest().into(),
            known: graph.spans.generations() as f64,
            span_length: span_length as f64,
            spans,
            sightings: graph.sightings.iter().map(|(generation, cells)| (generation.into(), cells.into())).collect(),
            is_working: !is_true || self.is_working(run),
        }
    }
}
