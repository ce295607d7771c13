//! The pace of a running board: how many generations are due. It goes by time, and not by frames.

/// All speeds are in generations a second.
const DEFAULT_SPEED: f64 = 16.0;
const SLOWEST: f64 = 0.5;
/// Below the first of these speeds, Faster and Slower double and halve the speed. Above it they go from one of these to
/// the next, since a finer choice could not be seen.
const FAST_SPEEDS: [f64; 6] = [1024.0, 4096.0, 16384.0, 65536.0, 1_048_576.0, f64::INFINITY];
/// Any speed above this means as fast as the machine allows.
const FASTEST: f64 = (1_u64 << 40) as f64;
/// The real limit on "as fast as the machine allows", so that a still life does not keep the processor busy.
const UNLIMITED: f64 = FASTEST * 256.0;
/// The most strides in a second. A *stride* is the generations that are taken in one go, so at higher speeds it is more
/// than one.
const STRIDES_A_SECOND: f64 = 64.0;
/// A stride that takes longer than this many milliseconds is halved, so that the picture keeps moving.
const LONGEST_STRIDE: f64 = 250.0;
/// The milliseconds over which the real rate is measured.
const WINDOW: f64 = 500.0;

#[derive(Clone)]
pub struct Pace {
    running: bool,
    visible: bool,
    speed: f64,
    /// The generations that have fallen due and have not been started.
    owed: f64,
    /// When `owed` was last brought up to date. It is `None` while no generations fall due, as during a stroke or a job.
    counted: Option<f64>,
    /// The generations in a stride. It is a power of two, since HashLife can reuse results only for jumps of the same
    /// length.
    stride: u64,
    /// The generations that are left of the present stride.
    pending: u64,
    /// When the present stride began.
    began: f64,
    /// The measurement of the real rate: when it began, the generations since, and whether any were dropped for lack of
    /// time.
    window: (f64, f64, bool),
    actual_speed: Option<f64>,
}

impl Default for Pace {
    fn default() -> Self {
        Self {
            running: false,
            visible: true,
            speed: DEFAULT_SPEED,
            owed: 0.0,
            counted: None,
            stride: 1,
            pending: 0,
            began: 0.0,
            window: (0.0, 0.0, false),
            actual_speed: None,
        }
    }
}

impl Pace {
    pub fn is_running(&self) -> bool {
        self.running
    }

    /// Whether the board is running and can be seen.
    pub fn is_ticking(&self) -> bool {
        self.running && self.visible
    }

    pub fn speed(&self) -> f64 {
        self.speed
    }

    /// The generations a second really reached, if that is lower than the speed.
    pub fn actual_speed(&self) -> Option<f64> {
        self.actual_speed
    }

    pub fn set_running(&mut self, running: bool) {
        if running != self.running {
            // The first generation comes at once, however slow the speed.
            *self = Self { running, owed: 1.0, visible: self.visible, speed: self.speed, ..Self::default() };
        }
    }

    /// Starts running after so many milliseconds, so that the first generation can be seen.
    pub fn start_after(&mut self, delay: f64) {
        self.set_running(true);
        self.owed = 1.0 - delay * self.speed.min(UNLIMITED) / 1000.0;
    }

    pub fn set_visible(&mut self, visible: bool) {
        self.visible = visible;
    }

    pub fn set_speed(&mut self, speed: Option<f64>) {
        let speed = speed.filter(|speed| *speed > 0.0).unwrap_or(DEFAULT_SPEED);
        self.speed = if speed > FASTEST { f64::INFINITY } else { speed };
        (self.owed, self.pending, self.actual_speed) = (self.owed.min(1.0), 0, None);
    }

    pub fn change_speed(&mut self, faster: bool) {
        let (speed, mut stops) = (self.speed, FAST_SPEEDS.into_iter());
        self.set_speed(match faster {
            true if speed < FAST_SPEEDS[0] => Some(speed * 2.0),
            true => stops.find(|&stop| stop > speed).or(Some(speed)),
            false => stops.rfind(|&stop| stop < speed).or(Some((speed / 2.0).max(SLOWEST.min(speed)))),
        });
    }

    /// Lets time pass without any generations falling due.
    pub fn hold(&mut self) {
        (self.counted, self.pending) = (None, 0);
    }

