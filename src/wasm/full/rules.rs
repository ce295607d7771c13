//! Defining a rule from its file.

use crate::Rule;
use crate::wasm::board::Board;
use crate::wasm::values::Outcome;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = defineRule)]
pub fn define_rule(text: &str) -> Outcome<String> {
    Ok(Rule::define(text)?)
}

/// Makes a rule file of a bare table or tree, named after its file. Any other file is returned as it is.
#[wasm_bindgen(js_name = withRuleHeadings)]
pub fn with_rule_headings(path: &str, bytes: Vec<u8>) -> Vec<u8> {
    lifeboard_formats::unpack::with_rule_headings(path, bytes)
}

#[wasm_bindgen]
impl Board {
    #[wasm_bindgen(js_name = defineRule)]
    pub fn define_rule(&self, text: &str) -> Outcome<String> {
        define_rule(text)
    }
}
