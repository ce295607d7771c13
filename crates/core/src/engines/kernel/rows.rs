//! What a two-state kernel reads and writes, a vector at a time.

use crate::cells::Plane;
use wide::u32x4;

/// A plane in the middle of its eight neighbours, in reading order.
pub type Around<'a> = [&'a Plane; 9];

/// One vector of four rows, in three alignments: each bit of `west` and `east` is the neighbour of that bit of
/// `centre`.
#[derive(Clone, Copy, Default)]
pub struct Rows {
    pub west: u32x4,
    pub centre: u32x4,
    pub east: u32x4,
}

impl Rows {
    /// Vector `i` of the middle plane. From 1 to 8 these are the plane's own vectors. Vector 0 has the rows above those
    /// of the first, and vector 9 the rows below those of the last.
    #[inline(always)]
    pub fn among([nw, n, ne, w, middle, e, sw, s, se]: &Around, i: usize) -> Self {
        let (left, centre, right) = (vector([nw, w, sw], i), vector([n, middle, s], i), vector([ne, e, se], i));
        Self { west: centre << 1 | left >> 31, centre, east: centre >> 1 | right << 31 }
    }

    /// Like [`Rows::among`] for a plane with no neighbours. The cells outside the plane are whatever is cheapest to
    /// compute.
    #[inline(always)]
    pub fn alone(plane: &Plane, i: usize) -> Self {
        let centre = vector([plane; 3], i);
        Self { west: centre << 1, centre, east: centre >> 1 }
    }
}

/// Above a plane's first vector are rows -1, 7, 15 and 23, and below its last are rows 8, 16, 24 and 32.
#[inline(always)]
fn vector([north, plane, south]: [&Plane; 3], i: usize) -> u32x4 {
    match i {
        0 => {
            let (north, own) = (north.0[7].to_array(), plane.0[7].to_array());
            u32x4::from_array([north[3], own[0], own[1], own[2]])
        }
        9 => {
            let (own, south) = (plane.0[0].to_array(), south.0[0].to_array());
            u32x4::from_array([own[1], own[2], own[3], south[0]])
        }
        _ => plane.0[i - 1],
    }
}

/// A summary of the cells of a plane that changed, which is enough to tell which borders they are on.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Changes {
    /// The changes in vector 0, which has the top row.
    pub first: u32x4,
    /// The union of the changes in all eight vectors.
    pub all: u32x4,
    /// The changes in vector 7, which has the bottom row.
    pub last: u32x4,
}

impl Changes {
    #[inline(always)]
    pub fn of(differences: &Plane) -> Self {
        Self { first: differences.0[0], all: differences.folded(), last: differences.0[7] }
    }

    /// Writes vector `i` of `target`, and records what that changed. All eight vectors must be written, in order.
    #[inline(always)]
    pub(super) fn overwrite(&mut self, target: &mut Plane, i: usize, cells: u32x4) {
        let changed = cells ^ std::mem::replace(&mut target.0[i], cells);
        let all = if i == 0 { changed } else { self.all | changed };
        // SAFETY: the pointer comes from a reference. The store is volatile to stop a browser's compiler from putting
        // off all eight comparisons to the end, and spilling their operands.
        unsafe { std::ptr::write_volatile(&mut self.all, all) };
        match i {
            0 => self.first = changed,
            7 => self.last = changed,
            _ => {}
        }
    }
}
