//! Parsing a script's colours, which are given by name or as `#rrggbb`.

use lifeboard_core::view::Colour;

/// The commoner CSS colour names, each followed by its value.
const NAMES: &str = "black 000000 white ffffff red ff0000 lime 00ff00 green 008000 blue 0000ff yellow ffff00 cyan 00ffff \
    aqua 00ffff magenta ff00ff fuchsia ff00ff gray 808080 grey 808080 silver c0c0c0 maroon 800000 olive \
    808000 navy 000080 purple 800080 teal 008080 orange ffa500 gold ffd700 pink ffc0cb brown a52a2a \
    violet ee82ee indigo 4b0082 coral ff7f50 crimson dc143c salmon fa8072 khaki f0e68c turquoise 40e0d0 \
    skyblue 87ceeb lightblue add8e6 lightgreen 90ee90 lightgray d3d3d3 darkgray a9a9a9 darkblue 00008b \
    darkgreen 006400 darkred 8b0000 darkorange ff8c00 hotpink ff69b4";

pub(crate) fn colour(word: &str) -> Option<Colour> {
    let named = || NAMES.split(' ').skip_while(|name| !name.eq_ignore_ascii_case(word)).nth(1);
    let digits = word.strip_prefix('#').or_else(named).filter(|digits| digits.len() == 6)?;
    Some((u32::from_str_radix(digits, 16).ok()? << 8 | 0xff).to_be_bytes())
}
