//! Vector arithmetic on sums, which are kept in lanes of 8, 16 or 32 bits.

use num_traits::{AsPrimitive, WrappingAdd, WrappingMul, WrappingSub};
use std::hint::black_box;
use std::ops::{Add, Sub};
use wide::bytemuck::{Pod, cast, cast_slice, cast_slice_mut};
use wide::{i8x16, u8x16, u16x8, u32x4};

/// An unsigned integer type that sums are kept in, with its SIMD vector.
pub trait Lane: Pod + Ord + From<u8> + WrappingAdd + WrappingSub + WrappingMul + AsPrimitive<i64> {
    type Vector: Pod + Add<Output = Self::Vector> + Sub<Output = Self::Vector>;

    fn wrapped(number: i64) -> Self;
}

macro_rules! lanes {
    ($($lane:ty: $vector:ty),*) => {$(
        impl Lane for $lane {
            type Vector = $vector;

            fn wrapped(number: i64) -> Self {
                number as Self
            }
        }
    )*};
}
lanes!(u8: u8x16, u16: u16x8, u32: u32x4);

/// Adds `a - b + c - d` to `counts`, item by item. All five slices have the same length.
#[inline(never)]
pub fn add_differences<T: Lane>(counts: &mut [T], [a, b, c, d]: [&[T]; 4]) {
    let (vectors, _) = cast_slice_mut::<T, u8>(counts).as_chunks_mut::<16>();
    let whole = vectors.len();
    #[inline(always)]
    fn first<T: Lane>(lanes: &[T], whole: usize) -> &[[u8; 16]] {
        &cast_slice::<T, u8>(lanes).as_chunks().0[..whole]
    }
    let terms = (first(a, whole), first(b, whole), first(c, whole), first(d, whole));
    for (at, vector) in vectors.iter_mut().enumerate() {
        let count = cast::<_, T::Vector>(*vector) + cast(terms.0[at]) - cast(terms.1[at]);
        *vector = cast(count + cast(terms.2[at]) - cast(terms.3[at]));
    }
    for at in whole * 16 / size_of::<T>()..counts.len() {
        counts[at] = counts[at].wrapping_add(&a[at]).wrapping_sub(&b[at]).wrapping_add(&c[at]).wrapping_sub(&d[at]);
    }
}

/// Turns the items into running sums: in order, each has the sum that is `distance` places before it added to it.
pub fn accumulate<T: Lane>(sums: &mut [T], distance: usize) {
    let done = match distance * size_of::<T>() {
        1 => within_vectors::<T, 1>(sums),
        2 => within_vectors::<T, 2>(sums),
        4 => within_vectors::<T, 4>(sums),
        ..16 => 0,
        _ => by_rows(sums, distance),
    };
    (done.max(distance)..sums.len()).for_each(|at| sums[at] = sums[at].wrapping_add(&sums[at - distance]));
}

/// [`accumulate`] for a distance of at least one vector. Returns how many items are done, and leaves the rest to the
/// caller.
fn by_rows<T: Lane>(sums: &mut [T], distance: usize) -> usize {
    let (bytes, distance) = (cast_slice_mut::<T, u8>(sums), distance * size_of::<T>());
    let mut at = distance;
    while let Some(span) = bytes.get_mut(at - distance..at + 16) {
        let (Some(before), Some(own)) = (span.first_chunk::<16>().copied(), span.last_chunk_mut::<16>()) else { break };
        *own = cast(cast::<_, T::Vector>(*own) + cast(before));
        at += 16;
    }
    at / size_of::<T>()
}

/// [`accumulate`] for a distance of `BYTES` bytes, which is less than a vector. Returns how many items are done.
///
/// A vector is added to itself shifted by that distance, then by twice that, and so on. Then each lane gets the total
/// that the previous vector ended with:
///
/// ```text
///  a   b     c       d
///  a   a+b   b+c     c+d         shifted by one
///  a   a+b   a+b+c   a+b+c+d     and by two
/// ```
fn within_vectors<T: Lane, const BYTES: i8>(sums: &mut [T]) -> usize {
    const fn picks(bytes: i8, by: i8) -> i8x16 {
        let (mut picks, mut at) = ([0; 16], 0);
        while at < 16 {
            picks[at as usize] = if by == 0 { 16 - bytes + at % bytes } else { at - by * bytes };
            at += 1;
        }
        i8x16::from_array(picks)
    }
    #[inline(always)]
    fn add_picked<T: Lane>(to: i8x16, from: i8x16, picks: i8x16) -> i8x16 {
        cast(cast::<_, T::Vector>(to) + cast(from.shuffle_zeroing(cast(picks))))
    }

    let (vectors, _) = cast_slice_mut::<T, i8>(sums).as_chunks_mut();
    // Browsers rebuild a vector constant at each use, so `black_box` hides that these are constants.
    let [last, one, two, four, eight] =
        black_box(const { [picks(BYTES, 0), picks(BYTES, 1), picks(BYTES, 2), picks(BYTES, 4), picks(BYTES, 8)] });
    let mut before = i8x16::ZERO;
    for bytes in vectors.iter_mut() {
        let mut vector = i8x16::from_array(*bytes);
        vector = add_picked::<T>(vector, vector, one);
        vector = add_picked::<T>(vector, vector, two);
        if BYTES <= 2 {
            vector = add_picked::<T>(vector, vector, four);
        }
        if BYTES == 1 {
            vector = add_picked::<T>(vector, vector, eight);
        }
        before = add_picked::<T>(vector, before, last);
        *bytes = cast(before);
    }
    vectors.len() * 16 / size_of::<T>()
}
