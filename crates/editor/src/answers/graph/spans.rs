//! The figures of any number of generations, in bounded memory.
//!
//! They are kept as *spans* of equal length, each with the least and the greatest of every figure. Whenever there are too
//! many, neighbours are merged in pairs, so no peak is ever lost.

use serde::Serialize;
use ts_rs::TS;

/// Up to this many generations each have a span of their own.
const MOST_SPANS: usize = 1 << 16;

/// The least and the greatest of each figure, over some generations.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Span {
    pub population: [u32; 2],
    pub births: [u32; 2],
    pub deaths: [u32; 2],
}

impl Span {
    fn merged(self, other: Self) -> Self {
        let merged = |[a, b]: [u32; 2], [c, d]: [u32; 2]| [a.min(c), b.max(d)];
        Self {
            population: merged(self.population, other.population),
            births: merged(self.births, other.births),
            deaths: merged(self.deaths, other.deaths),
        }
    }
}

#[derive(Default)]
pub struct Spans {
    spans: Vec<Span>,
    /// The binary logarithm of the generations in a span. The last span may have fewer.
    level: u32,
    generations: u64,
}

fn merged_by(spans: &[Span], count: usize) -> Vec<Span> {
    spans.chunks(count).filter_map(|chunk| chunk.iter().copied().reduce(Span::merged)).collect()
}

impl Spans {
    pub fn generations(&self) -> u64 {
        self.generations
    }

    /// Adds the next generation.
    pub fn push(&mut self, population: u32, births: u32, deaths: u32) {
        let new = Span { population: [population; 2], births: [births; 2], deaths: [deaths; 2] };
        if self.generations >> self.level == MOST_SPANS as u64 {
            (self.spans, self.level) = (merged_by(&self.spans, 2), self.level + 1);
        }
        match self.spans.get_mut((self.generations >> self.level) as usize) {
            Some(last) => *last = last.merged(new),
            None => self.spans.push(new),
        }
        self.generations += 1;
    }

    /// Keeps only the whole spans that are within the first so many generations.
    pub fn truncate(&mut self, generations: u64) {
        // What is left may be too coarse for its length, and is then better worked out again.
        if generations < self.generations && self.level > 0 && generations >> self.level < MOST_SPANS as u64 / 4 {
            *self = Self::default();
        } else if generations < self.generations {
            self.spans.truncate((generations >> self.level) as usize);
            self.generations = generations >> self.level << self.level;
        }
    }

    /// At most `most` spans, and the generations in each.
    pub fn at_most(&self, most: usize) -> (Vec<Span>, u64) {
        let count = self.spans.len().div_ceil(most.max(1)).max(1);
        (merged_by(&self.spans, count), (count as u64) << self.level)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_peak_and_a_trough_outlast_any_number_of_generations() {
        let mut spans = Spans::default();
        for generation in 0..1_000_000 {
            spans.push([10, 99, 1][usize::from(generation == 12_345) + 2 * usize::from(generation == 999_999)], 0, 0);
        }
        let (few, length) = spans.at_most(100);
        assert!(spans.spans.len() <= MOST_SPANS && few.len() <= 100);
        assert_eq!(few[12_345 / length as usize].population, [10, 99]);
        assert_eq!(few[999_999 / length as usize].population, [1, 10]);
        assert_eq!(few.iter().filter(|span| span.population != [10, 10]).count(), 2);
    }
}
