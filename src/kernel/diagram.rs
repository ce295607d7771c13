//! Any rule, as a decision diagram that is evaluated a whole plane at a time.
//!
//! The inputs are the nine cells and the four bits of the neighbour count. With the count among
//! them a totalistic rule takes a handful of choices, and a rule close to one takes few more.

use super::{Kernel, Rows, Sum};
use crate::cells::{Plane, unrolled};
use crate::rule::{CENTRE, Table};
use std::array::from_fn;
use wide::u32x4;

/// Values are numbered: the cells as in a table's index, the count's bits, two constants, the choices.
const COUNT: usize = 9;
const INPUTS: usize = 13;
const DEAD: usize = 13;
const LIVE: usize = 14;
const FIRST_CHOICE: usize = 15;

/// The order of the inputs can halve a diagram. Trying one costs as much as a thousand runs, so the
/// search goes on a little at a time while the rule is in use.
const RUNS_FOR_EACH_TRY: u32 = 1 << 12;
const TRIES: u32 = 256;

#[derive(Clone, Copy)]
struct Choice {
    input: u8,
    if_set: u8,
    if_clear: u8,
}

pub struct Diagram {
    rule: Table,
    /// What the inputs and constants are, for every square.
    given: Vec<Table>,
    best: Program,
    runs: u32,
    values: Box<[Plane; 256]>,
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
    pub fn new(rule: &Table) -> Self {
        let table_of = |value| {
            Table::from_fn(|square| match value {
                DEAD | LIVE => value == LIVE,
                COUNT.. => (square & !CENTRE).count_ones() >> (value - COUNT) & 1 == 1,
                _ => square >> value & 1 == 1,
            })
        };
        let given: Vec<Table> = (0..FIRST_CHOICE).map(table_of).collect();
        // Asking about the cells first takes at most 141 choices, so the best order's values fit a byte.
        let best = Program::new(rule, &given, from_fn(|i| i));
        let mut diagram = Self { rule: *rule, given, best, runs: 0, values: Box::new([Plane::EMPTY; 256]) };
        diagram.values[LIVE] = Plane::FULL;
        diagram.try_order([11, 10, 9, 4, 12, 0, 1, 2, 3, 5, 6, 7, 8]);
        diagram
    }

    pub fn choices(&self) -> usize {
        self.best.choices.len()
    }

    fn try_order(&mut self, order: [usize; INPUTS]) {
        let tried = Program::new(&self.rule, &self.given, order);
        if tried.choices.len() <= self.choices() {
            self.best = tried;
        }
    }

    #[cold]
    fn try_another_order(&mut self) {
        let (mut order, mut random) = (self.best.order, fastrand::Rng::with_seed(self.runs.into()));
        let (a, b) = (random.u8(..INPUTS as u8).into(), random.u8(..INPUTS as u8).into());
        (a..b).chain((b..a).rev()).for_each(|place: usize| order.swap(place, place + 1));
        self.try_order(order);
    }

    #[inline(always)]
    fn set_inputs(&mut self, vector: usize, first: usize, rows: Rows) {
        self.values[first].0[vector] = rows.east;
        self.values[first + 1].0[vector] = rows.centre;
        self.values[first + 2].0[vector] = rows.west;
    }

    #[inline(never)]
    fn choose(&mut self) {
        let values = &mut *self.values;
        for (value, choice) in (FIRST_CHOICE..256).zip(&self.best.choices) {
            let (input, if_set, if_clear) =
                (usize::from(choice.input), usize::from(choice.if_set), usize::from(choice.if_clear));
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
        if self.runs < TRIES * RUNS_FOR_EACH_TRY {
            self.runs += 1;
            if self.runs.is_multiple_of(RUNS_FOR_EACH_TRY) {
                self.try_another_order();
            }
        }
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
        unrolled!(i => { emit(i, self.values[self.best.result % 256].0[i]) });
    }
}
