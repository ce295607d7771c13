//! Reading a soup's future from its population, taken at even intervals.

/// The generations between samples. Ash of periods 1, 2, 3, 4 and 6 has the same population at each.
pub const INTERVAL: u32 = 12;
/// A period must hold for this many samples beyond one whole repeat.
const STEADY: usize = 3;
/// Growth must hold for this many, since a young switch engine may yet be hit by its own debris.
const STEADY_GROWTH: usize = 400;
/// Anything but a constant population is looked for once in this many samples.
const SELDOM: usize = 16;
const LONGEST_PERIOD: usize = 1024;

/// The population changes by `growth` in every `period`, and has done so since a generation.
#[derive(Clone, Copy)]
pub struct Trend {
    pub period: u32,
    pub growth: u32,
    pub since: u32,
}

impl Trend {
    /// `is_still` says that the cells are known to repeat.
    pub fn of(samples: &[u32], is_still: bool) -> Option<Self> {
        let last = samples.len() - 1;
        let longest = if last.is_multiple_of(SELDOM) { LONGEST_PERIOD } else { 1 };
        for period in 1..longest.min(last) + 1 {
            let Some(growth) = samples[last].checked_sub(samples[last - period]) else { continue };
            let mut first = last;
            while first > period && samples[first - 1] == samples[first - 1 - period] + growth {
                first -= 1;
            }
            let needed = period + if growth > 0 { STEADY_GROWTH + period } else { STEADY * period.min(4) };
            if last + 1 - first >= needed || is_still && (period, growth) == (1, 0) {
                let since = (first - period) as u32 * INTERVAL;
                return Some(Self { period: period as u32 * INTERVAL, growth, since });
            }
        }
        None
    }
}
