//! The size of a film, and where its camera starts.

use super::{FilmOptions, Medium, Shape};
use crate::sharing::zoom_out_to;
use lifeboard_core::cells::Rect;
use lifeboard_core::playback::Board;

/// The pixels that are kept free around a subject that the camera has to zoom out for, as a share of the shorter side.
const MARGIN: f64 = 0.05;

/// The film's width and height, for a canvas of this size in device pixels.
fn size(options: &FilmOptions, [width, height]: [f64; 2]) -> [u32; 2] {
    let (shorter, longer) = match options.medium {
        Medium::Picture => (1080.0, 1920.0),
        Medium::Video => (720.0, 1280.0),
        Medium::Gif => (450.0, 800.0),
    };
    let size = match (options.shape, options.medium) {
        (Shape::AsSeen, Medium::Picture) => return [width as u32, height as u32],
        (Shape::AsSeen, _) => {
            let scale = (shorter / width.min(height)).min(longer / width.max(height));
            [width * scale, height * scale]
        }
        (Shape::Square, _) => [shorter; 2],
        (Shape::Tall, _) => [shorter, longer],
    };
    // Video encoders take only even sizes.
    size.map(|side| (side / 2.0).round().max(1.0) as u32 * 2)
}

/// Gives a board the film's size. The film's shorter side shows as much as the canvas's did, or more if that would cut
/// the subject.
pub fn frame(board: &mut Board, options: &FilmOptions, subject: &Rect) {
    let camera = board.viewport_mut().move_camera();
    let (seen, [width, height]) = (camera.size(), size(options, camera.size().map(f64::from)));
    if seen == [width, height] {
        return;
    }
    let shorter = f64::from(width.min(height));
    let (scale, cell_size) = (shorter / f64::from(seen[0].min(seen[1])), camera.cell_size());
    // Labels are drawn no smaller than on a screen, since a film is often watched at less than its full size.
    let ratio = (camera.ratio() * scale).max(if options.medium == Medium::Gif { 1.0 } else { 1.5 });
    camera.resize(width, height, ratio);
    // Cells that had pixels of their own keep them, if the subject leaves room.
    let cell_size = if cell_size >= 1.0 { (cell_size * scale).max(1.0) } else { cell_size * scale };
    camera.set_zoom((cell_size / camera.ratio()).log2());
    let margin = if options.shape == Shape::AsSeen { 0.0 } else { MARGIN * shorter / camera.ratio() };
    zoom_out_to(camera, subject, [margin; 2]);
    board.viewport_mut().set_margin([0.0; 2]);
}
