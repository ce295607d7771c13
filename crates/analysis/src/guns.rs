//! Telling which of a census's active cells are guns, and which of its objects are parts of them.

use super::growth::{Growth, GrowthKind, rhythm, verify};
use super::objects::Object;
use super::orbit::Orbit;
use super::room::Room;
use super::shape::{Shape, bounds};
use lifeboard_core::cells::{Coord, Rect};
use lifeboard_core::error::Result;
use lifeboard_core::rule::Rule;

/// Whatever stays this near to a gun is tried with it.
const NEAR: Coord = 10;
/// With more cells than this in one place, or more places, it is soup.
const MOST_CELLS: usize = 3000;
const MOST_PLACES: usize = 12;
/// The generations at which the population is looked at, and the most work on one place.
const LOOKS: [u32; 4] = [360, 720, 1440, 2880];
const MOST_WORK: u64 = 12_000_000;

pub struct Gun {
    pub growth: Growth,
    pub cells: Shape,
    pub bounds: Rect,
}

fn populations(rule: &Rule, cells: &Shape, odd: bool, generations: u32, room: Room) -> Result<(Orbit, Vec<u64>)> {
    let mut orbit = Orbit::of(rule, cells.iter().copied(), odd, room)?;
    let mut populations = vec![orbit.population];
    run_on(&mut orbit, &mut populations, generations)?;
    Ok((orbit, populations))
}

fn run_on(orbit: &mut Orbit, populations: &mut Vec<u64>, until: u32) -> Result<()> {
    while orbit.generation < until {
        orbit.step()?;
        populations.push(orbit.population);
    }
    Ok(())
}

/// How these cells grow, if they are a gun that is already firing.
fn as_gun(rule: &Rule, cells: &Shape, odd: bool, room: Room) -> Result<Option<Growth>> {
    let (mut orbit, mut counts) = populations(rule, cells, odd, 0, room)?;
    for look in LOOKS {
        while orbit.generation < look {
            if orbit.work > MOST_WORK || orbit.population == 0 {
                return Ok(None);
            }
            let until = orbit.generation + 20;
            run_on(&mut orbit, &mut counts, until)?;
        }
        if let Some(span) = rhythm(look as usize, &|generation| counts[generation]) {
            let (step, last) = (span as usize, (look - look % span) as usize);
            let is_firing = counts[step] + counts[last - step] == counts[last] + counts[0];
            let growth = if is_firing { verify(&mut orbit, span)? } else { None };
            return Ok(growth.filter(|growth| growth.kind == GrowthKind::Gun));
        }
    }
    Ok(None)
}

/// Takes the guns' cells out of the `active` regions and the `objects`.
pub fn take_guns(
    rule: &Rule,
    odd: bool,
    active: &mut Vec<Shape>,
    objects: &mut Vec<Object>,
    room: Room,
) -> Result<Vec<Gun>> {
    let place_of = |cells: &Shape| bounds(cells.iter().map(|&(cell, _)| cell)).unwrap_or(Rect::WORLD);
    let (mut guns, mut tried) = (Vec::new(), Vec::<Rect>::new());
    if active.iter().map(Vec::len).sum::<usize>() > MOST_CELLS {
        return Ok(guns);
    }
    let is_new = |tried: &[Rect], place: &Rect| !tried.iter().any(|known| known.encloses(place));
    while let Some(mut place) =
        active.iter().map(place_of).find(|place| is_new(&tried, place) && tried.len() < MOST_PLACES)
    {
        let fixed = objects.iter().filter(|object| !object.species.cycle.moves()).map(Object::envelope);
        let around: Vec<Rect> = active.iter().map(place_of).chain(fixed).collect();
        for _ in 0..MOST_CELLS / 100 {
            let reach = place.grown(NEAR);
            place = around
                .iter()
                .filter(|other| other.intersection(&reach).is_some())
                .fold(place, |all, &other| all.union(other));
        }
        tried.push(place);
        let is_within = |object: &Object| place.intersection(&object.envelope()).is_some();
        let core: Shape = active.iter().filter(|cells| place.encloses(&place_of(cells))).flatten().copied().collect();
        let mut cells = core.clone();
        cells.extend(objects.iter().filter(|object| is_within(object)).flat_map(Object::cells));
        let Some(growth) = (if cells.len() > MOST_CELLS { None } else { as_gun(rule, &cells, odd, room)? }) else {
            continue;
        };

        // An object is a part if the rest does not do the same without it.
        let generations = 2 * growth.period;
        let (whole, mut parts) = (populations(rule, &cells, odd, generations, room)?.1, core);
        for object in std::mem::take(objects) {
            let mut is_part = is_within(&object);
            if is_part {
                let rest = cells.iter().copied().filter(|cell| !object.cells().any(|own| own == *cell)).collect();
                let rest = populations(rule, &rest, odd, generations, room)?.1;
                let alone = object.species.populations.iter().cycle();
                is_part = whole.iter().zip(rest).zip(alone).any(|((&whole, rest), alone)| whole != rest + alone);
            }
            if is_part { parts.extend(object.cells()) } else { objects.push(object) }
        }
        active.retain(|cells| !place.encloses(&place_of(cells)));
        guns.push(Gun { growth, bounds: place_of(&parts), cells: parts });
    }
    Ok(guns)
}
