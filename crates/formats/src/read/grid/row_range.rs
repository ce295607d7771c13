//! Finding the range of lines that are the rows of a two-symbol grid, among lines that are not.

use super::symbols::{is_dead, is_symbol, is_usual_live};
use super::{ErrorAtLine, Row};
use crate::ParseError;
use rustc_hash::FxHashMap;
use std::ops::Range;

/// The two symbols of a grid, sorted. With only one symbol the first is `""`, and with none both are.
type Pair<'a> = [&'a str; 2];

/// Returns the distinct symbols as a pair, or `None` if there are more than two or one of them is a word.
fn pair<'a>(mut symbols: impl Iterator<Item = &'a str>) -> Option<Pair<'a>> {
    symbols.try_fold([""; 2], |pair, symbol| match pair {
        _ if symbol.is_empty() || pair.contains(&symbol) => Some(pair),
        ["", other] if is_symbol(symbol) => Some([other.min(symbol), other.max(symbol)]),
        _ => None,
    })
}

/// Returns the pair of symbols that accounts for the most cells.
fn commonest_pair<'a>(rows: &[Row<'a>]) -> Option<Pair<'a>> {
    let (mut cells, mut previous) = (FxHashMap::<Pair, usize>::default(), [""; 2]);
    for row in rows {
        let own = pair(row.symbols()).unwrap_or_default();
        if own != [""; 2] {
            *cells.entry(own).or_default() += row.symbols().count();
            // The pair is a candidate even if no row has both symbols, as with `...` above `###`.
            cells.entry(pair(own.into_iter().chain(previous)).unwrap_or(own)).or_default();
        }
        previous = own;
    }
    let count = |pair: Pair| cells.get(&pair).copied().unwrap_or(0);
    let score = |[a, b]: Pair| count([a, b]) + if a.is_empty() { 0 } else { count(["", a]) + count(["", b]) };
    cells.keys().copied().max_by_key(|&pair| (score(pair), pair))
}

/// Finds two adjacent rows of equal length that use three symbols, including a dead and a usual live one. They are
/// meant as a grid, so they get an error that names the third symbol.
fn in_three_symbols(rows: &[Row]) -> Option<Range<usize>> {
    let is_grid = |rows: &[Row]| {
        let mut symbols = Vec::new();
        let are_few = rows.iter().flat_map(Row::symbols).all(|symbol| {
            symbols.extend(Some(symbol).filter(|symbol| !symbols.contains(symbol)));
            symbols.len() <= 3 && is_symbol(symbol)
        });
        let has_kinds =
            symbols.iter().any(|symbol| is_dead(symbol)) && symbols.iter().any(|symbol| is_usual_live(symbol));
        let has_width = |row: &Row| row.cells.len() == rows[0].cells.len() && row.symbols().count() >= 3;
        are_few && symbols.len() > 2 && has_kinds && rows.iter().all(has_width)
    };
    rows.windows(2).position(is_grid).map(|start| start..start + 2)
}

/// Whether a line gives the width or height of the rows below it. A size such as `10 10` could pass for a row of 0 and
/// 1.
fn is_size(line: &str, row: &Row, below: &[Row]) -> bool {
    let width = below.last().map_or(0, |last| last.symbols().count());
    let height = below.iter().filter(|row| row.symbols().count() == width).count();
    let mut numbers = line.split([' ', '\t', ',', ';', 'x', '×']).filter(|word| !word.is_empty());
    let has_other_width = row.symbols().count() != width || line.contains(' ') && numbers.clone().count() != width;
    has_other_width
        && matches!(numbers.clone().count(), 1 | 2)
        && numbers.all(|word| word.parse().is_ok_and(|size: usize| size > 1 && [width, height].contains(&size)))
}

/// The lines that make up a grid.
pub(crate) struct RowRange {
    pub lines: Range<usize>,
    /// How many of the lines have only the grid's two symbols.
    pub valid_lines: usize,
    /// The first error in the range: prose between two rows, or prose on the same line as the first or last row.
    pub error: Option<ErrorAtLine>,
}

struct Finder<'a> {
    lines: &'a [&'a str],
    rows: &'a [Row<'a>],
    pair: Pair<'a>,
}

/// Finds the grid, or returns `None` if no lines are convincing as one. `rows` has one row for each of `lines`.
pub(crate) fn find(lines: &[&str], rows: &[Row]) -> Option<RowRange> {
    let row_range = commonest_pair(rows).and_then(|pair| Finder { lines, rows, pair }.row_range());
    row_range.or_else(|| in_three_symbols(rows).map(|lines| RowRange { lines, valid_lines: 0, error: None }))
}

