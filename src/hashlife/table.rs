//! Hash-consing: each distinct entry is stored once, and numbered in order of arrival.

use super::Id;
use std::ops::{Index, IndexMut};

pub trait Entry: Clone + Default {
    /// Only the high half need be well mixed.
    fn hash(&self) -> u64;
    fn same(&self, other: &Self) -> bool;
}

/// Entries come in chunks, which never move. Doubling one vector would pause to copy it, and would
/// leave the old one behind in a wasm memory that cannot shrink.
const CHUNK: usize = 1 << 13;

/// A slot is an id under six bits of its entry's hash, which save looking at most wrong entries.
const ID_BITS: u32 = 26;
const ID_MASK: u32 = (1 << ID_BITS) - 1;

const FEWEST_SLOTS: usize = 1 << 10;

pub struct Table<T> {
    chunks: Vec<Box<[T; CHUNK]>>,
    len: usize,
    /// Open addressing with linear probing; a power of two long, and zero where free.
    slots: Vec<u32>,
    /// Shifts a hash down to a place in `slots`.
    shift: u32,
}

/// Entry 0 is the default value, and is not in the index.
impl<T: Entry> Default for Table<T> {
    fn default() -> Self {
        let mut table = Self { chunks: Vec::new(), len: 1, slots: Vec::new(), shift: 0 };
        table.add_chunk();
        table.reindex();
        table
    }
}

impl<T: Entry> Table<T> {
    pub fn len(&self) -> usize {
        self.len
    }

    /// Where to start looking for an entry, and the hash bits that its slot has.
    #[inline(always)]
    fn probe(&self, entry: &T) -> (usize, u32) {
        let hash = entry.hash();
        ((hash >> self.shift) as usize, ((hash >> 32) as u32) << ID_BITS)
    }

    #[inline(always)]
    pub fn intern(&mut self, entry: T) -> Id {
        let (mut place, check) = self.probe(&entry);
        loop {
            let slot = self.slots[place];
            if slot == 0 {
                return self.insert(entry, place, check);
            }
            if slot & !ID_MASK == check && self[slot & ID_MASK].same(&entry) {
                return slot & ID_MASK;
            }
            place = (place + 1) & (self.slots.len() - 1);
        }
    }

    #[inline(always)]
    fn insert(&mut self, entry: T, place: usize, check: u32) -> Id {
        if self.len == self.chunks.len() * CHUNK {
            self.add_chunk();
        }
        let id = self.len as Id;
        self.len += 1;
        self[id] = entry;
        self.slots[place] = check | id;
        if self.len > self.slots.len() / 8 * 5 {
            self.reindex();
        }
        id
    }

    #[cold]
    fn add_chunk(&mut self) {
        self.chunks.extend(vec![T::default(); CHUNK].into_boxed_slice().try_into());
    }

    /// Keeps the first `len` entries, which may have been rewritten.
    pub fn truncate(&mut self, len: usize) {
        self.len = len;
        self.chunks.truncate(len.div_ceil(CHUNK));
        self.reindex();
    }

    #[cold]
    fn reindex(&mut self) {
        let size = (self.len * 8 / 5 + 8).next_power_of_two().max(FEWEST_SLOTS).max(self.slots.len());
        // The old index goes first, so that its memory can be used again.
        self.slots = Vec::new();
        self.slots = vec![0; size];
        self.shift = 64 - size.ilog2();
        for id in 1..self.len as Id {
            let (mut place, check) = self.probe(&self[id]);
            while self.slots[place] != 0 {
                place = (place + 1) & (size - 1);
            }
            self.slots[place] = check | id;
        }
    }
}

impl<T> Index<Id> for Table<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, id: Id) -> &T {
        &self.chunks[id as usize / CHUNK][id as usize % CHUNK]
    }
}

impl<T> IndexMut<Id> for Table<T> {
    #[inline(always)]
    fn index_mut(&mut self, id: Id) -> &mut T {
        &mut self.chunks[id as usize / CHUNK][id as usize % CHUNK]
    }
}
