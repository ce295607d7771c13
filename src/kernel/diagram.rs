//! A rule as a small decision diagram that is evaluated a whole plane at a time.
//!
//! The inputs are the nine cells and the four bits of the neighbour count. With the count among
//! them a totalistic rule takes a handful of choices, and a rule close to one takes few more.

use super::{Kernel, Rows, Sum};
use crate::cells::{Plane, unrolled};
use crate::rule::{CENTRE, Table};
use wide::u32x4;

/// Values are numbered: the cells as in a table's index, the count's bits, two constants, the choices.
const COUNT: usize = 9;
const INPUTS: usize = 13;
const DEAD: usize = 13;
const LIVE: usize = 14;
const FIRST_CHOICE: usize = 15;

/// With more choices than this, a lookup table is quicker.
const MOST_CHOICES: usize = 17;
const VALUES: usize = FIRST_CHOICE + MOST_CHOICES;
/// The order of the inputs can halve a diagram, so this many are tried.
const TRIES: usize = 60;

#[derive(Clone, Copy)]
struct Choice {
    input: u8,
    if_set: u8,
    if_clear: u8,
}

pub struct Diagram {
    best: Program,
    values: [Plane; VALUES],
}

struct Program {
    order: [usize; INPUTS],
    choices: Vec<Choice>,
    result: usize,
    reads_neighbours: bool,
}

/// Builds a diagram that asks about the inputs in one order.
struct Builder<'a> {
    rule: &'a Table,
    /// What each value is, for every square.
    tables: Vec<Table>,
    choices: Vec<Choice>,
}

impl Builder<'_> {
    /// A value that follows the rule for the squares in `among`. It may do anything for the others,
    /// which is what lets so many values be used twice.
    fn value(&mut self, among: Table, order: &[usize]) -> usize {
        if let Some(known) = self.tables.iter().rposition(|table| table.agrees(self.rule, &among)) {
            return known;
        }
        let input = self.tables[order[0]];
        let (set, clear) = (among & input, among & !input);
        if set == among || clear == among {
            return self.value(among, &order[1..]);
        }
        let if_set = self.value(set, &order[1..]);
        if self.tables[if_set].agrees(self.rule, &clear) {
            return if_set;
        }
        let if_clear = self.value(clear, &order[1..]);
        self.tables.push(input & self.tables[if_set] | !input & self.tables[if_clear]);
        self.choices.push(Choice { input: order[0] as u8, if_set: if_set as u8, if_clear: if_clear as u8 });
        self.tables.len() - 1
    }
}

impl Program {
    fn new(rule: &Table, given: &[Table], order: [usize; INPUTS]) -> Self {
        let mut builder = Builder { rule, tables: given.to_vec(), choices: Vec::new() };
        let result = builder.value(!Table::NONE, &order);
        let is_neighbour = |value: usize| value < COUNT && 1 << value != CENTRE;
        let reads = |choice: &Choice| {
            [choice.input, choice.if_set, choice.if_clear].iter().any(|&value| is_neighbour(value.into()))
        };
        let reads_neighbours = is_neighbour(result) || builder.choices.iter().any(reads);
        Self { order, choices: builder.choices, result, reads_neighbours }
    }
}

impl Diagram {
    /// `None` if no diagram is small enough.
    pub fn new(rule: &Table) -> Option<Self> {
        let table_of = |value| {
            Table::from_fn(|square| match value {
                DEAD | LIVE => value == LIVE,
                COUNT.. => (square & !CENTRE).count_ones() >> (value - COUNT) & 1 == 1,
                _ => square >> value & 1 == 1,
            })
        };
        let given: Vec<Table> = (0..FIRST_CHOICE).map(table_of).collect();
        let mut best = Program::new(rule, &given, [11, 10, 9, 4, 12, 0, 1, 2, 3, 5, 6, 7, 8]);
        let mut random = fastrand::Rng::with_seed(0);
        for _ in 0..if best.choices.len() <= 2 * MOST_CHOICES { TRIES } else { 0 } {
            let (mut order, a, b) = (best.order, random.u8(..INPUTS as u8).into(), random.u8(..INPUTS as u8).into());
            (a..b).chain((b..a).rev()).for_each(|place: usize| order.swap(place, place + 1));
            let tried = Program::new(rule, &given, order);
            if tried.choices.len() <= best.choices.len() {
                best = tried;
            }
        }
        let mut values = [Plane::EMPTY; VALUES];
        values[LIVE] = Plane::FULL;
        (best.choices.len() <= MOST_CHOICES).then_some(Self { best, values })
    }

    pub fn choices(&self) -> usize {
        self.best.choices.len()
    }

    #[inline(always)]
    fn set_inputs(&mut self, vector: usize, first: usize, rows: Rows) {
        self.values[first].0[vector] = rows.east;
        self.values[first + 1].0[vector] = rows.centre;
        self.values[first + 2].0[vector] = rows.west;
    }

    #[inline(never)]
    fn choose(&mut self) {
        let values = &mut self.values;
        for (value, choice) in (FIRST_CHOICE..VALUES).zip(&self.best.choices) {
            let (input, if_set, if_clear) = (
                usize::from(choice.input) % VALUES,
                usize::from(choice.if_set) % VALUES,
                usize::from(choice.if_clear) % VALUES,
            );
            unrolled!(i => {
                let (set, clear) = (values[if_set].0[i], values[if_clear].0[i]);
                values[value].0[i] = clear ^ (set ^ clear) & values[input].0[i];
            });
        }
    }
}

impl Kernel for Diagram {
    #[inline(always)]
    fn run(&mut self, rows: impl Fn(usize) -> Rows, mut emit: impl FnMut(usize, u32x4)) {
        let mut window = [rows(0), rows(0), rows(1)];
        unrolled!(i => {
            window = [window[1], window[2], rows(i + 2)];
            let [previous, current, next] = window;
            let (north, sides, south) = (previous.total(), current.sides(), next.total());
            let low = Sum::of(north.ones, south.ones, sides.ones);
            let high = Sum::of(north.twos, south.twos, sides.twos);
            let carry = high.ones & low.twos;
            self.values[COUNT].0[i] = low.ones;
            self.values[COUNT + 1].0[i] = high.ones ^ low.twos;
            self.values[COUNT + 2].0[i] = high.twos ^ carry;
            self.values[COUNT + 3].0[i] = high.twos & carry;
            self.values[4].0[i] = current.centre;
            if self.best.reads_neighbours {
                self.set_inputs(i, 0, next);
                self.set_inputs(i, 3, current);
                self.set_inputs(i, 6, previous);
            }
        });
        self.choose();
        unrolled!(i => { emit(i, self.values[self.best.result % VALUES].0[i]) });
    }
}
