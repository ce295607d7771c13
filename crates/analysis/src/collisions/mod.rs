//! Finding out what happens when some cells, the *stamp*, are added to a board.
//!
//! The board alone and the stamp alone are each run once, and recorded as a [`SoloRun`]. The two are run together only
//! where those solo runs touch. Until they meet, the two populations add up to the joint one. Afterwards the joint run is
//! compared with the two solo runs, to see what remains of each and what is new.

pub mod forecast;
pub mod lanes;
mod prefilter;
pub mod search;
mod solo_run;
mod surroundings;

use crate::census::Census;
use crate::census::tally::Tally;
use crate::identify::canonical_code::code;
use crate::identify::identity::Identity;
use crate::memory_budget::MemoryBudget;
use crate::periodicity::simulation::Simulation;
use lifeboard_core::cells::{Bitmap, Cell, Coord, Rect};
use lifeboard_core::error::Result;
use lifeboard_core::periodicity::Cycle;
use lifeboard_core::rule::{Rule, Topology};
use lifeboard_core::universe::Universe;
use solo_run::INTERVAL;
pub use solo_run::SoloRun;
use surroundings::Surroundings;

/// The stamp and the board are given the greater number of generations to meet, or the lesser if running them is costly.
const GENERATIONS_TO_MEET: [u32; 2] = [400, 1400];
/// An effect is looked for in this range of generations after they meet.
const GENERATIONS_AFTER_MEETING: std::ops::RangeInclusive<u32> = 48..=161;
/// The most work that is spent on recording a solo run beyond its least length.
const SOLO_RUN_WORK: u64 = 20_000_000;
/// A simulator serves for stamps that keep within this many cells of the area that it was made for.
const AREA_MARGIN: Coord = 48;
/// The most cells that a new object may have and still be reported as [`Effect::Makes`].
const LARGEST_MADE: u64 = 100;

/// The result of a collision between a stamp and the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The stamp survives unchanged, and some of the board's cells are gone.
    Eats,
    /// The stamp is gone, and the board is unchanged.
    IsEaten,
    /// The stamp is gone, and so are some of the board's cells.
    BothVanish,
    /// The only change is that spaceships of one kind fly another way. This is one of them afterwards.
    Turns(Identity),
    /// The only new cells are one object, which has this apgcode.
    Makes(String),
}

/// What happened when one stamp was run with the board.
#[derive(Clone, Default)]
pub struct Collision {
    /// The generations that they were given to meet.
    pub horizon: u32,
    /// The generation in which stamp and board were first seen to disturb each other, or `None` if they were not.
    pub met: Option<u32>,
    /// The result, or `None` if it is none of the simple ones in [`Effect`].
    pub effect: Option<SeenEffect>,
    /// Whether at some time after the meeting the stamp was whole, and the only change was that cells of the board were gone.
    /// A block does that to a queen bee's hive, though the bee later destroys it.
    pub has_eaten: bool,
    /// Whether the stamp was whole, with nothing beside it, when the collision was last looked at.
    pub is_stamp_whole: bool,
}

/// An [`Effect`], and the generation that showed it.
#[derive(Clone)]
pub struct SeenEffect {
    pub effect: Effect,
    /// The generation at which the effect was seen, counted from the placing of the stamp.
    pub generation: u32,
    /// The cells that the board alone would have had at that generation, and that are missing.
    pub lost: Bitmap,
}

/// The rule that collisions on a board are run under, whether its generation is odd, and the memory for them.
#[derive(Clone)]
pub struct Setting {
    rule: Rule,
    odd: bool,
    budget: MemoryBudget,
}

impl Setting {
    /// The setting of a board near a stamp.
    pub fn of(universe: &Universe, stamp: &Rect) -> Result<Self> {
        let near = stamp.grown(GENERATIONS_TO_MEET[1].into()).intersection(&Rect::WORLD).unwrap_or(*stamp);
        let rule = if universe.rule().has_marks() {
            crate::cells_to_analyse(universe, &near)?.0
        } else {
            universe.rule().clone()
        };
        Ok(Self {
            rule,
            odd: universe.generation().bit(0),
            budget: MemoryBudget::new(universe.memory_limit()).share(4),
        })
    }

    /// Usually the board's rule without its marks. A stamp must use its states.
    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    /// Whether a solo run is the same wherever it starts, and cells affect each other only from two cells away.
    fn is_uniform(&self) -> bool {
        self.rule.topology == Topology::UNBOUNDED && self.rule.is_decided_by_square()
    }

