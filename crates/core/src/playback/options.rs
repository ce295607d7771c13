//! The options that a web page sets on an embedded board. Each wins over the pattern's own script.

use super::Board;
use crate::cells::Rect;
use crate::view::{Annotation, Colour, Scene};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

#[derive(Clone, Default)]
pub struct Options {
    /// The cells to show, in place of the whole pattern.
    pub view: Option<Rect>,
    /// Whether the camera keeps the pattern in the middle.
    pub follows: bool,
    /// The number of generations after which a running board goes back to its start.
    pub loop_after: Option<u64>,
    /// Whether the page has set the speed, so that a script may not change it.
    pub keeps_speed: bool,
    /// Whether grid lines are drawn. `None` leaves that to the script.
    pub grid: Option<bool>,
    pub has_round_cells: bool,
    /// The states that the page gives colours of its own, and those colours.
    pub colours: Vec<(u8, Colour)>,
    pub annotations: Vec<Annotation>,
}

impl Board {
    pub fn change_options(&mut self, change: impl FnOnce(&mut Options)) {
        let (view, followed) = (self.options.view, self.options.follows);
        change(&mut self.options);
        if view != self.options.view {
            self.fit();
        }
        self.followed.take_if(|_| !followed && self.options.follows);
        self.changed = true;
    }

    /// The number of generations since the start of the run.
    pub fn elapsed(&self) -> u64 {
        let (now, start) = (self.universe.generation(), self.timeline.start().map(|start| &start.generation));
        start.filter(|&start| start < now).map_or(0, |start| (now - start).to_u64().unwrap_or(u64::MAX))
    }

    pub(super) fn loop_after(&self) -> Option<u64> {
        self.options.loop_after.or(self.script_player.script.loop_at).filter(|&generations| generations > 0)
    }

    /// Goes back to the start of the run if the board has reached the end of its loop.
    pub(super) fn close_loop(&mut self) -> crate::error::Result<()> {
        let start = self.timeline.start().map(|start| start.generation.clone());
        match start.filter(|_| self.loop_after().is_some_and(|last| self.elapsed() >= last)) {
            Some(start) if start >= *self.timeline.earliest() => {
                self.move_in_time(|timeline, universe| timeline.approach(universe, &start))
            }
            _ => Ok(()),
        }
    }

    /// Moves the camera as Follow and the script ask. It does so only when the generation has changed, so a paused
    /// board can still be panned and drawn on.
    pub fn update_camera(&mut self) {
        let now: &BigUint = self.universe.generation();
        if self.followed.as_ref() != Some(now) {
            let has_gone_back = self.followed.replace(now.clone()).is_some_and(|before| before > now + 1_u32);
            if self.options.follows && has_gone_back {
                self.fit();
            }
            if let Some(bounds) = self.options.follows.then(|| (self.main_bounds)(&self.universe)).flatten() {
                self.move_camera().follow(&bounds);
            }
        }
        self.follow_script();
    }

    pub(super) fn annotate(&self, scene: &mut Scene) {
        let generation = self.universe.generation().to_u64().unwrap_or(u64::MAX);
        self.options.annotations.iter().for_each(|annotation| annotation.draw(scene, generation));
        self.draw_script(scene);
    }
}
