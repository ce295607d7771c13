//! Writing the body of an apgcode. `read::apgcode` describes the encoding.

use lifeboard_core::cells::Cell;

/// Returns the part of an apgcode after its `_`. The top left corner of the cells' bounds must be at the origin.
pub fn encode(cells: impl Iterator<Item = Cell>) -> String {
    let digit = |value: i128| char::from_digit(value as u32, 36).unwrap_or('0');
    let mut columns: Vec<(Cell, u8)> = cells.map(|cell| (Cell::new(cell.x, cell.y / 5), 1 << (cell.y % 5))).collect();
    columns.sort_unstable();
    let (mut body, mut pen) = (String::new(), Cell::default());
    for column in columns.chunk_by(|a, b| a.0 == b.0) {
        let place = column[0].0;
        while pen.y < place.y {
            body.push('z');
            pen = Cell::new(0, pen.y + 1);
        }
        while pen.x < place.x {
            let gap = (place.x - pen.x).min(39);
            match gap {
                1..=3 => body.push(['0', 'w', 'x'][gap as usize - 1]),
                _ => body.extend(['y', digit(gap - 4)]),
            }
            pen.x += gap;
        }
        body.push(digit(column.iter().map(|&(_, bit)| i128::from(bit)).sum()));
        pen.x += 1;
    }
    body
}
