//! A backdrop: a torus that covers the canvas, and that is sown with a little soup wherever it has gone still.
//!
//! Every few generations the cells are compared with those of the last such *check*, a block of 32x32 at a time. The
//! blocks take turns, and one that has hardly changed when its turn comes gets one small spot of soup. All that is random
//! follows from the seed and the generation, so a backdrop of a given size runs alike at any speed.

use super::{Options, Run};
use crate::cells::{Bitmap, Cell, Coord, Key, Plane, Rect, block, soup};
use crate::error::Result;
use crate::rule::{Rule, Topology};
use fastrand::Rng;

/// The size of a cell in CSS pixels, unless the page gives one.
const CELL_SIZE: f64 = 8.0;
/// The generations between checks. An oscillator whose period divides this counts as still.
const CHECK_INTERVAL: u64 = 12;
/// A block has its turn at one in this many checks, so that few spots appear at once.
const TURNS: Coord = 5;
/// A block is still if fewer than one in this many of its cells have changed. A passing glider changes ten of 1024.
const STILL_SHARE: u32 = 64;
/// The most cells along a side of a spot.
const SPOT_SIDE: Coord = 8;
const SPOT_DENSITY: f64 = 0.4;
/// The generations for which a given pattern is shown as it is, however still.
const PATTERN_GRACE: u64 = 120;
/// The generations of its past that a backdrop keeps, which are enough to work out trails from.
const KEPT_GENERATIONS: u64 = 128;

#[derive(Clone)]
pub(super) struct Backdrop {
    /// The board that the rule names, which the torus stands in for.
    pub own_topology: Topology,
    /// The density of the soup on new parts of the torus. It is `None` while a given pattern is being left alone.
    density: Option<f64>,
    seed: u64,
    /// The cells at the last check.
    checked: Bitmap,
}

/// The cells of a block that are not in state 0.
fn occupied(cells: &Bitmap, key: Key) -> Plane {
    cells.block(key).map_or(Plane::EMPTY, block::occupied)
}

impl Backdrop {
    /// A backdrop for the pattern of a run, which it leaves alone until that has mostly gone still.
    pub fn new(run: &Run) -> Self {
        Self { own_topology: run.rule().topology, density: None, seed: 0, checked: Bitmap::new(1) }
    }

    /// Notes that the run has started again from a soup.
    pub fn note_soup(&mut self, density: f64, seed: u64) {
        (self.density, self.seed) = (Some(density), seed);
    }

    /// The options that hold for a backdrop, given those that the page asks for. Its camera stays on the origin.
    pub fn options(asked: Options) -> Options {
        Options {
            view: Some(Rect::sized(Cell::new(-1, -1), 2, 2)),
            cell_size: Some(asked.cell_size.unwrap_or(CELL_SIZE).max(1.0)),
            follows: false,
            grid: asked.grid.or(Some(false)),
            ..asked
        }
    }

    /// A rule on the smallest torus that covers `view`. Every torus is centred on the origin.
    fn rule_covering(rule: &Rule, view: &Rect) -> Rule {
        let side = |first: Coord, last: Coord| 2 * (-first).max(last + 1);
        rule.on_tube(side(view.left, view.right), side(view.top, view.bottom)).unwrap_or_else(|| rule.clone())
    }

    /// Puts the run on the torus that covers `view`. The cells that fit on it stay, and any new part gets soup. A
    /// pattern that comes from the plane is centred.
    pub fn cover(&self, run: &mut Run, view: &Rect) -> Result<()> {
        let (before, rule) = (run.rule().topology, Self::rule_covering(run.rule(), view));
        if rule.topology == before {
            return Ok(());
        }
        let middle = run.universe().bounds().filter(|_| before == Topology::UNBOUNDED).map(|bounds| bounds.centre());
        run.change_rule(rule, middle)?;
        let Some(density) = self.density else { return Ok(()) };
        let mut cells = soup(&run.rule().topology.rect(), density, self.seed, run.rule().depth())?;
        for key in run.rule().topology.rect().keys() {
            block::retain(cells.block_mut(key), !Plane::covering(key, &before.rect()));
        }
        run.edit(|universe| universe.overlay(&cells))
    }

    /// How many generations may pass before the next check.
    pub fn generations_to_check(run: &Run) -> u64 {
        CHECK_INTERVAL - Self::generation(run) % CHECK_INTERVAL
    }

    /// The run's generation, wrapped to 64 bits.
    fn generation(run: &Run) -> u64 {
        run.generation().iter_u64_digits().next().unwrap_or(0)
    }

    /// Sows the still blocks whose turn it is, if a check is due. Call it whenever generations have passed.
    pub fn refresh(&mut self, run: &mut Run) -> Result<()> {
        let (generation, board) = (Self::generation(run), run.rule().topology.rect());
        if !generation.is_multiple_of(CHECK_INTERVAL) {
            return Ok(());
        }
        run.forget_all_but(KEPT_GENERATIONS);
        let earlier = std::mem::replace(&mut self.checked, run.universe().copy(&board)?);
        let changes = |key: Key| (occupied(&earlier, key) ^ occupied(&self.checked, key)).population();

        if self.density.is_none() {
            let changed: u64 = board.keys().map(|key| u64::from(changes(key))).sum();
            if run.elapsed() < PATTERN_GRACE || 2 * changed > self.checked.population() {
                return Ok(());
            }
            self.density = Some(SPOT_DENSITY);
        }
        let (mut random, check) = (Rng::with_seed(self.seed ^ generation), Coord::from(generation / CHECK_INTERVAL));
        // The blocks that share a turn are a knight's move apart.
        for key in board.keys().filter(|key| (key.x + 2 * key.y + check) % TURNS == 0) {
            if changes(key) * STILL_SHARE < Plane::covering(key, &board).population() {
                sow(run, key, &mut random)?;
            }
        }
        Ok(())
    }
}

/// Writes a spot of soup somewhere in a block. It replaces what is there, which also stirs a rule that freezes solid.
fn sow(run: &mut Run, key: Key, random: &mut Rng) -> Result<()> {
    let board = run.rule().topology.rect();
    let Some(area) = key.rect().intersection(&board) else { return Ok(()) };
    let side = (board.width().min(board.height()) / 3).clamp(3, SPOT_SIDE);
    let mut offset = |length: Coord| Coord::from(random.u32(..length as u32)) - side / 2;
    let corner = area.origin().moved(offset(area.width()), offset(area.height()));
    let Some(spot) = Rect::sized(corner, side, side).intersection(&board) else { return Ok(()) };
    let states: Vec<u8> = (0..spot.width() * spot.height()).map(|_| u8::from(random.f64() < SPOT_DENSITY)).collect();
    run.edit(|universe| universe.write(&spot, &states))
}
