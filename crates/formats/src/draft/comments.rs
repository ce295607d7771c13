//! Adding a pattern's name, author and comments to its draft.

use super::Draft;
use crate::ParseError;
use crate::limits::MOST_COMMENT_LINES;
use crate::lines::{trim, value_of};

/// Whether what follows `#I` is the name of a part of the file, such as `:gun`, or a file's name and a position.
fn is_xlife_part(text: &str) -> bool {
    let mut words = text.split_whitespace();
    let is_own_part = words.next().is_some_and(|name| name.starts_with(':') && name.len() > 1);
    text.starts_with([' ', '\t'])
        && (is_own_part || words.take(2).filter(|word| word.parse::<i64>().is_ok()).count() == 2)
}

impl Draft {
    pub(crate) fn add_comment(&mut self, text: &str) -> Result<(), ParseError> {
        if self.about.comments.len() == MOST_COMMENT_LINES {
            return Err(format!("there are more than {MOST_COMMENT_LINES} lines of comments").into());
        }
        self.about.comments.push(text.strip_prefix(' ').unwrap_or(text).to_owned());
        Ok(())
    }

    /// Adds a comment, unless it is the first `Name: …` or the first `Author: …`, which sets that field instead.
    pub(crate) fn add_labelled_comment(&mut self, text: &str) -> Result<(), ParseError> {
        let fields = [("name", &mut self.about.name), ("author", &mut self.about.author)];
        for ((label, field), is_labelled) in fields.into_iter().zip(&mut self.has_label) {
            if let Some(value) = value_of(text, label).filter(|_| field.is_empty() && !*is_labelled) {
                (*field, *is_labelled) = (value.to_owned(), true);
                return Ok(());
            }
        }
        self.add_comment(text)
    }

    /// Adds what follows the `#` of a line: `N` tags the name, `O` the author, and `C` or `D` a comment.
    pub(crate) fn add_tagged_comment(&mut self, text: &str) -> Result<(), ParseError> {
        match text.split_at_checked(1) {
            _ if value_of(text, "name").or(value_of(text, "author")).is_some() => self.add_labelled_comment(text)?,
            Some(("I", part)) if is_xlife_part(part) => {
                return Err("Xlife's #I, which places a named part, is not supported. Open the file in Xlife, and save it as RLE".into());
            }
            Some(("N", name)) if self.about.name.is_empty() => self.about.name = trim(name).to_owned(),
            Some(("O", author)) if self.about.author.is_empty() => self.about.author = trim(author).to_owned(),
            Some(("N" | "O" | "C" | "c" | "D", comment)) => self.add_comment(comment)?,
            _ => self.add_comment(text)?,
        }
        Ok(())
    }

    /// Adds the line as a comment if it starts with `#` or `!`, and returns whether it did.
    pub(crate) fn try_comment(&mut self, line: &str) -> Result<bool, ParseError> {
        match line.split_at_checked(1) {
            Some(("#", text)) => self.add_tagged_comment(text)?,
            Some(("!", text)) => self.add_labelled_comment(text)?,
            _ => return Ok(false),
        }
        Ok(true)
    }
}
