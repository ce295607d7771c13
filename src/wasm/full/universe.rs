//! The bindings behind the npm package's `Universe`.

use super::analysis::{identity, tally};
use crate::wasm::values::{Outcome, bigint, coordinate, natural, object, rectangle};
use js_sys::BigInt;
use lifeboard_analysis::{CountedCells, Identifier, LinearGrowth, Turnover, WorkLimits, linear_growth, rough_lifespan};
use lifeboard_core::cells::Rect;
use lifeboard_core::loading::Source;
use num_traits::ToPrimitive;
use wasm_bindgen::prelude::*;

fn numbers_of(rect: Rect) -> Vec<f64> {
    [rect.left, rect.top, rect.width(), rect.height()].map(|value| value as f64).to_vec()
}

/// The npm package's `Universe` class wraps this type, and documents its methods.
#[wasm_bindgen]
pub struct Universe(crate::Universe);

#[wasm_bindgen]
impl Universe {
    #[wasm_bindgen(constructor)]
    pub fn new(rule: &str) -> Outcome<Self> {
        Ok(Self(crate::Universe::new(rule)?))
    }

    pub fn parse(source: Vec<u8>, marks: bool) -> Outcome<Self> {
        Ok(Self(if marks { crate::Universe::parse_with_marks(source) } else { crate::Universe::parse(source) }?))
    }

    /// Opens a pattern that is under `rule` if it names none or, with `overrides`, whatever it names.
    #[wasm_bindgen(js_name = parseUnder)]
    pub fn parse_under(source: Vec<u8>, rule: &str, overrides: bool) -> Outcome<Self> {
        Ok(Self(crate::Universe::open(Source::new(source).with_rule(rule.parse::<crate::Rule>()?.0, overrides))?))
    }

    /// Opens a pattern that is to be placed on this universe, and so is under its rule unless it names another.
    #[wasm_bindgen(js_name = parsePart)]
    pub fn parse_part(&self, source: Vec<u8>) -> Outcome<Self> {
        Ok(Self(crate::Universe::open(Source::new(source).with_rule(self.0.0.rule().unbounded(), false))?))
    }

    pub fn fill(
        &mut self,
        x: JsValue,
        y: JsValue,
        width: JsValue,
        height: JsValue,
        density: f64,
        seed: &str,
    ) -> Outcome {
        Ok(self.0.fill(&rectangle([x, y, width, height])?, density, seed)?)
    }

    pub fn place(&mut self, pattern: &Self, x: JsValue, y: JsValue, mirror: bool, turns: i32) -> Outcome {
        Ok(self.0.place(&pattern.0, coordinate(x)?, coordinate(y)?, mirror, turns)?)
    }

    /// Steps one generation, and returns its births and deaths.
    #[wasm_bindgen(js_name = stepCounting)]
    pub fn step_counting(&mut self) -> Outcome<Vec<f64>> {
        let before = CountedCells::of(&self.0.0)?;
        self.0.step(1_u32)?;
        let Turnover { births, deaths } = CountedCells::of(&self.0.0)?.since(&before);
        Ok(vec![births as f64, deaths as f64])
    }

    pub fn duplicate(&self) -> Self {
        Self(self.0.clone())
    }

    pub fn states(&self) -> u16 {
        self.0.parsed_rule().states()
    }

    pub fn read(&self, x: JsValue, y: JsValue, width: JsValue, height: JsValue) -> Outcome<Vec<u8>> {
        Ok(self.0.read(&rectangle([x, y, width, height])?)?)
    }

    pub fn write(&mut self, x: JsValue, y: JsValue, width: JsValue, height: JsValue, states: &[u8]) -> Outcome {
        Ok(self.0.write(&rectangle([x, y, width, height])?, states)?)
    }

    /// The cells of the walk's next block as a flat list of x, y and state, or `None` at the end.
    #[wasm_bindgen(js_name = nextCells)]
    pub fn next_cells(&self, walk: &mut Walk) -> Option<Vec<f64>> {
        let numbers = |(cell, state): (lifeboard_core::cells::Cell, u8)| [cell.x as f64, cell.y as f64, state.into()];
        Some(walk.0.next_block(&self.0.0)?.into_iter().flat_map(numbers).collect())
    }

    pub fn rule(&self) -> String {
        self.0.rule()
    }

