//! The methods that only the page's board has, since it has an editor around it.
//!
//! The types of commands and facts are written to `www/app/editor/types.ts` by a test of the editor.

use super::typed::{from_js, to_js};
use crate::wasm::board::{Board, new_universe, now};
use crate::wasm::scene::scene;
use crate::wasm::values::{Outcome, object};
use js_sys::{Function, Uint8Array};
use lifeboard_core::playback::Play;
use lifeboard_editor::{Editor, thumbnail};
use lifeboard_formats::image::{image_pixels, png};
use lifeboard_formats::write::Format;
use serde_json::{Map, Value};
use std::any::Any;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
import type { Command, Description, FilmFacts, FilmOptions, GraphFacts, Moment, Saves, SharedBoard } from "../../../www/app/editor/types.js";
"#;

/// A picture of a board with more cells does not carry its pattern.
const MOST_CARRIED_CELLS: u32 = 500_000;
const NO_EDITOR: &str = "only the page's board is given the page's commands";

/// The JSON of the fields of the editor's status that differ from those in `sent`, which it brings up to date.
fn status_changes(player: &dyn Play, sent: &mut Map<String, Value>) -> Option<String> {
    let status = (player as &dyn Any).downcast_ref::<Editor>()?.status();
    let Ok(Value::Object(mut changes)) = serde_json::to_value(status) else { return None };
    changes.retain(|field, value| sent.get(field) != Some(value));
    sent.extend(changes.clone());
    (!changes.is_empty()).then(|| Value::Object(changes).to_string())
}

impl Board {
    fn editor(&mut self) -> &mut Editor {
        (&mut *self.inner as &mut dyn Any).downcast_mut().expect(NO_EDITOR)
    }
}

#[wasm_bindgen]
impl Board {
    /// `seed` is 64 random bits. `paint` gives the RGBA pixels of a scene, for a film.
    #[wasm_bindgen(js_name = withEditor)]
    pub fn with_editor(
        memory_limit: usize,
        seed: u64,
        #[wasm_bindgen(unchecked_param_type = "(scene: Scene) => Uint8Array")] paint: Function,
    ) -> Outcome<Self> {
        let painter = Box::new(move |frame| {
            let pixels = paint.call1(&JsValue::NULL, &scene(frame));
            pixels.map(|pixels| pixels.unchecked_into::<Uint8Array>().to_vec()).unwrap_or_default()
        });
        let (editor, mut sent) = (Editor::new(new_universe(memory_limit)?, now, seed, painter), Map::new());
        Ok(Self::wrapping(editor, Box::new(move |player| status_changes(player, &mut sent))))
    }

    /// Carries out a command, or else queues a job for it and returns the job's ticket.
    pub fn command(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Command")] command: JsValue,
    ) -> Outcome<Option<u32>> {
        Ok(self.editor().command(from_js(command)?)?)
    }

    #[wasm_bindgen(js_name = takeSaves, unchecked_return_type = "Saves")]
    pub fn take_saves(&mut self) -> Outcome<JsValue> {
        to_js(&self.editor().take_saves())
    }

    #[wasm_bindgen(unchecked_return_type = "Description")]
    pub fn describe(&mut self) -> Outcome<JsValue> {
        to_js(&self.editor().description())
    }

    #[wasm_bindgen(js_name = sharedBoard, unchecked_return_type = "SharedBoard")]
    pub fn shared_board(&mut self, #[wasm_bindgen(unchecked_param_type = "Moment")] from: JsValue) -> Outcome<JsValue> {
        to_js(&self.editor().shared_board(from_js(from)?)?)
    }

    #[wasm_bindgen(js_name = exportPattern)]
    pub fn export_pattern(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Moment")] from: JsValue,
        format: &str,
    ) -> Outcome<String> {
        Ok(self.editor().export(from_js(from)?, format.parse()?)?)
    }

    /// Queues the job of planning a film, and returns its ticket.
    #[wasm_bindgen(js_name = startFilm)]
    pub fn start_film(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "FilmOptions")] options: JsValue,
    ) -> Outcome<u32> {
        Ok(self.editor().start_film(from_js(options)?)?)
    }

    #[wasm_bindgen(js_name = filmFacts, unchecked_return_type = "FilmFacts | null")]
    pub fn film_facts(&mut self) -> Outcome<JsValue> {
        to_js(&self.editor().film_facts())
    }

    /// Queues the job of making the film's next picture, and returns its ticket.
    #[wasm_bindgen(js_name = takePicture)]
    pub fn take_picture(&mut self) -> u32 {
        self.editor().take_picture()
    }

    #[wasm_bindgen(js_name = endFilm)]
    pub fn end_film(&mut self) -> Outcome<Vec<u8>> {
        Ok(self.editor().end_film()?)
    }

    /// The population graph, with at most `most` spans.
    #[wasm_bindgen(unchecked_return_type = "GraphFacts")]
    pub fn graph(&mut self, most: usize) -> Outcome<JsValue> {
        to_js(&self.editor().graph(most))
    }

    pub fn copy(&mut self) -> Outcome<String> {
        Ok(self.editor().copy()?)
    }

    #[wasm_bindgen(unchecked_return_type = "{ text: string; hasCleared: boolean }")]
    pub fn cut(&mut self) -> Outcome<JsValue> {
        let (text, has_cleared) = self.editor().cut()?;
        Ok(object(&[("text", text.into()), ("hasCleared", has_cleared.into())]))
    }

    /// A rule's canonical spelling.
    #[wasm_bindgen(js_name = spellRule)]
    pub fn spell_rule(&self, rule: &str) -> Outcome<String> {
        Ok(self.inner.board().run().rule().parse_replacement(rule)?.to_string())
    }

    #[wasm_bindgen(js_name = soupRule)]
    pub fn soup_rule(&mut self) -> Outcome<String> {
        Ok(self.editor().soup_rule()?.to_string())
    }

    /// A thumbnail of a pattern, itself as RLE.
    #[wasm_bindgen(js_name = pictureOf)]
    pub fn picture_of(&self, pattern: String) -> Outcome<String> {
        Ok(thumbnail(&crate::Universe::parse_with_marks(pattern)?.0)?)
    }

    /// Whether a file is a PNG that carries a pattern. It fails if the file is a PNG that is damaged.
    #[wasm_bindgen(js_name = carriesPattern)]
    pub fn carries_pattern(&self, file: &[u8]) -> Outcome<bool> {
        Ok(png::pattern_in(file)?.is_some())
    }

    /// Adds the board's pattern to a PNG, unless its text is too large for that.
    #[wasm_bindgen(js_name = addPattern)]
    pub fn add_pattern(
        &mut self,
        file: Vec<u8>,
        #[wasm_bindgen(unchecked_param_type = "Moment")] from: JsValue,
    ) -> Outcome<Vec<u8>> {
        let is_small = self.inner.board().universe().population() <= MOST_CARRIED_CELLS.into();
        let (editor, from) = (self.editor(), from_js(from)?);
        let pattern = is_small.then(|| editor.export(from, Format::Rle).ok()).flatten();
        Ok(pattern.map(|pattern| png::with_pattern(&file, &pattern)).unwrap_or(file))
    }

    /// Fails if an image of this size would be refused, so that it need not be unpacked first.
    #[wasm_bindgen(js_name = checkImage)]
    pub fn check_image(&self, width: usize, height: usize) -> Outcome {
        Ok(image_pixels(width, height).map(drop)?)
    }
}
