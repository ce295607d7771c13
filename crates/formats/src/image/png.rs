//! Carrying a pattern in a text chunk of a PNG, so that a picture from Lifeboard opens as exactly what it shows.

use lifeboard_core::error::{Error, Result};

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// The signature and the `IHDR` chunk, which must come first.
const HEAD_BYTES: usize = 33;
/// The start of an `iTXt` chunk with the keyword `Lifeboard`, and with no compression, language or translated keyword.
const TEXT_START: &[u8] = b"iTXtLifeboard\0\0\0\0\0";

/// Adds a pattern's text to a PNG.
pub fn with_pattern(png: &[u8], pattern: &str) -> Vec<u8> {
    let (head, rest) = png.split_at(HEAD_BYTES.min(png.len()));
    let chunk = [TEXT_START, pattern.as_bytes()].concat();
    [head, &(chunk.len() as u32 - 4).to_be_bytes(), &chunk, &crc32fast::hash(&chunk).to_be_bytes(), rest].concat()
}

/// Splits off the first chunk, as its type and data. It returns `None` if the chunk is cut short or fails its checksum.
fn split_chunk(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let (length, rest) = bytes.split_first_chunk()?;
    let (chunk, rest) = rest.split_at_checked((u32::from_be_bytes(*length) as usize).checked_add(4)?)?;
    let (checksum, rest) = rest.split_first_chunk()?;
    (crc32fast::hash(chunk).to_be_bytes() == *checksum).then_some((chunk, rest))
}

/// The text of the pattern that a file carries, if it is a PNG with one. It fails if it is a PNG that is damaged.
pub fn pattern_in(file: &[u8]) -> Result<Option<&[u8]>> {
    let (Some(mut rest), mut pattern) = (file.strip_prefix(SIGNATURE), None) else { return Ok(None) };
    loop {
        let chunk;
        (chunk, rest) =
            split_chunk(rest).ok_or_else(|| Error::Unreadable("This PNG image is damaged or cut short".to_owned()))?;
        pattern = pattern.or(chunk.strip_prefix(TEXT_START));
        if chunk == b"IEND" {
            return Ok(pattern);
        }
    }
}
