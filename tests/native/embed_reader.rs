//! The embed build reads a text as the full build does, or else says that the text needs the full build.

use crate::gliders::GLIDERS;
use lifeboard::Error;
use lifeboard::builds::{embed, full};
use lifeboard_core::Registry;
use lifeboard_core::loading::{LoadWarning, Source};
use lifeboard_core::rule::Rule;
use lifeboard_core::universe::Universe;
use lifeboard_formats::write::{Format, serialize};

/// Opens a text in one build, and returns the pattern as RLE with any warning about it.
fn open(registry: &'static Registry, text: &str) -> Result<(String, Option<LoadWarning>), Error> {
    let pattern = registry.read_pattern(Source::new(text.into()))?;
    let (mut universe, warning) = (Universe::new(Rule::life(registry)), pattern.warning);
    universe.open(pattern)?;
    Ok((serialize(&universe, Format::Rle)?, warning))
}

const PLAIN: &[&str] = &[
    "bo$2bo$3o!",
    "\n    bo$2bo\r\n    $3o!\r\n  ",
    "#P 1 1\n#C xq4_153\nx = 3, y = 3\nbo$2bo$3o!",
    "#N Glider\n#O Richard K. Guy\n#CXRLE Pos=4,-2 Gen=9\nx = 3, y = 3, rule = B36/S23:T20,20\nbo$2bo$3o!",
    "#CXRLE Pos=4,-2\nx=2,y=2,rule=/2/3\nAB$.A!",
    "#r B36/S23:T20,20\nbo$2bo$3o!",
    "#R 4 -2\n#R 23/36\n3o!",
    "!Name: Glider\n!\n.O.\n..O\nOOO",
    ".*.\n..*\n***",
    "\u{feff}#C See [[Glider]].\r\n# Small\r\nx = 3, y = 3, rule = B3/S23\r\nbo$2bo$\r\n3o! The end.\r\nFound in 1969.",
    "\n\t#N Glider\n\tx = 3, y = 3, rule = B3/S23:K30*+1,20\n\tbo$2bo$3o!\n",
    "x = 3, y = 1, rule = MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA\n3o!",
];

const FOR_THE_FULL_BUILD: &[&str] = &[
    "Try bo$2bo$3o!",
    "P4\n8 3\n.O\n",
    "...\n###",
    "-O-\n0,1,0\n[[1,0],[2,1]]",
    "0 1\n1 1\n2 1",
    "yl4_1",
    "#P 5 5\n.*.\n..*\n***",
    "#C [[ LOOP 4 ]]\nbo$2bo$3o!",
    "#C [[ \n#C LOOP 4 ]]\nbo$2bo$3o!",
    "#P 5 5\nx = 3\n.o.\n..o\nooo",
    "x = 3, y = 1\n3o!\nRule Bosco",
    "x = 2, y = 1, rule = B3/S23\n!Rule WireWorld\n2A!",
    "x = 2, y = 1, rule = B3/S23 !Rule WireWorld\n2A!",
    "x = 2, y = 1, rule = B3/S23\nB3S23\n!Rule WireWorld\n2A!",
    "x = 3, y = 1, rule = LifeHistory\n3A!",
    "x = 3, y = 1, rule = B3/S23\nB3S23\n#rule LifeHistory\n3o!",
    "x = 3, y = 1, rule = Bosco\n3o!",
    "!Rule WireWorld\n.O.\nOOO",
    "#rule LifeHistory\n3o!",
    "#r LifeHistory\n3o!",
    "3o!\nRule: WireWorld",
    "x = 1, y = 1, rule = Life\no!\n@RULE Life\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:none",
];

#[test]
fn the_embed_reads_plain_rle_and_pictures() {
    for text in PLAIN {
        assert_eq!(open(&embed::REGISTRY, text), Ok(open(&full::REGISTRY, text).unwrap()), "{text:?}");
    }
}

#[test]
fn the_embed_hands_on_other_formats_rule_families_scripts_and_prose() {
    for text in FOR_THE_FULL_BUILD {
        assert!(matches!(open(&embed::REGISTRY, text), Err(Error::NeedsFullBuild(_))), "{text:?}");
    }
    assert!(matches!(Rule::parse(&embed::REGISTRY, "WireWorld"), Err(Error::NeedsFullBuild(_))));
}

#[test]
fn the_embed_hands_on_a_rule_that_it_lacks_even_when_another_overrides_it() {
    let source = Source::new("x = 3, y = 1, rule = LifeHistory:T20,20\n3A!".into());
    let outcome = embed::REGISTRY.read_pattern(source.with_rule(Rule::life(&embed::REGISTRY), true));
    assert!(matches!(outcome, Err(Error::NeedsFullBuild(_))));
}

#[test]
fn the_embed_never_reads_a_mixture_of_lines_differently() {
    let texts: Vec<&str> = [GLIDERS, PLAIN, FOR_THE_FULL_BUILD].concat();
    let lines: Vec<&str> = texts.iter().flat_map(|text| text.lines()).collect();
    let mut random = fastrand::Rng::with_seed(1970);
    let mixtures = (0..30_000).map(|_| {
        let mut mixture: Vec<&str> = texts[random.usize(..texts.len())].lines().collect();
        for _ in 0..random.usize(1..4) {
            mixture.insert(random.usize(..=mixture.len()), lines[random.usize(..lines.len())]);
        }
        mixture.join("\n")
    });
    let mut read_by_the_embed = 0;
    for text in texts.iter().map(|&text| text.to_owned()).chain(mixtures) {
        let outcome = open(&embed::REGISTRY, &text);
        if !matches!(outcome, Err(Error::NeedsFullBuild(_))) {
            assert_eq!(outcome, open(&full::REGISTRY, &text), "{text:?}");
            read_by_the_embed += 1;
        }
    }
    assert!(read_by_the_embed > 500, "{read_by_the_embed}");
}
