//! Tests of the engines against the oracle, with changes of engine and garbage collections forced at random, and of the
//! choice between engines.

use crate::universes::{self, Listed, empty, parse};
use lifeboard::BigUint;
use lifeboard_core::cells::{Cell, Cells, Leaf, Rect};
use lifeboard_core::engines::Jumper;
use lifeboard_core::engines::hashlife::Tree;
use lifeboard_core::universe::{ActiveEngine, Universe};
use lifeboard_formats::write::{Format, serialize};
use oracle::{BoardShape, Oracle, OracleRule};
use proptest::prelude::*;
use std::any::Any;

#[derive(Clone, Debug)]
enum Action {
    Draw(Vec<((i128, i128), u8)>),
    Step(u64),
    ChangeRule(OracleRule, BoardShape),
    Switch,
    Collect {
        keep_results: bool,
    },
    /// Starts a jump and leaves it unfinished.
    Interrupt(u32),
    Reload,
}

fn actions(rules: BoxedStrategy<OracleRule>, shapes: BoxedStrategy<BoardShape>) -> impl Strategy<Value = Vec<Action>> {
    let action = prop_oneof![
        4 => oracle::clumps().prop_map(Action::Draw),
        6 => (1..14_u64).prop_map(Action::Step),
        1 => (rules, shapes).prop_map(|(rule, shape)| Action::ChangeRule(rule, shape)),
        2 => Just(Action::Switch),
        2 => any::<bool>().prop_map(|keep_results| Action::Collect { keep_results }),
        1 => (5..9_u32).prop_map(Action::Interrupt),
        1 => Just(Action::Reload),
    ];
    prop::collection::vec(action, 4..16)
}

const MB: usize = 1 << 20;

/// Controls over a universe's engine that only tests need.
pub trait EngineControls {
    /// Moves the cells from the stepper to the jumper, if the rule has one, or back.
    fn switch_engine(&mut self);

    /// The engine, if it is the two-state HashLife.
    fn tree(&mut self) -> Option<&mut Tree<Leaf>>;

    fn is_on_tree(&mut self) -> bool;
}

impl EngineControls for Universe {
    fn switch_engine(&mut self) {
        let other = if self.is_on_tree() {
            Some(self.copy_to_stepper(usize::MAX).unwrap())
        } else {
            ActiveEngine::jumping(self.rule(), &self.snapshot().cells, usize::MAX)
        };
        other.into_iter().for_each(|engine| *self.engine_mut() = engine);
    }

    fn tree(&mut self) -> Option<&mut Tree<Leaf>> {
        (&mut **self.engine_mut() as &mut dyn Any).downcast_mut()
    }

    fn is_on_tree(&mut self) -> bool {
        matches!(self.engine_mut(), ActiveEngine::Jumping(_))
    }
}

/// Applies the actions to a universe and to the oracle, and compares the two after each.
fn check(rule: OracleRule, shape: BoardShape, on_tree: bool, actions: Vec<Action>) {
    let mut oracle = Oracle::new(rule, shape);
    let mut universe = empty(&oracle.rule_string());
    if on_tree {
        universe.switch_engine();
    }
    for action in actions {
        match (action, universe.engine_mut()) {
            (Action::Draw(cells), _) => {
                for ((x, y), state) in cells {
                    let allowed = oracle.shape.contains((x, y)) && u16::from(state) < oracle.rule.states;
                    assert_eq!(universe.set(x, y, state).is_ok(), allowed);
                    if allowed {
                        oracle.set((x, y), state);
                    }
                }
            }
            (Action::Step(generations), _) => {
                universe.step(generations).unwrap();
                oracle.step(generations);
            }
            (Action::ChangeRule(rule, shape), _) => {
                oracle.change_rule(rule, shape);
                universe.change_rule(universes::rule(&oracle.rule_string())).unwrap();
            }
            (Action::Switch, _) => universe.switch_engine(),
            (Action::Collect { .. }, ActiveEngine::Stepping(stepper)) => stepper.sweep(),
            (Action::Collect { keep_results }, _) => {
                universe.tree().into_iter().for_each(|tree| tree.collect(if keep_results { usize::MAX } else { 0 }))
            }
            (Action::Interrupt(exponent), ActiveEngine::Jumping(jumper)) => {
                let Cells::Tree(before) = jumper.snapshot() else { panic!("no tree") };
                if jumper.jump(exponent, 3000, usize::MAX).unwrap().finished {
                    assert!(jumper.reload(&before, usize::MAX));
                }
            }
            (Action::Interrupt(_), _) => {}
            (Action::Reload, _) => universe.restore(&universe.snapshot()).unwrap(),
        }
        assert_eq!(universe.listed(), oracle.cells);
        assert_eq!(
            (universe.population(), universe.generation()),
            (oracle.cells.len().into(), &oracle.generation.into())
        );
        let points = oracle.cells.keys().map(|&(x, y)| Rect::spanning(Cell::new(x, y), Cell::new(x, y)));
        assert_eq!(universe.bounds(), points.reduce(Rect::union));
    }
}

