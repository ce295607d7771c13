//! A picture in any two symbols, with or without blanks between the cells.

use super::grid::symbols::{self, is_selector};
use super::grid::{Content, Finding, Flaw, GridFormat, Live, Row, block};
use lifeboard_core::rule::is_blank;

pub const FORMAT: GridFormat = GridFormat { find, has_strings: false };

fn symbols_of(line: &str) -> Vec<&str> {
    let mut cells = Vec::new();
    for symbol in line.trim_end_matches(is_blank).matches(|c| !is_selector(c) && c != '\u{feff}') {
        match symbol {
            // A word processor makes this of three dots.
            "…" => cells.extend(["."; 3]),
            _ => cells.push(if symbol.starts_with(is_blank) { "" } else { symbol }),
        }
    }
    cells
}

pub(super) fn find(lines: &[&str]) -> Option<Finding> {
    let mut rows: Vec<Row> =
        lines.iter().enumerate().map(|(line, text)| Row { line, cells: symbols_of(text) }).collect();
    let block = block::find(lines, &rows)?;
    rows.truncate(block.lines.end);
    rows.drain(..block.lines.start);
    // A sheet's separators are no cells, so its reading comes first.
    let has_separators = rows.iter().flat_map(Row::marks).any(|symbol| symbol == "," || symbol == ";");
    let content = block.flaw.map_or_else(|| read(rows), Err);
    Some(Finding { lines: block.lines, sound: if has_separators { 0 } else { block.sound }, content })
}

fn margin(row: &Row) -> usize {
    row.cells.iter().take_while(|cell| cell.is_empty()).count()
}

fn read(mut rows: Vec<Row>) -> Result<Content, Flaw> {
    let first = rows.iter().flat_map(Row::marks).next();
    let has_blank_cells = rows.iter().flat_map(Row::marks).all(|symbol| Some(symbol) == first);
    if has_blank_cells {
        let margin = rows.iter().filter(|row| !row.cells.is_empty()).map(margin).min().unwrap_or(0);
        rows.iter_mut().for_each(|row| drop(row.cells.drain(..margin.min(row.cells.len()))));
    } else {
        // A third symbol is the likelier fault, so it is named before any blank.
        let fault = close_up(&mut rows).and_then(|()| drop_spacing(&mut rows)).err();
        if let Some(fault) = fault {
            return symbols::read(&rows).and(Err(fault));
        }
    }
    Ok(Live::Grid(symbols::read(&rows)?).into())
}

/// Beside two symbols, blanks may indent the rows or stand between all of their cells.
fn close_up(rows: &mut [Row]) -> Result<(), Flaw> {
    let is_spread = rows.iter().all(|row| row.cells.windows(2).all(|pair| pair.contains(&"")));
    // A paste often loses the margin of its first line.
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

/// Where rows stop at their last live cell, an empty line is an empty row. Where they are all drawn in full it is not.
fn drop_spacing(rows: &mut Vec<Row>) -> Result<(), Flaw> {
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
