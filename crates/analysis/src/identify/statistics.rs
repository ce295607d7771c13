//! The figures that LifeWiki gives for a still life, an oscillator or a spaceship, each taken over one period.

use crate::cell_list::{CellList, normalise};
use crate::periodicity::cycle_finder::CycleFinder;
use crate::periodicity::simulation::Simulation;
use lifeboard_core::cells::{Bitmap, Cell, Plane, Rect, block};
use lifeboard_core::error::Result;
use lifeboard_core::rule::nearest_neighbour::{Neighbourhood, hensel, offsets, spell};
use lifeboard_core::rule::{CENTRE, Rule, TruthTable, Turn};
use lifeboard_core::universe::Universe;
use rustc_hash::FxHashMap;
use serde::Serialize;
use ts_rs::TS;

/// The figures of a periodic pattern. One that does not apply is `None`.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Statistics {
    /// The generations after which it comes back.
    pub period: u32,
    /// The first generation at which it has its own shape again, perhaps turned or mirrored.
    #[serde(rename = "mod")]
    pub modulus: u32,
    /// The mean number of cells that change in a generation.
    pub heat: f64,
    /// Of the cells of an oscillator that are ever alive, the share that change.
    pub volatility: Option<f64>,
    /// Of the same cells, the share whose own period is the whole period.
    pub strict_volatility: Option<f64>,
    /// The least population of any phase.
    pub min_population: u32,
    /// The greatest population of any phase.
    pub max_population: u32,
    /// The width of the box round all phases or, for a spaceship, of its widest phase.
    pub width: f64,
    /// The height, in the same way.
    pub height: f64,
    /// The rule, by counts of neighbours, with only the births and survivals that happen in its run.
    pub min_rule: Option<String>,
    /// The rule with every birth and survival but those that are seen not to happen.
    pub max_rule: Option<String>,
    /// As `min_rule`, by Hensel's letters.
    pub min_isotropic_rule: Option<String>,
    /// As `max_rule`, by Hensel's letters.
    pub max_isotropic_rule: Option<String>,
}

/// Each phase of a periodic pattern, and then the first again where it has come to.
pub struct Phases {
    rule: Rule,
    phases: Vec<Bitmap>,
}

/// The cells whose states differ, in a bitmap of one plane.
fn differences(a: &Bitmap, b: &Bitmap) -> Bitmap {
    let mut cells = Bitmap::new(1);
    for &key in a.keys().iter().chain(b.keys()) {
        let plane = |bitmap: &Bitmap, at: usize| bitmap.block(key).map_or(Plane::EMPTY, |block| block[at]);
        cells.block_mut(key)[0] = (0..a.depth()).fold(Plane::EMPTY, |all, at| all | (plane(a, at) ^ plane(b, at)));
    }
    cells
}

impl Phases {
    /// The phases of the cells in `rect`, or `None` if they do not come back within `period` generations.
    pub fn of(universe: &Universe, rect: &Rect, period: u32) -> Result<Option<Self>> {
        let mut finder = CycleFinder::new(Simulation::of_universe(universe, rect)?);
        let Some(cycle) = finder.find_cycle(period, u64::MAX)? else { return Ok(None) };
        let mut simulation = finder.on_plane(cycle)?.map_or(finder.simulation, |(_, flat)| flat);
        let mut phases = vec![simulation.cells()];
        for at in 0..cycle.period as usize {
            simulation.budget = simulation.budget.minus(1, phases[at].bytes())?;
            simulation.step()?;
            phases.push(simulation.cells());
        }
        Ok(Some(Self { rule: simulation.rule, phases }))
    }

    fn period(&self) -> usize {
        self.phases.len() - 1
    }

    fn moves(&self) -> bool {
        self.phases[0] != self.phases[self.period()]
    }

    /// Each cell of an oscillator that is ever alive, with its own period. It is empty for any other pattern.
    pub fn cell_periods(&self) -> Vec<(Cell, u32)> {
        let (period, mut undecided, mut periods) = (self.period(), Bitmap::new(1), Vec::new());
        for (key, block) in self.phases.iter().filter(|_| period > 1 && !self.moves()).flat_map(Bitmap::blocks) {
            let ever_alive = &mut undecided.block_mut(key)[0];
            *ever_alive = *ever_alive | block::occupied(block);
        }
        for divisor in (1..=period).filter(|&divisor| period.is_multiple_of(divisor) && period > 1 && !self.moves()) {
            let mut changing = Bitmap::new(1);
            (divisor..period).for_each(|at| changing.add(&differences(&self.phases[at - divisor], &self.phases[at])));
            let decided = undecided.without(&changing);
            periods.extend(decided.cells().map(|(cell, _)| (cell, divisor as u32)));
            undecided = undecided.without(&decided);
        }
        periods
    }

