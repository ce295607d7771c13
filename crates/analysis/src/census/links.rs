//! Deciding which cells belong together, by how they interact and not by how near they are.
//!
//! The pattern is run cell by cell, and each cell carries the index of a starting cell that it descends from. Two
//! starting cells are *linked* when their descendants touch or share in a birth, or when one suppresses a birth that
//! the other's group would cause alone. Suppressed births are what hold a pulsar's quarters together, while two blocks
//! side by side stay two objects.
//!
//! The cells are kept as a list in reading order. Three cursors move along it, one row apart, and together they visit
//! every 3x3 square that has a cell in it, also in reading order.

use crate::cell_list::CellList;
use crate::census::disjoint_sets::DisjointSets;
use crate::memory_budget::MemoryBudget;
use lifeboard_core::cells::{Cell, Rect};
use lifeboard_core::error::Result;
use lifeboard_core::rule::{CENTRE, Rule, Topology, TruthTable};

/// The number of squares that one slice visits, which takes a few milliseconds.
const SLICE: usize = 1 << 15;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Descendant {
    cell: Cell,
    state: u8,
    /// The index of a starting cell that this cell descends from.
    origin: u32,
}

/// The 3x3 square around one cell.
#[derive(Clone, Copy, Default)]
struct Square {
    /// A bit for each live cell, as an index into a [`TruthTable`].
    live: usize,
    /// The state of the middle cell.
    state: u8,
    /// For each bit of `live`, the starting cell that it descends from.
    origins: [u32; 9],
    odd: bool,
}

/// The tables that [`Links`] needs of a rule. Each pair is for even and for odd generations.
#[derive(Clone)]
pub struct BirthTables {
    tables: [TruthTable; 2],
    /// The squares in which some subset of the live cells would cause a birth.
    subset_births: [TruthTable; 2],
    /// The bits of a square that the rule's neighbourhood includes, with the middle one.
    mask: usize,
}

impl BirthTables {
    /// Returns `None` unless the rule is one table of the nearest neighbours, without marks.
    pub fn of(rule: &Rule) -> Option<Self> {
        let nearest = rule.nearest_neighbour().filter(|_| !rule.has_marks())?;
        let tables = [false, true].map(|odd| nearest.table(odd));
        let subset_births = tables.map(|mut subset_births| {
            for square in 1..512 {
                if bits(square).any(|bit| subset_births.get(square ^ 1 << bit)) {
                    subset_births.set(square);
                }
            }
            subset_births
        });
        Some(Self { tables, subset_births, mask: nearest.neighbourhood.mask() | CENTRE })
    }
}

/// A run of a pattern that puts its starting cells into groups as they interact.
pub struct Links {
    rule: Rule,
    births: BirthTables,
    odd: bool,
    cells: Vec<Descendant>,
    next: Vec<Descendant>,
    /// For the row above, the middle row and the row below, the index of the first cell that a square may still
    /// include.
    cursors: [usize; 3],
    /// The middle of the last square that was visited, or `None` between generations.
    at: Option<Cell>,
    /// The squares in which one group may have suppressed a birth by another.
    suppressed: Vec<Square>,
    pub groups: DisjointSets,
    pub generation: u32,
    /// The sum of the populations of the generations that have been stepped.
    pub cells_seen: usize,
}

impl Links {
    /// Starts with every cell in a group of its own. The cells must be in reading order.
    pub fn new(rule: &Rule, births: &BirthTables, start: &CellList, odd: bool) -> Self {
        Self {
            rule: rule.clone(),
            births: births.clone(),
            odd,
            cells: start.iter().zip(0..).map(|(&(cell, state), origin)| Descendant { cell, state, origin }).collect(),
            next: Vec::new(),
            cursors: [0; 3],
            at: None,
            suppressed: Vec::new(),
            groups: DisjointSets::new(start.len()),
            generation: 0,
            cells_seen: 0,
        }
    }

    pub fn bytes(&self) -> usize {
        (self.cells.capacity() + self.next.capacity()) * size_of::<Descendant>()
            + self.suppressed.capacity() * size_of::<Square>()
    }

    /// The positions of the current generation's cells. Call this only between generations.
    pub fn places(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().map(|descendant| descendant.cell)
    }

    pub fn is_within_step(&self) -> bool {
        self.at.is_some()
    }

    /// Does one slice of a generation.
    pub fn work(&mut self, budget: MemoryBudget) -> Result<()> {
        self.advance(budget)?;
        if !self.is_within_step() {
            self.link_suppressed_births();
        }
        Ok(())
    }

    /// Splits a periodic pattern into the smallest groups that run alone as they do together. The groups are the same
    /// from any phase, because the whole period is run before any suppressed birth is judged.
    pub fn over_cycle(mut self, period: u32, budget: MemoryBudget) -> Result<DisjointSets> {
        while self.generation < period {
            self.advance(budget)?;
        }
        // After one period, cell number n is the starting cell number n again, even if the pattern has moved.
        self.cells.iter().zip(0..).for_each(|(last, first)| self.groups.join(last.origin, first));
        self.link_suppressed_births();
        Ok(self.groups)
    }

    fn advance(&mut self, budget: MemoryBudget) -> Result<()> {
        let (board, mask) = (self.rule.topology.extent(), self.births.mask);
        if !self.is_within_step() {
            self.cells_seen += self.cells.len();
            self.add_ghosts(&board, budget)?;
        }
        for _ in 0..SLICE {
            let Some((cell, mut square)) = self.next_square() else {
                std::mem::swap(&mut self.cells, &mut self.next);
                self.next.clear();
                (self.cursors, self.at, self.odd, self.generation) = ([0; 3], None, !self.odd, self.generation + 1);
                break;
            };
            square.live &= mask;
            if (square.state != 0 || self.births.subset_births[usize::from(self.odd)].get(square.live))
                && board.contains(cell)
            {
                self.decide(cell, square, budget)?;
            }
        }
        Ok(())
    }

