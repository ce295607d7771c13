//! What a press, a tap or a key means in each mode.

use super::*;
use crate::preferences::{Device, Lens, Lenses, Look};
use lifeboard_core::playback::{Action, Press};
use lifeboard_core::view::{OverlayKind, Pixel};

fn cursor(editor: &Editor) -> (i128, i128) {
    let ModeFacts::Cursor { x, y, .. } = editor.status().mode else { panic!("no cursor") };
    (x.parse().unwrap(), y.parse().unwrap())
}

#[test]
fn an_arrow_dragged_by_its_shaft_moves_whole_and_draws_nothing() {
    let mut editor = Editor::for_test();
    editor.send(Command::AddLabel(None));
    editor.send(Command::MoveLabels(true));
    let ends = |editor: &mut Editor| {
        let arrow = editor.frame().scene.overlays.into_iter().find(|overlay| overlay.kind == OverlayKind::Arrow);
        <[Pixel; 2]>::try_from(arrow.unwrap().paths.remove(0)).unwrap()
    };
    let ([tail, head], size) = (ends(&mut editor), editor.board().viewport().camera().cell_size());
    let moved = |Pixel { x, y }| Pixel { x: x + 5.0 * size, y: y + 3.0 * size };
    let at = Pixel { x: tail.x.midpoint(head.x), y: tail.y.midpoint(head.y) };
    editor.act(Action::Press(Press { at, stylus: Stylus::Draw, ignores_click: false })).unwrap();
    editor.act(Action::Move(moved(at))).unwrap();
    editor.act(Action::Release { by_touch: false }).unwrap();
    assert_eq!((ends(&mut editor), editor.population()), ([tail, head].map(moved), 0));
    editor.send(Command::Undo);
    assert_eq!(ends(&mut editor), [tail, head]);
}

#[test]
fn enter_at_the_cursor_uses_the_chosen_tool() {
    for (tool, from_dead, from_alive) in
        [(Tool::Draw, 1, 0), (Tool::Erase, 0, 0), (Tool::Pan, 0, 1), (Tool::Select, 0, 1)]
    {
        for (is_alive, expected) in [(false, from_dead), (true, from_alive)] {
            let mut editor = Editor::for_test();
            editor.send(Command::ShowCursor);
            if is_alive {
                editor.key("enter");
            }
            editor.send(Command::ChooseTool { tool, by_keyboard: true });
            editor.key("enter");
            assert_eq!((editor.population(), editor.is_running()), (expected, false), "{tool:?}");
        }
    }
}

#[test]
fn a_comma_takes_a_selection_a_phase_back_and_never_starts_the_clock() {
    for (pattern, earlier, notice) in
        [("$3o!", "bo$bo$bo!", None), ("b2o$2o$bo!", "b2o$2o$bo!", Some(Notice::NoEarlierPhase))]
    {
        let mut editor = Editor::with(pattern);
        editor.send(Command::SelectAll);
        editor.key(",");
        assert_eq!((editor.cells(), editor.notice(), editor.is_running()), (cells_of(earlier), notice, false));
    }
}

#[test]
fn a_drag_draws_after_reset_with_pan_chosen() {
    for mut editor in [Editor::with(GLIDER), Editor::for_test()] {
        editor.choose(Tool::Pan);
        editor.key("r");
        assert_eq!(editor.status().tool, Tool::Draw);
        editor.drag_between((0, 0), (2, 0), Stylus::Draw);
        assert_eq!(editor.cells(), cells_of("3o!"));
    }
}

#[test]
fn the_cursor_leaves_when_the_clock_starts_and_the_arrows_are_then_the_clocks() {
    let mut editor = Editor::for_test();
    editor.send(Command::ChooseTool { tool: Tool::Draw, by_keyboard: true });
    ["enter", "arrowright", "enter", "arrowright", "enter", " "].into_iter().for_each(|key| editor.key(key));
    assert_eq!((editor.status().mode, editor.is_running(), editor.population()), (ModeFacts::Tool, true, 3));
    let speed = editor.board().pace().speed();
    editor.key("arrowup");
    assert!(editor.board().pace().speed() > speed);
    editor.key("arrowright");
    assert_eq!((editor.generation(), editor.is_running()), (1, false));
}

#[test]
fn keys_pan_by_whole_views_and_take_the_cursor_along() {
    let mut editor = Editor::with(GLIDER);
    editor.send(Command::ShowCursor);
    for (key, right, down) in [("end", 1, 0), ("pagedown", 0, 1), ("home", -1, 0), ("pageup", 0, -1)] {
        let (view, (x, y)) = (editor.view(), cursor(&editor));
        editor.key(key);
        let (dx, dy) = (right * (view.width() / 4 * 4), down * (view.height() / 4 * 4));
        assert_eq!((editor.view(), cursor(&editor)), (view.moved(dx, dy), (x + dx, y + dy)), "{key}");
    }
    editor.send(Command::ChooseTool { tool: Tool::Pan, by_keyboard: true });
    let view = editor.view();
    editor.key("arrowright");
    assert_eq!(editor.view(), view.moved(view.width() / 4, 0));
    assert_eq!((editor.cells(), editor.is_running()), (cells_of(GLIDER), false));
}

#[test]
fn keys_zoom_while_the_cursor_is_shown() {
    let mut editor = Editor::with(GLIDER);
    editor.send(Command::ShowCursor);
    let size = editor.board().viewport().camera().cell_size();
    for (key, factor) in [("-", 0.5), ("=", 1.0), ("+", 2.0)] {
        editor.key(key);
        assert_eq!((editor.board().viewport().camera().cell_size(), editor.is_running()), (size * factor, false));
    }
}

#[test]
fn taps_ask_after_a_reload_with_names_on_until_a_tool_is_chosen() {
    let mut editor = Editor::for_test();
    editor.send(Command::SetDevice(Device { is_touch: true, reduces_motion: false }));
    editor.send(Command::RestorePreferences {
        look: Look { lenses: Lenses { names: true, ..Lenses::default() }, ..Look::default() },
        rule: "B3/S23".into(),
    });
    editor.send(Command::Reopen(Editor::with("2o$2o!").save().pop().unwrap()));
    assert_eq!((editor.status().tool, editor.notice()), (Tool::Pan, Some(Notice::TapsAsk { lens: Lens::Names })));
    let tap = |editor: &mut Editor| {
        editor.press_on((0, 0), Stylus::Draw);
        editor.act(Action::Release { by_touch: true }).unwrap();
        editor.rest();
    };
    tap(&mut editor);
    assert_eq!((editor.population(), editor.status().pointed.unwrap().name.as_deref()), (4, Some("block")));
    editor.choose(Tool::Draw);
    tap(&mut editor);
    assert_eq!((editor.population(), editor.notice()), (3, None));
}

#[test]
fn a_key_that_is_pressed_while_a_pattern_is_read_is_for_that_pattern() {
    let mut editor = Editor::for_test();
    editor.command(Command::Open(opening("3o!", Purpose::Board))).unwrap();
    editor.key("q");
    assert!(editor.board().pace().is_running());

    editor.key("q");
    editor.command(Command::Open(opening("5o!", Purpose::Stamp))).unwrap();
    editor.key("]");
    let stamp = editor.session().modes.stamp().unwrap().piece().rect;
    assert_eq!((stamp.width(), stamp.height(), editor.board().pace().is_running()), (1, 5, false));
}
