//! The timeline, which can take a board back to any earlier generation.
//!
//! Life cannot be run backwards, so going back means restoring a *keyframe* and running forwards. There is one at the
//! start and one after each edit, and these define what happened. Others, the *shortcuts*, are taken along the way only
//! to shorten that run, and are thinned out the further they are from the present.
//!
//! Going back keeps the later keyframes, so going forwards again meets the same edits. A new edit
//! replaces everything after it.
//!
//! The *start* is the first edit that left any cells. It is kept even when the keyframes after it have been dropped.

use super::Clock;
use crate::cells::{Cells, Rect};
use crate::engines::approximate;
use crate::error::Result;
use crate::universe::{Snapshot, Universe};
use num_bigint::BigUint;
use std::rc::Rc;

/// The milliseconds of stepping between keyframes, unless taking one is slow.
const INTERVAL: f64 = 20.0;
const MOST_SHORTCUTS: usize = 100;

#[derive(Clone)]
struct Keyframe {
    snapshot: Rc<Snapshot>,
    is_edit: bool,
}

/// The snapshots that define a run, which are stored with a board.
#[derive(Clone, Default)]
pub struct Past {
    pub start: Option<Rc<Snapshot>>,
    /// The board after each edit other than the start, in order. Those before the start are empty boards.
    pub edits: Vec<Rc<Snapshot>>,
    /// Whether edits that came between the start and these have been dropped, so that the way back to it is lost.
    pub has_gap: bool,
}

#[derive(Clone)]
pub struct Timeline {
    start: Option<Rc<Snapshot>>,
    /// The keyframes, in order of generation.
    keyframes: Vec<Keyframe>,
    /// Whether the universe has been edited and has no keyframe for that yet. It gets one when it next moves in time.
    edited: bool,
    /// The latest generation that this run has reached.
    furthest: BigUint,
    /// The milliseconds of stepping left before the next keyframe.
    countdown: f64,
    budget: usize,
}

impl Timeline {
    /// A timeline that starts with the universe as it is, and keeps within `budget` bytes.
    pub fn new(universe: &Universe, budget: usize) -> Self {
        Self {
            start: None,
            keyframes: Vec::new(),
            edited: true,
            furthest: universe.generation().clone(),
            countdown: INTERVAL,
            budget,
        }
    }

    /// Gives a new timeline the start and the edits that were saved with a board, and the furthest generation that it
    /// had reached. The universe may be at any generation of that run.
    pub fn restore_past(&mut self, universe: &Universe, Past { start, edits, has_gap }: Past, furthest: &BigUint) {
        // A start that is not before the present can be reached whatever has been dropped.
        let reachable_start = start.clone().filter(|start| !has_gap || start.generation >= *universe.generation());
        for snapshot in reachable_start.into_iter().chain(edits) {
            self.keyframes.insert(self.count_to(&snapshot.generation), Keyframe { snapshot, is_edit: true });
        }
        let last_edit = self.keyframes.last().map_or(furthest, |keyframe| &keyframe.snapshot.generation);
        self.furthest = last_edit.max(furthest).max(&self.furthest).clone();
        (self.start, self.edited) = (start, false);
        self.add_keyframe(universe, self.count_to(universe.generation()) == 0);
    }

    /// The snapshots that define the run. An edit at the present generation is missing until [`Self::keep_edit`].
    pub fn past(&self) -> Past {
        let is_start =
            |keyframe: &Keyframe| self.start.as_ref().is_some_and(|start| Rc::ptr_eq(start, &keyframe.snapshot));
        // The first keyframe is a shortcut if those before it have been dropped, and the run is then defined by it.
        let defining = self.keyframes.iter().enumerate().filter(|&(place, keyframe)| keyframe.is_edit || place == 0);
        let edits = defining.filter(|(_, keyframe)| !is_start(keyframe)).map(|(_, keyframe)| keyframe.snapshot.clone());
        let has_gap = self.start.is_some() && !self.keyframes.iter().any(is_start);
        Past { start: self.start.clone(), edits: edits.collect(), has_gap }
    }

    /// The board after each edit, in order. An edit at the present generation is missing until [`Self::keep_edit`].
    pub fn edits(&self) -> impl DoubleEndedIterator<Item = &Rc<Snapshot>> {
        self.keyframes.iter().filter(|keyframe| keyframe.is_edit).map(|keyframe| &keyframe.snapshot)
    }

    /// The generation of the start, unless the way back to it has been dropped.
    pub fn reachable_start(&self) -> Option<&BigUint> {
        self.start.as_ref().map(|start| &start.generation).filter(|&start| start >= self.earliest())
    }

    /// The bounds of the starting cells, unless they came as a quadtree.
    pub fn start_bounds(&self) -> Option<Rect> {
        if let Cells::Blocks(cells) = &self.start.as_ref()?.cells { cells.bounds() } else { None }
    }

    /// The most bytes that the keyframes may take.
    pub fn budget(&self) -> usize {
        self.budget
    }

    /// The start of the run. It is `None` if the board has never had cells, or if the edit that gave it cells has
    /// no keyframe yet.
    pub fn start(&self) -> Option<&Rc<Snapshot>> {
        self.start.as_ref()
    }

    pub fn earliest(&self) -> &BigUint {
        self.keyframes.first().map_or(&self.furthest, |keyframe| &keyframe.snapshot.generation)
    }

    pub fn furthest(&self) -> &BigUint {
        &self.furthest
    }

