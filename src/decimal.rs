//! Big numbers to and from text. `num-bigint` does this with general division and multiplication,
//! which would be a tenth of an embed's download; arithmetic by one machine word is all it takes.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

const BILLION: u64 = 1_000_000_000;

pub fn spell(number: &BigUint) -> String {
    // The digits in base one billion, lowest first.
    let mut groups = vec![0];
    for word in number.iter_u32_digits().rev() {
        let mut carry = u64::from(word);
        for group in &mut groups {
            carry += *group << 32;
            (*group, carry) = (carry % BILLION, carry / BILLION);
        }
        while carry > 0 {
            groups.push(carry % BILLION);
            carry /= BILLION;
        }
    }
    let highest = groups.pop().unwrap_or(0).to_string();
    groups.iter().rev().fold(highest, |text, group| text + &format!("{group:09}"))
}

pub fn parse(digits: &str) -> Option<BigUint> {
    let push = |number: BigUint, digit: char| Some(number * 10_u32 + digit.to_digit(10)?);
    digits.chars().try_fold(BigUint::ZERO, push).filter(|_| !digits.is_empty())
}

/// The nearest float, kept small enough that a product of two is still finite.
pub fn approximate(number: &BigUint) -> f64 {
    number.to_f64().unwrap_or(f64::MAX).min(1e150)
}
