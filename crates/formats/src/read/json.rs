//! JSON: rows or points, alone or in an object that may also give a name and a rule.
//!
//! Values are kept as text until they are needed, since a tree of them takes up to a hundred times its file.

use super::grid::points::{self, Columns};
use super::grid::symbols::{number, spelling};
use super::grid::{Content, Finding, Flaw, GridFormat, Row};
use crate::Fault;
use crate::lines::{around, trim};
use hifijson::str::LexAlloc;
use hifijson::token::Lex;
use hifijson::{Expect, SliceLexer, ignore};
use lifeboard_core::error::excerpt;

pub const FORMAT: GridFormat = GridFormat { find, has_strings: true };

/// How many lines that open with a bracket are tried, and how deep in objects the cells are looked for.
const TRIES: usize = 4;
/// The parser recurses once for each bracket that is open.
const DEEPEST: i32 = 200;

type Object<'a> = Vec<(String, &'a str)>;

/// Passes over the value that starts with `next`, somewhere in `text`, and gives its text.
fn raw<'a>(text: &'a str, next: u8, lexer: &mut SliceLexer<'a>) -> Result<&'a str, hifijson::Error> {
    let start = text.len() - lexer.as_slice().len();
    ignore::parse(next, lexer)?;
    Ok(&text[start..text.len() - lexer.as_slice().len()])
}

fn first_value(text: &str) -> Option<&str> {
    let mut lexer = SliceLexer::new(text.as_bytes());
    let deepen =
        |depth: i32, byte: u8| Some(depth + i32::from(b"[{".contains(&byte)) - i32::from(b"]}".contains(&byte)));
    text.bytes().try_fold(0, |depth, byte| deepen(depth.max(0), byte).filter(|&depth| depth < DEEPEST))?;
    raw(text, lexer.ws_peek()?, &mut lexer).ok()
}

fn array(value: &str) -> Option<Vec<&str>> {
    let (mut lexer, mut items) = (SliceLexer::new(value.strip_prefix('[')?.as_bytes()), Vec::new());
    lexer.seq(b']', SliceLexer::ws_peek, |next, lexer| raw(value, next, lexer).map(|item| items.push(item))).ok()?;
    Some(items)
}

fn object(value: &str) -> Option<Object<'_>> {
    let (mut lexer, mut members) = (SliceLexer::new(value.strip_prefix('{')?.as_bytes()), Vec::new());
    let read = lexer.seq(b'}', SliceLexer::ws_peek, |next, lexer| {
        let key = string(raw(value, next, lexer)?).ok_or(Expect::String)?;
        lexer.expect(SliceLexer::ws_peek, b':').ok_or(Expect::Colon)?;
        raw(value, lexer.ws_peek().ok_or(Expect::Value)?, lexer).map(|member| members.push((key, member)))
    });
    read.ok().map(|()| members)
}

fn string(value: &str) -> Option<String> {
    SliceLexer::new(value.strip_prefix('"')?.as_bytes()).str_string().ok().map(String::from)
}

fn scalar(value: &str) -> &str {
    spelling(trim(value.trim_matches('"')))
}

fn member<'a>(object: &Object<'a>, names: &[&str]) -> Option<&'a str> {
    let is_wanted = |key: &str| names.iter().any(|name| name.eq_ignore_ascii_case(key));
    object.iter().find(|(key, value)| is_wanted(key) && *value != "null").map(|&(_, value)| value)
}

fn columns(object: &Object) -> Option<Columns> {
    Columns::named(object.iter().map(|(key, _)| key.as_str()))
}

/// A rule string, or one made of the lists in `{"birth": [3], "survival": [2, 3]}`.
fn rule(holder: &Object) -> Option<String> {
    if let Some(value) = member(holder, &["rule", "rules", "rulestring", "rule_string"]) {
        let spelt = string(value).or_else(|| rule(&object(value)?));
        return Some(spelt.unwrap_or_else(|| excerpt(value))).filter(|rule| !rule.is_empty());
    }
    let digits =
        |names| member(holder, names).map(|list| list.matches(|c: char| c.is_ascii_digit()).collect::<String>());
    Some(format!("B{}/S{}", digits(&["b", "birth", "born"])?, digits(&["s", "survival", "survive", "survives"])?))
}

fn find(lines: &[&str]) -> Option<Finding> {
    let starts = (0..lines.len()).filter(|&at| trim(lines[at]).starts_with(['[', '{']));
    starts.take(TRIES).find_map(|first| {
        let text = lines[first..].join("\n");
        let value = first_value(trim(&text))?;
        // A row of a longer list is a value too.
        if trim(&trim(&text)[value.len()..]).starts_with([',', '[', '{', ']', '}']) {
            return None;
        }
        let content = Document { text: value, first }.search(value, "", None, TRIES)?;
        let sound = value.lines().count();
        Some(Finding { lines: first..first + sound, sound, content })
    })
}

struct Document<'a> {
    text: &'a str,
    /// The index of its first line.
    first: usize,
}

