//! Writing plaintext (`.cells`), which is a picture in `.` and `O`.

use super::output::Output;
use lifeboard_core::error::{Error, Result};
use lifeboard_core::universe::Universe;

pub(crate) fn write(universe: &Universe) -> Result<String> {
    if !universe.rule().is_life_on_plane() {
        let rule = universe.rule();
        return Err(Error::Unwritable(format!(
            "Plaintext cannot hold the rule {rule}, only B3/S23 on the unbounded plane: use RLE"
        )));
    }
    let (mut output, cells) = Output::with_cells("plaintext", universe)?;
    output.about(universe, ["!Name: ", "!Author: ", "! "])?;
    if output.is_empty() {
        // Golly recognises the format by its opening comment.
        output.line(format_args!("!Name:"))?;
    }
    if let Some(bounds) = cells.bounds() {
        output.check_space((bounds.width() as u128 + 1).saturating_mul(bounds.height() as u128))?;
        let width = bounds.width() as usize;
        let mut picture = vec![b'.'; width * bounds.height() as usize];
        for (cell, _) in cells.cells() {
            picture[(cell.y - bounds.top) as usize * width + (cell.x - bounds.left) as usize] = b'O';
        }
        picture.chunks(width).try_for_each(|row| output.line(format_args!("{}", String::from_utf8_lossy(row))))?;
    }
    Ok(output.finish())
}
