//! Turning a file's bytes into text. A build does so with either [`any_file`] or [`plain_text_only`].

mod any_file;
mod gzip;
mod plain_text;
mod rule_files;
mod zip;

pub use any_file::any_file;
pub use plain_text::plain_text_only;
pub(crate) use rule_files::RuleFile;
pub use rule_files::with_rule_headings;

use crate::limits::MOST_BYTES;
use lifeboard_core::error::{Error, Result};
use std::rc::Rc;
use unicode_bom::Bom;

/// The text of a pattern, which is meant to be UTF-8, and the rule files that came with it.
#[derive(Default)]
pub struct Text {
    pub(crate) bytes: Vec<u8>,
    pub(crate) rule_files: Rc<[RuleFile]>,
}

/// A file that is being turned into text.
pub trait Unpacking {
    /// Works for a few milliseconds, and returns the text if that was the last slice.
    fn work(&mut self) -> Result<Option<Text>>;
}

fn check_size(bytes: &[u8]) -> Result<()> {
    if bytes.len() > MOST_BYTES {
        let megabytes = MOST_BYTES / 1_000_000;
        return Err(Error::Limit(format!("The pattern's text is larger than the limit of {megabytes} MB")));
    }
    Ok(())
}

/// Converts a text that starts with a UTF-16 byte order mark to UTF-8. Any other text is returned unchanged.
fn to_utf8(bytes: Vec<u8>) -> Vec<u8> {
    let unit = match Bom::from(&bytes[..]) {
        Bom::Utf16Le => u16::from_le_bytes,
        Bom::Utf16Be => u16::from_be_bytes,
        _ => return bytes,
    };
    let text = char::decode_utf16(bytes.as_chunks().0.iter().map(|&pair| unit(pair)));
    text.map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect::<String>().into_bytes()
}
