//! The editor's long work, as its scheduler sees it: the jobs, and what is done while there are none.

use crate::answers::Slice;
use crate::answers::finding::{Question, Subject};
use crate::answers::positions::Search;
use crate::command::{Opening, Purpose, RuleExample, Stored};
use crate::facts::Notice;
use crate::session::Session;
use crate::sharing::film::Film;
use crate::tour::Deed;
use crate::{lettering, opening, rules};
use lifeboard_analysis::{Census, Fate, Identifier, Kind, Writer};
use lifeboard_core::cells::{Coord, Rect};
use lifeboard_core::error::Result;
use lifeboard_core::loading::{Loading, Pattern, Source};
use lifeboard_core::playback::{Destination, Ending, Instant, Run, Seek, Workload};
use lifeboard_core::rule::Rule;
use lifeboard_formats::unpack::with_rule_headings;
use std::collections::VecDeque;

/// A refused pattern of more bytes than this is not kept to wait for its rule file.
const LARGEST_WAITING_PATTERN: usize = 16 << 20;
/// The cells that are shown on each side of a hunt's find.
const FIND_MARGIN: Coord = 16;

pub enum Job {
    Read(Reading),
    Seek(Seek),
    Ask(Subject, Question),
    FindPositions(Box<Search>),
    ShowFind(ShowFind),
    /// Arranging the gliders that write a text.
    Write(String, Box<Writer>),
    /// Deciding whether the session's film is a loop.
    PlanFilm,
    /// Making the next picture of the session's film.
    TakePicture,
}

/// What patterns are being read for.
pub enum Errand {
    /// The opening keeps its bytes if they are few, so that it can be tried again.
    Open(Opening),
    Reopen(Box<Stored>),
    ShowRule(RuleExample, Rule),
}

/// Reading one or more patterns. Nothing changes until all have been read.
pub struct Reading {
    errand: Errand,
    unread: VecDeque<Box<dyn Loading>>,
    patterns: Vec<Pattern>,
}

/// Running a hunt's soup until it has settled, and then outlining the objects that have an apgcode.
pub struct ShowFind {
    apgcode: String,
    /// The soup's revision. The job ends if it is edited.
    revision: u32,
    stage: FindStage,
}

enum FindStage {
    Identify(Box<Identifier>),
    Run(Seek),
    Census(Instant, Box<Census>),
}

/// What a slice of a job leads to.
enum Next {
    /// The job has more slices.
    Continue,
    /// Another job takes its place, under the same ticket.
    Become(Box<Job>),
    Done(Option<Vec<u8>>),
}

impl Job {
    pub fn read(errand: Errand, sources: impl IntoIterator<Item = Source>, run: &Run) -> Self {
        let unread = sources.into_iter().map(|source| run.universe().start_loading(source)).collect();
        Self::Read(Reading { errand, unread, patterns: Vec::new() })
    }

    pub fn open(mut opening: Opening, run: &Run) -> Self {
        let is_small = opening.bytes.len() <= LARGEST_WAITING_PATTERN;
        let bytes = if is_small { opening.bytes.clone() } else { std::mem::take(&mut opening.bytes) };
        let bytes = match &opening.file_name {
            Some(file_name) => with_rule_headings(file_name, bytes),
            None => bytes,
        };
        let source = Source::new(bytes).with_entry(opening.entry.clone());
        Self::read(Errand::Open(opening), [source], run)
    }

    /// Whether it is the work of Step or Step back.
    pub fn is_step(&self) -> bool {
        matches!(self, Self::Seek(seek) if seek.is_step())
    }

    /// Whether it works on a film, which is made from a copy and so changes nothing on the page.
    pub fn is_filming(&self) -> bool {
        matches!(self, Self::PlanFilm | Self::TakePicture)
    }

    pub fn progress(&self, run: &Run) -> f64 {
        match self {
            Self::Read(Reading { unread, patterns, .. }) => {
                let (read, left) = (patterns.len() as f64, unread.len() as f64);
                (read + unread.front().map_or(0.0, |loading| loading.progress())) / (read + left)
            }
            Self::Seek(seek) | Self::ShowFind(ShowFind { stage: FindStage::Run(seek), .. }) => seek.progress(run),
            Self::Ask(_, question) => question.progress(),
            Self::FindPositions(search) => search.progress(),
            Self::Write(_, writer) => writer.progress(),
            Self::ShowFind(_) | Self::PlanFilm | Self::TakePicture => 0.0,
        }
    }

