//! The build of the page, the npm package and the crate: every rule family, engine and format.

use lifeboard_core::Registry;
use lifeboard_core::engines::escaped_ships::TILES_WITH_ESCAPED_SHIPS;
use lifeboard_core::engines::hashlife::TWO_STATE_TREE;
use lifeboard_core::engines::tiles::TILES;
use lifeboard_core::rule::NearestNeighbourRule;
use lifeboard_families::engines::{BYTE_TILES, MANY_STATE_TREE};
use lifeboard_families::{larger_than_life, marked, rule_file, unsupported};
use lifeboard_formats::{GridFormats, LineFormats, Loader, Readers, read, script, unpack};

pub static REGISTRY: Registry = Registry {
    families: &[
        rule_file::parse_family,
        unsupported::parse_family,
        marked::parse_family,
        larger_than_life::parse_family,
        NearestNeighbourRule::parse_family,
    ],
    read_rule_file: Some(rule_file::read),
    steppers: &[TILES_WITH_ESCAPED_SHIPS, TILES, BYTE_TILES],
    jumpers: &[TWO_STATE_TREE, MANY_STATE_TREE],
    load: |registry, source| Box::new(Loader::new(&READERS, registry, source)),
    scripts: Some(script::LIFEVIEWER),
    is_partial: false,
};

static READERS: Readers = Readers {
    unpack: unpack::any_file,
    formats: &[
        &read::pbm::RawPbm,
        &LineFormats(&[
            read::macrocell::FORMAT,
            read::life105::FORMAT,
            read::mcell::FORMAT,
            read::apgcode::FORMAT,
            read::rle::FORMAT,
            read::plaintext::FORMAT,
        ]),
        &read::rule_file::RuleFileAlone,
        &GridFormats(&[
            read::pbm::FORMAT,
            read::json::FORMAT,
            read::bracketed_lists::FORMAT,
            read::csv::FORMAT,
            read::two_symbols::FORMAT,
        ]),
    ],
};
