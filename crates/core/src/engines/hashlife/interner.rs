//! The interner, which stores each distinct leaf or node once and numbers them in order of arrival.
//!
//! One large hash table would send every lookup to a different page of memory, and would have to be rebuilt as it grew.
//! So the index is many small hash tables, or *shards*, and each entry chooses its shard. A node chooses by its newest
//! child, the one with the highest id. Nodes that are looked up together were mostly made together, and so are in the
//! same few shards.
//!
//! ```text
//! newest child   0 .. 511    512 .. 1023   1024 .. 1535
//! shard          [########]  [##]          [####]         each doubles when it is full, which is quick
//! ```

use super::Id;
use super::shard::{Bucket, Shard, guess};
use std::mem::MaybeUninit;
use std::ops::{Index, IndexMut};

/// A value that an interner can store: a leaf or a node.
pub trait Entry: Clone + Default {
    /// The number of buckets in a new shard.
    const BUCKETS: usize = 2;

    fn index_key(&self) -> IndexKey;
    fn same(&self, other: &Self) -> bool;
}

/// Where an entry belongs in the index: its shard, and its hash within that shard.
#[derive(Clone, Copy)]
pub struct IndexKey {
    pub shard: usize,
    pub hash: u32,
}

impl IndexKey {
    /// Chooses one of 64 shards by hash, for entries such as leaves that have no locality to keep. The lowest 26 bits
    /// of `hash` are not used, so they need not be well mixed.
    #[inline(always)]
    pub fn from_hash(hash: u64) -> Self {
        Self { shard: (hash >> 26) as usize % 64, hash: (hash >> 32) as u32 }
    }
}

/// The number of entries in a chunk. Chunks never move, whereas doubling one vector would pause to copy it, and would
/// leave the old one behind in a wasm memory that cannot shrink.
const CHUNK: usize = 1 << 13;

/// The most lookups that are overlapped. This many fit in the processor's L1 cache.
pub const LOOKUPS_AT_ONCE: usize = 192;

/// Distinct entries by id, with a hash index that finds them by content. Entry 0 is the default value, and is not in
/// the index.
pub struct Interner<T> {
    entries: Entries<T>,
    len: usize,
    shards: Vec<Shard>,
}

type Entries<T> = Vec<Box<[T; CHUNK]>>;

#[inline(always)]
fn entry<T>(entries: &Entries<T>, id: Id) -> &T {
    &entries[id as usize / CHUNK][id as usize % CHUNK]
}

/// Starts loading a value into the processor's cache. wasm has no prefetch instruction, but a read whose result is
/// unused does as well.
#[inline(always)]
fn prefetch<T>(value: &T) {
    const { assert!(size_of::<T>() > 0) };
    let first = std::ptr::from_ref(value).cast::<MaybeUninit<u8>>();
    // SAFETY: both bytes are within the value.
    unsafe {
        first.read_volatile();
        // The value may lie across two cache lines.
        if size_of::<T>() > align_of::<T>() {
            first.add(size_of::<T>() - 1).read_volatile();
        }
    }
}

/// An uninitialised array on the stack, for one stage of a batch of lookups. Zeroing it would cost a small batch more
/// than its work.
struct StackBuffer<T>([MaybeUninit<T>; LOOKUPS_AT_ONCE]);

impl<T: Copy> StackBuffer<T> {
    const NEW: Self = Self([MaybeUninit::uninit(); LOOKUPS_AT_ONCE]);

    #[inline(always)]
    fn fill(&mut self, count: usize, mut item: impl FnMut(usize) -> T) -> &[T] {
        let slots = &mut self.0[..count];
        for (at, place) in slots.iter_mut().enumerate() {
            place.write(item(at));
        }
        // SAFETY: the first `count` items have just been written.
        unsafe { std::slice::from_raw_parts(slots.as_ptr().cast(), count) }
    }
}

impl<T: Entry> Default for Interner<T> {
    fn default() -> Self {
        let mut interner = Self { entries: Vec::new(), len: 1, shards: Vec::new() };
        interner.add_chunk();
        interner
    }
}

