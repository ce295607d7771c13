//! The workbench's own long work. To a host it is a job like the board's.

use super::Workbench;
use lifeboard_analysis::{Identity, Tally};
use lifeboard_core::error::Result;
use lifeboard_core::loading::{Loading, Pattern, Source};
use lifeboard_core::playback::Ending;

/// What a task comes to.
pub enum Finding {
    Nothing,
    /// The number of the document that it has begun.
    Document(u32),
    Identity(Identity),
    Census(Vec<Tally>),
    /// How many places for the stamp were found, of how many.
    Positions {
        found: usize,
        tried: usize,
    },
    Gif(Vec<u8>),
}

pub(super) trait Task {
    /// Does one slice, and returns the finding if that was the last.
    fn work(&mut self, bench: &mut Workbench) -> Result<Option<Finding>>;

    /// From 0 to 1.
    fn progress(&self) -> f64;
}

type Receive = Box<dyn FnOnce(&mut Workbench, Vec<Pattern>) -> Result<()>>;

struct Reading {
    loaders: std::collections::VecDeque<Box<dyn Loading>>,
    patterns: Vec<Pattern>,
    receive: Option<Receive>,
}

impl Task for Reading {
    fn work(&mut self, bench: &mut Workbench) -> Result<Option<Finding>> {
        if let Some(pattern) = self.loaders.front_mut().map(|loading| loading.work()).transpose()?.flatten() {
            self.loaders.pop_front();
            self.patterns.push(pattern);
        }
        let Some(receive) = self.receive.take_if(|_| self.loaders.is_empty()) else { return Ok(None) };
        let before = bench.document.number;
        receive(bench, std::mem::take(&mut self.patterns))?;
        Ok(Some(if bench.document.number == before {
            Finding::Nothing
        } else {
            Finding::Document(bench.document.number)
        }))
    }

    fn progress(&self) -> f64 {
        let (read, left) = (self.patterns.len() as f64, self.loaders.len() as f64);
        (read + self.loaders.front().map_or(0.0, |loading| loading.progress())) / (read + left)
    }
}

impl Workbench {
    pub(super) fn start(&mut self, task: impl Task + 'static) {
        self.task = Some(Box::new(task));
        (self.board.ending, self.finding) = (None, None);
    }

    /// Does one slice, and tells whether there is more.
    pub(super) fn work_on_task(&mut self) -> bool {
        let Some(mut task) = self.task.take() else { return false };
        match task.work(self) {
            Ok(None) => self.task = Some(task),
            Ok(finding) => (self.finding, self.board.ending) = (finding, Some(Ok(Ending::Done))),
            Err(error) => self.board.ending = Some(Err(error)),
        }
        self.board.changed = true;
        self.task.is_some()
    }

    pub fn take_finding(&mut self) -> Finding {
        self.finding.take().unwrap_or(Finding::Nothing)
    }

    /// Starts to read a pattern. Nothing changes until all of it has been read.
    pub(super) fn read(&mut self, source: Source, receive: impl FnOnce(&mut Self, Pattern) -> Result<()> + 'static) {
        self.read_all(vec![source], |bench, mut patterns| receive(bench, patterns.remove(0)));
    }

    pub(super) fn read_all(
        &mut self,
        sources: Vec<Source>,
        receive: impl FnOnce(&mut Self, Vec<Pattern>) -> Result<()> + 'static,
    ) {
        let (registry, memory_limit) = (self.board.universe.rule().registry(), self.board.universe.memory_limit());
        let loaders = sources.into_iter().map(|source| registry.start_loading(source.with_memory_limit(memory_limit)));
        self.start(Reading { loaders: loaders.collect(), patterns: Vec::new(), receive: Some(Box::new(receive)) });
    }
}
