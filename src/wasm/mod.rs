//! The boundary with JavaScript, and the only Rust that knows of it. It converts and checks values, and decides
//! nothing.

mod board;
mod element;
mod failure;
mod frame;
#[cfg(feature = "full")]
mod full;
mod heap;
mod linker;
mod scene;
mod values;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
    lifeboard_core::engines::kernel::use_linker(linker::LINKER);
}
