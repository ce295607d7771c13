//! Getting a board out: as a link, a snippet, a file, a picture or a film.
//!
//! Each is made from an [`Outgoing`] copy of the board, so they agree with one another and leave the document alone.

pub mod film;

use crate::document::saves::{SavedPast, savable_past, speed_text};
use crate::document::{self, Origin};
use crate::preferences::Look;
use crate::session::Session;
use lifeboard_core::cells::{Cell, Coord, Rect};
use lifeboard_core::error::Result;
use lifeboard_core::playback::{Board, Run};
use lifeboard_core::universe::Snapshot;
use lifeboard_core::view::Camera;
use lifeboard_formats::write::to_text;
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use ts_rs::TS;

/// Edits that take more bytes than this in memory are far too large for a link, and are not even written out.
const MOST_LINKED_BYTES: usize = 2 << 20;

/// The point in a board's run from which it goes out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Moment {
    Start,
    Now,
}

/// The state of Share.
#[derive(Default)]
pub struct Sharing {
    /// While Share is open the clock stands still, so that all that it offers is of one generation.
    pub is_open: bool,
    pub film: Option<film::Film>,
}

/// What a link and a snippet hold.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SharedBoard {
    pub pattern: String,
    /// The rest of the timeline, if there is any and it is not too large. Its start is empty if `pattern` is the start.
    pub past: Option<SavedPast>,
    /// Whether the timeline has any other start or edit than `pattern`.
    pub has_past: bool,
    /// Whether running on from `pattern` meets an edit or a change of rule.
    pub has_edits_ahead: bool,
    pub view: String,
    /// The cells that a reader must be able to see. See [`show_subject`].
    pub subject: [f64; 4],
    /// The cells in view, as the `view` attribute of `<life-board>`, unless they are too far out for that.
    pub view_attribute: Option<String>,
    /// Generations a second, or "max".
    pub speed: String,
    pub is_running: bool,
    pub look: Look,
}

/// A copy of the board at the moment from which it goes out.
pub struct Outgoing {
    pub board: Board,
    pub look: Look,
    /// The cells that must not be cut off when the board is shown in another shape.
    pub subject: Rect,
}

impl Outgoing {
    pub fn new(session: &Session, moment: Moment) -> Result<Self> {
        let mut board = session.board().clone();
        board.change(|run, _| run.keep_edit());
        if let Some(start) = board.run().timeline().start().cloned().filter(|_| moment == Moment::Start) {
            go_to_start(&mut board, &start)?;
        }
        let is_soup = session.document.metadata().origin == Origin::Soup;
        let subject = subject(&board, session.board().universe().bounds(), is_soup);
        Ok(Self { board, look: session.look(), subject })
    }

    pub fn has_edits_ahead(&self) -> bool {
        let run = self.board.run();
        run.timeline().edits().any(|edit| edit.generation > *run.generation())
    }

    pub fn shared(&self) -> Result<SharedBoard> {
        let (run, camera, pace) = (self.board.run(), self.board.viewport().camera(), self.board.pace());
        let past = run.timeline().past();
        let is_at_start = past.start.as_ref().is_none_or(|start| start.generation == *run.generation());
        let has_past = !is_at_start || self.has_edits_ahead();
        let (middle, Rect { left, top, .. }) = (middle_of(camera), self.subject);
        Ok(SharedBoard {
            pattern: to_text(run.universe())?,
            past: has_past.then(|| past_for_link(run, is_at_start)).transpose()?.flatten(),
            has_past,
            has_edits_ahead: self.has_edits_ahead(),
            view: camera.to_text(),
            subject: [left - middle.x, top - middle.y, self.subject.width(), self.subject.height()].map(|n| n as f64),
            view_attribute: view_attribute(camera),
            speed: speed_text(pace.speed()),
            is_running: pace.is_running(),
            look: self.look.clone(),
        })
    }
}

fn go_to_start(board: &mut Board, start: &Snapshot) -> Result<()> {
    if start.generation == *board.run().generation() {
        return Ok(());
    }
    if board.run().timeline().reachable_start().is_some() {
        board.change(|run, _| run.go_near(&start.generation))?;
    } else {
        board.restart(|universe| universe.restore(start))?;
    }
    document::reveal_cells(board);
    Ok(())
}

