//! Carrying out the pattern's script, with the board's own camera, pace and annotations.

use super::{Board, Play};
use super::{CameraTarget, Script, Waypoint};
use crate::view::{Overlay, OverlayKind, Scene};
use num_bigint::BigUint;

/// LifeViewer's steps a second, where a script gives only the generations in each.
const DEFAULT_STEPS: f64 = 60.0;
/// The milliseconds between frames, while the camera moves and the board waits.
const PAUSE_FRAME_TIME: f64 = 16.0;

#[derive(Clone, Default)]
pub struct ScriptPlayer {
    pub script: Script,
    /// The index of the waypoint that the camera is moving towards.
    next: usize,
    /// The camera as it was at the previous waypoint, in the form that `Board::camera_coordinates` gives.
    from: [f64; 3],
    /// The milliseconds of the present pause that have passed, and when they were last counted.
    paused: (f64, Option<f64>),
    /// The generations since the start of the run, when the script last moved the camera.
    elapsed: u64,
    /// Whether a waypoint has been reached since the script last moved the camera.
    has_reached_waypoint: bool,
}

impl Board {
    /// Reads the script from the comments again.
    pub(super) fn read_script(&mut self) {
        let (comments, corner) = (&self.universe.about().comments, self.universe.anchor.origin());
        let language = self.universe.rule().registry().scripts.as_ref();
        self.script_player.script = language.map(|language| (language.read)(comments, corner)).unwrap_or_default();
    }

    /// Sets the camera and the speed as a pattern that has just been opened asks.
    pub fn begin_script(&mut self) {
        let script = std::mem::take(&mut self.script_player.script);
        self.script_player = ScriptPlayer { script, ..ScriptPlayer::default() };
        self.reach_waypoint();
        if let Some(notice) = self.script_player.script.notice() {
            self.notify(notice);
        }
        let (now, first) = (self.universe.generation(), self.script_player.script.start_from.map(BigUint::from));
        if let Some(generations) = first.filter(|first| first > now).map(|first| first - now) {
            self.notice = self.step(&generations).err().map(Err).or(self.notice.take());
        }
    }

    /// Takes up the script at the present generation without moving the camera, for a board that is reopened.
    pub fn resume_script(&mut self) {
        self.cancel();
        let elapsed = self.elapsed();
        let next = self
            .script_player
            .script
            .waypoints
            .iter()
            .take_while(|waypoint| waypoint.generation < elapsed)
            .count()
            .max(1);
        (self.script_player.next, self.script_player.elapsed, self.script_player.from) =
            (next, elapsed, self.camera_coordinates());
    }

    /// The camera's x and y from the middle of the pattern's anchor, and the binary logarithm of its zoom.
    fn camera_coordinates(&self) -> [f64; 3] {
        let [x, y] = self.camera.position(self.universe.anchor.centre());
        [x, y, (self.camera.cell_size() / self.camera.ratio()).log2()]
    }

    /// Moves the camera a share of the way, from 0 to 1, from the previous waypoint to a target.
    fn glide(&mut self, CameraTarget { x, y, zoom }: CameraTarget, share: f64) {
        if self.options.view.is_some() || self.options.follows || (x, y, zoom) == (None, None, None) {
            return;
        }
        let (from, now, eased) =
            (self.script_player.from, self.camera_coordinates(), share * share * (3.0 - 2.0 * share));
        let to =
            |axis: usize, goal: Option<f64>| goal.map_or(now[axis], |goal| from[axis] + (goal - from[axis]) * eased);
        let camera = self.move_camera();
        camera.shift(to(0, x) - now[0], to(1, y) - now[1]);
        camera.set_zoom(to(2, zoom.map(f64::log2)));
    }

    fn waypoint(&self) -> Option<&Waypoint> {
        self.script_player.script.waypoints.get(self.script_player.next)
    }

    fn reach_waypoint(&mut self) {
        let Some(camera_target) = self.waypoint().map(|waypoint| waypoint.camera_target) else { return };
        self.glide(camera_target, 1.0);
        let script_player = &mut self.script_player;
        (script_player.next, script_player.paused, script_player.has_reached_waypoint) =
            (script_player.next + 1, (0.0, None), true);
        // The speed that a waypoint gives applies already on the way to it.
        let so_far = || script_player.script.waypoints.iter().take(script_player.next + 1).rev();
        let [steps, stride] = [0, 1].map(|part| so_far().find_map(|waypoint| waypoint.pace[part]));
        let is_new =
            so_far().take(if script_player.next == 1 { 2 } else { 1 }).any(|waypoint| waypoint.pace != [None; 2]);
        if is_new && !self.options.keeps_speed {
            self.set_speed(Some(steps.unwrap_or(DEFAULT_STEPS) * stride.unwrap_or(1.0)));
        }
        self.script_player.from = self.camera_coordinates();
    }

