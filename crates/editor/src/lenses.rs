//! Ways of looking: each draws over the cells, and costs nothing while it is off.

use super::replay::Ageing;
use super::{Instant, Workbench};
use lifeboard_analysis::{explain, next_generation};
use lifeboard_core::cells::{Bitmap, Cell, Key, Plane, Rect, block};
use lifeboard_core::view::{Colour, Overlay, OverlayKind, Scene};

const BORN: Colour = [22, 163, 74, 255];
const DYING: Colour = [239, 68, 68, 255];
/// From this many device pixels a cell, births and deaths are shapes as well as colours.
const ROOM_FOR_MARKS: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lens {
    /// Marks the cells that will be born and will die.
    Why,
    Ages,
    /// Keeps the pattern in the middle of the view.
    Follow,
    /// Lets the pointer move labels and arrows.
    Handles,
    /// Writes each object's name above it.
    Names,
}

#[derive(Default)]
pub(super) struct Lenses {
    why: bool,
    pub has_handles: bool,
    pub ageing: Option<Ageing>,
    pub names: Option<super::names::Names>,
    /// The cell under the pointer or the keyboard cursor.
    pub pointed: Option<Cell>,
    pub census: Option<Places>,
}

/// Where the objects in each row of a census were, and the row to outline.
pub(super) struct Places {
    pub rows: Vec<Vec<Rect>>,
    pub at: Instant,
    pub chosen: Option<usize>,
}

impl Lenses {
    /// Those that colour the cells, for another board.
    pub fn colouring(&self) -> Self {
        Self { why: self.why, ageing: self.ageing.as_ref().map(|_| Ageing::default()), ..Self::default() }
    }

    /// The cells have been replaced, and not by time.
    pub fn forget(&mut self) {
        self.ageing.iter_mut().for_each(|ageing| *ageing = Ageing::default());
    }
}

impl Workbench {
    pub fn set_lens(&mut self, lens: Lens, on: bool) {
        match lens {
            Lens::Why => self.lenses.why = on,
            Lens::Ages => self.lenses.ageing = on.then(Ageing::default),
            Lens::Follow => self.board.change_options(|options| options.follows = on),
            Lens::Names => self.lenses.names = on.then(Default::default),
            Lens::Handles => self.lenses.has_handles = on,
        }
        self.board.changed = true;
    }

    /// A cell is pointed at, or else only the cursor's is.
    pub(super) fn ask_about(&mut self, cell: Option<Cell>) {
        let cell = cell.or(self.cursor());
        self.board.changed |= std::mem::replace(&mut self.lenses.pointed, cell) != cell && self.lenses.why;
        self.point_at_name();
    }

    /// Why the cell that is pointed at will live or die.
    pub fn explanation(&self) -> Option<String> {
        explain(&self.board.universe, self.explained()?).ok().map(|(sentence, _)| sentence)
    }

    fn explained(&self) -> Option<Cell> {
        let board = self.board.universe.rule().topology.rect();
        self.lenses.pointed.filter(|&cell| self.lenses.why && board.contains(cell))
    }

    /// The board's scene, with the lenses, the selection and the stamp.
    pub(super) fn scene(&mut self) -> Scene {
        let mut scene = self.board.scene();
        let layout = scene.layout();
        self.ages().inspect(|ages| ages.paint(&mut scene.raster));
        self.paint_ghost(&mut scene);
        if let Some(stamp) = &self.stamp {
            for (key, block) in stamp.piece.cells_in(&layout.cells()).blocks() {
                scene.raster.plot(key, &block::occupied(block), |_, _| scene.palette.theme.accent);
            }
        }
        if self.lenses.why && layout.shrink == 0 {
            self.mark_changes(&mut scene);
        }

        let mut rects: Vec<Rect> =
            self.selection().into_iter().chain(self.stamp.as_ref().map(|stamp| stamp.piece.rect)).collect();
        if let Some(cell) = self.explained().filter(|_| layout.shrink == 0) {
            rects.extend(explain(&self.board.universe, cell).into_iter().flat_map(|(_, neighbours)| neighbours));
        }
        let now = self.instant();
        self.lenses.census.take_if(|places| places.at != now);
        let chosen = self.lenses.census.as_ref().and_then(|places| places.rows.get(places.chosen?));
        rects.extend(chosen.into_iter().flatten().map(|place| place.grown(1)));
        scene.outline(rects);
        self.write_names(&mut scene);
        self.draw_handles(&mut scene);
        scene
    }

    fn mark_changes(&self, scene: &mut Scene) {
        let (layout, universe) = (scene.layout(), &self.board.universe);
        let Some(view) = layout.cells().intersection(&universe.rule().topology.rect()) else { return };
        let (Ok(now), Ok(next)) = (universe.copy(&view), next_generation(universe, &view)) else { return };
        let live =
            |cells: &Bitmap, key: Key| cells.block(key).map_or(Plane::EMPTY, |block| universe.rule().live(block));
        for (figure, colour, after, before) in
            [(OverlayKind::Dots, BORN, &next, &now), (OverlayKind::Crosses, DYING, &now, &next)]
        {
            let mut middles = Vec::new();
            for &key in after.keys() {
                let cells = live(after, key) & !live(before, key);
                if layout.pitch < ROOM_FOR_MARKS {
                    scene.raster.plot(key, &cells, |_, _| colour);
                } else {
                    middles.extend(block::cells(key, &[cells]).map(|(cell, _)| layout.middle_of(cell)));
                }
            }
            scene.overlays.push(Overlay::new(figure, colour, vec![middles]));
        }
    }
}
