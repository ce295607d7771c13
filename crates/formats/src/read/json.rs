//! JSON: rows or points, alone or in an object that may also give a name and a rule.
//!
//! Values are kept as raw text until they are needed, since a tree of them can take a hundred times the file's size.

use super::grid::points::{self, Columns};
use super::grid::symbols::{normalise, number};
use super::grid::{ErrorAtLine, GridFormat, GridMatch, GridPattern, Row};
use crate::ParseError;
use crate::lines::{split_once_ignore_case, trim};
use lifeboard_core::error::excerpt;
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

pub const FORMAT: GridFormat = GridFormat { find, parses_quotes: true };

/// How many of the lines that start with a bracket are tried as the start of the JSON.
const MOST_STARTS: usize = 4;
/// How many levels of objects and arrays the cells are looked for in.
const MOST_SEARCH_DEPTH: usize = 4;
/// A text with this many brackets open at once is not read as JSON. That bounds the recursion in [`rule`].
const MOST_NESTING: i32 = 200;

/// An object's keys and raw values, in the file's order and with any duplicate keys.
type Object<'a> = Vec<(String, &'a str)>;

struct ObjectVisitor;

impl<'a> Visitor<'a> for ObjectVisitor {
    type Value = Object<'a>;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Object<'a>, M::Error> {
        std::iter::from_fn(|| map.next_entry::<String, &RawValue>().transpose())
            .map(|entry| entry.map(|(key, value)| (key, value.get())))
            .collect()
    }
}

/// Returns the raw JSON value at the start of a text, whatever follows it, or `None` if there is no valid one.
fn first_value(text: &str) -> Option<&str> {
    let deepen =
        |depth: i32, byte: u8| Some(depth + i32::from(b"[{".contains(&byte)) - i32::from(b"]}".contains(&byte)));
    text.bytes().try_fold(0, |depth, byte| deepen(depth.max(0), byte).filter(|&depth| depth < MOST_NESTING))?;
    <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(text)).ok().map(RawValue::get)
}

/// Returns the raw items of a value, or `None` if it is not an array.
fn array(value: &str) -> Option<Vec<&str>> {
    let items: Vec<&RawValue> = value.starts_with('[').then(|| serde_json::from_str(value))?.ok()?;
    Some(items.into_iter().map(RawValue::get).collect())
}

fn object(value: &str) -> Option<Object<'_>> {
    value.starts_with('{').then(|| serde_json::Deserializer::from_str(value).deserialize_map(ObjectVisitor))?.ok()
}

fn string(value: &str) -> Option<String> {
    serde_json::from_str(value).ok()
}

/// The symbol or number that a raw value stands for, so that `1`, `"1"` and `true` are all `1`.
fn scalar(value: &str) -> &str {
    normalise(trim(value.trim_matches('"')))
}

/// Returns the raw value of the first member that has one of these names, in any letter case, and is not `null`.
fn member<'a>(object: &Object<'a>, names: &[&str]) -> Option<&'a str> {
    let is_wanted = |key: &str| names.iter().any(|name| name.eq_ignore_ascii_case(key));
    object.iter().find(|(key, value)| is_wanted(key) && *value != "null").map(|&(_, value)| value)
}

fn columns(object: &Object) -> Option<Columns> {
    Columns::named(object.iter().map(|(key, _)| key.as_str()))
}

/// Returns the rule that an object gives, either as a string or as lists: `{"birth": [3], "survival": [2, 3]}`.
fn rule(parent: &Object) -> Option<String> {
    if let Some(value) = member(parent, &["rule", "rules", "rulestring", "rule_string"]) {
        let rule_string = string(value).or_else(|| rule(&object(value)?));
        return Some(rule_string.unwrap_or_else(|| excerpt(value))).filter(|rule| !rule.is_empty());
    }
    let digits =
        |names| member(parent, names).map(|list| list.matches(|c: char| c.is_ascii_digit()).collect::<String>());
    Some(format!("B{}/S{}", digits(&["b", "birth", "born"])?, digits(&["s", "survival", "survive", "survives"])?))
}

fn find(lines: &[&str]) -> Option<GridMatch> {
    let starts = (0..lines.len()).filter(|&at| trim(lines[at]).starts_with(['[', '{']));
    starts.take(MOST_STARTS).find_map(|first| {
        let text = lines[first..].join("\n");
        let value = first_value(trim(&text))?;
        // A value that is followed by more list syntax is only one row of a longer list.
        if trim(&trim(&text)[value.len()..]).starts_with([',', '[', '{', ']', '}']) {
            return None;
        }
        let pattern = Document { text: value, first }.search(value, "", None, MOST_SEARCH_DEPTH)?;
        let valid_lines = value.lines().count();
        Some(GridMatch { lines: first..first + valid_lines, valid_lines, pattern })
    })
}

/// The JSON value that is searched for cells. Every raw value within it is a slice of `text`.
struct Document<'a> {
    text: &'a str,
    /// The index of the line on which the value starts.
    first: usize,
}

