//! Reading MAP rules, which spell out their truth table in base64.

use super::{CENTRE, NearestNeighbourRule, Neighbourhood, TruthTable};
use crate::rule::parse_states;
use base64ct::{Base64Unpadded, Encoding};

/// The number of base64 digits in the table of each neighbourhood.
const LENGTHS: [(usize, Neighbourhood); 3] =
    [(86, Neighbourhood::Moore), (22, Neighbourhood::Hexagonal), (6, Neighbourhood::VonNeumann)];

/// Reads what follows `MAP`. A slash is also a base64 digit, so only the length tells where the
/// table ends and a number of states begins.
pub(super) fn parse(text: &str) -> Result<NearestNeighbourRule, String> {
    let split = LENGTHS.into_iter().find_map(|(length, neighbourhood)| {
        let (digits, rest) = text.split_at_checked(length)?;
        let states = match rest.strip_prefix("==").unwrap_or(rest) {
            "" => "2",
            rest => rest.strip_prefix('/').filter(|states| states.len() <= 3)?,
        };
        // The last digit has spare bits, which may be anything. Adding two digits completes a group of four, so the
        // decoder accepts them.
        let mut bytes = Base64Unpadded::decode_vec(&format!("{digits}AA")).ok()?;
        bytes.truncate(length * 3 / 4);
        Some((bytes, neighbourhood, states))
    });
    let (bytes, neighbourhood, states) = split.ok_or("MAP takes 86, 22 or 6 base64 characters")?;
    let states = parse_states(states)?;
    let used = neighbourhood.mask() | CENTRE;
    let table = TruthTable::from_fn(|square| {
        let entry =
            (0..9).rev().filter(|bit| used >> bit & 1 == 1).fold(0, |entry, bit| entry << 1 | square >> bit & 1);
        bytes[entry / 8] >> (7 - entry % 8) & 1 == 1
    });
    let suffix = if states > 2 { format!("/{states}") } else { String::new() };
    Ok(NearestNeighbourRule {
        table,
        neighbourhood,
        states,
        text: format!("MAP{}{suffix}", Base64Unpadded::encode_string(&bytes)),
    })
}
