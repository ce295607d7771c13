//! The board's shape: the part of a rule string after the colon.

use crate::cells::{Cell, Coord, Rect};
use std::fmt;

const LONGEST_SIDE: i64 = 2_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Surface {
    Plane,
    Torus,
    Klein,
    Cross,
    Sphere,
}

const LETTERS: [(char, Surface); 5] = [
    ('P', Surface::Plane),
    ('T', Surface::Torus),
    ('K', Surface::Klein),
    ('C', Surface::Cross),
    ('S', Surface::Sphere),
];

/// One dimension of the board, and what happens to that coordinate when a cell crosses an edge that runs along it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Axis {
    /// The length in cells, or 0 if the board is endless in this dimension.
    size: i64,
    /// Whether the coordinate is reversed on crossing.
    twisted: bool,
    /// How many cells the coordinate moves on crossing.
    shift: i64,
}

/// The size of a board and how its edges are joined. It displays as Golly's suffix, such as `:T64,64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Topology {
    surface: Surface,
    x: Axis,
    y: Axis,
}

impl Axis {
    const ENDLESS: Self = Self { size: 0, twisted: false, shift: 0 };

    fn parse(text: &str) -> Result<Self, String> {
        let (size, shift) = text.split_at(text.find(['+', '-']).unwrap_or(text.len()));
        let (size, twisted) = size.strip_suffix('*').map_or((size, false), |size| (size, true));
        let size = if size.is_empty() { Some(0) } else { size.parse().ok().filter(|&size| size <= LONGEST_SIDE) };
        let size = size.ok_or("a board's side is a whole number up to 2,000,000,000")?;
        let shift = if shift.is_empty() { 0 } else { shift.parse().map_err(|_| "a shift is a whole number")? };
        Ok(Self { size, twisted, shift })
    }

    /// The first and last coordinates on the board, which are those of `world` if it is endless.
    fn range(&self, world: (Coord, Coord)) -> (Coord, Coord) {
        if self.size == 0 { world } else { ((-(self.size / 2)).into(), (self.size - self.size / 2 - 1).into()) }
    }

    /// Whether `at`, counted from the board's first cell, is before the board (-1), on it (0) or past it (1).
    fn exit(&self, at: Coord) -> i64 {
        if self.size == 0 { 0 } else { i64::from(at >= self.size.into()) - i64::from(at < 0) }
    }

    /// The value of `at` after wrapping, when the other coordinate leaves the board in the direction `exit`.
    fn carry(&self, at: Coord, exit: i64) -> Coord {
        let moved = match exit {
            _ if self.size == 0 => return at,
            0 => at as i64,
            _ if self.twisted => self.size - 1 - self.shift - at as i64,
            _ => at as i64 + exit * self.shift,
        };
        moved.rem_euclid(self.size).into()
    }
}

impl Topology {
    pub const UNBOUNDED: Self = Self { surface: Surface::Plane, x: Axis::ENDLESS, y: Axis::ENDLESS };

    pub(super) fn parse(text: &str) -> Result<Self, String> {
        let letter = text.chars().next().map(|letter| letter.to_ascii_uppercase());
        let &(_, surface) = LETTERS
            .iter()
            .find(|entry| Some(entry.0) == letter)
            .ok_or("after the colon comes P, T, K, C or S and a size, as in :T64,64")?;
        let (width, height) =
            text[1..].split_once(',').map_or((&text[1..], None), |(width, height)| (width, Some(height)));
        let mut x = Axis::parse(width)?;
        let mut y = height
            .filter(|height| !height.is_empty())
            .map_or(Ok(Axis { size: x.size, ..Axis::ENDLESS }), Axis::parse)?;

        let (endless, shifted) = (x.size == 0 || y.size == 0, x.shift != 0 || y.shift != 0);
        let wraps = matches!(surface, Surface::Torus | Surface::Klein);
        let faults = [
            (
                endless && !matches!(surface, Surface::Plane | Surface::Torus),
                "only a plane or a torus can have an infinite side",
            ),
            ((x.twisted || y.twisted) && surface != Surface::Klein, "only a Klein bottle takes a *"),
            (x.twisted && y.twisted, "a Klein bottle has one twist; for two, use a cross-surface"),
            (shifted && !wraps, "only a torus or a Klein bottle can have a shift"),
            (shifted && endless, "a board with an infinite side cannot have a shift"),
            (x.shift != 0 && y.shift != 0, "a board can have only one shift"),
            (
                surface == Surface::Klein && [x, y].iter().any(|axis| axis.shift != 0 && !axis.twisted),
                "a Klein bottle's shift goes on the side with the *",
            ),
            (surface == Surface::Sphere && x.size != y.size, "a sphere must be square"),
        ];
        if let Some((_, fault)) = faults.into_iter().find(|fault| fault.0) {
            return Err(fault.to_owned());
        }
        y.twisted |= surface == Surface::Klein && !x.twisted;
        for axis in [&mut x, &mut y] {
            axis.shift %= axis.size.max(1);
            axis.twisted |= surface == Surface::Cross;
            if surface == Surface::Klein {
                // As in Golly: a shift counts only on a side of even length, and then as 1.
                axis.shift = (axis.shift != 0 && axis.size % 2 == 0).into();
            }
        }
        Ok(if x.size == 0 && y.size == 0 { Self::UNBOUNDED } else { Self { surface, x, y } })
    }

