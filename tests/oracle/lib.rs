//! A slow reference implementation that shares no code with the engines, and generators of random rules, boards and
//! patterns to compare them on.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::collections::{BTreeMap, BTreeSet};

/// The state of each cell that is not in state 0, by `(x, y)`.
pub type Cells = BTreeMap<(i128, i128), u8>;

/// A proptest configuration that runs the same `cases` every time.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1970), failure_persistence: None, ..Config::default() }
}

/// A nearest-neighbour rule. `table[n]` is whether the middle cell of the 3x3 square `n` lives, where the bits of `n`
/// are the cells in reading order from the top bit.
#[derive(Clone)]
pub struct OracleRule {
    pub text: String,
    pub table: Vec<bool>,
    pub states: u16,
}

impl std::fmt::Debug for OracleRule {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.text)
    }
}

impl OracleRule {
    pub fn life() -> Self {
        Self::counting(1 << 3, 1 << 2 | 1 << 3, "", 2)
    }

    /// A totalistic rule. Bit `n` of `birth` and of `survival` is for `n` live neighbours, and `suffix` is "", "H" or
    /// "V".
    pub fn counting(birth: u32, survival: u32, suffix: &str, states: u16) -> Self {
        let (mask, most) = match suffix {
            "H" => (0b110_101_011, 6),
            "V" => (0b010_101_010, 4),
            _ => (0b111_101_111_usize, 8),
        };
        let digits = |set: u32| (0..=most).filter(|n| set >> n & 1 == 1).map(|n| n.to_string()).collect::<String>();
        let text = match states {
            2 => format!("B{}/S{}{suffix}", digits(birth), digits(survival)),
            _ => format!("{}/{}/{states}{suffix}", digits(survival), digits(birth)),
        };
        let next_state =
            |square: usize| (if square & 16 == 0 { birth } else { survival }) >> (square & mask).count_ones() & 1 == 1;
        Self { text, table: (0..512).map(next_state).collect(), states }
    }

    pub fn map(table: Vec<bool>) -> Self {
        const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        let digit = |bits: &[bool]| {
            DIGITS[(0..6).fold(0, |value, i| value * 2 + usize::from(bits.get(i) == Some(&true)))] as char
        };
        Self { text: format!("MAP{}", table.chunks(6).map(digit).collect::<String>()), table, states: 2 }
    }
}

/// A board's topology and size. A side of 0 is endless.
#[derive(Clone, Copy, Debug)]
pub enum BoardShape {
    Plane(i128, i128),
    Torus { width: i128, height: i128, shift_x: i128, shift_y: i128 },
    Klein { width: i128, height: i128, twisted_x: bool, shifted: bool },
    Cross(i128, i128),
    Sphere(i128),
}

pub const UNBOUNDED: BoardShape = BoardShape::Plane(0, 0);

impl BoardShape {
    pub fn size(self) -> (i128, i128) {
        match self {
            Self::Plane(width, height) | Self::Cross(width, height) => (width, height),
            Self::Torus { width, height, .. } | Self::Klein { width, height, .. } => (width, height),
            Self::Sphere(side) => (side, side),
        }
    }

    pub fn suffix(self) -> String {
        let (width, height) = self.size();
        let shift = |by: i128| if by == 0 { String::new() } else { format!("{by:+}") };
        match self {
            Self::Plane(0, 0) => String::new(),
            Self::Plane(..) => format!(":P{width},{height}"),
            Self::Torus { shift_x, shift_y, .. } => format!(":T{width}{},{height}{}", shift(shift_x), shift(shift_y)),
            Self::Klein { twisted_x: true, shifted, .. } => format!(":K{width}*{},{height}", shift(shifted.into())),
            Self::Klein { shifted, .. } => format!(":K{width},{height}*{}", shift(shifted.into())),
            Self::Cross(..) => format!(":C{width},{height}"),
            Self::Sphere(side) => format!(":S{side}"),
        }
    }

    pub fn contains(self, (x, y): (i128, i128)) -> bool {
        let within = |at: i128, side: i128| side == 0 || (0..side).contains(&(at + side / 2));
        within(x, self.size().0) && within(y, self.size().1)
    }

