//! Writing RLE.

use super::output::{Output, generation, too_large};
use crate::limits::LONGEST_RLE_SIDE;
use lifeboard_core::cells::{Bitmap, Cell, Coord};
use lifeboard_core::error::Result;
use lifeboard_core::rule::{Rule, Topology};
use lifeboard_core::universe::Universe;
use num_traits::Zero;

const LINE_LENGTH: usize = 70;
pub(super) const NAME: &str = "RLE";

pub(crate) fn write(universe: &Universe) -> Result<String> {
    let (mut output, cells) = Output::with_cells(NAME, universe)?;
    let rule = universe.rule();
    let Cell { x, y } = cells.bounds().map_or(Cell::default(), |bounds| bounds.origin());
    if !universe.generation().is_zero() {
        output.line(format_args!("#CXRLE Pos={x},{y} Gen={}", generation(universe)?))?;
    } else if (x, y) != (0, 0) || rule.topology != Topology::UNBOUNDED {
        output.line(format_args!("#CXRLE Pos={x},{y}"))?;
    }
    output.about(universe, ["#N ", "#O ", "#C "])?;
    write_cells(output, &cells, rule)
}

/// Writes cells as RLE with a header but no position or comments, as for the clipboard.
pub fn encode(cells: &Bitmap, rule: &Rule) -> Result<String> {
    write_cells(Output::new(NAME), cells, rule)
}

fn write_cells(mut output: Output, cells: &Bitmap, rule: &Rule) -> Result<String> {
    let (origin, width, height) =
        cells.bounds().map_or((Cell::default(), 0, 0), |bounds| (bounds.origin(), bounds.width(), bounds.height()));
    if width.max(height) > LONGEST_RLE_SIDE.into() {
        return Err(too_large(NAME));
    }
    output.line(format_args!("x = {width}, y = {height}, rule = {rule}"))?;

    let symbols: Vec<String> = (0..rule.states()).map(|state| symbol(state as u8, rule.states())).collect();
    let mut line = Vec::new();
    let mut item = |count: Coord, symbol: &str| -> Result<()> {
        let start = line.len();
        if count > 1 {
            push_digits(&mut line, count as u64);
        }
        if count > 0 {
            symbol.bytes().for_each(|byte| line.push(byte));
        }
        if line.len() > LINE_LENGTH {
            output.line(format_args!("{}", String::from_utf8_lossy(&line[..start])))?;
            line.drain(..start);
        }
        Ok(())
    };
    let mut pen = origin;
    cells.try_runs(|run| {
        if run.start.y > pen.y {
            item(run.start.y - pen.y, "$")?;
            pen.x = origin.x;
        }
        item(run.start.x - pen.x, &symbols[0])?;
        pen = run.start.moved(run.length, 0);
        item(run.length, &symbols[usize::from(run.state)])
    })?;
    item(1, "!")?;
    output.line(format_args!("{}", String::from_utf8_lossy(&line)))?;
    rule.rule_file().map_or(Ok(()), |text| output.line(format_args!("\n{text}")))?;
    Ok(output.finish())
}

/// Appends a count in decimal. A soup has a count for every few cells, and `to_string` would allocate for each.
fn push_digits(line: &mut Vec<u8>, number: u64) {
    if number >= 10 {
        push_digits(line, number / 10);
    }
    line.push(b'0' + (number % 10) as u8);
}

fn symbol(state: u8, states: u16) -> String {
    match state {
        _ if states == 2 => ["b", "o"][usize::from(state)].to_owned(),
        0 => ".".to_owned(),
        _ => {
            let (page, letter) = ((state - 1) / 24, (state - 1) % 24);
            (page > 0).then_some(b'o' + page).into_iter().chain([b'A' + letter]).map(char::from).collect()
        }
    }
}
