//! Driving a board in tests, on a clock of their own.

use lifeboard::builds::full::REGISTRY;
use lifeboard_core::cells::Cell;
use lifeboard_core::loading::Source;
use lifeboard_core::playback::{Board, Play, Press, Tool};
use lifeboard_core::view::Pixel;

thread_local! {
    static NOW: std::cell::Cell<f64> = const { std::cell::Cell::new(0.0) };
}

/// Three milliseconds pass at each look, so that keyframes are taken and thinned in short runs too.
pub fn clock() -> f64 {
    NOW.replace(NOW.get() + 3.0)
}

/// A board alone, or one in a workbench.
pub trait Played: Play + Sized {
    fn around(board: Board) -> Self;

    fn for_test() -> Self {
        let mut board = Board::new(&REGISTRY, clock, 1 << 26).unwrap();
        board.resize(2000, 2000, 1.0);
        Self::around(board)
    }

    fn with(pattern: &str) -> Self {
        let mut played = Self::for_test();
        played.load(Source::new(pattern.into()));
        played.settle();
        played
    }

    fn settle(&mut self) {
        while self.progress().is_some() {
            self.work(100.0);
        }
        self.board_mut().ending.take().transpose().unwrap();
    }

    fn seek(&mut self, generation: u64) {
        self.board_mut().go_to(generation.into()).unwrap();
        self.settle();
    }

    fn pixel(&self, (x, y): (i128, i128)) -> Pixel {
        self.board().camera.layout().middle_of(Cell::new(x, y))
    }

    fn press_on(&mut self, cell: (i128, i128), tool: Tool) {
        self.press(Press { at: self.pixel(cell), tool, ignores_click: false }).unwrap();
    }

    fn drag_between(&mut self, from: (i128, i128), to: (i128, i128), tool: Tool) {
        self.press_on(from, tool);
        self.drag(self.pixel(to)).unwrap();
        self.release(false).unwrap();
    }
}

impl Played for Board {
    fn around(board: Board) -> Self {
        board
    }
}
