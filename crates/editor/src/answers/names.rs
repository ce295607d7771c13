//! The name of each settled object in view, written where it lies. A census is taken in the background, again and
//! again while the board runs.

use super::{Answer, Slice};
use lifeboard_analysis::{Census, Identity, Kind, Tally};
use lifeboard_core::cells::{Cell, Coord, Rect};
use lifeboard_core::error::{Error, Result};
use lifeboard_core::playback::{Board, Run};
use lifeboard_core::view::{Overlay, OverlayKind, Pixel, Scene};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

/// The least milliseconds from the end of one census to the start of the next.
const INTERVAL: f64 = 120.0;
/// This many cells beyond the view are taken in too, so that no object is cut and then misnamed.
const MARGIN: Coord = 32;
/// The size of the smallest cells whose objects are named, in CSS pixels.
const SMALLEST_CELL: f64 = 2.0;
const LETTER_HEIGHT: f64 = 11.0;
const MOST_NAMES: usize = 300;

/// A census or its result, with the generation and the cells in view that it is of.
struct Survey<T> {
    census: T,
    generation: BigUint,
    view: Rect,
}

/// The key of each answer is the revision, since a census still serves for some generations after its own.
#[derive(Default)]
pub struct Names {
    under_way: Answer<u32, Survey<Census>>,
    latest: Answer<u32, Survey<Result<Vec<Tally>>>>,
    ended_at: f64,
    /// The object that was last pointed at. It stays while the pointer goes elsewhere.
    pointed: Answer<u32, Identity>,
}

fn are_names_legible(board: &Board) -> bool {
    let camera = board.viewport().camera();
    camera.cell_size() >= SMALLEST_CELL * camera.ratio()
}

impl Names {
    pub fn work(&mut self, board: &Board) -> Slice {
        self.work_after(board, INTERVAL)
    }

    /// Does one slice of a census, which begins at least `interval` milliseconds after the last has ended.
    pub fn work_after(&mut self, board: &Board, interval: f64) -> Slice {
        let (run, view, revision) = (board.run(), board.viewport().layout().cells(), board.run().revision());
        let done = if let Some(Survey { census, generation, view }) = self.under_way.get_mut(&revision) {
            let Some(tallies) = census.work().transpose() else { return Slice::Working };
            Survey { census: tallies, generation: generation.clone(), view: *view }
        } else {
            let is_current = |latest: &Survey<_>| latest.generation == *run.generation() && latest.view.encloses(&view);
            if !are_names_legible(board) || self.latest.get(&revision).is_some_and(is_current) {
                return Slice::Idle(f64::INFINITY);
            }
            let wait = self.ended_at + interval - board.clock()();
            if wait > 0.0 {
                return Slice::Idle(wait);
            }
            // A part of a board that is joined at its edges would have its objects cut.
            let is_bounded = run.rule().topology.rect() != Rect::WORLD;
            let generation = run.generation().clone();
            match Census::new(run.universe(), &if is_bounded { Rect::WORLD } else { view.grown(MARGIN) }) {
                Ok(census) => {
                    self.under_way.set(revision, Survey { census, generation, view });
                    return Slice::Working;
                }
                Err(error) => Survey { census: Err(error), generation, view },
            }
        };
        self.latest.set(revision, done);
        (self.under_way, self.ended_at) = (Answer::default(), board.clock()());
        Slice::Answered
    }

    /// Why nothing can be named, if the last census failed.
    pub fn failure(&self, run: &Run) -> Option<&Error> {
        self.latest.get(&run.revision())?.census.as_ref().err()
    }

    /// Each object of the last census that is still where it should be by now, the rarest first.
    fn objects(&self, run: &Run) -> Vec<(Rect, &Identity)> {
        let Some(Survey { census: Ok(tallies), generation, view }) = self.latest.get(&run.revision()) else {
            return Vec::new();
        };
        let since = (generation <= run.generation()).then(|| (run.generation() - generation).to_u32());
        let Some(since) = since.flatten().map(Coord::from) else { return Vec::new() };
        let is_there = |&(place, identity): &(Rect, &Identity)| {
            let slack = if identity.kind == Kind::StillLife { 0 } else { 2 };
            let now = || run.universe().copy(&place.grown(slack + 1)).ok()?.bounds();
            let is_too_slow_to_check = identity.period > 4 || identity.growth.is_some();
            since == 0
                || is_too_slow_to_check
                || now().is_some_and(|now| now == place || slack > 0 && place.grown(slack).encloses(&now))
        };
        let objects = tallies.iter().rev().filter_map(|tally| Some((tally, tally.identity.as_ref()?)));
        let places = objects.flat_map(|(tally, identity)| {
            let [dx, dy] =
                [identity.dx, identity.dy].map(|by| Coord::from(by) * since / Coord::from(identity.period.max(1)));
            tally.outlines.iter().map(move |place| (place.moved(dx, dy), identity))
        });
        places.filter(|(place, _)| view.intersection(place).is_some()).filter(is_there).take(MOST_NAMES).collect()
    }

    /// Notes the object at a cell, if there is one.
    pub fn point_at(&mut self, cell: Cell, run: &Run) {
        let found = self.objects(run).into_iter().find(|(place, _)| place.grown(1).contains(cell));
        if let Some(identity) = found.map(|(_, identity)| identity.clone()) {
            self.pointed.set(run.revision(), identity);
        }
    }

    /// The object that was last pointed at, while one of its kind is still in view.
    pub fn pointed(&self, run: &Run) -> Option<&Identity> {
        let is_alike = |a: &Identity, b: &Identity| (&a.apgcode, a.kind, a.period) == (&b.apgcode, b.kind, b.period);
        let pointed = self.pointed.get(&run.revision())?;
        self.objects(run).iter().any(|(_, identity)| is_alike(identity, pointed)).then_some(pointed)
    }

    /// Writes each name above its object, but leaves out one that would cover another.
    pub fn draw(&self, board: &Board, scene: &mut Scene) {
        let (layout, size, mut written) = (scene.layout(), LETTER_HEIGHT * scene.ratio, Vec::<(Pixel, f64)>::new());
        for (place, identity) in self.objects(board.run()).into_iter().filter(|_| are_names_legible(board)) {
            let text = identity.noun();
            let Pixel { x, y } = layout.project(place.origin(), [(place.width() - 1) as f64 / 2.0, -0.5]);
            let (at, half_width) = (Pixel { x, y: y - size }, (0.32 * text.len() as f64 + 0.4) * size);
            let is_clear_of = |(other, other_half): &(Pixel, f64)| {
                (other.x - at.x).abs() > half_width + other_half || (other.y - at.y).abs() > 1.5 * size
            };
            if written.iter().all(is_clear_of) {
                written.push((at, half_width));
                let label = Overlay::new(OverlayKind::Label, scene.palette.theme.accent, vec![vec![at]]);
                scene.overlays.push(Overlay { size, text, ..label });
            }
        }
    }
}