impl<'a> Document<'a> {
    /// Pairs each raw value with the index of its line. The values must be in the document's order.
    fn numbered(&self, values: &[&'a str]) -> impl Iterator<Item = (usize, &'a str)> {
        let (mut offset, mut line) = (0, self.first);
        values.iter().map(move |&value| {
            let start = value.as_ptr().addr() - self.text.as_ptr().addr();
            line += self.text[std::mem::replace(&mut offset, start)..start].matches('\n').count();
            (line, value)
        })
    }

    /// Looks for cells in a value, down to `depth` levels. `key` is the nearest key above the value, and `parent` is
    /// the object that it is a member of. It returns `None` if there are no cells.
    fn search(
        &self,
        value: &'a str,
        key: &str,
        parent: Option<&Object>,
        depth: usize,
    ) -> Option<Result<GridPattern, ErrorAtLine>> {
        let Some(members) = object(value) else { return self.in_array(&array(value)?, key, parent, depth) };
        let depth = depth.checked_sub(1)?;
        let found = members.iter().filter_map(|(key, value)| self.search(value, key, Some(&members), depth));
        let text = |names| member(&members, names).and_then(string);
        Some(self.only_one(found)?.map(|pattern| GridPattern {
            rule: pattern.rule.or_else(|| rule(&members)),
            name: pattern.name.or_else(|| text(&["name", "title"])),
            author: pattern.author.or_else(|| text(&["author"])),
            ..pattern
        }))
    }

    /// Returns the only pattern that was found, `None` if there is none, or an error if there are several.
    fn only_one(
        &self,
        mut found: impl Iterator<Item = Result<GridPattern, ErrorAtLine>>,
    ) -> Option<Result<GridPattern, ErrorAtLine>> {
        let first = found.next()?;
        Some(found.next().map_or(first, |_| {
            Err(self.error_at_start("there is more than one list of cells here: open one at a time"))
        }))
    }

    fn error_at_start(&self, reason: &str) -> ErrorAtLine {
        (self.first, reason.into())
    }

    /// Looks for cells in an array of points, rows, further containers, single cells or strings, going by its first
    /// item.
    fn in_array(
        &self,
        items: &[&'a str],
        key: &str,
        parent: Option<&Object>,
        depth: usize,
    ) -> Option<Result<GridPattern, ErrorAtLine>> {
        let first = *items.first()?;
        let is_nested = |item: &str| item.starts_with(['[', '{']);
        if object(first)
            .is_some_and(|point| columns(&point).is_some() && !point.iter().any(|(_, value)| array(value).is_some()))
        {
            Some(points::collect(self.numbered(items).map(|(line, item)| (line, point(item)))))
        } else if array(first).is_some_and(|row| !row.into_iter().any(is_nested)) {
            let are_points = ["point", "coord", "live"].iter().any(|word| split_once_ignore_case(key, word).is_some());
            Some(self.rows(items).and_then(|rows| points::read_points_or_grid(&rows, are_points)))
        } else if is_nested(first) {
            let depth = depth.checked_sub(1)?;
            self.only_one(items.iter().filter_map(|item| self.search(item, key, None, depth)))
        } else if let Some(width) = parent.and_then(|parent| width(parent, items.len())) {
            let row =
                |cells: &[&'a str]| Row { line: self.first, cells: cells.iter().map(|cell| scalar(cell)).collect() };
            Some(
                super::grid::symbols::read(&items.chunks(width).map(row).collect::<Vec<_>>())
                    .map(|cells| super::grid::LiveCells::Bitmap(cells).into()),
            )
        } else {
            self.in_strings(items)
        }
    }

    fn rows(&self, items: &[&'a str]) -> Result<Vec<Row<'a>>, ErrorAtLine> {
        let row = |(line, item): (usize, &'a str)| match array(item) {
            Some(cells) => Ok(Row { line, cells: cells.into_iter().map(scalar).collect() }),
            None => Err((line, format!("{} is not a row or a point, as the others are", excerpt(item)).into())),
        };
        self.numbered(items).map(row).collect()
    }

    /// Reads an array of strings as the rows of a picture, or as points such as `"3,1"`.
    fn in_strings(&self, items: &[&'a str]) -> Option<Result<GridPattern, ErrorAtLine>> {
        let strings: Vec<String> = items.iter().map(|item| string(item)).collect::<Option<_>>()?;
        let lines: Vec<&str> = strings.iter().map(String::as_str).collect();
        let found = super::csv::find(&lines).or_else(|| super::two_symbols::find(&lines))?;
        let line_of = |at| self.numbered(items).nth(at).map_or(self.first, |(line, _)| line);
        let left_out = (0..lines.len()).find(|at| !found.lines.contains(at) && !trim(lines[*at]).is_empty());
        Some(match left_out {
            Some(at) => {
                Err((line_of(at), format!("\"{}\" is not a row, as the others are", excerpt(lines[at])).into()))
            }
            None => found.pattern.map_err(|(at, error)| (line_of(at), error)),
        })
    }
}

fn point(item: &str) -> Result<Option<lifeboard_core::cells::Cell>, ParseError> {
    let point = object(item).unwrap_or_default();
    let values: Vec<&str> = point.iter().map(|(_, value)| scalar(value)).collect();
    columns(&point).ok_or("a point needs an x and a y")?.read(&values)
}

/// Returns the object's `width`, if that times its `height` is the number of cells in a flat list.
fn width(parent: &Object, cells: usize) -> Option<usize> {
    let size = |names| member(parent, names).and_then(|value| number(scalar(value))).map(|size| size as usize);
    let (width, height) = (size(&["width", "cols", "columns", "w"])?, size(&["height", "rows", "h"])?);
    (width.checked_mul(height) == Some(cells)).then_some(width)
}
