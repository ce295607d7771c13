/// The most changes that can be undone.
const MOST_CHANGES: usize = 1000;

/// States to go back and forward to.
pub struct Undo<T> {
    past: Vec<T>,
    future: Vec<T>,
}

impl<T> Default for Undo<T> {
    fn default() -> Self {
        Self { past: Vec::new(), future: Vec::new() }
    }
}

impl<T> Undo<T> {
    /// Records the state before a change. The oldest go when all would take over `budget` bytes, but
    /// the latest change can always be undone.
    pub fn record(&mut self, before: T, budget: usize, bytes: impl Fn(&T) -> usize) {
        self.future.clear();
        self.past.push(before);
        while self.past.len() > MOST_CHANGES
            || self.past.len() > 1 && self.past.iter().map(&bytes).sum::<usize>() > budget
        {
            self.past.remove(0);
        }
    }

    /// The state that undoing, or else redoing, would return to.
    pub fn next(&self, undoing: bool) -> Option<&T> {
        if undoing { self.past.last() } else { self.future.last() }
    }

    /// Moves on from `next`, leaving `current` to come back to.
    pub fn turn(&mut self, undoing: bool, current: T) {
        let (from, to) = if undoing { (&mut self.past, &mut self.future) } else { (&mut self.future, &mut self.past) };
        to.extend(from.pop().map(|_| current));
    }
}