    /// The width and height in cells, each `None` if it is infinite.
    pub fn size(&self) -> [Option<Coord>; 2] {
        [self.x.size, self.y.size].map(|size| (size > 0).then_some(size.into()))
    }

    /// All the cells of the board.
    pub fn rect(&self) -> Rect {
        let (left, right) = self.x.range((Rect::WORLD.left, Rect::WORLD.right));
        let (top, bottom) = self.y.range((Rect::WORLD.top, Rect::WORLD.bottom));
        Rect { left, top, right, bottom }
    }

    /// The rectangle in which cells can be born. It is [`Topology::rect`], except that endless sides run on past the
    /// limit on coordinates.
    pub fn extent(&self) -> Rect {
        let [across, down] = self.size().map(|side| if side.is_some() { self.rect() } else { Rect::SPACE });
        Rect { left: across.left, right: across.right, top: down.top, bottom: down.bottom }
    }

    /// Maps a cell that is on the board or just outside it to the cell on the board that is seen there. Returns `None`
    /// beyond the dead edge of a plane.
    pub fn stands_for(&self, cell: Cell) -> Option<Cell> {
        let board = self.rect();
        let (x, y) = (cell.x - board.left, cell.y - board.top);
        let (across, down) = (self.x.exit(x), self.y.exit(y));
        let (last_x, last_y) = (board.width() - 1, board.height() - 1);
        let (x, y) = match self.surface {
            _ if across == 0 && down == 0 => (x, y),
            Surface::Plane => return None,
            Surface::Cross | Surface::Sphere if across != 0 && down != 0 => (x.clamp(0, last_x), y.clamp(0, last_y)),
            Surface::Sphere => (y.clamp(0, last_x), x.clamp(0, last_y)),
            // A shift can carry a cell over the other edge, but that edge then has no shift or twist.
            _ => (self.x.carry(x, down), self.y.carry(y, across)),
        };
        Some(board.origin().moved(x, y))
    }

    /// Whether a cell that leaves by one edge comes back by another.
    pub fn has_joined_edges(&self) -> bool {
        self.surface != Surface::Plane
    }

    /// Whether the board is *plain*: a plane, or a torus with no shift.
    pub fn is_plain(&self) -> bool {
        matches!(self.surface, Surface::Plane | Surface::Torus) && self.x.shift == 0 && self.y.shift == 0
    }

    /// The most similar board that is plain (see [`Topology::is_plain`]) and has no side shorter than `least`.
    pub fn plain(self, least: i64) -> Self {
        let surface = if self.surface == Surface::Plane { Surface::Plane } else { Surface::Torus };
        let [x, y] = [self.x, self.y].map(|axis| Axis { size: axis.size.max(least), ..Axis::ENDLESS });
        if self == Self::UNBOUNDED { self } else { Self { surface, x, y } }
    }

    /// Whether a cell is on an odd square of a chessboard that starts in the board's corner, or at the origin if the
    /// board is unbounded.
    pub fn is_odd(&self, cell: Cell) -> bool {
        (cell.x + cell.y + Coord::from(self.x.size / 2 + self.y.size / 2)) & 1 == 1
    }

    /// The pieces of `rect` that lie beyond a joined edge, each paired with the rectangle of the board that is seen
    /// there. `rect` may reach one cell past the edge, or a whole board's length on a plain torus.
    pub fn pieces_beyond(&self, rect: &Rect) -> Vec<(Rect, Rect)> {
        let board = self.rect();
        if self.surface == Surface::Plane || board.encloses(rect) {
            return Vec::new();
        }
        if self.is_plain() {
            let laps = |axis: Axis| [0, -axis.size, axis.size].into_iter().take(if axis.size == 0 { 1 } else { 3 });
            let shifts = laps(self.x).flat_map(|dx| laps(self.y).map(move |dy| (dx.into(), dy.into()))).skip(1);
            let piece = |(dx, dy): (Coord, Coord)| Some((rect.intersection(&board.moved(dx, dy))?, dx, dy));
            return shifts.filter_map(piece).map(|(piece, dx, dy)| (piece, piece.moved(-dx, -dy))).collect();
        }
        let ring = board.grown(1);
        let sides = [
            Rect { bottom: ring.top, ..ring },
            Rect { top: ring.bottom, ..ring },
            Rect { left: ring.left, right: ring.left, ..board },
            Rect { left: ring.right, right: ring.right, ..board },
        ];
        let ghosts = sides.iter().filter_map(|side| side.intersection(rect)).flat_map(|side| side.cells());
        ghosts.filter_map(|ghost| Some((Rect::of(ghost), Rect::of(self.stands_for(ghost)?)))).collect()
    }
}

impl fmt::Display for Topology {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if *self == Self::UNBOUNDED {
            return Ok(());
        }
        let spell = |axis: Axis| {
            let twist = if axis.twisted && self.surface == Surface::Klein { "*" } else { "" };
            let shift = if axis.shift == 0 { String::new() } else { format!("{:+}", axis.shift) };
            format!("{}{twist}{shift}", axis.size)
        };
        write!(f, ":{}{}", LETTERS[self.surface as usize].0, spell(self.x))?;
        if self.surface == Surface::Sphere { Ok(()) } else { write!(f, ",{}", spell(self.y)) }
    }
}
