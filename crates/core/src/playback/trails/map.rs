//! How long each cell of a region has been alive, or how lately it has died.

use crate::cells::{Key, Plane, Rect};
use crate::universe::Universe;
use crate::view::{Colour, Raster};
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;

/// No older cell looks any different, so this many generations decide every age.
pub const OLDEST: i8 = 100;
/// How many generations a trail takes to fade.
const TRAIL: i8 = 24;
/// The colours from newborn to old. Each stands out against both white and black.
const RAMP: [[f32; 3]; 4] = [[255.0, 176.0, 32.0], [240.0, 84.0, 84.0], [178.0, 76.0, 208.0], [70.0, 110.0, 240.0]];

const GREY: [f32; 3] = [140.0; 3];

#[derive(Clone)]
pub struct AgeMap {
    pub region: Rect,
    pub generation: BigUint,
    /// Whether every generation has been seen. Otherwise the ages are from samples.
    pub is_exact: bool,
    /// Above zero, a live cell's age. Below zero, how long a trail has left.
    blocks: FxHashMap<Key, Box<[[i8; 32]; 32]>>,
}

fn colour(age: i8) -> Colour {
    let along = f32::from(age.max(1)).ln() / f32::from(OLDEST).ln() * 2.999;
    let (from, to) = if age > 0 { (RAMP[along as usize], RAMP[along as usize + 1]) } else { (GREY, GREY) };
    let channel = |i: usize| (from[i] + (to[i] - from[i]) * along.fract()) as u8;
    [channel(0), channel(1), channel(2), if age > 0 { 255 } else { (-90 * i32::from(age) / i32::from(TRAIL)) as u8 }]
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
        let passed = (universe.generation() - &self.generation).to_i8().unwrap_or(i8::MAX).min(TRAIL / 3);
        (self.generation, self.is_exact) = (universe.generation().clone(), self.is_exact && passed <= 1);

        let mut live = FxHashMap::default();
        universe.for_each_block(&self.region, &mut |key, block| {
            live.insert(key, universe.rule().live(block));
            self.blocks.entry(key).or_default();
        });
        self.blocks.retain(|key, ages| {
            let (live, mut is_shown) = (live.get(key).unwrap_or(&Plane::EMPTY), false);
            for (y, row) in ages.iter_mut().enumerate() {
                for (x, age) in row.iter_mut().enumerate() {
                    *age = match (live.get(x, y), *age > 0) {
                        (true, true) => (*age + passed).min(OLDEST),
                        (true, false) => 1,
                        // A cell that was rubbed out leaves no trail.
                        (false, true) if passed == 0 => 0,
                        (false, true) => -TRAIL,
                        (false, false) => (*age + passed).min(0),
                    };
                    is_shown |= *age != 0;
                }
            }
            is_shown
        });
    }

    /// Paints over the live cells of a raster that has a dot for each cell.
    pub fn paint(&self, raster: &mut Raster) {
        let (colours, view): (Vec<Colour>, _) = ((-TRAIL..=OLDEST).map(colour).collect(), raster.layout.cells());
        for (&key, ages) in self.blocks.iter().filter(|(key, _)| key.rect().intersection(&view).is_some()) {
            let shown = Plane::from_rows(|y| (0..32).fold(0, |shown, x| shown | u32::from(ages[y][x] != 0) << x));
            raster.plot(key, &shown, |x, y| colours[(ages[y][x] + TRAIL) as usize]);
        }
    }
}
