//! Changes of rule and board, the chosen rule, and rule files.

use super::*;
use crate::command::RuleExample;
use crate::facts::BigNumber;
use lifeboard_core::playback::Ending;

/// A rule file in which a live cell spreads to the right, or else to the left. Defined names are shared by all
/// threads, so each test has its own.
fn spreading(name: &str, goes_right: bool) -> String {
    let transition = if goes_right { "0101" } else { "0011" };
    format!("@RULE {name}\n@TABLE\nn_states:2\nneighborhood:oneDimensional\nsymmetries:none\n{transition}\n")
}

fn columns_after_a_step(editor: &mut Editor) -> Vec<i128> {
    editor.send(Command::Step);
    editor.cells().into_keys().map(|(x, _)| x).collect()
}

/// A glider that has run for ten generations under Life, and is now under Seeds.
fn seeds_mid_run() -> Editor {
    let mut editor = Editor::with(GLIDER);
    editor.seek(10);
    editor.set_rule("B2/S");
    editor
}

fn hexagonal_example(rule: &str) -> Command {
    let (name, rule) = ("Hexagonal Life".into(), rule.into());
    Command::ShowRule(RuleExample { name, rule, cells: None, density: Some(0.3), speed: Some(7.0) })
}

#[test]
fn a_pattern_dropped_before_its_rule_file_opens_when_that_comes() {
    let mut editor = Editor::for_test();
    editor.command(Command::Open(opening("x = 1, y = 1, rule = LateSpread\no!", Purpose::Board))).unwrap();
    editor.work(100.0);
    assert!(matches!(editor.take_endings()[..], [(_, Ending::Failed(_))]));
    editor.open(&spreading("LateSpread", true), Purpose::Board);
    assert_eq!((editor.status().document.rule, columns_after_a_step(&mut editor)), ("LateSpread".into(), vec![0, 1]));
}

#[test]
fn a_rule_file_is_given_to_storage_once_and_its_board_carries_it_too() {
    let (mut editor, text) = (Editor::for_test(), spreading("KeptSpread", true));
    editor.open(&text, Purpose::Board);
    assert_eq!(editor.notice(), Some(Notice::RuleFileDefined { name: "KeptSpread".into() }));
    editor.click((0, 0));
    let mut saves = editor.take_saves();
    assert!(matches!(&saves.rule_files[..], [file] if file.name == "KeptSpread" && file.text.trim() == text.trim()));
    assert!(editor.take_saves().rule_files.is_empty());
    assert!(saves.boards.pop().unwrap().pattern.unwrap().contains("@RULE KeptSpread"));

    let mut editor = Editor::for_test();
    editor.send(Command::DefineRules(vec!["not a rule file".into(), spreading("StoredSpread", true)]));
    editor.set_rule("StoredSpread");
}

#[test]
fn an_edited_rule_file_is_applied_to_the_board_that_was_drawn_under_it() {
    let (mut editor, name) = (Editor::for_test(), "EditedSpread");
    editor.open(&spreading(name, true), Purpose::Board);
    editor.click((0, 0));
    editor.open(&spreading(name, true), Purpose::Board);
    assert_eq!(editor.notice(), Some(Notice::RuleFileUnchanged { name: name.into() }));
    editor.open(&spreading(name, false), Purpose::Board);
    assert_eq!(editor.notice(), Some(Notice::RuleFileUpdated { name: name.into() }));
    assert_eq!(
        (editor.status().document.has_outdated_rule_file, columns_after_a_step(&mut editor)),
        (false, vec![-1, 0])
    );
    editor.send(Command::Undo);
    assert_eq!(
        (editor.status().document.has_outdated_rule_file, columns_after_a_step(&mut editor)),
        (true, vec![0, 1])
    );
}

#[test]
fn a_board_under_an_outdated_rule_file_says_so_and_can_be_updated() {
    let (mut editor, name) = (Editor::for_test(), "OutdatedSpread");
    editor.open(&spreading(name, true), Purpose::Board);
    editor.click((0, 0));
    let record = editor.save().pop().unwrap();
    assert!(!visit(record.clone()).status().document.has_outdated_rule_file);
    Editor::for_test().open(&spreading(name, false), Purpose::Board);

    let mut editor = visit(record);
    assert_eq!(
        (editor.status().document.has_outdated_rule_file, columns_after_a_step(&mut editor)),
        (true, vec![0, 1])
    );
    editor.send(Command::StepBack);
    editor.send(Command::UpdateRuleFile);
    assert_eq!(
        (editor.status().document.has_outdated_rule_file, columns_after_a_step(&mut editor)),
        (false, vec![-1, 0])
    );
}

