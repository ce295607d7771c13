//! The undo stack, which has a step for each transaction that changed a document or began another.

use crate::document::DocumentState;
use crate::mode::Selection;
use lifeboard_core::rule::Rule;

const MOST_STEPS: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

/// All that undoing a transaction puts back.
pub struct Step {
    pub document: DocumentState,
    pub selection: Option<Selection>,
    pub chosen_rule: Rule,
}

#[derive(Default)]
pub struct UndoStack {
    past: Vec<Step>,
    future: Vec<Step>,
    /// How many times a step has been recorded, undone or redone.
    moves: u32,
}

impl UndoStack {
    /// Records the state before a transaction. The oldest steps go when all would take over `budget` bytes, but the
    /// latest can always be undone.
    pub fn record(&mut self, before: Step, budget: usize) {
        self.future.clear();
        self.push(Direction::Undo, before);
        let bytes = |steps: &[Step]| steps.iter().map(|step| step.document.bytes()).sum::<usize>();
        while self.past.len() > MOST_STEPS || self.past.len() > 1 && bytes(&self.past) > budget {
            self.past.remove(0);
        }
    }

    /// The step that undoing or redoing would return to.
    pub fn next(&self, direction: Direction) -> Option<&Step> {
        if direction == Direction::Undo { self.past.last() } else { self.future.last() }
    }

    /// Moves on from [`Self::next`], leaving `present` to come back to.
    pub fn go(&mut self, direction: Direction, present: Step) {
        self.steps(direction).pop();
        self.push(if direction == Direction::Undo { Direction::Redo } else { Direction::Undo }, present);
    }

    /// A number that changes whenever Undo comes to mean something else.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    /// The states of the document with this key, on both sides of the present.
    pub fn states_of(&mut self, key: &str) -> impl Iterator<Item = &mut DocumentState> {
        let states = self.past.iter_mut().chain(&mut self.future).map(|step| &mut step.document);
        states.filter(move |state| state.key() == key)
    }

    /// Drops the steps that lead to the document with this key.
    pub fn forget(&mut self, key: &str) {
        self.past.retain(|step| step.document.key() != key);
        self.future.retain(|step| step.document.key() != key);
    }

    fn push(&mut self, direction: Direction, step: Step) {
        self.steps(direction).push(step);
        self.moves = self.moves.wrapping_add(1);
    }

    fn steps(&mut self, direction: Direction) -> &mut Vec<Step> {
        if direction == Direction::Undo { &mut self.past } else { &mut self.future }
    }
}
