//! Sheets: cells, or the coordinates of cells, in fields separated by commas, semicolons, tabs or spaces.

use super::grid::symbols::{self, counts_up, normalise, number};
use super::grid::{ErrorAtLine, GridFormat, GridMatch, GridPattern, LiveCells, Row, points, row_range};
use crate::lines::trim;
use csv_core::ReaderBuilder;

pub const FORMAT: GridFormat = GridFormat { find, parses_quotes: true };

pub(super) fn find(lines: &[&str]) -> Option<GridMatch> {
    let in_use =
        [' ', '\t', ';', ','].into_iter().filter(|&separator| lines.iter().any(|line| line.contains(separator)));
    in_use
        .filter_map(|separator| find_with(lines, separator))
        .max_by_key(|found| (found.valid_lines, found.pattern.is_ok()))
}

/// The fields of all lines, without their quotation marks.
#[derive(Default)]
struct Fields {
    /// The text of every field, end to end.
    text: Vec<u8>,
    /// The offset in `text` at which each field ends.
    ends: Vec<u32>,
    /// The number of fields on each line.
    counts: Vec<u32>,
}

impl Fields {
    /// Splits each line on its own, so that a stray quotation mark in a title cannot swallow the rows below it.
    fn split(lines: &[&str], separator: char) -> Self {
        let mut reader = ReaderBuilder::new().delimiter(separator as u8).build();
        let (mut fields, mut field) = (Self::default(), Vec::new());
        for line in lines {
            let (mut rest, before) = (line.as_bytes(), fields.ends.len());
            field.resize(field.len().max(line.len() + 1), 0);
            reader.reset();
            loop {
                let (outcome, taken, length) = reader.read_field(rest, &mut field);
                fields.text.extend_from_slice(&field[..length]);
                rest = &rest[taken..];
                match outcome {
                    csv_core::ReadFieldResult::Field { .. } => fields.ends.push(fields.text.len() as u32),
                    csv_core::ReadFieldResult::End => break,
                    _ => {}
                }
            }
            fields.counts.push((fields.ends.len() - before) as u32);
        }
        fields
    }

    fn rows(&self) -> Vec<Row<'_>> {
        let mut start = 0;
        let mut fields = self.ends.iter().map(|&end| {
            let field = &self.text[std::mem::replace(&mut start, end as usize)..end as usize];
            normalise(trim(trim(str::from_utf8(field).unwrap_or("")).trim_matches('"')))
        });
        let row = |(line, &count)| Row { line, cells: fields.by_ref().take(count as usize).collect() };
        self.counts.iter().enumerate().map(row).collect()
    }
}

fn find_with(lines: &[&str], separator: char) -> Option<GridMatch> {
    let fields = Fields::split(lines, separator);
    let mut rows = fields.rows();
    if separator == ' ' {
        rows.iter_mut().for_each(|row| row.cells.retain(|cell| !cell.is_empty()));
    }
    if let Some(found) = points::find_in_columns(lines, &rows) {
        return Some(found);
    }
    drop_numbering(&mut rows);
    let row_range = row_range::find(lines, &rows)?;
    rows.truncate(row_range.lines.end);
    rows.drain(..row_range.lines.start);
    // Single symbols between spaces, as in `0 1 0`, are left to the picture format. `TRUE FALSE` and `1.0 0.0` are
    // sheets.
    let has_words = |row: &Row| lines[row.line].split(' ').any(|word| word.len() > 3 || word.contains(".0"));
    let is_sheet = |row: &Row| {
        row.cells.len() > 1 && (separator != ' ' || has_words(row) && row.cells.iter().all(|cell| cell.len() == 1))
    };
    if rows.iter().filter(|row| is_sheet(row)).count() * 2 < row_range.valid_lines.max(1) {
        return None;
    }
    let pattern = row_range.error.map_or_else(|| read(rows, separator), Err);
    Some(GridMatch { lines: row_range.lines, valid_lines: row_range.valid_lines, pattern })
}

fn read(mut rows: Vec<Row>, separator: char) -> Result<GridPattern, ErrorAtLine> {
    // An empty row of a sheet still has its separators, so an empty line is only spacing. The exception is a sheet
    // whose trailing tabs an editor has trimmed.
    let is_blank = |row: &Row| row.cells.len() < 2 && row.symbols().next().is_none();
    let is_trimmed = separator == '\t' && rows.iter().all(|row| is_blank(row) || row.cells.last() != Some(&""));
    let has_empty_cells = rows.iter().any(|row| !is_blank(row) && row.cells.contains(&""));
    if !(is_trimmed && has_empty_cells) {
        row_range::check_not_split(&rows, is_blank)?;
        rows.retain(|row| !is_blank(row));
    }
    Ok(LiveCells::Bitmap(symbols::read(&rows)?).into())
}

/// Removes a heading that numbers the columns. If the heading's first field is no number, it also removes a first column
/// that numbers the rows.
fn drop_numbering(rows: &mut [Row]) {
    let Some(at) = rows.iter().position(|row| row.symbols().count() > 2) else { return };
    let (heading, below) = rows[at..].split_at_mut(1);
    let heading = &mut heading[0];
    let height = below.iter().take_while(|row| row.cells.len() == heading.cells.len()).count();
    if number(heading.cells[0]).is_none() && counts_up(below[..height].iter().map(|row| row.cells[0])) {
        heading.cells.remove(0);
        below[..height].iter_mut().for_each(|row| _ = row.cells.remove(0));
    }
    if counts_up(heading.symbols()) {
        heading.cells.clear();
    }
}
