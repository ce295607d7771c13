//! A picture in any two symbols, with or without blanks between the cells.

use super::grid::symbols::{self, is_variation_selector};
use super::grid::{ErrorAtLine, GridFormat, GridMatch, GridPattern, LiveCells, Row, row_range};
use lifeboard_core::rule::is_blank;

pub const FORMAT: GridFormat = GridFormat { find, parses_quotes: false };

/// Splits a line into one symbol for each cell. A blank is `""`.
fn symbols_of(line: &str) -> Vec<&str> {
    let mut cells = Vec::new();
    for symbol in line.trim_end_matches(is_blank).matches(|c| !is_variation_selector(c) && c != '\u{feff}') {
        match symbol {
            // A word processor turns three dots into an ellipsis.
            "…" => cells.extend(["."; 3]),
            _ => cells.push(if symbol.starts_with(is_blank) { "" } else { symbol }),
        }
    }
    cells
}

pub(super) fn find(lines: &[&str]) -> Option<GridMatch> {
    let mut rows: Vec<Row> =
        lines.iter().enumerate().map(|(line, text)| Row { line, cells: symbols_of(text) }).collect();
    let row_range = row_range::find(lines, &rows)?;
    rows.truncate(row_range.lines.end);
    rows.drain(..row_range.lines.start);
    // Rows with commas or semicolons score nothing here, so that the sheet format wins if it can read them.
    let has_separators = rows.iter().flat_map(Row::symbols).any(|symbol| symbol == "," || symbol == ";");
    let pattern = row_range.error.map_or_else(|| read(rows), Err);
    Some(GridMatch {
        lines: row_range.lines,
        valid_lines: if has_separators { 0 } else { row_range.valid_lines },
        pattern,
    })
}

/// The number of blanks at the start of a row.
fn margin(row: &Row) -> usize {
    row.cells.iter().take_while(|cell| cell.is_empty()).count()
}

fn read(mut rows: Vec<Row>) -> Result<GridPattern, ErrorAtLine> {
    let first = rows.iter().flat_map(Row::symbols).next();
    let has_blank_cells = rows.iter().flat_map(Row::symbols).all(|symbol| Some(symbol) == first);
    if has_blank_cells {
        let margin = rows.iter().filter(|row| !row.cells.is_empty()).map(margin).min().unwrap_or(0);
        rows.iter_mut().for_each(|row| drop(row.cells.drain(..margin.min(row.cells.len()))));
    } else {
        // If both are wrong, a third symbol is reported in preference to a blank, since it is the likelier mistake.
        let error = remove_blanks(&mut rows).and_then(|()| remove_spacing_lines(&mut rows)).err();
        if let Some(error) = error {
            return symbols::read(&rows).and(Err(error));
        }
    }
    Ok(LiveCells::Bitmap(symbols::read(&rows)?).into())
}

/// Removes the blanks from a picture that has two other symbols. They may indent all rows equally, or stand between all
/// cells as in `. # .`. Any other blank is an error.
fn remove_blanks(rows: &mut [Row]) -> Result<(), ErrorAtLine> {
    let is_spread = rows.iter().all(|row| row.cells.windows(2).all(|pair| pair.contains(&"")));
    // A paste often loses the indentation of its first line.
    let last_margin = rows.last().map_or(0, margin);
    for (at, row) in rows.iter_mut().enumerate().filter(|(_, row)| !row.cells.is_empty()) {
        let margin = margin(row);
        if margin != last_margin && (at > 0 || margin > 1) || !is_spread && row.cells[margin..].contains(&"") {
            return Err((row.line, "a blank is a third symbol here: draw every dead cell in the same way".into()));
        }
        row.cells.retain(|cell| !cell.is_empty());
    }
    Ok(())
}

/// Deals with empty lines. If they come between all rows, they are removed. If every row stops at its last live cell,
/// they are rows of dead cells. Otherwise they are ambiguous, which is an error.
fn remove_spacing_lines(rows: &mut Vec<Row>) -> Result<(), ErrorAtLine> {
    let is_blank = |row: &Row| row.cells.is_empty();
    let Some(blank) = rows.iter().find(|row| is_blank(row)).map(|row| row.line) else { return Ok(()) };
    let is_double_spaced = rows.len() > 3 && rows.iter().enumerate().all(|(at, row)| is_blank(row) == (at % 2 == 1));
    if is_double_spaced {
        rows.retain(|row| !is_blank(row));
    } else if rows.iter().any(|row| row.cells.last().is_some_and(|last| symbols::is_dead(last))) {
        let reason = "this empty line may be a row of dead cells, or part two patterns: fill it or take it out";
        return Err((blank, reason.into()));
    }
    Ok(())
}