impl<'a> Document<'a> {
    /// Each of some values, which are in order, with its line.
    fn numbered(&self, values: &[&'a str]) -> impl Iterator<Item = (usize, &'a str)> {
        let (mut offset, mut line) = (0, self.first);
        values.iter().map(move |&value| {
            let start = value.as_ptr().addr() - self.text.as_ptr().addr();
            line += self.text[std::mem::replace(&mut offset, start)..start].matches('\n').count();
            (line, value)
        })
    }

    /// The one pattern in a value, which is under `key` in its `holder`.
    fn search(
        &self,
        value: &'a str,
        key: &str,
        holder: Option<&Object>,
        depth: usize,
    ) -> Option<Result<Content, Flaw>> {
        let Some(members) = object(value) else { return self.in_array(&array(value)?, key, holder, depth) };
        let depth = depth.checked_sub(1)?;
        let found = members.iter().filter_map(|(key, value)| self.search(value, key, Some(&members), depth));
        let text = |names| member(&members, names).and_then(string);
        Some(self.only(found)?.map(|content| Content {
            rule: content.rule.or_else(|| rule(&members)),
            name: content.name.or_else(|| text(&["name", "title"])),
            author: content.author.or_else(|| text(&["author"])),
            ..content
        }))
    }

    fn only(&self, mut found: impl Iterator<Item = Result<Content, Flaw>>) -> Option<Result<Content, Flaw>> {
        let first = found.next()?;
        Some(
            found
                .next()
                .map_or(first, |_| Err(self.flaw("there is more than one list of cells here: open one at a time"))),
        )
    }

    fn flaw(&self, reason: &str) -> Flaw {
        (self.first, reason.into())
    }

    fn in_array(
        &self,
        items: &[&'a str],
        key: &str,
        holder: Option<&Object>,
        depth: usize,
    ) -> Option<Result<Content, Flaw>> {
        let first = *items.first()?;
        let is_nested = |item: &str| item.starts_with(['[', '{']);
        if object(first)
            .is_some_and(|point| columns(&point).is_some() && !point.iter().any(|(_, value)| array(value).is_some()))
        {
            Some(points::collect(self.numbered(items).map(|(line, item)| (line, point(item)))))
        } else if array(first).is_some_and(|row| !row.into_iter().any(is_nested)) {
            let are_points = ["point", "coord", "live"].iter().any(|word| around(key, word).is_some());
            Some(self.rows(items).and_then(|rows| points::or_grid(&rows, are_points)))
        } else if is_nested(first) {
            let depth = depth.checked_sub(1)?;
            self.only(items.iter().filter_map(|item| self.search(item, key, None, depth)))
        } else if let Some(width) = holder.and_then(|holder| width(holder, items.len())) {
            let row =
                |cells: &[&'a str]| Row { line: self.first, cells: cells.iter().map(|cell| scalar(cell)).collect() };
            Some(
                super::grid::symbols::read(&items.chunks(width).map(row).collect::<Vec<_>>())
                    .map(|cells| super::grid::Live::Grid(cells).into()),
            )
        } else {
            self.in_strings(items)
        }
    }

    fn rows(&self, items: &[&'a str]) -> Result<Vec<Row<'a>>, Flaw> {
        let row = |(line, item): (usize, &'a str)| match array(item) {
            Some(cells) => Ok(Row { line, cells: cells.into_iter().map(scalar).collect() }),
            None => Err((line, format!("{} is not a row or a point, as the others are", excerpt(item)).into())),
        };
        self.numbered(items).map(row).collect()
    }

    /// The rows of a picture, or points such as `"3,1"`.
    fn in_strings(&self, items: &[&'a str]) -> Option<Result<Content, Flaw>> {
        let strings: Vec<String> = items.iter().map(|item| string(item)).collect::<Option<_>>()?;
        let lines: Vec<&str> = strings.iter().map(String::as_str).collect();
        let finding = super::csv::find(&lines).or_else(|| super::two_symbols::find(&lines))?;
        let line_of = |at| self.numbered(items).nth(at).map_or(self.first, |(line, _)| line);
        let left_out = (0..lines.len()).find(|at| !finding.lines.contains(at) && !trim(lines[*at]).is_empty());
        Some(match left_out {
            Some(at) => {
                Err((line_of(at), format!("\"{}\" is not a row, as the others are", excerpt(lines[at])).into()))
            }
            None => finding.content.map_err(|(at, fault)| (line_of(at), fault)),
        })
    }
}

fn point(item: &str) -> Result<Option<lifeboard_core::cells::Cell>, Fault> {
    let point = object(item).unwrap_or_default();
    let values: Vec<&str> = point.iter().map(|(_, value)| scalar(value)).collect();
    columns(&point).ok_or("a point needs an x and a y")?.read(&values)
}

/// The length of a row, if an object's width and height come to as many cells as one of its lists has.
fn width(holder: &Object, cells: usize) -> Option<usize> {
    let size = |names| member(holder, names).and_then(|value| number(scalar(value))).map(|size| size as usize);
    let (width, height) = (size(&["width", "cols", "columns", "w"])?, size(&["height", "rows", "h"])?);
    (width.checked_mul(height) == Some(cells)).then_some(width)
}
