//! Driving a board in tests, on a clock of their own.

use lifeboard::builds::full::REGISTRY;
use lifeboard_core::cells::Cell;
use lifeboard_core::loading::Source;
use lifeboard_core::playback::{Action, Adjustment, Destination, Ending, Play, Player, Press, Stylus};
use lifeboard_core::rule::Rule;
use lifeboard_core::universe::Universe;
use lifeboard_core::view::Pixel;

thread_local! {
    static NOW: std::cell::Cell<f64> = const { std::cell::Cell::new(0.0) };
}

/// Three milliseconds pass at each look, so that keyframes are taken and thinned in short runs too.
pub fn clock() -> f64 {
    NOW.replace(NOW.get() + 3.0)
}

/// A board alone, or one in an editor.
pub trait Played: Play + Sized {
    fn around(universe: Universe) -> Self;

    fn for_test() -> Self {
        let mut universe = Universe::new(Rule::life(&REGISTRY));
        universe.set_memory_limit(1 << 26).unwrap();
        let mut played = Self::around(universe);
        played.adjust(Adjustment::Resize { width: 2000, height: 2000, ratio: 1.0 });
        played
    }

    fn with(pattern: &str) -> Self {
        let mut played = Self::for_test();
        played.act(Action::Load(Source::new(pattern.into()))).unwrap();
        played.settle();
        played
    }

    /// Works until no job is left, and panics if one has failed.
    #[track_caller]
    fn settle(&mut self) {
        while self.progress().is_some() {
            assert_eq!(self.work(0.0), 0.0, "a job is waiting for the pointer to be lifted");
        }
        for (_, ending) in self.take_endings() {
            assert!(!matches!(ending, Ending::Failed(_)), "{ending:?}");
        }
    }

    fn adjust(&mut self, adjustment: Adjustment) {
        self.act(Action::Adjust(adjustment)).unwrap();
    }

    #[track_caller]
    fn seek(&mut self, generation: u64) {
        self.act(Action::Seek(Destination::Generation(generation.into()))).unwrap();
        self.settle();
    }

    fn pixel(&self, (x, y): (i128, i128)) -> Pixel {
        self.board().viewport().layout().middle_of(Cell::new(x, y))
    }

    fn press_on(&mut self, cell: (i128, i128), stylus: Stylus) {
        self.act(Action::Press(Press { at: self.pixel(cell), stylus, ignores_click: false })).unwrap();
    }

    /// Moves the pointer to a cell, whether or not it is pressed.
    fn move_to(&mut self, cell: (i128, i128)) {
        self.act(Action::Move(self.pixel(cell))).unwrap();
    }

    fn drag_between(&mut self, from: (i128, i128), to: (i128, i128), stylus: Stylus) {
        self.press_on(from, stylus);
        self.move_to(to);
        self.act(Action::Release { by_touch: false }).unwrap();
    }
}

impl Played for Player {
    fn around(universe: Universe) -> Self {
        Self::new(universe, clock)
    }
}