    fn modulus(&self) -> usize {
        let shape = |phase: &Bitmap, turn: Turn| {
            let mut cells: CellList = phase.cells().map(|(cell, state)| (turn.apply(cell), state)).collect();
            normalise(&mut cells);
            cells
        };
        let shapes: Vec<CellList> =
            self.rule.symmetries().into_iter().map(|turn| shape(&self.phases[0], turn)).collect();
        let is_alike =
            |&at: &usize| self.period().is_multiple_of(at) && shapes.contains(&shape(&self.phases[at], Turn::NONE));
        (1..self.period()).find(is_alike).unwrap_or(self.period())
    }

    /// Which 3x3 squares occur in the run, as the indices of a truth table. The empty one always does.
    fn squares(&self, mask: usize) -> TruthTable {
        let mut seen = TruthTable::from_fn(|square| square == 0);
        let bits: Vec<(usize, [i32; 2])> = (0..9).map(|bit| 1 << bit).map(|bit| (bit, offsets(bit)[0])).collect();
        for phase in &self.phases[..self.period()] {
            let mut squares = FxHashMap::<Cell, usize>::default();
            for (cell, _) in phase.cells() {
                bits.iter().for_each(|&(bit, [x, y])| {
                    *squares.entry(cell.moved((-x).into(), (-y).into())).or_default() |= bit
                });
            }
            squares.into_values().for_each(|square| seen.set(square & mask));
        }
        seen
    }

    /// The least and the greatest rule in which it runs the same: by counts of neighbours, and by their arrangements.
    fn rule_ranges(&self) -> [Option<[String; 2]>; 2] {
        let is_plain = self.rule.states() == 2 && self.rule.unbounded() == self.rule;
        let Some(nearest) = self.rule.nearest_neighbour().filter(|nearest| is_plain && !nearest.has_b0()) else {
            return [None, None];
        };
        let (neighbourhood, table) = (nearest.neighbourhood, nearest.table(false));
        let seen = self.squares(neighbourhood.mask() | CENTRE);
        // A rule treats alike all the arrangements of neighbours that have one key.
        let range = |key: &dyn Fn(usize) -> usize| {
            let class = |square: usize| (square & CENTRE, key(square & neighbourhood.mask()));
            let classes_that = |lives: bool| -> Vec<_> {
                (0..512).filter(|&square| seen.get(square) && table.get(square) == lives).map(class).collect()
            };
            let (needed, ruled_out) = (classes_that(true), classes_that(false));
            let least = TruthTable::from_fn(|square| needed.contains(&class(square)));
            let greatest = TruthTable::from_fn(|square| !ruled_out.contains(&class(square)));
            (least & greatest == least).then(|| [least, greatest].map(|table| spell(&table, neighbourhood, 2)))
        };
        let first_orientation = |neighbours| hensel::orientations(neighbours, neighbourhood).min().unwrap_or(0);
        let has_letters = neighbourhood != Neighbourhood::VonNeumann;
        [
            range(&|neighbours| neighbours.count_ones() as usize),
            has_letters.then(|| range(&first_orientation)).flatten(),
        ]
    }

    pub fn statistics(&self) -> Statistics {
        let (period, cell_periods) = (self.period(), self.cell_periods());
        let share = |test: &dyn Fn(u32) -> bool| {
            let count = cell_periods.iter().filter(|&&(_, own)| test(own)).count();
            (!cell_periods.is_empty()).then(|| count as f64 / cell_periods.len() as f64)
        };
        let populations = || self.phases.iter().map(|phase| phase.population() as u32);
        let changes: u64 = self.phases.windows(2).map(|pair| differences(&pair[0], &pair[1]).population()).sum();
        let mut boxes: Vec<Rect> = self.phases.iter().filter_map(Bitmap::bounds).collect();
        if !self.moves() {
            boxes = boxes.into_iter().reduce(Rect::union).into_iter().collect();
        }
        let [[min_rule, max_rule], [min_isotropic_rule, max_isotropic_rule]] =
            self.rule_ranges().map(|range| range.map_or([None, None], |rules| rules.map(Some)));
        Statistics {
            period: period as u32,
            modulus: self.modulus() as u32,
            heat: changes as f64 / period as f64,
            volatility: share(&|own| own > 1),
            strict_volatility: share(&|own| own as usize == period),
            min_population: populations().min().unwrap_or(0),
            max_population: populations().max().unwrap_or(0),
            width: boxes.iter().map(Rect::width).max().unwrap_or(0) as f64,
            height: boxes.iter().map(Rect::height).max().unwrap_or(0) as f64,
            min_rule,
            max_rule,
            min_isotropic_rule,
            max_isotropic_rule,
        }
    }
}
