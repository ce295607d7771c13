//! One bit for each of 32x32 cells, laid out for SIMD.

use super::{Key, Rect, bitwise};
use std::ptr::read_volatile as read;
use wide::bytemuck::{cast_mut, cast_ref};
use wide::u32x4;

/// 32x32 bits. A row is one `u32`, with its leftmost cell in the lowest bit.
///
/// The rows are dealt out over eight vectors so that the rows above and below are in the same lane
/// of the previous and next vector, and only the two ends need a shuffle:
///
/// ```text
///             lane 0   lane 1   lane 2   lane 3
/// vector 0    row 0    row 8    row 16   row 24
/// vector 1    row 1    row 9    row 17   row 25
///   ...
/// vector 7    row 7    row 15   row 23   row 31
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Plane(pub [u32x4; 8]);

/// A row with the bits from `first` to `last` set, both included.
pub fn span(first: usize, last: usize) -> u32 {
    (u32::MAX << first) & (u32::MAX >> (31 - last))
}

impl Plane {
    pub const EMPTY: Self = Self([u32x4::ZERO; 8]);
    pub const FULL: Self = Self([u32x4::MAX; 8]);

    /// The cells of block `key` that lie in `rect`.
    pub fn covering(key: Key, rect: &Rect) -> Self {
        let block = key.rect();
        let Some(part) = block.intersection(rect) else { return Self::EMPTY };
        if part == block {
            return Self::FULL;
        }
        let ((_, left, top), (_, right, bottom)) = (part.origin().split(), part.end().split());
        Self::from_rows(|y| if (top..=bottom).contains(&y) { span(left, right) } else { 0 })
    }

    pub fn from_rows(mut row: impl FnMut(usize) -> u32) -> Self {
        let mut plane = Self::EMPTY;
        (0..32).for_each(|y| *plane.row_mut(y) = row(y));
        plane
    }

    /// The index of row `y` among the plane's 32 words.
    #[inline(always)]
    fn word_of(y: usize) -> usize {
        y % 8 * 4 + y / 8 % 4
    }

    #[inline(always)]
    pub fn row(&self, y: usize) -> u32 {
        cast_ref::<_, [u32; 32]>(&self.0)[Self::word_of(y)]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, y: usize) -> &mut u32 {
        &mut cast_mut::<_, [u32; 32]>(&mut self.0)[Self::word_of(y)]
    }

    pub fn get(&self, x: usize, y: usize) -> bool {
        self.row(y) >> x & 1 == 1
    }

    /// The plane shifted `right` columns to the right, or to the left if that is negative.
    #[inline(always)]
    pub fn shifted(mut self, right: i32) -> Self {
        for rows in &mut self.0 {
            *rows = *rows << right.max(0) >> (-right).max(0);
        }
        self
    }

    /// Copies the plane a vector at a time. An ordinary copy compiles to `memory.copy`, which costs a function call in
    /// a browser.
    #[inline(always)]
    pub fn copied(&self) -> Self {
        // SAFETY: each pointer comes from a reference.
        let [a, b, c, d, e, f, g, h] = &self.0;
        unsafe { Self([read(a), read(b), read(c), read(d), read(e), read(f), read(g), read(h)]) }
    }

    /// The union of the eight vectors.
    #[inline(always)]
    pub fn folded(&self) -> u32x4 {
        let [a, b, c, d, e, f, g, h] = self.0;
        a | b | c | d | e | f | g | h
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.folded() == u32x4::ZERO
    }

    pub fn population(&self) -> u32 {
        // The build unrolls few loops, so this one counts four words a turn.
        let fours = cast_ref::<_, [[u64; 4]; 4]>(&self.0).iter();
        fours.map(|[a, b, c, d]| a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()).sum()
    }

    /// The column and row of each set bit, in reading order.
    pub fn ones(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let plane = *self;
        let (mut y, mut bits) = (0, plane.row(0));
        std::iter::from_fn(move || {
            while bits == 0 {
                y += 1;
                bits = (y < 32).then(|| plane.row(y))?;
            }
            let x = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some((x, y))
        })
    }

    /// The smallest rectangle around the set bits of a plane at `key`, or `None` if it is empty.
    pub fn bounds(&self, key: Key) -> Option<Rect> {
        let top = (0..32).find(|&y| self.row(y) != 0)?;
        let bottom = (0..32).rfind(|&y| self.row(y) != 0)?;
        let columns = self.folded().to_array().iter().fold(0, |all, lane| all | lane);
        let corner = |x: u32, y: usize| key.origin().moved(x.into(), y as i128);
        Some(Rect::spanning(corner(columns.trailing_zeros(), top), corner(columns.ilog2(), bottom)))
    }
}

bitwise!(Plane);
