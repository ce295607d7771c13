//! Converts the results of analysis to plain JavaScript objects.

use crate::wasm::values::object;
use lifeboard_analysis::{Fate, Identity, Kind, Tally};
use wasm_bindgen::prelude::*;

fn text(text: Option<&str>) -> JsValue {
    text.map_or(JsValue::NULL, JsValue::from)
}

/// An identity as an object of the npm package's `Identity` type.
pub fn identity(found: &Identity) -> JsValue {
    let kind = match found.kind {
        Kind::Empty => "empty",
        Kind::StillLife => "still life",
        Kind::Oscillator => "oscillator",
        Kind::Spaceship => "spaceship",
        _ => "unknown",
    };
    let mut fields = vec![
        ("kind", kind.into()),
        ("period", found.period.into()),
        ("dx", found.dx.into()),
        ("dy", found.dy.into()),
        ("apgcode", text(found.apgcode.as_deref())),
        ("name", text(found.name)),
    ];
    if let Kind::Unknown(fate) = found.kind {
        fields.extend(match fate {
            Fate::Dies(after) => Some(("diesAfter", after.into())),
            Fate::Settles(after) => Some(("settlesAfter", after.into())),
            Fate::Undecided(after) => Some(("searched", after.into())),
            _ => None,
        });
    }
    if let Some(growth) = &found.growth {
        let emits: js_sys::Array = growth.emits.iter().map(tally).collect();
        let (kind, period) = (("kind", growth.kind.word().into()), ("period", growth.period.into()));
        fields.push((
            "growth",
            object(&[kind, period, ("dx", growth.dx.into()), ("dy", growth.dy.into()), ("emits", emits.into())]),
        ));
    }
    object(&fields)
}

/// A row of a census as an object of the npm package's `Tally` type.
pub fn tally(tally: &Tally) -> JsValue {
    let apgcode = tally.identity.as_ref().and_then(|identity| identity.apgcode.as_deref());
    object(&[
        ("apgcode", text(apgcode)),
        ("name", text(tally.name().as_deref())),
        ("count", (tally.count as u32).into()),
    ])
}
