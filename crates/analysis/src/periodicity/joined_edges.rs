//! Putting back together a pattern that is cut by the joined edges of a torus, Klein bottle, cross-surface or sphere.
//!
//! Copies of a board, each turned as its edges demand, tile the plane. A pattern is *unfolded* by taking each piece of
//! it from the copy in which it is nearest to the rest. *Folding* takes the cells back onto the board.

use lifeboard_core::cells::{Cell, Coord, Rect};
use lifeboard_core::rule::{Topology, Turn};
use rustc_hash::FxHashMap;

/// Unfolding compares all pairs of pieces, so a pattern is cut into squares large enough to give at most this many.
const MOST_PIECES: usize = 128;
/// Folding gives up on a cell that is still off the board after this many edges.
const MOST_CROSSINGS: usize = 64;

/// A rigid motion of the plane: a turn and then a shift.
#[derive(Clone, Copy, PartialEq)]
struct Motion {
    turn: Turn,
    shift: Cell,
}

impl Motion {
    const NONE: Self = Self { turn: Turn::NONE, shift: Cell::new(0, 0) };

    /// The motion with this turn that takes `from` to `to`.
    fn taking(turn: Turn, from: Cell, to: Cell) -> Self {
        let turned = turn.apply(from);
        Self { turn, shift: to.moved(-turned.x, -turned.y) }
    }

    fn apply(self, cell: Cell) -> Cell {
        self.turn.apply(cell).moved(self.shift.x, self.shift.y)
    }

    fn after(self, first: Self) -> Self {
        Self { turn: self.turn.after(first.turn), shift: self.apply(first.shift) }
    }

    fn inverse(self) -> Self {
        let Turn { right: [a, b], down: [c, d] } = self.turn;
        Self::taking(Turn { right: [a, c], down: [b, d] }, self.shift, Cell::default())
    }
}

pub struct JoinedEdges {
    board: Rect,
    /// For the left, right, top and bottom edge, the motion that brings a cell beyond it back onto the board, or `None`
    /// if that edge is not joined.
    crossings: [Option<Motion>; 4],
}

impl JoinedEdges {
    /// Returns `None` if the board has no joined edges.
    pub fn of(topology: &Topology) -> Option<Self> {
        let board = topology.extent();
        let beyond = [(board.left - 1, 0), (board.right + 1, 0), (0, board.top - 1), (0, board.bottom + 1)];
        let crossings = std::array::from_fn(|edge| {
            topology.size()[edge / 2]?;
            crossing(topology, Cell::new(beyond[edge].0, beyond[edge].1), edge < 2)
        });
        crossings.iter().any(Option::is_some).then_some(Self { board, crossings })
    }

    /// The cell of the board that a cell of the plane is a copy of.
    pub fn fold(&self, cell: Cell) -> Cell {
        self.motion_onto_board(cell).apply(cell)
    }

    fn motion_onto_board(&self, cell: Cell) -> Motion {
        let (mut motion, Rect { left, top, right, bottom }) = (Motion::NONE, self.board);
        for _ in 0..MOST_CROSSINGS {
            let Cell { x, y } = motion.apply(cell);
            let edge = [x < left, x > right, y < top, y > bottom].iter().position(|&is_beyond| is_beyond);
            let Some(crossing) = edge.and_then(|edge| self.crossings[edge]) else { break };
            motion = crossing.after(motion);
        }
        motion
    }

    /// Folds some cells of the plane onto the board, and returns the bounds of each part that the edges cut them into.
    pub fn parts(&self, cells: impl Iterator<Item = Cell>) -> Vec<Rect> {
        let mut parts: Vec<(Motion, Rect)> = Vec::new();
        for cell in cells {
            let motion = self.motion_onto_board(cell);
            let folded = Rect::spanning(motion.apply(cell), motion.apply(cell));
            match parts.iter_mut().find(|part| part.0 == motion) {
                Some((_, bounds)) => *bounds = bounds.union(folded),
                None => parts.push((motion, folded)),
            }
        }
        parts.into_iter().map(|(_, bounds)| bounds).collect()
    }

    /// The motions that take the board to itself and to the copies around it.
    fn copies(&self) -> Vec<Motion> {
        let steps =
            || std::iter::once(Motion::NONE).chain(self.crossings.iter().flatten().map(|motion| motion.inverse()));
        let mut copies = Vec::new();
        for copy in steps().flat_map(|first| steps().map(move |second| first.after(second))) {
            if !copies.contains(&copy) {
                copies.push(copy);
            }
        }
        copies
    }