    #[wasm_bindgen(js_name = setRule)]
    pub fn set_rule(&mut self, rule: &str) -> Outcome {
        Ok(self.0.set_rule(rule)?)
    }

    #[wasm_bindgen(js_name = memoryLimit)]
    pub fn memory_limit(&self) -> usize {
        self.0.memory_limit()
    }

    #[wasm_bindgen(js_name = setMemoryLimit)]
    pub fn set_memory_limit(&mut self, bytes: f64) -> Outcome {
        Ok(self.0.set_memory_limit(bytes as usize)?)
    }

    pub fn generation(&self) -> BigInt {
        bigint(self.0.generation())
    }

    pub fn population(&self) -> BigInt {
        bigint(&self.0.population())
    }

    pub fn get(&self, x: JsValue, y: JsValue) -> Outcome<u8> {
        Ok(self.0.get(coordinate(x)?, coordinate(y)?))
    }

    pub fn set(&mut self, x: JsValue, y: JsValue, state: JsValue) -> Outcome {
        let state = self.0.0.check_state(natural(&state, "A state")?.to_u32().unwrap_or(u32::MAX))?;
        Ok(self.0.set(coordinate(x)?, coordinate(y)?, state)?)
    }

    pub fn step(&mut self, generations: JsValue) -> Outcome {
        Ok(self.0.step(natural(&generations, "The number of generations")?)?)
    }

    /// The bounds of the cells as `[x, y, width, height]`, or `None` if there are no cells.
    pub fn bounds(&self) -> Option<Vec<f64>> {
        self.0.bounds().map(numbers_of)
    }

    /// The board's rectangle in the same form, if it is bounded both ways.
    pub fn board(&self) -> Option<Vec<f64>> {
        self.0.board().map(numbers_of)
    }

    pub fn identify(&self) -> Outcome<JsValue> {
        Ok(identity(&self.0.identify()?))
    }

    pub fn statistics(&self) -> Outcome<JsValue> {
        super::typed::to_js(&self.0.statistics()?)
    }

    pub fn rewind(&mut self, generations: JsValue) -> Outcome {
        Ok(self.0.rewind(natural(&generations, "The number of generations")?)?)
    }

    pub fn census(&self) -> Outcome<js_sys::Array> {
        Ok(self.0.census()?.iter().map(tally).collect())
    }

    pub fn serialize(&self, format: &str) -> Outcome<String> {
        Ok(self.0.serialize(format.parse()?)?)
    }
}

/// These methods are for `tools/catalogue`, and the package does not expose them. Work is in rough nanoseconds.
#[wasm_bindgen]
impl Universe {
    /// Identifies the pattern within [`WorkLimits`]. Returns `{ identity, speed }`, where `speed` is a spaceship's
    /// speed in words and otherwise `undefined`.
    #[wasm_bindgen(js_name = identifyWithin)]
    pub fn identify_within(&self, total: f64, census_round: f64) -> Outcome<JsValue> {
        let limits = WorkLimits { total: total as u64, census_round: census_round as u64 };
        let found = Identifier::new(&self.0.0, &Rect::WORLD)?.with_limits(limits).finish()?;
        Ok(object(&[("identity", identity(&found)), ("speed", found.speed().into())]))
    }

    /// Returns `{ period, gains }` if the population gains so many cells in every period, and otherwise `undefined`.
    #[wasm_bindgen(js_name = linearGrowth)]
    pub fn linear_growth(&self, work: f64) -> Outcome<JsValue> {
        Ok(linear_growth(&self.0.0, work as u64)?.map_or(JsValue::UNDEFINED, |LinearGrowth { period, gain }| {
            object(&[("period", period.into()), ("gains", (gain as f64).into())])
        }))
    }

    /// The pattern's lifespan rounded down to a thousand generations, or `undefined` if it reaches either limit first.
    #[wasm_bindgen(js_name = roughLifespan)]
    pub fn rough_lifespan(&self, most_generations: u32, most_cells: u32) -> Outcome<Option<u32>> {
        Ok(rough_lifespan(&self.0.0, most_generations, most_cells)?)
    }
}

/// The position of an iteration over a universe's cells. See [`Universe::next_cells`].
#[wasm_bindgen]
#[derive(Default)]
pub struct Walk(lifeboard_core::universe::Walk);

#[wasm_bindgen]
impl Walk {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }
}
