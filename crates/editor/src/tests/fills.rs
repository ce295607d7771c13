use super::*;
use crate::fills::Recipe;

fn recipe(density: f64, seed: &str) -> Recipe {
    Recipe { density, seed: seed.to_owned() }
}

fn on_torus() -> Editor {
    let mut editor = Editor::for_test();
    editor.set_rule("B3/S23:T40,40");
    editor
}

#[test]
fn a_soup_is_made_again_from_its_density_and_seed_as_the_library_makes_it() {
    let mut editor = on_torus();
    editor.send(Command::RandomFill);
    assert_eq!(editor.status().fill.unwrap().density, 0.35);
    editor.send(Command::Refill(recipe(0.2, "class 7")));

    let mut universe = lifeboard::Universe::new("B3/S23:T40,40").unwrap();
    universe.fill(&universe.board().unwrap(), 0.2, "class 7").unwrap();
    let mut expected: Vec<_> = universe.cells().collect();
    let mut cells: Vec<_> = editor.board().universe().cells().collect();
    expected.sort_unstable();
    cells.sort_unstable();
    assert_eq!(cells, expected);
}

#[test]
fn a_board_remembers_its_recipe_through_a_run_and_a_reload() {
    let (mut editor, odd) = (on_torus(), recipe(0.125, "=\"[[ LABEL 0 0 8 \"x\" ]]\n"));
    editor.send(Command::RandomFill);
    editor.send(Command::Refill(odd.clone()));
    editor.send(Command::Step);
    assert_eq!((editor.status().fill, editor.status().labels), (None, Vec::new()));

    let mut editor = reopened(&mut editor);
    editor.send(Command::BackToStart);
    assert_eq!(editor.status().fill, Some(odd.clone()));
    editor.send(Command::RandomFill);
    let next = editor.status().fill.unwrap();
    assert!(next.density == odd.density && next.seed != odd.seed);
}

#[test]
fn a_recipe_is_shown_only_while_the_cells_are_as_it_made_them() {
    let mut editor = Editor::with("o30$30bo!");
    editor.select((3, 3), (12, 12));
    editor.send(Command::FillSelection);
    editor.send(Command::Refill(recipe(1.0, "full")));
    assert_eq!((editor.population(), editor.status().fill), (102, Some(recipe(1.0, "full"))));
    assert!(editor.command(Command::Refill(recipe(1.5, "full"))).is_err());
    editor.send(Command::ClearSelection);
    assert_eq!((editor.population(), editor.status().fill), (2, None));
    editor.send(Command::Undo);
    assert_eq!(editor.status().fill, Some(recipe(1.0, "full")));
}
