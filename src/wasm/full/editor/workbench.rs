//! The page's commands for undo, the selection, the clipboard, lenses, analysis and filming.

use crate::wasm::board::{Board, new_board};
use crate::wasm::full::analysis::{identity, tally};
use crate::wasm::values::{Outcome, natural, object};
use js_sys::{Array, Uint8Array};
use lifeboard_core::playback::Play;
use lifeboard_editor::{Finding, Lens, Turn, Workbench};
use std::any::Any;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface BenchState {
    canUndo: boolean;
    canRedo: boolean;
    mode: "none" | "cursor" | "selection" | "stamp";
    /** The selection's size and population, or the cursor's place and state. */
    detail: string;
    explanation: string | null;
}
export interface About { name: string; author: string; comments: string }
"#;

impl Board {
    pub(super) fn bench(&mut self) -> &mut Workbench {
        (&mut *self.inner as &mut dyn Any).downcast_mut().expect("only the page's board is given the page's commands")
    }
}

#[wasm_bindgen]
impl Board {
    #[wasm_bindgen(js_name = withWorkbench)]
    pub fn with_workbench(memory_limit: usize) -> Outcome<Self> {
        Ok(Self::wrapping(Workbench::new(new_board(memory_limit)?)))
    }

    /// The answer of the last job, or `true` if that job has none.
    #[wasm_bindgen(js_name = takeFinding)]
    pub fn take_finding(&mut self) -> Outcome<JsValue> {
        Ok(match self.bench().take_finding() {
            Finding::Nothing => JsValue::TRUE,
            Finding::Document(number) => number.into(),
            Finding::Identity(found) => object(&[("identity", identity(&found)), ("phrase", found.to_string().into())]),
            Finding::Census(tallies) => {
                let row = |row: &crate::Tally| {
                    let phrase = row.identity.as_ref().map(|identity| identity.to_string());
                    let sample = self.bench().sample_of(row)?;
                    Ok(object(&[("tally", tally(row)), ("phrase", phrase.into()), ("sample", sample.into())]))
                };
                tallies.iter().map(row).collect::<Outcome<Array>>()?.into()
            }
            Finding::Positions { found, tried } => object(&[("found", found.into()), ("tried", tried.into())]),
            Finding::Gif(bytes) => Uint8Array::from(&bytes[..]).into(),
        })
    }

    #[wasm_bindgen(js_name = benchState, unchecked_return_type = "BenchState")]
    pub fn bench_state(&mut self) -> JsValue {
        let board = self.bench();
        let (mode, detail) = match (board.cursor(), board.selection()) {
            _ if board.has_stamp() => ("stamp", String::new()),
            (Some(cell), _) => (
                "cursor",
                format!(
                    "{}, {}: {}",
                    cell.x,
                    cell.y,
                    board.board().universe.rule().state_name(board.board().universe.get(cell.x, cell.y))
                ),
            ),
            (_, Some(rect)) => {
                let cells = board.selected_population().map(|count| format!(", {count} live"));
                ("selection", format!("{} × {}{}", rect.width(), rect.height(), cells.unwrap_or_default()))
            }
            _ => ("none", String::new()),
        };
        object(&[
            ("canUndo", board.can_undo(true).into()),
            ("canRedo", board.can_undo(false).into()),
            ("mode", mode.into()),
            ("detail", detail.into()),
            ("explanation", board.explanation().map_or(JsValue::NULL, JsValue::from)),
        ])
    }

    #[wasm_bindgen(unchecked_return_type = "About")]
    pub fn about(&mut self) -> JsValue {
        let (prose, about) = (self.bench().prose(), self.inner.board().universe.about());
        object(&[("name", (&about.name).into()), ("author", (&about.author).into()), ("comments", prose.into())])
    }

    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, #[wasm_bindgen(unchecked_param_type = "bigint")] generation: JsValue) -> Outcome {
        Ok(self.inner.board_mut().go_to(natural(&generation, "A generation")?)?)
    }

    pub fn undo(&mut self) -> Outcome {
        Ok(self.bench().undo(true)?)
    }

    pub fn redo(&mut self) -> Outcome {
        Ok(self.bench().undo(false)?)
    }

    #[wasm_bindgen(js_name = pointAway)]
    pub fn point_away(&mut self) {
        self.bench().point_at(None);
    }

    #[wasm_bindgen(js_name = selectAll)]
    pub fn select_all(&mut self) {
        self.bench().select_all();
    }

    pub fn deselect(&mut self) {
        self.bench().deselect();
    }

    #[wasm_bindgen(js_name = showCursor)]
    pub fn show_cursor(&mut self) {
        self.bench().show_cursor();
    }

    pub fn nudge(&mut self, dx: i32, dy: i32, stretch: bool) -> Outcome {
        Ok(self.bench().nudge(dx.into(), dy.into(), stretch)?)
    }

    pub fn rotate(&mut self, clockwise: bool) -> Outcome {
        Ok(self.bench().turn(if clockwise { Turn::Clockwise } else { Turn::Anticlockwise })?)
    }

    pub fn flip(&mut self, left_to_right: bool) -> Outcome {
        Ok(self.bench().turn(if left_to_right { Turn::LeftToRight } else { Turn::TopToBottom })?)
    }

    pub fn enter(&mut self) -> Outcome {
        Ok(self.bench().enter()?)
    }

    #[wasm_bindgen(js_name = fillSelection)]
    pub fn fill_selection(&mut self, density: Option<f64>) -> Outcome {
        Ok(self.bench().fill_selection(density.map(|density| (density, js_sys::Math::random().to_bits())))?)
    }

    pub fn copy(&mut self) -> Outcome<String> {
        Ok(self.bench().copy()?)
    }

    pub fn cut(&mut self) -> Outcome<String> {
        Ok(self.bench().cut()?)
    }

    pub fn paste(&mut self, source: Vec<u8>, as_stamp: bool) {
        self.bench().paste(source, as_stamp);
    }

    #[wasm_bindgen(js_name = setLens)]
    pub fn set_lens(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "'why' | 'ages' | 'follow' | 'handles' | 'names'")] lens: &str,
        on: bool,
    ) {
        let lens = match lens {
            "why" => Lens::Why,
            "ages" => Lens::Ages,
            "names" => Lens::Names,
            "handles" => Lens::Handles,
            _ => Lens::Follow,
        };
        self.bench().set_lens(lens, on);
    }

    pub fn identify(&mut self) -> Outcome {
        Ok(self.bench().identify()?)
    }

    #[wasm_bindgen(js_name = takeCensus)]
    pub fn take_census(&mut self) -> Outcome {
        Ok(self.bench().take_census()?)
    }

    /// Outlines the objects in one row of the last census, or removes the outlines.
    pub fn highlight(&mut self, row: Option<usize>) {
        self.bench().highlight(row);
    }

    pub fn film(&mut self) -> Outcome {
        Ok(self.bench().film()?)
    }

    /// The next frame of the GIF that is being made. The host paints it, and hands the pixels to `giveShot`.
    #[wasm_bindgen(js_name = takeShot, unchecked_return_type = "Scene | undefined")]
    pub fn take_shot(&mut self) -> JsValue {
        self.bench().take_shot().map(crate::wasm::scene::scene).into()
    }

    #[wasm_bindgen(js_name = giveShot)]
    pub fn give_shot(&mut self, rgba: Vec<u8>) {
        self.bench().give_shot(rgba);
    }
}
