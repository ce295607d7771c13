//! A run: a universe, and the timeline of how it came to be.

use super::{Clock, Past, Script, Timeline};
use crate::cells::{Bitmap, Cell, Cells, Rect};
use crate::error::Result;
use crate::rule::{Rule, Topology};
use crate::universe::{About, Snapshot, Universe};
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use std::rc::Rc;

/// The timeline may take the memory limit divided by this.
const TIMELINE_SHARE: usize = 16;

/// A revision and a generation, which together tell one state of the cells from every other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Instant {
    pub revision: u32,
    pub generation: BigUint,
}

/// All that is needed to put a run back as it was.
pub struct Checkpoint {
    snapshot: Snapshot,
    timeline: Timeline,
    pub about: About,
    anchor: Rect,
}

impl Checkpoint {
    pub fn bytes(&self) -> usize {
        self.snapshot.bytes() + self.timeline.bytes()
    }
}

/// The universe changes only through these methods, so the timeline, the script and the revision always agree with it.
#[derive(Clone)]
pub struct Run {
    universe: Universe,
    timeline: Timeline,
    /// The script in the universe's comments.
    script: Rc<Script>,
    /// The number of changes so far, other than moving in time under one rule.
    revision: u32,
    /// How many times the cells have been replaced, by a restart or from a checkpoint.
    replacements: u32,
}

impl Run {
    pub fn new(universe: Universe) -> Self {
        let timeline = Timeline::new(&universe, universe.memory_limit() / TIMELINE_SHARE);
        Self { universe, timeline, script: Rc::default(), revision: 0, replacements: 0 }
    }

    pub fn universe(&self) -> &Universe {
        &self.universe
    }

    pub fn rule(&self) -> &Rule {
        self.universe.rule()
    }

