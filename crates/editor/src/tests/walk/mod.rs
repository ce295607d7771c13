//! A seeded random walk over every command and action, which holds the page's six rules:
//!
//! 1. Nothing is lost.
//! 2. A reload changes nothing but undo.
//! 3. Only an edit changes cells.
//! 4. What is on screen is true now.
//! 5. What is previewed is what is got.
//! 6. A notice's Undo undoes what the notice says.
//!
//! `WALKS=5000` takes more walks, and `FIRST_WALK=17` starts from that seed. A failure prints the walk's moves.

mod moves;

use super::played::clock;
use super::storage::Storage;
use super::{link, paint};
use crate::answers::finding::Question;
use crate::command::{Blend, Command, CommandName, Opening, Purpose};
use crate::document::Guide;
use crate::facts::{FindingResult, LifeObject, ModeFacts, Notice, Status};
use crate::sharing::Moment;
use crate::sharing::film::{FilmOptions, Medium, Shape};
use crate::{Editor, rules};
use fastrand::Rng;
use lifeboard::builds::full::REGISTRY;
use lifeboard_core::cells::{Cell, Rect};
use lifeboard_core::playback::{Action, Adjustment, Frame, Play, Run};
use lifeboard_core::rule::Rule;
use lifeboard_core::universe::{About, Universe};
use lifeboard_core::view::{Pixel, Theme};
use moves::Licence;
use num_bigint::BigUint;
use std::collections::{BTreeMap, BTreeSet};
use strum::IntoEnumIterator;

const MOVES_IN_A_WALK: usize = 120;
/// A question that takes more slices than this is cancelled, as by a visitor who tires of waiting.
const PATIENCE: usize = 6;
const ACCENT: [u8; 4] = [1, 2, 3, 255];

/// A rule, and the cells under it.
type Cells = (String, Vec<(Cell, u8)>);

fn cells_of(universe: &Universe) -> Cells {
    let mut cells: Vec<_> = universe.copy(&Rect::WORLD).unwrap().cells().collect();
    cells.sort();
    (universe.rule().to_string(), cells)
}

/// What a document is, whichever generation it shows.
#[derive(Clone, Debug, PartialEq)]
struct Content {
    /// The board after each edit, by generation.
    edits: BTreeMap<BigUint, Cells>,
    name: String,
    author: String,
    /// The text of each label, and the cells that each label and arrow is at.
    labels: Vec<(String, Vec<[i64; 2]>)>,
}

/// What a visitor would notice if it changed.
#[derive(Clone, Debug, PartialEq)]
struct Seen {
    key: String,
    content: Content,
    cells: Cells,
    /// The earliest, the present and the furthest generation.
    generations: [BigUint; 3],
    speed: f64,
    guide: Option<Guide>,
}

fn content_of(run: &Run) -> Content {
    let mut run = run.clone();
    run.keep_edit();
    let edits = run.timeline().edits().map(|edit| (edit.generation.clone(), cells_of(&run.universe_of(edit).unwrap())));
    let labels = run.script().annotations.iter().map(|label| {
        let cell = |[x, y]: &[f64; 2]| [label.origin.x as i64 + *x as i64, label.origin.y as i64 + *y as i64];
        (label.text.clone(), label.points.iter().map(cell).collect())
    });
    let About { name, author, .. } = run.universe().about().clone();
    Content { edits: edits.collect(), name, author, labels: labels.collect() }
}

fn new_editor(seed: u64) -> Editor {
    let mut universe = Universe::new(Rule::life(&REGISTRY));
    universe.set_memory_limit(1 << 26).unwrap();
    let mut editor = Editor::new(universe, clock, seed, Box::new(paint));
    editor.act(Action::Adjust(Adjustment::Resize { width: 240, height: 200, ratio: 1.0 })).unwrap();
    editor.act(Action::Adjust(Adjustment::Theme(Theme { accent: ACCENT, ..Theme::default() }))).unwrap();
    editor
}

struct Walk {
    seed: u64,
    random: Rng,
    editor: Editor,
    storage: Storage,
    /// Each document's content as it was last seen.
    contents: BTreeMap<String, Content>,
    /// The documents that have been edited.
    drawn_on: BTreeSet<String>,
    /// The serial number of the last notice, and what there was before the move that gave it.
    before_notice: Option<(u32, Seen)>,
    log: Vec<String>,
}

