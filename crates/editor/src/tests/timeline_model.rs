//! Edits, time, undo and reloads, held against a plain model that remembers every generation.

use super::universes::rule;
use super::*;
use crate::facts::BigNumber;
use lifeboard_core::playback::{self, Adjustment, Destination};
use lifeboard_core::view::Camera;
use oracle::{BoardShape, Oracle, OracleRule};
use proptest::prelude::*;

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
    /// An empty board under the chosen rule.
    chosen: Oracle,
}

impl Model {
    fn edit(&mut self, change: impl FnOnce(&mut Oracle)) {
        self.run.truncate(self.at + 1);
        change(&mut self.run[self.at]);
    }
}

fn spelling(oracle: &Oracle) -> String {
    rule(&oracle.rule_string()).to_string()
}

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        6 => (-8..8_i128, -4..4_i128, 0..6_i128, prop::bool::weighted(0.8))
            .prop_map(|(left, row, length, live)| Action::Line { left, row, length, live }),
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
        let mut editor = Editor::for_test();
        let chosen = Oracle::new(OracleRule::life(), oracle::UNBOUNDED);
        let mut model = Model { run: vec![chosen.clone()], at: 0, chosen };
        let (mut past, mut future) = (Vec::<Model>::new(), Vec::<Model>::new());
        for action in actions {
            let (before, now) = (model.clone(), model.run[model.at].clone());
            let is_change;
            editor.adjust(Adjustment::LookAs(Camera::default()));
            match action {
                Action::Line { left, row, length, live } => {
                    let stylus = if live { Stylus::Draw } else { Stylus::Erase };
                    editor.drag_between((left, row), (left + length, row), stylus);
                    let mut drawn = now.clone();
                    (left..=left + length)
                        .filter(|&x| now.shape.contains((x, row)))
                        .for_each(|x| drawn.set((x, row), live.into()));
                    is_change = drawn.cells != now.cells;
                    if is_change {
                        model.edit(|oracle| *oracle = drawn);
                    }
                }
                Action::Step(generations) => {
                    editor.act(playback::Action::Seek(Destination::Forward(generations.into()))).unwrap();
                    (model.at, is_change) = (model.at + generations as usize, false);
                    while model.run.len() <= model.at {
                        let mut next = model.run[model.run.len() - 1].clone();
                        next.step(1);
                        model.run.push(next);
                    }
                }
                Action::Seek(index) => {
                    (model.at, is_change) = (index.index(model.run.len()), false);
                    editor.send(Command::GoTo(BigNumber(model.at.into())));
                }
                Action::ChangeRule(new_rule, shape) => {
                    let mut changed = now.clone();
                    changed.change_rule(new_rule, shape);
                    // A pattern that does not fit is centred, which has a test of its own.
                    if now.cells.keys().any(|&cell| !shape.contains(cell)) {
                        continue;
                    }
                    is_change = spelling(&changed) != spelling(&now);
                    editor.set_rule(&changed.rule_string());
                    // The board is chosen only by changing it.
                    let is_other_board = rule(&changed.rule_string()).topology != rule(&now.rule_string()).topology;
                    let board = if is_other_board { shape } else { model.chosen.shape };
                    model.chosen = Oracle::new(changed.rule.clone(), board);
                    if is_change {
                        model.edit(|oracle| *oracle = changed);
                    }
                }
                Action::Reset => {
                    editor.send(Command::Reset);
                    let is_blank = model.run.iter().all(|oracle| oracle.cells.is_empty());
                    is_change = !is_blank || spelling(&model.chosen) != spelling(&now);
                    (model.run, model.at) = (vec![model.chosen.clone()], 0);
                }
                Action::Undo(undoing) => {
                    editor.send(if undoing { Command::Undo } else { Command::Redo });
                    let (from, to) = if undoing { (&mut past, &mut future) } else { (&mut future, &mut past) };
                    to.extend(from.pop().map(|other| std::mem::replace(&mut model, other)));
                    is_change = false;
                }
                Action::SaveAndReopen => {
                    editor = reopened(&mut editor);
                    (past, future, is_change) = (Vec::new(), Vec::new(), false);
                }
            }
            editor.settle();
            if is_change {
                past.push(before);
                future.clear();
            }
            let now = &model.run[model.at];
            let status = editor.status();
            prop_assert_eq!(&editor.cells(), &now.cells);
            prop_assert_eq!((status.document.rule, status.chosen_rule), (spelling(now), spelling(&model.chosen)));
            prop_assert_eq!((editor.generation(), editor.span()), (model.at as u64, [0, model.run.len() as u64 - 1]));
            prop_assert_eq!((status.can_undo, status.can_redo), (!past.is_empty(), !future.is_empty()));
        }
    }
}
