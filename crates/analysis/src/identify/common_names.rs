//! The names of objects in B3/S23, by apgcode. They are those of the catalogue, and so of LifeWiki's contributors.
//! `node tools/catalogue/names.mjs` adds the catalogue's to the list.

use rustc_hash::FxHashMap;
use std::sync::LazyLock;

static NAMES: LazyLock<FxHashMap<&str, &str>> =
    LazyLock::new(|| include_str!("names.tsv").lines().filter_map(|line| line.split_once('\t')).collect());

pub fn name(apgcode: &str) -> Option<&'static str> {
    NAMES.get(apgcode).copied()
}

#[cfg(test)]
mod tests {
    use lifeboard::Universe;

    #[test]
    fn every_short_named_code_is_the_canonical_code_of_its_own_cells() {
        for (&code, &name) in super::NAMES.iter().filter(|(code, _)| code.len() < 50) {
            let identity = Universe::parse(code).unwrap().identify().unwrap();
            assert_eq!((identity.apgcode.as_deref(), identity.name), (Some(code), Some(name)));
        }
    }
}
