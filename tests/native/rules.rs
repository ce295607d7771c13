//! Tests of rule strings: their spellings, their canonical forms, and the errors for bad ones.

use lifeboard::Universe;

#[test]
fn every_spelling_has_one_canonical_form() {
    for (spellings, canonical) in [
        (
            "B3/S23|b3/s23|S23/B3|B3S23|s32b3|b3/23|23/3|23/B3|B3_S23| B3 / S23 |\u{feff}B3\u{a0}/S23|Life|conway's life|LifeHistory|23/3/2",
            "B3/S23",
        ),
        ("B2/S|B2|/2|Seeds", "B2/S"),
        ("Day & Night|day and night|DAYNIGHT", "B3678/S34678"),
        ("/2/3|B2/S/C3|B2/S/3|g3b2s|Brian's Brain|brian’s brain", "/2/3"),
        ("B2/S34H|34/2h", "B2/S34H"),
        ("B1/S01V", "B1/S01V"),
        ("B3/S2-i34q|tlife|B3/S2nkeca34q", "B3/S2-i34q"),
        ("B2-cekin/S1-c|B2a/S1e", "B2a/S1e"),
        ("B2-ikn/S", "B2ace/S"),
        ("MAPAAD//w==|mapAAD//w", "MAPAAD//w"),
        ("MAPAAD//w/4", "MAPAAD//w/4"),
        ("B3/S23:t64|Life:T64,64|B3/S23:T64+64,64", "B3/S23:T64,64"),
        ("B3/S23:T0,0|B3/S23:P0", "B3/S23"),
        ("B3/S23:K30,20", "B3/S23:K30,20*"),
        ("B3/S23:K30*+7,20", "B3/S23:K30*+1,20"),
        ("B3/S23:K31*+1,20", "B3/S23:K31*,20"),
        ("B3/S23:T30,20-22", "B3/S23:T30,20-2"),
        ("B3/S23:s9", "B3/S23:S9"),
        ("B3/S23:T30,", "B3/S23:T30,30"),
        ("B2-a2-c/S|B2a2-c/S", "B2-ac/S"),
        ("Conway--", "B3/S2-ei3"),
        ("b2o/s2m34h|B2-mp/S2m3omp4H", "B2o/S2m34H"),
        ("w30", "W30"),
        ("B3/S23Super|lifesuper", "LifeSuper"),
        ("5,34,45,34,58|Bosco's rule|r5,c2,m1,s34..58,b34..45,nm", "R5,C0,M1,S34..58,B34..45,NM"),
        ("R2,C2,S9,6-8,B7,NM:T3", "R2,C0,S6-9,B7:T4,4"),
        ("wireworld", "WireWorld"),
        ("Langton's ant", "Langtons-Ant"),
    ] {
        for spelling in spellings.split('|') {
            assert_eq!(Universe::new(spelling).map(|universe| universe.rule()).as_deref(), Ok(canonical), "{spelling}");
        }
    }
}

#[test]
fn a_bad_rule_is_quoted_with_its_fault_and_changes_nothing() {
    let mut universe = Universe::parse("#r B36/S23\n3o!").unwrap();
    for (rule, fault) in [
        ("", "neither"),
        ("23", "neither"),
        ("Langtons-Loops", ".rule file"),
        ("Conway-", "neither"),
        ("B3/S23/B4", "neither"),
        ("B9/S23", "at most 8"),
        ("B5/S2V", "at most 4"),
        ("B1a/S", "cannot follow 1"),
        ("B2a/S34H", "cannot follow 2"),
        ("/2/257", "2 to 256"),
        ("/02/3", "B0"),
        ("MAPAAAA", "base64"),
        ("R501,C0,M1,S34..58,B34..45,NM", "1 to 500"),
        ("R5,C0,S34-58,B34-45:K20*,20", "torus with no shift"),
        ("R1,C0,S9,B3", "no more than 8"),
        ("W31", "even number"),
        ("/2/3Super", "two-state"),
        ("JvN29", "von Neumann"),
        ("3D4,7/5,8", "3D"),
        ("B3/S23:X5", "P, T, K, C or S"),
        ("B3/S23:T3000000000", "2,000,000,000"),
        ("B3/S23:T9+1,9+1", "one shift"),
        ("B3/S23:T0,9+1", "infinite side"),
        ("B3/S23:K8+1,8*", "side with the *"),
        ("B3/S23:S8,9", "square"),
    ] {
        let message = universe.set_rule(rule).unwrap_err().to_string();
        assert!(message.contains(&format!("\"{rule}\"")) && message.contains(fault), "{message}");
    }
    assert_eq!((universe.rule().as_str(), universe.population()), ("B36/S23", 3_u32.into()));
}

/// The letters of each count must partition its arrangements of neighbours.
#[test]
fn each_arrangement_of_neighbours_has_exactly_one_letter() {
    let letters = ["", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz", "aceijknqry", "aceikn", "ce"];
    let mut births = [0; 256];
    for (count, letter) in
        letters.iter().enumerate().flat_map(|(count, letters)| letters.chars().map(move |letter| (count, letter)))
    {
        let mut universe = Universe::new(&format!("B{count}{letter}/S")).unwrap();
        for (arrangement, bit) in (0..256).flat_map(|arrangement| (0..8).map(move |bit| (arrangement, bit))) {
            let place = bit + bit / 4;
            universe.set(5 * arrangement + place % 3, place / 3, (arrangement >> bit & 1) as u8).unwrap();
        }
        universe.step(1_u32).unwrap();
        (0..256).for_each(|arrangement| births[arrangement] += universe.get(5 * arrangement as i128 + 1, 1));
    }
    assert_eq!(births[1..255], [1; 254]);
}
