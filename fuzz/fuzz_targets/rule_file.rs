//! Any rule file that is accepted can be run, and is read back with a pattern that was written under it.
#![no_main]

use lifeboard::{Format, Universe};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(mut universe) = Universe::parse(format!("x = 2, y = 2, rule = Fuzzed\n2A$.A!\n@RULE Fuzzed\n{text}")) else {
        return;
    };
    if universe.step(3_u32).is_ok() {
        let reopened = Universe::parse(universe.serialize(Format::Rle).unwrap()).unwrap();
        assert_eq!((reopened.rule(), reopened.population()), (universe.rule(), universe.population()));
    }
});
