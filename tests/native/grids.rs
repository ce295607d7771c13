//! Grids, sheets and lists of points, as programs other than Life's own write them.

use lifeboard::{Error, Format, Universe};

const GLIDER: &str = "bo$2bo$3o!";

fn open(source: impl AsRef<[u8]>) -> Universe {
    let source = source.as_ref();
    Universe::parse(source).unwrap_or_else(|error| panic!("{:?}: {error}", String::from_utf8_lossy(source)))
}

fn runs(universe: &Universe) -> String {
    universe.serialize(Format::Rle).unwrap().lines().filter(|line| !line.starts_with(['#', 'x'])).collect()
}

/// Opens a text, and returns the runs of its RLE or else the error message.
fn outcome(source: impl Into<Vec<u8>>) -> String {
    Universe::parse(source).map_or_else(|error| error.to_string(), |universe| runs(&universe))
}

fn assert_outcomes<'a>(cases: impl IntoIterator<Item = (String, &'a str)>, agrees: fn(&str, &str) -> bool) {
    let outcomes = cases.into_iter().map(|(text, expected)| (outcome(&*text), expected, text));
    let wrong: Vec<_> =
        outcomes.filter(|(got, expected, _)| !agrees(got, expected)).map(|case| format!("{case:?}")).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

const GLIDERS: &[&str] = &[
    ".#.\n..#\n###",
    ".#\n..#\n###",
    " #\n  #\n###",
    " X\n  X\nXXX",
    ".0.\n..0\n000",
    "-O-\n--O\nOOO",
    "0O0\n00O\nOOO",
    "_ * _\n_ _ *\n* * *",
    ".$.\n..$\n$$$",
    ".A.\n..A\nAAA",
    "·●·\n··●\n●●●",
    "⬜\u{fe0f}⬛\u{fe0f}⬜\n⬜⬜⬛\n⬛⬛⬛",
    "010\n001\n111",
    "0 1 0\n0 0 1\n1 1 1",
    "010\n\n001\n\n111",
    "3 3\n010\n001\n111",
    "!Name: Glider\n.....\n..#..\n…#.\n.###.",
    "## Glider\n.#.\n..#\n###",
    "rows = [\n'.#.',\n'..#',\n'###',\n]",
    "0,1,0\n0,0,1\n1,1,1",
    "sep=;\n0; 1; 0;\n0; 0; 1;\n1; 1; 1;\n;;;",
    "\"My \"\"glider\"\", p4\",,\n,,\n\"0\",\"1\",\"0\"\n\n\"0\",\"0\",\"1\"\n\"1\",\"1\",\"1\"",
    "A,B,C\n,x,\n,,X\nx,x,x",
    ",1,\n,,1\n1,1,1",
    ",O,\n,,O\nO,O,O",
    "\t1\t\n\t\t1\n1\t1\t1",
    ",0,1,2\n0,0,1,0\n1,0,0,1\n2,1,1,1",
    "FALSE,TRUE,FALSE\nFALSE,FALSE,TRUE\nTRUE,TRUE,TRUE",
    "false true false\nfalse false true\ntrue true true",
    "0.0e+00 1.0e+00 0.0e+00\n0.0e+00 0.0e+00 1.0e+00\n1.0e+00 1.0e+00 1.0e+00",
    "0,255,0\n0,0,255\n255,255,255",
    "[[0,1,0],[0,0,1],[1,1,1]]",
    "[\n[false, true, false],\n[false, false, true],\n[true, true, true]\n]",
    "[\n [\n0,\n1,\n0\n],\n [\n0,\n0,\n1\n],\n [\n1,\n1,\n1\n]\n]",
    "[[\"0\",\"1\",\"0\"],[0,null,1.0],[1,1,1]]",
    "// mine\n[[0,1,0],[0,0,1],[1,1,1],]",
    "{\"note\": \"a\\nb\", \"size\": [3, 3], \"board\": {\"grid\": [[0,1,0],[0,0,1],[1,1,1]]}}",
    "{\"width\": 3, \"height\": 3, \"cells\": [0,1,0,0,0,1,1,1,1]}",
    "{\"rows\": [\"010\", \"001\", \"111\"]}",
    "[['.','O','.'],['.','.','O'],['O','O','O']]",
    "int g[3][3] = {\n{0, 1, 0}, // top\n{0, 0, 1},\n{1, 1, 1}};",
    "array([[0., 1., 0.],\n[0., 0., 1.],\n[1., 1., 1.]], dtype=float32)",
    "[[False  True False]\n [False False  True]\n [ True  True  True]]",
    "g = [0 1 0; 0 0 1; 1 1 1];",
    "[[1,0],[2,1],[0,2],[1,2],[2,2]]",
    "[\"1,0\",\"2,1\",\"0,2\",\"1,2\",\"2,2\"]",
    "[{\"y\":0,\"x\":1},{\"x\":2,\"y\":1},{\"x\":0,\"y\":2},{\"x\":1,\"y\":2},{\"x\":2,\"y\":2},{\"x\":9,\"y\":9,\"alive\":false}]",
    "{\"x\":1,\"y\":0}\n{\"x\":2,\"y\":1}\n{\"x\":0,\"y\":2}\n{\"x\":1,\"y\":2}\n{\"x\":2,\"y\":2}",
    "[{row: 0, col: 1}, {row: 1, col: 2}, {row: 2, col: 0}, {row: 2, col: 1}, {row: 2, col: 2}]",
    "glider = {(0, −1), (1, 0), (-1, 1), (0, 1), (1, 1)}",
    "(1, 0)\n(2, 1)\n(0, 2)\n(1, 2)\n(2, 2)",
    "List.of(new Point(1, 0), new Point(2, 1), new Point(0, 2), new Point(1, 2), new Point(2, 2))",
    "5\n1 0\n2  1\n0 2\n1 2\n2 2",
    "# x, y\n1, 0\n2, 1\n\n0, 2\n1, 2\n2.0, 2",
    "id;Y;X\na;0;1\nb;1;2\nc;2;0\nd;2;1\ne;2;2",
    "P1\n# a glider\n3 3\n0 1 0\n0 0 1\n1 1 1",
    "P1 3 3 0100\n01111",
];

#[test]
fn a_glider_is_a_glider_in_every_kind_of_grid_however_it_is_saved_or_pasted() {
    let saved = GLIDERS.iter().flat_map(|text| {
        [
            text.to_string(),
            format!("\u{feff}{}\r\n\r\n", text.replace('\n', "\r\n")),
            format!("  {} ", text.replace('\n', " \r  ")),
            format!("Here is my pattern:\n\n```\n{text}\n```\nIt moves.\n"),
            format!("> {}", text.replace('\n', "\n> ")),
        ]
    });
    assert_outcomes(saved.map(|text| (text, GLIDER)), |got, expected| got == expected);
}

#[test]
fn every_row_counts_though_it_starts_with_a_hash_or_is_empty() {
    let cases = [
        (".....\n###..\n.....", "3o!"),
        ("###", "3o!"),
        (" 0\n  0\n000", GLIDER),
        ("###\n#.#\n#.#", "3o$obo$obo!"),
        ("!c\n##\n##", "2o$2o!"),
        ("#\n\n#\n##", "o2$o$2o!"),
        ("-O-\n---\nOOO", "bo2$3o!"),
        ("- O -\nO O O\nO O O", "bo$3o$3o!"),
        ("x,,x\n,,\nx,x,", "obo2$2o!"),
        ("x\t\tx\n\t\t\nx\tx\t", "obo2$2o!"),
        ("10 2\n0100000000\n1000000001", "bo$o8bo!"),
        ("0,0\n0,0", "!"),
    ];
    assert_outcomes(cases.map(|(text, runs)| (text.to_owned(), runs)), |got, expected| got == expected);
}

#[test]
fn pairs_of_0_and_1_are_a_grid_unless_they_are_said_to_be_points() {
    let grids = ["0,0\n0,1\n1,0\n1,1", "0 0\n0 1\n1 0\n1 1", "[[0,0],[0,1],[1,0],[1,1]]"];
    let points = ["x,y\n0,0\n0,1\n1,0\n1,1", "[(0,0),(0,1),(1,0),(1,1)]", "{\"points\":[[0,0],[0,1],[1,0],[1,1]]}"];
    assert_eq!(
        (grids.map(outcome), points.map(outcome)),
        (["bo$o$2o!"; 3].map(String::from), ["2o$2o!"; 3].map(String::from))
    );
}

#[test]
fn a_grid_has_the_rule_and_the_name_that_come_with_it() {
    for text in [
        "!Name: A\nRule: HighLife\n.#.\n###",
        "#N A\n0,1,0\n1,1,1\nRule: B36/S23",
        "{\"name\": \"A\", \"rule\": \"23/36\", \"cells\": [[0,1,0],[1,1,1]]}",
        "{\"name\": \"A\", \"rules\": {\"birth\": [3,6], \"survival\": [2,3]}, \"cells\": [[0,1,0],[1,1,1]]}",
    ] {
        let universe = open(text);
        assert_eq!(
            (&*universe.rule().to_string(), &*universe.about().name, &*runs(&universe)),
            ("B36/S23", "A", "bo$3o!")
        );
    }
}

#[test]
fn a_grid_that_is_faulty_or_could_mean_two_things_gets_a_message_with_the_cause() {
    let cases = [
        (".#.\n#.#\n+#.", "line 3: \"+\" is not a cell: a grid has two symbols"),
        (".#+\n+#.", "two symbols"),
        ("Title\n=====\n #\n###", "symbols"),
        ("bo$2bo$3o\nOOO\nOOO", "line 2: State 15"),
        (".X.\n..X\nXXX\n.O", "line 4"),
        ("oxo\nooo\nooo", "symbols \"o\" and \"x\""),
        ("🟥🟦\n🟦🟥\n🟦🟦", "could be the dead cell"),
        (".#.\n. #\n###", "line 2: a blank is a third symbol"),
        (".#.\n..#\n###  <- glider", "line 3"),
        (".#.\n\n..#\n###", "line 2: this empty line"),
        (".#.\n###\nand\n.#.\n###", "line 3: the pattern stops here"),
        ("0,1,0\n1,1,1\n\n0,1,0\n1,1,1", "line 3: the pattern stops here"),
        ("about 0,1,0\n0,0,1\n1,1,1", "line 1: \"about 0\""),
        ("0,1,0\n0,0,1\n1,1,#N/A", "line 3: \"#N/A\""),
        ("[[0,1,0],\n[0,2,1],\n[1,1,1]]", "line 2: \"2\""),
        ("[[0,1,0],[0,0,1],[1,1", "cut short"),
        ("[[1,0],[2,1],7]", "7 is not a row"),
        ("[(1,0),(2,1),7]", "neither a row nor a point"),
        ("[[[0,1,0],[1,1,1]],[[1,1,1],[0,1,0]]]", "more than one"),
        ("{\"a\": [[1,2],[3,4]], \"b\": [[1,2],[3,4]]}", "more than one"),
        ("a = [(1,2),(3,4)]; b = [(1,2),(3,4)]", "two patterns"),
        ("{\"rule\": 110, \"cells\": [[1,2],[3,4]]}", "Cannot use the rule"),
        ("{rule: 'B36/S23', cells: [[1,2],[3,4]]}", "B36/S23"),
        ("1,0\n2,1\n0.5,2", "line 3: \"0.5\" is not a whole number"),
        ("1,0\n2,1\n0,2\n7", "line 4: a point takes two"),
        ("(1,0),(2,1),(0,2,5)", "has more"),
        ("P1\n3 3\n010 001 11", "cut short"),
        ("P1\n3 2\n010\n001\n111", "past its last row"),
        ("P1\n4000000000 4000000000\n1", "cut short"),
        ("P2\n3 1\n2\n0 1 2", "greys"),
    ];
    assert_outcomes(cases.map(|(text, words)| (text.to_owned(), words)), |got, words| got.contains(words));
}

#[test]
fn words_and_other_data_are_no_grid() {
    let texts = [
        "hi",
        "404",
        "a.",
        "3 4",
        "Title\n=====\nWords.\n\n---",
        "# A\n\n### B",
        "See (1, 2).",
        "{\"a\": [1, 2]}",
        "Ann,31\nBob,45",
    ];
    assert_outcomes(texts.map(|text| (text.to_owned(), "No pattern")), |got, words| got.starts_with(words));
}

#[test]
fn what_looks_like_live_cells_never_opens_as_an_empty_board() {
    let texts =
        ["x = 3, y = 2\n...\n###", "x = 3, y = 3\n!\nbo$2bo$3o!", "#Life 1.05\n#P 0 0\n...\n##.", "#MCell\n3o!"];
    assert_outcomes(texts.map(|text| (text.to_owned(), "looks like live cells")), |got, words| got.contains(words));
    let empty =
        ["#####\nx = 0, y = 0\n!", "x = 10, y = 1\n10b!", "10b$10b!", "!Name:\n! ***\n...", "#Life 1.06\n#D ###"];
    assert_outcomes(empty.map(|text| (text.to_owned(), "!")), |got, expected| got == expected);
}

#[test]
fn raw_pbm_is_bits_whatever_text_they_spell() {
    assert_eq!(outcome(*b"P4\n# a\n3 3\n\x5f\x3f\xff"), GLIDER);
    assert_eq!(outcome(*b"P4 9 1\r\n\x80\x80"), "o7bo!");
    assert_eq!(open("P4\n8 3\n.O\n").population(), 11_u32.into());
    assert!(outcome(*b"P4\n3 3\n\x40\x00").contains("cut short"));
    assert_eq!(outcome("P4\n.O.\n..O\nOOO"), GLIDER);
}

#[test]
fn a_large_grid_opens_whole_in_every_kind() {
    let rows = |row: &str, between: &str| vec![row; 200].join(between);
    let (digits, fields) = ("01".repeat(200), format!("{}0,1", "0,1,".repeat(199)));
    for text in [
        rows(&".#".repeat(200), "\n"),
        format!("P1\n400 200\n{}", rows(&digits, "\n")),
        format!("Title\n{}", rows(&fields, "\n")),
        format!("{{\"cells\": [[{}]]}}", rows(&fields, "],[")),
        format!("{{\"width\": 400, \"height\": 200, \"cells\": [{}]}}", rows(&fields, ",")),
        format!("{{\"rows\": [\"{}\"]}}", rows(&digits, "\",\"")),
        format!("[[{}]]", rows(&fields, "],[")).replace(',', ",\n"),
    ] {
        assert_eq!(
            Universe::parse(&*text).map(|universe| universe.population()),
            Ok(40_000_u32.into()),
            "{}",
            &text[..40]
        );
    }
}

#[test]
fn a_grid_past_its_limit_is_refused() {
    for text in [format!("{}\n", "0,1,".repeat(500)).repeat(2100), format!("P4\n8000 9000\n{}", "\0".repeat(9_000_000))]
    {
        assert!(matches!(Universe::parse(text), Err(Error::Limit(_))));
    }
}

#[test]
fn sizes_row_numbers_and_shades_are_not_taken_for_cells() {
    let rows = format!("-X--------\n--X-------\nXXX-------\n{}", "----------\n".repeat(7));
    let cases = [
        format!("10\n10\n{rows}"),
        ",x,y\n0,1,0\n1,2,1\n2,0,2\n3,1,2\n4,2,2".to_owned(),
        "   x  y\n0  1  0\n1  2  1\n2  0  2\n3  1  2\n4  2  2".to_owned(),
        "row,0,1,2\n0,0,1,0\n1,0,0,1\n2,1,1,1".to_owned(),
        "n,c1,c2,c3\n1,0,1,0\n2,0,0,1\n3,1,1,1".to_owned(),
        "P2\n# dark cells\n3 3\n15\n15 0 15\n15 15 0\n0 0 0".to_owned(),
        format!("P3 3 3 9 {}", "010001111".replace('0', "9 9 9 ").replace('1', "0 0 4 ")),
    ];
    assert_outcomes(cases.map(|text| (text, GLIDER)), |got, expected| got == expected);
    let light_cells = b"00000001000001001110".map(|digit| (digit - b'0') * 255);
    assert_eq!(outcome([b"P5\n5 5\n255\n", &light_cells[..], &[0; 5]].concat()), GLIDER);
}

#[test]
fn what_might_be_misread_is_refused_by_name() {
    let cases = [
        ("12, 12\n1,2\n2,3\n3,1\n3,2\n3,3", "size"),
        ("3 3\n1 0\n2 1\n0 2\n1 2\n2 2", "size"),
        ("x,y\n#DIV/0!,0\n2,1\n0,2", "#DIV/0!"),
        ("#N/A,0\n2,1\n0,2\n1,2", "#N/A"),
        ("P2 2 2 9 0 4 9 9", "greys"),
        ("#I :bar 0 0 0 1 0\n#B bar\n#P 0 0\n***\n#E", "#I"),
        ("# A table\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n0,1,0,0,0,1\n0,1,1,1,0,1", "rule table"),
        ("num_states=2\nnum_neighbors=4\nnum_nodes=2\n1 0 1\n1 1 0", "rule tree"),
        (r#"{"finds":[{"apgcode":"xs4_33"}],"format":"lifeboard-haul"}"#, "haul"),
        (r#"{"format":"lifeboard-boards","boards":[{"pattern":"x = 3, y = 1, rule = B3/S23\n3o!"}]}"#, "boards"),
    ];
    assert_outcomes(cases.map(|(text, cause)| (text.to_owned(), cause)), |got, expected| got.contains(expected));
}
