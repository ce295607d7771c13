//! A sheet: cells, or the coordinates of cells, in fields that commas, semicolons or tabs part.

use super::grid::symbols::{self, number, spelling};
use super::grid::{Content, Finding, Flaw, GridFormat, Live, Row, block, points};
use crate::lines::trim;
use csv_core::ReaderBuilder;

pub const FORMAT: GridFormat = GridFormat { find, has_strings: true };

pub(super) fn find(lines: &[&str]) -> Option<Finding> {
    let in_use =
        [' ', '\t', ';', ','].into_iter().filter(|&separator| lines.iter().any(|line| line.contains(separator)));
    in_use
        .filter_map(|separator| find_with(lines, separator))
        .max_by_key(|finding| (finding.sound, finding.content.is_ok()))
}

/// The fields of all lines, end to end and without their quotation marks.
#[derive(Default)]
struct Fields {
    text: Vec<u8>,
    ends: Vec<u32>,
    /// How many each line has.
    counts: Vec<u32>,
}

impl Fields {
    /// A line at a time, so that a stray quotation mark in a title cannot swallow the rows.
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
            spelling(trim(trim(str::from_utf8(field).unwrap_or("")).trim_matches('"')))
        });
        let row = |(line, &count)| Row { line, cells: fields.by_ref().take(count as usize).collect() };
        self.counts.iter().enumerate().map(row).collect()
    }
}

fn find_with(lines: &[&str], separator: char) -> Option<Finding> {
    let fields = Fields::split(lines, separator);
    let mut rows = fields.rows();
    if separator == ' ' {
        rows.iter_mut().for_each(|row| row.cells.retain(|cell| !cell.is_empty()));
    }
    if let Some(finding) = points::in_columns(lines, &rows) {
        return Some(finding);
    }
    drop_numbering(&mut rows);
    let block = block::find(lines, &rows)?;
    rows.truncate(block.lines.end);
    rows.drain(..block.lines.start);
    // With blanks between them, single symbols are a picture.
    let has_words = |row: &Row| lines[row.line].split(' ').any(|word| word.len() > 3 || word.contains(".0"));
    let is_sheet = |row: &Row| {
        row.cells.len() > 1 && (separator != ' ' || has_words(row) && row.cells.iter().all(|cell| cell.len() == 1))
    };
    if rows.iter().filter(|row| is_sheet(row)).count() * 2 < block.sound.max(1) {
        return None;
    }
    let content = block.flaw.map_or_else(|| read(rows, separator), Err);
    Some(Finding { lines: block.lines, sound: block.sound, content })
}

fn read(mut rows: Vec<Row>, separator: char) -> Result<Content, Flaw> {
    // A spreadsheet writes the separators of an empty row, though an editor may take tabs off again.
    let is_blank = |row: &Row| row.cells.len() < 2 && row.marks().next().is_none();
    let is_trimmed = separator == '\t' && rows.iter().all(|row| is_blank(row) || row.cells.last() != Some(&""));
    let has_empty_cells = rows.iter().any(|row| !is_blank(row) && row.cells.contains(&""));
    if !(is_trimmed && has_empty_cells) {
        block::parting(&rows, is_blank).map_or(Ok(()), Err)?;
        rows.retain(|row| !is_blank(row));
    }
    Ok(Live::Grid(symbols::read(&rows)?).into())
}

/// Whether there are three or more, and they go 0, 1, 2 or 1, 2, 3.
fn counts_up<'a>(fields: impl Iterator<Item = &'a str>) -> bool {
    let mut numbers = fields.map(number);
    let Some(first @ (0.0 | 1.0)) = numbers.next().flatten() else { return false };
    numbers
        .try_fold(first, |last, next| next.filter(|&next| next == last + 1.0))
        .is_some_and(|last| last >= first + 2.0)
}

/// Takes away a heading that numbers the columns, and under an empty corner the numbers of the rows.
fn drop_numbering(rows: &mut [Row]) {
    let Some(at) = rows.iter().position(|row| row.marks().count() > 2) else { return };
    let (heading, below) = rows[at..].split_at_mut(1);
    let heading = &mut heading[0];
    let height = below.iter().take_while(|row| row.cells.len() == heading.cells.len()).count();
    let is_numbered = counts_up(heading.marks());
    if heading.cells[0].is_empty() && counts_up(below[..height].iter().map(|row| row.cells[0])) {
        below[..height].iter_mut().for_each(|row| _ = row.cells.remove(0));
    }
    if is_numbered {
        heading.cells.clear();
    }
}