impl Finder<'_> {
    fn is_in_pair(&self, symbol: &str) -> bool {
        self.pair.contains(&symbol)
    }

    fn is_row(&self, at: usize) -> bool {
        self.rows[at].symbols().next().is_some() && self.rows[at].symbols().all(|symbol| self.is_in_pair(symbol))
    }

    /// Whether line `at` is a row, perhaps with a stray symbol as in `.#?.#` or with prose beside it. `next` is the
    /// index of an adjacent row, which gives the expected width.
    fn is_nearly_row(&self, at: usize, next: usize) -> bool {
        let (row, next) = (&self.rows[at], &self.rows[next]);
        let (all, own) = (row.symbols().count(), row.symbols().filter(|symbol| self.is_in_pair(symbol)).count());
        let leading = row.symbols().take_while(|symbol| self.is_in_pair(symbol)).count();
        let trailing = row.symbols().rev().take_while(|symbol| self.is_in_pair(symbol)).count();
        let is_heading = self.lines[at].trim_start_matches('#').strip_prefix(' ').is_some_and(|title| {
            self.lines[at].starts_with('#') && title.starts_with(char::is_alphabetic) && trailing == 0
        });
        let is_unsplit = || all > 0 && row.symbols().all(|field| field.matches(|_| true).all(|c| self.is_in_pair(c)));
        !is_heading
            && (own > 0 && 3 * own >= 2 * all
                || leading > 0 && (row.cells.len() == next.cells.len() || 2 * own >= all)
                || leading.max(trailing) >= next.symbols().count().max(3)
                || is_unsplit())
    }

    /// Returns the error for line `at` if it has a row at one end and prose at the other. `next` is the index of an
    /// adjacent row, which gives the expected width.
    fn shared_line_error(&self, at: usize, next: usize) -> Option<ErrorAtLine> {
        let (row, width) = (&self.rows[at], self.rows[next].symbols().count());
        let others = row.symbols().filter(|symbol| !self.is_in_pair(symbol)).count();
        let is_leading = row.symbols().take(width).all(|symbol| self.is_in_pair(symbol));
        let rest = row.symbols().count().checked_sub(width).filter(|&rest| rest > 1 && others > 1)?;
        let cells: String = row.symbols().skip(if is_leading { 0 } else { rest }).take(width).collect();
        Some((at, ParseError::shared_line(&cells)))
    }

    fn row_range(&self) -> Option<RowRange> {
        let has_live = self.pair.iter().any(|symbol| !symbol.is_empty() && !is_dead(symbol));
        let is_certain_row =
            |&at: &usize| self.is_row(at) && (!has_live || self.rows[at].symbols().any(|cell| !is_dead(cell)));
        let (mut first, mut last) =
            ((0..self.rows.len()).find(is_certain_row)?, (0..self.rows.len()).rfind(is_certain_row)?);
        while first > 0 && self.is_nearly_row(first - 1, first) {
            first -= 1;
        }
        while last + 1 < self.rows.len() && self.is_nearly_row(last + 1, last) {
            last += 1;
        }
        for _ in 0..2 {
            first += usize::from(
                first < last && is_size(self.lines[first], &self.rows[first], &self.rows[first + 1..=last]),
            );
        }
        let lines = first..last + 1;
        let valid_lines = lines.clone().filter(|&at| self.is_row(at)).count();
        let is_words = |&at: &usize| {
            let has_cells = self.rows[at].symbols().any(|symbol| self.is_in_pair(symbol));
            self.rows[at].symbols().next().is_some() && !(has_cells && (at == first || self.is_nearly_row(at, at - 1)))
        };
        let mut words = (first + 1..last).filter(|&at| !self.is_row(at)).filter(is_words);
        let is_grid = valid_lines >= words.clone().count() && self.is_convincing(&lines, valid_lines, has_live);
        let ends = [(first, first + 1), (last, last.wrapping_sub(1))].into_iter().filter(|_| first < last);
        let shared_line_error = || ends.clone().find_map(|(at, next)| self.shared_line_error(at, next));
        let error = words.next().map(|at| (at, ParseError::interruption())).or_else(shared_line_error);
        is_grid.then_some(RowRange { lines, valid_lines, error })
    }

    /// Whether the lines look enough like cells to be opened. The less they do, the more cells they need and the less
    /// prose may be around them: `.#.` is a grid on its own, but not within a paragraph.
    fn is_convincing(&self, lines: &Range<usize>, rows: usize, has_live: bool) -> bool {
        let cells: usize = self.rows[lines.clone()].iter().map(|row| row.symbols().count()).sum();
        let is_words = |line: &&str| line.contains(char::is_alphanumeric) && !line.starts_with(['#', '!']);
        let is_alone = !self.lines[..lines.start].iter().chain(&self.lines[lines.end..]).any(is_words);
        let is_usual_live = self.pair.iter().any(|symbol| !symbol.is_empty() && is_usual_live(symbol));
        let has_both = !self.pair[0].is_empty();
        let has_dead = self.pair.iter().any(|symbol| !symbol.is_empty() && is_dead(symbol));
        match rows {
            0 => false,
            1 => {
                is_usual_live && (is_alone && cells >= 3 && has_both == has_dead || has_both && cells >= 5 && has_dead)
            }
            _ if !has_live && !has_both => is_alone && cells >= 4,
            _ if has_both && !has_dead => rows == lines.len() && cells >= 4,
            _ if is_usual_live => cells >= 3 || is_alone,
            _ => cells >= 5 && (has_both || is_alone),
        }
    }
}

/// Fails if blank lines split the rows into what could be two patterns or two generations: groups of several rows each,
/// or of different widths.
pub(crate) fn check_not_split(rows: &[Row], is_blank: impl Fn(&Row) -> bool) -> Result<(), ErrorAtLine> {
    let groups: Vec<&[Row]> = rows.split(is_blank).filter(|group| !group.is_empty()).collect();
    let are_two =
        |pair: &&[&[Row]]| pair[0].len() > 1 && pair[1].len() > 1 || pair[0][0].cells.len() != pair[1][0].cells.len();
    groups.windows(2).find(are_two).map_or(Ok(()), |pair| Err((pair[1][0].line - 1, ParseError::interruption())))
}
