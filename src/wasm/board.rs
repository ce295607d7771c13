//! The commands that every board has. `host.ts` calls them by name.

use super::values::{Outcome, natural};
use crate::builds::REGISTRY;
use lifeboard_core::loading::Source;
use lifeboard_core::playback::{self, Ending, Play, Press, Tool};
use lifeboard_core::view::{Pixel, Theme};
use lifeboard_formats::write;
use wasm_bindgen::prelude::*;

/// The time in milliseconds, in a page or a worker.
pub(super) fn now() -> f64 {
    thread_local! {
        static PERFORMANCE: web_sys::Performance = js_sys::Reflect::get(&js_sys::global(), &"performance".into()).unwrap_or_default().unchecked_into();
    }
    PERFORMANCE.with(web_sys::Performance::now)
}

pub(super) fn new_board(memory_limit: usize) -> Outcome<playback::Board> {
    Ok(playback::Board::new(&REGISTRY, now, memory_limit)?)
}

#[wasm_bindgen]
pub struct Board {
    pub(super) inner: Box<dyn Play>,
    /// The revision for which a frame last carried the rule and the name.
    sent_revision: Option<u32>,
}

impl Board {
    pub(super) fn wrapping(inner: impl Play) -> Self {
        Self { inner: Box::new(inner), sent_revision: None }
    }
}

#[wasm_bindgen]
impl Board {
    #[wasm_bindgen(constructor)]
    pub fn new(memory_limit: usize) -> Outcome<Self> {
        Ok(Self::wrapping(new_board(memory_limit)?))
    }

    pub fn work(&mut self, budget: f64) -> f64 {
        self.inner.work(budget)
    }

    #[wasm_bindgen(js_name = hasChanged)]
    pub fn has_changed(&self) -> bool {
        self.inner.board().changed
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn frame(&mut self) -> JsValue {
        let frame = self.inner.frame();
        let revised = self.sent_revision.replace(frame.revision) != Some(frame.revision);
        super::frame::frame(frame, self.inner.board(), revised)
    }

    #[wasm_bindgen(js_name = isBusy)]
    pub fn is_busy(&self) -> bool {
        self.inner.progress().is_some()
    }

    /// Returns whether the last job was done rather than cancelled, or throws its error.
    #[wasm_bindgen(js_name = takeEnding)]
    pub fn take_ending(&mut self) -> Outcome<bool> {
        Ok(self.inner.board_mut().ending.take().transpose()? != Some(Ending::Cancelled))
    }

    /// The number of cancellations so far. When it rises, the host drops the jobs that were waiting their turn.
    pub fn interruptions(&self) -> u32 {
        self.inner.board().interruptions
    }

    pub fn cancel(&mut self) {
        self.inner.cancel();
    }

    /// Starts to open a pattern. `rule` applies if the pattern names none or, with `overrides`, whatever it names.
    pub fn load(&mut self, source: Vec<u8>, rule: Option<String>, overrides: Option<bool>) -> Outcome {
        let (source, own) = (Source::new(source), self.inner.board().universe.rule().clone());
        self.inner.load(match rule {
            Some(rule) => source.with_rule(own.parse_replacement(&rule)?, overrides.unwrap_or(false)),
            None => source,
        });
        Ok(())
    }

    pub fn serialize(&self, format: &str) -> Outcome<String> {
        Ok(write::serialize(&self.inner.board().universe, format.parse()?)?)
    }

    /// The pattern as RLE or Macrocell, whichever suits its size.
    #[wasm_bindgen(js_name = toText)]
    pub fn to_text(&self) -> Outcome<String> {
        Ok(write::to_text(&self.inner.board().universe)?)
    }

    #[wasm_bindgen(js_name = setRule)]
    pub fn set_rule(&mut self, rule: &str) -> Outcome {
        Ok(self.inner.set_rule(rule)?)
    }

    #[wasm_bindgen(js_name = fillAtRandom)]
    pub fn fill_at_random(&mut self, density: f64, seed: f64, rescale: bool) -> Outcome {
        Ok(self.inner.fill_at_random(density, seed.to_bits(), rescale)?)
    }

    pub fn step(&mut self, #[wasm_bindgen(unchecked_param_type = "number | bigint")] generations: JsValue) -> Outcome {
        Ok(self.inner.board_mut().step(&natural(&generations, "The number of generations")?)?)
    }

    #[wasm_bindgen(js_name = stepBack)]
    pub fn step_back(&mut self) -> Outcome {
        Ok(self.inner.board_mut().step_back()?)
    }

    #[wasm_bindgen(js_name = setRunning)]
    pub fn set_running(&mut self, running: bool) {
        self.inner.set_running(running);
    }

    #[wasm_bindgen(js_name = setVisible)]
    pub fn set_visible(&mut self, visible: bool) {
        self.inner.board_mut().set_visible(visible);
    }

    #[wasm_bindgen(js_name = setSpeed)]
    pub fn set_speed(&mut self, speed: Option<f64>) {
        self.inner.board_mut().set_speed(speed);
    }

    #[wasm_bindgen(js_name = changeSpeed)]
    pub fn change_speed(&mut self, faster: bool) {
        self.inner.board_mut().change_speed(faster);
    }

    pub fn resize(&mut self, width: u32, height: u32, ratio: f64) {
        self.inner.board_mut().resize(width, height, ratio);
    }

    #[wasm_bindgen(js_name = setMargin)]
    pub fn set_margin(&mut self, across: f64, down: f64) {
        self.inner.board_mut().set_margin(across, down);
    }

    /// Sets the theme's four colours, each as 0xRRGGBBAA.
    #[wasm_bindgen(js_name = setTheme)]
    pub fn set_theme(&mut self, cell: u32, background: u32, grid: u32, accent: u32) {
        let [cell, background, grid, accent] = [cell, background, grid, accent].map(u32::to_be_bytes);
        self.inner.board_mut().set_theme(Theme { cell, background, grid, accent });
    }

    pub fn fit(&mut self) {
        self.inner.board_mut().fit_alternately();
    }

    pub fn pan(&mut self, dx: f64, dy: f64) {
        self.inner.board_mut().pan(dx, dy);
    }

    pub fn zoom(&mut self, doublings: f64, x: Option<f64>, y: Option<f64>) {
        self.inner.board_mut().zoom(x.zip(y).map(|(x, y)| Pixel { x, y }), doublings);
    }

    pub fn press(
        &mut self,
        x: f64,
        y: f64,
        #[wasm_bindgen(unchecked_param_type = "'draw' | 'line' | 'erase' | 'pan' | 'select'")] tool: &str,
        ignores_click: bool,
    ) -> Outcome {
        let tool = match tool {
            "draw" => Tool::Draw,
            "line" => Tool::Line,
            "erase" => Tool::Erase,
            "select" => Tool::Select,
            _ => Tool::Pan,
        };
        Ok(self.inner.press(Press { at: Pixel { x, y }, tool, ignores_click })?)
    }

    /// Moves the pointer along a path, given as x, y, x, y and so on.
    pub fn drag(&mut self, path: &[f64]) -> Outcome {
        Ok(path.as_chunks().0.iter().try_for_each(|&[x, y]| self.inner.drag(Pixel { x, y }))?)
    }

    pub fn release(&mut self, by_touch: bool) -> Outcome {
        Ok(self.inner.release(by_touch)?)
    }

    pub fn abort(&mut self) {
        self.inner.abort();
    }
}
