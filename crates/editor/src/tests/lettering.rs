//! Text and photographs on the board.

use super::*;
use crate::command::{Image, Lettering, Turn};
use lifeboard_core::playback::Adjustment;

fn lettering(rows: &[&str]) -> Lettering {
    let dots = rows.concat().bytes().map(|dot| u8::from(dot == b'#')).collect();
    Lettering { text: " Hi\nthere".to_owned(), dots, width: rows[0].len() }
}

const HI: [&str; 3] = ["#.#.#", "###.#", "#.#.#"];

/// Rings of light and shade, which are half light on the whole.
fn ripples(width: usize, height: usize) -> Command {
    let tone = |at: usize| (127.5 + 127.0 * (((at % width) as f64).hypot((at / width) as f64) / 23.0).sin()) as u8;
    let rgba = (0..width * height).flat_map(|at| [tone(at), tone(at), tone(at), 255]);
    Command::StampImage(Image { rgba: rgba.collect(), width, height, is_picture: false })
}

fn photograph_width(editor: &Editor) -> Option<u32> {
    let ModeFacts::Stamp { photograph_width, .. } = editor.status().mode else { panic!("no stamp") };
    photograph_width
}

#[test]
fn a_text_is_stamped_a_cell_for_each_dot() {
    let mut editor = Editor::with("#r WireWorld\n!");
    editor.send(Command::StampText(lettering(&HI)));
    editor.send(Command::Confirm);
    assert_eq!(editor.population(), 10);
}

#[test]
fn gliders_write_a_text_on_a_new_life_board_in_about_fifteen_seconds() {
    let mut editor = Editor::with("#r B36/S23:T20,20\n3o!");
    let key = editor.status().document.key;
    editor.send(Command::WriteWithGliders(lettering(&HI)));
    let (document, [_, last]) = (editor.status().document, editor.span());
    assert!(document.key != key && document.rule == "B3/S23" && document.name == "Hi there" && editor.is_running());
    assert!((12.0..=15.0).contains(&(last as f64 / editor.board().pace().speed())));
    editor.seek(last);
    let text = editor.cells();
    editor.seek(last + 1);
    assert!(editor.cells() == text && editor.view().encloses(&editor.board().universe().bounds().unwrap()));
    assert!(editor.save().iter().any(|stored| stored.key == key));
}

#[test]
fn a_text_that_is_too_long_to_write_changes_nothing() {
    let mut editor = Editor::with(GLIDER);
    editor.send(Command::WriteWithGliders(Lettering { text: String::new(), dots: vec![1; 5000], width: 500 }));
    assert_eq!((editor.notice(), editor.cells()), (Some(Notice::TextTooLong), cells_of(GLIDER)));
}

#[test]
fn a_photograph_is_fitted_to_the_view_at_any_size() {
    let mut editor = Editor::for_test();
    editor.adjust(Adjustment::Resize { width: 640, height: 900, ratio: 2.0 });
    editor.send(ripples(900, 600));
    assert_eq!(photograph_width(&editor), Some(200));
    for width in [500, 40] {
        editor.send(Command::ResizePhotograph(width));
        let rect = editor.session().modes.stamp().unwrap().piece().rect;
        assert!(
            rect.width() == width as i128 && editor.view().encloses(&rect) && 3 * rect.width() > editor.view().width()
        );
    }
    editor.send(Command::Turn(Turn::Clockwise));
    assert_eq!(photograph_width(&editor), None);
    editor.send(Command::Confirm);
    assert!((480..600).contains(&editor.population()), "about half of 40 by 27 cells");
}

#[test]
fn a_photograph_fits_a_bounded_board() {
    let mut editor = Editor::with("#r B3/S23:T64,64\n!");
    editor.send(ripples(900, 600));
    editor.send(Command::Confirm);
    assert!(editor.notice().is_none() && editor.board().universe().bounds().unwrap().width() > 55);
}
