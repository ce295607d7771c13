//! The name of each settled object in view, written where it lies. A census is taken between other things, again and
//! again while the board runs.

use super::{Instant, Workbench};
use lifeboard_analysis::{Census, Identity, Kind, Tally};
use lifeboard_core::cells::{Coord, Rect};
use lifeboard_core::view::{Overlay, OverlayKind, Pixel, Scene};
use num_traits::ToPrimitive;

/// The least milliseconds from the end of one census to the start of the next.
const REST: f64 = 120.0;
/// Cells beyond the view are taken in too, so that no object is cut and then misnamed.
const MARGIN: Coord = 32;
/// In CSS pixels: the smallest cells that are labelled, and the letters' height.
const SMALLEST_CELL: f64 = 2.0;
const LETTERS: f64 = 11.0;
const MOST_LABELS: usize = 300;

type Rows = Vec<(String, Tally)>;

#[derive(Default)]
pub(super) struct Names {
    /// Lines of an apgcode, a space and a name, for objects that the engine has none for.
    pub catalogue: String,
    /// The census under way, and when and where it is of.
    taking: Option<(Census, Instant, Rect)>,
    /// The last one, with a name for each row.
    taken: Option<(Rows, Instant, Rect)>,
    ended_at: f64,
    /// The object that was last pointed at, and its name.
    pub pointed: Option<(Identity, String)>,
}

impl Names {
    fn name(&self, identity: &Identity) -> String {
        let listed = |code: &str| self.catalogue.lines().find_map(|line| line.strip_prefix(code)?.strip_prefix(' '));
        let known = identity.apgcode.as_deref().filter(|_| identity.name.is_none()).and_then(listed);
        known.map_or_else(|| identity.noun(), str::to_owned)
    }
}

impl Workbench {
    /// Does a slice or more, and returns how many milliseconds may pass before the next.
    pub(super) fn look_for_names(&mut self, deadline: f64) -> f64 {
        let (now, clock, layout) = (self.instant(), self.board.clock, self.board.camera.layout());
        let is_legible = layout.cell_size() >= SMALLEST_CELL * self.board.camera.ratio();
        let Some(names) = self.lenses.names.as_mut().filter(|_| is_legible) else { return f64::INFINITY };
        names.taking.take_if(|(_, then, _)| then.0 != now.0);
        let Some((mut census, then, view)) = names.taking.take() else {
            let view = layout.cells();
            let wait = names.ended_at + REST - clock();
            if names.taken.as_ref().is_some_and(|(_, then, seen)| *then == now && seen.encloses(&view)) {
                return f64::INFINITY;
            } else if wait > 0.0 {
                return wait;
            }
            // Half of a board that is joined at its edges would have its objects cut.
            let is_bounded = self.board.universe.rule().topology.rect() != Rect::WORLD;
            match Census::new(&self.board.universe, &if is_bounded { Rect::WORLD } else { view.grown(MARGIN) }) {
                Ok(census) => names.taking = Some((census, now, view)),
                Err(error) => {
                    self.board.notice = names.taken.is_none().then_some(Err(error));
                    (names.taken, self.board.changed) = (Some((Vec::new(), now, view)), true);
                }
            }
            return 0.0;
        };
        let tallies = loop {
            match census.work() {
                Ok(None) if clock() < deadline => {}
                Ok(None) => {
                    names.taking = Some((census, then, view));
                    return 0.0;
                }
                outcome => break outcome.ok().flatten().unwrap_or_default(),
            }
        };
        let rows = tallies.into_iter().filter_map(|row| Some((names.name(row.identity.as_ref()?), row)));
        (names.taken, names.ended_at) = (Some((rows.collect(), then, view)), clock());
        self.board.changed = true;
        0.0
    }

    /// Each object of the last census that is still where it should be by now.
    fn named(&self) -> Vec<(Rect, &Identity, &str)> {
        let (universe, mut named) = (&self.board.universe, Vec::new());
        let Some((rows, (revision, then), view)) = self.lenses.names.as_ref().and_then(|names| names.taken.as_ref())
        else {
            return named;
        };
        let since = (*revision == self.board.revision && then <= universe.generation())
            .then(|| (universe.generation() - then).to_u32());
        let Some(since) = since.flatten().map(Coord::from) else { return named };
        // The rarest are last in a census, and matter most.
        for (name, row) in rows.iter().rev() {
            let Some(identity) = &row.identity else { continue };
            let [dx, dy] =
                [identity.dx, identity.dy].map(|by| Coord::from(by) * since / Coord::from(identity.period.max(1)));
            let slack = if identity.kind == Kind::StillLife { 0 } else { 2 };
            for place in
                row.outlines.iter().map(|place| place.moved(dx, dy)).filter(|place| view.intersection(place).is_some())
            {
                let now = || universe.copy(&place.grown(slack + 1)).ok()?.bounds();
                let is_there = || {
                    since == 0
                        || identity.period > 4
                        || now().is_some_and(|now| now == place || slack > 0 && place.grown(slack).encloses(&now))
                };
                if named.len() < MOST_LABELS && (identity.growth.is_some() || is_there()) {
                    named.push((place, identity, name.as_str()));
                }
            }
        }
        named
    }

    /// Notes the object at the pointer. It stays noted while the pointer goes elsewhere.
    pub(super) fn point_at_name(&mut self) {
        let Some(cell) = self.lenses.pointed.filter(|_| self.lenses.names.is_some()) else { return };
        let found = self.named().into_iter().find(|(place, ..)| place.grown(1).contains(cell));
        let found = found.map(|(_, identity, name)| (identity.clone(), name.to_owned()));
        if let Some(names) = self.lenses.names.as_mut().filter(|names| found.is_some() && names.pointed != found) {
            (names.pointed, self.board.changed) = (found, true);
        }
    }

    pub fn pointed_object(&self) -> Option<&(Identity, String)> {
        self.lenses.names.as_ref()?.pointed.as_ref()
    }

    pub fn set_catalogue_names(&mut self, lines: String) {
        self.lenses.names.iter_mut().for_each(|names| *names = Names { catalogue: lines.clone(), ..Names::default() });
    }

    /// A name that would cover another is left out.
    pub(super) fn write_names(&self, scene: &mut Scene) {
        let (layout, size, mut written) = (scene.layout(), LETTERS * scene.ratio, Vec::<(Pixel, f64)>::new());
        for (place, _, name) in self.named().into_iter().filter(|_| layout.cell_size() >= SMALLEST_CELL * scene.ratio) {
            let Pixel { x, y } = layout.project(place.origin(), [(place.width() - 1) as f64 / 2.0, -0.5]);
            let (at, half) = (Pixel { x, y: y - size }, (0.32 * name.len() as f64 + 0.4) * size);
            if written
                .iter()
                .all(|(other, reach)| (other.x - at.x).abs() > half + reach || (other.y - at.y).abs() > 1.5 * size)
            {
                written.push((at, half));
                let label = Overlay::new(OverlayKind::Label, scene.palette.theme.accent, vec![vec![at]]);
                scene.overlays.push(Overlay { size, text: name.to_owned(), ..label });
            }
        }
    }
}
