//! Random fills. Each is noted in the pattern's comments, so whatever keeps the pattern keeps the way to make it again.

use crate::Outcome;
use crate::answers::Answer;
use crate::document::{Document, Origin};
use crate::facts::Notice;
use crate::mode::Modes;
use crate::session::Session;
use lifeboard_core::cells::{Bitmap, Cell, Rect, seed_from, soup};
use lifeboard_core::error::Result;
use lifeboard_core::playback::{Board, Instant, Run};
use lifeboard_core::rule::Rule;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The share of a random fill's cells that are alive, unless the board has been filled at another density.
pub const USUAL_DENSITY: f64 = 0.35;
/// Only the latest fills are noted.
const MOST_NOTED: usize = 10;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, TS)]
pub struct Recipe {
    pub density: f64,
    pub seed: String,
}

impl Recipe {
    /// A new seed, at the density that the board was last filled at.
    pub fn next(session: &mut Session) -> Self {
        let density = noted(session.document.run()).next_back().map_or(USUAL_DENSITY, |fill| fill.recipe.density);
        Self { density, seed: session.random.u32(100_000..1_000_000).to_string() }
    }
}

#[derive(Clone, PartialEq)]
struct Fill {
    area: Rect,
    recipe: Recipe,
}

impl Fill {
    fn to_comment(&self) -> String {
        let Self { area, recipe: Recipe { density, seed } } = self;
        // Two square brackets would begin a script.
        let seed = serde_json::to_string(seed).unwrap_or_default().replace('[', "\\u005b");
        let (width, height, Rect { left, top, .. }) = (area.width(), area.height(), area);
        format!("Random fill of {width} by {height} cells at {left}, {top} with density {density} and seed {seed}")
    }

    fn from_comment(comment: &str) -> Option<Self> {
        let (width, rest) = comment.strip_prefix("Random fill of ")?.split_once(" by ")?;
        let (height, rest) = rest.split_once(" cells at ")?;
        let (left, rest) = rest.split_once(", ")?;
        let (top, rest) = rest.split_once(" with density ")?;
        let (density, seed) = rest.split_once(" and seed ")?;
        let corner =
            Some(Cell::new(left.parse().ok()?, top.parse().ok()?)).filter(|&cell| Rect::WORLD.contains(cell))?;
        let area = Rect::sized(corner, width.parse::<u32>().ok()?.into(), height.parse::<u32>().ok()?.into());
        let density = density.parse().ok().filter(|density| (0.0..=1.0).contains(density))?;
        Some(Self { area, recipe: Recipe { density, seed: serde_json::from_str(seed).ok()? } })
    }

    fn cells(&self, depth: usize) -> Result<Bitmap> {
        soup(&self.area, self.recipe.density, seed_from(&self.recipe.seed), depth)
    }

    /// Writes the fill into a board's comments, in place of any other of the same area.
    fn note_on(&self, board: &mut Board) {
        let others: Vec<Rect> = noted(board.run()).map(|fill| fill.area).filter(|area| *area != self.area).collect();
        let kept = &others[others.len().saturating_sub(MOST_NOTED - 1)..];
        board.change(|run, _| {
            run.describe(|about| {
                about.comments.retain(|line| Self::from_comment(line).is_none_or(|fill| kept.contains(&fill.area)));
                about.comments.push(self.to_comment());
            });
        });
    }
}

fn noted(run: &Run) -> impl DoubleEndedIterator<Item = Fill> {
    run.universe().about().comments.iter().filter_map(|comment| Fill::from_comment(comment))
}

/// Begins a document with a soup that fills the board, or else the view. With `rescale` the view is zoomed to suit it.
pub fn start_soup(session: &mut Session, recipe: Recipe, rescale: bool) -> Outcome {
    let notice = (!session.document.is_blank()).then_some(Notice::NewSoup);
    session.begin(Origin::Soup, None, |board| fill_board(board, recipe, rescale))?;
    Ok(notice)
}

/// Begins a paused document with a soup under a rule that has a bounded board.
pub fn open_soup(session: &mut Session, rule: &str, recipe: Recipe) -> Outcome {
    let rule = Rule::parse(session.document.run().rule().registry(), rule)?;
    session.set_running(false);
    session.begin(Origin::Soup, None, |board| {
        board.restart(|universe| universe.clear(rule))?;
        fill_board(board, recipe, false)
    })?;
    Ok(None)
}

fn fill_board(board: &mut Board, recipe: Recipe, rescale: bool) -> Result<()> {
    let area = board.start_soup(recipe.density, seed_from(&recipe.seed), rescale)?;
    Fill { area, recipe }.note_on(board);
    Ok(())
}

/// Fills the selection or, if there is none, makes the board's fresh soup again.
pub fn refill(session: &mut Session, recipe: Recipe) -> Outcome {
    let Session { document, modes, answers, .. } = session;
    let board = document.run().rule().topology.rect();
    let fresh = answers.fresh_fill.get(document.run(), modes).map(|fill| fill.area);
    let area = modes.selection().map_or(fresh, |selection| selection.rect().intersection(&board));
    let Some(fill) = area.map(|area| Fill { area, recipe }) else { return Ok(None) };
    if modes.selection().is_some() {
        let cells = fill.cells(document.run().rule().depth())?;
        modes.with_selection(|selection| selection.replace(document, &cells))?;
    } else {
        document.edit_cells(|universe| universe.fill(&fill.area, fill.recipe.density, seed_from(&fill.recipe.seed)))?;
    }
    document.edit(|board| fill.note_on(board));
    Ok(None)
}

/// The noted fill that the selected cells, or else the whole board, are just as it made them.
#[derive(Default)]
pub struct FreshFill {
    fill: Answer<(Instant, Option<Rect>), Option<Fill>>,
    /// The cells of the last fill that was compared, since making them again for each stroke would be slow.
    cells: Answer<(Fill, usize), Option<Bitmap>>,
}

fn key(run: &Run, modes: &Modes) -> (Instant, Option<Rect>) {
    (run.instant(), modes.selection().map(|selection| selection.rect()))
}

impl FreshFill {
    pub fn update(&mut self, document: &Document, modes: &Modes) {
        let (run, key) = (document.run(), key(document.run(), modes));
        let (selected, depth) = (key.1, run.rule().depth());
        self.fill.get_or_compute(key, || {
            run.timeline().edits().find(|edit| edit.generation == *run.generation())?;
            let bounds = run.universe().bounds();
            let fill = noted(run).rfind(|fill| match selected {
                Some(rect) => rect == fill.area,
                None => bounds.is_none_or(|bounds| fill.area.encloses(&bounds)),
            })?;
            let cells = self.cells.get_or_compute((fill.clone(), depth), || fill.cells(depth).ok());
            (run.universe().copy(&fill.area).ok()? == *cells.as_ref()?).then_some(fill)
        });
    }

    fn get(&self, run: &Run, modes: &Modes) -> Option<&Fill> {
        self.fill.get(&key(run, modes))?.as_ref().filter(|_| modes.stamp().is_none())
    }

    pub fn recipe(&self, run: &Run, modes: &Modes) -> Option<Recipe> {
        self.get(run, modes).map(|fill| fill.recipe.clone())
    }
}
