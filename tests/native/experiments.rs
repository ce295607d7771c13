//! Experiments, against the same soups run through the public `Universe`.

use lifeboard::Universe;
use lifeboard::builds::full::REGISTRY;
use lifeboard_analysis::experiment::{Design, Experiment, TrialResult};

fn design(rule: &str, densities: &[f64], [size, trials, generations]: [u32; 3]) -> Design {
    let [size, trials, generations] = [size, trials, generations].map(f64::from);
    Design {
        rules: vec![rule.to_owned()],
        densities: densities.to_vec(),
        size,
        trials,
        generations,
        seed: "s".to_owned(),
    }
}

fn results(design: Design) -> Vec<TrialResult> {
    let experiment = Experiment::new(&REGISTRY, design).unwrap();
    let finish = |number| {
        let mut trial = experiment.trial(number).unwrap();
        std::iter::repeat_with(|| trial.work()).flatten().next().unwrap()
    };
    (0..experiment.count()).map(finish).collect()
}

#[test]
fn each_trial_is_its_soup_run_to_the_end_and_settles_when_its_cells_first_come_back() {
    let (mut settled, mut unsettled) = (0, 0);
    for rule in ["B3/S23", "B36/S23", "/2/3", "B2/S34H", "B0123478/S01234678", "B03/S23", "WireWorld"] {
        for result in results(design(rule, &[0.0, 0.3, 0.6], [14, 3, 121])) {
            let mut universe = Universe::new(&format!("{}:T14,14", result.rule)).unwrap();
            let board = universe.board().unwrap();
            universe.fill(&board, result.density, &result.seed).unwrap();
            assert_eq!(universe.population(), result.start_population.into());
            let mut history = vec![universe.read(&board).unwrap()];
            for _ in 0..121 {
                universe.step(1_u32).unwrap();
                history.push(universe.read(&board).unwrap());
            }
            // Under this rule an odd generation is shown inverted, and so never matches an even one.
            let may_match = |span: usize| rule != "B03/S23" || span.is_multiple_of(2);
            let earlier = |at: usize| (0..at).find(|&then| may_match(at - then) && history[then] == history[at]);
            let first = (0..history.len()).find_map(|at| earlier(at).map(|then| (then as u32, (at - then) as u32)));
            assert_eq!(universe.population(), result.population.into(), "{result:?}");
            assert_eq!(result.settled_at.zip(result.period), first, "{result:?}");
            *if first.is_some() { &mut settled } else { &mut unsettled } += 1;
        }
    }
    assert!(settled > 20 && unsettled > 5);
}

#[test]
fn a_large_torus_filled_at_three_eighths_ends_at_the_known_density() {
    let results = results(design("B3/S23", &[0.375], [512, 4, 12_000]));
    let density = results.iter().map(|result| f64::from(result.population)).sum::<f64>() / (4.0 * 512.0 * 512.0);
    assert!((density - 0.0287).abs() < 0.0008, "{density}");
}

#[test]
fn a_design_past_a_limit_is_refused_by_name() {
    for (design, cause) in [
        (design("B3/S23", &[0.5, 35.0], [64, 1, 1]), "from 0 to 1"),
        (design("B3/S23", &[f64::NAN], [64, 1, 1]), "from 0 to 1"),
        (design("B3/S23", &[0.5], [4097, 1, 1]), "size"),
        (design("B3/S23", &[0.5], [64, 0, 1]), "trials"),
        (design("B3/S23", &[0.1, 0.2], [64, 60_000, 1]), "120000"),
        (design("B3/S23", &[0.5], [64, 1, 10_000_001]), "generations"),
        (design("B3/S23:P10,10", &[0.5], [64, 1, 1]), "take no board"),
        (design("B3/S23", &[], [64, 1, 1]), "a density"),
    ] {
        let message = Experiment::new(&REGISTRY, design).err().unwrap().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
