//! The editor as its host sees it: commands and actions go in, and frames and facts come out.

use crate::answers::graph::GraphFacts;
use crate::command::{Command, Opening, Purpose};
use crate::dispatch::{dispatch, spares_drag, unwanted_jobs};
use crate::document::saves::Saves;
use crate::facts::{Description, Status};
use crate::fills::{self, Recipe};
use crate::jobs::{Errand, Job};
use crate::mode::keys;
use crate::session::Session;
use crate::sharing::film::{Film, FilmFacts, FilmOptions, Painter};
use crate::sharing::{Moment, Outgoing, SharedBoard};
use crate::{Outcome, rules, status};
use lifeboard_core::cells::Rect;
use lifeboard_core::error::{Error, Result};
use lifeboard_core::playback::{Action, Board, Clock, Ending, Frame, FrameKey, Play, Run, Scheduler, Seek, Ticket};
use lifeboard_core::rule::Rule;
use lifeboard_core::universe::Universe;
use lifeboard_core::view::Pixel;
use lifeboard_formats::write::{Format, rle, serialize};

pub struct Editor {
    session: Session,
    scheduler: Scheduler<Job>,
    /// The keys that were pressed while a pattern was being read. They are meant for that pattern, so they wait for it.
    early_keys: Vec<Command>,
    /// What the last frame depended on.
    drawn: Option<(FrameKey, u32)>,
    /// Whether everything had died by the last frame.
    had_died: bool,
}

/// The bounds of a run's pattern without the spaceships that have escaped from it.
pub fn main_bounds(run: &Run) -> Option<Rect> {
    lifeboard_analysis::main_bounds(run.universe(), run.timeline().start_bounds())
}

impl Editor {
    /// `seed` must differ from one editor to the next, since the keys of documents come from it.
    pub fn new(universe: Universe, clock: Clock, seed: u64, painter: Painter) -> Self {
        let session = Session::new(Board::new(universe, clock, main_bounds), seed, painter);
        Self { session, scheduler: Scheduler::new(clock), early_keys: Vec::new(), drawn: None, had_died: false }
    }

    /// Carries out a command, or else queues a job for it and returns the job's ticket.
    pub fn command(&mut self, command: Command) -> Result<Option<Ticket>> {
        let is_for_pattern =
            matches!(&command, Command::Key { key, .. } if key != "r") || matches!(command, Command::TogglePlay);
        if is_for_pattern && self.is_reading() {
            self.early_keys.push(command);
            return Ok(None);
        }
        let command = match command {
            Command::Key { key, shift, repeat } => match keys::meaning(&self.session.modes, &key, shift, repeat) {
                // A held key waits for its steps, and does not pile up more.
                Some(Command::Step | Command::StepBack) if repeat && self.scheduler.jobs().any(Job::is_step) => None,
                meaning => meaning,
            },
            command => Some(command),
        };
        let Some(command) = command else { return Ok(None) };
        if !spares_drag(&command) {
            self.end_drag()?;
        }
        let was_reading = self.is_reading();
        self.scheduler.cancel(unwanted_jobs(&command, self.board().pace().is_running()));
        if was_reading && !self.is_reading() {
            self.early_keys.clear();
        }
        let mut job = None;
        self.session.transact(|session| dispatch(session, command, &mut job))?;
        Ok(job.map(|job| self.scheduler.add(job)))
    }

    fn is_reading(&self) -> bool {
        self.scheduler.jobs().any(|job| matches!(job, Job::Read(_)))
    }

    /// Lets go of what the pointer holds, and keeps what the drag has changed.
    fn end_drag(&mut self) -> Result<()> {
        if !self.session.modes.is_dragging() {
            return Ok(());
        }
        self.session.modes.end_drag();
        self.session.transact(|_| Ok(None))
    }

    fn apply(&mut self, act: impl FnOnce(&mut Session) -> Outcome) -> Result<Option<Ticket>> {
        self.session.transact(act).map(|()| None)
    }

    /// A mouse that only moves over the board calls for a new frame only if something on it follows the mouse.
    fn hover(&mut self, at: Pixel) -> Result<()> {
        let (lenses, Session { modes, document, .. }) = (self.session.lenses(), &mut self.session);
        let before = modes.pointed(document.board());
        modes.move_pointer(Some(at), document)?;
        if modes.pointed(document.board()) != before && (modes.stamp().is_some() || lenses.why || lenses.names) {
            self.session.note_update();
        }
        Ok(())
    }

    /// The facts that go with the last frame.
    pub fn status(&self) -> Status {
        status::status(&self.session)
    }

    pub fn take_saves(&mut self) -> Saves {
        Saves { rule_files: self.session.rule_files.take_unsaved(), ..self.session.document.take_saves() }
    }

    pub fn description(&self) -> Description {
        status::description(self.board().run())
    }

    /// The population graph, with at most `most` spans.
    pub fn graph(&self, most: usize) -> GraphFacts {
        self.session.answers.graph.facts(self.board().run(), most)
    }

    pub fn shared_board(&self, from: Moment) -> Result<SharedBoard> {
        Outgoing::new(&self.session, from)?.shared()
    }

    /// The board as a pattern file.
    pub fn export(&self, from: Moment, format: Format) -> Result<String> {
        serialize(Outgoing::new(&self.session, from)?.board.universe(), format)
    }

    /// Begins a film in place of any other, and queues the job of planning it.
    pub fn start_film(&mut self, options: FilmOptions) -> Result<Ticket> {
        self.scheduler.cancel(Job::is_filming);
        self.session.sharing.film = Some(Film::new(Outgoing::new(&self.session, options.from)?, options)?);
        Ok(self.scheduler.add(Job::PlanFilm))
    }

