//! Rules that people call by name.

/// Names are compared in lower case, with only their letters and digits.
const NAMES: &[(&str, &str)] = &[
    ("life conway conwayslife conwaylife gameoflife conwaysgameoflife", "B3/S23"),
    ("highlife", "B36/S23"),
    ("seeds", "B2/S"),
    ("daynight dayandnight", "B3678/S34678"),
    ("lifewithoutdeath lwod flakes inkspot", "B3/S012345678"),
    ("2x2", "B36/S125"),
    ("34life", "B34/S34"),
    ("maze", "B3/S12345"),
    ("mazectric", "B3/S1234"),
    ("morley move", "B368/S245"),
    ("replicator", "B1357/S1357"),
    ("fredkin", "B1357/S02468"),
    ("diamoeba", "B35678/S5678"),
    ("amoeba", "B357/S1358"),
    ("anneal", "B4678/S35678"),
    ("assimilation", "B345/S4567"),
    ("coagulations", "B378/S235678"),
    ("coral", "B3/S45678"),
    ("gnarl", "B1/S1"),
    ("longlife", "B345/S5"),
    ("pseudolife", "B357/S238"),
    ("serviettes persianrug", "B234/S"),
    ("stains", "B3678/S235678"),
    ("walledcities", "B45678/S2345"),
    ("vote", "B5678/S45678"),
    ("livefreeordie", "B2/S0"),
    ("dotlife", "B3/S023"),
    ("drylife", "B37/S23"),
    ("eightlife", "B3/S238"),
    ("flock", "B3/S12"),
    ("honeylife", "B38/S238"),
    ("lowdeath", "B368/S238"),
    ("pedestrianlife", "B38/S23"),
    ("antilife", "B0123478/S01234678"),
    ("tlife", "B3/S2-i34q"),
    ("justfriends", "B2-a/S12"),
    ("briansbrain", "/2/3"),
    ("starwars", "345/2/4"),
    ("frogs", "12/34/3"),
    ("bloomerang", "234/34678/24"),
    ("fireworks", "2/13/21"),
    ("lava", "12345/45678/8"),
    ("sticks", "3456/2/6"),
    ("transers", "345/26/5"),
];

pub fn lookup(name: &str) -> Option<&'static str> {
    let key = name.replace(['\'', '’', '&', '-', '_'], "").to_ascii_lowercase();
    NAMES.iter().find(|(names, _)| names.split(' ').any(|name| name == key)).map(|&(_, rule)| rule)
}

/// `name` without `suffix`, in any letter case.
pub fn strip_suffix<'a>(name: &'a str, suffix: &str) -> Option<&'a str> {
    let (base, end) = name.split_at_checked(name.len().checked_sub(suffix.len())?)?;
    end.eq_ignore_ascii_case(suffix).then_some(base)
}

/// The family of a rule that other programs run and Lifeboard does not.
pub fn unsupported_family(name: &str) -> Option<&'static str> {
    let numbered = |letters: [char; 2]| {
        name.strip_prefix(letters).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    if name.contains(',') && (numbered(['R', 'r']) || name.split(',').count() == 5) {
        Some("Larger than Life")
    } else if numbered(['W', 'w']) {
        Some("Wolfram")
    } else {
        ["Super", "Investigator"].into_iter().find(|family| strip_suffix(name, family).is_some())
    }
}
