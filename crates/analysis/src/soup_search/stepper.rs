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
use lifeboard_core::engines::tiles::Awake;
use lifeboard_core::rule::TruthTable;
use rustc_hash::FxHashMap;
use wide::bytemuck::cast;
use wide::u32x4;

pub const SIDE: i32 = 28;
const MARGIN: i32 = 2;
/// Cells are moved right and down by this, which puts a soup of 16x16 in the middle of one tile.
const SHIFT: i32 = (SIDE - 16) / 2;
/// The bits of a row that a tile owns. `WEST` and `EAST` are those of them that lie in its neighbours' margins.
const OWN: u32 = 0x3fff_fffc;
const WEST: u32 = 0x0000_000c;
const EAST: u32 = 0x3000_0000;
/// The eight directions from a tile. They are numbered so that a column fills the lanes of one vector, and the opposite of
/// direction `d` is `10 - d`.
///
/// ```text
/// 0  4  8
/// 1  5  9
/// 2  6 10
/// ```
const AROUND: [usize; 8] = [0, 1, 2, 4, 6, 8, 9, 10];
const HERE: usize = 5;
/// Tiles 0 and 1 are always empty. Waking tile 0 means nothing, and tile 1 stands in for every missing neighbour.
const MISSING: u32 = 1;
const FIRST_TILE: usize = 2;

/// The cells that a tile owns in its middle, top and bottom vectors, and the columns in its neighbours' margins.
struct Masks {
    all: u32x4,
    top: u32x4,
    bottom: u32x4,
    west: u32x4,
    east: u32x4,
}

/// Browsers rebuild a vector constant at each use, so hot code reads these through a pointer that the compiler cannot see
/// into.
static MASKS: Masks = Masks {
    all: u32x4::splat(OWN),
    top: u32x4::from_array([0, OWN, OWN, OWN]),
    bottom: u32x4::from_array([OWN, OWN, OWN, 0]),
    west: u32x4::splat(WEST),
    east: u32x4::splat(EAST),
};

/// For each direction, all ones if no change concerns the tile there.
type Unaffected = [u32x4; 3];

#[derive(Clone, Copy, Default)]
struct Tile {
    cells: Plane,
    /// The index of the tile in each direction, with its own at [`HERE`].
    neighbours: [u32; 12],
    /// The tile's column and row, counted in tiles.
    place: [i32; 2],
    /// The tile's population when it was last counted.
    population: u32,
}

/// A tile as others see it.
pub struct TileView<'a> {
    /// Its top left cell.
    pub corner: [i32; 2],
    /// Its population when that was last counted.
    pub population: u32,
    cells: &'a Plane,
}

impl TileView<'_> {
    /// The cells of a row, with the leftmost in the lowest bit.
    pub fn row(&self, y: i32) -> u32 {
        self.cells.row((y + MARGIN) as usize) >> MARGIN
    }
}

