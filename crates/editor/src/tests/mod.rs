//! Edits, time and undo, held against a plain model that remembers every generation.

mod building;
mod documents;
mod editing;
mod looking;
#[path = "../../../../tests/support/played.rs"]
mod played;
#[path = "../../../../tests/support/universes.rs"]
mod universes;

use super::*;
use lifeboard_core::cells::{Cell, Rect};
use lifeboard_core::playback::Tool;
use lifeboard_core::view::Camera;
use oracle::{BoardShape, Oracle, OracleRule};
use played::Played;
use proptest::prelude::*;
use universes::{Listed, empty, parse};

impl Played for Workbench {
    fn around(board: Board) -> Self {
        Self::new(board)
    }
}

/// What a new visit makes of a document.
fn reopened(kept: Kept) -> Workbench {
    let mut bench = Workbench::for_test();
    let stored = Stored {
        pattern: kept.pattern.unwrap().into(),
        view: kept.view,
        speed: Some(kept.speed),
        name: Some(kept.name),
        chosen_rule: kept.chosen_rule,
        start: kept.start,
        edits: kept.edits.flatten(),
    };
    bench.reopen(stored).unwrap();
    bench.settle();
    bench
}

fn cells_of(pattern: &str) -> std::collections::BTreeMap<(i128, i128), u8> {
    parse(pattern).listed()
}

#[derive(Clone, Debug)]
enum Action {
    Line { left: i128, row: i128, length: i128, live: bool },
    Step(u64),
    Seek(prop::sample::Index),
    ChangeRule(OracleRule, BoardShape),
    Reset,
    Undo(bool),
    SaveAndReopen,
}

/// Every generation of a run, and which one is showing.
#[derive(Clone)]
struct Model {
    run: Vec<Oracle>,
    at: usize,
}

impl Model {
    fn edit(&mut self, change: impl FnOnce(&mut Oracle)) {
        self.run.truncate(self.at + 1);
        change(&mut self.run[self.at]);
    }
}

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        6 => (-8..8_i128, -4..4_i128, 0..6_i128, prop::bool::weighted(0.8)).prop_map(|(left, row, length, live)| Action::Line { left, row, length, live }),
        4 => (1..9_u64).prop_map(Action::Step),
        3 => any::<prop::sample::Index>().prop_map(Action::Seek),
        1 => (oracle::rules(), oracle::shapes()).prop_map(|(rule, shape)| Action::ChangeRule(rule, shape)),
        1 => Just(Action::Reset),
        4 => prop::bool::weighted(0.6).prop_map(Action::Undo),
        1 => Just(Action::SaveAndReopen),
    ]
}

proptest! {
    #![proptest_config(oracle::seeded(200))]

    #[test]
    fn any_sequence_of_edits_steps_and_undos_matches_the_model(actions in prop::collection::vec(action(), 10..50)) {
        let mut bench = Workbench::for_test();
        let mut model = Model { run: vec![Oracle::new(OracleRule::life(), oracle::UNBOUNDED)], at: 0 };
        let (mut past, mut future) = (Vec::<Model>::new(), Vec::<Model>::new());
        for action in actions {
            let (before, now) = (model.clone(), model.run[model.at].clone());
            let mut is_change = true;
            bench.board.move_camera().look_as(&Camera::default());
            match action {
                Action::Line { left, row, length, live } => {
                    bench.drag_between((left, row), (left + length, row), if live { Tool::Draw } else { Tool::Erase });
                    let mut drawn = now.clone();
                    (left..=left + length).filter(|&x| now.shape.contains((x, row))).for_each(|x| drawn.set((x, row), live.into()));
                    is_change = drawn.cells != now.cells;
                    if is_change {
                        model.edit(|oracle| *oracle = drawn);
                    }
                }
                Action::Step(generations) => {
                    bench.board.step(&generations.into()).unwrap();
                    (model.at, is_change) = (model.at + generations as usize, false);
                    while model.run.len() <= model.at {
                        let mut next = model.run[model.run.len() - 1].clone();
                        next.step(1);
                        model.run.push(next);
                    }
                }
                Action::Seek(index) => {
                    (model.at, is_change) = (index.index(model.run.len()), false);
                    bench.board.go_to(model.run[model.at].generation.into()).unwrap();
                }
                Action::ChangeRule(rule, shape) => {
                    let mut changed = now.clone();
                    changed.change_rule(rule, shape);
                    // A pattern that does not fit is centred, which has a test of its own.
                    if now.cells.keys().any(|&cell| !shape.contains(cell)) {
                        continue;
                    }
                    is_change = empty(&changed.rule_string()).rule().to_string() != bench.board.universe.rule().to_string();
                    bench.set_rule(&changed.rule_string()).unwrap();
                    if is_change {
                        model.edit(|oracle| *oracle = changed);
                    }
                }
                Action::Reset => {
                    bench.reset().unwrap();
                    model = Model { run: vec![Oracle::new(now.rule, now.shape)], at: 0 };
                }
                Action::Undo(undoing) => {
                    bench.undo(undoing).unwrap();
                    let (from, to) = if undoing { (&mut past, &mut future) } else { (&mut future, &mut past) };
                    to.extend(from.pop().map(|other| std::mem::replace(&mut model, other)));
                    is_change = false;
                }
                Action::SaveAndReopen => {
                    bench.enter_document(bench.document.clone());
                    bench = reopened(bench.keep().unwrap());
                    let start = model.run.iter().position(|oracle| !oracle.cells.is_empty()).filter(|&start| start <= model.at);
                    let start = start.unwrap_or(model.at);
                    model = Model { run: model.run[start..].to_vec(), at: model.at - start };
                    model.run.truncate((bench.board.timeline.furthest() - bench.board.timeline.earliest() + 1_u32).try_into().unwrap());
                    (past, future, is_change) = (Vec::new(), Vec::new(), false);
                }
            }
            bench.settle();
            if is_change {
                past.push(before);
                future.clear();
            }
            let now = &model.run[model.at];
            prop_assert_eq!(&bench.board.universe.listed(), &now.cells);
            prop_assert_eq!(bench.board.universe.rule().to_string(), empty(&now.rule_string()).rule().to_string());
            let generations = [&model.run[0], now, &model.run[model.run.len() - 1]].map(|oracle| BigUint::from(oracle.generation));
            prop_assert_eq!([bench.board.timeline.earliest(), bench.board.universe.generation(), bench.board.timeline.furthest()], generations.each_ref());
            prop_assert_eq!((bench.can_undo(true), bench.can_undo(false)), (!past.is_empty(), !future.is_empty()));
        }
    }
}