    /// The cell of the board that is seen at this place, or `None` beyond the dead edge of a plane.
    pub fn look(self, place: (i128, i128)) -> Option<(i128, i128)> {
        let (width, height) = self.size();
        let (mut x, mut y) = (place.0 + width / 2, place.1 + height / 2);
        let (off_x, off_y) = (width > 0 && !(0..width).contains(&x), height > 0 && !(0..height).contains(&y));
        match self {
            _ if !off_x && !off_y => {}
            Self::Plane(..) => return None,
            Self::Cross(..) | Self::Sphere(_) if off_x && off_y => {
                (x, y) = (x.clamp(0, width - 1), y.clamp(0, height - 1))
            }
            Self::Sphere(side) => (x, y) = (y.clamp(0, side - 1), x.clamp(0, side - 1)),
            Self::Cross(..) if off_x => y = height - 1 - y,
            Self::Cross(..) => x = width - 1 - x,
            Self::Klein { twisted_x: true, shifted, .. } if off_y => {
                x = width - 1 - x - i128::from(shifted && width % 2 == 0)
            }
            Self::Klein { twisted_x: false, shifted, .. } if off_x => {
                y = height - 1 - y - i128::from(shifted && height % 2 == 0)
            }
            Self::Klein { .. } => {}
            Self::Torus { shift_x, shift_y, .. } => {
                (x, y) = (
                    x + if off_y { shift_x * if y < 0 { -1 } else { 1 } } else { 0 },
                    y + if off_x { shift_y * if x < 0 { -1 } else { 1 } } else { 0 },
                );
            }
        }
        let wrap = |at: i128, side: i128| if side == 0 { at } else { at.rem_euclid(side) - side / 2 };
        Some((wrap(x, width), wrap(y, height)))
    }
}

#[derive(Clone, Debug)]
pub struct Oracle {
    pub rule: OracleRule,
    pub shape: BoardShape,
    /// The cells that differ from the background.
    pub cells: Cells,
    pub generation: u64,
}

impl Oracle {
    pub fn new(rule: OracleRule, shape: BoardShape) -> Self {
        Self { rule, shape, cells: Cells::new(), generation: 0 }
    }

    pub fn rule_string(&self) -> String {
        format!("{}{}", self.rule.text, self.shape.suffix())
    }

    pub fn set(&mut self, place: (i128, i128), state: u8) {
        if state == 0 {
            self.cells.remove(&place);
        } else {
            self.cells.insert(place, state);
        }
    }

    pub fn change_rule(&mut self, rule: OracleRule, shape: BoardShape) {
        self.cells.retain(|&place, &mut state| shape.contains(place) && u16::from(state) < rule.states);
        (self.rule, self.shape) = (rule, shape);
    }

    pub fn step(&mut self, generations: u64) {
        let square = |(x, y): (i128, i128)| (0..9).map(move |i| (x + i % 3 - 1, y + i / 3 - 1));
        let background = |generation: u64| self.rule.table[0] && (self.rule.table[511] || generation % 2 == 1);
        for _ in 0..generations {
            let (now, next) = (background(self.generation), background(self.generation + 1));
            let state = |place| self.shape.look(place).and_then(|place| self.cells.get(&place).copied()).unwrap_or(0);
            let near: BTreeSet<_> =
                self.cells.keys().flat_map(|&place| square(place)).filter_map(|place| self.shape.look(place)).collect();
            let next_state = |place| {
                let lives = self.rule.table
                    [square(place).fold(0, |index, place| index * 2 + usize::from((state(place) == 1) != now))]
                    != next;
                match state(place) {
                    0 | 1 if lives => 1,
                    0 => 0,
                    state => ((u16::from(state) + 1) % self.rule.states) as u8,
                }
            };
            self.cells =
                near.into_iter().map(|place| (place, next_state(place))).filter(|&(_, state)| state != 0).collect();
            self.generation += 1;
        }
    }
}

