//! Trying a group of cells on its own, to find the objects that it is made of.

use super::code::code;
use super::identity::Identity;
use super::links::{Births, Links};
use super::orbit::{Cycle, Orbit};
use super::room::Room;
use super::seams::Seams;
use super::shape::{CELL_BYTES, Shape, bounds, normalise};
use super::voyage::Voyage;
use lifeboard_core::cells::{Cell, Coord, Rect};
use lifeboard_core::error::Result;
use lifeboard_core::rule::{Rule, Turn};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// The longest period that an object may have.
const LONGEST_PERIOD: u32 = 1024;
/// A group this near to an edge may depend on it.
const SHORE: Coord = 8;
/// The lists of a group's cells that trying it takes.
const LISTS: usize = 6;
/// What is remembered of a shape or a species besides its cells.
const ENTRY_BYTES: usize = 512;

/// A kind of object, in one phase and orientation.
pub struct Species {
    pub identity: Identity,
    /// The same for every object of its kind.
    pub code: String,
    pub cycle: Cycle,
    pub shape: Shape,
    /// The bounds of all the phases of one cycle.
    pub envelope: Rect,
    /// One for each phase.
    pub populations: Vec<u64>,
}

#[derive(Clone)]
pub struct Object {
    pub species: Rc<Species>,
    /// How far it is from where its species' shape lies.
    pub corner: Cell,
}

impl Object {
    pub fn envelope(&self) -> Rect {
        self.species.envelope.moved(self.corner.x, self.corner.y)
    }

    /// Its cells on the plane, some of which may be beyond a joined edge.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, u8)> {
        self.species.shape.iter().map(|&(cell, state)| (cell.moved(self.corner.x, self.corner.y), state))
    }
}

type Objects = Option<Vec<Object>>;

pub struct Classifier {
    pub rule: Rule,
    pub odd: bool,
    pub births: Births,
    pub seams: Option<Seams>,
    /// The most work on finding one group's period.
    pub patience: u64,
    /// The memory that the species and the known shapes take.
    pub bytes: usize,
    plane: Rule,
    symmetries: Vec<Turn>,
    known: FxHashMap<Shape, Objects>,
}

impl Classifier {
    pub fn new(rule: &Rule, births: Births, odd: bool) -> Self {
        Self {
            rule: rule.clone(),
            odd,
            births,
            seams: Seams::of(&rule.topology),
            patience: 0,
            bytes: 0,
            plane: rule.unbounded(),
            symmetries: rule.symmetries(),
            known: FxHashMap::default(),
        }
    }

    /// The objects that make up these cells, which are in reading order, if together they are periodic.
    ///
    /// They are tried on the open plane if they keep clear of the edges, for there one answer serves for
    /// every copy. Otherwise they are tried where they are.
    pub fn classify(&mut self, shape: &Shape, room: Room) -> Result<Objects> {
        let room = room.less(shape.len(), LISTS * CELL_BYTES)?;
        let board = self.rule.topology.extent();
        let is_inland = || shape.iter().all(|&(cell, _)| board.grown(-SHORE).contains(cell));
        if !self.may_be_cut(shape.iter().map(|&(cell, _)| cell)) {
            // Across a joined edge, cells on the rim are neighbours.
            let inland = board.grown(if self.seams.is_some() { -1 } else { 0 });
            match self.on_plane(shape.clone(), room)? {
                Some(objects) if objects.iter().all(|object| inland.encloses(&object.envelope())) => {
                    return Ok(Some(objects));
                }
                None if is_inland() => return Ok(None),
                _ => {}
            }
        }
        self.on_board(shape, room)
    }

    /// Whether a joined edge may run between these cells.
    pub fn may_be_cut(&self, cells: impl Iterator<Item = Cell>) -> bool {
        let (Some(_), Some(bounds)) = (&self.seams, bounds(cells)) else { return false };
        let board = self.rule.topology.extent();
        let near = [
            bounds.left - board.left,
            board.right - bounds.right,
            bounds.top - board.top,
            board.bottom - bounds.bottom,
        ];
        near.iter().filter(|&&gap| gap < SHORE).count() > 1
            || 2 * bounds.width() > board.width()
            || 2 * bounds.height() > board.height()
    }

    /// For after a try with little patience.
    pub fn forget_failures(&mut self) {
        self.known.retain(|_, objects| objects.is_some());
    }