proptest! {
    #![proptest_config(oracle::seeded(300))]

    #[test]
    fn every_rule_on_every_board_matches_the_oracle(rule in oracle::rules(), shape in oracle::shapes(), actions in actions(oracle::rules(), oracle::shapes())) {
        check(rule, shape, false, actions);
    }

    #[test]
    fn switching_engines_never_changes_a_result(rule in oracle::steady_rules(), actions in actions(oracle::steady_rules(), Just(oracle::UNBOUNDED).boxed())) {
        check(rule, oracle::UNBOUNDED, true, actions);
    }
}

proptest! {
    #![proptest_config(oracle::seeded(40))]

    #[test]
    fn ash_that_has_gone_to_sleep_wakes_for_an_edit_or_a_new_rule(
        shape in oracle::shapes(), soup in oracle::clumps(), edit in oracle::clumps(), rule in oracle::rules(), pause in 120..124_u64,
    ) {
        let actions = [Action::Draw(soup), Action::Step(pause), Action::Draw(edit), Action::Step(pause), Action::ChangeRule(rule, shape), Action::Step(5)];
        check(OracleRule::life(), shape, false, actions.to_vec());
    }

    #[test]
    fn a_long_step_is_the_same_on_either_engine(soup in oracle::clumps(), generations in 1..3000_u32) {
        let mut universe = empty("Life");
        soup.into_iter().for_each(|((x, y), state)| universe.set(x, y, state % 2).unwrap());
        let mut jumping = universe.clone();
        jumping.switch_engine();
        let (ActiveEngine::Stepping(stepper), Some(tree)) = (universe.engine_mut(), jumping.tree()) else { panic!("no choice") };
        (0..generations).for_each(|_| _ = stepper.step());
        for exponent in (0..12).filter(|exponent| generations >> exponent & 1 == 1) {
            while !tree.jump(exponent, 200_000, usize::MAX).unwrap().finished {
                tree.collect(0);
            }
        }
        prop_assert_eq!(universe.listed(), jumping.listed());
    }
}

fn soup(side: i128) -> Universe {
    let mut universe = empty("Life");
    universe
        .overlay(&lifeboard_core::cells::soup(&Rect::sized(Cell::default(), side, side), 0.5, 7, 1).unwrap())
        .unwrap();
    universe
}

/// The credit that the chooser gives a pattern that arrives as a tree. Work is measured here in slices, which are the
/// calls of `Universe::advance`: each does about a million units, and the credit is 100 million.
const FIRST_CREDIT: usize = 100;

/// The universe's generation and engine after one slice of work.
struct Slice {
    generation: u32,
    is_on_tree: bool,
}

/// Runs a 1024x1024 soup for so many generations, starting on HashLife or on the tiles, and lists the slices.
fn run_young_soup(generations: u32, starts_as_tree: bool) -> Vec<Slice> {
    let mut universe = soup(1024);
    if starts_as_tree {
        universe.switch_engine();
    }
    let (mut remaining, mut slices) = (BigUint::from(generations), Vec::new());
    while remaining != BigUint::ZERO {
        remaining -= universe.advance(&remaining, &remaining).unwrap();
        slices.push(Slice { generation: universe.generation().try_into().unwrap(), is_on_tree: universe.is_on_tree() });
    }
    slices
}

#[test]
fn a_young_soup_on_tiles_never_tries_hashlife_in_a_run_of_1000_generations() {
    assert!(run_young_soup(1000, false).iter().all(|slice| !slice.is_on_tree));
}

