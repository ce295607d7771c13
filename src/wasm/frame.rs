use super::values::bigint;
use crate::board::{self, Board};
use js_sys::{BigInt, Uint8ClampedArray};
use wasm_bindgen::prelude::*;

/// `toJSON` gives these fields as a plain object, which can cross to the page. Lengths are in device
/// pixels, and a rectangle is left, top, width and height. The strings come only when they are new.
#[wasm_bindgen(inspectable, getter_with_clone)]
pub struct Frame {
    /// RGBA, `columns` to a row, to be stretched over `place`.
    pub dots: Uint8ClampedArray,
    pub columns: usize,
    pub place: Vec<i32>,
    /// Where the first grid lines are, and the distance between them.
    pub grid: Vec<i32>,
    #[wasm_bindgen(js_name = gridOpacity)]
    pub grid_opacity: f64,
    pub board: Option<Vec<i32>>,
    pub outlines: Vec<i32>,
    pub generation: BigInt,
    pub population: BigInt,
    pub earliest: BigInt,
    pub furthest: BigInt,
    pub running: bool,
    pub speed: f64,
    pub reached: Option<f64>,
    pub progress: Option<f64>,
    pub revision: u32,
    pub rule: Option<String>,
    pub name: Option<String>,
    pub notice: Option<String>,
    pub failure: Option<String>,
}

impl Frame {
    pub(super) fn new(frame: board::Frame, board: &Board, revised: bool) -> Self {
        let (universe, [earliest, furthest]) = (board.universe(), board.span());
        Self {
            dots: frame.dots.as_flattened().into(),
            columns: frame.columns,
            place: frame.place.to_vec(),
            grid: vec![frame.layout.offset[0], frame.layout.offset[1], frame.layout.pitch as i32],
            grid_opacity: frame.grid_opacity,
            board: frame.board.map(Vec::from),
            outlines: frame.outlines.into_flattened(),
            generation: bigint(universe.generation()),
            population: bigint(&frame.population),
            earliest: bigint(earliest),
            furthest: bigint(furthest),
            running: frame.running,
            speed: frame.speed,
            reached: frame.reached,
            progress: frame.progress,
            revision: frame.revision,
            rule: revised.then(|| universe.rule()),
            name: revised.then(|| universe.about().name.clone()),
            notice: frame.news.clone().and_then(Result::ok),
            failure: frame.news.and_then(Result::err).map(|error| error.to_string()),
        }
    }
}
