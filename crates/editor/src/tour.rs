//! The tour. Each step is a document of its own, with a picture on the board and some tasks for the visitor.

use crate::document::{Document, Guide};
use lifeboard_core::cells::{Bitmap, Cell, Rect};
use lifeboard_core::error::Result;
use lifeboard_core::playback::{Adjustment, Board, Options, Run};
use lifeboard_core::rule::{CellFate, Rule};
use lifeboard_core::universe::Universe;
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum TourStep {
    Rules,
    StillLifes,
    Blinker,
    Glider,
    Collision,
    Gun,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum TourTask {
    FindBirth,
    FindSurvival,
    FindLoneliness,
    FindOvercrowding,
    Draw,
    Play,
    Step,
    StepAgain,
    StepBack,
    Faster,
}

/// A way in which the board has come to differ from what the step is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum TourSlip {
    StrayCell,
    /// It was run before its drawing was right.
    RanTooSoon,
    Changed,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TourProgress {
    pub step: usize,
    pub steps: usize,
    pub id: TourStep,
    pub tasks: Vec<TourTaskState>,
    pub is_in_any_order: bool,
    pub slip: Option<TourSlip>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TourTaskState {
    pub id: TourTask,
    pub is_done: bool,
}

/// Something that the visitor has done, which the board alone would not show.
#[derive(Clone, Copy, PartialEq)]
pub enum Deed {
    Stepped,
    SteppedBack,
    /// The visitor has asked about a cell with this fate.
    Asked(CellFate),
}

pub struct Lesson {
    id: TourStep,
    /// The name of the step's board.
    name: &'static str,
    /// `O` is a live cell, and `+` is one that the visitor is to draw.
    picture: &'static [&'static str],
    /// The x, y, width and height of the cells to show, counted from the picture's corner.
    view: [i128; 4],
    speed: f64,
    tasks: &'static [TourTask],
    /// The generation at which the point of pressing Play has been made.
    played_at: u32,
}

#[rustfmt::skip]
const LESSONS: [Lesson; 6] = {
    use TourTask::*;
    [
        Lesson {
            id: TourStep::Rules, name: "Tour: four rules", view: [-2, -2, 10, 7], speed: 2.0, played_at: 0,
            tasks: &[FindBirth, FindSurvival, FindLoneliness, FindOvercrowding],
            picture: &[
                ".OO...",
                "OO...O",
                ".O....",
            ],
        },
        Lesson {
            id: TourStep::StillLifes, name: "Tour: still lifes", view: [-1, -3, 17, 9], speed: 4.0, played_at: 6,
            tasks: &[Draw, Play],
            picture: &[
                "OO....OO....OO.",
                "OO...O..+...O.O",
                "......OO.....O.",
            ],
        },
        Lesson {
            id: TourStep::Blinker, name: "Tour: a blinker", view: [-3, -3, 9, 7], speed: 2.0, played_at: 0,
            tasks: &[Draw, Step, StepAgain],
            picture: &["+++"],
        },
        Lesson {
            id: TourStep::Glider, name: "Tour: a glider", view: [-3, -1, 14, 10], speed: 4.0, played_at: 12,
            tasks: &[Draw, Play],
            picture: &[
                ".+.",
                "..+",
                "OOO",
            ],
        },
        Lesson {
            id: TourStep::Collision, name: "Tour: a collision", view: [-2, -1, 18, 14], speed: 8.0, played_at: 20,
            tasks: &[Play, StepBack],
            picture: &[
                ".O............",
                "..O...........",
                "OOO...........",
                "............O.",
                "...........O..",
                "...........OOO",
            ],
        },
        Lesson {
            id: TourStep::Gun, name: "Tour: a gun", view: [-2, -4, 46, 32], speed: 16.0, played_at: 30,
            tasks: &[Play, Faster],
            picture: &[
                "........................O...........",
                "......................O.O...........",
                "............OO......OO............OO",
                "...........O...O....OO............OO",
                "OO........O.....O...OO..............",
                "OO........O...O.OO....O.O...........",
                "..........O.....O.......O...........",
                "...........O...O....................",
                "............OO......................",
            ],
        },
    ]
};

/// How the cells at generation 0 compare with a lesson's picture.
struct Comparison {
    missing: Vec<Cell>,
    has_strays: bool,
}

impl Lesson {
    pub fn at(step: usize) -> Option<&'static Self> {
        LESSONS.get(step)
    }

    /// The document's lesson and which of its tasks are done, if it is a step of the tour.
    pub fn of(document: &Document) -> Option<(usize, &'static Self, Vec<bool>)> {
        let Some(Guide::Tour { step, done }) = &document.metadata().guide else { return None };
        let lesson = Self::at(*step)?;
        Some((*step, lesson, (0..lesson.tasks.len()).map(|task| done.get(task) == Some(&true)).collect()))
    }

    /// Whether a click asks why a cell will live or die. The tasks may then be done in any order.
    pub fn asks_why(&self) -> bool {
        self.id == TourStep::Rules
    }

    /// Puts the picture on a board.
    pub fn set_up(&self, board: &mut Board) -> Result<()> {
        let (rule, cells) = (Rule::life(board.run().rule().registry()), self.cells("O").map(|cell| (cell, 1)));
        board.restart(|universe| {
            universe.start_from(rule, Bitmap::from_cells(1, cells))?;
            self.name.clone_into(&mut universe.about_mut().name);
            Ok(())
        })?;
        board.adjust(Adjustment::Speed(Some(self.speed)));
        Ok(())
    }

    /// The view is fixed on the picture, and goes after the glider once that step is done.
    pub fn options(&self, done: &[bool]) -> Options {
        let [x, y, width, height] = self.view;
        let follows = self.id == TourStep::Glider && done.iter().all(|&is_done| is_done);
        Options { view: Some(Rect::sized(Cell::new(x, y), width, height)), follows, ..Options::default() }
    }

    fn cells(&self, signs: &'static str) -> impl Iterator<Item = Cell> {
        let rows = self.picture.iter().zip(0..);
        rows.flat_map(move |(row, y)| {
            row.chars().zip(0..).filter(move |(sign, _)| signs.contains(*sign)).map(move |(_, x)| Cell::new(x, y))
        })
    }

    fn compare(&self, run: &Run) -> Comparison {
        let compare = |universe: &Universe| {
            let (drawn, missing): (Vec<_>, _) = self.cells("O+").partition(|cell| universe.get(cell.x, cell.y) == 1);
            Comparison { missing, has_strays: universe.population() > drawn.len().into() }
        };
        let first = run.timeline().edits().next().filter(|_| run.generation().bits() > 0);
        first
            .and_then(|first| run.universe_of(first).ok())
            .map_or_else(|| compare(run.universe()), |first| compare(&first))
    }

    /// The cells that the visitor has yet to draw.
    pub fn cells_to_draw(&self, run: &Run) -> Vec<Cell> {
        let is_drawing = self.tasks.contains(&TourTask::Draw) && run.generation().bits() == 0;
        if is_drawing { self.compare(run).missing } else { Vec::new() }
    }

    fn slip(&self, run: &Run) -> Option<TourSlip> {
        let (Comparison { missing, has_strays }, has_run) = (self.compare(run), run.generation().bits() > 0);
        let is_wrong = has_strays || !missing.is_empty();
        let has_later_edit = run.timeline().edits().any(|edit| edit.generation.bits() > 0);
        match self.tasks.contains(&TourTask::Draw) {
            _ if has_later_edit || !run.rule().is_life_on_plane() || has_run && self.asks_why() => {
                Some(TourSlip::Changed)
            }
            false => is_wrong.then_some(TourSlip::Changed),
            true if has_run => is_wrong.then_some(TourSlip::RanTooSoon),
            true => has_strays.then_some(TourSlip::StrayCell),
        }
    }

    /// Ticks off the tasks that the board or a deed shows to be done. While the board is not as the lesson needs it,
    /// only the drawing is judged.
    pub fn judge(&self, board: &Board, deed: Option<Deed>, done: &mut [bool]) {
        let (run, pace) = (board.run(), board.pace());
        if done.iter().all(|&is_done| is_done) {
            return;
        }
        let is_right = self.slip(run).is_none() && self.compare(run).missing.is_empty();
        let next = done.iter().position(|is_done| !is_done);
        for (index, task) in self.tasks.iter().enumerate() {
            let is_achieved = match task {
                TourTask::Draw => {
                    done[index] = is_right;
                    continue;
                }
                TourTask::FindBirth => deed == Some(Deed::Asked(CellFate::Born)),
                TourTask::FindSurvival => deed == Some(Deed::Asked(CellFate::Survives)),
                TourTask::FindLoneliness => deed == Some(Deed::Asked(CellFate::Loneliness)),
                TourTask::FindOvercrowding => deed == Some(Deed::Asked(CellFate::Overcrowding)),
                TourTask::Play => pace.is_running() && *run.generation() >= self.played_at.into(),
                TourTask::Step => deed == Some(Deed::Stepped),
                // The blinker is back as it was drawn only in even generations.
                TourTask::StepAgain => deed == Some(Deed::Stepped) && !run.generation().bit(0),
                TourTask::StepBack => deed == Some(Deed::SteppedBack),
                TourTask::Faster => pace.speed() > self.speed,
            };
            done[index] |= is_right && is_achieved && (self.asks_why() || next == Some(index));
        }
    }

    pub fn progress(&self, step: usize, done: &[bool], run: &Run) -> TourProgress {
        TourProgress {
            step,
            steps: LESSONS.len(),
            id: self.id,
            tasks: self.tasks.iter().zip(done).map(|(&id, &is_done)| TourTaskState { id, is_done }).collect(),
            is_in_any_order: self.asks_why(),
            slip: self.slip(run).filter(|_| done.contains(&false)),
        }
    }
}
