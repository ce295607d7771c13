//! Which colour each state has.

use crate::rule::Rule;

/// Red, green, blue and opacity, as a canvas takes them.
pub type Colour = [u8; 4];

/// The colours that the page around a board gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub cell: Colour,
    pub ground: Colour,
    pub grid: Colour,
    pub accent: Colour,
}

impl Theme {
    fn on(ground: Colour) -> Self {
        let is_dark = ground[..3].iter().map(|&part| u32::from(part)).sum::<u32>() < 384;
        let (cell, accent) = if is_dark {
            ([240, 240, 240, 255], [140, 170, 255, 255])
        } else {
            ([20, 20, 20, 255], [50, 90, 220, 255])
        };
        Self { cell, ground, grid: faded(cell, 0.1), accent }
    }
}

impl Default for Theme {
    fn default() -> Self {
        Self { cell: [0, 0, 0, u8::MAX], ground: [0; 4], grid: [0; 4], accent: [0, 0, 0, u8::MAX] }
    }
}

/// A theme under a rule. One that has colours of its own has its own ground too, since they were chosen for it.
#[derive(Clone)]
pub struct Palette {
    pub theme: Theme,
    pub states: Vec<Colour>,
}

pub(super) fn faded([red, green, blue, opacity]: Colour, share: f32) -> Colour {
    [red, green, blue, (f32::from(opacity) * share) as u8]
}

impl Palette {
    /// State 0 is the ground. Words and grid lines change with it, so that they can be seen.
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
            let states = [theme.ground, theme.cell].into_iter().chain(dying.map(|share| faded(theme.cell, share)));
            return Self { theme, states: states.collect() };
        };
        let states: Vec<Colour> = own.iter().map(|colour| (colour << 8 | 0xff).to_be_bytes()).collect();
        Self { theme: Theme::on(states[0]), states }
    }
}
