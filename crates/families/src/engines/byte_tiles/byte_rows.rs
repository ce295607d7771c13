//! Copying and comparing rectangles in buffers that hold a byte for each cell, row by row. The cells are handled
//! sixteen at a time, because in a browser each `memory.copy` is a call, which costs more than copying a row.

use lifeboard_core::cells::{Cell, Rect};
use wide::bytemuck::Pod;
use wide::u8x16;

/// How cells map to the bytes of a buffer.
#[derive(Clone, Copy)]
pub struct Layout {
    /// The cell at index 0.
    pub origin: Cell,
    /// The number of bytes from one row to the next.
    pub stride: usize,
}

impl Layout {
    pub fn at(&self, cell: Cell) -> usize {
        (cell.y - self.origin.y) as usize * self.stride + (cell.x - self.origin.x) as usize
    }
}

#[inline(always)]
fn load_vector(cells: &[u8], at: usize) -> u8x16 {
    u8x16::from(*cells[at..].first_chunk::<16>().expect("a buffer has sixteen cells to spare"))
}

/// Compares `count` vectors of sixteen cells, which start at index `first` and are `apart` bytes apart. Bit `i` of the
/// result is set if lane `i` differs in any of them.
#[inline(always)]
pub fn differing(before: &[u8], after: &[u8], first: usize, apart: usize, count: usize) -> u32 {
    let mut differences = u8x16::ZERO;
    for number in 0..count {
        differences |= load_vector(before, first + number * apart) ^ load_vector(after, first + number * apart);
    }
    !differences.simd_eq(u8x16::ZERO).to_bitmask() & 0xffff
}

pub fn copy_rect(rect: &Rect, (source, from): (&[u8], Layout), (target, to): (&mut [u8], Layout)) {
    let size = [rect.width() as usize, rect.height() as usize];
    let span = |layout: Layout| layout.at(rect.origin())..=layout.at(rect.end());
    let (source, target, strides) = (&source[span(from)], &mut target[span(to)], [from.stride, to.stride]);
    match size[0] {
        16.. => copy_by::<u8x16>(source, target, size, strides),
        4.. => copy_by::<u32>(source, target, size, strides),
        _ => copy_by::<u8>(source, target, size, strides),
    }
}

/// Copies a rectangle in vertical strips one `Piece` wide, which make longer loops than rows do. The last strip may
/// overlap the one before. `from` and `to` are the strides.
#[inline(always)]
fn copy_by<Piece: Pod>(source: &[u8], target: &mut [u8], [width, height]: [usize; 2], [from, to]: [usize; 2]) {
    let length = |stride: usize| (height - 1) * stride + width;
    assert!(width >= size_of::<Piece>() && source.len() == length(from) && target.len() == length(to));
    let last = width - size_of::<Piece>();
    for strip in 0..width.div_ceil(size_of::<Piece>()) {
        let at = last.min(strip * size_of::<Piece>());
        for row in 0..height {
            // SAFETY: `at` is at most `last`, so the piece is within its row, and all rows are within their slices.
            unsafe {
                let piece = source.as_ptr().add(row * from + at).cast::<Piece>().read_unaligned();
                target.as_mut_ptr().add(row * to + at).cast::<Piece>().write_unaligned(piece);
            }
        }
    }
}

/// Whether all the cells are in state 0. Their number must be a multiple of 64.
pub fn is_clear(cells: &[u8]) -> bool {
    let union =
        |run: &[u8; 64]| load_vector(run, 0) | load_vector(run, 16) | load_vector(run, 32) | load_vector(run, 48);
    cells.as_chunks().0.iter().all(|run| union(run) == u8x16::ZERO)
}
