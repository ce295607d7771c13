//! A universe as dots. The cost is set by the dots, and on tiles by the tiles, never by the population.

use super::{Colour, Raster};
use crate::cells::{Rect, block};
use crate::universe::Universe;

/// A dot that is all live cells adds up to this.
const FULL: f64 = 65536.0;
/// The opacity of the emptiest dot that has a cell at all, so that a lone glider shows.
const FAINTEST: f32 = 0.45;

pub fn paint(raster: &mut Raster, universe: &Universe, colour: Colour) {
    match raster.cells() {
        Some(view) if raster.layout.shrink == 0 => paint_cells(raster, universe, &view, colour),
        Some(view) => paint_density(raster, universe, &view, colour),
        None => {}
    }
}

fn faded([red, green, blue, opacity]: Colour, share: f32) -> Colour {
    [red, green, blue, (f32::from(opacity) * share) as u8]
}

fn paint_cells(raster: &mut Raster, universe: &Universe, view: &Rect, colour: Colour) {
    let states = f32::from(universe.parsed_rule().states());
    universe.for_each_block(view, &mut |key, block| {
        raster.plot(key, &block[0], |_, _| colour);
        if block.len() > 1 {
            let fade =
                |x, y| faded(colour, 0.1 + 0.55 * (states - f32::from(block::state(block, x, y))) / (states - 1.0));
            raster.plot(key, &block::occupied(&block[1..]), fade);
        }
    });
}

/// Each dot first adds up its density in its own four bytes, and then turns that into a shade.
fn paint_density(raster: &mut Raster, universe: &Universe, view: &Rect, colour: Colour) {
    let (layout, shrink) = (raster.layout, raster.layout.shrink);
    let weight = FULL / f64::from(2 * shrink).exp2();
    let add = |dot: Option<&mut Colour>, density: u32| {
        if let Some(dot) = dot {
            *dot = (u32::from_le_bytes(*dot) + density).to_le_bytes();
        }
    };
    if shrink >= 5 {
        universe.for_each_square(shrink, view, &mut |corner, population| {
            let [column, row] = raster.claim(layout.dot(corner), 1);
            add(raster.dot_mut(column, row), (population as f64 * weight).ceil() as u32);
        });
    } else {
        let (mask, weight) = ((1 << (1 << shrink)) - 1, weight as u32);
        universe.for_each_block(view, &mut |key, block| {
            let ([left, top], cells) = (raster.claim(layout.dot(key.origin()), 32 >> shrink), block::occupied(block));
            for y in 0..32 {
                let (mut bits, mut column) = (cells.row(y), left);
                while bits != 0 {
                    add(raster.dot_mut(column, top + (y >> shrink) as i32), (bits & mask).count_ones() * weight);
                    (bits, column) = (bits >> (1 << shrink), column + 1);
                }
            }
        });
    }
    for row in raster.painted_rows() {
        for dot in row {
            // Half full is as dense as most patterns get.
            let density = u32::from_le_bytes(*dot);
            let shade = FAINTEST + (1.0 - FAINTEST) * (2.0 * density as f32 / FULL as f32).sqrt();
            *dot = if density == 0 { [0; 4] } else { faded(colour, if shade < 1.0 { shade } else { 1.0 }) };
        }
    }
}
