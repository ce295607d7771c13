//! Following a pattern on any board, also across joined edges.
//!
//! A spaceship that an edge cuts never looks as it did. So beside the board run *shadows*: the pattern
//! unfolded on the open plane, and on a tube if it reaches all the way round. A shadow only suggests a
//! cycle, which counts if the shadow, folded, is what the board holds.

use super::orbit::{Cycle, Orbit, pack};
use super::room::Room;
use super::seams::{Seams, Unfolding};
use lifeboard_core::cells::{Bitmap, Cell, block};
use lifeboard_core::error::Result;
use lifeboard_core::rule::Rule;

/// The longest period for which shadows are run.
const LONGEST_SHADOWED: u32 = 1024;

pub struct Voyage {
    pub orbit: Orbit,
    pub seams: Option<Seams>,
    /// Made when first needed, since most patterns never have the same population again.
    shadows: Option<Vec<Orbit>>,
}

impl Voyage {
    pub fn new(orbit: Orbit) -> Self {
        Self { seams: Seams::of(&orbit.rule.topology), orbit, shadows: None }
    }

    /// The room that the orbit and its shadows leave.
    pub fn spare(&self) -> Result<Room> {
        let shadows = self.shadows.iter().flatten().map(Orbit::bytes).sum();
        self.orbit.spare()?.less(1, shadows)
    }

    /// Advances a generation, and tells if the cells are those it started with.
    pub fn step(&mut self) -> Result<Option<Cycle>> {
        self.spare()?;
        self.orbit.step()?;
        let in_place = self.orbit.cycle();
        if self.orbit.generation > LONGEST_SHADOWED {
            self.shadows = None;
        } else if self.orbit.may_be_back() && in_place.is_none_or(Cycle::moves) {
            return Ok(self.shadowed_cycle()?.or(in_place));
        }
        Ok(in_place)
    }

    /// Steps until it comes back, for up to `generations` and `work`.
    pub fn find_cycle(&mut self, generations: u32, work: u64) -> Result<Option<Cycle>> {
        while self.orbit.generation < generations && self.orbit.work < work && self.orbit.population > 0 {
            if let Some(cycle) = self.step()? {
                return Ok(Some(cycle));
            }
        }
        Ok(None)
    }

    fn shadowed_cycle(&mut self) -> Result<Option<Cycle>> {
        let (Some(seams), orbit) = (&self.seams, &self.orbit) else { return Ok(None) };
        let shadows = match &mut self.shadows {
            Some(shadows) => shadows,
            none => none.insert(cast_shadows(orbit, seams)?),
        };
        let room = orbit.spare()?.share(shadows.len().max(1));
        for shadow in shadows.iter_mut() {
            shadow.room = room;
            while shadow.generation < orbit.generation {
                shadow.step()?;
            }
            if let Some(cycle) = shadow.cycle().filter(|cycle| cycle.moves())
                && folds_to(&shadow.cells(), seams, &orbit.cells())
            {
                return Ok(Some(cycle));
            }
        }
        shadows.retain(|shadow| shadow.population == orbit.population);
        Ok(None)
    }

    /// Once `cycle` is found on a board with joined edges: how the pattern lies on the open plane, and its
    /// orbit there at the end of one cycle. Nothing if it depends on going round the board.
    pub fn on_plane(&mut self, cycle: Cycle) -> Result<Option<(Unfolding, Orbit)>> {
        self.shadows = None;
        let (Some(seams), orbit) = (&self.seams, &mut self.orbit) else { return Ok(None) };
        // Unfolding all of an oscillator's phases at once keeps a shuttle between its blocks.
        let mut reach = orbit.start.clone();
        for _ in 0..if cycle.moves() { 0 } else { cycle.period } {
            orbit.step()?;
            orbit.spare()?.less(3, reach.bytes())?;
            for (key, block) in orbit.cells().blocks() {
                let live = &mut reach.block_mut(key)[0];
                *live = *live | block::occupied(block);
            }
        }
        let unfolding = seams.unfold(|| places(&reach));
        drop(reach);
        let cells = orbit.start.cells().map(|(cell, state)| (unfolding.apply(cell), state));
        let mut flat = Orbit::of(&orbit.rule.unbounded(), cells, orbit.starts_odd, orbit.spare()?)?;
        Ok((flat.find_cycle(cycle.period)? == Some(cycle)).then_some((unfolding, flat)))
    }
}

fn places(cells: &Bitmap) -> impl Iterator<Item = Cell> {
    cells.cells().map(|(cell, _)| cell)
}

fn cast_shadows(orbit: &Orbit, seams: &Seams) -> Result<Vec<Orbit>> {
    let (rule, mut room) = (&orbit.rule, orbit.spare()?);
    let unfolding = seams.unfold(|| places(&orbit.start));
    let flat = pack(rule, orbit.start.cells().map(|(cell, state)| (unfolding.apply(cell), state)), room)?;
    room = room.less(2, flat.bytes())?;
    let mut rules: Vec<Rule> = vec![rule.unbounded()];
    if let ([Some(width), Some(height)], Some(bounds)) = (rule.topology.size(), flat.bounds()) {
        rules.extend((2 * bounds.width() > width).then(|| rule.on_tube(width, 0)).flatten());
        rules.extend((2 * bounds.height() > height).then(|| rule.on_tube(0, height)).flatten());
    }
    let shadow = |rule: &Rule| {
        let tube = Seams::of(&rule.topology);
        let cells = flat.cells().map(|(cell, state)| (tube.as_ref().map_or(cell, |tube| tube.fold(cell)), state));
        Orbit::of(rule, cells, orbit.starts_odd, room.share(rules.len()))
    };
    rules.iter().map(shadow).collect()
}

/// For a shadow with as many cells as the board.
fn folds_to(shadow: &Bitmap, seams: &Seams, board: &Bitmap) -> bool {
    let mut unmatched = board.clone();
    shadow.cells().all(|(cell, state)| {
        let (key, x, y) = seams.fold(cell).split();
        let block = unmatched.block_mut(key);
        let is_there = block::state(block, x, y) == state;
        block::write(block, y, 1 << x, 0);
        is_there
    })
}