impl<T: Entry> Interner<T> {
    pub fn len(&self) -> usize {
        self.len
    }

    /// Looks up `count` keys, at most [`LOOKUPS_AT_ONCE`]. For each it calls `check` with the key's position, and the
    /// id and value of the entry that most likely matches, or of entry 0 if none does.
    ///
    /// A lookup misses the cache twice, first in the shard and then at the entry, and ten overlapping misses take about
    /// as long as one. So all the buckets are fetched, and then all the entries, each in a loop so short that the
    /// processor runs many iterations at once.
    #[inline(always)]
    pub fn guess_all(&self, count: usize, index_key: impl Fn(usize) -> IndexKey, mut check: impl FnMut(usize, Id, &T)) {
        let mut buffers = (StackBuffer::NEW, StackBuffer::NEW, StackBuffer::NEW);
        let keys = buffers.0.fill(count, index_key);
        let buckets = buffers.1.fill(
            count,
            #[inline(always)]
            |at| {
                let IndexKey { shard, hash } = keys[at];
                self.shards.get(shard).map_or(&Bucket::ZERO, |shard| shard.first_bucket(hash))
            },
        );
        for &bucket in buckets {
            prefetch(bucket);
        }
        let entries = buffers.2.fill(
            count,
            #[inline(always)]
            |at| {
                let id = guess(*buckets[at], keys[at].hash);
                (id, &self[id])
            },
        );
        for &(_, entry) in entries {
            prefetch(entry);
        }
        for (at, &(id, entry)) in entries.iter().enumerate() {
            check(at, id, entry);
        }
    }

    /// The id of the entry that equals `wanted`, which is added if there is none.
    #[inline(always)]
    pub fn intern(&mut self, wanted: T) -> Id {
        let (IndexKey { shard, hash }, new) = (wanted.index_key(), self.len as Id);
        self.reserve_slot(shard);
        let id = self.shards[shard].find_or_insert(
            hash,
            #[inline(always)]
            |id| entry(&self.entries, id).same(&wanted),
            new,
        );
        if id == new {
            if self.len == self.entries.len() * CHUNK {
                self.add_chunk();
            }
            self.len += 1;
            self[id] = wanted;
        }
        id
    }

    /// Makes sure that a shard exists and is not full.
    #[inline(always)]
    fn reserve_slot(&mut self, shard: usize) {
        if self.shards.get(shard).is_none_or(Shard::is_full) {
            self.grow_shard(shard);
        }
    }

    #[cold]
    #[inline(never)]
    fn grow_shard(&mut self, shard: usize) {
        let Self { entries, shards, .. } = self;
        let Some(full) = shards.get_mut(shard) else {
            return shards.resize_with(shard + 1, || Shard::new(T::BUCKETS));
        };
        full.double(|larger, ids| {
            for ids in ids.chunks(LOOKUPS_AT_ONCE) {
                for &id in ids {
                    prefetch(entry(entries, id));
                }
                for &id in ids {
                    larger.find_or_insert(entry(entries, id).index_key().hash, |_| false, id);
                }
            }
        });
    }

    #[cold]
    fn add_chunk(&mut self) {
        self.entries.extend(vec![T::default(); CHUNK].into_boxed_slice().try_into());
    }

    /// Keeps only the first `len` entries and rebuilds the index, since a collection has moved and changed them.
    pub fn truncate(&mut self, len: usize) {
        self.len = len;
        self.entries.truncate(len.div_ceil(CHUNK));
        self.shards.clear();
        for id in 1..len as Id {
            let IndexKey { shard, hash } = self[id].index_key();
            self.reserve_slot(shard);
            self.shards[shard].find_or_insert(hash, |_| false, id);
        }
    }
}

impl<T> Index<Id> for Interner<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, id: Id) -> &T {
        entry(&self.entries, id)
    }
}

impl<T> IndexMut<Id> for Interner<T> {
    #[inline(always)]
    fn index_mut(&mut self, id: Id) -> &mut T {
        &mut self.entries[id as usize / CHUNK][id as usize % CHUNK]
    }
}
