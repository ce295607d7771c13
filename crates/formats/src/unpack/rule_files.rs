//! Finding the rule files that come with a pattern: after its `!`, before it in a post, or in Macrocell's comments.

use crate::RULE_FILE_TAG;
use lifeboard_core::Registry;
use lifeboard_core::error::Result;
use lifeboard_core::rule::Rule;

/// The text of a Golly `.rule` file.
pub(crate) struct RuleFile {
    pub text: String,
    /// The number of its first line in the file that it came in, for error messages.
    pub first_line: usize,
}

impl RuleFile {
    pub(crate) fn name(&self) -> Option<&str> {
        self.text.split_once("@RULE")?.1.split_whitespace().next()
    }

    pub(crate) fn read(&self, registry: &'static Registry) -> Result<Rule> {
        Rule::from_file(registry, &self.text, self.first_line)
    }
}

/// Returns the offset of an `@RULE` that starts a rule file. It must open the line, or follow a pattern's `!`,
/// Macrocell's comment tag, or the markup that opens a code block.
fn start_in(line: &[u8]) -> Option<usize> {
    let at = memchr::memmem::find(line, b"@RULE")?;
    let before = line[..at].trim_ascii();
    let has_known_prefix = [RULE_FILE_TAG.trim(), "\u{feff}", "", "[code]", "<pre>", "<code>"]
        .iter()
        .any(|prefix| before == prefix.as_bytes());
    (has_known_prefix || before.ends_with(b"!") && !before.starts_with(b"#")).then_some(at)
}

fn ends_code_block(line: &[u8]) -> bool {
    ["```", "[/code]", "</pre>", "</code>"].iter().any(|prefix| line.starts_with(prefix.as_bytes()))
}

fn starts_pattern(line: &[u8]) -> bool {
    let is_header = line.strip_prefix(b"x").is_some_and(|rest| rest.trim_ascii_start().starts_with(b"="));
    is_header || line.starts_with(b"#CXRLE") || line.starts_with(b"[M2]")
}

/// The kind of rule file whose lines are being collected, which decides where it ends.
#[derive(Clone, Copy, PartialEq)]
enum OpenFile {
    /// Each line starts with [`RULE_FILE_TAG`], and the file ends at the first that does not.
    Tagged,
    /// The `@TABLE` or `@TREE` has not come yet. A pattern here is an example in the rule's description.
    BeforeBody,
    /// The file ends where a pattern starts.
    InBody,
}

/// Removes the rule files from a text, and returns them. Their line breaks stay, so the other lines keep their numbers.
pub(crate) fn take_rule_files(text: &mut Vec<u8>) -> Vec<RuleFile> {
    let mut files: Vec<RuleFile> = Vec::new();
    if memchr::memmem::find(text, b"@RULE").is_none() {
        return files;
    }
    let line_break = if text.contains(&b'\n') { b'\n' } else { b'\r' };
    let tag = RULE_FILE_TAG.trim().as_bytes();
    let (mut rest, mut open_file) = (Vec::new(), None);
    for (number, line) in (1..).zip(text.split(|&byte| byte == line_break)) {
        let trimmed = line.trim_ascii();
        let is_tagged = trimmed.starts_with(tag);
        open_file.take_if(|file| match file {
            OpenFile::Tagged => !is_tagged,
            OpenFile::BeforeBody => ends_code_block(trimmed),
            OpenFile::InBody => ends_code_block(trimmed) || starts_pattern(trimmed),
        });
        let start = match (start_in(line), open_file) {
            (Some(start), _) => {
                files.push(RuleFile { text: String::new(), first_line: number });
                open_file = Some(if is_tagged { OpenFile::Tagged } else { OpenFile::BeforeBody });
                rest.extend(if is_tagged { &[] } else { &line[..start] });
                start
            }
            (None, Some(OpenFile::Tagged)) => line.len() - line.trim_ascii_start().len() + tag.len(),
            (None, Some(_)) => {
                if trimmed.starts_with(b"@TABLE") || trimmed.starts_with(b"@TREE") {
                    open_file = Some(OpenFile::InBody);
                }
                0
            }
            (None, None) => {
                rest.extend(line);
                line.len()
            }
        };
        rest.push(b'\n');
        if let Some(file) = files.last_mut().filter(|_| open_file.is_some()) {
            file.text.extend([&*String::from_utf8_lossy(line[start..].trim_ascii()), "\n"]);
        }
    }
    *text = rest;
    files
}

/// The section that a text would be in a rule file, if it is one of Golly's older `.table` and `.tree` files. Those have
/// no headings, and start with their settings.
pub(crate) fn bare_section(text: &[u8]) -> Option<&'static str> {
    let lines = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text).split(|byte| b"\r\n".contains(byte));
    let first = lines.map(<[u8]>::trim_ascii).find(|line| !line.is_empty() && !line.starts_with(b"#"))?;
    let starts = |keys: &[&str]| {
        keys.iter().any(|key| first.get(..key.len()).is_some_and(|start| start.eq_ignore_ascii_case(key.as_bytes())))
    };
    let sections: [(_, &[_]); 2] =
        [("TABLE", &["n_states", "@TABLE"]), ("TREE", &["num_states", "num_neighbors", "num_nodes", "@TREE"])];
    let has_states = || memchr::memmem::find(text, b"n_states").is_some();
    sections
        .into_iter()
        .find(|(section, keys)| starts(keys) || *section == "TABLE" && starts(&["neighborhood"]) && has_states())
        .map(|(section, _)| section)
}

/// Makes a rule file of a bare table or tree, named after its file. Any other file is returned as it is.
pub fn with_rule_headings(path: &str, bytes: Vec<u8>) -> Vec<u8> {
    let Some(section) = bare_section(&super::to_utf8(bytes[..bytes.len().min(1 << 20)].to_vec())) else { return bytes };
    let file_name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
    let name = stem.split([' ', ':', '"', '(', ')']).filter(|part| !part.is_empty()).collect::<Vec<_>>().join("-");
    let text = String::from_utf8_lossy(&super::to_utf8(bytes)).replacen(&format!("@{section}"), "", 1);
    format!("@RULE {name}\n@{section}\n{}", text.replace("\r\n", "\n").replace('\r', "\n")).into_bytes()
}
