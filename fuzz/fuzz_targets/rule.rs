//! A rule's canonical string parses back to itself, and the rule can be run with cells at the edges of its board.
#![no_main]

use lifeboard::Universe;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(mut universe) = Universe::new(text) else { return };
    assert_eq!(Universe::new(&universe.rule()).unwrap().rule(), universe.rule());
    for (x, y) in [(0, 0), (-1, -1), (-4, 3), (3, -4), (-1_000_000_000, 0), (999_999_999, 999_999_999)] {
        let _ = universe.set(x, y, 1);
    }
    universe.step(2_u32).unwrap();
});