impl Drop for Walk {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.log.join("\n"));
        }
    }
}

impl Walk {
    fn new(seed: u64) -> Self {
        let (storage, contents, drawn_on, before_notice) = Default::default();
        let (random, editor, log) = (Rng::with_seed(seed), new_editor(seed), vec![format!("Walk {seed}:")]);
        Self { seed, random, editor, storage, contents, drawn_on, before_notice, log }
    }

    fn seen(&self) -> Seen {
        let (board, status) = (self.editor.board(), self.editor.status());
        let (run, timeline) = (board.run(), board.run().timeline());
        Seen {
            key: status.document.key,
            content: content_of(run),
            cells: cells_of(run.universe()),
            generations: [timeline.earliest(), run.generation(), timeline.furthest()].map(Clone::clone),
            speed: board.pace().speed(),
            guide: status.guide,
        }
    }

    /// Lets jobs finish. The clock does not run meanwhile, since each call does a single slice.
    fn finish_jobs(&mut self, patience: usize) {
        for _ in 0..patience {
            if self.editor.progress().is_none() {
                return;
            }
            self.editor.work(0.0);
        }
        self.editor.command(Command::Cancel).unwrap();
    }

    /// Sends a command. It may be refused, as a bad rule is.
    fn send(&mut self, mut command: Command) {
        let with_own_name = |text: &str| text.replace("Walk", &format!("Walk{}", self.seed));
        match &mut command {
            Command::Open(opening) => opening.bytes = with_own_name(&String::from_utf8_lossy(&opening.bytes)).into(),
            Command::SetRule { rule, .. } => *rule = with_own_name(rule),
            _ => {}
        }
        self.log.push(match &command {
            Command::Open(opening) => {
                format!("Open {:?} {:?}", opening.purpose, String::from_utf8_lossy(&opening.bytes))
            }
            Command::StampImage(_) => "StampImage".to_owned(),
            Command::Reopen(stored) => format!("Reopen {}", stored.key),
            command => format!("{command:?}"),
        });
        let is_slow = matches!(command, Command::Identify | Command::TakeCensus | Command::FindPositions(_))
            || matches!(command, Command::Open(Opening { purpose: Purpose::SoupWithFind(_), .. }));
        _ = self.editor.command(command);
        self.finish_jobs(if is_slow { PATIENCE } else { usize::MAX });
    }

    /// Makes one move, and returns what it was allowed to do and whether it may have changed a preference.
    fn make_move(&mut self, status: &Status) -> (Licence, bool) {
        let size = self.editor.board().viewport().camera().size();
        match self.random.u8(..100) {
            0..20 => {
                let (actions, licence) = moves::gesture(&mut self.random, status, size);
                for action in actions {
                    self.log.push(match action {
                        Action::Press(press) => format!("{press:?}"),
                        Action::Move(Pixel { x, y }) => format!("Move {x} {y}"),
                        Action::Release { by_touch } => format!("Release, by touch: {by_touch}"),
                        _ => "Abort".to_owned(),
                    });
                    _ = self.editor.act(action);
                    // An autosave may come in the middle of a stroke.
                    if self.random.u8(..6) == 0 {
                        self.storage.save(&mut self.editor);
                    }
                }
                (licence, false)
            }
            20..23 => {
                let action = moves::action(&mut self.random);
                let (licence, is_rule) = (moves::action_licence(&action), matches!(action, Action::SetRule(_)));
                self.log.push(format!("An action of the element: {licence:?}"));
                _ = self.editor.act(action);
                self.finish_jobs(usize::MAX);
                (licence, is_rule)
            }
            23..32 => {
                self.log.push("Time passes".to_owned());
                let last = self.editor.board().run().generation() + 8_u32;
                for _ in 0..60 {
                    if *self.editor.board().run().generation() < last {
                        self.editor.work(0.0);
                    }
                }
                (Licence::Travel, false)
            }
            32..35 => (self.use_storage(), false),
            share => {
                let usual =
                    [CommandName::Key, CommandName::Key, CommandName::Open, CommandName::Step, CommandName::Undo];
                let names: Vec<_> = if share < 55 { usual.to_vec() } else { CommandName::iter().collect() };
                let name = names[self.random.usize(..names.len())];
                let Some(command) = moves::command(name, &mut self.random, status) else {
                    return (self.use_storage(), false);
                };
                let allowed = (moves::licence(&command, status), moves::may_change_preferences(&command));
                self.send(command);
                allowed
            }
        }
    }

