//! The build that a plain `<life-board>` downloads: nearest-neighbour rules, read from RLE or plaintext.

use lifeboard_core::Registry;
use lifeboard_core::engines::escaped_ships::TILES_WITH_ESCAPED_SHIPS;
use lifeboard_core::engines::hashlife::TWO_STATE_TREE;
use lifeboard_core::engines::tiles::TILES;
use lifeboard_core::rule::NearestNeighbourRule;
use lifeboard_formats::read::{plaintext, rle};
use lifeboard_formats::{LineFormats, Loader, Readers, unpack};

pub static REGISTRY: Registry = Registry {
    families: &[NearestNeighbourRule::parse_family],
    read_rule_file: None,
    steppers: &[TILES_WITH_ESCAPED_SHIPS, TILES],
    jumpers: &[TWO_STATE_TREE],
    load: |registry, source| Box::new(Loader::new(&READERS, registry, source)),
    scripts: None,
    is_partial: true,
};

static READERS: Readers =
    Readers { unpack: unpack::plain_text_only, formats: &[&LineFormats(&[rle::FORMAT, plaintext::FORMAT])] };