    /// Moves the camera to where the script has it in this generation.
    pub(super) fn follow_script(&mut self) {
        let (elapsed, before) = (self.elapsed(), self.script_player.elapsed);
        if elapsed == before && !std::mem::take(&mut self.script_player.has_reached_waypoint) {
            return;
        }
        self.script_player.elapsed = elapsed;
        if elapsed < before && self.script_player.script.waypoints.len() > 1 {
            self.script_player.next = 0;
            self.reach_waypoint();
        }
        while self
            .waypoint()
            .is_some_and(|next| next.generation < elapsed || next.generation == elapsed && next.seconds <= 0.0)
        {
            self.reach_waypoint();
        }
        let (waypoints, next) = (&self.script_player.script.waypoints, self.script_player.next);
        let fits = waypoints.iter().take(next + 1).rev().find_map(|waypoint| waypoint.fits) == Some(true);
        let is_free = self.options.view.is_none() && !self.options.follows;
        if let Some(waypoint) = waypoints.get(next).filter(|waypoint| waypoint.seconds <= 0.0) {
            let start = waypoints[next.saturating_sub(1)].generation;
            self.glide(
                waypoint.camera_target,
                elapsed.saturating_sub(start) as f64 / (waypoint.generation - start).max(1) as f64,
            );
        }
        if let Some([x, y]) = self.script_player.script.track.filter(|_| is_free && elapsed != before) {
            let passed = elapsed as f64 - before as f64;
            self.move_camera().shift(x * passed, y * passed);
        } else if fits && is_free {
            self.fit();
        }
    }

    /// Returns how many generations may pass before the script has something to do. During a pause, the error is the
    /// milliseconds that the board must wait.
    pub(super) fn generations_to_next_event(&mut self, now: f64) -> Result<u64, f64> {
        self.follow_script();
        let elapsed = self.elapsed();
        let pause = self
            .waypoint()
            .filter(|next| next.generation <= elapsed)
            .map(|next| (next.camera_target, 1000.0 * next.seconds));
        if let Some((camera_target, length)) = pause {
            let (passed, counted) = &mut self.script_player.paused;
            // Time in which the board was stopped does not count.
            *passed += (now - counted.replace(now).unwrap_or(now)).min(10.0 * PAUSE_FRAME_TIME);
            let share = *passed / length;
            if share < 1.0 {
                self.glide(camera_target, share)
            } else {
                self.reach_waypoint()
            }
            self.changed |= share >= 1.0;
            return Err(PAUSE_FRAME_TIME);
        }
        let marks = self.waypoint().map(|next| next.generation).into_iter().chain(self.script_player.script.stop);
        Ok(marks.filter(|&mark| mark > elapsed).min().map_or(u64::MAX, |mark| mark - elapsed))
    }

    pub(super) fn pause_at_script_stop(&mut self) {
        if self.script_player.script.stop == Some(self.elapsed()) {
            self.set_running(false);
        }
    }

    pub(super) fn draw_script(&self, scene: &mut Scene) {
        let (script, elapsed) = (&self.script_player.script, self.elapsed());
        script.annotations.iter().for_each(|annotation| annotation.draw(scene, elapsed));
        // A caption is shown on the way to its waypoint. The first one is shown until the board starts to run.
        let shown = if elapsed == 0 && !self.pace.is_running() { 0 } else { self.script_player.next };
        let caption = script.waypoints.iter().take(shown + 1).rev().find_map(|waypoint| waypoint.caption.clone());
        if let Some(text) = caption.filter(|text| !text.is_empty()) {
            let overlay = Overlay::new(OverlayKind::Caption, scene.palette.theme.cell, Vec::new());
            let foot = crate::view::Pixel {
                x: self.camera.middle().x,
                y: f64::from(scene.size[1]) - (12.0 + self.margin[1]) * scene.ratio,
            };
            scene.overlays.push(Overlay { size: 17.0 * scene.ratio, text, paths: vec![vec![foot]], ..overlay });
        }
    }
}
