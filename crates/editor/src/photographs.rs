//! An image as a stamp: the cells of the board that it shows or, if it is a photograph, its shades dithered at a size that
//! the visitor chooses.

use crate::Outcome;
use crate::command::Image;
use crate::facts::{ImageReading, Notice};
use crate::mode::Piece;
use crate::session::Session;
use lifeboard_core::cells::{Cell, Coord, Rect};
use lifeboard_core::playback::Board;
use lifeboard_core::rule::Rule;
use lifeboard_formats::image::photograph::Photograph;
use lifeboard_formats::image::{Reading, find_cells};
use std::rc::Rc;

/// The widths that can be chosen, in cells.
const WIDTHS: [usize; 2] = [16, 1024];
/// With fewer cells than this along its longer side, a photograph is hard to make out.
const LEAST_DETAIL: f64 = 200.0;
/// The share of the view that a photograph takes at first.
const SHARE_OF_VIEW: f64 = 0.7;

/// Picks up the cells that an image shows or, if it shows no board, the image as a photograph.
pub fn take_image(session: &mut Session, Image { rgba, width, height, is_picture }: &Image) -> Outcome {
    let found = if *is_picture { None } else { find_cells(rgba, *width, *height)? };
    let Some((bounds, cells, reading)) = found.and_then(|(cells, reading)| Some((cells.bounds()?, cells, reading)))
    else {
        pick_up(session, Photograph::new(rgba, *width, *height)?)?;
        return Ok((!is_picture).then_some(Notice::StampFromImage { reading: ImageReading::Picture }));
    };
    let life = Rule::life(session.document.run().rule().registry());
    session.modes.pick_up(Piece::new(bounds, &cells, &life), session.document.board());
    let reading = match reading {
        Reading::Grid => ImageReading::Grid,
        Reading::GridAmongOtherThings => ImageReading::PartGrid,
        Reading::Pixels => ImageReading::Pixels,
    };
    Ok(Some(Notice::StampFromImage { reading }))
}

/// Picks a photograph up at a size that suits the view, or a bounded board.
fn pick_up(session: &mut Session, photograph: Photograph) -> Outcome {
    let (board, (width, height)) = (session.board(), photograph.size());
    let scale_within = |rect: Rect| (rect.width() as f64 / width as f64).min(rect.height() as f64 / height as f64);
    let scale = (SHARE_OF_VIEW * scale_within(board.viewport().layout().cells()))
        .max(LEAST_DETAIL / width.max(height) as f64)
        .min(scale_within(board.run().rule().topology.rect()));
    show(session, Rc::new(photograph), (scale * width as f64) as usize, None)
}

/// Dithers the floating photograph again, at another width.
pub fn resize(session: &mut Session, width: usize) -> Outcome {
    let Some(stamp) = session.modes.stamp() else { return Ok(None) };
    let Some(photograph) = stamp.photograph().cloned() else { return Ok(None) };
    show(session, photograph, width, Some(stamp.piece().rect.centre()))
}

fn are_cells_light(board: &Board) -> bool {
    let lightness = |state: usize| board.palette().states[state][..3].iter().map(|&part| u32::from(part)).sum::<u32>();
    lightness(1) > lightness(0)
}

fn show(session: &mut Session, photograph: Rc<Photograph>, width: usize, centre: Option<Cell>) -> Outcome {
    let (board, width) = (session.board(), width.clamp(WIDTHS[0], WIDTHS[1]));
    let (cells, (width, height)) =
        (photograph.dithered(width, are_cells_light(board)), photograph.dithered_size(width));
    let life = Rule::life(board.run().rule().registry());
    let mut piece = Piece::new(Rect::sized(Cell::default(), width as Coord, height as Coord), &cells, &life);
    let edge = Some(board.run().rule().topology.rect()).filter(|rect| board.viewport().layout().cells().encloses(rect));
    piece.centre_on(centre.unwrap_or(edge.unwrap_or(board.viewport().layout().cells()).centre()));
    let (rect, blend) = (piece.rect, session.modes.stamp().filter(|_| centre.is_some()).map(|stamp| stamp.blend));

    session.modes.pick_up(piece.clone(), session.document.board());
    if let Some(stamp) = session.modes.stamp_mut() {
        stamp.become_photograph(piece, photograph);
        stamp.blend = blend.unwrap_or_default();
    }
    // On a blank board there is nothing else to see, so the view zooms in as well as out.
    if session.document.is_blank() && edge.is_none() || !session.board().viewport().layout().cells().encloses(&rect) {
        session.show_whole(&rect);
    }
    Ok(None)
}
