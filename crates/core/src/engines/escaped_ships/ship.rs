//! A small spaceship, whose cells at any generation are known without stepping it.

use crate::cells::{Bitmap, Cell, Coord, Key, Plane, Rect};
use crate::engines::kernel::{Compiled, Kernel};

/// With a ring of dead cells round it, a pattern of this width is stepped exactly within one plane.
pub const WIDEST: Coord = 30;
const LONGEST_PERIOD: usize = 32;

/// Cells this far apart have no neighbour in common, so neither has any effect on what the other does.
const APART: Coord = 3;

/// One generation, with the corner of its bounds at (1, 1) of the plane.
#[derive(Clone)]
struct Phase {
    bounds: Rect,
    cells: Plane,
}

impl Phase {
    /// The cells of a plane whose first is at `corner`, unless there are none or they do not fit.
    fn of(plane: &Plane, corner: Cell) -> Option<Self> {
        let within = plane.bounds(Key::default())?.moved(0, -Key::FIRST_ROW);
        let (left, top) = (within.left as usize, within.top as usize);
        let cells = Plane::from_rows(|y| if y > 0 && top + y <= 32 { plane.row(top + y - 1) >> left << 1 } else { 0 });
        (within.width().max(within.height()) <= WIDEST)
            .then(|| Self { bounds: within.moved(corner.x, corner.y), cells })
    }

    fn corner(&self) -> Cell {
        self.bounds.origin().moved(-1, -1)
    }
}

#[derive(Clone)]
pub struct Ship {
    /// One period, from generation `since`.
    phases: Vec<Phase>,
    since: u64,
    /// How far it goes in a period, to the right and down.
    stride: [Coord; 2],
    /// The bounds of all the phases.
    hull: Rect,
}

/// How far `b` lies beyond `a` to the right, down, to the left and up. It is negative where it does not.
fn gaps(a: &Rect, b: &Rect) -> [Coord; 4] {
    [b.left - a.right, b.top - a.bottom, a.left - b.right, a.top - b.bottom]
}

impl Ship {
    pub const MOST_BYTES: usize = size_of::<Self>() + LONGEST_PERIOD * size_of::<Phase>();

    /// Runs some cells alone from generation `now`, to see whether they come back somewhere else.
    pub fn recognise(cells: &Bitmap, kernel: &mut Compiled, now: u64) -> Option<Self> {
        let corner = cells.bounds()?.origin();
        let moved = cells.moved(Key::default().origin().moved(-corner.x, -corner.y));
        let mut phases =
            vec![Phase::of(&moved.block(Key::default()).filter(|_| moved.block_count() == 1)?[0], corner)?];
        while phases.len() <= LONGEST_PERIOD {
            let (last, mut plane) = (&phases[phases.len() - 1], Plane::EMPTY);
            kernel.step_alone(&last.cells, &mut plane);
            let next = Phase::of(&plane, last.corner())?;
            if next.cells == phases[0].cells {
                let stride = [next.bounds.left - corner.x, next.bounds.top - corner.y];
                let hull = phases.iter().fold(phases[0].bounds, |hull, phase| hull.union(phase.bounds));
                return (stride != [0, 0]).then_some(Self { phases, since: now, stride, hull });
            }
            phases.push(next);
        }
        None
    }

    /// Its phase, and how far it has gone in whole periods.
    fn at(&self, now: u64) -> (&Phase, [Coord; 2]) {
        let (flown, period) = (now - self.since, self.phases.len() as u64);
        (&self.phases[(flown % period) as usize], self.stride.map(|stride| stride * Coord::from(flown / period)))
    }

    pub fn population(&self, now: u64) -> u64 {
        self.at(now).0.cells.population().into()
    }

    pub fn bounds(&self, now: u64) -> Rect {
        let (phase, [x, y]) = self.at(now);
        phase.bounds.moved(x, y)
    }

    pub fn draw(&self, now: u64, cells: &mut Bitmap) {
        let (phase, [x, y]) = self.at(now);
        for row in 1..=phase.bounds.height() {
            cells.add_row(phase.corner().moved(x, y + row), 0, phase.cells.row(row as usize));
        }
    }

    /// A rectangle that, if it went on smoothly at the ship's speed, would always hold the ship. The hull goes a
    /// stride at a time, and so is never more than a stride out.
    pub fn berth(&self, now: u64) -> Rect {
        let [x, y] = self.at(now).1;
        self.hull.moved(x, y).grown(self.stride[0].abs().max(self.stride[1].abs()))
    }

    /// Its speeds in the directions of `gaps`, in cells for as many of its periods.
    fn speeds(&self, periods: usize) -> [i32; 4] {
        let [x, y] = self.stride.map(|stride| stride as i32 * periods as i32);
        [x, y, -x, -y]
    }

    /// Whether the other is ahead in some direction, and no slower in it.
    pub fn never_meets(&self, other: &Self, now: u64) -> bool {
        let gaps = gaps(&self.berth(now), &other.berth(now));
        let (own, others) = (self.speeds(other.phases.len()), other.speeds(self.phases.len()));
        (0..4).any(|way| gaps[way] >= APART && others[way] >= own[way])
    }

    /// For how many generations nothing that starts within `rect` can have an effect on it. That is its lead in a
    /// direction in which it will not come back.
    pub fn safety(&self, rect: &Rect, now: u64) -> Coord {
        let (gaps, speeds) = (gaps(rect, &self.berth(now)), self.speeds(1));
        (0..4).filter(|&way| speeds[way] >= 0).fold(0, |safety, way| safety.max(gaps[way] - APART))
    }
}
