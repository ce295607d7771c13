//! Taking the gliders that have left a Life soup out of its stepper, where each would keep tiles awake to the end.
//!
//! A glider's *progress* is `x + y`, with the signs of its heading. It is taken out once it is well ahead of every other
//! tile by that measure, and is put back, where it would be by then, before anything can catch it up.
//!
//! ```text
//! soup  /       /
//!  #   /  lead /  glider
//! ###  /       /     ↘
//! ```
//!
//! All of this happens at generations that are multiples of 4, when a glider has the same shape again.

use super::stepper::{SIDE, SoupStepper, TileView};

/// How far ahead of the other tiles a glider must be. In Life, no pattern gains so much progress in two of the intervals
/// at which [`Departed::update`] is called.
const LEAD: i32 = 16;
/// A glider must be this far inside its tile to be taken out, so that it touches nothing in the next.
const CLEARANCE: i32 = 2;
const HEADINGS: [[i32; 2]; 4] = [[1, 1], [-1, 1], [1, -1], [-1, -1]];
/// Two phases of a glider that flies to the south-east. The other two are their reflections in the diagonal.
const PHASES: [[[i32; 2]; 5]; 2] = [[[1, 0], [2, 1], [0, 2], [1, 2], [2, 2]], [[0, 0], [2, 0], [1, 1], [2, 1], [1, 2]]];

#[derive(Clone, Copy)]
struct Glider {
    /// An index into [`HEADINGS`].
    heading: usize,
    /// The top left of its 3x3 box, and a bit for each cell of that box in reading order.
    corner: [i32; 2],
    shape: u32,
}

impl Glider {
    fn after(self, generations: i32) -> Self {
        Self { corner: [0, 1].map(|axis| self.corner[axis] + HEADINGS[self.heading][axis] * generations / 4), ..self }
    }

    fn cells(self) -> impl Iterator<Item = [i32; 2]> {
        (0..9)
            .filter(move |bit| self.shape >> bit & 1 == 1)
            .map(move |bit| [self.corner[0] + bit % 3, self.corner[1] + bit / 3])
    }

    fn progress(self) -> i32 {
        progress(self.heading, self.corner.map(|at| at + 1))
    }
}

#[inline(always)]
fn progress(heading: usize, [x, y]: [i32; 2]) -> i32 {
    HEADINGS[heading][0] * x + HEADINGS[heading][1] * y
}

/// The greatest progress that a cell of a tile can have.
#[inline(always)]
fn front(heading: usize, tile: &TileView) -> i32 {
    progress(heading, tile.corner.map(|at| at + SIDE / 2)) + SIDE
}

pub struct Departed {
    /// For each 3x3 shape that is a glider, its heading.
    headings: Vec<Option<u8>>,
    /// The gliders that are out, each where it would have been at generation 0.
    gliders: Vec<Glider>,
    /// For each heading, the least progress among those.
    rearmost: [Option<i32>; 4],
}

impl Departed {
    pub fn new() -> Self {
        let mut headings = vec![None; 512];
        let transposed = PHASES.map(|phase| phase.map(|[x, y]| [y, x]));
        for (heading, [dx, dy]) in (0..).zip(HEADINGS) {
            for phase in PHASES.iter().chain(&transposed) {
                headings[phase.iter().map(|[x, y]| 1 << (1 + dx * (x - 1) + 3 * (1 + dy * (y - 1)))).sum::<usize>()] =
                    Some(heading);
            }
        }
        Self { headings, gliders: Vec::new(), rearmost: [None; 4] }
    }

    pub fn clear(&mut self) {
        self.gliders.clear();
        self.rearmost = [None; 4];
    }

    pub fn population(&self) -> u32 {
        5 * self.gliders.len() as u32
    }

    /// The glider that is all of a tile's cells, if there is one.
    fn lone_glider(&self, tile: &TileView) -> Option<Glider> {
        let top = (tile.population == 5).then(|| (0..SIDE - 2).find(|&y| tile.row(y) != 0))??;
        let rows = [0, 1, 2].map(|y| tile.row(top + y));
        let left = (rows[0] | rows[1] | rows[2]).trailing_zeros();
        let shape = rows.iter().rev().fold(0, |shape, row| shape << 3 | row >> left & 7);
        let heading = self.headings[shape as usize]?.into();
        Some(Glider { heading, corner: [tile.corner[0] + left as i32, tile.corner[1] + top], shape })
    }

    /// Whether a tile is too near for a glider with this heading and progress to be out. A like one never catches it up.
    #[inline(always)]
    fn threatens(&self, tile: &TileView, heading: usize, progress: i32) -> bool {
        front(heading, tile) + LEAD > progress
            && tile.population > 0
            && self.lone_glider(tile).is_none_or(|other| other.heading != heading)
    }

    pub fn put_all_back(&mut self, stepper: &mut SoupStepper) {
        let now = stepper.generation() as i32;
        self.gliders.iter().for_each(|glider| stepper.toggle(glider.after(now).cells()));
        self.clear();
    }

    /// Puts back the gliders that are being caught up and, if it `may_take`, takes out those that have left. The stepper's
    /// population must have been counted.
    pub fn update(&mut self, stepper: &mut SoupStepper, may_take: bool) {
        let now = stepper.generation() as i32;
        for (heading, rearmost) in self.rearmost.into_iter().enumerate() {
            if rearmost.is_some_and(|at_start| {
                stepper.awake_tiles().any(|tile| self.threatens(&tile, heading, at_start + now / 2))
            }) {
                return self.put_all_back(stepper);
            }
        }
        let mut left = Vec::new();
        for tile in stepper.awake_tiles().filter(|tile| may_take && tile.population == 5) {
            let Some(glider) = self.lone_glider(&tile) else { continue };
            let is_clear = (0..2)
                .all(|axis| (CLEARANCE..=SIDE - 3 - CLEARANCE).contains(&(glider.corner[axis] - tile.corner[axis])));
            let progress = glider.progress();
            if is_clear && !stepper.all_tiles().any(|tile| self.threatens(&tile, glider.heading, progress)) {
                left.push(glider);
            }
        }
        for glider in left {
            stepper.toggle(glider.cells());
            let (at_start, rearmost) = (glider.after(-now), &mut self.rearmost[glider.heading]);
            *rearmost = Some(rearmost.unwrap_or(i32::MAX).min(at_start.progress()));
            self.gliders.push(at_start);
        }
    }
}
