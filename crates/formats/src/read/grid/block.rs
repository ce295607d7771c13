//! The rows that are drawn in two symbols, among lines that are not.

use super::symbols::{is_dead, is_symbol, is_usual};
use super::{Flaw, Row};
use crate::Fault;
use rustc_hash::FxHashMap;
use std::ops::Range;

/// Two symbols in order, of which the first, or both, may be `""`.
type Pair<'a> = [&'a str; 2];

fn pair<'a>(mut symbols: impl Iterator<Item = &'a str>) -> Option<Pair<'a>> {
    symbols.try_fold([""; 2], |pair, symbol| match pair {
        _ if symbol.is_empty() || pair.contains(&symbol) => Some(pair),
        ["", other] if is_symbol(symbol) => Some([other.min(symbol), other.max(symbol)]),
        _ => None,
    })
}

/// The pair in which the most cells are drawn.
fn commonest_pair<'a>(rows: &[Row<'a>]) -> Option<Pair<'a>> {
    let (mut cells, mut previous) = (FxHashMap::<Pair, usize>::default(), [""; 2]);
    for row in rows {
        let own = pair(row.marks()).unwrap_or_default();
        if own != [""; 2] {
            *cells.entry(own).or_default() += row.marks().count();
            // Each row may have only one of the two.
            cells.entry(pair(own.into_iter().chain(previous)).unwrap_or(own)).or_default();
        }
        previous = own;
    }
    let count = |pair: Pair| cells.get(&pair).copied().unwrap_or(0);
    let score = |[a, b]: Pair| count([a, b]) + if a.is_empty() { 0 } else { count(["", a]) + count(["", b]) };
    cells.keys().copied().max_by_key(|&pair| (score(pair), pair))
}

/// Two lines of one length in three symbols, one of them dead, are meant as a grid too.
fn in_three_symbols(rows: &[Row]) -> Option<Range<usize>> {
    let is_grid = |rows: &[Row]| {
        let mut symbols = Vec::new();
        let are_few = rows.iter().flat_map(Row::marks).all(|symbol| {
            symbols.extend(Some(symbol).filter(|symbol| !symbols.contains(symbol)));
            symbols.len() <= 3 && is_symbol(symbol)
        });
        let has_kinds = symbols.iter().any(|symbol| is_dead(symbol)) && symbols.iter().any(|symbol| is_usual(symbol));
        let has_width = |row: &Row| row.cells.len() == rows[0].cells.len() && row.marks().count() >= 3;
        are_few && symbols.len() > 2 && has_kinds && rows.iter().all(has_width)
    };
    rows.windows(2).position(is_grid).map(|start| start..start + 2)
}

/// A line above that gives the width or the height, as `10 10`, may happen to be in the grid's symbols.
fn is_size(line: &str, row: &Row, below: &[Row]) -> bool {
    let width = below.last().map_or(0, |last| last.marks().count());
    let height = below.iter().filter(|row| row.marks().count() == width).count();
    let mut numbers = line.split([' ', '\t', ',', ';', 'x', '×']).filter(|word| !word.is_empty());
    let has_other_width = row.marks().count() != width || line.contains(' ') && numbers.clone().count() != width;
    has_other_width
        && matches!(numbers.clone().count(), 1 | 2)
        && numbers.all(|word| word.parse().is_ok_and(|size: usize| size > 1 && [width, height].contains(&size)))
}

pub struct Block {
    pub lines: Range<usize>,
    pub sound: usize,
    /// The first line within it that is no row at all.
    pub flaw: Option<Flaw>,
}

struct Finder<'a> {
    lines: &'a [&'a str],
    rows: &'a [Row<'a>],
    pair: Pair<'a>,
}

/// `rows` has one for each of `lines`.
pub fn find(lines: &[&str], rows: &[Row]) -> Option<Block> {
    let block = commonest_pair(rows).and_then(|pair| Finder { lines, rows, pair }.block());
    block.or_else(|| in_three_symbols(rows).map(|lines| Block { lines, sound: 0, flaw: None }))
}

