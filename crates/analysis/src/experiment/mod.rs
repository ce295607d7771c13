//! Experiments: running many random soups on a torus, at several densities or under several rules.
//!
//! The trials are numbered, and each depends only on the [`Design`] and its own number. They can therefore be run in any
//! order and on any machine, and give the same figures.

mod trial;

pub use trial::{Trial, TrialResult};

use lifeboard_core::Registry;
use lifeboard_core::cells::check_density;
use lifeboard_core::error::{Error, Result};
use lifeboard_core::rule::{Rule, Topology};
use serde::Deserialize;

const LARGEST_SIZE: f64 = 4096.0;
const MOST_GENERATIONS: f64 = 1e7;
/// The most trials in all, over every rule and density.
const MOST_TRIALS: f64 = 1e5;

/// What an experiment is to do. Its numbers are as someone gave them, and [`Experiment::new`] checks them.
#[derive(Clone, Debug, Deserialize)]
pub struct Design {
    pub rules: Vec<String>,
    pub densities: Vec<f64>,
    /// The width and height of the torus.
    pub size: f64,
    /// The number of trials for each rule at each density.
    pub trials: f64,
    pub generations: f64,
    pub seed: String,
}

pub struct Experiment {
    /// Each rule on its torus.
    rules: Vec<Rule>,
    design: Design,
}

fn check_whole(number: f64, what: &str, least: f64, most: f64) -> Result<()> {
    let refusal = || Error::Limit(format!("{what} must be a whole number from {least} to {most}"));
    (number.fract() == 0.0 && (least..=most).contains(&number)).then_some(()).ok_or_else(refusal)
}

fn on_torus(registry: &'static Registry, text: &str, size: f64) -> Result<Rule> {
    let name = text.split_once(':').map_or(text, |(name, _)| name);
    let rule = Rule::parse(registry, &format!("{name}:T{size},{size}"))?.without_history();
    let own_board = if name == text { Topology::UNBOUNDED } else { Rule::parse(registry, text)?.topology };
    let reason = match rule.topology.size() {
        [Some(side), _] if side as f64 != size => format!("it needs a torus of at least {side} cells on a side"),
        _ if own_board != Topology::UNBOUNDED && own_board != rule.topology => {
            "an experiment runs on a torus of its own size, so its rules take no board".to_owned()
        }
        _ => return Ok(rule),
    };
    Err(Error::Rule { rule: text.to_owned(), reason })
}

impl Experiment {
    pub fn new(registry: &'static Registry, design: Design) -> Result<Self> {
        check_whole(design.size, "The size", 1.0, LARGEST_SIZE)?;
        check_whole(design.generations, "The number of generations", 0.0, MOST_GENERATIONS)?;
        check_whole(design.trials, "The number of trials", 1.0, MOST_TRIALS)?;
        design.densities.iter().try_for_each(|&density| check_density(density))?;
        match design.rules.len() as f64 * design.densities.len() as f64 * design.trials {
            0.0 => return Err(Error::Limit("An experiment needs a rule and a density".to_owned())),
            all if all > MOST_TRIALS => {
                return Err(Error::Limit(format!(
                    "An experiment can have at most {MOST_TRIALS} trials in all, not {all}"
                )));
            }
            _ => {}
        }
        let rules = design.rules.iter().map(|text| on_torus(registry, text, design.size)).collect::<Result<_>>()?;
        Ok(Self { rules, design })
    }

    /// The number of trials in all.
    pub fn count(&self) -> usize {
        self.rules.len() * self.design.densities.len() * self.design.trials as usize
    }

    /// Starts a trial. They are numbered from 0, by rule and then by density. Each rule gets the same soups.
    pub fn trial(&self, number: usize) -> Result<Trial> {
        let Design { densities, seed, .. } = &self.design;
        let (setting, repeat) = (number / self.design.trials as usize, number % self.design.trials as usize + 1);
        let (rule, density) = (&self.rules[setting / densities.len()], densities[setting % densities.len()]);
        // The seed begins with a letter, so that no spreadsheet takes it for a formula, a number or a date.
        Trial::new(rule, density, format!("d{density}_t{repeat}_{seed}"), repeat, self.design.generations as u64)
    }
}
