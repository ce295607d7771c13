//! The B/S notation, in all its spellings: `B3/S23`, `S23/B3`, `b3s23`, `23/3`, `B2-a/S12`,
//! `B2/S34H`, `345/2/4`, `B2/S/C3`, `g3b2s`.

use super::{CENTRE, NearestNeighbourRule, Neighbourhood, TruthTable, hensel};
use crate::rule::parse_states;

const UNKNOWN: &str = "it is neither a rule string such as B3/S23 nor a name that Lifeboard knows. If it has a .rule file, open that first";

pub(super) fn parse(text: &str) -> Result<NearestNeighbourRule, String> {
    let text = text.to_ascii_lowercase().replace('_', "/");
    let (text, neighbourhood) = match (text.strip_suffix('h'), text.strip_suffix('v')) {
        (Some(text), _) => (text, Neighbourhood::Hexagonal),
        (_, Some(text)) => (text, Neighbourhood::VonNeumann),
        _ => (&*text, Neighbourhood::Moore),
    };
    let [birth, survival, states] = fields(text).ok_or(UNKNOWN)?;
    let mut arrangements = TruthTable::NONE;
    for (conditions, centre) in [(birth, 0), (survival, CENTRE)] {
        read_conditions(conditions.unwrap_or(""), neighbourhood, &mut |neighbours| {
            arrangements.set(neighbours | centre)
        })?;
    }
    let table = TruthTable::from_fn(|square| arrangements.get(square & (neighbourhood.mask() | CENTRE)));
    let states = states.map_or(Ok(2), parse_states)?;

    Ok(NearestNeighbourRule { table, neighbourhood, states, text: spell(&table, neighbourhood, states) })
}

/// The canonical rule string of an isotropic table.
pub fn spell(table: &TruthTable, neighbourhood: Neighbourhood, states: u16) -> String {
    let [birth, survival] = [0, CENTRE].map(|centre| spell_conditions(table, centre, neighbourhood));
    let suffix = match neighbourhood {
        Neighbourhood::Moore => "",
        Neighbourhood::Hexagonal => "H",
        Neighbourhood::VonNeumann => "V",
    };
    match states {
        2 => format!("B{birth}/S{survival}{suffix}"),
        _ => format!("{survival}/{birth}/{states}{suffix}"),
    }
}

/// Splits a rule into its birth, survival and states fields, or returns `None` if it is malformed. Fields without a
/// letter take the places left over, in the order survival, birth, states.
fn fields(text: &str) -> Option<[Option<&str>; 3]> {
    let mut found = [None; 3];
    let mut bare = Vec::new();
    for mut part in text.split('/') {
        if !part.starts_with(['b', 's', 'c', 'g']) {
            bare.push(part);
            continue;
        }
        while let Some((letter, rest)) = part.split_at_checked(1) {
            let (field, next) = rest.split_at(rest.find(['b', 's', 'g']).unwrap_or(rest.len()));
            if found["bs".find(letter).unwrap_or(2)].replace(field).is_some() {
                return None;
            }
            part = next;
        }
    }
    // A lone `23` could be births or survivals.
    if bare.len() < 2 && found[..2] == [None, None] {
        return None;
    }
    for field in bare {
        let free = [1, 0, 2].into_iter().find(|&place| found[place].is_none())?;
        found[free] = Some(field);
    }
    let numeric = |field: &&str| field.is_empty() || field.starts_with(|c: char| c.is_ascii_digit());
    found.iter().flatten().all(numeric).then_some(found)
}

/// The letters that follow one digit.
#[derive(Default)]
struct Letters {
    named: String,
    /// Whether they follow a minus, and so name the arrangements to leave out.
    except: bool,
}

/// Calls `allow` with each arrangement of neighbours that a list such as `23-a4iq` names. As in Golly, the
/// letters of a digit that comes twice are pooled, and a minus on either is on both.
fn read_conditions(mut list: &str, neighbourhood: Neighbourhood, allow: &mut dyn FnMut(usize)) -> Result<(), String> {
    let mask = neighbourhood.mask();
    let mut pooled: [Option<Letters>; 9] = Default::default();
    while let Some((digit, rest)) = list.split_at_checked(1) {
        let count: usize = digit.parse().map_err(|_| UNKNOWN)?;
        if count > mask.count_ones() as usize {
            return Err(format!("a cell has at most {} neighbours, not {count}", mask.count_ones()));
        }
        let (letters, next) = rest.split_at(rest.find(|c: char| c.is_ascii_digit()).unwrap_or(rest.len()));
        list = next;
        if !letters.is_empty() && neighbourhood == Neighbourhood::VonNeumann {
            return Err("a rule that ends in V has no letters after its digits".to_owned());
        }
        let (named, except) =
            letters.strip_prefix('-').filter(|named| !named.is_empty()).map_or((letters, false), |named| (named, true));
        let is_wrong = |&c: &char| hensel::letters(count, neighbourhood).all(|(letter, _)| letter != c);
        if let Some(wrong) = named.chars().find(is_wrong) {
            return Err(format!("\"{wrong}\" cannot follow {count}"));
        }
        let pool = pooled[count].get_or_insert_default();
        pool.named += named;
        pool.except |= except;
    }
    for (count, pool) in pooled.into_iter().enumerate() {
        match pool {
            None => {}
            Some(Letters { named, .. }) if named.is_empty() => {
                (0..512).filter(|&n: &usize| n & !mask == 0 && n.count_ones() as usize == count).for_each(&mut *allow)
            }
            Some(Letters { named, except }) => hensel::letters(count, neighbourhood)
                .filter(|&(letter, _)| named.contains(letter) != except)
                .flat_map(|(_, arrangement)| hensel::orientations(arrangement, neighbourhood))
                .for_each(&mut *allow),
        }
    }
    Ok(())
}

/// The canonical spelling of a table's births (`centre` is 0) or survivals (`centre` is [`CENTRE`]).
fn spell_conditions(table: &TruthTable, centre: usize, neighbourhood: Neighbourhood) -> String {
    let mask = neighbourhood.mask();
    let mut text = String::new();
    for count in 0..=mask.count_ones() {
        let entries =
            (0..512).filter(|&n: &usize| n & !mask == 0 && n.count_ones() == count).map(|n| table.get(n | centre));
        if entries.clone().any(|entry| entry) {
            text += &count.to_string();
            if entries.clone().any(|entry| !entry) {
                let spell = |wanted| -> String {
                    let letters = hensel::letters(count as usize, neighbourhood);
                    letters.filter(|&(_, n)| table.get(n | centre) == wanted).map(|(letter, _)| letter).collect()
                };
                let (plain, minus) = (spell(true), format!("-{}", spell(false)));
                text += if minus.len() < plain.len() { &minus } else { &plain };
            }
        }
    }
    text
}
