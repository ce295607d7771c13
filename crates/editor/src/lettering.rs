//! Text on the board: as a stamp, or written by a fleet of gliders.

use crate::Outcome;
use crate::command::Lettering;
use crate::document::Origin;
use crate::facts::Notice;
use crate::mode::Piece;
use crate::opening;
use crate::session::Session;
use lifeboard_analysis::{Fleet, MOST_DOTS, Writer};
use lifeboard_core::cells::{Bitmap, Cell, Coord};
use lifeboard_core::error::Result;
use lifeboard_core::playback::{Adjustment, Past};
use lifeboard_core::rule::Rule;

/// The seconds that the gliders take, unless they would then be faster than `FASTEST` generations a second.
const WRITING_TIME: f64 = 15.0;
const FASTEST: f64 = 160.0;
/// The largest cells that a text is shown with, in CSS pixels. Around a short text there is then room to see the gliders.
const LARGEST_CELL: f64 = 6.0;

impl Lettering {
    fn cells(&self, depth: usize) -> Bitmap {
        let width = self.width.max(1);
        let inked = self.dots.iter().enumerate().filter(|&(_, &dot)| dot != 0);
        Bitmap::from_cells(depth, inked.map(|(at, _)| (Cell::new((at % width) as Coord, (at / width) as Coord), 1)))
    }
}

pub fn pick_up(session: &mut Session, lettering: &Lettering) -> Outcome {
    let rule = session.document.run().rule().unbounded();
    let cells = lettering.cells(rule.depth());
    let Some(bounds) = cells.bounds() else { return Ok(Some(Notice::StampIsEmpty)) };
    session.pick_up_in_view(Piece::new(bounds, &cells, &rule));
    Ok(None)
}

/// The work of arranging the gliders, or else the notice that says why there is none.
pub fn writer(session: &Session, lettering: &Lettering) -> Result<std::result::Result<Writer, Notice>> {
    let (dots, life) = (lettering.cells(1), Rule::life(session.document.run().rule().registry()));
    Ok(match dots.population() as usize {
        0 => Err(Notice::StampIsEmpty),
        count if count > MOST_DOTS => Err(Notice::TextTooLong),
        _ => Ok(Writer::new(&dots, &life)?),
    })
}

/// Begins a document with a fleet that has been verified, looks at where its text will be, and runs it.
pub fn open_fleet(session: &mut Session, text: &str, Fleet { cells, generations, text_bounds, .. }: Fleet) -> Outcome {
    let life = Rule::life(session.document.run().rule().registry());
    session.begin(Origin::Own, None, |board| {
        board.restart(|universe| {
            universe.start_from(life, cells)?;
            universe.about_mut().name = text.split_whitespace().collect::<Vec<_>>().join(" ");
            Ok(())
        })?;
        // The timeline reaches the finished text from the first, so its slider can go there.
        board.change(|run, _| run.restore_past(Past::default(), &generations.into()));
        board.adjust(Adjustment::Speed(Some((f64::from(generations) / WRITING_TIME).ceil().min(FASTEST))));
        let margin = board.viewport().margin();
        let camera = board.viewport_mut().move_camera();
        camera.fit(&text_bounds.grown(text_bounds.width() / 32), margin, false);
        camera.set_zoom((camera.cell_size() / camera.ratio()).min(LARGEST_CELL).log2());
        Ok(())
    })?;
    opening::show_off(session);
    Ok(None)
}
