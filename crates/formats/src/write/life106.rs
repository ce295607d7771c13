//! Writing Life 1.06, which is a list of the coordinates of live cells.

use super::output::Output;
use lifeboard_core::error::{Error, Result};
use lifeboard_core::universe::Universe;

/// Writes the pattern. A rule other than Conway's goes on a `#R` line, which Golly obeys.
pub(crate) fn write(universe: &Universe) -> Result<String> {
    let rule = universe.rule();
    if rule.states() > 2 {
        return Err(Error::Unwritable(format!(
            "Life 1.06 cannot hold the {} states of the rule {rule}: use RLE",
            rule.states()
        )));
    }
    if rule.rule_file().is_some() {
        return Err(Error::Unwritable(format!("Life 1.06 cannot hold the file of the rule {rule}: use RLE")));
    }
    if rule.alternates() && universe.generation().bit(0) {
        return Err(Error::Unwritable(format!("Life 1.06 cannot hold an odd generation of the rule {rule}: use RLE")));
    }
    let (mut output, cells) = Output::with_cells("Life 1.06", universe)?;
    output.line(format_args!("#Life 1.06"))?;
    if !rule.is_life_on_plane() {
        output.line(format_args!("#R {rule}"))?;
    }
    output.about(universe, ["#D Name: ", "#D Author: ", "#D "])?;
    output.check_space(cells.blocks().map(|(_, block)| 4 * u128::from(block[0].population())).sum())?;
    cells.try_runs(|run| {
        (0..run.length).try_for_each(|dx| output.line(format_args!("{} {}", run.start.x + dx, run.start.y)))
    })?;
    Ok(output.finish())
}
