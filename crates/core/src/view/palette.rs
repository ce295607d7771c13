//! Which colour each state has.

use crate::rule::Rule;

/// Red, green, blue and opacity, as a canvas takes them.
pub type Colour = [u8; 4];

/// The colours of a board with trails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ramp {
    /// Live cells, from newborn to old.
    pub ages: [Colour; 4],
    /// Dead cells, from those that have just died to those that have nearly faded.
    pub trail: [Colour; 4],
}

impl Ramp {
    /// Amber, red, purple and blue with a short grey trail. Each stands out against both white and black.
    const ON_ANY_BACKGROUND: Self = Self {
        ages: [[255, 176, 32, 255], [240, 84, 84, 255], [178, 76, 208, 255], [70, 110, 240, 255]],
        trail: [[140, 140, 140, 90], [140, 140, 140, 67], [140, 140, 140, 0], [140, 140, 140, 0]],
    };
}

/// The colours that the page around a board gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub cell: Colour,
    pub background: Colour,
    pub grid: Colour,
    pub accent: Colour,
    /// The colour that cells tend to where they are few, when a dot stands for many.
    pub sparse: Colour,
    pub ramp: Ramp,
}

/// The ratio of two colours' luminances as WCAG defines it, from 1 to 21, with a plain gamma curve.
pub fn contrast(a: Colour, b: Colour) -> f32 {
    let [a, b] = [a, b].map(|colour| {
        let [red, green, blue, _] = colour.map(|part| (f32::from(part) / 255.0).powi(2));
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    a.max(b) / a.min(b)
}

impl Theme {
    /// A colour that was chosen for another background, moved towards that of the cells until it can be read on this one.
    pub fn readable(&self, colour: Colour) -> Colour {
        let [red, green, blue, _] = self.cell;
        // Behind a clear background there is whatever the cells were chosen to stand out against.
        let ground = if self.background[3] > 0 { self.background } else { [!red, !green, !blue, u8::MAX] };
        let mut blends = (0..10_u8).map(|tenths| blend(colour, self.cell, f32::from(tenths) / 10.0));
        blends.find(|&blend| contrast(blend, ground) >= 3.0).unwrap_or(self.cell)
    }

    /// A theme whose cells and accent stand out against the given background.
    fn on(background: Colour) -> Self {
        let is_dark = background[..3].iter().map(|&part| u32::from(part)).sum::<u32>() < 384;
        let (cell, accent) = if is_dark {
            ([240, 240, 240, 255], [140, 170, 255, 255])
        } else {
            ([20, 20, 20, 255], [50, 90, 220, 255])
        };
        Self { cell, background, grid: faded(cell, 0.1), accent, sparse: cell, ramp: Ramp::ON_ANY_BACKGROUND }
    }
}

impl Default for Theme {
    fn default() -> Self {
        let (black, clear) = ([0, 0, 0, u8::MAX], [0; 4]);
        Self {
            cell: black,
            background: clear,
            grid: clear,
            accent: black,
            sparse: black,
            ramp: Ramp::ON_ANY_BACKGROUND,
        }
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

/// The colour that lies `share` of the way from one to another.
pub fn blend(mut from: Colour, to: Colour, share: f32) -> Colour {
    for (from, to) in from.iter_mut().zip(to) {
        *from = (f32::from(*from) + (f32::from(to) - f32::from(*from)) * share) as u8;
    }
    from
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
