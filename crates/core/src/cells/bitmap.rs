//! A pattern stored as a sparse set of 32x32 blocks.

use super::{BlockMap, Cell, Coord, Key, Plane, Rect, block, span};

/// The states of a pattern's cells, as a sparse set of blocks. It has no rule and no generation.
#[derive(Clone, Debug)]
pub struct Bitmap {
    blocks: BlockMap,
    /// The index of the block last written. Writers tend to stay in one block or move on to the next, so this saves
    /// most lookups.
    recent: usize,
}

/// A horizontal run of cells that are all in one state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub start: Cell,
    pub length: Coord,
    pub state: u8,
}

impl Bitmap {
    /// An empty bitmap with `depth` planes to a block.
    pub fn new(depth: usize) -> Self {
        Self { blocks: BlockMap::new(depth), recent: 0 }
    }

    pub fn from_cells(depth: usize, cells: impl IntoIterator<Item = (Cell, u8)>) -> Self {
        let mut bitmap = Self::new(depth);
        cells.into_iter().for_each(|(cell, state)| bitmap.set(cell, state));
        bitmap
    }

    /// The number of planes in each block.
    pub fn depth(&self) -> usize {
        self.blocks.stride()
    }

    pub fn block_count(&self) -> usize {
        self.blocks.keys().len()
    }

    pub fn keys(&self) -> &[Key] {
        self.blocks.keys()
    }

    /// The approximate memory that the blocks take, in bytes.
    pub fn bytes(&self) -> usize {
        self.block_count() * (self.depth() * size_of::<Plane>() + size_of::<Key>() + 8)
    }

    pub fn reserve(&mut self, blocks: usize) {
        self.blocks.reserve(blocks);
    }

    pub fn blocks(&self) -> impl Iterator<Item = (Key, &[Plane])> {
        self.blocks.keys().iter().copied().zip(self.blocks.planes.chunks_exact(self.depth()))
    }

    pub fn block(&self, key: Key) -> Option<&[Plane]> {
        self.blocks.find(key).map(|number| self.blocks.at(number))
    }

    /// The block at `key`, which is added empty if it is not there.
    pub fn block_mut(&mut self, key: Key) -> &mut [Plane] {
        let keys = self.blocks.keys();
        if keys.get(self.recent + 1) == Some(&key) {
            self.recent += 1;
        } else if keys.get(self.recent) != Some(&key) {
            self.recent = self.blocks.find(key).unwrap_or_else(|| self.blocks.push(key));
        }
        self.blocks.at_mut(self.recent)
    }

    pub fn get(&self, cell: Cell) -> u8 {
        let (key, x, y) = cell.split();
        self.block(key).map_or(0, |block| block::state(block, x, y))
    }

    /// How many cells are not in state 0.
    pub fn population(&self) -> u64 {
        self.blocks().map(|(_, block)| u64::from(block::occupied(block).population())).sum()
    }

    /// A copy without the cells that are occupied in `other`, whatever their state there.
    pub fn without(&self, other: &Self) -> Self {
        let mut rest = self.clone();
        for (key, block) in other.blocks().filter(|&(key, _)| self.block(key).is_some()) {
            block::retain(rest.block_mut(key), !block::occupied(block));
        }
        rest
    }

    /// Adds the cells of another bitmap of the same depth. Where both have a cell, its state is of no use.
    pub fn add(&mut self, other: &Self) {
        for (key, block) in other.blocks() {
            self.block_mut(key).iter_mut().zip(block).for_each(|(plane, &more)| *plane = *plane | more);
        }
    }

    /// Whether `other` has each of these cells, in the same state.
    pub fn is_part_of(&self, other: &Self) -> bool {
        self.blocks().all(|(key, block)| {
            let (own, others) = (block::occupied(block), other.block(key));
            own.is_empty() || others.is_some_and(|others| block.iter().zip(others).all(|(&a, &b)| a == b & own))
        })
    }

    /// Whether any cell of a rectangle is not in state 0. It visits each block of the rectangle.
    pub fn has_cells_in(&self, rect: &Rect) -> bool {
        let has_cells = |key, block| !(block::occupied(block) & Plane::covering(key, rect)).is_empty();
        rect.keys().any(|key| self.block(key).is_some_and(|block| has_cells(key, block)))
    }

