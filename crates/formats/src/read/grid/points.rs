//! Reading a list of live cells that are given by their coordinates.

use super::symbols::{self, counts_up, number};
use super::{ErrorAtLine, GridMatch, GridPattern, LiveCells, Row};
use crate::ParseError;
use crate::draft::position;
use lifeboard_core::cells::{Cell, Coord};
use lifeboard_core::error::excerpt;
use lifeboard_core::loading::LoadWarning;

/// The indices of the fields that hold a point's x, its y and, if there is one, its state.
#[derive(Clone, Copy)]
pub(crate) struct Columns {
    x: usize,
    y: usize,
    state: Option<usize>,
}

impl Columns {
    const PAIR: Self = Self { x: 0, y: 1, state: None };

    /// Finds the columns by their names, such as `x` or `col`. It returns `None` unless both coordinates are named.
    pub(crate) fn named<'a>(names: impl Iterator<Item = &'a str> + Clone) -> Option<Self> {
        let place = |known: &[&str]| {
            let is_known = |name: &str| known.iter().any(|known| known.eq_ignore_ascii_case(name));
            names.clone().position(|name| is_known(name.trim_start_matches(['#', ' '])))
        };
        let (x, y) = (place(&["x"]).or(place(&["col", "column"]))?, place(&["y"]).or(place(&["row"]))?);
        Some(Self { x, y, state: place(&["alive", "isAlive", "is_alive", "live", "state", "value"]) })
    }

    /// The same columns, after one more on their left.
    fn after_index(self) -> Self {
        Self { x: self.x + 1, y: self.y + 1, state: self.state.map(|state| state + 1) }
    }

    /// Reads the point in a row. It returns `None` if the row's state says that the cell is dead.
    pub(crate) fn read(self, row: &[&str]) -> Result<Option<Cell>, ParseError> {
        let field = |at: usize| row.get(at).copied().ok_or("a point takes two whole numbers, x and then y");
        let cell = position((whole_number(field(self.x)?)?, whole_number(field(self.y)?)?))?;
        match self.state.map(|at| row.get(at).copied().unwrap_or("")) {
            None | Some("1") => Ok(Some(cell)),
            Some("0" | "") => Ok(None),
            Some(state) => Err(format!("the state \"{}\" is neither 0 nor 1", excerpt(state)).into()),
        }
    }
}

fn whole_number(field: &str) -> Result<Coord, ParseError> {
    const EXACT: f64 = (1_u64 << 53) as f64;
    let rounded = || number(field).filter(|number| number.fract() == 0.0 && number.abs() < EXACT);
    // A number with a comma is refused, since `1,000` could be one or a thousand.
    let whole_number =
        field.parse().ok().or_else(|| rounded().filter(|_| !field.contains(',')).map(|number| number as Coord));
    whole_number.ok_or_else(|| format!("\"{}\" is not a whole number", excerpt(field)).into())
}

fn read_pair(row: &[&str]) -> Result<Option<Cell>, ParseError> {
    if row.len() > 2 {
        Err("a point takes two whole numbers, and this line has more".into())
    } else {
        Columns::PAIR.read(row)
    }
}

/// Collects points, each with the index of its line, into a pattern. It stops at the first error.
pub(crate) fn collect(
    points: impl Iterator<Item = (usize, Result<Option<Cell>, ParseError>)>,
) -> Result<GridPattern, ErrorAtLine> {
    let cells = points.filter_map(|(line, point)| point.map_err(|error| (line, error)).transpose());
    Ok(LiveCells::Points(cells.collect::<Result<_, _>>()?).into())
}

fn is_pair(row: &[&str]) -> bool {
    row.len() == 2 && row.iter().all(|field| number(field).is_some())
}

fn is_binary(row: &[&str]) -> bool {
    row.iter().all(|&field| field == "0" || field == "1")
}

/// Reads the rows as points if at least half are pairs of numbers, and otherwise as a grid. Pairs that hold only 0 and
/// 1 are a grid too, unless `are_known_points` is true.
pub(crate) fn read_points_or_grid(rows: &[Row], are_known_points: bool) -> Result<GridPattern, ErrorAtLine> {
    let pairs = || rows.iter().filter(|row| is_pair(&row.cells));
    let are_pairs = 2 * pairs().count() >= rows.len();
    if are_pairs && (are_known_points || pairs().any(|row| !is_binary(&row.cells))) {
        return collect(rows.iter().map(|row| (row.line, read_pair(&row.cells))));
    }
    let warning = are_pairs.then_some(LoadWarning::PairsAsRows);
    Ok(GridPattern { warning, ..LiveCells::Bitmap(symbols::read(rows)?).into() })
}

/// Returns a row's fields without the empty ones at either end.
fn trimmed<'a>(row: &'a Row) -> &'a [&'a str] {
    let is_filled = |cell: &&str| !cell.is_empty();
    let end = row.cells.iter().rposition(is_filled).map_or(0, |last| last + 1);
    &row.cells[row.cells.iter().position(is_filled).unwrap_or(0)..end]
}

