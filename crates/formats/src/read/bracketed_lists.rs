//! Rows or points in brackets, as programs print and hold them: `{(1, 0), (3, 1)}` or `[[0 1] [1 1]]`.

use super::grid::points::{self, Columns};
use super::grid::symbols::{is_symbol, spelling};
use super::grid::{Content, Finding, Flaw, GridFormat, Row};
use crate::Fault;
use crate::lines::{QUOTES, trim};
use lifeboard_core::rule::is_blank;

pub const FORMAT: GridFormat = GridFormat { find, has_strings: true };

const OPENING: [char; 3] = ['(', '[', '{'];
const CLOSING: [char; 3] = [')', ']', '}'];

/// What is in a pair of brackets that has no others in it.
#[derive(Clone, Copy)]
struct Group<'a> {
    start: usize,
    line: usize,
    text: &'a str,
}

impl<'a> Group<'a> {
    /// Just past the closing bracket.
    fn end(&self) -> usize {
        self.start + self.text.len() + 2
    }

    /// MATLAB has all rows in one pair of brackets.
    fn rows(&self) -> impl Iterator<Item = &'a str> {
        let has_rows = self.text.split_once(';').is_some_and(|(first, _)| fields(first).nth(1).is_some());
        self.text.split(move |c| has_rows && c == ';').filter(|row| !trim(row).is_empty())
    }

    fn is_sound(&self) -> bool {
        self.rows().next().is_some()
            && self.rows().all(|row| fields(row).nth(1).is_some() && fields(row).all(|(_, value)| is_symbol(value)))
    }
}

/// The name, if any, and the value of each.
fn fields(row: &str) -> impl Iterator<Item = (&str, &str)> + Clone {
    let has_commas = row.contains([',', ';']);
    let fields = row.split(move |c| if has_commas { c == ',' || c == ';' } else { is_blank(c) });
    fields.map(trim).filter(|field| !field.is_empty()).map(|field| {
        let named = field.split_once([':', '=']).filter(|(name, _)| name.contains(char::is_alphabetic));
        let (name, value) = named.unwrap_or(("", field));
        let [name, value] = [name, value].map(|text| trim(trim(text).trim_matches(QUOTES)));
        (name, spelling(value))
    })
}

fn groups(text: &str) -> Vec<Group<'_>> {
    let (mut groups, mut open, mut line) = (Vec::new(), None, 0);
    for (at, mark) in text.match_indices(|c| c == '\n' || OPENING.contains(&c) || CLOSING.contains(&c)) {
        if mark == "\n" {
            line += 1;
        } else if mark.starts_with(OPENING) {
            open = Some((at, line));
        } else if let Some((start, line)) = open.take() {
            groups.push(Group { start, line, text: &text[start + 1..at] });
        }
    }
    groups
}

/// Whether only separators, comments and a name such as `new Point` come between two groups.
fn is_glue(text: &str) -> bool {
    let text = text.trim_end_matches(|c: char| c.is_alphanumeric() || "._:!".contains(c));
    let text = text.strip_suffix("new ").unwrap_or(text);
    text.split('\n').all(|line| {
        let rest = line.trim_start_matches(|c| is_blank(c) || c == ',' || c == ';');
        rest.is_empty() || rest.starts_with("//") || rest.starts_with('#')
    })
}

fn find(lines: &[&str]) -> Option<Finding> {
    if !lines.iter().any(|line| line.contains(OPENING)) {
        return None;
    }
    let text = lines.join("\n");
    let groups = groups(&text);
    let opened = |list: &[Group]| {
        let before = text[..list[0].start].trim_end_matches(|c: char| c.is_alphanumeric());
        before.chars().rev().take_while(|&c| is_blank(c) || OPENING.contains(&c)).filter(|&c| !is_blank(c)).count()
    };
    let is_list = |list: &&[Group]| {
        let rows: usize = list.iter().filter(|group| group.is_sound()).map(|group| group.rows().count()).sum();
        2 * rows >= list.len() && (rows > 1 || opened(list) > 0)
    };
    let mut lists = groups.chunk_by(|a, b| is_glue(&text[a.end()..b.start])).filter(is_list);
    let list = lists.next()?;
    let (first, last) = (list[0], list[list.len() - 1]);
    let end = last.line + last.text.matches('\n').count() + 1;
    let rest = &text[last.end()..];
    let stray = rest.trim_start_matches(|c| is_blank(c) || c == ',').lines().next().filter(|_| opened(list) > 0);
    let content = if let Some(second) = lists.next() {
        Err((second[0].line, Fault::interruption()))
    } else if rest.matches(CLOSING).count() < opened(list) + rest.matches(OPENING).count().min(opened(list)) {
        Err((end - 1, "the list is cut short: a bracket is not closed".into()))
    } else if stray.is_some_and(|stray| !stray.starts_with(CLOSING) && !is_glue(&format!("{stray}\n"))) {
        Err((end - 1, "the list goes on with something that is neither a row nor a point".into()))
    } else {
        read(list, text[first.start..].starts_with('('))
    };
    Some(Finding { lines: first.line..end, sound: end - first.line, content })
}

fn read(list: &[Group], are_tuples: bool) -> Result<Content, Flaw> {
    let rows = list.iter().flat_map(|group| group.rows().map(|row| (group.line, row)));
    let values = |row| fields(row).map(|(_, value)| value).collect::<Vec<_>>();
    if fields(list[0].text).all(|(name, _)| name.is_empty()) {
        return points::or_grid(
            &rows.map(|(line, row)| Row { line, cells: values(row) }).collect::<Vec<_>>(),
            are_tuples,
        );
    }
    points::collect(rows.map(|(line, row)| {
        let columns = Columns::named(fields(row).map(|(name, _)| name)).ok_or("a point needs an x and a y".into());
        (line, columns.and_then(|columns| columns.read(&values(row))))
    }))
}