impl Finder<'_> {
    fn is_own(&self, symbol: &str) -> bool {
        self.pair.contains(&symbol)
    }

    fn is_row(&self, at: usize) -> bool {
        self.rows[at].marks().next().is_some() && self.rows[at].marks().all(|symbol| self.is_own(symbol))
    }

    /// Whether a line is a row, perhaps with a stray symbol or with words beside it, going by the row `next` to it.
    fn is_nearly_row(&self, at: usize, next: usize) -> bool {
        let (row, next) = (&self.rows[at], &self.rows[next]);
        let (all, own) = (row.marks().count(), row.marks().filter(|symbol| self.is_own(symbol)).count());
        let leading = row.marks().take_while(|symbol| self.is_own(symbol)).count();
        let trailing = row.marks().rev().take_while(|symbol| self.is_own(symbol)).count();
        let is_heading = self.lines[at].trim_start_matches('#').strip_prefix(' ').is_some_and(|title| {
            self.lines[at].starts_with('#') && title.starts_with(char::is_alphabetic) && trailing == 0
        });
        let is_unsplit = || all > 0 && row.marks().all(|field| field.matches(|_| true).all(|c| self.is_own(c)));
        !is_heading
            && (own > 0 && 3 * own >= 2 * all
                || leading > 0 && (row.cells.len() == next.cells.len() || 2 * own >= all)
                || leading.max(trailing) >= next.marks().count().max(3)
                || is_unsplit())
    }

    /// The flaw in a line that has a row at one end and words at the other.
    fn shared(&self, at: usize, next: usize) -> Option<Flaw> {
        let (row, width) = (&self.rows[at], self.rows[next].marks().count());
        let others = row.marks().filter(|symbol| !self.is_own(symbol)).count();
        let is_leading = row.marks().take(width).all(|symbol| self.is_own(symbol));
        let rest = row.marks().count().checked_sub(width).filter(|&rest| rest > 1 && others > 1)?;
        let cells: String = row.marks().skip(if is_leading { 0 } else { rest }).take(width).collect();
        Some((at, Fault::shared_line(&cells)))
    }

    fn block(&self) -> Option<Block> {
        let has_live = self.pair.iter().any(|symbol| !symbol.is_empty() && !is_dead(symbol));
        let is_core = |&at: &usize| self.is_row(at) && (!has_live || self.rows[at].marks().any(|mark| !is_dead(mark)));
        let (mut first, mut last) = ((0..self.rows.len()).find(is_core)?, (0..self.rows.len()).rfind(is_core)?);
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
        let sound = lines.clone().filter(|&at| self.is_row(at)).count();
        let is_words = |&at: &usize| {
            let has_cells = self.rows[at].marks().any(|symbol| self.is_own(symbol));
            self.rows[at].marks().next().is_some() && !(has_cells && (at == first || self.is_nearly_row(at, at - 1)))
        };
        let mut words = (first + 1..last).filter(|&at| !self.is_row(at)).filter(is_words);
        let is_grid = sound >= words.clone().count() && self.is_convincing(&lines, sound, has_live);
        let ends = [(first, first + 1), (last, last.wrapping_sub(1))].into_iter().filter(|_| first < last);
        let shared = || ends.clone().find_map(|(at, next)| self.shared(at, next));
        let flaw = words.next().map(|at| (at, Fault::interruption())).or_else(shared);
        is_grid.then_some(Block { lines, sound, flaw })
    }

    /// The less a block looks like cells, the less other text it may stand among.
    fn is_convincing(&self, lines: &Range<usize>, rows: usize, has_live: bool) -> bool {
        let cells: usize = self.rows[lines.clone()].iter().map(|row| row.marks().count()).sum();
        let is_words = |line: &&str| line.contains(char::is_alphanumeric) && !line.starts_with(['#', '!']);
        let is_alone = !self.lines[..lines.start].iter().chain(&self.lines[lines.end..]).any(is_words);
        let is_usual = self.pair.iter().any(|symbol| !symbol.is_empty() && is_usual(symbol));
        let has_both = !self.pair[0].is_empty();
        let has_dead = self.pair.iter().any(|symbol| !symbol.is_empty() && is_dead(symbol));
        match rows {
            0 => false,
            1 => is_usual && (is_alone && cells >= 3 && has_both == has_dead || has_both && cells >= 5 && has_dead),
            _ if !has_live && !has_both => is_alone && cells >= 4,
            _ if has_both && !has_dead => rows == lines.len() && cells >= 4,
            _ if is_usual => cells >= 3 || is_alone,
            _ => cells >= 5 && (has_both || is_alone),
        }
    }
}

/// Whether the blank lines among rows part them into grids that could be two patterns, or two generations.
pub fn parting(rows: &[Row], is_blank: impl Fn(&Row) -> bool) -> Option<Flaw> {
    let parts: Vec<&[Row]> = rows.split(is_blank).filter(|part| !part.is_empty()).collect();
    let are_two =
        |pair: &&[&[Row]]| pair[0].len() > 1 && pair[1].len() > 1 || pair[0][0].cells.len() != pair[1][0].cells.len();
    parts.windows(2).find(are_two).map(|pair| (pair[1][0].line - 1, Fault::interruption()))
}
