//! Stepping every dirty rectangle by one generation.

use super::ByteTiles;
use super::byte_rows::{Layout, copy_rect, differing};
use crate::engines::memo::Memo;
use crate::engines::sums::Sums;
use lifeboard_core::cells::{Coord, Rect};
use std::num::NonZeroU32;

/// The work of stepping one rectangle, not counting its kernel.
const OVERHEAD_WORK: u64 = 700;
/// Rows are compared sixteen cells at a time, so each buffer has that many to spare.
const SPARE: usize = 16;

#[derive(Clone)]
enum Kernel {
    Memo(Memo),
    Sums(Box<Sums>),
}

/// A kernel and its working space.
#[derive(Clone)]
pub(super) struct Scratch {
    kernel: Kernel,
    /// The kernel's input: a dirty rectangle with all its neighbours.
    window: Vec<u8>,
    /// The kernel's output.
    next: Vec<u8>,
    /// The rectangles that have changed in this step.
    changed: Vec<Rect>,
    /// The new cells of each of `changed`, one rectangle after another.
    results: Vec<u8>,
}

/// The smallest rectangle around the cells of `rect` that differ, or `None` if none does. Both buffers start at the top
/// left cell of `rect`.
fn differences(rect: &Rect, stride: usize, before: &[u8], after: &[u8]) -> Option<Rect> {
    let (width, height) = (rect.width() as usize, rect.height() as usize);
    let strips = width.div_ceil(16);
    let within = |strip: usize| 0xffff >> 16_usize.saturating_sub(width - 16 * strip);
    // Each side is searched for from its own edge, so a rectangle that has changed all over is finished at once.
    let has_changed = |&y: &usize| {
        let last = y * stride + 16 * (strips - 1);
        differing(before, after, y * stride, 16, strips - 1)
            | differing(before, after, last, 16, 1) & within(strips - 1)
            != 0
    };
    let (top, bottom) = ((0..height).find(has_changed)?, (0..height).rfind(has_changed)?);
    let columns = |strip: usize| {
        let bits = differing(before, after, top * stride + 16 * strip, stride, bottom + 1 - top) & within(strip);
        Some((16 * strip, NonZeroU32::new(bits)?))
    };
    let ((left, first), (right, last)) = ((0..strips).find_map(columns)?, (0..strips).rev().find_map(columns)?);
    let corner = |x: usize, bit: u32, y: usize| rect.origin().moved((x + bit as usize) as Coord, y as Coord);
    Some(Rect::spanning(corner(left, first.trailing_zeros(), top), corner(right, last.ilog2(), bottom)))
}

impl ByteTiles {
    /// Advances one generation and returns its work. If a cell outside `limits` would change, it returns `None` and
    /// stays at this generation.
    pub(super) fn step_within(&mut self, limits: &Rect) -> Option<u64> {
        let mut scratch = self.scratch.take().unwrap_or_else(|| {
            let sums = self.rule.as_family().map(|family| Kernel::Sums(Box::new(Sums::new(&self.rule, family))));
            let kernel = sums.unwrap_or_else(|| Kernel::Memo(Memo::new(&self.rule)));
            Scratch { kernel, window: Vec::new(), next: Vec::new(), changed: Vec::new(), results: Vec::new() }
        });
        // Under an alternating rule, a cell that did not change in the last step may still change in this one.
        if self.rule.alternates() {
            let board = self.rule.topology.rect();
            let all: Vec<Rect> = self.tiles.keys().filter_map(|&key| self.rect(key).intersection(&board)).collect();
            all.iter().for_each(|rect| self.mark_dirty(rect));
        }
        let work: u64 = self.dirty.values().map(|rect| self.compute(rect, &mut scratch) + OVERHEAD_WORK).sum();
        if !scratch.changed.iter().all(|rect| limits.encloses(rect)) {
            return None;
        }
        self.dirty.clear();
        let mut results = &scratch.results[..];
        for rect in scratch.changed.drain(..) {
            self.write(&rect, (results, Layout { origin: rect.origin(), stride: rect.width() as usize }));
            results = &results[(rect.width() * rect.height()) as usize..];
        }
        scratch.results.clear();
        (self.scratch, self.odd, self.generations_since_edit) =
            (Some(scratch), !self.odd, self.generations_since_edit + 1);
        Some(work + OVERHEAD_WORK / 8)
    }

    /// Steps one dirty rectangle, adds any changes to `changed` and `results`, and returns the kernel's work.
    fn compute(&self, rect: &Rect, Scratch { kernel, window, next, changed, results }: &mut Scratch) -> u64 {
        let within_reach = rect.grown(self.reach);
        // A running sum down the columns reads vectors that it has only just written, which is quick only if the rows
        // are a whole number of vectors long.
        let multiple = if matches!(kernel, Kernel::Sums(_)) { 16 } else { 1 };
        let layout = Layout {
            origin: within_reach.origin(),
            stride: (within_reach.width() as usize).next_multiple_of(multiple),
        };
        let (stride, length) = (layout.stride, layout.stride * within_reach.height() as usize);
        window.clear();
        window.resize(length + SPARE, 0);
        self.read(&within_reach, window, layout);
        for (piece, source) in self.rule.topology.pieces_beyond(&within_reach) {
            let origin = layout.origin.moved(source.left - piece.left, source.top - piece.top);
            self.read(&source, window, Layout { origin, stride });
        }

        let stepped = stride * rect.height() as usize;
        next.resize(next.len().max(stepped + SPARE), 0);
        let work = match kernel {
            Kernel::Memo(memo) => memo.run(&window[..length], stride, &mut next[..stepped]),
            Kernel::Sums(sums) => {
                let parities = [self.odd, self.rule.topology.is_odd(rect.origin())];
                sums.run(&window[..length], stride, &mut next[..stepped], parities)
            }
        };

        if let Some(part) = differences(rect, stride, &window[layout.at(rect.origin())..], next) {
            let (start, to) = (results.len(), Layout { origin: part.origin(), stride: part.width() as usize });
            results.resize(start + to.stride * part.height() as usize, 0);
            copy_rect(&part, (next, Layout { origin: rect.origin(), stride }), (&mut results[start..], to));
            changed.push(part);
        }
        work
    }
}
