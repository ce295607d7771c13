//! The wires that the search for a circuit starts from: neighbour counts, and predicates on the neighbours'
//! arrangement. The finished circuit keeps only those that it uses.

use super::gates::{Builder, Signal};
use crate::rule::{CENTRE, TruthTable};

/// The wires of the eight neighbours, clockwise from the north. Edges are at even places and corners at odd ones.
const RING: [usize; 8] = [7, 6, 3, 0, 1, 2, 5, 8];

type Join = fn(&mut Builder, Signal, Signal) -> Signal;

/// A test on the arrangement of live neighbours that is unchanged by rotation and reflection. For each edge or each
/// corner, it ANDs that cell with a combination of two others, and then combines the four answers.
pub struct Predicate {
    /// 0 to test the four edges, or 1 to test the four corners.
    first: usize,
    /// The two other cells are this many places round the ring from the tested one, in each direction.
    apart: usize,
    /// How the two other cells are combined.
    pair: Join,
    /// How the four answers are combined.
    all: Join,
}

/// Together these predicates tell most of Hensel's letters apart.
pub const PREDICATES: [Predicate; 6] = [
    Predicate { first: 0, apart: 1, pair: Builder::or, all: Builder::or },
    Predicate { first: 0, apart: 3, pair: Builder::or, all: Builder::or },
    Predicate { first: 0, apart: 1, pair: Builder::xor, all: Builder::xor },
    Predicate { first: 0, apart: 1, pair: Builder::and, all: Builder::or },
    Predicate { first: 0, apart: 1, pair: Builder::and, all: Builder::xor },
    Predicate { first: 1, apart: 1, pair: Builder::and, all: Builder::xor },
];

#[derive(Clone)]
pub struct Features {
    pub builder: Builder,
    ring: [Signal; 8],
    /// A wire that is always off.
    never: Signal,
}

impl Features {
    /// Builds wires for the counts of live edges, corners and neighbours. A neighbour that the rule ignores, as
    /// hexagonal and von Neumann rules do, is taken to be dead.
    pub fn counts(rule: &TruthTable) -> Self {
        let mut builder = Builder::new();
        let centre = Signal::from(CENTRE.ilog2() as usize);
        let never = builder.xor(centre, centre);
        let matters = |cell: usize| (0..512).any(|square| rule.get(square) != rule.get(square ^ 1 << cell));
        let ring = RING.map(|cell| if matters(cell) { cell.into() } else { never });

        // The two ends of a row are added in the same way for the cells above, in and below that row, so the browser's
        // compiler adds them only once.
        let [vertical, above, horizontal, below] =
            [[0, 4], [1, 7], [2, 6], [3, 5]].map(|[a, b]| add(&mut builder, &[ring[a]], &[ring[b]]));
        let (edges, corners) = (add(&mut builder, &vertical, &horizontal), add(&mut builder, &above, &below));
        add(&mut builder, &edges, &corners);
        // These wires tell whether two opposite edges, or two opposite corners, are both live.
        let (rising, falling) = (builder.and(ring[1], ring[5]), builder.and(ring[3], ring[7]));
        builder.or(vertical[1], horizontal[1]);
        builder.or(rising, falling);
        Self { builder, ring, never }
    }

    pub fn add(&mut self, predicate: &Predicate) {
        let Self { builder, ring, never } = self;
        (predicate.first..8).step_by(2).fold(*never, |all, place| {
            let pair =
                (predicate.pair)(builder, ring[(place + 8 - predicate.apart) % 8], ring[(place + predicate.apart) % 8]);
            let found = builder.and(ring[place], pair);
            (predicate.all)(builder, all, found)
        });
    }
}

/// Adds two binary numbers whose bits are wires, lowest bit first.
fn add(builder: &mut Builder, a: &[Signal], b: &[Signal]) -> Vec<Signal> {
    let (mut sum, mut carry) = (vec![builder.xor(a[0], b[0])], builder.and(a[0], b[0]));
    for (&a, &b) in a.iter().zip(b).skip(1) {
        let (one, both) = (builder.xor(a, b), builder.and(a, b));
        sum.push(builder.xor(one, carry));
        carry = builder.and(one, carry);
        carry = builder.or(both, carry);
    }
    sum.push(carry);
    sum
}