    /// The least and the most generations that a solo run is recorded for.
    fn solo_run_length(&self) -> [u32; 2] {
        let [least, most] =
            GENERATIONS_TO_MEET.map(|generations| generations + GENERATIONS_AFTER_MEETING.end() + INTERVAL);
        [least, if self.is_uniform() { most } else { least }]
    }

    fn simulate(&self, cells: Bitmap, generation: u32) -> Result<Simulation> {
        Simulation::new(&self.rule, cells, self.odd != (generation % 2 == 1), self.budget)
    }

    /// Records the run of some cells by themselves.
    pub fn solo_run_of(&self, cells: Bitmap) -> Result<SoloRun> {
        SoloRun::record(self.simulate(cells, 0)?, self.solo_run_length(), SOLO_RUN_WORK)
    }

    /// Starts a census of some cells, taken as being `generation` generations from now.
    fn census(&self, cells: Bitmap, generation: u32) -> Result<Census> {
        Census::of(&self.rule, cells, self.odd != (generation % 2 == 1), self.budget)
    }

    /// The one kind of object that some cells are, if they are only one kind.
    fn only_kind(&self, cells: Bitmap, generation: u32) -> Option<Tally> {
        let [kind] = <[Tally; 1]>::try_from(self.census(cells, generation).ok()?.finish().ok()?).ok()?;
        kind.identity.is_some().then_some(kind)
    }
}

/// Tries stamps against one part of one board.
pub struct CollisionSimulator {
    setting: Setting,
    area: Rect,
    surroundings: Surroundings,
    board: SoloRun,
}

/// Whether a stamp's cells are all there, with no other cell beside them.
fn is_whole(stamp: &Bitmap, joint: &Bitmap) -> bool {
    let is_alone = |others: Bitmap| stamp.cells().all(|(cell, _)| !others.has_cells_in(&Rect::of(cell).grown(1)));
    stamp.population() > 0 && stamp.is_part_of(joint) && is_alone(joint.without(stamp))
}

impl CollisionSimulator {
    /// A simulator for stamps whose solo runs keep to `area`.
    pub fn new(universe: &Universe, setting: &Setting, area: &Rect) -> Result<Self> {
        let area = area.grown(AREA_MARGIN);
        let mut surroundings = Surroundings::of(universe, &area, setting.solo_run_length()[1])?;
        surroundings.cells =
            surroundings.cells.translated(setting.rule.depth(), &surroundings.rule.translation(&setting.rule));
        Ok(Self {
            board: setting.solo_run_of(surroundings.cells.clone())?,
            setting: setting.clone(),
            area,
            surroundings,
        })
    }

    /// Whether it can be used for a stamp, and has what is well around that.
    pub fn serves(&self, setting: &Setting, stamp: &SoloRun) -> bool {
        let is_within =
            stamp.whole_envelope.bounds.is_none_or(|bounds| self.area.encloses(&bounds.grown(AREA_MARGIN / 2)));
        setting.rule == self.setting.rule
            && (is_within || self.surroundings.omission == surroundings::Omission::Nothing)
    }

    /// The cells of the board and of a stamp at the start of an interval, as if they had not met.
    fn apart(&self, stamp: &SoloRun, offset: Cell, generation: u32) -> Bitmap {
        let mut cells = self.board.cells_at(generation).clone();
        stamp.cells_at(generation).cells().for_each(|(cell, state)| cells.set(cell.moved(offset.x, offset.y), state));
        cells
    }

    /// Runs a stamp, moved by `offset` from where its solo run was recorded, with the board. The offset must be zero on a
    /// bounded board. A stamp that overlaps the board's cells meets them at generation 0, and has no [`Effect`].
    pub fn collide(&self, stamp: &SoloRun, offset: Cell) -> Result<Collision> {
        let recorded = self.board.generations().min(stamp.generations());
        let horizon = recorded.saturating_sub(GENERATIONS_AFTER_MEETING.end() + INTERVAL) / INTERVAL * INTERVAL;
        let (no_meeting, is_uniform) = (Collision { horizon, ..Collision::default() }, self.setting.is_uniform());
        if is_uniform && !stamp.whole_envelope.touches(offset, &self.board.whole_envelope) {
            return Ok(no_meeting);
        }
        let mut joint = None;
        for (interval, start) in (0..horizon).step_by(INTERVAL as usize).enumerate() {
            if is_uniform && !stamp.envelopes[interval].touches(offset, &self.board.envelopes[interval]) {
                // Two may have met and left the population as it was, so the cells are compared before they are dropped.
                match joint.take_if(|joint: &mut Simulation| joint.cells() == self.apart(stamp, offset, start)) {
                    None if joint.is_some() => return self.follow(joint, start, stamp, offset, no_meeting),
                    _ => continue,
                }
            }
            let both = match &mut joint {
                Some(both) => both,
                none => none.insert(self.setting.simulate(self.apart(stamp, offset, start), start)?),
            };
            for now in start..start + INTERVAL {
                if both.population != self.board.populations[now as usize] + stamp.populations[now as usize] {
                    return self.follow(joint, now, stamp, offset, no_meeting);
                }
                both.step()?;
            }
        }
        Ok(no_meeting)
    }

