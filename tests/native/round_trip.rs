//! What is written opens again as it was, also at the limits, and a truncated file does not open.

use lifeboard::{About, BigUint, Format, Universe};
use proptest::prelude::*;

const FORMATS: [Format; 4] = [Format::Rle, Format::Cells, Format::Life106, Format::Macrocell];

fn glider() -> Universe {
    Universe::parse("bo$2bo$3o!").unwrap()
}

/// Writes a universe and opens the text. It asserts that writing again gives the same text, except in Macrocell,
/// whose nodes may come in any order.
fn reopen(universe: &Universe, format: Format) -> Universe {
    let text = universe.serialize(format).unwrap();
    let reopened = Universe::parse(&*text).unwrap_or_else(|error| panic!("{format:?}: {error}"));
    assert_eq!((reopened.population(), reopened.rule()), (universe.population(), universe.rule()), "{format:?}");
    assert!(format == Format::Macrocell || reopened.serialize(format).unwrap() == text, "{format:?}");
    reopened
}

fn is_refused_as_cut(text: &str) -> bool {
    Universe::parse(text).is_err_and(|error| error.to_string().contains("cut short"))
}

fn soup(rule: &str, side: i128) -> Universe {
    let (mut universe, mut random) = (Universe::new(rule).unwrap(), fastrand::Rng::with_seed(1970));
    (0..side * side).filter(|_| random.bool()).for_each(|at| universe.set(at % side - 9, at / side - 9, 1).unwrap());
    universe.step(5_u32).unwrap();
    universe
}

#[test]
fn many_scattered_cells_of_256_states_open_again() {
    let mut universe = Universe::new("23/3/256").unwrap();
    (0..130_000).for_each(|at| universe.set(at % 400 * 32 + 9, at / 400 * 32 + 9, 1).unwrap());
    assert_eq!(Universe::parse(universe.serialize(Format::Rle).unwrap()).unwrap().population(), 130_000_u32.into());
}

#[test]
fn blocks_whose_empty_neighbours_would_exhaust_the_memory_are_refused() {
    let corners = format!("{}31$", "A30.A64.".repeat(70_000)).repeat(2);
    let error =
        Universe::parse(format!("#CXRLE Pos=0,1\nx = 0, y = 0, rule = 23/3/256:P0,99999\n{corners}!")).unwrap_err();
    assert_eq!(error, lifeboard::Error::Memory { limit: 1 << 30 });
}

#[test]
fn a_macrocell_of_256_states_may_have_a_million_nodes() {
    let squares = "1 0 0 0 255\n".repeat(1 << 20);
    let (mut text, mut first) = (format!("[M2]\n#R 23/3/256\n{squares}"), 1);
    for level in 2..=11 {
        for _ in 0..1 << (2 * (11 - level)) {
            text += &format!("{level} {first} {} {} {}\n", first + 1, first + 2, first + 3);
            first += 4;
        }
    }
    let universe = Universe::parse(text).unwrap();
    assert_eq!((universe.population(), universe.get(-1, 0)), ((1_u32 << 20).into(), 255));
}

#[test]
fn cells_in_the_corners_of_the_plane_open_again() {
    for rule in ["B3/S23", "/2/3"] {
        let (mut universe, edge) = (Universe::new(rule).unwrap(), 1 << 120);
        universe.set(edge - 1, edge, 1).unwrap();
        universe.set(edge - 1_000_000_000_000_000_000, edge + 1 - 1_000_000_000_000_000_000, 1).unwrap();
        assert_eq!(reopen(&universe, Format::Rle).bounds(), universe.bounds());
        universe.set(-edge, 1 - edge, 1).unwrap();
        assert_eq!(reopen(&universe, Format::Macrocell).bounds(), universe.bounds());
        assert!(rule != "B3/S23" || reopen(&universe, Format::Life106).bounds() == universe.bounds());
        assert!(universe.serialize(Format::Rle).unwrap_err().to_string().contains("use Macrocell"));
    }
}

