//! A list of live cells by their coordinates.

use super::symbols::{self, number};
use super::{Content, Finding, Flaw, Live, Row};
use crate::Fault;
use crate::draft::position;
use lifeboard_core::cells::{Cell, Coord};
use lifeboard_core::error::excerpt;

/// Where each value is in a row.
#[derive(Clone, Copy)]
pub struct Columns {
    x: usize,
    y: usize,
    state: Option<usize>,
}

impl Columns {
    const PAIR: Self = Self { x: 0, y: 1, state: None };

    pub fn named<'a>(names: impl Iterator<Item = &'a str> + Clone) -> Option<Self> {
        let place = |known: &[&str]| {
            let is_known = |name: &str| known.iter().any(|known| known.eq_ignore_ascii_case(name));
            names.clone().position(|name| is_known(name.trim_start_matches(['#', ' '])))
        };
        let (x, y) = (place(&["x"]).or(place(&["col", "column"]))?, place(&["y"]).or(place(&["row"]))?);
        Some(Self { x, y, state: place(&["alive", "isAlive", "is_alive", "live", "state", "value"]) })
    }

    /// The cell, unless the row says that it is dead.
    pub fn read(self, row: &[&str]) -> Result<Option<Cell>, Fault> {
        let field = |at: usize| row.get(at).copied().ok_or("a point takes two whole numbers, x and then y");
        let cell = position((whole(field(self.x)?)?, whole(field(self.y)?)?))?;
        match self.state.map(|at| row.get(at).copied().unwrap_or("")) {
            None | Some("1") => Ok(Some(cell)),
            Some("0" | "") => Ok(None),
            Some(state) => Err(format!("the state \"{}\" is neither 0 nor 1", excerpt(state)).into()),
        }
    }
}

fn whole(field: &str) -> Result<Coord, Fault> {
    const EXACT: f64 = (1_u64 << 53) as f64;
    let rounded = || number(field).filter(|number| number.fract() == 0.0 && number.abs() < EXACT);
    // A comma may part thousands as well as a fraction.
    let whole = field.parse().ok().or_else(|| rounded().filter(|_| !field.contains(',')).map(|number| number as Coord));
    whole.ok_or_else(|| format!("\"{}\" is not a whole number", excerpt(field)).into())
}

fn read_pair(row: &[&str]) -> Result<Option<Cell>, Fault> {
    if row.len() > 2 {
        Err("a point takes two whole numbers, and this line has more".into())
    } else {
        Columns::PAIR.read(row)
    }
}

pub fn collect(points: impl Iterator<Item = (usize, Result<Option<Cell>, Fault>)>) -> Result<Content, Flaw> {
    let cells = points.filter_map(|(line, point)| point.map_err(|fault| (line, fault)).transpose());
    Ok(Live::Points(cells.collect::<Result<_, _>>()?).into())
}

fn is_pair(row: &[&str]) -> bool {
    row.len() == 2 && row.iter().all(|field| number(field).is_some())
}

fn is_binary(row: &[&str]) -> bool {
    row.iter().all(|&field| field == "0" || field == "1")
}

/// Pairs of numbers are points. If they hold only 0 and 1 they are a grid, unless they are `said` to be points.
pub fn or_grid(rows: &[Row], said: bool) -> Result<Content, Flaw> {
    let pairs = || rows.iter().filter(|row| is_pair(&row.cells));
    let are_pairs = 2 * pairs().count() >= rows.len();
    if are_pairs && (said || pairs().any(|row| !is_binary(&row.cells))) {
        return collect(rows.iter().map(|row| (row.line, read_pair(&row.cells))));
    }
    let notice = are_pairs.then_some("Pairs of 0 and 1 were read as the rows of a grid, not as points.");
    Ok(Content { notice, ..Live::Grid(symbols::read(rows)?).into() })
}

/// A row without the empty fields at its ends.
fn trimmed<'a>(row: &'a Row) -> &'a [&'a str] {
    let is_filled = |cell: &&str| !cell.is_empty();
    let end = row.cells.iter().rposition(is_filled).map_or(0, |last| last + 1);
    &row.cells[row.cells.iter().position(is_filled).unwrap_or(0)..end]
}

/// Two columns of numbers, or any columns under a heading that names x and y. `rows` has one for each of `lines`.
pub fn in_columns(lines: &[&str], rows: &[Row]) -> Option<Finding> {
    let is_aside = |row: &&Row| row.marks().next().is_none() || lines[row.line].starts_with(['#', '!']);
    let has_point = |row: &Row, columns: Option<Columns>| match columns {
        Some(Columns { x, y, .. }) => {
            [x, y].iter().all(|&at| row.cells.get(at).is_some_and(|cell| number(cell).is_some()))
        }
        None => is_pair(trimmed(row)),
    };
    let heading = rows.iter().take_while(|row| !has_point(row, None)).find_map(|row| {
        let columns = Columns::named(row.cells.iter().copied())?;
        let next = rows[row.line + 1..].iter().find(|row| !is_aside(row))?;
        (trimmed(next).len() == trimmed(row).len() && next.marks().any(|cell| number(cell).is_some()))
            .then_some((row.line, columns))
    });
    let (top, columns) = heading.map_or((0, None), |(line, columns)| (line + 1, Some(columns)));
    let mut points = rows[top..].iter().filter(|row| has_point(row, columns));
    let sound = points.clone().count();
    if heading.is_none() && (sound < 2 || points.clone().all(|row| is_binary(trimmed(row)))) {
        return None;
    }
    // A line next to the points that has a number in it is one of them, with a fault, unless it is their count.
    let is_faulty = |row: &&Row| match trimmed(row) {
        [only] => only.starts_with(|c: char| c.is_ascii_digit()) && only.parse() != Ok(sound),
        [first, rest @ ..] => {
            number(first).is_some() || lines[row.line].contains([',', ';', '\t']) && rest.iter().any(|cell| number(cell).is_some())
        }
        [] => false,
    } && !is_aside(row);
    let (first, last) = (points.clone().next()?.line, points.next_back()?.line);
    let first = if heading.is_some() { top } else { first - rows[..first].iter().rev().take_while(is_faulty).count() };
    let end = last + 1 + rows[last + 1..].iter().take_while(is_faulty).count();
    let listed = rows[first..end].iter().filter(|row| !is_aside(row));
    if 2 * sound < listed.clone().count() {
        return None;
    }
    let read = |row: &Row| columns.map_or_else(|| read_pair(trimmed(row)), |columns| columns.read(&row.cells));
    let content = collect(listed.map(|row| (row.line, read(row))));
    let headings = usize::from(heading.is_some());
    Some(Finding { lines: first - headings..end, sound: sound + headings, content })
}