    pub fn generation(&self) -> &BigUint {
        self.universe.generation()
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn script(&self) -> &Script {
        &self.script
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn replacements(&self) -> u32 {
        self.replacements
    }

    pub fn instant(&self) -> Instant {
        Instant { revision: self.revision, generation: self.generation().clone() }
    }

    /// The number of generations since the start of the run.
    pub fn elapsed(&self) -> u64 {
        let (now, start) = (self.generation(), self.timeline.start().map(|start| &start.generation));
        start.filter(|&start| start < now).map_or(0, |start| (now - start).to_u64().unwrap_or(u64::MAX))
    }

    /// Changes the cells or the rule at the present generation. The timeline keeps what came before it.
    pub fn edit(&mut self, change: impl FnOnce(&mut Universe) -> Result<()>) -> Result<()> {
        // A change that fails may be half done, so it counts as a revision too.
        self.revise();
        change(&mut self.universe)?;
        self.timeline.note_edit(&self.universe);
        Ok(())
    }

    /// Changes the name, the author or the comments.
    pub fn describe(&mut self, change: impl FnOnce(&mut About)) {
        change(self.universe.about_mut());
        self.read_script();
    }

    /// Replaces the universe's contents, and starts a new timeline. If `replace` fails it must have changed nothing.
    pub fn restart(&mut self, replace: impl FnOnce(&mut Universe) -> Result<()>) -> Result<()> {
        replace(&mut self.universe)?;
        self.replacements = self.replacements.wrapping_add(1);
        self.timeline = Timeline::new(&self.universe, self.timeline.budget());
        self.read_script();
        Ok(())
    }

    /// Changes the rule, as an edit. If the board becomes another bounded one and `middle` is given, the pattern is
    /// moved so that this cell is at the board's middle. Cells that are then off the board are left out.
    pub fn change_rule(&mut self, rule: Rule, middle: Option<Cell>) -> Result<()> {
        if rule == *self.rule() && rule.to_string() == self.rule().to_string() {
            return Ok(());
        }
        let Some(middle) = middle.filter(|_| self.is_reshaped_by(&rule)) else {
            return self.edit(|universe| universe.change_rule(rule));
        };
        let [across, down] = rule.topology.size().map(|side| i128::from(side.is_some()));
        let (dx, dy) = (across * middle.x, down * middle.y);
        self.edit(|universe| {
            let kept: Bitmap = universe.copy(&rule.topology.rect().moved(dx, dy))?;
            let cells = kept.moved(Cell::new(-dx, -dy)).translated(rule.depth(), &universe.rule().translation(&rule));
            let generation = universe.generation().clone();
            universe.restore(&Snapshot { rule, generation, cells: Cells::Blocks(cells) })?;
            universe.anchor = universe.anchor.moved(-dx, -dy);
            Ok(())
        })?;
        self.read_script();
        Ok(())
    }

    /// Whether a rule has a bounded board of another size than the present one.
    pub fn is_reshaped_by(&self, rule: &Rule) -> bool {
        rule.topology != Topology::UNBOUNDED && rule.topology.rect() != self.rule().topology.rect()
    }

    pub fn checkpoint(&self) -> Checkpoint {
        let Self { universe, timeline, .. } = self;
        let (about, anchor) = (universe.about().clone(), universe.anchor);
        Checkpoint { snapshot: universe.snapshot(), timeline: timeline.clone(), about, anchor }
    }

    pub fn restore(&mut self, checkpoint: &Checkpoint) -> Result<()> {
        self.universe.restore(&checkpoint.snapshot)?;
        self.replacements = self.replacements.wrapping_add(1);
        (self.timeline, self.universe.anchor) = (checkpoint.timeline.clone(), checkpoint.anchor);
        self.describe(|about| about.clone_from(&checkpoint.about));
        Ok(())
    }

    /// See [`Timeline::keep_edit`].
    pub fn keep_edit(&mut self) {
        self.timeline.keep_edit(&self.universe);
    }

    /// Forgets the past, except what it takes to go back this many generations.
    pub fn forget_all_but(&mut self, generations: u64) {
        let (now, kept) = (self.universe.generation(), BigUint::from(generations));
        self.timeline.forget_before(&(now - now.min(&kept)));
    }

    /// Gives a run that has just been restarted the past that was stored with it.
    pub fn restore_past(&mut self, past: Past, furthest: &BigUint) {
        self.timeline.restore_past(&self.universe, past, furthest);
    }

    /// A universe of its own with a snapshot's contents, under this run's memory limit.
    pub fn universe_of(&self, snapshot: &Snapshot) -> Result<Universe> {
        let mut universe = Universe::new(snapshot.rule.clone());
        universe.set_memory_limit(self.universe.memory_limit())?;
        universe.restore(snapshot)?;
        Ok(universe)
    }

    /// A copy of the run at the last keyframe that is not after `generation`.
    pub fn fork_before(&self, generation: &BigUint) -> Result<Self> {
        let mut timeline = self.timeline.clone();
        let universe = self.universe_of(&timeline.keyframe_for(&self.universe, generation))?;
        Ok(Self { universe, timeline, script: self.script.clone(), ..*self })
    }

    /// Goes to the last keyframe that is not after `generation`, unless the run is already between the two.
    pub fn go_near(&mut self, generation: &BigUint) -> Result<()> {
        self.travel(|timeline, universe| timeline.go_near(universe, generation))
    }

    /// Does one slice of [`Timeline::advance`], and returns how many generations passed.
    pub fn advance(&mut self, most: &BigUint, expected: &BigUint, clock: Clock) -> Result<BigUint> {
        self.travel(|timeline, universe| timeline.advance(universe, most, expected, clock))
    }

    /// Moves along the timeline. That can cross a change of rule, which then counts as a revision.
    fn travel<T>(&mut self, travel: impl FnOnce(&mut Timeline, &mut Universe) -> T) -> T {
        let rule = self.rule().clone();
        let outcome = travel(&mut self.timeline, &mut self.universe);
        if rule != *self.rule() {
            self.revise();
        }
        outcome
    }

    fn read_script(&mut self) {
        let (comments, corner) = (&self.universe.about().comments, self.universe.anchor.origin());
        let language = self.rule().registry().scripts.as_ref();
        self.script = Rc::new(language.map(|language| (language.read)(comments, corner)).unwrap_or_default());
        self.revise();
    }

    fn revise(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }
}
