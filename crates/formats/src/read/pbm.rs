//! PBM: `P1` or `P4`, a width and a height, and then a digit or a bit for each cell. 1 is live.

use super::grid::{ErrorAtLine, GridFormat, GridMatch, GridPattern, LiveCells};
use crate::limits::{MOST_GRID_BYTES, grid_too_large};
use crate::lines::trim;
use crate::loader::{Attempt, Dispute, InputFormat};
use crate::unpack::Text;
use crate::{Draft, ParseError};
use lifeboard_core::cells::{Bitmap, Cell, Coord};
use lifeboard_core::error::Error;
use lifeboard_core::rule::is_blank;

pub const FORMAT: GridFormat = GridFormat { find, parses_quotes: true };

/// Parses the header that follows the magic number. It returns the width, the height and the bytes after them.
fn header(mut bytes: &[u8]) -> Option<(u64, u64, &[u8])> {
    let mut size = || {
        bytes.first().filter(|&&byte| byte.is_ascii_whitespace() || byte == b'#')?;
        while let [b'#', comment @ ..] = bytes.trim_ascii_start() {
            bytes = &comment[memchr::memchr2(b'\n', b'\r', comment)?..];
        }
        let rest = bytes.trim_ascii_start();
        let digits;
        (digits, bytes) = rest.split_at(rest.iter().take_while(|byte| byte.is_ascii_digit()).count());
        str::from_utf8(digits).ok().filter(|digits| !digits.starts_with('0'))?.parse::<u32>().ok()
    };
    let (width, height) = (size()?, size()?);
    Some((width.into(), height.into(), bytes))
}

fn wrong_count(has: u64, wanted: u64, what: &str) -> ParseError {
    let problem = if has < wanted { "is cut short" } else { "goes on past its last row" };
    format!("the PBM image {problem}: it has {has} {what}, and its size calls for {wanted}").into()
}

/// PBM's binary form, `P4`, which must be the whole file.
pub struct RawPbm;

impl InputFormat for RawPbm {
    fn start(&self, text: &Text, mut draft: Draft, _: Option<&Dispute>) -> Result<Attempt, Error> {
        let Some(pattern) = read_raw(&text.bytes[..text.bytes.len().min(MOST_GRID_BYTES)]) else {
            return Ok(Attempt::Declined);
        };
        if text.bytes.len() > MOST_GRID_BYTES {
            return Err(grid_too_large());
        }
        draft.line = 1;
        pattern.and_then(|pattern| pattern.write_to(&mut draft)).map_err(|error| draft.locate_error(error))?;
        Attempt::finished(draft)
    }
}

/// Reads a `P4` file, or returns `None` if the file is not one.
fn read_raw(file: &[u8]) -> Option<Result<GridPattern, ParseError>> {
    let (width, height, rest) = header(file.strip_prefix(b"P4")?)?;
    let (stride, wanted) = (width.div_ceil(8), width.div_ceil(8) * height);
    let data = match rest {
        [b'\r', b'\n', data @ ..] if data.len() as u64 == wanted => data,
        [blank, data @ ..] if blank.is_ascii_whitespace() => data,
        _ => return None,
    };
    let has = data.len() as u64;
    if has < wanted || !data[wanted as usize..].trim_ascii().is_empty() {
        // If text follows, the `P4` is more likely a title that gives an oscillator's period.
        let is_text = str::from_utf8(data).is_ok_and(|text| !text.contains(|c: char| c.is_control() && !is_blank(c)));
        return (!is_text).then(|| Err(wrong_count(has, wanted, "bytes of cells")));
    }
    let mut cells = Bitmap::new(1);
    for (y, row) in data[..wanted as usize].chunks(stride as usize).enumerate() {
        for (x, byte) in (0..width).step_by(8).zip(row) {
            let bits = u32::from(byte.reverse_bits()) & ((1 << (width - x).min(8)) - 1);
            if bits != 0 {
                cells.add_row(Cell::new(x.into(), y as Coord), 0, bits);
            }
        }
    }
    Some(Ok(LiveCells::Bitmap(cells).into()))
}

/// Finds PBM's text form, `P1`. It also finds the grey and colour formats PGM and PPM, to refuse them with advice.
fn find(lines: &[&str]) -> Option<GridMatch> {
    let is_magic =
        |line: &&str| matches!(trim(line).split([' ', '\t', '#']).next(), Some("P1" | "P2" | "P3" | "P5" | "P6"));
    let first = lines.iter().position(is_magic)?;
    let text = lines[first..].join("\n");
    let text = trim(&text);
    let (width, height, rest) = header(&text.as_bytes()[2..])?;
    let (head, rest) = text.split_at(text.len() - rest.len());
    let mut last = first + head.matches('\n').count();
    let pattern = if text.starts_with("P1") {
        read_plain(rest, width, height, &mut last)
    } else {
        last = lines.len() - 1;
        Err((first, "this image has greys or colours: save it as PBM, in black and white".into()))
    };
    Some(GridMatch { lines: first..last + 1, valid_lines: last + 1 - first, pattern })
}

/// Reads the digits of a `P1` file. `last` comes in as the index of the header's last line, and is advanced to that of
/// the last cell.
fn read_plain(text: &str, width: u64, height: u64, last: &mut usize) -> Result<GridPattern, ErrorAtLine> {
    let (mut cells, mut count, wanted) = (Bitmap::new(1), 0, width * height);
    for (line, text) in (*last..).zip(text.split('\n')) {
        let digits = trim(text.split('#').next().unwrap_or(text));
        if count >= wanted && !digits.chars().all(|c| is_blank(c) || c == '0' || c == '1') {
            break;
        }
        for digit in digits.chars().filter(|&c| !is_blank(c)) {
            *last = line;
            match digit {
                '0' => {}
                '1' => cells.set(Cell::new((count % width).into(), (count / width).into()), 1),
                _ => return Err((line, format!("\"{}\" is not a cell: PBM has 0 and 1", digit.escape_debug()).into())),
            }
            count += 1;
        }
    }
    if count == wanted {
        Ok(LiveCells::Bitmap(cells).into())
    } else {
        Err((*last, wrong_count(count, wanted, "cells")))
    }
}
