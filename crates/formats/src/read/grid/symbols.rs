//! Which of a grid's symbols is the live one.

use super::{Flaw, Row};
use lifeboard_core::cells::{Bitmap, Cell, Coord};
use lifeboard_core::error::excerpt;

const FAINT: &str = "._-·∙⋅–—−";
const HOLLOW: &str = "0□◻⬜◽▫☐▢○◯⚪░";
/// Spreadsheets write their truth values in the user's language.
const WORDS: [(&str, &str); 3] = [
    ("0", "false dead no off falsch faux falso ０"),
    ("1", "true alive live yes on wahr vrai verdadero vero １"),
    ("", "null none nil"),
];

/// The emptier, the lower.
fn weight(symbol: &str) -> usize {
    let is_among = |symbols: &str| symbol.chars().count() == 1 && symbols.contains(symbol);
    [FAINT, HOLLOW].into_iter().position(is_among).unwrap_or(2)
}

pub fn is_dead(symbol: &str) -> bool {
    weight(symbol) < 2
}

/// Whether people draw live cells with it, so that a few of it are a picture and not a word.
pub fn is_usual(symbol: &str) -> bool {
    symbol.chars().all(|c| "#@*xXoO1".contains(c) || !c.is_ascii() && !c.is_alphanumeric()) && !is_dead(symbol)
}

/// These only choose between the plain and the coloured form of the symbol before them.
pub fn is_selector(c: char) -> bool {
    matches!(c, '\u{fe0e}' | '\u{fe0f}')
}

pub fn number(field: &str) -> Option<f64> {
    let starts_so = field.trim_start_matches(['-', '+', '−', '–']).starts_with(|c: char| c.is_ascii_digit());
    starts_so.then(|| field.parse().or_else(|_| field.replace(['−', '–'], "-").replace(',', ".").parse()).ok())?
}

/// One spelling for the fields that mean the same, such as `1`, `1.0` and `TRUE`.
pub fn spelling(field: &str) -> &str {
    let field = field.trim_end_matches(is_selector);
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

/// Whether a field could be a cell, as a word could not.
pub fn is_symbol(field: &str) -> bool {
    field.chars().nth(1).is_none() && !field.starts_with(char::is_control) || number(field).is_some()
}

struct Use<'a> {
    symbol: &'a str,
    count: usize,
    first_line: usize,
}

/// The first few symbols to appear, the commonest first.
fn uses<'a>(rows: &[Row<'a>]) -> Vec<Use<'a>> {
    let mut uses = Vec::<Use>::new();
    for row in rows {
        for symbol in row.marks() {
            match uses.iter().position(|known| known.symbol == symbol) {
                Some(at) => uses[at].count += 1,
                None if uses.len() < 8 => uses.push(Use { symbol, count: 1, first_line: row.line }),
                None => {}
            }
        }
    }
    uses.sort_by(|a, b| b.count.cmp(&a.count));
    uses
}

/// Whether a blank comes before a symbol, other than in a margin that all rows have.
fn has_blank_cells(rows: &[Row]) -> bool {
    let margin = rows.iter().filter_map(|row| row.cells.iter().position(|cell| !cell.is_empty())).min().unwrap_or(0);
    rows.iter()
        .any(|row| row.cells.iter().skip(margin).skip_while(|cell| !cell.is_empty()).any(|cell| !cell.is_empty()))
}

fn live<'a>(rows: &[Row<'a>]) -> Result<Option<&'a str>, Flaw> {
    let quoted = |known: &Use| format!("\"{}\"", excerpt(known.symbol));
    match &uses(rows)[..] {
        [] => Ok(None),
        [only] => Ok(Some(only.symbol).filter(|symbol| !is_dead(symbol) || has_blank_cells(rows))),
        [a, b] if weight(a.symbol) == weight(b.symbol) => {
            let (line, a, b) = (a.first_line.max(b.first_line), quoted(a), quoted(b));
            Err((line, format!("either of the symbols {a} and {b} could be the dead cell: use . or 0 for it").into()))
        }
        [a, b] => Ok([a.symbol, b.symbol].into_iter().max_by_key(|symbol| weight(symbol))),
        [a, b, third, ..] => {
            let (line, a, b, third) = (third.first_line, quoted(a), quoted(b), quoted(third));
            Err((line, format!("{third} is not a cell: a grid has two symbols, and this one has {a} and {b}").into()))
        }
    }
}

/// Blanks are dead, and so is the emptier of two symbols.
pub fn read(rows: &[Row]) -> Result<Bitmap, Flaw> {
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