    pub fn set(&mut self, cell: Cell, state: u8) {
        let (key, x, y) = cell.split();
        block::write(self.block_mut(key), y, 1 << x, state);
    }

    /// ORs `bits` into one plane of a row. The lowest bit is the cell `start`, and the others are to its right.
    pub fn add_row(&mut self, start: Cell, plane: usize, bits: u32) {
        let (key, x, y) = start.split();
        let wide = u64::from(bits) << x;
        if wide as u32 != 0 {
            *self.block_mut(key)[plane].row_mut(y) |= wide as u32;
        }
        if wide >> 32 != 0 {
            *self.block_mut(Key { x: key.x + 1, ..key })[plane].row_mut(y) |= (wide >> 32) as u32;
        }
    }

    pub fn fill(&mut self, run: Run) {
        let (mut key, mut first, y) = run.start.split();
        let mut left = run.length;
        while left > 0 {
            let count = left.min(32 - first as Coord) as usize;
            block::write(self.block_mut(key), y, span(first, first + count - 1), run.state);
            (key.x, first, left) = (key.x + 1, 0, left - count as Coord);
        }
    }

    /// The smallest rectangle around the cells that are not in state 0, or `None` if there are none.
    pub fn bounds(&self) -> Option<Rect> {
        self.blocks().filter_map(|(key, block)| block::occupied(block).bounds(key)).reduce(Rect::union)
    }

    /// Each cell that is not in state 0, in no particular order.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, u8)> {
        self.blocks().flat_map(|(key, block)| block::cells(key, block))
    }

    /// Visits each maximal run of cells that are not in state 0, in reading order. It stops at the first error from
    /// `visit`.
    pub fn try_runs<E>(&self, mut visit: impl FnMut(Run) -> Result<(), E>) -> Result<(), E> {
        let mut order: Vec<_> = self.keys().iter().zip(0..).collect();
        order.sort_unstable();
        let mut open: Option<Run> = None;
        for band in order.chunk_by(|a, b| a.0.y == b.0.y) {
            for (y, &(&key, number)) in (0..32).flat_map(|y| band.iter().map(move |entry| (y, entry))) {
                let block = self.blocks.at(number);
                let mut bits = block.iter().fold(0, |all, plane| all | plane.row(y));
                while bits != 0 {
                    let x = bits.trailing_zeros() as usize;
                    let count = if block.len() == 1 { (bits >> x).trailing_ones() as usize } else { 1 };
                    bits &= !span(x, x + count - 1);
                    let start = key.origin().moved(x as Coord, y as Coord);
                    let run = Run { start, length: count as Coord, state: block::state(block, x, y) };
                    match &mut open {
                        Some(last) if last.state == run.state && last.start.moved(last.length, 0) == start => {
                            last.length += run.length;
                        }
                        _ => open.replace(run).map_or(Ok(()), &mut visit)?,
                    }
                }
            }
        }
        open.map_or(Ok(()), visit)
    }

    /// A copy moved `by.x` columns right and `by.y` rows down.
    pub fn moved(&self, by: Cell) -> Self {
        let mut moved = Self::new(self.depth());
        for (key, block) in self.blocks() {
            for (layer, plane) in block.iter().enumerate() {
                (0..32).for_each(|y| moved.add_row(key.origin().moved(by.x, by.y + y as Coord), layer, plane.row(y)));
            }
        }
        moved
    }

    /// A copy with `depth` planes to a block, in which each state `s` has become `translation[s]`. States 0 and 1 never
    /// change.
    pub fn translated(&self, depth: usize, translation: &[u8; 256]) -> Self {
        let mut translated = Self::new(depth);
        self.blocks().for_each(|(key, block)| block::translate(block, translation, translated.block_mut(key)));
        translated
    }
}

/// Bitmaps are equal when their cells are. Empty blocks and the order of blocks make no difference.
impl PartialEq for Bitmap {
    fn eq(&self, other: &Self) -> bool {
        let is_within = |some: &Self, all: &Self| {
            some.blocks().all(|(key, block)| all.block(key) == Some(block) || block::occupied(block).is_empty())
        };
        is_within(self, other) && is_within(other, self)
    }
}