    /// Works out where on the plane each cell goes, by joining the pieces along their minimum spanning tree. The
    /// largest part of the pattern stays where it is.
    pub fn unfold<I: Iterator<Item = Cell>>(&self, cells: impl Fn() -> I) -> Unfolding {
        let mut level = 0;
        let mut waiting = loop {
            match cut(cells(), level) {
                Some(pieces) => break pieces,
                None => level += 1,
            }
        };
        let (copies, mut placed) = (self.copies(), Vec::new());
        while let Some(nearest) = (0..waiting.len()).min_by_key(|&piece| waiting[piece].gap) {
            let piece = waiting.swap_remove(nearest);
            for &copy in &copies {
                let back = copy.inverse();
                let seen = Rect::spanning(back.apply(piece.bounds.origin()), back.apply(piece.bounds.end()));
                for other in &mut waiting {
                    let gap = gap(&seen, &other.bounds);
                    if gap < other.gap {
                        (other.gap, other.motion) = (gap, piece.motion.after(copy));
                    }
                }
            }
            placed.push(piece);
        }
        let weight = |motion: &Motion| -> usize {
            placed.iter().filter(|piece| piece.motion == *motion).map(|piece| piece.population).sum()
        };
        let recentre = placed.iter().map(|piece| piece.motion).max_by_key(weight).unwrap_or(Motion::NONE).inverse();
        Unfolding { level, motions: placed.iter().map(|piece| (piece.square, recentre.after(piece.motion))).collect() }
    }
}

/// Where the cells of one pattern go on the plane.
pub struct Unfolding {
    level: u32,
    motions: FxHashMap<Cell, Motion>,
}

impl Unfolding {
    pub fn apply(&self, cell: Cell) -> Cell {
        self.motions.get(&square_of(cell, self.level)).map_or(cell, |motion| motion.apply(cell))
    }
}

/// The part of a pattern that lies in one square of a grid.
struct Piece {
    square: Cell,
    bounds: Rect,
    population: usize,
    /// The smallest [`gap`] so far between this piece and one that has been placed.
    gap: (Coord, Coord),
    /// The motion that puts this piece at that gap.
    motion: Motion,
}

fn square_of(cell: Cell, level: u32) -> Cell {
    Cell::new(cell.x >> level, cell.y >> level)
}

/// Cuts a pattern into squares of side 2^`level`. Returns `None` if that gives too many pieces.
fn cut(cells: impl Iterator<Item = Cell>, level: u32) -> Option<Vec<Piece>> {
    let mut pieces: Vec<Piece> = Vec::new();
    for cell in cells {
        let (square, bounds) = (square_of(cell, level), Rect::spanning(cell, cell));
        match pieces.binary_search_by_key(&square, |piece| piece.square) {
            Ok(at) => {
                (pieces[at].bounds, pieces[at].population) =
                    (pieces[at].bounds.union(bounds), pieces[at].population + 1)
            }
            Err(_) if pieces.len() == MOST_PIECES => return None,
            Err(at) => {
                pieces.insert(at, Piece { square, bounds, population: 1, gap: (Coord::MAX, 0), motion: Motion::NONE });
            }
        }
    }
    Some(pieces)
}

/// How far apart two rectangles are along each axis, the greater first.
fn gap(a: &Rect, b: &Rect) -> (Coord, Coord) {
    let across = (a.left - b.right).max(b.left - a.right).max(0);
    let down = (a.top - b.bottom).max(b.top - a.bottom).max(0);
    (across.max(down), across.min(down))
}

/// Works out an edge's motion from where two neighbouring cells just beyond it are on the board.
fn crossing(topology: &Topology, beyond: Cell, is_vertical: bool) -> Option<Motion> {
    let beside = if is_vertical { beyond.moved(0, -1) } else { beyond.moved(-1, 0) };
    let (to, from) = (topology.stands_for(beyond)?, topology.stands_for(beside)?);
    // On an edge that is joined with a shift, the two cells may be at opposite ends of the far edge.
    let step = |by: Coord| (if by.abs() > 1 { -by.signum() } else { by }) as i8;
    let turn = match (is_vertical, [step(to.x - from.x), step(to.y - from.y)]) {
        (true, down @ [0, 1 | -1]) => Turn { down, ..Turn::NONE },
        (false, right @ [1 | -1, 0]) => Turn { right, ..Turn::NONE },
        // A sphere joins each edge to the next, by a quarter turn.
        (true, down @ [x, 0]) if x != 0 => Turn { right: [0, -x], down },
        (false, right @ [0, y]) if y != 0 => Turn { right, down: [-y, 0] },
        _ => Turn::NONE,
    };
    Some(Motion::taking(turn, beyond, to))
}
