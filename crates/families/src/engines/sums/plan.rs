//! Finding the running sums that make a neighbourhood cheap.
//!
//! Suppose that each cell is replaced by the sum of itself and all the cells before it in some direction. A weight of 1
//! on a cell is then the same as 1 on its sum and -1 on the sum before. Along a line of equal weights those terms
//! cancel, except at the ends:
//!
//! ```text
//!  cells        sums down       and then across
//!               - - -           + . . -
//!  + + +        . . .           . . . .
//!  + + +        . . .           . . . .
//!  + + +        + + +           - . . +
//! ```
//!
//! So a square costs four terms at any range. A diamond takes sums along the two diagonals, a star along all four
//! directions, and a Gaussian twice across and twice down. A circle still has terms all round its rim. The best
//! directions are found by a search.

/// The directions, right and down, in which a running sum may be taken.
const DIRECTIONS: [[i32; 2]; 5] = [[0, 1], [1, 1], [-1, 1], [1, 0], [2, 0]];
const MOST_SUMS: usize = 4;
/// Plans with more terms than this are searched further only if they are among the [`BEST_FEW`].
const MANY_TERMS: usize = 12_000;
const BEST_FEW: usize = 3;

/// The terms of a count, in reading order. Each is an offset as `[down, right]` and a factor.
type Terms = Vec<([i32; 2], i32)>;

/// A way to compute every cell's count: the running sums to take, and the terms to add up afterwards.
#[derive(Clone)]
pub struct Plan {
    /// The direction of each running sum, right and down.
    directions: Vec<[i32; 2]>,
    /// Pairs of offsets from the cell, right and down. The sum at the first is added and the sum at the second
    /// subtracted.
    pub pairs: Vec<[[i32; 2]; 2]>,
    /// The remaining terms, each an offset and the factor for the sum there.
    pub others: Vec<([i32; 2], i32)>,
    /// The cost of one cell, in sixteenths of a vector operation.
    pub cost: usize,
}

/// Rewrites terms so that they give the same count after a further running sum in one direction.
fn on_sums(terms: &Terms, [right, down]: [i32; 2]) -> Terms {
    let mut before = terms.iter().map(|&([y, x], factor)| ([y - down, x - right], -factor)).peekable();
    let mut merged = Terms::new();
    for &(place, factor) in terms {
        merged.extend(std::iter::from_fn(|| before.next_if(|term| term.0 < place)));
        let factor = factor + before.next_if(|term| term.0 == place).map_or(0, |term| term.1);
        merged.extend((factor != 0).then_some((place, factor)));
    }
    merged
}

impl Plan {
    /// Searches for the cheapest plan for a neighbourhood, given as offsets and weights in reading order.
    pub fn find(weights: impl Iterator<Item = ([i32; 2], i32)>, lane_bytes: usize) -> Self {
        // A sum along a row has to wait for the one before it, which takes a few more steps.
        let cost = |(directions, terms): &(Vec<[i32; 2]>, Terms)| {
            let sums = directions.iter().map(|&[_, down]| lane_bytes * if down == 0 { 8 } else { 3 });
            sums.chain(terms.iter().map(|term| lane_bytes * if term.1.abs() == 1 { 1 } else { 3 })).sum::<usize>()
        };
        let mut best = (Vec::new(), weights.map(|([x, y], weight)| ([y, x], weight)).collect());
        let (mut promising, mut tried) = (vec![best.clone()], Vec::new());
        for _ in 0..MOST_SUMS {
            let mut further = Vec::<(Vec<[i32; 2]>, Terms)>::new();
            for ((directions, terms), direction) in
                promising.iter().flat_map(|plan| DIRECTIONS.map(|direction| (plan, direction)))
            {
                let mut directions = directions.clone();
                directions.push(direction);
                directions.sort_unstable();
                if !tried.contains(&directions) {
                    tried.push(directions.clone());
                    further.push((directions, on_sums(terms, direction)));
                }
            }
            further.sort_by_cached_key(cost);
            further.truncate(further.iter().take_while(|plan| plan.1.len() <= MANY_TERMS).count().max(BEST_FEW));
            best = further.first().filter(|plan| cost(plan) < cost(&best)).cloned().unwrap_or(best);
            promising = further;
        }

        let terms = best.1.iter().map(|&([y, x], factor)| ([x, y], factor));
        let [added, taken] = [1, -1].map(|sign| terms.clone().filter(move |term| term.1 == sign));
        let pairs: Vec<_> = added.clone().zip(taken.clone()).map(|(added, taken)| [added.0, taken.0]).collect();
        let unpaired = added.skip(pairs.len()).chain(taken.skip(pairs.len()));
        let others = terms.clone().filter(|term| term.1.abs() != 1).chain(unpaired).collect();
        Self { cost: cost(&best), directions: best.0.clone(), pairs, others }
    }

    /// For each running sum, the distance between its successive cells in a buffer whose rows are `stride` long.
    pub fn distances(&self, stride: usize) -> impl Iterator<Item = usize> {
        self.directions.iter().map(move |&[right, down]| (down as usize * stride).wrapping_add_signed(right as isize))
    }

    /// How many items before the window's first cell the terms can reach.
    pub fn padding(&self, stride: usize) -> usize {
        self.distances(stride).sum()
    }
}
