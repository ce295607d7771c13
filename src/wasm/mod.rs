//! The boundary: the only code that knows JavaScript exists. It converts and checks values, and
//! decides nothing.

mod board;
#[cfg(feature = "page")]
mod building;
#[cfg(feature = "page")]
mod documents;
mod failure;
mod figure;
mod frame;
mod heap;
#[cfg(feature = "page")]
mod labels;
mod linker;
#[cfg(feature = "whole")]
mod rules;
mod scene;
#[cfg(feature = "whole")]
mod search;
#[cfg(feature = "whole")]
mod universe;
mod values;
#[cfg(feature = "page")]
mod workbench;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
    crate::kernel::use_linker(linker::LINKER);
}