    /// Adds ghost cells: copies of the cells on the rim, placed where they are seen from across a joined edge.
    fn add_ghosts(&mut self, board: &Rect, budget: MemoryBudget) -> Result<()> {
        let (topology, interior, real) = (self.rule.topology, board.grown(-1), self.cells.len());
        if topology == Topology::UNBOUNDED {
            return Ok(());
        }
        let beyond = |cell: Cell| cell.neighbours().filter(|&beside| !board.contains(beside));
        for at in 0..real {
            let source = self.cells[at];
            if !interior.contains(source.cell) {
                let across_edge = beyond(source.cell).filter_map(|ghost| topology.stands_for(ghost));
                for cell in
                    across_edge.flat_map(beyond).filter(|&ghost| topology.stands_for(ghost) == Some(source.cell))
                {
                    let budget = budget.minus(1, self.bytes())?;
                    push(&mut self.cells, Descendant { cell, ..source }, budget)?;
                }
            }
        }
        // The real cells are already in order, so the ghosts are merged in among them, starting from the end.
        budget.minus(1, self.bytes())?.minus(self.cells.len() - real, size_of::<(Descendant, usize)>())?;
        let (mut ghosts, mut unmoved) = (self.cells[real..].to_vec(), real);
        ghosts.sort_by(Descendant::cmp);
        for (before, &ghost) in ghosts.iter().enumerate().rev() {
            let place = self.cells[..unmoved].partition_point(|&cell| cell < ghost);
            self.cells.copy_within(place..unmoved, place + before + 1);
            (self.cells[place + before], unmoved) = (ghost, place);
        }
        self.cells.dedup();
        Ok(())
    }

    fn next_square(&mut self) -> Option<(Cell, Square)> {
        let mut first: Option<Cell> = None;
        for (row, &cursor) in self.cursors.iter().enumerate() {
            if let Some(ahead) = self.cells.get(cursor) {
                let seeing = ahead.cell.moved(-1, 1 - row as i128);
                first = Some(first.map_or(seeing, |first| first.min(seeing)));
            }
        }
        let at = self.at.map_or(first?, |last| last.moved(1, 0)).max(first?);
        let mut square = Square { odd: self.odd, ..Square::default() };
        for (row, cursor) in self.cursors.iter_mut().enumerate() {
            let end = at.moved(1, row as i128 - 1);
            for seen in &self.cells[*cursor..] {
                if seen.cell > end {
                    break;
                }
                let from_end = (end.x - seen.cell.x) as usize;
                let bit = 6 - 3 * row + from_end;
                (square.live, square.origins[bit]) = (square.live | usize::from(seen.state == 1) << bit, seen.origin);
                square.state = if bit == 4 { seen.state } else { square.state };
                *cursor += usize::from(from_end == 2);
            }
        }
        self.at = Some(at);
        Some((at, square))
    }

    /// Works out a cell's next state, and links the cells that decide it.
    fn decide(&mut self, cell: Cell, square: Square, budget: MemoryBudget) -> Result<()> {
        let state = match square.state {
            0 | 1 if self.births.tables[usize::from(self.odd)].get(square.live) => 1,
            0 => 0,
            state => ((u16::from(state) + 1) % self.rule.states()) as u8,
        };
        let origin = square.origins[if square.state == 0 { square.live.trailing_zeros() as usize } else { 4 }];
        let budget = budget.minus(1, self.bytes())?;
        if state != 0 || square.state != 0 {
            bits(square.live).for_each(|bit| self.groups.join(origin, square.origins[bit]));
        } else if self.live_in_group(&square, origin) != square.live {
            push(&mut self.suppressed, square, budget)?;
        }
        if state == 0 { Ok(()) } else { push(&mut self.next, Descendant { cell, state, origin }, budget) }
    }

    /// The bits of a square's live cells that are in the same group as `member`.
    fn live_in_group(&mut self, square: &Square, member: u32) -> usize {
        let root = self.groups.root(member);
        bits(square.live).filter(|&bit| self.groups.root(square.origins[bit]) == root).map(|bit| 1 << bit).sum()
    }

    /// Links the cells of each square in which one group alone would have caused a birth, until there are no more. Each
    /// pass judges all the squares before it links any, so that their order does not matter.
    fn link_suppressed_births(&mut self) {
        let mut suppressed = std::mem::take(&mut self.suppressed);
        loop {
            let mut undecided = suppressed.len();
            for at in (0..undecided).rev() {
                let (square, table) = (suppressed[at], self.births.tables[usize::from(suppressed[at].odd)]);
                if bits(square.live).any(|bit| table.get(self.live_in_group(&square, square.origins[bit]))) {
                    undecided -= 1;
                    suppressed.swap(at, undecided);
                }
            }
            if undecided == suppressed.len() {
                return;
            }
            for Square { live, origins, .. } in suppressed.drain(undecided..) {
                bits(live).for_each(|bit| self.groups.join(origins[live.trailing_zeros() as usize], origins[bit]));
            }
        }
    }
}

fn bits(mut square: usize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (square != 0).then(|| square.trailing_zeros() as usize)?;
        square &= square - 1;
        Some(bit)
    })
}

/// Appends to a list within a budget. While the list grows, its old and new buffers both count.
fn push<T>(list: &mut Vec<T>, item: T, budget: MemoryBudget) -> Result<()> {
    if list.len() == list.capacity() {
        let more = list.len() / 2 + 16;
        budget.minus(list.len() + more, size_of::<T>())?;
        list.reserve_exact(more);
    }
    list.push(item);
    Ok(())
}
