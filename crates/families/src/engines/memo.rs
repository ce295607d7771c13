//! Any rule of the 3x3 square, by remembering what it has said.
//!
//! A rule with many states has too many squares for a table, but a pattern shows few of them. Each has one
//! slot that it may be in, chosen by a hash. The slots double while the rule is still being asked often.

use lifeboard_core::cells::Cell;
use lifeboard_core::rule::Rule;

const FEWEST_SLOTS: usize = 1 << 8;
const MOST_SLOTS: usize = 1 << 17;
/// The work of one cell, and of asking the rule.
const CELL_WORK: u64 = 3;
const MISS_WORK: u64 = 100;

/// Eight of a square's cells, the ninth, and the next state.
#[derive(Clone, Copy, Default)]
struct Slot {
    /// The states of the square's first eight cells in reading order, from the lowest byte.
    eight: u64,
    /// The state of its south-east cell.
    ninth: u8,
    next: u8,
}

#[derive(Clone)]
pub struct Memo {
    rule: Rule,
    /// The bytes of the eight and of the ninth that are the cell or a neighbour.
    eight_mask: u64,
    ninth_mask: u8,
    slots: Vec<Slot>,
    shift: u32,
    misses: usize,
    work: u64,
}

impl Memo {
    pub fn new(rule: &Rule) -> Self {
        let places = rule.neighbours(Cell::default()).into_iter().chain([[0, 0]]).map(|[x, y]| 3 * y + x + 4);
        let mask = places.fold(0_u128, |mask, place| mask | 0xff << (8 * place));
        let (eight_mask, ninth_mask) = (mask as u64, (mask >> 64) as u8);
        let mut memo =
            Self { rule: rule.clone(), eight_mask, ninth_mask, slots: Vec::new(), shift: 0, misses: 0, work: 0 };
        memo.resize(FEWEST_SLOTS);
        memo
    }

    /// Every slot starts as empty space, which is looked for only in the first.
    fn resize(&mut self, slots: usize) {
        self.slots = vec![Slot { eight: 0, ninth: 0, next: self.rule.next_state_of_square(&[0; 9]) }; slots];
        (self.shift, self.misses) = (64 - slots.ilog2(), 0);
    }

    /// Each row has its three cells in its lowest bytes, the western lowest.
    #[inline(always)]
    pub fn next(&mut self, above: u64, own: u64, below: u64) -> u8 {
        let eight = (above & 0xff_ffff | (own & 0xff_ffff) << 24 | below << 48) & self.eight_mask;
        let ninth = (below >> 16) as u8 & self.ninth_mask;
        let place = ((eight ^ u64::from(ninth) << 5).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> self.shift) as usize;
        match self.slots[place] {
            Slot { eight: known, ninth: last, next } if (known == eight) & (last == ninth) => next,
            _ => self.fill_slot(place, eight, ninth),
        }
    }

    #[cold]
    fn fill_slot(&mut self, place: usize, eight: u64, ninth: u8) -> u8 {
        let mut square = [ninth; 9];
        square[..8].copy_from_slice(&eight.to_le_bytes());
        let next = self.rule.next_state_of_square(&square);
        (self.slots[place], self.misses, self.work) =
            (Slot { eight, ninth, next }, self.misses + 1, self.work + MISS_WORK);
        if self.misses > self.slots.len() / 2 && self.slots.len() < MOST_SLOTS {
            self.resize(2 * self.slots.len());
        }
        next
    }

    /// Steps the cells that have a whole square in a window of rows `stride` long. `next` has the same stride,
    /// and starts with the first of them. Returns the work.
    pub fn run(&mut self, window: &[u8], stride: usize, next: &mut [u8]) -> u64 {
        let mut rows = [0_u64; 3];
        let columns = window.iter().zip(&window[stride..]).zip(&window[2 * stride..]);
        for (at, ((&above, &own), &below)) in columns.enumerate() {
            let slide = |row: u64, cell: u8| row >> 8 | u64::from(cell) << 16;
            rows = [slide(rows[0], above), slide(rows[1], own), slide(rows[2], below)];
            next[at.saturating_sub(2)] = self.next(rows[0], rows[1], rows[2]);
        }
        CELL_WORK * next.len() as u64 + std::mem::take(&mut self.work)
    }
}
