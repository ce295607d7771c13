//! Any share link or stored record can be opened, drawn on and saved again. The input's first line is the view. The
//! rest is the pattern, the start and the edits, with a zero byte after each.
#![no_main]

use lifeboard::builds::full::REGISTRY;
use lifeboard_core::playback::{Action, Play, Press, Stylus};
use lifeboard_core::rule::Rule;
use lifeboard_core::universe::Universe;
use lifeboard_editor::{Command, Editor, Origin, Stored};

fn stored(bytes: &[u8]) -> Stored {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let (view, rest) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').unwrap_or(0));
    let mut parts = rest.get(1..).unwrap_or_default().split(|&byte| byte == 0);
    Stored {
        key: "key".into(),
        origin: Origin::Own,
        is_stored: false,
        pattern: parts.next().unwrap_or_default().to_vec(),
        view: text(view),
        speed: "16".into(),
        name: None,
        start: parts.next().map(text),
        edits: Some(parts.map(text).collect()),
        furthest: None,
        guide: None,
        look: None,
        is_running: None,
        subject: Some([-40.0, -30.0, 80.0, 60.0]),
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut editor = Editor::new(Universe::new(Rule::life(&REGISTRY)), || 0.0, 0, Box::new(|_| Vec::new()));
    for command in [Command::Reopen(stored(bytes)), Command::ZoomOut, Command::BackToStart, Command::Fit] {
        _ = editor.command(command);
        while editor.progress().is_some() {
            editor.work(0.0);
        }
        editor.frame();
        _ = editor.act(Action::Press(Press { at: Default::default(), stylus: Stylus::Draw, ignores_click: false }));
        _ = editor.act(Action::Release { by_touch: false });
        editor.take_saves();
    }
});