fn past_for_link(run: &Run, is_at_start: bool) -> Result<Option<SavedPast>> {
    let mut past = savable_past(run);
    if is_at_start {
        past.start = None;
        past.edits.retain(|edit| edit.generation > *run.generation());
    }
    if past.start.iter().chain(&past.edits).map(|snapshot| snapshot.bytes()).sum::<usize>() > MOST_LINKED_BYTES {
        return Ok(None);
    }
    let text_of = |snapshot: &Rc<Snapshot>| to_text(&run.universe_of(snapshot)?);
    let start = past.start.as_ref().map(text_of).transpose()?.unwrap_or_default();
    let gap = past.has_gap.then(|| Ok(String::new()));
    Ok(Some(SavedPast { start, edits: gap.into_iter().chain(past.edits.iter().map(text_of)).collect::<Result<_>>()? }))
}

fn middle_of(camera: &Camera) -> Cell {
    camera.layout().cell_at(camera.middle())
}

/// The part of the view that matters: a bounded board, the pattern and its labels, as far as each is wholly in view. Of a
/// pattern that overflows the view it is the view's whole width, except for a soup, which may be cut anywhere.
fn subject(board: &Board, present_bounds: Option<Rect>, is_soup: bool) -> Rect {
    let (run, camera) = (board.run(), board.viewport().camera());
    let (view, middle) = (camera.layout().cells(), middle_of(camera));
    let is_in_view = |rect: &Rect| view.encloses(rect);
    if let Some(whole_board) = Some(run.rule().topology.rect()).filter(is_in_view) {
        return whole_board;
    }
    if is_soup {
        return Rect::of(middle);
    }
    let labels = run.script().annotations.iter().flat_map(|annotation| {
        annotation.points.iter().map(|&[x, y]| Rect::of(annotation.origin).moved(x as Coord, y as Coord))
    });
    let cells = [run.universe().bounds(), present_bounds].into_iter().flatten().filter(is_in_view).reduce(Rect::union);
    let across_the_view = Rect::spanning(Cell::new(view.left + 1, middle.y), Cell::new(view.right - 2, middle.y));
    labels.filter(is_in_view).fold(cells.unwrap_or(across_the_view), Rect::union)
}

/// Zooms out if that is needed to show the cells that mattered in a link's author's view. `subject` is the first of those
/// cells, counted from the middle of the view, and their width and height.
pub fn show_subject(board: &mut Board, subject: [f64; 4]) {
    let farthest = Rect::WORLD.width() as f64;
    let [x, y, width, height] = subject.map(|cells| cells.clamp(-farthest, farthest) as Coord);
    let corner = middle_of(board.viewport().camera()).moved(x, y);
    if let Some(subject) = Rect::sized(corner, width.max(1), height.max(1)).intersection(&Rect::WORLD) {
        let margin = board.viewport().margin();
        zoom_out_to(board.viewport_mut().move_camera(), &subject, margin);
    }
}

/// Leaves a camera alone if it shows a rectangle, and otherwise centres that, zoomed out as far as is needed.
fn zoom_out_to(camera: &mut Camera, rect: &Rect, margin: [f64; 2]) {
    // The cells at the edge of the view may be cut.
    if !camera.layout().cells().encloses(&rect.grown(1)) {
        let size = camera.cell_size();
        camera.fit(rect, margin, true);
        camera.set_zoom((camera.cell_size().min(size) / camera.ratio()).log2());
    }
}

fn view_attribute(camera: &Camera) -> Option<String> {
    let (layout, [width, height]) = (camera.layout(), camera.size().map(f64::from));
    let (rows, cells_in_dot) = (height / f64::from(layout.rise), f64::from(layout.shrink).exp2());
    // A slanted rectangle of hexagons is wider than its rows.
    let columns = (width - rows * layout.slant()).max(width / 2.0) / f64::from(layout.pitch);
    let ([x, y], [across, down]) = (camera.position(Cell::default()), [columns, rows].map(|dots| dots * cells_in_dot));
    let numbers = [x - across / 2.0, y - down / 2.0, across.max(1.0), down.max(1.0)].map(f64::round);
    numbers
        .iter()
        .all(|number| number.abs() < 1e15)
        .then(|| numbers.map(|number| (number as i64).to_string()).join(" "))
}
