//! Ruling out, in microseconds, the placings that cannot make a gun or an oscillator. The few that are left are verified
//! by a forecast.

use crate::periodicity::population::{Gain, Trend};
use crate::soup_search::stepper::{SIDE, SoupStepper};
use lifeboard_core::cells::{Bitmap, Cell, Coord};
use lifeboard_core::rule::Rule;

/// The generations that a gun, and an oscillator, must last. The second allows for a glider's way round a long loop.
const GUN_GENERATIONS: u32 = 900;
const OSCILLATOR_GENERATIONS: u32 = 3000;
/// Cells have left the pattern once the middle of their tile is this far outside its first bounds.
const MARGIN: i32 = 30;
/// The population is sampled once in this many steps of two generations, and the awake tiles once in this many samples.
const SAMPLE_STEPS: u32 = 2;
const LOOK_SAMPLES: usize = 4;

pub struct Prefilter {
    stepper: SoupStepper,
    /// Cells are counted from here, so that they fit the stepper's coordinates.
    origin: Cell,
    cells: Vec<[i32; 2]>,
    board_population: usize,
    populations: Vec<u64>,
}

impl Prefilter {
    /// Returns `None` unless the rule has two states, uses the nearest neighbours, and does not alternate. It runs on the
    /// plane, whatever the rule's board.
    pub fn new(rule: &Rule, board: &Bitmap, origin: Cell) -> Option<Self> {
        let table = rule.nearest_neighbour().filter(|_| rule.states() == 2 && !rule.alternates())?.table(false);
        let near = |by: Coord| i32::try_from(by).ok().filter(|by| by.abs() < 1 << 20);
        let cells = board.cells().map(|(cell, _)| Some([near(cell.x - origin.x)?, near(cell.y - origin.y)?]));
        let cells: Vec<[i32; 2]> = cells.collect::<Option<_>>()?;
        Some(Self {
            stepper: SoupStepper::new(&table, &table),
            origin,
            board_population: cells.len(),
            cells,
            populations: Vec::new(),
        })
    }

    /// Whether the board, with a stamp's cells added, may become a gun or, unless `is_gun`, an oscillator.
    pub fn passes(&mut self, stamp: impl Iterator<Item = Cell>, is_gun: bool) -> bool {
        self.cells.truncate(self.board_population);
        self.cells.extend(stamp.map(|cell| [(cell.x - self.origin.x) as i32, (cell.y - self.origin.y) as i32]));
        let [across, down] = [0, 1].map(|axis| {
            let (least, most) = self
                .cells
                .iter()
                .fold((i32::MAX, i32::MIN), |(least, most), cell| (cell[axis].min(least), cell[axis].max(most)));
            least - MARGIN..=most + MARGIN
        });
        self.stepper.fill(&self.cells);
        self.populations.clear();
        while self.stepper.generation() < if is_gun { GUN_GENERATIONS } else { OSCILLATOR_GENERATIONS } {
            let (population, generation) = (self.stepper.population(), self.stepper.generation());
            if population > 2 * self.cells.len() as u32 + 40 + if is_gun { generation / 3 } else { 0 } {
                return false;
            }
            // At generation 0 the empty tiles around the pattern are awake too.
            if generation > 0 && self.populations.len().is_multiple_of(LOOK_SAMPLES) {
                let inside = self
                    .stepper
                    .awake_tiles()
                    .map(|tile| tile.corner.map(|at| at + SIDE / 2))
                    .filter(|[x, y]| across.contains(x) && down.contains(y))
                    .count();
                if inside == 0 || !is_gun && inside < self.stepper.awake() {
                    return false;
                }
            }
            self.populations.push(population.into());
            (0..SAMPLE_STEPS).for_each(|_| self.stepper.step());
        }
        let needed = |period: usize, gain| (gain > 0).then_some((3 * period).max(self.populations.len() / 2));
        !is_gun || Trend::find(&self.populations, self.populations.len() / 3, Gain::PositiveByPhase, needed).is_some()
    }
}
