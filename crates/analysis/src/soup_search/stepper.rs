//! The soup search's own engine, for small two-state patterns. It reuses its memory from one soup to the next.
//!
//! A tile owns the middle 28x28 cells of a [`Plane`]. To step, it copies a margin of two cells from its neighbours,
//! which gives a full 32x32 *square*. It then runs that square alone for two generations, each of which leaves one more
//! ring of the margin wrong:
//!
//! ```text
//! bit   0 1 | 2 3 ........ 28 29 | 30 31
//!      west's      its own        east's
//!      28 29                       2 3        and the same for rows
//! ```
//!
//! A tile sleeps unless something in its square changed in the last step. Since a step is two generations, blinkers
//! sleep as blocks do, and a rule that alternates needs no special handling.

use crate::census::quick_split::TwoPhaseCells;
use lifeboard_core::cells::Plane;
use lifeboard_core::engines::kernel::{General, Kernel, Life};
use lifeboard_core::rule::TruthTable;
use rustc_hash::FxHashMap;
use wide::u32x4;

const SIDE: i32 = 28;
const MARGIN: i32 = 2;
const SOUP_SIDE: i32 = 16;
/// The bits of a row that a tile owns. `WEST` and `EAST` are those of them that lie in its neighbours' margins.
const OWN: u32 = 0x3fff_fffc;
const WEST: u32 = 0x0000_000c;
const EAST: u32 = 0x3000_0000;
/// A bit for each of the eight directions. They are numbered so that a column fills the lanes of one vector, and the
/// opposite of direction `d` is `10 - d`.
///
/// ```text
/// 0  4  8
/// 1  5  9
/// 2  6 10
/// ```
const AROUND: u32 = 0b0111_0101_0111;
const HERE: u32 = 1 << 5;
/// The index of the tile that stands in for every missing neighbour, and is always empty.
const EMPTY_TILE: u32 = 0;

#[derive(Clone, Copy, Default)]
struct Tile {
    cells: Plane,
    neighbours: [u32; 11],
    /// The tile's column and row, counted in tiles.
    place: [i32; 2],
    /// The last step for which the tile was put on the list of awake tiles.
    woken: u32,
    /// The directions of the tiles that its last step affected. See [`changed_directions`].
    changed_directions: u32,
    /// The tile's population when it was last counted.
    population: u32,
    is_uncounted: bool,
}

#[derive(Default)]
pub struct SoupStepper {
    /// The kernels for even and odd generations, or `None` for Conway's Life, which has a faster one.
    kernels: Option<Box<[General; 2]>>,
    tiles: Vec<Tile>,
    /// The index of each tile, by the [`key`] of its place.
    places: FxHashMap<u64, u32>,
    awake: Vec<u32>,
    /// The tiles that are being stepped.
    stepping: Vec<u32>,
    /// The square of each tile in `stepping`, after the step.
    results: Vec<Plane>,
    /// Scratch space for a square after the first of its two generations.
    between: Plane,
    /// The tiles that have changed since the population was last counted.
    uncounted: Vec<u32>,
    population: u32,
    steps: u32,
    /// How many times a tile has been stepped.
    pub work: usize,
}

impl SoupStepper {
    pub fn new(even: &TruthTable, odd: &TruthTable) -> Self {
        let is_life = *even == TruthTable::LIFE && *odd == TruthTable::LIFE;
        Self { kernels: (!is_life).then(|| Box::new([General::new(even), General::new(odd)])), ..Self::default() }
    }

    /// Replaces the pattern with these cells, given as `[x, y]`, at generation 0.
    pub fn fill(&mut self, cells: &[[i32; 2]]) {
        // Clearing a hash table takes time in proportion to its capacity, so a large one is replaced.
        if self.tiles.len() > 1024 {
            self.places = FxHashMap::default();
        }
        self.places.clear();
        self.tiles.clear();
        self.tiles.push(Tile::default());
        self.awake.clear();
        self.uncounted.clear();
        (self.population, self.steps, self.work) = (0, 0, 0);
        for &[x, y] in cells {
            // This puts a soup without symmetry in the middle of one tile.
            let (x, y) = (x + (SIDE - SOUP_SIDE) / 2, y + (SIDE - SOUP_SIDE) / 2);
            let tile = self.tile_at([x.div_euclid(SIDE), y.div_euclid(SIDE)]);
            let row = self.tiles[tile as usize].cells.row_mut((y.rem_euclid(SIDE) + MARGIN) as usize);
            *row |= 1 << (x.rem_euclid(SIDE) + MARGIN);
        }
        for tile in 1..self.tiles.len() as u32 {
            self.tiles[tile as usize].changed_directions = AROUND;
            self.note_change(tile);
        }
    }

