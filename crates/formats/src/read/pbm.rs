//! PBM: `P1` or `P4`, a width and a height, and then a digit or a bit for each cell. 1 is live.
//!
//! PGM and PPM have numbers for each cell, and are read if they have only two shades.

use super::grid::{ErrorAtLine, GridFormat, GridMatch, GridPattern, LiveCells};
use crate::image::tones::Tones;
use crate::limits::{MOST_GRID_BYTES, grid_too_large};
use crate::lines::trim;
use crate::loader::{Attempt, Dispute, InputFormat};
use crate::unpack::Text;
use crate::{Draft, ParseError};
use lifeboard_core::cells::{Bitmap, Cell, Coord};
use lifeboard_core::error::Error;
use lifeboard_core::rule::is_blank;

pub const FORMAT: GridFormat = GridFormat { find, parses_quotes: true };

/// Parses the next number of a header, which is not 0, and returns it with the bytes after it.
fn header_number(mut bytes: &[u8]) -> Option<(u64, &[u8])> {
    bytes.first().filter(|&&byte| byte.is_ascii_whitespace() || byte == b'#')?;
    while let [b'#', comment @ ..] = bytes.trim_ascii_start() {
        bytes = &comment[memchr::memchr2(b'\n', b'\r', comment)?..];
    }
    let rest = bytes.trim_ascii_start();
    let (digits, rest) = rest.split_at(rest.iter().take_while(|byte| byte.is_ascii_digit()).count());
    Some((str::from_utf8(digits).ok().filter(|digits| !digits.starts_with('0'))?.parse::<u32>().ok()?.into(), rest))
}

/// Parses the header that follows the magic number. It returns the width, the height and the bytes after them.
fn header(bytes: &[u8]) -> Option<(u64, u64, &[u8])> {
    let (width, rest) = header_number(bytes)?;
    let (height, rest) = header_number(rest)?;
    Some((width, height, rest))
}

fn wrong_count(has: u64, wanted: u64, what: &str) -> ParseError {
    let problem = if has < wanted { "is cut short" } else { "goes on past its last row" };
    format!("the PBM image {problem}: it has {has} {what}, and its size calls for {wanted}").into()
}

/// The binary forms, `P4`, `P5` and `P6`, each of which must be the whole file.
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

/// Reads a binary file, or returns `None` if the file is not one.
fn read_raw(file: &[u8]) -> Option<Result<GridPattern, ParseError>> {
    if let [b'P', kind @ (b'5' | b'6'), rest @ ..] = file {
        let (width, height, rest) = header(rest)?;
        let (brightest, rest) = header_number(rest)?;
        let samples = rest.get(1..)?.chunks_exact(if brightest > 255 { 2 } else { 1 });
        let samples = samples.map(|bytes| bytes.iter().fold(0, |sample, &byte| sample << 8 | u32::from(byte)));
        return Some(read_shades(samples.collect(), if *kind == b'5' { 1 } else { 3 }, width, height));
    }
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

/// Reads the samples of a PGM or PPM image, which has so many `channels`. The dead shade is chosen as in any other image.
fn read_shades(samples: Vec<u32>, channels: usize, width: u64, height: u64) -> Result<GridPattern, ParseError> {
    let wanted = (width * height).saturating_mul(channels as u64);
    let samples = usize::try_from(wanted)
        .ok()
        .and_then(|wanted| samples.get(..wanted))
        .ok_or_else(|| wrong_count(samples.len() as u64, wanted, "numbers"))?;
    let pixels = || samples.chunks(channels);
    let (first, other) = (&samples[..channels], pixels().find(|pixel| *pixel != &samples[..channels]));
    if pixels().any(|pixel| pixel != first && Some(pixel) != other) {
        return Err("this image has greys or colours: save it in black and white".into());
    }
    let lightness = |pixel: &[u32]| pixel.iter().map(|&sample| u64::from(sample)).sum::<u64>();
    let tones = Tones { tones: pixels().map(|pixel| pixel != first).collect(), width: width as usize };
    let dead = other.is_some_and(|other| tones.dead_tone(lightness(other) > lightness(first)));
    Ok(LiveCells::Bitmap(tones.cells(dead)).into())
}

/// Finds the text forms, `P1`, `P2` and `P3`.
fn find(lines: &[&str]) -> Option<GridMatch> {
    let is_magic = |line: &&str| matches!(trim(line).split([' ', '\t', '#']).next(), Some("P1" | "P2" | "P3"));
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
        let words = rest.lines().flat_map(|line| line.split('#').next().unwrap_or(line).split_whitespace());
        let samples = words.skip(1).map_while(|word| word.parse().ok()).collect();
        read_shades(samples, if text.starts_with("P2") { 1 } else { 3 }, width, height).map_err(|error| (first, error))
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
