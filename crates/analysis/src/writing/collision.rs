//! The collision of two gliders that makes one beehive.
//!
//! ```text
//!     age 0       age 5       age 7       age 9
//!    ......O.    ........    ........    ........
//!    .....O..    ........    ........    ........
//!    .....OOO    ....O.O.    ........    ........
//!    ........    ....OO..    .....O..    .O......
//!    ........    ..OOOO..    .OO.....    O.O.....
//!    ........    .OO.....    OO......    O.O.....
//!    ..OOO...    .O.O....    ........    .O......
//!    ..O.....    ........    ........    ........
//!    ...O....    ........    ........    ........
//! ```
//!
//! No collision at right angles can be repeated on a closer square grid. The only other that can be repeated on one as
//! close makes a block, which is fainter.

use rustc_hash::FxHashMap;

/// A column and a row, of cells or of dots.
pub type Point = [i32; 2];

/// The generations in which a glider moves one cell diagonally.
pub const GLIDER_PERIOD: i32 = 4;
/// The age at which the beehive is finished.
pub const FINISHED: i32 = 9;
/// The width of the beehive, whose bounds start at the origin.
pub const BEEHIVE_WIDTH: i32 = 3;

/// The cells of each glider at age 0, and the direction in which it flies.
const GLIDERS: [([Point; 5], Point); 2] =
    [([[6, -3], [5, -2], [5, -1], [6, -1], [7, -1]], [-1, 1]), ([[2, 3], [3, 3], [4, 3], [2, 4], [3, 5]], [-1, -1])];

/// The generation after some cells, under Life's rule, in sorted order.
pub fn step(cells: &[Point]) -> Vec<Point> {
    // Each neighbour scores 2 and the cell itself 1, so 5 and 7 are survivals and 6 is a birth.
    let mut scores = FxHashMap::<Point, u8>::default();
    for &[x, y] in cells {
        for (dx, dy) in (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (dx, dy))) {
            *scores.entry([x + dx, y + dy]).or_default() += if (dx, dy) == (0, 0) { 1 } else { 2 };
        }
    }
    let mut next: Vec<_> = scores.into_iter().filter(|(_, score)| (5..=7).contains(score)).map(|(at, _)| at).collect();
    next.sort_unstable();
    next
}

pub fn moved(cells: &[Point], [dx, dy]: Point) -> Vec<Point> {
    cells.iter().map(|&[x, y]| [x + dx, y + dy]).collect()
}

/// The cells of the collision at every age.
pub struct Collision {
    /// Each glider's cells in the first period from age 0, and its direction.
    gliders: [(Vec<Vec<Point>>, Point); 2],
    /// The cells at each age from 0 to [`FINISHED`].
    reaction: Vec<Vec<Point>>,
}

impl Collision {
    pub fn new() -> Self {
        let history = |start: Vec<Point>, length: i32| {
            std::iter::successors(Some(start), |cells| Some(step(cells))).take(length as usize).collect()
        };
        Self {
            gliders: GLIDERS.map(|(cells, direction)| (history(cells.to_vec(), GLIDER_PERIOD), direction)),
            reaction: history(GLIDERS.iter().flat_map(|(cells, _)| *cells).collect(), FINISHED + 1),
        }
    }

    /// The cells at an age, as two gliders if the age is negative, and otherwise as one group.
    pub fn groups_at(&self, age: i32) -> Vec<Vec<Point>> {
        if age >= 0 {
            return vec![self.reaction[age.min(FINISHED) as usize].clone()];
        }
        let (periods, phase) = (age.div_euclid(GLIDER_PERIOD), age.rem_euclid(GLIDER_PERIOD) as usize);
        self.gliders.iter().map(|(phases, direction)| moved(&phases[phase], direction.map(|d| d * periods))).collect()
    }
}
