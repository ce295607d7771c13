//! The colour of every age, blended from the few that a theme gives.

use crate::view::{Colour, Ramp, blend};

/// No older cell looks any different, so this many generations decide every age.
pub const OLDEST: i8 = 100;
/// How many generations a trail takes to fade. It is less than `OLDEST`, so the same generations decide every trail.
pub const TRAIL: i8 = 96;
/// The generations after a death at which the trail has each of its colours, and then has none.
const TRAIL_STOPS: [i8; 5] = [0, 6, 24, 48, TRAIL];

#[derive(Clone)]
pub struct Shades {
    pub ramp: Ramp,
    /// The colour of each age, indexed by the age as an unsigned byte.
    colours: [Colour; 256],
}

impl Shades {
    pub fn new(ramp: Ramp) -> Self {
        let mut colours = [[0; 4]; 256];
        // Most cells die young, so the scale of ages is logarithmic.
        for age in 1..=OLDEST {
            let along = f32::from(age).ln() / f32::from(OLDEST).ln() * 2.999;
            colours[age as usize] = blend(ramp.ages[along as usize], ramp.ages[along as usize + 1], along.fract());
        }
        for (stop, from @ [red, green, blue, _]) in ramp.trail.into_iter().enumerate() {
            let to = ramp.trail.get(stop + 1).copied().unwrap_or([red, green, blue, 0]);
            let (first, end) = (TRAIL_STOPS[stop], TRAIL_STOPS[stop + 1]);
            for since in first..end {
                let share = f32::from(since - first) / f32::from(end - first);
                colours[usize::from((since - TRAIL).cast_unsigned())] = blend(from, to, share);
            }
        }
        Self { ramp, colours }
    }

    #[inline(always)]
    pub fn of(&self, age: i8) -> Colour {
        self.colours[usize::from(age.cast_unsigned())]
    }
}
