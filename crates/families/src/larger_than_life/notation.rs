//! The three notations of Larger than Life: MCell's `R5,C0,M1,S34..58,B34..45,NM`, Kellie Evans's `5,34,45,34,58`, and
//! HROT's `R5,C0,S33-57,B34-45`, which takes lists and never counts the middle cell.

use super::{Counts, LargerThanLife, WideNeighbourhood, includes};

const EXPECTED_FORM: &str = "a Larger than Life rule looks like R5,C0,M1,S34..58,B34..45,NM or R2,C2,S6-9,11,B7-8,NC";

fn number<T: std::str::FromStr>(text: &str) -> Result<T, String> {
    text.parse().ok().filter(|_| text.starts_with(|c: char| c.is_ascii_digit())).ok_or(EXPECTED_FORM.to_owned())
}

/// Reads a list such as `6-9,11` of counts up to `most`, and merges the intervals that touch.
fn counts(list: &str, most: i64) -> Result<Counts, String> {
    let mut counts = Counts::new();
    for item in list.split(',').filter(|item| !item.is_empty()) {
        let (first, last) = item.split_once("..").or(item.split_once('-')).unwrap_or((item, item));
        let (first, last) = (number(first)?, number(last)?);
        if first > last || last > most {
            return Err(format!("the counts {item} must rise, and be no more than {most}"));
        }
        counts.push((first, last));
    }
    counts.sort_unstable();
    counts.dedup_by(|next, before| {
        let is_joined = next.0 <= before.1 + 1;
        before.1 = if is_joined { before.1.max(next.1) } else { before.1 };
        is_joined
    });
    Ok(counts)
}

fn spell(counts: &Counts) -> String {
    let interval =
        |&(first, last): &(i64, i64)| if first == last { format!("{first}") } else { format!("{first}-{last}") };
    counts.iter().map(interval).collect::<Vec<_>>().join(",")
}

impl LargerThanLife {
    /// Reads a rule in any of the notations. Returns `None` if the text is not meant as a Larger than Life rule.
    pub(super) fn parse(text: &str) -> Option<Result<Self, String>> {
        let text = text.to_ascii_uppercase();
        let is_numbered = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
        match text.split(',').collect::<Vec<_>>()[..] {
            [range, b1, b2, s1, s2] if is_numbered(range) => {
                Some(Self::read(&format!("{range},C0,M1,S{s1}..{s2},B{b1}..{b2}")))
            }
            [_, _, ..] => text.strip_prefix('R').filter(|rest| is_numbered(rest)).map(Self::read),
            _ => None,
        }
    }

    /// Reads a rule in MCell's or HROT's notation, from just after its `R`.
    fn read(text: &str) -> Result<Self, String> {
        let (text, neighbourhood_text) = text.split_once(",N").unwrap_or((text, "M"));
        let (text, births) = text.split_once(",B").ok_or(EXPECTED_FORM)?;
        let (text, survivals) = text.split_once(",S").ok_or(EXPECTED_FORM)?;
        let (text, middle) = text.split_once(",M").map_or((text, None), |(text, middle)| (text, Some(middle)));
        let (range, states) = text.split_once(",C").unwrap_or((text, "0"));
        let (range, states, has_middle) = (number(range)?, number::<u32>(states)?.max(2), middle == Some("1"));
        if states > 256 || !matches!(middle, None | Some("0" | "1")) {
            return Err("C is a number of states up to 256, and M is 0 or 1".to_owned());
        }
        let (neighbourhood, state_weights) = WideNeighbourhood::parse(neighbourhood_text, range)?;
        if state_weights.as_ref().is_some_and(|weights| weights.len() != states as usize) {
            return Err(format!("each of the {states} states needs a weight"));
        }
        let mut weight_sums = [0; 2];
        neighbourhood.weights(false).for_each(|(_, weight)| weight_sums[usize::from(weight > 0)] += i64::from(weight));
        let shift = i64::from(!has_middle && neighbourhood.letter != b'W');
        let (births_text, survivals_text, [births, survivals]) = (births, survivals, Default::default());
        let mut rule = Self {
            neighbourhood,
            states: states as u16,
            state_weights,
            births,
            survivals,
            weight_sums,
            text: String::new(),
        };
        let most =
            rule.extremes()[1] + i64::from(has_middle && shift == 0 && rule.neighbourhood.letter == b'W') - shift;
        let (births, survivals) = (counts(births_text, most)?, counts(survivals_text, most)?);
        if states > 2 && includes(&births, 0) {
            return Err("a rule with more than two states cannot have B0".to_owned());
        }

        let head = format!("R{range},C{}", if states > 2 { states } else { 0 });
        rule.text = match (middle, &survivals[..], &births[..]) {
            (Some(middle), [(s1, s2)], [(b1, b2)]) => {
                format!("{head},M{middle},S{s1}..{s2},B{b1}..{b2},N{neighbourhood_text}")
            }
            _ => {
                // HROT has no way to count the middle cell.
                let less = i64::from(has_middle && rule.neighbourhood.letter != b'W');
                let outer = survivals.iter().filter(|interval| interval.1 >= less);
                let outer = outer.map(|(first, last)| ((first - less).max(0), last - less)).collect();
                let most = most - less;
                let births =
                    births.iter().filter(|interval| interval.0 <= most).map(|&(first, last)| (first, last.min(most)));
                let tail = if neighbourhood_text == "M" { String::new() } else { format!(",N{neighbourhood_text}") };
                format!("{head},S{},B{}{tail}", spell(&outer), spell(&births.collect()))
            }
        };
        rule.survivals = survivals.iter().map(|(first, last)| (first + shift, last + shift)).collect();
        Ok(Self { births, ..rule })
    }
}
