//! The full build's unpacking, which handles gzip, zip, UTF-16 and rule files that come with the pattern.

use super::gzip::{Gzip, is_gzip};
use super::rule_files::{bare_section, take_rule_files};
use super::zip::{Unzipped, is_zip, unzip};
use super::{RuleFile, Text, Unpacking, check_size, to_utf8};
use crate::image::png;
use lifeboard_core::error::{Error, Result};
use std::mem::take;

/// The number of bytes that are inflated in one slice, which takes a few milliseconds.
const SLICE: usize = 1 << 16;

enum Stage {
    /// The bytes are the file as it came. The path chooses among the patterns of a zip.
    Packed { zip_entry: Option<String> },
    /// The bytes came out of a zip, and may still be gzipped.
    Unzipped,
    /// The bytes are what has come out of gzip so far.
    Inflating(Box<Gzip>),
}

struct AnyFile {
    stage: Stage,
    bytes: Vec<u8>,
    zipped_rule_files: Vec<RuleFile>,
}

pub fn any_file(bytes: Vec<u8>, zip_entry: Option<String>) -> Box<dyn Unpacking> {
    Box::new(AnyFile { stage: Stage::Packed { zip_entry }, bytes, zipped_rule_files: Vec::new() })
}

impl Unpacking for AnyFile {
    fn work(&mut self) -> Result<Option<Text>> {
        check_size(&self.bytes)?;
        match &mut self.stage {
            Stage::Inflating(gzip) => {
                if !gzip.unpack(&mut self.bytes, SLICE)? {
                    return self.decode().map(Some);
                }
            }
            _ if is_gzip(&self.bytes) => self.stage = Stage::Inflating(Box::new(Gzip::new(take(&mut self.bytes)))),
            Stage::Packed { zip_entry } if is_zip(&self.bytes) => {
                let Unzipped { pattern, rule_files } = unzip(&self.bytes, zip_entry.as_deref())?;
                (self.bytes, self.zipped_rule_files) = (pattern, rule_files);
                self.stage = Stage::Unzipped;
            }
            _ => return self.decode().map(Some),
        }
        Ok(None)
    }
}

impl AnyFile {
    fn decode(&mut self) -> Result<Text> {
        let carried = png::pattern_in(&self.bytes)?.map(Vec::from);
        let mut bytes = carried.unwrap_or_else(|| to_utf8(take(&mut self.bytes)));
        let rule_files = take_rule_files(&mut bytes).into_iter().chain(take(&mut self.zipped_rule_files)).collect();
        check_size(&bytes)?;
        check_kind(&bytes)?;
        Ok(Text { bytes, rule_files })
    }
}

/// The first bytes of files that are not plain text, with the message that each kind is refused with.
const NOT_TEXT: [(&[&[u8]], &str); 2] = [
    (
        &[b"PK\x03\x04", b"{\\rtf", b"\xd0\xcf\x11\xe0"],
        "This is a zip archive, a workbook or a word processor's file. Open the pattern as plain text or CSV",
    ),
    (&[b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"], "This is an image, which only Lifeboard's page can open"),
];

/// The `format` of each of Lifeboard's JSON files, with the message that it is refused with.
const OWN_JSON: [(&str, &str); 2] = [
    (
        "\"lifeboard-haul\"",
        "This is a haul of soups, and not a pattern. Lifeboard's page opens it, and `lifeboard merge` reads it",
    ),
    ("\"lifeboard-boards\"", "This is a file of boards, and not a pattern. Lifeboard's page opens it"),
];

/// Refuses a file that holds something other than a pattern, and might be misread as one.
fn check_kind(text: &[u8]) -> Result<()> {
    let is_json = text.iter().find(|byte| byte.is_ascii_graphic()) == Some(&b'{');
    if let Some((_, advice)) =
        OWN_JSON.iter().find(|(format, _)| is_json && memchr::memmem::find(text, format.as_bytes()).is_some())
    {
        return Err(Error::Unreadable((*advice).to_owned()));
    }
    if let Some(section) = bare_section(text) {
        let kind = section.to_ascii_lowercase();
        return Err(Error::Unreadable(format!(
            "This is a Golly rule {kind}, and not a pattern. It needs a name: open it as a file, or put the lines \"@RULE Name\" and \"@{section}\" above it"
        )));
    }
    let kind = NOT_TEXT.iter().find(|(starts, _)| starts.iter().any(|start| text.starts_with(start)));
    kind.map_or(Ok(()), |&(_, advice)| Err(Error::Unreadable(advice.to_owned())))
}