/// HashLife takes about four times the tiles' work on this soup. It may lose its first credit, and more on top for two
/// reasons: the jump in progress may go on while finishing would repay the debt, and the first jumps are credited at a
/// guess of the tiles' cost that is too high. A run that ends within those margins ends on HashLife, as those of 1000
/// and 4096 generations do, so the test is of the work that is wasted and not of the engine at the end.
#[test]
fn a_young_soup_that_arrives_as_a_tree_wastes_less_than_twice_its_first_credit() {
    for (generations, most_wasted) in [(1000, FIRST_CREDIT + FIRST_CREDIT / 10), (4096, 2 * FIRST_CREDIT)] {
        let [on_tiles, as_tree] = [false, true].map(|as_tree| run_young_soup(generations, as_tree).len());
        assert!(as_tree <= on_tiles + most_wasted, "{as_tree} slices against {on_tiles} for {generations} generations");
    }
}

#[test]
fn a_young_soup_that_arrives_as_a_tree_goes_to_tiles_once_its_first_credit_is_spent() {
    let on_tiles = run_young_soup(1000, false);
    for generations in [2000, 10_000] {
        let slices = run_young_soup(generations, true);
        let change = slices.iter().position(|slice| !slice.is_on_tree).expect("the soup stayed on HashLife");
        let generation = slices[change].generation;
        assert!(generation < 1000, "the soup left HashLife at generation {generation} of {generations}");
        let wasted = change - on_tiles.iter().position(|slice| slice.generation >= generation).unwrap();
        assert!((FIRST_CREDIT..2 * FIRST_CREDIT).contains(&wasted), "{wasted} slices wasted in a run of {generations}");
        assert!(slices[change..].iter().all(|slice| !slice.is_on_tree));
    }
}

#[test]
fn old_ash_goes_to_hashlife_even_after_the_young_soup_has_failed_there() {
    let mut universe = soup(1024);
    universe.switch_engine();
    universe.step(2000_u32).unwrap();
    assert!(!universe.is_on_tree());
    universe.step(1_u64 << 40).unwrap();
    assert!(universe.is_on_tree());
}

#[test]
fn a_tree_counts_populations_on_both_sides_of_what_a_node_holds() {
    let mut universe = parse(format!("{}253o!", "256o$".repeat(127)));
    universe.switch_engine();
    for x in 253..260 {
        for _ in 0..2 {
            assert_eq!(universe.population(), BigUint::from(universe.listed().len()));
        }
        universe.set(x, 127, 1).unwrap();
        universe.tree().unwrap().collect(0);
    }
    assert_eq!(universe.population(), 32_772_u32.into());
}

#[test]
fn a_long_run_under_a_small_memory_limit_collects_and_gets_the_same_answer() {
    // The far row of blocks is too long for tiles in so little memory, so the soup has to run as a tree.
    let start = || {
        let row = "2o30b".repeat(2000);
        let mut universe = parse(format!("#CXRLE Pos=0,9999999\n{row}${row}!"));
        universe.overlay(&soup(150).copy(&Rect::WORLD).unwrap()).unwrap();
        universe
    };
    let (mut unlimited, mut limited) = (start(), start());
    limited.set_memory_limit(MB).unwrap();
    let (mut remaining, mut bytes, mut collections) = (BigUint::from(1_000_003_u32), 0, 0);
    unlimited.step(remaining.clone()).unwrap();
    while remaining != BigUint::ZERO {
        remaining -= limited.advance(&remaining, &remaining).unwrap();
        let now = limited.tree().map_or(0, |tree| tree.bytes());
        assert!(now <= MB + MB / 8);
        collections += u32::from(now > 0 && now < bytes);
        bytes = now;
    }
    assert!(collections > 1, "{collections} collections, ending at {bytes} bytes");
    assert_eq!(serialize(&limited, Format::Macrocell), serialize(&unlimited, Format::Macrocell));
}

#[test]
fn ash_costs_nothing_to_step_and_a_glider_leaves_no_tiles_behind() {
    let mut blinker = parse("x = 3, y = 1, rule = B3/S23:T70,70\n3o!");
    blinker.step((BigUint::from(1_u32) << 90) + 1_u32).unwrap();
    assert_eq!(blinker.bounds().map(|bounds| (bounds.width(), bounds.height())), Some((1, 3)));

    let mut glider = parse("x = 3, y = 3, rule = B3/S23:T0,50\nbo$2bo$3o!");
    glider.step(100_000_u32).unwrap();
    assert_eq!(glider.population(), 5_u32.into());
    assert!(glider.stepper_blocks().is_some_and(|tiles| tiles < 200));
}
