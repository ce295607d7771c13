//! How many pictures a film has, how long each is shown, and how many generations lie between them.

use super::{FilmOptions, Medium};
use lifeboard_core::playback::Pace;

const LONGEST_FILM: f64 = 60.0;
const MOST_PICTURES_A_SECOND: f64 = 32.0;
/// The seconds for which a film that is no loop rests on its first picture.
const HOLD: f64 = 1.0;
/// The speeds that a film can have, in generations a second. A board at Max is filmed at the highest.
const SPEEDS: [f64; 2] = [0.5, 4096.0];

#[derive(Clone, Copy)]
pub struct Timing {
    pub pictures: u32,
    pub picture_seconds: f64,
    /// How many times as long as the others the first picture is shown.
    pub first_repeats: u32,
    /// The generations from one picture to the next.
    pub stride: u32,
}

fn length(options: &FilmOptions) -> f64 {
    options.seconds.clamp(0.0, LONGEST_FILM)
}

impl Timing {
    /// The timing of a film that is no loop, at the speed at which the board really runs.
    pub fn straight(options: &FilmOptions, pace: &Pace) -> Self {
        let speed = pace.actual_speed().unwrap_or(pace.speed()).clamp(SPEEDS[0], SPEEDS[1]);
        let stride = (speed / MOST_PICTURES_A_SECOND).ceil();
        let picture_seconds = stride / speed;
        let first_repeats = (HOLD / picture_seconds).round().max(1.0);
        let pictures = ((length(options) / picture_seconds).round() - first_repeats).max(0.0) + 1.0;
        Self { pictures: pictures as u32, picture_seconds, first_repeats: first_repeats as u32, stride: stride as u32 }
    }

    /// The longest period that fits in the film, give or take a half.
    pub fn longest_loop(&self, options: &FilmOptions) -> u32 {
        (1.5 * length(options) / self.picture_seconds) as u32
    }

    /// The timing of a loop, which shows every phase. A GIF has one period, since it plays again by itself.
    pub fn looped(self, options: &FilmOptions, period: u32) -> Self {
        let periods = (length(options) / self.picture_seconds / f64::from(period)).round().max(1.0) as u32;
        let pictures = if options.medium == Medium::Gif { period } else { periods * period };
        Self { pictures, first_repeats: 1, stride: 1, ..self }
    }
}