    fn work(&mut self, session: &mut Session) -> Result<(Next, Option<Notice>)> {
        let done_if = |is_done| if is_done { Next::Done(None) } else { Next::Continue };
        let run = session.document.run();
        Ok(match self {
            Self::Read(reading) => reading.work(session)?,
            Self::Seek(seek) => {
                let rule = run.rule().clone();
                let is_done = session.document.seek(seek)?;
                match seek.destination() {
                    Destination::Forward(_) if is_done => session.judge_tour(Some(Deed::Stepped)),
                    Destination::Back if is_done => session.judge_tour(Some(Deed::SteppedBack)),
                    _ => {}
                }
                (done_if(is_done), rule_change_notice(session.document.run(), &rule))
            }
            Self::Ask(subject, _) if *subject != Subject::of(run, &session.modes) => (Next::Done(None), None),
            Self::Ask(subject, question) => {
                let found = question.work(run)?;
                (done_if(found.map(|found| session.answers.finding.set(subject.clone(), found)).is_some()), None)
            }
            Self::FindPositions(search) => {
                let Some(stamp) = session.modes.stamp_mut().filter(|_| search.is_about(run)) else {
                    return Ok((Next::Done(None), None));
                };
                let Some(found) = search.work()? else { return Ok((Next::Continue, None)) };
                let notice = found.is_empty().then_some(Notice::NoPositions { tried: search.tried() });
                session.answers.positions.set(found, run, stamp);
                let (place, view) = (stamp.piece().rect, session.board().viewport().layout().cells());
                if !view.encloses(&place) {
                    session.show_whole(&view.union(place));
                }
                (Next::Done(None), notice)
            }
            Self::ShowFind(show) => (done_if(show.revision != run.revision() || show.work(session)?), None),
            Self::Write(text, writer) => match writer.work()? {
                Some(fleet) => (Next::Done(None), lettering::open_fleet(session, text, fleet)?),
                None => (Next::Continue, None),
            },
            Self::PlanFilm => (done_if(session.sharing.film.as_mut().map_or(Ok(true), Film::plan)?), None),
            Self::TakePicture => {
                let Some(film) = &mut session.sharing.film else { return Ok((Next::Done(None), None)) };
                let pixels = film.work(&session.painter)?;
                (pixels.map_or(Next::Continue, |pixels| Next::Done(Some(pixels))), None)
            }
        })
    }
}

/// The notice to give if a run that was under `before` has gone back across a change of rule.
pub fn rule_change_notice(run: &Run, before: &Rule) -> Option<Notice> {
    let (later, generation) = rules::later_change(run).filter(|_| run.rule() != before)?;
    Some(Notice::BeforeRuleChange {
        rule: run.rule().to_string(),
        later: later.to_string(),
        generation: generation.into(),
    })
}

impl Reading {
    fn work(&mut self, session: &mut Session) -> Result<(Next, Option<Notice>)> {
        let slice = self.unread.front_mut().map(|loading| loading.work()).transpose();
        if let (Err(error), Errand::Open(opening)) = (&slice, &self.errand) {
            session.rule_files.note_refusal(opening.clone(), error);
        }
        if let Some(pattern) = slice?.flatten() {
            self.unread.pop_front();
            self.patterns.push(pattern);
        }
        if !self.unread.is_empty() {
            return Ok((Next::Continue, None));
        }
        let mut patterns = std::mem::take(&mut self.patterns);
        match &self.errand {
            Errand::Open(_) if !patterns[0].rules_alone.is_empty() => {
                open_rule_files(session, patterns.remove(0).rules_alone)
            }
            Errand::Open(opening) => {
                let key = session.document.metadata().key.clone();
                let notice = opening::open(session, opening, patterns.remove(0))?;
                let has_opened = session.document.metadata().key != key;
                let next = if has_opened { job_after_opening(session, &opening.purpose)? } else { None };
                Ok((next.map(Box::new).map_or(Next::Done(None), Next::Become), notice))
            }
            Errand::Reopen(stored) => Ok((Next::Done(None), opening::reopen(session, stored, patterns)?)),
            Errand::ShowRule(example, rule) => {
                Ok((Next::Done(None), opening::show_rule(session, example, rule.clone(), patterns.remove(0))?))
            }
        }
    }
}

