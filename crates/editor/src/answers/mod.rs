//! What has been worked out about the board. Each answer is kept with what it was computed from, and can be had only
//! for that, so none is ever stale and none has to be cleared.

pub mod finding;
pub mod graph;
pub mod names;
pub mod outlook;
pub mod positions;

use crate::fills::FreshFill;
use lifeboard_core::cells::Rect;
use lifeboard_core::playback::Instant;

/// A value, and the key that it was computed from.
pub struct Answer<Key, Value>(Option<(Key, Value)>);

impl<Key, Value> Default for Answer<Key, Value> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Key: PartialEq, Value> Answer<Key, Value> {
    pub fn set(&mut self, key: Key, value: Value) {
        self.0 = Some((key, value));
    }

    pub fn get(&self, key: &Key) -> Option<&Value> {
        self.0.as_ref().filter(|(known, _)| known == key).map(|(_, value)| value)
    }

    pub fn get_mut(&mut self, key: &Key) -> Option<&mut Value> {
        self.0.as_mut().filter(|(known, _)| known == key).map(|(_, value)| value)
    }

    /// The value for a key, which `compute` gives if the one that is kept is for another.
    pub fn get_or_compute(&mut self, key: Key, compute: impl FnOnce() -> Value) -> &mut Value {
        self.0.take_if(|(known, _)| *known != key);
        &mut self.0.get_or_insert_with(|| (key, compute())).1
    }
}

/// How far a slice of background work has got.
#[derive(Clone, Copy, PartialEq)]
pub enum Slice {
    /// There is more to do at once.
    Working,
    /// There is a new answer to show.
    Answered,
    /// There is nothing to do for this many milliseconds.
    Idle(f64),
}

#[derive(Default)]
pub struct Answers {
    /// The answer to Identify or Census.
    pub finding: Answer<finding::Subject, finding::Found>,
    /// The places of the objects that a hunt's soup was opened to show.
    pub finds: Answer<Instant, Vec<Rect>>,
    pub fresh_fill: FreshFill,
    pub graph: graph::Graph,
    pub positions: positions::Positions,
    pub outlook: outlook::StampOutlook,
    pub names: names::Names,
}
