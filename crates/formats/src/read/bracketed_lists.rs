//! Rows or points in brackets, as programs print and hold them: `{(1, 0), (3, 1)}` or `[[0 1] [1 1]]`.

use super::grid::points::{self, Columns};
use super::grid::symbols::{is_symbol, normalise};
use super::grid::{ErrorAtLine, GridFormat, GridMatch, GridPattern, Row};
use crate::ParseError;
use crate::lines::{QUOTES, trim};
use lifeboard_core::rule::is_blank;

pub const FORMAT: GridFormat = GridFormat { find, parses_quotes: true };

const OPENING: [char; 3] = ['(', '[', '{'];
const CLOSING: [char; 3] = [')', ']', '}'];

/// The contents of an innermost pair of brackets.
#[derive(Clone, Copy)]
struct Group<'a> {
    /// The offset of the opening bracket.
    start: usize,
    /// The index of the line with the opening bracket.
    line: usize,
    text: &'a str,
}

impl<'a> Group<'a> {
    /// The offset just past the closing bracket.
    fn end(&self) -> usize {
        self.start + self.text.len() + 2
    }

    /// The rows in the group. There is one, except in MATLAB's form `[0 1; 1 1]`.
    fn rows(&self) -> impl Iterator<Item = &'a str> {
        let has_rows = self.text.split_once(';').is_some_and(|(first, _)| fields(first).nth(1).is_some());
        self.text.split(move |c| has_rows && c == ';').filter(|row| !trim(row).is_empty())
    }

    fn is_valid(&self) -> bool {
        self.rows().next().is_some()
            && self.rows().all(|row| fields(row).nth(1).is_some() && fields(row).all(|(_, value)| is_symbol(value)))
    }
}

/// Splits a row into the name and the value of each field, as in `x: 1, y: 0`. A field with no name has `""`.
fn fields(row: &str) -> impl Iterator<Item = (&str, &str)> + Clone {
    let has_commas = row.contains([',', ';']);
    let fields = row.split(move |c| if has_commas { c == ',' || c == ';' } else { is_blank(c) });
    fields.map(trim).filter(|field| !field.is_empty()).map(|field| {
        let named = field.split_once([':', '=']).filter(|(name, _)| name.contains(char::is_alphabetic));
        let (name, value) = named.unwrap_or(("", field));
        let [name, value] = [name, value].map(|text| trim(trim(text).trim_matches(QUOTES)));
        (name, normalise(value))
    })
}

fn groups(text: &str) -> Vec<Group<'_>> {
    let (mut groups, mut open, mut line) = (Vec::new(), None, 0);
    for (at, delimiter) in text.match_indices(|c| c == '\n' || OPENING.contains(&c) || CLOSING.contains(&c)) {
        if delimiter == "\n" {
            line += 1;
        } else if delimiter.starts_with(OPENING) {
            open = Some((at, line));
        } else if let Some((start, line)) = open.take() {
            groups.push(Group { start, line, text: &text[start + 1..at] });
        }
    }
    groups
}

/// Whether only separators, comments and a name such as `new Point` come between two groups.
fn is_list_separator(text: &str) -> bool {
    let text = text.trim_end_matches(|c: char| c.is_alphanumeric() || "._:!".contains(c));
    let text = text.strip_suffix("new ").unwrap_or(text);
    text.split('\n').all(|line| {
        let rest = line.trim_start_matches(|c| is_blank(c) || c == ',' || c == ';');
        rest.is_empty() || rest.starts_with("//") || rest.starts_with('#')
    })
}

fn find(lines: &[&str]) -> Option<GridMatch> {
    if !lines.iter().any(|line| line.contains(OPENING)) {
        return None;
    }
    let text = lines.join("\n");
    let groups = groups(&text);
    // This counts the brackets that open just before a list, such as the outer one of `[(0, 1), (1, 1)]`.
    let outer_brackets = |list: &[Group]| {
        let before = text[..list[0].start].trim_end_matches(|c: char| c.is_alphanumeric());
        before.chars().rev().take_while(|&c| is_blank(c) || OPENING.contains(&c)).filter(|&c| !is_blank(c)).count()
    };
    let is_list = |list: &&[Group]| {
        let rows: usize = list.iter().filter(|group| group.is_valid()).map(|group| group.rows().count()).sum();
        2 * rows >= list.len() && (rows > 1 || outer_brackets(list) > 0)
    };
    let mut lists = groups.chunk_by(|a, b| is_list_separator(&text[a.end()..b.start])).filter(is_list);
    let list = lists.next()?;
    let (first, last) = (list[0], list[list.len() - 1]);
    let end = last.line + last.text.matches('\n').count() + 1;
    let rest = &text[last.end()..];
    let stray =
        rest.trim_start_matches(|c| is_blank(c) || c == ',').lines().next().filter(|_| outer_brackets(list) > 0);
    let pattern = if let Some(second) = lists.next() {
        Err((second[0].line, ParseError::interruption()))
    } else if rest.matches(CLOSING).count()
        < outer_brackets(list) + rest.matches(OPENING).count().min(outer_brackets(list))
    {
        Err((end - 1, "the list is cut short: a bracket is not closed".into()))
    } else if stray.is_some_and(|stray| !stray.starts_with(CLOSING) && !is_list_separator(&format!("{stray}\n"))) {
        Err((end - 1, "the list goes on with something that is neither a row nor a point".into()))
    } else {
        read(list, text[first.start..].starts_with('('))
    };
    Some(GridMatch { lines: first.line..end, valid_lines: end - first.line, pattern })
}

fn read(list: &[Group], are_tuples: bool) -> Result<GridPattern, ErrorAtLine> {
    let rows = list.iter().flat_map(|group| group.rows().map(|row| (group.line, row)));
    let values = |row| fields(row).map(|(_, value)| value).collect::<Vec<_>>();
    if fields(list[0].text).all(|(name, _)| name.is_empty()) {
        return points::read_points_or_grid(
            &rows.map(|(line, row)| Row { line, cells: values(row) }).collect::<Vec<_>>(),
            are_tuples,
        );
    }
    points::collect(rows.map(|(line, row)| {
        let columns = Columns::named(fields(row).map(|(name, _)| name)).ok_or("a point needs an x and a y".into());
        (line, columns.and_then(|columns| columns.read(&values(row))))
    }))
}
