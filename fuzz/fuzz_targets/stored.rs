//! Any share link or stored record can be opened and drawn. The input's first line is the view, and the rest the
//! pattern.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (view, pattern) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').unwrap_or(0));
    lifeboard_editor::reopen_and_draw(&lifeboard::builds::full::REGISTRY, &String::from_utf8_lossy(view), pattern.get(1..).unwrap_or_default());
});
