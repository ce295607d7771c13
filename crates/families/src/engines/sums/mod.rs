//! The kernel for Larger than Life, which counts wide neighbourhoods with running sums.
//!
//! The window is treated as one long row of bytes, in which a given neighbour is always at the same distance from a
//! cell. A [`Plan`] says which running sums to take along that row, and which few of the sums add up to a cell's count.
//! The sums may overflow and wrap, which does not affect a count that fits in a lane, so they are kept in the narrowest
//! lanes that the counts allow.

mod lane;
mod plan;

use crate::larger_than_life::LargerThanLife;
use lane::{Lane, accumulate, add_differences};
use lifeboard_core::rule::Rule;
use plan::Plan;
use wide::bytemuck::cast_slice_mut;

/// How many cells are counted at a time. Their counts stay in the processor's L1 cache.
const CHUNK: usize = 2048;
/// Up to this many intervals of counts are each tested in a pass over all cells. With more, each cell does a binary
/// search.
const FEW_INTERVALS: usize = 24;

#[derive(Clone)]
pub struct Sums {
    reach: usize,
    states: u16,
    state_weights: Option<Vec<u8>>,
    /// The least possible count. It is subtracted from every count and condition, so that none is negative.
    least: i64,
    lane_bytes: usize,
    /// One plan for all cells, or on triangles one for the even cells and one for the odd.
    plans: Vec<Plan>,
    /// The intervals of counts in which a cell lives, indexed by the generation's parity and then by the cell's state,
    /// 0 or 1.
    conditions: [[Vec<(i64, i64)>; 2]; 2],
    /// The buffer for the running sums, which is cast to lanes of `lane_bytes`.
    sums: Vec<u32>,
}

impl Sums {
    pub fn new(rule: &Rule, family: &LargerThanLife) -> Self {
        let [least, most] = family.extremes();
        let lane_bytes = ((most - least).max(1).ilog2() as usize / 8 + 1).next_power_of_two();
        let plan = |is_odd_cell| Plan::find(family.weights(is_odd_cell), lane_bytes);
        let possible = |&(first, last): &(i64, i64)| {
            (first <= most && last >= least).then(|| (first.max(least) - least, last.min(most) - least))
        };
        Self {
            reach: rule.reach(),
            states: rule.states(),
            state_weights: family.state_weights.clone(),
            least,
            lane_bytes,
            plans: [false, true].into_iter().take(1 + usize::from(family.is_triangular())).map(plan).collect(),
            conditions: [false, true].map(|is_odd_generation| {
                family.conditions(is_odd_generation).map(|all| all.iter().filter_map(possible).collect())
            }),
            sums: Vec::new(),
        }
    }

    /// Steps every cell of `window` that has all its neighbours there, and returns the work. The rows of both buffers
    /// are `stride` bytes long, and `next` starts with the first such cell. `parities` says whether the generation is
    /// odd, and whether that first cell is.
    pub fn run(&mut self, window: &[u8], stride: usize, next: &mut [u8], parities: [bool; 2]) -> u64 {
        let mut sums = std::mem::take(&mut self.sums);
        for (number, plan) in self.plans.iter().enumerate() {
            let lanes = plan.padding(stride) + window.len();
            sums.resize((lanes * self.lane_bytes).div_ceil(4).max(sums.len()), 0);
            let only_colour = (self.plans.len() > 1).then_some(number ^ usize::from(parities[1]));
            let pass = Pass { kernel: self, plan, window, stride, is_odd_generation: parities[0], only_colour };
            match self.lane_bytes {
                1 => pass.run::<u8>(&mut cast_slice_mut(&mut sums)[..lanes], next),
                2 => pass.run::<u16>(&mut cast_slice_mut(&mut sums)[..lanes], next),
                _ => pass.run::<u32>(&mut sums[..lanes], next),
            }
        }
        self.sums = sums;
        self.plans.iter().map(|plan| (plan.cost + 16) as u64 * window.len() as u64 / 48).sum()
    }
}

/// One run of one plan over one window.
struct Pass<'a> {
    kernel: &'a Sums,
    plan: &'a Plan,
    window: &'a [u8],
    stride: usize,
    is_odd_generation: bool,
    /// On triangles, the cells that this pass writes: 0 for those of the first cell's colour on a chessboard, and 1 for
    /// the others. `None` means every cell.
    only_colour: Option<usize>,
}

