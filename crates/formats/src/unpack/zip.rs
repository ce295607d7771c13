//! Unpacking a pattern, and the rule files that it needs, from a zip.

use super::{RuleFile, to_utf8, with_rule_headings};
use crate::limits::MOST_BYTES;
use lifeboard_core::error::{Error, Result, excerpt};
use std::io::{Cursor, Read};
use zip::ZipArchive;

const MOST_ENTRIES: usize = 20_000;
const PATTERN_EXTENSIONS: &[&str] = &["rle", "mc", "lif", "life", "cells", "mcl", "pbm"];
const RULE_EXTENSIONS: &[&str] = &["rule", "table", "tree"];
/// A file with one of these extensions is more often notes than a grid, so it counts only in a zip that has no pattern
/// file and no rule file.
const GRID_EXTENSIONS: &[&str] = &["txt", "csv", "tsv", "json"];

pub(crate) fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// Splits a file's name, without its folders or a final `.gz`, into its stem and its lower-case extension. It returns
/// `None` for a name with no extension, and for a hidden file such as `__MACOSX/._glider.rle`.
fn stem_and_extension(path: &str) -> Option<(&str, String)> {
    let name = path.rsplit(['/', '\\']).next().filter(|name| !name.starts_with('.'))?;
    let (stem, extension) = name.strip_suffix(".gz").unwrap_or(name).rsplit_once('.')?;
    Some((stem, extension.to_ascii_lowercase()))
}

pub(crate) struct Unzipped {
    /// The bytes of the pattern's file. They are empty if the zip has only rule files.
    pub pattern: Vec<u8>,
    pub rule_files: Vec<RuleFile>,
}

/// Unpacks every rule file, and the pattern at the path `chosen` or else the only pattern.
pub(crate) fn unzip(bytes: &[u8], chosen: Option<&str>) -> Result<Unzipped> {
    let damaged = |cause: &dyn std::fmt::Display| Error::Unreadable(format!("The zip file cannot be read: {cause}"));
    // The library reads the whole directory at once, so its entries are counted beforehand by their signature.
    if memchr::memmem::find_iter(bytes, b"PK\x01\x02").nth(MOST_ENTRIES).is_some() {
        return Err(Error::Limit(format!("A zip file can have at most {MOST_ENTRIES} entries")));
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|cause| damaged(&cause))?;
    let paths: Vec<String> = archive.file_names().flatten().map(String::from).collect();
    let paths_with = |extensions: &[&str]| -> Vec<String> {
        let has_one = |path: &&String| stem_and_extension(path).is_some_and(|(_, own)| extensions.contains(&&*own));
        paths.iter().filter(has_one).cloned().collect()
    };
    let (mut patterns, rule_paths) = (paths_with(PATTERN_EXTENSIONS), paths_with(RULE_EXTENSIONS));
    if patterns.is_empty() && rule_paths.is_empty() {
        patterns = paths_with(GRID_EXTENSIONS);
    }
    patterns.retain(|path| chosen.is_none_or(|chosen| path == chosen));
    if patterns.len() > 1 {
        return Err(Error::Choice { entries: patterns });
    }
    if patterns.is_empty() && rule_paths.is_empty() {
        let advice =
            "This zip archive, or word processor's file, has no pattern file in it. Save the pattern as plain text";
        return Err(Error::Unreadable(advice.to_owned()));
    }

    let mut bytes_left = MOST_BYTES as u64;
    let mut unpack = |path: &str| {
        let too_large = || {
            Error::Limit(format!(
                "\"{}\" unpacks to more than the limit of {} MB",
                excerpt(path),
                MOST_BYTES / 1_000_000
            ))
        };
        let entry = archive.by_name(path).map_err(|cause| damaged(&cause))?;
        bytes_left.checked_sub(entry.size()).ok_or_else(too_large)?;
        let mut bytes = Vec::new();
        entry.take(bytes_left + 1).read_to_end(&mut bytes).map_err(|_| damaged(&"it is damaged"))?;
        bytes_left = bytes_left.checked_sub(bytes.len() as u64).ok_or_else(too_large)?;
        Ok(bytes)
    };
    let pattern = patterns.first().map_or(Ok(Vec::new()), |path| unpack(path))?;
    let rule_file = |path: &String| {
        let bytes = to_utf8(with_rule_headings(path, unpack(path)?));
        Ok(RuleFile { text: String::from_utf8_lossy(&bytes).into_owned(), first_line: 1 })
    };
    Ok(Unzipped { pattern, rule_files: rule_paths.iter().map(rule_file).collect::<Result<_>>()? })
}
