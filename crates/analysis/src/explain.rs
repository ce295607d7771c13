//! Showing what the next generation will be, and explaining why a cell will live or die.

use lifeboard_core::cells::{Bitmap, Cell, Rect};
use lifeboard_core::engines::copy;
use lifeboard_core::engines::new_stepper;
use lifeboard_core::error::Result;
use lifeboard_core::rule::Explanation;
use lifeboard_core::universe::Universe;

/// The cells in `view` one generation from now. The universe stays as it is.
pub fn next_generation(universe: &Universe, view: &Rect) -> Result<Bitmap> {
    let rule = universe.rule();
    let (surroundings, mut stepper) =
        (view.grown(rule.reach() as i128), new_stepper(rule, universe.generation().bit(0)));
    for rect in rule.topology.pieces_beyond(&surroundings).into_iter().map(|(_, source)| source).chain([surroundings]) {
        for (key, block) in universe.copy(&rect)?.blocks() {
            stepper.edit(key, &mut |target| {
                target.iter_mut().zip(block).for_each(|(target, &more)| *target = *target | more)
            });
        }
    }
    stepper.step();
    Ok(copy(&*stepper, view, rule.depth(), usize::MAX).unwrap_or_else(|| Bitmap::new(rule.depth())))
}

/// The reason for a cell's next state, and the cell's neighbours as rectangles that are one row high.
pub fn explain(universe: &Universe, cell: Cell) -> Result<(Explanation, Vec<Rect>)> {
    let rule = universe.rule();
    let (surroundings, board) = (Rect::of(cell).grown(rule.reach() as i128), rule.topology.rect());
    let place = |cell: Cell| ((cell.y - surroundings.top) * surroundings.width() + cell.x - surroundings.left) as usize;
    let mut states = universe.read(&surroundings)?;
    let across = rule.topology.pieces_beyond(&surroundings);
    for (piece, source) in &across {
        piece.cells().zip(universe.read(source)?).for_each(|(ghost, state)| states[place(ghost)] = state);
    }
    let at = |[x, y]: [i32; 2]| cell.moved(x.into(), y.into());

    let mut runs: Vec<Rect> = Vec::new();
    let on_board = |beside: Cell| match across.iter().find(|(piece, _)| piece.contains(beside)) {
        Some((piece, source)) => Some(beside.moved(source.left - piece.left, source.top - piece.top)),
        None => board.contains(beside).then_some(beside),
    };
    for neighbour in rule.neighbours(cell).into_iter().map(at).filter_map(on_board) {
        match runs.last_mut().filter(|run| rule.reach() > 1 && run.end().moved(1, 0) == neighbour) {
            Some(run) => run.right += 1,
            None => runs.push(Rect::of(neighbour)),
        }
    }
    Ok((rule.explain(cell, universe.generation().bit(0), &|offset| states[place(at(offset))]), runs))
}
