//! Defining a rule from its file.

use crate::Rule;
use crate::wasm::board::Board;
use crate::wasm::values::Outcome;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = defineRule)]
pub fn define_rule(text: &str) -> Outcome<String> {
    Ok(Rule::define(text)?)
}

#[wasm_bindgen]
impl Board {
    #[wasm_bindgen(js_name = defineRule)]
    pub fn define_rule(&self, text: &str) -> Outcome<String> {
        define_rule(text)
    }
}