    /// Returns the most generations to advance now, and how many are likely in the next few seconds. If none are due,
    /// the error is the milliseconds until some are.
    pub fn due(&mut self, now: f64) -> Result<(u64, u64), f64> {
        if !self.is_ticking() {
            self.hold();
            return Err(f64::INFINITY);
        }
        let speed = self.speed.min(UNLIMITED);
        let counted = self.counted.replace(now).unwrap_or_else(|| {
            self.window = (now, 0.0, false);
            now
        });
        // Generations that are more than a quarter of a second overdue are dropped.
        let (owed, most) = (self.owed + (now - counted) * speed / 1000.0, 1.0 + speed / 4.0);
        self.owed = owed.min(most);
        self.window.2 |= owed > most;

        if self.pending == 0 {
            self.stride = self.stride.min(1 << ((speed / STRIDES_A_SECOND) as u64).max(1).ilog2());
            if self.owed < self.stride as f64 {
                return Err((self.stride as f64 - self.owed) * 1000.0 / speed);
            }
            (self.owed, self.pending, self.began) = (self.owed - self.stride as f64, self.stride, now);
        }
        let likely = self
            .actual_speed
            .map_or(speed.min(self.stride as f64 * STRIDES_A_SECOND), |actual_speed| actual_speed * 4.0);
        Ok((self.pending, self.pending.max(likely as u64)))
    }

    /// Records that generations have passed, and adjusts the stride to the time that they took.
    pub fn passed(&mut self, generations: u64, now: f64) {
        self.pending -= generations;
        if self.pending == 0 {
            match now - self.began {
                took if took > LONGEST_STRIDE => self.stride = (self.stride / 2).max(1),
                took if took < LONGEST_STRIDE / 4.0 => self.stride *= 2,
                _ => {}
            }
        }
        self.window.1 += generations as f64;
        let (start, count, fell_behind) = self.window;
        if now - start >= WINDOW && generations > 0 {
            let rate = count * 1000.0 / (now - start);
            self.actual_speed = (self.speed.is_infinite() || fell_behind && rate < 0.95 * self.speed).then_some(rate);
            self.window = (now, 0.0, false);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs for ten seconds, asking every `tick` milliseconds, with generations that take `cost` milliseconds each.
    /// Returns the generations that passed and the rate reached.
    fn run(speed: f64, tick: f64, cost: f64) -> (u64, Option<f64>) {
        let (mut pace, mut now, mut total) = (Pace::default(), 0.0, 0);
        pace.set_speed(Some(speed));
        pace.set_running(true);
        while now < 10_000.0 {
            match pace.due(now) {
                Ok((most, _)) => {
                    (now, total) = (now + cost * most as f64, total + most);
                    pace.passed(most, now);
                }
                Err(_) => now += tick,
            }
        }
        (total, pace.actual_speed())
    }

    #[test]
    fn the_speed_is_the_same_at_60_and_144_hertz() {
        for speed in [0.5, 16.0, 100.0, 65536.0] {
            for hertz in [60.0, 144.0] {
                let (total, actual_speed) = run(speed, 1000.0 / hertz, 0.0);
                assert!((total as f64 - 10.0 * speed).abs() <= 1.0 + speed / 20.0, "{total} at {speed}");
                assert_eq!(actual_speed, None);
            }
        }
    }

    #[test]
    fn a_slow_machine_reports_the_rate_that_it_reaches() {
        for speed in [1024.0, f64::INFINITY] {
            assert_eq!(run(speed, 1.0, 10.0).1.map(f64::round), Some(100.0));
        }
    }

    #[test]
    fn speeds_run_from_one_in_two_seconds_to_unlimited() {
        let mut pace = Pace::default();
        (0..99).for_each(|_| pace.change_speed(false));
        assert_eq!(pace.speed(), 0.5);
        pace.set_speed(None);
        (0..11).for_each(|_| pace.change_speed(true));
        assert_eq!(pace.speed(), f64::INFINITY);
        pace.change_speed(true);
        (0..11).for_each(|_| pace.change_speed(false));
        assert_eq!(pace.speed(), DEFAULT_SPEED);
    }

    #[test]
    fn nothing_is_due_on_a_paused_or_hidden_board() {
        let mut pace = Pace::default();
        assert_eq!(pace.due(0.0), Err(f64::INFINITY));
        pace.set_running(true);
        pace.set_visible(false);
        assert_eq!(pace.due(1000.0), Err(f64::INFINITY));
    }
}