impl Pass<'_> {
    #[inline(never)]
    fn run<T: Lane>(&self, sums: &mut [T], next: &mut [u8]) {
        let (padding, middle) = (sums.len() - self.window.len(), self.kernel.reach * (self.stride + 1));
        self.integrate(sums, padding);
        let (mut counts, mut decided) = ([T::from(0); CHUNK], [0; CHUNK]);
        for (start, next) in (0..).step_by(CHUNK).zip(next[..self.window.len() - 2 * middle].chunks_mut(CHUNK)) {
            let (counts, cells) = (&mut counts[..next.len()], &self.window[middle + start..][..next.len()]);
            self.count(sums, padding + middle + start, counts);
            let Some(colour) = self.only_colour else {
                self.decide(counts, cells, next);
                continue;
            };
            self.decide(counts, cells, &mut decided[..next.len()]);
            for (at, (next, &decided)) in (start..).zip(next.iter_mut().zip(&decided)) {
                *next = if (at % self.stride + at / self.stride) % 2 == colour { decided } else { *next };
            }
        }
    }

    /// Fills `sums` with `padding` zeros and then the cells' weights, and takes the plan's running sums.
    #[inline(never)]
    fn integrate<T: Lane>(&self, sums: &mut [T], padding: usize) {
        sums[..padding].fill(T::from(0));
        let cells = sums[padding..].iter_mut().zip(self.window);
        match &self.kernel.state_weights {
            None => cells.for_each(|(sum, &state)| *sum = u8::from(state == 1).into()),
            Some(weights) => cells.for_each(|(sum, &state)| *sum = weights[usize::from(state)].into()),
        }
        self.plan.distances(self.stride).for_each(|distance| accumulate(sums, distance));
    }

    /// Computes the counts of consecutive cells, starting with the one whose sum is `sums[first]`.
    #[inline(never)]
    fn count<T: Lane>(&self, sums: &[T], first: usize, counts: &mut [T]) {
        let length = counts.len();
        let from = |[x, y]: [i32; 2]| {
            &sums[first.wrapping_add_signed(y as isize * self.stride as isize + x as isize)..][..length]
        };
        counts.fill(T::wrapped(-self.kernel.least));
        let (fours, twos) = self.plan.pairs.as_chunks();
        for &[[a, b], [c, d]] in fours {
            add_differences(counts, [from(a), from(b), from(c), from(d)]);
        }
        for &[a, b] in twos {
            add_differences(counts, [from(a), from(b), from(a), from(a)]);
        }
        for &(offset, factor) in &self.plan.others {
            let factor = T::wrapped(factor.into());
            counts
                .iter_mut()
                .zip(from(offset))
                .for_each(|(count, sum)| *count = count.wrapping_add(&sum.wrapping_mul(&factor)));
        }
    }

    /// Writes each cell's next state from its count. It first writes 1 for the cells that will be live, and then ages
    /// the other cells that are not dead.
    #[inline(never)]
    fn decide<T: Lane>(&self, counts: &[T], cells: &[u8], next: &mut [u8]) {
        let [births, survivals] = &self.kernel.conditions[usize::from(self.is_odd_generation)];
        let as_span = |&(first, last): &(i64, i64)| (T::wrapped(first), T::wrapped(last - first));
        // Most rules have one interval for birth and one for survival, and then this is the only pass.
        let done = if let Some((birth, survival)) = births.first().map(as_span).zip(survivals.first().map(as_span)) {
            for ((next, count), &cell) in next.iter_mut().zip(counts).zip(cells) {
                let (first, span) = if cell == 0 { birth } else { survival };
                *next = u8::from((count.wrapping_sub(&first) <= span) & (cell <= 1));
            }
            1
        } else {
            next.fill(0);
            0
        };
        for (state, intervals) in [(0, births), (1, survivals)] {
            if intervals.len() > FEW_INTERVALS {
                for ((next, count), _) in next.iter_mut().zip(counts).zip(cells).filter(|&(_, &cell)| cell == state) {
                    let found = intervals.get(intervals.partition_point(|interval| interval.1 < count.as_()));
                    *next = found.is_some_and(|interval| interval.0 <= count.as_()).into();
                }
                continue;
            }
            for (first, span) in intervals[done..].iter().map(as_span) {
                for ((next, count), &cell) in next.iter_mut().zip(counts).zip(cells) {
                    *next |= u8::from((count.wrapping_sub(&first) <= span) & (cell == state));
                }
            }
        }
        let last = (self.kernel.states - 1) as u8;
        if last > 1 {
            for (next, &cell) in next.iter_mut().zip(cells) {
                *next = if (*next == 1) | (cell == 0) | (cell == last) { *next } else { cell.wrapping_add(1) };
            }
        }
    }
}
