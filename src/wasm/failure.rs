//! Errors as JavaScript has them: an `Error` with a `kind`, so that nobody has to read its message.

use super::values::assign;
use lifeboard_core::error::Error;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Failure extends Error {
    kind?: "argument" | "rule" | "line" | "unreadable" | "unwritable" | "off-board" | "state" | "coordinates" | "memory" | "choice" | "limit" | "needs-full-build";
    /** The patterns of a zip, for a `choice`. */
    entries?: string[];
}
"#;

pub type Outcome<T = ()> = Result<T, Failure>;

pub enum Failure {
    Core(Error),
    /// An argument of the wrong type.
    Argument(String),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Core(error)
    }
}

impl Failure {
    pub fn fields(&self) -> Vec<(&'static str, JsValue)> {
        let error = match self {
            Self::Core(error) => error,
            Self::Argument(message) => return vec![("message", message.into()), ("kind", "argument".into())],
        };
        let mut fields = vec![("message", error.to_string().into()), ("kind", error.kind().into())];
        if let Error::Choice { entries } = error {
            fields.push(("entries", entries.iter().map(JsValue::from).collect::<js_sys::Array>().into()));
        }
        fields
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        let fields = failure.fields();
        assign(js_sys::Error::new(&fields[0].1.as_string().unwrap_or_default()).into(), &fields[1..])
    }
}
