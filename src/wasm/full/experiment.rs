//! The bindings of experiments.

use super::typed::{from_js, to_js};
use crate::builds::REGISTRY;
use crate::wasm::values::Outcome;
use lifeboard_analysis::experiment::{self, Trial};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** The comments on these two types are in crates/analysis/src/experiment. */
export interface Design {
    rules: string[];
    densities: number[];
    size: number;
    trials: number;
    generations: number;
    seed: string;
}
export interface TrialResult {
    rule: string;
    density: number;
    trial: number;
    seed: string;
    startPopulation: number;
    population: number;
    settledAt: number | null;
    period: number | null;
}
"#;

#[wasm_bindgen]
pub struct Experiment {
    experiment: experiment::Experiment,
    /// The trial that has been begun and is not finished.
    under_way: Option<Trial>,
}

#[wasm_bindgen]
impl Experiment {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "Design")] design: JsValue) -> Outcome<Self> {
        Ok(Self { experiment: experiment::Experiment::new(&REGISTRY, from_js(design)?)?, under_way: None })
    }

    pub fn count(&self) -> usize {
        self.experiment.count()
    }

    /// Does one slice of the trial with this number. Call it with the same number until it returns the result.
    #[wasm_bindgen(unchecked_return_type = "TrialResult | null")]
    pub fn work(&mut self, number: usize) -> Outcome<JsValue> {
        let mut trial = self.under_way.take().map_or_else(|| self.experiment.trial(number), Ok)?;
        let result = trial.work();
        self.under_way = result.is_none().then_some(trial);
        to_js(&result)
    }
}
