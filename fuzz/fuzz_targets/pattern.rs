//! Any pattern that opens can be stepped, and reads back the same once written. The RLE made from any image opens.
#![no_main]

use lifeboard::{Format, Universe};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((&width, rgba)) = bytes.split_first().filter(|(width, _)| **width > 0) {
        let (width, height) = (usize::from(width), rgba.len() / 4 / usize::from(width));
        if let Ok(rle) = lifeboard::image_to_rle(&rgba[..4 * width * height], width, height) {
            assert!(Universe::parse(rle).unwrap().bounds().is_some());
        }
    }
    let Ok(mut universe) = Universe::parse(bytes) else { return };
    if universe.population() > 20_000_u32.into() {
        return;
    }
    for format in [Format::Rle, Format::Life106, Format::Macrocell] {
        if let Ok(text) = universe.serialize(format) {
            let reopened = Universe::parse(text).unwrap();
            let facts = |universe: &Universe| (universe.rule(), universe.population(), universe.bounds());
            assert_eq!(facts(&reopened), facts(&universe));
        }
    }
    let _ = universe.step(2_u32);
});