#[test]
fn reset_and_an_example_go_to_the_chosen_rule_and_say_so() {
    let mut editor = seeds_mid_run();
    editor.send(Command::BackToStart);
    assert_eq!([editor.status().document.rule, editor.status().chosen_rule], ["B3/S23", "B2/S"]);
    editor.key("r");
    assert_eq!(editor.notice(), Some(Notice::Reset { rule: "B2/S".into(), has_same_rule: false }));
    assert_eq!(editor.status().document.rule, "B2/S");
    editor.open(GUN, Purpose::Example);
    assert_eq!(editor.notice(), Some(Notice::UnderChosenRule { own: "B3/S23".into() }));
    assert_eq!(editor.status().document.rule, "B2/S");
}

#[test]
fn going_back_across_a_change_of_rule_says_so_until_the_change_is_reached_again() {
    let generation = BigNumber(10_u32.into());
    for back in [Command::BackToStart, Command::StepBack, Command::GoTo(BigNumber(4_u32.into()))] {
        let mut editor = seeds_mid_run();
        assert_eq!(
            editor.notice(),
            Some(Notice::RuleChangedMidRun { rule: "B2/S".into(), generation: generation.clone() })
        );
        editor.send(back);
        let (rule, later) = ("B3/S23".into(), "B2/S".into());
        assert_eq!(editor.notice(), Some(Notice::BeforeRuleChange { rule, later, generation: generation.clone() }));
        editor.seek(10);
        assert_eq!(editor.notice(), None);
    }
}

#[test]
fn a_drawing_restarts_under_its_last_rule_as_a_new_board() {
    for generation in [0, 12] {
        let mut editor = seeds_mid_run();
        editor.seek(generation);
        editor.send(Command::RestartUnderLastRule);
        assert_eq!(
            (editor.status().document.rule, editor.cells(), editor.span()),
            ("B2/S".into(), cells_of(GLIDER), [0, 0])
        );
        let old = visit(editor.save().into_iter().nth_back(1).unwrap());
        assert_ne!(old.status().document.key, editor.status().document.key);
        assert_eq!((old.generation(), old.span()), (generation, [0, generation.max(10)]));
    }
}

#[test]
fn nothing_of_a_rule_example_stays_once_another_rule_is_applied() {
    let mut editor = Editor::for_test();
    let usual_speed = editor.board().pace().speed();
    editor.send(hexagonal_example("B2/S34H:T40,40"));
    let status = editor.status();
    assert_eq!(
        [status.document.name, status.document.rule, status.chosen_rule],
        ["Hexagonal Life", "B2/S34H:T40,40", "B3/S23"]
    );
    assert_eq!((editor.board().pace().speed(), editor.is_running()), (7.0, true));

    editor.set_rule("B3/S23");
    let status = editor.status();
    assert_eq!([status.document.name, status.document.rule, status.chosen_rule], ["", "B3/S23", "B3/S23"]);
    assert_eq!((editor.board().pace().speed(), status.guide), (usual_speed, None));
}

#[test]
fn the_torus_of_a_rule_example_outlives_neither_reset_nor_the_next_example() {
    for next in [Command::Reset, Command::Open(opening(GUN, Purpose::Example))] {
        let mut editor = Editor::for_test();
        editor.send(hexagonal_example("B2/S34H:T40,40"));
        let mut editor = reopened(&mut editor);
        editor.send(next);
        assert_eq!(editor.status().document.rule, "B3/S23");
    }
}

#[test]
fn a_bounded_board_for_a_gun_that_has_run_keeps_the_gun() {
    for generation in [3000, 3_000_000] {
        let mut editor = Editor::with(GUN);
        editor.seek(generation);
        editor.send(Command::TogglePlay);
        editor.set_rule("B3/S23:P80,80");
        assert_eq!(editor.notice(), Some(Notice::CellsWithoutPlace));
        let (cells, gun) = (editor.cells(), cells_of(GUN));
        let has_gun_at =
            |(left, top): (i128, i128)| gun.keys().all(|(x, y)| cells.contains_key(&(left + x, top + y - 4)));
        assert!(cells.keys().any(|&cell| has_gun_at(cell)), "at {generation}");
    }
}
