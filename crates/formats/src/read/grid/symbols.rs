//! Deciding which of a grid's symbols is the live one, and reading the rows with it.

use super::{ErrorAtLine, Row};
use lifeboard_core::cells::{Bitmap, Cell, Coord};
use lifeboard_core::error::excerpt;

const FAINT: &str = "._-·∙⋅–—−";
const HOLLOW: &str = "0□◻⬜◽▫☐▢○◯⚪░";
/// Each symbol, with the words that mean it. Spreadsheets write their truth values in the user's language.
const WORDS: [(&str, &str); 3] = [
    ("0", "false dead no off falsch faux falso ０"),
    ("1", "true alive live yes on wahr vrai verdadero vero １"),
    ("", "null none nil"),
];

/// Ranks how full a symbol looks: 0 for a faint one such as `.`, 1 for a hollow one such as `0`, and 2 for any other.
fn fullness(symbol: &str) -> usize {
    let is_among = |symbols: &str| symbol.chars().count() == 1 && symbols.contains(symbol);
    [FAINT, HOLLOW].into_iter().position(is_among).unwrap_or(2)
}

pub(crate) fn is_dead(symbol: &str) -> bool {
    fullness(symbol) < 2
}

/// Whether people commonly draw live cells with this symbol, so that even a few of it are likely to be a picture.
pub(crate) fn is_usual_live(symbol: &str) -> bool {
    symbol.chars().all(|c| "#@*xXoO1".contains(c) || !c.is_ascii() && !c.is_alphanumeric()) && !is_dead(symbol)
}

/// Whether a character only chooses between the text and the emoji form of the symbol before it.
pub(crate) fn is_variation_selector(c: char) -> bool {
    matches!(c, '\u{fe0e}' | '\u{fe0f}')
}

/// Parses a number, which may have a decimal comma or a word processor's minus sign.
pub(crate) fn number(field: &str) -> Option<f64> {
    let starts_with_digit = field.trim_start_matches(['-', '+', '−', '–']).starts_with(|c: char| c.is_ascii_digit());
    starts_with_digit
        .then(|| field.parse().or_else(|_| field.replace(['−', '–'], "-").replace(',', ".").parse()).ok())?
}

/// Gives one spelling to fields that mean the same, so that `1`, `1.0` and `TRUE` all become `1`.
pub(crate) fn normalise(field: &str) -> &str {
    let field = field.trim_end_matches(is_variation_selector);
    match (field, field.len()) {
        ("X", _) => "x",
        (_, 0 | 1) => field,
        _ => match number(field) {
            Some(0.0) => "0",
            Some(1.0) => "1",
            Some(_) => field,
            None => {
                let is_among = |words: &str| words.split(' ').any(|word| word.eq_ignore_ascii_case(field));
                WORDS.iter().find(|(_, words)| is_among(words)).map_or(field, |&(symbol, _)| symbol)
            }
        },
    }
}

/// Whether a field could be a cell: it is empty, a single character or a number.
pub(crate) fn is_symbol(field: &str) -> bool {
    field.chars().nth(1).is_none() && !field.starts_with(char::is_control) || number(field).is_some()
}

struct SymbolCount<'a> {
    symbol: &'a str,
    count: usize,
    first_line: usize,
}

/// Counts the first eight distinct symbols in the rows, and returns them with the commonest first.
fn symbol_counts<'a>(rows: &[Row<'a>]) -> Vec<SymbolCount<'a>> {
    let mut symbol_counts = Vec::<SymbolCount>::new();
    for row in rows {
        for symbol in row.symbols() {
            match symbol_counts.iter().position(|known| known.symbol == symbol) {
                Some(at) => symbol_counts[at].count += 1,
                None if symbol_counts.len() < 8 => {
                    symbol_counts.push(SymbolCount { symbol, count: 1, first_line: row.line })
                }
                None => {}
            }
        }
    }
    symbol_counts.sort_by_key(|known| std::cmp::Reverse(known.count));
    symbol_counts
}

/// Whether any row has a blank before a symbol, apart from the indentation that all rows share.
fn has_blank_cells(rows: &[Row]) -> bool {
    let margin = rows.iter().filter_map(|row| row.cells.iter().position(|cell| !cell.is_empty())).min().unwrap_or(0);
    rows.iter()
        .any(|row| row.cells.iter().skip(margin).skip_while(|cell| !cell.is_empty()).any(|cell| !cell.is_empty()))
}

/// Returns the live symbol, or `None` if every cell is dead.
fn live<'a>(rows: &[Row<'a>]) -> Result<Option<&'a str>, ErrorAtLine> {
    let quoted = |known: &SymbolCount| format!("\"{}\"", excerpt(known.symbol));
    match &symbol_counts(rows)[..] {
        [] => Ok(None),
        [only] => Ok(Some(only.symbol).filter(|symbol| !is_dead(symbol) || has_blank_cells(rows))),
        [a, b] if fullness(a.symbol) == fullness(b.symbol) => {
            let (line, a, b) = (a.first_line.max(b.first_line), quoted(a), quoted(b));
            Err((line, format!("either of the symbols {a} and {b} could be the dead cell: use . or 0 for it").into()))
        }
        [a, b] => Ok([a.symbol, b.symbol].into_iter().max_by_key(|symbol| fullness(symbol))),
        [a, b, third, ..] => {
            let (line, a, b, third) = (third.first_line, quoted(a), quoted(b), quoted(third));
            Err((line, format!("{third} is not a cell: a grid has two symbols, and this one has {a} and {b}").into()))
        }
    }
}

/// Reads the rows into a bitmap. Blanks are dead, and so is the emptier-looking of two symbols.
pub(crate) fn read(rows: &[Row]) -> Result<Bitmap, ErrorAtLine> {
    let (live, mut cells) = (live(rows)?, Bitmap::new(1));
    for (y, row) in rows.iter().enumerate() {
        for (word, symbols) in row.cells.chunks(32).enumerate() {
            let bits = symbols.iter().rev().fold(0, |bits, &symbol| bits << 1 | u32::from(Some(symbol) == live));
            if bits != 0 {
                cells.add_row(Cell::new(32 * word as Coord, y as Coord), 0, bits);
            }
        }
    }
    Ok(cells)
}

/// Whether there are at least three fields, and they count up by one from 0 or from 1.
pub(crate) fn counts_up<'a>(fields: impl Iterator<Item = &'a str>) -> bool {
    let mut numbers = fields.map(number);
    let Some(first @ (0.0 | 1.0)) = numbers.next().flatten() else { return false };
    numbers
        .try_fold(first, |last, next| next.filter(|&next| next == last + 1.0))
        .is_some_and(|last| last >= first + 2.0)
}
