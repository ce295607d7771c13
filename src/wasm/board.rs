//! The commands that every board has. `host.ts` calls them by name.

use super::values::{Failure, Outcome, natural, object};
use crate::builds::REGISTRY;
use js_sys::{Array, Uint8Array};
use lifeboard_core::loading::Source;
use lifeboard_core::playback::{Action, Adjustment, Destination, Ending, Play, Player, Press, Stylus};
use lifeboard_core::rule::Rule;
use lifeboard_core::universe::Universe;
use lifeboard_core::view::{Camera, Pixel, Ramp, Theme};
use lifeboard_formats::write;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A job that has ended. It was cancelled if it has neither a result nor a failure. */
export interface JobEnding {
    ticket: number;
    result?: true | Uint8Array;
    failure?: Failure;
}
"#;

/// The time in milliseconds, in a page or a worker.
pub(super) fn now() -> f64 {
    thread_local! {
        static PERFORMANCE: web_sys::Performance = js_sys::Reflect::get(&js_sys::global(), &"performance".into()).unwrap_or_default().unchecked_into();
    }
    PERFORMANCE.with(web_sys::Performance::now)
}

pub(super) fn new_universe(memory_limit: usize) -> Outcome<Universe> {
    let mut universe = Universe::new(Rule::life(&REGISTRY));
    universe.set_memory_limit(memory_limit)?;
    Ok(universe)
}

/// Gives, after each frame, the JSON of the editor's facts that have changed since the last.
pub(super) type StatusChanges = Box<dyn FnMut(&dyn Play) -> Option<String>>;

#[wasm_bindgen]
pub struct Board {
    pub(super) inner: Box<dyn Play>,
    status_changes: StatusChanges,
    /// The revision for which a frame last carried the rule.
    sent_revision: Option<u32>,
}

impl Board {
    pub(super) fn wrapping(inner: impl Play, status_changes: StatusChanges) -> Self {
        Self { inner: Box::new(inner), status_changes, sent_revision: None }
    }

    pub(super) fn act(&mut self, action: Action) -> Outcome {
        Ok(self.inner.act(action).map(drop)?)
    }

    pub(super) fn adjust(&mut self, adjustment: Adjustment) -> Outcome {
        self.act(Action::Adjust(adjustment))
    }
}

#[wasm_bindgen]
impl Board {
    #[wasm_bindgen(constructor)]
    pub fn new(memory_limit: usize) -> Outcome<Self> {
        Ok(Self::wrapping(Player::new(new_universe(memory_limit)?, now), Box::new(|_| None)))
    }

    pub fn work(&mut self, budget: f64) -> f64 {
        self.inner.work(budget)
    }