    pub fn generation(&self) -> u32 {
        2 * self.steps
    }

    /// The number of tiles that the next step will compute.
    pub fn awake(&self) -> usize {
        self.awake.len()
    }

    /// The cell at the middle of each tile that the next step will compute.
    pub fn awake_middles(&self) -> impl Iterator<Item = [i32; 2]> {
        self.awake.iter().map(|&tile| self.tiles[tile as usize].place.map(|place| place * SIDE + SOUP_SIDE / 2))
    }

    pub fn tiles(&self) -> usize {
        self.tiles.len()
    }

    pub fn population(&mut self) -> u32 {
        while let Some(tile) = self.uncounted.pop() {
            let tile = &mut self.tiles[tile as usize];
            let population = tile.cells.population();
            self.population = self.population + population - tile.population;
            (tile.population, tile.is_uncounted) = (population, false);
        }
        self.population
    }

    /// Advances two generations.
    pub fn step(&mut self) {
        std::mem::swap(&mut self.awake, &mut self.stepping);
        self.awake.clear();
        while self.results.len() < self.stepping.len() {
            self.results.push(Plane::EMPTY);
        }
        self.work += self.stepping.len();
        self.steps += 1;
        for at in 0..self.stepping.len() {
            let square = &mut self.results[at];
            copy_with_margin(&self.tiles, &self.tiles[self.stepping[at] as usize], opaque_slice(square));
            generation(&mut self.kernels, 0, square, &mut self.between);
            generation(&mut self.kernels, 1, &self.between, square);
        }
        for at in 0..self.stepping.len() {
            self.tiles[self.stepping[at] as usize].take(&self.results[at]);
        }
        for at in 0..self.stepping.len() {
            let tile = self.stepping[at];
            if self.tiles[tile as usize].changed_directions != 0 {
                self.note_change(tile);
            }
        }
    }

    /// Replaces `cells` with those that are live now or in the next generation. Call [`Self::population`] first.
    pub fn list(&mut self, cells: &mut TwoPhaseCells) {
        cells.clear();
        let (mut square, next) = (Plane::EMPTY, &mut self.between);
        for tile in self.tiles.iter().filter(|tile| tile.population > 0) {
            copy_with_margin(&self.tiles, tile, opaque_slice(&mut square));
            generation(&mut self.kernels, 0, &square, next);
            let (left, top) = (tile.place[0] * SIDE, tile.place[1] * SIDE);
            // The outermost ring of the next generation is wrong, and is skipped.
            for y in 1..31 {
                let live = tile.cells.row(y);
                let mut row = live | next.row(y) & !square.row(y) & 0x7fff_fffe;
                while row != 0 {
                    let x = row.trailing_zeros();
                    cells.add(left + x as i32, top + y as i32, live >> x & 1 == 1);
                    row &= row - 1;
                }
            }
        }
    }

    /// Wakes a tile that has changed, and the neighbours whose margins the change is in.
    #[inline(always)]
    fn note_change(&mut self, tile: u32) {
        if !std::mem::replace(&mut self.tiles[tile as usize].is_uncounted, true) {
            self.uncounted.push(tile);
        }
        self.wake(tile);
        let mut directions = self.tiles[tile as usize].changed_directions & AROUND;
        while directions != 0 {
            let direction = directions.trailing_zeros() as usize;
            let neighbour = match self.tiles[tile as usize].neighbours[direction] {
                EMPTY_TILE => self.tile_at(beside(self.tiles[tile as usize].place, direction)),
                neighbour => neighbour,
            };
            self.wake(neighbour);
            directions &= directions - 1;
        }
    }

    #[inline(always)]
    fn wake(&mut self, tile: u32) {
        // This pushes and then truncates, because a branch on whether the tile is awake would often be mispredicted.
        let was_awake = std::mem::replace(&mut self.tiles[tile as usize].woken, self.steps + 1) == self.steps + 1;
        self.awake.push(tile);
        self.awake.truncate(self.awake.len() - usize::from(was_awake));
    }

    #[inline(never)]
    fn tile_at(&mut self, place: [i32; 2]) -> u32 {
        if let Some(tile) = self.find(place) {
            return tile;
        }
        let (new, mut tile) = (self.tiles.len() as u32, Tile { place, ..Tile::default() });
        for direction in (0..11).filter(|direction| AROUND >> direction & 1 == 1) {
            if let Some(neighbour) = self.find(beside(place, direction)) {
                tile.neighbours[direction] = neighbour;
                self.tiles[neighbour as usize].neighbours[10 - direction] = new;
            }
        }
        self.tiles.push(tile);
        self.places.insert(key(place), new);
        new
    }

    fn find(&self, place: [i32; 2]) -> Option<u32> {
        self.places.get(&key(place)).copied()
    }
}

