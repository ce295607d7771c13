//! Deciding whether a population has become periodic, or grows by the same amount in every period.
//!
//! Populations are cheap to record and compare, so this test comes before any that looks at cells. Its answer is only
//! a hint: a glider that is about to hit a block has a constant population too.

/// A pattern that the latest samples of a population follow. All times are counted in samples.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trend {
    pub period: usize,
    /// The cells gained in the latest period. It is 0 if the population is periodic.
    pub gain: u64,
    /// The index of the first sample that follows the trend.
    pub since: usize,
}

/// How a sample must compare with the one a period before it.
#[derive(Clone, Copy, PartialEq)]
pub enum Gain {
    /// Every sample is greater by the same number of cells, which may be 0.
    Constant,
    /// Every sample is greater, by a number of cells that may depend on its phase. A gun gains like this if the
    /// population of the ships that it fires varies.
    PositiveByPhase,
}

impl Trend {
    /// The trend with the shortest period, up to `longest_period`, that has held for long enough.
    ///
    /// `samples_needed` is given a period and its gain. It returns how many of the latest samples must follow that
    /// trend, or `None` if the caller has no use for such a trend.
    #[inline]
    pub fn find(
        populations: &[u64],
        longest_period: usize,
        kind: Gain,
        samples_needed: impl Fn(usize, u64) -> Option<usize>,
    ) -> Option<Self> {
        let last = populations.len().checked_sub(1)?;
        for period in 1..longest_period.min(last) + 1 {
            let Some(gain) = populations[last].checked_sub(populations[last - period]) else { continue };
            let Some(needed) = samples_needed(period, gain) else { continue };
            // Each gain must equal the one `lag` samples earlier, and be at least `least`.
            let (lag, least) = if kind == Gain::Constant { (1, 0) } else { (period, 1) };
            let gain_at = |at: usize| populations[at] as i64 - populations[at - period] as i64;
            let mut at = last;
            while at >= period + lag && gain_at(at) == gain_at(at - lag) && gain_at(at) >= least {
                at -= 1;
            }
            let since = (at + 1).saturating_sub(period + lag);
            if populations.len() - since >= needed {
                return Some(Self { period, gain, since });
            }
        }
        None
    }
}

/// Whether the latest `window` samples repeat, with a period of at most `longest_period`.
pub fn is_periodic(populations: &[u64], window: usize, longest_period: usize) -> bool {
    Trend::find(populations, longest_period, Gain::Constant, |_, gain| (gain == 0).then_some(window)).is_some()
}

/// Whether the latest `window` samples have the same least and greatest value as the `window` before them. This is a
/// weaker hint than a [`Trend`], for ash whose oscillators together have a period too long to see repeated.
pub fn has_steady_range(populations: &[u64], window: usize) -> bool {
    let Some(start) = populations.len().checked_sub(2 * window) else { return false };
    let (earlier, later) = populations[start..].split_at(window);
    earlier.iter().min() == later.iter().min() && earlier.iter().max() == later.iter().max()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn find(populations: &[u64], kind: Gain) -> Option<Trend> {
        Trend::find(populations, 4, kind, |period, _| Some(3 * period + 1))
    }

    #[test]
    fn a_trend_starts_after_the_last_sample_that_breaks_it() {
        assert_eq!(find(&[9, 1, 6, 8, 6, 8, 6, 8, 6], Gain::Constant), Some(Trend { period: 2, gain: 0, since: 2 }));
        assert_eq!(find(&[9, 1, 6, 8, 6, 8, 6, 8], Gain::Constant), None);
    }

    #[test]
    fn a_gain_that_depends_on_the_phase_is_not_constant() {
        let populations = [10, 10, 19, 22, 28, 34, 37, 46];
        assert_eq!(find(&populations, Gain::Constant), None);
        assert_eq!(find(&populations, Gain::PositiveByPhase), Some(Trend { period: 2, gain: 12, since: 0 }));
    }

    #[test]
    fn a_falling_population_has_no_trend() {
        for kind in [Gain::Constant, Gain::PositiveByPhase] {
            assert_eq!(find(&[9, 8, 7, 6, 5, 4, 3, 2], kind), None);
        }
    }
}
