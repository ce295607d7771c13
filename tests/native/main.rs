//! The tests that take in several crates. They are one program, so that they are linked only once.
#![cfg(not(target_arch = "wasm32"))]

mod analysis;
mod annotations;
mod backdrop;
mod cycles;
mod embed_reader;
mod engines;
mod experiments;
mod families;
mod formats;
mod gliders;
mod grids;
mod growth;
mod images;
mod invariance;
mod memory_limits;
mod playback;
#[path = "../support/played.rs"]
mod played;
mod round_trip;
mod rule_files;
mod rules;
mod soup_search;
#[path = "../support/universes.rs"]
mod universes;