fn key([x, y]: [i32; 2]) -> u64 {
    u64::from(x as u32) << 32 | u64::from(y as u32)
}

fn beside([x, y]: [i32; 2], direction: usize) -> [i32; 2] {
    [x + direction as i32 / 4 - 1, y + direction as i32 % 4 - 1]
}

/// A plane as a slice whose length the compiler cannot see, so that a branch comes before each store to it.
///
/// Given straight-line code, V8 starts on all eight vectors at once and runs out of registers. The branches make it
/// finish each vector first.
#[inline(always)]
fn opaque_slice(plane: &mut Plane) -> &mut [u32x4] {
    std::hint::black_box(&mut plane.0[..])
}

#[inline(always)]
fn generation(kernels: &mut Option<Box<[General; 2]>>, parity: usize, square: &Plane, next: &mut Plane) {
    match kernels {
        None => run(&mut Life, square, next),
        Some(kernels) => run(&mut kernels[parity], square, next),
    }
}

#[inline(never)]
fn run(kernel: &mut impl Kernel, square: &Plane, next: &mut Plane) {
    kernel.step_alone(square, next);
}

/// Fills `square` with a tile's cells and a margin from its neighbours. The top margin is the northern tile's rows 28
/// and 29, which are the last lane of vectors 4 and 5. The bottom margin is the southern tile's rows 2 and 3, which are
/// the first lane of vectors 2 and 3.
#[inline(never)]
fn copy_with_margin(tiles: &[Tile], tile: &Tile, square: &mut [u32x4]) {
    type Three<'a> = [&'a Plane; 3];
    #[inline(always)]
    fn rows([west, middle, east]: Three, at: usize) -> u32x4 {
        west.0[at] >> SIDE | middle.0[at] | east.0[at] << SIDE
    }
    #[inline(always)]
    fn top(north: Three, level: Three, at: usize) -> u32x4 {
        let (far, own) = (rows(north, at + 4).to_array(), rows(level, at).to_array());
        u32x4::from_array([far[3], own[1], own[2], own[3]])
    }
    #[inline(always)]
    fn bottom(south: Three, level: Three, at: usize) -> u32x4 {
        let (far, own) = (rows(south, at - 4).to_array(), rows(level, at).to_array());
        u32x4::from_array([own[0], own[1], own[2], far[0]])
    }
    let near = |direction: usize| &tiles[tile.neighbours[direction] as usize].cells;
    let (north, south) = ([near(0), near(4), near(8)], [near(2), near(6), near(10)]);
    let level = [near(1), &tile.cells, near(9)];
    square[0] = top(north, level, 0);
    square[1] = top(north, level, 1);
    square[2] = rows(level, 2);
    square[3] = rows(level, 3);
    square[4] = rows(level, 4);
    square[5] = rows(level, 5);
    square[6] = bottom(south, level, 6);
    square[7] = bottom(south, level, 7);
}

impl Tile {
    /// Copies the tile's own cells out of its square after a step, and notes which neighbours the changes affect.
    #[inline(always)]
    fn take(&mut self, square: &Plane) {
        #[inline(always)]
        fn change(old: &mut u32x4, new: u32x4) -> u32x4 {
            std::mem::replace(old, new) ^ new
        }
        let (all, top, bottom) =
            (u32x4::splat(OWN), u32x4::from_array([0, OWN, OWN, OWN]), u32x4::from_array([OWN, OWN, OWN, 0]));
        let ([a, b, c, d, e, f, g, h], new) = (&mut self.cells.0, &square.0);
        self.changed_directions = changed_directions(&Plane([
            change(a, new[0] & top),
            change(b, new[1] & top),
            change(c, new[2] & all),
            change(d, new[3] & all),
            change(e, new[4] & all),
            change(f, new[5] & all),
            change(g, new[6] & bottom),
            change(h, new[7] & bottom),
        ]));
    }
}

/// Given a tile's changed cells, sets a bit for each neighbour whose margin has one of them, and [`HERE`] if there are
/// any.
#[inline(always)]
fn changed_directions(cells: &Plane) -> u32 {
    #[inline(always)]
    fn lanes(rows: u32x4) -> u32 {
        rows.simd_eq(u32x4::ZERO).to_bitmask()
    }
    let (top, bottom) = ((cells.0[2] | cells.0[3]).to_array()[0], (cells.0[4] | cells.0[5]).to_array()[3]);
    let [a, b, c, d] = cells.folded().to_array();
    let rows = u32x4::from_array([top, a | b | c | d, bottom, 0]);
    !(lanes(rows & u32x4::splat(WEST)) | lanes(rows) << 4 | lanes(rows & u32x4::splat(EAST)) << 8) & (AROUND | HERE)
}