#[test]
fn runs_that_spell_a_rule_are_cells() {
    for runs in ["B3S!", "B2S.!", "HIGHLIFE!", &format!("B{}S2A3C!", "2A2C".repeat(16))] {
        let whole = Universe::parse(format!("x = 0, y = 0, rule = 23/3/256\n${runs}")).unwrap();
        reopen(&whole, Format::Rle);
    }
    let wrapped = Universe::parse("x = 0, y = 0, rule = 23/3/256\nB3S\n!").unwrap();
    assert_eq!((wrapped.rule(), wrapped.population()), ("23/3/256".to_owned(), 4_u32.into()));
}

#[test]
fn comments_open_again_up_to_their_limit_and_are_refused_past_it() {
    for format in FORMATS {
        let mut universe = glider();
        for comments in [vec!["<a> ".repeat(1_200_000) + "."], vec!["word ".repeat(9) + "."; 100_000]] {
            *universe.about_mut() = About { name: "A".to_owned(), author: "B".to_owned(), comments };
            assert!(reopen(&universe, format).about() == universe.about(), "{format:?}");
        }
        universe.about_mut().name += "\none more";
        assert!(universe.serialize(format).unwrap_err().to_string().contains("100000 lines of comments"));
    }
}

#[test]
fn a_generation_opens_again_up_to_its_limit_and_is_refused_past_it() {
    for format in [Format::Rle, Format::Macrocell] {
        let mut universe = Universe::parse(format!("#CXRLE Gen={}\n3o!", "9".repeat(10_000))).unwrap();
        assert_eq!(reopen(&universe, format).generation() + 1_u32, BigUint::from(10_u32).pow(10_000));
        universe.step(1_u32).unwrap();
        assert!(universe.serialize(format).unwrap_err().to_string().contains("10000 digits"));
    }
}

#[test]
fn a_picture_opens_again_whose_first_live_cell_is_past_the_first_4_mb() {
    let mut universe = Universe::default();
    [(4_300_000, 0), (0, 1)].into_iter().for_each(|(x, y)| universe.set(x, y, 1).unwrap());
    assert_eq!(reopen(&universe, Format::Cells).bounds(), universe.bounds());
}

#[test]
fn every_cut_of_a_macrocell_that_lifeboard_wrote_is_refused() {
    for mut universe in [glider(), soup("B3/S23", 40), soup("345/2/4", 14)] {
        universe.about_mut().comments.push("A comment".to_owned());
        let text = universe.serialize(Format::Macrocell).unwrap();
        for length in "[M2]".len()..text.len() - 1 {
            assert!(is_refused_as_cut(&text[..length]), "{:?}", &text[..length]);
        }
        assert_eq!(Universe::parse(text.trim_end()).unwrap().population(), universe.population());
    }
    assert_eq!(reopen(&Universe::default(), Format::Macrocell).bounds(), None);
}

#[test]
fn a_cut_of_another_program_s_macrocell_is_refused_unless_it_leaves_one_whole_branch() {
    let text =
        "[M2] (golly 3.3)\n*$\n.*$\n4 1 2 0 0\n..*$\n4 4 0 0 1\n5 3 0 5 0\n**$\n4 0 7 0 0\n5 0 0 0 8\n6 6 0 0 9\n";
    let opened: Vec<_> = (4..=text.len()).map(|length| &text[..length]).filter(|cut| !is_refused_as_cut(cut)).collect();
    let mut last_lines: Vec<_> = opened.iter().filter_map(|cut| cut.lines().last()).collect();
    last_lines.dedup();
    assert_eq!(last_lines, ["[M2] (golly 3.3)", "4 1 2 0 0", "5 3 0 5 0", "6 6 0 0 9"]);
}