/// Two-state rules whose background stays as it is, which HashLife can run.
pub fn steady_rules() -> BoxedStrategy<OracleRule> {
    let suffixes = prop::sample::select(vec!["", "", "H", "V"]);
    prop_oneof![
        3 => Just(OracleRule::life()),
        2 => (0..512_u32, 0..512_u32, suffixes).prop_map(|(birth, survival, suffix)| OracleRule::counting(birth & !3, survival, suffix, 2)),
        1 => (0..512_u32, 0..512_u32).prop_map(|(birth, survival)| OracleRule::counting(birth | 1, survival | 0x180, "", 2)),
        1 => prop::collection::vec(prop::bool::weighted(0.3), 511).prop_map(|table| OracleRule::map([vec![false], table].concat())),
    ]
    .boxed()
}

pub fn rules() -> BoxedStrategy<OracleRule> {
    let states = prop::sample::select(vec![3_u16, 4, 5, 6, 9, 10, 40, 256]);
    prop_oneof![
        5 => steady_rules(),
        1 => (0..512_u32, 0..256_u32).prop_map(|(birth, survival)| OracleRule::counting(birth | 1, survival, "", 2)),
        2 => (0..512_u32, 0..512_u32, states).prop_map(|(birth, survival, states)| OracleRule::counting(birth & !3 | 4, survival, "", states)),
    ]
    .boxed()
}

pub fn shapes() -> BoxedStrategy<BoardShape> {
    let side = || prop::sample::select(vec![1_i128, 2, 3, 7, 20, 31, 32, 33, 62, 63, 64, 65, 66]);
    let torus = |width, height, shift_x, shift_y| BoardShape::Torus { width, height, shift_x, shift_y };
    prop_oneof![
        4 => Just(UNBOUNDED),
        1 => (side(), side()).prop_map(|(width, height)| BoardShape::Plane(width, height)),
        1 => (side(), 0..4).prop_map(move |(side, kind)| [torus(0, side, 0, 0), torus(side, 0, 0, 0), BoardShape::Plane(0, side), BoardShape::Plane(side, 0)][kind as usize]),
        1 => (side(), side()).prop_map(move |(width, height)| torus(width, height, 0, 0)),
        1 => (side(), side(), -40..40_i128, any::<bool>()).prop_map(move |(width, height, by, across)| if across { torus(width, height, by, 0) } else { torus(width, height, 0, by) }),
        1 => (side(), side(), any::<bool>(), any::<bool>()).prop_map(|(width, height, twisted_x, shifted)| BoardShape::Klein { width, height, twisted_x, shifted }),
        1 => (side(), side()).prop_map(|(width, height)| BoardShape::Cross(width, height)),
        1 => side().prop_map(BoardShape::Sphere),
    ]
    .boxed()
}

/// Up to 69 cells in a 10x10 square that lies near a corner of the blocks or of a board. Most are in state 1, and some
/// are in state 0 or in any state up to 255.
pub fn clumps() -> impl Strategy<Value = Vec<((i128, i128), u8)>> {
    let corner = || prop::sample::select(vec![-38_i128, -33, -20, -12, -5, 5, 11, 26]);
    let cell = (0..10_i128, 0..10_i128, prop_oneof![1 => Just(0), 8 => Just(1), 1 => any::<u8>()]);
    (corner(), corner(), prop::collection::vec(cell, 1..70))
        .prop_map(|(left, top, cells)| cells.into_iter().map(|(x, y, state)| ((left + x, top + y), state)).collect())
}

/// The cells of two-state RLE with no header, for tests that have no reader of formats.
pub fn cells_of_rle(rle: &str) -> Cells {
    let (mut cells, mut x, mut y) = (Cells::new(), 0, 0);
    for run in rle.split_inclusive(['b', 'o', '$']) {
        let (count, symbol) = run.split_at(run.len() - 1);
        let count: i128 = count.parse().unwrap_or(1);
        if symbol == "o" {
            cells.extend((x..x + count).map(|x| ((x, y), 1)));
        }
        (x, y) = if symbol == "$" { (0, y + count) } else { (x + count, y) };
    }
    cells
}
