//! A hash map from the positions of blocks to their planes.

use super::{Key, Plane};
use hashbrown::HashTable;
use rustc_hash::FxHasher;
use std::hash::Hasher;

/// A map from each [`Key`] to `stride` planes, all kept in one vector. Entries are numbered in order of insertion.
#[derive(Clone, Debug)]
pub struct BlockMap {
    pub planes: Vec<Plane>,
    stride: usize,
    keys: Vec<Key>,
    /// The entries' numbers, hashed by their keys.
    numbers: HashTable<u32>,
}

/// Hashes a key field by field. The derived `Hash` is not inlined, and its calls cost a pattern of gliders 2% of its
/// time.
#[inline(always)]
fn hash(key: Key) -> u64 {
    let mut hasher = FxHasher::default();
    hasher.write_i128(key.y);
    hasher.write_i128(key.x);
    hasher.finish()
}

impl BlockMap {
    pub fn new(stride: usize) -> Self {
        Self { planes: Vec::new(), stride, keys: Vec::new(), numbers: HashTable::new() }
    }

    pub fn reserve(&mut self, more: usize) {
        self.planes.reserve_exact(more * self.stride);
        self.keys.reserve_exact(more);
        self.numbers.reserve(more, |&number| hash(self.keys[number as usize]));
    }

    pub fn stride(&self) -> usize {
        self.stride
    }

    pub fn keys(&self) -> &[Key] {
        &self.keys
    }

    /// The number of the entry for `key`, or `None` if there is none.
    pub fn find(&self, key: Key) -> Option<usize> {
        self.numbers.find(hash(key), |&number| self.keys[number as usize] == key).map(|&number| number as usize)
    }

    /// Adds empty planes for a key that is not in the map yet, and returns the new entry's number.
    pub fn push(&mut self, key: Key) -> usize {
        let number = self.keys.len();
        // A wasm memory never shrinks. Growing by a quarter lets the vector reuse the memory that it has freed, which
        // doubling never can.
        if self.planes.len() == self.planes.capacity() {
            self.planes.reserve_exact((number / 4 + 4) * self.stride);
        }
        self.keys.push(key);
        self.planes.resize(self.planes.len() + self.stride, Plane::EMPTY);
        self.index(number);
        number
    }

    fn index(&mut self, number: usize) {
        let hash_of = |&number: &u32| hash(self.keys[number as usize]);
        self.numbers.insert_unique(hash_of(&(number as u32)), number as u32, hash_of);
    }

    #[inline(always)]
    pub fn at(&self, number: usize) -> &[Plane] {
        &self.planes[number * self.stride..][..self.stride]
    }

    #[inline(always)]
    pub fn at_mut(&mut self, number: usize) -> &mut [Plane] {
        &mut self.planes[number * self.stride..][..self.stride]
    }

    /// Keeps only the entries with these numbers, which must be in ascending order, and renumbers them from 0.
    pub fn keep(&mut self, numbers: &[usize]) {
        self.numbers.clear();
        for (new, &old) in numbers.iter().enumerate() {
            self.keys[new] = self.keys[old];
            self.planes.copy_within(old * self.stride..(old + 1) * self.stride, new * self.stride);
            self.index(new);
        }
        self.keys.truncate(numbers.len());
        self.planes.truncate(numbers.len() * self.stride);
    }
}