    pub fn on_plane(&mut self, mut shape: Shape, room: Room) -> Result<Objects> {
        let corner = normalise(&mut shape);
        let objects = match self.known.get(&shape) {
            Some(objects) => objects.clone(),
            None => {
                let mut voyage = self.launch(&self.plane, &shape, room)?;
                let objects = match voyage.find_cycle(LONGEST_PERIOD, self.patience)? {
                    Some(cycle) => self.split(voyage.orbit, cycle, &shape, Self::on_plane, room)?,
                    None => None,
                };
                // Remembering only saves time, so it gives way when memory is short.
                let bytes =
                    shape.len() * CELL_BYTES + objects.iter().flatten().count() * size_of::<Object>() + ENTRY_BYTES;
                if room.share(4).less(1, self.bytes + bytes).is_ok() {
                    self.bytes += bytes;
                    self.known.insert(shape, objects.clone());
                }
                objects
            }
        };
        let placed = |object: Object| Object { corner: object.corner.moved(corner.x, corner.y), ..object };
        Ok(objects.map(|objects| objects.into_iter().map(placed).collect()))
    }

    fn on_board(&mut self, shape: &Shape, room: Room) -> Result<Objects> {
        let mut voyage = self.launch(&self.rule, shape, room)?;
        let Some(cycle) = voyage.find_cycle(LONGEST_PERIOD, self.patience)? else { return Ok(None) };
        if let Some((unfolding, _)) = voyage.on_plane(cycle)? {
            drop(voyage);
            return self.on_plane(shape.iter().map(|&(cell, state)| (unfolding.apply(cell), state)).collect(), room);
        }
        self.split(voyage.orbit, cycle, shape, |this, part, room| this.on_board(&part, room), room)
    }

    fn launch(&self, rule: &Rule, shape: &Shape, room: Room) -> Result<Voyage> {
        Orbit::of(rule, shape.iter().copied(), self.odd, room.less(1, self.bytes)?).map(Voyage::new)
    }

    /// The objects in a periodic shape, whose parts, if it has several, are each tried by `classify`.
    fn split(
        &mut self,
        orbit: Orbit,
        cycle: Cycle,
        shape: &Shape,
        classify: fn(&mut Self, Shape, Room) -> Result<Objects>,
        room: Room,
    ) -> Result<Objects> {
        let is_on_seams = Seams::of(&orbit.rule.topology).is_some();
        // A spaceship that needs to go round the board comes back with its cells in another order.
        let parts = if is_on_seams && cycle.moves() {
            Vec::new()
        } else {
            let links = Links::new(&orbit.rule, &self.births, shape, self.odd);
            links.around(cycle.period, orbit.spare()?)?.gather(0..shape.len() as u32)
        };
        if parts.len() <= 1 {
            let species = Rc::new(self.describe(orbit, cycle, shape, is_on_seams)?);
            return Ok(Some(vec![Object { species, corner: Cell::default() }]));
        }
        drop(orbit);
        let mut objects = Vec::new();
        for part in parts {
            let room = room.less(objects.len(), 3 * size_of::<Object>())?;
            match classify(self, part.iter().map(|&member| shape[member as usize]).collect(), room)? {
                Some(found) => objects.extend(found),
                None => return Ok(None),
            }
        }
        Ok(Some(objects))
    }

    /// For an orbit at the end of a cycle.
    fn describe(&mut self, mut orbit: Orbit, cycle: Cycle, shape: &Shape, is_on_seams: bool) -> Result<Species> {
        let (mut envelope, mut populations) = (Rect::spanning(shape[0].0, shape[0].0), Vec::new());
        for _ in 0..cycle.period {
            let phase = orbit.cells().bounds().map(|bounds| bounds.moved((-cycle.dx).into(), (-cycle.dy).into()));
            envelope = phase.into_iter().fold(envelope, Rect::union);
            populations.push(orbit.population);
            orbit.step()?;
        }
        let code = if is_on_seams { None } else { code(&mut orbit, cycle, &self.symmetries)? };
        let identity = Identity::periodic(&self.rule, cycle, code.clone());
        let code = code.unwrap_or_else(|| format!("{} {}", cycle.period, identity.speed().unwrap_or_default()));
        let mut shape = shape.clone();
        if let Some(seams) = self.seams.as_ref().filter(|_| is_on_seams) {
            let unfolding = seams.unfold(|| shape.iter().map(|&(cell, _)| cell));
            shape.iter_mut().for_each(|(cell, _)| *cell = unfolding.apply(*cell));
        }
        // A tally has a second copy of the cells and the code.
        self.bytes += 2 * (shape.len() * CELL_BYTES + 2 * code.len() + size_of_val(&populations[..]) + ENTRY_BYTES);
        Ok(Species { identity, code, cycle, shape, envelope, populations })
    }
}
