//! Finding the guns among a census's active cells, and the objects that are parts of those guns.

use crate::cell_list::{CellList, bounds, normalise};
use crate::census::DEFAULT_ROUND_WORK;
use crate::census::classifier::Object;
use crate::census::disjoint_sets::DisjointSets;
use crate::growth::{Growth, GrowthKind, growth_period, verify};
use crate::memory_budget::MemoryBudget;
use crate::periodicity::simulation::Simulation;
use lifeboard_core::cells::{Cell, Coord, Rect};
use lifeboard_core::error::Result;
use lifeboard_core::rule::Rule;
use rustc_hash::FxHashMap;

/// Active cells and stationary objects that are within such a gap of each other are run together. The first gap suits most
/// guns, the second those that are spread out, and the third those that are crowded together.
const GAPS: [Coord; 3] = [10, 24, 3];
/// More cells than this in one place are taken for soup, and not searched for a gun.
const MOST_CELLS: usize = 3000;
/// The generations at which a population is tested for steady growth.
const CHECKPOINTS: [u32; 4] = [360, 720, 1440, 2880];
/// The most work that is spent on running one place, and on all the places that turn out to have no gun.
const MOST_WORK: u64 = 12_000_000;
const MOST_WASTED_WORK: u64 = 150_000_000;

pub struct Gun {
    pub growth: Growth,
    pub cells: CellList,
    pub bounds: Rect,
}

/// An active region or an object.
struct Piece {
    cells: CellList,
    envelope: Rect,
    object: Option<Object>,
    /// Whether it may be the moving part of a gun.
    is_suspect: bool,
    is_in_gun: bool,
}

impl Piece {
    fn moves(&self) -> bool {
        self.object.as_ref().is_some_and(|object| object.prototype.cycle.moves())
    }
}

/// Groups the pieces that do not move by how near they are, and adds to each group the spaceships that are among it. Only
/// groups with a suspect are returned.
fn places(pieces: &[Piece], gap: Coord) -> Vec<Vec<usize>> {
    let mut order: Vec<usize> = (0..pieces.len()).filter(|&at| !pieces[at].is_in_gun).collect();
    order.sort_by_key(|&at| pieces[at].envelope.left);
    let (ships, fixed): (Vec<usize>, Vec<usize>) = order.into_iter().partition(|&at| pieces[at].moves());
    let mut groups = DisjointSets::new(pieces.len());
    for (rank, &at) in fixed.iter().enumerate() {
        let reach = pieces[at].envelope.grown(gap);
        let beside = fixed[rank + 1..].iter().take_while(|&&other| pieces[other].envelope.left <= reach.right);
        let near = beside.filter(|&&other| pieces[other].envelope.intersection(&reach).is_some());
        near.for_each(|&other| groups.join(at as u32, other as u32));
    }
    let with_ships = |group: Vec<u32>| {
        let mut members: Vec<usize> = group.into_iter().map(|at| at as usize).collect();
        let is_small = members.iter().map(|&at| pieces[at].cells.len()).sum::<usize>() <= MOST_CELLS;
        (is_small && members.iter().any(|&at| pieces[at].is_suspect)).then_some(())?;
        let area = members.iter().map(|&at| pieces[at].envelope).reduce(Rect::union)?;
        let first = ships.partition_point(|&at| pieces[at].envelope.left < area.left - gap);
        let beside = ships[first..].iter().take_while(|&&at| pieces[at].envelope.left <= area.right);
        members.extend(beside.filter(|&&at| pieces[at].envelope.intersection(&area).is_some()));
        Some(members)
    };
    groups.gather(fixed.iter().map(|&at| at as u32)).into_iter().filter_map(with_ships).collect()
}

struct GunFinder<'a> {
    rule: &'a Rule,
    odd: bool,
    budget: MemoryBudget,
    wasted_work: u64,
    /// For each shape that has been run: how it grows, and the cells beside it that are no part of the gun.
    known: FxHashMap<CellList, Option<(Growth, CellList)>>,
}

