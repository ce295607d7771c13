//! The full build's unpacking, which handles gzip, zip, UTF-16 and rule files that come with the pattern.

use super::gzip::{Gzip, is_gzip};
use super::rule_files::take_rule_files;
use super::zip::{Unzipped, is_zip, unzip};
use super::{RuleFile, Text, Unpacking, check_size, to_utf8};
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
        let mut bytes = to_utf8(take(&mut self.bytes));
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

/// Refuses an image, a word processor's file, or a zip that was inside another archive.
fn check_kind(text: &[u8]) -> Result<()> {
    let kind = NOT_TEXT.iter().find(|(starts, _)| starts.iter().any(|start| text.starts_with(start)));
    kind.map_or(Ok(()), |&(_, advice)| Err(Error::Unreadable(advice.to_owned())))
}
