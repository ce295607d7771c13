//! Any rule, as a decision diagram that is evaluated a whole plane at a time.
//!
//! The inputs are the nine cells and the four bits of the neighbour count. With the count among
//! them a totalistic rule takes a handful of choices, and a rule close to one takes few more.

use super::{Kernel, Rows, Sum, unrolled};
use crate::cells::Plane;
use crate::rule::{CENTRE, Table};
use std::array::from_fn;
use wide::u32x4;

/// Values are numbered: the cells as in a table's index, the count's bits, two constants, the choices.
const COUNT: usize = 9;
const INPUTS: usize = 13;
const DEAD: usize = 13;
const LIVE: usize = 14;
const FIRST_CHOICE: usize = 15;

/// Each reordering of the inputs costs about as much as stepping a thousand tiles.
const REORDERINGS: usize = 150;

#[derive(Clone, Copy)]
struct Choice {
    input: u8,
    if_set: u8,
    if_clear: u8,
}

pub struct Diagram {
    choices: Vec<Choice>,
    result: u8,
    reads_neighbours: bool,
    values: Box<[Plane; 256]>,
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

impl Diagram {
    pub fn new(rule: &Table) -> Self {
        let given: [Table; FIRST_CHOICE] = from_fn(|value| {
            Table::from_fn(|square| match value {
                DEAD | LIVE => value == LIVE,
                COUNT.. => (square & !CENTRE).count_ones() >> (value - COUNT) & 1 == 1,
                _ => square >> value & 1 == 1,
            })
        });
        let build = |order: [usize; INPUTS]| {
            let mut builder = Builder { rule, tables: given.to_vec(), choices: Vec::new() };
            let result = builder.value(!Table::NONE, &order);
            (builder.choices, result, order)
        };
        // Asking about the cells first takes at most 141 choices, so the best order's values fit a byte.
        let [counts_first, cells_first] = [[12, 11, 10, 9, 4, 0, 1, 2, 3, 5, 6, 7, 8], from_fn(|i| i)].map(build);
        let mut best = if counts_first.0.len() <= cells_first.0.len() { counts_first } else { cells_first };
        let mut random = fastrand::Rng::with_seed(0);
        for _ in 0..REORDERINGS {
            let mut order = best.2;
            let (a, b) = (random.u8(..INPUTS as u8).into(), random.u8(..INPUTS as u8).into());
            if a < b {
                order[a..=b].rotate_left(1)
            } else {
                order[b..=a].rotate_right(1)
            }
            let tried = build(order);
            if tried.0.len() <= best.0.len() {
                best = tried;
            }
        }

        let (choices, result) = (best.0, best.1 as u8);
        let mut read = choices.iter().flat_map(|choice| [choice.input, choice.if_set, choice.if_clear]).chain([result]);
        let reads_neighbours = read.any(|value| usize::from(value) < COUNT && 1 << value != CENTRE);
        let mut values = Box::new([Plane::EMPTY; 256]);
        values[LIVE] = Plane::FULL;
        Self { choices, result, reads_neighbours, values }
    }

    pub fn choices(&self) -> usize {
        self.choices.len()
    }

    #[inline(never)]
    fn choose(&mut self) {
        let values = &mut *self.values;
        for (value, choice) in (FIRST_CHOICE..256).zip(&self.choices) {
            let [input, if_set, if_clear] = [choice.input, choice.if_set, choice.if_clear].map(usize::from);
            unrolled!(i => {
                let (set, clear) = (values[if_set].0[i], values[if_clear].0[i]);
                values[value].0[i] = clear ^ (set ^ clear) & values[input].0[i];
            });
        }
    }
}

impl Kernel for Diagram {
    #[inline(always)]
    fn run(&mut self, above: Rows, rows: impl Fn(usize) -> Rows, below: Rows, mut emit: impl FnMut(usize, u32x4)) {
        let mut window = (above, rows(0));
        unrolled!(i => {
            let next = if i == 7 { below } else { rows(i + 1) };
            let (previous, current) = std::mem::replace(&mut window, (next, next));
            window.0 = current;
            let (north, sides, south) = (previous.total(), current.sides(), next.total());
            let low = Sum::of(north.ones, south.ones, sides.ones);
            let high = Sum::of(north.twos, south.twos, sides.twos);
            let carry = high.ones & low.twos;
            self.values[COUNT].0[i] = low.ones;
            self.values[COUNT + 1].0[i] = high.ones ^ low.twos;
            self.values[COUNT + 2].0[i] = high.twos ^ carry;
            self.values[COUNT + 3].0[i] = high.twos & carry;
            self.values[4].0[i] = current.centre;
            if self.reads_neighbours {
                for (first, rows) in [(0, next), (3, current), (6, previous)] {
                    self.values[first].0[i] = rows.east;
                    self.values[first + 1].0[i] = rows.centre;
                    self.values[first + 2].0[i] = rows.west;
                }
            }
        });
        self.choose();
        unrolled!(i => { emit(i, self.values[usize::from(self.result)].0[i]) });
    }
}
