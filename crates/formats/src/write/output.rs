//! The text that a writer produces, which is kept within the limits of what can be read back.

use crate::extract::declared_rule;
use crate::limits::{MOST_BYTES, MOST_COMMENT_LINES, MOST_GENERATION_DIGITS};
use crate::lines::{trim_end, value_of};
use crate::script::anchor_of;
use lifeboard_core::Registry;
use lifeboard_core::cells::{Bitmap, Rect};
use lifeboard_core::error::{Error, Result};
use lifeboard_core::universe::{About, Universe};
use std::fmt::{Arguments, Write};

pub(crate) struct Output {
    /// The format's name, for error messages.
    format: &'static str,
    text: String,
}

pub(crate) fn too_large(format: &str) -> Error {
    let advice = if format == "Macrocell" { "" } else { ": use Macrocell" };
    Error::Unwritable(format!("The pattern is too large to write as {format}{advice}"))
}

/// Returns the generation in decimal, and fails if it has more digits than can be read back.
pub(crate) fn generation(universe: &Universe) -> Result<String> {
    let digits = universe.generation().to_string();
    if digits.len() > MOST_GENERATION_DIGITS {
        return Err(Error::Unwritable(format!(
            "A file cannot hold a generation of more than {MOST_GENERATION_DIGITS} digits"
        )));
    }
    Ok(digits)
}

/// The name, author and comments. A script in them is rewritten to count from where the file's reader will count. In RLE
/// that is where LifeViewer does, and in any other format it is the pattern's bounds.
fn about_as_written(universe: &Universe, is_rle: bool) -> About {
    let about = universe.about().clone();
    match &universe.rule().registry().scripts {
        Some(language) if about.comments.iter().any(|line| line.contains("[[")) => {
            let bounds = universe.bounds().unwrap_or(Rect::of(Default::default()));
            let at_origin = bounds.moved(-bounds.left, -bounds.top);
            let anchor = if is_rle { anchor_of(&at_origin, universe.rule().topology) } else { bounds };
            About { comments: (language.reanchor)(&about.comments, &universe.anchor, &anchor), ..about }
        }
        _ => about,
    }
}

impl Output {
    pub(crate) fn new(format: &'static str) -> Self {
        Self { format, text: String::new() }
    }

    /// Creates an output together with a bitmap of all the universe's cells, for a format that lists them.
    pub(crate) fn with_cells(format: &'static str, universe: &Universe) -> Result<(Self, Bitmap)> {
        Ok((Self::new(format), universe.copy(&Rect::WORLD).map_err(|_| too_large(format))?))
    }

    /// Fails if this many more bytes would pass the limit on text.
    pub(crate) fn check_space(&self, bytes: u128) -> Result<()> {
        if bytes > MOST_BYTES.saturating_sub(self.text.len()) as u128 { Err(too_large(self.format)) } else { Ok(()) }
    }

    pub(crate) fn line(&mut self, line: Arguments) -> Result<()> {
        writeln!(self.text, "{line}").map_err(|_| too_large(self.format))?;
        self.check_space(1)
    }

    /// Writes the name, the author and the comments, each after its prefix. A line break in any of
    /// them starts a new comment, so that text can never turn into cells or a rule.
    pub(crate) fn about(&mut self, universe: &Universe, [name, author, comment]: [&str; 3]) -> Result<()> {
        let (about, registry) =
            (about_as_written(universe, self.format == super::rle::NAME), universe.rule().registry());
        let lines = |text| str::split(text, ['\n', '\r', '\u{b}', '\u{2028}']).map(trim_end);
        let mut labels = [("name", name, lines(&about.name)), ("author", author, lines(&about.author))];
        let values = labels.each_mut().map(|(label, prefix, lines)| (*label, *prefix, lines.next().unwrap_or("")));
        let mut comments = Vec::new();
        for text in labels.into_iter().map(|(_, _, rest)| rest).chain(about.comments.iter().map(|text| lines(text))) {
            for line in text {
                comments.push(line);
            }
        }
        if comments.len() > MOST_COMMENT_LINES {
            return Err(Error::Unwritable(format!(
                "A file cannot hold more than {MOST_COMMENT_LINES} lines of comments"
            )));
        }
        for (label, prefix, value) in values {
            // An empty `Name:` line keeps a later comment such as `Name: Glider` from being read as the name.
            if !value.is_empty() || prefix.contains(':') && comments.iter().any(|text| value_of(text, label).is_some())
            {
                self.comment_line(registry, prefix, value)?;
            }
        }
        comments.into_iter().try_for_each(|text| self.comment_line(registry, comment, text))
    }

    /// Writes a comment. One that would be read as a rule, such as `Rule: HighLife`, is put in quotation marks.
    fn comment_line(&mut self, registry: &'static Registry, prefix: &str, text: &str) -> Result<()> {
        let line = format!("{prefix}{text}");
        match declared_rule(registry, &line) {
            Some(_) => self.line(format_args!("{prefix}\"{text}\"")),
            None => self.line(format_args!("{}", line.trim_end())),
        }
    }

    /// Appends text to the first line, for a fact that was not known when that line was written.
    pub(crate) fn amend_first_line(&mut self, words: &str) -> Result<()> {
        self.text.insert_str(self.text.find('\n').unwrap_or(0), words);
        self.check_space(1)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub(crate) fn finish(self) -> String {
        self.text
    }
}
