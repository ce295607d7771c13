//! The stepper for Larger than Life, and for any rule that the 3x3 square decides and the bit-packed tiles cannot run.
//! It keeps a byte for each cell, and computes only the cells near those that changed.
//!
//! **Storage.** Space is cut into square tiles, and only those with cells are kept. A tile is 32 cells wide for a rule
//! of the 3x3 square. Otherwise it is at least twice the rule's reach, so that a tile together with all its cells'
//! neighbours is never more than four times the tile's area.
//!
//! **Time.** A cell can change only if a cell within its reach changed in the last generation. So each tile has a
//! *dirty* rectangle around the cells that may change. A step copies each dirty rectangle and its surroundings into a
//! buffer, the *window*, reading across the board's edges where need be, and hands that to a kernel. The cells that
//! changed are written back once all the rectangles have been computed, and they decide the next dirty rectangles.

mod byte_rows;
mod step;

use crate::larger_than_life::LargerThanLife;
use byte_rows::{Layout, copy_rect, is_clear};
use lifeboard_core::cells::states::{self, States};
use lifeboard_core::cells::{Cell, Cells, Coord, Key, Plane, Rect, block};
use lifeboard_core::engines::{Engine, Stepper, StepperKind, as_blocks, copy, with_slack};
use lifeboard_core::rule::Rule;
use num_bigint::BigUint;
use rustc_hash::{FxHashMap, FxHashSet};

/// The registry's entry for the stepper that keeps a byte for each cell.
pub const BYTE_TILES: StepperKind = StepperKind {
    supports: |rule| rule.is_decided_by_square() || rule.as_family::<LargerThanLife>().is_some(),
    start: |rule, odd| Box::new(ByteTiles::new(rule, odd)),
    capacity: |rule, memory| {
        let area = tile_side(rule).pow(2);
        memory / (area + TILE_OVERHEAD) * (area / BLOCK_AREA)
    },
};

/// The bytes that a tile takes besides its cells.
const TILE_OVERHEAD: usize = 200;
const BLOCK_AREA: usize = 32 * 32;

fn tile_side(rule: &Rule) -> usize {
    if rule.is_decided_by_square() { 32 } else { (2 * rule.reach()).next_power_of_two().max(128) }
}

#[derive(Clone)]
pub struct ByteTiles {
    rule: Rule,
    reach: Coord,
    /// A tile is 2^`level` cells wide. The keys of `tiles` and `dirty` are counted in tiles, not in blocks.
    level: u32,
    tiles: FxHashMap<Key, Box<[u8]>>,
    /// For each tile, the rectangle that the next step must compute. The tile itself may not exist yet.
    dirty: FxHashMap<Key, Rect>,
    /// Whether the current generation is odd.
    odd: bool,
    generations_since_edit: u64,
    /// The kernel and its buffers, which are made at the first step.
    scratch: Option<step::Scratch>,
}

impl ByteTiles {
    pub fn new(rule: &Rule, odd: bool) -> Self {
        let (tiles, dirty) = Default::default();
        let mut new = Self {
            rule: rule.clone(),
            reach: rule.reach() as Coord,
            level: tile_side(rule).ilog2(),
            tiles,
            dirty,
            odd,
            generations_since_edit: 0,
            scratch: None,
        };
        if rule.fills_space() {
            new.mark_dirty(&rule.topology.rect());
        }
        new
    }

    fn area(&self) -> usize {
        1 << (2 * self.level)
    }

    fn key_of(&self, cell: Cell) -> Key {
        Key { x: cell.x >> self.level, y: (cell.y - Key::FIRST_ROW) >> self.level }
    }

    fn layout(&self, key: Key) -> Layout {
        Layout {
            origin: Cell::new(key.x << self.level, (key.y << self.level) + Key::FIRST_ROW),
            stride: 1 << self.level,
        }
    }

    fn rect(&self, key: Key) -> Rect {
        Rect::sized(self.layout(key).origin, 1 << self.level, 1 << self.level)
    }

