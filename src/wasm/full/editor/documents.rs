//! The page's commands for whole documents: beginning one, and keeping it as text.

use crate::wasm::board::Board;
use crate::wasm::values::{Outcome, object};
use js_sys::Array;
use lifeboard_editor::{Kept, Stored, picture};
use lifeboard_formats::image::image_pixels;
use lifeboard_formats::write::to_text;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/**
 * A document, to be stored. `pattern`, `start` and `edits` are present only if they have changed since it was last
 * given.
 */
export interface Kept {
    document: number;
    revision: number;
    isEdited: boolean;
    summary: {
        name: string;
        rule: string;
        chosenRule: string;
        generation: string;
        population: string;
        isBlank: boolean;
        view: string;
        /** Generations a second, or "max". */
        speed: string;
        /** A thumbnail of the board, itself as RLE. */
        picture: string;
    };
    pattern?: string;
    start?: string;
    edits?: string[] | null;
}
export interface Stored {
    view: string;
    speed: string;
    name?: string;
    chosenRule?: string;
    start?: string;
    edits?: string[] | null;
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Stored")]
    pub type StoredObject;
    #[wasm_bindgen(method, getter)]
    fn view(this: &StoredObject) -> String;
    #[wasm_bindgen(method, getter)]
    fn speed(this: &StoredObject) -> String;
    #[wasm_bindgen(method, getter)]
    fn name(this: &StoredObject) -> Option<String>;
    #[wasm_bindgen(method, getter, js_name = chosenRule)]
    fn chosen_rule(this: &StoredObject) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn start(this: &StoredObject) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn edits(this: &StoredObject) -> Option<Vec<String>>;
}

fn speed_text(speed: f64) -> JsValue {
    if speed.is_infinite() { "max".into() } else { js_sys::JsString::from("").concat(&speed.into()).into() }
}

fn kept(kept: Kept) -> JsValue {
    let summary = object(&[
        ("name", kept.name.into()),
        ("rule", kept.rule.into()),
        ("chosenRule", kept.chosen_rule.unwrap_or_default().into()),
        ("generation", kept.generation.to_string().into()),
        ("population", kept.population.to_string().into()),
        ("isBlank", kept.is_blank.into()),
        ("view", kept.view.into()),
        ("speed", speed_text(kept.speed)),
        ("picture", kept.picture.into()),
    ]);
    let mut fields = vec![
        ("document", kept.document.into()),
        ("revision", kept.revision.into()),
        ("isEdited", kept.is_edited.into()),
        ("summary", summary),
    ];
    fields.extend(kept.pattern.map(|pattern| ("pattern", pattern.into())));
    fields.extend(kept.start.map(|start| ("start", start.into())));
    fields.extend(kept.edits.map(|edits| ("edits", edits.map_or(JsValue::NULL, JsValue::from))));
    object(&fields)
}

#[wasm_bindgen]
impl Board {
    pub fn open(&mut self, source: Vec<u8>, entry: Option<String>) {
        self.bench().open(source, entry);
    }

    #[wasm_bindgen(js_name = openExample)]
    pub fn open_example(&mut self, source: Vec<u8>) {
        self.bench().open_example(source);
    }

    pub fn reopen(&mut self, pattern: Vec<u8>, rest: &StoredObject) -> Outcome {
        let speed = rest.speed();
        Ok(self.bench().reopen(Stored {
            pattern,
            view: rest.view(),
            speed: Some(if speed == "max" { f64::INFINITY } else { js_sys::parse_float(&speed) }),
            name: rest.name(),
            chosen_rule: rest.chosen_rule(),
            start: rest.start(),
            edits: rest.edits(),
        })?)
    }

    pub fn reset(&mut self) -> Outcome {
        Ok(self.bench().reset()?)
    }

    pub fn rewind(&mut self) -> Outcome {
        Ok(self.bench().rewind()?)
    }

    pub fn document(&mut self) -> u32 {
        self.bench().document()
    }

    #[wasm_bindgen(js_name = setName)]
    pub fn set_name(&mut self, name: &str) {
        self.bench().set_name(name);
    }

    /// The documents that have been replaced by another since the last call, each as it was then.
    #[wasm_bindgen(js_name = takeLeft, unchecked_return_type = "Kept[]")]
    pub fn take_left(&mut self) -> Array {
        self.bench().take_left().into_iter().map(kept).collect()
    }

    #[wasm_bindgen(unchecked_return_type = "Kept")]
    pub fn keep(&mut self) -> Outcome<JsValue> {
        Ok(kept(self.bench().keep()?))
    }

    /// What a share link holds: the pattern, the view and the speed.
    #[wasm_bindgen(js_name = asText, unchecked_return_type = "{ pattern: string; view: string; speed: string }")]
    pub fn as_text(&self) -> Outcome<JsValue> {
        let board = self.inner.board();
        Ok(object(&[
            ("pattern", to_text(&board.universe)?.into()),
            ("view", board.camera.to_text().into()),
            ("speed", speed_text(board.pace.speed())),
        ]))
    }

    #[wasm_bindgen(js_name = pictureOf)]
    pub fn picture_of(&self, pattern: String) -> Outcome<String> {
        Ok(picture(&crate::Universe::parse_with_marks(pattern)?.0)?)
    }

    /// Fails if an image of this size would be refused, so that it need not be unpacked first.
    #[wasm_bindgen(js_name = checkImage)]
    pub fn check_image(&self, width: usize, height: usize) -> Outcome {
        Ok(image_pixels(width, height).map(drop)?)
    }

    #[wasm_bindgen(js_name = readImage)]
    pub fn read_image(&self, rgba: &[u8], width: usize, height: usize) -> Outcome<String> {
        Ok(crate::image_to_rle(rgba, width, height)?)
    }
}
