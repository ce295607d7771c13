//! Packs one file into another with xz: `lifeboard-xz FROM TO`.

use lzma_rust2::{XzOptions, XzWriter};
use std::io::Write;

fn main() -> std::io::Result<()> {
    let [_, from, to] = &std::env::args_os().collect::<Vec<_>>()[..] else { panic!("give two paths") };
    let mut options = XzOptions::with_preset(6);
    // Wasm is not aligned in any way, so the position of a byte says nothing about it.
    options.lzma_options.pb = 0;
    let mut writer = XzWriter::new(Vec::new(), options)?;
    writer.write_all(&std::fs::read(from)?)?;
    std::fs::write(to, writer.finish()?)
}
