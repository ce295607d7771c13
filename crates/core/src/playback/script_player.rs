//! Carrying out a pattern's script: taking the camera from waypoint to waypoint, with their speeds and captions.

use super::{CameraTarget, Run, Viewport};
use crate::view::{Overlay, OverlayKind, Pixel, Scene};

/// LifeViewer's steps a second, unless a script asks for another number of steps of one generation.
const DEFAULT_STEPS: f64 = 60.0;
/// The milliseconds between frames, while the camera moves and the board waits.
const PAUSE_FRAME_TIME: f64 = 16.0;

#[derive(Clone, Default)]
pub(super) struct ScriptPlayer {
    /// The index of the waypoint that the camera is moving towards.
    next: usize,
    /// The camera as it was at the previous waypoint, in the form that `camera_coordinates` gives.
    from: [f64; 3],
    /// The milliseconds of the present pause that have passed, and when they were last counted.
    paused: (f64, Option<f64>),
    /// The generations since the start of the run, when the script last moved the camera.
    elapsed: u64,
    /// Whether a waypoint has been reached since the script last moved the camera.
    has_reached_waypoint: bool,
    /// The speed that the script has asked for, until the board takes it.
    speed: Option<f64>,
}

/// The camera's x and y from the middle of the pattern's anchor, and the binary logarithm of its zoom.
fn camera_coordinates(run: &Run, viewport: &Viewport) -> [f64; 3] {
    let camera = viewport.camera();
    let [x, y] = camera.position(run.universe().anchor.centre());
    [x, y, (camera.cell_size() / camera.ratio()).log2()]
}

impl ScriptPlayer {
    /// A player that has got as far as the run's present generation, with the camera where it is.
    pub fn resumed(run: &Run, viewport: &Viewport) -> Self {
        let elapsed = run.elapsed();
        let next = run.script().waypoints.iter().take_while(|waypoint| waypoint.generation < elapsed).count().max(1);
        Self { next, elapsed, from: camera_coordinates(run, viewport), ..Self::default() }
    }

    pub fn next_waypoint(&self) -> usize {
        self.next
    }

    pub fn take_speed(&mut self) -> Option<f64> {
        self.speed.take()
    }

    /// Moves the camera a share of the way, from 0 to 1, from the previous waypoint to a target.
    fn glide(&self, run: &Run, viewport: &mut Viewport, CameraTarget { x, y, zoom }: CameraTarget, share: f64) {
        if !viewport.is_free() || (x, y, zoom) == (None, None, None) {
            return;
        }
        let (from, now, eased) = (self.from, camera_coordinates(run, viewport), share * share * (3.0 - 2.0 * share));
        let to =
            |axis: usize, goal: Option<f64>| goal.map_or(now[axis], |goal| from[axis] + (goal - from[axis]) * eased);
        viewport.move_camera().shift(to(0, x) - now[0], to(1, y) - now[1]);
        viewport.suggest_zoom(to(2, zoom.map(f64::log2)));
    }

    /// Puts the camera at the next waypoint, and sets out for the one after.
    pub fn reach_waypoint(&mut self, run: &Run, viewport: &mut Viewport) {
        let waypoints = &run.script().waypoints;
        let Some(waypoint) = waypoints.get(self.next) else { return };
        self.glide(run, viewport, waypoint.camera_target, 1.0);
        (self.next, self.paused, self.has_reached_waypoint) = (self.next + 1, (0.0, None), true);
        // The speed that a waypoint gives applies already on the way to it.
        let so_far = || waypoints.iter().take(self.next + 1).rev();
        let [steps, stride] = [0, 1].map(|part| so_far().find_map(|waypoint| waypoint.pace[part]));
        if so_far().take(if self.next == 1 { 2 } else { 1 }).any(|waypoint| waypoint.pace != [None; 2]) {
            self.speed = Some(
                stride
                    .filter(|&stride| stride > 1.0)
                    .map_or(steps.unwrap_or(DEFAULT_STEPS), |stride| DEFAULT_STEPS * stride),
            );
        }
        self.from = camera_coordinates(run, viewport);
    }

    /// Moves the camera to where the script has it in this generation.
    pub fn follow(&mut self, run: &Run, viewport: &mut Viewport) {
        let (waypoints, elapsed, before) = (&run.script().waypoints, run.elapsed(), self.elapsed);
        if elapsed == before && !std::mem::take(&mut self.has_reached_waypoint) {
            return;
        }
        self.elapsed = elapsed;
        if elapsed < before && waypoints.len() > 1 {
            self.next = 0;
            self.reach_waypoint(run, viewport);
        }
        while waypoints
            .get(self.next)
            .is_some_and(|next| next.generation < elapsed || next.generation == elapsed && next.seconds <= 0.0)
        {
            self.reach_waypoint(run, viewport);
        }
        if let Some(waypoint) = waypoints.get(self.next).filter(|waypoint| waypoint.seconds <= 0.0) {
            let start = waypoints[self.next.saturating_sub(1)].generation;
            let share = elapsed.saturating_sub(start) as f64 / (waypoint.generation - start).max(1) as f64;
            self.glide(run, viewport, waypoint.camera_target, share);
        }
        let fits = waypoints.get(self.next).or(waypoints.last()).is_some_and(|waypoint| waypoint.fits == Some(true));
        if let Some([x, y]) = run.script().track.filter(|_| viewport.is_free() && elapsed != before) {
            let passed = elapsed as f64 - before as f64;
            viewport.move_camera().shift(x * passed, y * passed);
        } else if fits && viewport.is_free() {
            viewport.fit(run);
        }
    }

    /// Returns how many generations may pass before the script has something to do. During a pause, the error is the
    /// milliseconds that the board must wait.
    pub fn generations_to_next_event(&mut self, run: &Run, viewport: &mut Viewport, now: f64) -> Result<u64, f64> {
        self.follow(run, viewport);
        let (elapsed, next) = (run.elapsed(), run.script().waypoints.get(self.next));
        if let Some(pause) = next.filter(|next| next.generation <= elapsed) {
            let (passed, counted) = &mut self.paused;
            // Time in which the board was stopped does not count.
            *passed += (now - counted.replace(now).unwrap_or(now)).min(10.0 * PAUSE_FRAME_TIME);
            match *passed / (1000.0 * pause.seconds) {
                share if share < 1.0 => self.glide(run, viewport, pause.camera_target, share),
                _ => self.reach_waypoint(run, viewport),
            }
            return Err(PAUSE_FRAME_TIME);
        }
        let marks = next.map(|next| next.generation).into_iter().chain(run.script().stop);
        Ok(marks.filter(|&mark| mark > elapsed).min().map_or(u64::MAX, |mark| mark - elapsed))
    }

    /// A caption is shown on the way to its waypoint. The first one is shown until the board starts to run.
    pub fn draw_caption(&self, run: &Run, viewport: &Viewport, is_running: bool, scene: &mut Scene) {
        let shown = if run.elapsed() == 0 && !is_running { 0 } else { self.next };
        let caption = run.script().waypoints.iter().take(shown + 1).rev().find_map(|waypoint| waypoint.caption.clone());
        if let Some(text) = caption.filter(|text| !text.is_empty()) {
            let y = f64::from(scene.size[1]) - (12.0 + viewport.margin()[1]) * scene.ratio;
            let foot = Pixel { x: viewport.camera().middle().x, y };
            let overlay = Overlay::new(OverlayKind::Caption, scene.palette.theme.cell, vec![vec![foot]]);
            scene.overlays.push(Overlay { size: 17.0 * scene.ratio, text, ..overlay });
        }
    }
}
