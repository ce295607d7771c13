//! The [`Engine`] and [`Stepper`] traits for [`Tiles`], and the limits on their number.

use super::{FIRST_TILE, Tiles};
use crate::cells::{Bitmap, Cells, Coord, Key, Plane, Rect, block};
use crate::engines::{Engine, Stepper, StepperKind, as_blocks, with_slack};
use crate::rule::Rule;
use num_bigint::BigUint;
use rustc_hash::FxHashSet;

/// The registry's entry for the bit-packed stepper.
pub const TILES: StepperKind = StepperKind {
    supports: |rule| rule.nearest_neighbour().is_some(),
    start: |rule, odd| Box::new(Tiles::new(rule, odd)),
    capacity: most_tiles,
};

/// The most bytes of tiles that can be loaded, whatever the memory limit. Their vector could not grow much beyond this
/// in wasm.
const MOST_TILE_BYTES: usize = 1280 << 20;

/// How many tiles fit in `memory` bytes. Half of it is left for their vector to grow into.
fn most_tiles(rule: &Rule, memory: usize) -> usize {
    memory / 2 / Tiles::tile_bytes(rule)
}

/// Whether the cells need more than `most` tiles. A live cell on the border of its block needs the tiles
/// that it touches, so a block may need nine.
fn needs_more_tiles(cells: &Bitmap, most: usize) -> bool {
    if cells.block_count() <= most / 9 {
        return false;
    }
    let (middle, mut missing) = (Key::default(), FxHashSet::default());
    (0..8).any(|direction| {
        let border = Plane::covering(middle, &middle.neighbour(direction).rect().grown(1));
        for (key, block) in cells.blocks() {
            let key = key.neighbour(direction);
            if !(block[0] & border).is_empty() && cells.block(key).is_none() {
                missing.insert(key);
            }
        }
        cells.block_count() + missing.len() > most
    })
}

impl Tiles {
    pub fn cells(&self) -> Bitmap {
        let mut cells = Bitmap::new(self.depth());
        cells.reserve((FIRST_TILE..self.count()).filter(|&tile| !block::occupied(self.block(tile)).is_empty()).count());
        self.for_each_block(&Rect::SPACE, &mut |key, block| cells.block_mut(key).copy_from_slice(block));
        cells
    }
}

impl Engine for Tiles {
    fn for_each_block(&self, rect: &Rect, visit: &mut dyn FnMut(Key, &[Plane])) {
        let mut visit_tile =
            |tile: usize, key: Key| self.visit_tile(tile, Plane::covering(key, rect), |block| visit(key, block));
        if rect.key_count() < self.count() / 4 {
            rect.keys().for_each(|key| self.store.find(key).into_iter().for_each(|tile| visit_tile(tile, key)));
        } else {
            self.store.keys().iter().enumerate().skip(FIRST_TILE).for_each(|(tile, &key)| visit_tile(tile, key));
        }
    }

    fn count_blocks(&self, rect: &Rect, _: usize) -> Option<usize> {
        Some(self.count().min(rect.key_count()))
    }

    fn can_edit(&mut self, keys: &[Key], memory: usize) -> bool {
        self.count() + keys.len() <= with_slack(most_tiles(&self.rule, memory))
    }

    fn edit(&mut self, key: Key, change: &mut dyn FnMut(&mut [Plane])) {
        self.rewrite(key, change);
    }

    fn load(&mut self, cells: &Cells, memory: usize) -> bool {
        let most = with_slack(most_tiles(&self.rule, memory));
        as_blocks(cells, most, |cells| {
            if cells.block_count() > most || needs_more_tiles(cells, MOST_TILE_BYTES / Self::tile_bytes(&self.rule)) {
                return false;
            }
            let capacity = cells.block_count() + cells.block_count() / 4;
            self.store.reserve(capacity);
            self.links.reserve(capacity);
            cells.blocks().for_each(|(key, block)| self.rewrite(key, &mut |target| target.copy_from_slice(block)));
            self.schedule_sweep();
            true
        })
    }

    fn snapshot(&self) -> Cells {
        Cells::Blocks(self.cells())
    }

    fn population(&self) -> BigUint {
        let counted = |tile| if self.has_history { self.block(tile)[0] } else { block::occupied(self.block(tile)) };
        (FIRST_TILE..self.count())
            .map(|tile| u64::from((counted(tile) & *self.inside(tile)).population()))
            .sum::<u64>()
            .into()
    }

    /// Finds the outermost occupied tiles first, and measures the cells of those alone.
    fn bounds(&self) -> Option<Rect> {
        let (keys, cells) = (self.store.keys(), |tile: usize| {
            let mut cells = Plane::EMPTY;
            self.visit_tile(tile, Plane::FULL, |block| cells = block::occupied(block));
            cells
        });
        // This rectangle is measured in blocks, not cells.
        let mut span = Rect { left: Coord::MAX, top: Coord::MAX, right: Coord::MIN, bottom: Coord::MIN };
        for (tile, &Key { x, y }) in keys.iter().enumerate().skip(FIRST_TILE) {
            if (x < span.left || x > span.right || y < span.top || y > span.bottom) && !cells(tile).is_empty() {
                span = span.union(Rect { left: x, top: y, right: x, bottom: y });
            }
        }
        let mut bounds: Option<Rect> = None;
        for (tile, &key) in keys.iter().enumerate().skip(FIRST_TILE) {
            if key.x == span.left || key.x == span.right || key.y == span.top || key.y == span.bottom {
                bounds = bounds.into_iter().chain(cells(tile).bounds(key)).reduce(Rect::union);
            }
        }
        bounds
    }
}

impl Stepper for Tiles {
    fn step(&mut self) -> u64 {
        self.step_awake()
    }

    fn step_within_world(&mut self) -> Option<u64> {
        self.step_within_limit()
    }

    fn skip_if_asleep(&mut self, odd: bool) -> bool {
        let is_asleep = self.is_asleep();
        self.parity ^= usize::from(is_asleep && odd);
        is_asleep
    }

    /// A tile that was edited is awake for two generations, whatever its cells do.
    fn was_just_edited(&self) -> bool {
        self.generations_since_edit <= 2
    }

    fn bytes(&self) -> usize {
        self.count().saturating_mul(2 * (self.store.stride() * size_of::<Plane>() + Self::OVERHEAD_BYTES))
    }

    fn sweep(&mut self) {
        self.free_empty();
    }

    fn duplicate(&self) -> Box<dyn Stepper> {
        Box::new(self.clone())
    }
}