/// Whether a row starts with a spreadsheet's error value, such as `#DIV/0!` or `#N/A`, and so is no comment.
fn starts_with_sheet_error(row: &Row) -> bool {
    let is_error =
        |field: &str| field == "#N/A" || field.starts_with('#') && field.ends_with(['!', '?']) && !field.contains(' ');
    row.cells.len() > 1
        && is_error(row.cells[0])
        && row.symbols().all(|field| is_error(field) || number(field).is_some())
}

/// Whether the first point is a width and a height that hold all the others, and does not belong among them: it touches
/// none, or they are in ascending order.
fn may_start_with_size(cells: &[Cell]) -> bool {
    let [size, rest @ ..] = cells else { return false };
    let is_within = |margin: Coord| {
        rest.iter().all(|cell| (0..=size.x - margin).contains(&cell.x) && (0..=size.y - margin).contains(&cell.y))
    };
    let is_apart = || rest.iter().all(|cell| (size.x - cell.x).max(size.y - cell.y) > 1);
    let ascends = || rest.is_sorted_by_key(|cell| (cell.y, cell.x)) || rest.is_sorted_by_key(|cell| (cell.x, cell.y));
    rest.len() > 2 && (is_within(0) && is_apart() || is_within(1) && ascends())
}

/// Finds points in two columns of numbers, or in any columns under a heading that names x and y. `rows` has one row for
/// each of `lines`.
pub(crate) fn find_in_columns(lines: &[&str], rows: &[Row]) -> Option<GridMatch> {
    let is_blank_or_comment = |row: &&Row| {
        row.symbols().next().is_none() || lines[row.line].starts_with(['#', '!']) && !starts_with_sheet_error(row)
    };
    let has_point = |row: &Row, columns: Option<Columns>| match columns {
        Some(Columns { x, y, .. }) => {
            [x, y].iter().all(|&at| row.cells.get(at).is_some_and(|cell| number(cell).is_some()))
        }
        None => is_pair(trimmed(row)),
    };
    let heading = rows.iter().take_while(|row| !has_point(row, None)).find_map(|row| {
        let columns = Columns::named(row.cells.iter().copied())?;
        let next = rows[row.line + 1..].iter().find(|row| !is_blank_or_comment(row))?;
        // A column of row numbers has an empty heading or, where blanks separate the fields, none.
        let columns = match next.cells.len().checked_sub(row.cells.len()) {
            _ if trimmed(next).len() == trimmed(row).len() => columns,
            Some(0) => columns,
            Some(1) if counts_up(rows[next.line..].iter().take(3).filter_map(|row| row.cells.first().copied())) => {
                columns.after_index()
            }
            _ => return None,
        };
        (starts_with_sheet_error(next) || next.symbols().any(|cell| number(cell).is_some()))
            .then_some((row.line, columns))
    });
    let (top, columns) = heading.map_or((0, None), |(line, columns)| (line + 1, Some(columns)));
    let mut points = rows[top..].iter().filter(|row| has_point(row, columns));
    let valid_lines = points.clone().count();
    if heading.is_none() && (valid_lines < 2 || points.clone().all(|row| is_binary(trimmed(row)))) {
        return None;
    }
    let has_separator = |row: &Row| lines[row.line].contains([',', ';', '\t']);
    // A line with a number in it, just above or below the points, is a malformed point unless it is their count.
    let is_malformed = |row: &&Row| match trimmed(row) {
        [only] => only.starts_with(|c: char| c.is_ascii_digit()) && only.parse() != Ok(valid_lines),
        [first, rest @ ..] => {
            number(first).is_some() || has_separator(row) && rest.iter().any(|cell| number(cell).is_some())
        }
        [] => false,
    } && !is_blank_or_comment(row);
    let (first, last) = (points.clone().next()?.line, points.next_back()?.line);
    let first =
        if heading.is_some() { top } else { first - rows[..first].iter().rev().take_while(is_malformed).count() };
    let end = last + 1 + rows[last + 1..].iter().take_while(is_malformed).count();
    let listed = rows[first..end].iter().filter(|row| !is_blank_or_comment(row));
    if 2 * valid_lines < listed.clone().count() {
        return None;
    }
    let read = |row: &Row| columns.map_or_else(|| read_pair(trimmed(row)), |columns| columns.read(&row.cells));
    let pattern = collect(listed.map(|row| (row.line, read(row)))).and_then(|pattern| match &pattern.live {
        LiveCells::Points(cells) if heading.is_none() && may_start_with_size(cells) => {
            let reason = "this may be the board's size, or a cell. Delete it if it is a size, or else put the heading x,y above it";
            Err((first, reason.into()))
        }
        _ => Ok(pattern),
    });
    let headings = usize::from(heading.is_some());
    Some(GridMatch { lines: first - headings..end, valid_lines: valid_lines + headings, pattern })
}