#[test]
fn the_frames_of_a_timeline_are_no_sign_of_a_cut_unless_some_are_missing() {
    let frames = "[M2] (golly 3.3)\n#FRAMES 2 0 2^0\n***$\n4 1 0 0 0\n#FRAME 0 2\n*$*$*$\n4 3 0 0 0\n#FRAME 1 4\n";
    assert_eq!(Universe::parse(frames).unwrap().bounds().map(|bounds| bounds.height()), Some(3));
    assert_eq!(Universe::parse(format!("{frames}**$**$\n4 5 0 0 0\n")).unwrap().population(), 4_u32.into());
    for length in 1 + frames.find("2 0 2").unwrap()..frames.rfind("#FRAME").unwrap() {
        assert!(is_refused_as_cut(&frames[..length]), "{:?}", &frames[..length]);
    }
}

/// Generates comments out of the fragments that have a meaning to some reader.
fn remarks() -> impl Strategy<Value = String> {
    let pieces = "Name:|author =|Rule: |rule |HighLife|B36/S23|x = 1, y = 1|3o!|$|.O|*|-|#|!|R |N|CXRLE Gen=5|[M2]|FRAME|\
                  Life 1.06|MCell|xp2_7|1 2|\"|`|```|[code]|<br>|\\n|>|@!| |\t|\n|\r|\u{b}|\u{1a}|\u{85}|\u{2028}|\u{2029}|\u{feff}|é";
    prop::collection::vec(prop::sample::select(pieces.split('|').collect::<Vec<_>>()), 0..5)
        .prop_map(|all| all.concat())
}

/// Splits a comment into the lines that it is written as, without trailing blanks.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.split(['\n', '\r', '\u{b}', '\u{2028}']);
    lines.map(|line| line.trim_end_matches(|c| is_blank(c) || c == '\u{1a}'))
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

proptest! {
    #![proptest_config(oracle::seeded(3000))]

    #[test]
    fn no_name_or_comment_reads_as_anything_else(
        name in remarks(), author in remarks(), comments in prop::collection::vec(remarks(), 0..4), is_empty: bool,
    ) {
        let mut universe = if is_empty { Universe::default() } else { glider() };
        *universe.about_mut() = About { name: name.clone(), author: author.clone(), comments: comments.clone() };
        let first = |text| lines(text).next().unwrap().trim_start_matches(is_blank);
        let rest = lines(&name).skip(1).chain(lines(&author).skip(1));
        let expected: Vec<_> = rest.chain(comments.iter().flat_map(|text| lines(text))).collect();
        for format in FORMATS {
            let reopened = Universe::parse(universe.serialize(format).unwrap()).unwrap();
            prop_assert_eq!(format!("{reopened:?}"), format!("{universe:?}"));
            prop_assert_eq!(reopened.bounds(), universe.bounds());
            let about = reopened.about();
            prop_assert_eq!((&*about.name, &*about.author), (first(&name), first(&author)));
            prop_assert_eq!(about.comments.len(), expected.len());
            for (comment, line) in about.comments.iter().zip(&expected) {
                let may_be_quoted = format == Format::Cells && line.to_lowercase().contains("rule");
                prop_assert!(comment == line || may_be_quoted && *comment == format!("\"{line}\""), "{format:?}: {comment:?}");
            }
        }
    }
}

#[test]
fn a_label_stays_on_its_cell_when_the_pattern_is_written_from_elsewhere() {
    let mut glider = Universe::parse("#C [[ X 1 LABEL 5 1.5 8 \"here\" ]]\nx = 4, y = 4\n$2bo$3bo$b3o!").unwrap();
    glider.step(40_u32).unwrap();
    // RLE counts as LifeViewer does, from the plane's own origin, and Macrocell from the pattern's corner.
    for (format, script) in [(Format::Rle, "X 2 LABEL 5 1.5"), (Format::Macrocell, "X -9 LABEL -6 -9.5")] {
        let stored = Universe::parse(glider.serialize(format).unwrap()).unwrap();
        assert_eq!(stored.about().comments, [format!("[[ {script} 8 \"here\" ]]")]);
    }
}
