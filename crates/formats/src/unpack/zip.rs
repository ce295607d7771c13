//! A zip of a pattern and the rule files that it needs.

use super::{RuleFile, to_utf8};
use crate::limits::MOST_BYTES;
use flate2::bufread::DeflateDecoder;
use lifeboard_core::error::{Error, Result, excerpt};
use rawzip::{CompressionMethod, ZipArchive};
use std::io::Read;

const MOST_ENTRIES: usize = 20_000;
const PATTERNS: &[&str] = &["rle", "mc", "lif", "life", "cells", "mcl", "pbm"];
/// These count only where there is none of the above, since they are more often notes.
const GRIDS: &[&str] = &["txt", "csv", "tsv", "json"];

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// A file's name without its folders, and its extension. What a system adds by itself has neither.
fn stem_and_extension(path: &str) -> Option<(&str, String)> {
    let name = path.rsplit(['/', '\\']).next().filter(|name| !name.starts_with('.'))?;
    let (stem, extension) = name.strip_suffix(".gz").unwrap_or(name).rsplit_once('.')?;
    Some((stem, extension.to_ascii_lowercase()))
}

/// The pattern called `chosen`, or else the only one, and every rule file. With only rule files, the pattern is empty.
pub fn unzip(bytes: &[u8], chosen: Option<&str>) -> Result<(Vec<u8>, Vec<RuleFile>)> {
    let damaged = |cause: &dyn std::fmt::Display| Error::Unreadable(format!("The zip file cannot be read: {cause}"));
    let archive = ZipArchive::from_slice(bytes).map_err(|cause| damaged(&cause))?;
    let (mut listing, mut entries, mut paths) = (archive.entries(), Vec::new(), Vec::new());
    while let Some(entry) = listing.next_entry().map_err(|cause| damaged(&cause))? {
        paths.push(String::from_utf8_lossy(entry.file_path().as_ref()).into_owned());
        entries.push(entry);
        if entries.len() > MOST_ENTRIES {
            return Err(Error::Limit(format!("A zip file can have at most {MOST_ENTRIES} entries")));
        }
    }
    let with = |extensions: &[&str]| -> Vec<String> {
        let has_one = |path: &&String| stem_and_extension(path).is_some_and(|(_, own)| extensions.contains(&&*own));
        paths.iter().filter(has_one).cloned().collect()
    };
    let rule_paths = with(&["rule", "table", "tree"]);
    let mut patterns =
        Some(with(PATTERNS)).filter(|all| !all.is_empty() || !rule_paths.is_empty()).unwrap_or_else(|| with(GRIDS));
    patterns.retain(|path| chosen.is_none_or(|chosen| path == chosen));
    if patterns.len() > 1 {
        return Err(Error::Choice { entries: patterns });
    }
    if patterns.is_empty() && rule_paths.is_empty() {
        let advice =
            "This zip archive, or word processor's file, has no pattern file in it. Save the pattern as plain text";
        return Err(Error::Unreadable(advice.to_owned()));
    }

    let mut room = MOST_BYTES as u64;
    let mut unpack = |path: &str| {
        let too_large = || {
            Error::Limit(format!(
                "\"{}\" unpacks to more than the limit of {} MB",
                excerpt(path),
                MOST_BYTES / 1_000_000
            ))
        };
        let entry = &entries[paths.iter().position(|known| known == path).unwrap_or(0)];
        room.checked_sub(entry.uncompressed_size_hint()).ok_or_else(too_large)?;
        let packed = archive.get_entry(entry.wayfinder()).map_err(|cause| damaged(&cause))?.data();
        let (mut bytes, mut check) = (Vec::new(), flate2::Crc::new());
        match entry.compression_method() {
            CompressionMethod::STORE => bytes.extend(packed),
            CompressionMethod::DEFLATE => _ = DeflateDecoder::new(packed).take(room + 1).read_to_end(&mut bytes),
            _ => return Err(damaged(&"it is packed by a method other than Deflate")),
        }
        room = room.checked_sub(bytes.len() as u64).ok_or_else(too_large)?;
        check.update(&bytes);
        if check.sum() != entry.crc32() {
            return Err(damaged(&"it is damaged, or has a password"));
        }
        Ok(bytes)
    };
    let pattern = patterns.first().map_or(Ok(Vec::new()), |path| unpack(path))?;
    let rule_file = |path: &String| {
        let text = String::from_utf8_lossy(&to_utf8(unpack(path)?)).into_owned();
        Ok(match stem_and_extension(path) {
            // Before there were .rule files, the name was the file's.
            Some((name, kind)) if kind != "rule" => {
                RuleFile { text: format!("@RULE {name}\n@{}\n{text}", kind.to_ascii_uppercase()), first_line: 1 }
            }
            _ => RuleFile { text, first_line: 1 },
        })
    };
    Ok((pattern, rule_paths.iter().map(rule_file).collect::<Result<_>>()?))
}
