use super::*;
use crate::facts::BigNumber;

fn graphed(pattern: &str) -> Editor {
    let mut editor = Editor::with(pattern);
    editor.send(Command::ShowGraph(true));
    editor
}

fn go_to(editor: &mut Editor, generation: u64) {
    editor.send(Command::GoTo(BigNumber(generation.into())));
    editor.rest();
}

fn populations(editor: &Editor) -> Vec<u32> {
    editor.graph(usize::MAX).spans.iter().map(|span| span.population[0]).collect()
}

#[test]
fn a_jump_is_filled_in_with_every_generation() {
    let (mut editor, mut universe) = (graphed("b2o$2o$bo!"), parse("b2o$2o$bo!"));
    go_to(&mut editor, 500);
    let graph = editor.graph(usize::MAX);
    assert_eq!((graph.spans.len(), graph.is_working, graph.sightings.len()), (501, false, 0));
    let mut before = universe.listed();
    for span in graph.spans {
        let cells = universe.listed();
        let only_in = |some: &oracle::Cells, other: &oracle::Cells| {
            [some.iter().filter(|(cell, _)| !other.contains_key(cell)).count() as u32; 2]
        };
        assert_eq!(span.population, [cells.len() as u32; 2]);
        assert_eq!((span.births, span.deaths), (only_in(&cells, &before), only_in(&before, &cells)));
        before = cells;
        universe.step(1_u32).unwrap();
    }
}

#[test]
fn the_r_pentominos_peak_is_there_after_a_run_too_long_to_replay() {
    let mut editor = graphed("b2o$2o$bo!");
    go_to(&mut editor, 1000);
    go_to(&mut editor, 1 << 40);
    let graph = editor.graph(3);
    assert_eq!(graph.spans.iter().map(|span| span.population[1]).max(), Some(319));
    assert_eq!(graph.sightings, [(BigNumber((1_u64 << 40).into()), BigNumber(116_u32.into()))]);
    assert!(!graph.is_working);
}

#[test]
fn the_graph_follows_an_edit_its_undoing_and_another_board() {
    let mut editor = graphed("3o!");
    go_to(&mut editor, 5);
    go_to(&mut editor, 2);
    assert_eq!(populations(&editor), [3; 6]);
    editor.click((9, 9));
    go_to(&mut editor, 3);
    assert_eq!(populations(&editor), [3, 3, 4, 3]);
    editor.send(Command::Undo);
    editor.rest();
    assert_eq!(populations(&editor), [3; 6]);
    editor.open("2o!", Purpose::Board);
    go_to(&mut editor, 1);
    assert_eq!(populations(&editor), [2, 0]);
}
