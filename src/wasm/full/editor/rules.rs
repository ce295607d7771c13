//! The page's commands for choosing a rule and a state to draw.

use crate::wasm::board::Board;
use crate::wasm::scene::colour;
use crate::wasm::values::{Outcome, object};
use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Legend {
    /** The name and colour of each state, from state 0. */
    states: { name: string; colour: number }[];
    hasMarks: boolean;
    /** The rule with its marks taken off, or else with History's put on. */
    otherForm?: string;
}
"#;

#[wasm_bindgen]
impl Board {
    /// A rule's canonical spelling.
    #[wasm_bindgen(js_name = spellRule)]
    pub fn spell_rule(&self, rule: &str) -> Outcome<String> {
        Ok(self.inner.board().universe.rule().parse_replacement(rule)?.to_string())
    }

    #[wasm_bindgen(js_name = soupRule)]
    pub fn soup_rule(&mut self) -> Outcome<String> {
        Ok(self.bench().soup_rule()?.to_string())
    }

    #[wasm_bindgen(js_name = setBrush)]
    pub fn set_brush(&mut self, state: u8) {
        self.inner.board_mut().brush = state;
    }

    #[wasm_bindgen(unchecked_return_type = "Legend")]
    pub fn legend(&mut self) -> JsValue {
        let (rule, bench) = (self.inner.board().universe.rule().clone(), self.bench());
        let state = |(name, shade): (String, _)| object(&[("name", name.into()), ("colour", colour(shade))]);
        object(&[
            ("states", bench.legend().into_iter().map(state).collect::<Array>().into()),
            ("hasMarks", rule.has_marks().into()),
            ("otherForm", bench.other_form().map(|rule| rule.to_string()).into()),
        ])
    }
}
