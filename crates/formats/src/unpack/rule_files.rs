//! Finding the rule files that come with a pattern: after its `!`, before it in a post, or in Macrocell's comments.

use crate::RULE_FILE_TAG;
use lifeboard_core::Registry;
use lifeboard_core::error::Result;
use lifeboard_core::rule::Rule;

pub struct RuleFile {
    pub text: String,
    pub first_line: usize,
}

impl RuleFile {
    pub fn name(&self) -> Option<&str> {
        self.text.split_once("@RULE")?.1.split_whitespace().next()
    }

    pub fn read(&self, registry: &'static Registry) -> Result<Rule> {
        Rule::from_file(registry, &self.text, self.first_line)
    }
}

/// Where a rule file starts in a line, which may have a mark or a tag before it.
fn start_in(line: &[u8]) -> Option<usize> {
    let at = memchr::memmem::find(line, b"@RULE")?;
    let before = line[..at].trim_ascii();
    let is_after_mark = [RULE_FILE_TAG.trim(), "\u{feff}", "", "[code]", "<pre>", "<code>"]
        .iter()
        .any(|mark| before == mark.as_bytes());
    (is_after_mark || before.ends_with(b"!") && !before.starts_with(b"#")).then_some(at)
}

fn ends_block(line: &[u8]) -> bool {
    ["```", "[/code]", "</pre>", "</code>"].iter().any(|mark| line.starts_with(mark.as_bytes()))
}

fn starts_pattern(line: &[u8]) -> bool {
    let is_header = line.strip_prefix(b"x").is_some_and(|rest| rest.trim_ascii_start().starts_with(b"="));
    is_header || line.starts_with(b"#CXRLE") || line.starts_with(b"[M2]")
}

/// Takes them out of the text. Their line breaks stay, so that the other lines keep their numbers.
pub fn take_rule_files(text: &mut Vec<u8>) -> Vec<RuleFile> {
    let mut files: Vec<RuleFile> = Vec::new();
    if memchr::memmem::find(text, b"@RULE").is_none() {
        return files;
    }
    let line_break = if text.contains(&b'\n') { b'\n' } else { b'\r' };
    let tag = RULE_FILE_TAG.trim().as_bytes();
    // Whether the file under way is in comments, and whether its words about the rule are over.
    let (mut rest, mut within) = (Vec::new(), None::<(bool, bool)>);
    for (number, line) in (1..).zip(text.split(|&byte| byte == line_break)) {
        let bare = line.trim_ascii();
        within.take_if(|&mut (is_tagged, has_body)| {
            if is_tagged { !bare.starts_with(tag) } else { ends_block(bare) || has_body && starts_pattern(bare) }
        });
        let start = match (start_in(line), &mut within) {
            (Some(start), _) => {
                files.push(RuleFile { text: String::new(), first_line: number });
                within = Some((bare.starts_with(tag), false));
                rest.extend(if bare.starts_with(tag) { &[] } else { &line[..start] });
                start
            }
            (_, Some((true, _))) => line.len() - line.trim_ascii_start().len() + tag.len(),
            (_, Some((_, has_body))) => {
                *has_body |= bare.starts_with(b"@TABLE") || bare.starts_with(b"@TREE");
                0
            }
            (_, None) => {
                rest.extend(line);
                line.len()
            }
        };
        rest.push(b'\n');
        if let Some(file) = files.last_mut().filter(|_| within.is_some()) {
            file.text.extend([&*String::from_utf8_lossy(line[start..].trim_ascii()), "\n"]);
        }
    }
    *text = rest;
    files
}
