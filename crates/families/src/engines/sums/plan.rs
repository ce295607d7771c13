//! Finding the running sums that make a neighbourhood cheap.
//!
//! If each cell is replaced by the sum of itself and all before it in some direction, then a weight of 1 on a
//! cell is the same as 1 on its sum and -1 on the sum before. Along a line of equal weights those cancel:
//!
//! ```text
//!  cells        sums down       and then across
//!               - - -           + . . -
//!  + + +        . . .           . . . .
//!  + + +        . . .           . . . .
//!  + + +        + + +           - . . +
//! ```
//!
//! So a square costs four terms at any range. A diamond takes the two diagonals, a star all four directions, and a
//! Gaussian each of two twice. A circle is left with its rim. They are found by trying.

const DIRECTIONS: [[i32; 2]; 5] = [[0, 1], [1, 1], [-1, 1], [1, 0], [2, 0]];
const MOST_SUMS: usize = 4;
/// With more terms than this, only the best few plans are taken further.
const MANY_TERMS: usize = 12_000;
const BEST_FEW: usize = 3;

/// How far down and right each is, and its factor, in reading order.
type Terms = Vec<([i32; 2], i32)>;

#[derive(Clone)]
pub struct Plan {
    /// Right and down, from each sum to the next.
    directions: Vec<[i32; 2]>,
    /// The places whose sums are added and taken away, right and down from the cell.
    pub pairs: Vec<[[i32; 2]; 2]>,
    /// Places with any other factor.
    pub others: Vec<([i32; 2], i32)>,
    /// For each cell, in sixteenths of an operation.
    pub cost: usize,
}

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
                directions.insert(directions.partition_point(|known| *known < direction), direction);
                if !tried.contains(&directions) {
                    tried.push(directions.clone());
                    let plan = (directions, on_sums(terms, direction));
                    let own = cost(&plan);
                    further.insert(further.partition_point(|known| cost(known) <= own), plan);
                }
            }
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

    /// For each running sum, how far apart its cells are in rows `stride` long.
    pub fn distances(&self, stride: usize) -> impl Iterator<Item = usize> {
        self.directions.iter().map(move |&[right, down]| (down as usize * stride).wrapping_add_signed(right as isize))
    }

    /// How far before the first cell its terms can reach.
    pub fn padding(&self, stride: usize) -> usize {
        self.distances(stride).sum()
    }
}
