//! The run of a board or of a stamp by itself, recorded once so that many collisions can be compared with it.

use crate::periodicity::simulation::Simulation;
use lifeboard_core::cells::{Bitmap, Cell, Rect};
use lifeboard_core::error::Result;
use lifeboard_core::periodicity::Trajectory;

/// Cells are recorded once in this many generations. The number shares no factor with the common periods, so every
/// phase gets compared.
pub const INTERVAL: u32 = 7;

/// All the cells that are alive at some time in a stretch of generations.
pub struct Envelope {
    cells: Bitmap,
    pub bounds: Option<Rect>,
}

impl Envelope {
    fn new(cells: Bitmap) -> Self {
        Self { bounds: cells.bounds(), cells }
    }

    /// Whether any of its cells, moved by `offset`, has a neighbour in common with one of the other's.
    pub fn touches(&self, offset: Cell, other: &Self) -> bool {
        let near = |rect: Rect| rect.moved(offset.x, offset.y).grown(Trajectory::REACH);
        let Some(shared) = self.bounds.zip(other.bounds).and_then(|(own, other)| near(own).intersection(&other)) else {
            return false;
        };
        other.cells.has_cells_in(&shared)
            && self.cells.cells().any(|(cell, _)| other.cells.has_cells_in(&near(Rect::of(cell))))
    }
}

pub struct SoloRun {
    /// The population in each generation.
    pub populations: Vec<u64>,
    /// The cells at the start of each interval, and the envelope of the interval.
    pub snapshots: Vec<Bitmap>,
    pub envelopes: Vec<Envelope>,
    pub whole_envelope: Envelope,
}

impl SoloRun {
    /// Records a simulation for the most of `generations`, or for fewer if `most_work` runs out. It records the least of
    /// them unless that takes ten times as much work.
    pub fn record(mut simulation: Simulation, generations: [u32; 2], most_work: u64) -> Result<Self> {
        let (mut populations, mut snapshots, mut envelopes) =
            (vec![simulation.population], vec![simulation.cells()], Vec::new());
        let mut whole = Bitmap::new(simulation.rule.depth());
        while simulation.generation < generations[1]
            && simulation.work < most_work * if simulation.generation < generations[0] { 10 } else { 1 }
        {
            let mut envelope = simulation.cells();
            for _ in 0..INTERVAL {
                simulation.step()?;
                populations.push(simulation.population);
                envelope.add(&simulation.cells());
            }
            simulation.budget = simulation.budget.minus(2, envelope.bytes())?;
            whole.add(&envelope);
            snapshots.push(simulation.cells());
            envelopes.push(Envelope::new(envelope));
        }
        Ok(Self { populations, snapshots, envelopes, whole_envelope: Envelope::new(whole) })
    }

    /// The bounds of all its generations.
    pub fn bounds(&self) -> Option<Rect> {
        self.whole_envelope.bounds
    }

    pub fn generations(&self) -> u32 {
        self.populations.len() as u32 - 1
    }

    /// The cells at a generation that is a multiple of [`INTERVAL`].
    pub fn cells_at(&self, generation: u32) -> &Bitmap {
        &self.snapshots[(generation / INTERVAL) as usize]
    }
}
