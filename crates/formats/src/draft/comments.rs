//! A pattern's name, author and comments.

use super::Draft;
use crate::Fault;
use crate::limits::MOST_COMMENT_LINES;
use crate::lines::{trim, value_of};

impl Draft {
    pub fn comment(&mut self, text: &str) -> Result<(), Fault> {
        if self.about.comments.len() == MOST_COMMENT_LINES {
            return Err(format!("there are more than {MOST_COMMENT_LINES} lines of comments").into());
        }
        self.about.comments.push(text.strip_prefix(' ').unwrap_or(text).to_owned());
        Ok(())
    }

    /// A comment in a format that gives its name and author as `Name:` and `Author:`. The first of each counts.
    pub fn labelled_comment(&mut self, text: &str) -> Result<(), Fault> {
        let fields = [("name", &mut self.about.name), ("author", &mut self.about.author)];
        for ((label, field), is_labelled) in fields.into_iter().zip(&mut self.labelled) {
            if let Some(value) = value_of(text, label).filter(|_| field.is_empty() && !*is_labelled) {
                (*field, *is_labelled) = (value.to_owned(), true);
                return Ok(());
            }
        }
        self.comment(text)
    }

    /// What follows the `#` of a line in a format that has `#N`, `#O` and `#C`.
    pub fn tagged_comment(&mut self, text: &str) -> Result<(), Fault> {
        match text.split_at_checked(1) {
            _ if value_of(text, "name").or(value_of(text, "author")).is_some() => self.labelled_comment(text)?,
            Some(("N", name)) if self.about.name.is_empty() => self.about.name = trim(name).to_owned(),
            Some(("O", author)) if self.about.author.is_empty() => self.about.author = trim(author).to_owned(),
            Some(("N" | "O" | "C" | "c" | "D", comment)) => self.comment(comment)?,
            _ => self.comment(text)?,
        }
        Ok(())
    }

    /// Takes a line if it starts with `#` or `!`, and tells whether it did.
    pub fn any_comment(&mut self, line: &str) -> Result<bool, Fault> {
        match line.split_at_checked(1) {
            Some(("#", text)) => self.tagged_comment(text)?,
            Some(("!", text)) => self.labelled_comment(text)?,
            _ => return Ok(false),
        }
        Ok(true)
    }
}