    /// The keys of the tiles that `rect` touches.
    fn keys(&self, rect: &Rect) -> impl Iterator<Item = Key> + use<> {
        let (first, last) = (self.key_of(rect.origin()), self.key_of(rect.end()));
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Key { x, y }))
    }

    /// Copies the cells of `rect` into `target`, which must be zeroed, since missing tiles are skipped.
    fn read(&self, rect: &Rect, target: &mut [u8], to: Layout) {
        for key in self.keys(rect) {
            if let Some((tile, part)) = self.tiles.get(&key).zip(rect.intersection(&self.rect(key))) {
                copy_rect(&part, (tile, self.layout(key)), (target, to));
            }
        }
    }

    /// Writes a rectangle that lies within one tile, and marks the cells around it dirty. A tile left empty is freed.
    fn write(&mut self, rect: &Rect, source: (&[u8], Layout)) {
        let key = self.key_of(rect.origin());
        let (layout, area) = (self.layout(key), self.area());
        let tile = self.tiles.entry(key).or_insert_with(|| vec![0; area].into());
        copy_rect(rect, source, (tile, layout));
        let (before, after) = tile.split_at(layout.at(rect.origin()) / 64 * 64);
        if is_clear(after) && is_clear(before) {
            self.tiles.remove(&key);
        }
        self.mark_dirty(rect);
    }

    /// Marks as dirty every cell that has a neighbour in `rect`. Being within reach is mutual, so those are the cells
    /// within reach of `rect`, including those across the board's edges.
    fn mark_dirty(&mut self, rect: &Rect) {
        let (within_reach, topology) = (rect.grown(self.reach), self.rule.topology);
        let across = topology.pieces_beyond(&within_reach).into_iter().map(|(_, source)| source);
        for affected in within_reach.intersection(&topology.extent()).into_iter().chain(across) {
            for key in self.keys(&affected) {
                if let Some(part) = affected.intersection(&self.rect(key)) {
                    self.dirty.entry(key).and_modify(|dirty| *dirty = dirty.union(part)).or_insert(part);
                }
            }
        }
    }

    fn states_of(&self, key: Key) -> States {
        let mut states = [[0; 32]; 32];
        self.read(&key.rect(), states.as_flattened_mut(), Layout { origin: key.origin(), stride: 32 });
        states
    }
}

impl Engine for ByteTiles {
    fn for_each_block(&self, rect: &Rect, visit: &mut dyn FnMut(Key, &[Plane])) {
        let mut block = [Plane::EMPTY; block::MAX_DEPTH];
        let block = &mut block[..self.rule.depth()];
        let mut visit_block = |key: Key| {
            let states = self.states_of(key);
            if states != [[0; 32]; 32] {
                states::to_block(&states, block);
                block::visit_masked(block, Plane::covering(key, rect), |block| visit(key, block));
            }
        };
        if rect.key_count() < self.tiles.len() {
            rect.keys().for_each(visit_block);
        } else {
            self.tiles
                .keys()
                .filter_map(|&key| self.rect(key).intersection(rect))
                .flat_map(|part| part.keys())
                .for_each(&mut visit_block);
        }
    }

    fn count_blocks(&self, rect: &Rect, _: usize) -> Option<usize> {
        Some((self.tiles.len() * (self.area() / BLOCK_AREA)).min(rect.key_count()))
    }

    fn can_edit(&mut self, keys: &[Key], memory: usize) -> bool {
        let touched: FxHashSet<Key> = keys.iter().map(|key| self.key_of(key.origin())).collect();
        let new = touched.iter().filter(|key| !self.tiles.contains_key(key)).count();
        (self.tiles.len() + new).saturating_mul(self.area() + TILE_OVERHEAD) <= with_slack(memory)
    }

    fn edit(&mut self, key: Key, change: &mut dyn FnMut(&mut [Plane])) {
        let Some(part) = key.rect().intersection(&self.rule.topology.rect()) else { return };
        let (before, mut block) = (self.states_of(key), [Plane::EMPTY; block::MAX_DEPTH]);
        let block = &mut block[..self.rule.depth()];
        states::to_block(&before, block);
        change(block);
        let after = states::of_block(block);
        if after != before {
            self.write(&part, (after.as_flattened(), Layout { origin: key.origin(), stride: 32 }));
            self.generations_since_edit = 0;
        }
    }

    fn load(&mut self, cells: &Cells, memory: usize) -> bool {
        as_blocks(cells, memory / 512, |cells| {
            let fits = self.can_edit(cells.keys(), memory);
            for (key, block) in cells.blocks().filter(|_| fits) {
                self.edit(key, &mut |target| target.copy_from_slice(block));
            }
            fits
        })
    }

    fn snapshot(&self) -> Cells {
        let depth = self.rule.depth();
        Cells::Blocks(
            copy(self, &Rect::SPACE, depth, usize::MAX).unwrap_or_else(|| lifeboard_core::cells::Bitmap::new(depth)),
        )
    }

    fn population(&self) -> BigUint {
        let mut population = 0;
        self.for_each_block(&Rect::SPACE, &mut |_, block| {
            population += u64::from(self.rule.counted(block).population())
        });
        population.into()
    }
}

impl Stepper for ByteTiles {
    fn step(&mut self) -> u64 {
        self.step_within(&Rect::SPACE).unwrap_or(0)
    }

    fn step_within_world(&mut self) -> Option<u64> {
        self.step_within(&Rect::WORLD)
    }

    fn jumper_advantage(&self) -> f64 {
        3.0
    }

    fn skip_if_asleep(&mut self, odd: bool) -> bool {
        let is_asleep = self.dirty.is_empty() && (self.tiles.is_empty() || !self.rule.alternates());
        self.odd ^= is_asleep && odd;
        is_asleep
    }

    fn was_just_edited(&self) -> bool {
        self.generations_since_edit <= 1
    }

    /// Counts each dirty rectangle as two more tiles: a step may have to create its tile, and first buffers its new
    /// cells.
    fn bytes(&self) -> usize {
        (self.tiles.len() + 2 * self.dirty.len()).saturating_mul(self.area() + TILE_OVERHEAD)
    }

    fn duplicate(&self) -> Box<dyn Stepper> {
        Box::new(self.clone())
    }
}
