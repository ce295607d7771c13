//! How long each cell of a region has been alive, or how lately it has died.
//!
//! Each cell has one signed byte, which counts up with the generations, so sixteen cells are aged at once:
//!
//! ```text
//!  -TRAIL ... -1      0      1 ... OLDEST
//!  just died, fading  empty  newborn, ageing
//! ```

use super::shades::{OLDEST, Shades, TRAIL};
use crate::cells::{Key, Plane, Rect};
use crate::universe::Universe;
use crate::view::Raster;
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;
use wide::bytemuck::{cast, cast_ref};
use wide::i8x16;

/// The most that cells age between two samples, so that a fast board still leaves trails.
const LONGEST_SAMPLE: i8 = 8;

/// The ages of 32x32 cells.
#[derive(Clone, Default)]
struct Block {
    rows: [[i8x16; 2]; 32],
    /// The cells that are alive in the generation that is being observed. It is empty at other times.
    live: Plane,
}

/// Turns the low 16 bits into a mask of 16 bytes. Multiplying copies eight bits into each of eight bytes, and each byte
/// then tests a different one.
#[inline(always)]
fn spread(bits: u32) -> i8x16 {
    let own_bits: i8x16 = cast([[1_u8, 2, 4, 8, 16, 32, 64, 128]; 2]);
    let copied = |byte: u32| u64::from(byte & 0xff) * 0x0101_0101_0101_0101;
    (cast::<_, i8x16>([copied(bits), copied(bits >> 8)]) & own_bits).simd_eq(own_bits)
}

impl Block {
    /// Ages the cells by `passed` generations, and returns whether any is alive or has a trail.
    fn age(&mut self, passed: i8) -> bool {
        // A cell that was rubbed out leaves no trail.
        let (just_died, newborn) = (i8x16::splat(if passed == 0 { 0 } else { -TRAIL }), i8x16::splat(1));
        let (passed, oldest, mut shown) = (i8x16::splat(passed), i8x16::splat(OLDEST), i8x16::ZERO);
        for (y, row) in self.rows.iter_mut().enumerate() {
            let live = std::mem::take(self.live.row_mut(y));
            for (half, ages) in row.iter_mut().enumerate() {
                let (was_alive, later) = (ages.simd_gt(i8x16::ZERO), *ages + passed);
                let if_alive = was_alive.bitselect(later.min(oldest), newborn);
                let if_dead = was_alive.bitselect(just_died, later.min(i8x16::ZERO));
                *ages = spread(live >> (16 * half)).bitselect(if_alive, if_dead);
                shown |= *ages;
            }
        }
        shown != i8x16::ZERO
    }
}

#[derive(Clone)]
pub struct AgeMap {
    pub region: Rect,
    pub generation: BigUint,
    /// Whether every generation has been seen. Otherwise the ages are from samples.
    pub is_exact: bool,
    blocks: FxHashMap<Key, Box<Block>>,
}

impl AgeMap {
    /// The ages as if every cell in `region` had just been born.
    pub fn new(universe: &Universe, region: Rect, is_exact: bool) -> Self {
        let mut ages =
            Self { region, generation: universe.generation().clone(), is_exact, blocks: FxHashMap::default() };
        ages.observe(universe);
        ages
    }

    /// Brings the ages up to the universe's generation, which must not be an earlier one.
    pub fn observe(&mut self, universe: &Universe) {
        let passed = (universe.generation() - &self.generation).to_i8().unwrap_or(i8::MAX).min(LONGEST_SAMPLE);
        (self.generation, self.is_exact) = (universe.generation().clone(), self.is_exact && passed <= 1);
        universe.for_each_block(&self.region, &mut |key, block| {
            self.blocks.entry(key).or_default().live = universe.rule().live(block);
        });
        self.blocks.retain(|_, block| block.age(passed));
    }

    /// Paints a raster that has a dot for each cell. A dot that already has a colour keeps it, unless the cell's age is
    /// above `kept_up_to`. With `None` no dot keeps its colour, which is quicker.
    pub fn paint(&self, raster: &mut Raster, shades: &Shades, kept_up_to: Option<i8>) {
        for (&key, block) in &self.blocks {
            let Some((columns, rows)) = raster.block_rows(key) else { continue };
            for (y, dots) in rows {
                let row @ [left, right] = &block.rows[y];
                if *left | *right == i8x16::ZERO {
                    continue;
                }
                let cells = dots.iter_mut().zip(&cast_ref::<_, [i8; 32]>(row)[columns.clone()]);
                match kept_up_to {
                    None => cells.for_each(|(dot, &age)| *dot = shades.of(age)),
                    Some(kept) => cells.for_each(|(dot, &age)| {
                        *dot = if dot[3] == 0 || age > kept { shades.of(age) } else { *dot };
                    }),
                }
            }
        }
    }
}
