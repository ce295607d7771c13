//! Which colour each state has.

use crate::rule::Rule;

/// Red, green, blue and opacity, as a canvas takes them.
pub type Colour = [u8; 4];

/// The colours that the page around a board gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub cell: Colour,
    pub background: Colour,
    pub grid: Colour,
    pub accent: Colour,
}

impl Theme {
    /// A theme whose cells and accent stand out against the given background.
    fn on(background: Colour) -> Self {
        let is_dark = background[..3].iter().map(|&part| u32::from(part)).sum::<u32>() < 384;
        let (cell, accent) = if is_dark {
            ([240, 240, 240, 255], [140, 170, 255, 255])
        } else {
            ([20, 20, 20, 255], [50, 90, 220, 255])
        };
        Self { cell, background, grid: faded(cell, 0.1), accent }
    }
}

impl Default for Theme {
    fn default() -> Self {
        Self { cell: [0, 0, 0, u8::MAX], background: [0; 4], grid: [0; 4], accent: [0, 0, 0, u8::MAX] }
    }
}

/// The colours of a board under one rule. A rule that has its own state colours brings its own background too, since
/// they were chosen for it.
#[derive(Clone)]
pub struct Palette {
    pub theme: Theme,
    pub states: Vec<Colour>,
}

pub(super) fn faded([red, green, blue, opacity]: Colour, share: f32) -> Colour {
    [red, green, blue, (f32::from(opacity) * share) as u8]
}

impl Palette {
    /// Changes the colour of one state. State 0 is the background, and the colours of text and grid lines change with
    /// it, so that they can still be seen.
    pub fn recolour(&mut self, state: u8, colour: Colour) {
        self.states.get_mut(usize::from(state)).into_iter().for_each(|own| *own = colour);
        if state == 0 {
            self.theme = Theme::on(colour);
        }
    }

    pub fn new(theme: Theme, rule: &Rule) -> Self {
        let Some(own) = rule.colours() else {
            let states = f32::from(rule.states());
            let dying = (2..rule.states()).map(|state| 0.1 + 0.55 * (states - f32::from(state)) / (states - 1.0));
            let states = [theme.background, theme.cell].into_iter().chain(dying.map(|share| faded(theme.cell, share)));
            return Self { theme, states: states.collect() };
        };
        let states: Vec<Colour> = own.iter().map(|colour| (colour << 8 | 0xff).to_be_bytes()).collect();
        Self { theme: Theme::on(states[0]), states }
    }
}
