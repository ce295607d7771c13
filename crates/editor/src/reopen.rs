//! A document back from its text.

use super::Workbench;
use lifeboard_core::error::{Error, Result};
use lifeboard_core::loading::Source;
use lifeboard_core::playback::Past;
use lifeboard_core::view::Camera;
use std::rc::Rc;

/// What a [`super::Kept`] gave. A link has only the first three.
#[derive(Default)]
pub struct Stored {
    pub pattern: Vec<u8>,
    pub view: String,
    pub speed: Option<f64>,
    pub name: Option<String>,
    pub chosen_rule: Option<String>,
    pub start: Option<String>,
    pub edits: Option<Vec<String>>,
}

impl Workbench {
    /// Starts to open it as a new document. If it is the board's first, there is nothing before it to undo to.
    pub fn reopen(&mut self, Stored { pattern, view, speed, name, chosen_rule, start, edits }: Stored) -> Result<()> {
        let camera =
            Camera::parse(&view).ok_or(Error::Unreadable("The position of the view cannot be read".to_owned()))?;
        let (is_whole, has_edits) = (start.is_some(), edits.is_some());
        let past = start.into_iter().filter(|start| !start.is_empty()).chain(edits.into_iter().flatten());
        let sources = [pattern].into_iter().chain(past.map(String::into_bytes)).map(Source::new).collect();
        self.read_all(sources, move |bench, mut patterns| {
            let is_first = bench.board.revision == 0;
            let chosen_rule = chosen_rule.and_then(|rule| patterns[0].snapshot.rule.parse_replacement(&rule).ok());
            bench.begin_afresh(chosen_rule, |board| board.open(patterns.remove(0)))?;
            let board = &mut bench.board;
            board.move_camera().look_as(&camera);
            board.set_speed(speed);
            let mut past = patterns.into_iter().map(|pattern| Rc::new(pattern.snapshot));
            board
                .timeline
                .recall(&board.universe, Past { start: past.next(), edits: has_edits.then(|| past.collect()) });
            board.resume_script();
            let is_renamed =
                name.is_some_and(|name| std::mem::replace(&mut board.universe.about_mut().name, name.clone()) != name);
            if is_first {
                bench.undo = Default::default();
            }
            if is_whole && !is_renamed {
                bench.mark_as_kept();
            }
            Ok(())
        });
        Ok(())
    }
}

/// What the page does with a link or a record, for the fuzzer to reach. A NUL parts the pattern, its start and its edits.
#[cfg(fuzzing)]
pub fn reopen_and_draw(registry: &'static lifeboard_core::Registry, view: &str, texts: &[u8]) {
    use lifeboard_core::playback::{Board, Play, Press, Tool};
    let mut bench = Workbench::new(Board::new(registry, || 0.0, 1 << 26).unwrap());
    let mut texts = texts.split(|&byte| byte == 0);
    let pattern = texts.next().unwrap_or_default().to_vec();
    let mut past = texts.map(|text| String::from_utf8_lossy(text).into_owned());
    let stored =
        Stored { pattern, view: view.to_owned(), start: past.next(), edits: Some(past.collect()), ..Stored::default() };
    if bench.reopen(stored).is_ok() {
        while bench.work_on_task() {}
        bench.frame();
        _ = bench.press(Press { at: bench.board.camera.middle(), tool: Tool::Draw, ignores_click: false });
        bench.board.zoom(Some(Default::default()), -1.0);
        bench.frame();
        _ = bench.rewind();
        bench.board.fit();
        bench.frame();
        assert!(bench.keep().ok().is_none_or(|kept| Camera::parse(&kept.view).is_some()));
    }
}