/// Defines rule files, and opens the pattern that was refused for lack of one, if there is such a pattern.
fn open_rule_files(session: &mut Session, mut rules: Vec<Rule>) -> Result<(Next, Option<Notice>)> {
    let define = |rule: &Rule| session.rule_files.define(rule.rule_file().unwrap_or_default());
    let names = rules.iter().map(define).collect::<Result<Vec<_>>>()?;
    if let Some(waiting) =
        names.iter().find_map(|name| session.rule_files.take_waiting(name)).filter(|waiting| !waiting.bytes.is_empty())
    {
        return Ok((Next::Become(Box::new(Job::open(waiting, session.document.run()))), None));
    }
    let notice = opening::use_rule_file(session, rules.remove(0))?;
    Ok((Next::Done(None), if names.len() > 1 { Some(Notice::RuleFilesDefined { names }) } else { notice }))
}

fn job_after_opening(session: &mut Session, purpose: &Purpose) -> Result<Option<Job>> {
    Ok(match purpose {
        Purpose::SoupWithFind(apgcode) if apgcode.starts_with('x') => {
            let stage = FindStage::Identify(Box::new(Identifier::new(session.board().universe(), &Rect::WORLD)?));
            Some(Job::ShowFind(ShowFind {
                apgcode: apgcode.clone(),
                revision: session.document.run().revision(),
                stage,
            }))
        }
        Purpose::SoupWithFind(_) => {
            session.set_running(true);
            None
        }
        _ => session.board().seek_for_script().map(Job::Seek),
    })
}

impl ShowFind {
    /// Does one slice, and returns whether that was the last.
    fn work(&mut self, session: &mut Session) -> Result<bool> {
        match &mut self.stage {
            FindStage::Identify(identifier) => {
                let Some(identity) = identifier.work()? else { return Ok(false) };
                let settled = match identity.kind {
                    Kind::Unknown(Fate::Settles(after) | Fate::Undecided(after)) => after,
                    _ => 0,
                };
                self.stage = FindStage::Run(Seek::new(Destination::Generation(settled.into())));
            }
            FindStage::Run(seek) => {
                if session.document.seek(seek)? {
                    let run = session.document.run();
                    self.stage = FindStage::Census(run.instant(), Box::new(Census::new(run.universe(), &Rect::WORLD)?));
                }
            }
            FindStage::Census(instant, census) => {
                let Some(tallies) = census.work()? else { return Ok(false) };
                let code = Some(&self.apgcode);
                let tally = tallies
                    .into_iter()
                    .find(|tally| tally.identity.as_ref().and_then(|found| found.apgcode.as_ref()) == code);
                if let Some(tally) = tally {
                    let place = tally.places[0].grown(FIND_MARGIN);
                    session.document.viewport_mut().move_camera().fit(&place, [0.0; 2], false);
                    session.answers.finds.set(instant.clone(), tally.outlines);
                }
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Workload for Session {
    type Job = Job;

    fn is_held(&self) -> bool {
        self.modes.holds_clock()
    }

    fn work_on(&mut self, job: &mut Job) -> Result<Option<Ending>> {
        self.document.pace_mut().hold();
        let (mut ending, is_filming) = (None, job.is_filming());
        let mut slice = |session: &mut Self| {
            let (next, notice) = job.work(session)?;
            match next {
                Next::Continue => {}
                Next::Become(next) => *job = *next,
                Next::Done(file) => ending = Some(Ending::Done(file)),
            }
            Ok(notice)
        };
        if is_filming { slice(self).map(drop) } else { self.transact(slice) }?;
        Ok(ending)
    }

    /// The running board and each answer that is wanted get one slice each.
    fn work_without_job(&mut self, may_run: bool) -> f64 {
        let (mut wait, lenses, idle) =
            (self.document.tick(may_run && !self.sharing.is_open), self.lenses(), Slice::Idle(f64::INFINITY));
        let (board, answers) = (self.document.board(), &mut self.answers);
        let slices = [
            answers.outlook.work(board, self.modes.stamp()),
            if self.document.is_in_transaction() { idle } else { answers.graph.work(board) },
            if lenses.names { answers.names.work(board) } else { idle },
        ];
        for slice in slices {
            wait = wait.min(if let Slice::Idle(wait) = slice { wait } else { 0.0 });
            if slice == Slice::Answered {
                self.note_update();
            }
        }
        wait
    }
}