    /// Follows a joint run from the generation `met`, at which it was first seen to differ.
    fn follow(
        &self,
        joint: Option<Simulation>,
        met: u32,
        stamp: &SoloRun,
        offset: Cell,
        so_far: Collision,
    ) -> Result<Collision> {
        let mut collision = Collision { met: Some(met), ..so_far };
        let Some(mut joint) = joint.filter(|_| met > 0) else { return Ok(collision) };
        for since in 1..=*GENERATIONS_AFTER_MEETING.end() {
            joint.step()?;
            let now = met + since;
            if joint.population
                > self.board.populations[now as usize] + stamp.populations[now as usize] + 2 * LARGEST_MADE
            {
                return Ok(Collision { is_stamp_whole: false, ..collision });
            }
            if !now.is_multiple_of(INTERVAL) {
                continue;
            }
            let (both, alone) = (joint.cells(), stamp.cells_at(now).moved(offset));
            collision.is_stamp_whole = is_whole(&alone, &both);
            collision.has_eaten |= collision.is_stamp_whole && {
                let (rest, board) = (both.without(&alone), self.board.cells_at(now));
                rest.population() < board.population() && rest.is_part_of(board)
            };
            if GENERATIONS_AFTER_MEETING.contains(&since) {
                collision.effect = self.effect(&both, &alone, now)?;
                if collision.effect.is_some() {
                    break;
                }
            }
        }
        Ok(collision)
    }

    fn cycle_of(&self, cells: &Bitmap, generation: u32) -> Result<Option<(Simulation, Cycle)>> {
        let mut simulation = self.setting.simulate(cells.clone(), generation)?;
        Ok(simulation.find_cycle(30)?.map(|cycle| (simulation, cycle)))
    }

    /// The ship that some new cells are, if the missing cells are the same kind of ship on another path.
    fn turned(&self, new: &Bitmap, missing: &Bitmap, generation: u32) -> Option<Identity> {
        let [after, before] = [new, missing].map(|cells| self.setting.only_kind(cells.clone(), generation));
        let (after, before) = (
            after.filter(|kind| Some(kind.count) == before.as_ref().map(|kind| kind.count))?.identity?,
            before?.identity?,
        );
        let is_alike =
            (&after.apgcode, after.period, after.speed()) == (&before.apgcode, before.period, before.speed());
        (is_alike && (after.dx, after.dy) != (before.dx, before.dy)).then_some(after)
    }

    /// The effect that shows in a generation, if any, given the joint cells and those of the stamp alone.
    fn effect(&self, both: &Bitmap, stamp: &Bitmap, generation: u32) -> Result<Option<SeenEffect>> {
        let board = self.board.cells_at(generation);
        let (lost, new) = (board.without(both), both.without(board));
        let keeps_stamp = stamp.population() > 0 && stamp.is_part_of(both);
        let made = if keeps_stamp { new.without(stamp) } else { new.clone() };
        let effect = match (made.population(), lost.population()) {
            // A ship that a stamp has passed by unharmed is no effect.
            (0, 0) if keeps_stamp => return Ok(None),
            (0, _) if keeps_stamp => Effect::Eats,
            (0, 0) => Effect::IsEaten,
            (0, _) => Effect::BothVanish,
            (count, _) if count > LARGEST_MADE => return Ok(None),
            (_, lost_count) => {
                let Some((mut simulation, cycle)) = self.cycle_of(&made, generation)? else { return Ok(None) };
                let missing = if keeps_stamp { Some(&lost) } else { (lost_count == 0).then_some(stamp) };
                match missing.filter(|_| cycle.moves()).and_then(|missing| self.turned(&made, missing, generation)) {
                    Some(ship) => Effect::Turns(ship),
                    None => match code(&mut simulation, cycle, &self.setting.rule.symmetries())? {
                        Some(code) => Effect::Makes(code),
                        None => return Ok(None),
                    },
                }
            }
        };
        Ok(Some(SeenEffect { effect, generation, lost }))
    }
}
