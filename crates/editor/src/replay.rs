//! Keeping the ages of the cells in view true.
//!
//! Each frame brings them up to date, which is exact while no generation is skipped. After a step back,
//! a jump or a pan they are unknown, so a copy of the board runs through the last generations again.
//! Only a board that runs faster than frames can follow shows samples, until it is paused.

use super::Workbench;
use super::ages::{Ages, OLDEST};
use lifeboard_core::cells::Rect;
use lifeboard_core::error::Result;
use lifeboard_core::playback::{Play, Timeline};
use lifeboard_core::universe::Universe;
use num_bigint::BigUint;

/// Ages are kept for this many cells beyond the view, so that a small pan needs no replay.
const MARGIN: i128 = 48;
/// The milliseconds that a frame waits for a replay. On a small board that is all it takes.
const PATIENCE: f64 = 12.0;
/// The most generations a second that frames can follow.
const FOLLOWABLE: f64 = 64.0;

#[derive(Default)]
pub(super) struct Ageing {
    ages: Option<Ages>,
    replay: Option<Replay>,
}

struct Replay {
    universe: Universe,
    timeline: Timeline,
    revision: u32,
    region: Rect,
    /// The first generation that matters, and the ages from there on.
    first: BigUint,
    ages: Option<Ages>,
}

impl Replay {
    fn work(&mut self, clock: fn() -> f64) -> Result<()> {
        let universe = &mut self.universe;
        if let Some(ages) = &mut self.ages {
            self.timeline.advance(universe, &1_u32.into(), &1_u32.into(), clock)?;
            ages.observe(universe);
        } else if *universe.generation() < self.first {
            let remaining = &self.first - universe.generation();
            self.timeline.advance(universe, &remaining, &remaining, clock)?;
        } else {
            self.ages = Some(Ages::new(universe, self.region, true));
        }
        Ok(())
    }
}

impl Workbench {
    /// The cells in view, if each has a dot of its own.
    fn aged_view(&self) -> Option<Rect> {
        let layout = self.board.camera.layout();
        layout.cells().intersection(&Rect::WORLD).filter(|_| layout.shrink == 0)
    }

    /// Whether the ages that a scene should have are still being worked out.
    pub(super) fn is_replaying(&self) -> bool {
        self.lenses.ageing.as_ref().is_some_and(|ageing| ageing.replay.is_some())
    }

    /// The ages to show, unless they are not known yet.
    pub(super) fn ages(&mut self) -> Option<&Ages> {
        let view = self.aged_view();
        let is_travelling = self.board.progress().is_some();
        let (ageing, universe, pace) = (self.lenses.ageing.as_mut()?, &self.board.universe, &self.board.pace);
        let Some(view) = view.filter(|_| !is_travelling) else { return ageing.replay.take().and(None) };
        let (now, region) = (universe.generation(), view.grown(MARGIN).intersection(&Rect::WORLD)?);
        let is_blur = pace.is_running() && pace.speed() > FOLLOWABLE;
        ageing.ages.take_if(|ages| ages.generation > *now || !is_blur && !ages.region.encloses(&view));
        match &mut ageing.ages {
            Some(ages) if is_blur => (ages.is_exact, ages.region) = (false, region),
            None if is_blur => ageing.ages = Some(Ages::new(universe, region, false)),
            _ => {}
        }
        ageing.ages.iter_mut().for_each(|ages| ages.observe(universe));
        ageing.ages.take_if(|ages| !ages.is_exact && !pace.is_running());

        let is_useful = |replay: &mut Replay| {
            replay.revision == self.board.revision
                && replay.region.encloses(&view)
                && replay.universe.generation() <= now
        };
        let is_needed = ageing.ages.is_none();
        ageing.replay.take_if(|replay| !is_needed || !is_useful(replay));
        if is_needed && ageing.replay.is_none() {
            let replay = self.replay_for(region).ok();
            self.lenses.ageing.as_mut()?.replay = replay;
            self.catch_ages_up((self.board.clock)() + PATIENCE);
        }
        self.lenses.ageing.as_ref()?.ages.as_ref()
    }

    fn replay_for(&mut self, region: Rect) -> Result<Replay> {
        let (now, oldest) = (self.board.universe.generation(), BigUint::from(OLDEST.unsigned_abs()));
        let first = (now - now.min(&oldest)).max(self.board.timeline.earliest().clone());
        let universe = self.board.timeline.keyframe_for(&self.board.universe, &first);
        let (universe, timeline) = (self.revive(&universe)?, self.board.timeline.clone());
        Ok(Replay { universe, timeline, revision: self.board.revision, region, first, ages: None })
    }

    /// Works on the replay until `deadline`, and tells whether there is more to do. One that fails shows no ages.
    pub(super) fn catch_ages_up(&mut self, deadline: f64) -> bool {
        let (Some(ageing), board) = (&mut self.lenses.ageing, &mut self.board) else { return false };
        while let Some(replay) = &mut ageing.replay {
            if replay.ages.as_ref().is_some_and(|ages| ages.generation >= *board.universe.generation()) {
                (ageing.ages, board.changed) = (ageing.replay.take().and_then(|replay| replay.ages), true);
            } else if replay.work(board.clock).is_err() {
                ageing.replay = None;
            } else if (board.clock)() >= deadline {
                return true;
            }
        }
        false
    }
}