#[derive(Default)]
pub struct SoupStepper {
    /// The kernels for even and odd generations, or `None` for Conway's Life, which has a faster one.
    kernels: Option<Box<[General; 2]>>,
    tiles: Vec<Tile>,
    /// The index of each tile, by the [`key`] of its place.
    places: FxHashMap<u64, u32>,
    /// The tiles that the next step will compute. They are flagged in `woken`, and then listed in `awake`.
    woken: Awake,
    awake: Vec<u32>,
    /// The square of each awake tile, after the step.
    results: Vec<Plane>,
    /// A bit for each tile that has been awake since the population was last counted.
    uncounted: Vec<u64>,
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
        self.tiles.resize(FIRST_TILE, Tile::default());
        self.woken.clear();
        self.awake.clear();
        self.uncounted.clear();
        (self.population, self.steps, self.work) = (0, 0, 0);
        for &cell in cells {
            let (_, row, bit) = self.locate(cell);
            *row |= bit;
        }
        (FIRST_TILE..self.tiles.len()).for_each(|tile| self.wake_with_neighbours(tile));
        self.list_awake();
    }

    /// The tile of a cell, its row there, and its bit in that row.
    fn locate(&mut self, cell: [i32; 2]) -> (u32, &mut u32, u32) {
        let [x, y] = cell.map(|at| at + SHIFT);
        let tile = self.tile_at([x.div_euclid(SIDE), y.div_euclid(SIDE)]);
        let row = self.tiles[tile as usize].cells.row_mut((y.rem_euclid(SIDE) + MARGIN) as usize);
        (tile, row, 1 << (x.rem_euclid(SIDE) + MARGIN))
    }

    /// Makes some dead cells live, or some live ones dead.
    pub fn toggle(&mut self, cells: impl Iterator<Item = [i32; 2]>) {
        for cell in cells {
            let (tile, row, bit) = self.locate(cell);
            *row ^= bit;
            let is_on_border = cell.iter().any(|at| !(MARGIN..SIDE - MARGIN).contains(&(at + SHIFT).rem_euclid(SIDE)));
            if is_on_border { self.wake_with_neighbours(tile as usize) } else { self.woken.wake(tile as usize) }
        }
        self.awake.iter().for_each(|&tile| self.woken.wake(tile as usize));
        self.list_awake();
    }

    #[inline(always)]
    pub fn all_tiles(&self) -> impl Iterator<Item = TileView<'_>> {
        self.tiles.iter().map(Tile::view)
    }

    /// The tiles that the next step will compute.
    #[inline(always)]
    pub fn awake_tiles(&self) -> impl Iterator<Item = TileView<'_>> {
        self.awake.iter().map(
            #[inline(always)]
            |&tile| self.tiles[tile as usize].view(),
        )
    }

    pub fn generation(&self) -> u32 {
        2 * self.steps
    }

    /// The number of tiles that the next step will compute.
    pub fn awake(&self) -> usize {
        self.awake.len()
    }

    pub fn tiles(&self) -> usize {
        self.tiles.len() - 1
    }

    pub fn population(&mut self) -> u32 {
        for (group, bits) in self.uncounted.iter_mut().enumerate() {
            while *bits != 0 {
                let tile = &mut self.tiles[64 * group + bits.trailing_zeros() as usize];
                let population = tile.cells.population();
                self.population = self.population + population - std::mem::replace(&mut tile.population, population);
                *bits &= *bits - 1;
            }
        }
        self.population
    }

    /// Advances two generations.
    pub fn step(&mut self) {
        if self.results.len() < self.awake.len() {
            self.results.resize(self.awake.len(), Plane::EMPTY);
        }
        self.work += self.awake.len();
        self.steps += 1;
        match &mut self.kernels {
            None => step_squares(&mut [Life, Life], &self.tiles, &self.awake, &mut self.results),
            Some(kernels) => step_squares(kernels, &self.tiles, &self.awake, &mut self.results),
        }
        let mut taken = 0;
        while let Some(unaffected) = self.take_results(&mut taken) {
            self.create_neighbours(self.awake[taken - 1] as usize, cast(unaffected));
        }
        self.list_awake();
    }

    /// Gives the awake tiles their results and wakes the tiles that those affect, counting them in `taken`. It stops after a
    /// tile that needs a new neighbour, and returns which are unaffected. Leaving that to the caller means that this loop
    /// calls nothing, and keeps its values in registers.
    #[inline(never)]
    fn take_results(&mut self, taken: &mut usize) -> Option<Unaffected> {
        let (tiles, flags, masks) = (&mut self.tiles[..], self.woken.flags(), std::hint::black_box(&MASKS));
        for (&tile, square) in self.awake[*taken..].iter().zip(&self.results[*taken..]) {
            *taken += 1;
            let tile = &mut tiles[tile as usize];
            let unaffected = tile.take(square, masks);
            if tile.wake_around(flags, unaffected) {
                return Some(unaffected);
            }
        }
        None
    }

    /// Moves the tiles that have been woken to the list of those that are awake.
    #[inline(always)]
    fn list_awake(&mut self) {
        self.awake.clear();
        for (group, uncounted) in self.uncounted.iter_mut().enumerate() {
            let mut bits = self.woken.take(group);
            *uncounted |= bits;
            while bits != 0 {
                self.awake.push(64 * group as u32 + bits.trailing_zeros());
                bits &= bits - 1;
            }
        }
    }

    /// Replaces `cells` with those that are live now or in the next generation. Call [`Self::population`] first.
    pub fn list(&mut self, cells: &mut TwoPhaseCells) {
        cells.clear();
        let (mut square, mut next) = (Plane::EMPTY, Plane::EMPTY);
        for tile in self.tiles.iter().filter(|tile| tile.population > 0) {
            copy_with_margin(&self.tiles, tile, opaque_slice(&mut square));
            match &mut self.kernels {
                None => Life.step_alone(&square, &mut next),
                Some(kernels) => kernels[0].step_alone(&square, &mut next),
            }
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

    /// Wakes a tile and all its neighbours.
    fn wake_with_neighbours(&mut self, tile: usize) {
        if self.tiles[tile].wake_around(self.woken.flags(), [u32x4::ZERO; 3]) {
            self.create_neighbours(tile, [0; 12]);
        }
    }

    #[cold]
    #[inline(never)]
    fn create_neighbours(&mut self, tile: usize, unaffected: [u32; 12]) {
        self.woken.flags()[MISSING as usize] = 0;
        for direction in AROUND {
            if unaffected[direction] == 0 && self.tiles[tile].neighbours[direction] == MISSING {
                let neighbour = self.tile_at(beside(self.tiles[tile].place, direction));
                self.woken.wake(neighbour as usize);
            }
        }
    }

    #[inline(never)]
    fn tile_at(&mut self, place: [i32; 2]) -> u32 {
        if let Some(tile) = self.find(place) {
            return tile;
        }
        let (new, mut tile) = (self.tiles.len() as u32, Tile { place, neighbours: [MISSING; 12], ..Tile::default() });
        tile.neighbours[HERE] = new;
        for direction in AROUND {
            if let Some(neighbour) = self.find(beside(place, direction)) {
                tile.neighbours[direction] = neighbour;
                self.tiles[neighbour as usize].neighbours[10 - direction] = new;
            }
        }
        self.tiles.push(tile);
        self.places.insert(key(place), new);
        self.woken.grow_to_include(new as usize);
        self.uncounted.resize(self.woken.groups(), 0);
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

/// Runs the square of each `awake` tile for two generations, with the kernels for an even and an odd one.
#[inline(never)]
fn step_squares([even, odd]: &mut [impl Kernel; 2], tiles: &[Tile], awake: &[u32], results: &mut [Plane]) {
    let mut between = Plane::EMPTY;
    for (&tile, square) in awake.iter().zip(results) {
        copy_with_margin(tiles, &tiles[tile as usize], opaque_slice(square));
        even.step_alone(square, &mut between);
        // This keeps `between` in memory. There are too few registers to hold it beside the kernel's own values.
        odd.step_alone(std::hint::black_box(&between), square);
    }
}

/// Fills `square` with a tile's cells and a margin from its neighbours. The top margin is the northern tile's rows 28
/// and 29, which are the last lane of vectors 4 and 5. The bottom margin is the southern tile's rows 2 and 3, which are
/// the first lane of vectors 2 and 3.
#[inline(always)]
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
    #[inline(always)]
    fn view(&self) -> TileView<'_> {
        TileView {
            corner: self.place.map(|place| place * SIDE - SHIFT),
            population: self.population,
            cells: &self.cells,
        }
    }

    /// Sets the flags of the tile and its neighbours, but for those that are unaffected, and tells whether one of them is
    /// missing. Which are affected cannot be predicted, so there is no branch on it: tile 0 is woken in the others' place.
    #[inline(always)]
    fn wake_around(&self, flags: &mut [u8], unaffected: Unaffected) -> bool {
        let neighbours = cast::<_, [u32x4; 3]>(self.neighbours);
        #[inline(always)]
        fn wake(flags: &mut [u8], neighbours: u32x4, unaffected: u32x4) {
            let [top, middle, bottom, _] = (neighbours & !unaffected).to_array();
            [flags[top as usize], flags[middle as usize], flags[bottom as usize]] = [u8::MAX; 3];
        }
        wake(flags, neighbours[0], unaffected[0]);
        wake(flags, neighbours[1], unaffected[1]);
        wake(flags, neighbours[2], unaffected[2]);
        flags[MISSING as usize] != 0
    }

    /// Copies the tile's own cells out of its square after a step, and tells which tiles the changes do not affect.
    #[inline(always)]
    fn take(&mut self, square: &Plane, masks: &Masks) -> Unaffected {
        #[inline(always)]
        fn change(old: &mut u32x4, new: u32x4) -> u32x4 {
            std::mem::replace(old, new) ^ new
        }
        let &Masks { all, top, bottom, .. } = masks;
        let ([a, b, c, d, e, f, g, h], new) = (&mut self.cells.0, &square.0);
        let changed = Plane([
            change(a, new[0] & top),
            change(b, new[1] & top),
            change(c, new[2] & all),
            change(d, new[3] & all),
            change(e, new[4] & all),
            change(f, new[5] & all),
            change(g, new[6] & bottom),
            change(h, new[7] & bottom),
        ]);
        unaffected_by(&changed, masks)
    }
}

/// Given a tile's changed cells, marks each neighbour whose margin has none of them, and the tile if there are none.
#[inline(always)]
fn unaffected_by(cells: &Plane, masks: &Masks) -> Unaffected {
    let (top, bottom) = ((cells.0[2] | cells.0[3]).to_array()[0], (cells.0[4] | cells.0[5]).to_array()[3]);
    let [a, b, c, d] = cells.folded().to_array();
    let rows = u32x4::from_array([top, a | b | c | d, bottom, 0]);
    [(rows & masks.west).simd_eq(u32x4::ZERO), rows.simd_eq(u32x4::ZERO), (rows & masks.east).simd_eq(u32x4::ZERO)]
}
