//! Painting a universe's cells onto a raster. The cost depends on the number of dots or tiles, and never on the
//! population.

use super::palette::faded;
use super::{Colour, Palette, Raster, Theme, blend};
use crate::cells::{Rect, block};
use crate::universe::Universe;

/// The density of a dot whose cells are all live.
const FULL: f64 = 65536.0;
/// How many shades lie between the emptiest dot and one that is half full, which is as dense as most patterns get.
const SHADES: usize = 128;
/// The opacity of the emptiest dot that has a cell at all, so that a lone glider shows.
const FAINTEST: f32 = 0.45;

pub fn paint(raster: &mut Raster, universe: &Universe, palette: &Palette) {
    match raster.cells() {
        Some(view) if raster.layout.shrink == 0 => paint_cells(raster, universe, &view, &palette.states),
        Some(view) => paint_density(raster, universe, &view, &palette.theme),
        None => {}
    }
}

fn paint_cells(raster: &mut Raster, universe: &Universe, view: &Rect, colours: &[Colour]) {
    let live = colours[1];
    universe.for_each_block(view, &mut |key, block| {
        raster.plot(key, &block[0], |_, _| live);
        if block.len() > 1 {
            raster.plot(key, &block::occupied(&block[1..]), |x, y| colours[usize::from(block::state(block, x, y))]);
        }
    });
}

/// Counts the cells in each group of 2^`shrink` along a row, by adding neighbouring groups in place.
/// Each count is then given twice the bits, so that a whole dot's rows can be added without a carry.
#[inline(always)]
fn count_in_groups(mut row: u32, shrink: u32) -> u64 {
    const EVEN_GROUPS: [u32; 5] = [0x5555_5555, 0x3333_3333, 0x0f0f_0f0f, 0x00ff_00ff, 0x0000_ffff];
    for (level, even) in EVEN_GROUPS[..shrink as usize].iter().enumerate() {
        row = (row & even) + (row >> (1 << level) & even);
    }
    let even = EVEN_GROUPS[shrink as usize];
    u64::from(row & even) | u64::from(row >> (1 << shrink) & even) << 32
}

/// Paints dots that each stand for many cells. A dot's four bytes first hold the sum of its density, and then the shade
/// for that density.
fn paint_density(raster: &mut Raster, universe: &Universe, view: &Rect, theme: &Theme) {
    let (layout, shrink) = (raster.layout, raster.layout.shrink);
    let weight = FULL / f64::from(2 * shrink).exp2();
    let add = |dot: Option<&mut Colour>, density: u32| {
        if let Some(dot) = dot {
            *dot = (u32::from_le_bytes(*dot) + density).to_le_bytes();
        }
    };
    if shrink >= 5 {
        universe.for_each_square(shrink, view, &mut |corner, population| {
            let [column, row] = raster.mark_painted(layout.dot(corner), 1);
            add(raster.dot_mut(column, row), (population as f64 * weight).ceil() as u32);
        });
    } else {
        let (side, weight) = (1_usize << shrink, weight as u32);
        universe.for_each_block(view, &mut |key, block| {
            let ([left, top], cells) =
                (raster.mark_painted(layout.dot(key.origin()), 32 >> shrink), block::occupied(block));
            for band in 0..32 >> shrink {
                let mut counts = 0;
                for y in band * side..(band + 1) * side {
                    counts += count_in_groups(cells.row(y), shrink);
                }
                // The even groups are in the low half and the odd ones in the high half.
                for (mut counts, mut column) in [(counts & 0xffff_ffff, left), (counts >> 32, left + 1)] {
                    while counts != 0 {
                        add(
                            raster.dot_mut(column, top + band as i32),
                            (counts & ((1 << (2 * side)) - 1)) as u32 * weight,
                        );
                        (counts, column) = (counts >> (2 * side), column + 2);
                    }
                }
            }
        });
    }
    let mut shades = [[0; 4]; SHADES + 1];
    for (level, shade) in shades.iter_mut().enumerate().skip(1) {
        let share = ((level - 1) as f32 / (SHADES - 1) as f32).sqrt();
        *shade = blend(faded(theme.sparse, FAINTEST), theme.cell, share);
    }
    for row in raster.painted_rows() {
        for dot in row {
            let level = u32::from_le_bytes(*dot).div_ceil((FULL / 2.0) as u32 / SHADES as u32);
            *dot = shades[(level as usize).min(SHADES)];
        }
    }
}
