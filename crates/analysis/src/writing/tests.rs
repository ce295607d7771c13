use super::collision::{Collision, FINISHED, step};
use super::*;
use lifeboard::builds::full::REGISTRY;
use lifeboard_core::cells::Cell;

const BEEHIVE: [(Coord, Coord); 6] = [(1, 0), (0, 1), (2, 1), (0, 2), (2, 2), (1, 3)];

fn life() -> Rule {
    Rule::life(&REGISTRY)
}

fn bitmap(cells: impl Iterator<Item = Cell>) -> Bitmap {
    Bitmap::from_cells(1, cells.map(|cell| (cell, 1)))
}

fn solid(width: Coord, height: Coord) -> Bitmap {
    bitmap(Rect::sized(Cell::new(-7, 40), width, height).cells())
}

/// A rectangle in which about `percent` in a hundred of the cells are dots.
fn scattered(width: Coord, height: Coord, percent: u64, seed: u64) -> Bitmap {
    let mut state = seed;
    bitmap(Rect::sized(Cell::default(), width, height).cells().filter(|_| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) % 100 < percent
    }))
}

fn after(cells: &Bitmap, generations: u32) -> Bitmap {
    let mut universe = Universe::new(life());
    universe.overlay(cells).unwrap();
    universe.step(generations).unwrap();
    universe.copy(&Rect::WORLD).unwrap()
}

/// Makes the fleet for some dots, and checks that it leaves a beehive for each at the generation that it states.
fn written(dots: &Bitmap) -> Fleet {
    let fleet = Writer::new(dots, &life()).unwrap().finish().unwrap();
    let (corner, pitch) = (dots.bounds().unwrap().origin(), Coord::from(fleet.pitch));
    let text = bitmap(dots.cells().flat_map(|(dot, _)| {
        BEEHIVE.map(|(x, y)| Cell::new((dot.x - corner.x) * pitch + x, (dot.y - corner.y) * pitch + y))
    }));
    let almost = after(&fleet.cells, fleet.generations - 1);
    assert!(almost != text && after(&almost, 1) == text && after(&text, 1) == text);
    assert_eq!(Some(fleet.text_bounds), text.bounds());
    fleet
}

#[test]
fn two_gliders_make_a_beehive_without_passing_beyond_it() {
    let collision = Collision::new();
    for age in -12..=FINISHED {
        let mut next = collision.groups_at(age + 1).concat();
        next.sort_unstable();
        assert_eq!(step(&collision.groups_at(age).concat()), next, "age {age}");
        assert!(next.iter().all(|&[x, _]| x >= 0), "age {age}");
    }
}

#[test]
fn a_dot_a_row_a_column_and_solid_areas_are_written() {
    for (width, height) in [(1, 1), (60, 1), (1, 60), (1, 150), (2, 2), (9, 9), (30, 14)] {
        written(&solid(width, height));
    }
}

#[test]
fn random_dots_are_written_at_both_pitches() {
    let pitches: Vec<_> = (0..40)
        .map(|seed| {
            scattered(6 + Coord::from(seed * 7 % 37), 4 + Coord::from(seed * 5 % 19), 15 + seed * 13 % 80, seed)
        })
        .map(|dots| written(&dots).pitch as i32)
        .collect();
    assert!(pitches.contains(&CLOSE_PITCH) && pitches.contains(&WIDE_PITCH));
}

#[test]
fn the_start_is_two_gliders_for_each_dot() {
    for dots in [solid(1, 1), solid(8, 8), scattered(70, 12, 45, 1)] {
        let start = written(&dots).cells;
        let mut left: Vec<_> = start.cells().map(|(cell, _)| cell).collect();
        let mut gliders = 0;
        while let Some(first) = left.pop() {
            let mut object = vec![first];
            object.extend(left.extract_if(.., |&mut cell| Rect::of(first).grown(2).contains(cell)));
            let object = bitmap(object.into_iter());
            let (later, diagonals) = (after(&object, 4), [(-1, -1), (-1, 1), (1, -1), (1, 1)]);
            assert_eq!(object.population(), 5);
            assert!(diagonals.into_iter().any(|(x, y)| object.moved(Cell::new(x, y)) == later));
            gliders += 1;
        }
        assert_eq!(gliders, 2 * dots.population());
    }
}

#[test]
fn gliders_start_near_the_text_which_then_grows_from_its_middle() {
    let fleet = written(&scattered(90, 12, 40, 2));
    let text = fleet.text_bounds;
    assert!(fleet.generations <= MOST_CLOSE_GENERATIONS);
    assert!(fleet.cells.cells().any(|(cell, _)| text.grown(20).contains(cell)));
    let finished = after(&fleet.cells, fleet.generations);
    let missing = finished.without(&after(&fleet.cells, fleet.generations / 2));
    let middle = Rect { left: text.width() * 2 / 5, right: text.width() * 3 / 5, ..text };
    assert!(missing.cells().all(|(cell, _)| !middle.contains(cell)));
    assert!(missing.population() > finished.population() / 3);
}

#[test]
fn progress_rises_from_0_to_1() {
    let mut writer = Writer::new(&solid(20, 14), &life()).unwrap();
    let mut progress = vec![writer.progress()];
    while writer.work().unwrap().is_none() {
        progress.push(writer.progress());
    }
    assert!(progress.is_sorted());
    assert_eq!((progress[0], writer.progress()), (0.0, 1.0));
}

#[test]
fn a_fleet_that_leaves_anything_else_is_not_offered() {
    let mut writer = Writer::new(&solid(3, 3), &life()).unwrap();
    writer.trial.overlay(&solid(2, 2).moved(Cell::new(5000, 0))).unwrap();
    assert!(matches!(writer.finish(), Err(Error::Unwritable(_))));
}

#[test]
fn no_text_too_much_text_and_other_rules_are_refused() {
    let mut dots = solid(MOST_DOTS as Coord / 10, 10);
    assert!(Writer::new(&dots, &life()).is_ok());
    dots.set(Cell::default(), 1);
    let far_apart = bitmap([Cell::default(), Cell::new(1 << 80, 0)].into_iter());
    for dots in [dots, far_apart, Bitmap::new(1)] {
        assert!(matches!(Writer::new(&dots, &life()), Err(Error::Limit(_))));
    }
    let tube = life().on_tube(100, 100).unwrap();
    assert!(matches!(Writer::new(&solid(1, 1), &tube), Err(Error::Rule { .. })));
}
