//! The `@COLORS` and `@NAMES` sections of a rule file. As in Golly, a malformed line is ignored.

use super::{Lines, statements};
use lifeboard_core::error::excerpt;
use lifeboard_core::rule::{Colours, is_blank};

const BACKGROUND: u32 = 0x303030;

fn packed([red, green, blue]: [u8; 3]) -> u32 {
    u32::from_be_bytes([0, red, green, blue])
}

/// Colours every state but 0 along a gradient.
fn fill_gradient(colours: &mut [u32], from: [u8; 3], to: [u8; 3]) {
    let steps = (colours.len() as i32 - 2).max(1);
    for (step, colour) in (0..).zip(&mut colours[1..]) {
        *colour = packed(
            [0, 1, 2].map(|at| (i32::from(from[at]) + (i32::from(to[at]) - i32::from(from[at])) * step / steps) as u8),
        );
    }
}

/// The colour of each state. Those that the section does not mention run from red to yellow. Returns `None`, for the
/// theme's colours, if a two-state rule has no section.
pub fn colours(section: Option<&Lines>, states: u16) -> Option<Colours> {
    let mut colours = vec![BACKGROUND; states.into()];
    fill_gradient(&mut colours, [255, 0, 0], [255, 255, 0]);
    for (_, line) in section.into_iter().flat_map(statements) {
        let words = line.split(|c| is_blank(c) || c == ',').filter(|word| !word.is_empty());
        match words.map_while(|word| word.parse().ok()).collect::<Vec<u8>>()[..] {
            [r1, g1, b1, r2, g2, b2, ..] => fill_gradient(&mut colours, [r1, g1, b1], [r2, g2, b2]),
            [state, red, green, blue, ..] if u16::from(state) < states => {
                colours[usize::from(state)] = packed([red, green, blue])
            }
            _ => {}
        }
    }
    (section.is_some() || states > 2).then_some(colours)
}

/// The name of each state, or `None` for one that the section does not name.
pub fn names(section: Option<&Lines>, states: u16) -> Vec<Option<String>> {
    let mut names = vec![None; states.into()];
    for (state, name) in section.into_iter().flatten().filter_map(|(_, line)| line.split_once(is_blank)) {
        if let Some(known) = state.parse().ok().and_then(|state: usize| names.get_mut(state)) {
            *known = Some(excerpt(name.trim_matches(is_blank)));
        }
    }
    names
}
