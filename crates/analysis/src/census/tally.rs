//! The rows of a census's result.

use crate::cell_list::bounds;
use crate::census::classifier::Object;
use crate::census::guns::Gun;
use crate::identify::identity::{Fate, Identity, Kind};
use crate::periodicity::joined_edges::JoinedEdges;
use lifeboard_core::cells::{Cell, Rect};
use rustc_hash::FxHashMap;

/// One row of a census.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// What the objects are, or `None` for the row of cells that are still active.
    pub identity: Option<Identity>,
    /// The number of objects, or of cells in the row of active cells.
    pub count: usize,
    /// The bounds of each object, or of each active region. An object across a joined edge is put back
    /// together, so its bounds overhang the board. An active region has bounds on each side of the edge.
    pub places: Vec<Rect>,
    /// Like `places`, but always on the board: an object that a joined edge cuts has a rectangle for each piece.
    #[doc(hidden)]
    pub outlines: Vec<Rect>,
    /// The cells of one of the objects, with their states. It is empty in the row of active cells.
    #[doc(hidden)]
    pub sample: Vec<(Cell, u8)>,
}

impl Tally {
    /// The objects' common name. If they have none, this is `None` when they have an apgcode to show instead, and
    /// otherwise a short description.
    pub fn name(&self) -> Option<String> {
        match &self.identity {
            None => Some("active cells".to_owned()),
            Some(Identity { growth: Some(growth), .. }) => Some(format!("gun of period {}", growth.period)),
            Some(Identity { apgcode: None, kind: Kind::Spaceship, period, .. }) => {
                Some(format!("spaceship with period {period}"))
            }
            Some(identity @ Identity { apgcode: None, .. }) => Some(identity.to_string()),
            Some(identity) => identity.name.map(str::to_owned),
        }
    }
}

/// Makes a tally for each kind of object, the commonest first.
pub fn count(objects: &[Object], joined_edges: Option<&JoinedEdges>) -> Vec<Tally> {
    let mut kinds: FxHashMap<&str, Tally> = FxHashMap::default();
    for object in objects {
        let prototype = &*object.prototype;
        let tally = kinds.entry(&prototype.code).or_insert_with(|| Tally {
            identity: Some(prototype.identity.clone()),
            count: 0,
            places: Vec::new(),
            outlines: Vec::new(),
            sample: prototype.cells.clone(),
        });
        let cells = || object.cells().map(|(cell, _)| cell);
        let place = bounds(cells());
        tally.count += 1;
        tally.places.extend(place);
        match joined_edges {
            Some(joined_edges) => tally.outlines.extend(joined_edges.parts(cells())),
            None => tally.outlines.extend(place),
        }
    }
    let mut kinds: Vec<_> = kinds.into_iter().collect();
    kinds.sort_by(|a, b| (b.1.count, a.0).cmp(&(a.1.count, b.0)));
    kinds.into_iter().map(|(_, tally)| tally).collect()
}

/// As [`count`] on the plane, but with a separate row for each direction in which spaceships fly.
pub fn count_by_heading(objects: &[Object]) -> Vec<Tally> {
    let (mut tallies, mut rest) = (Vec::new(), objects.to_vec());
    while let Some(heading) = rest.first().map(|object| object.trajectory().velocity) {
        let alike: Vec<Object> = rest.extract_if(.., |object| object.trajectory().velocity == heading).collect();
        tallies.extend(count(&alike, None));
    }
    tallies
}

/// Adds a gun to a census. Guns with the same period and output share a row.
pub fn add_gun(tallies: &mut Vec<Tally>, Gun { growth, cells, bounds }: Gun) {
    let is_alike = |row: &Tally| row.identity.as_ref().is_some_and(|known| known.to_string() == growth.to_string());
    let mut row = tallies.iter().position(is_alike).map(|at| tallies.remove(at)).unwrap_or_else(|| Tally {
        identity: Some(Identity { growth: Some(growth), ..Identity::of(Kind::Unknown(Fate::Undecided(0))) }),
        sample: cells,
        ..active(0, Vec::new())
    });
    row.count += 1;
    row.places.push(bounds);
    row.outlines.push(bounds);
    tallies.insert(tallies.partition_point(|other| other.count >= row.count), row);
}

/// The row for `count` active cells, in regions with these bounds.
pub fn active(count: usize, places: Vec<Rect>) -> Tally {
    Tally { identity: None, count, outlines: places.clone(), places, sample: Vec::new() }
}
