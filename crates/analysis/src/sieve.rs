//! The quick way to split ash, which serves for nearly all of it.
//!
//! Take the cells of this generation and the next, and put any two that have a neighbour in common in one
//! *cluster*. Clusters of period 1 or 2 then never touch, so each can go to the [`Classifier`] alone, which has
//! usually seen it before. Only spaceships and slower oscillators need their courses checked.

use super::course::Course;
use super::groups::Groups;
use super::objects::{Classifier, Object};
use super::room::Room;
use super::shape::Shape;
use lifeboard_core::cells::Cell;
use lifeboard_core::error::Result;

/// The most work on finding one cluster's period: enough for about a hundred generations.
const PATIENCE: u64 = 20_000;
const BIAS: i32 = 1 << 29;
const COLUMN: u64 = 2;
const ROW: u64 = 1 << 32;

/// Cells that are live now or next, in any order and any number of times.
///
/// Each is packed so that numbers sort in reading order: 32 bits of row, 31 of column, and one for whether it is
/// live now.
#[derive(Default)]
pub struct Spots(Vec<u64>);

impl Spots {
    /// How far from the origin a cell may be.
    pub const REACH: i32 = BIAS / 2;

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// A live cell must be added only once as such.
    #[inline(always)]
    pub fn add(&mut self, x: i32, y: i32, is_live: bool) {
        self.0.push((y + BIAS) as u64 * ROW + (x + BIAS) as u64 * COLUMN + u64::from(is_live));
    }

    /// The live cells among those at these places in the list.
    pub(super) fn shape(&self, members: &[u32]) -> Shape {
        let mut shape = Vec::with_capacity(members.len());
        for &member in members {
            let spot = self.0[member as usize];
            let (x, y) = ((spot % ROW / COLUMN) as i32 - BIAS, (spot / ROW) as i32 - BIAS);
            if spot & 1 == 1 {
                shape.push((Cell::new(x.into(), y.into()), 1));
            }
        }
        shape
    }

    pub(super) fn live(&self) -> Shape {
        self.shape(&(0..self.0.len() as u32).collect::<Vec<_>>())
    }

    /// Joins each spot to those before it that are within two columns, in its own row and the two above.
    fn clusters(&mut self) -> Vec<Vec<u32>> {
        self.0.sort_unstable();
        let (spots, mut groups, mut cursors) = (&self.0[..], Groups::new(self.0.len()), [0; 3]);
        for at in 0..spots.len() {
            let mut above = spots[at] & !1;
            for cursor in &mut cursors {
                while spots[*cursor] < above - 2 * COLUMN {
                    *cursor += 1;
                }
                let mut near = *cursor;
                while near < at && spots[near] < above + 3 * COLUMN {
                    groups.join(at as u32, near as u32);
                    near += 1;
                }
                above -= ROW;
            }
        }
        groups.gather(0..spots.len() as u32)
    }
}

pub enum Sifted {
    /// Objects that never meet.
    Ash(Vec<Object>),
    /// A spaceship is heading for something, or past it.
    Converging,
    /// A cluster was not seen to be periodic, or is too near another for the sieve to tell.
    Unclear,
}

/// For a two-state rule on the open plane.
pub fn sift(classifier: &mut Classifier, spots: &mut Spots, room: Room) -> Result<Sifted> {
    classifier.patience = PATIENCE;
    let (mut objects, mut courses) = (Vec::new(), Vec::new());
    for (cluster, members) in spots.clusters().iter().enumerate() {
        let Some(found) = classifier.on_plane(spots.shape(members), room)? else { return Ok(Sifted::Unclear) };
        for object in found {
            courses.push((cluster, Course::of(&object)));
            objects.push(object);
        }
    }
    let mut is_clear = true;
    for (object, (cluster, course)) in objects.iter().zip(&courses) {
        if object.species.cycle.period > 2 || object.species.cycle.moves() {
            for (beside, other) in &courses {
                if beside != cluster && course.will_meet(other) {
                    if other.velocity != course.velocity {
                        return Ok(Sifted::Converging);
                    }
                    is_clear = false;
                }
            }
        }
    }
    Ok(if is_clear { Sifted::Ash(objects) } else { Sifted::Unclear })
}
