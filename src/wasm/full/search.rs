//! The bindings of the soup search. The JavaScript caller has already checked that soup numbers are whole and in range.

use crate::builds::REGISTRY;
use crate::wasm::board::now;
use crate::wasm::values::{Outcome, object};
use js_sys::Array;
use lifeboard_analysis::soup_search::{self as search, Find, Haul, Soups};
use lifeboard_core::rule::Rule;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Batch {
    /** How many soups were done. */
    count: number;
    finds: { apgcode: string; name: string | null; count: number; samples: number[] }[];
    longest: { number: number; lifespan: number }[];
}
"#;

/// Parses the rule of a search. A History rule is replaced by the rule under its marks.
fn search_rule(text: &str) -> Outcome<Rule> {
    Ok(Rule::parse(&REGISTRY, text)?.without_history())
}

/// The names of the soup symmetries, separated by commas.
#[wasm_bindgen]
pub fn symmetries() -> String {
    Soups::symmetries()
}

/// The name of the object in B3/S23 that has this apgcode.
#[wasm_bindgen(js_name = nameOf)]
pub fn name_of(apgcode: &str) -> Option<String> {
    lifeboard_analysis::name_of(apgcode).map(str::to_owned)
}

#[wasm_bindgen(js_name = soupRle)]
pub fn soup_rle(symmetry: &str, seed: &str, number: f64, rule: &str) -> Outcome<String> {
    Ok(Soups::new(symmetry, seed)?.rle(number as u64, &search_rule(rule)?)?)
}

#[wasm_bindgen]
pub struct Searcher(search::Searcher);

#[wasm_bindgen]
impl Searcher {
    #[wasm_bindgen(constructor)]
    pub fn new(rule: &str) -> Outcome<Self> {
        Ok(Self(search::Searcher::new(&search_rule(rule)?)?))
    }

    /// Runs up to `count` soups, starting at number `first`. It stops after `milliseconds`, but runs at least one if
    /// `count` allows.
    #[wasm_bindgen(unchecked_return_type = "Batch")]
    pub fn search(
        &mut self,
        symmetry: &str,
        seed: &str,
        first: f64,
        count: u32,
        milliseconds: f64,
    ) -> Outcome<JsValue> {
        let soups = Soups::new(symmetry, seed)?;
        let (mut haul, mut done, until) = (Haul::default(), 0, now() + milliseconds);
        while done < count && (done == 0 || now() < until) {
            let number = first as u64 + u64::from(done);
            self.0.run(&soups, number, &mut haul);
            done += 1;
        }
        let (finds, longest) = (Array::new(), Array::new());
        for Find { apgcode, name, count, samples } in &haul.finds {
            let numbers = Array::new();
            for &number in samples {
                numbers.push(&(number as f64).into());
            }
            finds.push(&object(&[
                ("apgcode", apgcode.into()),
                ("name", name.map_or(JsValue::NULL, JsValue::from)),
                ("count", (*count).into()),
                ("samples", numbers.into()),
            ]));
        }
        for &(number, lifespan) in &haul.longest {
            longest.push(&object(&[("number", (number as f64).into()), ("lifespan", lifespan.into())]));
        }
        Ok(object(&[("count", done.into()), ("finds", finds.into()), ("longest", longest.into())]))
    }
}
