//! The engine for any rule: a byte a cell, computed only near what has changed.
//!
//! **Storage.** Space is cut into square patches, and only those with cells are kept. A patch is 32 cells wide
//! for a rule of the 3x3 square, and otherwise at least twice the rule's reach, so that a patch with all that
//! its cells can see is never more than four times the patch.
//!
//! **Time.** A cell can change only if one within its reach did in the last generation. So each patch has a *stale*
//! rectangle, around those cells. A step copies each into a *window* with its surroundings, from across the
//! board's edges where need be, and hands that to a kernel. The cells that differ are written back once all have
//! been computed, and make the next stale rectangles.

mod sheet;
mod step;

use crate::larger_than_life::LargerThanLife;
use lifeboard_core::cells::states::{self, States};
use lifeboard_core::cells::{Cell, Cells, Coord, Key, Plane, Rect, block};
use lifeboard_core::engines::{Engine, Stepper, StepperKind, as_blocks, copy, with_slack};
use lifeboard_core::rule::Rule;
use num_bigint::BigUint;
use rustc_hash::{FxHashMap, FxHashSet};
use sheet::{Sheet, copy_rect, is_clear};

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
    /// A patch is 2^`level` cells wide. Its key is counted in patches.
    level: u32,
    patches: FxHashMap<Key, Box<[u8]>>,
    stale: FxHashMap<Key, Rect>,
    odd: bool,
    /// Generations since the last edit.
    age: u64,
    /// Made at the first step.
    bench: Option<step::Bench>,
}

impl ByteTiles {
    pub fn new(rule: &Rule, odd: bool) -> Self {
        let (patches, stale) = Default::default();
        let mut new = Self {
            rule: rule.clone(),
            reach: rule.reach() as Coord,
            level: tile_side(rule).ilog2(),
            patches,
            stale,
            odd,
            age: 0,
            bench: None,
        };
        if rule.fills_space() {
            new.disturb(&rule.topology.rect());
        }
        new
    }

    fn area(&self) -> usize {
        1 << (2 * self.level)
    }

    fn key_of(&self, cell: Cell) -> Key {
        Key { x: cell.x >> self.level, y: (cell.y - Key::FIRST_ROW) >> self.level }
    }

    fn sheet(&self, key: Key) -> Sheet {
        Sheet {
            origin: Cell::new(key.x << self.level, (key.y << self.level) + Key::FIRST_ROW),
            stride: 1 << self.level,
        }
    }

    fn rect(&self, key: Key) -> Rect {
        Rect::sized(self.sheet(key).origin, 1 << self.level, 1 << self.level)
    }

    /// The patches that `rect` touches.
    fn keys(&self, rect: &Rect) -> impl Iterator<Item = Key> + use<> {
        let (first, last) = (self.key_of(rect.origin()), self.key_of(rect.end()));
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Key { x, y }))
    }

    /// Copies the cells of `rect` onto zeros.
    fn read(&self, rect: &Rect, target: &mut [u8], to: Sheet) {
        for key in self.keys(rect) {
            if let Some((patch, part)) = self.patches.get(&key).zip(rect.intersection(&self.rect(key))) {
                copy_rect(&part, (patch, self.sheet(key)), (target, to));
            }
        }
    }

    /// Writes the cells of a rectangle within one patch, which are taken to have changed.
    fn write(&mut self, rect: &Rect, source: (&[u8], Sheet)) {
        let key = self.key_of(rect.origin());
        let (sheet, area) = (self.sheet(key), self.area());
        let patch = self.patches.entry(key).or_insert_with(|| vec![0; area].into());
        copy_rect(rect, source, (patch, sheet));
        let (before, after) = patch.split_at(sheet.at(rect.origin()) / 64 * 64);
        if is_clear(after) && is_clear(before) {
            self.patches.remove(&key);
        }
        self.disturb(rect);
    }

    /// Makes stale the cells that can see these. Being in sight is mutual.
    fn disturb(&mut self, rect: &Rect) {
        let (sight, topology) = (rect.grown(self.reach), self.rule.topology);
        let across = topology.pieces_beyond(&sight).into_iter().map(|(_, source)| source);
        for seen in sight.intersection(&topology.extent()).into_iter().chain(across) {
            for key in self.keys(&seen) {
                if let Some(part) = seen.intersection(&self.rect(key)) {
                    self.stale.entry(key).and_modify(|stale| *stale = stale.union(part)).or_insert(part);
                }
            }
        }
    }

    fn states_of(&self, key: Key) -> States {
        let mut states = [[0; 32]; 32];
        self.read(&key.rect(), states.as_flattened_mut(), Sheet { origin: key.origin(), stride: 32 });
        states
    }
}

impl Engine for ByteTiles {
    fn for_each_block(&self, rect: &Rect, visit: &mut dyn FnMut(Key, &[Plane])) {
        let mut block = [Plane::EMPTY; block::MAX_DEPTH];
        let block = &mut block[..self.rule.depth()];
        let mut show = |key: Key| {
            let states = self.states_of(key);
            if states != [[0; 32]; 32] {
                states::to_block(&states, block);
                block::visit_masked(block, Plane::covering(key, rect), |block| visit(key, block));
            }
        };
        if rect.key_count() < self.patches.len() {
            rect.keys().for_each(show);
        } else {
            self.patches
                .keys()
                .filter_map(|&key| self.rect(key).intersection(rect))
                .flat_map(|part| part.keys())
                .for_each(&mut show);
        }
    }

    fn count_blocks(&self, rect: &Rect, _: usize) -> Option<usize> {
        Some((self.patches.len() * (self.area() / BLOCK_AREA)).min(rect.key_count()))
    }

    fn can_edit(&mut self, keys: &[Key], memory: usize) -> bool {
        let touched: FxHashSet<Key> = keys.iter().map(|key| self.key_of(key.origin())).collect();
        let new = touched.iter().filter(|key| !self.patches.contains_key(key)).count();
        (self.patches.len() + new).saturating_mul(self.area() + TILE_OVERHEAD) <= with_slack(memory)
    }

    fn edit(&mut self, key: Key, change: &mut dyn FnMut(&mut [Plane])) {
        let Some(part) = key.rect().intersection(&self.rule.topology.rect()) else { return };
        let (before, mut block) = (self.states_of(key), [Plane::EMPTY; block::MAX_DEPTH]);
        let block = &mut block[..self.rule.depth()];
        states::to_block(&before, block);
        change(block);
        let after = states::of_block(block);
        if after != before {
            self.write(&part, (after.as_flattened(), Sheet { origin: key.origin(), stride: 32 }));
            self.age = 0;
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

    fn handicap(&self) -> f64 {
        3.0
    }

    fn sleep(&mut self, odd: bool) -> bool {
        let is_asleep = self.stale.is_empty() && (self.patches.is_empty() || !self.rule.alternates());
        self.odd ^= is_asleep && odd;
        is_asleep
    }

    fn is_fresh(&self) -> bool {
        self.age <= 1
    }

    /// Any stale patch may have to be made, and its cells are first kept aside.
    fn bytes(&self) -> usize {
        (self.patches.len() + 2 * self.stale.len()).saturating_mul(self.area() + TILE_OVERHEAD)
    }

    fn duplicate(&self) -> Box<dyn Stepper> {
        Box::new(self.clone())
    }
}