    /// Opens, renames or rekeys a stored board, as Yours and a second tab make the page do.
    fn use_storage(&mut self) -> Licence {
        self.storage.save(&mut self.editor);
        let key = self.storage.records.keys().nth(self.random.usize(..self.storage.records.len())).unwrap().clone();
        let is_open = key == self.editor.status().document.key;
        match self.random.u8(..3) {
            0 if !is_open => {
                self.send(Command::Reopen(self.storage.stored(&key)));
                assert_eq!(self.seen().content, self.contents[&key], "rule 1: a board opens as it was left");
                return Licence::Begin;
            }
            1 => {
                let name = format!("Name {}", self.random.u8(..));
                self.storage.records.get_mut(&key).unwrap().summary.name.clone_from(&name);
                self.contents.get_mut(&key).unwrap().name.clone_from(&name);
                self.before_notice
                    .iter_mut()
                    .filter(|(_, seen)| seen.key == key)
                    .for_each(|(_, seen)| seen.content.name.clone_from(&name));
                self.send(Command::Rename { key, name });
            }
            _ => {
                let new_key = format!("board:other{}", self.random.u64(..));
                self.storage.records.insert(new_key.clone(), self.storage.records[&key].clone());
                self.contents.insert(new_key.clone(), self.contents[&key].clone());
                self.before_notice
                    .iter_mut()
                    .filter(|(_, seen)| seen.key == key)
                    .for_each(|(_, seen)| seen.key.clone_from(&new_key));
                self.send(Command::Rekey { key, new_key });
            }
        }
        Licence::Describe
    }

    fn step(&mut self) {
        let (before, status) = (self.seen(), self.editor.status());
        self.contents.insert(before.key.clone(), before.content.clone());
        let (licence, may_change_preferences) = self.make_move(&status);
        let frame = self.editor.frame();
        let (after, new_status) = (self.seen(), self.editor.status());
        self.contents.insert(after.key.clone(), after.content.clone());

        self.check_licence(licence, &before, &after);
        if !may_change_preferences {
            assert_eq!(
                (&status.preferred_look, &status.chosen_rule),
                (&new_status.preferred_look, &new_status.chosen_rule)
            );
        }
        self.check_screen(
            &new_status,
            (&before.cells, &status.mode, &status.finding) != (&after.cells, &new_status.mode, &new_status.finding),
        );
        if let Some(posted) = new_status.notice.as_ref().filter(|posted| status.notice.as_ref() != Some(posted)) {
            self.before_notice = Some((posted.serial, before));
        }
        match self.random.u8(..20) {
            0 => self.check_reload(),
            1..5 => self.check_notice(&new_status),
            5..9 => self.check_stamp(&frame),
            9 => self.check_link(),
            10 => self.check_picture(&frame),
            _ => {}
        }
    }

    /// Rule 3.
    fn check_licence(&mut self, licence: Licence, before: &Seen, after: &Seen) {
        let is_same_document = before.key == after.key;
        let has_same_edits = before.content.edits == after.content.edits;
        match licence {
            Licence::Nothing => {
                assert!(is_same_document && before.content == after.content && before.generations == after.generations)
            }
            Licence::Travel => assert!(is_same_document && before.content == after.content),
            Licence::Describe => {
                assert!(has_same_edits && before.generations == after.generations, "rule 3: {before:?}\n{after:?}")
            }
            Licence::Begin if is_same_document => {
                assert!(has_same_edits || before.content.edits.values().all(|(_, cells)| cells.is_empty()))
            }
            Licence::Edit if is_same_document && !has_same_edits => _ = self.drawn_on.insert(after.key.clone()),
            Licence::Begin | Licence::Edit | Licence::Undo => {}
        }
        // The cells on show are always the last edit's, run on to the present.
        let run = self.editor.board().run();
        let mut edits = run.timeline().edits().filter(|edit| edit.generation <= *run.generation());
        if let Some(edit) = edits.next_back().filter(|_| after.content.edits.len() == run.timeline().edits().count()) {
            let mut replayed = run.universe_of(edit).unwrap();
            replayed.step(run.generation() - &edit.generation).unwrap();
            assert_eq!(cells_of(&replayed), after.cells, "rule 3: the cells follow from the edits");
        }
    }

