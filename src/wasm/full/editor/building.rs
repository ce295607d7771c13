//! The page's commands for building with stamps, and for the names on the board.

use crate::wasm::board::Board;
use crate::wasm::full::analysis::identity;
use crate::wasm::values::{Outcome, object};
use lifeboard_editor::{Blend, Effect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Prospects {
    blend?: "or" | "xor" | "copy";
    /** What placing the stamp would do. It is empty while that is being worked out. */
    outlook?: string;
    /** The number, from 1, of the found position that is shown, and how many positions were found. */
    find?: number;
    finds?: number;
}
"#;

const BLENDS: [(&str, Blend); 3] = [("or", Blend::Or), ("xor", Blend::Xor), ("copy", Blend::Copy)];

#[wasm_bindgen]
impl Board {
    #[wasm_bindgen(unchecked_return_type = "Prospects")]
    pub fn prospects(&mut self) -> JsValue {
        let bench = self.bench();
        let blend = BLENDS.iter().find(|(_, blend)| Some(*blend) == bench.blend()).map(|(word, _)| *word);
        let [find, finds] = [0, 1].map(|part| bench.finds().map(|numbers| numbers[part] as u32));
        object(&[
            ("blend", blend.into()),
            ("outlook", bench.outlook().into()),
            ("find", find.into()),
            ("finds", finds.into()),
        ])
    }

    #[wasm_bindgen(js_name = setBlend)]
    pub fn set_blend(&mut self, word: &str) {
        self.bench().set_blend(BLENDS.iter().find(|(known, _)| *known == word).map_or(Blend::Or, |&(_, blend)| blend));
    }

    pub fn advance(&mut self) -> Outcome {
        Ok(self.bench().advance()?)
    }

    #[wasm_bindgen(js_name = rewindStamp)]
    pub fn rewind_stamp(&mut self) -> Outcome {
        Ok(self.bench().rewind_stamp()?)
    }

    #[wasm_bindgen(js_name = shrinkSelection)]
    pub fn shrink_selection(&mut self) -> Outcome {
        Ok(self.bench().shrink_selection()?)
    }

    #[wasm_bindgen(js_name = recentStamps)]
    pub fn recent_stamps(&mut self) -> Outcome<Vec<String>> {
        Ok(self.bench().recent_stamps()?)
    }

    /// Starts to search for positions of the stamp. The goal is "eats", "vanish", or the apgcode of an object to make.
    #[wasm_bindgen(js_name = findPositions)]
    pub fn find_positions(&mut self, goal: String) -> Outcome {
        Ok(self.bench().find_positions(match goal.as_str() {
            "eats" => Effect::Eats,
            "vanish" => Effect::BothVanish,
            _ => Effect::Makes(goal),
        })?)
    }

    #[wasm_bindgen(js_name = showFind)]
    pub fn show_find(&mut self, onwards: isize) {
        self.bench().show_find(onwards);
    }

    /// Gives the editor the catalogue's names. Each line has an apgcode, a space and a name.
    #[wasm_bindgen(js_name = setCatalogueNames)]
    pub fn set_catalogue_names(&mut self, lines: String) {
        self.bench().set_catalogue_names(lines);
    }

    #[wasm_bindgen(js_name = pointedObject, unchecked_return_type = "{ name: string; phrase: string; identity: { apgcode: string | null } } | undefined")]
    pub fn pointed_object(&mut self) -> JsValue {
        let found = self.bench().pointed_object();
        found
            .map(|(found, name)| {
                object(&[("name", name.into()), ("phrase", found.to_string().into()), ("identity", identity(found))])
            })
            .into()
    }
}
