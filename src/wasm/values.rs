//! JavaScript's numbers and bigints, to and from Rust's.

use crate::cells::Coord;
use crate::decimal;
use crate::error::Error;
use js_sys::BigInt;
use num_bigint::BigUint;
use num_traits::{FromPrimitive, ToPrimitive};
use wasm_bindgen::prelude::*;

pub type Outcome<T = ()> = Result<T, JsError>;

fn whole(value: &JsValue) -> Option<f64> {
    value.as_f64().filter(|number| number.fract() == 0.0)
}

pub fn coordinate(value: JsValue) -> Outcome<Coord> {
    match whole(&value) {
        // A number too large for the type saturates, and is then as far out of range as any.
        Some(number) => Ok(number as Coord),
        None if value.is_bigint() => Ok(Coord::try_from(value).map_err(|_| Error::Coordinates)?),
        None => Err(JsError::new("A coordinate must be a whole number")),
    }
}

pub fn natural(value: &JsValue, what: &str) -> Outcome<BigUint> {
    let number = match value.dyn_ref::<BigInt>() {
        Some(bigint) => bigint.to_string(10).ok().and_then(|digits| decimal::parse(&String::from(digits))),
        None => whole(value).and_then(BigUint::from_f64),
    };
    number.ok_or_else(|| JsError::new(&format!("{what} must be a whole number, 0 or more")))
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
