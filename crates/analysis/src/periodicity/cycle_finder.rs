//! Finding a pattern's period on any board, including one with joined edges.
//!
//! A spaceship that is cut by a joined edge does not look as it did a period before. So the pattern is also run
//! *unfolded*: put back together on the unbounded plane, and on a tube if it reaches all the way round the board. A
//! cycle in an unfolded run counts only if that run, folded onto the board, has the board's cells.

use crate::memory_budget::MemoryBudget;
use crate::periodicity::joined_edges::{JoinedEdges, Unfolding};
use crate::periodicity::simulation::{Simulation, pack};
use lifeboard_core::cells::{Bitmap, Cell, block};
use lifeboard_core::error::Result;
use lifeboard_core::periodicity::Cycle;
use lifeboard_core::rule::Rule;

/// Unfolded runs are dropped after this many generations.
const LONGEST_UNFOLDED_PERIOD: u32 = 1024;

/// A simulation that is checked in every generation for a return to its starting cells.
pub struct CycleFinder {
    pub simulation: Simulation,
    pub joined_edges: Option<JoinedEdges>,
    /// The unfolded runs, or `None` until they are needed. Most patterns never regain their starting population.
    unfolded_runs: Option<Vec<Simulation>>,
}

impl CycleFinder {
    pub fn new(simulation: Simulation) -> Self {
        Self { joined_edges: JoinedEdges::of(&simulation.rule.topology), simulation, unfolded_runs: None }
    }

    /// The memory that is left beside the simulation and its unfolded runs.
    pub fn spare_memory(&self) -> Result<MemoryBudget> {
        let unfolded_runs = self.unfolded_runs.iter().flatten().map(Simulation::bytes).sum();
        self.simulation.spare_memory()?.minus(1, unfolded_runs)
    }

    /// Advances one generation, and returns the cycle if the pattern is back to its starting cells.
    pub fn step(&mut self) -> Result<Option<Cycle>> {
        self.spare_memory()?;
        self.simulation.step()?;
        let in_place = self.simulation.cycle();
        if self.simulation.generation > LONGEST_UNFOLDED_PERIOD {
            self.unfolded_runs = None;
        } else if self.simulation.may_have_returned() && in_place.is_none_or(Cycle::moves) {
            return Ok(self.unfolded_cycle()?.or(in_place));
        }
        Ok(in_place)
    }

    /// Steps until the pattern comes back. Returns `None` if it dies, or reaches `generations` or `work` first.
    pub fn find_cycle(&mut self, generations: u32, work: u64) -> Result<Option<Cycle>> {
        while self.simulation.generation < generations && self.simulation.work < work && self.simulation.population > 0
        {
            if let Some(cycle) = self.step()? {
                return Ok(Some(cycle));
            }
        }
        Ok(None)
    }

    fn unfolded_cycle(&mut self) -> Result<Option<Cycle>> {
        let (Some(joined_edges), simulation) = (&self.joined_edges, &self.simulation) else { return Ok(None) };
        let unfolded_runs = match &mut self.unfolded_runs {
            Some(unfolded_runs) => unfolded_runs,
            none => none.insert(start_unfolded_runs(simulation, joined_edges)?),
        };
        let budget = simulation.spare_memory()?.share(unfolded_runs.len().max(1));
        for unfolded in unfolded_runs.iter_mut() {
            unfolded.budget = budget;
            while unfolded.generation < simulation.generation {
                unfolded.step()?;
            }
            if let Some(cycle) = unfolded.cycle().filter(|cycle| cycle.moves())
                && folds_to(&unfolded.cells(), joined_edges, &simulation.cells())
            {
                return Ok(Some(cycle));
            }
        }
        unfolded_runs.retain(|unfolded| unfolded.population == simulation.population);
        Ok(None)
    }

    /// Moves a pattern whose `cycle` was found on a board with joined edges to the unbounded plane. Returns where its
    /// cells go, and its simulation there at the end of one period. Returns `None` if it has that cycle only on the
    /// board.
    pub fn on_plane(&mut self, cycle: Cycle) -> Result<Option<(Unfolding, Simulation)>> {
        self.unfolded_runs = None;
        let (Some(joined_edges), simulation) = (&self.joined_edges, &mut self.simulation) else { return Ok(None) };
        // The envelope of all an oscillator's phases is unfolded at once, which keeps a shuttle between its blocks.
        let mut envelope = simulation.start.clone();
        for _ in 0..if cycle.moves() { 0 } else { cycle.period } {
            simulation.step()?;
            simulation.spare_memory()?.minus(3, envelope.bytes())?;
            for (key, block) in simulation.cells().blocks() {
                let live = &mut envelope.block_mut(key)[0];
                *live = *live | block::occupied(block);
            }
        }
        let unfolding = joined_edges.unfold(|| places(&envelope));
        drop(envelope);
        let cells = simulation.start.cells().map(|(cell, state)| (unfolding.apply(cell), state));
        let mut flat =
            Simulation::of(&simulation.rule.unbounded(), cells, simulation.starts_odd, simulation.spare_memory()?)?;
        Ok((flat.find_cycle(cycle.period)? == Some(cycle)).then_some((unfolding, flat)))
    }
}

fn places(cells: &Bitmap) -> impl Iterator<Item = Cell> {
    cells.cells().map(|(cell, _)| cell)
}

fn start_unfolded_runs(simulation: &Simulation, joined_edges: &JoinedEdges) -> Result<Vec<Simulation>> {
    let (rule, mut budget) = (&simulation.rule, simulation.spare_memory()?);
    let unfolding = joined_edges.unfold(|| places(&simulation.start));
    let flat = pack(rule, simulation.start.cells().map(|(cell, state)| (unfolding.apply(cell), state)), budget)?;
    budget = budget.minus(2, flat.bytes())?;
    let mut rules: Vec<Rule> = vec![rule.unbounded()];
    if let ([Some(width), Some(height)], Some(bounds)) = (rule.topology.size(), flat.bounds()) {
        rules.extend((2 * bounds.width() > width).then(|| rule.on_tube(width, 0)).flatten());
        rules.extend((2 * bounds.height() > height).then(|| rule.on_tube(0, height)).flatten());
    }
    let unfolded = |rule: &Rule| {
        let tube = JoinedEdges::of(&rule.topology);
        let cells = flat.cells().map(|(cell, state)| (tube.as_ref().map_or(cell, |tube| tube.fold(cell)), state));
        Simulation::of(rule, cells, simulation.starts_odd, budget.share(rules.len()))
    };
    rules.iter().map(unfolded).collect()
}

/// Whether an unfolded run, folded onto the board, has the board's cells. The two must have the same population.
fn folds_to(unfolded: &Bitmap, joined_edges: &JoinedEdges, board: &Bitmap) -> bool {
    let mut unmatched = board.clone();
    unfolded.cells().all(|(cell, state)| {
        let (key, x, y) = joined_edges.fold(cell).split();
        let block = unmatched.block_mut(key);
        let is_there = block::state(block, x, y) == state;
        block::write(block, y, 1 << x, 0);
        is_there
    })
}
