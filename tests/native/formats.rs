//! Pattern files, as programs write them and as people paste them.

use crate::gliders::GLIDERS;
use lifeboard::{About, BigUint, Format, Universe};
use proptest::prelude::*;
use std::io::Write;

const FORMATS: [Format; 4] = [Format::Rle, Format::Cells, Format::Life106, Format::Macrocell];

fn open(text: &str) -> Universe {
    Universe::parse(text).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

/// Returns the runs of a universe's RLE, which give the pattern's shape but not its position.
fn runs(universe: &Universe) -> String {
    universe.serialize(Format::Rle).unwrap().lines().filter(|line| !line.starts_with(['#', 'x'])).collect()
}

fn corner(universe: &Universe) -> Option<(i128, i128)> {
    universe.bounds().map(|bounds| (bounds.left, bounds.top))
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::GzBuilder::new()
        .filename("a.rle")
        .comment("c")
        .extra([1, 2])
        .write(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn a_glider_is_a_glider_however_it_is_written_saved_or_indented() {
    for text in GLIDERS {
        let indented = format!("\n\n\t {}  \n", text.replace('\n', "\u{a0} \n\t "));
        let saved = [
            text.to_string(),
            format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")),
            text.replace('\n', "\r"),
            indented,
        ];
        for text in saved {
            let universe = open(&text);
            assert_eq!((runs(&universe).as_str(), universe.rule().as_str()), ("bo$2bo$3o!", "B3/S23"), "{text:?}");
            let (first, second) = text.as_bytes().split_at(text.len() / 2);
            assert_eq!(runs(&Universe::parse([gzip(first), gzip(second)].concat()).unwrap()), "bo$2bo$3o!");
        }
    }
}

#[test]
fn a_rule_is_heeded_wherever_a_format_or_a_person_puts_it() {
    for text in [
        "#r 23/36\n3o!",
        "#R B36/S23\nx = 3, y = 1\n3o!",
        "#r B2/S\nx = 3, y = 1, rule = B36 / S23\n3o!",
        "Rule: HighLife\n3o!",
        "!Rule: B36/S23\nOOO",
        "#Life 1.05\n#R 23/36\n***",
        "#Life 1.06\n#R B36/S23\n0 0",
        "xp2_7/b36s23",
        "B36/S23\n3o!",
        "#Rule B36/S23\nx = 3, y = 1\n3o!",
        "x = 3, y = 1, B36/S23\n3o!",
        "x = 3, y = 1, rule = “B36/S23”.\n3o!",
        "b36/s23\n.OOO",
        "Rule HighLife\nxp2_7",
        "Rule: B36/S23\n#Life 1.06\n0 0",
        "#R 23/36\n#P 0 0\n***",
        "Rule: HighLife\n[M2]\n***$",
        "[M2]\n#r B36/S23\n***$",
        "#MCell 4.00\n#Rule 23/36\n#L 3A",
        "Rule: B36/S23 (HighLife)\n3o!",
        "!Rule: HighLife (B36/S23)\nOOO",
        "- **Rulestring:** B36/S23\n3o!",
        "Rules\tB36/S23\n3o!",
        "Replicator (B36/S23)\n3o!",
        "b36s23\n3o!",
        "3o! (B36/S23)",
        "HighLife\n3o!",
        "**Rule: `B36/S23`**\n3o!",
        "{\n\"rule\": \"HighLife\",\n\"rle\": \"3o!\"\n}",
        " = 3, y = 1, rule = HighLife\n3o!",
        "x = 3, y = 1, rule =\nB36/S23\n3o!",
        "x = 3, y = 1, rule = \"B36/S23\"\n3o!",
        "It dies in B2/S, but not here.\nRule: HighLife\n3o!",
        "It dies in B2/S, but not here.\nx = 3, y = 1, rule = B36/S23\n3o!",
        "B36/S23\n#MCell 4.00\n#L 3A",
        "Rule: WireWorld\n[M2]\n#R B36/S23\n***$",
        "Rule: WireWorld\n#Life 1.05\n#R 23/36\n***",
    ] {
        assert_eq!(open(text).rule(), "B36/S23", "{text:?}");
    }
}

#[test]
fn life_105_goes_by_the_later_of_its_rule_lines() {
    assert_eq!(open("#Life 1.05\n#R 23/36\n#N\n***").rule(), "B3/S23");
    assert_eq!(open("#Life 1.05\n#N\n#R 23/36\n***").rule(), "B36/S23");
}

#[test]
fn mcell_has_the_board_the_rule_and_the_states_that_it_means() {
    let table = |rule: &str, cells: &str| format!("#GAME Rules table\n#RULE {rule}\n#L {cells}");
    for (text, rule, cells) in [
        ("#RULE 23/3\n#BOARD 40x30\n#L 3A".to_owned(), "B3/S23:P40,30", "3o!"),
        ("#RULE 23/3\n#BOARD 40x30\n#WRAP 1\n#L ABaC".to_owned(), "B3/S23:T40,30", "3o!"),
        ("#GAME Generations\n#RULE /2/3\n#L ABC".to_owned(), "/2/3", "ABA!"),
        (table("1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1", "3A"), "B3/S23", "3o!"),
        (table("1,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,1", "3A"), "B3/S23", "3o!"),
        (table("2,0,0,0,1,0,0,0,0,0,0,0,0,1,1", "3A"), "B1/S01V", "3o!"),
        (table("1,0,0,0,0,1,0,0,0,0,0,0,0,2,2,2,2,2,2,2,2,2", "AB"), "/2/3", "AB!"),
        (table("1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,\n#RULE 2,2,2,1,2,2,2,2,2", "ABA"), "B3/S23", "obo!"),
    ] {
        let universe = open(&format!("#MCell 4.00\n{text}"));
        assert_eq!((universe.rule().as_str(), runs(&universe).as_str()), (rule, cells), "{text:?}");
    }
}

#[test]
fn a_picture_keeps_its_columns_from_a_spreadsheet_and_its_empty_rows_from_a_string() {
    assert_eq!(runs(&open("\tO\t\n\t\tO\nO\tO\tO")), "bo$2bo$3o!");
    assert_eq!(runs(&open("\"O.\\n\\n.O\\n\"")), "o2$bo!");
    assert_eq!(runs(&open("['OOO',\n '   ',\n 'OOO']")), "3o2$3o!");
    assert_eq!(runs(&open("Blinker\nOOO")), "3o!");
}

#[test]
fn a_pattern_has_its_own_name_and_comments_and_not_the_next_one_s() {
    let about = |name: &str, comments: &[&str]| About {
        name: name.to_owned(),
        author: String::new(),
        comments: comments.iter().map(|&comment| comment.to_owned()).collect(),
    };
    for (text, expected) in [
        ("#Name: Blinker\n#Cfound in 1970\n3o!", about("Blinker", &["found in 1970"])),
        ("Use <code>#N</code> or `#N Foo`\n#N Blinker\n3o!", about("Blinker", &[])),
        ("rows = [\n'!Name: Blinker',\n'OOO']", about("Blinker", &[])),
        ("Code: Select all#N Blinker\n3o!", about("Blinker", &[])),
        ("#N Blinker\nxp2_7", about("Blinker", &[])),
        ("3o!\n#C after", about("", &["after"])),
        ("x = 3, y = 1\n3o!\n#CXRLE Gen=7\n#N Block\n#C still\nx = 2, y = 2\n2o$2o!\n#C too", about("", &[])),
    ] {
        let universe = open(text);
        assert_eq!((universe.about(), universe.generation()), (&expected, &BigUint::ZERO), "{text:?}");
    }
    let picture = open(&open("#C Rule: HighLife\n3o!").serialize(Format::Cells).unwrap());
    assert_eq!((picture.rule().as_str(), picture.about()), ("B3/S23", &about("", &["\"Rule: HighLife\""])));
}

#[test]
fn a_title_or_a_remark_is_not_a_rule() {
    for words in ["Maze", "12/3/24", "Rule 110", "Rule: keep it small", "!B36/S23", "#C Rule B36/S23"] {
        for pattern in ["3o!", ".OOO", "#Life 1.06\n0 0"] {
            assert_eq!(open(&format!("{words}\n{pattern}")).rule(), "B3/S23", "{words} {pattern}");
        }
    }
}

#[test]
fn life_106_refuses_a_generation_that_would_go_on_differently_under_b0() {
    let mut universe = open("#r B03/S23\nbo$2bo$3o!");
    for is_held in [false, true] {
        universe.step(1_u32).unwrap();
        assert_eq!(universe.serialize(Format::Life106).is_ok(), is_held);
    }
}

#[test]
fn patterns_are_placed_as_golly_places_them() {
    for (text, place) in [
        ("x = 3, y = 1\n3o!", (0, 0)),
        ("#CXRLE Pos=-7,40 Gen=5\nx = 3, y = 2\n$b2o!", (-6, 41)),
        ("#C first\n#CXRLE Pos=-7,40\nx = 3, y = 1\n3o!", (0, 0)),
        ("#R -2 -9\nx = 3, y = 1\n3o!", (-2, -9)),
        ("x = 5, y = 3, rule = B3/S23:P20,11\n3o!", (-2, -1)),
        ("x = 25, y = 3, rule = B3/S23:P20,11\n3o!", (-10, -5)),
        ("x = 0, y = 0, rule = B3/S23:T0,11\n3o!", (0, -5)),
        ("!c\n\n\n..O", (2, 2)),
        ("[M2]\n*$\n4 0 0 0 1", (0, 1)),
        ("[M2]\n*$\n4 1 0 0 0\n5 2 0 0 0\n6 3 0 0 0", (-32, -31)),
    ] {
        assert_eq!(corner(&open(text)), Some(place), "{text:?}");
    }
    assert_eq!(runs(&open("x = 9, y = 1, rule = B3/S23:P4,4\n9o!")), "4o!");
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (text, words) in [
        ("", "No pattern"),
        ("Hello, world.\n...\nGood bye.", "No pattern"),
        ("<html><body>404</body></html>", "No pattern"),
        ("x = 3, y = 3\nbo$\n2b?o$3o!", "line 3: \"?\""),
        ("b2?o$2o$\nbo$3o!", "line 1: \"?\""),
        ("1. .O.\n2. ..O\n3. OOO", "line 1: the rows are numbered"),
        ("This also flies in B36/S23, I think.\nbo$2bo$3o!", "line 1: the text speaks of the rule B36/S23"),
        ("bo$2bo$3o!\nRule: HighLife", "line 2: the text speaks of the rule HighLife"),
        ("Glider: .O.\n..O\nOOO", "line 1: the cells \".O.\" share this line"),
        (".O.\n..O\nOOO  <- glider", "line 3: the cells \"OOO\" share this line"),
        (".O.\n..O\nOOO!", "line 3: \"!\" is not a cell"),
        (".O.  top\n..O\nOOO", "line 1: the cells"),
        ("Glider\n******\n.O.\n..O\nOOO", "line 2: these stars"),
        ("!Name: A\n.O.\nOOO\n\n!Name: B\nOO\nOO", "line 5: the pattern stops here"),
        ("```\n.O.\nOOO\n```\n```\nOO\nOO\n```", "line 4: the pattern stops here"),
        (".O.\nOOO\n\nand\n\nOO\nOO", "line 4: the pattern stops here"),
        ("#Life 1.06\n0 0\n#Life 1.06\n1 1", "line 3: the pattern stops here"),
        ("```\nbo$2bo$3o\n```\nand a block\n```\n2o$2o\n```", "line 4: the pattern stops here"),
        ("The HighLife replicator\n2b3o$bo2bo$o3bo$o2bo$3o!", "line 1: the text speaks of the rule HighLife"),
        ("Fails in B36/S23.\n.O.\nOOO", "line 1: the text speaks"),
        ("Try bo$2bo$3o! in B36/S23", "line 1: the text speaks"),
        ("rows = [\n'.O.',\n'OOO'].map(parse);", "line 3"),
        ("{\\rtf1 x = 3, y = 1\\\n3o!}", "plain text"),
        ("x = 3, y = 3", "cells are missing"),
        ("[M2]\n*$\nwords\n4 0 0 0 1", "line 3: \"words\""),
        ("[M2]\n*$\nl4 0 0 0 1", "line 3: \"l4"),
        ("x = three, y = 3\n3o!", "line 1: \"three\""),
        ("x = 3, y = 3\nbo$2bo$3", "cut short"),
        ("x = 3, y = 3\n0o!", "zero"),
        ("x = 3, y = 3\nAB!", "line 2: State 2"),
        ("x = 1, y = 1, rule = LifeHistory\nG!", "states 0 to 6"),
        ("Rule: JvN29\n.AB$C2A!", "line 1: Cannot use the rule \"JvN29\""),
        ("#C\n#r JvN29\n3o!", "line 2: Cannot use the rule \"JvN29\""),
        ("x = 1, y = 1\n2000000000o!", "line 2: the pattern is too large"),
        ("x = 1, y = 1\n99999999999999999999999bo!", "line 2: a count is too large"),
        ("#CXRLE Pos=1,99999999999999999999999999999999999999\n3o!", "line 1: The pattern would pass the limit"),
        ("!c\n.O.\n.X.\nOOO", "line 3: \"X\""),
        ("#Life 1.06\n0 0\n1 x", "line 3"),
        ("[M2]\n.*$\n4 1 0 0 2", "line 3: node 2 is used before"),
        ("[M2]\n.*$\n5 1 0 0 0", "line 3: node 1 is of level 3"),
        ("[M2]\n.........*$", "line 2"),
        ("[M2]\n122 0 0 0 0", "line 2: level 122"),
        ("#MCell\n#GAME Margolus\n#L A", "Margolus"),
        ("#MCell\n#GAME Rules table\n#RULE 1,0,0,0,2,0,0,0,0,0,0,0,0,3,1\n#L A", "rules table is not supported"),
        ("yl144_1_16_afb5f3db909e60548f086e22ee3353ac", "does not hold its cells"),
        ("See https://catagolue.example/object/ov_p177/b3s23", "does not hold its cells"),
        ("xs4_3?", "line 1"),
    ] {
        let message = Universe::parse(text).map(|universe| runs(&universe)).unwrap_err().to_string();
        assert!(message.contains(words), "{text:?}: {message}");
    }
}

#[test]
fn a_gzip_file_that_is_cut_short_altered_or_a_bomb_is_refused() {
    let whole = gzip(GLIDERS[0].as_bytes());
    for length in 2..whole.len() {
        assert!(Universe::parse(&whole[..length]).unwrap_err().to_string().contains("gzip"));
    }
    let mut altered = whole.clone();
    altered[whole.len() - 6] ^= 1;
    assert!(Universe::parse(altered).unwrap_err().to_string().contains("gzip"));
    assert!(Universe::parse(gzip(&vec![b'b'; 1 << 20]).repeat(4096)).unwrap_err().to_string().contains("128 MB"));
}

#[test]
fn text_in_utf_16_opens_by_its_byte_order_mark() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = "\u{feff}#N Né\r\nbo$2bo$3o!".encode_utf16().flat_map(order).collect();
        for file in [[gzip(&bytes), vec![0; 9]].concat(), bytes] {
            let universe = Universe::parse(file).unwrap();
            assert_eq!((runs(&universe).as_str(), universe.about().name.as_str()), ("bo$2bo$3o!", "Né"));
        }
    }
}

#[test]
fn a_macrocell_of_2_to_the_200_cells_stays_a_tree() {
    let levels: String = (4..=102).map(|level| format!("{level} {0} {0} {0} {0}\n", level - 3)).collect();
    let blocks = open(&format!("[M2]\n$.**$.**$\n{levels}"));
    assert_eq!(blocks.population(), BigUint::from(1_u32) << 200);
    assert!(blocks.serialize(Format::Macrocell).unwrap().ends_with(&levels));
    assert!(blocks.serialize(Format::Rle).unwrap_err().to_string().contains("use Macrocell"));
    assert_eq!(open(&format!("[M2]\n#R /2/3\n$.**$.**$\n{levels}")).population(), blocks.population());
}

#[test]
fn rle_four_million_cells_wide_opens_on_one_line_or_many() {
    let text = format!("x = 0, y = 0\n{}!", "2o38b".repeat(100_000));
    let universe = open(&text);
    assert_eq!((universe.population(), universe.bounds().unwrap().width()), (200_000_u32.into(), 3_999_962));
    assert_eq!(runs(&open(&universe.serialize(Format::Rle).unwrap())), runs(&universe));
}

#[test]
fn a_format_that_cannot_hold_the_rule_says_so() {
    for (rule, format) in [("B36/S23", Format::Cells), ("B3/S23:T9,9", Format::Cells), ("/2/3", Format::Life106)] {
        assert!(Universe::new(rule).unwrap().serialize(format).unwrap_err().to_string().contains(rule));
    }
}

#[test]
fn names_and_comments_are_kept_as_text_in_every_format() {
    let comments =
        ["<b>x = 1, y = 1</b> 3o!", "", "  #R B2/S", "XRLE Pos=5,5", "[M2]", "né à Paris"].map(String::from).to_vec();
    let about = About { name: "<script>\"Glider\"".to_owned(), author: "R. K. Guy".to_owned(), comments };
    for format in FORMATS {
        let mut universe = open(GLIDERS[0]);
        *universe.about_mut() = about.clone();
        let reopened = open(&universe.serialize(format).unwrap());
        assert_eq!(
            (reopened.about(), runs(&reopened), reopened.rule()),
            (&about, runs(&universe), universe.rule()),
            "{format:?}"
        );

        universe.about_mut().name = "two\n#r B2/S\r9o$".to_owned();
        let reopened = open(&universe.serialize(format).unwrap());
        assert_eq!((runs(&reopened), reopened.rule()), (runs(&universe), universe.rule()), "{format:?}");
    }
}

proptest! {
    #![proptest_config(oracle::seeded(200))]

    #[test]
    fn each_format_reads_back_all_that_it_holds(
        rule in oracle::rules(), shape in oracle::shapes(), clumps in prop::collection::vec(oracle::clumps(), 0..4), generations in 0..4_u32,
    ) {
        let mut universe = Universe::new(&oracle::Oracle::new(rule, shape).rule_string()).unwrap();
        clumps.into_iter().flatten().for_each(|((x, y), state)| _ = universe.set(x, y, state));
        universe.step(generations).unwrap();
        for format in FORMATS {
            let Ok(text) = universe.serialize(format) else {
                prop_assert!(matches!(format, Format::Cells | Format::Life106) && universe.rule() != "B3/S23");
                continue;
            };
            let reopened = open(&text);
            prop_assert_eq!((runs(&reopened), reopened.rule()), (runs(&universe), universe.rule()));
            prop_assert!(format == Format::Cells || corner(&reopened) == corner(&universe));
            prop_assert!(matches!(format, Format::Cells | Format::Life106) || reopened.generation() == universe.generation());
        }
    }

    #[test]
    fn a_generation_of_any_size_survives_a_file(words in prop::collection::vec(any::<u32>(), 1..40)) {
        let generation = BigUint::new(words);
        let universe = open(&format!("#CXRLE Gen={generation}\n3o!"));
        prop_assert_eq!(universe.generation(), &generation);
        let line = format!("#G {generation}\n");
        prop_assert!(universe.serialize(Format::Macrocell).unwrap().contains(&line));
    }
}

#[test]
fn the_search_limit_is_named_only_if_the_search_stopped_at_it() {
    let message = |text: String| Universe::parse(text).unwrap_err().to_string();
    assert!(message("Some words.\n".repeat(440_000)).starts_with("No pattern was found in the first 4 MB."));
    assert!(message(format!("#C {}\n", "word ".repeat(200)).repeat(5000)).starts_with("No pattern was found."));
}