    #[wasm_bindgen(js_name = hasChanged)]
    pub fn has_changed(&self) -> bool {
        self.inner.has_changed()
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn frame(&mut self) -> JsValue {
        let (frame, revision) = (self.inner.frame(), self.inner.board().run().revision());
        let is_revised = self.sent_revision.replace(revision) != Some(revision);
        super::frame::frame(frame, self.inner.board(), is_revised, (self.status_changes)(&*self.inner))
    }

    /// The jobs that have ended since the last call.
    #[wasm_bindgen(js_name = takeEndings, unchecked_return_type = "JobEnding[]")]
    pub fn take_endings(&mut self) -> Array {
        let endings = self.inner.take_endings().into_iter().map(|(ticket, ending)| {
            let outcome = match ending {
                Ending::Done(file) => ("result", file.map_or(JsValue::TRUE, |file| Uint8Array::from(&*file).into())),
                Ending::Cancelled => ("result", JsValue::UNDEFINED),
                Ending::Failed(error) => ("failure", Failure::from(error).into()),
            };
            object(&[("ticket", ticket.into()), outcome])
        });
        endings.collect()
    }

    pub fn cancel(&mut self) -> Outcome {
        self.act(Action::Cancel)
    }

    /// Queues the job of opening a pattern, and returns its ticket. `rule` applies if the pattern names none or, with
    /// `overrides`, whatever it names.
    pub fn load(&mut self, source: Vec<u8>, rule: Option<String>, overrides: Option<bool>) -> Outcome<Option<u32>> {
        let (source, own) = (Source::new(source), self.inner.board().run().rule());
        let source = match rule {
            Some(rule) => source.with_rule(own.parse_replacement(&rule)?, overrides.unwrap_or(false)),
            None => source,
        };
        Ok(self.inner.act(Action::Load(source))?)
    }

    pub fn serialize(&self, format: &str) -> Outcome<String> {
        Ok(write::serialize(self.inner.board().universe(), format.parse()?)?)
    }

    /// The pattern as RLE or Macrocell, whichever suits its size.
    #[wasm_bindgen(js_name = toText)]
    pub fn to_text(&self) -> Outcome<String> {
        Ok(write::to_text(self.inner.board().universe())?)
    }

    #[wasm_bindgen(js_name = setRule)]
    pub fn set_rule(&mut self, rule: String) -> Outcome {
        self.act(Action::SetRule(rule))
    }

    #[wasm_bindgen(js_name = fillAtRandom)]
    pub fn fill_at_random(&mut self, density: f64, seed: String, rescale: bool) -> Outcome {
        self.act(Action::FillAtRandom { density, seed, rescale })
    }

    /// Queues the job of stepping, and returns its ticket.
    pub fn step(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number | bigint")] generations: JsValue,
    ) -> Outcome<Option<u32>> {
        Ok(self.inner.act(Action::Seek(Destination::Forward(natural(&generations, "The number of generations")?)))?)
    }

    #[wasm_bindgen(js_name = stepBack)]
    pub fn step_back(&mut self) -> Outcome<Option<u32>> {
        Ok(self.inner.act(Action::Seek(Destination::Back))?)
    }

    #[wasm_bindgen(js_name = setRunning)]
    pub fn set_running(&mut self, running: bool) -> Outcome {
        self.act(Action::SetRunning(running))
    }

    #[wasm_bindgen(js_name = setVisible)]
    pub fn set_visible(&mut self, visible: bool) -> Outcome {
        self.adjust(Adjustment::Visible(visible))
    }

    #[wasm_bindgen(js_name = setSpeed)]
    pub fn set_speed(&mut self, speed: Option<f64>) -> Outcome {
        self.adjust(Adjustment::Speed(speed))
    }

    #[wasm_bindgen(js_name = changeSpeed)]
    pub fn change_speed(&mut self, faster: bool) -> Outcome {
        self.adjust(Adjustment::ChangeSpeed { faster })
    }

    pub fn resize(&mut self, width: u32, height: u32, ratio: f64) -> Outcome {
        self.adjust(Adjustment::Resize { width, height, ratio })
    }

    #[wasm_bindgen(js_name = setMargin)]
    pub fn set_margin(&mut self, across: f64, down: f64) -> Outcome {
        self.adjust(Adjustment::Margin([across, down]))
    }

    /// Sets the theme's colours, each as 0xRRGGBBAA, in the order of the fields of `Theme` and `Ramp`.
    #[wasm_bindgen(js_name = setTheme)]
    pub fn set_theme(&mut self, colours: &[u32]) -> Outcome {
        let mut given = [[0; 4]; 13];
        given.iter_mut().zip(colours).for_each(|(bytes, colour)| *bytes = colour.to_be_bytes());
        let [cell, background, grid, accent, sparse, ages @ .., first, second, third, last] = given;
        let ramp = Ramp { ages, trail: [first, second, third, last] };
        self.adjust(Adjustment::Theme(Theme { cell, background, grid, accent, sparse, ramp }))
    }

    pub fn fit(&mut self) -> Outcome {
        self.adjust(Adjustment::Fit)
    }

    pub fn pan(&mut self, dx: f64, dy: f64) -> Outcome {
        self.adjust(Adjustment::Pan([dx, dy]))
    }

    pub fn zoom(&mut self, doublings: f64, x: Option<f64>, y: Option<f64>) -> Outcome {
        self.adjust(Adjustment::Zoom { at: x.zip(y).map(|(x, y)| Pixel { x, y }), doublings })
    }

    /// The camera's position and zoom, unless it is fitted to the pattern.
    pub fn view(&self) -> Option<String> {
        let viewport = self.inner.board().viewport();
        (!viewport.is_fitted()).then(|| viewport.camera().to_text())
    }

    #[wasm_bindgen(js_name = setView)]
    pub fn set_view(&mut self, view: &str) -> Outcome {
        Camera::parse(view).map_or(Ok(()), |camera| self.adjust(Adjustment::LookAs(camera)))
    }

    pub fn press(
        &mut self,
        x: f64,
        y: f64,
        #[wasm_bindgen(unchecked_param_type = "'draw' | 'line' | 'erase' | 'pan'")] stylus: &str,
        ignores_click: bool,
    ) -> Outcome {
        let stylus = match stylus {
            "draw" => Stylus::Draw,
            "line" => Stylus::Line,
            "erase" => Stylus::Erase,
            _ => Stylus::Pan,
        };
        self.act(Action::Press(Press { at: Pixel { x, y }, stylus, ignores_click }))
    }

    /// Moves the pointer along a path, given as x, y, x, y and so on.
    pub fn drag(&mut self, path: &[f64]) -> Outcome {
        path.as_chunks().0.iter().try_for_each(|&[x, y]| self.act(Action::Move(Pixel { x, y })))
    }

    pub fn release(&mut self, by_touch: bool) -> Outcome {
        self.act(Action::Release { by_touch })
    }

    pub fn abort(&mut self) -> Outcome {
        self.act(Action::Abort)
    }
}
