//! The names of objects in B3/S23, by apgcode. They are those of the catalogue, and so of LifeWiki's contributors.
//! `node tools/catalogue/names.mjs` adds the catalogue's to the list.
//!
//! A large object's apgcode runs to thousands of letters, so the list has the start of its SHA-256 in its place.

use rustc_hash::FxHashMap;
use sha2::{Digest, Sha256};
use std::sync::LazyLock;

const LONGEST_LISTED_CODE: usize = 32;

static NAMES: LazyLock<FxHashMap<&str, &str>> =
    LazyLock::new(|| include_str!("names.tsv").lines().filter_map(|line| line.split_once('\t')).collect());

pub fn name(apgcode: &str) -> Option<&'static str> {
    let hash = || Sha256::digest(apgcode)[..6].iter().map(|byte| format!("{byte:02x}")).collect::<String>();
    if apgcode.len() <= LONGEST_LISTED_CODE { NAMES.get(apgcode) } else { NAMES.get(&*hash()) }.copied()
}

#[cfg(test)]
mod tests {
    use lifeboard::Universe;

    #[test]
    fn every_short_named_code_is_the_canonical_code_of_its_own_cells() {
        for (&code, &name) in super::NAMES.iter().filter(|(code, _)| code.starts_with('x')) {
            let identity = Universe::parse(code).unwrap().identify().unwrap();
            assert_eq!((identity.apgcode.as_deref(), identity.name), (Some(code), Some(name)));
        }
    }
}
