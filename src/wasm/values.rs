//! JavaScript's values, to and from Rust's.

use js_sys::BigInt;
use lifeboard_core::cells::Coord;
use lifeboard_core::error::Error;
use num_bigint::BigUint;
use num_traits::{FromPrimitive, ToPrimitive};
use wasm_bindgen::prelude::*;

pub use super::failure::{Failure, Outcome};

/// The value, if it is a number with no fraction.
fn whole_number(value: &JsValue) -> Option<f64> {
    value.as_f64().filter(|number| number.fract() == 0.0)
}

pub fn coordinate(value: JsValue) -> Outcome<Coord> {
    match whole_number(&value) {
        // A number too large for the type saturates, and is then as far out of range as any.
        Some(number) => Ok(number as Coord),
        None if value.is_bigint() => Ok(Coord::try_from(value).map_err(|_| Error::Coordinates)?),
        None => Err(Failure::Argument("A coordinate must be a whole number".to_owned())),
    }
}

/// Makes a rectangle from x, y, width and height.
pub fn rectangle([x, y, width, height]: [JsValue; 4]) -> Outcome<crate::Rect> {
    let last = |first: Coord, side: JsValue| -> Outcome<Coord> {
        let side = natural(&side, "A width or a height")?.to_i128();
        Ok(side.and_then(|side| first.checked_add(side - 1)).ok_or(Error::Coordinates)?)
    };
    let (left, top) = (coordinate(x)?, coordinate(y)?);
    Ok(crate::Rect { left, top, right: last(left, width)?, bottom: last(top, height)? })
}

/// No count or generation has this many bits. A larger number would be slow to convert, so it is replaced by one of
/// this size, which is then refused.
const MOST_BITS: u32 = 1 << 16;

/// Converts a number or a bigint that must be whole and not negative. `what` names it in the error.
pub fn natural(value: &JsValue, what: &str) -> Outcome<BigUint> {
    let number = match value.dyn_ref::<BigInt>() {
        Some(bigint) if JsValue::gt(&(bigint >> BigInt::from(MOST_BITS)), &0.into()) => {
            Some(BigUint::from(1_u32) << MOST_BITS)
        }
        Some(bigint) => bigint.to_string(10).ok().and_then(|digits| String::from(digits).parse().ok()),
        None => whole_number(value).and_then(BigUint::from_f64),
    };
    number.ok_or_else(|| Failure::Argument(format!("{what} must be a whole number, 0 or more")))
}

pub fn bigint(number: &BigUint) -> BigInt {
    match number.to_u64() {
        Some(small) => small.into(),
        None => number
            .iter_u64_digits()
            .rev()
            .fold(BigInt::from(0), |high, low| (high << BigInt::from(64)) + BigInt::from(low)),
    }
}

pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    assign(js_sys::Object::new().into(), fields)
}

pub fn assign(object: JsValue, fields: &[(&str, JsValue)]) -> JsValue {
    for (key, value) in fields {
        // Setting a property of a fresh, plain object cannot fail.
        let _ = js_sys::Reflect::set(&object, &(*key).into(), value);
    }
    object
}
