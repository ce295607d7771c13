//! The commands behind the attributes and methods of `<life-board>`.

use super::board::Board;
use super::values::{Outcome, rectangle};
use lifeboard_core::playback::{Action, Adjustment, Options};
use lifeboard_core::view::{Annotation, AnnotationKind};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Board {
    pub fn read(&self, x: JsValue, y: JsValue, width: JsValue, height: JsValue) -> Outcome<Vec<u8>> {
        Ok(self.inner.board().universe().read(&rectangle([x, y, width, height])?)?)
    }

    pub fn write(&mut self, x: JsValue, y: JsValue, width: JsValue, height: JsValue, states: Vec<u8>) -> Outcome {
        self.act(Action::Write(rectangle([x, y, width, height])?, states))
    }

    /// Sets the options that the element's attributes ask for. `view` is x, y, width and height, or empty for none.
    #[wasm_bindgen(js_name = setOptions)]
    #[allow(clippy::too_many_arguments, reason = "each attribute is an argument")]
    pub fn set_options(
        &mut self,
        view: &[f64],
        follows: bool,
        loop_after: Option<f64>,
        keeps_speed: bool,
        grid: Option<bool>,
        has_round_cells: bool,
        has_trails: bool,
        cell_size: Option<f64>,
        is_backdrop: bool,
    ) -> Outcome {
        let view = view.first_chunk().map(|numbers: &[f64; 4]| rectangle(numbers.map(JsValue::from))).transpose()?;
        let view = view.and_then(|view| view.intersection(&crate::Rect::WORLD));
        let loop_after = loop_after.map(|generations| generations as u64);
        self.adjust(Adjustment::Options(Options {
            view,
            follows,
            loop_after,
            keeps_speed,
            grid,
            has_round_cells,
            has_trails,
            cell_size,
            is_backdrop,
        }))
    }

    /// Sets the page's own state colours, given as pairs of a state and its colour as 0xRRGGBBAA.
    #[wasm_bindgen(js_name = setStateColours)]
    pub fn set_state_colours(&mut self, colours: &[u32]) -> Outcome {
        let colours = colours.as_chunks().0.iter().map(|&[state, colour]| (state as u8, colour.to_be_bytes()));
        self.adjust(Adjustment::StateColours(colours.collect()))
    }

    /// Sets the page's annotations. For each one, `numbers` has its kind, its colour or NaN, its first and last
    /// generation, its number of points, and then those points.
    #[wasm_bindgen(js_name = setAnnotations)]
    pub fn set_annotations(&mut self, mut numbers: &[f64], texts: Vec<String>) -> Outcome {
        let mut annotations = Vec::new();
        for text in texts {
            let Some((&[shape, colour, first, last, count], rest)) = numbers.split_first_chunk() else { break };
            let Some((points, rest)) = rest.split_at_checked(2 * count as usize) else { break };
            annotations.push(Annotation {
                points: points.as_chunks().0.to_vec(),
                text,
                colour: (!colour.is_nan()).then_some((colour as u32).to_be_bytes()),
                generations: [first as u64, last as u64],
                ..Annotation::new(
                    [AnnotationKind::Label, AnnotationKind::Arrow, AnnotationKind::Outline][shape as usize % 3],
                )
            });
            numbers = rest;
        }
        self.adjust(Adjustment::Annotations(annotations))
    }

    /// Whether the pattern's script asks for it to run once it is open.
    pub fn autostarts(&self) -> bool {
        self.inner.board().run().script().autostarts
    }

    #[wasm_bindgen(js_name = scriptNotice)]
    pub fn script_notice(&self) -> Option<String> {
        self.inner.board().run().script().notice()
    }
}
