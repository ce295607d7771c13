//! The page's commands for labels and arrows.

use crate::wasm::board::Board;
use crate::wasm::values::{Outcome, object};
use js_sys::Array;
use lifeboard_core::view::{Annotation, AnnotationKind};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Board {
    /// Lists the labels and arrows. An entry without text is an arrow.
    #[wasm_bindgen(unchecked_return_type = "{ number: number; text?: string }[]")]
    pub fn labels(&mut self) -> Array {
        let row = |(number, one): (usize, &Annotation)| {
            object(&[
                ("number", number.into()),
                ("text", (one.kind == AnnotationKind::Label).then_some(&*one.text).into()),
            ])
        };
        self.bench().labels().map(row).collect()
    }

    #[wasm_bindgen(js_name = addLabel)]
    pub fn add_label(&mut self, text: Option<String>) -> Outcome {
        Ok(self.bench().add_label(text.as_deref())?)
    }

    #[wasm_bindgen(js_name = rewordLabel)]
    pub fn reword_label(&mut self, number: usize, text: &str) -> Outcome {
        Ok(self.bench().reword_label(number, text)?)
    }

    #[wasm_bindgen(js_name = nudgeLabel)]
    pub fn nudge_label(&mut self, number: usize, dx: f64, dy: f64) -> Outcome {
        Ok(self.bench().nudge_label(number, dx, dy)?)
    }

    #[wasm_bindgen(js_name = removeLabel)]
    pub fn remove_label(&mut self, number: usize) -> Outcome {
        Ok(self.bench().remove_label(number)?)
    }
}
