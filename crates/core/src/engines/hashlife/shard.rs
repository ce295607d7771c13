//! One shard of the hash index: a small open-addressed table of ids.

use crate::cells::Id;
use wide::bytemuck::{cast_mut, cast_slice_mut};
use wide::u32x4;

/// A slot has an id in its low 26 bits. The top six bits come from the entry's hash, and rule out most wrong entries
/// without reading them. A free slot is 0.
const ID_BITS: u32 = 26;
const ID_MASK: u32 = (1 << ID_BITS) - 1;

/// A shard counts as full when this many sixteenths of its slots are used.
const FULL_SIXTEENTHS: usize = 9;

/// Four slots, which are compared at once. An id goes in the first bucket with a free slot, starting from the bucket
/// that its hash picks.
pub type Bucket = u32x4;

/// XORs the top bits of `hash` into each slot. A slot whose hash bits match is left holding only its id.
#[inline(always)]
fn xor_hash_bits(bucket: Bucket, hash: u32) -> u32x4 {
    bucket ^ u32x4::splat(hash & !ID_MASK)
}

/// The lowest id in the bucket whose hash bits match, or 0 if there is none. The caller must check the entry itself.
#[inline(always)]
pub fn guess(bucket: Bucket, hash: u32) -> Id {
    let slots = xor_hash_bits(bucket, hash);
    let [a, b, c, d] = slots.to_array();
    let least = slots.min(u32x4::from_array([c, d, a, b]));
    let [a, b, c, d] = least.to_array();
    let least = least.min(u32x4::from_array([b, a, d, c])).to_array()[0];
    least & u32::from(least <= ID_MASK).wrapping_neg()
}

pub struct Shard {
    /// The number of buckets is a power of two.
    buckets: Box<[Bucket]>,
    /// How many more ids can be inserted before the shard is full.
    spare_slots: usize,
}

impl Shard {
    pub fn new(buckets: usize) -> Self {
        Self { buckets: vec![Bucket::ZERO; buckets].into(), spare_slots: buckets * 4 * FULL_SIXTEENTHS / 16 }
    }

    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.spare_slots == 0
    }

    #[inline(always)]
    fn wrapped(&self, place: usize) -> usize {
        place & (self.buckets.len() - 1)
    }

    #[inline(always)]
    pub fn first_bucket(&self, hash: u32) -> &Bucket {
        &self.buckets[self.wrapped(hash as usize)]
    }

    /// Finds the id with this hash for which `matches` is true. If there is none, it inserts `new` and returns that.
    /// The shard must not be full.
    #[inline(always)]
    pub fn find_or_insert(&mut self, hash: u32, matches: impl Fn(Id) -> bool, new: Id) -> Id {
        let mut place = hash as usize;
        loop {
            place = self.wrapped(place);
            let bucket = &mut self.buckets[place];
            let free = bucket.simd_eq(u32x4::ZERO).to_bitmask();
            let mut candidates = (xor_hash_bits(*bucket, hash) >> ID_BITS).simd_eq(u32x4::ZERO).to_bitmask() & !free;
            let slots = cast_mut::<_, [u32; 4]>(bucket);
            while candidates != 0 {
                let id = slots[candidates.trailing_zeros() as usize % 4] & ID_MASK;
                if matches(id) {
                    return id;
                }
                candidates &= candidates - 1;
            }
            if free != 0 {
                slots[free.trailing_zeros() as usize % 4] = hash & !ID_MASK | new;
                self.spare_slots -= 1;
                return new;
            }
            place += 1;
        }
    }

    /// Replaces the shard with an empty one of twice the size, and calls `reinsert` with that and the old ids.
    #[inline(always)]
    pub fn double(&mut self, reinsert: impl FnOnce(&mut Self, &[Id])) {
        let mut old = std::mem::replace(self, Self::new(2 * self.buckets.len()));
        // Which slots are free is unpredictable, so the loop does not branch on it.
        let (ids, mut count) = (cast_slice_mut::<_, u32>(&mut old.buckets), 0);
        for at in 0..ids.len() {
            let id = ids[at] & ID_MASK;
            (ids[count], count) = (id, count + usize::from(id != 0));
        }
        reinsert(self, &ids[..count]);
    }
}
