//! Drawing what the Why? lens shows: the cells that will be born and will die, and one cell's neighbours.

use lifeboard_analysis::{explain, next_generation};
use lifeboard_core::cells::{Bitmap, Cell, Key, Plane, Rect, block};
use lifeboard_core::rule::Explanation;
use lifeboard_core::universe::Universe;
use lifeboard_core::view::{Colour, Overlay, OverlayKind, Scene};

const BORN: Colour = [22, 163, 74, 255];
const DYING: Colour = [239, 68, 68, 255];
/// From this many device pixels a cell, births and deaths are shapes as well as colours.
const SMALLEST_MARKED_CELL: u32 = 8;

/// Why a cell will live or die, and where its neighbours are, unless it is off the board.
pub fn explain_cell(universe: &Universe, cell: Cell) -> Option<(Explanation, Vec<Rect>)> {
    universe.rule().topology.rect().contains(cell).then(|| explain(universe, cell).ok()).flatten()
}

/// Puts a dot on each cell in view that will be born, and a cross on each that will die.
pub fn mark_changes(universe: &Universe, scene: &mut Scene) {
    let layout = scene.layout();
    let view = layout.cells().intersection(&universe.rule().topology.rect());
    let Some(view) = view.filter(|_| layout.can_aim()) else { return };
    let (Ok(now), Ok(next)) = (universe.copy(&view), next_generation(universe, &view)) else { return };
    let live = |cells: &Bitmap, key: Key| cells.block(key).map_or(Plane::EMPTY, |block| universe.rule().live(block));
    for (mark, colour, after, before) in
        [(OverlayKind::Dots, BORN, &next, &now), (OverlayKind::Crosses, DYING, &now, &next)]
    {
        let mut middles = Vec::new();
        for &key in after.keys() {
            let cells = live(after, key) & !live(before, key);
            if layout.pitch < SMALLEST_MARKED_CELL {
                scene.raster.plot(key, &cells, |_, _| colour);
            } else {
                middles.extend(block::cells(key, &[cells]).map(|(cell, _)| layout.middle_of(cell)));
            }
        }
        scene.overlays.push(Overlay::new(mark, colour, vec![middles]));
    }
}