impl GunFinder<'_> {
    fn simulate<'a>(&self, pieces: impl Iterator<Item = &'a Piece>) -> Result<Simulation> {
        Simulation::of(self.rule, pieces.flat_map(|piece| piece.cells.iter().copied()), self.odd, self.budget)
    }

    /// The population of some pieces together, in each generation from 0.
    fn populations<'a>(&self, pieces: impl Iterator<Item = &'a Piece>, generations: u32) -> Result<Vec<u64>> {
        let mut simulation = self.simulate(pieces)?;
        let later = (0..generations).map(|_| simulation.step().map(|()| simulation.population));
        let mut populations = later.collect::<Result<Vec<u64>>>()?;
        populations.insert(0, simulation.start.population());
        Ok(populations)
    }

    /// How some pieces grow, or `None` unless they are a gun that is already firing.
    fn growth(&mut self, pieces: &[&Piece]) -> Result<Option<Growth>> {
        let mut simulation = self.simulate(pieces.iter().copied())?;
        let (mut populations, mut growth) = (vec![simulation.population], None);
        for checkpoint in CHECKPOINTS {
            while simulation.generation < checkpoint && simulation.work <= MOST_WORK && simulation.population > 0 {
                simulation.step()?;
                populations.push(simulation.population);
            }
            if let Some(period) = growth_period(&populations).filter(|_| simulation.generation == checkpoint) {
                growth = verify(&mut simulation, period, DEFAULT_ROUND_WORK)?
                    .filter(|growth| growth.kind == GrowthKind::Gun);
                break;
            }
        }
        while growth.as_ref().is_some_and(|growth| !simulation.generation.is_multiple_of(growth.period)) {
            simulation.step()?;
        }
        // A gun that is already firing has its active cells again after whole periods.
        let (later, mut active) = (simulation.cells(), pieces.iter().filter(|piece| piece.object.is_none()));
        let is_firing = active.all(|piece| piece.cells.iter().all(|&(cell, state)| later.get(cell) == state));
        let growth = growth.filter(|_| is_firing);
        self.wasted_work += if growth.is_none() { simulation.work } else { 0 };
        Ok(growth)
    }

    /// The cells of the objects that the rest of a gun runs just as well without.
    fn bystanders(&self, pieces: &[&Piece], growth: &Growth) -> Result<CellList> {
        let (generations, mut cells) = (2 * growth.period, Vec::new());
        let whole = self.populations(pieces.iter().copied(), generations)?;
        for (piece, object) in pieces.iter().filter_map(|&piece| Some((piece, piece.object.as_ref()?))) {
            let rest =
                self.populations(pieces.iter().copied().filter(|other| !std::ptr::eq(*other, piece)), generations)?;
            let alone = object.prototype.populations.iter().cycle();
            if whole.iter().zip(rest).zip(alone).all(|((&whole, rest), alone)| whole == rest + alone) {
                cells.extend(&piece.cells);
            }
        }
        Ok(cells)
    }

    /// The gun that some pieces make, if any, and for each piece whether it is a part of that.
    fn find(&mut self, pieces: &[&Piece]) -> Result<Option<(Growth, Vec<bool>)>> {
        let mut shape: CellList = pieces.iter().flat_map(|piece| piece.cells.iter().copied()).collect();
        let corner = normalise(&mut shape);
        let in_shape = |&(cell, state): &(Cell, u8)| (cell.moved(-corner.x, -corner.y), state);
        if !self.known.contains_key(&shape) && self.wasted_work < MOST_WASTED_WORK {
            let growth = self.growth(pieces)?;
            let bystanders = growth.as_ref().map(|growth| self.bystanders(pieces, growth)).transpose()?;
            self.known.insert(shape.clone(), growth.zip(bystanders.map(|cells| cells.iter().map(in_shape).collect())));
        }
        let Some(Some((growth, bystanders))) = self.known.get(&shape) else { return Ok(None) };
        let is_part = |piece: &&Piece| !piece.cells.iter().all(|cell| bystanders.contains(&in_shape(cell)));
        Ok(Some((growth.clone(), pieces.iter().map(is_part).collect())))
    }
}

/// Returns the guns, and removes their cells from the `active` regions and their parts from the `objects`. With
/// `has_interference`, oscillators are suspects too, since a gun may be two of them that disturb each other.
pub fn take_guns(
    rule: &Rule,
    odd: bool,
    (active, objects): (&mut Vec<CellList>, &mut Vec<Object>),
    has_interference: bool,
    budget: MemoryBudget,
) -> Result<Vec<Gun>> {
    if active.is_empty() && !has_interference {
        return Ok(Vec::new());
    }
    let bounds_of = |cells: &CellList| bounds(cells.iter().map(|&(cell, _)| cell)).unwrap_or(Rect::WORLD);
    let of_region =
        |cells| Piece { envelope: bounds_of(&cells), cells, object: None, is_suspect: true, is_in_gun: false };
    let of_object = |object: Object| Piece {
        cells: object.cells().collect(),
        envelope: object.envelope(),
        is_suspect: has_interference && object.prototype.cycle.period > 2,
        object: Some(object),
        is_in_gun: false,
    };
    let mut pieces: Vec<Piece> = active.drain(..).map(of_region).chain(objects.drain(..).map(of_object)).collect();
    let (mut finder, mut guns) =
        (GunFinder { rule, odd, budget, wasted_work: 0, known: FxHashMap::default() }, Vec::new());
    for gap in GAPS {
        for members in places(&pieces, gap) {
            let members: Vec<usize> = members.into_iter().filter(|&at| !pieces[at].is_in_gun).collect();
            let found = finder.find(&members.iter().map(|&at| &pieces[at]).collect::<Vec<_>>())?;
            let Some((growth, are_parts)) = found else { continue };
            let mut cells = Vec::new();
            for (at, _) in members.into_iter().zip(are_parts).filter(|&(_, is_part)| is_part) {
                pieces[at].is_in_gun = true;
                cells.extend(&pieces[at].cells);
            }
            guns.push(Gun { growth, bounds: bounds_of(&cells), cells });
        }
    }
    for piece in pieces.into_iter().filter(|piece| !piece.is_in_gun) {
        match piece.object {
            Some(object) => objects.push(object),
            None => active.push(piece.cells),
        }
    }
    Ok(guns)
}