    /// Rule 4. The finding is worked out again only if `is_finding_in_doubt`, since that is slow.
    fn check_screen(&mut self, status: &Status, is_finding_in_doubt: bool) {
        let session = self.editor.session();
        let (run, selection) = (session.document.run(), session.modes.selection());
        assert_eq!(status.document.rule, run.rule().to_string());
        assert!(!status.document.has_died || run.universe().population() == BigUint::ZERO);
        assert!(!status.document.is_blank || content_of(run).edits.values().all(|(_, cells)| cells.is_empty()));
        if let Some(finding) = status.finding.as_ref().filter(|_| is_finding_in_doubt) {
            let is_census = matches!(finding.result, FindingResult::Census { .. });
            let mut question =
                if is_census { Question::census(run, selection) } else { Question::identify(run, selection) }.unwrap();
            let found = std::iter::repeat_with(|| question.work(run).unwrap()).flatten().next().unwrap();
            let subject = crate::answers::finding::Subject::of(run, &session.modes);
            assert_eq!(*finding, found.facts(&subject, run), "rule 4: the finding");
        }
        if let Some(LifeObject { apgcode: Some(apgcode), .. }) =
            status.pointed.as_ref().filter(|_| run.universe().is_empty())
        {
            panic!("rule 4: {apgcode} is named on an empty board");
        }
        if let (ModeFacts::Selection { population: Some(count), .. }, Some(selection)) = (&status.mode, selection) {
            let (counted, piece) = (run.rule().counted_states(), selection.piece(run).unwrap());
            let live = piece.cells().cells().filter(|&(_, state)| counted[usize::from(state)]).count();
            assert_eq!(count.0, live.into(), "rule 4: the selection's count");
        }
        match status.notice.as_ref().map(|posted| &posted.notice) {
            Some(Notice::BeforeRuleChange { rule, later, .. }) => {
                assert_eq!((rule, later), (&status.document.rule, &rules::later_change(run).unwrap().0.to_string()));
            }
            Some(Notice::Reset { rule, .. } | Notice::RuleChangedMidRun { rule, .. }) => {
                assert_eq!(*rule, status.document.rule)
            }
            Some(Notice::StampFromImage { .. }) => assert!(matches!(status.mode, ModeFacts::Stamp { .. })),
            _ => {}
        }
        assert!(!self.editor.has_changed(), "a frame shows all that has changed");
    }

    /// Rule 5: the cells that are shown in the accent colour are the ones that placing the stamp adds.
    fn check_stamp(&mut self, frame: &Frame) {
        let (scene, status) = (&frame.scene, self.editor.status());
        let ModeFacts::Stamp { blend: Blend::Or, .. } = status.mode else { return };
        let (layout, before) = (scene.layout(), self.seen());
        if !layout.can_aim() || status.look.lenses.why || status.tour.is_some() {
            return;
        }
        self.send(Command::Confirm);
        self.drawn_on.insert(before.key);
        let universe = self.editor.board().universe();
        for cell in layout.cells().cells().filter(|&cell| universe.rule().topology.rect().contains(cell)) {
            let [column, row] = layout.dot(cell);
            let is_shown =
                scene.raster.dots[row as usize * layout.columns + column as usize] == scene.palette.theme.accent;
            let was_there = before.cells.1.iter().any(|&(there, _)| there == cell);
            assert_eq!(universe.get(cell.x, cell.y) != 0, is_shown || was_there, "rule 5: {cell:?}");
        }
    }

    /// Rule 5: a link opens with the cells, the edits ahead and the look that it was made from.
    fn check_link(&mut self) {
        let (from, before) = (if self.random.bool() { Moment::Start } else { Moment::Now }, self.seen());
        self.log.push(format!("A link from {from:?}"));
        let mut reader = new_editor(0);
        reader.send(Command::Reopen(link(self.editor.shared_board(from).unwrap())));
        let (mut wanted, now) = (before.content.clone(), reader.board().run().generation().clone());
        let start = wanted.edits.iter().find(|(_, (_, cells))| !cells.is_empty()).filter(|_| from == Moment::Start);
        let cells = start.unwrap_or((&before.generations[1], &before.cells));
        assert_eq!((&now, &cells_of(reader.board().universe())), cells, "rule 5: the link's cells");
        let mut got = content_of(reader.board().run());
        [&mut wanted, &mut got].into_iter().for_each(|content| content.edits.retain(|generation, _| *generation > now));
        assert_eq!((got, reader.status().look), (wanted, self.editor.status().look), "rule 5: the link");
        assert_eq!(self.seen(), before);
    }