    pub fn film_facts(&self) -> Option<FilmFacts> {
        self.session.sharing.film.as_ref().map(Film::facts)
    }

    /// Queues the job of making the film's next picture. Its result is the RGBA pixels.
    pub fn take_picture(&mut self) -> Ticket {
        self.scheduler.add(Job::TakePicture)
    }

    /// Ends the film. If it is a GIF, this returns the file.
    pub fn end_film(&mut self) -> Result<Vec<u8>> {
        self.scheduler.cancel(Job::is_filming);
        self.session.sharing.film.take().map_or(Ok(Vec::new()), Film::into_gif)
    }

    /// The selected cells as RLE, or the whole pattern if there is no selection.
    pub fn copy(&self) -> Result<String> {
        let run = self.board().run();
        match self.session.modes.selection() {
            Some(selection) => rle::encode(&selection.piece(run)?.cells(), &run.rule().unbounded()),
            None => serialize(run.universe(), Format::Rle),
        }
    }

    /// Copies, and then clears the selection if there is one. Returns the text, and whether any cells were cleared.
    pub fn cut(&mut self) -> Result<(String, bool)> {
        let (text, revision) = (self.copy()?, self.board().run().revision());
        if self.session.modes.selection().is_some() {
            self.command(Command::ClearSelection)?;
        }
        Ok((text, self.board().run().revision() != revision))
    }

    /// The rule for a hunt, which has neither marks nor edges. Its workers know a rule only by its spelling.
    pub fn soup_rule(&self) -> Result<Rule> {
        let rule = rules::plain(self.board().run().rule());
        if rule.rule_file().is_some() {
            return Err(Error::Limit(format!("Soups cannot be run in {rule}, since it comes from a rule file")));
        }
        Ok(rule)
    }

    #[cfg(test)]
    pub(crate) fn session(&mut self) -> &mut Session {
        &mut self.session
    }
}

impl Play for Editor {
    fn board(&self) -> &Board {
        self.session.board()
    }

    fn act(&mut self, action: Action) -> Result<Option<Ticket>> {
        match action {
            Action::Adjust(adjustment) => {
                self.session.document.adjust(adjustment);
                Ok(None)
            }
            Action::SetRunning(running) if running == self.board().pace().is_running() => Ok(None),
            Action::SetRunning(_) => self.command(Command::TogglePlay),
            Action::Seek(destination) => Ok(Some(self.scheduler.add(Job::Seek(Seek::new(destination))))),
            Action::Load(source) => {
                let opening = Opening { bytes: Vec::new(), purpose: Purpose::Board, file_name: None, entry: None };
                Ok(Some(self.scheduler.add(Job::read(Errand::Open(opening), [source], self.board().run()))))
            }
            Action::Cancel => self.command(Command::Cancel),
            Action::SetRule(rule) => self.command(Command::SetRule { rule, from_start: false }),
            Action::FillAtRandom { density, seed, rescale } => {
                self.end_drag()?;
                self.scheduler.cancel(|_| true);
                self.apply(|session| fills::start_soup(session, Recipe { density, seed }, rescale))
            }
            Action::Write(rect, states) => self
                .apply(|session| session.document.edit_cells(|universe| universe.write(&rect, &states)).map(|()| None)),
            Action::Press(press) => {
                self.end_drag()?;
                self.apply(|Session { modes, document, .. }| modes.press(press, document))
            }
            Action::Move(at) if !self.session.modes.is_dragging() => self.hover(at).map(|()| None),
            Action::Move(at) => self.apply(|Session { modes, document, .. }| modes.move_pointer(Some(at), document)),
            Action::Release { by_touch } => self.apply(|session| {
                let notice = session.modes.release(by_touch, &mut session.document)?;
                session.note_question();
                Ok(notice)
            }),
            Action::Abort => self.apply(|session| session.roll_back().map(|()| None)),
        }
    }

    fn work(&mut self, budget: f64) -> f64 {
        let wait = self.scheduler.work(&mut self.session, budget);
        if self.early_keys.is_empty() || self.is_reading() {
            return wait;
        }
        // A key that fails has changed nothing, and nobody is waiting to hear of it.
        std::mem::take(&mut self.early_keys).into_iter().for_each(|key| _ = self.command(key));
        0.0
    }

    fn take_endings(&mut self) -> Vec<(Ticket, Ending)> {
        self.scheduler.take_endings()
    }

    fn progress(&self) -> Option<f64> {
        self.scheduler.jobs().next().map(|job| job.progress(self.board().run()))
    }

    fn has_changed(&self) -> bool {
        self.drawn != Some((self.board().frame_key(), self.session.updates()))
    }

    fn frame(&mut self) -> Frame {
        // Share shows the progress of a film itself.
        let progress = self.progress().filter(|_| !self.scheduler.jobs().all(Job::is_filming));
        let session = &mut self.session;
        // A run is paused as its last cell dies, unless an edit lies ahead. It can be started again.
        let (run, has_died) = (session.document.run(), session.document.has_died());
        let has_edit_ahead = run.timeline().edits().any(|edit| edit.generation > *run.generation());
        if !std::mem::replace(&mut self.had_died, has_died) && has_died && !has_edit_ahead {
            session.set_running(false);
        }
        session.reconcile();
        let mut frame = session.document.frame(progress);
        status::draw_over(session, &mut frame.scene);
        self.drawn = Some((self.board().frame_key(), self.session.updates()));
        frame
    }
}
