//! Wires for what rules are written in terms of. A circuit keeps only those that it uses.

use super::gates::{Builder, Signal};
use crate::rule::{CENTRE, TruthTable};

/// The cells round a square, clockwise from the north. Edges are at even places and corners at odd ones.
const RING: [usize; 8] = [7, 6, 3, 0, 1, 2, 5, 8];

type Join = fn(&mut Builder, Signal, Signal) -> Signal;

/// A fact about a neighbourhood's shape that is the same when it is turned or reflected.
pub struct Predicate {
    /// 0 to look at each edge, 1 at each corner.
    first: usize,
    /// It is paired with the two cells this far round the ring, as joined by `pair`.
    apart: usize,
    pair: Join,
    all: Join,
}

/// Between them these tell most of Hensel's letters apart.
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
    never: Signal,
}

impl Features {
    /// The counts of live edges, corners and neighbours. A neighbour that the rule ignores, as
    /// hexagonal and von Neumann rules do, is taken to be dead.
    pub fn counts(rule: &TruthTable) -> Self {
        let mut builder = Builder::new();
        let centre = Signal::from(CENTRE.ilog2() as usize);
        let never = builder.xor(centre, centre);
        let matters = |cell: usize| (0..512).any(|square| rule.get(square) != rule.get(square ^ 1 << cell));
        let ring = RING.map(|cell| if matters(cell) { cell.into() } else { never });

        // The ends of a row are added alike for the cells above it, in it and below it, so a compiler does that once.
        let [vertical, above, horizontal, below] =
            [[0, 4], [1, 7], [2, 6], [3, 5]].map(|[a, b]| add(&mut builder, &[ring[a]], &[ring[b]]));
        let (edges, corners) = (add(&mut builder, &vertical, &horizontal), add(&mut builder, &above, &below));
        add(&mut builder, &edges, &corners);
        // Whether any two are opposite.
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

/// Adds numbers whose bits are wires, lowest first.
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
