//! Rules that Golly runs and Lifeboard does not, recognised so that the error can say so.

use lifeboard_core::rule::{Family, names};
use std::sync::Arc;

/// The registry's entry for these rules. It returns an error for each of them, and `None` for any other string.
pub fn parse_family(text: &str) -> Option<Result<Arc<dyn Family>, String>> {
    let family = match &*names::key(text) {
        "jvn29" | "nobili32" | "hutton32" => "Golly's built-in von Neumann",
        key if key.starts_with("3d") => "3D",
        _ => return None,
    };
    Some(Err(format!("{family} rules are not supported")))
}
