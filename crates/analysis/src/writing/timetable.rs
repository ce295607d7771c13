//! Deciding when each dot's gliders collide, and so where they start.

use super::clashes::{CLEAR_DIAGONALS, Clashes};
use super::collision::{BEEHIVE_WIDTH, Collision, FINISHED, GLIDER_PERIOD, Point};
use lifeboard_core::cells::{Bitmap, Cell};

/// The generations before the first collision, in which the leading gliders are seen to fly in.
const LEAD_IN: i32 = 80;
/// The fewest generations that the writing takes to spread by one column. Without this, sparse lettering would appear
/// all at once.
const LEAST_COLUMN_GENERATIONS: i32 = 12;

/// A dot of the lettering, placed within its half.
#[derive(Clone, Copy)]
struct Dot {
    is_in_left_half: bool,
    /// The number of columns between the dot and the middle.
    column: i32,
    row: i32,
}

/// The dots of some lettering, and the turns that they have been given so far.
pub struct Timetable {
    /// The dots in the order in which they get their turns: by half, then outwards, then downwards.
    dots: Vec<Dot>,
    /// For each of the first dots, the generation at which its gliders would reach the middle.
    turns: Vec<i32>,
    /// The first column of the right half.
    middle: i32,
    last_row: i32,
    pitch: i32,
    generations: u32,
    collision: Collision,
    clashes: Clashes,
}

impl Timetable {
    /// Starts the timetable for one or more dots, whose bounds start at the origin, with `pitch` cells from dot to dot.
    pub fn new(mut points: Vec<Point>, pitch: i32) -> Self {
        points.sort_unstable();
        let middle = points[points.len() / 2][0];
        let place = |&[x, row]: &Point| {
            let is_in_left_half = x < middle;
            Dot { is_in_left_half, column: if is_in_left_half { middle - 1 - x } else { x - middle }, row }
        };
        let mut dots: Vec<_> = points.iter().map(place).collect();
        dots.sort_unstable_by_key(|dot| (dot.is_in_left_half, dot.column, dot.row));
        Self::of_dots(dots, middle, pitch)
    }

    /// A timetable for the same dots at another pitch, with no turns given yet.
    pub fn restarted(&self, pitch: i32) -> Self {
        Self::of_dots(self.dots.clone(), self.middle, pitch)
    }

    fn of_dots(dots: Vec<Dot>, middle: i32, pitch: i32) -> Self {
        let collision = Collision::new();
        let clashes = Clashes::new(&collision, pitch);
        let last_row = dots.iter().map(|dot| dot.row).max().unwrap_or(0);
        Self { dots, turns: Vec::new(), middle, last_row, pitch, generations: 0, collision, clashes }
    }

    pub fn pitch(&self) -> i32 {
        self.pitch
    }

    /// The generation at which all the dots that have turns are finished.
    pub fn generations(&self) -> u32 {
        self.generations
    }

    /// The share of the dots that have turns.
    pub fn progress(&self) -> f64 {
        self.turns.len() as f64 / self.dots.len() as f64
    }

    pub fn is_complete(&self) -> bool {
        self.turns.len() == self.dots.len()
    }

    /// Gives turns to as many as `count` more dots.
    pub fn add_dots(&mut self, count: usize) {
        for index in (self.turns.len()..self.dots.len()).take(count) {
            let dot = self.dots[index];
            let turn = self.earliest_turn(dot);
            self.turns.push(turn);
            self.generations = self.generations.max((self.collision_time(dot, turn) + FINISHED).unsigned_abs());
        }
    }

    /// The earliest turn at which a dot clashes with none of those that have turns already.
    fn earliest_turn(&mut self, dot: Dot) -> i32 {
        let mut turn = LEAD_IN + (GLIDER_PERIOD * self.pitch + LEAST_COLUMN_GENERATIONS) * dot.column;
        let furthest = dot.row.max(self.last_row - dot.row) + CLEAR_DIAGONALS;
        let nearby = self.dots.iter().zip(&self.turns).rev().take_while(|(other, _)| {
            other.is_in_left_half == dot.is_in_left_half && dot.column - other.column <= furthest
        });
        let mut ruled_out = Vec::new();
        for (other, &other_turn) in nearby {
            for delays in self.clashes.delays([dot.column - other.column, dot.row - other.row]) {
                let last = other_turn + delays.end();
                if *delays.start() == i32::MIN {
                    turn = turn.max(last + 1);
                } else if last >= turn {
                    ruled_out.push([other_turn + delays.start(), last]);
                }
            }
        }
        ruled_out.sort_unstable();
        ruled_out.into_iter().fold(turn, |turn, [first, last]| if first <= turn { turn.max(last + 1) } else { turn })
    }

    /// The generation at which a dot's collision is at age 0.
    fn collision_time(&self, dot: Dot, turn: i32) -> i32 {
        turn - GLIDER_PERIOD * self.pitch * dot.column
    }

    /// The cells at generation 0.
    pub fn gliders(&self) -> Bitmap {
        self.draw(self.dots.iter().zip(&self.turns).map(|(&dot, &turn)| (dot, -self.collision_time(dot, turn))))
    }

    /// The cells that should be left at the end.
    pub fn beehives(&self) -> Bitmap {
        self.draw(self.dots.iter().map(|&dot| (dot, FINISHED)))
    }

    /// The cells of some dots' collisions, each at its own age.
    fn draw(&self, dots_and_ages: impl Iterator<Item = (Dot, i32)>) -> Bitmap {
        let mut cells = Bitmap::new(1);
        for (dot, age) in dots_and_ages {
            for [x, y] in self.collision.groups_at(age).concat() {
                let x = if dot.is_in_left_half {
                    (self.middle - 1 - dot.column) * self.pitch + BEEHIVE_WIDTH - 1 - x
                } else {
                    (self.middle + dot.column) * self.pitch + x
                };
                cells.set(Cell::new(x.into(), (dot.row * self.pitch + y).into()), 1);
            }
        }
        cells
    }
}
