//! Positions of cells and of blocks, and rectangles of cells.

/// A column or a row. x grows rightwards and y downwards, as in Golly.
pub type Coord = i128;

/// The position of one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// The row. It comes first so that cells sort in reading order.
    pub y: Coord,
    /// The column.
    pub x: Coord,
}

impl Cell {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: Coord, y: Coord) -> Self {
        Self { x, y }
    }

    pub fn moved(self, dx: Coord, dy: Coord) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    /// The block that holds this cell, and the cell's column and row within it.
    pub fn split(self) -> (Key, usize, usize) {
        let (x, y) = (self.x, self.y - Key::FIRST_ROW);
        (Key { x: x >> 5, y: y >> 5 }, (x & 31) as usize, (y & 31) as usize)
    }

    pub fn neighbours(self) -> impl Iterator<Item = Cell> {
        AROUND.into_iter().map(move |(dx, dy)| self.moved(dx.into(), dy.into()))
    }
}

/// The eight directions in reading order, so direction `7 - d` is the opposite of `d`.
const AROUND: [(i8, i8); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// The position of a 32x32 block, counted in blocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Key {
    pub y: Coord,
    pub x: Coord,
}

impl Key {
    /// The top row of block (0, 0), which starts at cell (0, 1). A Macrocell file has its centre there, so a tree read
    /// from one lines up with the blocks without being shifted.
    pub const FIRST_ROW: Coord = 1;

    /// The block's top left cell.
    pub fn origin(self) -> Cell {
        Cell::new(self.x << 5, (self.y << 5) + Self::FIRST_ROW)
    }

    pub fn rect(self) -> Rect {
        Rect::sized(self.origin(), 32, 32)
    }

    /// The adjacent block in one of eight directions, numbered in reading order from 0 (north-west) to 7 (south-east).
    pub fn neighbour(self, direction: usize) -> Self {
        let (dx, dy) = AROUND[direction];
        Self { x: self.x + Coord::from(dx), y: self.y + Coord::from(dy) }
    }
}

/// A rectangle of cells. All four edges belong to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The first column.
    pub left: Coord,
    /// The first row.
    pub top: Coord,
    /// The last column.
    pub right: Coord,
    /// The last row.
    pub bottom: Coord,
}

impl Rect {
    /// The number of columns.
    pub fn width(&self) -> Coord {
        self.right - self.left + 1
    }

    /// The number of rows.
    pub fn height(&self) -> Coord {
        self.bottom - self.top + 1
    }
}

// The `lifeboard` crate exports `Rect`, and these methods are no part of its interface.
#[doc(hidden)]
impl Rect {
    /// [`Rect::WORLD`] is 2^`WORLD_LEVEL` cells wide.
    pub const WORLD_LEVEL: u32 = 121;
    /// Every cell that can be addressed.
    pub const WORLD: Self = {
        let half = 1 << (Self::WORLD_LEVEL - 1);
        Self::sized(Cell::new(-half, Key::FIRST_ROW - half), 2 * half, 2 * half)
    };

    /// [`Rect::WORLD`] with a margin too wide for any pattern to cross by stepping. Use it to include cells that a step
    /// has carried past the limit on coordinates.
    pub const SPACE: Self = Self::WORLD.grown(1 << 64);

    pub const fn sized(origin: Cell, width: Coord, height: Coord) -> Self {
        Self { left: origin.x, top: origin.y, right: origin.x + width - 1, bottom: origin.y + height - 1 }
    }

    /// The rectangle of a single cell.
    pub fn of(cell: Cell) -> Self {
        Self::sized(cell, 1, 1)
    }

    /// The rectangle's cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.top..=self.bottom).flat_map(move |y| (self.left..=self.right).map(move |x| Cell::new(x, y)))
    }

    /// The rectangle that has `a` and `b` as opposite corners.
    pub fn spanning(a: Cell, b: Cell) -> Self {
        Self { left: a.x.min(b.x), top: a.y.min(b.y), right: a.x.max(b.x), bottom: a.y.max(b.y) }
    }

    /// The top left cell.
    pub fn origin(&self) -> Cell {
        Cell::new(self.left, self.top)
    }

    /// The bottom right cell.
    pub fn end(&self) -> Cell {
        Cell::new(self.right, self.bottom)
    }

    pub fn centre(&self) -> Cell {
        self.origin().moved(self.width() / 2, self.height() / 2)
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.left <= cell.x && cell.x <= self.right && self.top <= cell.y && cell.y <= self.bottom
    }

    pub fn encloses(&self, other: &Self) -> bool {
        self.contains(other.origin()) && self.contains(other.end())
    }

    pub fn intersection(&self, other: &Self) -> Option<Self> {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let (right, bottom) = (self.right.min(other.right), self.bottom.min(other.bottom));
        (left <= right && top <= bottom).then_some(Self { left, top, right, bottom })
    }

    pub fn union(self, other: Self) -> Self {
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        Self { left, top, right: self.right.max(other.right), bottom: self.bottom.max(other.bottom) }
    }

    pub fn moved(&self, dx: Coord, dy: Coord) -> Self {
        Self::spanning(self.origin().moved(dx, dy), self.end().moved(dx, dy))
    }

    /// The rectangle enlarged by `margin` cells on every side.
    pub const fn grown(&self, margin: Coord) -> Self {
        Self {
            left: self.left - margin,
            top: self.top - margin,
            right: self.right + margin,
            bottom: self.bottom + margin,
        }
    }

    /// The blocks that the rectangle touches, in reading order.
    pub fn keys(&self) -> impl Iterator<Item = Key> + use<> {
        let (first, last) = (self.origin().split().0, self.end().split().0);
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Key { x, y }))
    }

    /// How many blocks the rectangle touches, saturating at `usize::MAX`.
    pub fn key_count(&self) -> usize {
        let (first, last) = (self.origin().split().0, self.end().split().0);
        let count = |span: Coord| usize::try_from(span + 1).unwrap_or(usize::MAX);
        count(last.x - first.x).saturating_mul(count(last.y - first.y))
    }
}
