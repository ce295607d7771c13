//! Tests of rule files, marked rules and zip archives, through the public interface.

use lifeboard::{Error, Format, Rule, Universe};
use std::io::Write;

/// A cell to the right of a 1 becomes a 2, and a 2 becomes a 1.
const CREEP: &str =
    "@RULE Lava\nIt creeps.\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n0102\n2101\n";
const PATTERN: &str = "x = 1, y = 1, rule = Lava\nA!\n";

fn after(source: impl Into<Vec<u8>>, generations: u32) -> Vec<u8> {
    let mut universe = Universe::parse(source).unwrap();
    universe.step(generations).unwrap();
    universe.read(&universe.bounds().unwrap()).unwrap()
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, content) in files {
        writer.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        writer.write_all(content).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

#[test]
fn a_rule_that_comes_with_a_pattern_wins_over_a_built_in_name_wherever_it_stands() {
    for text in [
        format!("{PATTERN}\n{CREEP}"),
        format!("\u{feff}{CREEP}\n{PATTERN}").replace('\n', "\r\n"),
        format!("The rule:\n```\n{CREEP}```\nand a pattern:\n```\n{PATTERN}```"),
        format!("[code]{CREEP}[/code]\n[code]{PATTERN}[/code]"),
    ] {
        assert_eq!(after(text, 3), [1, 1, 2]);
    }
    assert_eq!(Universe::new("Lava").unwrap().rule(), "12345/45678/8");
}

#[test]
fn a_rule_file_of_two_states_is_written_as_one_of_many() {
    let rule = "@RULE Spread\n@TABLE\nn_states:2\nneighborhood:oneDimensional\nsymmetries:none\n0101\n";
    let universe = Universe::parse(format!("x = 20, y = 2, rule = Spread\no18bo$b2o!\n{rule}")).unwrap();
    let text = universe.serialize(Format::Macrocell).unwrap();
    assert!(!text.contains('$') && text.contains("\n1 "), "{text}");
    assert_eq!(Universe::parse(text).unwrap().serialize(Format::Rle), universe.serialize(Format::Rle));
    assert!(matches!(universe.serialize(Format::Life106), Err(Error::Unwritable(_))));
}

#[test]
fn a_rule_file_travels_with_its_pattern_in_rle_and_macrocell() {
    let mut universe = Universe::parse(format!("{PATTERN}{CREEP}")).unwrap();
    universe.set_rule("Lava:P40,40").unwrap();
    for format in [Format::Rle, Format::Macrocell] {
        let text = universe.serialize(format).unwrap();
        assert_eq!(Universe::parse(text.clone()).unwrap().serialize(format).unwrap(), text);
        assert_eq!(after(text, 3), [1, 1, 2]);
    }
}

#[test]
fn a_faulty_rule_file_is_refused_at_its_line() {
    let huge = format!(
        "n_states:200\nneighborhood:Moore\nsymmetries:none\nvar a={{{}}}\nvar b={{a}}\nvar c={{a}}\na,a,b,b,c,c,0,0,0,a",
        (0..200).map(|state| format!("{state},")).collect::<String>()
    );
    for (body, line, words) in [
        ("@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:rotate6".to_owned(), 5, "no symmetry"),
        ("@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n0,1,x,2".to_owned(), 6, "neither"),
        ("@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=5\n1 0 1\n2 0 0".to_owned(), 7, "cut short"),
        ("Only words".to_owned(), 1, "neither a @TABLE"),
        (format!("@TABLE\n{huge}"), 9, "limit"),
    ] {
        let file = format!("@RULE Bad\n{body}");
        for (error, offset) in [
            (Rule::define(&file).unwrap_err(), 0),
            (Universe::parse(format!("x = 1, y = 1, rule = Bad\nA!\n{file}")).unwrap_err(), 2),
        ] {
            assert!(
                matches!(&error, Error::Line { line: at, reason } if *at == line + offset && reason.contains(words)),
                "{error}"
            );
        }
    }
}

#[test]
fn a_zip_opens_its_one_pattern_under_its_own_rule() {
    let (rule, pattern) = (("rules/Lava.rule", CREEP.as_bytes()), ("a/one.rle", PATTERN.as_bytes()));
    assert_eq!(after(zip(&[("README.txt", b"Hello"), ("__MACOSX/._one.rle", b"?"), rule, pattern]), 3), [1, 1, 2]);
    let entries = vec!["a/one.rle".to_owned(), "two.cells".to_owned()];
    assert_eq!(Universe::parse(zip(&[rule, pattern, ("two.cells", b"OOO")])).unwrap_err(), Error::Choice { entries });
    assert!(matches!(Universe::parse(zip(&[("bomb.rle", &vec![b' '; 129_000_000])])), Err(Error::Limit(_))));
}

#[test]
fn history_keeps_its_marks_on_request_or_when_it_has_a_boundary() {
    let history = |cells: &str| format!("x = 6, y = 1, rule = LifeHistory\n{cells}!");
    let summary = |universe: Universe| (universe.rule(), universe.population(), universe.cells().count());
    assert_eq!(summary(Universe::parse(history("ABCDE")).unwrap()), ("B3/S23".into(), 3_u32.into(), 3));
    assert_eq!(summary(Universe::parse(history("ABCDEF")).unwrap()), ("LifeHistory".into(), 3_u32.into(), 6));
    let mut marked = Universe::parse_with_marks(history("ABCDE")).unwrap();
    assert_eq!(summary(marked.clone()), ("LifeHistory".into(), 3_u32.into(), 5));
    marked.set_rule("Life").unwrap();
    assert_eq!(summary(marked), ("B3/S23".into(), 3_u32.into(), 3));
}

#[test]
fn a_glider_is_a_glider_under_its_marks_however_far_it_has_gone() {
    let mut universe = Universe::parse_with_marks("x = 3, y = 3, rule = LifeHistory\n.A$2.C$3A!").unwrap();
    universe.step(1000_u32).unwrap();
    assert_eq!((universe.identify().unwrap().name, universe.census().unwrap().len()), (Some("glider"), 1));
    universe.step(1_u64 << 50).unwrap();
    let stored = Universe::parse_with_marks(universe.serialize(Format::Macrocell).unwrap()).unwrap();
    assert_eq!((stored.population(), stored.bounds()), (5_u32.into(), universe.bounds()));
}

#[test]
fn langtons_ant_builds_its_road_two_cells_on_every_104_steps() {
    let mut ant = Universe::parse("x = 1, y = 1, rule = Langtons-Ant\nB!").unwrap();
    ant.step(1_000_000_u32).unwrap();
    let (before, width) = (ant.population(), ant.bounds().unwrap().width());
    ant.step(104_u32).unwrap();
    assert_eq!((ant.population() - before, ant.bounds().unwrap().width() - width), (12_u32.into(), 2));
}

#[test]
fn a_wireworld_loop_of_ten_is_an_oscillator_of_period_ten() {
    let clock = Universe::parse("x = 6, y = 3, rule = WireWorld\n.BA2C$C4.C$.4C!").unwrap();
    assert_eq!(clock.identify().unwrap().period, 10);
    assert!(matches!(clock.census(), Err(Error::Limit(_))));
}

#[test]
fn rule_90_draws_sierpinskis_triangle() {
    assert_eq!(after("x = 1, y = 1, rule = W90\no!", 31).iter().filter(|&&state| state == 1).count(), 243);
}

#[test]
fn a_zip_that_is_cut_short_altered_or_has_too_many_entries_is_refused() {
    let sound = zip(&[("glider.rle", b"x = 3, y = 3\nbo$2bo$3o!")]);
    let mut altered = sound.clone();
    altered[30 + "glider.rle".len() + 4] ^= 1;
    for bytes in [&sound[..sound.len() - 30], &altered] {
        let message = Universe::parse(bytes).unwrap_err().to_string();
        assert!(message.starts_with("The zip file cannot be read"), "{message}");
    }
    let names: Vec<String> = (0..20_001).map(|number| format!("{number}.rle")).collect();
    let entries: Vec<(&str, &[u8])> = names.iter().map(|name| (name.as_str(), &b""[..])).collect();
    assert!(matches!(Universe::parse(zip(&entries[1..])), Err(Error::Choice { .. })));
    assert!(matches!(Universe::parse(zip(&entries)), Err(Error::Limit(_))));
}

#[test]
fn a_table_is_read_as_golly_reads_it() {
    let table = |body: &str| {
        format!("x = 1, y = 1, rule = T\nA!\n@RULE T\n@TABLE\nn_states:3\nneighborhood:vonNeumann\n{body}")
    };
    let plain = after(table("symmetries:rotate4\n0,1,0,0,0,2\n1,0,0,0,0,0"), 1);
    for body in [
        "symmetries:none\n0,1,0,0,0,2\nsymmetries:rotate4\n1,0,0,0,0,0",
        "symmetries:rotate4\nVAR a={1]\nvar b = {0)\n0,a,0,0,0,2;\n1,b,0,0,0,0 // it dies, alone",
        "symmetries:rotate4\n010002// born\n100000\n\nHave fun with it: I did, for 3 days!\n-- me",
    ] {
        assert_eq!(after(table(body), 1), plain, "{body}");
        assert!(!Universe::parse(table(body)).unwrap().serialize(Format::Rle).unwrap().contains("fun"));
    }
    for body in ["symmetries:none\n0,1,0,0,0,2\nq,r,s,t,u,0", "symmetries:none\n0,1,0,0,0,2\nand now\n1,0,0,0,0,0"] {
        assert!(Universe::parse(table(body)).is_err(), "{body}");
    }
}
