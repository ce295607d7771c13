//! Whatever a universe holds under a memory limit comes back under the same limit.

use crate::universes;
use lifeboard::builds::full::REGISTRY;
use lifeboard_core::cells::{Bitmap, Cell, Coord, Rect};
use lifeboard_core::engines::{stepper_capacity, with_slack};
use lifeboard_core::error::{Error, Result};
use lifeboard_core::loading::Source;
use lifeboard_core::universe::Universe;
use lifeboard_formats::write::{Format, serialize, to_text};

const MEMORY: usize = 1 << 20;

fn empty(rule: &str, memory: usize) -> Universe {
    let mut universe = universes::empty(rule);
    universe.set_memory_limit(memory).unwrap();
    universe
}

fn open(text: &str, memory: usize) -> Result<Universe> {
    let mut universe = empty("Life", memory);
    universe.open(REGISTRY.read_pattern(Source::new(text.into()).with_memory_limit(memory))?)?;
    Ok(universe)
}

fn cells(universe: &Universe) -> Vec<(Cell, u8)> {
    let mut bitmap = Bitmap::new(universe.rule().depth());
    universe.for_each_block(&Rect::WORLD, &mut |key, block| bitmap.block_mut(key).copy_from_slice(block));
    let mut cells: Vec<_> = bitmap.cells().collect();
    cells.sort();
    cells
}

/// Asserts that the universe reopens unchanged from its stored text, and from its text in each of `formats`.
fn assert_comes_back(universe: &Universe, formats: &[Format]) {
    let expected = cells(universe);
    for format in formats.iter().map(Some).chain([None]) {
        let what = format!("{universe:?} as {format:?}");
        let text = format.map_or_else(|| to_text(universe), |&format| serialize(universe, format)).expect(&what);
        let reopened = open(&text, universe.memory_limit()).expect(&what);
        assert!(cells(&reopened) == expected, "{what}");
        assert_eq!(
            (reopened.rule().to_string(), reopened.about()),
            (universe.rule().to_string(), universe.about()),
            "{what}"
        );
        assert!(format == Some(&Format::Life106) || reopened.generation() == universe.generation(), "{what}");
    }
}

/// Sets cells until there is no memory for another.
fn fill(universe: &mut Universe, mut place: impl FnMut(Coord) -> (Coord, Coord)) {
    let (mut random, states) = (fastrand::Rng::with_seed(1970), universe.rule().states());
    let error = (0..).find_map(|count| {
        let (x, y) = place(count);
        universe.set(x, y, random.u16(1..states) as u8).err()
    });
    assert_eq!(error, Some(Error::Memory { limit: MEMORY }));
}

#[test]
fn tiles_that_fill_the_memory_come_back() {
    for rule in ["B3/S23", "B3/S23:T100000,100000", "B03/S23", "/2/3", "2/13/21", "23/3/256", "WireWorld", "LifeSuper"]
    {
        let mut universe = empty(rule, MEMORY);
        fill(&mut universe, |count| (count % 50 * 32 + 9, count / 50 * 32 + 9));
        let formats = [Format::Rle, Format::Macrocell, Format::Life106];
        assert_comes_back(&universe, &formats[..if universe.rule().states() == 2 { 3 } else { 2 }]);
    }
}

#[test]
fn cells_strewn_over_the_whole_plane_come_back() {
    for (rule, bits) in [("B3/S23", 58), ("B3/S23", 120), ("23/3/256", 58), ("23/3/256", 120)] {
        let (mut universe, mut random) = (empty(rule, MEMORY), fastrand::Rng::with_seed(1970));
        let mut coordinate = || random.i128(1 - (1 << bits)..1 << bits);
        fill(&mut universe, |_| (coordinate(), coordinate()));
        assert_comes_back(&universe, &[Format::Macrocell]);
    }
}

#[test]
fn a_tree_that_fills_the_memory_comes_back() {
    let mut universe = open("[M2]\n*$\n4 1 0 0 0\n5 2 0 0 0\n", MEMORY).unwrap();
    let (mut random, mut count) = (fastrand::Rng::with_seed(1970), 0);
    while universe.set(random.i128(0..1 << 13), random.i128(0..1 << 13), 1).is_ok() {
        count += 1;
    }
    assert!(universe.stepper_blocks().is_none() && count > with_slack(stepper_capacity(universe.rule(), MEMORY)));
    assert_comes_back(&universe, &[Format::Macrocell]);
}

#[test]
fn a_pattern_that_grew_until_the_memory_stopped_it_comes_back() {
    for rule in ["B1/S:T100000,100000", "/1/3:T100000,100000", "2/13/21:P0,100000"] {
        let mut universe = empty(rule, MEMORY);
        (0..36).for_each(|at| universe.set(at % 6 * 320, at / 6 * 320, 1).unwrap());
        assert_eq!(universe.step(100_000_u32), Err(Error::Memory { limit: MEMORY }));
        assert_comes_back(&universe, &[Format::Rle, Format::Macrocell]);
    }
}

#[test]
fn one_block_more_than_the_memory_holds_is_refused_while_it_is_read() {
    for rule in ["B3/S23:T1000000,64", "23/3/256:T1000000,64"] {
        let mut universe = empty(rule, 2 * MEMORY);
        let most = with_slack(stepper_capacity(universe.rule(), MEMORY));
        (0..most).for_each(|block| universe.set(32 * block as Coord + 9, 9, 1).unwrap());
        for is_held in [true, false] {
            for format in [Format::Rle, Format::Macrocell] {
                let refusal = open(&serialize(&universe, format).unwrap(), MEMORY).err().map(|error| error.to_string());
                assert_eq!(refusal.is_none(), is_held, "{rule} as {format:?}");
                assert!(refusal.is_none_or(|words| words.contains("too large for the memory limit of 1 MB")));
            }
            universe.set(-9, 9, 1).unwrap();
        }
        let text = serialize(&universe, Format::Rle).unwrap();
        assert!(REGISTRY.read_pattern(Source::new(text.into()).with_memory_limit(MEMORY)).is_err());
    }
}

#[test]
fn runs_that_only_a_tree_can_hold_open_under_a_small_limit() {
    assert_eq!(open("x = 0, y = 0\n1000000o!", MEMORY).unwrap().population(), 1_000_000_u32.into());
}

#[test]
fn a_soup_is_stored_as_rle_and_comes_back_from_macrocell_too() {
    for rule in ["B3/S23:T400,400", "2/13/21:T400,400"] {
        let mut universe = empty(rule, MEMORY);
        let rule = universe.rule().clone();
        let soup = lifeboard_core::cells::soup(&rule.topology.rect(), 0.35, 1970, rule.depth()).unwrap();
        universe.start_from(rule, soup).unwrap();
        for generations in [0_u32, 20] {
            universe.step(generations).unwrap();
            assert!(to_text(&universe).unwrap().starts_with("#CXRLE"));
            assert_comes_back(&universe, &[Format::Rle, Format::Macrocell]);
        }
    }
}