    /// The memory that the keyframes take. A keyframe that copies of this timeline share counts in part for each.
    pub fn bytes(&self) -> usize {
        self.keyframes
            .iter()
            .map(|keyframe| size_of::<Keyframe>() + keyframe.snapshot.bytes() / Rc::strong_count(&keyframe.snapshot))
            .sum()
    }

    /// How many keyframes are at or before `generation`.
    fn count_to(&self, generation: &BigUint) -> usize {
        self.keyframes.partition_point(|keyframe| keyframe.snapshot.generation <= *generation)
    }

    /// Records that the universe has been edited, and drops everything from its generation onwards.
    pub fn note_edit(&mut self, universe: &Universe) {
        self.keyframes.retain(|keyframe| keyframe.snapshot.generation < *universe.generation());
        self.start.take_if(|start| start.generation >= *universe.generation());
        (self.edited, self.furthest) = (true, universe.generation().clone());
    }

    /// Takes a keyframe of the universe as it is. Unless `is_edit`, it does nothing if this generation has one.
    fn add_keyframe(&mut self, universe: &Universe, is_edit: bool) {
        let place = self.count_to(universe.generation());
        if is_edit || place == 0 || self.keyframes[place - 1].snapshot.generation != *universe.generation() {
            let snapshot = Rc::new(universe.snapshot());
            if is_edit && self.start.is_none() && !universe.is_empty() {
                self.start = Some(snapshot.clone());
            }
            self.keyframes.insert(place, Keyframe { snapshot, is_edit });
            self.thin(universe.generation());
        }
    }

    /// Takes the keyframe for an edit at the present generation, if there has been one since the last.
    pub fn keep_edit(&mut self, universe: &Universe) {
        if std::mem::take(&mut self.edited) {
            self.add_keyframe(universe, true);
        }
    }

    /// Drops the keyframes that are not needed to reach `generation` or any later one.
    pub fn forget_before(&mut self, generation: &BigUint) {
        self.keyframes.drain(..self.count_to(generation).saturating_sub(1));
    }

    /// Drops keyframes until they fit the budget. First to go is the shortcut that leaves the smallest gap for its
    /// distance from `now`. When few shortcuts are left it is the edits that fill the budget, and the oldest go.
    fn thin(&mut self, now: &BigUint) {
        let now = approximate(now);
        loop {
            let at = |place: usize| approximate(&self.keyframes[place].snapshot.generation);
            let shortcuts = (1..self.keyframes.len().saturating_sub(1)).filter(|&place| !self.keyframes[place].is_edit);
            let (count, bytes) = (
                shortcuts.clone().count(),
                self.keyframes.iter().map(|keyframe| keyframe.snapshot.bytes()).sum::<usize>(),
            );
            if count <= MOST_SHORTCUTS && bytes <= self.budget || self.keyframes.len() < 2 {
                return;
            }
            let loss = |place: usize| (at(place + 1) - at(place - 1)) / ((at(place) - now).abs() + 1.0);
            let least = shortcuts.min_by(|&a, &b| loss(a).total_cmp(&loss(b)));
            let last = self.keyframes.len() - 1;
            let oldest = if at(1) <= now && (self.keyframes[last].is_edit || last > 1) { 0 } else { last };
            self.keyframes
                .remove(least.filter(|_| 8 * count > self.keyframes.len() || count > MOST_SHORTCUTS).unwrap_or(oldest));
        }
    }

    /// Does one slice of `Universe::advance`, and applies any later edit whose generation it reaches.
    pub fn advance(
        &mut self,
        universe: &mut Universe,
        most: &BigUint,
        expected: &BigUint,
        clock: Clock,
    ) -> Result<BigUint> {
        self.keep_edit(universe);
        let ahead = &self.keyframes[self.count_to(universe.generation())..];
        let next_edit = ahead.iter().find(|keyframe| keyframe.is_edit).map(|keyframe| keyframe.snapshot.clone());
        let to_edit = next_edit.as_ref().map(|edit| &edit.generation - universe.generation());

        let start = clock();
        let passed = universe.advance(to_edit.as_ref().map_or(most, |to_edit| to_edit.min(most)), expected)?;
        let end = clock();
        self.countdown -= end - start;
        if *universe.generation() > self.furthest {
            self.furthest = universe.generation().clone();
        }
        if let Some(edit) = next_edit.filter(|edit| edit.generation == *universe.generation()) {
            universe.restore(&edit)?;
        } else if self.countdown <= 0.0 && passed != BigUint::ZERO {
            self.add_keyframe(universe, false);
            self.countdown = INTERVAL.max(16.0 * (clock() - end));
        }
        Ok(passed)
    }

    /// The last keyframe at or before `generation`, or else the earliest.
    pub fn keyframe_for(&mut self, universe: &Universe, generation: &BigUint) -> Rc<Snapshot> {
        self.keep_edit(universe);
        self.keyframes[self.count_to(generation).max(1) - 1].snapshot.clone()
    }

    /// Restores the last keyframe at or before `generation`, or else the earliest, unless the universe is already
    /// between that keyframe and `generation`.
    pub fn go_near(&mut self, universe: &mut Universe, generation: &BigUint) -> Result<()> {
        let nearest = self.keyframe_for(universe, generation);
        if generation < universe.generation() || nearest.generation > *universe.generation() {
            universe.restore(&nearest)?;
        }
        Ok(())
    }
}