    /// Rule 5: a picture has the cells that are on the screen, if no stamp floats over them.
    fn check_picture(&mut self, frame: &Frame) {
        let (before, status) = (self.seen(), self.editor.status());
        let options = FilmOptions { from: Moment::Now, medium: Medium::Picture, shape: Shape::AsSeen, seconds: 0.0 };
        let (_, pictures) = self.editor.film(options);
        let is_plain =
            !status.look.lenses.ages && status.tour.is_none() && !matches!(status.mode, ModeFacts::Stamp { .. });
        let dots = frame.scene.raster.dots.as_flattened();
        assert!(!is_plain || dots.iter().zip(&pictures[0]).all(|(seen, got)| seen == got), "rule 5: the picture");
        assert_eq!(self.seen(), before);
    }

    /// Rule 6.
    fn check_notice(&mut self, status: &Status) {
        let Some((posted, (serial, before))) = status.notice.as_ref().zip(self.before_notice.clone()) else { return };
        if matches!(
            posted.notice,
            Notice::Reset { .. } | Notice::NewSoup | Notice::MarksOff | Notice::RuleFileUpdated { .. }
        ) {
            assert_eq!(posted.serial, serial);
            self.send(Command::Undo);
            let now = self.seen();
            assert_eq!(
                (now.key, now.content.edits, now.cells),
                (before.key, before.content.edits, before.cells),
                "rule 6"
            );
        }
    }

    /// Rule 2.
    fn check_reload(&mut self) {
        self.log.push("Reload".to_owned());
        self.storage.save(&mut self.editor);
        let (before, status, view) = (self.seen(), self.editor.status(), self.editor.board().viewport().layout());
        let [width, height] = self.editor.board().viewport().camera().size();
        (self.editor, self.before_notice) = (new_editor(self.random.u64(..)), None);
        self.editor.act(Action::Adjust(Adjustment::Resize { width, height, ratio: 1.0 })).unwrap();
        self.send(Command::RestorePreferences {
            look: status.preferred_look.clone(),
            rule: status.chosen_rule.clone(),
        });
        self.send(Command::Reopen(self.storage.stored(&before.key)));
        assert_eq!(self.seen(), before, "rule 2");
        let reloaded = self.editor.status();
        assert_eq!(
            (reloaded.look, reloaded.chosen_rule, reloaded.tour),
            (status.look, status.chosen_rule, status.tour.clone())
        );
        // A view is stored to a thousandth of a cell, and a step of the tour has its own.
        let [old, new] =
            [view, self.editor.board().viewport().layout()].map(|view| view.project(Cell::default(), [0.0; 2]));
        assert!(status.tour.is_some() || (old.x - new.x).hypot(old.y - new.y) < 2.0, "rule 2: the view");
    }

    /// Rule 1.
    fn check_all_is_kept(&mut self) {
        let last = self.seen();
        self.contents.insert(last.key, last.content);
        self.storage.save(&mut self.editor);
        for (key, content) in self.contents.clone() {
            let has_cells = content.edits.values().any(|(_, cells)| !cells.is_empty());
            if !has_cells && !self.storage.records.contains_key(&key) {
                continue;
            }
            self.editor = new_editor(0);
            self.send(Command::Reopen(self.storage.stored(&key)));
            assert_eq!(self.seen().content, content, "rule 1: {key} is kept as it was left");
            assert!(self.storage.lists(&key) || !has_cells || !self.drawn_on.contains(&key), "rule 1: {key} is listed");
        }
    }
}

#[test]
fn the_six_rules_hold_on_random_walks() {
    let setting = |name, default| std::env::var(name).map_or(default, |number| number.parse().unwrap());
    let first = setting("FIRST_WALK", 0);
    for seed in first..first + setting("WALKS", 40) {
        let mut walk = Walk::new(seed);
        (0..MOVES_IN_A_WALK).for_each(|_| walk.step());
        walk.check_all_is_kept();
    }
}
