//! Trails: colouring the cells in view by their age, and marking those that have lately died.
//!
//! Each frame brings them up to date, which is exact while no generation is skipped. After a step back, a jump or a pan
//! they are unknown, so a copy of the run *replays* the last generations. Only a board that runs faster than frames can
//! follow shows ages that are sampled, until it is paused.

mod map;
mod shades;

use super::{Clock, Pace, Run};
use crate::cells::Rect;
use crate::error::Result;
use crate::rule::Rule;
use crate::view::Scene;
use map::AgeMap;
use num_bigint::BigUint;
use shades::{OLDEST, Shades};

/// Ages are kept for this many cells beyond the view, so that a small pan needs no replay.
const MARGIN: i128 = 48;
/// The milliseconds that a frame waits for a replay. On a small board that is all it takes, so the ages do not flicker.
const FRAME_WAIT: f64 = 12.0;
/// The most generations a second that frames can follow.
const FASTEST_EXACT: f64 = 64.0;

#[derive(Clone)]
struct Replay {
    run: Run,
    /// The revision of the board that is being replayed.
    revision: u32,
    region: Rect,
    /// The first generation that matters, and the ages from there on.
    first: BigUint,
    ages: Option<AgeMap>,
}

impl Replay {
    fn new(run: &Run, region: Rect) -> Result<Self> {
        let (now, oldest) = (run.generation(), BigUint::from(OLDEST.unsigned_abs()));
        let first = (now - now.min(&oldest)).max(run.timeline().earliest().clone());
        Ok(Self { run: run.fork_before(&first)?, revision: run.revision(), region, first, ages: None })
    }

    fn work(&mut self, clock: Clock) -> Result<()> {
        if let Some(ages) = &mut self.ages {
            self.run.advance(&1_u32.into(), &1_u32.into(), clock)?;
            ages.observe(self.run.universe());
        } else if *self.run.generation() < self.first {
            let remaining = &self.first - self.run.generation();
            self.run.advance(&remaining, &remaining, clock)?;
        } else {
            self.ages = Some(AgeMap::new(self.run.universe(), self.region, true));
        }
        Ok(())
    }
}

#[derive(Clone, Default)]
pub(super) struct Trails {
    /// The run's count of replacements that the ages belong to. Ages carry on through edits, but not through undo.
    replacements: u32,
    ages: Option<AgeMap>,
    replay: Option<Replay>,
    shades: Option<Box<Shades>>,
}

/// The greatest age at which a cell keeps the colour of its state, or `None` if the rule has only live and dead cells.
/// No trail covers another state. A rule such as WireWorld is read by its own colours, so its live cells keep theirs too.
fn oldest_in_state_colour(rule: &Rule) -> Option<i8> {
    (rule.states() > 2).then(|| if rule.colours().is_some() && !rule.has_marks() { OLDEST } else { 0 })
}

impl Trails {
    /// Whether the ages for the last frame are still being worked out.
    pub fn is_replaying(&self) -> bool {
        self.replay.is_some()
    }

    /// Does one slice of the replay, if there is one. A replay that fails shows no ages.
    pub fn work(&mut self, run: &Run, clock: Clock) {
        let Some(replay) = &mut self.replay else { return };
        if replay.ages.as_ref().is_some_and(|ages| ages.generation >= *run.generation()) {
            self.ages = self.replay.take().and_then(|replay| replay.ages);
        } else if replay.work(clock).is_err() {
            self.replay = None;
        }
    }

    /// Brings the ages up to date, and paints them if they are known.
    pub fn paint(&mut self, run: &Run, pace: &Pace, clock: Clock, scene: &mut Scene) {
        if self.replacements != run.replacements() {
            *self = Self { replacements: run.replacements(), ..Self::default() };
        }
        let layout = scene.layout();
        let Some(view) = layout.cells().intersection(&Rect::WORLD).filter(|_| layout.can_aim()) else {
            self.replay = None;
            return;
        };
        let is_running = pace.is_running();
        let (now, region) = (run.generation(), view.grown(MARGIN).intersection(&Rect::WORLD).unwrap_or(view));
        let is_sampled = is_running && pace.speed() > FASTEST_EXACT;
        self.ages.take_if(|ages| ages.generation > *now || !is_sampled && !ages.region.encloses(&view));
        if is_sampled {
            let ages = self.ages.get_or_insert_with(|| AgeMap::new(run.universe(), region, false));
            (ages.is_exact, ages.region) = (false, region);
        }
        self.ages.iter_mut().for_each(|ages| ages.observe(run.universe()));
        self.ages.take_if(|ages| !ages.is_exact && !is_running);

        let is_needed = self.ages.is_none();
        let is_useful = |replay: &Replay| {
            replay.revision == run.revision() && replay.region.encloses(&view) && replay.run.generation() <= now
        };
        self.replay.take_if(|replay| !is_needed || !is_useful(replay));
        if is_needed && self.replay.is_none() {
            self.replay = Replay::new(run, region).ok();
            let deadline = clock() + FRAME_WAIT;
            while self.is_replaying() && clock() < deadline {
                self.work(run, clock);
            }
        }
        let (Some(ages), ramp) = (&self.ages, scene.palette.theme.ramp) else { return };
        self.shades.take_if(|shades| shades.ramp != ramp);
        let shades = self.shades.get_or_insert_with(|| Box::new(Shades::new(ramp)));
        ages.paint(&mut scene.raster, shades, oldest_in_state_colour(run.rule()));
    }
}
