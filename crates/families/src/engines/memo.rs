//! The kernel for any rule of the 3x3 square. It caches the answers of [`Rule::next_state_of_square`].
//!
//! A rule with many states has too many possible squares for a full table, but a pattern has few of them. So the cache
//! is direct-mapped: each square has one slot that it can be in, chosen by a hash. The number of slots doubles while
//! misses are frequent.

use lifeboard_core::cells::Cell;
use lifeboard_core::rule::Rule;

const FEWEST_SLOTS: usize = 1 << 8;
const MOST_SLOTS: usize = 1 << 17;
/// The estimated cost of looking up one cell in the cache, in nanoseconds.
const CELL_WORK: u64 = 3;
/// The estimated extra cost, in nanoseconds, when a square is not in the cache and the rule has to compute it.
const MISS_WORK: u64 = 100;

/// A cached 3x3 square, and the next state of its middle cell.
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
    /// The bytes of [`Slot::eight`] that belong to the cell or a neighbour. The others are cleared, so that squares
    /// which differ only there share a slot.
    eight_mask: u64,
    /// The same mask for [`Slot::ninth`].
    ninth_mask: u8,
    slots: Vec<Slot>,
    /// A hash shifted right by this many bits is the index of a slot.
    shift: u32,
    /// The misses since the last resize.
    misses: usize,
    /// The work of the misses that [`Memo::run`] has not yet reported.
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

    /// Empties the cache and sets its size. Every slot is filled with the answer for empty space, so none needs an
    /// "unused" flag.
    fn resize(&mut self, slots: usize) {
        self.slots = vec![Slot { eight: 0, ninth: 0, next: self.rule.next_state_of_square(&[0; 9]) }; slots];
        (self.shift, self.misses) = (64 - slots.ilog2(), 0);
    }

    /// The next state of the middle cell of three rows. Each row has its three cells in its lowest bytes, with the
    /// western one lowest.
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

    /// Steps every cell of `window` that has all its neighbours there, and returns the work. The rows of both buffers
    /// are `stride` bytes long, and `next[0]` is the cell in the window's second row and second column.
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
