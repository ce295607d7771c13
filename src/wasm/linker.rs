//! Compiles a rule's circuit, and puts it in the table that function pointers index.

use js_sys::WebAssembly::{Instance, Module, Table};
use js_sys::{Object, Reflect, Uint8Array};
use lifeboard_core::engines::kernel::{Linker, StepFunction};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

thread_local! {
    /// The indices in the function table that are free for reuse, since a table cannot shrink.
    static VACANT: RefCell<Vec<u32>> = const { RefCell::new(Vec::new()) };
}

pub const LINKER: Linker = Linker {
    link: |module| link(module).ok(),
    unlink: |run| VACANT.with_borrow_mut(|vacant| vacant.push(run as usize as u32)),
};

/// Compiles a module and returns its function. It fails where a Content-Security-Policy forbids compiling, and the rule
/// then runs from a lookup table.
fn link(module: &[u8]) -> Result<StepFunction, JsValue> {
    let (host, imports) = (Object::new(), Object::new());
    Reflect::set(&host, &"memory".into(), &wasm_bindgen::memory())?;
    Reflect::set(&imports, &"host".into(), &host)?;
    let instance = Instance::new(&Module::new(&Uint8Array::from(module))?, &imports)?;
    let table: Table = wasm_bindgen::function_table().unchecked_into();
    let place = VACANT.with_borrow_mut(Vec::pop).map_or_else(|| table.grow(1), Ok)?;
    table.set(place, Reflect::get(&instance.exports(), &"run".into())?.unchecked_ref())?;
    // SAFETY: in wasm a function pointer is a place in this table, and `run` has `StepFunction`'s signature.
    Ok(unsafe { std::mem::transmute::<usize, StepFunction>(place as usize) })
}
